//! A side's strategy, with what has become of each switch, and the orders that its coach gave.

use egui::{Color32, Label, Ui};
use touchline_text::t;

use super::broadcast::Sides;
use super::words;
use crate::app::theme;
use crate::app::widgets::{self, bold, small};
use crate::club::Switch;
use crate::engine::{Call, Event, EventKind, Frame, MatchState, Side, SkipCause, SwitchStatus, TICKS_PER_MINUTE};

/// The width of the column of minutes.
const WHEN: f32 = 52.0;

/// As things stood in `frame`.
pub fn show(ui: &mut Ui, sides: Sides, side: Side, bench: &[Event], frame: &Frame) {
    let sheet = &sides.fixture.sheets[side];
    let goals = sides.fixture.aggregate(frame.score).map(i32::from);
    let lead = goals[side] - goals[side.other()];
    ui.spacing_mut().item_spacing.y = 10.0;
    if let Some(start) = sheet.strategy().start.as_deref().and_then(|name| sheet.team().tactic(name)) {
        step(ui, t!("strategies-plan-start"), &words::start(start), None);
    }
    let mut switches: Vec<_> = sheet.strategy().switches.iter().enumerate().collect();
    switches.sort_by_key(|(_, switch)| switch.minute);
    for &(index, switch) in &switches {
        let latest = bench.iter().rev().filter(|event| event.tick <= frame.tick).find_map(|event| match &event.kind {
            EventKind::Switch { team, index: at, status, reason, causes, .. } if (*team, *at) == (side, index) => {
                Some((event.clock.minute_passed(), *status, SkipCause::in_words(causes).or_else(|| reason.clone())))
            }
            _ => None,
        });
        let suspended = sides.fixture.is_in_charge(side, frame.tick);
        let status = status(switch, lead, latest, frame, suspended);
        step(ui, &words::minutes(switch), &words::order(switch, sheet.team()), Some(status));
    }
    if switches.is_empty() {
        widgets::dim_text(ui, t!("strategies-plan-no-switches"));
    }
}

fn status(
    switch: &Switch,
    lead: i32,
    latest: Option<(String, SwitchStatus, Option<String>)>,
    frame: &Frame,
    suspended: bool,
) -> (String, Color32) {
    let over = frame.state == MatchState::FullTime;
    match latest {
        Some((minute, SwitchStatus::Fired, _)) if over => (t!("strategies-status-too-late", minute), theme::DIM),
        Some((minute, SwitchStatus::Fired, _)) => (t!("strategies-status-triggered", minute), theme::WARNING),
        Some((minute, SwitchStatus::CarriedOut, None)) => (t!("strategies-status-done", minute), theme::ACCENT),
        Some((minute, SwitchStatus::CarriedOut, Some(reason))) => {
            (t!("strategies-status-partly-done", minute, reason), theme::WARNING)
        }
        Some((minute, _, reason)) => {
            (t!("strategies-status-skipped", minute, reason = reason.unwrap_or_default()), theme::DIM)
        }
        None if over && frame.clock.seconds() < f64::from(switch.minute) * 60.0 => {
            (t!("strategies-status-match-ended").to_owned(), theme::DIM)
        }
        None if over => (t!("strategies-status-not-triggered").to_owned(), theme::DIM),
        None if suspended => (t!("strategies-status-suspended").to_owned(), theme::DIM),
        None if frame.clock.regulation_ticks() < u32::from(switch.minute) * TICKS_PER_MINUTE => {
            (t!("strategies-status-waiting-minute", minute = switch.minute), theme::DIM)
        }
        None if !switch.goal_difference.holds(lead) => (t!("strategies-status-waiting-score").to_owned(), theme::DIM),
        None => (t!("strategies-status-waiting-check").to_owned(), theme::DIM),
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
        widgets::section_heading(ui, t!("strategies-plan-orders"));
    }
    for together in given.chunk_by(|one, other| one.tick == other.tick) {
        let is_heard =
            |event: &&Event| event.tick == together[0].tick + 1 && matches!(event.kind, EventKind::Order { .. });
        let when = bench
            .iter()
            .find(is_heard)
            .map_or(t!("strategies-plan-now").to_owned(), |event| format!("{}′", event.clock.minute_label()));
        let calls = Vec::from_iter(together.iter().map(|order| order.call.clone()));
        step(ui, &when, &format!("{}.", Call::all_in_words(&calls, sides.team(side), None)), None);
    }
}
