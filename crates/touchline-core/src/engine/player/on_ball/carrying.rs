//! Keeping the ball: a first touch, running with it, and taking a man on.

use glam::{Vec2, vec2};

use super::options::{Choice, Options};
use crate::club::Role;
use crate::engine::ball::odds;
use crate::engine::field::zones::{self, THEIR_GOAL};
use crate::engine::maths::{bearing, lerp, lesser, likelihood, ramp};
use crate::engine::player::support::on_the_break;
use crate::engine::reading::running::time_to_cover;

/// The ways that he thinks of going, as the cosine and sine of a turn from straight upfield.
#[rustfmt::skip]
const WAYS: [Vec2; 8] = [vec2(1.0, 0.0), vec2(0.82, 0.57), vec2(0.82, -0.57), vec2(0.26, 0.97), vec2(0.26, -0.97),
    vec2(-0.57, 0.82), vec2(-0.57, -0.82), vec2(-1.0, 0.0)];
/// How far ahead he looks, in metres.
const LOOK_AHEAD: f32 = 5.0;
/// The share of his top speed that he keeps with the ball: this, and more for each point of control.
const WITH_THE_BALL: f32 = 0.65;
const WITH_THE_BALL_PER_POINT: f32 = 0.02;
/// The share of that speed which is left when he runs straight at a man.
const CLOSE_CONTROL: f32 = 0.65;
/// The share of his top speed that he keeps when he is running clear.
const INTO_OPEN_GRASS: f32 = 0.95;
/// His speed while he looks for a pass, in m/s.
const HEAD_UP: f32 = 2.25;
/// The chance that an opponent who gets to him goes in for the ball.
const CHALLENGED: f32 = 0.469;
/// What he adds for keeping the ball in the moment after taking it, as a share of what is at stake,
/// and the seconds after which that has turned into a wish to be rid of it.
const COMPOSURE: f32 = 0.345;
const IMPATIENCE: f32 = 2.85;
/// What he takes off for each metre that it would put him out of position, beyond `ALLOWED_DISTANCE` metres.
const OUT_OF_POSITION: f32 = 0.012;
const ALLOWED_DISTANCE: f32 = 10.0;

impl Options<'_> {
    /// Considers running with a ball that he has had for `held` seconds.
    pub(super) fn carries(&mut self, held: f32) {
        let sight = self.sight;
        let them = &sight.view.them;
        let flat_out = sight.top_speed() * (WITH_THE_BALL + WITH_THE_BALL_PER_POINT * sight.man.now.control);
        let upfield =
            Vec2::X.lerp(bearing(sight.position, THEIR_GOAL), ramp(sight.position.x, 5.0, 35.0)).normalize_or(Vec2::X);
        let to_beat = them.goal_side_of(sight.position, THEIR_GOAL);
        let (clean_through, running_clear) = (to_beat < 1.6, ramp(to_beat, 5.0, 3.0));
        let patience = if clean_through { 0.0 } else { COMPOSURE * (1.0 - held / IMPATIENCE).max(-2.0) };
        // With no way open, he at least turns back infield.
        self.offer(-1.0, Choice::Carry { heading: bearing(sight.position, Vec2::ZERO), speed: HEAD_UP });
        for heading in WAYS.map(|way| way.rotate(upfield)) {
            let target = sight.position + heading * LOOK_AHEAD;
            let to_the_line = zones::to_nearest_line(target + sight.velocity * 0.25);
            if to_the_line < 0.5 {
                continue;
            }
            let closing = sight.velocity.dot(heading).min(flat_out);
            let seconds = time_to_cover(LOOK_AHEAD, flat_out, closing);
            let (halfway, end) = (them.times_to(sight.position.midpoint(target)), them.times_to(target));
            let (challenger, margin) = lesser(halfway - 0.62 * seconds, end - seconds).first_least();
            let beats_him = 1.0 - odds::tackle(&sight.opponents().men[challenger].now, &sight.man.now);
            let success = 1.0 - likelihood(-(margin + 0.1) / 0.6) * CHALLENGED * (1.0 - beats_him);
            let value = self.valuation.of_trying(success, self.valuation.of_keeping(target, seconds), target);

            let roaming = match sight.man.role {
                Role::Goalkeeper => 3.0 * (target.x + 42.0).max(0.0) + 5.0,
                Role::Defender => (target.distance(sight.anchor()) - ALLOWED_DISTANCE).max(0.0),
                _ => 0.0,
            };
            let liking = patience - OUT_OF_POSITION * roaming + 0.04 * sight.facing().dot(heading);
            let hurry = if clean_through {
                1.0
            } else {
                ramp(margin, 1.0, 0.0).max(ramp(target.x, -10.0, 30.0)).max(2.0 * on_the_break(sight)).min(1.0)
                    * ramp(heading.x, -0.6, 0.6)
            };
            // With a man in his way he has to keep it close; with open grass he knocks it ahead and runs.
            let room = them.nearest(sight.position + heading * 3.5, 0.0);
            let pace = if room < 4.0 {
                flat_out * lerp(CLOSE_CONTROL, 1.0, ramp(room, 1.5, 3.5))
            } else {
                lerp(flat_out, INTO_OPEN_GRASS * sight.top_speed(), ramp(room, 4.0, 6.0) * running_clear)
            };
            let speed = lerp(HEAD_UP, pace, hurry).min(2.5 + to_the_line);
            self.offer(value + liking * self.stake, Choice::Carry { heading, speed });
        }
    }

    /// Considers controlling a ball that is coming to him, which he will manage with chance `success`.
    pub(super) fn first_touch(&mut self, success: f32) {
        let value = self.valuation.of_trying(success, self.valuation.of_keeping(self.from, 0.3), self.from);
        self.offer(value + 1.5 * COMPOSURE * self.stake * success, Choice::Carry { heading: Vec2::X, speed: 0.0 });
    }
}
