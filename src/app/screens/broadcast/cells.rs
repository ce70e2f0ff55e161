//! The threads at work, on the pitch: the cells, the bids, and what each player means to do.

use egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Ui, vec2};

use super::PitchScene;
use super::overlays::Placed;
use crate::app::theme;
use crate::app::widgets::Pitch;
use crate::engine::{CELL_SIZE, CellRect, TickTrace};

/// The points across a cell below which the grid is left out, and the words.
const SMALLEST_GRID: f32 = 7.0;
const SMALLEST_WITH_WORDS: f32 = 5.0;

pub fn paint(ui: &Ui, pitch: &Pitch, scene: &PitchScene, placed: &Placed, trace: &TickTrace) {
    let (view, cell) = (pitch.rect(), CELL_SIZE * pitch.metre());
    let painter = ui.painter_at(view);
    if cell >= SMALLEST_GRID {
        let (origin, ink) = (pitch.at(0.0, 0.0), Stroke::new(1.0, Color32::from_black_alpha(28)));
        let lines = |origin: f32, from: f32, to: f32| {
            (((from - origin) / cell).ceil() as i32..=((to - origin) / cell).floor() as i32)
                .map(move |nth| origin + nth as f32 * cell)
        };
        painter.extend(lines(origin.x, view.left(), view.right()).map(|x| Shape::vline(x, view.y_range(), ink)));
        painter.extend(lines(origin.y, view.top(), view.bottom()).map(|y| Shape::hline(view.x_range(), y, ink)));
    }
    let on_screen = |patch: CellRect| Rect::from_points(&patch.corners().map(|corner| pitch.point(corner)));
    for player in &trace.players {
        let Some((_, place)) = placed.iter().find(|(known, _)| (known.side, known.number) == player.who) else {
            continue;
        };
        let (held, colour) = (on_screen(player.holds), scene.sides.colour(player.who.0));
        if let Some(target) = player.target {
            let ink = colour.lerp_to_gamma(Color32::WHITE, 0.5).gamma_multiply(0.6);
            painter.line_segment([pitch.point(*place), pitch.point(target)], Stroke::new(1.0, ink));
            painter.circle_filled(pitch.point(target), 2.0, ink);
        }
        painter.rect_filled(held, 0, colour.gamma_multiply(0.6));
        if let Some((wanted, _)) = player.bid {
            let outline = if player.outbid { (2.0, theme::DANGER) } else { (1.0, theme::CHALK) };
            painter.rect_stroke(on_screen(wanted), 0, outline, StrokeKind::Inside);
        }
        if cell >= SMALLEST_WITH_WORDS {
            let words = if player.outbid { "outbid" } else { player.intention.words() };
            let below = pitch.point(*place) + vec2(0.0, 2.0 * cell + 4.0);
            painter.text(below, Align2::CENTER_TOP, words, theme::bold(11.0), theme::CHALK);
        }
    }
    for collision in trace.collisions() {
        let cells = on_screen(collision.cells);
        painter.rect_filled(cells, 0, theme::WARNING);
        painter.circle_stroke(cells.center(), 4.0 * cell + 6.0, Stroke::new(2.0, theme::WARNING));
    }
}
