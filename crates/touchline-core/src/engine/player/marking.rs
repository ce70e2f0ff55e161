//! Whom a defender marks: the man that his coach named, or else the most dangerous in his zone whom no better placed
//! team-mate has called for.

use glam::Vec2;

use super::Sight;
use crate::club::{Mark, Movement};
use crate::engine::field::zones::OUR_GOAL;
use crate::engine::lanes::PlayerSet;
use crate::engine::maths::{greater, min_by_cost};
use crate::engine::reports::Task;
use crate::engine::snapshot::Phase;

/// How far from his place a player's zone reaches, in metres: in open play, and at a set piece. A sweeper's is less.
const ZONE: f32 = 13.0;
const ZONE_AT_A_SET_PIECE: f32 = 16.5;
const SPARE_MAN: f32 = 7.0;
/// The metres by which another must be nearer before a marker hands his man over.
const HANDOVER: f32 = 2.5;
/// The metres further that he will go for a man who is a metre nearer goal.
const DANGER_FIRST: f32 = 0.8;
/// How many times over it counts that a man is behind a midfielder.
const BEHIND_HIM: f32 = 0.7;
const FAR: f32 = 1e6;

/// The opponent that he is told to follow, if that man is playing.
pub fn named_man(sight: &Sight) -> Option<usize> {
    let (record, opponents) = (&sight.their_view().record, sight.their_outfield());
    match sight.orders.mark? {
        Mark::Shirt(number) => sight.opponent_wearing(number),
        Mark::Striker => min_by_cost(opponents, |index| -record.mean_x[index]),
        Mark::Playmaker => {
            min_by_cost(opponents, |index| -record.passes[index]).filter(|&index| record.passes[index] > 0.0)
        }
    }
}

/// `current` is the man that he has been marking.
pub fn man_in_his_zone(sight: &Sight, anchor: Vec2, current: Option<usize>) -> Option<usize> {
    let (view, ball) = (sight.view, &sight.snapshot.ball);
    let on_the_ball = match sight.snapshot.phase {
        Phase::Dead(restart) => Some(restart.taker),
        _ => ball.hold.map(|hold| hold.by).or(ball.meant_for),
    };
    let mut free =
        sight.their_outfield().without(on_the_ball.filter(|slot| slot.side() != sight.side()).map(|slot| slot.index()));
    let places = view.them.positions_in(0.5);
    // At a set piece nobody goes back to his place, so one who has got to his man keeps him.
    let as_they_stand = if sight.is_set_piece() { 0.9 } else { 0.4 };
    let distances = (places - anchor.lerp(sight.position, as_they_stand)).length();
    let his_distances =
        distances - PlayerSet::from_iter(current).each(if sight.is_set_piece() { ZONE } else { HANDOVER });
    let zone =
        if sight.is_set_piece() { ZONE_AT_A_SET_PIECE } else { ZONE } - SPARE_MAN * sight.orders.does(Movement::Sweep);
    // In front of the back line he leaves those behind him to it, and shuts the lane to them instead.
    let behind_him = if sight.is_set_piece() { 0.0 } else { BEHIND_HIM * (1.0 - sight.man.in_the_back_line) };
    free = free.among((his_distances + greater(-places.x + anchor.x - 4.0, 0.0) * behind_him).up_to(zone));
    free.clone().next()?;
    for mate in sight.lineup.outfield().without(sight.index) {
        match sight.task_of(mate) {
            Task::Follow(man) => free = free.without(usize::from(man)),
            Task::Mark(man) if free.has(man.into()) => {
                let (man, post) =
                    (usize::from(man), view.anchors.get(mate).lerp(view.us.position(mate), as_they_stand));
                if post.distance(places.get(man)) < distances[man] + if current == Some(man) { 0.0 } else { HANDOVER } {
                    free = free.without(man);
                }
            }
            _ => {}
        }
    }
    let (man, cost) = (his_distances + (places - OUR_GOAL).length() * DANGER_FIRST + free.others(FAR)).first_least();
    (cost < FAR).then_some(man)
}
