//! The referee and his assistants as figures, with their cards and flags.

use glam::{FloatExt, Vec2, Vec3, vec3};

use super::animation::Play;
use super::figure::{self, Look};
use super::pose::Pose;
use super::track::{self, TICK, Track};
use crate::app::render::stadium::{Part, Shape};
use crate::app::screens::broadcast::officials;
use crate::app::screens::broadcast::overlays::Placed;
use crate::app::theme;
use crate::app::widgets::Strip;
use crate::engine::{Event, EventKind, Frame};

/// The ticks before and after over which their places are smoothed, since the offside line can jump.
const SMOOTHING: (i32, i32) = (14, 4);
/// The seconds that it takes to raise an arm.
const RAISING: f32 = 0.5;

pub fn add(parts: &mut Vec<Part>, play: &Play, strip: Strip) {
    let (decisions, strip) = (play.ticks.decisions(), Strip { shorts: theme::hex(0x15181d), ..strip });
    let raised = |signals: &dyn Fn(&Event) -> bool| {
        let ticks = decisions.iter().find(|event| signals(event)).map(|event| play.ticks.frame().tick - event.tick);
        ticks.map_or(0.0, |ticks| (ticks as f32 * TICK + play.time).smoothstep(0.0, RAISING))
    };
    let mut dress = |mut pose: Pose, raised: f32, chance: u64| {
        pose.hands[1] = pose.hands[1].lerp(pose.by_chest(0.12, -0.26, 1.08), raised)
            + pose.chest * Vec3::X * raised * (1.0 - raised);
        figure::add(parts, &pose, &Look { strip, number: None, keeper: false, build: 1.0, chance });
        let [_, elbow, hand] = pose.arms()[1];
        (hand, (hand - elbow).normalize_or(Vec3::Z), pose.chest)
    };
    let mut held = Vec::new();

    let showing = raised(&|event| matches!(event.kind, EventKind::Card { .. }));
    let (hand, along, chest) = dress(pose(play, 0, officials::referee), showing, 1);
    for (nth, colour) in officials::cards(&decisions).enumerate() {
        let centre = hand + 0.14 * along + chest * Vec3::NEG_Y * 0.18 * nth as f32;
        held.push(Part::new(Shape::Prism, centre, chest, vec3(0.03, 0.08, 0.11), colour));
    }
    for (end, nth) in [(1.0, 2), (-1.0, 3)] {
        let pose = pose(play, 7 * nth, |frame, placed, ball| officials::assistant(frame, placed, ball, end));
        let (hand, along, chest) = dress(pose, raised(&|event| officials::is_flagged(event, end)), nth.into());
        held.push(Part::rod(hand, hand + 0.55 * along, [0.012; 2], theme::CHALK));
        let turned = glam::Quat::from_rotation_arc(chest * Vec3::Z, along) * chest;
        let cloth = hand + 0.4 * along + turned * Vec3::NEG_Y * 0.16;
        held.push(Part::new(Shape::Prism, cloth, turned, vec3(0.012, 0.16, 0.14), officials::FLAG));
    }
    parts.extend(held);
}

/// He watches the ball, but faces the way that he runs when he is in a hurry.
fn pose(play: &Play, phase: u32, place: impl Fn(&Frame, &Placed, Vec2) -> Vec2) -> Pose {
    let wanted = Track::new(play.ticks, f32::INFINITY, |frame, time| {
        let placed: Vec<_> = frame.players().iter().map(|player| (player, track::place(player))).collect();
        Some(place(frame, &placed, play.ball.at(time).truncate()).extend(0.0))
    });
    let smoothed = Track::new(play.ticks, f32::INFINITY, |_, time| Some(wanted.mean(time, SMOOTHING.0, SMOOTHING.1)));
    let track = Track::new(play.ticks, f32::INFINITY, |_, time| {
        let (place, velocity) = (smoothed.at(time).truncate(), smoothed.velocity(time));
        let to_ball = (play.ball.mean(time, 4, 0).truncate() - place).normalize_or_zero();
        Some(place.extend((to_ball + velocity * velocity.length() / 6.0).to_angle()))
    });
    play.runner(&track.with_z_as_an_angle(), phase, 1.0)
}
