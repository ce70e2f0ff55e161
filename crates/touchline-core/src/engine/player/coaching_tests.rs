//! What a coach would check on the training ground: shape, marking, pressing and set pieces.

use glam::{Vec2, vec2};

use crate::club::{Delivery, Mark, Marking, PlayerRole, Point, Position, Tactic, TeamScale};
use crate::engine::lineup::Slot;
use crate::engine::referee::Award;
use crate::engine::reports::Task;
use crate::engine::scenario::Who::{self, Attacker, Defender};
use crate::engine::scenario::{End, Scenario, at_both_ends, saw};
use crate::engine::{EventKind, RestartKind};

const BACK_FOUR: [u8; 4] = [2, 3, 4, 5];

/// Both sides have the orders, and have had time to take up position while number 8 stands on the ball.
fn settled(end: End, ball: (f32, f32), orders: impl Fn(&mut Tactic)) -> Scenario {
    // The ball is out of reach at first, or whoever happened to be nearest would press it for good.
    let play = end.scenario_with(|team| orders(&mut team.tactics[0])).ball_with(Attacker(1), (-48.0, 0.0), true);
    play.hold_the_ball_for(20.0).ball_with(Attacker(8), ball, false).hold_the_ball_for(20.0)
}

fn scale(scale: TeamScale, value: u8) -> impl Fn(&mut Tactic) {
    move |tactic| _ = tactic.orders.scales.insert(scale, value)
}

/// With two attackers so far out on each flank.
fn with_wingers(play: Scenario, y: f32) -> Scenario {
    let places = [(2, (-20.0, -y)), (3, (-20.0, y)), (7, (10.0, -y)), (11, (10.0, y))];
    places.into_iter().fold(play, |play, (shirt, place)| play.player(Attacker(shirt), place))
}

fn back_four(play: &Scenario) -> [f32; 4] {
    BACK_FOUR.map(|shirt| play.place_of(Defender(shirt)).x)
}

fn gap(play: &Scenario, one: Who, other: Who) -> f32 {
    play.place_of(one).distance(play.place_of(other))
}

fn nearest_defenders(play: &Scenario, end: End, to: Vec2) -> Vec<f32> {
    let mut gaps = Vec::from_iter(play.places(end.defenders()).into_iter().map(|place| place.distance(to)));
    gaps.sort_by(f32::total_cmp);
    gaps
}

#[test]
fn the_back_line_steps_up_as_one_when_the_ball_is_played_backwards() {
    at_both_ends(|end| {
        let play = settled(end, (10.0, 0.0), |_| ());
        let line = back_four(&play).into_iter().fold(0.0, f32::max);
        let after = back_four(&play.ball_with(Attacker(4), (-15.0, 0.0), false).hold_the_ball_for(6.0));
        let steps = after.map(|x| line - x);
        assert!(steps.iter().all(|step| *step > 10.0 && steps.iter().all(|other| step - other < 5.0)), "{steps:?}");
    });
}

#[test]
fn a_high_line_stands_higher_than_a_deep_one_but_both_guard_the_goal() {
    at_both_ends(|end| {
        let higher_by = |ball| {
            let [deep, high] = [0, 10].map(|line| back_four(&settled(end, ball, scale(TeamScale::Line, line))));
            (deep.iter().sum::<f32>() - high.iter().sum::<f32>()) / 4.0
        };
        let (ball_far, ball_near) = (higher_by((-10.0, 0.0)), higher_by((48.0, 25.0)));
        assert!(ball_far > 9.0 && ball_near < 4.0, "{ball_far} {ball_near}");
    });
}

#[test]
fn with_the_ball_the_back_line_steps_up_when_nobody_is_left_to_watch() {
    at_both_ends(|end| {
        let height = |forwards: f32| {
            let play = end.scenario().back_line(35.0);
            let play = play.player(Defender(9), (forwards, 5.0)).player(Defender(10), (forwards, -5.0));
            play.ball_with(Attacker(8), (15.0, 0.0), false).anchor_of(Attacker(4)).x
        };
        assert!(height(30.0) > height(-10.0) + 4.0, "{} {}", height(30.0), height(-10.0));
    });
}

