//! Keeping the ball: a first touch, running with it, and taking a man on.

use glam::{Vec2, vec2};

use super::options::{Choice, Options};

use crate::engine::field::zones::{self, OUR_GOAL, THEIR_GOAL};
use crate::engine::instructions::{by_scale, times_by_scale};
use crate::engine::maths::{bearing, lerp, lesser, likelihood, ramp};
use crate::engine::reading::running::time_to_cover;

/// The ways that he thinks of going, as the cosine and sine of a turn from straight upfield.
#[rustfmt::skip]
const WAYS: [Vec2; 8] = [vec2(1.0, 0.0), vec2(0.82, 0.57), vec2(0.82, -0.57), vec2(0.26, 0.97), vec2(0.26, -0.97),
    vec2(-0.57, 0.82), vec2(-0.57, -0.82), vec2(-1.0, 0.0)];
/// How far ahead he looks, in metres.
const LOOK_AHEAD: f32 = 5.0;
/// The share of his top speed that he keeps with the ball: this, and more for each point of control up to 6.5.
const WITH_THE_BALL: f32 = 0.65;
const WITH_THE_BALL_PER_POINT: f32 = 0.02;
/// And less for each centimetre over 180.
const WITH_THE_BALL_PER_CM: f32 = 0.005;
/// The share of that speed which is left when he runs straight at a man.
const CLOSE_CONTROL: f32 = 0.65;
/// The share of his top speed that he keeps when he is running clear.
const INTO_OPEN_GRASS: f32 = 0.95;
/// The tackling that he expects of an opponent.
const USUAL_TACKLING: f32 = 5.8;
/// What he adds for controlling it and not playing it first time, at the ends of `tempo`.
const A_TOUCH_BY_TEMPO: (f32, f32) = (0.08, -0.08);
/// And what he takes off if he is twice as quick as usual.
const A_TOUCH_BY_QUICKNESS: f32 = 0.25;
/// The share of touches in front of his own goal that he fears will go in.
const OWN_GOAL_FEAR: f32 = 0.05;
/// What he adds for running forward with it, at the ends of `dribbling`.
const DRIBBLING: (f32, f32) = (-0.24, 0.29);
/// What he takes off for each metre that it would put him out of position, beyond `ALLOWED_DISTANCE` metres.
const OUT_OF_POSITION: f32 = 0.012;
const ALLOWED_DISTANCE: f32 = 10.0;

/// The share sooner that he wants to be rid of it with a man on him than with none.
const HURRIED: f32 = 0.8;
/// The share of the way from a look for a pass to his full speed that he goes upfield, unpressed.
const DRIVING_ON: f32 = 0.77;
/// What he adds for running with it towards his own goal. It is twice this near his area.
const CARRYING_BACK: f32 = -0.6;
/// And for keeping it near his own goal, unless he brings it out.
const DAWDLING: f32 = -0.25;

