//! Making do after a sending-off.

use super::{Coach, Window};
use crate::club::{Attribute, Role};
use crate::engine::EventKind;
use crate::engine::lineup::{Lineup, Post};
use crate::engine::maths::{cheapest, ramp};

/// How much of the way towards a gap in his line its neighbour moves, and from how many metres off
/// a player no longer does.
const SHUFFLE_ACROSS: f32 = 0.45;
const TOO_FAR_TO_HELP: f32 = 60.0;

impl Coach {
    /// Reorganises after the man at `index` is sent off.
    pub fn cover_for(&mut self, lineup: &mut Lineup, index: usize, window: Window, events: &mut Vec<EventKind>) {
        let gone = lineup.men[index];
        let mut gap = gone.post();
        if gone.role == Role::Goalkeeper {
            let stand_in = self.find_a_keeper(lineup, window, events);
            gap = lineup.men[stand_in].post();
            lineup.men[stand_in].take_post(gone.post());
            lineup.keeper = stand_in;
            self.name_keeper(lineup, gone.number, events);
        }
        close_ranks(lineup, gap);
        lineup.settle();
    }

    /// The reserve keeper comes on for the most advanced player. Failing that, the best on the pitch goes in goal.
    fn find_a_keeper(&mut self, lineup: &mut Lineup, window: Window, events: &mut Vec<EventKind>) -> usize {
        let best_on_the_pitch = cheapest(lineup.playing(), |index| -lineup.men[index].now.goalkeeping).unwrap_or(0);
        let to_beat = lineup.men[best_on_the_pitch].attributes[Attribute::Goalkeeping];
        let reserves = self.sheet.team().players.iter().filter(|player| {
            player.attributes[Attribute::Goalkeeping] > to_beat
                && self.bench.obstacle(lineup, player.number, window).is_none()
        });
        let reserve = cheapest(reserves, |player| -f32::from(player.attributes[Attribute::Goalkeeping]));
        let sacrificed = cheapest(lineup.playing(), |index| -lineup.men[index].base.x);
        match reserve.map(|player| player.number).zip(sacrificed) {
            Some((on, index)) if self.substitute(lineup, index, on, window, events) => index,
            _ => best_on_the_pitch,
        }
    }
}

/// Fills a gap from the line in front, keeping one man up; the line that is left short shuffles across.
pub fn close_ranks(lineup: &mut Lineup, mut gap: Post) {
    for (short, in_front, keep) in [(Role::Defender, Role::Midfielder, 0), (Role::Midfielder, Role::Forward, 1)] {
        let line = lineup.playing().filter(|&index| lineup.men[index].role == in_front);
        let nearest = cheapest(line.clone(), |index| lineup.men[index].base.distance(gap.base));
        if let Some(index) = nearest.filter(|_| gap.role == short && line.count() > keep) {
            let left = lineup.men[index].post();
            lineup.men[index].take_post(gap);
            gap = left;
        }
    }
    for man in lineup.men.iter_mut().filter(|man| man.on_pitch && man.role == gap.role) {
        let across = gap.base.y - man.base.y;
        man.base.y += across * SHUFFLE_ACROSS * ramp(across.abs(), TOO_FAR_TO_HELP, 0.0);
    }
}
