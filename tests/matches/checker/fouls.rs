//! Laws 12 to 14: every offence is punished, and every free kick and penalty fits an offence.

use super::Breaches;
use super::event::{Event, Offence, Restart, What};
use super::pitch::{self, CORNER, ROUNDING};
use super::timeline::Timeline;

/// The "few seconds" in which the referee may bring play back, in ticks.
const ADVANTAGE: u32 = 60;

pub fn check(play: &Timeline, breaches: &mut Breaches) {
    for (index, event) in play.events.iter().enumerate() {
        match event.what {
            What::Foul { advantage: false, .. } | What::Offside | What::Offence { .. } => {
                let answers = |award: &Event| matches!(award.what, What::Award { .. }) && fits(award, event);
                if !play.events_at(event.tick).iter().any(answers) {
                    let (shirt, what, place) = (event.who(), event.what, event.place());
                    breaches
                        .note(event.tick, format!("the right restart is not given for {what:?} by {shirt} at {place}"));
                }
            }
            What::Award { kind: kind @ (Restart::FreeKick | Restart::Penalty), .. } => {
                let lately = play.events[..index].iter().rev().take_while(|past| past.tick + ADVANTAGE >= event.tick);
                let mut causes = lately.filter(|past| match past.what {
                    What::Foul { advantage: true, .. } => true,
                    What::Foul { .. } | What::Offside | What::Offence { .. } => past.tick == event.tick,
                    _ => false,
                });
                if !causes.any(|cause| fits(event, cause)) {
                    breaches.note(event.tick, format!("no offence calls for a {kind:?} at {}", event.place()));
                }
            }
            _ => {}
        }
    }
}

/// Whether the award is of the kind, for the side and in the place that the offence calls for.
fn fits(award: &Event, offence: &Event) -> bool {
    let What::Award { kind, indirect } = award.what else { return false };
    let (spot, place) = (award.place(), offence.place().clamp(-CORNER, CORNER));
    let offenders_end = award.side().attacks(award.period);
    let direct = matches!(offence.what, What::Foul { .. } | What::Offence { kind: Offence::Handball });
    let in_area = pitch::inside_penalty_area(place, offenders_end);
    let right_restart = match kind {
        _ if offence.what == (What::Offence { kind: Offence::HeldTooLong }) => {
            kind == Restart::Corner && spot.distance(CORNER * spot.signum()) <= 1.0 && spot.x * offenders_end > 0.0
        }
        Restart::Penalty => direct && in_area >= -ROUNDING && spot == pitch::penalty_spot(offenders_end),
        Restart::FreeKick if indirect == direct || (direct && in_area > ROUNDING) => false,
        // In a goal area, attackers go back to its front line and defenders take it from anywhere.
        Restart::FreeKick if pitch::inside_goal_area(place, offenders_end) > ROUNDING => {
            (spot.x * offenders_end - (CORNER.x - 5.5)).abs() <= ROUNDING && (spot.y - place.y).abs() <= ROUNDING
        }
        Restart::FreeKick if pitch::inside_goal_area(place, -offenders_end) > ROUNDING => {
            pitch::inside_goal_area(spot, -offenders_end) >= -ROUNDING
        }
        Restart::FreeKick => spot.distance(place) <= ROUNDING,
        _ => false,
    };
    right_restart && award.side() != offence.side()
}