#[test]
fn a_side_that_goes_all_out_leaves_its_forwards_further_up_without_the_ball() {
    at_both_ends(|end| {
        let [protecting, all_out] = [0, 10].map(|mentality| {
            let play = end.scenario_with(|team| scale(TeamScale::Mentality, mentality)(&mut team.tactics[0]));
            play.ball_with(Attacker(8), (25.0, 0.0), false).anchor_of(Defender(9)).x
        });
        assert!(protecting > all_out + 8.0, "{protecting} {all_out}");
    });
}

#[test]
fn the_block_slides_towards_the_ball() {
    at_both_ends(|end| {
        let middle = |y| settled(end, (0.0, y), |_| ()).places(end.defenders()).into_iter().sum::<Vec2>().y / 10.0;
        assert!(middle(25.0) > 5.0 && middle(-25.0) < -5.0);
    });
}

#[test]
fn a_close_block_stands_off_a_man_on_the_touchline_but_not_one_in_the_middle() {
    at_both_ends(|end| {
        let further_off = |ball: (f32, f32)| {
            let [usual, close] = [5, 10].map(|value| settled(end, ball, scale(TeamScale::Compactness, value)));
            nearest_defenders(&close, end, ball.into())[0] - nearest_defenders(&usual, end, ball.into())[0]
        };
        let (wide, central) = (further_off((25.0, 32.0)), further_off((25.0, 0.0)));
        assert!(wide > 1.0 && central < 0.5, "{wide} {central}");
    });
}

#[test]
fn a_side_is_stretched_by_its_wide_men_with_the_ball_and_without() {
    at_both_ends(|end| {
        for (order, widest, who) in
            [(TeamScale::Width, 10, Attacker as fn(u8) -> Who), (TeamScale::Compactness, 0, Defender)]
        {
            let [usual, wide] = [5, widest].map(|value| {
                let play = end.scenario_with(|team| scale(order, value)(&mut team.tactics[0]));
                let play = with_wingers(play, 30.0).ball_with(Attacker(8), (0.0, 0.0), false);
                [2, 4].map(|shirt| play.anchor_of(who(shirt)).y.abs())
            });
            assert!(wide[0] > usual[0] + 1.5 && wide[1] == usual[1], "{usual:?} {wide:?}");
        }
    });
}

#[test]
fn full_backs_tuck_in_when_nobody_is_outside_them() {
    at_both_ends(|end| {
        let [narrow, wide] = [6.0, 30.0].map(|y| {
            with_wingers(end.scenario(), y).ball_with(Attacker(8), (0.0, 0.0), false).anchor_of(Defender(2)).y.abs()
        });
        assert!(narrow < wide - 4.0, "{narrow} {wide}");
    });
}

#[test]
fn a_defender_who_cannot_tackle_backs_off_a_man_near_goal() {
    at_both_ends(|end| {
        let [poor, good] = [0.0, 8.0].map(|tackling| {
            let play =
                end.scenario().player(Defender(4), (38.0, 0.0)).with(Defender(4), |man| man.now.tackling = tackling);
            gap(&play.ball_with(Attacker(9), (32.0, 0.0), false).hold_the_ball_for(5.0), Attacker(9), Defender(4))
        });
        assert!(poor > good + 0.5, "{poor} {good}");
    });
}

#[test]
fn a_full_back_takes_up_one_place_with_the_ball_and_the_other_without() {
    at_both_ends(|end| {
        let [usual, pushed] = [None, Some(Point { x: 100, y: 0 })].map(|with_ball| {
            let order = |tactic: &mut Tactic| tactic.edit_orders(2, |his| his.with_ball = with_ball);
            // Once the attackers had moved, the defenders would answer them.
            let at_first =
                end.scenario_with(|team| order(&mut team.tactics[0])).ball_with(Attacker(8), (0.0, 0.0), false);
            [settled(end, (-16.0, 10.0), order).anchor_of(Attacker(2)), at_first.anchor_of(Defender(2))]
        });
        let moved = pushed[0] - usual[0];
        assert!(moved.x > 14.0 && moved.y > 9.0, "{moved}");
        assert_eq!(pushed[1], usual[1]);
    });
}

#[test]
fn a_midfield_comes_back_to_its_line_against_many_forwards_and_steps_out_against_few() {
    at_both_ends(|end| {
        let [few, many] = [0, -400].map(|y| {
            let up = |tactic: &mut Tactic| {
                for shirt in [6, 9, 10, 11] {
                    let x = tactic.position_of(shirt).unwrap().x;
                    tactic.edit_orders(shirt, |his| his.with_ball = Some(Point { x, y }));
                }
            };
            let play = settled(end, (15.0, 0.0), up);
            play.anchor_of(Defender(4)).x - play.anchor_of(Defender(8)).x
        });
        assert!(few > many + 3.0, "{few} {many}");
    });
}

