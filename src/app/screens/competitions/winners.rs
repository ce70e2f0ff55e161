//! The winners, once a competition is over.

use egui::{Color32, Label, Pos2, Rect, RichText, Shape, Stroke, Ui, vec2};
use touchline_text::t;

use crate::app::theme;
use crate::app::widgets::{self, Strip, bold};
use crate::competition::{Competition, Kind};

/// `verdict` is how it ended for the user.
pub fn show(ui: &mut Ui, competition: &Competition, winner: usize, verdict: Option<&str>) {
    let team = &competition.entrants[winner].team;
    ui.add_space((ui.available_height() / 2.0 - 104.0).max(0.0));
    ui.vertical_centered(|ui| {
        let centre = widgets::row(ui, 96.0).center();
        paint_trophy(ui, centre, Strip::of(team).on_panel());
        widgets::section_heading(
            ui,
            if competition.format.kind == Kind::League {
                t!("competitions-screen-champions")
            } else {
                t!("competitions-screen-cup-winners")
            },
        );
        ui.add(Label::new(bold(&team.name, 20.0)).wrap());
        let colour = if competition.yours() == Some(winner) { theme::ACCENT } else { theme::DIM };
        verdict.iter().for_each(|&verdict| _ = ui.label(RichText::new(verdict).color(colour)));
    });
}

/// On a plinth in the team's colour.
pub fn paint_trophy(ui: &Ui, centre: Pos2, plinth: Color32) {
    let (painter, gold, at) = (ui.painter(), theme::WARNING, |x: f32, y: f32| centre + vec2(x, y));
    [-24.0, 24.0].iter().for_each(|&x| _ = painter.circle_stroke(at(x, -22.0), 10.0, (4.0, gold)));
    let curve = (0..=16_u8).map(|step| egui::Vec2::angled(std::f32::consts::PI * f32::from(step) / 16.0));
    let bowl = curve.map(|it| at(25.0 * it.x, 50.0 * it.y - 40.0)).collect();
    painter.add(Shape::convex_polygon(bowl, gold, Stroke::NONE));
    painter.add(Shape::convex_polygon(vec![at(0.0, -4.0), at(10.0, 26.0), at(-10.0, 26.0)], gold, Stroke::NONE));
    painter.rect_filled(Rect::from_min_max(at(-20.0, 26.0), at(20.0, 38.0)), 3, plinth);
}
