//! A match on show, live or from the history, and its report once it is over.

mod assistant;
mod banners;
mod commentary;
mod context;
mod controls;
mod dragging;
mod interval;
mod leaving;
mod menus;
mod pitch_input;
mod player_card;
mod result;
mod sidebar;
mod strategy_page;
mod substitutions;
mod threads;
mod timeline;
mod view;

use std::sync::Arc;
use std::time::Duration;

use egui::Ui;
use touchline_text::t;

use self::context::LiveContext;
use self::leaving::ExitRequest;
use self::view::View;
use super::MatchOrigin;
use super::broadcast::Sides;
use super::export::ExportDialog;
use super::match_command::{Command, Exit};
use super::report::{self, ReportScreen};
use crate::app::preferences::Preferences;
use crate::app::widgets::MatchStrips;
use crate::app::{my_club, render};
use crate::engine::{Fixture, MatchError, MatchState, Side};
use crate::formats::Recording;
use crate::store::{MatchId, Store};
use crate::workflows::branching::BranchSource;
use crate::workflows::camera::Camera;
use crate::workflows::viewing::{AFTERMATH, BUILD_UP, FinishedMatch, MatchLog, Moment, Pace, Status, Viewing};

/// Between frames while skipping, which leaves the processor to the match.
const SKIPPING_FRAME: Duration = Duration::from_millis(100);
/// Between frames while only the summary is in view.
const SUMMARY_FRAME: Duration = Duration::from_secs(1);

/// Stores a match that has ended.
type SaveFn = Arc<dyn Fn(&Store, &Recording) -> Result<MatchId, String> + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Pitch,
    /// A passage that was picked in the report, to which it goes back.
    Excerpt,
    Report,
}

pub struct MatchScreen {
    fixture: Fixture,
    strips: MatchStrips,
    origin: MatchOrigin,
    /// The side that the viewer coaches, or would.
    mine: Side,
    /// Whether he has started the match himself, or has touched anything since.
    attended: bool,
    /// Whether its end has been on show.
    end_seen: bool,
    viewing: Viewing,
    log: MatchLog,
    preferences: Preferences,
    page: Page,
    /// The furthest tick that has been on show. A stored match has more, which must not be given away.
    seen: u32,
    view: View,
    report: ReportScreen,
    export: ExportDialog,
    saver: Option<SaveFn>,
    /// The result of storing the match by hand, after it had failed.
    stored_again: Option<Result<MatchId, String>>,
    /// The moment that the viewer wants to take to the lab.
    what_if: Option<BranchSource>,
    exit_request: Option<ExitRequest>,
}

impl MatchScreen {
    /// A `speed` given here is for this match only, and is not remembered.
    pub fn live(fixture: Fixture, origin: MatchOrigin, speed: Option<f32>, store: &Store) -> Result<Self, MatchError> {
        let save = |store: &Store, recording: &Recording| store.save_match(recording).map_err(|it| it.to_string());
        Self::live_saved_by(Arc::new(save), fixture, origin, speed, store)
    }

    pub fn live_saved_by(
        saver: SaveFn,
        fixture: Fixture,
        origin: MatchOrigin,
        speed: Option<f32>,
        store: &Store,
    ) -> Result<Self, MatchError> {
        let (mut preferences, path, store_it) = (Preferences::load(store), store.path().to_owned(), Arc::clone(&saver));
        preferences.speed = speed.map_or(preferences.speed, Pace::limit);
        // On a connection of its own, so that a match that ends in a hidden window is stored all the same.
        let save = move |recording: &Recording| store_it(&Store::open(path).map_err(|it| it.to_string())?, recording);
        let viewing = Viewing::live(&fixture, Pace::default(), Box::new(save))?;
        Ok(Self { saver: Some(saver), ..Self::new(fixture, origin, viewing, preferences, store) })
    }

    pub fn replay(recording: Recording, store: &Store) -> Result<Self, MatchError> {
        let (fixture, preferences) = (recording.fixture().clone(), Preferences::load(store));
        Ok(Self::new(fixture, MatchOrigin::Stored, Viewing::replay(recording, Pace::default())?, preferences, store))
    }

    fn new(fixture: Fixture, origin: MatchOrigin, viewing: Viewing, preferences: Preferences, store: &Store) -> Self {
        let mine =
            if let MatchOrigin::Competition(Some(side)) = origin { side } else { my_club::side_in(&fixture, store) };
        let (strips, page) = (MatchStrips::of(&fixture), Page::Pitch);
        let (log, view, export, stored_again) = Default::default();
        let screen = Self {
            mine,
            attended: true,
            end_seen: false,
            fixture,
            strips,
            origin,
            viewing,
            log,
            preferences,
            page,
            seen: 0,
            view,
            report: ReportScreen::of(mine),
            export,
            saver: None,
            stored_again,
            what_if: None,
            exit_request: None,
        };
        screen.set_pace();
        screen
    }

