//! A player's pose at any moment. It follows from the ticks nearby alone, so a seek or an export looks the same.

use glam::{FloatExt, Vec3, vec3};

use super::action::Action;
use super::action_poses;
use super::contacts::Contact;
use super::gait::Gait;
use super::pose::{Pose, Stance, USUAL_HEIGHT};
use super::track::{TICK, Track, find};
use crate::club::{Role, Traits};
use crate::engine::pitch::BALL_RADIUS;
use crate::engine::{EventKind, Frame, MatchState, PlayerAction, PlayerFrame, Side};
use crate::workflows::viewing::NearbyTicks;

/// A ball that a player has is in his hands if its underside is this many metres up.
const IN_HAND: f32 = 0.3;
/// A keeper crouches as the ball comes from the first of these distances to the second, in metres.
const ALERT: (f32, f32) = (32.0, 22.0);
/// The seconds after which every repeating motion is back where it began.
const CYCLE: u32 = 60;

/// What everybody's animation draws on.
pub struct Play<'a> {
    pub ticks: &'a NearbyTicks,
    pub ball: Track,
    pub contacts: Vec<Contact>,
    /// The moment to draw, in seconds from the tick on show; never after it.
    pub time: f32,
}

pub struct AnimatedPlayer {
    pub pose: Pose,
    /// How much the ball is in his hands, 0–1.
    pub holding: f32,
}

impl<'a> Play<'a> {
    pub fn new(ticks: &'a NearbyTicks, progress: f32) -> Self {
        let time = (progress - 1.0) * TICK;
        Self { ticks, ball: Track::of_the_ball(ticks), contacts: super::contacts::nearby(ticks), time }
    }

    /// Seconds, for whatever repeats.
    pub fn clock(&self) -> f32 {
        (self.ticks.frame().tick % (CYCLE * crate::engine::TICKS_PER_SECOND)) as f32 * TICK + self.time
    }

    /// Who has just scored in a shoot-out, and how much he is still celebrating, 0–1.
    pub fn shootout_scorer(&self) -> Option<((Side, u8), f32)> {
        self.ticks.events().rev().find_map(|event| {
            let EventKind::ShootoutKick { team, player, scored: true, .. } = event.kind else { return None };
            let since = (self.ticks.frame().tick - event.tick) as f32 * TICK + self.time;
            Some(((team, player), since.smoothstep(0.0, 0.6) * (1.0 - since.smoothstep(3.0, 4.0))))
        })
    }

    /// Of anybody who only stands and runs along this track.
    pub fn runner(&self, track: &Track, phase: u32, size: f32) -> Pose {
        self.gait(track, phase, &|time| stance_on(track, time, size))
    }

    pub fn player(&self, player: &PlayerFrame, traits: Traits) -> AnimatedPlayer {
        let (who, time) = ((player.side, player.number), self.time);
        let (track, size) = (Track::of_a_player(self.ticks, who), f32::from(traits.height) / 100.0 / USUAL_HEIGHT);
        let mut actions: Vec<Action> = Vec::new();
        for &contact in self.contacts.iter().filter(|contact| contact.who == who && track.covers(contact.tick)) {
            let since = actions.last().map_or(f32::MAX, |last| (contact.tick - last.contact.tick) as f32 * TICK);
            actions.push(Action::new(contact, stance_on(&track, contact.tick as f32 * TICK, size), traits.foot, since));
        }
        let path = |time| {
            let truly = stance_on(&track, time, size);
            actions.iter().fold(truly, |stance, action| action.steer(time, stance, truly))
        };
        let phase = 7 * u32::from(player.number) + 3 * player.side as u32;
        let (stance, mut pose) = (path(time), self.gait(&track, phase, &path));

        let states = Track::new(self.ticks, f32::INFINITY, |frame, _| find(frame, who).map(|him| states(frame, him)));
        let [celebrating, down, _] = states.mean(time, 6, 0).to_array().map(|share| share.smoothstep(0.0, 1.0));
        let celebrating = self.shootout_scorer().filter(|it| it.0 == who).map_or(celebrating, |it| it.1);
        if player.role == Role::Goalkeeper {
            let live = Track::new(self.ticks, f32::INFINITY, |frame, _| {
                Some(Vec3::splat(f32::from(frame.possession == Some(player.side.other()))))
            });
            let near = 1.0 - self.ball.mean(time, 4, 0).truncate().distance(stance.place).smoothstep(ALERT.1, ALERT.0);
            let still = 1.0 - track.velocity(time).length().smoothstep(2.5, 4.0);
            pose = pose.towards(action_poses::ready(stance, pose), live.mean(time, 6, 0).x * near * still);
        }
        let mut holding = states.at(time).z;
        let at_his_chest = pose.by_chest(0.14 + BALL_RADIUS / size, 0.0, 0.24);
        pose = pose.towards(action_poses::holding(stance, pose, at_his_chest), states.mean(time, 3, 0).z);
        pose = pose.towards(action_poses::celebrating(pose, player.number, self.clock()), celebrating);
        pose = pose.towards(action_poses::lying(stance, pose), down);
        for action in actions.iter().filter(|action| action.weight(time) > 0.0) {
            pose = pose.towards(action.pose(time, stance, pose), action.weight(time));
            holding = holding.max(action.holding(time));
        }
        AnimatedPlayer { pose, holding }
    }

    fn gait(&self, track: &Track, phase: u32, path: &dyn Fn(f32) -> Stance) -> Pose {
        Gait::new(track, self.ticks.frame().tick + phase).pose(path, self.time, self.ball.mean(self.time, 3, 0))
    }
}

fn stance_on(track: &Track, time: f32, size: f32) -> Stance {
    Stance { place: track.at(time).truncate(), angle: track.mean(time, 1, 1).z, size }
}

/// Whether he is celebrating, is down, and has the ball in his hands, each as 0 or 1.
fn states(frame: &Frame, him: &PlayerFrame) -> Vec3 {
    // The oldest recordings have no actions.
    let celebrating = him.action == PlayerAction::Celebrating || frame.state == MatchState::Goal(him.side);
    let in_hand =
        frame.ball.carrier == Some((him.side, him.number)) && him.role == Role::Goalkeeper && frame.ball.z > IN_HAND;
    vec3(celebrating.into(), (him.action == PlayerAction::Down).into(), in_hand.into())
}
