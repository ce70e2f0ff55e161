//! The Players form: the squad as a table that is edited in place, and the selected player beside it.

use egui::{Align2, Key, Modifiers, Rect, Response, RichText, Ui, vec2};
use touchline_text::t;

use super::draft::TeamDraft;
use super::sorting::{Sorting, figure};
use super::text_box::{TextBox, whole_number};
use super::view::View;
use super::{fields, player};
use crate::app::{theme, widgets};
use crate::club::{Attribute, Attributes, Field, Player, PlayerField, Role};

const ROW_HEIGHT: f32 = 28.0;
const CARD_WIDTH: f32 = 300.0;
/// An attribute this high is picked out as a strength.
const STRENGTH: u8 = 7;

/// All but the last can be typed in.
const COLUMNS: [PlayerField; 10] = {
    use Attribute::{Control, Goalkeeping, Passing, Shooting, Speed, Stamina, Tackling};
    use PlayerField::{Attribute as Of, Name, Number, Total};
    [Number, Name, Of(Speed), Of(Stamina), Of(Control), Of(Tackling), Of(Passing), Of(Shooting), Of(Goalkeeping), Total]
};
const LAST_TO_TYPE_IN: usize = COLUMNS.len() - 2;

fn title(column: PlayerField) -> &'static str {
    match column {
        PlayerField::Number => t!("teams-shirt-number"),
        PlayerField::Name => t!("teams-player-name"),
        PlayerField::Attribute(attribute) => attribute.label(),
        _ => t!("teams-points-spent"),
    }
}

fn heading(column: PlayerField) -> String {
    match column {
        PlayerField::Number => "#".to_owned(),
        PlayerField::Name => t!("player").to_uppercase(),
        PlayerField::Attribute(attribute) => attribute.abbreviation().to_owned(),
        _ => t!("column-points").to_uppercase(),
    }
}

pub fn show(ui: &mut Ui, rect: Rect, draft: &mut TeamDraft, view: &mut View) {
    let no_players = draft.team.players.is_empty();
    let (squad, card) = widgets::split_right(rect, (rect.width() * 0.36).clamp(CARD_WIDTH, 380.0).round());
    widgets::card_at(ui, if no_players { rect } else { squad }, |ui| {
        let (table_rect, buttons) = widgets::split_bottom(ui.max_rect(), theme::CONTROL_HEIGHT);
        let table_ui = &mut widgets::top_down(ui, table_rect);
        if no_players {
            let advice = t!("teams-no-players-advice");
            widgets::empty_note(table_ui, t!("teams-no-players-title"), advice);
        } else {
            table(table_ui, draft, view);
        }
        add_buttons(&mut widgets::left_to_right(ui, buttons), draft, view);
    });
    if !no_players {
        widgets::card_at(ui, card, |ui| player::show(ui, draft, view));
    }
}

fn add_buttons(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    if draft.team.free_number().is_none() {
        widgets::dim_text(ui, t!("teams-no-free-number"));
        return;
    }
    ui.spacing_mut().button_padding.x = 8.0;
    for role in Role::ALL {
        if ui.button(format!("+ {}", role.title())).clicked() {
            (view.player, view.scroll_to_player) = (draft.team.players.len(), true);
            draft.team.add_player(role);
            draft.focus = Some(Field::Player(view.player, PlayerField::Name));
        }
    }
}

/// The same for every row, with or without a scroll bar.
fn cells(row: Rect, width: f32) -> [Rect; COLUMNS.len()] {
    let figure = (width / 15.0).clamp(28.0, 46.0).floor();
    let mut widths = [figure; COLUMNS.len()];
    (widths[0], widths[1]) = (32.0, 0.0);
    widgets::columns(row.with_max_x(row.left() + width - 10.0), 2.0, widths)
}

fn table(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    let width = ui.available_width();
    view.sorting.keep_up_with(&draft.team.players);
    headings(ui, &draft.team.players, &mut view.sorting);
    let mut next = None;
    fields::scrolled(ui, "squad", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let rows = &view.sorting.rows;
        for (place, &index) in rows.iter().enumerate() {
            if index == view.player {
                let row = widgets::row(ui, ROW_HEIGHT);
                ui.painter().rect_filled(row, theme::CONTROL_RADIUS, ui.visuals().selection.bg_fill);
                if std::mem::take(&mut view.scroll_to_player) {
                    ui.scroll_to_rect(row, None);
                }
                let moved = edit_row(ui, cells(row, width), draft, index);
                next = next
                    .or(moved.and_then(|(down, column)| Some((*rows.get(place.checked_add_signed(down)?)?, column))));
            } else {
                next = next.or(plain_row(ui, width, draft, index).map(|column| (index, column)));
            }
            let is_in_the_row = |field| matches!(field, Field::Player(at, part) if at == index && !matches!(part, PlayerField::Trait(_)));
            fields::remarks(ui, draft, is_in_the_row);
        }
    });
    if let Some((index, column)) = next {
        (view.player, draft.focus) = (index, Some(Field::Player(index, COLUMNS[column])));
        ui.request_repaint();
    }
}

