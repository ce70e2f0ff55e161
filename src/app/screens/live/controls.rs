//! The bar under the pitch, and the keys that do the same.

use egui::{Align, Key, Layout, Popup, PopupCloseBehavior, Rect, RectAlign, Ui, pos2, vec2};

use super::Scene;
use crate::analysis::Topic;
use crate::app::preferences::Preferences;
use crate::app::theme;
use crate::app::widgets::{self, secondary_button};
use crate::engine::{Card, Clock, Side};
use crate::workflows::live::Status;

const SPEEDS: [f32; 6] = [1.0, 3.0, 5.0, 10.0, 30.0, 100.0];
/// With less room than this, the line that shows the match's course is left out.
const SHORTEST_COURSE: f32 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    TogglePause,
    Skip,
    Leave,
}

pub(super) fn show(
    ui: &mut Ui,
    rect: Rect,
    scene: &Scene,
    paused: bool,
    preferences: &mut Preferences,
    save_error: Option<&str>,
) -> Option<Command> {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, theme::PANEL);
    let row = Rect::from_center_size(rect.center(), vec2(rect.width() - 24.0, theme::CONTROL_HEIGHT));
    let playing = scene.moment.status == Status::Playing;
    let mut command = if playing { read_keys(ui, &mut preferences.speed) } else { None };

    let mut left = widgets::region(ui, row, Layout::left_to_right(Align::Center));
    let pause = if paused && playing { widgets::primary_button("Resume") } else { secondary_button("Pause") };
    if left.add_enabled(playing, pause.min_size(vec2(76.0, 0.0))).clicked() {
        command = Some(Command::TogglePause);
    }
    let speeds: Vec<_> = speeds_with(preferences.speed)
        .into_iter()
        .map(|speed| (speed, format!("{}×", (speed * 10.0).round() / 10.0)))
        .collect();
    widgets::segmented(&mut left, &mut preferences.speed, &speeds);

    let mut right = widgets::region(ui, row, Layout::right_to_left(Align::Center));
    if right.add(secondary_button("Leave")).clicked() {
        command = Some(Command::Leave);
    }
    Popup::from_toggle_button_response(&right.add(secondary_button("Options")))
        .align(RectAlign::TOP_END)
        .gap(16.0)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| options(ui, preferences));
    let skip = if scene.moment.status == Status::Skipping { "Skipping…" } else { "Skip to end" };
    if right.add_enabled(playing, secondary_button(skip).min_size(vec2(96.0, 0.0))).clicked() {
        command = Some(Command::Skip);
    }

    let between = row.with_min_x(left.min_rect().right()).with_max_x(right.min_rect().left());
    if let Some(error) = save_error {
        let error = egui::RichText::new(error).small().color(theme::DANGER);
        widgets::text_in(ui, between.shrink2(vec2(8.0, 0.0)), egui::Align2::CENTER_CENTER, error);
    } else if between.width() >= SHORTEST_COURSE + 40.0 {
        course(ui, between.shrink2(vec2(20.0, 0.0)), scene);
    }
    command
}

/// The speeds on offer. One given on the command line takes the place of the nearest.
fn speeds_with(current: f32) -> [f32; 6] {
    let distance = |speed: f32| (speed / current).ln().abs();
    let nearest = SPEEDS[1..5].iter().copied().min_by(|a, b| distance(*a).total_cmp(&distance(*b)));
    SPEEDS.map(|speed| if Some(speed) == nearest && !SPEEDS.contains(&current) { current } else { speed })
}

fn read_keys(ui: &Ui, speed: &mut f32) -> Option<Command> {
    // A control reached with Tab has its own use for Space and the arrows.
    if ui.memory(|memory| memory.focused().is_some()) {
        return None;
    }
    let pressed = |key| ui.input(|input| input.key_pressed(key));
    if pressed(Key::ArrowUp) {
        *speed = SPEEDS.into_iter().find(|faster| faster > speed).unwrap_or(*speed);
    }
    if pressed(Key::ArrowDown) {
        *speed = SPEEDS.into_iter().rfind(|slower| slower < speed).unwrap_or(*speed);
    }
    pressed(Key::Space).then_some(Command::TogglePause).or(pressed(Key::End).then_some(Command::Skip))
}

fn options(ui: &mut Ui, preferences: &mut Preferences) {
    egui::Frame::new().inner_margin(8).show(ui, |ui| {
        ui.set_width(280.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::checkbox(ui, &mut preferences.smooth, "Smooth motion");
        widgets::dim_text(ui, "Glide between the match's 100 ms steps.");
        ui.add_space(12.0);
        widgets::checkbox(ui, &mut preferences.hurry_restarts, "Hurry through stoppages");
        widgets::dim_text(ui, "Speed up the wait before each restart.");
        ui.add_space(20.0);
        widgets::section_heading(ui, "Keys");
        ui.add_space(8.0);
        widgets::dim_text(ui, "Space pauses, ↑ and ↓ change the speed, and End skips to the end.");
    });
}

/// How far the match has got, with the home side's goals and sendings-off above, the away side's below.
fn course(ui: &Ui, rect: Rect, scene: &Scene) {
    let now = scene.moment.frame.clock;
    let period_end = |period: u8| Clock::start_of(period + 1).seconds();
    let length = period_end(if now.period() > 2 { 4 } else { 2 });
    let at = |clock: Clock| {
        let share = clock.seconds().min(period_end(clock.period())) / length;
        pos2(rect.left() + rect.width() * share as f32, rect.center().y)
    };
    let (painter, rail) = (ui.painter(), Rect::from_center_size(rect.center(), vec2(rect.width(), 4.0)));
    painter.rect_filled(rail, 2, theme::LINE);
    painter.rect_filled(rail.with_max_x(at(now).x), 2, theme::ACCENT);
    painter.vline(at(Clock::start_of(2)).x, rail.y_range().expand(3.0), (1.0, theme::DIM));
    for line in scene.feed {
        let Some(side) = line.team else { continue };
        let mark = at(line.clock) + vec2(0.0, if side == Side::Home { -10.0 } else { 10.0 });
        match line.topic {
            Topic::Goal => painter.circle_filled(mark, 4.0, scene.colour(side)),
            Topic::Card(Card::Red | Card::SecondYellow) => {
                painter.rect_filled(Rect::from_center_size(mark, vec2(6.0, 9.0)), 1, theme::DANGER)
            }
            _ => continue,
        };
    }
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
