use super::*;
use crate::engine::action::{Purpose, Strike};
use crate::engine::{PassOutcome, TouchKind};

/// The 8 has the ball 20 m into their half, and their line is at 35.
fn attack(end: End, forward: f32) -> Scenario {
    end.scenario().back_line(35.0).ball_with(Attacker(8), (20.0, 0.0), false).player(Attacker(9), (forward, 0.0))
}

#[test]
fn a_forward_beyond_the_second_last_opponent_is_offside_when_the_pass_reaches_him() {
    at_both_ends(|end| {
        let play = attack(end, 35.3).passes(Attacker(8), Attacker(9)).run_for(0.5);
        assert_eq!(play.decisions(), [], "not before he is involved");
        let play = play.run_for(2.0);
        assert!(saw!(play, Offside { player: 9, .. }) && saw!(play, PassEnd { outcome: PassOutcome::Offside, .. }));
        assert_eq!(play.decisions(), [(end.defenders(), FreeKick)]);
        assert_eq!(play.spot(), (vec2(35.3, 0.0), true));
    });
}

#[test]
fn level_is_onside() {
    at_both_ends(|end| {
        assert!(attack(end, 35.0).passes(Attacker(8), Attacker(9)).run_for(3.0).has_the_ball(Attacker(9)))
    });
}

#[test]
fn nobody_is_offside_in_his_own_half_or_behind_the_ball() {
    at_both_ends(|end| {
        for (line, ball, forward) in [(-10.0, -20.0, -0.5), (30.0, 44.0, 43.5)] {
            let play = end.scenario().back_line(line).ball_with(Attacker(8), (ball, 12.0), false);
            let play = play.player(Attacker(9), (forward, 0.0)).passes(Attacker(8), Attacker(9)).run_for(3.0);
            assert!(play.has_the_ball(Attacker(9)), "{:?}", play.events);
        }
    });
}

#[test]
fn with_the_keeper_out_one_defender_is_not_enough() {
    at_both_ends(|end| {
        let play = attack(end, 40.0).player(Defender(1), (30.0, 10.0)).player(Defender(4), (50.0, 5.0));
        assert!(saw!(play.passes(Attacker(8), Attacker(9)).run_for(3.0), Offside { .. }));
    });
}

#[test]
fn those_who_are_behind_the_goal_line_count_as_on_it() {
    at_both_ends(|end| {
        let play = attack(end, 0.0).player(Defender(1), (53.8, -20.0)).player(Defender(4), (52.8, -25.0));
        let play = play.player(Attacker(9), (53.0, 12.0)).kicks(
            Attacker(8),
            (48.0, 12.0),
            Flight::Ground { arriving_at: 2.0 },
        );
        let play = play.runs(Attacker(9), (48.0, 12.0), Request::Take).run_for(6.0);
        assert!(play.has_the_ball(Attacker(9)) && !saw!(play, Offside { .. }), "{:?}", play.events);
    });
}

#[test]
fn it_is_judged_as_the_ball_is_played() {
    at_both_ends(|end| {
        for (starts, ends, offside) in [(34.0, 39.0, false), (37.0, 32.0, true)] {
            let play = attack(end, starts).kicks(Attacker(8), (ends, 0.0), Flight::Ground { arriving_at: 4.0 });
            let play = play.runs(Attacker(9), (ends, 0.0), Request::Take).run_for(4.0);
            assert_eq!((saw!(play, Offside { .. }), play.has_the_ball(Attacker(9))), (offside, !offside));
        }
    });
}

#[test]
fn a_player_who_is_not_involved_commits_no_offence() {
    at_both_ends(|end| {
        let play = attack(end, 45.0).player(Attacker(10), (33.0, 8.0)).passes(Attacker(8), Attacker(10)).run_for(3.0);
        assert!(play.has_the_ball(Attacker(10)));
    });
}

#[test]
fn challenging_for_a_header_is_involvement() {
    at_both_ends(|end| {
        let plays = end.times(10).map(|end| {
            let play = attack(end, 41.0)
                .kicks(Attacker(8), (40.0, 0.0), Flight::Air { seconds: 1.6, height: 1.9 })
                .run_for(0.1);
            let play =
                play.player(Defender(4), (39.7, 0.0)).asks(Defender(4), Request::Take).asks(Attacker(9), Request::Take);
            play.run_for(2.0)
        });
        // One that drops short is no header, and the defender brings it down.
        let headers = Vec::from_iter(plays.filter(|play| !play.has_the_ball(Defender(4))));
        assert!(headers.len() >= 7 && headers.iter().all(|play| saw!(play, Offside { player: 9, .. })));
    });
}

