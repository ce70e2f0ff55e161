use glam::Vec2;

use super::*;
use crate::club::Takers;
use crate::engine::PassKind;
use crate::engine::field::zones::{in_our_area, in_their_area};
use crate::engine::snapshot::Phase;

fn taken(end: End, award: Award) -> Scenario {
    end.scenario().award(award).play_until_restarted()
}

fn nearest(places: &[Vec2], to: Vec2) -> f32 {
    places.iter().map(|place| place.distance(to)).fold(f32::MAX, f32::min)
}

#[test]
fn opponents_keep_their_distance_and_everybody_runs_there() {
    at_both_ends(|end| {
        let side = end.attackers;
        for (award, distance) in [
            (Award::kick_off(side), 9.15),
            (Award::direct_free_kick(side, vec2(-10.0, 5.0)), 9.15),
            (Award::direct_free_kick(side, vec2(45.0, -28.0)), 9.15),
            (Award::corner(side, vec2(0.0, -34.0)), 9.15),
            (Award::throw_in(side, vec2(45.0, -34.0)), 2.0),
        ] {
            let play = taken(end, award);
            assert!(nearest(&play.places(end.defenders()), award.spot) >= distance, "{award:?}");
            let steps = play.frames.windows(2).flat_map(|pair| pair[0].players().iter().zip(pair[1].players()));
            assert!(steps.into_iter().all(|(was, is)| vec2(was.x - is.x, was.y - is.y).length() < 1.0));
        }
    });
}

#[test]
fn at_a_kick_off_each_side_is_in_its_own_half() {
    at_both_ends(|end| {
        let play = end
            .scenario()
            .player(Attacker(7), (45.0, 0.0))
            .award(Award::kick_off(end.attackers))
            .play_until_restarted();
        assert!(play.places(end.attackers).iter().all(|place| place.x <= 0.0));
        assert!(play.places(end.defenders()).iter().all(|place| place.x >= 0.0));
    });
}

#[test]
fn opponents_leave_the_area_for_a_goal_kick() {
    at_both_ends(|end| {
        let play = end.scenario().back_line(-48.0).player(Defender(9), (-48.0, 0.0));
        let play = play.award(Award::goal_kick(end.attackers, Vec2::ZERO)).play_until_restarted();
        assert!(!play.places(end.defenders()).into_iter().any(in_our_area));
    });
}

#[test]
fn a_restart_waits_for_an_opponent_who_will_not_retire_but_not_for_ever() {
    at_both_ends(|end| {
        let play =
            end.scenario().player(Defender(4), (3.0, 0.0)).award(Award::direct_free_kick(end.attackers, Vec2::ZERO));
        let is_ready = |play: &Scenario| matches!(play.now().phase, Phase::Dead(restart) if restart.ready);
        let play = play.run_for(60.0);
        assert!(!is_ready(&play));
        assert!(is_ready(&play.run_for(40.0)));
    });
}

#[test]
fn after_45_seconds_the_nearest_team_mate_takes_over() {
    at_both_ends(|end| {
        let play = end.scenario().award(Award::goal_kick(end.attackers, Vec2::ZERO)).player(Attacker(4), (-46.0, 2.0));
        let takes_it =
            |play: &Scenario, who| matches!(play.now().phase, Phase::Dead(restart) if restart.taker == play.slot(who));
        let play = play.run_for(44.9);
        assert!(takes_it(&play, Attacker(1)));
        assert!(takes_it(&play.run_for(0.1), Attacker(4)));
    });
}

#[test]
fn a_free_kick_in_range_faces_a_wall_and_has_attackers_waiting_onside() {
    at_both_ends(|end| {
        let play = taken(end, Award::direct_free_kick(end.attackers, vec2(31.0, 4.0)));
        let defenders = play.places(end.defenders());
        assert!(defenders.iter().filter(|place| place.distance(vec2(40.4, 2.9)) < 2.6).count() >= 4, "{defenders:?}");
        let attackers = play.places(end.attackers);
        assert!(attackers.iter().filter(|&&place| in_their_area(place)).count() >= 4);
        assert!(attackers.iter().all(|place| place.x <= play.now().reading.views[end.attackers].offside_line));
    });
}

#[test]
fn a_corner_is_crossed_to_attackers_who_each_have_a_marker() {
    at_both_ends(|end| {
        let attacking = |end: End| {
            (2..=11)
                .fold(end.scenario(), |play, shirt| play.player(Attacker(shirt), (25.0, 4.0 * f32::from(shirt) - 26.0)))
        };
        let corner = Award::corner(end.attackers, vec2(0.0, 34.0));
        let plays: Vec<_> = end.times(6).map(|end| attacking(end).award(corner).play_until_restarted()).collect();
        assert!(plays.iter().filter(|play| saw!(play, Pass { kind: PassKind::Cross, .. })).count() >= 4);
        for play in plays {
            let in_the_box: Vec<_> =
                play.places(end.attackers).into_iter().filter(|&place| in_their_area(place)).collect();
            assert!(in_the_box.len() >= 5);
            let defenders = play.places(end.defenders());
            assert!(in_the_box.iter().all(|&man| nearest(&defenders, man) < 3.0), "{in_the_box:.1?} {defenders:.1?}");
        }
    });
}

#[test]
fn at_a_penalty_the_keeper_is_on_his_line_and_the_rest_are_outside_the_area_and_the_arc() {
    at_both_ends(|end| {
        let play = taken(end, Award::penalty(end.attackers));
        assert!(saw!(play, Shot { player: 9, restart: Some(Penalty), .. }));
        assert!(play.place_of(Defender(1)).distance(vec2(52.5, 0.0)) < 0.4);
        let outfield = [play.places(end.attackers), play.places(end.defenders())].concat();
        let too_near = outfield.iter().filter(|&&place| in_their_area(place) || place.distance(vec2(41.5, 0.0)) < 9.15);
        assert_eq!(too_near.count(), 1);
    });
}

#[test]
fn a_tactics_named_takers_take_the_set_pieces() {
    at_both_ends(|end| {
        let side = end.attackers;
        let takers = Takers { penalties: Some(2), free_kicks: Some(3), corners: Some(4) };
        let awards =
            [Award::penalty(side), Award::direct_free_kick(side, vec2(30.0, 0.0)), Award::corner(side, Vec2::Y)];
        for (award, named) in awards.into_iter().zip(2..) {
            let play = end.scenario_with(|team| team.tactics[0].takers = takers).award(award).play_until_restarted();
            assert!(saw!(play, Pass { player, .. } | Shot { player, .. } if player == named));
        }
    });
}

#[test]
fn the_taker_checks_his_run_if_an_opponent_steps_in_after_the_signal() {
    at_both_ends(|end| {
        for (opponent, taken) in [(9.2, true), (9.1, false)] {
            let play = end.scenario().player(Defender(4), (opponent, 0.0));
            let play = play.restart(Award::direct_free_kick(end.attackers, Vec2::ZERO), Attacker(8));
            assert_eq!(saw!(play.kicks(Attacker(8), (0.0, 20.0), FIRMLY).run_for(0.5), Restart { .. }), taken);
        }
    });
}
