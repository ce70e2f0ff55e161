//! A side as its coach has ordered it, for the one who gives the next order.

use glam::Vec2;

use super::{Coach, Window};
use crate::club::{Player, PlayerRole, Role, Tactic, Team};
use crate::engine::lineup::{Injury, Lineup};
use crate::engine::{Call, EventKind};

/// As it would stand if play stopped now. What only the strategy has called for is left out, as it may be secret.
#[derive(Clone, Debug)]
pub struct SideAsOrdered {
    /// With the single orders, and the shirts that are on the pitch.
    pub tactic: Tactic,
    /// From the back.
    pub players: Vec<PlayerAsOrdered>,
    /// The shirts that have not played.
    pub reserves: Vec<u8>,
    pub substitutions_left: usize,
    pub stoppages_left: usize,
    /// Whether it is an interval, or a stoppage that has already been counted.
    has_a_free_window: bool,
    /// The substitutions that the stoppage would bring, and what could not be done in it.
    pub changes: Vec<EventKind>,
}

#[derive(Clone, Copy, Debug)]
pub struct PlayerAsOrdered {
    pub number: u8,
    pub role: PlayerRole,
    /// In metres in his team's frame.
    pub base: Vec2,
    /// His current value.
    pub stamina: f32,
    pub minutes_played: u8,
    pub booked: bool,
    pub has_a_knock: bool,
    pub must_leave: bool,
}

impl SideAsOrdered {
    pub fn can_substitute(&self) -> bool {
        self.substitutions_left > 0 && (self.stoppages_left > 0 || self.has_a_free_window)
    }

    /// The reserves, from the one who suits this player's place best.
    pub fn best_fits<'a>(&self, team: &'a Team, man: &PlayerAsOrdered) -> Vec<&'a Player> {
        let mut reserves = Vec::from_iter(self.reserves.iter().filter_map(|&number| team.player(number)));
        reserves.sort_by_key(|player| {
            (player.is_a_keeper() != man.role.is_a_keepers(), -player.suitability(man.role, man.base))
        });
        reserves
    }
}

impl Coach {
    pub fn into_side_as_ordered<'a>(
        mut self,
        mut lineup: Lineup,
        calls: impl Iterator<Item = &'a Call>,
        window: Window,
    ) -> SideAsOrdered {
        self.called.retain(|pending| pending.switch.is_none());
        self.tactic.pending = self.tactic.pending.filter(|_| self.pending_switch.take().is_none());
        // Whoever is injured stays on here, so that his replacement can still be chosen.
        let injured = Vec::from_iter(lineup.men.iter().filter(|man| man.must_leave()).map(|man| man.number));
        for man in lineup.men.iter_mut().filter(|man| man.on_pitch && man.must_leave()) {
            man.injury = Some(Injury::Knock { until: u32::MAX });
        }
        let mut changes = Vec::from_iter(calls.flat_map(|call| self.obey(call, &mut lineup)));
        changes.extend(self.carry_out(&mut lineup, window));
        changes.retain(|event| matches!(event, EventKind::Substitution { .. } | EventKind::OrderSkipped { .. }));

        let mut men = Vec::from_iter(lineup.playing().map(|index| lineup.men[index]));
        men.sort_by_key(|man| (man.role as u8, -man.base.y as i8));
        let players = men.iter().map(|man| PlayerAsOrdered {
            number: man.number,
            role: man.player_role.unwrap_or(PlayerRole::Keeper),
            base: man.base,
            stamina: man.now.stamina,
            minutes_played: man.minutes_played,
            booked: man.booked,
            has_a_knock: man.injury.is_some(),
            must_leave: injured.contains(&man.number),
        });
        let takers = self.played.takers;
        self.played.renumber(|drawn| men.iter().find(|man| man.drawn_for == drawn).map(|man| man.number));
        self.played.takers = takers;
        self.played.goalkeeper = men.iter().find(|man| man.role == Role::Goalkeeper).map(|man| man.number);
        let squad = self.sheet.team().players.iter().map(|player| player.number);
        SideAsOrdered {
            players: players.collect(),
            reserves: squad.filter(|&number| !self.substitutions.has_played(&lineup, number)).collect(),
            substitutions_left: self.substitutions.left(),
            stoppages_left: self.substitutions.stoppages_left(),
            has_a_free_window: !self.substitutions.needs_a_stoppage(window),
            tactic: self.played,
            changes,
        }
    }
}
