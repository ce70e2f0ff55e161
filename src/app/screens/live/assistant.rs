//! The assistant's latest remark, with the order that answers it.

use egui::{Button, Frame, RichText, Ui, vec2};

use super::{Command, LiveContext, MatchOrigin};
use crate::analysis::advice::Remark;
use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets;
use crate::engine::{Call, Side, TICKS_PER_MINUTE};

/// A remark stays for so many minutes of the match.
const STAYS: u32 = 7;

/// The one that is neither answered nor dismissed, for the viewer's side, or for either in a match of two players.
pub(super) fn latest<'a>(context: &'a LiveContext, side: Side, dismissed: &[(Side, u32)]) -> Option<&'a Remark> {
    context.log.remarks.iter().rfind(|remark| {
        (remark.side == side || context.origin == MatchOrigin::Duel)
            && context.can_order(remark.side)
            && context.moment.furthest.tick < remark.tick + STAYS * TICKS_PER_MINUTE
            && !dismissed.contains(&(remark.side, remark.tick))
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
        let title = format!("{}'s assistant, {}′", context.sides.choices()[remark.side].1, remark.clock.minute_label());
        let close = |ui: &mut Ui| ui.add(Button::new(RichText::new("×").size(16.0)).frame(false));
        let (_, close) = egui::Sides::new().show(ui, |ui| widgets::section_heading(ui, &title), close);
        ui.label(&remark.text);
        let command = order_button(ui, context, remark.side, &remark.calls);
        if close.accessible_name("Dismiss the remark").clicked() || command.is_some() {
            dismissed.push((remark.side, remark.tick));
        }
        command
    });
    card.inner
}

pub(super) fn order_button(ui: &mut Ui, context: &LiveContext, side: Side, calls: &[Call]) -> Option<Command> {
    let button = widgets::primary_button(&words::calls(calls, context.sides.team(side))).wrap();
    ui.add(button.min_size(vec2(ui.available_width(), theme::CONTROL_HEIGHT)))
        .clicked()
        .then(|| Command::Order(side, calls.to_vec()))
}
