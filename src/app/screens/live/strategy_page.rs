//! A side's strategy as it unfolds, and ordering another tactic.

use egui::{Button, Ui};
use touchline_text::t;

use super::{Command, LiveContext};
use crate::app::screens::plan;
use crate::app::theme;
use crate::app::widgets::{self, pick, primary_button, small};
use crate::engine::{Call, EventKind, Side, SideAsOrdered, SkipCause};

/// `tactic` has been picked, and not yet ordered.
pub(super) fn show(ui: &mut Ui, context: &LiveContext, side: Side, tactic: &mut Option<usize>) -> Option<Command> {
    widgets::scroll(ui, ("strategy", side), |ui| {
        let call =
            context.side_as_ordered(side, &[]).and_then(|ordered| new_tactic(ui, context, side, &ordered, tactic));
        if context.sides.are_secret() {
            widgets::dim_text(ui, t!("live-strategies-secret"));
        } else if context.hides(side) {
            widgets::dim_text(ui, t!("live-strategy-hidden"));
        } else {
            ui.label(widgets::bold(&context.sides.fixture.sheets[side].strategy().name, 14.0));
            plan::show(ui, context.sides, side, &context.log.bench, &context.moment.board);
            let until = if context.is_playing() { u32::MAX } else { context.moment.board.tick };
            plan::orders(ui, context.sides, side, &context.log.bench, until);
        }
        call.map(|call| Command::Order(side, vec![call]))
    })
}

fn new_tactic(
    ui: &mut Ui,
    context: &LiveContext,
    side: Side,
    before: &SideAsOrdered,
    picked: &mut Option<usize>,
) -> Option<Call> {
    let button_width = widgets::text_width(ui, widgets::bold(t!("live-apply-tactic"), 13.0)) + 36.0;
    let (sides, width) = (context.sides, ui.available_width() - button_width);
    let call = picked.map(|index| Call::Tactic { tactic: sides.tactic(side, index).to_owned() });
    let row = ui.horizontal(|ui| {
        pick(ui, t!("tactic"), width, picked, || sides.fit_tactics(side), |index| sides.tactic(side, index).to_owned());
        let button =
            if call.is_some() { primary_button(t!("live-apply-tactic")) } else { Button::new(t!("live-apply-tactic")) };
        ui.add_enabled(call.is_some(), button).accessible_name(t!("live-apply-tactic-label")).clicked()
    });
    match call.clone().and_then(|call| context.side_as_ordered(side, &[call])) {
        Some(after) => cost(ui, context, side, before, &after),
        None => drop(ui.label(small(t!("live-new-tactic-hint")))),
    }
    ui.separator();
    call.filter(|_| row.inner).inspect(|_| *picked = None)
}

/// The substitutions that it would spend, and those that it asks for in vain.
fn cost(ui: &mut Ui, context: &LiveContext, side: Side, before: &SideAsOrdered, after: &SideAsOrdered) {
    let (name, mut spent, mut faults) = (|number| context.sides.surname(side, number), Vec::new(), Vec::new());
    for change in after.changes.iter().filter(|change| !before.changes.contains(change)) {
        match change {
            EventKind::Substitution { off, on, .. } => {
                spent.push(t!("live-on-for-off", on = name(*on), off = name(*off)))
            }
            EventKind::OrderSkipped { causes, .. } => faults.extend(SkipCause::in_words(causes)),
            _ => {}
        }
    }
    let left = after.substitutions_left;
    match spent.len() {
        0 => ui.label(small(t!("live-uses-no-substitutions"))),
        count => {
            ui.colored_label(theme::WARNING, t!("live-uses-substitutions", count, left, changes = spent.join(", ")))
        }
    };
    faults.into_iter().for_each(|fault| _ = widgets::warning_text(ui, format!("{fault}.")));
}
