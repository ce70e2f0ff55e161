//! The search for a better tactic, and saving what it finds.

use std::time::Duration;

use egui::{Align, Button, Layout, Rect, RichText, TextEdit, Ui};
use touchline_text::{signed, t, whole};

use super::shared_fields;
use super::{Areas, PageContext, comparison, headline, introduction};
use crate::app::screens::picking::{drop_down, entry};
use crate::app::screens::progress;
use crate::app::screens::{line_up, words};
use crate::app::stored_teams::StoredTeams;
use crate::app::theme;
use crate::app::widgets::{self, MatchStrips, Pitch};
use crate::club::{Team, TeamSheet};
use crate::engine::Side;
use crate::lab::improve::{Budget, Improvement, SearchProblem};
use crate::store::{Change, TeamId};
use crate::workflows::task::{State, Task};

/// In seconds.
const BUDGETS: [(u64, &str); 4] = [(30, "30 s"), (120, "2 min"), (600, "10 min"), (3600, "1 h")];

pub struct Page {
    tactic: Option<String>,
    against_all: bool,
    seconds: u64,
    search: Option<Search>,
    /// What to do once the user agrees to discard a search that is under way, or a confirmed tactic.
    waiting: Option<PendingAction>,
}

enum PendingAction {
    Search(TeamId, Box<SearchProblem>, u64),
    CloseTheWindow,
}

struct Search {
    team: TeamId,
    problem: SearchProblem,
    seed: u64,
    budget: Budget,
    task: Task<Improvement>,
    name: String,
    /// The name that it was saved under, or why it was not.
    saved: Option<Result<String, String>>,
}

impl Default for Page {
    fn default() -> Self {
        Self { tactic: None, against_all: false, seconds: BUDGETS[1].0, search: None, waiting: None }
    }
}

impl Page {
    pub(super) fn show(&mut self, ui: &mut Ui, PageContext { areas, fields, stored_teams }: PageContext) {
        let asked = shared_fields::form(ui, areas.form, t!("lab-screen-start-search"), |ui| {
            let team = fields.team(ui, Side::Home, stored_teams)?;
            self.tactic_list(ui, team);
            let opponents = match self.against_all {
                true => Ok(stored_teams
                    .teams()
                    .iter()
                    .filter(|(_, other)| other != team)
                    .flat_map(|(_, other)| TeamSheet::new(other, None))
                    .collect()),
                false => fields.sheet(ui, Side::Away, stored_teams).map(|sheet| vec![sheet]),
            };
            widgets::checkbox(ui, &mut self.against_all, t!("lab-screen-against-all"));
            widgets::section_heading(ui, t!("lab-screen-time"));
            widgets::segmented(ui, &mut self.seconds, &BUDGETS);
            let seed = fields.seed(ui);
            Ok((
                SearchProblem::new(team, self.tactic.as_deref(), opponents?).map_err(|error| error.to_string())?,
                seed?,
            ))
        });
        if let Some(((problem, seed), team)) = asked.zip(fields.picks[Side::Home].team) {
            self.waiting = Some(PendingAction::Search(team, Box::new(problem), seed));
        }
        self.continue_if_confirmed(ui);
        let Some(search) = &mut self.search else {
            let answer = t!("lab-screen-improve-introduction");
            return introduction(ui, areas.findings, t!("lab-screen-improve-question"), answer);
        };
        search.show(ui, areas, stored_teams);
    }

    /// If not, the page asks when it is next shown.
    pub fn may_close(&mut self) -> bool {
        self.waiting = self.has_something_to_lose().then_some(PendingAction::CloseTheWindow);
        self.waiting.is_none()
    }

    fn has_something_to_lose(&self) -> bool {
        let unsaved = self.search.as_ref().filter(|search| !matches!(search.saved, Some(Ok(_))));
        unsaved.is_some_and(|search| !search.task.state().is_over() || search.task.found().confirmed_gain().is_some())
    }

    fn continue_if_confirmed(&mut self, ui: &Ui) {
        if self.waiting.is_some() && self.has_something_to_lose() {
            let discard = Some(widgets::danger_button(t!("lab-screen-discard")));
            let answer = widgets::confirm(
                ui,
                t!("lab-screen-discard-question"),
                &[t!("lab-screen-discard-warning")],
                discard,
                t!("lab-screen-keep"),
            );
            self.waiting.take_if(|_| answer == Some(false));
            if answer != Some(true) {
                return;
            }
        }
        match self.waiting.take() {
            Some(PendingAction::Search(team, problem, seed)) => {
                self.search =
                    Some(Search::start(team, *problem, seed, Budget::Time(Duration::from_secs(self.seconds))));
            }
            Some(PendingAction::CloseTheWindow) => {
                self.search = None;
                ui.send_viewport_cmd(egui::ViewportCommand::Close);
            }
            None => {}
        }
    }

    fn tactic_list(&mut self, ui: &mut Ui, team: &Team) {
        if self.tactic.as_deref().is_none_or(|name| team.tactic(name).is_none()) {
            self.tactic = TeamSheet::new(team, None).ok().and_then(|sheet| sheet.strategy().start.clone());
        }
        let picked = RichText::new(self.tactic.as_deref().unwrap_or(t!("lab-screen-none-ready"))).size(15.0);
        drop_down(ui, t!("lab-screen-your-tactic"), t!("lab-screen-your-tactic"), picked, |ui| {
            for tactic in &team.tactics {
                if entry(ui, None, &tactic.name, self.tactic.as_ref() == Some(&tactic.name), None) {
                    self.tactic = Some(tactic.name.clone());
                }
            }
        });
    }
}

