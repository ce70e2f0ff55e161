//! The ball in the air, and off bodies.

use super::*;
use crate::engine::{BodyPart, ShotOutcome, TouchKind};

fn peak(play: &Scenario) -> f32 {
    play.frames.iter().map(|frame| frame.ball.z).fold(0.0, f32::max)
}

#[test]
fn a_lofted_pass_clears_an_opponent_who_cuts_out_one_along_the_ground() {
    at_both_ends(|end| {
        for (flight, arrives) in
            [(Flight::Ground { arriving_at: 9.0 }, false), (Flight::Air { seconds: 2.0, height: 0.5 }, true)]
        {
            let play = end
                .scenario()
                .ball_with(Attacker(8), (0.0, 0.0), false)
                .player(Defender(4), (15.0, 0.0))
                .player(Attacker(9), (30.0, 0.0));
            let play = play
                .asks(Defender(4), Request::Take)
                .asks(Attacker(9), Request::Take)
                .kicks(Attacker(8), (30.0, 0.0), flight)
                .run_for(3.0);
            assert_eq!((saw!(play, PassEnd { receiver: Some(9), .. }), peak(&play) > 4.0), (arrives, arrives));
        }
    });
}

#[test]
fn a_cross_is_headed_at_goal_or_headed_clear() {
    at_both_ends(|end| {
        let cross = |end: End| {
            let play = end
                .scenario()
                .back_line(47.0)
                .ball_with(Attacker(7), (46.0, 26.0), false)
                .player(Defender(1), (52.0, 0.0));
            let play = play.player(Attacker(9), (44.0, 0.5)).player(Defender(4), (45.3, 0.0));
            let play = play.kicks(Attacker(7), (44.5, 0.0), Flight::Air { seconds: 1.5, height: 1.9 }).run_for(0.1);
            play.play_until(|event| matches!(event, PassEnd { .. }))
        };
        let plays: Vec<_> = end.times(30).map(cross).collect();
        assert!(plays.iter().any(|play| saw!(play, Shot { player: 9, body: BodyPart::Head, .. })));
        assert!(plays.iter().any(|play| saw!(play, Clearance { player: 4, .. })));
    });
}

#[test]
fn a_keeper_with_nobody_free_kicks_long() {
    at_both_ends(|end| {
        let play = (2..=11).fold(end.scenario().back_line(10.0), |play, shirt| {
            play.player(Attacker(shirt), (5.0, 4.0 * f32::from(shirt) - 26.0))
        });
        let play = play.restart(crate::engine::referee::Award::goal_kick(end.attackers, Vec2::ZERO), Attacker(1));
        let play = play.play_until(|event| matches!(event, PassEnd { .. }));
        assert!(saw!(play, Pass { kind: PassKind::Lofted, .. }) && peak(&play) > 7.0, "{:?}", play.events);
    });
}

#[test]
fn a_keeper_off_his_line_can_be_chipped() {
    at_both_ends(|end| {
        let chips = end.times(20).map(|end| {
            let play = end.scenario().ball_with(Attacker(9), (32.0, 0.0), false).player(Defender(1), (40.0, 0.0));
            play.asks(Defender(1), Request::Handle { dive: 0.0 })
                .shoots(Attacker(9), Flight::Air { seconds: 1.7, height: 1.2 })
                .run_for(3.0)
        });
        assert!(chips.filter(|play| saw!(play, Goal { .. }) && peak(play) > 3.0).count() >= 3);
    });
}

#[test]
fn a_defender_in_the_way_blocks_a_shot_and_it_flies_off_him() {
    at_both_ends(|end| {
        let shots = end.times(20).map(|end| {
            let play = end.scenario().ball_with(Attacker(9), (34.0, 0.0), false).player(Defender(4), (36.5, 0.0));
            play.asks(Defender(4), Request::Take).shoots(Attacker(9), Flight::Driven).run_for(0.3)
        });
        let blocked: Vec<_> = shots.filter(|play| saw!(play, ShotEnd { outcome: ShotOutcome::Blocked, .. })).collect();
        assert!(blocked.len() >= 12 && blocked.iter().all(|play| play.now().ball.velocity.length() > 2.0));
    });
}

