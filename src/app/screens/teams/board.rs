//! A tactic on the pitch, with players to drag.

use egui::{CursorIcon, Id, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::draft::Draft;
use super::fields;
use super::view::View;
use crate::app::theme;
use crate::app::widgets::{Pitch, Shirt, Strip};
use crate::club::{Field, Position, TacticField};

pub fn show(ui: &mut Ui, rect: Rect, draft: &mut Draft, view: &mut View) {
    let pitch = Pitch::new(rect);
    let radius = (rect.height() / 32.0).clamp(11.0, 16.0);
    // A position typed off the pitch is drawn on its edge.
    let centre_of = |position: Position| pitch.place_of(pitch.position_at(position.player, pitch.place_of(position)));

    for (place, position) in draft.team.tactics[view.tactic].positions.clone().into_iter().enumerate() {
        let centre = centre_of(position);
        let id = Id::unique(("board", place));
        let marker =
            ui.interact(Rect::from_center_size(centre, Vec2::splat(2.0 * radius + 4.0)), id, Sense::click_and_drag());
        let label = draft.team.player(position.player).map(fields::shirt_and_name).unwrap_or_default();
        marker.widget_info(|| WidgetInfo::selected(egui::Role::Button, true, place == view.position, &label));
        if marker.clicked() || marker.is_pointer_button_down_on() || marker.gained_focus() {
            view.position = place;
        }
        if let Some(pointer) = marker.interact_pointer_pos().filter(|_| marker.dragged() || marker.drag_stopped()) {
            draft.team.tactics[view.tactic].positions[place] = pitch.position_at(position.player, pointer);
            draft.typed.retain(|typed| typed.key.0 != Some(Field::Tactic(view.tactic, TacticField::Position(place))));
        }
        marker.on_hover_cursor(CursorIcon::Grab);
    }

    let (team, tactic) = (&draft.team, &draft.team.tactics[view.tactic]);
    let outfield = Strip::of(team);
    let in_goal = Strip::keeper_among(&[outfield]);
    pitch.paint(ui);
    for &position in &tactic.positions {
        let name = team.player(position.player).map_or("", fields::surname);
        pitch.paint_caption(ui, centre_of(position) + vec2(0.0, radius + 4.0), name);
    }
    let mut shirts: Vec<_> = (tactic.positions.iter().enumerate())
        .map(|(place, &position)| {
            let keeper = tactic.goalkeeper == Some(position.player);
            let shirt =
                Shirt::new(centre_of(position), position.player, if keeper { in_goal } else { outfield }, keeper);
            Shirt { ring: (place == view.position).then_some(theme::ACCENT), ..shirt }
        })
        .collect();
    shirts.sort_by_key(|shirt| shirt.ring.is_some());
    pitch.paint_shirts(ui, radius, shirts);
}
