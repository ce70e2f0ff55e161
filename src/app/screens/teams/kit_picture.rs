//! A kit, seen from behind.

use egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, vec2};

use crate::app::theme;
use crate::app::widgets::Strip;
use crate::club::{Pattern, Team};

/// The right half of each outline, from the middle of its top.
const SHIRT: [(f32, f32); 8] =
    [(0.0, -0.76), (0.24, -0.86), (0.58, -0.74), (1.0, -0.3), (0.76, -0.04), (0.54, -0.24), (0.54, 0.86), (0.0, 0.86)];
const SHORTS: [(f32, f32); 5] = [(0.0, 0.92), (0.54, 0.92), (0.64, 1.62), (0.1, 1.68), (0.0, 1.4)];
const BAND: f32 = 0.22;

pub fn paint(ui: &Ui, rect: Rect, team: &Team) {
    let (strip, size) = (Strip::of(team), rect.height() * 0.37);
    let at = |(x, y): (f32, f32)| rect.center() + vec2(x, y - 0.4) * size;
    let outline = |half: &[(f32, f32)]| {
        let mirrored = half[1..half.len() - 1].iter().rev().map(|&(x, y)| (-x, y));
        Vec::from_iter(half.iter().copied().chain(mirrored).map(at))
    };
    let (shirt, shorts) = (outline(&SHIRT), outline(&SHORTS));
    ui.painter().add(fill(at((0.0, 1.0)), &shorts, strip.shorts));
    ui.painter().add(fill(at((0.0, -0.74)), &shirt, strip.shirt));
    let bands = (-2..2_i8).map(|nth| (2.0 * f32::from(nth) + 0.5) * BAND);
    let parts = match strip.pattern {
        Pattern::Stripes => bands.map(|left| [(left, -1.0), (left + BAND, 1.0)]).collect(),
        Pattern::Hoops => bands.map(|top| [(-1.0, top), (1.0, top + BAND)]).collect(),
        Pattern::Halves => vec![[(0.0, -1.0), (1.0, 1.0)]],
        _ => Vec::new(),
    };
    for part in parts {
        ui.painter_at(Rect::from_points(&part.map(at))).add(fill(at((0.0, -0.74)), &shirt, strip.second));
    }
    for edge in [shirt, shorts] {
        ui.painter().add(Shape::closed_line(edge, Stroke::new(1.5, theme::DIM)));
    }
    ui.painter().rect_filled(Rect::from_points(&[(-0.42, -0.56), (0.42, 0.46)].map(at)), 4, strip.shirt);
    let short_name: String = team.short_name.chars().take(5).collect();
    for (text, y, height) in [(short_name.as_str(), -0.4, 0.18), ("10", 0.1, 0.62)] {
        ui.painter().text(at((0.0, y)), Align2::CENTER_CENTER, text, theme::bold(height * size), strip.number);
    }
}

/// Every corner can be seen from `centre`, so a fan from there fills it.
fn fill(centre: Pos2, outline: &[Pos2], colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for (index, &corner) in (1..).zip(outline) {
        mesh.colored_vertex(corner, colour);
        mesh.add_triangle(0, index, index % outline.len() as u32 + 1);
    }
    mesh
}
