//! A match held still, to be played on from there any number of times.

use super::inline::Inline;
use super::{Driver, Match};
use crate::engine::{Call, Fixture, MatchState, Side, SideAsOrdered, SkipCause};

/// Every actor's state at the end of a tick, its generator included.
pub struct Checkpoint {
    actors: Inline,
}

impl Checkpoint {
    /// `None` if the match has no tick after this one.
    pub fn at(fixture: &Fixture, tick: u32) -> Option<Self> {
        let mut actors = Inline::new(fixture);
        while actors.tick.frame.state != MatchState::FullTime {
            if actors.snapshot.tick == tick {
                return Some(Self { actors });
            }
            actors.play_tick();
        }
        None
    }

    /// Moves it on by a tick of `fixture`, which differs from its own only in orders and forks from its tick on.
    pub fn advance(&mut self, fixture: &Fixture) {
        self.actors.referee.expect(fixture, &self.actors.snapshot);
        self.actors.play_tick();
    }

    /// With the orders that `fixture` gives at this tick, and then `further` ones.
    pub fn side_as_ordered(&self, fixture: &Fixture, side: Side, further: &[Call]) -> SideAsOrdered {
        let now = &self.actors.snapshot;
        let given = fixture.orders.iter().filter(|order| (order.tick, order.side) == (now.tick, side));
        self.actors.referee.side_as_ordered(now, side, given.map(|order| &order.call).chain(further))
    }

    /// The rest of `branch`, which differs from the checkpoint's fixture only in orders and forks from its tick on.
    pub fn resume(&self, branch: &Fixture) -> Match {
        let mut actors = Box::new(self.actors.clone());
        actors.referee.expect(branch, &actors.snapshot);
        Match { driver: Driver::Inline(actors), started: true, outcome: None }
    }

    /// Why the orders that `branch` gives at this tick cannot be carried out, if they cannot.
    pub fn obstacle(&self, branch: &Fixture) -> Option<SkipCause> {
        let now = &self.actors.snapshot;
        let mut orders = branch.orders.iter().filter(|order| order.tick == now.tick).peekable();
        if now.is_shootout() && orders.peek().is_some() {
            return Some(SkipCause::InAShootout);
        }
        self.actors.referee.obstacle(now, orders)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scenario::plain_fixture;
    use crate::engine::{Fork, Frame, LiveOrder, Outcome, Runner};

    fn whole(fixture: &Fixture) -> Outcome {
        Match::start(fixture, Runner::Inline).unwrap().finish(|_| {}).unwrap()
    }

    fn substitution(tick: u32, off: u8, on: u8) -> LiveOrder {
        LiveOrder::new(tick, Side::Home, Call::Substitution { off, on })
    }

    #[test]
    fn a_branch_with_no_change_and_the_same_chance_has_the_original_digest() {
        let fixture = Fixture { orders: vec![substitution(30_000, 9, 17)], ..plain_fixture(5) };
        let original = whole(&fixture);
        for tick in [0, 30_000, 30_001, original.ticks - 2] {
            assert_eq!(Checkpoint::at(&fixture, tick).unwrap().resume(&fixture).finish(|_| {}).unwrap(), original);
        }
        assert!(Checkpoint::at(&fixture, original.ticks - 1).is_none());
    }

    #[test]
    fn a_branch_is_the_match_that_its_fixture_gives_from_the_kick_off() {
        let checkpoint = Checkpoint::at(&plain_fixture(5), 40_000).unwrap();
        let branch = |seed| Fixture {
            orders: vec![substitution(40_000, 9, 17)],
            forks: vec![Fork::new(40_000, seed)],
            ..plain_fixture(5)
        };
        let [one, other] = [1, 2].map(|seed| checkpoint.resume(&branch(seed)).finish(|_| {}).unwrap());
        assert_eq!(one, whole(&branch(1)));
        assert_ne!(one.digest, other.digest);
    }

    #[test]
    fn threads_follow_a_fork_as_the_inline_runner_does() {
        let forked = Fixture { forks: vec![Fork::new(100, 5)], ..plain_fixture(5) };
        let frames = |fixture: &Fixture, runner| {
            let mut game = Match::start(fixture, runner).unwrap();
            Vec::from_iter((0..400).map(|_| game.advance().unwrap().unwrap().frame.clone()))
        };
        let (inline, unforked) = (frames(&forked, Runner::Inline), frames(&plain_fixture(5), Runner::Inline));
        assert!(inline == frames(&forked, Runner::Threads));
        assert!(inline[..=100] == unforked[..=100] && inline != unforked);
    }

    #[test]
    fn a_single_order_changes_the_match_from_its_tick_alike_on_both_runners() {
        let call = Call::Instruction { instruction: "9.place=300,300".parse().unwrap() };
        let fixture = Fixture { orders: vec![LiveOrder::new(100, Side::Home, call)], ..plain_fixture(5) };
        let frames = |fixture: &Fixture, runner| {
            let mut game = Match::start(fixture, runner).unwrap();
            Vec::from_iter((0..200).map(|_| game.advance().unwrap().unwrap().frame.clone()))
        };
        let (told, untold) = (frames(&fixture, Runner::Inline), frames(&plain_fixture(5), Runner::Inline));
        assert!(told == frames(&fixture, Runner::Threads) && told[..=100] == untold[..=100]);
        let his = |frame: &Frame| *frame.players().iter().find(|man| man.number == 9).unwrap();
        assert_eq!(his(&told[101]).base.map(f32::round), [-23.0, -22.0]);
        assert!(his(&told[199]).y < his(&untold[199]).y - 10.0);
    }

    #[test]
    fn an_order_that_would_come_to_nothing_is_told_beforehand() {
        let earlier = Fixture { orders: vec![substitution(0, 9, 17)], ..plain_fixture(5) };
        let checkpoint = Checkpoint::at(&earlier, 5000).unwrap();
        let obstacle = |order| checkpoint.obstacle(&Fixture { orders: vec![order], ..earlier.clone() });
        let tactic = |name: &str| LiveOrder::new(5000, Side::Home, Call::Tactic { tactic: name.to_owned() });
        assert_eq!([substitution(5000, 10, 18), tactic("4-4-2")].map(obstacle), [None, None]);
        for (order, reason) in [
            (substitution(5000, 10, 9), "as he was taken off"),
            (substitution(5000, 9, 18), "is not on the pitch"),
            (substitution(5000, 10, 77), "nobody in the squad wears 77"),
            (tactic("Siege"), "there is no complete tactic called Siege"),
        ] {
            assert!(obstacle(order).is_some_and(|told| told.to_string().contains(reason)), "{reason}");
        }
    }
}
