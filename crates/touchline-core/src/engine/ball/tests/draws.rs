//! The measured frequency of each fixed draw.

use super::*;
use crate::club::Attributes;
use crate::engine::{KeeperTest, ShotOutcome, TackleOutcome};

fn with_attributes(values: [u8; 7], minute: u32) -> impl Fn(&mut FieldedPlayer) {
    move |man| man.now = Attributes::new(values).after_minutes(minute)
}

#[test]
fn a_pass_and_a_shot_are_struck_true_at_a_tenth_of_the_current_attribute() {
    let mut rng = Rng::new(1, "ball");
    for (minute, passing, shooting) in [(0, 0.456, 0.696), (75, 0.36, 0.6)] {
        let mut man = fresh(9);
        with_attributes([6, 5, 6, 1, 4, 8, 0], minute)(&mut man);
        for body in [BodyPart::Foot, BodyPart::Head, BodyPart::Hands] {
            for (meant, odds) in
                [(PASS, passing), (Strike { purpose: Purpose::Clearance, ..PASS }, passing), (SHOT, shooting)]
            {
                let context = StrikeContext { body, pressure: 0.8, ..context(&man) };
                let hits = (0..20_000).filter(|_| strike(meant, &context, &mut rng).true_strike).count();
                assert_frequency(hits, 20_000, odds);
            }
        }
    }
}

#[test]
fn a_mishits_error_grows_with_length_and_pressure() {
    let man = fresh(9);
    let plain = spread(&context(&man), PASS);
    assert!(spread(&StrikeContext { pressure: 1.0, ..context(&man) }, PASS) > 1.3 * plain);
    assert!(spread(&StrikeContext { ball: vec3(5.0, 0.0, 0.0), ..context(&man) }, PASS) > 1.1 * plain);
}

#[test]
fn a_shot_within_reach_is_saved_at_a_tenth_of_current_goalkeeping_and_never_above_70_percent() {
    for (attributes, minute, odds) in [([3, 5, 4, 2, 6, 0, 10], 0, 0.7), ([4, 2, 5, 5, 6, 1, 7], 60, 0.56)] {
        let ends = End { attackers: crate::engine::Side::Home, seed: 0 }.times(2500).flat_map(|end| {
            let play =
                end.scenario().player(Defender(1), (50.0, 0.0)).with(Defender(1), with_attributes(attributes, minute));
            let play = play.ball_with(Attacker(9), (39.0, 0.0), false).asks(Defender(1), Request::Handle { dive: 0.0 });
            play.shoots(Attacker(9), Flight::Driven).run_for(1.5).all(|event| match *event {
                ShotEnd { outcome, keeper: Some(KeeperTest::Drawn) } => Some(outcome),
                _ => None,
            })
        });
        let ends: Vec<_> = ends.collect();
        assert!(ends.len() > 800);
        assert_frequency(ends.iter().filter(|&&outcome| outcome == ShotOutcome::Saved).count(), ends.len(), odds);
    }
}

#[test]
fn a_slow_shot_from_far_out_is_gathered_without_a_draw_and_one_out_of_reach_beats_him() {
    at_both_ends(|end| {
        let tests = |from: f32, keeper: f32| -> Vec<_> {
            let shot = |end: End| {
                let play =
                    end.scenario().player(Defender(1), (50.0, keeper)).with(Attacker(9), |man| man.now.shooting = 10.0);
                let play =
                    play.ball_with(Attacker(9), (from, 0.0), false).asks(Defender(1), Request::Handle { dive: 0.0 });
                play.shoots(Attacker(9), Flight::Driven).run_for(4.0)
            };
            let test = |event: &_| {
                if let &ShotEnd { outcome, keeper } = event { keeper.map(|test| (test, outcome)) } else { None }
            };
            end.times(30).flat_map(|end| shot(end).all(test)).collect()
        };
        let from_afar = tests(12.0, 0.0);
        assert!(from_afar.contains(&(KeeperTest::Gathered, ShotOutcome::Saved)));
        assert!(from_afar.iter().all(|&(test, _)| test != KeeperTest::Drawn));
        let stranded = tests(42.0, 9.0);
        assert!(stranded.len() > 15 && stranded.iter().all(|&end| end == (KeeperTest::OutOfReach, ShotOutcome::Goal)));
    });
}

