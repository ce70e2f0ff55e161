//! Each strategy against each, as a heat map.

use egui::{Align2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use touchline_text::{decimal, percent, t, whole};

use super::run::{Run, WatchRequest};
use super::shared_fields;
use super::{PageContext, footnote, headline, introduction};
use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, bold, paint_text, small, text_in};
use crate::engine::Side;
use crate::lab::{Dominated, Equilibrium, Payoff};

/// The room for the rows' names and the columns'.
const HEADINGS: Vec2 = vec2(148.0, 48.0);
const CELL: [Vec2; 2] = [vec2(96.0, 52.0), vec2(220.0, 120.0)];
/// The payoff, in percentage points, at which a cell's colour is strongest.
const HOTTEST: f64 = 40.0;

#[derive(Default)]
pub struct Page {
    matches: String,
    run: Option<Run<Payoff>>,
    /// The row and the column whose matches are listed.
    cell: [usize; 2],
}

impl Page {
    pub(super) fn show(&mut self, ui: &mut Ui, context: PageContext) -> Option<WatchRequest> {
        let PageContext { areas, fields, stored_teams } = context;
        let asked = shared_fields::form(ui, areas.form, t!("lab-screen-fill-table"), |ui| {
            let [home, away] = Side::BOTH.map(|side| fields.team(ui, side, stored_teams));
            let seeds = fields.seeds(ui, t!("lab-screen-matches-each"), &mut self.matches, 100);
            fields.knockout_box(ui);
            let (experiment, table) =
                Payoff::set_up([home?, away?], fields.knockout).map_err(|error| error.to_string())?;
            let (seeds, [rows, columns]) = (seeds?, table.names.each_ref().map(Vec::len));
            let all = (rows * columns) as u64 * u64::from(seeds.matches());
            widgets::dim_text(ui, t!("lab-screen-payoff-size", rows, columns, matches = whole(all)));
            Ok((experiment, seeds, table))
        });
        if let Some((experiment, seeds, table)) = asked {
            (self.run, self.cell) = (Some(Run::start(experiment, seeds, table)), [0, 0]);
        }
        let Some(run) = &self.run else {
            let answer = t!("lab-screen-payoff-introduction");
            introduction(ui, areas.findings, t!("lab-screen-payoff-question"), answer);
            return None;
        };
        let (table, state) = run.show_progress(ui, areas.progress);
        let equilibrium = table.equilibrium();
        let (top, below) = widgets::split_top(areas.findings, 102.0);
        let [map, list] = widgets::columns(below, theme::GAP, [0.0, (below.width() * 0.22).round()]);
        widgets::card_at(ui, top, |ui| {
            let Some(equilibrium) = &equilibrium else {
                return headline(ui, t!("lab-screen-no-result"), theme::DIM, "");
            };
            let [ours, theirs] = Side::BOTH.map(|side| table.mix_in_words(side, equilibrium));
            let (title, colour) = match state.is_over() {
                true => (t!("lab-screen-equilibrium", mix = ours), theme::ACCENT),
                false => (t!("lab-screen-equilibrium-so-far", mix = ours), theme::DIM),
            };
            let (opponent, worth) = (&run.team(Side::Away).name, signed(equilibrium.value));
            let detail = t!("lab-screen-opponent-mix", opponent, mix = theirs, worth);
            headline(ui, &title, colour, &detail);
            footnote(ui, t!("lab-screen-equilibrium-caveat"));
        });
        let [home, away] = Side::BOTH.map(|side| &run.team(side).short_name);
        let title = t!("lab-screen-payoff-title", home, away);
        widgets::titled_card(ui, map, &title, |ui| {
            let room = ui.available_size();
            ScrollArea::both()
                .auto_shrink(false)
                .show(ui, |ui| heat_map(ui, room, &table, equilibrium.as_ref(), &mut self.cell));
        });
        run.list(ui, list, &[(table.arm(self.cell[0], self.cell[1]), t!("score"))], |_| true)
    }
}

