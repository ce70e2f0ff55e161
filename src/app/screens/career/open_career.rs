//! One career: its bar, the page under that, and the matches that Continue plays.

use std::sync::Arc;

use egui::{Align2, Button, Rect, Ui, vec2};
use touchline_text::{capitalised, t};

use super::competitions::CompetitionsPage;
use super::history::HistoryPage;
use super::home::Home;
use super::market::Market;
use super::player_page::PlayerPage;
use super::scouting::ScoutingPage;
use super::{Action, Change, Tab, next_match, player_tables};
use crate::app::screens::MatchOrigin;
use crate::app::screens::competitions::fixture_dialog::{self, FixtureDialog};
use crate::app::screens::live::MatchScreen;
use crate::app::screens::replayer::Replayer;
use crate::app::screens::teams::PlanEditor;
use crate::app::theme;
use crate::app::widgets::{self, Table, bold, primary_button};
use crate::competition::career::{Career, CareerFixture, Picker, PlayerId};
use crate::formats::Recording;
use crate::store::{Store, StoreError};
use crate::workflows::career::SavedCareer;
use crate::workflows::season::{self, SeasonError};
use crate::workflows::task::{State, Task};

const BAR_HEIGHT: f32 = 36.0;

fn tabs() -> [(Tab, &'static str); 7] {
    [
        (Tab::Home, t!("career-tab-home")),
        (Tab::Squad, t!("career-tab-squad")),
        (Tab::Plans, t!("career-tab-plans")),
        (Tab::Scouting, t!("career-tab-scouting")),
        (Tab::Transfers, t!("career-tab-transfers")),
        (Tab::Competitions, t!("career-tab-tables")),
        (Tab::History, t!("career-tab-past-seasons")),
    ]
}

/// What is worked out once after each change, and only for the pages that are looked at.
#[derive(Default)]
struct Pages {
    home: Option<Home>,
    squad: Option<Table<PlayerId>>,
    scouting: Option<ScoutingPage>,
    /// Who is out or tired, in a line.
    absences: Option<String>,
}

pub struct OpenCareer {
    /// Whether to read it from the store again.
    pub is_stale: bool,
    pub live: Option<MatchScreen>,
    pub replayer: Replayer,
    saved: SavedCareer,
    /// The days that are being played, and whether the user's match is then to be watched.
    playing: Option<(Task<Option<SavedCareer>>, bool)>,
    tab: Tab,
    pages: Pages,
    plans: PlanEditor,
    market: Market,
    competitions: CompetitionsPage,
    history: HistoryPage,
    /// In place of the tab's page.
    player: Option<PlayerPage>,
    dialog: Option<(CareerFixture, FixtureDialog)>,
    failure: Option<String>,
}

impl OpenCareer {
    pub fn new(saved: SavedCareer) -> Self {
        let plans = PlanEditor::new(&saved.career().your_club().team_today());
        let (is_stale, live, replayer, playing, tab, pages) = Default::default();
        let (market, competitions, history, player, dialog, failure) = Default::default();
        Self {
            is_stale,
            live,
            replayer,
            saved,
            playing,
            tab,
            pages,
            plans,
            market,
            competitions,
            history,
            player,
            dialog,
            failure,
        }
    }

    /// Gives whether the user has closed it.
    pub fn show(&mut self, ui: &mut Ui, store: &Store) -> bool {
        if let Some(live) = &mut self.live {
            if live.show(ui, store).is_some() {
                self.live = None;
                self.reload(store);
                if !self.saved.career().needs_you() {
                    self.play(false, store);
                }
                ui.request_repaint();
            }
            return false;
        }
        self.apply_updates(ui, store);
        if self.replayer.show(ui, store) {
            return false;
        }
        let (bar, body) = widgets::split_top(ui.max_rect(), BAR_HEIGHT);
        let action = self.bar(ui, bar).or(self.page(ui, body)).or(self.fixture_dialog(ui, store));
        if let Some(failure) = &self.failure {
            let answer = widgets::confirm(ui, t!("career-failure-title"), &[capitalised(failure)], None, t!("close"));
            self.failure.take_if(|_| answer.is_some());
        }
        action.inspect(|_| ui.request_repaint()).is_some_and(|action| self.act(action, store))
    }

    fn bar(&mut self, ui: &mut Ui, rect: Rect) -> Option<Action> {
        let career = self.saved.career();
        let choices = tabs().map(|(tab, name)| (Some(tab), name));
        let tabs_width = widgets::segmented_width(ui, &choices.map(|it| it.1));
        let [back, name, tabs, buttons] = widgets::columns(rect, theme::GAP, [30.0, 0.0, tabs_width, 212.0]);
        let when = t!("career-season-and-division", season = career.season, division = career.your_club().division + 1);
        widgets::two_lines(ui, name, Align2::LEFT_CENTER, bold(career.club_name(Career::YOURS), 15.0), when);
        // A click on the tab that is open leaves a player's page too.
        let mut tab = Some(self.tab).filter(|_| self.player.is_none());
        let tabs = widgets::segmented(&mut widgets::left_to_right(ui, tabs), &mut tab, &choices);
        let back = widgets::left_to_right(ui, back).add_enabled(self.playing.is_none(), Button::new("‹"));
        let back =
            back.accessible_name(t!("career-all-careers")).on_hover_text(t!("career-all-careers-hint")).clicked();

        let ui = &mut widgets::right_to_left(ui, buttons);
        let has_a_match = self.pages.home.get_or_insert_with(|| Home::of(career)).has_a_match();
        let size = vec2(100.0, BAR_HEIGHT);
        let go_on = primary_button(if self.playing.is_some() { t!("career-playing") } else { t!("career-continue") })
            .min_size(size);
        let hint = if has_a_match { t!("career-continue-match-hint") } else { t!("career-continue-hint") };
        let go_on = ui.add_enabled(self.playing.is_none(), go_on).on_hover_text(hint).clicked();
        let watch = has_a_match
            && ui.add_enabled(self.playing.is_none(), Button::new(t!("career-watch-live")).min_size(size)).clicked();
        let clicked = [(go_on, Action::Continue), (watch, Action::WatchLive), (back, Action::Close)];
        clicked.into_iter().find(|it| it.0).map(|it| it.1).or(tab.filter(|_| tabs.changed()).map(Action::Go))
    }

    fn page(&mut self, ui: &mut Ui, rect: Rect) -> Option<Action> {
        let (career, pages) = (self.saved.career(), &mut self.pages);
        if let Some(player) = &mut self.player {
            return player.show(ui, rect, career, self.tab);
        }
        match self.tab {
            Tab::Home => pages.home.get_or_insert_with(|| Home::of(career)).show(ui, rect, career),
            Tab::Squad => {
                let table = pages.squad.get_or_insert_with(|| player_tables::squad(career));
                widgets::card_at(ui, rect, |ui| table.show(ui)).map(Action::ShowPlayer)
            }
            Tab::Plans => {
                let ui = &mut widgets::top_down(ui, rect);
                self.playing.iter().for_each(|_| ui.disable());
                let note = pages.absences.get_or_insert_with(|| next_match::absences(career));
                let edited = self.plans.show(ui, rect, note)?.clone();
                Some(Action::change(move |career| career.set_plans(&edited)))
            }
            Tab::Scouting => pages.scouting.get_or_insert_with(|| ScoutingPage::of(career)).show(ui, rect, career),
            Tab::Transfers => self.market.show(ui, rect, career),
            Tab::Competitions => self.competitions.show(ui, rect, career),
            Tab::History => self.history.show(ui, rect, career),
        }
    }

    /// Gives whether to close.
    fn act(&mut self, action: Action, store: &Store) -> bool {
        let career = self.saved.career();
        match action {
            Action::Close => return true,
            Action::Go(tab) => (self.tab, self.player) = (tab, None),
            Action::ShowPlayer(id) => self.player = PlayerPage::of(career, id),
            Action::ShowMatch(fixture) => {
                let find = || Ok(store.career_match(self.saved.id, career.season, fixture)?.0);
                let competition = &career.competitions[fixture.competition].competition;
                self.dialog = Some((fixture, FixtureDialog::new(fixture.pairing, competition, find)));
            }
            Action::Continue | Action::WatchLive | Action::Change(_) if self.playing.is_some() => {}
            Action::Continue => self.play(false, store),
            Action::WatchLive => self.play(true, store),
            Action::Change(change) => self.change(change, store),
        }
        false
    }

    fn change(&mut self, change: Change, store: &Store) {
        let mut next = self.saved.career().clone();
        if let Err(refusal) = change(&mut next) {
            return self.player.iter_mut().for_each(|page| page.refuse(&refusal));
        }
        if let Err(error) = self.saved.save(store, next, &[]) {
            self.is_stale = matches!(error, StoreError::Changed(_));
            self.failure = Some(error.to_string());
        }
        self.refresh_pages();
    }

    fn play(&mut self, is_live: bool, store: &Store) {
        let (mut saved, path) = (self.saved.clone(), store.path().to_owned());
        let task = Task::start_with(None, move |lab, found| {
            let store = Store::open(path)?;
            if is_live { saved.play_day(&store, lab, None) } else { saved.go_on(&store, lab) }?;
            *found.lock() = Some(saved);
            Ok::<_, SeasonError>(())
        });
        (self.playing, self.tab, self.player, self.dialog) = (Some((task, is_live)), Tab::Home, None, None);
    }

    /// Takes in what has happened in the background, or in the store.
    fn apply_updates(&mut self, ui: &Ui, store: &Store) {
        if let Some((task, is_live)) = self.playing.take_if(|(task, _)| task.state().is_over()) {
            if let Some(saved) = task.found().take() {
                self.saved = saved;
                self.refresh_pages();
                self.failure = is_live.then(|| self.kick_off(store).err()).flatten().map(|error| error.to_string());
            } else if let State::Failed(reason) = task.state() {
                (self.failure, self.is_stale) = (Some(reason), true);
            }
            ui.request_repaint();
        }
        if self.playing.is_some() {
            ui.request_repaint_after(std::time::Duration::from_millis(100));
        } else if std::mem::take(&mut self.is_stale) {
            self.reload(store);
        }
    }

    fn reload(&mut self, store: &Store) {
        match SavedCareer::open(store, self.saved.id) {
            Ok(saved) => self.saved = saved,
            Err(error) => self.failure = Some(error.to_string()),
        }
        self.refresh_pages();
    }

    fn refresh_pages(&mut self) {
        let career = self.saved.career();
        (self.pages, self.dialog) = Default::default();
        self.plans.follow(&career.your_club().team_today());
        self.market.refresh();
        self.competitions.refresh();
        self.history.refresh();
        self.player = self.player.take().and_then(|page| page.refreshed(career));
    }

    fn kick_off(&mut self, store: &Store) -> Result<(), SeasonError> {
        let Some(fixture) = self.saved.career().your_fixture() else { return Ok(()) };
        let (saved, prepared) = (self.saved.clone(), self.saved.career().prepare(fixture, Picker::You)?);
        let (sheets, origin) = (prepared.fixture.clone(), MatchOrigin::Competition(fixture.side_of(Career::YOURS)));
        let save = move |store: &Store, recording: &Recording| {
            saved.clone().save_watched(store, &prepared, recording).map_err(|error| error.to_string())
        };
        (self.live, self.replayer) =
            (Some(MatchScreen::live_saved_by(Arc::new(save), sheets, origin, None, store)?), Replayer::default());
        Ok(())
    }

    fn fixture_dialog(&mut self, ui: &Ui, store: &Store) -> Option<Action> {
        let (career, &(fixture, ref dialog)) = (self.saved.career(), self.dialog.as_ref()?);
        let can_play = self.playing.is_none() && career.your_fixture() == Some(fixture);
        let action = dialog.show(ui, &career.competitions[fixture.competition].competition, can_play)?;
        self.dialog = None;
        ui.request_repaint();
        if let fixture_dialog::Action::Replay(start) = action {
            let (path, id, season) = (store.path().to_owned(), self.saved.id, career.season);
            let record = move || {
                let store = Store::open(path)?;
                season::recording_of(&store, store.career_match(id, season, fixture)?)
            };
            self.replayer.open(start, move || record().map_err(|error| error.to_string()));
        }
        matches!(action, fixture_dialog::Action::Live).then_some(Action::WatchLive)
    }
}