fn tackle(end: End, tackling: f32, control: f32) -> Scenario {
    let play = end.scenario().ball_with(Attacker(9), (0.0, 0.0), false).player(Defender(4), (1.5, 0.0));
    let play =
        play.with(Attacker(9), |man| man.now.control = control).with(Defender(4), |man| man.now.tackling = tackling);
    play.asks(Defender(4), Request::Tackle).run_for(0.1)
}

#[test]
fn a_tackle_is_won_at_tackling_over_tackling_plus_control() {
    for (tackling, control, odds) in [(7.6, 5.8, 7.6 / 13.4), (1.8, 5.8, 1.8 / 7.6), (0.0, 0.0, 0.5), (0.0, 3.0, 0.0)] {
        let plays =
            End { attackers: crate::engine::Side::Away, seed: 0 }.times(1500).map(|end| tackle(end, tackling, control));
        assert_frequency(plays.filter(|play| saw!(play, Tackle { draw_won: true, .. })).count(), 1500, odds);
    }
}

#[test]
fn the_loser_of_a_tackle_cannot_move_or_play_the_ball_for_600_ms() {
    at_both_ends(|end| {
        for (tackling, control, loser) in [(0.0, 5.0, Defender(4)), (5.0, 0.0, Attacker(9))] {
            let mut plays = end.times(20).map(|end| tackle(end, tackling, control));
            let play = plays.find(|play| !saw!(play, Tackle { outcome: TackleOutcome::Foul, .. })).unwrap();
            let stood = play.place_of(loser);
            let play = play.runs(loser, (0.0, 20.0), Request::Tackle).run_for(0.6);
            assert_eq!((play.place_of(loser), play.events.len()), (stood, 1));
            assert_ne!(play.run_for(0.1).place_of(loser), stood);
        }
    });
}

#[test]
fn a_poor_players_mishits_go_further_astray_than_a_good_ones() {
    let error = |kick: Strike, skill: f32| {
        let (mut man, mut rng) = (fresh(8), Rng::new(1, "ball"));
        (man.now.passing, man.now.shooting) = (skill, skill);
        let mishits = (0..8000).map(|_| strike(kick, &context(&man), &mut rng)).filter(|it| !it.true_strike);
        let mut errors = Vec::from_iter(mishits.map(|it| it.velocity.truncate().normalize().y.abs()));
        errors.sort_by(f32::total_cmp);
        errors[errors.len() / 2]
    };
    for kick in [PASS, SHOT] {
        assert!(error(kick, 2.0) > 1.55 * error(kick, 7.0), "{} {}", error(kick, 2.0), error(kick, 7.0));
    }
}

#[test]
fn a_defender_who_cannot_tackle_lets_by_a_shot_that_a_good_one_blocks() {
    at_both_ends(|end| {
        let blocks = [0.0, 7.0].map(|tackling| {
            let play =
                end.scenario().player(Defender(4), (40.0, 0.85)).with(Defender(4), |man| man.now.tackling = tackling);
            let play =
                play.asks(Defender(4), Request::Take).ball_flying(Attacker(9), [35.0, 0.0, 0.0], [20.0, 0.0, 0.0]);
            saw!(play.run_for(0.5), Touch { player: 4, .. })
        });
        assert_eq!(blocks, [false, true]);
    });
}

#[test]
fn a_fine_finishers_true_shot_is_harder_and_more_often_on_target_than_a_poor_ones() {
    let [poor, fine] = [3.0, 7.0].map(|shooting| {
        let (mut man, mut rng) = (fresh(9), Rng::new(1, "ball"));
        man.now.shooting = shooting;
        let shots = (0..4000).map(|_| strike(SHOT, &context(&man), &mut rng)).filter(|it| it.true_strike);
        let shots = Vec::from_iter(shots.map(|it| it.velocity));
        let between_the_posts = shots.iter().filter(|it| (20.0 * it.y / it.x).abs() < 3.66).count();
        [between_the_posts as f32, shots.iter().map(|it| it.length()).sum()].map(|sum| sum / shots.len() as f32)
    });
    assert!(fine[0] > poor[0] && fine[1] > 1.1 * poor[1], "{poor:?} {fine:?}");
}
