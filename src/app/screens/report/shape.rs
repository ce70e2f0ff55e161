//! A tactic as it was drawn, and as it was played.

use egui::{Rect, Ui};

use crate::analysis::report::MatchReport;
use crate::app::screens::broadcast::Sides;
use crate::app::widgets::{Pitch, Shirt};
use crate::engine::Side;

pub fn drawn(ui: &mut Ui, rect: Rect, sides: Sides, side: Side, tactic: usize, with_ball: bool) {
    let Some(drawing) = sides.team(side).tactics.get(tactic) else { return };
    let place = |number| if with_ball { drawing.with_ball(number) } else { drawing.position_of(number) };
    paint(ui, rect, sides, side, tactic, |number| place(number).map(|at| at.in_metres()));
}

/// Each player at his mean place.
pub fn played(ui: &mut Ui, rect: Rect, sides: Sides, side: Side, report: &MatchReport, tactic: usize, with_ball: bool) {
    paint(ui, rect, sides, side, tactic, |number| report.mean_place(side, tactic, number, with_ball));
}

fn paint(ui: &Ui, rect: Rect, sides: Sides, side: Side, tactic: usize, place: impl Fn(u8) -> Option<glam::Vec2>) {
    let (pitch, tactic) = (Pitch::new(rect), sides.team(side).tactics.get(tactic));
    pitch.paint(ui);
    let shirts = tactic.into_iter().flat_map(|tactic| tactic.positions.iter().map(move |at| (tactic, at.player)));
    let shirts = shirts.filter_map(|(tactic, number)| {
        let (centre, role) = (pitch.point(place(number)? * side.direction(1)), tactic.role_of(number)?);
        Some(Shirt::new(centre, number, sides.strip(side, role), tactic.goalkeeper == Some(number)))
    });
    pitch.paint_shirts(ui, (3.2 * pitch.metre()).clamp(7.5, 11.0), shirts);
}
