//! The Online tab: challenges on a server, and their matches.

mod call;
mod lists;
mod sign_in;
#[cfg(all(test, feature = "server"))]
mod tests;

use std::time::{Duration, Instant};

use egui::{Align2, Button, TextEdit, Ui};
use jiff::{SignedDuration, Timestamp};
use touchline_text::{capitalised, t};

use self::call::Call;
use self::sign_in::SignIn;
use super::live::MatchScreen;
use super::picking::{self, Pick};
use super::replayer::{Replayer, Start};
use crate::app::stored_teams::StoredTeams;
use crate::app::theme;
use crate::app::widgets::{self, bold, primary_button, small, text_in};
use crate::club::TeamSheet;
use crate::formats::online::{Acceptance, Challenge, ChallengeStatus, NewChallenge};
use crate::workflows::online::{Account, OnlineError, Overview};

/// Between looks at the server while the tab is in front, and while a match is being played.
const REFRESH: Duration = Duration::from_secs(15);
const REFRESH_AT_KICK_OFF: Duration = Duration::from_secs(1);

enum Action {
    Enter,
    Challenge,
    Accept(String),
    CallOff(Challenge),
    Open {
        id: String,
        at_the_report: bool,
    },
    /// As the opponent.
    Pick(String),
    SignOut,
}

#[derive(Default)]
pub struct OnlineScreen {
    /// `None` until the tab is first shown.
    state: Option<State>,
    replayer: Replayer,
}

enum State {
    SignedOut(SignIn),
    SignedIn(Box<Lobby>),
}

struct Lobby {
    account: Account,
    overview: Option<Overview>,
    refresh: Call<Overview>,
    refreshed_at: Option<Instant>,
    /// Why the lists may be out of date.
    refresh_error: Option<OnlineError>,
    /// It gives what to say once it is done.
    action: Call<&'static str>,
    outcome: Option<Result<&'static str, OnlineError>>,
    pick: Pick,
    opponent: String,
    /// 0 is as soon as the challenge is accepted.
    minutes_ahead: i64,
    knockout: bool,
    own_traits: bool,
}

impl OnlineScreen {
    pub fn on_show(&mut self) -> Option<&mut MatchScreen> {
        self.replayer.on_show()
    }

    pub fn show(&mut self, ui: &mut Ui, stored_teams: &StoredTeams) {
        if self.replayer.show(ui, stored_teams.store()) {
            return;
        }
        let database = stored_teams.store().path();
        let remembered =
            || Account::load(database).map_or(State::SignedOut(SignIn::default()), |it| State::SignedIn(Lobby::of(it)));
        let next = match self.state.get_or_insert_with(remembered) {
            State::SignedOut(form) => form.show(ui).map(|account| {
                let unsaved = account.save(database).err().map(|error| t!("online-sign-in-not-saved", error));
                let mut lobby = Lobby::of(account);
                lobby.outcome = unsaved.map(|message| Err(OnlineError::Refused(message)));
                State::SignedIn(lobby)
            }),
            State::SignedIn(lobby) => lobby.show(ui, stored_teams, &mut self.replayer).map(|form| {
                Account::forget(database);
                State::SignedOut(form)
            }),
        };
        if next.is_some() {
            self.state = next;
            ui.request_repaint();
        }
    }
}

impl Lobby {
    fn of(account: Account) -> Box<Self> {
        let (overview, refresh, refreshed_at, refresh_error, action, outcome, pick, opponent) = Default::default();
        let (minutes_ahead, knockout, own_traits) = Default::default();
        Box::new(Self {
            account,
            overview,
            refresh,
            refreshed_at,
            refresh_error,
            action,
            outcome,
            pick,
            opponent,
            minutes_ahead,
            knockout,
            own_traits,
        })
    }

