//! The passes of the latest move, as lines on the grass.

use egui::{Color32, Painter, Stroke};
use glam::{Vec2, vec2};

use super::PitchScene;
use crate::app::widgets::Projection;
use crate::engine::{Event, EventKind, PassOutcome, Side};

/// The ticks in which a line fades away.
const FADING: f32 = 120.0;

#[derive(Debug, PartialEq)]
struct Pass {
    side: Side,
    tick: u32,
    from: Vec2,
    /// `None` while it is on its way.
    end: Option<(Vec2, PassOutcome)>,
}

/// A pass that failed is dashed.
pub fn paint(painter: &Painter, view: &Projection, scene: &PitchScene, ball: Vec2) {
    for pass in latest_move(scene.ticks.events()) {
        let strength = (2.0 - 2.0 * (scene.frame().tick - pass.tick) as f32 / FADING).clamp(0.0, 0.9);
        let colour = scene.sides.colour(pass.side).lerp_to_gamma(Color32::WHITE, 0.55).gamma_multiply(strength);
        let (to, outcome) = pass.end.unwrap_or((ball, PassOutcome::Complete));
        let stroke = Stroke::new(2.0, colour);
        if outcome == PassOutcome::Complete {
            painter.add(view.line(pass.from, to, stroke));
        } else {
            painter.add(view.dashed_line(pass.from, to, stroke));
        }
        let back = (pass.from - to).clamp_length_max(1.0);
        painter.extend([-0.4, 0.4].map(|angle| view.line(to, to + Vec2::from_angle(angle).rotate(back), stroke)));
    }
}

/// Since the other side last passed, or play was restarted.
fn latest_move<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<Pass> {
    let mut passes: Vec<Pass> = Vec::new();
    for event in events {
        match event.kind {
            EventKind::Pass { team, x, y, .. } => {
                passes.retain(|pass| pass.side == team);
                passes.push(Pass { side: team, tick: event.tick, from: vec2(x, y), end: None });
            }
            EventKind::PassEnd { x, y, outcome, .. } => {
                passes.last_mut().into_iter().for_each(|pass| pass.end = Some((vec2(x, y), outcome)))
            }
            EventKind::Restart { .. } | EventKind::PeriodStart => passes.clear(),
            _ => {}
        }
    }
    passes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::{pass, pass_end, tick};

    #[test]
    fn a_move_begins_with_the_sides_first_pass_and_its_last_may_be_on_its_way() {
        let events =
            vec![pass(Side::Away, 4), pass_end(None), pass(Side::Home, 8), pass_end(Some(9)), pass(Side::Home, 9)];
        let passes = latest_move(tick(1, 0, events).events.iter());
        let seen: Vec<_> = passes.iter().map(|pass| (pass.side, pass.end.map(|end| end.1))).collect();
        assert_eq!(seen, [(Side::Home, Some(PassOutcome::Complete)), (Side::Home, None)]);
    }
}
