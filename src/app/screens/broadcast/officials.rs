//! The referee and his two assistants. The engine gives them no bodies, so their places follow from the play.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Ui, vec2};
use glam::Vec2;

use super::overlays::Placed;
use super::{PitchScene, pitch_view};
use crate::analysis::shape;
use crate::app::theme;
use crate::app::widgets::Pitch;
use crate::club::Role;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{Card, Event, EventKind, Frame, MatchState, RestartKind};

/// How much of the way from the players' middle to the ball the referee is, and how many metres aside from there.
const TOWARDS_THE_BALL: f32 = 0.25;
const ASIDE: f32 = 10.0;
const OFF_THE_TOUCHLINE: f32 = 1.4;
/// An official's marker, as a share of a player's.
const SIZE: f32 = 0.62;
pub const FLAG: Color32 = theme::hex(0xff8a3d);

pub fn paint(ui: &Ui, pitch: &Pitch, scene: &PitchScene, placed: &Placed, radius: f32) {
    let (painter, ball, radius) = (&ui.painter_at(pitch.rect()), pitch_view::recent_ball_place(scene), SIZE * radius);
    let marker = |centre: Pos2| {
        let (shirt, corners) =
            (scene.sides.strips.officials, [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)]);
        let corners = corners.map(|corner| centre + 1.25 * radius * corner).into();
        painter.add(egui::Shape::convex_polygon(corners, shirt.shirt, Stroke::new(1.2, shirt.number)));
    };
    let referee = pitch.point(referee(scene.frame(), placed, ball));
    marker(referee);
    let decisions = scene.ticks.decisions();
    for (nth, colour) in cards(&decisions).enumerate() {
        let held =
            Rect::from_center_size(referee + radius * vec2(1.0 + 2.0 * nth as f32, -2.6), radius * vec2(1.7, 2.4));
        painter.rect(held, 1.5, colour, (1.0, theme::BACKGROUND), egui::StrokeKind::Outside);
    }
    for end in [1.0, -1.0] {
        let centre = pitch.point(assistant(scene.frame(), placed, ball, end));
        flag(painter, centre, radius, end, decisions.iter().any(|event| is_flagged(event, end)));
        marker(centre);
    }
}

/// The colours of the cards that the referee is holding up.
pub fn cards(decisions: &[&Event]) -> impl Iterator<Item = Color32> {
    decisions.iter().filter_map(|event| match event.kind {
        EventKind::Card { colour: Card::Yellow, .. } => Some(theme::WARNING),
        EventKind::Card { .. } => Some(theme::DANGER),
        _ => None,
    })
}

/// The one in the half at this end keeps level with the offside line.
pub fn assistant(frame: &Frame, placed: &Placed, ball: Vec2, end: f32) -> Vec2 {
    let defenders = placed.iter().filter(|(man, _)| man.side.direction(frame.clock.period()) != end);
    let level = shape::offside_line(end, defenders.map(|(_, place)| place.x), ball.x);
    Vec2::new(level, -end * (HALF_WIDTH + OFF_THE_TOUCHLINE))
}

/// He runs a diagonal, on the far side of the play from the assistant in that half.
pub fn referee(frame: &Frame, placed: &Placed, ball: Vec2) -> Vec2 {
    if frame.state == MatchState::Shootout {
        return Vec2::new(HALF_LENGTH - 13.0, 9.0);
    }
    let outfield = placed.iter().filter(|(man, _)| man.role != Role::Goalkeeper).map(|(_, place)| *place);
    let play = (outfield.clone().sum::<Vec2>() / outfield.count().max(1) as f32).lerp(ball, TOWARDS_THE_BALL);
    let angle = (play.x / 25.0 + 0.5).clamp(-1.0, 1.0) * std::f32::consts::FRAC_PI_2;
    play + ASIDE * Vec2::new(-angle.cos(), angle.sin())
}

/// Whether the assistant in the half at this end signals it: an offside or a ball over the goal line there, or a
/// throw-in on his touchline.
pub fn is_flagged(event: &Event, end: f32) -> bool {
    match event.kind {
        EventKind::Offside { x, .. }
        | EventKind::Award { kind: RestartKind::Corner | RestartKind::GoalKick, x, .. } => x * end > 0.0,
        EventKind::Award { kind: RestartKind::ThrowIn, y, .. } => y * end < 0.0,
        _ => false,
    }
}

/// At his side, or raised over the pitch.
fn flag(painter: &Painter, hand: Pos2, radius: f32, end: f32, is_raised: bool) {
    let (stick, cloth) = if is_raised { (vec2(0.0, -4.0 * end), 2.0) } else { (vec2(2.3, 0.0), 0.9) };
    let tip = hand + radius * stick;
    painter.line_segment([hand, tip], (1.5, theme::CHALK));
    let centre = if is_raised { tip + radius * vec2(cloth, cloth * end) / 2.0 } else { tip };
    painter.rect_filled(Rect::from_center_size(centre, egui::Vec2::splat(radius * cloth)), 0, FLAG);
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::analysis::testing::{event, tick};

    #[test]
    fn only_the_assistant_whose_half_or_touchline_it_is_raises_his_flag() {
        let flags = |json: serde_json::Value| {
            [1.0, -1.0].map(|end| is_flagged(&tick(1, 0, vec![event(json.clone())]).events[0], end))
        };
        let award =
            |kind, x, y| json!({"type": "award", "team": "home", "kind": kind, "x": x, "y": y, "indirect": false});
        assert_eq!(flags(json!({"type": "offside", "team": "home", "player": 9, "x": 30.0, "y": 20.0})), [true, false]);
        assert_eq!(flags(award("throw_in", 30.0, 34.0)), [false, true]);
        assert_eq!(flags(award("corner", -52.0, 34.0)), [false, true]);
        assert_eq!(flags(award("free_kick", 30.0, -30.0)), [false, false]);
    }
}