#[test]
fn a_false_nine_drops_off_and_a_sweeper_stands_behind_the_line() {
    at_both_ends(|end| {
        let roles = |tactic: &mut Tactic| {
            tactic.edit_orders(9, |his| his.role = Some(PlayerRole::FalseNine));
            tactic.edit_orders(4, |his| his.role = Some(PlayerRole::Sweeper));
        };
        let play = settled(end, (-12.0, 10.0), roles);
        assert!(play.anchor_of(Attacker(9)).x < play.anchor_of(Attacker(10)).x - 6.0);
        assert!(play.place_of(Defender(4)).x > play.place_of(Defender(5)).x + 2.0, "{:?}", back_four(&play));
    });
}

#[test]
fn a_place_never_moves_backwards_or_jumps_as_it_is_drawn_further_up() {
    at_both_ends(|end| {
        for (x, who) in [100, 330].into_iter().flat_map(|x| [(x, Attacker(6)), (x, Defender(6))]) {
            let forward = if who == Attacker(6) { 1.0 } else { -1.0 };
            let anchor = |y| {
                let draw =
                    |team: &mut crate::club::Team| team.tactics[0].positions[5] = Position { player: 6, x: -x, y };
                // With nobody upfield to watch, the whole side would close up.
                let play = end.scenario_with(draw).back_line(22.0).player(Defender(9), (-20.0, 5.0));
                play.player(Defender(10), (-20.0, -5.0)).ball_with(Attacker(8), (-5.0, 0.0), false).anchor_of(who).x
                    * forward
            };
            // Between the team-mates' own places, where nobody has to make room.
            let heights = Vec::from_iter((-250..=330).rev().step_by(10).map(anchor));
            assert!(
                heights.windows(2).all(|pair| (-0.6..3.0).contains(&(pair[1] - pair[0]))),
                "{x} {who:?} {heights:.1?}"
            );
            assert!(heights[heights.len() - 1] - heights[0] > 0.45 * 43.5, "{x} {who:?} {heights:.1?}");
        }
    });
}

#[test]
fn each_striker_near_goal_has_one_marker_of_his_own() {
    const PLAYS: u64 = 12;
    let markers = |play: &Scenario, end: End, striker| {
        let calls = |slot: &Slot| play.now().signals[*slot].task == Task::Mark(play.slot(striker).index() as u8);
        Vec::from_iter(play.now().playing_for(end.defenders()).filter(calls))
    };
    at_both_ends(|end| {
        // A striker keeps moving to lose his man, and now and then he does.
        let mut mean_gaps = [0.0; 2];
        for end in end.times(PLAYS) {
            let mut play = settled(end, (30.0, 26.0), |_| ());
            for _ in 0..10 {
                for (striker, mean_gap) in [Attacker(9), Attacker(10)].into_iter().zip(&mut mean_gaps) {
                    // As he is handed over, each of the two marks or lets go only when he next thinks.
                    if markers(&play, end, striker).len() != 1 {
                        play = play.hold_the_ball_for(0.5);
                    }
                    let markers = markers(&play, end, striker);
                    assert_eq!(markers.len(), 1, "{striker:?}");
                    let gap = play.now().seen_by(end.attackers, markers[0]).distance(play.place_of(striker));
                    *mean_gap += gap / (10 * PLAYS) as f32;
                }
                play = play.hold_the_ball_for(1.0);
            }
        }
        assert!(mean_gaps.iter().all(|&gap| gap < 2.5), "{mean_gaps:?}");
    });
}

#[test]
fn a_man_marker_follows_his_man_out_of_his_zone() {
    at_both_ends(|end| {
        let [zonal, told] = [None, Some(Mark::Shirt(7))].map(|mark| {
            gap(
                &settled(end, (-5.0, 15.0), |tactic| tactic.edit_orders(7, |his| his.mark = mark)),
                Defender(7),
                Attacker(7),
            )
        });
        assert!(told < 2.5 && zonal > 15.0, "{told} {zonal}");
    });
}

