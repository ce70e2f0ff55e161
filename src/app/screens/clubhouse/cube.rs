//! The cube, as three slanted planes one above another, so that a line through it is straight on the screen.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use touchline_text::{list, t};

use super::game_page::{Board, COLOURS, View, is_lit, paint_winning_line};
use crate::app::theme;
use crate::app::widgets::{bold, dim, paint_text};
use crate::clubhouse::{Cube, Game, Move};

/// In cells' heights: a cell's width, how far each row lies left of the one behind, and from plane to plane.
const WIDTH: f32 = 2.0;
const SLANT: f32 = 0.45;
const PLANE_SPACING: f32 = 3.35;
const LEGEND_WIDTH: f32 = 172.0;

impl Board for Cube {
    fn rules() -> Vec<&'static str> {
        vec![t!("clubhouse-cube-rule-turn"), t!("clubhouse-cube-rule-win"), t!("clubhouse-cube-rule-draw")]
    }

    fn task(&self) -> String {
        t!("clubhouse-cube-place", symbol = self.in_hand())
    }

    fn how_it_was_won(&self) -> Option<String> {
        let [first, last] = self.winning_line()?;
        Some(t!("clubhouse-cube-won", cells = list([first + 1, first.midpoint(last) + 1, last + 1])))
    }

    fn show(&self, ui: &mut Ui, rect: Rect, view: &mut View) -> Option<Move> {
        let (legend, room) = rect.split_left_right_at_x(rect.left() + LEGEND_WIDTH);
        let unit = (room.height() / (2.0 * PLANE_SPACING + 3.2)).min(room.width() / (3.0 * (WIDTH + SLANT)));
        let (across, back) = (vec2(WIDTH, 0.0) * unit, vec2(-SLANT, 1.0) * unit);
        let centre = |cell: u8| {
            let [x, y, z] = [cell % 3, cell / 3 % 3, cell / 9].map(|step| f32::from(step) - 1.0);
            room.center() + across * x + back * y + vec2(0.0, PLANE_SPACING * unit * z)
        };
        let (cells, mut made) = (self.cells(), None);
        for cell in 0..27 {
            let area = Rect::from_center_size(centre(cell), vec2(WIDTH, 1.0) * unit);
            let spot = view.spot(ui, area, cell, &t!("clubhouse-cell", number = cell + 1));
            let corner = |[x, y]: [f32; 2]| centre(cell) + across * 0.48 * x + back * 0.46 * y;
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(corner);
            let fill = if is_lit(spot.as_ref()) { theme::LINE } else { theme::RAISED };
            let outline = if view.last.contains(&Some(cell)) { Stroke::new(1.5, theme::DIM) } else { Stroke::NONE };
            ui.painter().add(Shape::convex_polygon(corners.to_vec(), fill, outline));
            paint_text(ui, Rect::from_pos(corners[0] + vec2(2.0, 3.0)), Align2::LEFT_TOP, dim(cell + 1).size(10.5));
            if is_lit(spot.as_ref()) {
                paint_symbol(ui, centre(cell), unit * 0.34, self.in_hand(), 0.45);
            }
            made = made.or(spot.filter(egui::Response::clicked).map(|_| cell));
        }
        self.winning_line().iter().for_each(|line| paint_winning_line(ui, line.map(centre), unit * 0.6));
        for (cell, symbol) in (0..).zip(cells).filter(|&(_, symbol)| symbol > 0) {
            paint_symbol(ui, centre(cell), unit * 0.34, symbol, 1.0);
        }
        paint_order(ui, legend, self, view);
        made
    }
}

fn paint_order(ui: &Ui, rect: Rect, game: &Cube, view: &View) {
    let top = rect.center().y - 96.0;
    let heading = rect.with_min_x(rect.left() + 8.0).with_max_y(top - 12.0);
    paint_text(ui, heading, Align2::LEFT_BOTTOM, bold(t!("clubhouse-cube-order"), 11.0).color(theme::DIM));
    for symbol in 1..=4 {
        let row = Rect::from_min_size(pos2(rect.left(), top + 48.0 * f32::from(symbol - 1)), vec2(rect.width(), 44.0));
        let is_next = game.ending().is_none() && game.in_hand() == symbol;
        if is_next {
            ui.painter().rect_filled(row, theme::CONTROL_RADIUS, ui.visuals().selection.bg_fill);
        }
        paint_symbol(ui, row.left_center() + vec2(24.0, 0.0), 15.0, symbol, 1.0);
        let (name, ink) = (&view.names[Cube::owner(symbol) as usize], if is_next { theme::TEXT } else { theme::DIM });
        ui.painter().text(row.left_center() + vec2(48.0, 0.0), Align2::LEFT_CENTER, name, theme::regular(12.5), ink);
    }
}

/// Each has its own shape and number, in a shade of its owner's colour.
fn paint_symbol(ui: &Ui, centre: Pos2, radius: f32, symbol: u8, strength: f32) {
    let (corners, first, reach, whiteness): (u8, f32, f32, f32) =
        [(32, 0.0, 1.0, 0.0), (4, 0.125, 1.25, 0.0), (6, 0.0, 1.12, 0.55), (4, 0.0, 1.22, 0.55)]
            [usize::from(symbol - 1)];
    let corner = |nth: u8| centre + Vec2::angled(TAU * (first + f32::from(nth) / f32::from(corners))) * radius * reach;
    let colour =
        COLOURS[Cube::owner(symbol) as usize].lerp_to_gamma(Color32::WHITE, whiteness).gamma_multiply(strength);
    ui.painter().add(Shape::convex_polygon((0..corners).map(corner).collect(), colour, Stroke::NONE));
    ui.painter().text(centre, Align2::CENTER_CENTER, symbol, theme::bold((radius * 1.05).round()), theme::BACKGROUND);
}
