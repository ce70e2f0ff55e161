//! The two menus of the bar, and the list of keys.

use egui::{Align2, Button, Key, Ui};
use touchline_text::{decimal, t};

use super::view::View;
use super::{Command, LiveContext};
use crate::app::screens::broadcast::{Overlay, PitchView};
use crate::app::theme;
use crate::app::widgets::{self, bold, paint_text, small, text_in};
use crate::workflows::camera::Camera;

pub const ZOOM_STEP: f32 = std::f32::consts::SQRT_2;

pub fn overlays() -> [(Overlay, &'static str, Key); 6] {
    [
        (Overlay::Bases, t!("live-overlay-bases"), Key::B),
        (Overlay::OffsideLine, t!("live-overlay-offside"), Key::O),
        (Overlay::Shape, t!("live-overlay-shape"), Key::S),
        (Overlay::Space, t!("live-overlay-space"), Key::C),
        (Overlay::Names, t!("live-overlay-names"), Key::N),
        (Overlay::Passes, t!("live-overlay-passes"), Key::P),
    ]
}

/// In the order of the keys 1 to 5.
pub fn cameras() -> [(Camera, &'static str); 5] {
    [
        (Camera::Broadcast, t!("live-camera-broadcast")),
        (Camera::Goal, t!("live-camera-goal")),
        (Camera::Player, t!("live-camera-player")),
        (Camera::Tactical, t!("live-camera-tactical")),
        (Camera::Orbit, t!("live-camera-orbit")),
    ]
}

fn shortcuts() -> [(&'static str, &'static str); 26] {
    [
        (t!("app-key-space"), t!("live-keys-pause")),
        ("← →", t!("live-keys-step")),
        ("Shift ← →", t!("live-keys-jump")),
        ("↑ ↓", t!("live-keys-speed")),
        ("PgUp PgDn", t!("live-keys-marks")),
        ("Home", t!("live-keys-kick-off")),
        ("L", t!("live-keys-live")),
        ("End", t!("live-keys-end")),
        ("K", t!("live-keys-highlights")),
        ("D", t!("live-hurry-stoppages")),
        ("R", t!("live-keys-replay")),
        ("Esc", t!("live-keys-escape")),
        ("V  1–5", t!("live-keys-cameras")),
        ("+ − 0", t!("live-keys-zoom")),
        ("F", t!("live-follow-ball")),
        ("B O", t!("live-keys-bases-offside")),
        ("S C", t!("live-keys-shape-space")),
        ("N P", t!("live-keys-names-passes")),
        ("I", t!("live-keys-orders")),
        ("X", t!("live-keys-substitutions")),
        ("T", t!("live-keys-strategy")),
        ("U", t!("live-keys-threads")),
        ("E", t!("export")),
        ("W", t!("live-keys-what-if")),
        ("?", t!("live-keys-help")),
        ("Enter", t!("live-keys-report")),
    ]
}

/// Gives whether it was clicked.
fn option(ui: &mut Ui, mut ticked: bool, name: &str, key: &str) -> bool {
    let row = widgets::row(ui, theme::CONTROL_HEIGHT);
    paint_text(ui, row, Align2::RIGHT_CENTER, small(key));
    widgets::checkbox(&mut widgets::left_to_right(ui, row), &mut ticked, name).clicked()
}

pub(super) fn view(ui: &mut Ui, pitch_view: &mut PitchView) {
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::section_heading(ui, t!("live-overlays"));
    for (overlay, name, key) in overlays() {
        if option(ui, pitch_view.shows(overlay), name, key.name()) {
            pitch_view.toggle(overlay);
        }
    }
    ui.add_space(10.0);
    widgets::section_heading(ui, t!("live-camera"));
    if pitch_view.may_follow() && option(ui, pitch_view.is_following(), t!("live-follow-ball"), "F") {
        pitch_view.toggle_following();
    }
    ui.horizontal(|ui| {
        for (name, factor) in [(t!("live-zoom-in"), ZOOM_STEP), (t!("live-zoom-out"), ZOOM_STEP.recip())] {
            if ui.button(name).clicked() {
                pitch_view.zoom_by(factor, None);
            }
        }
        if !pitch_view.in_3d {
            widgets::dim_text(ui, format!("{}×", decimal(pitch_view.zoom(), 1)));
        }
    });
    ui.add_space(6.0);
    ui.label(small(if pitch_view.in_3d { t!("live-mouse-hint-3d") } else { t!("live-mouse-hint") }));
}

pub(super) fn more(ui: &mut Ui, context: &LiveContext, view: &mut View) -> Option<Command> {
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut chosen = context.preferences;
    chosen.hurry_restarts ^= option(ui, chosen.hurry_restarts, t!("live-hurry-stoppages"), "D");
    chosen.replay_goals ^= option(ui, chosen.replay_goals, t!("live-replay-goals"), "");
    chosen.pause_at_intervals ^= option(ui, chosen.pause_at_intervals, t!("live-pause-at-half-time"), "");
    chosen.pause_on_incidents ^= option(ui, chosen.pause_on_incidents, t!("live-pause-on-incidents"), "");
    chosen.smooth ^= option(ui, chosen.smooth, t!("live-smooth"), "");
    let mut command = (chosen != context.preferences).then_some(Command::Prefer(chosen));
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        let [again, export, keys] =
            [t!("live-last-ten-seconds"), t!("live-export"), t!("live-keys")].map(|name| ui.button(name).clicked());
        view.showing_keys |= keys;
        command = command.take().or(again.then_some(Command::ShowAgain)).or(export.then_some(Command::Export));
        if again || export || keys {
            ui.close();
        }
    });
    ui.add_space(4.0);
    let what_if = ui.add_enabled(!context.keeps_secrets(), Button::new(t!("live-what-if")));
    if what_if.on_hover_text(t!("app-shortcut", key = "W")).on_disabled_hover_text(t!("live-what-if-secret")).clicked()
    {
        ui.close();
        return Some(Command::WhatIf);
    }
    command
}

/// Gives whether it stays open.
pub(super) fn keys(ui: &Ui) -> bool {
    let (closed, dismissed) = widgets::dialog(ui, t!("live-keys"), 640.0, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let all = shortcuts();
        let (first, second) = all.split_at(all.len() / 2);
        for pair in first.iter().zip(second) {
            let cells = widgets::columns(widgets::row(ui, 22.0), 8.0, [92.0, 0.0, 56.0, 0.0]);
            for (cells, (key, does)) in cells.chunks(2).zip([pair.0, pair.1]) {
                text_in(ui, cells[0], Align2::LEFT_CENTER, bold(*key, 13.0).color(theme::ACCENT));
                text_in(ui, cells[1], Align2::LEFT_CENTER, *does);
            }
        }
        widgets::button_row(ui, |ui| ui.button(t!("live-keys-close")).clicked())
    });
    !closed && !dismissed
}
