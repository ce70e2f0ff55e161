//! The geometry against the frames of a whole match.

use std::sync::LazyLock;

use egui::{Pos2, pos2};
use glam::{Vec2, vec3};

use tap::Tap;

use super::contacts::{Contact, Move};
use super::pose::{ANKLE, HEAD_RADIUS};
use super::track::TICK;
use super::*;
use crate::app::OffscreenUi;
use crate::app::screens::broadcast::Sides;
use crate::app::widgets::MatchStrips;
use crate::club::TeamSheet;
use crate::engine::pitch::{BALL_RADIUS, CIRCLE_RADIUS, HALF_LENGTH, HALF_WIDTH, PENALTY_SPOT};
use crate::engine::{EventKind, Fixture, PlayerAction, Tick};
use crate::formats::{Recording, sample_teams};
use crate::workflows::camera::Camera;
use crate::workflows::viewing::NearbyTicks;

const VIEW: Rect = Rect::from_min_max(Pos2::ZERO, pos2(900.0, 580.0));

pub struct Played {
    pub fixture: Fixture,
    strips: MatchStrips,
    pub ticks: Vec<Tick>,
}

pub static MATCH: LazyLock<Played> = LazyLock::new(|| {
    let [home, away] = [0, 1].map(|nth| TeamSheet::new(&sample_teams()[nth], None).unwrap());
    Played::of(&Recording::of(&Fixture::new(home, away, 4)).unwrap())
});

impl Played {
    fn of(recording: &Recording) -> Self {
        let fixture = recording.fixture().clone();
        Self { strips: MatchStrips::of(&fixture), fixture, ticks: recording.ticks().collect() }
    }

    pub fn at<R>(&self, tick: usize, progress: f32, look: impl FnOnce(&PitchScene, &Play) -> R) -> R {
        let ticks = &NearbyTicks::around(tick as u32, |tick| self.ticks.get(tick as usize).cloned()).unwrap();
        let sides = Sides { fixture: &self.fixture, strips: &self.strips };
        look(&PitchScene { sides, ticks, progress, trace: None, replayed_end: None }, &Play::new(ticks, progress))
    }

    fn poses(&self, tick: usize, progress: f32) -> Vec<Pose> {
        self.at(tick, progress, |scene, play| animate(play, scene).into_iter().map(|(_, it)| it.pose).collect())
    }

    /// Each contact with the ball as the frames have it, and the metres between it and what meets it.
    fn gaps(&self) -> Vec<(Contact, f32)> {
        let busy = self.ticks.iter().enumerate().filter(|(_, tick)| !tick.events.is_empty());
        let gaps = |scene: &PitchScene, play: &Play| -> Vec<_> {
            let ball = track::centre_of_the_ball(scene.frame());
            let gap = |contact: &Contact| {
                let him = track::find(scene.frame(), contact.who)?;
                let pose = play.player(him, traits(scene, him)).pose;
                let centres = match contact.kind {
                    Move::Kick(_) | Move::Trap | Move::Slide => pose.legs().map(|leg| leg[2].distance(ball) - 0.1),
                    Move::Header => [pose.head_centre().distance(ball) - HEAD_RADIUS; 2],
                    Move::Catch | Move::Dive | Move::Throw(_) => pose.arms().map(|arm| arm[2].distance(ball)),
                    Move::Chest | Move::Fall => return None,
                };
                Some((*contact, centres[0].min(centres[1]) - BALL_RADIUS))
            };
            play.contacts.iter().filter(|contact| contact.tick == 0 && contact.ball == ball).filter_map(gap).collect()
        };
        busy.flat_map(|(tick, _)| self.at(tick, 1.0, gaps)).collect()
    }

    pub fn first_goal(&self) -> usize {
        let is_a_goal = |tick: &Tick| tick.events.iter().any(|event| matches!(event.kind, EventKind::Goal { .. }));
        self.ticks.iter().position(is_a_goal).unwrap()
    }
}

