//! What bodies can do: no overlap, no jumps, no touch from afar, and the freeze after a lost tackle.

use super::Breaches;
use super::event::{Event, What};
use super::pitch::ROUNDING;
use super::record::Moment;
use super::timeline::Timeline;

/// In metres, as are the rest.
const CLOSEST_CENTRES: f32 = 0.5;
const LONGEST_STEP: f32 = 1.1;
/// 50 m/s, which is beyond the hardest shot.
const LONGEST_FLIGHT: f32 = 5.0;
const REACH: f32 = 2.0;
const DIVING_REACH: f32 = 3.3;
const FREEZE_TICKS: u32 = 6;

pub fn check(play: &Timeline, breaches: &mut Breaches) {
    for moment in &play.tracking {
        apart(moment, breaches);
    }
    for pair in play.tracking.windows(2).filter(|pair| pair[0].period == pair[1].period) {
        no_jumps(&pair[0], &pair[1], breaches);
    }
    for event in &play.events {
        if event.what.touches_ball() || matches!(event.what, What::Tackle { .. }) {
            within_reach(play, event, breaches);
        }
        if let What::Tackle { opponent, draw_won } = event.what {
            frozen(play, event, opponent, draw_won, breaches);
        }
    }
}

fn apart(moment: &Moment, breaches: &mut Breaches) {
    for (index, (one, here)) in moment.players.iter().enumerate() {
        for (other, there) in &moment.players[..index] {
            if here.distance_squared(*there) < CLOSEST_CENTRES * CLOSEST_CENTRES {
                breaches.note(moment.tick, format!("{one} and {other} overlap, {:.2} m apart", here.distance(*there)));
            }
        }
    }
}

fn no_jumps(before: &Moment, now: &Moment, breaches: &mut Breaches) {
    for &(shirt, place) in &now.players {
        let step = before.place_of(shirt).map_or(0.0, |was| was.distance(place));
        if step > LONGEST_STEP {
            breaches.note(now.tick, format!("{shirt} jumps {step:.2} m"));
        }
    }
    let flight = before.ball.distance(now.ball);
    if flight > LONGEST_FLIGHT {
        breaches.note(now.tick, format!("the ball jumps {flight:.2} m"));
    }
}

fn within_reach(play: &Timeline, event: &Event, breaches: &mut Breaches) {
    let (shirt, moment) = (event.who(), play.moment(event.tick));
    let ball = moment.ball.truncate();
    if ball.distance(event.place()) > ROUNDING {
        breaches.note(event.tick, format!("{shirt} plays the ball at {}, but it is at {ball}", event.place()));
    }
    let may_dive = shirt == play.keeper(shirt.side, event.tick) && matches!(event.what, What::Touch { .. });
    let gap = moment.place_of(shirt).map_or(0.0, |place| place.distance(ball));
    if gap > ROUNDING + if may_dive { DIVING_REACH } else { REACH } {
        breaches.note(event.tick, format!("{shirt} is out of reach, {gap:.2} m from the ball, for {:?}", event.what));
    }
}

fn frozen(play: &Timeline, tackle: &Event, carrier: u8, won: bool, breaches: &mut Breaches) {
    let loser = if won { tackle.side().other().shirt(carrier) } else { tackle.who() };
    let Some(fell) = play.moment(tackle.tick).place_of(loser) else { return };
    let after = play.tracking[tackle.tick as usize + 1..].iter().take(FREEZE_TICKS as usize);
    for moment in after.filter(|moment| moment.period == tackle.period) {
        let plays = |event: &Event| {
            (event.what.touches_ball() || matches!(event.what, What::Tackle { .. })) && event.who() == loser
        };
        if moment.place_of(loser).is_some_and(|place| place != fell) || play.events_at(moment.tick).iter().any(plays) {
            return breaches.note(moment.tick, format!("{loser} moves or plays within 600 ms of losing a tackle"));
        }
    }
}
