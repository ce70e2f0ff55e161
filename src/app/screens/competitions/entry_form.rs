//! The form for a new league or cup.

use std::collections::BTreeMap;

use egui::{Align2, Button, Rect, RichText, ScrollArea, TextEdit, Ui, vec2};
use touchline_text::{capitalised, t, whole};

use super::fixture_dialog::coach_of;
use super::{Navigation, dotted};
use crate::app::screens::picking::{drop_down, entry, parse_seed, random_seed};
use crate::app::screens::{team_search, words};
use crate::app::stored_teams::StoredTeams;
use crate::app::theme;
use crate::app::widgets::{self, Strip, bold, primary_button, section_heading, small, text_in};
use crate::club::{Keyword, Team, TeamSheet};
use crate::competition::{Coach, Competition, Entrant, Format, Kind};
use crate::store::{CompetitionId, TeamId};

const FORM_WIDTH: f32 = 320.0;
const ROW_HEIGHT: f32 = 36.0;
/// With no more teams than this stored, all are entered to begin with.
const USUAL_MOST: usize = 20;
const LEVELS: [Coach; 3] = [Coach::Easy, Coach::Medium, Coach::Hard];

#[derive(Default)]
pub struct EntryForm {
    name: String,
    format: Format,
    /// With the level of each one's computer coach, who stands aside in `yours`.
    entered: BTreeMap<TeamId, Coach>,
    yours: Option<TeamId>,
    level: Coach,
    seed: String,
    search: String,
    failure: Option<String>,
}

fn is_fit(team: &Team) -> bool {
    TeamSheet::new(team, None).is_ok()
}

impl EntryForm {
    pub fn new(stored_teams: &StoredTeams) -> Self {
        let offered =
            stored_teams.teams().iter().filter(|(_, team)| stored_teams.teams().len() <= USUAL_MOST && is_fit(team));
        let entered: BTreeMap<_, _> = offered.map(|(id, _)| (*id, Coach::default())).collect();
        let mine = stored_teams.my_club().filter(|id| entered.contains_key(id));
        Self { yours: mine.or(entered.keys().next().copied()), entered, ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, stored_teams: &StoredTeams) -> Option<Navigation> {
        self.entered.retain(|&id, _| stored_teams.team(id).is_some());
        let [form, teams] = widgets::columns(ui.max_rect(), theme::GAP, [FORM_WIDTH, 0.0]);
        widgets::card_at(ui, teams, |ui| self.teams(ui, stored_teams));
        self.yours.take_if(|id| !self.entered.contains_key(id));
        widgets::card_at(ui, form, |ui| {
            let (fields, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - 44.0);
            let fields = &mut widgets::top_down(ui, fields);
            let is_ready = widgets::scroll(fields, "entry", |ui| self.fields(ui, stored_teams));
            self.buttons(ui, foot, is_ready, stored_teams)
        })
    }

    /// Gives whether the draw can be made.
    fn fields(&mut self, ui: &mut Ui, stored_teams: &StoredTeams) -> bool {
        let label = section_heading(ui, t!("name"));
        let field = TextEdit::singleline(&mut self.name).hint_text(self.format.usual_name()).char_limit(200);
        ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
        ui.add_space(8.0);
        section_heading(ui, t!("competitions-screen-format"));
        ui.horizontal(|ui| {
            widgets::segmented(ui, &mut self.format.kind, &[Kind::League, Kind::Cup].map(|it| (it, it.label())));
            ui.add_space(8.0);
            let twice = if self.format.kind == Kind::League {
                t!("competitions-screen-home-and-away")
            } else {
                t!("competitions-screen-two-legs")
            };
            widgets::checkbox(ui, &mut self.format.two_legs, twice);
        });
        widgets::checkbox(ui, &mut self.format.level_traits, t!("level-traits")).on_hover_text(t!("level-traits-hint"));
        let (teams, format) = (self.entered.len(), self.format);
        let objection = format.check(teams).err();
        match &objection {
            Some(error) => widgets::error_text(ui, capitalised(&error.to_string())),
            None => {
                let (rounds, matches) = (format.rounds(teams), whole(format.matches(teams)));
                ui.label(small(t!("competitions-screen-size", teams, rounds, matches)))
            }
        };
        ui.add_space(8.0);
        let yours = self
            .yours
            .and_then(|id| stored_teams.team(id))
            .map_or(t!("competitions-screen-no-team"), |team| &team.name);
        drop_down(
            ui,
            t!("competitions-screen-your-team"),
            t!("competitions-screen-your-team"),
            bold(yours, 14.0),
            |ui| {
                if entry(ui, None, t!("competitions-screen-no-team"), self.yours.is_none(), None) {
                    self.yours = None;
                }
                for (id, team) in self.entered.keys().filter_map(|&id| Some((id, stored_teams.team(id)?))) {
                    if entry(ui, Some(Strip::of(team)), &team.name, self.yours == Some(id), None) {
                        self.yours = Some(id);
                    }
                }
            },
        );
        ui.add_space(8.0);
        section_heading(ui, t!("competitions-screen-computer-coaches"));
        if widgets::segmented(ui, &mut self.level, &LEVELS.map(|it| (it, it.label()))).changed() {
            self.entered.values_mut().for_each(|coach| *coach = self.level);
        }
        ui.label(small(match self.level {
            Coach::You | Coach::Easy => t!("competitions-screen-easy-hint"),
            Coach::Medium => t!("competitions-screen-medium-hint"),
            Coach::Hard => t!("competitions-screen-hard-hint"),
        }));
        ui.add_space(8.0);
        let label = section_heading(ui, t!("seed"));
        ui.add(TextEdit::singleline(&mut self.seed).hint_text(t!("competitions-screen-random")).desired_width(120.0))
            .labelled_by(label.id);
        let seed = parse_seed(&self.seed);
        seed.as_ref().err().into_iter().chain(&self.failure).for_each(|error| drop(widgets::error_text(ui, error)));
        objection.is_none() && seed.is_ok()
    }

    fn buttons(&mut self, ui: &mut Ui, rect: Rect, is_ready: bool, stored_teams: &StoredTeams) -> Option<Navigation> {
        let ui = &mut widgets::right_to_left(ui, rect.with_min_y(rect.bottom() - 36.0));
        if ui
            .add_enabled(is_ready, primary_button(t!("competitions-screen-make-draw")).min_size(vec2(160.0, 36.0)))
            .clicked()
        {
            let drawn = self.draw(stored_teams);
            self.failure = drawn.as_ref().err().map(|error| capitalised(&error.to_string()));
            return drawn.ok().map(Navigation::Open);
        }
        ui.add(Button::new(t!("cancel")).min_size(vec2(0.0, 36.0))).clicked().then_some(Navigation::List)
    }

    fn draw(&self, stored_teams: &StoredTeams) -> Result<CompetitionId, Box<dyn std::error::Error>> {
        let entrants = self.entered.iter().filter_map(|(&id, &level)| {
            Some(Entrant::new(stored_teams.team(id)?.clone(), if self.yours == Some(id) { Coach::You } else { level }))
        });
        let name = if self.name.trim().is_empty() { self.format.usual_name() } else { &self.name };
        let seed = parse_seed(&self.seed)?.unwrap_or_else(random_seed);
        Ok(stored_teams.store().add_competition(&Competition::draw(name, self.format, seed, entrants.collect())?)?)
    }

    fn teams(&mut self, ui: &mut Ui, stored_teams: &StoredTeams) {
        let head = widgets::row(ui, theme::CONTROL_HEIGHT);
        section_heading(&mut widgets::left_to_right(ui, head), t!("competitions-screen-entrants"));
        let (found, _) = team_search::show(ui, &mut self.search, stored_teams);
        let buttons = &mut widgets::right_to_left(ui, head);
        if buttons.button(t!("competitions-screen-enter-none")).clicked() {
            found.iter().for_each(|(id, _)| _ = self.entered.remove(id));
        }
        if buttons.button(t!("competitions-screen-enter-all")).clicked() {
            let fit = found.iter().filter(|(_, team)| is_fit(team));
            fit.for_each(|(id, _)| _ = self.entered.entry(*id).or_insert(self.level));
        }
        if stored_teams.teams().is_empty() {
            let advice = t!("competitions-screen-no-teams-advice");
            return widgets::empty_note(ui, t!("competitions-screen-no-teams"), advice);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
            found[rows].iter().for_each(|(id, team)| drop(ui.push_id(id, |ui| self.team(ui, *id, team))));
        });
    }

