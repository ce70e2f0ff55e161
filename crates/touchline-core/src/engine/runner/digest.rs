//! A hash of every tick's positions and every event.

use wide::u32x4;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::engine::snapshot::Snapshot;
use crate::engine::{Call, Event, EventKind};

#[derive(Clone, Default)]
pub struct Digest {
    /// Fletcher's two sums of the positions' bits, which are far cheaper than a hash in every tick.
    sums: [u32x4; 2],
    events: u64,
}

impl Digest {
    #[inline]
    pub fn add(&mut self, now: &Snapshot, events: &[Event]) {
        let [sum, sum_of_sums] = &mut self.sums;
        let mut add = |bits: u32x4| {
            *sum += bits;
            *sum_of_sums += *sum;
        };
        add(u32x4::from_array(now.ball.position.extend(0.0).to_array().map(f32::to_bits)));
        for view in &now.reading.views {
            view.us.positions.x.fours().into_iter().chain(view.us.positions.y.fours()).for_each(|it| add(it.bits()));
        }
        for event in events {
            self.events = xxh3_64_with_seed(facts(&event.kind).map(u32::to_le_bytes).as_flattened(), self.value());
        }
    }

    pub fn value(&self) -> u64 {
        let sums = self.sums.map(|four| four.to_array().map(u32::to_le_bytes));
        xxh3_64_with_seed(sums.as_flattened().as_flattened(), self.events)
    }
}

/// A code for its kind, and what it says that the positions do not. No name or wording has a part in it.
fn facts(event: &EventKind) -> [u32; 6] {
    use EventKind::*;
    fn code(choice: Option<u32>) -> u32 {
        choice.map_or(0, |choice| choice + 1)
    }
    let (kind, team, details): (_, _, [u32; 4]) = match *event {
        PeriodStart => (0, None, [0; 4]),
        PeriodEnd => (1, None, [0; 4]),
        AddedTime { minutes } => (2, None, [minutes.into(), 0, 0, 0]),
        Award { team, kind, indirect, .. } => (3, Some(team), [kind as u32, indirect.into(), 0, 0]),
        Restart { team, kind } => (4, Some(team), [kind as u32, 0, 0, 0]),
        Pass { team, player, body, kind, .. } => (5, Some(team), [player.into(), body as u32, kind as u32, 0]),
        PassEnd { outcome, receiver, .. } => (6, None, [outcome as u32, code(receiver.map(u32::from)), 0, 0]),
        Shot { team, player, body, xg, .. } => (7, Some(team), [player.into(), body as u32, xg.to_bits(), 0]),
        ShotEnd { outcome, keeper } => (8, None, [outcome as u32, code(keeper.map(|test| test as u32)), 0, 0]),
        Clearance { team, player, .. } => (9, Some(team), [player.into(), 0, 0, 0]),
        Touch { team, player, kind, .. } => (10, Some(team), [player.into(), kind as u32, 0, 0]),
        Goal { team, player, own_goal } => (11, Some(team), [player.into(), own_goal.into(), 0, 0]),
        Tackle { team, player, opponent, draw_won, outcome, .. } => {
            (12, Some(team), [player.into(), opponent.into(), draw_won.into(), outcome as u32])
        }
        Foul { team, player, opponent, advantage, .. } => {
            (13, Some(team), [player.into(), opponent.into(), advantage.into(), 0])
        }
        Offside { team, player, .. } => (14, Some(team), [player.into(), 0, 0, 0]),
        Offence { team, player, kind, .. } => (15, Some(team), [player.into(), kind as u32, 0, 0]),
        Card { team, player, colour } => (16, Some(team), [player.into(), colour as u32, 0, 0]),
        TacticChange { team, .. } => (17, Some(team), [0; 4]),
        Substitution { team, off, on } => (18, Some(team), [off.into(), on.into(), 0, 0]),
        KeeperChange { team, player } => (19, Some(team), [player.into(), 0, 0, 0]),
        OrderSkipped { team, .. } => (20, Some(team), [0; 4]),
        Switch { team, index, status, .. } => (21, Some(team), [index as u32, status as u32, 0, 0]),
        Order { team, call: Call::Tactic { .. } } => (22, Some(team), [0; 4]),
        Order { team, call: Call::Substitution { off, on } } => (23, Some(team), [off.into(), on.into(), 0, 0]),
        Order { team, call: Call::HandBack } => (24, Some(team), [0; 4]),
        Order { team, call: Call::Instruction { .. } } => (30, Some(team), [0; 4]),
        ShootoutKick { team, player, scored } => (25, Some(team), [player.into(), scored.into(), 0, 0]),
        Abandoned { team } => (26, Some(team), [0; 4]),
        TimeWasting { team, player } => (27, Some(team), [player.into(), 0, 0, 0]),
        Injury { team, player, plays_on } => (28, Some(team), [player.into(), plays_on.into(), 0, 0]),
        Withdrawal { team, player } => (29, Some(team), [player.into(), 0, 0, 0]),
    };
    let [a, b, c, d] = details;
    [kind, code(team.map(|team| team as u32)), a, b, c, d]
}

#[test]
fn it_changes_with_what_happened_but_not_with_how_it_is_worded() {
    use crate::engine::{Card, Side, scenario};
    let now = super::Inline::new(&scenario::plain_fixture(1)).snapshot;
    let digest = |event: EventKind| {
        let mut digest = Digest::default();
        digest.add(&now, &[Event::new(0, now.clock, event)]);
        digest.value()
    };
    let change = |tactic: &str| digest(EventKind::TacticChange { team: Side::Home, tactic: tactic.to_owned() });
    let card = |player| digest(EventKind::Card { team: Side::Home, player, colour: Card::Yellow });
    assert!(change("Press") == change("Pressão") && card(4) != card(5));
}
