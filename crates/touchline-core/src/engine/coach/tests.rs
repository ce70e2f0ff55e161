use super::*;
use crate::club::testing::plain_team;
use crate::club::{GoalDifference, Off, On, Order, Role, Switch, Tactic};
use crate::engine::TICKS_PER_MINUTE;

const INTERVAL: Window = Window { stoppage: None, clock: 0 };

struct TestCoach {
    coach: Coach,
    lineup: Lineup,
    ratings: [f32; 11],
    /// What has been said of the switches.
    statuses: Vec<EventKind>,
}

/// The plain 4-4-2 under another name, with some shirts swapped for others.
fn variant(name: &str, swaps: &[(u8, u8)]) -> Tactic {
    let mut tactic = Tactic { name: name.to_owned(), ..plain_team("Reds").tactics.remove(0) };
    let swap = |shirt: u8| swaps.iter().find(|swap| swap.0 == shirt).map_or(shirt, |swap| swap.1);
    tactic.positions.iter_mut().for_each(|position| position.player = swap(position.player));
    Tactic { goalkeeper: tactic.goalkeeper.map(swap), ..tactic }
}

fn play(minute: u8, tactic: &str) -> Switch {
    Switch::new(minute, GoalDifference::Any, Order::Tactic(Some(tactic.to_owned())))
}

fn replace(minute: u8, off: u8, on: u8) -> Switch {
    Switch::new(minute, GoalDifference::Any, Order::Substitution { off: Some(off), on: Some(on) })
}

impl TestCoach {
    fn new(tactics: Vec<Tactic>, switches: Vec<Switch>) -> Self {
        let mut team = plain_team("Reds");
        team.tactics.extend(tactics);
        team.strategies[0].switches = switches;
        let coach = Coach::new(Side::Home, TeamSheet::new(&team, None).unwrap());
        Self { lineup: coach.first_eleven(), coach, ratings: [6.0; 11], statuses: Vec::new() }
    }

    /// What is done at a stoppage after this minute, with the score level.
    fn after(&mut self, minute: u8) -> Vec<String> {
        self.check(minute, 0, 0);
        self.changes(Window { stoppage: Some(minute.into()), clock: u32::from(minute) * TICKS_PER_MINUTE })
    }

    fn check(&mut self, minute: u8, goal_difference: i32, men_difference: i32) {
        let squad = Squad { lineup: &self.lineup, ratings: self.ratings };
        self.statuses.extend(self.coach.check(minute, goal_difference, men_difference, &squad));
    }

    fn order(&mut self, call: Call) {
        self.statuses.extend(self.coach.obey(&call, &mut self.lineup));
    }

    fn statuses(&self) -> Vec<String> {
        let in_words = |event: &EventKind| match event.clone().worded() {
            EventKind::Switch { index, status, reason: None, .. } => Some(format!("{index} {status:?}")),
            EventKind::Switch { index, status, reason: Some(why), .. } => Some(format!("{index} {status:?}: {why}")),
            EventKind::OrderSkipped { reason, .. } => Some(reason),
            _ => None,
        };
        self.statuses.iter().filter_map(in_words).collect()
    }

    fn changes(&mut self, window: Window) -> Vec<String> {
        let mut events = self.coach.carry_out(&mut self.lineup, window);
        self.statuses.extend(events.extract_if(.., |event| matches!(event, EventKind::Switch { .. })));
        let in_words = |event: EventKind| match event.worded() {
            EventKind::TacticChange { tactic, .. } => tactic,
            EventKind::Substitution { off, on, .. } => format!("{on} for {off}"),
            EventKind::KeeperChange { player, .. } => format!("{player} in goal"),
            EventKind::OrderSkipped { reason, .. } => reason,
            other => panic!("{other:?}"),
        };
        events.into_iter().map(in_words).collect()
    }

    fn send_off(&mut self, shirt: u8) {
        let index = self.lineup.find(shirt).unwrap();
        self.lineup.remove(index);
        self.coach.cover_for(&mut self.lineup, index, INTERVAL);
    }

    fn injure(&mut self, shirt: u8) {
        let index = self.lineup.find(shirt).unwrap();
        self.lineup.men[index].injury = Some(crate::engine::lineup::Injury::MustLeave);
    }

    fn shirts(&self, role: Role) -> Vec<u8> {
        let men = self.lineup.men.iter().filter(|man| man.on_pitch && man.role == role);
        let mut shirts: Vec<_> = men.map(|man| man.number).collect();
        shirts.sort_unstable();
        shirts
    }
}

