//! The players whom a tactic leaves out.

use egui::{Button, CursorIcon, LayerId, Order, Sense, Ui, vec2};
use touchline_text::t;

use super::shape_board::Reserve;
use crate::app::screens::teams::draft::TeamDraft;
use crate::app::screens::teams::fields;
use crate::app::screens::teams::view::View;
use crate::app::widgets::Strip;
use crate::app::{theme, widgets};
use crate::club::{Attribute, Field, Player, Tactic, TacticField};

pub fn show(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    let (index, team) = (view.tactic, &draft.team);
    let tactic = &team.tactics[index];
    let full = tactic.positions.len() >= Tactic::PLAYERS;
    let selected = tactic.positions.get(view.position).and_then(|position| team.player(position.player));
    let leaving = selected.filter(|_| full);
    let reserves: Vec<_> = team.players.iter().filter(|player| tactic.position_of(player.number).is_none()).collect();
    let hint = match leaving {
        _ if reserves.is_empty() => t!("tactics-bench-empty").to_owned(),
        Some(player) => t!("tactics-bench-replace-hint", player = fields::surname(player)),
        None => t!("tactics-bench-add-hint").to_owned(),
    };
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal(|ui| {
        widgets::section_heading(ui, t!("tactics-bench"));
        fields::cell(ui, ui.available_width(), |ui| widgets::dim_text(ui, hint));
    });
    fields::remarks(ui, draft, |field| field == Field::Tactic(index, TacticField::Positions));

    let mut clicked = None;
    ui.spacing_mut().interact_size.y = theme::CONTROL_HEIGHT;
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.spacing_mut().button_padding.x = 8.0;
    let per_row = (ui.available_width() / 100.0).clamp(1.0, 5.0) as usize;
    let size = vec2((ui.available_width() + 4.0) / per_row as f32 - 4.0, theme::CONTROL_HEIGHT);
    for row in reserves.chunks(per_row) {
        ui.horizontal(|ui| {
            for &player in row {
                let best = widgets::small(player.plays.first().map_or("", |position| position.label()));
                let button = Button::new(fields::shirt_and_surname(player)).right_text(best).gap(0.0).min_size(size);
                let button = fields::cell(ui, size.x, |ui| ui.add(button.sense(Sense::click_and_drag())))
                    .on_hover_cursor(CursorIcon::Grab);
                button.dnd_set_drag_payload(Reserve(player.number));
                if button.dragged() {
                    paint_dragged_shirt(ui, player.number, Strip::of(team));
                }
                let button = button.accessible_name(fields::shirt_and_name(player));
                if button
                    .on_hover_text(format!("{}  {}\n{}", player.name, player.plays_in_words(), strengths(player)))
                    .clicked()
                {
                    clicked = Some(player.clone());
                }
            }
        });
    }
    if let Some(newcomer) = clicked {
        let leaving = leaving.map(|player| player.number);
        let tactic = &mut draft.team.tactics[index];
        match leaving {
            Some(number) => tactic.replace(number, Some(newcomer.number)),
            None => {
                view.position = tactic.positions.len();
                tactic.pick(&newcomer);
            }
        }
    }
}

/// His three best attributes, such as `Passing 8 · Stamina 6 · Control 6`.
fn strengths(player: &Player) -> String {
    let mut attributes = Attribute::ALL;
    attributes.sort_by_key(|&attribute| std::cmp::Reverse(player.attributes[attribute]));
    let describe = |&each: &Attribute| format!("{} {}", each.label(), player.attributes[each]);
    attributes.iter().take(3).map(describe).collect::<Vec<_>>().join(" · ")
}

fn paint_dragged_shirt(ui: &Ui, number: u8, strip: Strip) {
    let Some(pointer) = ui.pointer_latest_pos() else { return };
    let painter = ui.layer_painter(LayerId::new(Order::Tooltip, ui.scope_id()));
    painter.circle(pointer, 12.0, strip.shirt, (1.5, strip.rim));
    painter.text(pointer, egui::Align2::CENTER_CENTER, number, theme::bold(12.0), strip.number);
}