fn heat_map(ui: &mut Ui, room: Vec2, table: &Payoff, equilibrium: Option<&Equilibrium>, picked: &mut [usize; 2]) {
    let [rows, columns] = table.names.each_ref().map(Vec::len);
    let count = vec2(columns as f32, rows as f32);
    let size = ((room - HEADINGS) / count).floor().clamp(CELL[0], CELL[1]);
    let corner = ui.allocate_exact_size(HEADINGS + size * count, Sense::hover()).0.min + HEADINGS;
    let cell = |row: usize, column: usize| Rect::from_min_size(corner + size * vec2(column as f32, row as f32), size);
    let mut heading = |centre, width, align, side: Side, strategy: usize| {
        let share = equilibrium.map_or(0.0, |equilibrium| equilibrium.mixes[side][strategy]);
        heading(ui, Rect::from_center_size(centre, vec2(width - 4.0, 36.0)), align, table, (side, strategy), share);
    };
    for row in 0..rows {
        let centre = cell(row, 0).left_center() - vec2(HEADINGS.x / 2.0 + 4.0, 0.0);
        heading(centre, HEADINGS.x - 8.0, Align2::LEFT_CENTER, Side::Home, row);
    }
    for column in 0..columns {
        let centre = cell(0, column).center_top() - vec2(0.0, HEADINGS.y / 2.0);
        heading(centre, size.x, Align2::CENTER_CENTER, Side::Away, column);
    }
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let (rect, record) = (cell(row, column).shrink(2.0), table.record(row, column));
        let lead = record.payoff();
        let hot = if lead.value < 0.0 { theme::DANGER } else { theme::ACCENT };
        let fill = theme::RAISED.lerp_to_gamma(hot, 0.55 * (lead.value.abs() / HOTTEST).min(1.0) as f32);
        let outline = if *picked == [row, column] { Stroke::new(2.0, theme::TEXT) } else { Stroke::NONE };
        ui.painter().rect(rect, theme::CONTROL_RADIUS, fill, outline, StrokeKind::Inside);
        if record.matches() > 0 {
            let (value, margin) = (signed(lead.value), format!("±{}", decimal(lead.margin(), 0)));
            paint_text(ui, rect.with_max_y(rect.center().y + 4.0), Align2::CENTER_BOTTOM, bold(value, 19.0));
            let faint = theme::TEXT.gamma_multiply(0.75);
            ui.painter().text(rect.center() + vec2(0.0, 5.0), Align2::CENTER_TOP, margin, theme::regular(12.0), faint);
        }
        let name = t!("lab-screen-cell", ours = table.names[Side::Home][row], theirs = table.names[Side::Away][column]);
        let response = widgets::click_area(ui, rect, (row, column), &name);
        let [won, drawn, lost] = [record.wins, record.draws, record.losses].map(whole);
        let results = t!("lab-screen-cell-results", name, won, drawn, lost);
        if response.on_hover_text(results).clicked() {
            *picked = [row, column];
        }
    }
}

/// A strategy's name, over its share of the equilibrium or a note that it is dominated.
fn heading(ui: &mut Ui, rect: Rect, align: Align2, table: &Payoff, (side, strategy): (Side, usize), share: f64) {
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    let (name, dominated) = (bold(&table.names[side][strategy], 13.0), table.dominated(side, strategy));
    text_in(ui, upper, align, if dominated.is_some() { name.color(theme::DIM) } else { name });
    if let Some(Dominated { by, surely }) = dominated {
        let strategy = &table.names[side][by];
        let (mark, why) = match surely {
            true => (t!("lab-screen-dominated"), t!("lab-screen-dominated-hint", strategy)),
            false => (t!("lab-screen-maybe-dominated"), t!("lab-screen-maybe-dominated-hint", strategy)),
        };
        text_in(ui, lower, align, small(mark).color(theme::WARNING)).on_hover_text(why);
    } else if share > 0.0 {
        text_in(
            ui,
            lower,
            align,
            small(t!("lab-screen-play-share", share = percent(100.0 * share, 0))).color(theme::ACCENT),
        );
    }
}

fn signed(payoff: f64) -> String {
    words::signed(payoff.round() as i64)
}
