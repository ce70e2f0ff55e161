//! The card over the pitch once the match is over, with the buttons for what to do next.

use egui::{Align2, Button, Rect, RichText, ScrollArea, Sense, Ui, vec2};
use touchline_text::t;

use super::{Command, Exit, LiveContext, MatchOrigin};
use crate::analysis::{Scorer, Topic};
use crate::app::theme;
use crate::app::widgets::{self, bold, dim, primary_button, row, small, text_in};
use crate::engine::Side;
use crate::workflows::viewing::Status;

const WIDTH: f32 = 520.0;
const SCORER_HEIGHT: f32 = 20.0;
/// More scorers than this scroll.
const SCORERS_SHOWN: usize = 7;

pub(super) fn show(ui: &mut Ui, pitch: Rect, context: &LiveContext) -> Option<Command> {
    let failure = match &context.moment.status {
        _ if context.moment.in_passage || !context.is_at_the_furthest() => return None,
        Status::Playing | Status::Skipping | Status::Closing => return None,
        Status::Finished(_) => None,
        Status::Failed(reason) => Some(reason),
    };
    let scorers = Side::BOTH.map(|side| scorers(context, side));
    let rows = if failure.is_some() { 4 } else { scorers[0].len().max(scorers[1].len()).min(SCORERS_SHOWN) };
    let details = rows as f32 * SCORER_HEIGHT;
    let note = note(context);
    let storing = context.stored.map_or(0.0, |stored| if stored.is_ok() { 24.0 } else { 84.0 });
    let height = 164.0 + details + storing + if note.is_some() { 28.0 } else { 0.0 };

    // It keeps the pointer from the pitch beneath.
    ui.interact(pitch, ui.scope_id().with("result"), Sense::CLICK | Sense::DRAG);
    ui.painter().rect_filled(pitch, theme::CARD_RADIUS, theme::BACKGROUND.gamma_multiply(0.45));
    widgets::card_at(ui, Rect::from_center_size(pitch.center().round(), vec2(WIDTH, height)), |ui| {
        let title = if failure.is_some() { t!("live-match-stopped") } else { t!("live-full-time") };
        ui.vertical_centered(|ui| widgets::section_heading(ui, title));
        score(ui, context);
        if let Some(note) = note {
            let rect = row(ui, 20.0);
            text_in(ui, rect, Align2::CENTER_CENTER, RichText::new(note).color(theme::ACCENT));
        }
        ScrollArea::vertical().id_salt("result").max_height(details).min_scrolled_height(0.0).show(ui, |ui| {
            match failure {
                Some(reason) => drop(ui.vertical_centered(|ui| widgets::error_text(ui, reason))),
                None => scorer_columns(ui, &scorers),
            }
        });
        let again = ui.vertical_centered(|ui| storage(ui, context)).inner;
        next_steps(ui, context).or(again)
    })
}

/// A row's two sides, each with the edge that its text keeps to.
fn halves(row: Rect) -> [(Rect, Align2); 2] {
    let middle = row.center().x;
    [(row.with_max_x(middle - 64.0), Align2::RIGHT_CENTER), (row.with_min_x(middle + 64.0), Align2::LEFT_CENTER)]
}

fn score(ui: &mut Ui, context: &LiveContext) {
    let (rect, [home, away]) = (row(ui, 48.0), context.moment.frame.score);
    text_in(ui, rect, Align2::CENTER_CENTER, bold(format!("{home} – {away}"), 34.0));
    for side in Side::BOTH {
        let (rect, align) = halves(rect)[side];
        text_in(ui, rect, align, bold(&context.sides.team(side).name, 18.0));
    }
}

