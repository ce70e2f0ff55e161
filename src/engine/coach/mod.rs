//! A side's coach: he watches for his strategy's switches, and carries them out at a stoppage.

mod bench;
mod new_tactic;
mod short_handed;
#[cfg(test)]
mod tests;

use self::bench::Bench;
pub use self::bench::Window;
use super::lineup::{Lineup, Man, Post};
use super::{EventKind, Side, TacticStatus};
use crate::club::{Order, TeamSheet};

#[derive(Clone, Debug)]
pub struct Coach {
    side: Side,
    sheet: TeamSheet,
    tactic: TacticStatus,
    /// The substitutions that wait for a stoppage, as shirts off and on.
    called: Vec<(u8, u8)>,
    /// For each switch, whether it has fired. A substitution fires only once.
    fired: Vec<bool>,
    /// Who took whose place by a switch that named them, and so has it in any later tactic.
    stand_ins: Vec<(u8, u8)>,
    bench: Bench,
}

impl Coach {
    pub fn new(side: Side, sheet: TeamSheet) -> Self {
        let start = sheet.strategy().start.as_deref().and_then(|name| sheet.team().tactic_index(name));
        Self {
            side,
            tactic: TacticStatus { in_force: start.unwrap_or(0), pending: None },
            called: Vec::new(),
            fired: vec![false; sheet.strategy().switches.len()],
            stand_ins: Vec::new(),
            bench: Bench::default(),
            sheet,
        }
    }

    pub fn first_eleven(&self) -> Lineup {
        let (team, mut lineup) = (self.sheet.team(), Lineup::default());
        let tactic = &team.tactics[self.tactic.in_force];
        for (man, &position) in lineup.men.iter_mut().zip(&tactic.positions) {
            *man = team.player(position.player).map(|player| Man::new(player, 0)).unwrap_or_default();
            man.take_post(Post::new(tactic, position));
        }
        lineup.instruct(tactic);
        lineup.settle();
        lineup
    }

    pub fn status(&self) -> TacticStatus {
        self.tactic
    }

    pub fn has_orders(&self) -> bool {
        self.tactic.pending.is_some() || !self.called.is_empty()
    }

    /// Fires the switches that hold at this minute. Both differences are his side's less the other's.
    pub fn check(&mut self, minute: u8, goal_difference: i32, men_difference: i32) {
        let mut wanted = None;
        let switches = self.sheet.strategy().switches.iter().zip(&mut self.fired);
        for (switch, fired) in switches.filter(|(switch, _)| switch.holds(minute, goal_difference, men_difference)) {
            match &switch.order {
                Order::Tactic(name) => wanted = name.as_deref().and_then(|name| self.sheet.team().tactic_index(name)),
                Order::Substitution { off, on } if !*fired => self.called.extend(off.zip(*on)),
                Order::Substitution { .. } => {}
            }
            *fired = true;
        }
        self.tactic.pending = wanted.filter(|&wanted| wanted != self.tactic.in_force).or(self.tactic.pending);
    }

    /// Makes the changes that are waiting: the tactic first, and then each substitution.
    pub fn carry_out(&mut self, lineup: &mut Lineup, window: Window, events: &mut Vec<EventKind>) {
        let keeper = lineup.men[lineup.keeper].number;
        if let Some(index) = self.tactic.pending.take() {
            self.tactic.in_force = index;
            self.change_tactic(lineup, window, events);
        }
        for (off, on) in std::mem::take(&mut self.called) {
            match lineup.find(off) {
                Some(index) if self.substitute(lineup, index, on, window, events) => self.stand_ins.push((off, on)),
                Some(_) => {}
                None => self.skip(format!("{} is not on the pitch to be replaced", self.name(off)), events),
            }
        }
        self.name_keeper(lineup, keeper, events);
    }

    /// Brings on the shirt `on` in the place of the man at `index`, or reports why not.
    fn substitute(
        &mut self,
        lineup: &mut Lineup,
        index: usize,
        on: u8,
        window: Window,
        events: &mut Vec<EventKind>,
    ) -> bool {
        let off = lineup.men[index];
        if let Some(obstacle) = self.bench.obstacle(lineup, on, window) {
            self.skip(format!("{} cannot come on, as {obstacle}", self.name(on)), events);
            return false;
        }
        let Some(player) = self.sheet.team().player(on) else { return false };
        self.bench.record(off.number, window);
        lineup.men[index] = Man::new(player, window.clock);
        lineup.men[index].take_post(off.post());
        events.push(EventKind::Substitution { team: self.side, off: off.number, on });
        true
    }

    /// Tells the referee if the man in goal is no longer the shirt `before`.
    fn name_keeper(&self, lineup: &Lineup, before: u8, events: &mut Vec<EventKind>) {
        let player = lineup.men[lineup.keeper].number;
        if player != before {
            events.push(EventKind::KeeperChange { team: self.side, player });
        }
    }

    fn skip(&self, reason: String, events: &mut Vec<EventKind>) {
        events.push(EventKind::OrderSkipped { team: self.side, reason });
    }

    fn name(&self, number: u8) -> String {
        let name = self.sheet.team().player(number).map_or("", |player| &player.name);
        format!("{name} ({number})")
    }
}
