//! Passages in which there is one right thing to do.

use glam::{Vec2, vec2};

use super::steering::Steering;
use super::{Run, Sight};
use crate::engine::EventKind::{Award, Goal, Pass, Restart, Shot, ShotEnd, Touch};
use crate::engine::referee::Award as Decision;
use crate::engine::scenario::Who::{Attacker, Defender};
use crate::engine::scenario::{End, Scenario, at_both_ends, saw};
use crate::engine::{KeeperTest, PassKind, RestartKind, ShotOutcome, TouchKind};

#[test]
fn a_keeper_collects_a_stray_pass_that_is_rolling_towards_his_goal() {
    at_both_ends(|end| {
        for y in [-3.0, 0.0, 3.0] {
            let mut play = end.scenario().player(Attacker(1), (-44.0, 7.0));
            let meant_for = play.slot(Attacker(11));
            play = play.ball_flying(Attacker(8), [-10.0, y, 0.0], [-15.0, 0.0, 0.0]);
            play.now_mut().ball.meant_for = Some(meant_for);
            let play = play.player(Attacker(11), (-5.0, 25.0));
            let play = (2..=10).fold(play, |play, shirt| play.player(Attacker(shirt), (f32::from(shirt) * 2.0, 30.0)));
            let play = play.play_until(|event| matches!(event, Touch { .. } | Pass { .. } | Goal { .. }));
            assert!(!saw!(play, Goal { .. }) && !saw!(play, Touch { kind: TouchKind::Catch, .. }), "{:?}", play.events);
            assert_eq!(play.now().ball.last_touch.map(|touch| touch.by), Some(play.slot(Attacker(1))));
        }
    });
}

#[test]
fn a_forward_in_front_of_an_open_goal_shoots() {
    at_both_ends(|end| {
        for end in end.times(10) {
            let play = end.scenario().player(Defender(1), (30.0, -25.0)).ball_with(Attacker(9), (42.0, 2.0), false);
            let play = play.play_until(|event| matches!(event, Shot { .. } | Pass { .. } | Award { .. }));
            assert!(saw!(play, Shot { player: 9, .. }), "{:?}", play.events);
        }
    });
}

#[test]
fn goal_kicks_go_both_long_and_short() {
    at_both_ends(|end| {
        let is_long = |end: &End| {
            let play = end.scenario().award(Decision::goal_kick(end.attackers, Vec2::ZERO));
            let play = play.play_until(|event| matches!(event, Restart { kind: RestartKind::GoalKick, .. }));
            saw!(play, Pass { kind: PassKind::Lofted, .. })
        };
        let long = end.times(20).filter(is_long).count();
        assert!((4..=16).contains(&long), "{long} of 20");
    });
}

#[test]
fn a_free_kick_is_shot_from_the_edge_of_the_area_but_not_from_the_wing() {
    at_both_ends(|end| {
        let shots = |spot: Vec2| {
            let is_shot = |end: &End| {
                let play = end.scenario().award(Decision::direct_free_kick(end.attackers, spot)).play_until_restarted();
                saw!(play, Shot { restart: Some(RestartKind::FreeKick), .. })
            };
            end.times(10).filter(is_shot).count()
        };
        let (central, wide) = (shots(vec2(31.0, 3.0)), shots(vec2(35.0, 28.0)));
        assert!(central >= 6 && wide == 0, "{central} {wide}");
    });
}

#[test]
fn most_free_kicks_clear_the_wall() {
    at_both_ends(|end| {
        let was_blocked = |end: End| {
            let play = end.scenario().award(Decision::direct_free_kick(end.attackers, vec2(29.0, 3.0)));
            let play = play.play_until(|event| matches!(event, ShotEnd { .. } | Pass { .. }));
            saw!(play, ShotEnd { .. }).then(|| saw!(play, ShotEnd { outcome: ShotOutcome::Blocked, .. }))
        };
        let shots = Vec::from_iter(end.times(20).filter_map(was_blocked));
        assert!(shots.len() >= 12 && 2 * shots.iter().filter(|&&it| it).count() < shots.len(), "{shots:?}");
    });
}

#[test]
fn a_keeper_who_reaches_a_slow_free_kick_gathers_it_though_the_wall_hid_it() {
    at_both_ends(|end| {
        let tests = Vec::from_iter(end.times(40).flat_map(|end| {
            let play = end.scenario().award(Decision::direct_free_kick(end.attackers, vec2(29.0, 3.0)));
            let play = play.play_until(|event| matches!(event, ShotEnd { .. } | Pass { .. }));
            play.all(|event| if let ShotEnd { keeper, .. } = *event { keeper } else { None })
        }));
        assert!(tests.contains(&KeeperTest::Gathered) && !tests.contains(&KeeperTest::Drawn), "{tests:?}");
    });
}

#[test]
fn a_player_does_not_shuffle_to_a_place_a_step_away_unless_a_restart_waits_for_him() {
    at_both_ends(|end| {
        let sets_off = |play: &Scenario, metres: f32| {
            let sight = Sight::new(play.now(), play.slot(Defender(6)));
            Steering::new(&sight, Run::To { place: sight.position + Vec2::Y * metres, speed: 1.5 }).desired
                != Vec2::ZERO
        };
        let play = end.scenario().player(Defender(6), (10.0, 0.0)).ball_with(Attacker(8), (0.0, 0.0), false);
        assert!(!sets_off(&play, 0.8) && sets_off(&play, 1.5));
        assert!(sets_off(&play.award(Decision::direct_free_kick(end.attackers, Vec2::ZERO)), 0.8));
    });
}
