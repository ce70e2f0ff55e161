//! The next opponents, as their latest matches show them.

use egui::{Align2, Label, Rect, Ui, vec2};
use touchline_text::{decimal, percent, t};

use super::{Action, next_match};
use crate::app::theme;
use crate::app::widgets::{self, MatchStrips, Pitch, Shirt, bold, dim, paint_text, small};
use crate::club::ReadyTactic;
use crate::competition::career::{Career, Flank, ScoutReport, Threat, position};

const SIDE_WIDTH: f32 = 320.0;

pub struct ScoutingPage {
    /// With where they stand. `None` once the user has no match left in the season.
    opponent: Option<(usize, String)>,
    report: Option<ScoutReport>,
    /// The one that they can see in his own side.
    your_weak_side: Option<Flank>,
    shows_them_with_the_ball: bool,
}

impl ScoutingPage {
    pub fn of(career: &Career) -> Self {
        let opponent = career.next_fixture(Career::YOURS).and_then(|fixture| fixture.opponent_of(Career::YOURS));
        Self {
            opponent: opponent.map(|club| (club, next_match::about(career, club))),
            report: opponent.and_then(|club| career.scout(club)),
            your_weak_side: career.scout(Career::YOURS).and_then(|report| report.weak_side()),
            shows_them_with_the_ball: true,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, career: &Career) -> Option<Action> {
        let (Some((club, about)), Some(report)) = (&self.opponent, &self.report) else {
            let (title, why) = match &self.opponent {
                Some((club, _)) => (career.club_name(*club), t!("career-scouting-unplayed")),
                None => (t!("career-scouting-no-match"), t!("career-scouting-no-match-note")),
            };
            widgets::card_at(ui, rect, |ui| widgets::empty_note(ui, title, why));
            return None;
        };
        let (left, right) = widgets::split_right(rect, SIDE_WIDTH);
        widgets::card_at(ui, left, |ui| {
            let (name, choice) = widgets::split_right(widgets::row(ui, 42.0), 190.0);
            widgets::two_lines(ui, name, Align2::LEFT_CENTER, bold(career.club_name(*club), 18.0), about);
            let choices = [(true, t!("career-with-ball")), (false, t!("career-without-ball"))];
            widgets::segmented(&mut widgets::right_to_left(ui, choice), &mut self.shows_them_with_the_ball, &choices);
            let (pitch, caption) = widgets::split_bottom(ui.available_rect_before_wrap(), 12.0);
            shape(ui, pitch, career, *club, report, self.shows_them_with_the_ball);
            paint_text(ui, caption, Align2::CENTER_CENTER, small(t!("career-scouting-caption")));
        });
        widgets::card_at(ui, right, |ui| widgets::scroll(ui, "report", |ui| self.findings(ui, career, report)))
    }

    fn findings(&self, ui: &mut Ui, career: &Career, report: &ScoutReport) -> Option<Action> {
        let ScoutReport { matches, style, goals, xg, threats, attacks, .. } = report;
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::section_heading(ui, &t!("career-scouting-matches", matches));
        let style = ReadyTactic::all().iter().find(|it| it.name == *style).map_or(style.as_str(), ReadyTactic::label);
        ui.add(Label::new(bold(style, 16.0)).truncate());
        let goals = t!("career-scouting-goals", scored = decimal(goals[0], 1), conceded = decimal(goals[1], 1));
        let xg = t!("career-scouting-xg", scored = decimal(xg[0], 1), conceded = decimal(xg[1], 1));
        widgets::dim_text(ui, format!("{goals}\n{xg}"));
        ui.add_space(6.0);
        widgets::section_heading(ui, t!("career-threats"));
        let action = threats.iter().map(|it| threat(ui, career, it)).fold(None, Option::or);
        ui.add_space(6.0);
        flanks(ui, t!("career-attack-flanks"), attacks[0], None);
        flanks(ui, t!("career-defence-flanks"), attacks[1], report.weak_side());
        ui.label(report.weak_side().map_or(t!("career-no-weak-side").to_owned(), |flank| {
            t!("career-their-weak-side", theirs = flank.word(), yours = flank.opposite().word())
        }));
        if let Some(flank) = self.your_weak_side {
            widgets::warning_text(ui, t!("career-your-weak-side", side = flank.word()));
        }
        action
    }
}

fn shape(ui: &mut Ui, rect: Rect, career: &Career, club: usize, report: &ScoutReport, with_ball: bool) {
    let (team, pitch) = (&career.clubs[club].team, Pitch::new(rect));
    let (strips, radius) = (MatchStrips::new(team, &career.your_club().team), 13.0);
    pitch.paint(ui);
    let shirts = (0..).zip(&report.shape).map(|(nth, &(number, id, places))| {
        let centre = pitch.point(places[usize::from(!with_ball)]);
        if let Some((_, player, _)) = id.and_then(|id| career.player(id)) {
            pitch.paint_caption(ui, centre + vec2(0.0, radius + 2.0), player.surname());
        }
        let is_a_threat = report.threats.iter().any(|threat| Some(threat.player) == id);
        let strip = if nth == 0 { strips.keepers[0] } else { strips.outfield[0] };
        Shirt { ring: is_a_threat.then_some(theme::WARNING), ..Shirt::new(centre, number, strip, nth == 0) }
    });
    pitch.paint_shirts(ui, radius, Vec::from_iter(shirts));
}

fn threat(
    ui: &mut Ui,
    career: &Career,
    &Threat { player: id, goals, shots, chances_made, .. }: &Threat,
) -> Option<Action> {
    let (_, player, profile) = career.player(id)?;
    let row = widgets::list_row(ui, 36.0, false, &t!("career-threat-row", player = player.name));
    let name = format!("{} {}, {}", player.number, player.name, position(player).label());
    let name = if profile.injury > 0 { t!("career-threat-injured", player = name) } else { name };
    let figures = t!("career-threat-figures", goals, shots, chances_made);
    widgets::two_lines(ui, row.rect, Align2::LEFT_CENTER, bold(name, 13.0), figures);
    row.clicked().then_some(Action::ShowPlayer(id))
}

fn flanks(ui: &mut Ui, title: &str, attacks: [u32; 3], marked: Option<Flank>) {
    widgets::section_heading(ui, title);
    let words = |flank| match flank {
        Flank::Left => t!("career-their-left"),
        Flank::Middle => t!("career-their-middle"),
        Flank::Right => t!("career-their-right"),
    };
    let name_width = Flank::ALL.map(|it| widgets::text_width(ui, words(it))).into_iter().fold(0.0, f32::max);
    for (flank, count) in Flank::ALL.into_iter().zip(attacks) {
        let [name, bar, figure] = widgets::columns(widgets::row(ui, 14.0), 8.0, [name_width, 0.0, 36.0]);
        let share = count as f32 / attacks.iter().sum::<u32>().max(1) as f32;

        paint_text(ui, name, Align2::LEFT_CENTER, dim(words(flank)));
        widgets::paint_bar(ui, bar, 8.0, 1.0, theme::RAISED);
        widgets::paint_bar(ui, bar, 8.0, share, if marked == Some(flank) { theme::WARNING } else { theme::DIM });
        paint_text(ui, figure, Align2::RIGHT_CENTER, percent(100.0 * share, 0));
    }
    ui.add_space(6.0);
}
