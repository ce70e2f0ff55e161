//! One competition: how it stands, and the controls that play its next round.

use std::sync::Arc;

use egui::{Align2, Button, Rect, Ui};
use touchline_text::{capitalised, t, whole};

use super::Navigation;
use super::fixture_dialog::{Action, FixtureDialog};
use super::forecast::Forecaster;
use super::matchday::{Matchday, Play};
use super::next_match::{NextMatchPanel, Step};
use super::views::{Tab, Views};
use crate::app::screens::MatchOrigin;
use crate::app::screens::live::MatchScreen;
use crate::app::screens::progress;
use crate::app::screens::replayer::Replayer;
use crate::app::theme;
use crate::app::widgets::{self, bold, dim, text_in};
use crate::competition::{Competition, Pairing, PreparedFixture};
use crate::engine::Side;
use crate::formats::Recording;
use crate::store::{CompetitionId, Store};
use crate::workflows::season;
use crate::workflows::task::State;

const SIDE_WIDTH: f32 = 300.0;

const PROGRESS_WIDTH: f32 = 412.0;

pub struct OpenCompetition {
    /// Whether to read it from the store again.
    pub is_stale: bool,
    pub live: Option<MatchScreen>,
    pub replayer: Replayer,
    id: CompetitionId,
    competition: Competition,
    views: Views,
    next: NextMatchPanel,
    tab: Tab,
    /// The only team whose fixtures are listed.
    followed: Option<usize>,
    matchday: Option<Matchday>,
    forecaster: Forecaster,
    dialog: Option<FixtureDialog>,
    failure: Option<String>,
}