    /// Gives the form, once he is signed out.
    fn show(&mut self, ui: &mut Ui, stored_teams: &StoredTeams, replayer: &mut Replayer) -> Option<SignIn> {
        self.keep_up(ui);
        if self.refresh_error == Some(OnlineError::SignedOut) {
            return Some(SignIn::after(&self.account, self.refresh_error.take()));
        }
        self.pick.keep_valid(stored_teams, None);
        let team = self.pick.team.and_then(|id| stored_teams.team(id));
        let sheet = team.and_then(|team| TeamSheet::new(team, self.pick.strategy.as_deref()).ok());

        let (bar, page) = widgets::split_top(ui.max_rect(), theme::CONTROL_HEIGHT);
        let [left, middle, right] = widgets::columns(page, theme::GAP, [312.0, 0.0, 220.0]);
        let (upper, lower) = widgets::split_top(middle, (0.4 * middle.height()).round());
        let mut action = self.bar(ui, bar);
        action = widgets::card_at(ui, left, |ui| widgets::scroll(ui, "challenge", |ui| self.form(ui, stored_teams)))
            .or(action);
        let (overview, is_free) = (self.overview.as_ref(), !self.action.is_waiting());
        let mut card = |rect, id: &str, title: &str, list: &dyn Fn(&mut Ui, &Overview) -> Option<Action>| {
            let clicked = widgets::titled_card(ui, rect, title, |ui| widgets::scroll(ui, id, |ui| list(ui, overview?)));
            action = clicked.filter(|_| is_free).or(action.take());
        };
        card(upper, "challenges", t!("online-challenges"), &lists::challenges);
        card(lower, "matches", t!("online-your-matches"), &|ui, overview| {
            lists::results(ui, &overview.profile.results)
        });
        card(right, "ladder", t!("web-ladder"), &|ui, overview| lists::ladder(ui, &overview.ladder));
        self.act(ui, action?, sheet, replayer)
    }

    fn keep_up(&mut self, ui: &Ui) {
        if let Some(outcome) = self.action.answer() {
            (self.outcome, self.refreshed_at, self.refresh) = (Some(outcome), None, Call::default());
        }
        if let Some(answer) = self.refresh.answer() {
            (self.refresh_error, self.refreshed_at) = (answer.as_ref().err().cloned(), Some(Instant::now()));
            self.overview = answer.ok().or(self.overview.take());
        }
        let is_due = |it: &Challenge| {
            it.status == ChallengeStatus::Accepted && it.kick_off.is_some_and(|at| at <= Timestamp::now())
        };
        let is_playing = self.refresh_error.is_none() && self.overview.iter().flat_map(|it| &it.challenges).any(is_due);
        let wait = self
            .refreshed_at
            .and_then(|at| if is_playing { REFRESH_AT_KICK_OFF } else { REFRESH }.checked_sub(at.elapsed()));
        match wait {
            _ if self.refresh.is_waiting() => {}
            Some(wait) => ui.request_repaint_after(wait),
            None => {
                let account = self.account.clone();
                self.refresh.start(ui, move || account.overview());
            }
        }
    }

    fn bar(&self, ui: &mut Ui, rect: egui::Rect) -> Option<Action> {
        let [who, trouble, button] = widgets::columns(rect, theme::GAP, [312.0, 0.0, 80.0]);
        let name = &self.account.name;
        let rated = |overview: &Overview| t!("online-name-and-rating", name, rating = overview.profile.rated.rating);
        text_in(ui, who, Align2::LEFT_CENTER, bold(self.overview.as_ref().map_or_else(|| name.clone(), rated), 15.0));
        let words = match (&self.refresh_error, &self.overview) {
            (Some(error), _) => small(capitalised(&error.to_string())).color(theme::DANGER),
            (None, None) => small(t!("online-connecting", server = self.account.server)),
            (None, Some(_)) => small(t!("online-more-on-the-web", server = self.account.server)),
        };
        text_in(ui, trouble, Align2::LEFT_CENTER, words);
        widgets::right_to_left(ui, button).button(t!("online-sign-out")).clicked().then_some(Action::SignOut)
    }

