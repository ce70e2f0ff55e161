//! The Lessons tab: five experiments in concurrency, each on a small scene or on a match.

mod explanation;
mod picture;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use egui::{Button, Rect, Ui, vec2};
use touchline_text::{capitalised, t};

use super::broadcast::Sides;
use super::thread_table;
use crate::app::widgets::{self, MatchStrips, primary_button};
use crate::club::TeamSheet;
use crate::engine::{Fixture, MatchError, TICKS_PER_SECOND, TickTrace};
use crate::formats::sample_teams;
use crate::workflows::lesson::{Lesson, Topic};

const BAR_HEIGHT: f32 = 30.0;
const SIDE_WIDTH: f32 = 420.0;
const EXPLANATION_HEIGHT: f32 = 196.0;

fn topics() -> [(Topic, &'static str); 5] {
    [
        (Topic::Race, t!("lesson-topic-race")),
        (Topic::NoBarrier, t!("lesson-no-barrier")),
        (Topic::Deadlock, t!("lesson-topic-deadlock")),
        (Topic::SlowThread, t!("lesson-topic-slow-thread")),
        (Topic::Starvation, t!("lesson-topic-starvation")),
    ]
}

#[derive(Default)]
pub struct LessonsScreen {
    topic: Topic,
    is_a_match: bool,
    is_fast: bool,
    /// `None` until the tab is shown.
    running: Option<Result<Running, String>>,
}

struct Running {
    lesson: Lesson,
    fixture: Fixture,
    strips: MatchStrips,
    /// When the next tick is to be shown; `None` in a pause.
    due: Option<Instant>,
    /// Whether one tick is wanted in a pause.
    is_stepping: bool,
}

impl LessonsScreen {
    /// Ends the lesson's threads.
    pub fn leave(&mut self) {
        self.running = None;
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let (bar, body) = widgets::split_top(ui.max_rect(), BAR_HEIGHT);
        self.bar(ui, bar);
        let tick = Duration::from_secs(1) / TICKS_PER_SECOND / if self.is_fast { 10 } else { 1 };
        let start = || Running::start(self.topic, self.is_a_match, tick).map_err(|error| error.to_string());
        let running = self.running.get_or_insert_with(start);
        if let Some(Err(error)) = running.as_mut().ok().map(|running| running.keep_up(ui, tick)) {
            *running = Err(error.to_string());
        }
        match running {
            Ok(running) => running.show(ui, body),
            Err(reason) => widgets::card_at(ui, body, |ui| {
                widgets::empty_note(ui, t!("lesson-stopped"), &capitalised(reason));
            }),
        }
    }

    fn bar(&mut self, ui: &mut Ui, rect: Rect) {
        let left = &mut widgets::left_to_right(ui, rect);
        let topic = widgets::segmented(left, &mut self.topic, &topics());
        left.add_space(12.0);
        let stage = widgets::segmented(
            left,
            &mut self.is_a_match,
            &[(false, t!("lesson-small-scene")), (true, t!("lesson-full-match"))],
        );
        let ui = &mut widgets::right_to_left(ui, rect);
        if ui.button(t!("lesson-restart")).clicked() || topic.changed() || stage.changed() {
            self.leave();
        }
        if let Some(Ok(running)) = &mut self.running {
            if ui.button(t!("lesson-step")).on_hover_text(t!("lesson-step-hint")).clicked() {
                (running.due, running.is_stepping) = (None, true);
            }
            let button =
                if running.due.is_some() { Button::new(t!("pause")) } else { primary_button(t!("lesson-resume")) };
            if ui.add(button.min_size(vec2(80.0, 0.0))).clicked() {
                running.due = running.due.xor(Some(Instant::now()));
            }
        }
        widgets::segmented(ui, &mut self.is_fast, &[(false, "1×"), (true, "10×")]);
    }
}

impl Running {
    /// The first two sample teams play, so that every class sees the same.
    fn start(topic: Topic, is_a_match: bool, tick: Duration) -> Result<Self, Box<dyn std::error::Error>> {
        let teams = sample_teams();
        let fixture = Fixture::new(TeamSheet::new(&teams[0], None)?, TeamSheet::new(&teams[1], None)?, 1);
        let (lesson, strips) = (Lesson::start(topic, &fixture, is_a_match, tick)?, MatchStrips::of(&fixture));
        Ok(Self { lesson, fixture, strips, due: Some(Instant::now()), is_stepping: false })
    }

    /// Takes the ticks that are due, and pauses on a race.
    fn keep_up(&mut self, ui: &Ui, tick: Duration) -> Result<(), MatchError> {
        /// How soon it looks again for a tick that is late.
        const POLL: Duration = Duration::from_millis(10);
        let now = Instant::now();
        self.lesson.controls.lock().sleep = tick;
        while (self.is_stepping || self.due.is_some_and(|due| due <= now)) && self.lesson.advance()? {
            let next = self.due.map(|due| due.max(now - 4 * POLL) + tick);
            (self.due, self.is_stepping) =
                (next.filter(|_| self.lesson.runs[0].trace().and_then(TickTrace::race).is_none()), false);
        }
        if (self.due.is_some() || self.is_stepping) && !self.lesson.is_over() {
            ui.request_repaint_after(self.due.map_or(POLL, |due| due.saturating_duration_since(now).max(POLL)));
        }
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect) {
        let (left, side) = widgets::split_right(rect, SIDE_WIDTH);
        let (pictures, explanation) = widgets::split_bottom(left, EXPLANATION_HEIGHT);
        let (sides, lesson) = (Sides { fixture: &self.fixture, strips: &self.strips }, &mut self.lesson);
        picture::show(ui, pictures, lesson, sides);
        let before = *lesson.controls.lock();
        widgets::card_at(ui, explanation, |ui| explanation::show(ui, lesson));
        // A cure could not be seen to work in a pause.
        if *lesson.controls.lock() != before {
            self.due.get_or_insert_with(Instant::now);
            ui.request_repaint();
        }
        let title = if lesson.runs.len() > 1 { t!("lesson-threads-of-first-run") } else { t!("lesson-threads") };
        widgets::titled_card(ui, side, title, |ui| {
            let Some(trace) = lesson.runs[0].trace() else { return };
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut slow = lesson.controls.lock().slow;
            thread_table::show(ui, ui.available_height(), trace, sides.colours(), &mut slow);
            lesson.controls.lock().slow = slow.filter(|_| lesson.topic == Topic::SlowThread);
        });
    }
}