#[test]
fn a_switch_fires_on_its_minute_and_score_and_the_last_listed_wins() {
    let behind = |goals, tactic| Switch { goal_difference: goals, ..play(60, tactic) };
    let switches = vec![behind(GoalDifference::AtMost(-1), "A"), behind(GoalDifference::Exactly(-2), "B")];
    for (minute, goals, expected) in
        [(59, -1, None), (60, 0, None), (60, -1, Some("A")), (60, -2, Some("B")), (61, -2, None)]
    {
        let mut side = TestCoach::new(vec![variant("A", &[]), variant("B", &[])], switches.clone());
        side.check(minute, goals, 0);
        assert_eq!(side.changes(INTERVAL).first().map(String::as_str), expected);
    }
}

#[test]
fn the_latest_pending_change_wins_and_firing_the_tactic_in_force_does_nothing() {
    let switches = vec![play(10, "A"), Switch { until: Some(20), ..play(11, "B") }, play(30, "A"), play(31, "B")];
    let mut side = TestCoach::new(vec![variant("A", &[]), variant("B", &[])], switches);
    side.check(10, 0, 0);
    assert_eq!(side.coach.status(), TacticStatus { in_force: 0, pending: Some(1) });
    assert_eq!(side.after(11), ["B"]);
    assert!(side.after(12).is_empty());
    side.check(30, 0, 0);
    assert_eq!(side.after(31), ["A"]);
}

#[test]
fn newcomers_are_paired_keeper_with_keeper_and_then_by_nearest_base_position() {
    let mut side = TestCoach::new(vec![variant("A", &[(9, 13), (1, 12), (2, 17)])], vec![play(10, "A")]);
    assert_eq!(side.after(10), ["A", "12 for 1", "17 for 2", "13 for 9", "12 in goal"]);
}

#[test]
fn a_sixth_substitution_is_skipped_and_the_man_on_the_pitch_takes_the_place() {
    let six = variant("A", &[(2, 13), (3, 14), (6, 15), (7, 16), (9, 17), (10, 18)]);
    let mut side = TestCoach::new(vec![six], vec![play(10, "A")]);
    assert_eq!(side.after(10)[6], "Reds 18 (18) cannot come on, as all five substitutions are made");
    assert_eq!(side.shirts(Role::Forward), [10, 17]);
}

#[test]
fn there_are_three_stoppages_and_the_interval_and_a_skipped_change_uses_up_nothing() {
    let switches = vec![
        replace(1, 2, 3),
        replace(2, 2, 13),
        replace(3, 3, 14),
        replace(4, 6, 15),
        replace(5, 7, 16),
        replace(6, 9, 17),
        replace(6, 10, 18),
    ];
    let mut side = TestCoach::new(vec![], switches);
    assert_eq!(side.after(1), ["Reds 3 (3) cannot come on, as he is already on the pitch"]);
    assert_eq!([2, 3, 4].map(|minute| side.after(minute)), [["13 for 2"], ["14 for 3"], ["15 for 6"]]);
    assert_eq!(side.after(5), ["Reds 16 (16) cannot come on, as all three stoppages are used"]);
    side.check(6, 0, 0);
    assert_eq!(side.changes(INTERVAL), ["17 for 9", "18 for 10"]);
}

#[test]
fn a_named_substitution_fires_once_and_holds_in_later_tactics() {
    let switches = vec![Switch { until: Some(20), ..replace(10, 9, 17) }, replace(12, 17, 18), play(30, "A")];
    let mut side = TestCoach::new(vec![variant("A", &[(9, 4), (4, 9)])], switches);
    assert_eq!(
        [10, 11, 12, 30].map(|minute| side.after(minute)),
        [vec!["17 for 9"], vec![], vec!["18 for 17"], vec!["A"]]
    );
    assert_eq!(side.shirts(Role::Defender), [2, 3, 5, 18]);
}

#[test]
fn a_replaced_player_does_not_come_back() {
    let mut side =
        TestCoach::new(vec![variant("A", &[(9, 17)])], vec![play(10, "A"), play(20, "4-4-2"), replace(30, 10, 9)]);
    side.after(10);
    assert_eq!(side.after(20), ["4-4-2", "Reds 9 (9) cannot come on, as he was taken off"]);
    assert_eq!(side.after(30), ["Reds 9 (9) cannot come on, as he was taken off"]);
    assert_eq!(side.shirts(Role::Forward), [10, 17]);
}

