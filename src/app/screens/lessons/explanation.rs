//! What has been changed, beside what has come of it and what the class can do about it.

use egui::{Label, RichText, Ui};

use crate::app::screens::thread_table::duration;
use crate::app::theme;
use crate::app::widgets::{self, bold, toggle_button};
use crate::engine::{Activity, Cure, RACE_WINDOW, SLOW_STEP, TickTrace, thread_name};
use crate::workflows::lesson::{Lesson, Topic};

pub fn show(ui: &mut Ui, lesson: &mut Lesson) {
    let [left, right] = widgets::columns(ui.max_rect(), 20.0, [0.0; 2]);
    let (title, text) = change(lesson);
    let words = &mut widgets::top_down(ui, left);
    words.label(bold(title, 15.0));
    widgets::scroll(words, "change", |ui| line(ui, text, theme::DIM));
    widgets::scroll(&mut widgets::top_down(ui, right), "findings", |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        match lesson.topic {
            Topic::Race => race(ui, lesson),
            Topic::NoBarrier => drift(ui, lesson),
            Topic::Deadlock => deadlock(ui, lesson),
            Topic::SlowThread => slow_thread(ui, lesson),
            Topic::Starvation => starvation(ui, lesson),
        }
        if lesson.is_over() {
            line(ui, "Full time. Nothing of this match is stored.", theme::DIM);
        }
    });
}

fn line(ui: &mut Ui, text: impl Into<String>, colour: egui::Color32) {
    ui.add(Label::new(RichText::new(text).size(12.5).color(colour)).wrap());
}

fn change(lesson: &Lesson) -> (&'static str, String) {
    let [sleep, window, slow] =
        [lesson.controls.lock().sleep, RACE_WINDOW, SLOW_STEP].map(|it| duration(it.as_secs_f64()));
    match lesson.topic {
        Topic::Race => (
            "A race condition",
            format!(
                "Each thread checks that the cells ahead are free, and then moves in, with no lock held between. Two can \
                 both check before either moves.\nThe real gap is too short to hit often, so a sleep of {window} widens it."
            ),
        ),
        Topic::NoBarrier => (
            "Safe, but not repeatable",
            format!(
                "In the upper two runs there is no barrier. Each thread wakes every {sleep}, and locks the cells that \
                 it steps into. Nobody overlaps, but the scheduler decides who is first.\nAll four have the same seed."
            ),
        ),
        Topic::Deadlock => (
            "Hold and wait",
            "Each thread keeps the locks on its cells while it waits for the next cell. An arrow runs from a waiter to \
             the holder: the wait-for graph.\nNobody in a cycle can ever move. When the referee finds one, he stops the clock for the rest."
                .to_owned(),
        ),
        Topic::SlowThread => (
            "A barrier waits for the slowest",
            format!(
                "One thread sleeps {slow} in each tick before it decides. No thread can begin the next step until \
                 all have finished this one, so the rest wait at the barrier.\nThe match is slower, but it is the same match."
            ),
        ),
        Topic::Starvation => (
            "Fixed priorities",
            "When two threads bid for one cell, the higher rank gets it. An ordinary match draws new ranks for each \
             tick.\nWith fixed ranks nothing overlaps or deadlocks, but the lowest loses every time."
                .to_owned(),
        ),
    }
}

fn race(ui: &mut Ui, lesson: &Lesson) {
    let run = &lesson.runs[0];
    let Some((pair, _)) = run.trace().and_then(TickTrace::race) else {
        line(ui, "The picture will stop when two take one cell.", theme::TEXT);
        return line(ui, format!("Ticks in which bodies have overlapped: {}", run.overlaps), theme::DIM);
    };
    ui.label(bold("Two players have taken one cell", 13.0).color(theme::DANGER));
    let mut steps = Vec::new();
    for player in pair {
        for (activity, words) in [(Activity::Check, "checks: it is free"), (Activity::Move, "moves in")] {
            let span = player.thread_time.span_of(activity);
            steps.extend(span.map(|span| (span.from, format!("{} {words}", thread_name(player.who)))));
        }
    }
    steps.sort_by(|one, other| one.0.total_cmp(&other.0));
    egui::Grid::new("steps").spacing([12.0, 4.0]).min_row_height(16.0).show(ui, |ui| {
        for (micros, step) in steps {
            ui.label(widgets::dim(format!("{micros:.0} µs")));
            ui.label(step);
            ui.end_row();
        }
    });
}

