//! Who is in whose zone.

use super::set_piece;
use crate::engine::Side;
use crate::engine::field::zones::OUR_GOAL;
use crate::engine::lanes::PlayerSet;
use crate::engine::lineup::{ELEVEN, Slot};
use crate::engine::snapshot::{Phase, Snapshot};

/// How far from his anchor a player's zone reaches, in metres.
const ZONE: f32 = 15.9;
/// The metres by which another must be nearer before a marker hands his man over.
const HANDOVER: f32 = 2.5;
const FAR: f32 = 1e6;

/// The most dangerous opponent is picked up first, by whoever is best placed.
pub fn pair_off(snapshot: &Snapshot, side: Side) -> [Option<u8>; ELEVEN] {
    let view = &snapshot.reading.views[side];
    let mut marks = [None; ELEVEN];
    if view.attacking {
        return marks;
    }
    let mut markers = snapshot.lineups[side].outfield().without(view.presser);
    let on_the_ball = match snapshot.phase {
        Phase::Dead(restart) => {
            markers = set_piece::wall(&restart, &snapshot.lineups[side]).into_iter().fold(markers, PlayerSet::without);
            Some(restart.taker)
        }
        _ => snapshot.ball.hold.map(|hold| hold.by).or(snapshot.ball.meant_for),
    };
    let on_the_ball = on_the_ball.filter(|slot| slot.side() != side).map(Slot::index);
    let opponents = snapshot.lineups[side.other()].outfield().without(on_the_ball);

    // Whoever is out of the reckoning, or has been dealt with, counts as far away.
    let (places, posts) = (view.them.positions_in(0.5), view.anchors * 0.6 + view.us.positions * 0.4);
    let (mut from_goal, mut busy) = ((places - OUR_GOAL).length() + opponents.others(FAR), markers.others(FAR));
    let mut marked_by = [None; ELEVEN];
    for (marker, opponent) in view.marks.into_iter().enumerate() {
        opponent.into_iter().for_each(|opponent| marked_by[usize::from(opponent)] = Some(marker));
    }
    for _ in opponents {
        let (opponent, _) = from_goal.first_least();
        from_goal = from_goal + PlayerSet::default().with(opponent).each(FAR);
        let held = PlayerSet::from_iter(marked_by[opponent]).each(HANDOVER);
        let (marker, distance) = ((posts - places.get(opponent)).length() + busy - held).first_least();
        if distance < ZONE {
            marks[marker] = Some(opponent as u8);
            busy = busy + PlayerSet::default().with(marker).each(FAR);
        }
    }
    marks
}
