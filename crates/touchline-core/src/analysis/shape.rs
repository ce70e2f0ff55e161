//! How the sides stand in one frame: the offside line, their outlines, and the space that each controls.

use glam::{Vec2, vec2};

use crate::engine::Side;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};

/// The `x` beyond which a side that attacks in `direction`, ±1, is offside.
pub fn offside_line(direction: f32, opponents: impl Iterator<Item = f32>, ball: f32) -> f32 {
    let mut depths: Vec<f32> = opponents.map(|x| x * direction).collect();
    depths.sort_by(|a, b| b.total_cmp(a));
    let second_last = depths.get(1).copied().unwrap_or(HALF_LENGTH);
    second_last.max(ball * direction).clamp(0.0, HALF_LENGTH) * direction
}

/// The least convex polygon round the places, anticlockwise.
pub fn outline(mut places: Vec<Vec2>) -> Vec<Vec2> {
    places.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let half = |places: &mut dyn Iterator<Item = &Vec2>| {
        let mut chain: Vec<Vec2> = Vec::new();
        for &place in places {
            while chain.last_chunk().is_some_and(|&[a, b]: &[Vec2; 2]| (b - a).perp_dot(place - b) <= 0.0) {
                chain.pop();
            }
            chain.push(place);
        }
        chain.pop();
        chain
    };
    [half(&mut places.iter()), half(&mut places.iter().rev())].concat()
}

/// For each player, the part of the pitch that is nearer to him than to any other.
pub fn territories(players: &[(Side, Vec2)]) -> Vec<(Side, Vec<Vec2>)> {
    let pitch = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)]
        .map(|corner| corner * vec2(HALF_LENGTH, HALF_WIDTH));
    let territory = |place: Vec2| {
        let others = players.iter().map(|other| other.1).filter(|&other| other != place);
        others.fold(pitch.to_vec(), |corners, other| nearer_part(&corners, place, other))
    };
    players.iter().map(|&(side, place)| (side, territory(place))).collect()
}

/// In square metres.
pub fn area(corners: &[Vec2]) -> f32 {
    edges(corners).map(|(from, to)| from.perp_dot(to)).sum::<f32>() / 2.0
}

fn edges(corners: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

fn nearer_part(corners: &[Vec2], place: Vec2, other: Vec2) -> Vec<Vec2> {
    let beyond = |point: Vec2| (point - place.midpoint(other)).dot(other - place);
    let mut part = Vec::with_capacity(corners.len() + 1);
    for (from, to) in edges(corners) {
        let (a, b) = (beyond(from), beyond(to));
        if a <= 0.0 {
            part.push(from);
        }
        if a * b < 0.0 {
            part.push(from.lerp(to, a / (a - b)));
        }
    }
    part
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_is_the_second_last_opponent_or_the_ball_but_never_in_one_s_own_half() {
        let line = |direction: f32, opponents: [f32; 3], ball| offside_line(direction, opponents.into_iter(), ball);
        assert_eq!(line(1.0, [50.0, 20.0, 30.0], 0.0), 30.0);
        assert_eq!(line(-1.0, [-50.0, -20.0, -30.0], -35.0), -35.0);
        assert_eq!(line(1.0, [50.0, -5.0, -8.0], -20.0), 0.0);
    }

    #[test]
    fn an_outline_leaves_out_those_inside_it() {
        let corners = outline(vec![vec2(5.0, 5.0), vec2(0.0, 0.0), vec2(10.0, 20.0), vec2(10.0, 0.0), vec2(0.0, 20.0)]);
        assert_eq!((corners.len(), area(&corners)), (4, 200.0));
    }

    #[test]
    fn the_pitch_is_shared_out_by_who_is_nearest() {
        let shares = territories(&[(Side::Home, vec2(-10.0, 3.0)), (Side::Away, vec2(35.0, 3.0))]);
        let areas: Vec<_> = shares.iter().map(|(_, corners)| area(corners).round()).collect();
        assert_eq!(areas, [65.0 * 68.0, 40.0 * 68.0]);
    }
}
