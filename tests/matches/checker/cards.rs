//! Law 12: a card follows an offence, is shown at a stoppage, and a second yellow is a red.

use std::collections::BTreeSet;

use super::Breaches;
use super::event::{Card, What};
use super::timeline::Timeline;

pub fn check(play: &Timeline, breaches: &mut Breaches) {
    let (mut booked, mut offenders) = (BTreeSet::new(), Vec::new());
    for event in &play.events {
        match event.what {
            What::Foul { .. } | What::Offence { .. } | What::TimeWasting => offenders.push(event.who()),
            // A card cannot be shown once play has restarted.
            What::Restart { .. } => offenders.clear(),
            What::Card { colour } => {
                let shirt = event.who();
                if play.stoppage_at(event.tick).is_none() {
                    breaches.note(event.tick, format!("{shirt} is shown a card with the ball in play"));
                }
                match offenders.iter().position(|&offender| offender == shirt) {
                    Some(index) => drop(offenders.remove(index)),
                    None => breaches.note(event.tick, format!("{shirt} is shown a card for no offence")),
                }
                match (colour, booked.insert(shirt)) {
                    (Card::Yellow, false) => breaches.note(event.tick, format!("{shirt} stays on after two yellows")),
                    (Card::SecondYellow, true) => breaches.note(event.tick, format!("{shirt} has no first yellow")),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}