impl Search {
    fn start(team: TeamId, problem: SearchProblem, seed: u64, budget: Budget) -> Self {
        let against = if let [only] = &problem.opponents[..] { &only.team().short_name } else { "all" };
        let (asked, name) = (problem.clone(), format!("{} v {against}", problem.tactic.name));
        let task = Task::start(Improvement::new(&problem), move |lab, found| {
            asked.improve(lab, seed, budget, |so_far| found.lock().clone_from(so_far)).map(drop)
        });
        Self { team, problem, seed, budget, task, name, saved: None }
    }

    fn show(&mut self, ui: &mut Ui, areas: Areas, stored_teams: &mut StoredTeams) {
        let (mut state, found) = (self.task.state(), self.task.found().clone());
        if let State::Running(share, left) = &mut state {
            (*share, *left) = found.progress(self.budget, self.task.elapsed());
        }
        if progress::show(ui, areas.progress, &state, found.played()) {
            self.task.stop();
        }
        let under_the_headline =
            if state.is_over() && found.check.is_none() { 0.0 } else { 8.0 + comparison::TABLE_HEIGHT };
        let (top, below) = widgets::split_top(areas.findings, 76.0 + under_the_headline);
        widgets::card_at(ui, top, |ui| self.verdict(ui, &found, state.is_over()));

        let [left, right] = widgets::columns(below, theme::GAP, [0.0, 0.0]);
        let (SearchProblem { team, tactic, opponents, .. }, is_over) = (&self.problem, state.is_over());
        let strips = MatchStrips::new(team, opponents[0].team());
        let pitch = |ui: &mut Ui, tactic| {
            let rect =
                widgets::row(ui, (ui.available_width() / Pitch::ASPECT).min(ui.available_height() * 0.6).floor());
            ui.push_id(rect.left() as i32, |ui| line_up::show(ui, rect, Side::Home, team, tactic, &strips));
        };
        let can_save = is_over && found.best.tactic != *tactic;
        let title = if is_over { t!("lab-screen-best-found") } else { t!("lab-screen-best-so-far") };
        let foot = widgets::titled_card(ui, right, title, |ui| {
            pitch(ui, &found.best.tactic);
            let (list, foot) = widgets::split_bottom(ui.available_rect_before_wrap(), theme::CONTROL_HEIGHT);
            let list = &mut widgets::top_down(ui, if can_save { list } else { list.union(foot) });
            widgets::scroll(list, "changes", |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for change in found.changes(&self.problem) {
                    ui.label(format!("{}   {}", signed(change.worth, 2), change.words));
                }
                let (matches, seed) = (whole(found.searched), self.seed);
                widgets::dim_text(ui, t!("lab-screen-gains-note", matches, seed));
            });
            foot
        });
        widgets::titled_card(ui, left, t!("lab-screen-yours"), |ui| {
            pitch(ui, tactic);
            widgets::dim_text(ui, words::start(tactic));
        });
        if can_save {
            self.offer_to_save(ui, foot, &found, stored_teams);
        }
    }

    fn verdict(&self, ui: &mut Ui, found: &Improvement, is_over: bool) {
        let SearchProblem { team, tactic, .. } = &self.problem;
        let about = t!(
            "lab-screen-search-about",
            team = team.name,
            tactic = tactic.name,
            opposition = self.problem.opposition()
        );
        let [finding, backing] = found.in_words(&self.problem);
        match (is_over, &found.check) {
            (false, None) => headline(ui, t!("lab-screen-searching"), theme::DIM, &about),
            (false, Some(_)) => headline(ui, t!("lab-screen-checking"), theme::DIM, &about),
            (true, _) => {
                headline(ui, &finding, found.confirmed_gain().map_or(theme::TEXT, |_| theme::ACCENT), &backing)
            }
        }
        match &found.check {
            Some(check) => comparison::table(ui, check, [t!("lab-screen-best-found"), &tactic.name]),
            None if is_over => {}
            None => {
                ui.add_space(16.0);
                let method = t!("lab-screen-search-method");
                widgets::dim_text(ui, method);
            }
        }
    }

    fn offer_to_save(&mut self, ui: &mut Ui, rect: Rect, found: &Improvement, stored_teams: &mut StoredTeams) {
        let ui = &mut widgets::region(ui, rect, Layout::bottom_up(Align::Min));
        if let Some(Ok(name)) = &self.saved {
            ui.label(RichText::new(t!("lab-screen-saved", name)).color(theme::ACCENT));
            return;
        }
        let [field, button] = widgets::columns(widgets::row(ui, theme::CONTROL_HEIGHT), 8.0, [0.0, 168.0]);
        ui.put(field, TextEdit::singleline(&mut self.name)).accessible_name(t!("lab-screen-new-tactic-name"));
        let save = match found.confirmed_gain() {
            Some(_) => widgets::primary_button(t!("lab-screen-save-tactic")),
            None => Button::new(t!("lab-screen-save-unconfirmed")),
        };
        if ui.put(button, save).clicked() {
            self.saved = Some(self.save(found, stored_teams));
        }
        if let Some(Err(cause)) = &self.saved {
            widgets::error_text(ui, t!("lab-screen-not-saved", cause));
        }
    }

    /// To the team as it is now, which may have been edited meanwhile.
    fn save(&self, found: &Improvement, stored_teams: &mut StoredTeams) -> Result<String, String> {
        let before = stored_teams.team(self.team).ok_or(t!("lab-screen-team-deleted"))?.clone();
        let (after, name) = SearchProblem::adopt(&before, &found.best.tactic, &self.name);
        stored_teams.apply(vec![Change::replace(self.team, before, after)], None).map_err(|error| error.to_string())?;
        Ok(name)
    }
}
