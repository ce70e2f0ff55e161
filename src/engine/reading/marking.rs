//! Who is in whose zone.

use arrayvec::ArrayVec;

use super::set_piece;
use crate::engine::Side;
use crate::engine::field::zones::OUR_GOAL;
use crate::engine::lineup::{ELEVEN, Slot};
use crate::engine::maths::cheapest;
use crate::engine::snapshot::{Phase, Snapshot};

/// How far from his anchor a player's zone reaches, in metres.
const ZONE: f32 = 14.0;
/// The metres by which another must be nearer before a marker hands his man over.
const HANDOVER: f32 = 2.5;

/// The most dangerous opponent is picked up first, by whoever is best placed.
pub fn pair_off(snapshot: &Snapshot, side: Side) -> [Option<u8>; ELEVEN] {
    let view = &snapshot.reading.views[side];
    let mut marks = [None; ELEVEN];
    if view.attacking {
        return marks;
    }
    let (on_the_ball, wall) = match snapshot.phase {
        Phase::Dead(restart) => (Some(restart.taker), set_piece::wall(&restart, &snapshot.lineups[side])),
        _ => (snapshot.ball.hold.map(|hold| hold.by).or(snapshot.ball.meant_for), ArrayVec::new()),
    };
    let mut opponents: ArrayVec<_, ELEVEN> = (snapshot.lineups[side.other()].outfield())
        .filter(|&index| Some(Slot::new(side.other(), index)) != on_the_ball)
        .map(|index| (index as u8, view.them.position_in(index, 0.5)))
        .map(|(index, place)| (index, place, place.distance_squared(OUR_GOAL)))
        .collect();
    opponents.sort_unstable_by(|a, b| a.2.total_cmp(&b.2));
    let mut free: ArrayVec<_, ELEVEN> = snapshot.lineups[side]
        .outfield()
        .filter(|&index| Some(index) != view.presser && !wall.contains(&index))
        .collect();
    let posts: [_; ELEVEN] = std::array::from_fn(|index| view.anchors[index].lerp(view.us.position(index), 0.4));
    for (opponent, place, _) in opponents {
        let cost = |index: usize| {
            posts[index].distance(place) - if view.marks[index] == Some(opponent) { HANDOVER } else { 0.0 }
        };
        if let Some(marker) = cheapest(free.iter().copied(), cost).filter(|&index| cost(index) < ZONE) {
            marks[marker] = Some(opponent);
            free.retain(|index| *index != marker);
        }
    }
    marks
}