fn drift(ui: &mut Ui, lesson: &Lesson) {
    line(ui, "The most that one player's place differs between the two runs:", theme::DIM);
    for (runs, name) in lesson.runs.chunks(2).zip(["No barrier", "Barrier"]) {
        let metres = runs[0].drift_from(&runs[1]);
        let colour = if metres > 0.0 { theme::WARNING } else { theme::ACCENT };
        ui.label(bold(format!("{name}: {metres:.2} m"), 15.0).color(colour));
    }
    let overlaps: u32 = lesson.runs.iter().map(|run| run.overlaps).sum();
    line(ui, format!("Ticks with an overlap, in all four: {overlaps}"), theme::DIM);
}

fn deadlock(ui: &mut Ui, lesson: &Lesson) {
    let mut cure = lesson.controls.lock().cure;
    ui.horizontal_wrapped(|ui| {
        for (choice, name) in [(Cure::LockOrdering, "Lock ordering"), (Cure::BackOff, "Try and back off")] {
            if ui.add(toggle_button(name, cure == Some(choice))).clicked() {
                cure = Some(choice).filter(|&choice| cure != Some(choice));
            }
        }
    });
    lesson.controls.lock().cure = cure;
    let cycle = lesson.runs[0].trace().map(TickTrace::deadlock).unwrap_or_default();
    if !cycle.is_empty() {
        ui.label(bold("A cycle of waits. Choose a cure", 13.0).color(theme::WARNING));
        let words =
            cycle.iter().map(|wait| format!("{} waits for {}", thread_name(wait.who), thread_name(wait.holder)));
        return words.for_each(|words| line(ui, words, theme::TEXT));
    }
    let words = match cure {
        None => "No cycle yet.",
        Some(Cure::LockOrdering) => {
            "Cells are numbered from the bottom row up. A thread waits only for one above all that it holds, and otherwise goes round. So no wait leads back to it."
        }
        Some(Cure::BackOff) => {
            "A thread that finds a cell taken lets go of the rest of its step, and tries another way. Nobody waits."
        }
    };
    line(ui, words, theme::TEXT);
}

fn slow_thread(ui: &mut Ui, lesson: &Lesson) {
    let slow = lesson.controls.lock().slow;
    let length = lesson.runs[0].trace().and_then(|trace| trace.referee.spans.last()).map_or(0.0, |span| span.to);
    ui.label(bold(format!("This tick took {}", duration(f64::from(length) / 1e6)), 15.0));
    let who = slow.map_or("No thread".to_owned(), thread_name);
    line(ui, format!("{who} is slowed. Click a player's thread in the table to slow that one."), theme::DIM);
    if slow.is_some() && ui.button("Slow nobody").clicked() {
        lesson.controls.lock().slow = None;
    }
}

fn starvation(ui: &mut Ui, lesson: &mut Lesson) {
    let mut are_fixed = lesson.controls.lock().are_ranks_fixed;
    if widgets::checkbox(ui, &mut are_fixed, "Fix the ranks").changed() {
        lesson.controls.lock().are_ranks_fixed = are_fixed;
        lesson.contests.clear();
    }
    let mut contests = Vec::from_iter(lesson.contests());
    contests.sort_by_key(|&(_, [won, lost])| i64::from(won) - i64::from(lost));
    if contests.is_empty() {
        line(ui, "No two have bid for one cell yet.", theme::DIM);
    }
    for (who, [won, lost]) in contests {
        let colour = if won == 0 { theme::WARNING } else { theme::TEXT };
        line(ui, format!("{} has won {won} of {} contested cells", thread_name(who), won + lost), colour);
    }
}