fn view_from(camera: Camera) -> PitchView {
    let mut pitch_view = PitchView::default();
    pitch_view.in_3d = true;
    pitch_view.choose(camera);
    pitch_view
}

fn assert_that_every_ball_is_met(played: &Played) {
    let gaps = played.gaps();
    for kind in [Move::Kick(0.0), Move::Trap, Move::Slide, Move::Header, Move::Catch, Move::Throw(None)] {
        let of_the_kind =
            gaps.iter().filter(|(it, _)| std::mem::discriminant(&it.kind) == std::mem::discriminant(&kind));
        assert!(of_the_kind.count() >= 5, "too few of {kind:?}");
    }
    let missed: Vec<_> = gaps.iter().filter(|(_, gap)| gap.abs() > 0.1).collect();
    assert!(missed.is_empty(), "{} of {}: {missed:?}", missed.len(), gaps.len());
}

#[test]
fn a_foot_a_head_or_a_hand_is_within_ten_centimetres_of_the_ball_at_the_tick_of_every_touch() {
    assert_that_every_ball_is_met(&MATCH);
}

#[test]
fn so_it_is_in_a_recording_of_the_first_release_which_has_no_actions() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("old.db");
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/0.1/touchline.db"), &copy).unwrap();
    let store = crate::store::Store::open(copy).unwrap();
    let played = Played::of(&store.recording(crate::store::MatchId(1)).unwrap());
    assert!(played.ticks.iter().flat_map(|tick| tick.frame.players()).all(|him| him.action == PlayerAction::None));
    assert_that_every_ball_is_met(&played);
}

#[test]
fn in_a_shootout_every_kick_is_struck_and_the_keeper_goes_for_those_on_target() {
    let has_a_save = |played: &Played| {
        played.ticks.iter().any(|it| {
            it.frame.shootout.is_some() && it.frame.players().iter().any(|him| him.action == PlayerAction::Dive)
        })
    };
    let knockouts = (0..).map(|seed| MATCH.fixture.clone().tap_mut(|it| (it.seed, it.knockout) = (seed, true)));
    let played = knockouts.map(|fixture| Played::of(&Recording::of(&fixture).unwrap())).find(has_a_save).unwrap();
    let mut kicks = 0;
    for event in played.ticks.iter().flat_map(|tick| &tick.events) {
        let EventKind::ShootoutKick { team, player, scored, .. } = event.kind else { continue };
        let mut contacts = played.at(event.tick as usize, 1.0, |_, play| play.contacts.clone());
        contacts.retain(|it| played.ticks[(event.tick as i32 + it.tick) as usize].frame.shootout.is_some());
        let [kick, rest @ ..] = &contacts[..] else { panic!("nobody kicks at tick {}", event.tick) };
        assert!(kick.who == (team, player) && matches!(kick.kind, Move::Kick(_)), "{contacts:?}");
        assert!(rest.len() <= 1 && rest.iter().all(|it| it.who.0 != team), "{contacts:?}");
        assert!(!scored || rest.len() == 1, "{contacts:?}");
        kicks += usize::from(!scored && rest.len() == 1);
    }
    assert!(kicks > 0, "no save was seen");
}

#[test]
fn the_broadcast_and_goal_cameras_never_lose_the_ball_and_the_broadcast_never_jumps() {
    let mut views = [(Camera::Broadcast, 1.0), (Camera::Broadcast, 8.0), (Camera::Goal, 1.0)]
        .map(|(camera, zoom)| (view_from(camera).cameras, zoom));
    let (mut last, mut sharpest): (Option<[Vec3; 2]>, f32) = (None, 0.0);
    for tick in 0..MATCH.ticks.len() {
        MATCH.at(tick, 1.0, |scene, play| {
            let ball = track::centre_of_the_ball(scene.frame());
            let seen = views
                .each_mut()
                .map(|(cameras, zoom)| cameras.aim(play, VIEW.aspect_ratio(), *zoom, None, None).projection(VIEW));
            for view in seen {
                assert!(view.point(ball).is_some_and(|point| VIEW.shrink(30.0).contains(point)), "tick {tick}: {ball}");
            }
            let middle = seen[0].place_at(VIEW.center()).extend(seen[0].metre(ball));
            // It cuts when the ball is placed for a new period.
            let [before, earlier] = last.filter(|_| play.ball.covers(-2) && play.ball.covers(1)).unwrap_or([middle; 2]);
            sharpest = sharpest.max((middle - 2.0 * before + earlier).truncate().length());
            last = Some([middle, before]);
        });
    }
    assert!(sharpest < 0.35, "its aim changes pace by {sharpest} m a tick, in one tick");
}

