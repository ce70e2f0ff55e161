//! The card over the pitch once the match is over, with the ways on from there.

use egui::{Align, Align2, Key, Layout, Rect, RichText, ScrollArea, Sense, Ui, vec2};

use super::{Parting, Scene};
use crate::analysis::{Scorer, Topic};
use crate::app::theme;
use crate::app::widgets::{self, primary_button, secondary_button, text_in};
use crate::engine::Side;
use crate::workflows::live::Status;

const WIDTH: f32 = 520.0;
const SCORER_HEIGHT: f32 = 20.0;
/// More scorers than this scroll.
const SCORERS_SHOWN: usize = 7;

pub(super) fn show(ui: &mut Ui, pitch: Rect, scene: &Scene) -> Option<Parting> {
    let failure = match &scene.moment.status {
        Status::Playing | Status::Skipping => return None,
        Status::Finished => None,
        Status::Failed(reason) => Some(reason),
    };
    let scorers = Side::BOTH.map(|side| scorers(scene, side));
    let rows = if failure.is_some() { 4 } else { scorers[0].len().max(scorers[1].len()).min(SCORERS_SHOWN) };
    let details = rows as f32 * SCORER_HEIGHT;
    let note = note(scene);
    let height = 164.0 + details + if note.is_some() { 28.0 } else { 0.0 };

    ui.painter().rect_filled(pitch, theme::CARD_RADIUS, theme::BACKGROUND.gamma_multiply(0.45));
    widgets::card_at(ui, Rect::from_center_size(pitch.center().round(), vec2(WIDTH, height)), |ui| {
        let title = if failure.is_some() { "Match stopped" } else { "Full time" };
        ui.vertical_centered(|ui| widgets::section_heading(ui, title));
        score(ui, scene);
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
        next_steps(ui)
    })
}

fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

/// A row's two sides, each with the edge that its text keeps to.
fn halves(row: Rect) -> [(Rect, Align2); 2] {
    let middle = row.center().x;
    [(row.with_max_x(middle - 64.0), Align2::RIGHT_CENTER), (row.with_min_x(middle + 64.0), Align2::LEFT_CENTER)]
}

fn score(ui: &mut Ui, scene: &Scene) {
    let (rect, [home, away]) = (row(ui, 48.0), scene.moment.frame.score);
    text_in(ui, rect, Align2::CENTER_CENTER, RichText::new(format!("{home} – {away}")).font(theme::bold(34.0)));
    for side in Side::BOTH {
        let (rect, align) = halves(rect)[side];
        text_in(ui, rect, align, RichText::new(&scene.team(side).name).font(theme::bold(18.0)));
    }
}

/// How the match was settled, if not in ninety minutes.
fn note(scene: &Scene) -> Option<String> {
    let frame = &scene.moment.frame;
    if scene.moment.status != Status::Finished {
        None
    } else if let Some(line) = scene.feed.iter().rfind(|line| line.topic == Topic::Abandoned) {
        Some(line.text.clone())
    } else if let Some(kicks) = frame.shootout {
        let winner = if kicks[0] > kicks[1] { Side::Home } else { Side::Away };
        Some(format!("{}–{} on penalties to {}", kicks[winner], kicks[winner.other()], scene.team(winner).name))
    } else {
        (frame.clock.period() > 2).then(|| "After extra time".to_owned())
    }
}

/// One line a scorer, as a newspaper gives them: `Ferraz 12′, 58′ (pen)`.
fn scorers(scene: &Scene, side: Side) -> Vec<String> {
    let goals = &scene.moment.statistics.side(side).scorers;
    let who = |goal: &Scorer| (if goal.own_goal { side.other() } else { side }, goal.player);
    let when = |goal: &Scorer| {
        let kind = if goal.own_goal { " (og)" } else { "" };
        format!("{}′{}", goal.minute, if goal.penalty { " (pen)" } else { kind })
    };
    let mut lines = Vec::new();
    for (index, goal) in goals.iter().enumerate() {
        if goals[..index].iter().all(|earlier| who(earlier) != who(goal)) {
            let name = scene.team(who(goal).0).player(goal.player).map_or("", |player| player.surname());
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
                text_in(ui, rect, align, RichText::new(line).color(theme::DIM));
            }
        }
    }
}

fn next_steps(ui: &mut Ui) -> Option<Parting> {
    let size = vec2(128.0, 32.0);
    let centre = ui.max_rect().center_bottom() - vec2(0.0, size.y / 2.0);
    let rect = Rect::from_center_size(centre, vec2(3.0 * size.x + 16.0, size.y));
    let ui = &mut widgets::region(ui, rect, Layout::left_to_right(Align::Center));
    let enter = ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(Key::Enter));
    let mut parting = enter.then_some(Parting::Leave);
    for (button, hint, step) in [
        (secondary_button("Watch again"), "The same seed, and so the same match", Parting::WatchAgain),
        (secondary_button("Rematch"), "The same teams and strategies, with a new seed", Parting::Rematch),
        (primary_button("New match"), "Back to match set-up", Parting::Leave),
    ] {
        if ui.add(button.min_size(size)).on_hover_text(hint).clicked() {
            parting = Some(step);
        }
    }
    parting
}
