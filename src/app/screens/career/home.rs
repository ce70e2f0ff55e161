//! The first page: what today is for, the table, the last result and what has happened to the players.

use egui::{Align2, Label, Rect, RichText, Ui, vec2};
use touchline_text::{capitalised, decimal, ordinal, t};

use super::next_match::NextMatch;
use super::{Action, Tab, review};
use crate::app::screens::competitions::table::{paint_form, paint_move};
use crate::app::screens::competitions::team_in;
use crate::app::theme;
use crate::app::widgets::{self, bold, dim, paint_text, small, text_in};
use crate::competition::Standing;
use crate::competition::career::{Career, CareerFixture, Day};

const SIDE_WIDTH: f32 = 250.0;
const RESULT_HEIGHT: f32 = 168.0;

pub struct Home {
    next_match: Option<NextMatch>,
    /// Of the user's division, by entrant. Before its first match it is the forecast, with each club's points.
    table: Vec<(usize, Standing, Option<f32>)>,
    last_match: Option<CareerFixture>,
}

impl Home {
    pub fn of(career: &Career) -> Self {
        let division = &career.competitions[career.your_club().division];
        let table = if division.competition.results.is_empty() {
            let row = |(club, points)| Some((division.entrant_of(club)?, Standing::default(), Some(points)));
            career.forecast(career.your_club().division).into_iter().filter_map(row).collect()
        } else {
            division.competition.table().into_iter().map(|row| (row.entrant, row, None)).collect()
        };
        let next_match = career.your_fixture().map(|fixture| NextMatch::of(career, fixture));
        Self { next_match, table, last_match: career.your_last_fixture() }
    }

    pub fn has_a_match(&self) -> bool {
        self.next_match.is_some()
    }

    pub fn show(&self, ui: &mut Ui, rect: Rect, career: &Career) -> Option<Action> {
        let width = SIDE_WIDTH.max((rect.width() * 0.23).round());
        let [today, table, side] = widgets::columns(rect, theme::GAP, [0.0, width, width]);
        let action = widgets::titled_card(ui, today, &career.day_name(career.today()), |ui| match &self.next_match {
            Some(next_match) => next_match.show(ui, career),
            None if career.today() == Day::Review => review::show(ui, career),
            None if career.today().is_a_window() => window(ui, career),
            None => {
                widgets::dim_text(ui, t!("career-no-match-today"));
                None
            }
        });
        let action = self.table(ui, table, career).or(action);
        let (result, rest) = widgets::split_top(side, RESULT_HEIGHT);
        news(ui, if self.last_match.is_some() { rest } else { side }, career);
        let result =
            |fixture| widgets::titled_card(ui, result, t!("career-last-match"), |ui| last_match(ui, career, fixture));
        self.last_match.and_then(result).or(action)
    }