#[test]
fn one_presses_the_ball_and_the_rest_keep_their_shape() {
    at_both_ends(|end| {
        let gaps = nearest_defenders(&settled(end, (5.0, 12.0), |_| ()), end, vec2(5.0, 12.0));
        assert!(gaps[0] < 2.5 && gaps[1] > 4.0, "{gaps:.1?}");
    });
}

#[test]
fn a_high_press_goes_to_the_ball_by_their_area_and_a_low_block_waits() {
    at_both_ends(|end| {
        let ball = (-38.0, 8.0);
        let [low, high] = [0, 10].map(|engage| {
            nearest_defenders(&settled(end, ball, scale(TeamScale::Engage, engage)), end, ball.into())[0]
        });
        assert!(high < 2.5 && low > 20.0, "{high} {low}");
    });
}

#[test]
fn on_losing_the_ball_a_side_hunts_it_or_drops_off_as_it_is_told() {
    at_both_ends(|end| {
        let [regrouping, hunting] = [0, 10].map(|order| {
            let teams = end.scenario_with(|team| scale(TeamScale::CounterPress, order)(&mut team.tactics[0]));
            let play = teams.ball_with(Defender(8), (-15.0, 0.0), false).hold_the_ball_for(25.0);
            let middle = |play: &Scenario| play.places(end.defenders()).into_iter().sum::<Vec2>().x / 10.0;
            let before = middle(&play);
            let play = play.ball_with(Attacker(6), (-26.0, 9.0), false).hold_the_ball_for(4.5);
            (nearest_defenders(&play, end, vec2(-26.0, 9.0))[0], middle(&play) - before)
        });
        assert!(hunting.0 < 2.5 && regrouping.0 > 3.5, "from the ball: {hunting:?} {regrouping:?}");
        assert!(regrouping.1 > hunting.1 + 1.0, "ground given: {hunting:?} {regrouping:?}");
    });
}

#[test]
fn a_side_that_regroups_still_closes_down_a_ball_lost_near_its_own_goal() {
    at_both_ends(|end| {
        let [upfield, near_goal] = [-15.0, 30.0].map(|x| {
            let teams = end.scenario_with(|team| scale(TeamScale::CounterPress, 0)(&mut team.tactics[0]));
            let play = teams.ball_with(Defender(8), (x, 0.0), false).hold_the_ball_for(6.0);
            let play = play.ball_with(Attacker(6), (x, 9.0), false).hold_the_ball_for(1.0);
            play.now().reading.views[end.defenders()].stance.hunting
        });
        assert!(upfield < -0.8 && near_goal >= 0.0, "{upfield} {near_goal}");
    });
}

#[test]
fn a_line_that_plays_the_trap_steps_up_on_a_runner_instead_of_going_with_him() {
    at_both_ends(|end| {
        let [tracked, trapped] = [false, true].map(|trap| {
            let play = settled(end, (-5.0, 0.0), |tactic| tactic.orders.offside_trap = trap);
            let line = BACK_FOUR.map(|shirt| play.anchor_of(Defender(shirt)).x).into_iter().fold(0.0, f32::max);
            let play = play.player(Attacker(9), (line - 4.0, -4.0)).runs(Attacker(9), (50.0, -4.0), Default::default());
            back_four(&play.hold_the_ball_for(3.5)).into_iter().fold(0.0, f32::max) - line
        });
        assert!(tracked > 3.0 && trapped < 0.5, "{tracked} {trapped}");
    });
}

fn corner(end: End, flank: f32, orders: impl Fn(&mut Tactic)) -> Scenario {
    let award = Award::corner(end.attackers, vec2(50.0, flank));
    end.scenario_with(|team| orders(&mut team.tactics[0])).award(award).play_until_restarted()
}

#[test]
fn a_corner_goes_to_its_target_and_the_drawing_is_mirrored_for_the_left() {
    at_both_ends(|end| {
        for flank in [-1.0, 1.0] {
            let play = corner(end, flank, |tactic| {
                (tactic.orders.corner.delivery, tactic.orders.corner.target) = (Delivery::Far, Some(6));
                tactic.orders.corner.places = vec![Position { player: 2, x: 200, y: -400 }];
            });
            assert_eq!(play.now().ball.meant_for, Some(play.slot(Attacker(6))));
            assert!(play.place_of(Attacker(6)).distance(vec2(44.5, -4.5 * flank)) < 3.0);
            assert!(play.place_of(Attacker(2)).distance(vec2(30.0, 14.5 * flank)) < 3.0);
        }
    });
}

