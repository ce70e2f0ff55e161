//! The Players form: the squad as a table, and the selected player beside it.

use egui::{Align, Align2, Layout, Rect, Ui, pos2, vec2};

use super::draft::Draft;
use super::view::View;
use super::{fields, player};
use crate::app::screens::words::capitalised;
use crate::app::{theme, widgets};
use crate::club::{Attribute, Attributes, Field, Player, PlayerField, Role, Severity};

const ROW_HEIGHT: f32 = 28.0;
const HEADINGS: [&str; 8] = ["SPD", "STA", "CTL", "TKL", "PAS", "SHO", "GK", "PTS"];
/// An attribute this high is picked out as a strength.
const STRENGTH: u8 = 7;

pub fn show(ui: &mut Ui, rect: Rect, draft: &mut Draft, view: &mut View) {
    let no_players = draft.team.players.is_empty();
    let (squad, card) = fields::split_right(rect, fields::SIDE_CARD_WIDTH);
    if !no_players {
        widgets::card_at(ui, card, |ui| player::show(ui, draft, view));
    }
    widgets::card_at(ui, if no_players { rect } else { squad }, |ui| {
        let (table_rect, buttons) = fields::split_bottom(ui.max_rect(), theme::CONTROL_HEIGHT);
        let table_ui = &mut widgets::region(ui, table_rect, Layout::top_down(Align::Min));
        if no_players {
            let advice = "Add them one at a time below, or choose Make up the eleven and rename them as you like.";
            fields::empty_note(table_ui, "No players yet", advice);
        } else {
            table(table_ui, draft, view);
        }
        add_buttons(&mut widgets::region(ui, buttons, Layout::left_to_right(Align::Center)), draft, view);
    });
}

fn add_buttons(ui: &mut Ui, draft: &mut Draft, view: &mut View) {
    if draft.team.free_number().is_none() {
        widgets::dim_text(ui, "Every shirt from 1 to 99 is taken.");
        return;
    }
    ui.spacing_mut().button_padding.x = 8.0;
    for role in Role::ALL {
        if ui.add(widgets::secondary_button(&format!("+ {}", role.title()))).clicked() {
            (view.player, view.scroll_to_player) = (draft.team.players.len(), true);
            draft.team.add_player(role);
            draft.focus = Some(Field::Player(view.player, PlayerField::Name));
        }
    }
}

fn table(ui: &mut Ui, draft: &Draft, view: &mut View) {
    let (_, header) = ui.allocate_space(vec2(ui.available_width(), 16.0));
    let columns = Columns::new(header);
    let heading = theme::bold(11.0);
    fields::paint_line(ui, columns.name(header), "PLAYER", heading.clone(), theme::DIM);
    let meanings = Attribute::ALL.map(Attribute::name).into_iter().chain(["points spent"]);
    for (column, (text, meaning)) in HEADINGS.into_iter().zip(meanings).enumerate() {
        let cell = columns.figure(header, column);
        ui.painter().text(cell.center(), Align2::CENTER_CENTER, text, heading.clone(), theme::DIM);
        ui.interact(cell, ui.scope_id().with(text), egui::Sense::hover()).on_hover_text(capitalised(meaning));
    }
    fields::scrolled(ui, "squad", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, player) in draft.team.players.iter().enumerate() {
            let verdict = draft.verdict(|field| matches!(field, Field::Player(at, _) if at == index));
            let row = fields::list_row(ui, &fields::shirt_and_name(player), ROW_HEIGHT, index == view.player);
            paint_row(ui, &columns, row.rect, player, verdict);
            if index == view.player && std::mem::take(&mut view.scroll_to_player) {
                row.scroll_to_me(None);
            }
            if row.clicked() {
                view.player = index;
            }
        }
    });
}

fn paint_row(ui: &Ui, columns: &Columns, row: Rect, player: &Player, verdict: Option<Severity>) {
    let (plain, bold) = (theme::regular(13.0), theme::bold(13.0));
    let shirt = pos2(row.left() + 26.0, row.center().y);
    ui.painter().text(shirt, Align2::RIGHT_CENTER, player.number, bold.clone(), theme::DIM);
    let name = fields::with_verdict(&player.name, verdict);
    fields::paint_line(ui, columns.name(row), &name, plain.clone(), fields::colour_of(verdict));
    let figure = |column, value: u32, font: &egui::FontId, colour| {
        ui.painter().text(columns.figure(row, column).center(), Align2::CENTER_CENTER, value, font.clone(), colour);
    };
    for (column, attribute) in Attribute::ALL.into_iter().enumerate() {
        match player.attributes[attribute] {
            value @ STRENGTH.. => figure(column, value.into(), &bold, theme::ACCENT),
            value => figure(column, value.into(), &plain, if value < 3 { theme::DIM } else { theme::TEXT }),
        }
    }
    let total = player.attributes.total();
    figure(Attribute::ALL.len(), total, &bold, if total > Attributes::BUDGET { theme::DANGER } else { theme::TEXT });
}

/// Where the table's columns are; the same for every row, with or without a scroll bar.
struct Columns {
    figures_left: f32,
    figure_width: f32,
}

impl Columns {
    fn new(header: Rect) -> Self {
        let figure_width = (header.width() / 14.0).clamp(29.0, 48.0);
        Self { figures_left: header.right() - 10.0 - figure_width * HEADINGS.len() as f32, figure_width }
    }

    fn name(&self, row: Rect) -> Rect {
        row.with_min_x(row.left() + 36.0).with_max_x(self.figures_left - 4.0)
    }

    fn figure(&self, row: Rect, column: usize) -> Rect {
        let left = self.figures_left + self.figure_width * column as f32;
        row.with_min_x(left).with_max_x(left + self.figure_width)
    }
}
