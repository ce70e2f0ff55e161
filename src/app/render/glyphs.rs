//! The digits and the game's name as a signed distance field, from which shaders draw shirt numbers and boards at any size.

use glam::{Vec2, vec2};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};

const GLYPHS: &str = "0123456789TOUCHLINE";
/// The side of a glyph's square cell, in texels.
const CELL: usize = 48;
/// The atlas's width in texels: the cells stand side by side.
pub const WIDTH: usize = GLYPHS.len() * CELL;
/// The side of a cell, in ems.
const CELL_EMS: f32 = 1.0;
/// The distance in ems between the values 0 (deep inside a stroke) and 255. The edge is halfway.
const RANGE_EMS: f32 = 0.25;
/// What a shader needs to know of them.
pub const CELLS: [f32; 3] = [CELL_EMS, RANGE_EMS, GLYPHS.len() as f32];
/// The font size at which outlines are read; large, since they come rounded.
const OUTLINE_SIZE: f32 = 1000.0;
const LINES_IN_A_CURVE: u8 = 6;

/// The atlas, top row first, each glyph centred in its cell. `None` if the font lacks one.
pub fn atlas(font: &[u8]) -> Option<Vec<u8>> {
    let font = FontRef::new(font).ok()?;
    let mut texels = vec![0; WIDTH * CELL];
    for (cell, letter) in GLYPHS.chars().enumerate() {
        let mut outline = Outline::default();
        let glyph = font.outline_glyphs().get(font.charmap().map(letter)?)?;
        glyph.draw((Size::new(OUTLINE_SIZE), LocationRef::default()), &mut outline).ok()?;
        let centre = outline.centre();
        for (row, column) in (0..CELL).flat_map(|row| (0..CELL).map(move |column| (row, column))) {
            let offset = ((vec2(column as f32, row as f32) + 0.5) / CELL as f32 - 0.5) * vec2(CELL_EMS, -CELL_EMS);
            let ems = outline.signed_distance(centre + offset * OUTLINE_SIZE) / OUTLINE_SIZE;
            texels[row * WIDTH + cell * CELL + column] = ((0.5 + ems / RANGE_EMS) * 255.0).round() as u8;
        }
    }
    Some(texels)
}

/// A glyph's contours, as straight lines.
#[derive(Default)]
struct Outline {
    lines: Vec<[Vec2; 2]>,
    start: Vec2,
    pen: Vec2,
}

impl Outline {
    fn centre(&self) -> Vec2 {
        let points = || self.lines.iter().map(|line| line[0]);
        (points().fold(Vec2::MAX, Vec2::min) + points().fold(Vec2::MIN, Vec2::max)) / 2.0
    }

    /// Negative inside, by the non-zero winding rule.
    fn signed_distance(&self, point: Vec2) -> f32 {
        let (mut nearest, mut winding) = (f32::MAX, 0);
        for &[from, to] in &self.lines {
            let (line, offset) = (to - from, point - from);
            nearest = nearest.min(offset.distance(line * (offset.dot(line) / line.length_squared()).clamp(0.0, 1.0)));
            let rises = to.y > from.y;
            if (from.y <= point.y) != (to.y <= point.y) && (line.perp_dot(offset) > 0.0) == rises {
                winding += if rises { 1 } else { -1 };
            }
        }
        if winding == 0 { nearest } else { -nearest }
    }

    fn follow(&mut self, curve: impl Fn(f32) -> Vec2) {
        for step in 1..=LINES_IN_A_CURVE {
            let point = curve(f32::from(step) / f32::from(LINES_IN_A_CURVE));
            self.line_to(point.x, point.y);
        }
    }
}

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        (self.start, self.pen) = (vec2(x, y), vec2(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        if self.pen != vec2(x, y) {
            self.lines.push([self.pen, vec2(x, y)]);
            self.pen = vec2(x, y);
        }
    }

    fn quad_to(&mut self, bx: f32, by: f32, x: f32, y: f32) {
        let points = [self.pen, vec2(bx, by), vec2(x, y)];
        self.follow(|t| quadratic(points, t));
    }

    fn curve_to(&mut self, bx: f32, by: f32, cx: f32, cy: f32, x: f32, y: f32) {
        let [a, b, c, d] = [self.pen, vec2(bx, by), vec2(cx, cy), vec2(x, y)];
        self.follow(|t| quadratic([a, b, c], t).lerp(quadratic([b, c, d], t), t));
    }

    fn close(&mut self) {
        self.line_to(self.start.x, self.start.y);
    }
}

fn quadratic([a, b, c]: [Vec2; 3], t: f32) -> Vec2 {
    a.lerp(b, t).lerp(b.lerp(c, t), t)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_nought_is_hollow_and_an_eight_has_a_waist() {
        let atlas = atlas(crate::app::theme::BOLD_FONT).unwrap();
        let strokes_down_the_middle = |digit: usize| {
            let inked: Vec<_> = (0..CELL).map(|row| atlas[row * WIDTH + digit * CELL + CELL / 2] < 128).collect();
            inked.windows(2).filter(|pair| pair == &[false, true]).count()
        };
        assert_eq!([0, 8].map(strokes_down_the_middle), [2, 3]);
    }
}
