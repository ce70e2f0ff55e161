//! Making a team fit to play without its suspended and deleted players, with as little change as will do.

use touchline_text::Language;

use super::player_value::{at_place, for_a_match};
use crate::club::{
    Attribute, Attributes, Formation, Off, Order, Player, Role, Strategy, Tactic, Team, assign, name_key,
};
use crate::competition::{Absence, LineUpNote};

/// A youth player's points, as a share of the weakest senior's, so that a ban never pays.
const YOUTH_SHARE: (u32, u32) = (3, 4);

/// A team that has only players who may play, complete tactics, and one complete strategy.
#[derive(Clone, Debug)]
pub(super) struct Repaired {
    pub team: Team,

    pub notes: Vec<LineUpNote>,
}

struct Repairer<'a> {
    /// With the suspended, whose shirts and names are still needed.
    whole: &'a Team,
    squad: Vec<Player>,
    /// Each suspended starter, and who has his place.
    stand_ins: Vec<(u8, u8)>,
    notes: Vec<LineUpNote>,
}

/// For the strategy of this name, or else the first. Each ban is a shirt number and its cause.
pub(super) fn repair(whole: &Team, strategy: Option<&str>, bans: &[(u8, Absence)]) -> Repaired {
    let is_banned = |player: &&Player| bans.iter().any(|ban| ban.0 == player.number);
    let squad = whole.players.iter().filter(|player| !is_banned(player)).cloned().collect();
    let mut repairer = Repairer { whole, squad, stand_ins: Vec::new(), notes: Vec::new() };
    let mut strategy = repairer.strategy(strategy);
    let mut tactics = whole.tactics.clone();
    if tactics.is_empty() {
        tactics.push(Formation::ALL[0].line_up(Formation::ALL[0].name.to_owned(), &repairer.squad));
    }
    let start = strategy.start.as_deref().and_then(|name| whole.tactic_index(name)).unwrap_or_else(|| {
        repairer
            .notes
            .push(LineUpNote::NoStartingTactic { strategy: strategy.name.clone(), instead: tactics[0].name.clone() });
        0
    });
    strategy.start = Some(tactics[start].name.clone());

    let before = tactics[start].clone();
    repairer.complete(&mut tactics[start], true);
    let reserves = bans.iter().filter(|ban| before.position_of(ban.0).is_none()).map(|ban| (ban.0, None));
    let starters = repairer.stand_ins.iter().map(|&(out, stand_in)| (out, Some(stand_in)));
    let suspended = |(out, stand_in): (u8, Option<u8>)| {
        let (cause, stand_in) = (bans.iter().find(|ban| ban.0 == out)?.1, stand_in.map(|number| repairer.name(number)));
        Some(LineUpNote::Absent { player: repairer.name(out), cause, stand_in })
    };
    repairer.notes.extend(Vec::from_iter(reserves.chain(starters).filter_map(suspended)));
    repairer.mend_switches(&mut strategy, &before, &tactics[start]);
    tactics.iter_mut().for_each(|tactic| repairer.complete(tactic, false));
    let mut team = whole.clone();
    (team.players, team.tactics, team.strategies) = (repairer.squad, tactics, vec![strategy]);
    Repaired { team, notes: repairer.notes }
}

