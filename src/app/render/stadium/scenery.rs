//! The stands, the floodlights, the boards and the nets, as triangles. Lengths are metres.

use glam::{Vec2, Vec3, vec2, vec3};

use super::mesh::{Attribute, Triangles};
use crate::engine::pitch::{GOAL_HALF_WIDTH, GOAL_HEIGHT, HALF_LENGTH, HALF_WIDTH, NET_DEPTH, RUN_OFF};

pub const CONCRETE: Vec3 = vec3(0.17, 0.21, 0.28);
/// From the centre spot to the boards, which stand just behind where the ball rebounds.
pub const BOARDS: Vec2 = vec2(HALF_LENGTH + RUN_OFF + 0.2, HALF_WIDTH + RUN_OFF + 0.2);
const BOARD_HEIGHT: f32 = 0.85;
/// About the length of one of their panels.
const PANEL: f32 = 7.6;

/// From the centre spot to the front of the stands, and how much is cut off each corner.
const FRONT: Vec2 = vec2(60.0, 41.5);
const CORNER: f32 = 8.0;
const FRONT_WALL: f32 = 1.3;
const BACK_WALL: f32 = 1.6;
const ROWS: u16 = 16;
/// Each row's depth and rise, and a seat's width.
pub const ROW: Vec2 = vec2(0.9, 0.66);
const SEAT: f32 = 0.58;
const MAST: f32 = 30.0;

/// From the centre spot to the back of a net at rest, its sides and its roof. The ball goes further, and so stretches it.
pub const NET: Vec3 = vec3(HALF_LENGTH + NET_DEPTH - 0.4, GOAL_HALF_WIDTH + 0.06, GOAL_HEIGHT + 0.06);
/// The side of a square of its cords.
const NET_SQUARE: f32 = 0.15;

/// The height of the crowd's heads at this place, as if the stands went on for ever. From above it the pitch is in view.
pub fn stand_height(place: Vec2) -> f32 {
    let past = place.abs() - FRONT;
    let behind = past.max_element().max((past.element_sum() + CORNER) / std::f32::consts::SQRT_2);
    (FRONT_WALL + ROW.y + behind * ROW.y / ROW.x).max(0.0)
}

/// The eight sides of the stands this far behind their front, each from left to right as the pitch sees it.
fn sides(behind: f32) -> [[Vec2; 2]; 8] {
    let (far, cut) = (FRONT + behind, CORNER + behind * (2.0 - std::f32::consts::SQRT_2));
    let half = [vec2(cut - far.x, far.y), vec2(far.x - cut, far.y), vec2(far.x, far.y - cut), vec2(far.x, cut - far.y)];
    let corner = |nth: usize| if nth % 8 < 4 { half[nth % 4] } else { -half[nth % 4] };
    std::array::from_fn(|nth| [corner(nth), corner(nth + 1)])
}

fn vertex(place: Vec3, value: Attribute) -> [Attribute; 2] {
    [place.extend(1.0).to_array(), value]
}

/// Each stand is lit a little differently, so that their corners show.
fn light(side: usize) -> f32 {
    [0.92, 0.8, 1.0, 0.8, 0.86, 0.74, 0.9, 0.8][side]
}

/// Its values are those of crowd.vert and crowd.frag.
pub fn crowd() -> Triangles<2> {
    /// The stand behind the goal at +x, and the corner beside it.
    const AWAY_END: [usize; 2] = [1, 2];
    let mut triangles = Triangles::default();
    for row in (0..ROWS).map(f32::from) {
        for (side, ends) in sides(row * ROW.x + 0.4).into_iter().enumerate() {
            let seats = (ends[0].distance(ends[1]) / SEAT / 2.0).round();
            triangles.grid([1, 1], |right, up| {
                let (seat, up) = (13.0 + if right == 0 { -seats } else { seats }, f32::from(up));
                let lit = light(side) * (1.0 - 0.3 * row / f32::from(ROWS));
                let value =
                    [seat, 20.0 * side as f32 + row + 0.002 + 0.996 * up, f32::from(AWAY_END.contains(&side)), lit];
                let place = ends[usize::from(right)].extend(FRONT_WALL + (row + up) * ROW.y);
                [place.extend((ends[0] - ends[1]).perp().to_angle()).into(), value]
            });
        }
    }
    triangles
}

