//! The one set of checks behind forms, files and the database.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::RangeInclusive;

use touchline_text::t;
use unicode_normalization::char::is_combining_mark;

use super::naming::{LONGEST_SHORT_NAME, printable};
use super::{
    Attribute, Attributes, Field, Keyword, Mark, Off, On, Order, Player, PlayerField, Position, Problem, SCALE,
    SetPiece, SetPieceDefence, Severity, Strategy, StrategyField, Switch, SwitchField, Tactic, TacticField, Team,
    Traits, name_key,
};

const LONGEST_NAME: usize = 200;
/// Accents and vowel signs ride on a letter and do not count towards a short name's length.
const MOST_MARKS_IN_SHORT_NAME: usize = 15;

pub(super) fn problems(team: &Team) -> Vec<Problem> {
    let tactics =
        team.tactics.iter().enumerate().rev().map(|(index, tactic)| (name_key(&tactic.name), index)).collect();
    let mut check = Check { team, tactics, problems: Vec::new(), draft_tactics: BTreeSet::new() };
    check.required_text(Field::Name, t!("problem-field-name"), &team.name);
    check.short_name();
    check.text(Field::Coach, t!("problem-field-coach"), &team.coach);
    for (index, player) in team.players.iter().enumerate() {
        check.player(index, player);
    }
    let mut names = BTreeSet::new();
    for (index, tactic) in team.tactics.iter().enumerate() {
        check.unique_name(Field::Tactic(index, TacticField::Name), &tactic.name, &mut names);
        check.tactic(index, tactic);
    }
    names.clear();
    for (index, strategy) in team.strategies.iter().enumerate() {
        check.unique_name(Field::Strategy(index, StrategyField::Name), &strategy.name, &mut names);
        check.strategy(index, strategy);
    }
    check.problems
}

/// With any control character escaped.
pub(super) fn quoted(name: &str) -> String {
    format!("{name:?}")
}

struct Check<'a> {
    team: &'a Team,
    /// The index of each name's first tactic.
    tactics: BTreeMap<String, usize>,
    problems: Vec<Problem>,
    draft_tactics: BTreeSet<usize>,
}