impl Repairer<'_> {
    fn name(&self, number: u8) -> String {
        let mut everybody = self.squad.iter().chain(&self.whole.players);
        everybody.find(|player| player.number == number).map_or(String::new(), |player| player.name.clone())
    }

    fn may_play(&self, number: u8) -> bool {
        self.squad.iter().any(|player| player.number == number)
    }

    fn strategy(&mut self, wanted: Option<&str>) -> Strategy {
        let all = &self.whole.strategies;
        let chosen = wanted.and_then(|wanted| all.iter().find(|known| name_key(&known.name) == name_key(wanted)));
        let mut strategy = chosen.or(all.first()).cloned().unwrap_or_default();
        if all.is_empty() {
            "Default".clone_into(&mut strategy.name);
        }
        if let Some(wanted) = wanted.filter(|_| chosen.is_none()) {
            self.notes.push(LineUpNote::StrategyGone { strategy: wanted.to_owned(), instead: strategy.name.clone() });
        }
        strategy
    }

    /// Only changes to the starting eleven are noted.
    fn complete(&mut self, tactic: &mut Tactic, starts: bool) {
        for place in tactic.positions.clone().into_iter().filter(|place| self.whole.player(place.player).is_some()) {
            if !self.may_play(place.player) {
                let known = self.stand_ins.iter().find(|it| it.0 == place.player && tactic.position_of(it.1).is_none());
                let stand_in = known.map(|it| it.1).unwrap_or_else(|| self.reserve(tactic, place.player, starts));
                tactic.replace(place.player, Some(stand_in));
                self.stand_ins.extend(starts.then_some((place.player, stand_in)));
            }
        }
        while tactic.positions.len() < Tactic::PLAYERS {
            // A nobody shows where the gap is, and so what kind of player should fill it.
            let keeps_goal = tactic.goalkeeper.is_none();
            let role = if keeps_goal { Role::Goalkeeper } else { Role::Midfielder };
            tactic.pick(&Player::new(0, "", role.typical_attributes()));
            let newcomer = self.reserve(tactic, 0, starts);
            tactic.replace(0, Some(newcomer));
            let note = LineUpNote::FillsEmptyPlace { player: self.name(newcomer), tactic: tactic.name.clone() };
            self.notes.extend(starts.then_some(note));
        }
        if tactic.goalkeeper.is_none() {
            let picked = self.squad.iter().filter(|player| tactic.position_of(player.number).is_some());
            tactic.put_in_goal(picked.max_by_key(|it| it.attributes[Attribute::Goalkeeping]).map(|it| it.number));
            let note = tactic.goalkeeper.map(|keeper| LineUpNote::GoesInGoal { player: self.name(keeper) });
            self.notes.extend(note.filter(|_| starts));
        }
        let takers = &mut tactic.takers;
        for taker in [&mut takers.penalties, &mut takers.free_kicks, &mut takers.corners] {
            taker.take_if(|number| !self.may_play(*number));
        }
    }

    /// Who takes the place of the shirt `out`, when all the empty places are best filled from those who are not picked.
    fn best_for(&self, tactic: &Tactic, out: u8) -> Option<&Player> {
        /// More than any player is worth.
        const RIGHT_KIND: i64 = 1 << 24;
        let free = Vec::from_iter(self.squad.iter().rev().filter(|player| tactic.position_of(player.number).is_none()));
        let mut empty = Vec::from_iter(tactic.positions.iter().filter(|place| !self.may_play(place.player)));
        empty.sort_by_key(|place| place.player != out);
        let worth = |place: usize, player: usize| {
            let (place, player) = (*empty[place], free[player]);
            let role = tactic.role_of(place.player).unwrap_or_default();
            let is_apt = player.is_a_keeper() == (role == Role::Goalkeeper);
            i64::from(at_place(for_a_match(player, role), player, role, place)) + RIGHT_KIND * i64::from(is_apt)
        };
        assign(empty.len(), free.len(), worth).first().map(|&index| free[index])
    }

    /// If the starting eleven has nobody of the right kind left for the shirt `out`, a youth is called up.
    fn reserve(&mut self, tactic: &Tactic, out: u8, starts: bool) -> u8 {
        let (role, best) = (tactic.role_of(out).unwrap_or_default(), self.best_for(tactic, out));
        let is_apt = |player: &Player| player.is_a_keeper() == (role == Role::Goalkeeper);
        let is_taken = |number| self.whole.player(number).is_some() || self.may_play(number);
        let shirt = Player::NUMBERS.into_iter().find(|&number| !is_taken(number));
        let number = match (best, shirt) {
            (Some(best), _) if is_apt(best) || !starts || shirt.is_none() => return best.number,
            (_, Some(shirt)) => shirt,
            // All 99 shirts are taken, and nearly all by the suspended.
            _ => Player::NUMBERS.into_iter().find(|&number| !self.may_play(number)).unwrap_or_default(),
        };
        let weakest = self.whole.players.iter().map(|player| player.attributes.total()).min();
        let points = weakest.unwrap_or(Attributes::BUDGET) * YOUTH_SHARE.0 / YOUTH_SHARE.1;
        let weights = Attribute::ALL.map(|attribute| role.typical_attributes()[attribute].into());
        // Results store his name.
        let name = format!("Youth {} {number}", Language::english().scope(|| role.title()).to_lowercase());
        self.squad.push(Player::new(number, name, Attributes::in_proportion(weights, points)));
        number
    }

    /// A stand-in goes off when the starter would have. A change that needs somebody who is gone is dropped.
    fn mend_switches(&mut self, strategy: &mut Strategy, before: &Tactic, start: &Tactic) {
        strategy.switches.retain_mut(|switch| {
            let stand_in = |off: u8| self.stand_ins.iter().find(|it| it.0 == off).map_or(off, |it| it.1);
            let is_promoted = |number| before.position_of(number).is_none() && start.position_of(number).is_some();
            let stands = match switch.order.players() {
                Some((Some(off), Some(on))) => {
                    let off = off.shirt().map_or(off, |number| Off::Shirt(stand_in(number)));
                    switch.order = Order::substitution(Some(off), Some(on));
                    off.shirt().is_none_or(|off| self.may_play(off))
                        && on.shirt().is_none_or(|on| self.may_play(on) && !is_promoted(on))
                }
                Some(_) => false,
                None => switch.order != Order::Tactic(None),
            };
            self.notes.extend((!stands).then_some(LineUpNote::SwitchDropped { minute: switch.minute }));
            stands
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::club::testing::plain_team;
    use crate::club::{GoalDifference, Switch, generate_team};

    /// With three tactics, and a second strategy that uses the last of them.
    fn squad(nth: usize) -> Team {
        let mut team = generate_team(Formation::ALL[nth % 6], Attributes::BUDGET, nth as u64);
        (1..3).for_each(|step| team.add_tactic(Formation::ALL[(nth + step) % 6]));
        team.add_strategy();
        team.add_switch(1);
        team
    }

    fn without(team: &Team, numbers: &[u8]) -> (Team, Vec<String>) {
        let Repaired { team, notes } =
            repair(team, None, &Vec::from_iter(numbers.iter().map(|&number| (number, Absence::RedCard))));
        (team, notes.iter().map(LineUpNote::to_string).collect())
    }

    #[test]
    fn a_team_that_needs_nothing_is_left_as_it_is() {
        for mut team in (0..8).map(squad) {
            let Repaired { team: repaired, notes } = repair(&team, Some("Plan B"), &[]);
            team.strategies.remove(0);
            assert_eq!((repaired, notes), (team, vec![]));
        }
    }

    #[test]
    fn like_replaces_like_in_the_same_place_and_the_notes_say_so() {
        let team = plain_team("Reds");
        let (repaired, notes) = without(&team, &[1, 9, 15]);
        let place = |team: &Team, number| team.tactics[0].position_of(number).map(|at| (at.x, at.y));
        assert_eq!((repaired.tactics[0].goalkeeper, place(&repaired, 18)), (Some(12), place(&team, 9)));
        assert_eq!(
            notes,
            [
                "Reds 15 is suspended (red card).",
                "Reds 1 is suspended (red card), so Reds 12 starts.",
                "Reds 9 is suspended (red card), so Reds 18 starts."
            ]
        );
    }

    #[test]
    fn stand_ins_are_chosen_together_by_their_own_positions() {
        use crate::club::PlayingPosition::{CentreBack, LeftBack, RightBack};
        let mut team = plain_team("Reds");
        (team.players[12].plays, team.players[13].plays) = (vec![LeftBack], vec![RightBack, CentreBack]);
        team.players[14..].iter_mut().for_each(|player| player.plays = vec![CentreBack]);
        let repaired = without(&team, &[2, 3]).0;
        let place = |team: &Team, number| team.tactics[0].position_of(number).map(|at| (at.x, at.y));
        assert_eq!([14, 13].map(|number| place(&repaired, number)), [2, 3].map(|number| place(&team, number)));
    }

    #[test]
    fn a_deleted_defender_is_replaced_by_a_defender() {
        let mut team = plain_team("Reds");
        team.remove_player(4);
        let (team, notes) = without(&team, &[]);
        assert_eq!(team.tactics[0].role_of(14), Some(Role::Defender));
        assert_eq!(notes, ["Reds 14 fills an empty place in 4-4-2."]);
    }

    #[test]
    fn a_squad_of_eleven_calls_up_a_weaker_youth() {
        let mut team = plain_team("Reds");
        team.players.truncate(11);
        let in_each = Vec::from_iter(Language::all().map(|language| language.scope(|| without(&team, &[1]).0)));
        let (team, notes) = without(&team, &[1]);
        assert!(in_each.iter().all(|it| *it == team), "his name is stored, so it is the same in every language");
        assert_eq!(notes, ["Reds 1 is suspended (red card), so Youth goalkeeper 12 starts."]);
        assert_eq!((team.tactics[0].goalkeeper, team.player(12).unwrap().attributes.total()), (Some(12), 22));
    }

    #[test]
    fn a_stand_in_inherits_a_planned_change_unless_he_was_to_come_on() {
        let mut team = plain_team("Reds");
        let change = |minute, off, on| {
            Switch::new(minute, GoalDifference::Any, Order::Substitution { off: Some(off), on: Some(on) })
        };
        team.strategies[0].switches = vec![change(60, 9, 17), change(70, 10, 18)];
        let (team, notes) = without(&team, &[9]);
        assert_eq!(team.strategies[0].switches, [change(60, 18, 17)]);
        assert_eq!(notes[1], "The change planned for minute 70 is cancelled.");
    }

    proptest! {
        #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

        #[test]
        fn whatever_is_deleted_or_suspended_every_coach_has_a_side_to_field(
            nth in 0..8_usize,
            deleted in prop::collection::vec(1..=18_u8, 0..40),
            banned in prop::collection::btree_set(1..=18_u8, 0..12),
            tactics in 0..4_usize,
            strategies in 0..3_usize,
        ) {
            let mut team = squad(nth);
            deleted.into_iter().for_each(|number| team.remove_player(number));
            squad(nth).tactics.iter().take(tactics).for_each(|tactic| team.remove_tactic(&tactic.name));
            team.strategies.truncate(strategies);
            let banned = Vec::from_iter(banned.into_iter().filter(|&number| team.player(number).is_some()));
            let repaired = without(&team, &banned).0;
            for fielded in [super::super::plan::improve(repaired.clone()), repaired] {
                prop_assert_eq!(fielded.problems(), []);
                prop_assert!(banned.iter().all(|&number| fielded.player(number).is_none()));
            }
        }
    }
}
