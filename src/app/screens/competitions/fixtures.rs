//! Every round's fixtures and results.

use egui::{Align2, Rect, RichText, ScrollArea, Ui, vec2};
use touchline_text::t;

use super::team_in;
use crate::app::theme;
use crate::app::widgets::{self, bold, small, text_in};
use crate::competition::{Competition, Kind, Pairing};

const ROW_HEIGHT: f32 = 30.0;

#[derive(Clone, Copy)]
enum Line {
    Round(usize),
    Match(Pairing),
    /// A round, and a team that sits it out.
    Bye(usize, usize),
}

pub struct Fixtures {
    lines: Vec<Line>,
    round: Option<usize>,
    /// Whose fixtures were last listed. A new list opens at the round being played.
    listed: Option<Option<usize>>,
}

impl Fixtures {
    pub fn of(competition: &Competition) -> Self {
        let mut lines = Vec::new();
        for round in 0..competition.rounds() {
            let pairings = competition.pairings(round);
            lines.extend(pairings.first().map(|_| Line::Round(round)));
            lines.extend(pairings.into_iter().map(Line::Match));
            lines.extend(competition.idle(round).into_iter().map(|team| Line::Bye(round, team)));
        }
        Self { lines, round: competition.round(), listed: None }
    }

    /// Gives the one that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        competition: &Competition,
        followed: &mut Option<usize>,
    ) -> Option<Pairing> {
        widgets::card_at(ui, rect, |ui| {
            ui.horizontal(|ui| choose_team(ui, competition, followed));
            let is_listed = |line: &&Line| match (**line, *followed) {
                (_, None) => true,
                (Line::Round(_), _) => false,
                (Line::Match(pairing), Some(team)) => pairing.teams.contains(&team),
                (Line::Bye(_, idle), Some(team)) => idle == team,
            };
            let lines: Vec<_> = self.lines.iter().filter(is_listed).copied().collect();

            let mut list = ScrollArea::vertical().id_salt("fixtures");
            if self.listed.replace(*followed) != Some(*followed) {
                let above = lines.partition_point(|line| self.round.is_none_or(|round| line.round() + 1 < round));
                let most = (lines.len() as f32 * ROW_HEIGHT - ui.available_height()).max(0.0);
                list = list.vertical_scroll_offset((above as f32 * ROW_HEIGHT).min(most));
            }
            widgets::long_list(ui, list, ROW_HEIGHT, &lines, |ui, line| line.show(ui, competition, followed.is_some()))
        })
    }
}

fn choose_team(ui: &mut Ui, competition: &Competition, followed: &mut Option<usize>) {
    let all = || {
        let mut all: Vec<_> = (0..competition.entrants.len()).collect();
        all.sort_by_cached_key(|&team| crate::club::search_key(competition.team_name(team)));
        all
    };
    widgets::pick(ui, t!("competitions-screen-one-team"), 240.0, followed, all, |team| {
        competition.team_name(team).to_owned()
    });
    followed.take_if(|_| ui.button(t!("competitions-screen-all-teams")).clicked());
}

impl Line {
    fn round(self) -> usize {
        match self {
            Self::Round(round) | Self::Bye(round, _) => round,
            Self::Match(pairing) => pairing.slot.round,
        }
    }

    fn show(self, ui: &mut Ui, competition: &Competition, with_its_round: bool) -> Option<Pairing> {
        let row = match self {
            Self::Match(pairing) => widgets::list_row(ui, ROW_HEIGHT, false, &title(competition, pairing)),
            _ => ui.allocate_response(vec2(ui.available_width(), ROW_HEIGHT), egui::Sense::hover()),
        };
        let margin = (row.rect.width() * 0.19).round();
        let left_margin = if with_its_round || row.rect.width() > 800.0 { margin } else { 1.0 };
        // A tie's ending can give both the aggregate and the penalties.
        let margin = if competition.format.two_legs && competition.format.kind == Kind::Cup && !with_its_round {
            margin.max(204.0)
        } else {
            margin
        };
        let [when, middle, how] = widgets::columns(row.rect.shrink2(vec2(8.0, 0.0)), 8.0, [left_margin, 0.0, margin]);
        let [home, score, away] = widgets::columns(middle, 8.0, [0.0, 52.0, 0.0]);
        if with_its_round {
            text_in(ui, when, Align2::LEFT_CENTER, small(competition.round_name(self.round())));
        }
        match self {
            Self::Round(round) => {
                ui.painter().hline(row.rect.x_range().shrink(8.0), row.rect.bottom() - 1.0, (1.0, theme::LINE));
                let place = &mut widgets::left_to_right(ui, row.rect.with_min_x(when.left()));
                widgets::section_heading(place, &competition.round_name(round));
            }
            Self::Bye(_, team) => {
                team_in(ui, home, Align2::RIGHT_CENTER, competition, team);
                text_in(ui, score, Align2::CENTER_CENTER, small(t!("competitions-screen-bye")));
            }
            Self::Match(pairing) => {
                team_in(ui, home, Align2::RIGHT_CENTER, competition, pairing.teams[0]);
                team_in(ui, away, Align2::LEFT_CENTER, competition, pairing.teams[1]);
                text_in(ui, score, Align2::CENTER_CENTER, score_of(competition, pairing, 14.0));
                text_in(ui, how, Align2::RIGHT_CENTER, small(competition.ending(pairing.slot).unwrap_or_default()));
                return row.clicked().then_some(pairing);
            }
        }
        None
    }
}

pub fn title(competition: &Competition, pairing: Pairing) -> String {
    let [home, away] = pairing.teams.map(|team| competition.team_name(team));
    format!("{home} {} {away}", score_of(competition, pairing, 0.0).text())
}

pub fn score_of(competition: &Competition, pairing: Pairing, size: f32) -> RichText {
    match competition.results.get(&pairing.slot).map(|result| result.score()) {
        Some([home, away]) => bold(format!("{home} – {away}"), size),
        None => RichText::new(t!("competitions-screen-unplayed")).size(size).color(theme::DIM),
    }
}