#[test]
fn there_is_no_offside_from_a_throw_in_a_goal_kick_or_a_corner_but_there_is_from_a_free_kick() {
    at_both_ends(|end| {
        let side = end.attackers;
        for (award, forward, offside) in [
            (Award::throw_in(side, vec2(30.0, 34.0)), (38.0, 28.0), false),
            (Award::goal_kick(side, vec2(0.0, 0.0)), (3.0, 0.0), false),
            (Award::corner(side, vec2(0.0, 34.0)), (52.3, 24.0), false),
            (Award::direct_free_kick(side, vec2(20.0, 0.0)), (38.0, 0.0), true),
        ] {
            let play = end.scenario().back_line(1.0).player(Attacker(9), forward).restart(award, Attacker(2));
            let play = play.passes(Attacker(2), Attacker(9)).run_for(6.0);
            assert_eq!((saw!(play, Offside { .. }), play.has_the_ball(Attacker(9))), (offside, !offside), "{award:?}");
        }
    });
}

#[test]
fn clearing_a_ball_that_is_rolling_goalward_is_deliberate_play_too() {
    at_both_ends(|end| {
        let play = attack(end, 38.0).player(Attacker(9), (38.0, 6.0)).player(Defender(4), (33.0, 0.0));
        let play = play.kicks(Attacker(8), (52.5, 0.0), Flight::Ground { arriving_at: 8.0 }).run_for(0.1);
        assert!(play.now().ball.threatens.is_some());
        let clearance = Strike { purpose: Purpose::Clearance, target: vec2(-38.0, -6.0), flight: FIRMLY };
        let play = play.with(Defender(4), |man| man.now.passing = 10.0).asks(Defender(4), Request::Strike(clearance));
        let play = play.asks(Attacker(9), Request::Take).run_for(2.0);
        assert!(saw!(play, Clearance { .. }) && saw!(play, Touch { player: 9, .. }), "{:?}", play.events);
    });
}

#[test]
fn an_opponents_deliberate_play_puts_him_onside() {
    at_both_ends(|end| {
        let play = attack(end, 38.0).player(Defender(4), (33.0, 5.0)).kicks(Attacker(8), (33.0, 5.0), FIRMLY);
        let play = play.passes(Defender(4), Attacker(9)).run_for(4.0);
        assert!(saw!(play, Touch { player: 9, .. }) && !saw!(play, Offside { .. }), "{:?}", play.events);
    });
}

/// Has the 9 follow the ball up, once it has come off somebody in this way.
fn rebound_is_offside(play: Scenario, off: TouchKind) -> Option<bool> {
    let mut play = play;
    while !saw!(play, Touch { .. }) && play.frames.len() < 20 {
        play = play.run_for(0.1);
    }
    if !saw!(play, Touch { kind, .. } if kind == off) {
        return None;
    }
    let side = play.slot(Attacker(9)).side();
    let falls = play.now().reading.forecast.from(play.now().tick + 6).find(|(_, ball)| ball.z < 1.0)?.1;
    let falls = falls.truncate() * play.now().direction[side];
    let play =
        play.asks(Defender(1), Request::Leave).player(Attacker(9), falls.into()).asks(Attacker(9), Request::Take);
    Some(saw!(play.run_for(2.0), Offside { player: 9, .. }))
}

#[test]
fn a_deflection_or_a_save_does_not() {
    at_both_ends(|end| {
        let deflected =
            |end| attack(end, 42.0).player(Defender(4), (28.0, 4.0)).kicks(Attacker(8), (28.0, 4.0), FIRMLY);
        let saved = |end| {
            let play = attack(end, 42.0).ball_with(Attacker(8), (36.0, 5.0), false).player(Defender(1), (50.0, 0.7));
            play.asks(Defender(1), HANDS).shoots(Attacker(8), Flight::Driven)
        };
        let after_deflections: Vec<_> =
            end.times(8).filter_map(|end| rebound_is_offside(deflected(end), TouchKind::Deflection)).collect();
        let after_saves: Vec<_> =
            end.times(60).filter_map(|end| rebound_is_offside(saved(end), TouchKind::Parry)).collect();
        for verdicts in [after_deflections, after_saves] {
            assert!(!verdicts.is_empty() && verdicts.iter().all(|&offside| offside), "{verdicts:?}");
        }
    });
}
