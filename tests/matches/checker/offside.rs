//! Law 11, both ways: no flag against a man who was onside, and no touch for one who was not.

use super::Breaches;
use super::event::{Restart, Shirt, Touch, What};
use super::pitch::{CORNER, ROUNDING};
use super::timeline::{Contact, Timeline};

/// A player this many metres beyond the line still counts as level.
const LEVEL: f32 = 0.05;

pub fn check(play: &Timeline, breaches: &mut Breaches) {
    for flag in play.events.iter().filter(|event| event.what == What::Offside) {
        let shirt = flag.who();
        match played_to(play, shirt, flag.tick) {
            None => breaches.note(flag.tick, format!("{shirt} is given offside from a ball that allows none")),
            Some(ball) if beyond_the_line(play, shirt, ball) < LEVEL - ROUNDING => {
                breaches.note(flag.tick, format!("{shirt} is given offside, but was onside at tick {}", ball.tick));
            }
            Some(_) => {}
        }
    }
    for touch in play.contacts.iter().filter(|contact| contact.takes.is_none()) {
        let Some(ball) = played_to(play, touch.who(), touch.tick) else { continue };
        let metres = beyond_the_line(play, touch.who(), ball);
        if metres > LEVEL + ROUNDING && !play.happens(touch.tick, |what| what == What::Offside) {
            let facts = format!("{metres:.2} m beyond the line at tick {}", ball.tick);
            breaches.note(touch.tick, format!("an offside is missed: {} was {facts}", touch.who()));
        }
    }
}

/// The team-mate's touch by which a player who gets the ball at `tick` is judged. A save or a
/// deflection by an opponent does not wipe it out.
fn played_to<'a>(play: &'a Timeline, shirt: Shirt, tick: u32) -> Option<&'a Contact<'a>> {
    let comes_off_opponent = |contact: &Contact| {
        contact.side() != shirt.side && matches!(contact.what, What::Touch { kind: Touch::Deflection | Touch::Parry })
    };
    let last = play.contacts_before(tick).find(|contact| !comes_off_opponent(contact))?;
    let exempt = matches!(last.takes, Some(Restart::ThrowIn | Restart::GoalKick | Restart::Corner));
    (last.side() == shirt.side && last.who() != shirt && !exempt).then_some(last)
}

/// The metres by which he was past the halfway line, the ball and the second-last opponent.
fn beyond_the_line(play: &Timeline, shirt: Shirt, ball: &Contact) -> f32 {
    let (moment, forward) = (play.moment(ball.tick), shirt.side.attacks(ball.period));
    // One who is behind the goal line counts as on it.
    let upfield = |x: f32| (x * forward).min(CORNER.x);
    let mut opponents: Vec<_> = moment.side(shirt.side.other()).map(|(_, place)| upfield(place.x)).collect();
    opponents.sort_by(|a, b| b.total_cmp(a));
    let line = opponents[1].max(moment.ball.x * forward).max(0.0);
    moment.place_of(shirt).map_or(0.0, |place| upfield(place.x) - line)
}