#[test]
fn a_foot_on_the_grass_stays_where_it_is_at_any_pace() {
    // For a walk, a jog and a sprint: the metres that feet on the grass moved, and that their players did.
    let mut moved = [(0.0, 0.0); 3];
    for tick in (100..12_000).step_by(9) {
        let [before, after] = [0.4, 0.6].map(|progress| MATCH.poses(tick, progress));
        for (before, after) in before.iter().zip(&after) {
            let step = (after.pelvis - before.pelvis).truncate().length();
            let pace = &mut moved[[2.0, 5.5].partition_point(|&speed| speed < step / (0.2 * TICK))];
            for (from, to) in before.legs().into_iter().zip(after.legs()) {
                if from[2].z.max(to[2].z) < ANKLE * after.size + 0.01 {
                    *pace = (pace.0 + (to[2] - from[2]).truncate().length(), pace.1 + step);
                }
            }
        }
    }
    assert!(moved.iter().all(|&(feet, bodies)| bodies > 5.0 && feet < 0.02 * bodies), "{moved:?}");
}

#[test]
fn nobody_jerks_from_the_end_of_one_tick_to_the_start_of_the_next() {
    let joints = |pose: &Pose| [pose.legs(), pose.arms()].concat().concat();
    for tick in (1..600).chain(MATCH.first_goal() - 100..MATCH.first_goal() + 200) {
        for (before, after) in MATCH.poses(tick, 1.0).iter().zip(&MATCH.poses(tick + 1, 0.0)) {
            let most = joints(before).into_iter().zip(joints(after)).map(|(a, b)| a.distance(b)).fold(0.0, f32::max);
            assert!(most < 0.02, "tick {tick}: {most} m at {}", after.pelvis);
        }
    }
}

#[test]
fn a_figure_has_his_players_height_and_faces_his_way() {
    MATCH.at(0, 1.0, |scene, play| {
        for (him, height) in scene.frame().players().iter().skip(1).zip([100, 165, 200, 230]) {
            let pose = play.player(him, Traits::default().tap_mut(|it| it.height = height)).pose;
            let top = pose.head_centre().z + HEAD_RADIUS * pose.size;
            assert!((100.0 * top / f32::from(height) - 1.0).abs() < 0.03, "{top} m for {height} cm");
            assert!((pose.hips * Vec3::X).truncate().dot(him.facing.into()) > 0.95);
        }
    });
}

#[test]
fn a_goal_stretches_the_net_and_is_replayed_from_another_angle_with_the_ball_in_view() {
    let goal = MATCH.first_goal();
    let end = MATCH.ticks[goal].frame.ball.x.signum();
    let net = |tick| MATCH.at(tick, 1.0, |_, play| goals::net(play));
    assert_eq!((net(goal - 3).push, net(goal - 3).ripple), (Vec3::ZERO, 0.0));
    assert!(net(goal + 8).push.x * end > 0.3 && net(goal + 8).ripple > 0.1, "{:?}", net(goal + 8));
    for (tick, camera) in (goal - 40..goal + 12).zip([Camera::Broadcast, Camera::Goal].into_iter().cycle()) {
        MATCH.at(tick, 1.0, |_, play| {
            let aim = |end| view_from(camera).cameras.aim(play, VIEW.aspect_ratio(), 1.0, None, end);
            assert!(aim(Some(end)).eye.distance(aim(None).eye) > 15.0);
            assert!(aim(Some(end)).projection(VIEW).point(play.ball.at(0.0)).is_some_and(|point| VIEW.contains(point)));
        });
    }
}