    /// For a match that a command has started: until somebody touches anything, no pause holds it up for long.
    pub fn leave_unattended(&mut self) {
        self.attended = false;
        self.set_pace();
    }

    /// From this camera, or with none in 2D. It is for this match only, and is not remembered.
    pub fn view_from(&mut self, camera: Option<Camera>) {
        self.preferences.in_3d = camera.is_some();
        self.view.pitch_view.choose(camera.unwrap_or_default());
    }

    /// Whether two players are keeping their strategies from each other.
    pub fn keeps_secrets(&mut self) -> bool {
        self.origin == MatchOrigin::Duel && !matches!(self.status(), Some(Status::Finished(_)))
    }

    fn set_pace(&self) {
        let Preferences { speed, hurry_restarts, replay_goals, pause_at_intervals, pause_on_incidents, .. } =
            self.preferences;
        let is_coached = self.origin != MatchOrigin::Competition(None);
        self.viewing.set_pace(Pace {
            speed,
            hurry_restarts,
            replay_goals,
            slow_replays: self.view.pitch_view.in_3d,
            key_moments: self.view.key_moments,
            pause_at_intervals: pause_at_intervals && is_coached,
            pause_on_incidents: pause_on_incidents && is_coached,
            unattended: !self.attended,
        });
    }

    /// Without any live orders given here.
    pub fn fixture(&self) -> &Fixture {
        &self.fixture
    }

    /// What came of storing it, if it has just been played.
    fn stored<'a>(&'a self, ending: Option<&'a Arc<FinishedMatch>>) -> Option<&'a Result<MatchId, String>> {
        self.stored_again.as_ref().or_else(|| ending?.stored.as_ref())
    }

    pub fn take_what_if(&mut self) -> Option<BranchSource> {
        self.what_if.take()
    }

    pub fn pause(&self) {
        self.viewing.set_paused(true);
    }

    pub fn open_report(&mut self) {
        self.pause();
        self.viewing.seek(u32::MAX);
        self.page = Page::Report;
    }

    pub(in crate::app) fn seek(&mut self, tick: u32) -> Option<u32> {
        self.viewing.seek(tick);
        self.viewing.look(&mut self.log).map(|moment| moment.frame.tick)
    }

    #[cfg(feature = "internals")]
    pub(in crate::app) fn overlay_everything(&mut self) {
        menus::overlays().into_iter().for_each(|(overlay, ..)| self.view.pitch_view.toggle(overlay));
    }

    /// The minute and the score in a few characters, for when another tab is in front, until its end has been seen.
    pub fn summary(&mut self, ui: &Ui) -> Option<String> {
        let Moment { furthest: frame, status, next_in, .. } = self.viewing.look(&mut self.log)?;
        if next_in.is_some() {
            ui.request_repaint_after(SUMMARY_FRAME);
        }
        let when = match status {
            _ if self.end_seen => return None,
            Status::Finished(_) => t!("live-full-time").to_owned(),
            Status::Failed(_) => t!("live-stopped").to_owned(),
            _ if frame.state == MatchState::Interval && frame.clock.period() == 1 => t!("live-half-time").to_owned(),
            _ if next_in.is_none() => t!("live-paused").to_owned(),
            _ => format!("{}′", frame.clock.minute_label()),
        };
        let [home, away] = self.fixture.sheets.each_ref().map(|sheet| &sheet.team().short_name);
        Some(format!("{when}   {home} {}–{} {away}", frame.score[0], frame.score[1]))
    }

