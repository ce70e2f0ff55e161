//! What several laws need to know: the stoppages, the touches, and who is in goal.

use std::ops::Deref;

use touchline::club::{Tactic, TeamSheet};

use super::event::{Event, Restart, Shirt, Side, What};
use super::record::{Moment, Record};

pub struct Timeline<'a> {
    record: &'a Record,
    pub stoppages: Vec<Stoppage<'a>>,
    pub contacts: Vec<Contact<'a>>,
    keeper_changes: Vec<&'a Event>,
}

/// From a whistle to the restart. One that a period's end cuts short has no restart.
#[derive(Clone, Copy)]
pub struct Stoppage<'a> {
    pub from: u32,
    pub to: u32,
    /// Whether it comes before a period's kick-off.
    pub interval: bool,
    pub award: Option<&'a Event>,
    pub restart: Option<&'a Event>,
}

/// A touch of the ball.
#[derive(Clone, Copy)]
pub struct Contact<'a> {
    event: &'a Event,
    /// The restart that it takes.
    pub takes: Option<Restart>,
    /// Whether that restart is an indirect free kick.
    pub indirect: bool,
}

impl<'a> Timeline<'a> {
    pub fn of(record: &'a Record) -> Self {
        let stopped = |from, interval| Stoppage { from, to: u32::MAX, interval, award: None, restart: None };
        let (mut stoppages, mut contacts) = (Vec::new(), Vec::new());
        let (mut open, mut takes, mut indirect) = (Some(stopped(0, true)), None, false);
        for event in &record.events {
            match event.what {
                What::Award { indirect: given, .. } => {
                    open.get_or_insert(stopped(event.tick, false)).award = Some(event);
                    indirect = given;
                }
                What::Restart { kind } => {
                    stoppages.extend(open.take().map(|open| Stoppage { to: event.tick, restart: Some(event), ..open }));
                    takes = Some(kind);
                }
                What::PeriodEnd => {
                    let cut_short = open.replace(stopped(event.tick, true));
                    stoppages.extend(cut_short.map(|open| Stoppage { to: event.tick, ..open }));
                }
                what if what.touches_ball() => {
                    contacts.push(Contact { event, indirect: indirect && takes.is_some(), takes: takes.take() });
                }
                _ => {}
            }
        }
        stoppages.extend(open);
        let keeper_changes = record.events.iter().filter(|event| event.what == What::KeeperChange).collect();
        Self { record, stoppages, contacts, keeper_changes }
    }

    pub fn moment(&self, tick: u32) -> &'a Moment {
        &self.record.tracking[tick as usize]
    }

    pub fn events_at(&self, tick: u32) -> &'a [Event] {
        let events = &self.record.events;
        &events[events.partition_point(|event| event.tick < tick)..events.partition_point(|event| event.tick <= tick)]
    }

    pub fn happens(&self, tick: u32, what: impl Fn(What) -> bool) -> bool {
        self.events_at(tick).iter().any(|event| what(event.what))
    }

    /// The stoppage in which this tick ends. The tick of a restart ends with the ball in play.
    pub fn stoppage_at(&self, tick: u32) -> Option<&Stoppage<'a>> {
        let begun = &self.stoppages[..self.stoppages.partition_point(|stoppage| stoppage.from <= tick)];
        begun.last().filter(|stoppage| tick < stoppage.to)
    }

    /// The touches in earlier ticks, the latest first.
    pub fn contacts_before(&self, tick: u32) -> impl Iterator<Item = &Contact<'a>> {
        self.contacts[..self.contacts.partition_point(|contact| contact.tick < tick)].iter().rev()
    }

    pub fn keeper(&self, side: Side, tick: u32) -> Shirt {
        let change = self.keeper_changes.iter().rfind(|change| change.side() == side && change.tick <= tick);
        change.map_or_else(|| side.shirt(self.starting_tactic(side).goalkeeper.unwrap()), |change| change.who())
    }

    pub fn sheet(&self, side: Side) -> &'a TeamSheet {
        &self.record.sheets[side as usize]
    }

    pub fn starting_tactic(&self, side: Side) -> &'a Tactic {
        let sheet = self.sheet(side);
        sheet.team().tactic(sheet.strategy().start.as_deref().unwrap()).unwrap()
    }

    /// The goal events up to the end of a period, home first.
    pub fn goals_by(&self, period: u8) -> [u16; 2] {
        let goals =
            self.events.iter().filter(|event| event.period <= period && matches!(event.what, What::Goal { .. }));
        Side::BOTH.map(|side| goals.clone().filter(|goal| goal.side() == side).count() as u16)
    }
}

impl Deref for Timeline<'_> {
    type Target = Record;

    fn deref(&self) -> &Record {
        self.record
    }
}

impl Deref for Contact<'_> {
    type Target = Event;

    fn deref(&self) -> &Event {
        self.event
    }
}
