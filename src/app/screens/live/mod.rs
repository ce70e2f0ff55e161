//! The live view of a match.

mod calls;
mod controls;
mod feed;
mod figures;
mod motion;
mod play;
mod result;
mod scoreboard;

use std::time::Duration;

use egui::{Rect, Ui};

use self::calls::Calls;
use self::controls::Command;
use crate::analysis::Line;
use crate::app::preferences::Preferences;
use crate::app::theme;
use crate::app::widgets::MatchStrips;
use crate::club::Team;
use crate::engine::{Fixture, MatchError, Side};
use crate::store::Store;
use crate::workflows::live::{LiveMatch, Moment, Pace, Status};

const SCOREBOARD_HEIGHT: f32 = 56.0;
const CONTROLS_HEIGHT: f32 = 52.0;
/// Above and below the pitch.
const PITCH_GAP: f32 = 8.0;
/// Between frames while skipping, which leaves the processor to the match.
const SKIPPING_FRAME: Duration = Duration::from_millis(100);
/// Between frames while only the summary is in view.
const SUMMARY_FRAME: Duration = Duration::from_secs(1);

/// How the user left a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Leave,
    /// For the same fixture with a new seed.
    Rematch,
    /// For the very same match.
    WatchAgain,
}

pub struct LiveScreen {
    fixture: Fixture,
    strips: MatchStrips,
    live: LiveMatch,
    feed: Vec<Line>,
    calls: Calls,
    preferences: Preferences,
    /// Why the last choice could not be remembered.
    save_error: Option<String>,
}

/// What every part of the view draws from.
struct Scene<'a> {
    fixture: &'a Fixture,
    strips: &'a MatchStrips,
    moment: &'a Moment,
    feed: &'a [Line],
}

impl Scene<'_> {
    fn team(&self, side: Side) -> &Team {
        self.fixture.sheets[side].team()
    }

    fn colour(&self, side: Side) -> egui::Color32 {
        self.strips.outfield[side].on_panel()
    }
}

impl LiveScreen {
    /// A `speed` given here is for this match only, and is not remembered.
    pub fn start(fixture: Fixture, speed: Option<f32>, store: &Store) -> Result<Self, MatchError> {
        let mut preferences = Preferences::load(store);
        preferences.speed = speed.map_or(preferences.speed, Pace::limit);
        Ok(Self {
            live: LiveMatch::start(&fixture, pace(preferences, false))?,
            strips: MatchStrips::new(fixture.sheets[Side::Home].team(), fixture.sheets[Side::Away].team()),
            fixture,
            feed: Vec::new(),
            calls: Calls::default(),
            preferences,
            save_error: None,
        })
    }

    pub fn fixture(&self) -> &Fixture {
        &self.fixture
    }

    /// The minute and the score in a few characters, for when another tab is in front.
    pub fn summary(&mut self, ui: &Ui) -> String {
        let Moment { frame, status, next_in, .. } = self.live.look(&mut self.feed);
        if next_in.is_some() {
            ui.request_repaint_after(SUMMARY_FRAME);
        }
        let when = match status {
            Status::Finished => "Full time".to_owned(),
            Status::Failed(_) => "Stopped".to_owned(),
            _ if next_in.is_none() => "Paused".to_owned(),
            _ => format!("{}′", frame.clock.minute_label()),
        };
        let [home, away] = self.fixture.sheets.each_ref().map(|sheet| &sheet.team().short_name);
        format!("{when}   {home} {}–{} {away}", frame.score[0], frame.score[1])
    }

    pub fn show(&mut self, ui: &mut Ui, store: &Store) -> Option<Parting> {
        let heard = self.feed.len();
        let (moment, pace) = (self.live.look(&mut self.feed), self.live.pace());
        let scene = Scene { fixture: &self.fixture, strips: &self.strips, moment: &moment, feed: &self.feed };
        let areas = Areas::new(ui.max_rect());

        scoreboard::show(ui, areas.scoreboard, &scene);
        play::show(ui, areas.pitch, &scene, self.preferences.smooth);
        self.calls.update(ui.input(|input| input.time), &self.feed[heard..], &moment, pace);
        self.calls.show(ui, areas.pitch, &scene);
        let parting = result::show(ui, areas.pitch, &scene);
        let mut chosen = self.preferences;
        let command = controls::show(ui, areas.controls, &scene, pace.paused, &mut chosen, self.save_error.as_deref());
        figures::show(ui, areas.figures, &scene);
        feed::show(ui, areas.feed, &scene);

        self.schedule_next_frame(ui, &moment);
        self.obey(ui, command, chosen, store);
        parting.or((command == Some(Command::Leave)).then_some(Parting::Leave))
    }

    fn obey(&mut self, ui: &Ui, command: Option<Command>, chosen: Preferences, store: &Store) {
        if command.is_none() && chosen == self.preferences {
            return;
        }
        self.live.set_pace(pace(chosen, self.live.pace().paused != (command == Some(Command::TogglePause))));
        if command == Some(Command::Skip) {
            self.live.skip_to_end();
        }
        if chosen != self.preferences {
            let saved = chosen.save_changes(self.preferences, store);
            self.save_error = saved.err().map(|error| format!("Not remembered: {error}"));
            self.preferences = chosen;
        }
        ui.request_repaint();
    }

    fn schedule_next_frame(&self, ui: &Ui, moment: &Moment) {
        let Some(next_tick) = moment.next_in else { return };
        let wait = match moment.status {
            Status::Skipping => SKIPPING_FRAME,
            _ if self.preferences.smooth => return ui.request_repaint(),
            _ => next_tick,
        };
        // egui wakes a frame early, when the tick would not be there yet.
        let early = Duration::from_secs_f32(ui.input(|input| input.predicted_dt));
        ui.request_repaint_after(wait + early + Duration::from_millis(1));
    }
}

fn pace(preferences: Preferences, paused: bool) -> Pace {
    Pace { speed: preferences.speed, paused, hurry_restarts: preferences.hurry_restarts }
}

/// Where each part goes. The pitch gets whatever the rest leave.
struct Areas {
    scoreboard: Rect,
    pitch: Rect,
    controls: Rect,
    figures: Rect,
    feed: Rect,
}

impl Areas {
    fn new(page: Rect) -> Self {
        let side = page.with_min_x(page.right() - (page.width() * 0.247).clamp(280.0, 400.0).round());
        let main = page.with_max_x(side.left() - theme::GAP);
        let scoreboard = main.with_max_y(main.top() + SCOREBOARD_HEIGHT);
        let controls = main.with_min_y(main.bottom() - CONTROLS_HEIGHT);
        let pitch = main.with_min_y(scoreboard.bottom() + PITCH_GAP).with_max_y(controls.top() - PITCH_GAP);
        let figures = side.with_max_y(side.top() + (side.height() * 0.53).clamp(320.0, 460.0).round());
        Self { scoreboard, pitch, controls, figures, feed: side.with_min_y(figures.bottom() + theme::GAP) }
    }
}
