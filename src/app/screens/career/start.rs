//! The stored careers, and the form that starts one.

use std::collections::BTreeSet;

use egui::{Align2, Rect, ScrollArea, TextEdit, Ui, vec2};
use touchline_text::{capitalised, t};

use crate::app::screens::competitions::dotted;
use crate::app::screens::picking::{Pick, parse_seed, random_seed};
use crate::app::screens::team_search;
use crate::app::stored_teams::StoredTeams;
use crate::app::theme;
use crate::app::widgets::{self, Strip, bold, primary_button};
use crate::club::{Team, TeamSheet};
use crate::competition::career::{Career, Size};
use crate::store::{Store, StoredCareer, TeamId};
use crate::workflows::career::{SavedCareer, usual_rivals};
use crate::workflows::season::SeasonError;
use crate::workflows::task::{State, Task};

const SIDE_WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct StartPage {
    /// `None` when they must be read again.
    careers: Option<Vec<StoredCareer>>,
    to_delete: Option<StoredCareer>,
    yours: Pick,
    /// `None` until the user changes the usual ones.
    rivals: Option<BTreeSet<TeamId>>,
    size: Size,
    seed: String,
    search: String,
    /// The friendlies of the one that is being started.
    starting: Option<Task<Option<SavedCareer>>>,
    failure: Option<String>,
}

impl StartPage {
    pub fn refresh(&mut self) {
        self.careers = None;
    }

    pub fn show(&mut self, ui: &mut Ui, stored_teams: &StoredTeams) -> Option<SavedCareer> {
        let store = stored_teams.store();
        let careers = self.careers.get_or_insert_with(|| {
            store.careers().inspect_err(|error| self.failure = Some(error.to_string())).unwrap_or_default()
        });
        let (mut page, mut opened) = (ui.max_rect(), None);
        if !careers.is_empty() {
            let (list, rest) = widgets::split_right(page, page.width() - SIDE_WIDTH - theme::GAP);
            (page, opened) = (rest, self.list(ui, list, store));
        }
        self.yours.keep_valid(stored_teams, None);
        let yours = self.yours.team.and_then(|id| stored_teams.team(id));
        let usual =
            |yours| usual_rivals(stored_teams.teams(), yours, self.size.rivals()).iter().map(|it| it.0).collect();
        let mut rivals = self.rivals.clone().or(yours.map(usual)).unwrap_or_default();
        rivals.retain(|&id| Some(id) != self.yours.team && stored_teams.team(id).is_some());
        let (teams, form) = widgets::split_right(page, SIDE_WIDTH);
        widgets::titled_card(ui, teams, t!("career-new-title"), |ui| self.teams(ui, stored_teams, &rivals));
        let rivals = Vec::from_iter(rivals.iter().filter_map(|&id| stored_teams.team(id)));
        let started = widgets::card_at(ui, form, |ui| self.form(ui, yours, &rivals, store));
        self.confirm_deletion(ui, store);
        let outcome = opened.or(started)?;
        self.failure = outcome.as_ref().err().cloned();
        ui.request_repaint();
        outcome.ok()
    }

    fn list(&mut self, ui: &mut Ui, rect: Rect, store: &Store) -> Option<Result<SavedCareer, String>> {
        widgets::titled_card(ui, rect, t!("career-list-title"), |ui| {
            widgets::long_list(
                ui,
                ScrollArea::vertical().id_salt("careers"),
                56.0,
                self.careers.as_deref()?,
                |ui, it| {
                    let row = widgets::list_row(ui, 56.0, false, &t!("career-list-row", club = it.club));
                    let (what, buttons) = widgets::split_right(row.rect.shrink2(vec2(6.0, 8.0)), 116.0);
                    let state = t!("career-season-and-division", season = it.season, division = it.division);
                    widgets::two_lines(ui, what, Align2::LEFT_CENTER, bold(&it.club, 14.0), state);
                    let ui = &mut widgets::right_to_left(ui, buttons);
                    (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 8.0);
                    let (delete, open) = ui
                        .push_id(it.id, |ui| {
                            (ui.button(t!("delete")).clicked(), ui.add(primary_button(t!("open"))).clicked())
                        })
                        .inner;
                    self.to_delete = delete.then(|| it.clone()).or(self.to_delete.take());
                    (open || row.clicked()).then(|| SavedCareer::open(store, it.id).map_err(|error| error.to_string()))
                },
            )
        })
    }