#[test]
#[ignore = "needs EGL"]
fn the_ball_the_lines_and_the_shirts_are_drawn_where_they_are_projected() {
    let mut target = OffscreenUi::open().unwrap();
    assert_eq!(target.stadium_failure(), None);
    let is_high =
        |tick: &&Tick| tick.frame.ball.z > 5.0 && tick.frame.ball.x.abs() < 20.0 && tick.frame.possession.is_some();
    let ticks = MATCH.ticks.iter().filter(is_high).map(|tick| tick.frame.tick as usize).step_by(20).take(3);
    let (mut clear_edges, mut chalk_seen, mut shirts_seen) = (0, 0, 0);
    for (tick, camera) in
        ticks.flat_map(|tick| [Camera::Broadcast, Camera::Goal, Camera::Tactical, Camera::Orbit].map(|it| (tick, it)))
    {
        MATCH.at(tick, 1.0, |scene, play| {
            let (mut pitch_view, mut drawn) = (view_from(camera), None);
            let size = [VIEW.width(), VIEW.height()].map(|side| 2 * side as u32);
            let pixels = target.draw(size, VIEW.width(), |ui| drawn = Some(paint(ui, VIEW, scene, &mut pitch_view)));
            let (pixels, view) = (pixels.unwrap(), drawn.unwrap().projection);
            let colour_at = |place: Vec3| {
                let point = view.point(place).filter(|&point| VIEW.contains(point))?;
                Some(Vec3::from(
                    pixels[(2.0 * point.y) as usize * size[0] as usize + (2.0 * point.x) as usize].map(f32::from),
                ))
            };
            let (ball, is_pale) =
                (track::centre_of_the_ball(scene.frame()), |colour: Vec3| colour.min_element() > 120.0);
            // It is white, but for its patches.
            let [right, up] = [0, 1].map(|row| view.matrix.row(row).truncate().normalize());
            let radius = BALL_RADIUS.max(3.4 / view.metre(ball));
            let pale_at = |radii: f32| {
                let around = (0..12_u8).map(|nth| radii * radius * Vec2::from_angle(0.52 * f32::from(nth)));
                around.filter(|it| colour_at(ball + it.x * right + it.y * up).is_some_and(is_pale)).count()
            };
            assert!(pale_at(0.6) >= 7, "{camera:?}: {}", pale_at(0.6));
            clear_edges += usize::from(pale_at(1.6) <= 3);

            let circle = (0..40_u8).map(|nth| CIRCLE_RADIUS * Vec2::from_angle(f32::from(nth)));
            let spots = [Vec2::X * (HALF_LENGTH - PENALTY_SPOT), Vec2::new(10.0, HALF_WIDTH), Vec2::new(0.0, 15.0)];
            let chalk: Vec<_> = circle.chain(spots).filter_map(|place| colour_at(place.extend(0.0))).collect();
            // A player may stand in the way.
            let seen = chalk.iter().filter(|colour| colour.x > 100.0).count();
            chalk_seen += seen;
            assert!(10 * seen >= 8 * chalk.len(), "{camera:?}: {seen} of {}", chalk.len());

            let home = animate(play, scene)
                .into_iter()
                .filter(|(him, _)| him.side == Side::Home && him.role != Role::Goalkeeper);
            let shirts: Vec<_> = home.filter_map(|(_, it)| colour_at(it.pose.by_chest(0.0, 0.0, 0.3))).collect();
            let blue = shirts
                .iter()
                .filter(|colour| colour.normalize().dot(vec3(76.0, 154.0, 255.0).normalize()) > 0.97)
                .count();
            shirts_seen += blue;
            assert!(10 * blue >= 6 * shirts.len(), "{camera:?}: {shirts:?}");
        });
    }
    // It may be in front of something white.
    assert!(clear_edges >= 9, "{clear_edges} of 12");
    assert!(chalk_seen > 150 && shirts_seen > 40, "{chalk_seen} points of chalk, and {shirts_seen} shirts");
}
