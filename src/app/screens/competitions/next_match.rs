//! The column beside the standings: the user's next match and the ways to play on, or else the winners.

use egui::{Align2, Button, Label, Layout, Rect, RichText, Ui, vec2};
use touchline_text::{capitalised, ordinal, t};

use super::fixture_dialog::coach_of;
use super::matchday::Play;
use super::table::paint_form;
use super::{dotted, fixtures, winners};
use crate::app::screens::picking::{drop_down, entry};
use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, Strip, bold, primary_button, small, text_in};
use crate::club::{SheetError, Strategy};
use crate::competition::{Competition, Kind, Pairing, Selection};
use crate::engine::Side;

const RESULT_HEIGHT: f32 = 26.0;
const BUTTONS_HEIGHT: f32 = 72.0;

pub enum Step {
    Play(Play),
    Choose(String),
    LookAt(Pairing),
}

/// How it ended for the user's team.
#[derive(Clone, Copy)]
enum Verdict {
    Won,
    AllPlayed,
    /// From 1.
    Place(usize),
    OutAtStage(usize),
}

pub struct NextMatchPanel {
    round: Option<usize>,
    due: Vec<Pairing>,
    winner: Option<usize>,
    /// How the user's side would line up, while it has a match to play.
    selection: Option<Result<Selection, SheetError>>,
    /// Where the user's side stands.
    verdict: Option<Verdict>,
    /// Those of the latest round that has any results, the user's first.
    latest: Vec<Pairing>,
}

impl NextMatchPanel {
    pub fn of(competition: &Competition) -> Self {
        let yours = competition.yours();
        let playing = yours.filter(|&team| competition.has_matches_left(team));
        let selection = playing.map(|team| competition.your_selection(team));
        let mut latest =
            competition.results.last_key_value().map_or(Vec::new(), |(it, _)| competition.pairings(it.round));
        latest.retain(|pairing| competition.results.contains_key(&pairing.slot));
        latest.sort_by_key(|pairing| !yours.is_some_and(|team| pairing.teams.contains(&team)));
        let (round, due, verdict) =
            (competition.round(), competition.due(), yours.and_then(|it| Verdict::of(competition, it)));
        Self { round, due, winner: competition.winner(), selection, verdict, latest }
    }

    pub fn is_due(&self, pairing: Pairing) -> bool {
        self.due.contains(&pairing)
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        rect: Rect,
        competition: &Competition,
        is_busy: bool,
        failure: Option<&str>,
    ) -> Option<Step> {
        // The same in every round, so that the buttons stay under the pointer.
        let lines = (competition.entrants.len() / 2).max(2) as f32;
        let lower = rect.with_min_y(rect.bottom() - (56.0 + RESULT_HEIGHT * lines).min((rect.height() * 0.3).round()));
        let upper = rect.with_max_y(lower.top() - theme::GAP);
        let title = self
            .latest
            .first()
            .map_or(t!("competitions-screen-results").to_owned(), |first| competition.round_name(first.slot.round));
        let looked_at = widgets::titled_card(ui, lower, &title, |ui| self.results(ui, competition));
        let step = widgets::card_at(ui, upper, |ui| {
            failure.iter().for_each(|failure| _ = widgets::error_text(ui, *failure));
            let Some(round) = self.round else {
                let verdict = self.verdict.map(|verdict| verdict.in_words(competition));
                self.winner.iter().for_each(|&winner| winners::show(ui, competition, winner, verdict.as_deref()));
                return None;
            };
            widgets::section_heading(ui, &t!("competitions-screen-next-round", round = competition.round_name(round)));
            let yours = competition.yours();
            let fixture = self.due.iter().copied().find(|it| yours.is_some_and(|team| it.teams.contains(&team)));
            let rest = ui.available_rect_before_wrap();
            let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - BUTTONS_HEIGHT);
            let body = &mut widgets::top_down(ui, body.with_max_y(body.bottom() - 8.0));
            body.spacing_mut().scroll = egui::style::ScrollStyle::solid();
            let choice = widgets::scroll(body, "next", |ui| {
                self.preview(ui, competition, fixture);
                ui.add_enabled_ui(!is_busy, |ui| self.selection(ui, competition)).inner
            });
            buttons(ui, foot, fixture, is_busy).map(Step::Play).or(choice)
        });
        step.or(looked_at.map(Step::LookAt))
    }

    fn preview(&self, ui: &mut Ui, competition: &Competition, fixture: Option<Pairing>) {
        let Some(Pairing { slot, teams }) = fixture else {
            let idle = self.selection.as_ref().map(|_| t!("competitions-screen-no-match-this-round"));
            let verdict = self.verdict.map(|verdict| verdict.in_words(competition));
            idle.or(verdict.as_deref()).iter().for_each(|&text| _ = ui.label(text));
            widgets::dim_text(ui, t!("competitions-screen-watch-others"));
            return;
        };
        for side in Side::BOTH {
            let entrant = &competition.entrants[teams[side]];
            let (upper, lower) = widgets::row(ui, 42.0).split_top_bottom_at_fraction(0.52);
            let name = bold(&entrant.team.name, 15.0);
            dotted(ui, upper, Align2::LEFT_CENTER, Strip::of(&entrant.team).on_panel(), name);
            let [_, who, form] = widgets::columns(lower, 0.0, [18.0, 0.0, 102.0]);
            let ground = if side == Side::Home { t!("home") } else { t!("away") };
            text_in(ui, who, Align2::LEFT_CENTER, small(format!("{ground} · {}", coach_of(entrant.coach))));
            paint_form(ui, form, &competition.form(teams[side]));
        }
        if let Some([home, away]) = competition.first_leg(slot) {
            let (team, more, fewer) =
                (competition.team_name(teams[usize::from(away > home)]), home.max(away), home.min(away));
            let text = match home == away {
                true => t!("competitions-screen-first-leg-level", more, fewer),
                false => t!("competitions-screen-first-leg-lead", team, more, fewer),
            };
            ui.colored_label(theme::ACCENT, text);
        }
    }

    fn selection(&self, ui: &mut Ui, competition: &Competition) -> Option<Step> {
        let (selection, entrant) = (self.selection.as_ref()?, &competition.entrants[competition.yours()?]);
        let playing = selection
            .as_ref()
            .map_or(t!("competitions-screen-none-ready"), |selection| &selection.sheet.strategy().name);
        let mut chosen = None;
        ui.add_space(4.0);
        // Drafts too, since a competition repairs them.
        drop_down(
            ui,
            t!("competitions-screen-your-strategy"),
            t!("competitions-screen-your-strategy"),
            RichText::new(playing).size(15.0),
            |ui| {
                for Strategy { name, .. } in &entrant.team.strategies {
                    if entry(ui, None, name, entrant.strategy.as_ref() == Some(name), None) {
                        chosen = Some(name.clone());
                    }
                }
            },
        );
        match selection {
            Ok(Selection { sheet, notes, .. }) => {
                let start = sheet.strategy().start.as_deref().and_then(|name| sheet.team().tactic(name));
                start.iter().for_each(|tactic| _ = ui.add(Label::new(small(words::start(tactic))).wrap()));
                notes.iter().for_each(|line| _ = widgets::warning_text(ui, line.to_string()));
            }
            Err(reason) => drop(widgets::error_text(ui, capitalised(&reason.to_string()))),
        }
        chosen.map(Step::Choose)
    }

    fn results(&self, ui: &mut Ui, competition: &Competition) -> Option<Pairing> {
        widgets::scroll(ui, "latest", |ui| {
            if self.latest.is_empty() {
                widgets::dim_text(ui, t!("competitions-screen-no-results"));
            }
            ui.spacing_mut().item_spacing.y = 0.0;
            let row = |&pairing: &Pairing| {
                let label = t!("competitions-screen-result", result = fixtures::title(competition, pairing));
                let row = widgets::list_row(ui, RESULT_HEIGHT, false, &label);
                let [home, score, away] = widgets::columns(row.rect, 4.0, [0.0, 44.0, 0.0]);
                text_in(ui, score, Align2::CENTER_CENTER, fixtures::score_of(competition, pairing, 13.0));
                for (team, (rect, align)) in
                    pairing.teams.into_iter().zip([(home, Align2::RIGHT_CENTER), (away, Align2::LEFT_CENTER)])
                {
                    let colour = if competition.yours() == Some(team) { theme::ACCENT } else { theme::TEXT };
                    text_in(ui, rect, align, RichText::new(competition.team_name(team)).size(12.0).color(colour));
                }
                if let Some(ending) = competition.ending(pairing.slot) {
                    let line = widgets::row(ui, 14.0);
                    text_in(ui, line, Align2::CENTER_CENTER, small(ending).size(11.0));
                }
                row.clicked().then_some(pairing)
            };
            self.latest.iter().map(row).fold(None, Option::or)
        })
    }
}