#[test]
fn a_man_marker_keeps_his_job_when_a_defender_is_sent_off() {
    let mut side = TestCoach::new(Vec::new(), Vec::new());
    let [gone, marker] = [4, 8].map(|shirt| side.lineup.find(shirt).unwrap());
    side.lineup.men[marker].base = side.lineup.men[gone].base + glam::Vec2::X;
    side.lineup.men[marker].orders.mark = Some(crate::club::Mark::Playmaker);
    side.send_off(4);
    assert!(side.lineup.men[marker].orders.mark.is_some());
}

#[test]
fn a_sent_off_player_neither_returns_nor_is_replaced() {
    let switches = vec![play(10, "A"), play(20, "4-4-2"), replace(30, 4, 14)];
    let mut side = TestCoach::new(vec![variant("A", &[(4, 13)])], switches);
    side.send_off(4);
    assert_eq!(side.after(10), ["A", "Reds 13 (13) cannot come on, as a sent-off player is not replaced"]);
    assert_eq!(side.after(20), ["4-4-2", "Reds 4 (4) cannot come on, as he was sent off"]);
    assert_eq!(side.after(30), ["Reds 4 (4) is not on the pitch to be replaced"]);
    assert_eq!((side.lineup.playing().count(), side.shirts(Role::Defender).len()), (10, 4));
}

#[test]
fn a_stand_in_keeper_stays_in_goal_through_a_change_of_tactic() {
    for reserve_is_free in [true, false] {
        let mut side =
            TestCoach::new(vec![variant("A", &[])], vec![replace(1, 7, 12), replace(2, 12, 15), play(10, "A")]);
        if !reserve_is_free {
            side.after(1);
            side.after(2);
        }
        side.send_off(1);
        let keeper = side.shirts(Role::Goalkeeper);
        assert_eq!(keeper == [12], reserve_is_free);
        side.after(10);
        assert_eq!((side.shirts(Role::Goalkeeper), side.lineup.playing().count()), (keeper, 10));
    }
}

#[test]
fn every_switch_is_accounted_for() {
    let chasing = Switch { until: Some(12), goal_difference: GoalDifference::AtMost(-1), ..play(10, "B") };
    let switches = vec![
        chasing,
        play(20, "4-4-2"),
        play(30, "B"),
        play(30, "C"),
        play(31, "B"),
        replace(40, 9, 17),
        replace(41, 9, 18),
    ];
    let mut side = TestCoach::new(vec![variant("B", &[]), variant("C", &[])], switches);
    (1..=30).for_each(|minute| side.check(minute, 2, 0));
    for minute in 31..=41 {
        side.after(minute);
    }
    let expected = [
        "0 Skipped: the side was ahead by 2",
        "1 Skipped: that tactic was already in force",
        "2 Skipped: a switch further down the list fired too",
        "3 Fired",
        "3 Skipped: another switch fired before play stopped",
        "4 Fired",
        "4 CarriedOut",
        "5 Fired",
        "5 CarriedOut",
        "6 Fired",
        "6 Skipped: Reds 9 (9) is not on the pitch to be replaced",
    ];
    assert_eq!(side.statuses(), expected);
}

#[test]
fn a_switch_at_45_is_not_given_up_before_the_interval() {
    let behind = Switch { goal_difference: GoalDifference::AtMost(-1), ..play(45, "B") };
    for (at_the_interval, statuses) in [(-1, "0 Fired"), (0, "0 Skipped: the score was level")] {
        let mut side = TestCoach::new(vec![variant("B", &[])], vec![behind.clone()]);
        side.check(45, 0, 0);
        side.check(45, at_the_interval, 0);
        assert_eq!(side.statuses(), [statuses]);
    }
}

#[test]
fn a_live_order_suspends_the_switches_until_the_coach_hands_back() {
    let mut side = TestCoach::new(vec![variant("B", &[])], vec![play(20, "B"), play(30, "B")]);
    side.order(Call::Substitution { off: 9, on: 17 });
    assert_eq!(side.after(20), ["17 for 9"]);
    side.order(Call::HandBack);
    assert_eq!(side.after(30), ["B"]);
    assert_eq!(side.statuses(), ["0 Skipped: the coach was in charge", "1 Fired", "1 CarriedOut"]);
}

