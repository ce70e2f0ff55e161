//! Law 11: offside. Positions are noted as a team-mate plays the ball, and count only on involvement.

use super::decision::{Award, Play};
use crate::engine::RestartKind;
use crate::engine::lineup::Slot;
use crate::engine::pitch::HALF_LENGTH;
use crate::engine::reading::second_last_opponent;

/// Within this many metres he is level.
const LEVEL: f32 = 0.05;

/// Those who were in an offside position when a team-mate last played the ball.
#[derive(Clone, Debug, Default)]
pub struct OffsidePositions([bool; Slot::COUNT]);

impl OffsidePositions {
    /// The player who has just become involved from an offside position, by playing the ball or by
    /// challenging for it.
    pub fn judge(&self, play: &Play) -> Option<(Slot, Award)> {
        let contact = play.contact?;
        let offender = [Some(contact.by), contact.rival].into_iter().flatten().find(|&slot| self.0[slot])?;
        let defenders = offender.side().other();
        Some((offender, Award::indirect_free_kick(defenders, play.now.seen_by(defenders, offender))))
    }

    /// Takes note of a touch. `restart` is what it took, if anything.
    pub fn note(&mut self, play: &Play, restart: Option<RestartKind>) {
        let Some(touch) = play.touch() else { return };
        let side = touch.by.side();
        // A save or a deflection does not put the other side's players back onside.
        if touch.is_deliberate() {
            *self = Self::default();
        }
        let line = second_last_opponent(play.now, side).max(play.ball_seen_by(side).x).max(0.0) + LEVEL;
        let applies = restart.is_none_or(RestartKind::has_offside);
        for slot in play.now.playing_for(side) {
            // With the ball at a team-mate's feet nothing is settled until he plays it.
            let beyond = slot != touch.by && play.now.seen_by(side, slot).x.min(HALF_LENGTH) > line;
            self.0[slot] = applies && beyond && play.now.ball.hold.is_none();
        }
    }
}
