//! What each trait does to the ball.

use super::*;
use crate::club::{Foot, Traits};
use crate::engine::ball::touch::Reception;

fn with(change: impl FnOnce(&mut Traits)) -> FieldedPlayer {
    let mut man = fresh(8);
    change(&mut man.traits);
    man
}

#[test]
fn height_weight_and_heading_each_win_more_aerial_duels() {
    at_both_ends(|end| {
        let won = |traits: Traits| {
            let duels = end.times(400).map(|end| {
                let play = end.scenario().player(Attacker(9), (10.0, 0.65)).player(Defender(4), (10.0, -0.65));
                let play = play
                    .with(Attacker(9), |man| man.traits = traits)
                    .asks(Attacker(9), Request::Take)
                    .asks(Defender(4), Request::Take);
                play.ball_flying(Attacker(8), [8.5, 0.0, 2.1], [12.0, 0.0, 0.0]).run_for(0.2)
            });
            duels.filter(|play| saw!(play, Touch { player: 9, .. })).count()
        };
        let neutral = Traits::default();
        assert_frequency(won(neutral), 400, 0.5);
        for better in
            [Traits { height: 200, ..neutral }, Traits { weight: 100, ..neutral }, Traits { heading: 10, ..neutral }]
        {
            assert!(won(better) > won(neutral), "{better:?}");
        }
    });
}

#[test]
fn a_tall_player_reaches_a_ball_that_goes_over_a_short_one() {
    at_both_ends(|end| {
        for (height, reaches) in [(170, false), (198, true)] {
            let play =
                end.scenario().player(Attacker(9), (10.0, 0.0)).with(Attacker(9), |man| man.traits.height = height);
            let play = play
                .asks(Attacker(9), Request::Take)
                .ball_flying(Attacker(8), [8.5, 0.0, 2.5], [18.0, 0.0, 0.3])
                .run_for(0.3);
            assert_eq!(saw!(play, Touch { .. }), reaches);
        }
    });
}

#[test]
fn a_heavy_player_is_slower_off_the_mark() {
    at_both_ends(|end| {
        let [light, heavy] = [60, 100].map(|weight| {
            let play = end.scenario().ball_with(Attacker(8), (-9.0, 0.0), false).player(Attacker(9), (0.0, 0.0));
            let play =
                play.with(Attacker(9), |man| man.traits.weight = weight).runs(Attacker(9), (30.0, 0.0), Request::Leave);
            play.run_for(1.0).place_of(Attacker(9)).x
        });
        assert!(light > heavy + 0.1);
    });
}

#[test]
fn heading_form_and_experience_each_make_a_pass_more_accurate() {
    let error = |man: FieldedPlayer, body, pressure| spread(&StrikeContext { body, pressure, ..context(&man) }, PASS);
    assert!(
        error(with(|traits| traits.heading = 10), BodyPart::Head, 0.0) < 0.9 * error(fresh(8), BodyPart::Head, 0.0)
    );
    assert!(error(with(|traits| traits.form = 10), BodyPart::Foot, 0.0) < 0.95 * error(fresh(8), BodyPart::Foot, 0.0));
    let veteran = with(|traits| traits.experience = 10);
    assert!(error(veteran, BodyPart::Foot, 1.0) < 0.9 * error(fresh(8), BodyPart::Foot, 1.0));
    assert_eq!(error(veteran, BodyPart::Foot, 0.0), error(fresh(8), BodyPart::Foot, 0.0));
}

#[test]
fn a_one_footed_player_is_less_accurate_to_the_outside_of_that_foot() {
    let to_his_right =
        |foot| spread(&StrikeContext { facing: Vec2::Y, ..context(&with(|traits| traits.foot = foot)) }, PASS);
    assert!(to_his_right(Foot::Right) > 1.15 * to_his_right(Foot::Left));
    assert!(
        to_his_right(Foot::Left) < to_his_right(Foot::Both) && to_his_right(Foot::Both) < to_his_right(Foot::Right)
    );
}