/// Its values are colours.
pub fn concrete() -> Triangles<2> {
    let mut triangles = Triangles::default();
    let (back, top) = (f32::from(ROWS) * ROW.x, FRONT_WALL + f32::from(ROWS) * ROW.y);
    let step = |row: f32| (vec2((row - 1.0) * ROW.x + 0.4, FRONT_WALL + row * ROW.y), 0.62 - 0.012 * row);
    let steps = (1..=ROWS).map(f32::from).map(step).map(|(from, shade)| (from, from + ROW.x * Vec2::X, shade));
    let walls = [
        (vec2(0.0, 0.0), vec2(0.0, FRONT_WALL), 0.85),
        (vec2(0.0, FRONT_WALL), vec2(0.4, FRONT_WALL), 1.15),
        (vec2(back + 0.4, top), vec2(back + 0.4, top + BACK_WALL), 0.6),
        (vec2(back + 0.4, top + BACK_WALL), vec2(back + 1.6, top + BACK_WALL), 1.5),
        (vec2(back + 1.6, top + BACK_WALL), vec2(back + 1.6, 0.0), 0.6),
    ];
    // Each is a line of the stands' cross-section, run all the way round.
    for (from, to, shade) in steps.chain(walls) {
        for side in 0..8 {
            triangles.grid([1, 1], |right, far| {
                let section = if far == 0 { from } else { to };
                let colour = (CONCRETE * shade * light(side)).extend(1.0);
                vertex(sides(section.x)[side][usize::from(right)].extend(section.y), colour.into())
            });
        }
    }
    for [left, right] in sides(back + 2.5).into_iter().skip(1).step_by(2) {
        floodlight(&mut triangles, left.midpoint(right), (right - left).normalize());
    }
    triangles
}

fn floodlight(triangles: &mut Triangles<2>, foot: Vec2, right: Vec2) {
    let mut plate = |centre: Vec2, half_size: Vec2, forward: f32, colour: Vec3| {
        triangles.grid([1, 1], |column, row| {
            let corner = centre + half_size * (2.0 * vec2(column.into(), row.into()) - 1.0);
            vertex((foot + right * corner.x - right.perp() * forward).extend(corner.y), colour.extend(1.0).into())
        });
    };
    plate(vec2(0.0, MAST / 2.0), vec2(0.4, MAST / 2.0), 0.0, 0.7 * CONCRETE);
    plate(vec2(0.0, MAST), vec2(4.2, 2.5), 0.2, 0.6 * CONCRETE);
    for lamp in 0..15_u8 {
        let centre = 1.55 * vec2(f32::from(lamp % 5) - 2.0, f32::from(lamp / 5) - 1.0) + MAST * Vec2::Y;
        plate(centre, Vec2::splat(0.58), 0.5, vec3(1.0, 0.98, 0.9));
    }
}

/// Its values are those of boards.frag.
pub fn boards() -> Triangles<2> {
    let corners = [vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)].map(|corner| corner * BOARDS);
    let mut triangles = Triangles::default();
    for nth in 0..4 {
        let ends = [corners[nth], corners[(nth + 1) % 4]];
        // An odd number, so that the row is the same from either end.
        let panels = 2.0 * (ends[0].distance(ends[1]) / PANEL / 2.0).floor() + 1.0;
        triangles.grid([1, 1], |right, up| {
            let value = [f32::from(right) * panels, 1.0 - f32::from(up), 0.0, 0.0];
            vertex(ends[usize::from(right)].extend(f32::from(up) * BOARD_HEIGHT), value)
        });
    }
    triangles
}

/// Its values are those of net.vert.
pub fn nets() -> Triangles<2> {
    let depth = NET.x - HALF_LENGTH;
    let (back, across, up) = (depth * Vec3::X, 2.0 * NET.y * Vec3::Y, NET.z * Vec3::Z);
    let post = vec3(HALF_LENGTH, -NET.y, 0.0);
    // The back, the two sides and the roof: a corner, two edges, and the way out along the ground.
    let sheets = [
        (post + back, across, up, Vec2::X),
        (post, back, up, Vec2::NEG_Y),
        (post + across, back, up, Vec2::Y),
        (post + up, across, back, Vec2::ZERO),
    ];
    let mut triangles = Triangles::default();
    for (end, (corner, first, second, outward)) in [1.0, -1.0].into_iter().flat_map(|end| sheets.map(|it| (end, it))) {
        let lengths = vec2(first.length(), second.length());
        let pieces = (lengths / 0.35).ceil();
        triangles.grid(pieces.to_array().map(|count| count as u16), |column, row| {
            let share = vec2(column.into(), row.into()) / pieces;
            let place = corner + share.x * first + share.y * second;
            // It is tied to the frame, and to the poles at its top back corners.
            let from_the_ties = (place.x - HALF_LENGTH).min(place.abs().distance(NET));
            let cords = share * (lengths / NET_SQUARE).round();
            [
                [end * place.x, place.y, place.z, (from_the_ties / 0.6).min(1.0)],
                [cords.x, cords.y, end * outward.x, outward.y],
            ]
        });
    }
    triangles
}