#[test]
fn at_a_corner_zonal_markers_keep_their_places_and_those_told_to_stay_up_do() {
    at_both_ends(|end| {
        let defended = |marking, stay_up| {
            let play = corner(end, 1.0, |tactic| {
                (tactic.orders.defend_set_pieces.marking, tactic.orders.defend_set_pieces.stay_up) = (marking, stay_up)
            });
            let off_his_place =
                |&shirt: &u8| play.place_of(Defender(shirt)).distance(play.anchor_of(Defender(shirt))) > 2.0;
            (
                (2..=11).filter(off_his_place).count(),
                play.places(end.defenders()).iter().filter(|place| place.x < 26.0).count(),
            )
        };
        assert_eq!([0, 3].map(|stay_up| defended(Marking::Zonal, stay_up)), [(0, 0), (0, 3)]);
        assert!(defended(Marking::Man, 1).0 >= 3);
    });
}

#[test]
fn a_corners_target_does_not_take_it_and_a_man_marker_does_not_count_among_those_who_stay_up() {
    at_both_ends(|end| {
        let play = corner(end, 1.0, |tactic| {
            (tactic.takers.corners, tactic.orders.corner.target) = (Some(6), Some(6));
            tactic.orders.defend_set_pieces.stay_up = 3;
            tactic.edit_orders(9, |his| his.mark = Some(Mark::Shirt(4)));
        });
        let staying_up = play.places(end.defenders()).iter().filter(|place| place.x < 26.0).count();
        assert_eq!((play.now().ball.meant_for, staying_up), (Some(play.slot(Attacker(6))), 3));
    });
}

#[test]
fn a_side_wastes_time_only_when_it_is_ahead_and_may_be_booked_for_it() {
    at_both_ends(|end| {
        let throw_in = |end: End, lead: u16| {
            let mut play = end.scenario_with(|team| scale(TeamScale::TimeWasting, 10)(&mut team.tactics[0]));
            play.now_mut().score[end.attackers] = lead;
            play.award(Award::throw_in(end.attackers, vec2(-25.0, 30.0)))
                .play_until(|event| matches!(event, EventKind::Restart { kind: RestartKind::ThrowIn, .. }))
        };
        assert!(throw_in(end, 1).now().tick > throw_in(end, 0).now().tick + 120);
        let booked = end.times(120).map(|end| throw_in(end, 1)).find(|play| saw!(play, EventKind::TimeWasting { .. }));
        assert!(saw!(booked.unwrap(), EventKind::Card { team, .. } if team == end.attackers));
    });
}

#[test]
fn a_side_that_does_not_chase_the_score_stands_the_same_whatever_it_is() {
    at_both_ends(|end| {
        let moved = |chase_score| {
            let [ahead, behind] = [end.attackers, end.defenders()].map(|scorers| {
                let mut play =
                    end.scenario_with(|team| team.tactics[0].orders.chase_score = chase_score).at_minute(44.0);
                play.now_mut().score[scorers] = 1;
                play.ball_with(Attacker(8), (10.0, 0.0), false).anchor_of(Attacker(2)).x
            });
            behind - ahead
        };
        assert!(moved(true) > 0.3 && moved(false) == 0.0);
    });
}

#[test]
fn a_side_pushes_up_on_opponents_who_all_stand_by_their_own_goal() {
    at_both_ends(|end| {
        let lines = |foremost: f32, line: u8| {
            let play = end.scenario_with(|team| scale(TeamScale::Line, line)(&mut team.tactics[0]));
            let play = (2..=11).fold(play, |play, shirt| play.player(Attacker(shirt), (-45.0, 2.0 * f32::from(shirt))));
            let play = play.player(Attacker(9), (foremost, 0.0)).ball_with(Attacker(4), (-45.0, 0.0), false);
            [4, 7, 9].map(|shirt| play.anchor_of(Defender(shirt)).x)
        };
        let [back, midfield, front] = lines(-40.0, 5);
        assert!(back < lines(-5.0, 5)[0] - 20.0, "{back}");
        assert!(midfield < back - 3.0 && front < midfield - 3.0 && front > -48.0, "{back} {midfield} {front}");
        assert!(lines(-40.0, 0)[0] > back + 10.0 && lines(-32.0, 10)[0] > -32.0);
    });
}
