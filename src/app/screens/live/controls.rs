//! The bar under the pitch.

use egui::{Align2, Button, Popup, PopupCloseBehavior, Rect, RectAlign, Response, Shape, Stroke, Ui, vec2};
use touchline_text::{decimal, t};

use super::view::View;
use super::{Command, Exit, LiveContext, MatchOrigin, menus, timeline};
use crate::app::preferences::Preferences;
use crate::app::theme;
use crate::app::widgets::{self, bold, primary_button, small, text_in};
use crate::workflows::viewing::Status;

pub const HEIGHT: f32 = 84.0;
pub const LEAST_WIDTH: f32 = 770.0;
const SPEEDS: [f32; 6] = [1.0, 3.0, 5.0, 10.0, 30.0, 100.0];

pub(super) fn show(ui: &mut Ui, rect: Rect, context: &LiveContext, view: &mut View) -> Vec<Command> {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, theme::PANEL);
    let inside = rect.shrink2(vec2(12.0, 4.0));
    let [line, onward] = widgets::columns(inside.with_max_y(inside.top() + 38.0), 8.0, [0.0, 100.0]);
    let (_, row) = widgets::split_bottom(inside.with_max_y(inside.bottom() - 6.0), theme::CONTROL_HEIGHT);
    let mut commands = Vec::from_iter(timeline::show(ui, line, context));
    commands.extend(next_step_button(&mut widgets::right_to_left(ui, onward), context));

    let left = &mut widgets::left_to_right(ui, row);
    left.spacing_mut().item_spacing.x = 4.0;
    commands.extend(step_button(left, false));
    let pause = if context.moment.paused { primary_button(t!("live-play")) } else { Button::new(t!("pause")) };
    // The same width either way, so that nothing shifts.
    let [play_width, pause_width] =
        [t!("live-play"), t!("pause")].map(|name| widgets::text_width(left, bold(name, 13.0)));
    let width = (play_width.max(pause_width) + 2.0 * left.spacing().button_padding.x).max(64.0);
    let pause = left.add(pause.min_size(vec2(width, 0.0))).on_hover_text(t!("app-shortcut", key = t!("app-key-space")));
    commands.extend(pause.clicked().then_some(Command::TogglePause));
    commands.extend(step_button(left, true));
    left.add_space(8.0);
    let mut speed = context.preferences.speed;
    let speeds = speeds_with(speed).map(|speed| (speed, speed_label(speed)));
    if widgets::segmented(left, &mut speed, &speeds).changed() {
        commands.push(Command::Prefer(Preferences { speed, ..context.preferences }));
    }
    left.add_space(8.0);
    let key = left
        .add(widgets::toggle_button(t!("live-highlights"), view.key_moments))
        .on_hover_text(t!("live-highlights-hint"));
    commands.extend(key.clicked().then_some(Command::ToggleKeyMoments));

    let right = &mut widgets::right_to_left(ui, row);
    right.spacing_mut().item_spacing.x = 4.0;
    let leave = right.button(if context.origin == MatchOrigin::Stored { t!("close") } else { t!("live-leave") });
    let leaving = match context.moment.status {
        Status::Playing | Status::Skipping => menu(&leave, |ui| confirm_leaving(ui, context)).flatten(),
        _ => leave.clicked().then_some(Command::Leave(Exit::Leave)),
    };
    commands.extend(leaving);
    commands.extend(menu(&right.button(t!("live-more")), |ui| menus::more(ui, context, view)).flatten());
    menu(&right.button(t!("live-view")), |ui| menus::view(ui, &mut view.pitch_view));
    let in_3d = context.preferences.in_3d;
    let switch = right.add(widgets::toggle_button("3D", in_3d)).on_hover_text(t!("live-3d-hint"));
    commands.extend(switch.clicked().then_some(Command::Prefer(Preferences { in_3d: !in_3d, ..context.preferences })));

    if let Some(error) = &view.error {
        let between = row.with_min_x(left.min_rect().right() + 8.0).with_max_x(right.min_rect().left() - 8.0);
        text_in(ui, between, Align2::CENTER_CENTER, small(error).color(theme::DANGER));
    }
    commands
}

