//! The field of play as Law 1 gives it, in metres. `end` is the sign of x at a goal.

use glam::{Vec2, Vec3, vec2};

/// From the centre spot to a corner flag.
pub const CORNER: Vec2 = vec2(52.5, 34.0);
pub const TEN_YARDS: f32 = 9.15;
pub const BALL_RADIUS: f32 = 0.11;
pub const BODY_RADIUS: f32 = 0.3;
/// The most that rounding to the centimetre adds to a distance between two places.
pub const ROUNDING: f32 = 0.015;
const GOAL_HALF_WIDTH: f32 = 3.66;
const GOAL_HEIGHT: f32 = 2.44;
/// Half the thickness of a post or the bar.
const FRAME: f32 = 0.06;

pub fn penalty_spot(end: f32) -> Vec2 {
    vec2(end * (CORNER.x - 11.0), 0.0)
}

/// How far inside the penalty area's front and sides a place is; negative outside.
pub fn inside_penalty_area(place: Vec2, end: f32) -> f32 {
    (place.x * end - (CORNER.x - 16.5)).min(20.16 - place.y.abs())
}

/// The same for the goal area.
pub fn inside_goal_area(place: Vec2, end: f32) -> f32 {
    (place.x * end - (CORNER.x - 5.5)).min(9.16 - place.y.abs())
}

/// Whether a player has a foot on the goal line, between the posts.
pub fn on_goal_line(place: Vec2, end: f32) -> bool {
    (place.x * end - CORNER.x).abs() <= BODY_RADIUS + ROUNDING && place.y.abs() <= GOAL_HALF_WIDTH + ROUNDING
}

/// How far the whole ball is past the goal line and the touchline; negative while it is not.
pub fn past_the_lines(ball: Vec3) -> Vec2 {
    ball.truncate().abs() - CORNER - BALL_RADIUS
}

/// Whether a ball on its way from `from` to `to` is in the goal when it is first wholly over the line. `None` also
/// where it runs so nearly along the line that the rounding of its places decides.
pub fn crosses_into_goal(from: Vec3, to: Vec3) -> Option<bool> {
    let (before, after) = (past_the_lines(from).x, past_the_lines(to).x);
    let [early, late] = [ROUNDING, -ROUNDING].map(|error| {
        let share = if after <= before { 1.0 } else { ((before + error) / (before - after)).clamp(0.0, 1.0) };
        in_goal(from.lerp(to, share))
    });
    early.filter(|_| early == late)
}

/// Whether a ball that crosses here is in the goal. `None` where it brushes the frame, as a path
/// drawn between two ticks cannot say on which side of it the ball went.
fn in_goal(crossing: Vec3) -> Option<bool> {
    let room = (GOAL_HALF_WIDTH - crossing.y.abs()).min(GOAL_HEIGHT - crossing.z - BALL_RADIUS);
    (!(-FRAME - 2.0 * ROUNDING..BALL_RADIUS).contains(&room)).then_some(room > 0.0)
}
