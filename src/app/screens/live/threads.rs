//! The threads at work, beside the pitch: what each thread meant to do, when it ran, and whose bids collided.

use egui::{Align2, Rect, RichText, Ui, vec2};
use touchline_text::t;

use super::{Command, LiveContext, MatchOrigin};
use crate::app::screens::broadcast::PitchView;
use crate::app::screens::thread_table;
use crate::app::widgets::{self, paint_text, small};
use crate::engine::thread_name;

const COLLISION_HEIGHT: f32 = 18.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, context: &LiveContext, pitch_view: &mut PitchView) -> Option<Command> {
    widgets::card_at(ui, rect, |ui| {
        let Some(trace) = context.moment.trace.as_deref() else {
            widgets::section_heading(ui, t!("live-threads-none"));
            ui.label(match context.origin {
                MatchOrigin::Stored => t!("live-threads-stored"),
                _ => t!("live-threads-not-kept"),
            });
            return None;
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(small(t!("live-threads-about")));
        ui.add_space(6.0);
        let (height, colours) = (ui.available_height() - 30.0 - 4.0 * COLLISION_HEIGHT, context.sides.colours());
        thread_table::show(ui, height, trace, colours, &mut pitch_view.picked);
        ui.add_space(8.0);
        widgets::section_heading(ui, t!("live-threads-contention"));
        ui.add_space(2.0);
        if context.moment.collisions.is_empty() {
            ui.label(small(t!("live-threads-no-contention")));
        }
        let mut command = None;
        for (tick, collision) in &context.moment.collisions {
            let [(winner, high), (loser, low)] =
                [collision.winner, collision.loser].map(|(who, rank)| (thread_name(who), rank));
            let text = t!("live-threads-collision", tick = *tick, winner, high, loser, low);
            let row = widgets::list_row(ui, COLLISION_HEIGHT, *tick == context.moment.frame.tick, &text);
            paint_text(ui, row.rect.shrink2(vec2(4.0, 0.0)), Align2::LEFT_CENTER, RichText::new(text).size(11.5));
            if row.on_hover_text(t!("live-threads-pause")).clicked() {
                pitch_view.look_at(collision.cells.corners()[0]);
                command = Some(Command::Freeze(*tick));
            }
        }
        command
    })
}