    fn teams(&mut self, ui: &mut Ui, stored_teams: &StoredTeams, rivals: &BTreeSet<TeamId>) {
        let (teams, _) = team_search::show(ui, &mut self.search, stored_teams);
        widgets::long_list(ui, ScrollArea::vertical().id_salt("clubs"), 36.0, &teams, |ui, (id, team)| {
            let is_yours = self.yours.team == Some(*id);
            let row = widgets::list_row(ui, 36.0, is_yours, &t!("career-choose-club", team = team.name));
            let (name, rival) = widgets::split_right(row.rect.shrink2(vec2(10.0, 4.0)), 76.0);
            dotted(ui, name, Align2::LEFT_CENTER, Strip::of(team).on_panel(), bold(&team.name, 14.0));
            let (ui, mut is_a_rival) = (&mut widgets::left_to_right(ui, rival), rivals.contains(id));
            if is_yours {
                ui.colored_label(theme::ACCENT, t!("career-your-club"));
            } else if TeamSheet::new(team, None).is_err() {
                widgets::warning_text(ui, t!("career-draft"));
            } else if widgets::checkbox(ui, &mut is_a_rival, t!("career-rival"))
                .accessible_name(t!("career-play-against", team = team.name))
                .changed()
            {
                self.rivals = Some(rivals ^ &BTreeSet::from([*id]));
            }
            if row.clicked() {
                (self.yours.team, self.failure) = (Some(*id), None);
            }
            None::<()>
        });
    }

    fn form(
        &mut self,
        ui: &mut Ui,
        yours: Option<&Team>,
        rivals: &[&Team],
        store: &Store,
    ) -> Option<Result<SavedCareer, String>> {
        ui.label(bold(yours.map_or(t!("career-no-team"), |team| &team.name), 18.0));
        widgets::dim_text(ui, t!("career-about"));
        ui.add_space(4.0);
        widgets::section_heading(ui, t!("career-divisions"));
        widgets::segmented(
            ui,
            &mut self.size.divisions,
            &Vec::from_iter(Size::DIVISIONS.map(|it| (it, it.to_string()))),
        );
        widgets::section_heading(ui, t!("career-clubs-per-division"));
        widgets::segmented(ui, &mut self.size.clubs, &[6, 8, 12, 16, 20].map(|it| (it, it.to_string())));
        widgets::section_heading(ui, t!("career-other-clubs"));
        ui.horizontal(|ui| {
            let generated = self.size.rivals().saturating_sub(rivals.len());
            ui.label(t!("career-rival-counts", stored = rivals.len(), generated));
            if !rivals.is_empty() && ui.button(t!("career-generate-all")).clicked() {
                self.rivals = Some(BTreeSet::new());
            }
        });
        let heading = widgets::section_heading(ui, t!("seed"));
        ui.add(TextEdit::singleline(&mut self.seed).hint_text(t!("career-random-seed"))).labelled_by(heading.id);
        ui.add_space(8.0);
        if self.starting.is_some() {
            return self.wait_for_friendlies(ui);
        }
        let button = primary_button(t!("career-start")).min_size(vec2(ui.available_width(), 36.0));
        let button = ui.vertical_centered(|ui| ui.add_enabled(yours.is_some(), button)).inner;
        self.failure.iter().for_each(|failure| drop(widgets::error_text(ui, capitalised(failure))));
        let start = |yours: &Team| {
            let (seed, rivals) = (parse_seed(&self.seed)?.unwrap_or_else(random_seed), rivals.iter().copied().cloned());
            Career::start(yours.clone(), rivals.collect(), self.size, seed).map_err(|it| it.to_string())
        };
        let (career, path) = match yours.filter(|_| button.clicked()).map(start)? {
            Ok(career) => (career, store.path().to_owned()),
            Err(reason) => return Some(Err(reason)),
        };
        self.starting = Some(Task::start_with(None, move |lab, found| {
            let saved = SavedCareer::add(&Store::open(path)?, lab, career)?;
            *found.lock() = saved;
            Ok::<_, SeasonError>(())
        }));
        ui.request_repaint();
        None
    }

    fn wait_for_friendlies(&mut self, ui: &mut Ui) -> Option<Result<SavedCareer, String>> {
        widgets::dim_text(ui, t!("career-playing-friendlies"));
        ui.request_repaint_after(std::time::Duration::from_millis(100));
        match self.starting.as_ref()?.state() {
            State::Running(share, _) => {
                let bar = widgets::row(ui, 8.0);
                widgets::paint_bar(ui, bar, 6.0, 1.0, theme::LINE);
                widgets::paint_bar(ui, bar, 6.0, share as f32, theme::ACCENT);
                None
            }
            State::Failed(reason) => self.starting.take().map(|_| Err(reason)),
            _ => self.starting.take()?.found().take().map(Ok),
        }
    }

    fn confirm_deletion(&mut self, ui: &Ui, store: &Store) {
        let Some(stored) = &self.to_delete else { return };
        let warning = t!("career-delete-warning");
        let lines = [&t!("career-delete-which", club = stored.club, season = stored.season), warning];
        let answer = widgets::confirm(
            ui,
            t!("career-delete-title"),
            &lines,
            Some(widgets::danger_button(t!("career-delete-confirm"))),
            t!("career-keep"),
        );
        if answer == Some(true) {
            (self.failure, self.careers) = (store.delete_career(stored.id).err().map(|it| it.to_string()), None);
            ui.request_repaint();
        }
        self.to_delete.take_if(|_| answer.is_some());
    }
}