#[test]
fn a_tall_player_takes_longer_to_turn_and_beyond_human_sizes_nothing_changes() {
    at_both_ends(|end| {
        let [short, tall, giant] = [160, 200, 230].map(|height| {
            let play = end.scenario().ball_with(Attacker(8), (-9.0, 9.0), false).player(Attacker(9), (0.0, 0.0));
            let play = play.runs(Attacker(9), (40.0, 0.0), Request::Leave).run_for(4.0);
            let (turning_at, play) =
                (play.place_of(Attacker(9)).x, play.with(Attacker(9), |man| man.traits.height = height));
            play.runs(Attacker(9), (-20.0, 0.0), Request::Leave).run_for(1.5).place_of(Attacker(9)).x - turning_at
        });
        assert!(tall > short + 0.6 && giant == tall, "{short} {tall} {giant}");
    });
    let sized = |height, weight| with(|traits| (traits.height, traits.weight) = (height, weight));
    let in_the_air = |man: FieldedPlayer| (man.leap(), man.aerial_strength());
    assert_eq!([sized(230, 150), sized(140, 30)].map(in_the_air), [sized(200, 95), sized(160, 55)].map(in_the_air));
}

#[test]
fn a_tall_players_first_touch_is_worse_with_a_man_on_him_and_nobodys_is_better() {
    let touch = |height, pressure| {
        let (tuning, mishit, intercepted) = (crate::engine::Tuning::fitted(), false, false);
        let ball =
            Reception { tuning, speed: 12.0, running: 0.0, height: 0.0, stretch: 0.5, pressure, mishit, intercepted };
        let man = with(|traits| traits.height = height);
        (ball.chance_of_control(&man), ball.ticks_to_settle(&man))
    };
    assert_eq!(touch(195, 0.0), touch(180, 0.0));
    assert!(touch(195, 1.0).0 < touch(180, 1.0).0 - 0.02 && touch(195, 1.0).1 > touch(180, 1.0).1);
    for height in [160, 180, 200] {
        let (free, marked) = (touch(height, 0.0), touch(height, 2.0));
        assert!(marked.0 < free.0 && marked.1 >= free.1, "{height} cm: {free:?} {marked:?}");
    }
}

#[test]
fn a_light_tackler_less_often_comes_away_with_the_ball() {
    at_both_ends(|end| {
        let [light, heavy] = [55, 95].map(|weight| {
            let has_it = |end: &End| {
                let play = end.scenario().ball_with(Attacker(9), (0.0, 0.0), false).player(Defender(4), (1.4, 0.0));
                let play = play
                    .with(Attacker(9), |man| man.now.control = 0.0)
                    .with(Defender(4), |man| man.traits.weight = weight);
                play.asks(Defender(4), Request::Tackle).run_for(0.1).has_the_ball(Defender(4))
            };
            end.times(300).filter(has_it).count()
        });
        assert!(heavy > light + 35, "{light} {heavy}");
    });
}

#[test]
fn being_small_does_not_make_up_for_having_no_control() {
    let player = |control, height| {
        let mut man = fresh(8);
        (man.now.control, man.traits.height) = (control, height);
        man
    };
    let (tuning, [small, ordinary]) = (crate::engine::Tuning::fitted(), [player(1.5, 150), player(5.0, 180)]);
    let (speed, running, height, stretch, pressure) = (14.0, 5.0, 0.0, 0.5, 1.0);
    let ball = crate::engine::ball::touch::Reception {
        tuning,
        speed,
        running,
        height,
        stretch,
        pressure,
        mishit: false,
        intercepted: false,
    };
    assert!(1.0 - ball.chance_of_control(&small) > 2.0 * (1.0 - ball.chance_of_control(&ordinary)));
    let [wild, usual] = [small, ordinary].map(|man| spread(&StrikeContext { first_time: true, ..context(&man) }, PASS));
    assert!(wild > 1.5 * usual, "{wild} {usual}");
}
