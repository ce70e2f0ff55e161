//! Whether a place that is moved in the editor moves the player on the pitch.

use touchline_text::t;

use super::pairings::{FOUR_THREE_THREE, Pairing, squad};
use super::verdict::Measure::{Obeyed, TeamMatesMoved};
use super::verdict::Target::{AtLeast, AtMost};
use crate::club::{Point, Position, Tactic};
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};

/// The least share of a move that must show, in per cent: without the ball and with it, each along and across.
const SHARES: [[f64; 2]; 2] = [[35.0, 45.0], [50.0, 60.0]];
/// The most that moving one player may move another, in metres.
const LEFT_ALONE: f64 = 2.5;

/// Some players of a 4-3-3, moved up the pitch or else out towards their touchlines.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub shirts: &'static [u8],
    /// 0 along the pitch, 1 across it.
    pub axis: usize,
    pub metres: f32,
}

/// Which of a player's two places are moved: without the ball, and with it.
type Places = [bool; 2];

pub(super) fn pairings() -> Vec<Pairing> {
    const BOTH: Places = [true; 2];
    let (back_four, midfield, wingers, all): (&[u8], &[u8], &[u8], &[u8]) =
        (&[2, 3, 4, 5], &[6, 7, 8], &[9, 11], &[2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    let up = |shirts, metres| Move { shirts, axis: 0, metres };
    let out = |shirts, metres| Move { shirts, axis: 1, metres };
    [
        (t!("balance-pairing-striker-much-deeper"), up(&[10], -18.0), BOTH),
        (t!("balance-pairing-striker-deeper"), up(&[10], -8.0), BOTH),
        (t!("balance-pairing-striker-up"), up(&[10], 10.0), BOTH),
        (t!("balance-pairing-wingers-deeper"), up(wingers, -22.0), BOTH),
        (t!("balance-pairing-centre-back-deeper"), up(&[3], -10.0), BOTH),
        (t!("balance-pairing-full-back-up"), up(&[2], 15.0), BOTH),
        (t!("balance-pairing-midfielder-up"), up(&[7], 12.0), BOTH),
        (t!("balance-pairing-midfield-deeper"), up(midfield, -10.0), BOTH),
        (t!("balance-pairing-back-four-up"), up(back_four, 12.0), BOTH),
        (t!("balance-pairing-all-up"), up(all, 10.0), BOTH),
        (t!("balance-pairing-all-deeper"), up(all, -10.0), BOTH),
        (t!("balance-pairing-wingers-in"), out(wingers, -12.0), BOTH),
        (t!("balance-pairing-wingers-out"), out(wingers, 8.0), BOTH),
        (t!("balance-pairing-midfielder-out"), out(&[7], 10.0), BOTH),
        (t!("balance-pairing-with-ball-back-up"), up(&[2], 25.0), [false, true]),
        (t!("balance-pairing-with-ball-back-in"), out(&[2], -14.0), [false, true]),
        (t!("balance-pairing-without-ball-wingers-back"), up(wingers, -20.0), [true, false]),
    ]
    .map(|(name, moved, places)| pairing(name, moved, places))
    .into()
}

fn pairing(name: &str, moved: Move, places: Places) -> Pairing {
    let phases = [true, false].into_iter().filter(|&with_ball| places[usize::from(with_ball)]);
    let obeyed =
        phases.map(|with_ball| (Obeyed { moved, with_ball }, AtLeast(SHARES[usize::from(with_ball)][moved.axis])));
    let alone = (moved.shirts.len() == 1).then_some((TeamMatesMoved(moved), AtMost(LEFT_ALONE)));
    let teams = |seed| [(); 2].map(|()| squad(FOUR_THREE_THREE, seed));
    let changed = Pairing::new(name, &Vec::from_iter(obeyed.chain(alone)), move |seed| {
        let mut teams = teams(seed);
        moved.shirts.iter().for_each(|&shirt| moved.apply(&mut teams[0].tactics[0], shirt, places));
        teams
    });
    changed.beside(Pairing::new("4-3-3", &[], teams))
}

impl Move {
    fn apply(self, tactic: &mut Tactic, shirt: u8, [without, with]: Places) {
        let Some(place) = tactic.positions.iter_mut().find(|place| place.player == shirt) else { return };
        let (old, mut new) = (*place, *place);
        match self.axis {
            0 => new.y -= (self.metres / HALF_LENGTH * f32::from(*Position::Y.end())) as i16,
            _ => new.x += old.x.signum() * (self.metres / HALF_WIDTH * f32::from(*Position::X.end())) as i16,
        }
        *place = if without { new } else { old };
        let Position { x, y, .. } = if with { new } else { old };
        tactic.edit_orders(shirt, |his| his.with_ball = (with != without).then_some(Point { x, y }));
    }
}