impl OpenCompetition {
    pub fn new(id: CompetitionId, competition: Competition) -> Self {
        let (views, next, tab) = (Views::of(&competition, [0; 2]), NextMatchPanel::of(&competition), Tab::Standings);
        let (is_stale, live, replayer, followed, matchday, forecaster, dialog, failure) = Default::default();
        Self {
            is_stale,
            live,
            replayer,
            id,
            competition,
            views,
            next,
            tab,
            followed,
            matchday,
            forecaster,
            dialog,
            failure,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, store: &Store) -> Option<Navigation> {
        self.apply_updates(ui, store);
        if let Some(live) = &mut self.live {
            if live.show(ui, store).is_some() {
                (self.live, self.is_stale) = (None, true);
                ui.request_repaint();
            }
            return None;
        }
        if self.replayer.show(ui, store) {
            return None;
        }
        let (bar, body) = widgets::split_top(ui.max_rect(), theme::CONTROL_HEIGHT);
        let [main, side] = widgets::columns(body, theme::GAP, [0.0, SIDE_WIDTH]);
        let navigation = self.bar(ui, bar);
        let (competition, is_busy) = (&self.competition, self.matchday.is_some());
        let mut picked = self.views.show(ui, main, competition, &mut self.tab, &mut self.followed);
        if self.tab == Tab::Forecast {
            self.forecaster.show(ui, main, competition, is_busy);
        }
        match self.next.show(ui, side, competition, is_busy, self.failure.as_deref()) {
            Some(Step::Play(play)) => self.play(play, store),
            Some(Step::Choose(strategy)) => {
                self.failure = store.choose_strategy(self.id, &strategy).err().map(|it| it.to_string());
                self.is_stale = true;
            }
            Some(Step::LookAt(pairing)) => picked = Some(pairing),
            None => {}
        }
        if let Some(pairing) = picked {
            self.dialog = Some(self.look_at(pairing, store));
        }
        self.fixture_dialog(ui, store);
        if self.is_stale || self.matchday.is_some() != is_busy {
            ui.request_repaint();
        }
        navigation
    }

    fn bar(&mut self, ui: &mut Ui, rect: Rect) -> Option<Navigation> {
        let title = bold(&self.competition.name, 18.0);
        let (back_text, titles) = (format!("‹ {}", t!("competitions-screen-back")), Tab::titles(&self.competition));
        let width =
            |text: &str, size| ui.painter().layout_no_wrap(text.to_owned(), theme::bold(size), theme::TEXT).size().x;
        let button_width = |text: &str| width(text, 13.0).ceil() + 24.0;
        let (back, tabs) = (button_width(&back_text), titles.iter().map(|(_, title)| button_width(title)).sum::<f32>());
        let room = rect.width() - tabs - PROGRESS_WIDTH - back - 3.0 * theme::GAP;
        let widths = [back, (width(title.text(), 18.0) + 8.0).clamp(8.0, room.max(8.0)), tabs, 0.0];
        let [back, name, tabs, status] = widgets::columns(rect, theme::GAP, widths);
        text_in(ui, name, Align2::LEFT_CENTER, title);
        widgets::segmented(&mut widgets::left_to_right(ui, tabs), &mut self.tab, &titles);
        if let Some(matchday) = &self.matchday {
            matchday.show_progress(ui, status);
        } else if !self.forecaster.show_progress(ui, status, self.tab == Tab::Forecast) {
            let Competition { results, seed, .. } = &self.competition;
            let text = t!(
                "competitions-screen-progress",
                played = whole(results.len()),
                matches = whole(self.competition.matches()),
                seed
            );
            text_in(ui, status, Align2::RIGHT_CENTER, dim(text));
        }
        let back = widgets::left_to_right(ui, back).add_enabled(self.matchday.is_none(), Button::new(back_text));
        let back = back
            .accessible_name(t!("competitions-screen-all-competitions"))
            .on_disabled_hover_text(t!("competitions-screen-busy"));
        back.clicked().then_some(Navigation::List)
    }

    fn look_at(&self, pairing: Pairing, store: &Store) -> FixtureDialog {
        FixtureDialog::new(pairing, &self.competition, || Ok(store.event_record(self.id, pairing.slot)?.0))
    }

    fn fixture_dialog(&mut self, ui: &Ui, store: &Store) {
        let Some(dialog) = &self.dialog else { return };
        let can_play = self.matchday.is_none() && self.next.is_due(dialog.pairing);
        let (Some(action), pairing) = (dialog.show(ui, &self.competition, can_play), dialog.pairing) else { return };
        self.dialog = None;
        match action {
            Action::Close => {}
            Action::Live => self.play(Play::Live(pairing), store),
            Action::LookAt(other) => self.dialog = Some(self.look_at(other, store)),
            Action::Replay(start) => {
                let (path, id) = (store.path().to_owned(), self.id);
                let record = move || season::recording(&Store::open(path)?, id, pairing.slot);
                self.replayer.open(start, move || record().map_err(|error| error.to_string()));
            }
        }
        ui.request_repaint();
    }

    fn play(&mut self, play: Play, store: &Store) {
        self.forecaster.forget();
        (self.matchday, self.failure) = (Some(Matchday::start(play, &self.competition, self.id, store)), None);
    }

    /// Takes in what has happened in the background, or in the store.
    fn apply_updates(&mut self, ui: &Ui, store: &Store) {
        if let Some((state, updates)) = self.matchday.as_mut().map(Matchday::take_updates) {
            ui.request_repaint_after(progress::FRAME);
            if !updates.results.is_empty() {
                self.competition.results.extend(updates.results);
                self.refresh_views();
            }
            updates.live.into_iter().for_each(|kick_off| self.kick_off(kick_off, store));
            if state.is_over() {
                (self.matchday, self.is_stale) = (None, true);
            }
            if let State::Failed(reason) = state {
                self.failure = Some(capitalised(&reason));
            }
        }
        if std::mem::take(&mut self.is_stale) {
            match store.competition(self.id) {
                Ok(stored) if stored == self.competition => {}
                Ok(stored) => {
                    self.forecaster.forget();
                    self.competition = stored;
                    self.refresh_views();
                }
                Err(error) => self.failure = Some(capitalised(&error.to_string())),
            }
        }
    }

    fn refresh_views(&mut self) {
        (self.views, self.next) = (Views::of(&self.competition, [0; 2]), NextMatchPanel::of(&self.competition));
    }

    fn kick_off(&mut self, kick_off: PreparedFixture, store: &Store) {
        let (id, fixture, yours) = (self.id, kick_off.fixture.clone(), self.competition.yours());
        let origin =
            MatchOrigin::Competition(Side::BOTH.into_iter().find(|&side| Some(kick_off.pairing.teams[side]) == yours));
        let file = move |store: &Store, recording: &Recording| {
            season::save_watched(store, id, &kick_off, recording).map_err(|error| error.to_string())
        };
        let started = MatchScreen::live_saved_by(Arc::new(file), fixture, origin, None, store);
        self.failure = started.as_ref().err().map(|error| capitalised(&error.to_string()));
        (self.live, self.dialog, self.replayer) = (started.ok(), None, Replayer::default());
    }
}
