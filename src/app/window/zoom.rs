//! How large everything is drawn: as the user asks, but never so large that a screen would not fit the window.

use egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
use egui::{Context, Vec2};

use crate::app::theme;

const STEP: f32 = 0.1;
const LEAST: f32 = 0.6;

/// What the user has asked for, with Ctrl and +, − or 0.
pub struct Zoom(f32);

impl Default for Zoom {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Zoom {
    /// `window` is its size in the system's points.
    pub fn update(&mut self, ctx: &Context, window: Vec2) {
        let most = (window / Vec2::from(theme::SMALLEST_LAYOUT)).min_elem().max(LEAST);
        let pressed = |shortcut| ctx.input_mut(|input| input.consume_shortcut(shortcut));
        if pressed(&ZOOM_IN) || pressed(&ZOOM_IN_SECONDARY) {
            self.0 = (self.0 + STEP).min(most.max(self.0));
        } else if pressed(&ZOOM_OUT) {
            self.0 = (self.0.min(most) - STEP).max(LEAST);
        } else if pressed(&ZOOM_RESET) {
            *self = Self::default();
        }
        ctx.set_zoom_factor(self.0.min(most));
    }
}

#[test]
fn the_keys_zoom_as_far_as_every_screen_still_fits() {
    use egui::{Event, Key, Modifiers, RawInput, vec2};
    let (ctx, mut zoom) = (Context::default(), Zoom::default());
    theme::install(&ctx);
    let mut after = |window, keys: &[Key]| {
        for key in keys.iter().map(Some).chain([None, None]) {
            let press = |&key| Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::COMMAND,
            };
            let input = RawInput { events: Vec::from_iter(key.map(press)), ..RawInput::default() };
            ctx.run_ui(input, |ui| zoom.update(ui, window)).textures_delta.clear();
        }
        (100.0 * ctx.zoom_factor()).round()
    };
    let (small, usual) = (vec2(960.0, 540.0), vec2(1280.0, 800.0));
    assert_eq!([after(small, &[]), after(usual, &[])], [84.0, 100.0]);
    assert_eq!([after(usual, &[Key::Plus]), after(usual, &[Key::Plus; 5])], [110.0, 125.0]);
    assert_eq!([after(usual, &[Key::Minus]), after(usual, &[Key::Num0])], [115.0, 100.0]);
}
