//! Changing one thing in the tactic that is being played.

use super::Coach;
use crate::club::{Instruction, Role, Tactic};
use crate::engine::SkipCause;
use crate::engine::instructions::{PlayerInstructions, TeamInstructions};
use crate::engine::lineup::{BasePlace, Lineup};

impl Coach {
    /// At once, unless a change that is waiting would undo it or brings on the player that it names.
    pub(super) fn take_instruction(&mut self, instruction: Instruction, lineup: &mut Lineup) {
        self.waiting.retain(|earlier| earlier.key() != instruction.key());
        let names_a_substitute = self.called.iter().any(|pending| Some(pending.on) == instruction.player());
        if self.tactic.pending.is_some() || names_a_substitute {
            self.waiting.push(instruction);
        } else {
            self.instruct(instruction, lineup);
        }
    }

    pub(super) fn instruct(&mut self, mut instruction: Instruction, lineup: &mut Lineup) {
        if let Some(number) = instruction.player() {
            let name = self.name(number);
            match lineup.find(number).map(|index| &lineup.men[index]) {
                None if self.sheet.team().player(number).is_none() => return self.skip(SkipCause::NoSuchShirt(number)),
                None => return self.skip(SkipCause::NotPlaying { name, number }),
                Some(man) if !instruction.suits(man.role == Role::Goalkeeper) => {
                    return self.skip(SkipCause::NotForHisPlace { name, number });
                }
                Some(man) => instruction = instruction.for_player(man.drawn_for),
            }
        }
        let before = self.played.clone();
        instruction.apply(&mut self.played);
        for man in lineup.men.iter_mut().filter(|man| man.on_pitch) {
            let place = |tactic: &Tactic| tactic.position_of(man.drawn_for).map(|at| BasePlace::new(tactic, at));
            let Some((was, is)) = place(&before).zip(place(&self.played)) else { continue };
            // Unless he is moved, he stays where he has shuffled to after a sending-off.
            let base = if is.base == was.base { man.base } else { is.base };
            let is_moved = is.orders.with_ball != was.orders.with_ball;
            let with_ball = if is_moved { is.orders.with_ball } else { man.orders.with_ball };
            man.take_place(BasePlace { base, orders: PlayerInstructions { with_ball, ..is.orders }, ..is });
        }
        lineup.orders = TeamInstructions::new(&self.played);
        lineup.settle();
    }
}
