//! The pitch's measurements, in metres.

/// From the centre spot to a goal line.
pub const HALF_LENGTH: f32 = 52.5;
/// From the centre spot to a touchline.
pub const HALF_WIDTH: f32 = 34.0;
/// How far past the lines a player or the ball can go.
pub const RUN_OFF: f32 = 3.0;
/// The centre circle's radius, and the distance that opponents keep at a kick.
pub const CIRCLE_RADIUS: f32 = 9.15;
/// From the goal line to the front of the penalty area.
pub const PENALTY_AREA_DEPTH: f32 = 16.5;
/// From the middle of the penalty area to its side.
pub const PENALTY_AREA_HALF_WIDTH: f32 = 20.16;
/// From the goal line to the front of the goal area.
pub const GOAL_AREA_DEPTH: f32 = 5.5;
/// From the middle of the goal area to its side.
pub const GOAL_AREA_HALF_WIDTH: f32 = 9.16;
/// From the goal line to the penalty spot.
pub const PENALTY_SPOT: f32 = 11.0;
/// From the middle of the goal to the inside of a post.
pub const GOAL_HALF_WIDTH: f32 = 3.66;
/// From the grass to the underside of the bar.
pub const GOAL_HEIGHT: f32 = 2.44;
/// From the goal line to the back of the net.
pub const NET_DEPTH: f32 = 2.0;
/// The ball's radius.
pub const BALL_RADIUS: f32 = 0.11;
