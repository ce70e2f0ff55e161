//! The score is the sum of the goal events, and each goal has the right name to it.

use super::Breaches;
use super::event::{Restart, What};
use super::timeline::Timeline;

pub fn check(play: &Timeline, breaches: &mut Breaches) {
    let counted = play.goals_by(5);
    if let Some(result) = play.result.filter(|result| result.goals != counted) {
        breaches.note(0, format!("the score {:?} disagrees with the goal events, {counted:?}", result.goals));
    }
    for goal in &play.events {
        let What::Goal { own_goal } = goal.what else { continue };
        // The kick-off is what ties a goal to the ball's crossing of the line.
        if !play.happens(goal.tick, |what| matches!(what, What::Award { kind: Restart::KickOff, .. })) {
            breaches.note(goal.tick, "no kick-off is given for a goal");
        }
        // A shot that goes in off an opponent may still be the attacker's.
        let scorer = play.contacts_before(goal.tick + 1).find(|contact| own_goal || contact.side() == goal.side());
        if scorer.map(|contact| contact.who()) != Some(goal.who()) {
            breaches.note(goal.tick, format!("{} is credited with a goal that is not his", goal.who()));
        }
    }
}
