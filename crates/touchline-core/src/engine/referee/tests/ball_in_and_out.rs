use super::*;
use crate::engine::ShotOutcome;

#[test]
fn the_whole_ball_must_be_over_the_line() {
    at_both_ends(|end| {
        let rests_at = |x, y| end.scenario().ball_flying(Attacker(9), [x, y, 0.0], [0.0; 3]).run_for(1.0);
        assert_eq!([rests_at(52.6, 0.0), rests_at(0.0, 34.1)].map(|play| play.decisions()), [[], []]);
        let trickles = end.scenario().ball_flying(Attacker(9), [52.6, 0.0, 0.0], [0.5, 0.0, 0.0]).run_for(1.0);
        assert_eq!(trickles.now().score[end.attackers], 1);
        assert_eq!(trickles.decisions(), [(end.defenders(), KickOff)]);
    });
}

#[test]
fn a_goal_is_judged_where_the_ball_crosses_and_not_where_the_tick_ends() {
    at_both_ends(|end| {
        for (from, velocity, goal) in [
            ([52.0, 2.8, 0.5], [25.0, 15.0, 0.0], true),
            ([52.0, 5.0, 0.5], [25.0, -15.0, 0.0], false),
            ([52.0, 0.0, 3.2], [25.0, 0.0, -12.0], false),
            ([52.0, 0.0, 1.6], [25.0, 0.0, 12.0], true),
        ] {
            let play = end.scenario().ball_flying(Attacker(9), from, velocity).run_for(0.5);
            assert_eq!(play.decisions(), [(end.defenders(), if goal { KickOff } else { GoalKick })], "{from:?}");
        }
    });
}

#[test]
fn however_fast_it_is_the_ball_comes_back_off_the_posts_and_the_bar() {
    at_both_ends(|end| {
        for (y, z, rise) in [(3.72, 0.5, 0.0), (-3.72, 0.5, 0.0), (0.0, 2.4, 0.3)] {
            for x in [50.0, 51.0, 52.0] {
                let play = end.scenario().ball_flying(Attacker(9), [x, y, z], [33.0, 0.0, rise]).run_for(0.4);
                assert_eq!(play.decisions(), []);
                assert!(play.now().ball.velocity.x * play.now().direction[end.attackers] < -10.0);
            }
        }
    });
}

#[test]
fn the_last_touch_decides_the_restart() {
    at_both_ends(|end| {
        let (ours, theirs) = (end.attackers, end.defenders());
        for (last, from, velocity, decision, spot) in [
            (Attacker(9), [10.0, 30.0, 0.0], [0.0, 10.0, 0.0], (theirs, ThrowIn), (10.0, 34.0)),
            (Defender(4), [10.0, 30.0, 0.0], [0.0, 10.0, 0.0], (ours, ThrowIn), (10.0, 34.0)),
            (Attacker(9), [50.0, 9.0, 0.0], [10.0, 0.0, 0.0], (theirs, GoalKick), (47.0, 5.0)),
            (Defender(4), [50.0, -9.0, 0.0], [10.0, 0.0, 0.0], (ours, Corner), (52.0, -33.5)),
        ] {
            let play = end.scenario().ball_flying(last, from, velocity).run_for(1.0);
            assert_eq!((play.decisions(), play.spot().0), (vec![decision], spot.into()));
        }
    });
}

#[test]
fn a_ball_that_is_dribbled_over_the_line_is_out() {
    at_both_ends(|end| {
        let play = end.scenario().ball_with(Attacker(9), (50.0, 15.0), false).dribbles(Attacker(9)).run_for(2.0);
        assert_eq!(play.decisions(), [(end.defenders(), GoalKick)]);
    });
}

#[test]
fn a_defenders_kick_into_his_own_net_is_an_own_goal() {
    at_both_ends(|end| {
        let play = end
            .scenario()
            .ball_with(Defender(4), (44.0, 0.0), false)
            .kicks(Defender(4), (53.0, 0.0), FIRMLY)
            .run_for(2.0);
        assert!(saw!(play, Goal { team, player: 4, own_goal: true } if team == end.attackers));
    });
}

