//! Where to draw things between two ticks.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::engine::{Frame, PlayerFrame, Side, pitch};

/// Nobody runs this many metres in a tick; he was placed.
pub const MOST_PLAYER_STEP: f32 = 1.5;
/// No kick covers this many metres in a tick; the ball was placed.
pub const MOST_BALL_STEP: f32 = 5.0;
/// A ball that moves less than this many metres in a tick leaves no trail.
const TRAIL_STEP: f32 = 0.5;

/// The way from one frame to the next.
pub struct Interpolation<'a> {
    /// `None` if `to` starts afresh, as a period does.
    from: Option<&'a Frame>,
    to: &'a Frame,
    progress: f32,
}

impl<'a> Interpolation<'a> {
    pub fn new(from: Option<&'a Frame>, to: &'a Frame, progress: f32) -> Self {
        Self { from: from.filter(|from| from.clock.period() == to.clock.period()), to, progress }
    }

    /// Where this player of the later frame is, and the way he faces.
    pub fn player(&self, player: &PlayerFrame) -> (Vec2, Vec2) {
        let (place, facing) = (vec2(player.x, player.y), Vec2::from(player.facing));
        let before = self.from.and_then(|from| find(from, (player.side, player.number)));
        match before.filter(|before| vec2(before.x, before.y).distance(place) < MOST_PLAYER_STEP) {
            Some(before) => (
                vec2(before.x, before.y).lerp(place, self.progress),
                Vec2::from(before.facing).lerp(facing, self.progress).normalize_or(facing),
            ),
            None => (place, facing),
        }
    }

    /// Where the ball is. Markers are `marker_radius` metres wide of their players.
    pub fn ball(&self, marker_radius: f32) -> Vec3 {
        let place = ball_beside_marker(self.to, marker_radius);
        match self.from.filter(|from| ball(from).distance(ball(self.to)) < MOST_BALL_STEP) {
            Some(from) => ball_beside_marker(from, marker_radius).lerp(place, self.progress),
            None => place,
        }
    }
}

/// A dead ball stays on its spot, so the taker's marker steps back from it, to keep his number clear.
pub fn behind_a_dead_ball(place: Vec2, frame: &Frame, marker_radius: f32) -> Vec2 {
    let ball = ball(frame).truncate();
    let near = frame.possession.is_none() && place.distance(ball) < marker_radius;
    if near { ball + (place - ball).normalize_or(Vec2::X) * marker_radius } else { place }
}

/// Where a ball that is flying or rolling free has just been, oldest first.
pub fn trail<'a>(earlier: impl DoubleEndedIterator<Item = &'a Frame>, latest: &Frame) -> Vec<Vec3> {
    let mut later = latest;
    let mut trail = Vec::new();
    for frame in earlier.rev() {
        let free = later.ball.carrier.is_none() && frame.ball.carrier.is_none() && frame.possession.is_some();
        if !free || !(TRAIL_STEP..MOST_BALL_STEP).contains(&ball(frame).distance(ball(later))) {
            break;
        }
        trail.insert(0, ball(frame));
        later = frame;
    }
    trail
}

fn find(frame: &Frame, who: (Side, u8)) -> Option<&PlayerFrame> {
    frame.players().iter().find(|player| (player.side, player.number) == who)
}

fn ball(frame: &Frame) -> Vec3 {
    vec3(frame.ball.x, frame.ball.y, frame.ball.z)
}

/// A marker is far wider than a player, so a ball at his feet is moved out to its rim, where it
/// hides no number. It is never moved over a line.
fn ball_beside_marker(frame: &Frame, marker_radius: f32) -> Vec3 {
    let ball = ball(frame);
    let Some(carrier) = frame.ball.carrier.and_then(|who| find(frame, who)) else { return ball };
    let centre = vec2(carrier.x, carrier.y);
    let offset = ball.truncate() - centre;
    let place = centre + offset.normalize_or(carrier.facing.into()) * offset.length().max(marker_radius);
    let limit = vec2(pitch::HALF_LENGTH, pitch::HALF_WIDTH).max(ball.truncate().abs());
    place.clamp(-limit, limit).extend(0.0)
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::analysis::testing::tick;

    /// The home keeper, wearing this number, and the ball, both at `x`.
    fn frame(period: u8, number: u8, x: f32) -> Frame {
        let mut frame = tick(period, 0, vec![]).frame;
        (frame.players[0].number, frame.players[0].x, frame.ball.x) = (number, x, x);
        frame.possession = Some(Side::Home);
        frame
    }

    /// The player's and the ball's x, a quarter of the way from the centre spot to this frame.
    fn quarter_way_to(to: &Frame) -> [f32; 2] {
        let from = frame(1, 1, 0.0);
        let between = Interpolation::new(Some(&from), to, 0.25);
        [between.player(&to.players()[0]).0.x, between.ball(1.0).x]
    }

    #[test]
    fn running_is_smoothed_but_being_placed_is_not() {
        assert_eq!(quarter_way_to(&frame(1, 1, 1.0)), [0.25, 0.25]);
        assert_eq!(quarter_way_to(&frame(2, 1, 1.0)), [1.0, 1.0], "a new period");
        assert_eq!(quarter_way_to(&frame(1, 12, 1.0)), [1.0, 0.25], "a substitute");
        assert_eq!(quarter_way_to(&frame(1, 1, 30.0)), [30.0, 30.0], "placed");
    }

    #[test]
    fn a_carried_ball_is_drawn_at_the_rim_but_never_over_the_line() {
        let drawn_at = |x| {
            let mut frame = frame(1, 1, x);
            frame.ball.carrier = Some((Side::Home, 1));
            ball_beside_marker(&frame, 1.5).x
        };
        assert_eq!([10.0, 52.0].map(drawn_at), [11.5, pitch::HALF_LENGTH]);
    }

    #[test]
    fn only_a_dead_ball_moves_a_marker_aside() {
        let live = frame(1, 1, 10.0);
        let dead = live.clone().tap_mut(|it| it.possession = None);
        let drawn_at = |x, frame| behind_a_dead_ball(vec2(x, 0.0), frame, 1.5).x;
        assert_eq!([drawn_at(9.5, &dead), drawn_at(5.0, &dead), drawn_at(9.5, &live)], [8.5, 5.0, 9.5]);
    }

    #[test]
    fn a_trail_starts_where_the_ball_began_to_travel() {
        let earlier = [40.0, 1.0, 3.0].map(|x| frame(1, 1, x));
        assert_eq!(trail(earlier.iter(), &frame(1, 1, 5.0)), [vec3(1.0, 0.0, 0.0), vec3(3.0, 0.0, 0.0)]);
    }
}
