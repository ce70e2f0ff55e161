//! The two menus of the bar, and the list of keys.

use egui::{Align2, Button, Key, Ui};

use super::view::View;
use super::{Command, LiveContext};
use crate::app::screens::broadcast::{Overlay, PitchView};
use crate::app::theme;
use crate::app::widgets::{self, bold, paint_text, small, text_in};
use crate::workflows::camera::Camera;

pub const ZOOM_STEP: f32 = std::f32::consts::SQRT_2;

pub const OVERLAYS: [(Overlay, &str, Key); 6] = [
    (Overlay::Bases, "Base positions", Key::B),
    (Overlay::OffsideLine, "Offside line", Key::O),
    (Overlay::Shape, "Team shape", Key::S),
    (Overlay::Space, "Space controlled", Key::C),
    (Overlay::Names, "Names", Key::N),
    (Overlay::Passes, "Pass lines", Key::P),
];

/// In the order of the keys 1 to 5.
pub const CAMERAS: [(Camera, &str); 5] = [
    (Camera::Broadcast, "Broadcast"),
    (Camera::Goal, "Goal"),
    (Camera::Player, "Player"),
    (Camera::Tactical, "Tactical"),
    (Camera::Orbit, "Orbit"),
];

const KEYS: [(&str, &str); 26] = [
    ("Space", "Pause, or play"),
    ("← →", "One tick back, or on"),
    ("Shift ← →", "Ten seconds back, or on"),
    ("↑ ↓", "Faster, or slower"),
    ("PgUp PgDn", "The mark before, or after"),
    ("Home", "The kick-off"),
    ("L", "Back to live"),
    ("End", "Skip to the end"),
    ("K", "Key moments only"),
    ("D", "Hurry through dead time"),
    ("R", "Replay the last ten seconds"),
    ("Esc", "End a replay, or unselect a player"),
    ("V  1–5", "2D or 3D, and the 3D cameras"),
    ("+ − 0", "Zoom in, out, or not at all"),
    ("F", "Follow the ball"),
    ("B O", "Base positions, offside line"),
    ("S C", "Team shape, space controlled"),
    ("N P", "Names, pass lines"),
    ("I", "Single orders"),
    ("X", "Substitutions"),
    ("T", "The strategy, and a new tactic"),
    ("U", "The threads at work"),
    ("E", "Export"),
    ("W", "What if, from this moment"),
    ("?", "These keys"),
    ("Enter", "The report, at full time"),
];

/// Gives whether it was clicked.
fn option(ui: &mut Ui, mut ticked: bool, name: &str, key: &str) -> bool {
    let row = widgets::row(ui, theme::CONTROL_HEIGHT);
    paint_text(ui, row, Align2::RIGHT_CENTER, small(key));
    widgets::checkbox(&mut widgets::left_to_right(ui, row), &mut ticked, name).clicked()
}

pub(super) fn view(ui: &mut Ui, pitch_view: &mut PitchView) {
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::section_heading(ui, "Overlays");
    for (overlay, name, key) in OVERLAYS {
        if option(ui, pitch_view.shows(overlay), name, key.name()) {
            pitch_view.toggle(overlay);
        }
    }
    ui.add_space(10.0);
    widgets::section_heading(ui, "Camera");
    if pitch_view.may_follow() && option(ui, pitch_view.is_following(), "Follow the ball", "F") {
        pitch_view.toggle_following();
    }
    ui.horizontal(|ui| {
        for (name, factor) in [("Zoom in", ZOOM_STEP), ("Zoom out", ZOOM_STEP.recip())] {
            if ui.button(name).clicked() {
                pitch_view.zoom_by(factor, None);
            }
        }
        if !pitch_view.in_3d {
            widgets::dim_text(ui, format!("{:.1}×", pitch_view.zoom()));
        }
    });
    ui.add_space(6.0);
    let drag = if pitch_view.in_3d { "drag to orbit, drag with the right button to pan" } else { "drag to pan" };
    ui.label(small(format!(
        "On the pitch, scroll to zoom, {drag}, click a player for his orders, and drag him to move him."
    )));
}

pub(super) fn more(ui: &mut Ui, context: &LiveContext, view: &mut View) -> Option<Command> {
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut chosen = context.preferences;
    chosen.hurry_restarts ^= option(ui, chosen.hurry_restarts, "Hurry through dead time", "D");
    chosen.replay_goals ^= option(ui, chosen.replay_goals, "Replay each goal", "");
    chosen.pause_at_intervals ^= option(ui, chosen.pause_at_intervals, "Pause at half-time", "");
    chosen.pause_on_incidents ^= option(ui, chosen.pause_on_incidents, "Pause on a red card or an injury", "");
    chosen.smooth ^= option(ui, chosen.smooth, "Smooth motion", "");
    let mut command = (chosen != context.preferences).then_some(Command::Prefer(chosen));
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        let [again, export, keys] = ["Last 10 s", "Export…", "Keys"].map(|name| ui.button(name).clicked());
        view.showing_keys |= keys;
        command = command.take().or(again.then_some(Command::ShowAgain)).or(export.then_some(Command::Export));
        if again || export || keys {
            ui.close();
        }
    });
    ui.add_space(4.0);
    let what_if = ui.add_enabled(!context.keeps_secrets(), Button::new("What if, from this moment…"));
    if what_if.on_hover_text("Key: W").on_disabled_hover_text("Not while the strategies are secret").clicked() {
        ui.close();
        return Some(Command::WhatIf);
    }
    command
}

/// Gives whether it stays open.
pub(super) fn keys(ui: &Ui) -> bool {
    let (closed, dismissed) = widgets::dialog(ui, "Keys", 640.0, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let (first, second) = KEYS.split_at(KEYS.len() / 2);
        for pair in first.iter().zip(second) {
            let cells = widgets::columns(widgets::row(ui, 22.0), 8.0, [92.0, 0.0, 56.0, 0.0]);
            for (cells, (key, does)) in cells.chunks(2).zip([pair.0, pair.1]) {
                text_in(ui, cells[0], Align2::LEFT_CENTER, bold(*key, 13.0).color(theme::ACCENT));
                text_in(ui, cells[1], Align2::LEFT_CENTER, *does);
            }
        }
        widgets::button_row(ui, |ui| ui.button("Done").clicked())
    });
    !closed && !dismissed
}