#[test]
fn a_shot_that_was_going_in_is_the_shooters_goal_even_off_a_defender() {
    at_both_ends(|end| {
        let plays = end.times(400).map(|end| {
            let play = end.scenario().ball_with(Attacker(9), (44.0, 0.0), false).player(Defender(4), (51.5, 1.2));
            play.with(Attacker(9), |man| man.now.shooting = 10.0)
                .asks(Defender(4), Request::Take)
                .shoots(Attacker(9), Flight::Driven)
                .run_for(0.1)
        });
        let plays = plays.filter(|play| play.now().ball.threatens.is_some()).map(|play| play.run_for(2.0));
        let (goals, blocks): (Vec<_>, Vec<_>) =
            plays.filter(|play| saw!(play, Touch { player: 4, .. })).partition(|play| saw!(play, Goal { .. }));
        assert!(!goals.is_empty() && goals.iter().all(|play| saw!(play, Goal { player: 9, own_goal: false, .. })));
        assert!(
            !blocks.is_empty() && blocks.iter().all(|play| saw!(play, ShotEnd { outcome: ShotOutcome::Blocked, .. }))
        );
    });
}

#[test]
fn only_a_direct_kick_can_go_straight_in_and_only_at_the_right_end() {
    at_both_ends(|end| {
        let (ours, theirs) = (end.attackers, end.defenders());
        let goalmouth = (52.6, 0.0);
        for (award, taker, decision) in [
            (Award::direct_free_kick(ours, vec2(32.0, 0.0)), Attacker(8), (theirs, KickOff)),
            (Award::indirect_free_kick(ours, vec2(32.0, 0.0)), Attacker(8), (theirs, GoalKick)),
            (Award::throw_in(ours, vec2(36.0, 34.0)), Attacker(2), (theirs, GoalKick)),
            (Award::direct_free_kick(theirs, vec2(-32.0, 0.0)), Defender(4), (ours, Corner)),
        ] {
            let play = end.scenario().restart(award, taker).kicks(taker, goalmouth, FIRMLY).run_for(6.0);
            assert!(saw!(play, PassEnd { x, y, .. } if x.abs() > 52.5 && y.abs() < 3.5), "{:?}", play.events);
            assert_eq!(play.decisions(), [decision], "{award:?}");
        }
    });
}

#[test]
fn an_indirect_kick_counts_once_a_second_player_has_touched_it() {
    at_both_ends(|end| {
        let play = end
            .scenario()
            .player(Attacker(9), (40.0, 0.0))
            .restart(Award::indirect_free_kick(end.attackers, vec2(40.0, 8.0)), Attacker(8));
        let play = play.passes(Attacker(8), Attacker(9)).kicks(Attacker(9), (53.0, 0.0), FIRMLY).run_for(3.0);
        assert!(saw!(play, Goal { player: 9, .. }));
    });
}

#[test]
fn the_taker_may_not_play_it_twice() {
    at_both_ends(|end| {
        let play = end.scenario().restart(Award::direct_free_kick(end.attackers, vec2(0.0, 0.0)), Attacker(8));
        let play = play.kicks(Attacker(8), (2.0, 0.0), Flight::Ground { arriving_at: 1.0 }).run_for(0.2);
        let play = play.runs(Attacker(8), (2.5, 0.0), Request::Take).run_for(3.0);
        assert!(saw!(play, Offence { player: 8, kind: crate::engine::OffenceKind::SecondTouch, .. }));
        assert_eq!((play.decisions(), play.spot().1), (vec![(end.defenders(), FreeKick)], true));
    });
}

#[test]
fn a_goal_is_shown_for_ten_seconds_before_the_wait_for_the_kick_off() {
    at_both_ends(|end| {
        let play = end.scenario().ball_flying(Attacker(9), [52.0, 0.0, 0.5], [25.0, 0.0, 0.0]).run_for(15.0);
        let shown = play.frames.iter().filter(|frame| frame.state == crate::engine::MatchState::Goal(end.attackers));
        assert_eq!(shown.count(), 100);
    });
}
