use super::*;
use crate::engine::{BodyPart, OffenceKind, TouchKind};

#[test]
fn he_may_handle_in_his_area_and_not_outside_it() {
    at_both_ends(|end| {
        let gathers_at = |x| {
            let play = end.scenario().player(Defender(1), (x, 0.0)).asks(Defender(1), HANDS);
            play.ball_flying(Attacker(8), [25.0, 0.0, 0.0], [9.0, 0.0, 0.0]).run_for(3.0)
        };
        assert!(gathers_at(38.0).has_the_ball(Defender(1)));
        let outside = gathers_at(34.0);
        assert!(saw!(outside, Offence { kind: OffenceKind::Handball, .. }));
        assert_eq!((outside.decisions(), outside.spot().1), (vec![(end.attackers, FreeKick)], false));
    });
}

#[test]
fn he_may_not_handle_a_team_mates_kick_or_throw_in() {
    at_both_ends(|end| {
        let scenario = || end.scenario().player(Defender(1), (49.0, 7.5));
        let kick = scenario().ball_with(Defender(4), (35.0, 7.5), false);
        let throw = scenario().restart(Award::throw_in(end.defenders(), vec2(-48.0, -34.0)), Defender(4));
        for play in [kick, throw] {
            let play = play.passes(Defender(4), Defender(1)).asks(Defender(1), HANDS).run_for(5.0);
            assert!(saw!(play, Offence { kind: OffenceKind::BackPass, .. }), "{:?}", play.events);
            let (spot, indirect) = play.spot();
            assert!(indirect && spot.x == 47.0, "from the edge of the goal area at the nearest: {spot}");
        }
    });
}

#[test]
fn he_may_handle_a_team_mates_header() {
    at_both_ends(|end| {
        let play =
            end.scenario().player(Defender(1), (47.0, 10.0)).player(Defender(4), (41.0, 10.0)).asks(Defender(1), HANDS);
        let play = play.ball_flying(Attacker(8), [39.0, 10.0, 2.1], [10.0, 0.0, 0.0]);
        let play = play.kicks(Defender(4), (47.0, 10.0), Flight::Air { seconds: 0.7, height: 1.0 }).run_for(2.0);
        assert!(saw!(play, Pass { body: BodyPart::Head, .. }) && play.has_the_ball(Defender(1)), "{:?}", play.events);
    });
}

#[test]
fn left_to_himself_he_plays_a_back_pass_with_his_feet() {
    at_both_ends(|end| {
        let play = end.scenario().player(Defender(1), (48.0, 0.0)).ball_with(Defender(4), (35.0, 3.0), false);
        let play = play.kicks(Defender(4), (52.0, 0.0), Flight::Ground { arriving_at: 6.0 }).run_for(0.1);
        let play = play.play_until(|event| matches!(event, PassEnd { .. }));
        assert!(saw!(play, PassEnd { receiver: Some(1), .. }) && !saw!(play, Touch { kind: TouchKind::Catch, .. }));
    });
}

#[test]
fn holding_it_for_over_eight_seconds_gives_away_a_corner() {
    at_both_ends(|end| {
        let play = end.scenario().ball_with(Defender(1), (46.0, 3.0), true).run_for(8.0);
        assert_eq!(play.decisions(), []);
        let play = play.run_for(0.1);
        assert!(saw!(play, Offence { kind: OffenceKind::HeldTooLong, .. }));
        assert_eq!(play.decisions(), [(end.attackers, Corner)]);
    });
}

#[test]
fn he_holds_a_catch_for_two_seconds_and_cannot_be_tackled() {
    at_both_ends(|end| {
        let play = end.scenario().player(Defender(1), (45.0, 0.0)).asks(Defender(1), HANDS);
        let play = play.ball_flying(Attacker(8), [43.0, 0.0, 0.0], [6.0, 0.0, 0.0]).run_for(0.5);
        let play = play.player(Attacker(9), (43.6, 0.0)).asks(Attacker(9), Request::Tackle);
        let play = play.kicks(Defender(1), (30.0, 15.0), FIRMLY).run_for(2.5);
        let ticks: Vec<_> = play.events.iter().map(|event| event.tick).collect();
        assert!(
            matches!(play.events[1].kind, Pass { body: BodyPart::Hands, .. }) && ticks[1] - ticks[0] == 20,
            "{:?}",
            play.events
        );
    });
}

#[test]
fn when_he_is_sent_off_the_reserve_comes_on_for_an_outfield_player() {
    at_both_ends(|end| {
        let play = end.scenario().punished(Defender(1), Sanction::SendingOff);
        assert!(saw!(play, Substitution { off: 9, on: 12, .. }) && saw!(play, KeeperChange { player: 12, .. }));
        assert_eq!(play.now().keeper(end.defenders()), play.slot(Defender(12)));
        let play = play.play_until_restarted();
        assert!(play.place_of(Defender(12)).x > 36.0 && play.places(end.defenders()).len() == 9);
    });
}

#[test]
fn with_no_reserve_the_best_outfield_keeper_goes_in_goal() {
    at_both_ends(|end| {
        let play = end.scenario_with(|team| team.remove_player(12)).with(Defender(7), |man| man.now.goalkeeping = 4.0);
        let play = play.punished(Defender(1), Sanction::SendingOff);
        assert!(saw!(play, KeeperChange { player: 7, .. }) && !saw!(play, Substitution { .. }));
    });
}