    fn form(&mut self, ui: &mut Ui, stored_teams: &StoredTeams) -> Option<Action> {
        let Some(team) = self.pick.team.and_then(|id| stored_teams.team(id)) else {
            widgets::dim_text(ui, t!("online-needs-team"));
            return None;
        };
        picking::team_list(ui, t!("online-your-team"), &mut self.pick, team, stored_teams);
        picking::strategy_list(ui, [t!("strategy"); 2], &mut self.pick.strategy, team);
        widgets::checkbox(ui, &mut self.own_traits, t!("online-own-traits"));
        ui.label(small(t!("online-upload-note", team = team.short_name)));
        let enter = ui
            .add_enabled(!self.action.is_waiting(), Button::new(t!("online-upload")))
            .on_hover_text(t!("online-upload-hint"));
        ui.add_space(8.0);
        let entered = sign_in::field(
            ui,
            t!("opponent"),
            TextEdit::singleline(&mut self.opponent).hint_text(t!("online-opponent-hint")),
        );
        let kick_offs =
            [(0, t!("online-when-accepted")), (60, t!("online-in-an-hour")), (24 * 60, t!("online-in-a-day"))];
        widgets::segmented(ui, &mut self.minutes_ahead, &kick_offs);
        widgets::checkbox(ui, &mut self.knockout, t!("online-knockout"));
        let is_ready = !self.action.is_waiting() && !self.opponent.trim().is_empty();
        let challenge =
            ui.add_enabled(is_ready, primary_button(t!("online-send-challenge"))).clicked() || (entered && is_ready);
        match &self.outcome {
            _ if self.action.is_waiting() => drop(widgets::dim_text(ui, t!("online-waiting"))),
            Some(Ok(done)) => drop(ui.colored_label(theme::ACCENT, *done)),
            Some(Err(error)) => drop(widgets::error_text(ui, capitalised(&error.to_string()))),
            None => {}
        }
        challenge.then_some(Action::Challenge).or(enter.clicked().then_some(Action::Enter))
    }

    fn act(&mut self, ui: &Ui, action: Action, sheet: Option<TeamSheet>, replayer: &mut Replayer) -> Option<SignIn> {
        let (account, level_traits) = (self.account.clone(), Some(!self.own_traits));
        let sheet = sheet.ok_or(OnlineError::Refused(t!("online-no-sheet").to_owned()));
        match action {
            Action::Pick(name) => self.opponent = name,
            Action::Enter => {
                self.action.start(ui, move || account.enter(sheet?.team()).map(|()| t!("online-done-uploaded")))
            }
            Action::Challenge => {
                let kick_off =
                    (self.minutes_ahead > 0).then(|| Timestamp::now() + SignedDuration::from_mins(self.minutes_ahead));
                let (opponent, knockout) = (self.opponent.trim().to_owned(), Some(self.knockout));
                self.action.start(ui, move || {
                    let entry = account.enter_sheet(&sheet?)?;
                    account
                        .challenge(&NewChallenge { opponent, entry, kick_off, knockout, level_traits })
                        .map(|()| t!("online-done-sent"))
                });
            }
            Action::Accept(id) => self.action.start(ui, move || {
                account
                    .accept(&id, &Acceptance { entry: account.enter_sheet(&sheet?)?, level_traits })
                    .map(|()| t!("online-done-accepted"))
            }),
            Action::CallOff(challenge) => {
                self.action.start(ui, move || account.call_off(&challenge).map(|()| t!("online-done-cancelled")))
            }
            Action::Open { id, at_the_report } => {
                let start = if at_the_report { Start::Report } else { Start::At(0) };
                replayer.open(start, move || account.recording(&id).map_err(|error| error.to_string()));
            }
            Action::SignOut => {
                // If the server is away, the token is still forgotten here, and expires there.
                Call::default().start(ui, move || account.sign_out());
                return Some(SignIn::after(&self.account, None));
            }
        }
        ui.request_repaint();
        None
    }
}
