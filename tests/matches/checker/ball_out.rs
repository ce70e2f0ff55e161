//! Laws 9 and 10: play stops when the whole ball is over a line, and the last touch decides what follows.

use glam::{Vec2, Vec3, vec2};

use super::Breaches;
use super::event::{Body, Event, Offence, Restart, What};
use super::pitch::{self, CORNER, ROUNDING};
use super::timeline::{Contact, Timeline};

/// How far from where the ball left a throw-in may be given, in metres.
const THROW_IN_LEEWAY: f32 = 0.5;

pub fn check(play: &Timeline, breaches: &mut Breaches) {
    let is_out = |ball| pitch::past_the_lines(ball).max_element() > ROUNDING;
    for pair in play.tracking.windows(2).filter(|pair| pair[1].period < 5 && is_out(pair[1].ball)) {
        let just_left = pair[0].possession.is_none() || !is_out(pair[0].ball);
        if just_left && pair[1].possession.is_some() {
            breaches.note(pair[1].tick, format!("play goes on with the ball out, at {}", pair[1].ball));
        }
    }
    for award in play.stoppages.iter().filter(|stoppage| !stoppage.interval).filter_map(|stoppage| stoppage.award) {
        let What::Award { kind, .. } = award.what else { continue };
        let held_too_long = play.happens(award.tick, |what| what == What::Offence { kind: Offence::HeldTooLong });
        if matches!(kind, Restart::FreeKick | Restart::Penalty | Restart::DropBall) || held_too_long {
            continue;
        }
        let Some(last) = play.contacts_before(award.tick + 1).next() else { continue };
        let exit = Exit { from: play.moment(award.tick - 1).ball, to: play.moment(award.tick).ball, last };
        if let Some(fault) = exit.fault_in(kind, award) {
            let (side, spot, Exit { from, to, .. }) = (award.side(), award.place(), exit);
            let facts = format!("{kind:?} to {side:?} at {spot}, after {from} to {to} off {}", last.who());
            breaches.note(award.tick, format!("{fault}: {facts}"));
        }
    }
}

/// The ball's last step in play.
struct Exit<'a> {
    from: Vec3,
    to: Vec3,
    last: &'a Contact<'a>,
}

impl Exit<'_> {
    fn fault_in(&self, kind: Restart, award: &Event) -> Option<&'static str> {
        let past = pitch::past_the_lines(self.to);
        if (if kind == Restart::ThrowIn { past.y } else { past.x }) < -ROUNDING {
            return Some("the ball is not wholly over the line");
        }
        if kind != Restart::KickOff && award.side() == self.last.side() {
            return Some("the restart goes to the side that put the ball out");
        }
        if kind == Restart::ThrowIn {
            // By the corner flag, the ball's centre can be past the end of the touchline.
            let [from, to] = [self.from.x, self.to.x].map(|x| x.clamp(-CORNER.x, CORNER.x));
            let along = from.min(to) - THROW_IN_LEEWAY..=from.max(to) + THROW_IN_LEEWAY;
            let on_the_spot = along.contains(&award.place().x) && award.place().y == CORNER.y.copysign(self.to.y);
            return (!on_the_spot).then_some("the restart is in the wrong place");
        }
        self.fault_at_goal_line(kind, award)
    }

    fn fault_at_goal_line(&self, kind: Restart, award: &Event) -> Option<&'static str> {
        let end = self.to.x.signum();
        let off_attacker = self.last.side().attacks(award.period) == end;
        let thrown = matches!(self.last.what, What::Pass { body: Body::Hands } | What::Shot { body: Body::Hands });
        // No restart can go straight into the taker's own goal.
        let dropped = self.last.takes == Some(Restart::DropBall);
        let may_score =
            if off_attacker { !thrown && !dropped && !self.last.indirect } else { self.last.takes.is_none() };
        let in_goal = pitch::crosses_into_goal(self.from, self.to);
        match kind {
            Restart::KickOff if in_goal == Some(false) => Some("a goal is given for a ball wide or over"),
            Restart::KickOff if !may_score => Some("a goal is given straight from a restart that allows none"),
            Restart::KickOff => {
                (award.side().attacks(award.period) == end).then_some("the goal goes to the wrong side")
            }
            _ if in_goal == Some(true) && may_score => Some("a goal is not given"),
            _ if (kind == Restart::GoalKick) != off_attacker => Some("the restart is of the wrong kind"),
            _ => (!is_placed(kind, award.place(), end, self.to.y)).then_some("the restart is in the wrong place"),
        }
    }
}

/// A goal kick is in the goal area, and a corner in the arc nearer to where the ball left.
fn is_placed(kind: Restart, spot: Vec2, end: f32, left_at: f32) -> bool {
    if kind == Restart::GoalKick {
        return pitch::inside_goal_area(spot, end) >= -ROUNDING;
    }
    // Over the middle of the bar, either corner will do.
    let flank = if left_at.abs() < THROW_IN_LEEWAY { spot.y } else { left_at };
    spot.distance(CORNER * vec2(end, flank.signum())) <= 1.0 + ROUNDING
}
