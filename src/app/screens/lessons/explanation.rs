//! What has been changed, beside what has come of it and what the class can do about it.

use egui::{Label, RichText, Ui};
use touchline_text::{decimal, t, whole};

use crate::app::screens::thread_table::duration;
use crate::app::theme;
use crate::app::widgets::{self, bold, toggle_button};
use crate::engine::{Activity, Cure, RACE_WINDOW, SLOW_STEP, TickTrace, thread_name};
use crate::workflows::lesson::{Lesson, Topic};

pub fn show(ui: &mut Ui, lesson: &mut Lesson) {
    let [left, right] = widgets::columns(ui.max_rect(), 20.0, [0.0; 2]);
    let (title, paragraphs) = change(lesson);
    let words = &mut widgets::top_down(ui, left);
    words.label(bold(title, 15.0));
    widgets::scroll(words, "change", |ui| line(ui, paragraphs.join("\n"), theme::DIM));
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
            line(ui, t!("lesson-full-time"), theme::DIM);
        }
    });
}

fn line(ui: &mut Ui, text: impl Into<String>, colour: egui::Color32) {
    ui.add(Label::new(RichText::new(text).size(12.5).color(colour)).wrap());
}

fn change(lesson: &Lesson) -> (&'static str, [String; 2]) {
    let [sleep, window, slow] =
        [lesson.controls.lock().sleep, RACE_WINDOW, SLOW_STEP].map(|it| duration(it.as_secs_f64()));
    match lesson.topic {
        Topic::Race => {
            (t!("lesson-race-title"), [t!("lesson-race-about").to_owned(), t!("lesson-race-note", time = window)])
        }
        Topic::NoBarrier => {
            (t!("lesson-drift-title"), [t!("lesson-drift-about", time = sleep), t!("lesson-drift-note").to_owned()])
        }
        Topic::Deadlock => (
            t!("lesson-deadlock-title"),
            [t!("lesson-deadlock-about").to_owned(), t!("lesson-deadlock-note").to_owned()],
        ),
        Topic::SlowThread => {
            (t!("lesson-slow-title"), [t!("lesson-slow-about", time = slow), t!("lesson-slow-note").to_owned()])
        }
        Topic::Starvation => (
            t!("lesson-starvation-title"),
            [t!("lesson-starvation-about").to_owned(), t!("lesson-starvation-note").to_owned()],
        ),
    }
}

fn race(ui: &mut Ui, lesson: &Lesson) {
    let run = &lesson.runs[0];
    let Some((pair, _)) = run.trace().and_then(TickTrace::race) else {
        line(ui, t!("lesson-race-waiting"), theme::TEXT);
        return line(ui, t!("lesson-race-overlaps", count = whole(run.overlaps)), theme::DIM);
    };
    ui.label(bold(t!("lesson-race-found"), 13.0).color(theme::DANGER));
    let mut steps = Vec::new();
    for player in pair {
        let thread = thread_name(player.who);
        let (check, enter) = (t!("lesson-race-check", thread), t!("lesson-race-move", thread));
        for (activity, words) in [(Activity::Check, check), (Activity::Move, enter)] {
            steps.extend(player.thread_time.span_of(activity).map(|span| (span.from, words)));
        }
    }
    steps.sort_by(|one, other| one.0.total_cmp(&other.0));
    egui::Grid::new("steps").spacing([12.0, 4.0]).min_row_height(16.0).show(ui, |ui| {
        for (micros, step) in steps {
            ui.label(widgets::dim(format!("{} µs", decimal(micros, 0))));
            ui.label(step);
            ui.end_row();
        }
    });
}

fn drift(ui: &mut Ui, lesson: &Lesson) {
    line(ui, t!("lesson-drift-measure"), theme::DIM);
    for (runs, name) in lesson.runs.chunks(2).zip([t!("lesson-no-barrier"), t!("lesson-barrier")]) {
        let metres = runs[0].drift_from(&runs[1]);
        let colour = if metres > 0.0 { theme::WARNING } else { theme::ACCENT };
        ui.label(bold(format!("{name}: {} m", decimal(metres, 2)), 15.0).color(colour));
    }
    let overlaps: u32 = lesson.runs.iter().map(|run| run.overlaps).sum();
    line(ui, t!("lesson-drift-overlaps", count = whole(overlaps)), theme::DIM);
}

fn deadlock(ui: &mut Ui, lesson: &Lesson) {
    let mut cure = lesson.controls.lock().cure;
    ui.horizontal_wrapped(|ui| {
        for (choice, name) in [(Cure::LockOrdering, t!("lesson-lock-ordering")), (Cure::BackOff, t!("lesson-back-off"))]
        {
            if ui.add(toggle_button(name, cure == Some(choice))).clicked() {
                cure = Some(choice).filter(|&choice| cure != Some(choice));
            }
        }
    });
    lesson.controls.lock().cure = cure;
    let cycle = lesson.runs[0].trace().map(TickTrace::deadlock).unwrap_or_default();
    if !cycle.is_empty() {
        ui.label(bold(t!("lesson-deadlock-found"), 13.0).color(theme::WARNING));
        let words = cycle
            .iter()
            .map(|wait| t!("lesson-waits-for", thread = thread_name(wait.who), holder = thread_name(wait.holder)));
        return words.for_each(|words| line(ui, words, theme::TEXT));
    }
    let words = match cure {
        None => t!("lesson-no-cycle"),
        Some(Cure::LockOrdering) => {
            t!("lesson-lock-ordering-about")
        }
        Some(Cure::BackOff) => {
            t!("lesson-back-off-about")
        }
    };
    line(ui, words, theme::TEXT);
}

fn slow_thread(ui: &mut Ui, lesson: &Lesson) {
    let slow = lesson.controls.lock().slow;
    let length = lesson.runs[0].trace().and_then(|trace| trace.referee.spans.last()).map_or(0.0, |span| span.to);
    ui.label(bold(t!("lesson-tick-time", time = duration(f64::from(length) / 1e6)), 15.0));
    let state = match slow {
        Some(who) => t!("lesson-slowed", thread = thread_name(who)),
        None => t!("lesson-none-slowed").to_owned(),
    };
    line(ui, format!("{state} {}", t!("lesson-slow-hint")), theme::DIM);
    if slow.is_some() && ui.button(t!("lesson-remove-delay")).clicked() {
        lesson.controls.lock().slow = None;
    }
}

fn starvation(ui: &mut Ui, lesson: &mut Lesson) {
    let mut are_fixed = lesson.controls.lock().are_ranks_fixed;
    if widgets::checkbox(ui, &mut are_fixed, t!("lesson-fixed-ranks")).changed() {
        lesson.controls.lock().are_ranks_fixed = are_fixed;
        lesson.contests.clear();
    }
    let mut contests = Vec::from_iter(lesson.contests());
    contests.sort_by_key(|&(_, [won, lost])| i64::from(won) - i64::from(lost));
    if contests.is_empty() {
        line(ui, t!("lesson-no-contests"), theme::DIM);
    }
    for (who, [won, lost]) in contests {
        let colour = if won == 0 { theme::WARNING } else { theme::TEXT };
        line(
            ui,
            t!("lesson-contests-won", thread = thread_name(who), won = whole(won), total = whole(won + lost)),
            colour,
        );
    }
}