impl Options<'_> {
    /// Considers running with a ball that he feels he has had for `held` seconds.
    pub(super) fn carries(&mut self, held: f32) {
        let sight = self.sight;
        let them = &sight.view.them;
        let flat_out = sight.top_speed()
            * (WITH_THE_BALL + WITH_THE_BALL_PER_POINT * sight.man.now.control.min(6.5)
                - WITH_THE_BALL_PER_CM * sight.man.extra_height());
        let upfield =
            Vec2::X.lerp(bearing(sight.position, THEIR_GOAL), ramp(sight.position.x, 5.0, 35.0)).normalize_or(Vec2::X);
        let to_beat = them.goal_side_of(sight.position, THEIR_GOAL);
        let (clean_through, running_clear) = (to_beat < 1.6, ramp(to_beat, 5.0, 3.0));
        let patience = if clean_through {
            0.0
        } else {
            let hurried = 1.0 + HURRIED * (self.pressure - 0.5);
            sight.tuning.composure * (self.unhurried() - held * hurried / sight.tuning.patience).max(-2.0)
        };
        let (control, anchor) = (sight.man.now.control, sight.view.anchors.get(sight.index));
        let (beats_him, dribbling) = (control / (control + USUAL_TACKLING), sight.orders.dribbling);
        let at_the_back = ramp(sight.position.x, -22.0, -40.0);
        // With no way open, he at least turns back infield.
        self.offer(
            -1.0,
            Choice::Carry { heading: bearing(sight.position, Vec2::ZERO), speed: sight.tuning.head_up_speed },
        );
        for heading in WAYS.map(|way| way.rotate(upfield)) {
            let target = sight.position + heading * LOOK_AHEAD;
            let to_the_line = zones::to_nearest_line(target + sight.velocity * 0.25);
            // Nobody turns back with it until he is closed down.
            if to_the_line < 0.5 || (heading.x < -0.3 && self.pressure == 0.0) {
                continue;
            }
            let closing = sight.velocity.dot(heading).min(flat_out);
            let seconds = time_to_cover(LOOK_AHEAD, flat_out, closing);
            let (halfway, end) = (them.times_to(sight.position.midpoint(target)), them.times_to(target));
            let margin = lesser(halfway - 0.62 * seconds, end - seconds).least();
            let success = 1.0 - likelihood(-(margin + 0.1) / 0.6) * sight.tuning.challenge_fear * (1.0 - beats_him);
            let value = self.valuation.of_trying(success, self.valuation.of_keeping(target, seconds), target);

            let roaming = match sight.is_keeper() {
                true => 3.0 * (target.x + 42.0).max(0.0) + 5.0,
                false => {
                    sight.man.in_the_back_line
                        * (target.distance(anchor) - ALLOWED_DISTANCE * (1.0 + dribbling)).max(0.0)
                }
            };
            let liking = patience - OUT_OF_POSITION * roaming
                + 0.02 * sight.facing().dot(heading)
                + sight.tuning.carrying_across * heading.y * heading.y * ramp(sight.position.x, 30.0, 10.0)
                + CARRYING_BACK * ramp(heading.x, 0.0, -0.8) * (1.0 + at_the_back)
                + DAWDLING * at_the_back * if sight.is_keeper() { 1.0 } else { ramp(heading.x, 0.9, 0.3) }
                + sight.tuning.running_into_space
                    * ramp(margin, -0.3, 0.5)
                    * ramp(sight.velocity.dot(heading), 1.0, 4.0)
                    * ramp(heading.x, -0.3, 0.5)
                + by_scale(dribbling, DRIBBLING) * ramp(heading.x, -1.2, 0.6);
            let hurry = if clean_through {
                1.0
            } else {
                ramp(margin, 1.0, 0.0)
                    .max(lerp(sight.tuning.driving_out, DRIVING_ON, ramp(target.x, -10.0, 30.0)))
                    .max(2.0 * sight.stance.on_the_break)
                    .max(dribbling)
                    .min(1.0)
                    * ramp(heading.x, -0.6, 0.6)
            };
            // With a man in his way he has to keep it close; with open grass he knocks it ahead and runs.
            let room = them.nearest(sight.position + heading * 3.5, 0.0);
            let pace = if room < 4.0 {
                flat_out * lerp(CLOSE_CONTROL, 1.0, ramp(room, 1.5, 3.5))
            } else {
                lerp(flat_out, INTO_OPEN_GRASS * sight.top_speed(), ramp(room, 4.0, 6.0) * running_clear)
            };
            let speed = lerp(sight.tuning.head_up_speed, pace, hurry).min(2.5 + to_the_line);
            self.offer(value + liking * self.stake, Choice::Carry { heading, speed });
        }
    }

    fn unhurried(&self) -> f32 {
        times_by_scale(self.sight.team.tempo, (self.sight.tuning.slow_tempo, self.sight.tuning.quick_tempo))
    }

    /// Considers controlling a ball that is coming to him, which he will manage with chance `success`.
    pub(super) fn first_touch(&mut self, success: f32) {
        let value = self.valuation.of_trying(success, self.valuation.of_keeping(self.from, 0.3), self.from);
        let tuning = self.sight.tuning;
        let liking = lerp(tuning.touch_when_free, tuning.touch_when_marked, self.pressure)
            + tuning.touch_at_the_back * self.at_the_back()
            + by_scale(self.sight.team.tempo, A_TOUCH_BY_TEMPO)
            - A_TOUCH_BY_QUICKNESS * (self.sight.quickness() - 1.0);
        let own_goal = OWN_GOAL_FEAR * ramp(self.from.distance(OUR_GOAL), 13.0, 7.0);
        let own_goal = if self.sight.is_keeper() { 0.0 } else { own_goal };
        self.offer(value - own_goal + liking * self.stake * success, Choice::Carry { heading: Vec2::X, speed: 0.0 });
    }
}
