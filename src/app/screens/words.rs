//! Teams, tactics and strategies in words.

use touchline_text::{capitalised, list, t};

use crate::club::{
    GoalDifference, Men, Off, On, Order, Pressing, SheetError, Style, Switch, Tackling, Tactic, Team, TeamScale,
};

pub const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

/// `+2`, `0` or `−2`.
pub fn signed(number: i64) -> String {
    touchline_text::signed(number as f64, 0).replace('-', "−")
}

/// Why a team or a strategy cannot be picked, to stand under its name.
pub fn obstacle(error: &SheetError) -> String {
    match error {
        SheetError::Unfit { problem, .. } => t!("picker-draft-because", problem = problem.message),
        SheetError::NoStrategy { .. } => t!("picker-draft-no-strategy").to_owned(),
        other => other.to_string(),
    }
}

/// The tactic's name, and the instructions that are not the default.
pub fn start(tactic: &Tactic) -> String {
    // A scale that is given overrides its preset, and is mentioned only near its ends.
    let given = |scale| tactic.orders.scales.get(&scale);
    let style = match (tactic.style, given(TeamScale::Directness)) {
        (_, Some(..=2)) | (Style::Short, None) => Some(t!("tactics-summary-short")),
        (_, Some(8..)) | (Style::Long, None) => Some(t!("tactics-summary-long")),
        (Style::Wings, _) => Some(t!("tactics-summary-wings")),
        (Style::Counter, _) => Some(t!("tactics-summary-counter")),
        _ => None,
    };
    let pressing = match (tactic.pressing, given(TeamScale::Engage)) {
        (_, Some(..=2)) | (Pressing::Low, None) => Some(t!("tactics-summary-deep")),
        (_, Some(8..)) | (Pressing::High, None) => Some(t!("tactics-summary-press")),
        _ => None,
    };
    let tackling = match tactic.tackling {
        Tackling::Passive => Some(t!("tactics-summary-passive")),

        Tackling::Hard => Some(t!("tactics-summary-hard")),
        _ => None,
    };
    let parts: Vec<_> = [Some(tactic.name.as_str()), style, pressing, tackling].into_iter().flatten().collect();
    format!("{}.", parts.join(", "))
}

pub fn minutes(switch: &Switch) -> String {
    match switch.until {
        Some(until) if until != switch.minute => format!("{}–{until}′", switch.minute),
        _ => format!("{}′", switch.minute),
    }
}

/// What the switch does, and on what condition.
pub fn order(switch: &Switch, team: &Team) -> String {
    let action = capitalised(&action(switch, team));
    match condition(switch) {
        Some(condition) => t!("strategies-action-if", action, condition),
        None => format!("{action}."),
    }
}

/// The whole switch, its minutes first.
pub fn sentence(switch: &Switch, team: &Team) -> String {
    let (minute, action) = (switch.minute, action(switch, team));
    let when = match switch.until {
        Some(until) if until != minute => t!("strategies-when-between", minute, until),
        _ => t!("strategies-when-at", minute),
    };
    match condition(switch) {
        Some(condition) => t!("strategies-sentence-if", when, condition, action),
        None => t!("strategies-sentence", when, action),
    }
}

fn action(switch: &Switch, team: &Team) -> String {
    let name = |number: Option<u8>| number.and_then(|number| team.player(number)).map_or("…", |player| &player.name);
    match (&switch.order, switch.order.players()) {
        (Order::Tactic(tactic), _) => t!("strategies-action-tactic", tactic = tactic.as_deref().unwrap_or("…")),
        (_, Some((off, on))) => {
            let on = on.and_then(on_rule).unwrap_or(name(on.and_then(On::shirt)));
            let off = off.and_then(off_rule).unwrap_or(name(off.and_then(Off::shirt)));
            t!("strategies-action-substitution", on, off)
        }
        (_, None) => unreachable!(),
    }
}

/// Who goes off, unless he is named.
pub fn off_rule(off: Off) -> Option<&'static str> {
    match off {
        Off::MostTired => Some(t!("strategies-off-most-tired")),
        Off::Booked => Some(t!("strategies-off-booked")),
        Off::Worst => Some(t!("strategies-off-worst")),
        _ => None,
    }
}

/// Who comes on, unless he is named.
pub fn on_rule(on: On) -> Option<&'static str> {
    (on == On::BestFit).then_some(t!("strategies-on-best-fit"))
}