#[test]
fn ordering_the_tactic_in_force_calls_a_pending_change_off() {
    let mut side = TestCoach::new(vec![variant("B", &[])], vec![play(20, "B")]);
    side.check(20, 0, 0);
    side.order(Call::Tactic { tactic: "4-4-2".to_owned() });
    assert!(side.after(21).is_empty());
}

#[test]
fn an_order_that_names_a_draft_or_a_stranger_is_skipped() {
    let mut side = TestCoach::new(vec![Tactic::new("Draft", None, Vec::new())], Vec::new());
    side.order(Call::Tactic { tactic: "Draft".to_owned() });
    side.order(Call::Substitution { off: 9, on: 77 });
    assert!(side.after(1).is_empty());
    assert_eq!(side.statuses(), ["there is no complete tactic called Draft", "nobody in the squad wears 77"]);
}

fn single(order: &str) -> Call {
    Call::Instruction { instruction: order.parse().unwrap() }
}

#[test]
fn a_single_order_holds_at_once_and_until_the_tactic_changes() {
    let mut side = TestCoach::new(vec![variant("B", &[])], Vec::new());
    side.order(single("line=10"));
    assert_eq!(side.lineup.orders.line, 1.0);
    side.order(Call::Tactic { tactic: "4-4-2".to_owned() });
    side.order(single("tempo=0"));
    assert_eq!(side.lineup.orders.tempo, 0.0, "the change that is waiting would undo it");
    assert_eq!(side.after(1), ["4-4-2"]);
    assert_eq!([side.lineup.orders.line, side.lineup.orders.tempo], [0.0, -1.0]);
}

#[test]
fn a_single_order_reaches_a_substitute_and_not_one_who_is_off() {
    let mut side = TestCoach::new(Vec::new(), Vec::new());
    side.order(Call::Substitution { off: 9, on: 17 });
    side.order(single("17.mark=10"));
    side.after(1);
    ["9.runs=0", "1.mark=10", "17.role=keeper", "corner.target=17"]
        .map(single)
        .into_iter()
        .for_each(|call| side.order(call));
    let his = side.lineup.men[side.lineup.find(17).unwrap()].orders;
    assert!(his.mark == Some(crate::club::Mark::Shirt(10)) && his.set_pieces[0].is_target);
    let refused = "cannot take that order, as keepers and outfield players have different orders";
    let expected = [
        "Reds 9 (9) is not on the pitch".to_owned(),
        format!("Reds 1 (1) {refused}"),
        format!("Reds 17 (17) {refused}"),
    ];
    assert_eq!(side.statuses(), expected);
}

#[test]
fn the_coach_can_change_his_mind_before_play_stops() {
    let mut side = TestCoach::new(Vec::new(), Vec::new());
    side.order(Call::Substitution { off: 9, on: 17 });
    side.order(single("corner.target=17"));
    side.order(single("corner.target=5"));
    side.order(Call::Substitution { off: 17, on: 18 });
    assert_eq!(side.after(1), ["18 for 9"]);
    assert!(side.statuses().is_empty() && side.coach.played.orders.corner.target == Some(5));
}

#[test]
fn a_side_as_ordered_has_what_a_tactic_would_spend_but_no_change_of_the_strategys() {
    let mut side = TestCoach::new(vec![variant("B", &[(9, 17), (2, 13)])], vec![replace(20, 10, 18)]);
    side.check(20, 0, 0);
    let (calls, window) = ([Call::Tactic { tactic: "B".to_owned() }], Window { stoppage: Some(1), clock: 0 });
    let ordered = side.coach.into_side_as_ordered(side.lineup, calls.iter(), window);
    let substitution = |off, on| EventKind::Substitution { team: Side::Home, off, on };
    assert_eq!(ordered.changes, [substitution(2, 13), substitution(9, 17)]);
    assert_eq!((ordered.substitutions_left, ordered.stoppages_left), (3, 2));
    assert_eq!(ordered.reserves, [12, 14, 15, 16, 18]);
}

fn by_rule(minute: u8, off: Off, on: On) -> Switch {
    Switch::new(minute, GoalDifference::Any, Order::substitution(Some(off), Some(on)))
}

#[test]
fn the_most_tired_and_the_worst_go_off_for_the_reserves_who_suit_their_places() {
    let switches = [Off::MostTired, Off::MostTired, Off::Worst].map(|off| by_rule(60, off, On::BestFit));
    let mut side = TestCoach::new(Vec::new(), switches.into());
    // The keeper is never picked.
    (side.ratings[0], side.ratings[3]) = (3.0, 5.0);
    assert_eq!(side.after(60), ["17 for 9", "18 for 10", "13 for 4"]);
}

