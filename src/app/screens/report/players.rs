//! Each player's line.

use egui::{Align2, Rect, Sense, Ui, vec2};
use touchline_text::{decimal, t};

use super::ReportData;
use crate::analysis::report::PlayerLine;
use crate::app::theme;
use crate::app::widgets::{self, Icon, bold, dim, paint_text, text_in};
use crate::engine::{Card, Side};

/// A heading, what it means, and a player's figure.
type Column = (&'static str, &'static str, fn(&PlayerLine) -> String);

const COLUMNS: usize = 13;

fn columns() -> [Column; COLUMNS] {
    [
        (t!("report-column-minutes"), t!("report-column-minutes-hint"), |line| line.minutes.to_string()),
        (t!("goals"), t!("report-column-goals-hint"), |line| count(line.counts.goals)),
        (t!("report-column-assists"), t!("report-column-assists-hint"), |line| count(line.counts.assists)),
        (t!("report-column-shots"), t!("report-column-shots-hint"), |line| {
            share(line.counts.on_target, line.counts.shots)
        }),
        (t!("report-column-xg"), t!("report-column-xg-hint"), xg),
        (t!("report-column-key-passes"), t!("report-column-key-passes-hint"), |line| count(line.counts.key_passes)),
        (t!("report-column-passes"), t!("report-column-passes-hint"), |line| {
            share(line.counts.passes_completed, line.counts.passes)
        }),
        (t!("report-column-dribbles"), t!("report-column-dribbles-hint"), |line| count(line.counts.dribbles)),
        (t!("report-column-tackles"), t!("report-column-tackles-hint"), |line| {
            share(line.counts.tackles_won, line.counts.tackles_won + line.counts.tackles_lost)
        }),
        (t!("report-column-interceptions"), t!("report-column-interceptions-hint"), |line| {
            count(line.counts.interceptions)
        }),
        (t!("report-column-fouls"), t!("report-column-fouls-hint"), |line| count(line.counts.fouls)),
        (t!("report-column-saves"), t!("report-column-saves-hint"), |line| count(line.counts.saves)),
        (t!("report-column-distance"), t!("report-column-distance-hint"), |line| {
            decimal(line.metres / 1000.0, 1).to_string()
        }),
    ]
}

fn xg(line: &PlayerLine) -> String {
    if line.counts.shots > 0 { decimal(line.counts.xg, 2).to_string() } else { String::new() }
}

fn count(times: u32) -> String {
    if times == 0 { String::new() } else { times.to_string() }
}

fn share(some: u32, all: u32) -> String {
    if all == 0 { String::new() } else { format!("{some}/{all}") }
}

/// Gives the number of a player who was clicked.
pub(super) fn show(ui: &mut Ui, rect: Rect, data: &ReportData, side: &mut Side) -> Option<u8> {
    widgets::card_at(ui, rect, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let head = widgets::row(ui, 32.0);
        let (who, mark, figures) = cells(head);
        widgets::segmented(&mut widgets::top_down(ui, who.with_min_x(head.left())), side, &data.sides.choices());
        paint_text(ui, mark, Align2::CENTER_CENTER, dim(t!("live-rating")).size(11.5));
        for (cell, (heading, meaning, _)) in figures.into_iter().zip(columns()) {
            paint_text(ui, cell, Align2::CENTER_CENTER, dim(heading).size(11.5));
            ui.interact(cell, ui.scope_id().with(heading), Sense::hover()).on_hover_text(meaning);
        }
        let lines = data.report.players(*side);
        let height = (ui.available_height() / lines.len() as f32).clamp(25.0, 38.0).floor();
        widgets::scroll(ui, ("players", *side), |ui| {
            lines.iter().fold(None, |clicked, line| row(ui, height, data, line).then_some(line.number).or(clicked))
        })
    })
}

/// The player, his rating, and his figures.
fn cells(row: Rect) -> (Rect, Rect, [Rect; COLUMNS]) {
    let [who, mark, figures] =
        widgets::columns(row.shrink2(vec2(6.0, 0.0)), 4.0, [(row.width() * 0.28).round(), 44.0, 0.0]);
    (who, mark, widgets::columns(figures, 0.0, [0.0; COLUMNS]))
}

fn row(ui: &mut Ui, height: f32, data: &ReportData, line: &PlayerLine) -> bool {
    let name = data.sides.name(line.side, line.number);
    let row = widgets::list_row(ui, height, false, name);
    let (who, mark, figures) = cells(row.rect);
    let [number, named, card, stint] = widgets::columns(who, 6.0, [18.0, 0.0, 10.0, 86.0]);
    let painter = ui.painter();
    painter.hline(row.rect.x_range(), row.rect.top(), (1.0, theme::RAISED));
    paint_text(ui, number, Align2::RIGHT_CENTER, bold(line.number, 12.0).color(theme::DIM));
    let booking = match (line.counts.yellow_cards, line.counts.sent_off) {
        (0, false) => None,
        (_, false) => Some(Card::Yellow),
        (2.., true) => Some(Card::SecondYellow),
        (_, true) => Some(Card::Red),
    };
    booking.into_iter().for_each(|colour| Icon::Card(colour).paint(painter, card.center(), theme::TEXT));
    for (cell, (.., figure)) in figures.into_iter().zip(columns()) {
        painter.text(cell.center(), Align2::CENTER_CENTER, figure(line), theme::regular(12.5), theme::TEXT);
    }
    paint_rating(ui, mark, line.rating());
    text_in(ui, named, Align2::LEFT_CENTER, name);
    text_in(ui, stint, Align2::LEFT_CENTER, dim(self::stint(line)).size(11.5));
    row.clicked()
}

/// When he came on or went off; or else his role.
pub(super) fn stint(line: &PlayerLine) -> String {
    match [line.came_on, line.went_off].map(|clock| clock.map(|clock| clock.minute_label())) {
        [Some(on), Some(off)] => format!("{on}′–{off}′"),
        [Some(on), None] => t!("report-came-on", minute = on),
        [None, Some(off)] => t!("report-went-off", minute = off),
        [None, None] => line.role.title().to_owned(),
    }
}

pub(super) fn paint_rating(ui: &Ui, cell: Rect, rating: f32) {
    let tenths = (rating * 10.0).round();
    let (fill, ink) = match tenths as u8 {
        75.. => (theme::ACCENT, theme::BACKGROUND),
        ..58 => (theme::PANEL.lerp_to_gamma(theme::DANGER, 0.4), theme::TEXT),
        _ => (theme::LINE, theme::TEXT),
    };
    ui.painter().rect_filled(Rect::from_center_size(cell.center(), vec2(36.0, 20.0)), theme::CONTROL_RADIUS, fill);
    paint_text(ui, cell, Align2::CENTER_CENTER, bold(decimal(tenths / 10.0, 1), 12.5).color(ink));
}
