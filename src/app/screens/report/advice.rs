//! What to change, with the evidence, and whether the lab bears it out.

use std::collections::BTreeMap;

use egui::{Rect, Shape, Stroke, Ui};
use touchline_text::{signed, t, whole};

use super::ReportData;
use crate::analysis::advice::Advice;
use crate::app::screens::broadcast::Sides;
use crate::app::screens::picking::random_seed;
use crate::app::screens::progress;
use crate::app::theme;
use crate::app::widgets::{self, Pitch, bold, primary_button, small};
use crate::club::Instruction;
use crate::engine::Side;
use crate::engine::pitch::HALF_WIDTH;
use crate::lab::{Aggregate, Comparison, Experiment, LabError, Seeds, Verdict};
use crate::workflows::task::{State, Task};

/// With the change, and as many without.
const MATCHES: u32 = 400;
const TALLEST_CARD: f32 = 260.0;

/// By side, and by the finding's place in its list.
pub(super) type Trials = BTreeMap<(Side, usize), Task<Comparison>>;

pub(super) fn show(ui: &mut Ui, rect: Rect, data: &ReportData, side: &mut Side, trials: &mut Trials) {
    let (bar, mut rest) = widgets::split_top(rect, theme::CONTROL_HEIGHT);
    let bar = &mut widgets::left_to_right(ui, bar);
    widgets::segmented(bar, side, &data.sides.choices());
    let (side, index) = (*side, data.report.main_tactic(*side));
    let Some(tactic) = data.sides.team(side).tactics.get(index) else { return };
    widgets::dim_text(
        bar,
        [&t!("report-advice-for", tactic = tactic.name), super::attacking_direction(side)].join(" "),
    );
    let all = data.report.advice(data.sides.fixture, side, tactic);
    if all.is_empty() {
        let advice = t!("report-no-weakness-hint");
        return widgets::card_at(ui, rest, |ui| widgets::empty_note(ui, t!("report-no-weakness"), advice));
    }
    let height = ((rest.height() + theme::GAP) / all.len() as f32 - theme::GAP).min(TALLEST_CARD).floor();
    for (nth, advice) in all.iter().enumerate() {
        let card;
        (card, rest) = widgets::split_top(rest, height);
        ui.painter().rect_filled(card, theme::CARD_RADIUS, theme::PANEL);
        let inside = card.shrink(10.0);
        let [picture, text, lab] =
            widgets::columns(inside, 16.0, [(inside.height() * Pitch::ASPECT).floor(), 0.0, 0.0]);
        evidence(ui, picture, data.sides, side, advice);
        let column = &mut widgets::top_down(ui, text);
        column.label(bold(&advice.heading, 16.0));
        column.label(&advice.text);
        let column = &mut widgets::top_down(ui, lab);
        column.label(bold(Instruction::all_in_words(&advice.orders, data.sides.team(side), Some(tactic)), 13.0));
        if trial(column, trials.get(&(side, nth)), &data.sides.team(side.other()).name) {
            let (fixture, orders) = (data.sides.fixture.clone(), advice.orders.clone());
            let task = Task::start(Comparison::new(side), move |lab, found| -> Result<(), LabError> {
                let experiment = Experiment::of_orders(&fixture, side, index, &orders)?;
                experiment.play(lab, Seeds::new(random_seed(), MATCHES)?, |round| found.lock().add(round))
            });
            trials.insert((side, nth), task);
        }
    }
}

/// The ball's paths on a pitch.
pub fn evidence(ui: &mut Ui, rect: Rect, sides: Sides, side: Side, advice: &Advice) {
    let (pitch, painter) = (Pitch::new(rect), ui.painter_at(rect));
    let point = |place: glam::Vec2| pitch.point(place * side.direction(1));
    pitch.paint(ui);
    if let Some(line) = advice.line {
        let ends = [HALF_WIDTH, -HALF_WIDTH].map(|across| point(glam::vec2(line, across)));
        painter.extend(Shape::dashed_line(&ends, Stroke::new(2.0, theme::WARNING), 6.0, 4.0));
    }
    let colour = sides.colour(if advice.weakness.shows_our_passes() { side } else { side.other() });
    for path in &advice.paths {
        painter.line_segment(path.map(point), (1.0, theme::CHALK.gamma_multiply(0.55)));
    }
    for path in &advice.paths {
        painter.circle(point(path[1]), 3.5, colour, (1.0, theme::BACKGROUND));
    }
}

/// Gives whether one is to be started.
fn trial(ui: &mut Ui, task: Option<&Task<Comparison>>, opponents: &str) -> bool {
    ui.spacing_mut().item_spacing.y = 4.0;
    let Some((task, state)) = task.map(|task| (task, task.state())).filter(|(_, state)| *state != State::Stopped)
    else {
        let clicked = ui.add(primary_button(t!("report-try"))).clicked();
        ui.label(small(t!("report-try-hint", opponents, count = MATCHES)));
        return clicked;
    };
    if !matches!(state, State::Done(_)) {
        let (row, played) = (widgets::row(ui, theme::CONTROL_HEIGHT), task.played() as u64);
        if progress::show(ui, row, &state, played) {
            task.stop();
        }
        return false;
    }
    let comparison = task.found().clone();
    let (verdict, colour) = match comparison.verdict() {
        Verdict::Better(0, _) => (t!("report-trial-helps"), theme::ACCENT),
        Verdict::Better(..) => (t!("report-trial-harms"), theme::DANGER),
        _ => (t!("report-trial-unclear"), theme::TEXT),
    };
    let gap = comparison.gap();
    ui.label(bold(verdict, 15.0).color(colour));
    let [points, low, high] = [gap.value, gap.low, gap.high].map(|points| signed(points, 2));
    ui.label(small(t!("report-trial-result", points, count = whole(comparison.matches()), low, high)));
    false
}
