//! The top scorers, makers and performers, and who is suspended.

use egui::{Align2, Rect, RichText, ScrollArea, Ui};
use touchline_text::{Number, decimal, t, whole};

use super::dotted;
use crate::app::theme;
use crate::app::widgets::{self, Strip, bold, small, text_in};
use crate::competition::{Absence, Competition, LeaderboardRow, Leaderboards};

const ROW_HEIGHT: f32 = 26.0;

struct Line {
    entrant: usize,
    name: String,
    detail: Detail,
    figure: Number,
}

enum Detail {
    Matches(u32),
    Suspension(Absence),
}

/// In the order of [`headings`].
pub struct Players([Vec<Line>; 4]);

impl Players {
    pub fn of(competition: &Competition) -> Self {
        let lines = |leaderboards: Vec<LeaderboardRow>, decimals: usize| {
            let line = |LeaderboardRow { entrant, name, matches, figure }| Line {
                entrant,
                name,
                detail: Detail::Matches(matches),
                figure: decimal(figure, decimals),
            };
            leaderboards.into_iter().map(line).collect()
        };
        let is_in = |&entrant: &usize| competition.has_matches_left(entrant);
        let bans = (0..competition.entrants.len()).filter(is_in).flat_map(|entrant| {
            competition.suspensions(entrant).into_iter().filter_map(move |ban| {
                let name = competition.entrants[entrant].roll.get(ban.member)?.name.clone();
                Some(Line { entrant, name, detail: Detail::Suspension(ban.cause), figure: whole(ban.matches) })
            })
        });
        let Leaderboards { goals, assists, ratings } = competition.leaderboards();
        Self([lines(goals, 0), lines(assists, 0), lines(ratings, 2), bans.collect()])
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect, competition: &Competition) {
        let middle = rect.center().y.round();
        let halves = [rect.with_max_y(middle - theme::GAP / 2.0), rect.with_min_y(middle + theme::GAP / 2.0)];
        let quarters = halves.into_iter().flat_map(|half| widgets::columns(half, theme::GAP, [0.0; 2]));
        for (nth, ((rect, (heading, none)), lines)) in quarters.zip(headings()).zip(&self.0).enumerate() {
            widgets::titled_card(ui, rect, heading, |ui| {
                if lines.is_empty() {
                    widgets::dim_text(ui, none);
                }
                ui.spacing_mut().item_spacing.y = 0.0;
                let list = ScrollArea::vertical().id_salt(("players", nth)).auto_shrink(false);
                list.show_rows(ui, ROW_HEIGHT, lines.len(), |ui, rows| {
                    lines[rows].iter().for_each(|it| it.show(ui, competition))
                });
            });
        }
    }
}

/// Each with what to say while its list is empty.
fn headings() -> [(&'static str, &'static str); 4] {
    [
        (t!("goals"), t!("competitions-screen-no-goals")),
        (t!("competitions-screen-assists"), t!("competitions-screen-no-assists")),
        (t!("competitions-screen-average-rating"), t!("competitions-screen-no-ratings")),
        (t!("competitions-screen-suspended"), t!("competitions-screen-no-suspensions")),
    ]
}

impl Line {
    fn show(&self, ui: &mut Ui, competition: &Competition) {
        let (row, team) = (widgets::row(ui, ROW_HEIGHT), &competition.entrants[self.entrant].team);
        let (text, detail_width, figure_width) = match self.detail {
            Detail::Matches(count) => (t!("count-matches", count), 68.0, 40.0),
            Detail::Suspension(cause) => (cause.to_string(), 104.0, 14.0),
        };
        let [name, club, detail, figure, _] = widgets::columns(row, 4.0, [0.0, 36.0, detail_width, figure_width, 6.0]);
        let colour = if competition.yours() == Some(self.entrant) { theme::ACCENT } else { theme::TEXT };
        dotted(ui, name, Align2::LEFT_CENTER, Strip::of(team).on_panel(), RichText::new(&self.name).color(colour));
        text_in(ui, club, Align2::LEFT_CENTER, small(&team.short_name)).on_hover_text(&team.name);
        text_in(ui, detail, Align2::RIGHT_CENTER, small(text));
        text_in(ui, figure, Align2::RIGHT_CENTER, bold(self.figure, 13.0));
    }
}
