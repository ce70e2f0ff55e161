//! The top scorers, makers and performers, and who is suspended.

use egui::{Align2, Rect, RichText, ScrollArea, Ui};

use super::dotted;
use crate::app::theme;
use crate::app::widgets::{self, Strip, bold, small, text_in};
use crate::competition::{Competition, LeaderboardRow, Leaderboards};

const ROW_HEIGHT: f32 = 26.0;

struct Line {
    entrant: usize,
    name: String,
    detail: String,
    figure: String,
}

/// Each list under its heading, with what to say while it is empty.
pub struct Players([(&'static str, &'static str, Vec<Line>); 4]);

impl Players {
    pub fn of(competition: &Competition) -> Self {
        let lines = |leaderboards: Vec<LeaderboardRow>, decimals: usize| {
            let line = |LeaderboardRow { entrant, name, matches, figure }| {
                let detail = if matches == 1 { "1 match".to_owned() } else { format!("{matches} matches") };
                Line { entrant, name, detail, figure: format!("{figure:.decimals$}") }
            };
            leaderboards.into_iter().map(line).collect()
        };
        let is_in = |&entrant: &usize| competition.has_matches_left(entrant);
        let bans = (0..competition.entrants.len()).filter(is_in).flat_map(|entrant| {
            competition.suspensions(entrant).into_iter().filter_map(move |ban| {
                let name = competition.entrants[entrant].roll.get(ban.member)?.name.clone();
                Some(Line { entrant, name, detail: ban.cause.to_string(), figure: ban.matches.to_string() })
            })
        });
        let Leaderboards { goals, assists, ratings } = competition.leaderboards();
        Self([
            ("Goals", "Nobody has scored yet.", lines(goals, 0)),
            ("Assists", "Nobody has made a goal yet.", lines(assists, 0)),
            ("Average rating", "Nobody has played yet.", lines(ratings, 2)),
            ("Suspended: matches to miss", "Nobody is suspended.", bans.collect()),
        ])
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect, competition: &Competition) {
        let middle = rect.center().y.round();
        let halves = [rect.with_max_y(middle - theme::GAP / 2.0), rect.with_min_y(middle + theme::GAP / 2.0)];
        let quarters = halves.into_iter().flat_map(|half| widgets::columns(half, theme::GAP, [0.0; 2]));
        for (rect, (heading, none, lines)) in quarters.zip(&self.0) {
            widgets::titled_card(ui, rect, heading, |ui| {
                if lines.is_empty() {
                    widgets::dim_text(ui, *none);
                }
                ui.spacing_mut().item_spacing.y = 0.0;
                let list = ScrollArea::vertical().id_salt(heading).auto_shrink(false);
                list.show_rows(ui, ROW_HEIGHT, lines.len(), |ui, rows| {
                    lines[rows].iter().for_each(|it| it.show(ui, competition))
                });
            });
        }
    }
}

impl Line {
    fn show(&self, ui: &mut Ui, competition: &Competition) {
        let (row, team) = (widgets::row(ui, ROW_HEIGHT), &competition.entrants[self.entrant].team);
        let [name, club, detail, figure, _] = widgets::columns(row, 4.0, [0.0, 36.0, row.width() * 0.26, 34.0, 6.0]);
        let colour = if competition.yours() == Some(self.entrant) { theme::ACCENT } else { theme::TEXT };
        dotted(ui, name, Align2::LEFT_CENTER, Strip::of(team).on_panel(), RichText::new(&self.name).color(colour));
        text_in(ui, club, Align2::LEFT_CENTER, small(&team.short_name)).on_hover_text(&team.name);
        text_in(ui, detail, Align2::RIGHT_CENTER, small(&self.detail));
        text_in(ui, figure, Align2::RIGHT_CENTER, bold(&self.figure, 13.0));
    }
}
