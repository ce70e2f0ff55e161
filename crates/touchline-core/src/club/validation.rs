//! The one set of checks behind forms, files and the database.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::RangeInclusive;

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
    let mut check =
        Check { team, tactics, subject: String::new(), problems: Vec::new(), draft_tactics: BTreeSet::new() };
    check.required_text(Field::Name, "the name", &team.name);
    check.short_name();
    check.text(Field::Coach, "the coach's name", &team.coach);
    for (index, player) in team.players.iter().enumerate() {
        check.player(index, player);
    }
    let mut names = BTreeSet::new();
    for (index, tactic) in team.tactics.iter().enumerate() {
        check.subject = format!("tactic {:?}", tactic.name);
        check.unique_name(Field::Tactic(index, TacticField::Name), "tactic", &tactic.name, &mut names);
        check.tactic(index, tactic);
    }
    names.clear();
    for (index, strategy) in team.strategies.iter().enumerate() {
        check.subject = format!("strategy {:?}", strategy.name);
        check.unique_name(Field::Strategy(index, StrategyField::Name), "strategy", &strategy.name, &mut names);
        check.strategy(index, strategy);
    }
    check.problems
}

struct Check<'a> {
    team: &'a Team,
    /// The index of each name's first tactic.
    tactics: BTreeMap<String, usize>,
    subject: String,
    problems: Vec<Problem>,
    draft_tactics: BTreeSet<usize>,
}