    pub fn show(&mut self, ui: &mut Ui, store: &Store) -> Option<Exit> {
        let Some(moment) = self.viewing.look(&mut self.log) else { return Some(Exit::Leave) };
        let ending = if let Status::Finished(ending) = &moment.status { Some(ending) } else { None };
        self.end_seen |= matches!(moment.status, Status::Finished(_) | Status::Failed(_));
        if !self.attended && ui.input(|input| input.pointer.any_pressed() || !input.keys_down.is_empty()) {
            self.attended = true;
            self.set_pace();
        }
        let in_3d = self.preferences.in_3d && render::stadium_failure(ui).is_none();
        if std::mem::replace(&mut self.view.pitch_view.in_3d, in_3d) != in_3d {
            self.set_pace();
        }
        if self.page == Page::Excerpt && !moment.in_passage {
            self.open_report();
        }
        self.seen =
            if self.origin == MatchOrigin::Stored { self.seen.max(moment.board.tick) } else { moment.furthest.tick };
        let sides = Sides { fixture: &moment.fixture, strips: &self.strips };
        let commands = match ending.filter(|_| self.page == Page::Report) {
            Some(ending) => {
                let (last, bench) = (&moment.furthest, &self.log.bench);
                let data = report::ReportData { sides, report: &ending.report, last, bench };
                self.report.show(ui, &data, self.origin).into_iter().collect()
            }
            None => {
                let stored = self.stored(ending).cloned();
                let Self { origin, mine, ref viewing, ref log, preferences, seen, .. } = *self;
                let (moment, stored, in_excerpt) = (&moment, stored.as_ref(), self.page == Page::Excerpt);
                let context =
                    LiveContext { sides, origin, mine, viewing, moment, log, preferences, stored, in_excerpt, seen };
                self.view.show(ui, &context, !self.export.is_open() && self.exit_request.is_none())
            }
        };
        self.export.show(ui, &moment, &self.viewing, &self.view.pitch_view);
        self.schedule_next_frame(ui, &moment);
        if !commands.is_empty() {
            ui.request_repaint();
        }
        commands.into_iter().for_each(|command| self.run_command(command, &moment, ending, store));
        self.finish_exit(ui, &moment.status)
    }

    fn run_command(&mut self, command: Command, moment: &Moment, ending: Option<&Arc<FinishedMatch>>, store: &Store) {
        if matches!(command, Command::Seek(_) | Command::Freeze(_) | Command::Step { .. } | Command::Restart) {
            self.page = Page::Pitch;
        }
        match command {
            Command::Leave(exit) => self.exit_request = Some(ExitRequest::Leave(exit)),
            Command::TogglePause => self.viewing.set_paused(!moment.paused),
            Command::Step { forward } => self.viewing.step(forward),
            Command::Seek(tick) => self.viewing.seek(tick),
            Command::Freeze(tick) => {
                self.pause();
                self.viewing.seek(tick);
            }
            Command::Restart => {
                self.viewing.seek(0);
                self.viewing.set_paused(false);
            }
            Command::ShowAgain => self.viewing.show_passage(lead_in(moment.board.tick)..=moment.board.tick),
            Command::Excerpt(tick) => {
                self.viewing.show_passage(lead_in(tick)..=tick + AFTERMATH);
                self.page = Page::Excerpt;
            }
            Command::EndPassage => self.viewing.end_passage(),
            Command::Skip => self.viewing.skip_to_end(),
            Command::Order(side, calls) => self.viewing.order(side, calls),
            Command::Report => self.open_report(),
            Command::Export => {
                self.pause();
                self.export.open(moment, self.page != Page::Report);
            }
            Command::ShareGoal(tick) => self.export.share_goal(tick, moment, &self.viewing, &self.view.pitch_view),
            Command::WhatIf => {
                self.pause();
                self.what_if = Some(match ending {
                    Some(ending) => BranchSource::recorded(&ending.recording, moment.board.tick),
                    None => BranchSource::under_way(&moment.fixture, self.viewing.frames(), moment.board.tick),
                });
            }
            Command::StoreAgain => {
                self.stored_again =
                    ending.zip(self.saver.as_ref()).map(|(ending, store_it)| store_it(store, &ending.recording));
            }
            Command::ToggleKeyMoments => self.view.key_moments ^= true,
            Command::Prefer(chosen) => {
                let saved = chosen.save_changes(std::mem::replace(&mut self.preferences, chosen), store);
                self.view.error = saved.err().map(|error| t!("app-setting-not-saved", error));
            }
        }
        self.set_pace();
    }

    fn schedule_next_frame(&self, ui: &Ui, moment: &Moment) {
        let Some(next_tick) = moment.next_in else { return };
        let wait = match moment.status {
            Status::Skipping | Status::Closing => SKIPPING_FRAME,
            _ if self.preferences.smooth && !moment.paused && !self.view.shows_threads() => {
                return ui.request_repaint();
            }
            _ => next_tick,
        };
        // egui wakes a frame early, when the tick would not be there yet.
        let early = Duration::from_secs_f32(ui.input(|input| input.predicted_dt));
        ui.request_repaint_after(wait + early + Duration::from_millis(1));
    }
}

/// Where to go to see a marked moment come about.
fn lead_in(tick: u32) -> u32 {
    tick.saturating_sub(BUILD_UP)
}
