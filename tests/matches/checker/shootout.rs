//! Law 10: kicks from the spot, in turn, with the numbers evened, until one side cannot catch up.

use std::collections::BTreeSet;

use super::Breaches;
use super::event::{Event, Side, What};
use super::pitch::{self, ROUNDING};
use super::record::Moment;
use super::timeline::Timeline;

const ROUNDS: u16 = 5;
/// Both sides kick towards +x.
const END: f32 = 1.0;
/// How far from the ball the kicker may be as he strikes it, in metres.
const REACH: f32 = 2.0;

pub fn check(play: &Timeline, breaches: &mut Breaches) {
    let events: Vec<_> = play.events.iter().filter(|event| event.period == 5).collect();
    let (mut taken, mut goals, mut kicks) = ([0; 2], [0; 2], Vec::<&Event>::new());
    for &event in &events {
        match event.what {
            What::PeriodStart => {}
            What::PeriodEnd if is_decided(taken, goals) => {}
            What::PeriodEnd => breaches.note(event.tick, "the shoot-out ends undecided"),
            What::ShootoutKick { scored } => {
                if is_decided(taken, goals) {
                    breaches.note(event.tick, "a kick is taken after the shoot-out is decided");
                }
                if kicks.last().is_some_and(|last| last.side() == event.side()) {
                    breaches.note(event.tick, format!("{:?} kicks out of turn", event.side()));
                }
                played_on_the_pitch(play, kicks.last().unwrap_or(&events[0]).tick, event, scored, breaches);
                taken[event.side() as usize] += 1;
                goals[event.side() as usize] += u16::from(scored);
                kicks.push(event);
            }
            what => breaches.note(event.tick, format!("{what:?} has no place in a shoot-out")),
        }
    }
    if let Some(start) = events.first() {
        let [home, away] = Side::BOTH.map(|side| play.moment(start.tick - 1).side(side).count());
        Side::BOTH.into_iter().for_each(|side| all_take_a_turn(&kicks, side, home.min(away), breaches));
    }
    let counted = (!events.is_empty()).then_some(goals);
    if let Some(result) = play.result.filter(|result| result.shootout != counted) {
        breaches.note(0, format!("the shoot-out's score {:?} disagrees with its kicks, {counted:?}", result.shootout));
    }
}

fn is_decided(taken: [u16; 2], goals: [u16; 2]) -> bool {
    let rounds = ROUNDS.max(taken[0]).max(taken[1]);
    let best = |side: usize| goals[side] + rounds - taken[side];
    goals[0] > best(1) || goals[1] > best(0)
}

fn all_take_a_turn(kicks: &[&Event], side: Side, eligible: usize, breaches: &mut Breaches) {
    let kicks: Vec<_> = kicks.iter().filter(|kick| kick.side() == side).collect();
    let mut kickers = BTreeSet::new();
    for turn in kicks.chunks(eligible) {
        for (index, kick) in turn.iter().enumerate() {
            if turn[..index].iter().any(|earlier| earlier.who() == kick.who()) {
                breaches.note(kick.tick, format!("{} kicks twice before all have kicked", kick.who()));
            }
            if kickers.insert(kick.who()) && kickers.len() > eligible {
                breaches.note(kick.tick, format!("{side:?} uses more kickers than its opponents have"));
            }
        }
    }
}

fn played_on_the_pitch(play: &Timeline, since: u32, kick: &Event, scored: bool, breaches: &mut Breaches) {
    let spot = pitch::penalty_spot(END);
    let moments = &play.tracking[since as usize..=kick.tick as usize];
    // A rebound can roll back over the spot, but only a ball that was placed lies still on it.
    let placed = |pair: &[Moment]| pair.iter().all(|moment| moment.ball == spot.extend(0.0));
    let Some([_, struck]) = moments.windows(2).rfind(|pair| placed(pair)) else {
        return breaches.note(kick.tick, "the kick is not taken from the spot");
    };
    if struck.place_of(kick.who()).is_some_and(|place| place.distance(spot) > REACH) {
        breaches.note(struck.tick, format!("{} is credited with a kick that he did not take", kick.who()));
    }
    let keeper = play.keeper(kick.side().other(), kick.tick);
    if !struck.place_of(keeper).is_some_and(|place| pitch::on_goal_line(place, END)) {
        breaches.note(struck.tick, format!("{keeper} is off his line in the shoot-out"));
    }
    let (from, to) = (play.moment(kick.tick - 1).ball, play.moment(kick.tick).ball);
    let past = pitch::past_the_lines(to).x;
    let went_in = if past < -ROUNDING { Some(false) } else { pitch::crosses_into_goal(from, to) };
    if went_in == Some(!scored) && (scored || past > ROUNDING) {
        breaches.note(kick.tick, format!("the kick is wrongly judged: the ball went from {from} to {to}"));
    }
}