fn condition(switch: &Switch) -> Option<String> {
    let men = switch
        .men
        .map(|men| if men == Men::Fewer { t!("strategies-condition-fewer") } else { t!("strategies-condition-more") });
    let parts = Vec::from_iter(score(switch.goal_difference).into_iter().chain(men.map(str::to_owned)));
    (!parts.is_empty()).then(|| list(parts))
}

/// A condition on the score, to stand alone.
pub fn score_title(condition: GoalDifference) -> String {
    capitalised(score(condition).as_deref().unwrap_or(t!("strategies-score-any")))
}

fn score(condition: GoalDifference) -> Option<String> {
    let margin = |lead: i8| {
        let goals = lead.unsigned_abs();
        if lead < 0 { t!("strategies-score-behind-by", goals) } else { t!("strategies-score-ahead-by", goals) }
    };
    Some(match condition {
        GoalDifference::Exactly(0) => t!("strategies-score-level").to_owned(),
        GoalDifference::Exactly(goals) => margin(goals),
        GoalDifference::AtLeast(1) => t!("strategies-score-ahead").to_owned(),
        GoalDifference::AtMost(-1) => t!("strategies-score-behind").to_owned(),
        GoalDifference::AtLeast(0) => t!("strategies-score-level-or-ahead").to_owned(),
        GoalDifference::AtMost(0) => t!("strategies-score-level-or-behind").to_owned(),
        GoalDifference::AtLeast(goals) => t!("strategies-score-or-better", score = margin(goals)),
        GoalDifference::AtMost(goals) => t!("strategies-score-or-worse", score = margin(goals)),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::club::GoalDifference::{AtLeast, AtMost, Exactly};
    use crate::club::testing::plain_team;

    #[test]
    fn every_kind_of_score_has_its_words() {
        for (condition, words) in [
            (Exactly(-2), "2 behind"),
            (AtLeast(1), "ahead"),
            (AtLeast(2), "2 ahead or better"),
            (AtLeast(-1), "1 behind or better"),
            (AtMost(0), "level or behind"),
            (AtMost(-128), "128 behind or worse"),
            (AtMost(127), "127 ahead or worse"),
        ] {
            assert_eq!(score(condition).unwrap(), words);
        }
    }

    #[test]
    fn a_tactic_is_described_by_a_scale_that_overrides_its_preset() {
        let mut tactic = plain_team("Reds").tactics.remove(0);
        (tactic.style, tactic.pressing) = (Style::Short, Pressing::Low);
        assert_eq!(start(&tactic), "4-4-2, short passing, sitting deep.");
        tactic.orders.scales.extend([(TeamScale::Directness, 5), (TeamScale::Engage, 9)]);
        assert_eq!(start(&tactic), "4-4-2, pressing high.");
    }

    #[test]
    fn each_rule_of_a_substitution_has_its_words() {
        let team = crate::formats::testing::team_with_orders();
        let expected = [
            "Bring on the best fit for the most tired.",
            "Bring on Reds 13 for a booked player.",
            "Bring on Reds 14 for the lowest rated.",
            "Bring on the best fit for Reds 9.",
        ];
        assert_eq!(Vec::from_iter(team.strategies[0].switches.iter().map(|switch| order(switch, &team))), expected);
    }

    #[test]
    fn a_switch_reads_as_a_sentence() {
        let substitution = Order::Substitution { off: Some(9), on: Some(13) };
        let switch =
            Switch::new(60, Exactly(0), substitution).tap_mut(|it| (it.until, it.men) = (Some(80), Some(Men::Fewer)));
        assert_eq!(minutes(&switch), "60–80′");
        let words = "Bring on Reds 13 for Reds 9 if level and playing with fewer men.";
        assert_eq!(order(&switch, &plain_team("Reds")), words);
        let words = "From minute 60 to 80, if level and playing with fewer men, bring on Reds 13 for Reds 9.";
        assert_eq!(sentence(&switch, &plain_team("Reds")), words);
        let portuguese = touchline_text::Language::best_for(["pt"]).unwrap();
        let words = "Do minuto 60 ao 80, se estiver empatando e com menos jogadores, colocar Reds 13 e tirar Reds 9.";
        assert_eq!(portuguese.scope(|| sentence(&switch, &plain_team("Reds"))), words);
    }
}