fn headings(ui: &mut Ui, squad: &[Player], sorting: &mut Sorting) {
    let row = widgets::row(ui, 18.0);
    for (nth, (cell, column)) in cells(row, row.width()).into_iter().zip(COLUMNS).enumerate() {
        let label = t!("teams-sort-by", column = title(column).to_lowercase());
        let button = widgets::click_area(ui, cell, ("sort", nth), &label);
        let falling = sorting.by.filter(|(by, _)| *by == column).map(|(_, falling)| falling);
        let colour = if falling.is_some() {
            theme::ACCENT
        } else if button.hovered() || button.has_focus() {
            theme::TEXT
        } else {
            theme::DIM
        };
        let (at, align) = if column == PlayerField::Name {
            (cell.left_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER)
        } else {
            (cell.center(), Align2::CENTER_CENTER)
        };
        let foot =
            ui.painter().text(at, align, heading(column), theme::bold(11.0), colour).center_bottom() + vec2(0.0, 4.0);
        if let Some(way) = falling.map(|falling| if falling { 2.0 } else { -2.0 }) {
            let arrow = [vec2(-2.0 * way, -way), vec2(2.0 * way, -way), vec2(0.0, way)].map(|corner| foot + corner);
            ui.painter().add(egui::Shape::convex_polygon(arrow.into(), colour, egui::Stroke::NONE));
        }
        if button.on_hover_text(label).clicked() {
            let best_first = !matches!(column, PlayerField::Number | PlayerField::Name);
            sorting.by = Some((column, falling.map_or(best_first, |falling| !falling)));
            sorting.sort(squad);
        }
    }
}

/// Gives the column that was clicked.
fn plain_row(ui: &mut Ui, width: f32, draft: &TeamDraft, index: usize) -> Option<usize> {
    let player = &draft.team.players[index];
    let row = widgets::list_row(ui, ROW_HEIGHT, false, &fields::shirt_and_name(player));
    let (cells, severity) =
        (cells(row.rect, width), draft.severity(|field| matches!(field, Field::Player(at, _) if at == index)));
    let name = RichText::new(fields::with_severity(&player.name, severity)).color(fields::colour_of(severity));
    let best = player.plays.first().map_or("", |position| position.label());
    let position =
        ui.painter().text(cells[1].right_center(), Align2::RIGHT_CENTER, best, theme::bold(11.0), theme::DIM);
    widgets::paint_line(ui, cells[1].with_min_x(cells[1].left() + 8.0).with_max_x(position.left()), name);
    COLUMNS.iter().zip(cells).for_each(|(&column, cell)| paint_figure(ui, cell, player, column));
    let pointed =
        row.interact_pointer_pos().map_or(1, |pointer| cells.partition_point(|cell| cell.right() < pointer.x));
    row.clicked().then_some(pointed.min(LAST_TO_TYPE_IN))
}

fn paint_figure(ui: &Ui, cell: Rect, player: &Player, column: PlayerField) {
    let value = figure(player, column);
    let (font, colour) = match column {
        PlayerField::Name => return,
        PlayerField::Number => (theme::bold(13.0), theme::DIM),
        PlayerField::Total => (theme::bold(13.0), if value > Attributes::BUDGET { theme::DANGER } else { theme::TEXT }),
        _ if value >= STRENGTH.into() => (theme::bold(13.0), theme::ACCENT),
        _ => (theme::regular(13.0), if value < 3 { theme::DIM } else { theme::TEXT }),
    };
    ui.painter().text(cell.center(), Align2::CENTER_CENTER, value, font, colour);
}

/// Gives where a key asks to go: so many rows down, and to which column.
fn edit_row(ui: &mut Ui, cells: [Rect; COLUMNS.len()], draft: &mut TeamDraft, index: usize) -> Option<(isize, usize)> {
    let mut moved = None;
    for (nth, (cell, column)) in cells.into_iter().zip(COLUMNS).enumerate() {
        let ui = &mut widgets::left_to_right(ui, cell);
        ui.spacing_mut().interact_size.y = ROW_HEIGHT - 4.0;
        let (label, number) = (title(column), draft.team.players[index].number);
        let entry = TextBox::new(Field::Player(index, column), label, cell.width()).in_a_table();
        let response = match column {
            PlayerField::Number => entry.centred().show(ui, draft, number.to_string(), |team, text| {
                let wanted = whole_number(text, label, &Player::NUMBERS)?;
                let renumbered = team.renumber_player(number, wanted).then_some(());
                renumbered.ok_or_else(|| {
                    let player = team.player(wanted).map_or("", |other| &other.name);
                    t!("teams-number-taken", player, number = wanted)
                })
            }),
            PlayerField::Name => entry.hint(t!("name")).text(ui, draft, |team| &mut team.players[index].name),
            PlayerField::Attribute(attribute) => {
                entry.number(ui, draft, 0..=Attributes::MAX, |team| &mut team.players[index].attributes[attribute])
            }
            _ => {
                paint_figure(ui, cell, &draft.team.players[index], column);
                continue;
            }
        };
        moved = moved.or(movement(ui, &response, nth));
    }
    moved
}

fn movement(ui: &Ui, cell: &Response, column: usize) -> Option<(isize, usize)> {
    let (is_text, last) = (COLUMNS[column] == PlayerField::Name, LAST_TO_TYPE_IN);
    let moves = [
        (Modifiers::NONE, Key::ArrowUp, Some((-1, column))),
        (Modifiers::NONE, Key::ArrowDown, Some((1, column))),
        (Modifiers::SHIFT, Key::Enter, Some((-1, column))),
        (Modifiers::NONE, Key::Enter, Some((1, column))),
        (Modifiers::NONE, Key::ArrowLeft, (!is_text).then_some((0, column.saturating_sub(1)))),
        (Modifiers::NONE, Key::ArrowRight, (!is_text).then_some((0, last.min(column + 1)))),
        (Modifiers::SHIFT, Key::Tab, Some(if column == 0 { (-1, last) } else { (0, column - 1) })),
        (Modifiers::NONE, Key::Tab, Some(if column == last { (1, 0) } else { (0, column + 1) })),
    ];
    let pressed = |&(modifiers, key, _): &(Modifiers, Key, _)| {
        cell.has_focus() && ui.input_mut(|input| input.consume_key(modifiers, key))
    };
    moves.into_iter().find(pressed)?.2
}