impl Check<'_> {
    fn subject(&self, field: Field) -> String {
        let team = self.team;
        match field {
            Field::Name | Field::ShortName | Field::Coach => String::new(),
            Field::Player(index, _) => {
                let player = &team.players[index];
                t!("problem-of-player", number = player.number, name = printable(&player.name))
            }
            Field::Tactic(index, _) => t!("problem-of-tactic", name = quoted(&team.tactics[index].name)),
            Field::Strategy(index, StrategyField::Switch(place, _)) => {
                t!("problem-of-switch", name = quoted(&team.strategies[index].name), number = place + 1)
            }
            Field::Strategy(index, _) => t!("problem-of-strategy", name = quoted(&team.strategies[index].name)),
        }
    }

    fn invalid(&mut self, field: Field, message: String) {
        self.problems.push(Problem { field, severity: Severity::Invalid, message, subject: self.subject(field) });
    }

    fn incomplete(&mut self, field: Field, message: String) {
        if let Field::Tactic(index, _) = field {
            self.draft_tactics.insert(index);
        }
        self.problems.push(Problem { field, severity: Severity::Incomplete, message, subject: self.subject(field) });
    }

    fn text(&mut self, field: Field, what: &str, text: &str) {
        if text.chars().count() > LONGEST_NAME {
            self.invalid(field, t!("problem-too-long", what, most = LONGEST_NAME));
        } else if text.chars().any(char::is_control) {
            self.invalid(field, t!("problem-control-character", what));
        }
    }

    fn required_text(&mut self, field: Field, what: &str, text: &str) {
        if text.trim().is_empty() {
            self.invalid(field, t!("problem-empty", what));
        } else {
            self.text(field, what, text);
        }
    }

    fn unique_name(&mut self, field: Field, name: &str, taken: &mut BTreeSet<String>) {
        self.required_text(field, t!("problem-field-name"), name);
        if !name.trim().is_empty() && !taken.insert(name_key(name)) {
            let message = match field {
                Field::Tactic(..) => t!("problem-tactic-name-taken", name = quoted(name)),
                _ => t!("problem-strategy-name-taken", name = quoted(name)),
            };
            self.invalid(field, message);
        }
    }

    fn in_range<T: PartialOrd + Display>(&mut self, field: Field, what: &str, value: T, range: RangeInclusive<T>) {
        if !range.contains(&value) {
            let (what, low, high) = (what.to_lowercase(), range.start(), range.end());
            self.invalid(field, t!("problem-out-of-range", what, value, low, high));
        }
    }

    fn in_squad(&mut self, field: Field, number: u8) {
        if self.team.player(number).is_none() {
            self.invalid(field, t!("problem-not-in-squad", number));
        }
    }

    fn short_name(&mut self) {
        let name = &self.team.short_name;
        let (marks, letters): (Vec<char>, Vec<char>) = name.chars().partition(|&c| is_combining_mark(c));
        let fits = (1..=LONGEST_SHORT_NAME).contains(&letters.len()) && marks.len() <= MOST_MARKS_IN_SHORT_NAME;
        if !fits || !letters.iter().all(|c| c.is_alphanumeric()) {
            self.invalid(Field::ShortName, t!("problem-short-name", most = LONGEST_SHORT_NAME));
        }
    }

    fn player(&mut self, index: usize, player: &Player) {
        let at = |field| Field::Player(index, field);
        self.in_range(at(PlayerField::Number), t!("problem-field-number"), player.number, Player::NUMBERS);
        if let Some(other) = self.team.players[..index].iter().find(|other| other.number == player.number) {
            let message = t!("problem-number-taken", name = printable(&other.name), number = other.number);
            self.invalid(at(PlayerField::Number), message);
        }
        self.required_text(at(PlayerField::Name), t!("problem-field-name"), &player.name);
        self.text(at(PlayerField::Trait("shirt_name")), t!("problem-field-shirt-name"), &player.shirt_name);
        for attribute in Attribute::ALL {
            let field = at(PlayerField::Attribute(attribute));
            self.in_range(field, attribute.label(), player.attributes[attribute], 0..=Attributes::MAX);
        }
        let (total, budget) = (player.attributes.total(), Attributes::BUDGET);
        if total > budget {
            self.invalid(at(PlayerField::Total), t!("problem-too-many-points", total, most = budget));
        }
        let traits = player.traits;
        for (key, what, value, range) in [
            ("height", t!("problem-field-height"), traits.height, Traits::HEIGHTS),
            ("weight", t!("problem-field-weight"), traits.weight, Traits::WEIGHTS),
            ("heading", t!("problem-field-heading"), traits.heading, Traits::RATINGS),
            ("intelligence", t!("problem-field-intelligence"), traits.intelligence, Traits::RATINGS),
            ("experience", t!("problem-field-experience"), traits.experience, Traits::RATINGS),
            ("form", t!("problem-field-form"), traits.form, Traits::RATINGS),
        ] {
            self.in_range(at(PlayerField::Trait(key)), what, value, range);
        }
        if let Some(age) = player.age {
            self.in_range(at(PlayerField::Trait("age")), t!("problem-field-age"), age, Player::AGES);
        }
        let mut named = BTreeSet::new();
        if let Some(twice) = player.plays.iter().find(|&position| !named.insert(position)) {
            self.invalid(at(PlayerField::Trait("plays")), t!("problem-position-twice", position = twice.word()));
        }
    }

    fn tactic(&mut self, index: usize, tactic: &Tactic) {
        let at = |field| Field::Tactic(index, field);
        let mut picked = BTreeSet::new();
        for (place, position) in tactic.positions.iter().enumerate() {
            let (field, number) = (at(TacticField::Position(place)), position.player);
            self.in_squad(field, number);
            if !picked.insert(number) {
                self.invalid(field, t!("problem-picked-twice", number));
            }
            self.on_the_pitch(field, *position);
            self.player_orders(|key| at(TacticField::PlayerOrder(place, key)), tactic, number);
        }
        let count = tactic.positions.len();
        let message = || t!("problem-player-count", needed = Tactic::PLAYERS, count);
        if count > Tactic::PLAYERS {
            self.invalid(at(TacticField::Positions), message());
        } else if count < Tactic::PLAYERS {
            self.incomplete(at(TacticField::Positions), message());
        }
        match tactic.goalkeeper {
            None => self.incomplete(at(TacticField::Goalkeeper), t!("problem-no-keeper").to_owned()),
            Some(number) if !picked.contains(&number) => {
                self.invalid(at(TacticField::Goalkeeper), t!("problem-keeper-not-placed", number));
            }
            Some(_) => {}
        }
        for taker in [tactic.takers.penalties, tactic.takers.free_kicks, tactic.takers.corners].into_iter().flatten() {
            self.in_squad(at(TacticField::Takers), taker);
        }
        let order = |key| at(TacticField::Order(key));
        for (scale, &value) in &tactic.orders.scales {
            self.in_range(order(scale.word()), scale.word(), value, SCALE);
        }
        self.set_piece(at, ["corner", "corner.target"], t!("problem-corner"), &tactic.orders.corner, tactic);
        self.set_piece(
            at,
            ["free_kick", "free_kick.target"],
            t!("problem-free-kick"),
            &tactic.orders.free_kick,
            tactic,
        );
        let stay_up = tactic.orders.defend_set_pieces.stay_up;
        self.in_range(order("defend_set_pieces.stay_up"), "stay_up", stay_up, SetPieceDefence::STAY_UP);
    }

    fn on_the_pitch(&mut self, field: Field, Position { player, x, y }: Position) {
        for (axis, value, range) in [("x", x, Position::X), ("y", y, Position::Y)] {
            if !range.contains(&value) {
                let (low, high) = range.into_inner();
                self.invalid(field, t!("problem-off-the-pitch", number = player, axis, value, low, high));
            }
        }
    }

    fn player_orders(&mut self, at: impl Fn(&'static str) -> Field, tactic: &Tactic, number: u8) {
        let (orders, in_goal) = (tactic.orders_of(number), tactic.goalkeeper == Some(number));
        if let Some(place) = orders.with_ball.and(tactic.with_ball(number)) {
            self.on_the_pitch(at("with_ball"), place);
        }
        for (scale, &value) in orders.scales.iter().filter(|(_, value)| !SCALE.contains(value)) {
            let what = t!("problem-field-player-order", number, key = scale.word());
            self.in_range(at(scale.word()), &what, value, SCALE);
        }
        if let Some(role) = orders.role.filter(|role| role.is_a_keepers() != in_goal && tactic.goalkeeper.is_some()) {
            let role = role.label().to_lowercase();
            let message = match in_goal {
                true => t!("problem-outfield-role", number, role),
                false => t!("problem-keeper-role", number, role),
            };
            self.invalid(at("role"), message);
        }
        match orders.mark {
            Some(_) if in_goal => self.invalid(at("mark"), t!("problem-keeper-marks", number)),
            Some(Mark::Shirt(shirt)) => self.in_range(at("mark"), t!("problem-field-mark"), shirt, Player::NUMBERS),
            _ => {}
        }
    }

    fn set_piece(
        &mut self,
        at: impl Fn(TacticField) -> Field,
        [key, target_key]: [&'static str; 2],
        set_piece: &str,
        routine: &SetPiece,
        tactic: &Tactic,
    ) {
        let at_place = |nth| at(TacticField::SetPiecePlace(key, nth));
        if let Some(number) = routine.target {
            let field = at(TacticField::Order(target_key));
            if tactic.position_of(number).is_none() {
                self.invalid(field, t!("problem-target-not-picked", number, set_piece));
            } else if tactic.goalkeeper == Some(number) {
                self.invalid(field, t!("problem-target-is-keeper", number, set_piece));
            }
        }
        for (nth, &Position { player: number, .. }) in routine.places.iter().enumerate() {
            if tactic.position_of(number).is_none() {
                self.invalid(at_place(nth), t!("problem-set-piece-not-picked", number, set_piece));
            } else if tactic.goalkeeper == Some(number) {
                self.invalid(at_place(nth), t!("problem-set-piece-keeper", number, set_piece));
            }
        }
        for (nth, &place) in routine.places.iter().enumerate() {
            let field = at_place(nth);
            self.on_the_pitch(field, place);
            if routine.places[..nth].iter().any(|other| other.player == place.player) {
                self.invalid(field, t!("problem-set-piece-two-places", number = place.player, set_piece));
            }
        }
    }

    fn strategy(&mut self, index: usize, strategy: &Strategy) {
        self.named_tactic(Field::Strategy(index, StrategyField::Start), strategy.start.as_deref());
        for (place, switch) in strategy.switches.iter().enumerate() {
            let at = |field| Field::Strategy(index, StrategyField::Switch(place, field));
            self.in_range(at(SwitchField::Minute), t!("problem-field-minute"), switch.minute, Switch::MINUTES);
            if let Some(until) = switch.until {
                let last = *Switch::MINUTES.end();
                self.in_range(at(SwitchField::Until), t!("problem-field-until"), until, switch.minute.min(last)..=last);
            }
            if let Order::Tactic(name) = &switch.order {
                self.named_tactic(at(SwitchField::Order), name.as_deref());
            } else if let Some((off, on)) = switch.order.players() {
                self.substitution(at(SwitchField::Order), off.map(Off::shirt), on.map(On::shirt));
            }
        }
    }

    fn named_tactic(&mut self, field: Field, name: Option<&str>) {
        let Some(name) = name else { return self.incomplete(field, t!("problem-no-tactic").to_owned()) };
        match self.tactics.get(&name_key(name)).copied() {
            None => self.invalid(field, t!("problem-unknown-tactic", name = quoted(name))),
            Some(index) if self.draft_tactics.contains(&index) => {
                self.incomplete(field, t!("problem-draft-tactic", name = quoted(name)));
            }
            Some(_) => {}
        }
    }

    /// One who is chosen by a rule has no shirt number.
    fn substitution(&mut self, field: Field, off: Option<Option<u8>>, on: Option<Option<u8>>) {
        for (number, if_not_chosen) in [(off, t!("problem-nobody-off")), (on, t!("problem-nobody-on"))] {
            match number {
                Some(shirt) => shirt.into_iter().for_each(|number| self.in_squad(field, number)),
                None => self.incomplete(field, if_not_chosen.to_owned()),
            }
        }
        if off.flatten().is_some() && off == on {
            self.invalid(field, t!("problem-replaces-himself").to_owned());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::testing::plain_team;
    use crate::club::{PlayerRole, TeamScale};

    fn only_problem(spoil: impl FnOnce(&mut Team)) -> Problem {
        let mut team = plain_team("Reds");
        spoil(&mut team);
        let mut problems = team.problems();
        assert_eq!(problems.len(), 1, "{problems:?}");
        problems.remove(0)
    }

    #[test]
    fn thirty_one_points_are_refused() {
        let problem = only_problem(|team| team.players[3].attributes = Attributes::new([5, 5, 5, 5, 5, 5, 1]));
        assert_eq!((problem.field, problem.severity), (Field::Player(3, PlayerField::Total), Severity::Invalid));
        assert!(problem.to_string().contains("31 points"), "{problem}");
    }

    #[test]
    fn a_position_off_the_pitch_is_refused() {
        let problem = only_problem(|team| team.tactics[0].positions[2].x = 471);
        assert_eq!(problem.field, Field::Tactic(0, TacticField::Position(2)));
    }

    #[test]
    fn an_order_that_cannot_be_played_is_refused_with_its_cause() {
        let cause = |spoil: fn(&mut Tactic)| only_problem(|team| spoil(&mut team.tactics[0])).message;
        assert_eq!(
            cause(|it| _ = it.orders.scales.insert(TeamScale::Line, 11)),
            "line is 11, but must be from 0 to 10"
        );
        assert_eq!(
            cause(|it| it.orders.corner.target = Some(14)),
            "the corner's target, number 14, is not in the line-up"
        );
        assert_eq!(
            cause(|it| it.edit_orders(9, |his| his.role = Some(PlayerRole::Keeper))),
            "number 9 is not the goalkeeper, so his role cannot be keeper"
        );
    }

    #[test]
    fn an_unknown_tactic_is_refused() {
        let problem = only_problem(|team| team.strategies[0].start = Some("4-3-3".to_owned()));
        assert_eq!((problem.field, problem.severity), (Field::Strategy(0, StrategyField::Start), Severity::Invalid));
    }

    #[test]
    fn a_short_name_may_be_in_any_script() {
        for (name, legal) in [
            ("PAL", true),
            ("北浜", true),
            ("दिल्ली", true),
            ("E\u{301}TOIL", true),
            ("", false),
            ("A B", false),
            ("SIXSIX", false),
        ] {
            assert_eq!(Team::new("Any", name).problems().is_empty(), legal, "{name}");
        }
    }

    #[test]
    fn a_substitution_needs_two_different_players_of_the_squad() {
        for (on, severity) in
            [(Some(9), Severity::Invalid), (Some(77), Severity::Invalid), (None, Severity::Incomplete)]
        {
            let switch = Switch::new(60, Default::default(), Order::Substitution { off: Some(9), on });
            assert_eq!(only_problem(|team| team.strategies[0].switches.push(switch)).severity, severity);
        }
    }
}
