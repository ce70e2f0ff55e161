//! Changes: only at a stoppage, five men in three stoppages, and none refused that the limits allow.

use std::collections::BTreeSet;

use touchline::club::{GoalDifference, Order};

use super::Breaches;
use super::event::{Side, SwitchStatus, What};
use super::time::{MINUTE, STARTS};
use super::timeline::Timeline;

const MOST_SUBSTITUTES: usize = 5;
const MOST_STOPPAGES: usize = 3;

pub fn check(play: &Timeline, breaches: &mut Breaches) {
    for event in &play.events {
        let carried_out = What::Switch { status: SwitchStatus::CarriedOut };
        let is_change = event.what == carried_out
            || matches!(event.what, What::Substitution { .. } | What::TacticChange | What::KeeperChange);
        if is_change && play.stoppage_at(event.tick).is_none() {
            breaches.note(event.tick, format!("{:?} makes a change with the ball in play", event.side()));
        }
    }
    for side in Side::BOTH {
        let made = Made::by(play, side, u32::MAX);
        if let Some(&(tick, _)) = made.entries.get(MOST_SUBSTITUTES) {
            breaches.note(tick, format!("{side:?} brings on a sixth substitute"));
        }
        if let Some(&tick) = made.stoppages.iter().nth(MOST_STOPPAGES) {
            breaches.note(tick, format!("{side:?} makes substitutions in a fourth stoppage"));
        }
        none_refused(play, side, breaches);
    }
}

/// Whether the side could have brought somebody on at this tick of a stoppage.
pub fn has_a_change_left(play: &Timeline, side: Side, tick: u32) -> bool {
    let made = Made::by(play, side, tick);
    let is_unused = |number: u8| {
        play.starting_tactic(side).position_of(number).is_none() && made.entries.iter().all(|&(_, on)| on != number)
    };
    let since = play.stoppage_at(tick).map_or(tick, |stoppage| stoppage.from);
    made.entries.len() < MOST_SUBSTITUTES
        && made.stoppages.range(..since).count() < MOST_STOPPAGES
        && play.sheet(side).team().players.iter().any(|player| is_unused(player.number))
}

/// The substitutions of one side.
#[derive(Default)]
struct Made {
    /// When each substitute came on, and his number.
    entries: Vec<(u32, u8)>,
    /// The first tick of each stoppage that they used. Intervals are free.
    stoppages: BTreeSet<u32>,
}

impl Made {
    fn by(play: &Timeline, side: Side, tick: u32) -> Self {
        let mut made = Self::default();
        for (index, event) in play.events.iter().enumerate().filter(|(_, it)| it.tick <= tick && it.team == Some(side))
        {
            if let What::Substitution { on, .. } = event.what {
                made.entries.push((event.tick, on));
                // One that is made just before the whistle, in the same tick, is not made at the interval.
                let mut next = play.events[index..].iter().take_while(|next| next.tick == event.tick);
                let made_at = event.tick - u32::from(next.any(|next| next.what == What::PeriodEnd));
                let counted = play.stoppage_at(made_at).filter(|stoppage| !stoppage.interval);
                made.stoppages.extend(counted.map(|stoppage| stoppage.from));
            }
        }
        made
    }
}

/// A skipped substitution that used up a slot shows when a later, lawful one is refused. The switches
/// with no condition, before any order from the touchline, are those of which it is certain that they fired.
fn none_refused(play: &Timeline, side: Side, breaches: &mut Breaches) {
    let switches = play.sheet(side).strategy().switches.iter();
    for switch in switches.filter(|switch| switch.goal_difference == GoalDifference::Any && switch.men.is_none()) {
        let Order::Substitution { off: Some(off), on: Some(on) } = switch.order else { continue };
        let Some(fired) = tick_of_minute(play, switch.minute.into()) else { continue };
        let next = play.stoppages.iter().find(|stoppage| stoppage.from > fired && stoppage.restart.is_some());
        let Some(next) = next else { continue };
        if play
            .events
            .iter()
            .any(|event| event.what == What::Order && event.team == Some(side) && event.tick <= next.to)
        {
            continue;
        }
        let made = Made::by(play, side, next.to);
        let stayed_on = [fired, next.to].iter().all(|&tick| play.moment(tick).place_of(side.shirt(off)).is_some());
        let unused = play.starting_tactic(side).position_of(on).is_none()
            && made.entries.iter().all(|&(_, number)| number != on);
        let has_room =
            made.entries.len() < MOST_SUBSTITUTES && made.stoppages.range(..next.from).count() < MOST_STOPPAGES;
        if stayed_on && unused && has_room {
            breaches.note(next.to, format!("{side:?} is refused a lawful substitution, {on} for {off}"));
        }
    }
}

fn tick_of_minute(play: &Timeline, minute: u32) -> Option<u32> {
    let period = STARTS.iter().position(|&start| start >= minute)?;
    let start = play.events.iter().find(|event| usize::from(event.period) == period)?;
    Some(start.tick + (minute - STARTS[period - 1]) * MINUTE)
}
