//! The next opponents, as their latest matches show them.

use egui::{Align2, Label, Rect, Ui, vec2};

use super::{Action, next_match};
use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, MatchStrips, Pitch, Shirt, bold, dim, paint_text, small};
use crate::club::Keyword;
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
                Some((club, _)) => (career.club_name(*club), "They have not played yet, so there is nothing to see."),
                None => ("No match is left", "The next opponents are known once the new season's draw is made."),
            };
            widgets::card_at(ui, rect, |ui| widgets::empty_note(ui, title, why));
            return None;
        };
        let (left, right) = widgets::split_right(rect, SIDE_WIDTH);
        widgets::card_at(ui, left, |ui| {
            let (name, choice) = widgets::split_right(widgets::row(ui, 42.0), 190.0);
            widgets::two_lines(ui, name, Align2::LEFT_CENTER, bold(career.club_name(*club), 18.0), about);
            let choices = [(true, "With ball"), (false, "Without ball")];
            widgets::segmented(&mut widgets::right_to_left(ui, choice), &mut self.shows_them_with_the_ball, &choices);
            let (pitch, caption) = widgets::split_bottom(ui.available_rect_before_wrap(), 12.0);
            shape(ui, pitch, career, *club, report, self.shows_them_with_the_ball);
            paint_text(
                ui,
                caption,
                Align2::CENTER_CENTER,
                small("Where they stood on average when they last played this way. They attack to the right."),
            );
        });
        widgets::card_at(ui, right, |ui| widgets::scroll(ui, "report", |ui| self.findings(ui, career, report)))
    }

    fn findings(&self, ui: &mut Ui, career: &Career, report: &ScoutReport) -> Option<Action> {
        let ScoutReport { matches, style, goals, xg, threats, attacks, .. } = report;
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::section_heading(
            ui,
            &if *matches == 1 { "Their last match".to_owned() } else { format!("Their last {matches} matches") },
        );
        ui.add(Label::new(bold(style, 16.0)).truncate());
        widgets::dim_text(
            ui,
            format!(
                "Goals a match: {:.1} for, {:.1} against.\nExpected goals: {:.1} for, {:.1} against.",
                goals[0], goals[1], xg[0], xg[1]
            ),
        );
        ui.add_space(6.0);
        widgets::section_heading(ui, "Threats");
        let action = threats.iter().map(|it| threat(ui, career, it)).fold(None, Option::or);
        ui.add_space(6.0);
        flanks(ui, "Where they attack", attacks[0], None);
        flanks(ui, "Where opponents get through", attacks[1], report.weak_side());
        ui.label(report.weak_side().map_or("Neither side is clearly the weaker.".to_owned(), |flank| {
            format!("Their {} is the weak side: attack down your {}.", flank.word(), flank.opposite().word())
        }));
        if let Some(flank) = self.your_weak_side {
            widgets::warning_text(ui, format!("They can see that your {} is weak, and may go for it.", flank.word()));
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
    let row = widgets::list_row(ui, 36.0, false, &format!("Threat: {}", player.name));
    let name = format!(
        "{} {}, {}{}",
        player.number,
        player.name,
        position(player).word(),
        if profile.injury > 0 { " (injured)" } else { "" }
    );
    let figures = format!("Goals {goals} · shots {shots} · chances made {chances_made}");
    widgets::two_lines(ui, row.rect, Align2::LEFT_CENTER, bold(name, 13.0), figures);
    row.clicked().then_some(Action::ShowPlayer(id))
}

fn flanks(ui: &mut Ui, title: &str, attacks: [u32; 3], marked: Option<Flank>) {
    widgets::section_heading(ui, title);
    for (flank, count) in Flank::ALL.into_iter().zip(attacks) {
        let [name, bar, figure] = widgets::columns(widgets::row(ui, 14.0), 8.0, [84.0, 0.0, 36.0]);
        let share = count as f32 / attacks.iter().sum::<u32>().max(1) as f32;
        let words =
            if flank == Flank::Middle { words::capitalised(flank.word()) } else { format!("Their {}", flank.word()) };
        paint_text(ui, name, Align2::LEFT_CENTER, dim(words));
        widgets::paint_bar(ui, bar, 8.0, 1.0, theme::RAISED);
        widgets::paint_bar(ui, bar, 8.0, share, if marked == Some(flank) { theme::WARNING } else { theme::DIM });
        paint_text(ui, figure, Align2::RIGHT_CENTER, format!("{:.0}%", 100.0 * share));
    }
    ui.add_space(6.0);
}
