//! The threads at work, on the pitch: the cells, the bids, and what each player means to do.

use egui::{Align2, Color32, Stroke, Ui};
use glam::{Vec2, vec2};
use touchline_text::t;

use super::overlays::Placed;
use crate::app::theme;
use crate::app::widgets::Projection;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH, RUN_OFF};
use crate::engine::{CELL_SIZE, CellRect, TickTrace};

/// The points across a cell below which the grid is left out, and the words.
const SMALLEST_GRID: f32 = 7.0;
const SMALLEST_WITH_WORDS: f32 = 5.0;

/// `colours` are the two sides'.
pub fn paint(ui: &Ui, view: &Projection, colours: [Color32; 2], placed: &Placed, trace: &TickTrace) {
    paint_cells(ui, view, colours, trace);
    let painter = ui.painter_at(view.rect);
    for player in &trace.players {
        let Some(&(_, place)) = placed.iter().find(|(known, _)| (known.side, known.number) == player.who) else {
            continue;
        };
        if let Some(target) = player.target {
            let ink = colours[player.who.0].lerp_to_gamma(Color32::WHITE, 0.5).gamma_multiply(0.6);
            painter.add(view.line(place, target, (1.0, ink)));
            painter.extend(view.ground(target).map(|point| egui::Shape::circle_filled(point, 2.0, ink)));
        }
        if let Some(point) = view.ground(place).filter(|_| cell_at(view, place) >= SMALLEST_WITH_WORDS) {
            let words = if player.outbid { t!("live-threads-outbid") } else { player.intention.words() };
            let below = point + egui::vec2(0.0, (2.0 * cell_at(view, place)).min(32.0) + 4.0);
            painter.text(below, Align2::CENTER_TOP, words, theme::bold(11.0), theme::CHALK);
        }
    }
}

/// The points across a cell.
fn cell_at(view: &Projection, place: Vec2) -> f32 {
    CELL_SIZE * view.metre(place.extend(0.0))
}

/// The grid, who holds which cells, and the bids.
pub fn paint_cells(ui: &Ui, view: &Projection, colours: [Color32; 2], trace: &TickTrace) {
    let painter = ui.painter_at(view.rect);
    if cell_at(view, view.place_at(view.rect.center())) >= SMALLEST_GRID {
        let (corner, ink) = (vec2(HALF_LENGTH, HALF_WIDTH) + RUN_OFF, Stroke::new(1.0, Color32::from_black_alpha(28)));
        let lines = |edge: f32| (0..=(2.0 * edge / CELL_SIZE) as u16).map(move |nth| f32::from(nth) * CELL_SIZE - edge);
        painter.extend(lines(corner.x).map(|x| view.line(vec2(x, -corner.y), vec2(x, corner.y), ink)));
        painter.extend(lines(corner.y).map(|y| view.line(vec2(-corner.x, y), vec2(corner.x, y), ink)));
    }
    let patch = |cells: CellRect, fill, outline: Stroke| {
        let [least, most] = cells.corners();
        painter.add(view.polygon([least, least.with_y(most.y), most, most.with_y(least.y)], fill, outline));
    };
    for player in &trace.players {
        patch(player.holds, colours[player.who.0].gamma_multiply(0.6), Stroke::NONE);
        if let Some((wanted, _)) = player.bid {
            let outline = if player.outbid { (2.0, theme::DANGER) } else { (1.0, theme::CHALK) };
            patch(wanted, Color32::TRANSPARENT, outline.into());
        }
    }
    for collision in trace.collisions() {
        let [least, most] = collision.cells.corners();
        patch(collision.cells, theme::WARNING, Stroke::NONE);
        painter.add(view.circle(least.midpoint(most), 4.5 * CELL_SIZE, Color32::TRANSPARENT, (2.0, theme::WARNING)));
    }
}