    fn table(&self, ui: &mut Ui, rect: Rect, career: &Career) -> Option<Action> {
        let division = career.your_club().division;
        let competition = &career.competitions[division].competition;
        let name = career.competition_label(division);
        let title = if competition.results.is_empty() { t!("career-table-forecast", division = name) } else { name };
        widgets::titled_card(ui, rect, &title, |ui| {
            ui.add(Label::new(small(t!("career-board-target", target = career.target))).wrap());
            let height = (ui.available_height() / self.table.len() as f32).floor().clamp(20.0, 34.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::scroll(ui, "small table", |ui| {
                let line = |(place, &(entrant, standing, forecast)): (usize, &(usize, Standing, Option<f32>))| {
                    let label = format!("{place}. {}", competition.team_name(entrant));
                    let row = widgets::list_row(ui, height, competition.yours() == Some(entrant), &label);
                    paint_move(ui, row.rect, place, self.table.len(), career.moves(division));
                    let [rank, name, figure] =
                        widgets::columns(row.rect.shrink2(vec2(6.0, 0.0)), 6.0, [18.0, 0.0, 26.0]);
                    paint_text(ui, rank, Align2::RIGHT_CENTER, bold(place, 12.0).color(theme::DIM));
                    team_in(ui, name, Align2::LEFT_CENTER, competition, entrant);
                    let text =
                        forecast.map_or(bold(standing.points(), 13.0), |points| dim(decimal(points, 0).to_string()));
                    paint_text(ui, figure, Align2::RIGHT_CENTER, text);
                    let hint = if forecast.is_some() { t!("career-forecast-hint") } else { t!("career-table-hint") };
                    row.on_hover_text(hint).clicked().then_some(Action::Go(Tab::Competitions))
                };
                (1..).zip(&self.table).map(line).fold(None, Option::or)
            })
        })
    }
}

fn window(ui: &mut Ui, career: &Career) -> Option<Action> {
    let (club, target) = (career.your_club(), career.target);
    let place = career.competitions[club.division].place_of(Career::YOURS).unwrap_or(1);
    ui.add(Label::new(bold(t!("career-board-target", target), 20.0)).wrap());
    ui.label(match career.today() {
        Day::SummerWindow => t!("career-forecast-place", place = ordinal(target.forecast)),
        _ => t!("career-halfway-place", place = ordinal(place)),
    });
    ui.add_space(12.0);
    let tiles = widgets::columns(widgets::row(ui, 48.0), theme::GAP, [0.0; 3]);
    let figures = [
        (t!("career-budget"), club.budget.to_string()),
        (t!("players"), club.team.players.len().to_string()),
        (t!("career-strength"), decimal(club.strength(), 1).to_string()),
    ];
    for (tile, (name, figure)) in tiles.into_iter().zip(figures) {
        widgets::two_lines(ui, tile, Align2::LEFT_CENTER, bold(figure, 22.0), name);
    }
    ui.add_space(8.0);
    let buttons = [
        (egui::Button::new(t!("career-look-for-players")), Action::Go(Tab::Transfers)),
        (egui::Button::new(t!("career-sell-or-train")), Action::Go(Tab::Squad)),
    ];
    let action = ui.horizontal(|ui| widgets::buttons(ui, buttons)).inner;
    widgets::dim_text(ui, t!("career-window-note"));
    ui.add_space(8.0);
    for it in career.latest_transfers() {
        let [from, to] = [it.from, it.to].map(|club| career.club_name(club));
        ui.label(t!("career-transfer-line", player = it.name, from, to, fee = it.fee));
    }
    action
}

fn last_match(ui: &mut Ui, career: &Career, fixture: CareerFixture) -> Option<Action> {
    let competition = &career.competitions[fixture.competition].competition;
    let (result, side) = competition.results.get(&fixture.pairing.slot).zip(fixture.side_of(Career::YOURS))?;
    let row = widgets::list_row(ui, ui.available_height(), false, t!("career-last-match"));
    let inside = &mut widgets::top_down(ui, row.rect);
    inside.spacing_mut().item_spacing.y = 2.0;
    inside.style_mut().interaction.selectable_labels = false;
    let [letter, score] = widgets::columns(widgets::row(inside, 30.0), 6.0, [20.0, 0.0]);
    let goals = [side, side.other()].map(|side| result.score()[side]);
    paint_form(inside, letter, &[result.verdict(side)]);
    text_in(inside, score, Align2::LEFT_CENTER, bold(format!("{} – {}", goals[0], goals[1]), 22.0));
    inside.add(Label::new(t!("career-against", team = competition.team_name(result.teams[side.other()]))).truncate());
    let roll = &competition.entrants[result.teams[side]].roll;
    let scorers = result.sides[side].players.iter().filter(|his| his.goals > 0).filter_map(|his| {
        let name = roll.get(his.member)?.name.split(' ').next_back()?;
        Some(if his.goals > 1 { format!("{name} {}", his.goals) } else { name.to_owned() })
    });
    let ending = competition.ending(fixture.pairing.slot).map(|ending| match result.outcome.shootout {
        Some(kicks) => match [side, side.other()].map(|side| kicks[side]) {
            [yours, theirs] if yours > theirs => t!("career-won-on-penalties", yours, theirs),
            [yours, theirs] => t!("career-lost-on-penalties", yours, theirs),
        },
        None => capitalised(&ending),
    });
    ending.into_iter().for_each(|ending| _ = inside.label(small(ending).color(theme::ACCENT)));
    inside.add(Label::new(small(Vec::from_iter(scorers).join(", "))).wrap());
    row.on_hover_text(t!("career-last-match-hint")).clicked().then_some(Action::ShowMatch(fixture))
}

fn news(ui: &mut Ui, rect: Rect, career: &Career) {
    widgets::titled_card(ui, rect, t!("career-news-title"), |ui| {
        widgets::scroll(ui, "news", |ui| {
            if career.news.is_empty() {
                widgets::dim_text(ui, t!("career-news-empty"));
            }
            for (day, news) in career.news.iter().rev() {
                let colour = match news.is_good() {
                    _ if day + 1 < career.day => theme::DIM,
                    true => theme::ACCENT,
                    false => theme::WARNING,
                };
                ui.add(Label::new(RichText::new(news.to_string()).size(12.5).color(colour)).wrap());
            }
        });
    });
}