    fn team(&mut self, ui: &mut Ui, id: TeamId, team: &Team) {
        let (was_in, obstacle) = (self.entered.contains_key(&id), TeamSheet::new(team, None).err());
        let row = widgets::list_row(ui, ROW_HEIGHT, false, &t!("competitions-screen-enter-team", team = team.name));
        let [tick, name, coach] = widgets::columns(row.rect.shrink2(vec2(8.0, 0.0)), 8.0, [20.0, 0.0, 200.0]);
        let mut is_in = was_in ^ row.clicked();
        widgets::checkbox(&mut widgets::left_to_right(ui, tick), &mut is_in, "");
        let text = RichText::new(&team.name).size(14.0).color(if was_in { theme::TEXT } else { theme::DIM });
        dotted(ui, name, Align2::LEFT_CENTER, Strip::of(team).on_panel(), text);
        let note = |text, colour| bold(text, 13.0).color(colour);
        if let Some(obstacle) = obstacle {
            self.entered.remove(&id);
            let draft = text_in(ui, coach, Align2::RIGHT_CENTER, note(t!("competitions-screen-draft"), theme::WARNING));
            draft.on_hover_text(words::obstacle(&obstacle));
        } else if !is_in {
            self.entered.remove(&id);
        } else if self.yours == Some(id) {
            text_in(ui, coach, Align2::RIGHT_CENTER, note(Coach::You.label(), theme::ACCENT));
        } else {
            let level = self.entered.entry(id).or_insert(self.level);
            let ui = &mut widgets::right_to_left(ui, coach);

            let list = egui::ComboBox::from_id_salt("coach").selected_text(coach_of(*level)).width(128.0);
            let list = list.show_ui(ui, |ui| LEVELS.map(|coach| ui.selectable_value(level, coach, coach.label())));
            list.response.accessible_name(t!("competitions-screen-coach-of", team = team.name));
        }
    }
}
