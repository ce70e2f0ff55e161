//! The routine that the taker of a restart signals, so that his side can stand for it.

use crate::club::{Pressing, Style};
use crate::engine::RestartKind;
use crate::engine::field::zones::THEIR_GOAL;
use crate::engine::restart::Restart;
use crate::engine::snapshot::Snapshot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    NearPost,
    FarPost,
    ShortCorner,
    /// A goal kick that is sent upfield instead of being played out.
    LongKick,
    /// A free kick that is put into the area.
    IntoTheBox,
}

impl Routine {
    /// `None` if he will play it as he sees it.
    pub fn of(snapshot: &Snapshot, restart: &Restart) -> Option<Self> {
        let style = snapshot.lineups[restart.side()].style;
        let pressed = snapshot.lineups[restart.side().other()].pressing == Pressing::High;
        // Each is the number of times in ten.
        let (short_corners, long_kicks) = match style {
            Style::Short => (3, 1),
            Style::Mixed | Style::Wings => (1, 5),
            Style::Counter => (1, 7),
            Style::Long => (0, 9),
        };
        let a_man_to_spare = snapshot.lineups[restart.side()].outfield().count() >= 8;
        let a_shot_is_on = !restart.indirect && restart.spot.distance(THEIR_GOAL) < 29.0 && restart.spot.y.abs() < 17.0;
        match (restart.kind, restart.signal) {
            (RestartKind::Corner, signal) if signal < short_corners && a_man_to_spare => Some(Self::ShortCorner),
            (RestartKind::Corner, ..=5) => Some(Self::NearPost),
            (RestartKind::Corner, _) => Some(Self::FarPost),
            (RestartKind::GoalKick, signal) if signal < long_kicks + 2 * u8::from(pressed) => Some(Self::LongKick),
            (RestartKind::FreeKick, signal) if restart.is_set_piece() && !a_shot_is_on && signal >= short_corners => {
                Some(Self::IntoTheBox)
            }
            _ => None,
        }
    }
}
