//! What decided the match, in a few sentences.

use touchline_text::{decimal, percent, t};

use super::{MatchReport, Shot};
use crate::analysis::names::Names;
use crate::club::Role;
use crate::engine::{Event, EventKind, Fixture, ShotOutcome, Side, TICKS_PER_MINUTE};

const MOST_FINDINGS: usize = 5;
/// A real shot's mean chance of scoring is about 0.11; a side's is poor below this.
const POOR_CHANCE: f32 = 0.08;
/// The least minutes under each of two tactics, and the least swing in expected goals a match, worth a word.
const LONG_ENOUGH: f32 = 12.0;
const A_REAL_SWING: f32 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The side that it is about.
    pub side: Option<Side>,
    pub heading: String,
    pub text: String,
    /// Roughly how many goals it accounts for.
    weight: f32,
}

impl Finding {
    fn about(side: Side, heading: &str, text: String, weight: f32) -> Self {
        Self { side: Some(side), heading: heading.to_owned(), text, weight }
    }
}

struct Explainer<'a> {
    report: &'a MatchReport,
    fixture: &'a Fixture,
    names: Names,
}

impl MatchReport {
    /// The chance of a home win, a draw and an away win, if each shot went in as often as its expected goals say.
    pub fn result_odds(&self) -> [f32; 3] {
        let [home, away] = Side::BOTH.map(|side| {
            self.shots().iter().filter(|shot| shot.side == side).fold(vec![1.0], |odds: Vec<f32>, shot| {
                let (missed, scored) = (odds.iter().chain(&[0.0]), [0.0].iter().chain(&odds));
                missed.zip(scored).map(|(missed, scored)| missed * (1.0 - shot.xg) + scored * shot.xg).collect()
            })
        });
        let mut result_odds = [0.0; 3];
        for (ours, home) in home.iter().enumerate() {
            for (theirs, away) in away.iter().enumerate() {
                result_odds[(theirs.cmp(&ours) as isize + 1) as usize] += home * away;
            }
        }
        result_odds
    }

    /// The verdict on the result, and then what weighed most in it.
    pub fn explain(&self, fixture: &Fixture) -> Vec<Finding> {
        let explainer = Explainer { report: self, fixture, names: Names::new(fixture) };
        let mut findings: Vec<_> = self.sendings_off().filter_map(|it| explainer.sending_off(it)).collect();
        for side in Side::BOTH {
            let about_side = [
                explainer.poor_chances(side),
                explainer.finishing(side),
                explainer.keeper(side),
                explainer.set_pieces(side),
                explainer.own_goals(side),
                explainer.sterile_possession(side),
                explainer.change_of_tactic(side),
                explainer.source_of_chances(side),
            ];
            findings.extend(about_side.into_iter().flatten());
        }
        findings.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        [explainer.verdict()].into_iter().chain(findings).take(MOST_FINDINGS).collect()
    }
}

