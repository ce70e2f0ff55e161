//! How the season ended, and what the board makes of it.

use egui::{Label, Ui};
use touchline_text::{decimal, ordinal, t};

use super::Action;
use crate::app::screens::competitions::winners::paint_trophy;
use crate::app::theme;
use crate::app::widgets::{self, Strip, bold};
use crate::competition::career::{Career, Verdict};

pub fn show(ui: &mut Ui, career: &Career) -> Option<Action> {
    let season = career.history.last()?;
    let (is_promoted, is_relegated) =
        (season.promoted.contains(&Career::YOURS), season.relegated.contains(&Career::YOURS));
    let headline = match season.place {
        1 if season.division == 0 => t!("career-review-champions").to_owned(),
        _ if is_promoted => t!("career-review-promoted").to_owned(),
        _ if is_relegated => t!("career-review-relegated").to_owned(),
        place => t!("career-review-place", place = ordinal(place)),
    };
    ui.label(bold(headline, 20.0));
    let colour =
        if matches!(season.verdict, Verdict::Delighted | Verdict::Satisfied) { theme::ACCENT } else { theme::WARNING };
    let grant = match season.verdict.grant_in_percent() {
        100 => t!("career-grant-usual").to_owned(),
        share => t!("career-grant-share", share),
    };
    let verdict = t!("career-review-verdict", target = season.target, mood = season.verdict.word());
    ui.add(Label::new(egui::RichText::new(format!("{verdict} {grant}")).color(colour)).wrap());
    ui.add_space(8.0);
    let trophies = widgets::columns(widgets::row(ui, 148.0), theme::GAP, [0.0; 2]);
    for (rect, (title, club)) in trophies
        .into_iter()
        .zip([(t!("career-champions"), season.champion()), (t!("career-cup-winners"), season.cup_final[0])])
    {
        let (cup, name) = widgets::split_top(rect, 92.0);
        paint_trophy(ui, cup.center(), Strip::of(&career.clubs[club].team).on_panel());
        let colour = if club == Career::YOURS { theme::ACCENT } else { theme::TEXT };
        widgets::two_lines(
            ui,
            name,
            egui::Align2::CENTER_CENTER,
            bold(career.club_name(club), 15.0).color(colour),
            title,
        );
    }
    let names = |clubs: &[usize]| Vec::from_iter(clubs.iter().map(|&club| career.club_name(club))).join(", ");
    let scorer = season.top_scorer.as_ref().map(|(name, club, goals)| {
        format!("{name}, {}: {}", career.club_name(*club), t!("count-goals", count = goals))
    });
    let best = career.your_club().squad().filter(|(_, his)| his.this_season().matches > 0).max_by(|one, other| {
        let [one, other] = [one, other]
            .map(|(_, his)| his.this_season())
            .map(|it| (it.rating().unwrap_or(0.0) - 6.0) * it.minutes as f32);
        one.total_cmp(&other)
    });
    let best = best.map(|(player, his)| {
        let rating = decimal(his.this_season().rating().unwrap_or(0.0), 2);
        t!("career-player-rated", player = player.name, rating)
    });
    widgets::scroll(ui, "review", |ui| {
        let lines = [
            (t!("career-promoted-clubs"), Some(names(&season.promoted))),
            (t!("career-relegated-clubs"), Some(names(&season.relegated))),
            (t!("career-top-scorer"), scorer),
            (t!("career-your-best-player"), best),
        ];
        for (title, text) in lines.into_iter().filter_map(|(title, text)| Some((title, text?))) {
            ui.horizontal_top(|ui| {
                ui.allocate_ui(egui::vec2(110.0, 18.0), |ui| {
                    ui.set_min_width(110.0);
                    widgets::dim_text(ui, title)
                });
                ui.add(Label::new(text).wrap());
            });
        }
    });
    None
}