#[test]
fn a_switch_for_a_booked_player_waits_until_there_is_one_and_takes_a_defender_first() {
    let waiting = Switch { until: Some(70), ..by_rule(50, Off::Booked, On::Shirt(14)) };
    let mut side = TestCoach::new(Vec::new(), vec![waiting, by_rule(50, Off::Booked, On::BestFit)]);
    assert!(side.after(50).is_empty());
    [2, 8].into_iter().for_each(|index| side.lineup.men[index].booked = true);
    assert_eq!(side.after(51), ["14 for 3"]);
    assert_eq!(side.statuses(), ["1 Skipped: no player fitted its rule", "0 Fired", "0 CarriedOut"]);
}

#[test]
fn no_substitute_is_picked_by_a_rule_or_goes_off_at_the_stoppage_at_which_he_came_on() {
    let switches = vec![replace(60, 9, 17), replace(60, 17, 18), by_rule(61, Off::Worst, On::Shirt(15))];
    let mut side = TestCoach::new(Vec::new(), switches);
    side.check(60, 0, 0);
    let changes = side.changes(Window { stoppage: Some(60), clock: 36_000 });
    assert!(changes[0] == "17 for 9" && changes[1].contains("has only just come on"), "{changes:?}");
    (side.ratings[8], side.ratings[5]) = (3.0, 5.0);
    assert_eq!(side.after(61), ["15 for 6"]);
}

#[test]
fn a_rule_picks_among_those_whom_the_other_changes_at_the_stoppage_leave() {
    let mut side = TestCoach::new(Vec::new(), vec![by_rule(60, Off::Worst, On::Shirt(15)), replace(60, 9, 17)]);
    (side.ratings[8], side.ratings[5]) = (3.0, 5.0);
    assert_eq!(side.after(60), ["17 for 9", "15 for 6"]);
}

#[test]
fn the_reserve_who_fits_best_replaces_an_injured_player_in_later_tactics_too() {
    let mut side = TestCoach::new(vec![variant("A", &[])], vec![play(20, "A")]);
    [1, 4, 9].into_iter().for_each(|shirt| side.injure(shirt));
    assert_eq!(side.after(10), ["12 for 1", "13 for 4", "17 for 9", "12 in goal"]);
    assert_eq!(side.after(20), ["A"]);
}

#[test]
fn a_waiting_order_takes_an_injured_player_off_unless_it_fails() {
    let after_injury = |switch| {
        let mut side = TestCoach::new(vec![variant("A", &[(4, 16)])], vec![switch]);
        side.injure(4);
        side.after(10)
    };
    assert_eq!(after_injury(replace(10, 4, 18)), ["18 for 4"]);
    assert_eq!(after_injury(play(10, "A")), ["A", "16 for 4"]);
    assert_eq!(
        after_injury(replace(10, 4, 5)),
        ["Reds 5 (5) cannot come on, as he is already on the pitch", "13 for 4"]
    );
    assert_eq!(after_injury(replace(10, 5, 13)), ["14 for 4", "13 for 5"]);
}

#[test]
fn a_forced_change_counts_and_has_first_call_on_the_last_substitution() {
    let switches = [(1, 2, 13), (1, 3, 14), (1, 6, 15), (1, 7, 16), (10, 10, 18)];
    let mut side = TestCoach::new(Vec::new(), switches.map(|(minute, off, on)| replace(minute, off, on)).into());
    side.after(1);
    side.injure(9);
    assert_eq!(side.after(10), ["17 for 9", "Reds 18 (18) cannot come on, as all five substitutions are made"]);
}

#[test]
fn an_injured_player_who_was_not_replaced_is_not_said_to_be_sent_off() {
    let mut side = TestCoach::new(vec![variant("A", &[(4, 13)])], vec![play(10, "A"), play(20, "4-4-2")]);
    side.injure(4);
    side.send_off(4);
    let stays_empty = "Reds 13 (13) cannot come on, as the place of a player who went off injured stays empty";
    assert_eq!(side.after(10), ["A", stays_empty]);
    assert_eq!(side.after(20), ["4-4-2", "Reds 4 (4) cannot come on, as he went off injured"]);
}