impl Explainer<'_> {
    fn shots(&self, side: Side) -> impl Iterator<Item = &Shot> + Clone {
        self.report.shots().iter().filter(move |shot| shot.side == side)
    }

    fn xg(&self, side: Side) -> f32 {
        self.report.statistics.side(side).xg as f32
    }

    fn verdict(&self) -> Finding {
        let (score, [home_win, _, away_win]) = (self.report.score(), self.report.result_odds());
        let wins = [home_win, away_win];
        let better = if self.xg(Side::Away) > self.xg(Side::Home) { Side::Away } else { Side::Home };
        let (team, xg) = (self.names.team(better), [better, better.other()].map(|side| self.xg(side)));
        let lead = i32::from(score[better]) - i32::from(score[better.other()]);
        let even = wins[better] - wins[better.other()] < 0.2;
        let heading = match lead {
            0 if even => t!("analysis-fair-draw").to_owned(),
            _ if even => t!("analysis-close-match").to_owned(),
            1.. => t!("analysis-deserved-win", team),
            0 => t!("analysis-deserved-more", team),
            _ => t!("analysis-lucky-win", team = self.names.team(better.other())),
        };
        let [ours, theirs] = xg.map(|xg| decimal(xg, 1));
        let chances = match even {
            true => t!("analysis-even-chances", team, ours, theirs),
            false => t!("analysis-better-chances", team, ours, theirs),
        };
        let [win, loss] = [better, better.other()].map(|side| (100.0 * wins[side]).round());
        // What is left, so that the three add up.
        let draw = (100.0 - win - loss).max(0.0);
        let [win, draw, loss] = [win, draw, loss].map(|share| percent(share, 0));
        let text = format!("{chances} {}", t!("analysis-result-odds", win, draw, loss));
        Finding { side: None, heading, text, weight: f32::MAX }
    }

    fn poor_chances(&self, side: Side) -> Option<Finding> {
        let (shots, xg) = (self.shots(side).count(), self.xg(side));
        let count = |is: fn(&Shot) -> bool| self.shots(side).filter(|shot| is(shot)).count();
        let (outside, blocked) = (count(|shot| !shot.in_the_box()), count(|shot| shot.outcome == ShotOutcome::Blocked));
        let team = self.names.team(side);
        if shots <= 5 && xg < 0.5 {
            let text = t!("analysis-few-chances-text", team, shots = count_shots(shots), xg = decimal(xg, 1));
            return Some(Finding::about(side, t!("analysis-few-chances"), text, 1.3 - xg));
        }
        (shots >= 10 && xg < POOR_CHANCE * shots as f32).then(|| {
            let one_in = decimal(shots as f32 / xg.max(0.01), 0);
            let text = t!("analysis-poor-shots-text", team, shots, one_in, outside, blocked);
            Finding::about(side, t!("analysis-poor-shots"), text, 0.11 * shots as f32 - xg + 0.3)
        })
    }

    /// It weighs little, so it is shown only when nothing else stands out.
    fn source_of_chances(&self, side: Side) -> Option<Finding> {
        let best = self.shots(side).max_by(|a, b| a.xg.total_cmp(&b.xg))?;
        let (shots, inside) = (self.shots(side).count(), self.shots(side).filter(|shot| shot.in_the_box()).count());
        let mut text = t!(
            "analysis-source-text",
            team = self.names.team(side),
            inside,
            shots = count_shots(shots),
            player = self.names.player(side, best.player),
            minute = best.clock.minute_label(),
            chance = percent(100.0 * best.xg, 0)
        );
        let maker = self.report.players(side).into_iter().max_by_key(|line| line.counts.key_passes);
        if let Some(maker) = maker.filter(|line| line.counts.key_passes >= 3) {
            let (player, shots) = (self.names.player(side, maker.number), maker.counts.key_passes);
            text = format!("{text} {}", t!("analysis-source-maker", player, shots));
        }
        Some(Finding::about(side, t!("analysis-source"), text, 0.01 * self.xg(side)))
    }

    fn finishing(&self, side: Side) -> Option<Finding> {
        let goals = self.shots(side).filter(|shot| shot.outcome == ShotOutcome::Goal).count();
        let (team, xg, shots) = (self.names.team(side), self.xg(side), self.shots(side).count());
        let surplus = goals as f32 - xg;
        let on_target = self.shots(side).filter(|shot| shot.on_target()).count();
        let mut text =
            t!("analysis-finishing-text", team, goals, xg = decimal(xg, 1), on_target, shots = count_shots(shots));
        let misses = self.shots(side).filter(|shot| shot.outcome != ShotOutcome::Goal && shot.xg >= Shot::BIG_CHANCE);
        if let Some(worst) = misses.max_by(|a, b| a.xg.total_cmp(&b.xg)).filter(|_| surplus < 0.0) {
            let (player, minute) = (self.names.player(side, worst.player), worst.clock.minute_label());
            let chance = percent(100.0 * worst.xg, 0);
            text = format!("{text} {}", t!("analysis-worst-miss", player, chance, minute));
        }
        let heading = if surplus > 0.0 { t!("analysis-chances-taken") } else { t!("analysis-chances-missed") };
        (surplus.abs() >= 0.9).then_some(Finding::about(side, heading, text, surplus.abs()))
    }

    fn keeper(&self, side: Side) -> Option<Finding> {
        let keepers = self.report.players(side).into_iter().filter(|line| line.role == Role::Goalkeeper);
        let keeper = keepers.max_by_key(|line| line.counts.saves)?;
        let (saves, faced) = (keeper.counts.saves, keeper.counts.faced);
        // A real keeper saves about seven in ten.
        let weight = saves as f32 - 0.7 * faced as f32;
        let name = self.names.player(side, keeper.number);
        let text = t!("analysis-keeper-text", name, saves, faced);
        (weight >= 1.0).then_some(Finding::about(side, t!("analysis-keeper"), text, weight))
    }

    fn set_pieces(&self, side: Side) -> Option<Finding> {
        let goals =
            self.shots(side).filter(|shot| shot.outcome == ShotOutcome::Goal && shot.set_piece.is_some()).count();
        let (team, all) = (self.names.team(side), self.report.score()[side]);
        let text = t!("analysis-set-pieces-text", team, goals, all);
        (goals >= 2).then_some(Finding::about(side, t!("analysis-set-pieces"), text, 0.6 * goals as f32))
    }

    fn own_goals(&self, side: Side) -> Option<Finding> {
        let goals = self.report.statistics.side(side.other()).scorers.iter().filter(|goal| goal.own_goal);
        let culprits: Vec<_> = goals
            .map(|goal| {
                t!("analysis-own-goal-scorer", player = self.names.player(side, goal.player), minute = goal.minute)
            })
            .collect();
        let text = t!("analysis-own-goal-text", team = self.names.team(side), scorers = culprits.join(", "));
        (!culprits.is_empty()).then_some(Finding::about(side, t!("analysis-own-goal"), text, culprits.len() as f32))
    }

    fn sterile_possession(&self, side: Side) -> Option<Finding> {
        let possession = self.report.statistics.side(side).possession;
        let [ours, theirs] = [side, side.other()].map(|side| self.shots(side).filter(|shot| shot.in_the_box()).count());
        let team = self.names.team(side);
        let text = t!(
            "analysis-possession-text",
            team,
            possession = percent(possession, 0),
            shots = count_shots(ours),
            theirs
        );
        (possession >= 57.0 && ours <= theirs).then_some(Finding::about(side, t!("analysis-possession"), text, 0.7))
    }

    fn change_of_tactic(&self, side: Side) -> Option<Finding> {
        let changes =
            self.report.spells(side).windows(2).filter(|pair| pair.iter().all(|spell| spell.minutes() >= LONG_ENOUGH));
        let (swing, pair) = changes
            .map(|pair| (pair[1].edge() - pair[0].edge(), pair))
            .max_by(|a, b| a.0.abs().total_cmp(&b.0.abs()))?;
        let name = &self.fixture.sheets[side].team().tactics.get(pair[1].tactic)?.name;
        let [before, after] = [pair[0], pair[1]].map(|spell| {
            let [ours, theirs] = spell.xg.map(|xg| decimal(xg, 1));
            t!("analysis-spell", ours, theirs, minutes = decimal(spell.minutes(), 0))
        });
        (swing.abs() >= A_REAL_SWING).then(|| {
            let heading =
                if swing > 0.0 { t!("analysis-better-after-change") } else { t!("analysis-worse-after-change") };
            let (team, minute) = (self.names.team(side), pair[1].from.minute_label());
            let text = t!("analysis-change-text", team, tactic = name, minute, before, after);
            Finding::about(side, heading, text, swing.abs() * pair[1].minutes() / 90.0)
        })
    }

    fn sending_off(&self, (side, player, card): (Side, u8, &Event)) -> Option<Finding> {
        let end = self.report.last.as_ref()?.tick;
        let since = || self.report.incidents.iter().filter(|event| event.tick > card.tick);
        let goals = |side| since().filter(|it| matches!(it.kind, EventKind::Goal { team, .. } if team == side)).count();
        let (name, team, minute) = (self.names.player(side, player), self.names.team(side), card.clock.minute_label());
        let (scored, let_in) = (goals(side), goals(side.other()));
        let text = t!("analysis-sent-off-text", name, minute, team, scored, let_in);
        let left = end.checked_sub(card.tick).filter(|&left| left > 5 * TICKS_PER_MINUTE)?;
        Some(Finding::about(side, t!("analysis-sent-off"), text, 0.5 + 1.5 * left as f32 / end as f32))
    }
}

fn count_shots(count: usize) -> String {
    t!("analysis-shots", count)
}
