//! A side's strategy, with what has become of each switch, and the orders that its coach gave.

use egui::{Color32, Label, Ui};

use super::broadcast::Sides;
use super::words;
use crate::app::theme;
use crate::app::widgets::{self, bold, small};
use crate::club::Switch;
use crate::engine::{Call, Event, EventKind, Frame, MatchState, Side, SwitchStatus, TICKS_PER_MINUTE};

/// The width of the column of minutes.
const WHEN: f32 = 52.0;

/// As things stood in `frame`.
pub fn show(ui: &mut Ui, sides: Sides, side: Side, bench: &[Event], frame: &Frame) {
    let sheet = &sides.fixture.sheets[side];
    let goals = sides.fixture.aggregate(frame.score).map(i32::from);
    let lead = goals[side] - goals[side.other()];
    ui.spacing_mut().item_spacing.y = 10.0;
    if let Some(start) = sheet.strategy().start.as_deref().and_then(|name| sheet.team().tactic(name)) {
        step(ui, "Start", &words::start(start), None);
    }
    let mut switches: Vec<_> = sheet.strategy().switches.iter().enumerate().collect();
    switches.sort_by_key(|(_, switch)| switch.minute);
    for &(index, switch) in &switches {
        let latest = bench.iter().rev().filter(|event| event.tick <= frame.tick).find_map(|event| match &event.kind {
            EventKind::Switch { team, index: at, status, reason, .. } if (*team, *at) == (side, index) => {
                Some((event.clock.minute_passed(), *status, reason.as_deref()))
            }
            _ => None,
        });
        let suspended = sides.fixture.is_in_charge(side, frame.tick);
        let status = status(switch, lead, latest, frame, suspended);
        step(ui, &words::minutes(switch), &words::order(switch, sheet.team()), Some(status));
    }
    if switches.is_empty() {
        widgets::dim_text(ui, "No switches: the same tactic to the end.");
    }
}

fn status(
    switch: &Switch,
    lead: i32,
    latest: Option<(String, SwitchStatus, Option<&str>)>,
    frame: &Frame,
    suspended: bool,
) -> (String, Color32) {
    let over = frame.state == MatchState::FullTime;
    match latest {
        Some((minute, SwitchStatus::Fired, _)) if over => {
            (format!("Fired at {minute}′, but play never stopped again."), theme::DIM)
        }
        Some((minute, SwitchStatus::Fired, _)) => {
            (format!("Fired at {minute}′, for the next stoppage."), theme::WARNING)
        }
        Some((minute, SwitchStatus::CarriedOut, None)) => {
            (format!("Fired, and carried out at {minute}′."), theme::ACCENT)
        }
        Some((minute, SwitchStatus::CarriedOut, Some(but))) => {
            (format!("Fired, and carried out at {minute}′, but {but}."), theme::WARNING)
        }
        Some((minute, _, reason)) => (format!("Skipped at {minute}′: {}.", reason.unwrap_or_default()), theme::DIM),
        None if over && frame.clock.seconds() < f64::from(switch.minute) * 60.0 => {
            ("Skipped: the match ended first.".to_owned(), theme::DIM)
        }
        None if over => ("Skipped: it had not fired when the match ended.".to_owned(), theme::DIM),
        None if suspended => ("Suspended: the coach is in charge.".to_owned(), theme::DIM),
        None if frame.clock.regulation_ticks() < u32::from(switch.minute) * TICKS_PER_MINUTE => {
            (format!("Waiting for minute {}.", switch.minute), theme::DIM)
        }
        None if !switch.goal_difference.holds(lead) => {
            ("Waiting: the score does not call for it.".to_owned(), theme::DIM)
        }
        None => ("Waiting to be checked again, at the next whole minute.".to_owned(), theme::DIM),
    }
}

pub fn step(ui: &mut Ui, when: &str, what: &str, status: Option<(String, Color32)>) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_top(|ui| {
        let when = ui.label(bold(when, 13.0).color(theme::DIM));
        ui.add_space(WHEN - when.rect.width());
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Label::new(what).wrap());
            if let Some((text, colour)) = status {
                ui.add(Label::new(small(text).color(colour)).wrap());
            }
        });
    });
}

/// The side's live orders up to `tick`, each with the minute at which it was heard.
pub fn orders(ui: &mut Ui, sides: Sides, side: Side, bench: &[Event], tick: u32) {
    let given = Vec::from_iter(sides.fixture.orders.iter().filter(|order| order.side == side && order.tick <= tick));
    if !given.is_empty() {
        widgets::section_heading(ui, "Orders from the touchline");
    }
    for together in given.chunk_by(|one, other| one.tick == other.tick) {
        let is_heard =
            |event: &&Event| event.tick == together[0].tick + 1 && matches!(event.kind, EventKind::Order { .. });
        let when =
            bench.iter().find(is_heard).map_or("Now".to_owned(), |event| format!("{}′", event.clock.minute_label()));
        let calls = Vec::from_iter(together.iter().map(|order| order.call.clone()));
        step(ui, &when, &format!("{}.", Call::all_in_words(&calls, sides.team(side), None)), None);
    }
}
