use super::*;
use crate::club::{GoalDifference, Order, Switch, Team};
use crate::engine::{PlayerAction, PlayerFrame, Side};

impl Scenario {
    fn injured(mut self, who: Who, plays_on: bool) -> Self {
        let slot = self.slot(who);
        self.game.referee.injure(&mut self.game.snapshot, slot, plays_on);
        self
    }

    fn seen(&self, side: Side, number: u8) -> PlayerFrame {
        *self.frames.last().unwrap().players().iter().find(|it| (it.side, it.number) == (side, number)).unwrap()
    }
}

fn in_midfield(play: Scenario) -> Scenario {
    play.ball_with(Attacker(8), (0.0, 0.0), false)
}

fn no_bench(team: &mut Team) {
    (12..=18).for_each(|number| team.remove_player(number));
}

#[test]
fn with_a_knock_he_is_down_briefly_and_then_slower_for_some_minutes() {
    at_both_ends(|end| {
        let speed = |play: &Scenario| play.now().man(play.slot(Defender(4))).top_speed();
        let play = in_midfield(end.scenario());
        let (fit, fell) = (speed(&play), play.place_of(Defender(4)));
        let play = play.injured(Defender(4), true).runs(Defender(4), (40.0, -20.0), Request::Leave).run_for(4.9);
        let seen = play.seen(end.defenders(), 4);
        assert_eq!((play.place_of(Defender(4)), seen.action, seen.frozen), (fell, PlayerAction::Down, false));
        let play = play.run_for(170.0);
        assert!(play.place_of(Defender(4)) != fell && (0.9 * fit..0.95 * fit).contains(&speed(&play)));
        let play = play.run_for(400.0);
        assert_eq!((speed(&play), play.decisions()), (fit, vec![]));
    });
}

#[test]
fn play_stops_for_a_man_who_cannot_go_on_and_restarts_with_a_dropped_ball() {
    at_both_ends(|end| {
        let play = in_midfield(end.scenario()).player(Attacker(7), (2.0, 1.0)).player(Defender(7), (-2.0, 1.0));
        let play = play.injured(Defender(4), false).run_for(10.0).play_until_restarted();
        assert_eq!(play.decisions(), [(end.attackers, DroppedBall)]);
        assert!(saw!(play, Substitution { off: 4, on: 13, team } if team == end.defenders()));
        assert_eq!(play.seen(end.defenders(), 13).action, PlayerAction::None);
        let frame = play.frames.last().unwrap();
        let is_near = |it: &&PlayerFrame| vec2(it.x - frame.ball.x, it.y - frame.ball.y).length() < 4.0;
        assert_eq!(frame.players().iter().filter(is_near).count(), 1);
    });
}

#[test]
fn in_a_penalty_area_the_ball_is_dropped_for_the_keeper() {
    at_both_ends(|end| {
        let play = end.scenario().ball_with(Attacker(9), (40.0, 5.0), false).injured(Defender(4), false).run_for(9.0);
        assert_eq!(play.decisions(), [], "an attack is given time");
        let play = play.run_for(1.5).play_until_restarted();
        assert!(saw!(play, Pass { player: 1, restart: Some(DroppedBall), team, .. } if team == end.defenders()));
    });
}

#[test]
fn no_goal_comes_directly_from_a_dropped_ball() {
    at_both_ends(|end| {
        let play = end.scenario().restart(Award::dropped_ball(end.attackers, vec2(34.0, 0.0)), Attacker(9));
        let play = play.kicks(Attacker(9), (53.0, 0.0), FIRMLY).run_for(3.0);
        assert_eq!(play.decisions(), [(end.defenders(), GoalKick)]);
    });
}

#[test]
fn a_half_does_not_end_until_he_has_left_and_the_time_is_added() {
    at_both_ends(|end| {
        let play = in_midfield(end.scenario()).at_minute(44.9).injured(Defender(4), false);
        let play = play.play_until_restarted();
        assert!(saw!(play, AddedTime { minutes: 1 }) && saw!(play, Substitution { off: 4, .. }));
        assert!(!saw!(play, PeriodEnd));
        play.play_until(|event| *event == PeriodEnd);
    });
}

#[test]
fn with_nobody_to_come_on_the_side_plays_short_and_still_has_a_keeper() {
    at_both_ends(|end| {
        let play = in_midfield(end.scenario_with(no_bench)).injured(Defender(1), false).play_until_restarted();
        let departures: Vec<_> = play.events.iter().filter_map(|event| event.departure()).collect();
        assert_eq!((departures, play.places(end.defenders()).len()), (vec![(end.defenders(), 1)], 9));
        assert!(
            saw!(play, Withdrawal { player: 1, .. }) && saw!(play, KeeperChange { .. }) && !saw!(play, Card { .. })
        );
    });
}

#[test]
fn injuries_can_take_a_side_below_seven() {
    at_both_ends(|end| {
        let play = (2..=6).fold(in_midfield(end.scenario_with(no_bench)), |play, it| play.injured(Defender(it), false));
        assert!(saw!(play.play_until(|event| *event == PeriodEnd), Abandoned { team } if team == end.defenders()));
    });
}

#[test]
fn a_substitute_for_a_man_with_a_knock_is_fit_and_on_his_feet() {
    at_both_ends(|end| {
        let change = Switch::new(1, GoalDifference::Any, Order::Substitution { off: Some(4), on: Some(13) });
        let play = in_midfield(end.scenario_with(|team| team.strategies[0].switches = vec![change.clone()]));
        let play = play.run_for(61.0).injured(Defender(4), true).award(Award::throw_in(end.attackers, vec2(0.0, 34.0)));
        let play = play.run_for(2.5);
        let injury = play.now().man(play.slot(Defender(13))).injury;
        assert_eq!((play.seen(end.defenders(), 13).action, injury), (PlayerAction::None, None));
    });
}
