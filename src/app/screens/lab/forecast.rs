//! One fixture many times: the odds, the scores and the mean statistics.

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use touchline_text::{decimal, percent, t};

use super::run::{Run, WatchRequest};
use super::shared_fields;
use super::{PageContext, headline, introduction, odds};
use crate::app::theme;
use crate::app::widgets::{self, bold, paint_text, small, text_in};
use crate::engine::Side;
use crate::lab::{Experiment, Summary};

#[derive(Default)]
pub struct Page {
    matches: String,
    run: Option<Run<Summary>>,
    /// The square of the grid whose matches alone are listed.
    square: Option<[usize; 2]>,
}

impl Page {
    pub(super) fn show(&mut self, ui: &mut Ui, context: PageContext) -> Option<WatchRequest> {
        let PageContext { areas, fields, stored_teams } = context;
        let asked = shared_fields::form(ui, areas.form, t!("lab-screen-run-forecast"), |ui| {
            let [home, away] = Side::BOTH.map(|side| fields.sheet(ui, side, stored_teams));
            let seeds = fields.seeds(ui, t!("matches"), &mut self.matches, 300);
            fields.knockout_box(ui);
            Ok((fields.fixture(home?, away?), seeds?))
        });
        if let Some((fixture, seeds)) = asked {
            (self.run, self.square) = (Some(Run::start(Experiment::new([fixture]), seeds, Summary::default())), None);
        }
        let Some(run) = &self.run else {
            let answer = t!("lab-screen-forecast-introduction");
            introduction(ui, areas.findings, t!("lab-screen-forecast-question"), answer);
            return None;
        };
        let (summary, _) = run.show_progress(ui, areas.progress);
        let (top, below) = widgets::split_top(areas.findings, 186.0);
        let [scores, means, list] = widgets::columns(below, theme::GAP, [0.0, 0.0, (below.width() * 0.22).round()]);
        widgets::card_at(ui, top, |ui| chances(ui, run, &summary));
        widgets::titled_card(ui, scores, t!("lab-screen-scores"), |ui| grid(ui, run, &summary, &mut self.square));
        widgets::titled_card(ui, means, t!("lab-screen-averages"), |ui| {
            odds::means(ui, Side::BOTH.map(|side| (&summary, side)), Side::BOTH.map(|side| run.colour(side)));
        });
        run.list(ui, list, &[(0, t!("score"))], |ending| {
            self.square.is_none_or(|it| it == Summary::square_of(ending.score))
        })
    }
}

fn chances(ui: &mut Ui, run: &Run<Summary>, summary: &Summary) {
    let [home, away] = Side::BOTH.map(|side| run.team(side));
    let [home_goals, away_goals] = Side::BOTH.map(|side| decimal(summary.goals(side).value, 2));
    let [home_plan, away_plan] = Side::BOTH.map(|side| run.strategy(0, side));
    let detail = t!("lab-screen-average-score", home_plan, away_plan, home_goals, away_goals);
    headline(ui, &t!("versus", home = home.name, away = away.name), theme::TEXT, &detail);

    let columns = widgets::columns(widgets::row(ui, 78.0), theme::GAP, [0.0; 3]);
    let names = [
        t!("lab-screen-team-wins", team = home.short_name),
        t!("draw").to_owned(),
        t!("lab-screen-team-wins", team = away.short_name),
    ];
    let colours = [run.colour(Side::Home), theme::DIM, run.colour(Side::Away)];
    for (place, align) in [Align2::LEFT_CENTER, Align2::CENTER_CENTER, Align2::RIGHT_CENTER].into_iter().enumerate() {
        let (rect, share) = (columns[place], summary.record.shares()[place]);
        let line = |from: f32, to: f32| rect.with_min_y(rect.top() + from).with_max_y(rect.top() + to);
        text_in(ui, line(4.0, 22.0), align, bold(&names[place], 13.0).color(colours[place]));
        text_in(ui, line(22.0, 58.0), align, bold(percent(share.value, 0), 30.0));
        let interval = t!("lab-screen-interval", low = decimal(share.low, 0), high = decimal(share.high, 0));
        text_in(ui, line(58.0, 76.0), align, small(interval));
    }
    let bar = widgets::row(ui, 12.0);
    odds::bar(ui, bar, summary.record, [colours[0], colours[2]]);
}

fn grid(ui: &mut Ui, run: &Run<Summary>, summary: &Summary, picked: &mut Option<[usize; 2]>) {
    let (room, shares) = (ui.available_rect_before_wrap(), summary.grid());
    let table = Rect::from_min_max(room.min + vec2(22.0, 40.0), room.max - vec2(0.0, 22.0));
    let size = vec2(table.width(), table.height().min(1.25 * table.width())) / Summary::GRID as f32;
    let [home, away] = Side::BOTH.map(|side| &run.team(side).short_name);
    let head = room.with_max_y(room.top() + 18.0);
    text_in(ui, head, Align2::LEFT_CENTER, bold(format!("↓ {home}"), 12.0).color(run.colour(Side::Home)));
    text_in(ui, head, Align2::RIGHT_CENTER, bold(format!("{away} →"), 12.0).color(run.colour(Side::Away)));
    let most = shares.as_flattened().iter().copied().fold(1.0, f64::max);
    for (row, shares) in shares.into_iter().enumerate() {
        let along = size * (row as f32 + 0.5);
        for place in [vec2(-13.0, along.y), vec2(along.x, -11.0)] {
            let label = Summary::grid_label(row);
            ui.painter().text(table.min + place, Align2::CENTER_CENTER, label, theme::regular(12.0), theme::DIM);
        }
        for (column, share) in shares.into_iter().enumerate() {
            let square = Rect::from_min_size(table.min + size * Vec2::new(column as f32, row as f32), size).shrink(1.0);
            let fill = theme::RAISED.lerp_to_gamma(theme::ACCENT, 0.55 * (share / most) as f32);
            let outline = if *picked == Some([row, column]) { Stroke::new(2.0, theme::TEXT) } else { Stroke::NONE };
            ui.painter().rect(square, 4, fill, outline, StrokeKind::Inside);
            if share == 0.0 {
                continue;
            }
            let text = if share < 1.0 { "<1".to_owned() } else { decimal(share, 0).to_string() };
            paint_text(ui, square, Align2::CENTER_CENTER, bold(text, 12.0));
            let name = format!("{home} {}–{} {away}", Summary::grid_label(row), Summary::grid_label(column));
            let response = widgets::click_area(ui, square, (row, column), &name);
            if response.on_hover_text(format!("{name}: {}", percent(share, 1))).clicked() {
                *picked = Some([row, column]).filter(|square| Some(*square) != *picked);
            }
        }
    }
    let hint = if picked.is_some() { t!("lab-screen-unpick-score") } else { t!("lab-screen-pick-score") };
    text_in(ui, room.with_min_y(room.bottom() - 16.0), Align2::LEFT_CENTER, small(hint));
}
