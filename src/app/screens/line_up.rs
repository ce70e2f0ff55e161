//! A tactic's eleven on a pitch.

use egui::{Rect, Sense, Ui, vec2};

use crate::app::widgets::{MatchStrips, Pitch, Shirt};
use crate::club::{Tactic, Team};
use crate::engine::Side;

/// They face the way they will in the first half.
pub fn show(ui: &mut Ui, rect: Rect, side: Side, team: &Team, tactic: &Tactic, strips: &MatchStrips) {
    let pitch = Pitch::new(rect);
    let radius = (rect.height().min(rect.width() / Pitch::ASPECT) / 32.0).clamp(10.0, 16.0);
    let place = |position| rect.center() + (pitch.place_of(position) - rect.center()) * side.direction(1);
    pitch.paint(ui);
    for &position in &tactic.positions {
        if let Some(player) = team.player(position.player) {
            pitch.paint_caption(ui, place(position) + vec2(0.0, radius + 2.0), player.surname());
            let marker = Rect::from_pos(place(position)).expand(radius);
            ui.interact(marker, ui.scope_id().with((side, player.number)), Sense::hover()).on_hover_text(&player.name);
        }
    }
    let shirts = tactic.positions.iter().map(|&position| {
        let keeper = tactic.goalkeeper == Some(position.player);
        let strip = if keeper { strips.keepers[side] } else { strips.outfield[side] };
        Shirt::new(place(position), position.player, strip, keeper)
    });
    pitch.paint_shirts(ui, radius, shirts);
}