impl Check<'_> {
    fn invalid(&mut self, field: Field, message: String) {
        self.problems.push(Problem { field, severity: Severity::Invalid, message, subject: self.subject.clone() });
    }

    fn incomplete(&mut self, field: Field, message: String) {
        if let Field::Tactic(index, _) = field {
            self.draft_tactics.insert(index);
        }
        self.problems.push(Problem { field, severity: Severity::Incomplete, message, subject: self.subject.clone() });
    }

    fn text(&mut self, field: Field, what: &str, text: &str) {
        if text.chars().count() > LONGEST_NAME {
            self.invalid(field, format!("{what} is longer than {LONGEST_NAME} characters"));
        } else if text.chars().any(char::is_control) {
            self.invalid(field, format!("{what} holds a line break or another control character"));
        }
    }

    fn required_text(&mut self, field: Field, what: &str, text: &str) {
        if text.trim().is_empty() {
            self.invalid(field, format!("{what} is empty"));
        } else {
            self.text(field, what, text);
        }
    }

    fn unique_name(&mut self, field: Field, kind: &str, name: &str, taken: &mut BTreeSet<String>) {
        self.required_text(field, "the name", name);
        if !name.trim().is_empty() && !taken.insert(name_key(name)) {
            self.invalid(field, format!("another {kind} is already called {name:?}"));
        }
    }

    fn in_range<T: PartialOrd + Display>(&mut self, field: Field, what: &str, value: T, range: RangeInclusive<T>) {
        if !range.contains(&value) {
            self.invalid(field, format!("{what} is {value}, but must be from {} to {}", range.start(), range.end()));
        }
    }

    fn in_squad(&mut self, field: Field, number: u8) {
        if self.team.player(number).is_none() {
            self.invalid(field, format!("the squad has no number {number}"));
        }
    }

    fn short_name(&mut self) {
        let name = &self.team.short_name;
        let (marks, letters): (Vec<char>, Vec<char>) = name.chars().partition(|&c| is_combining_mark(c));
        let fits = (1..=LONGEST_SHORT_NAME).contains(&letters.len()) && marks.len() <= MOST_MARKS_IN_SHORT_NAME;
        if !fits || !letters.iter().all(|c| c.is_alphanumeric()) {
            let message = format!("the short name must be 1 to {LONGEST_SHORT_NAME} letters or digits");
            self.invalid(Field::ShortName, message);
        }
    }

    fn player(&mut self, index: usize, player: &Player) {
        let at = |field| Field::Player(index, field);
        self.subject = format!("player {} ({})", player.number, printable(&player.name));
        self.in_range(at(PlayerField::Number), "the shirt number", player.number, Player::NUMBERS);
        if let Some(other) = self.team.players[..index].iter().find(|other| other.number == player.number) {
            let message = format!("{} already wears number {}", printable(&other.name), other.number);
            self.invalid(at(PlayerField::Number), message);
        }
        self.required_text(at(PlayerField::Name), "the name", &player.name);
        self.text(at(PlayerField::Trait("shirt_name")), "the shirt name", &player.shirt_name);
        for attribute in Attribute::ALL {
            let field = at(PlayerField::Attribute(attribute));
            self.in_range(field, attribute.name(), player.attributes[attribute], 0..=Attributes::MAX);
        }
        let (total, budget) = (player.attributes.total(), Attributes::BUDGET);
        if total > budget {
            let message = format!("the attributes add up to {total} points, but the most is {budget}");
            self.invalid(at(PlayerField::Total), message);
        }
        let traits = player.traits;
        for (key, value, range) in [
            ("height", traits.height, Traits::HEIGHTS),
            ("weight", traits.weight, Traits::WEIGHTS),
            ("heading", traits.heading, Traits::RATINGS),
            ("intelligence", traits.intelligence, Traits::RATINGS),
            ("experience", traits.experience, Traits::RATINGS),
            ("form", traits.form, Traits::RATINGS),
        ] {
            self.in_range(at(PlayerField::Trait(key)), key, value, range);
        }
        if let Some(age) = player.age {
            self.in_range(at(PlayerField::Trait("age")), "age", age, Player::AGES);
        }
        let mut named = BTreeSet::new();
        if let Some(twice) = player.plays.iter().find(|&position| !named.insert(position)) {
            self.invalid(at(PlayerField::Trait("plays")), format!("plays names {} twice", twice.word()));
        }
    }

    fn tactic(&mut self, index: usize, tactic: &Tactic) {
        let at = |field| Field::Tactic(index, field);
        let mut picked = BTreeSet::new();
        for (place, position) in tactic.positions.iter().enumerate() {
            let (field, number) = (at(TacticField::Position(place)), position.player);
            self.in_squad(field, number);
            if !picked.insert(number) {
                self.invalid(field, format!("number {number} is picked twice"));
            }
            self.on_the_pitch(field, *position);
            self.player_orders(|key| at(TacticField::PlayerOrder(place, key)), tactic, number);
        }
        let count = tactic.positions.len();
        let message = format!("a tactic needs {} players, but this one has {count}", Tactic::PLAYERS);
        if count > Tactic::PLAYERS {
            self.invalid(at(TacticField::Positions), message);
        } else if count < Tactic::PLAYERS {
            self.incomplete(at(TacticField::Positions), message);
        }
        match tactic.goalkeeper {
            None => self.incomplete(at(TacticField::Goalkeeper), "no goalkeeper is chosen".to_owned()),
            Some(number) if !picked.contains(&number) => {
                self.invalid(at(TacticField::Goalkeeper), format!("the goalkeeper, number {number}, has no position"));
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
        self.set_piece(at, ["corner", "corner.target"], &tactic.orders.corner, tactic);
        self.set_piece(at, ["free_kick", "free_kick.target"], &tactic.orders.free_kick, tactic);
        let stay_up = tactic.orders.defend_set_pieces.stay_up;
        self.in_range(order("defend_set_pieces.stay_up"), "stay_up", stay_up, SetPieceDefence::STAY_UP);
    }

    fn on_the_pitch(&mut self, field: Field, Position { player, x, y }: Position) {
        self.in_range(field, &format!("number {player} is off the pitch: x"), x, Position::X);
        self.in_range(field, &format!("number {player} is off the pitch: y"), y, Position::Y);
    }

    fn player_orders(&mut self, at: impl Fn(&'static str) -> Field, tactic: &Tactic, number: u8) {
        let (orders, in_goal) = (tactic.orders_of(number), tactic.goalkeeper == Some(number));
        if let Some(place) = orders.with_ball.and(tactic.with_ball(number)) {
            self.on_the_pitch(at("with_ball"), place);
        }
        for (scale, &value) in &orders.scales {
            self.in_range(at(scale.word()), &format!("number {number}'s {}", scale.word()), value, SCALE);
        }
        if let Some(role) = orders.role.filter(|role| role.is_a_keepers() != in_goal && tactic.goalkeeper.is_some()) {
            let is = if in_goal { "is" } else { "is not" };
            self.invalid(
                at("role"),
                format!("number {number} {is} the goalkeeper, so his role cannot be {}", role.word()),
            );
        }
        match orders.mark {
            Some(_) if in_goal => {
                self.invalid(at("mark"), format!("number {number} is the goalkeeper, so he cannot mark"))
            }
            Some(Mark::Shirt(shirt)) => self.in_range(at("mark"), "the shirt number to mark", shirt, Player::NUMBERS),
            _ => {}
        }
    }

    fn set_piece(
        &mut self,
        at: impl Fn(TacticField) -> Field,
        [key, target_key]: [&'static str; 2],
        routine: &SetPiece,
        tactic: &Tactic,
    ) {
        let (what, at_place) = (key.replace('_', " "), |nth| at(TacticField::SetPiecePlace(key, nth)));
        let placed = routine.places.iter().enumerate().map(|(nth, &Position { player, .. })| {
            (at_place(nth), player, format!("number {player} has a place at a {what}, but"))
        });
        let at_target = at(TacticField::Order(target_key));
        let target = routine.target.map(|number| (at_target, number, format!("the {what}'s target, number {number},")));
        for (field, number, who) in target.into_iter().chain(placed) {
            if tactic.position_of(number).is_none() {
                self.invalid(field, format!("{who} is not in the side"));
            } else if tactic.goalkeeper == Some(number) {
                self.invalid(field, format!("{who} is the goalkeeper"));
            }
        }
        for (nth, &place) in routine.places.iter().enumerate() {
            let field = at_place(nth);
            self.on_the_pitch(field, place);
            if routine.places[..nth].iter().any(|other| other.player == place.player) {
                self.invalid(field, format!("number {} has two places at a {what}", place.player));
            }
        }
    }

    fn strategy(&mut self, index: usize, strategy: &Strategy) {
        self.named_tactic(Field::Strategy(index, StrategyField::Start), strategy.start.as_deref());
        for (place, switch) in strategy.switches.iter().enumerate() {
            let at = |field| Field::Strategy(index, StrategyField::Switch(place, field));
            self.subject = format!("strategy {:?}, switch {}", strategy.name, place + 1);
            self.in_range(at(SwitchField::Minute), "the minute", switch.minute, Switch::MINUTES);
            if let Some(until) = switch.until {
                let last = *Switch::MINUTES.end();
                self.in_range(at(SwitchField::Until), "until", until, switch.minute.min(last)..=last);
            }
            if let Order::Tactic(name) = &switch.order {
                self.named_tactic(at(SwitchField::Order), name.as_deref());
            } else if let Some((off, on)) = switch.order.players() {
                self.substitution(at(SwitchField::Order), off.map(Off::shirt), on.map(On::shirt));
            }
        }
    }

    fn named_tactic(&mut self, field: Field, name: Option<&str>) {
        let Some(name) = name else { return self.incomplete(field, "no tactic is chosen".to_owned()) };
        match self.tactics.get(&name_key(name)).copied() {
            None => self.invalid(field, format!("the team has no tactic called {name:?}")),
            Some(index) if self.draft_tactics.contains(&index) => {
                self.incomplete(field, format!("the tactic {name:?} is a draft"));
            }
            Some(_) => {}
        }
    }

    /// One who is chosen by a rule has no shirt number.
    fn substitution(&mut self, field: Field, off: Option<Option<u8>>, on: Option<Option<u8>>) {
        for (number, way) in [(off, "goes off"), (on, "comes on")] {
            match number {
                Some(shirt) => shirt.into_iter().for_each(|number| self.in_squad(field, number)),
                None => self.incomplete(field, format!("the player who {way} is not chosen")),
            }
        }
        if off.flatten().is_some() && off == on {
            self.invalid(field, "a player cannot replace himself".to_owned());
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
            "the corner's target, number 14, is not in the side"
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