/// How the match was settled, if not in ninety minutes.
fn note(context: &LiveContext) -> Option<String> {
    let frame = &context.moment.frame;
    if !context.is_over() {
        None
    } else if let Some(line) = context.commentary().iter().rfind(|line| line.topic == Topic::Abandoned) {
        Some(line.text.clone())
    } else if let Some(kicks) = frame.shootout {
        let winner = if kicks[0] > kicks[1] { Side::Home } else { Side::Away };
        Some(t!(
            "live-won-on-penalties",
            team = context.sides.team(winner).name,
            won = kicks[winner],
            lost = kicks[winner.other()]
        ))
    } else {
        (frame.clock.period() > 2).then(|| t!("live-after-extra-time").to_owned())
    }
}

/// One line a scorer, as a newspaper gives them: `Ferraz 12′, 58′ (pen)`.
fn scorers(context: &LiveContext, side: Side) -> Vec<String> {
    let goals = &context.moment.statistics.side(side).scorers;
    let who = |goal: &Scorer| (if goal.own_goal { side.other() } else { side }, goal.player);
    let when = |goal: &Scorer| {
        let goal_minute = format!("{}′", goal.minute);
        match (goal.penalty, goal.own_goal) {
            (true, _) => t!("live-penalty-goal", goal = goal_minute),
            (_, true) => t!("live-own-goal", goal = goal_minute),
            _ => goal_minute,
        }
    };
    let mut lines = Vec::new();
    for (index, goal) in goals.iter().enumerate() {
        if goals[..index].iter().all(|earlier| who(earlier) != who(goal)) {
            let name = context.sides.surname(who(goal).0, goal.player);
            let minutes: Vec<_> = goals.iter().filter(|other| who(other) == who(goal)).map(when).collect();
            lines.push(format!("{name} {}", minutes.join(", ")));
        }
    }
    lines
}

fn scorer_columns(ui: &mut Ui, scorers: &[Vec<String>; 2]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for index in 0..scorers[0].len().max(scorers[1].len()) {
        for ((rect, align), lines) in halves(row(ui, SCORER_HEIGHT)).into_iter().zip(scorers) {
            if let Some(line) = lines.get(index) {
                text_in(ui, rect, align, dim(line));
            }
        }
    }
}

fn storage(ui: &mut Ui, context: &LiveContext) -> Option<Command> {
    let is_friendly = context.origin.allows_a_rematch();
    match context.stored? {
        Ok(_) => drop(ui.label(small(if is_friendly { t!("live-kept") } else { t!("live-counted") }))),
        Err(cause) => {
            let failure = if is_friendly { t!("live-not-kept", cause) } else { t!("live-not-counted", cause) };
            widgets::error_text(ui, failure);
            return ui.button(t!("app-try-again")).clicked().then_some(Command::StoreAgain);
        }
    }
    None
}

fn next_steps(ui: &mut Ui, context: &LiveContext) -> Option<Command> {
    let live = context.origin != MatchOrigin::Stored;
    let back =
        if context.origin.allows_a_rematch() { t!("live-back-to-setup") } else { t!("live-back-to-competition") };
    let rematch = t!("live-rematch-hint");
    let steps = [
        Some((Button::new(t!("live-watch-again")), t!("live-watch-again-hint"), Command::Restart)),
        context
            .origin
            .allows_a_rematch()
            .then(|| (Button::new(t!("live-rematch")), rematch, Command::Leave(Exit::Rematch))),
        live.then(|| (Button::new(context.origin.exit_label()), back, Command::Leave(Exit::Leave))),
        context.is_over().then(|| (primary_button(t!("live-report")), t!("live-report-hint"), Command::Report)),
    ];
    let (size, count) = (vec2(112.0, 32.0), steps.iter().flatten().count() as f32);
    let centre = ui.max_rect().center_bottom() - vec2(0.0, size.y / 2.0);
    let rect = Rect::from_center_size(centre, vec2(count * (size.x + 8.0) - 8.0, size.y));
    let ui = &mut widgets::left_to_right(ui, rect);
    let mut chosen = None;
    for (button, hint, step) in steps.into_iter().flatten() {
        if ui.add(button.min_size(size)).on_hover_text(hint).clicked() {
            chosen = Some(step);
        }
    }
    chosen
}