#[test]
fn a_save_is_held_or_parried_and_a_parry_can_leave_a_rebound_or_a_corner() {
    at_both_ends(|end| {
        let shots = end.times(120).map(|end| {
            let play = end.scenario().ball_with(Attacker(9), (38.0, 0.0), false).player(Defender(1), (50.5, 0.0));
            play.asks(Defender(1), Request::Handle { dive: 0.0 }).shoots(Attacker(9), Flight::Driven).run_for(2.0)
        });
        let saves: Vec<_> = shots.filter(|play| saw!(play, ShotEnd { outcome: ShotOutcome::Saved, .. })).collect();
        assert!(saves.iter().any(|play| play.has_the_ball(Defender(1))));
        let parries = saves.iter().filter(|play| saw!(play, Touch { kind: TouchKind::Parry, .. }));
        let (out, live): (Vec<_>, Vec<_>) =
            parries.map(Scenario::decisions).partition(|decisions| !decisions.is_empty());
        assert!(!live.is_empty() && !out.is_empty());
        assert!(out.iter().all(|decisions| decisions == &[(end.attackers, crate::engine::RestartKind::Corner)]));
    });
}

#[test]
fn a_first_touch_runs_away_more_often_from_a_hard_pass_and_from_poor_control() {
    at_both_ends(|end| {
        let lost = |speed: f32, control: f32| {
            let touches = end.times(150).map(|end| {
                let play =
                    end.scenario().player(Attacker(9), (10.0, 0.0)).with(Attacker(9), |man| man.now.control = control);
                play.asks(Attacker(9), Request::Take)
                    .ball_flying(Attacker(8), [7.0, 0.0, 0.0], [speed, 0.0, 0.0])
                    .run_for(0.4)
            });
            touches
                .filter(|play| saw!(play, Touch { kind: TouchKind::Miscontrol, .. }) && !play.has_the_ball(Attacker(9)))
                .count()
        };
        assert!(lost(9.0, 5.0) < 8 && lost(24.0, 9.0) > 10 && lost(24.0, 1.0) > 2 * lost(24.0, 9.0));
    });
}

#[test]
fn a_save_that_is_made_stays_out_wherever_he_stands() {
    at_both_ends(|end| {
        for keeper in [52.5, 52.0, 51.0, 49.0] {
            let shots = end.times(250).map(|end| {
                let play = end.scenario().ball_with(Attacker(9), (39.0, 3.0), false).player(Defender(1), (keeper, 0.3));
                play.asks(Defender(1), Request::Handle { dive: 0.0 }).shoots(Attacker(9), Flight::Driven).run_for(2.5)
            });
            let saves: Vec<_> = shots.filter(|play| saw!(play, Touch { player: 1, .. })).collect();
            assert!(saves.len() > 40 && !saves.iter().any(|play| saw!(play, Goal { .. })), "from {keeper}");
        }
    });
}

#[test]
fn a_volley_from_range_is_not_headed_when_the_ball_comes_high() {
    at_both_ends(|end| {
        let is_headed = |x: f32| {
            let play = end.scenario().player(Attacker(9), (x, 0.0)).shoots(Attacker(9), Flight::Driven);
            let play = play.ball_flying(Attacker(8), [x, 3.0, 2.0], [0.0, -10.0, 1.0]).run_for(0.5);
            saw!(play, Shot { body: BodyPart::Head, .. })
        };
        assert_eq!([43.0, 30.0].map(is_headed), [true, false]);
    });
}

#[test]
fn a_keepers_tackling_has_no_part_in_a_high_ball() {
    at_both_ends(|end| {
        let claimed = [0.0, 10.0].map(|tackling| {
            let crosses = end.times(100).map(|end| {
                let play = end.scenario().player(Defender(1), (47.4, 0.0)).player(Attacker(9), (46.6, 0.0));
                let play = play.with(Defender(1), |man| man.now.tackling = tackling);
                let play = play.asks(Defender(1), Request::Handle { dive: 0.0 }).asks(Attacker(9), Request::Take);
                play.ball_flying(Attacker(8), [47.0, 8.0, 2.0], [0.0, -14.0, 3.0]).run_for(0.8)
            });
            crosses.filter(|play| saw!(play, Touch { player: 1, .. })).count()
        });
        assert!(claimed[0] == claimed[1] && (30..95).contains(&claimed[0]), "{claimed:?}");
    });
}