fn buttons(ui: &mut Ui, rect: Rect, yours: Option<Pairing>, is_busy: bool) -> Option<Play> {
    let (upper, lower) = (rect.with_max_y(rect.top() + 36.0), rect.with_min_y(rect.bottom() - theme::CONTROL_HEIGHT));
    let [left, right] = widgets::columns(lower, 8.0, [0.0; 2]);
    let buttons = match yours {
        Some(pairing) => vec![
            (upper, primary_button(t!("competitions-screen-watch-live")), Play::Live(pairing)),
            (left, Button::new(t!("competitions-screen-get-result")), Play::Round),
            (right, Button::new(t!("competitions-screen-play-to-end")), Play::ToTheEnd),
        ],
        None => vec![
            (upper, primary_button(t!("competitions-screen-play-round")), Play::Round),
            (lower, Button::new(t!("competitions-screen-play-to-end")), Play::ToTheEnd),
        ],
    };
    let pressed = buttons.into_iter().map(|(rect, button, play)| {
        let place = &mut widgets::region(ui, rect, Layout::centered_and_justified(egui::Direction::LeftToRight));
        place.spacing_mut().button_padding = vec2(4.0, 0.0);
        place.add_enabled(!is_busy, button).clicked().then_some(play)
    });
    pressed.fold(None, Option::or)
}

impl Verdict {
    fn of(competition: &Competition, yours: usize) -> Option<Self> {
        Some(match (competition.format.kind, competition.winner()) {
            (_, Some(winner)) if winner == yours => Self::Won,
            (Kind::League, None) => Self::AllPlayed,
            (Kind::League, Some(_)) => {
                Self::Place(competition.table().iter().position(|row| row.entrant == yours)? + 1)
            }
            (Kind::Cup, _) => Self::OutAtStage(competition.exit_of(yours)?),
        })
    }

    fn in_words(self, competition: &Competition) -> String {
        match self {
            Self::Won => t!("competitions-screen-you-won").to_owned(),
            Self::AllPlayed => t!("competitions-screen-you-played-all").to_owned(),
            Self::Place(place) => {
                t!("competitions-screen-you-finished", place = ordinal(place), teams = competition.entrants.len())
            }
            Self::OutAtStage(stage) => {
                t!("competitions-screen-you-lost", stage = competition.stage_name(stage).to_lowercase())
            }
        }
    }
}
