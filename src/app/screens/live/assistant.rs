//! The assistant's latest remark, with the order that answers it.

use egui::{Button, Frame, RichText, Ui, vec2};
use touchline_text::t;

use super::{Command, LiveContext, MatchOrigin};
use crate::analysis::advice::Remark;
use crate::app::theme;
use crate::app::widgets;
use crate::engine::{Call, EventKind, Side, TICKS_PER_MINUTE};

/// A remark stays for so many minutes of the match.
const STAYS: u32 = 7;

/// The one that is not dismissed and can still be answered, for the viewer's side, or for either in a match of two players.
pub(super) fn latest<'a>(context: &'a LiveContext, side: Side, dismissed: &[(Side, u32)]) -> Option<&'a Remark> {
    context.log.remarks.iter().rfind(|remark| {
        (remark.side == side || context.origin == MatchOrigin::Duel)
            && context.moment.furthest.tick < remark.tick + STAYS * TICKS_PER_MINUTE
            && !dismissed.contains(&(remark.side, remark.tick))
            && context.side_as_ordered(remark.side, &remark.calls).is_some_and(|after| {
                after.changes.iter().all(|change| !matches!(change, EventKind::OrderSkipped { .. }))
            })
    })
}

pub(super) fn show(
    ui: &mut Ui,
    context: &LiveContext,
    remark: &Remark,
    dismissed: &mut Vec<(Side, u32)>,
) -> Option<Command> {
    let card = Frame::new().fill(theme::RAISED).corner_radius(theme::CARD_RADIUS).stroke((1.0, theme::ACCENT));
    let card = card.inner_margin(12).show(ui, |ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (4.0, 0.0);
        let title =
            t!("live-assistant", team = context.sides.choices()[remark.side].1, minute = remark.clock.minute_label());
        let close = |ui: &mut Ui| ui.add(Button::new(RichText::new("×").size(16.0)).frame(false));
        let (_, close) = egui::Sides::new().show(ui, |ui| widgets::section_heading(ui, &title), close);
        ui.label(&remark.text);
        let command = order_button(ui, context, remark.side, &remark.calls, &remark.answer);
        if close.accessible_name(t!("live-dismiss-advice")).clicked() || command.is_some() {
            dismissed.push((remark.side, remark.tick));
        }
        command
    });
    card.inner
}

pub(super) fn order_button(
    ui: &mut Ui,
    context: &LiveContext,
    side: Side,
    calls: &[Call],
    words: &str,
) -> Option<Command> {
    let clicked = ui.add(widgets::primary_button(words).wrap().min_size(vec2(0.0, theme::CONTROL_HEIGHT))).clicked();
    let fixture = context.sides.fixture;
    if !fixture.is_in_charge(side, u32::MAX)
        && (context.hides(side) || !fixture.sheets[side].strategy().switches.is_empty())
    {
        ui.label(widgets::small(t!("live-order-suspends-switches")));
    }
    clicked.then(|| Command::Order(side, calls.to_vec()))
}
