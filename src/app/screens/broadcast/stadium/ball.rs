//! The ball in 3D, and the marks that show its height and its speed.

use egui::{Color32, Stroke, Ui};
use glam::{FloatExt, Quat, Vec3};

use super::animation::{AnimatedPlayer, Play};
use super::track::TICK;
use crate::app::render::stadium::{Marking, Part, Shape};
use crate::app::theme;
use crate::app::widgets::Projection;
use crate::engine::pitch::BALL_RADIUS;

/// Its least radius on the screen, in points.
const SMALLEST: f32 = 3.4;
/// The half ticks that its trail goes back.
const TRAIL: u8 = 8;

pub struct Ball {
    /// It is where the frames have it, unless somebody is holding it.
    pub centre: Vec3,
    /// As drawn.
    radius: f32,
    is_held: bool,
}

impl Ball {
    pub fn new<'a>(play: &Play, players: impl Iterator<Item = &'a AnimatedPlayer>, view: &Projection) -> Self {
        let (mut centre, mut is_held) = (play.ball.at(play.time), false);
        for holder in players.filter(|player| player.holding > 0.0) {
            (centre, is_held) = (centre.lerp(holder.pose.between_the_hands(), holder.holding), true);
        }
        Self { centre, radius: BALL_RADIUS.max(SMALLEST / view.metre(centre)), is_held }
    }

    /// Enlarged, it still only touches the grass.
    pub fn part(&self) -> Part {
        let Self { centre, radius, .. } = *self;
        let rolled = Quat::from_rotation_y(2.5 * centre.x) * Quat::from_rotation_x(-2.5 * centre.y);
        let ball =
            Part::new(Shape::Sphere, centre.with_z(centre.z.max(radius)), rolled, Vec3::splat(radius), Color32::WHITE);
        // Patches would only make a small ball grey.
        let patches = Color32::WHITE.lerp_to_gamma(theme::BACKGROUND, (BALL_RADIUS / radius).powi(4));
        Part { marking: Some((Marking::Ball, patches)), ..ball }
    }

    /// Straight below it, within a ring that widens as it rises.
    pub fn paint_shadow(&self, ui: &Ui, view: &Projection) {
        let (painter, place) = (ui.painter_at(view.rect), self.centre.truncate());
        painter.add(view.circle(place, 1.3 * self.radius, Color32::from_black_alpha(110), Stroke::NONE));
        let ring = (1.2, theme::CHALK.gamma_multiply(0.55 * self.overhead()));
        painter.add(view.circle(place, 2.0 * self.radius + 0.07 * self.centre.z, Color32::TRANSPARENT, ring));
    }

    /// Back to its last touch, if it is fast.
    pub fn paint_trail(&self, ui: &Ui, view: &Projection, play: &Play) {
        let struck = play.contacts.iter().map(|contact| contact.tick as f32 * TICK).rfind(|&time| time <= play.time);
        let back = |nth: u8| play.ball.at((play.time - f32::from(nth) * TICK / 2.0).max(struck.unwrap_or(f32::MIN)));
        for nth in (0..TRAIL).filter(|_| !self.is_held) {
            let (from, to, left) = (back(nth), back(nth + 1), 1.0 - f32::from(nth) / f32::from(TRAIL));
            let strength = 0.35 * left * (from.distance(to) * 2.0 / TICK).smoothstep(9.0, 16.0);
            let stroke = ((self.radius * view.metre(from) * left).min(6.0), Color32::WHITE.gamma_multiply(strength));
            view.segment(from, to).map(|ends| ui.painter_at(view.rect).line_segment(ends, stroke));
        }
    }

    /// A line down to its shadow.
    pub fn paint_height(&self, ui: &Ui, view: &Projection) {
        let ends = view.segment(self.centre - self.radius * Vec3::Z, self.centre.with_z(0.0));
        let stroke = (1.0, theme::CHALK.gamma_multiply(0.4 * self.overhead()));
        ends.map(|ends| ui.painter_at(view.rect).line_segment(ends, stroke));
    }

    /// 0 until it is at chest height, and 1 once nobody can reach it.
    fn overhead(&self) -> f32 {
        if self.is_held { 0.0 } else { self.centre.z.smoothstep(1.2, 2.5) }
    }
}