/// Report, Back to live or Skip to end, whichever comes next.
fn next_step_button(ui: &mut Ui, context: &LiveContext) -> Option<Command> {
    let (button, key, command) = match context.moment.status {
        Status::Finished(_) => (Button::new(t!("live-report")), "Enter", Some(Command::Report)),
        Status::Playing if !context.is_at_the_furthest() => {
            (primary_button(t!("live-back-to-live")), "L", Some(Command::Seek(u32::MAX)))
        }
        Status::Playing => (Button::new(t!("live-skip-to-end")), "End", Some(Command::Skip)),
        Status::Skipping | Status::Closing => (Button::new(t!("live-skipping")), "End", None),
        Status::Failed(_) => return None,
    };
    let button = ui.add_enabled(command.is_some(), button.min_size(vec2(100.0, 0.0)));
    command.filter(|_| button.on_hover_text(t!("app-shortcut", key)).clicked())
}

fn step_button(ui: &mut Ui, forward: bool) -> Option<Command> {
    let (name, key, way) =
        if forward { (t!("live-step-forward"), "→", 1.0) } else { (t!("live-step-back"), "←", -1.0) };
    let response = ui.add(Button::new("").min_size(egui::Vec2::splat(theme::CONTROL_HEIGHT)));
    let point = |x: f32, y: f32| response.rect.center() + vec2(x * way, y);
    let triangle = vec![point(-4.5, -5.0 * way), point(2.5, 0.0), point(-4.5, 5.0 * way)];
    ui.painter().add(Shape::convex_polygon(triangle, theme::TEXT, Stroke::NONE));
    ui.painter().line_segment([point(4.0, -5.0), point(4.0, 5.0)], Stroke::new(2.0, theme::TEXT));
    let response = response.accessible_name(name).on_hover_text(format!("{name}. {}", t!("app-shortcut", key)));
    response.clicked().then_some(Command::Step { forward })
}

fn menu<R>(button: &Response, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    let popup = Popup::from_toggle_button_response(button).align(RectAlign::TOP_END).gap(8.0);
    let shown = popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        egui::Frame::new().inner_margin(8).show(ui, |ui| {
            ui.set_width(260.0);
            contents(ui)
        })
    });
    shown.map(|shown| shown.inner.inner)
}

fn confirm_leaving(ui: &mut Ui, context: &LiveContext) -> Option<Command> {
    let (warning, button, command) = match context.origin {
        MatchOrigin::Competition(_) => {
            (t!("live-leave-counts"), primary_button(t!("live-skip-to-result")), Command::Skip)
        }
        _ => (t!("live-leave-warning"), widgets::danger_button(t!("live-leave-match")), Command::Leave(Exit::Leave)),
    };
    ui.label(warning);
    widgets::button_row(ui, |ui| ui.add(button).clicked()).then(|| ui.close()).and(Some(command))
}

/// The speeds on offer. One given on the command line takes the place of the nearest.
fn speeds_with(current: f32) -> [f32; 6] {
    let distance = |speed: f32| (speed / current).ln().abs();
    let nearest = SPEEDS[1..5].iter().copied().min_by(|a, b| distance(*a).total_cmp(&distance(*b)));
    SPEEDS.map(|speed| if Some(speed) == nearest && !SPEEDS.contains(&current) { current } else { speed })
}

/// `3×` or `1.5×`.
fn speed_label(speed: f32) -> String {
    let is_whole = (speed * 10.0).round() % 10.0 == 0.0;
    format!("{}×", decimal(speed, usize::from(!is_whole)))
}

pub(super) fn next_speed(speed: f32, faster: bool) -> f32 {
    let mut speeds = SPEEDS.into_iter();
    if faster { speeds.find(|&next| next > speed) } else { speeds.rfind(|&next| next < speed) }.unwrap_or(speed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_speed_is_offered_in_order_and_the_limits_stay() {
        assert_eq!(speeds_with(100.0), SPEEDS);
        assert_eq!(speeds_with(1.5), [1.0, 1.5, 5.0, 10.0, 30.0, 100.0]);
        assert_eq!(speeds_with(90.0), [1.0, 3.0, 5.0, 10.0, 90.0, 100.0]);
    }
}
