//! The player who is picked out, and how he has tired.

use egui::{Align2, Button, Rect, RichText, Ui};
use touchline_text::{decimal, t};

use super::LiveContext;
use crate::app::theme;
use crate::app::widgets::{self, bold, dim, paint_text, small, text_in};
use crate::club::{Attribute, Attributes};
use crate::engine::Side;

/// Gives false, and shows nothing, unless somebody on the pitch is picked.
pub(super) fn show(ui: &mut Ui, rect: Rect, context: &LiveContext, picked: &mut Option<(Side, u8)>) -> bool {
    let on_pitch = context.moment.frame.players().iter().find(|player| Some((player.side, player.number)) == *picked);
    let Some((now, player)) = on_pitch.and_then(|now| Some((now, context.sides.team(now.side).player(now.number)?)))
    else {
        return false;
    };
    widgets::card_at(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let [name, close] = widgets::columns(widgets::row(ui, 24.0), 4.0, [0.0, 32.0]);
        text_in(ui, name, Align2::LEFT_CENTER, bold(format!("{}  {}", now.number, player.name), 15.0));
        let button = widgets::right_to_left(ui, close).add(Button::new(RichText::new("×").size(20.0)).frame(false));
        picked.take_if(|_| {
            button.accessible_name(t!("live-player-close")).on_hover_text(t!("app-shortcut", key = "Esc")).clicked()
        });
        let team = &context.sides.team(now.side).short_name;
        let (role, minutes) = (now.role.title(), now.minutes_played);
        let about = if now.booked {
            t!("live-player-about-booked", team, role, minutes)
        } else {
            t!("live-player-about", team, role, minutes)
        };
        let line = widgets::row(ui, 20.0);
        text_in(ui, line, Align2::LEFT_CENTER, small(about));
        if context.sides.are_secret() {
            return drop(ui.label(dim(t!("live-player-secret"))));
        }

        let widths = Attribute::ALL.map(|it| widgets::text_width(ui, RichText::new(it.label()).size(12.5)));
        let label_width = widths.into_iter().fold(82.0, f32::max);
        let cells = |row: Rect| widgets::columns(row, 6.0, [label_width, 0.0, 30.0, 30.0]);
        let [.., base, current] = cells(widgets::row(ui, 28.0));
        for (cell, heading) in [(base, t!("live-player-base")), (current, t!("live-player-now"))] {
            paint_text(ui, cell, Align2::RIGHT_BOTTOM, dim(heading).size(11.0));
        }
        let height = (ui.available_height() - 18.0) / Attribute::ALL.len() as f32;
        let [fresh, tired] = [0, now.minutes_played.into()].map(|minutes| player.attributes.after_minutes(minutes));
        for attribute in Attribute::ALL {
            let [label, bar, base, current] = cells(widgets::row(ui, height));
            let name = RichText::new(attribute.label()).size(12.5);
            paint_text(ui, label, Align2::LEFT_CENTER, name);
            let most = f32::from(Attributes::MAX);
            widgets::paint_bar(ui, bar, 6.0, 1.0, theme::LINE);
            widgets::paint_bar(ui, bar, 6.0, fresh[attribute] / most, theme::WARNING.gamma_multiply(0.55));
            widgets::paint_bar(ui, bar, 6.0, tired[attribute] / most, theme::ACCENT);
            paint_text(ui, base, Align2::RIGHT_CENTER, dim(player.attributes[attribute]));
            paint_text(ui, current, Align2::RIGHT_CENTER, bold(decimal(tired[attribute], 1), 13.0));
        }
        let foot = widgets::row(ui, 18.0);
        text_in(ui, foot, Align2::LEFT_BOTTOM, small(t!("live-player-tiredness")));
    });
    true
}
