//! The page with the pitch on it: where its parts go, and its keys.

use egui::{Key, Ui};

use super::banners::Banners;
use super::dragging::Drag;
use super::sidebar::{Sidebar, Tab};
use super::{Command, LiveContext, controls, interval, lead_in, menus, pitch_input, result, timeline};
use crate::analysis::Topic;
use crate::app::preferences::Preferences;
use crate::app::screens::broadcast::{PitchView, scoreboard};
use crate::app::theme;
use crate::engine::{Side, TICKS_PER_SECOND};

/// Above and below the pitch.
const PITCH_GAP: f32 = 8.0;
/// The ticks that Shift with an arrow jumps.
const JUMP: u32 = 10 * TICKS_PER_SECOND;
/// The zoom at which the cells can be made out.
const THREADS_ZOOM: f32 = 3.5;

#[derive(Default)]
pub(super) struct View {
    pub pitch_view: PitchView,
    pub key_moments: bool,
    /// What has gone wrong, short of the match itself.
    pub error: Option<String>,
    pub showing_keys: bool,
    pub drag: Option<Drag>,
    banners: Banners,
    sidebar: Sidebar,
}

impl View {
    pub fn shows_threads(&self) -> bool {
        self.sidebar.tab == Tab::Threads
    }

    pub fn show(&mut self, ui: &mut Ui, context: &LiveContext, take_keys: bool) -> Vec<Command> {
        let (mut commands, showed_threads) = (Vec::new(), self.shows_threads());
        // A control reached with Tab has its own use for Space and the arrows.
        if take_keys && !self.showing_keys && ui.memory(|memory| memory.focused().is_none()) {
            let presses = ui.input(|input| input.events.iter().filter_map(key_press).collect::<Vec<_>>());
            // An open list or menu has its own use for all but the letters.
            let in_a_menu = egui::Popup::is_any_open(ui);
            let presses = presses.into_iter().filter(|(key, _)| !in_a_menu || (Key::A..=Key::Z).contains(key));
            commands.extend(presses.filter_map(|(key, shift)| self.press(key, shift, context)));
        }
        let (page, board) =
            (ui.max_rect(), if context.in_excerpt { &context.moment.frame } else { &context.moment.board });
        let least = Sidebar::tabs_width(ui).max(if self.shows_threads() { 400.0 } else { 328.0 });
        let side = page.with_min_x(page.right() - (page.width() * 0.247).min(420.0).max(least).round());
        let main = page.with_max_x(side.left() - theme::GAP);
        let top = main.with_max_y(main.top() + scoreboard::HEIGHT);
        // With the threads on show there is no room for the controls beside the sidebar.
        let bar =
            if main.width() < controls::LEAST_WIDTH { page } else { main }.with_min_y(page.bottom() - controls::HEIGHT);
        let pitch = main.with_min_y(top.bottom() + PITCH_GAP).with_max_y(bar.top() - PITCH_GAP);
        let side = if bar.right() > side.left() { side.with_max_y(pitch.bottom()) } else { side };

        let this_period = context
            .commentary()
            .iter()
            .filter(|line| line.clock.period() == board.clock.period() && line.tick <= board.tick);
        let added_time = this_period
            .rev()
            .find_map(|line| if let Topic::AddedTime(minutes) = line.topic { Some(minutes) } else { None });
        let pending = Side::BOTH.map(|side| !context.hides(side));
        scoreboard::show(ui, top, context.sides, board, scoreboard::Extras { added_time, pending });
        let picked = self.pitch_view.picked;
        let coached = self.sidebar.side(context);
        commands.extend(pitch_input::show(ui, pitch, context, self, coached));
        if let Some(player) = self.pitch_view.picked.filter(|&player| Some(player) != picked) {
            self.sidebar.turn_to(player, context);
        }
        self.banners.update(ui.input(|input| input.time), context);
        self.banners.show(ui, pitch, context.sides);
        commands.extend(interval::show(ui, pitch, context, &mut self.sidebar));
        commands.extend(result::show(ui, pitch, context));
        commands.extend(controls::show(ui, bar, context, self));
        commands.extend(self.sidebar.show(ui, side, context, &mut self.pitch_view));
        self.showing_keys = self.showing_keys && menus::keys(ui);

        match (showed_threads, self.shows_threads()) {
            (false, true) => self.pitch_view.follow_at(THREADS_ZOOM),
            (true, false) => self.pitch_view.fit(),
            _ => return commands,
        }
        ui.request_repaint();
        commands
    }

    fn press(&mut self, key: Key, shift: bool, context: &LiveContext) -> Option<Command> {
        let (now, preferences) = (context.moment.frame.tick, context.preferences);
        let mut marks = timeline::marks(context).map(|(line, _)| lead_in(line.tick));
        match key {
            Key::Space => return Some(Command::TogglePause),
            Key::ArrowLeft if shift => return Some(Command::Seek(now.saturating_sub(JUMP))),
            Key::ArrowRight if shift => return Some(Command::Seek(now + JUMP)),
            Key::ArrowLeft | Key::ArrowRight => return Some(Command::Step { forward: key == Key::ArrowRight }),
            Key::ArrowUp | Key::ArrowDown => {
                let speed = controls::next_speed(preferences.speed, key == Key::ArrowUp);
                return Some(Command::Prefer(Preferences { speed, ..preferences }));
            }
            // Some way back, or a second press would only find the same mark again.
            Key::PageUp => return Some(Command::Seek(marks.rfind(|&mark| mark + JUMP / 2 < now).unwrap_or(0))),
            Key::PageDown => return Some(Command::Seek(marks.find(|&mark| mark > now).unwrap_or(context.seen))),
            Key::Home => return Some(Command::Seek(0)),
            Key::L => return Some(Command::Seek(context.seen)),
            Key::End => return Some(Command::Skip),
            Key::K => return Some(Command::ToggleKeyMoments),
            Key::D => {
                return Some(Command::Prefer(Preferences {
                    hurry_restarts: !preferences.hurry_restarts,
                    ..preferences
                }));
            }
            Key::R => return Some(Command::ShowAgain),
            Key::E => return Some(Command::Export),
            Key::W if !context.keeps_secrets() => return Some(Command::WhatIf),
            Key::Enter if context.is_over() => return Some(Command::Report),
            Key::Escape if context.moment.in_passage => return Some(Command::EndPassage),
            Key::Escape => self.pitch_view.picked = None,
            Key::Plus | Key::Equals => self.pitch_view.zoom_by(menus::ZOOM_STEP, None),
            Key::Minus => self.pitch_view.zoom_by(menus::ZOOM_STEP.recip(), None),
            Key::Num0 => self.pitch_view.fit(),
            Key::V => return Some(Command::Prefer(Preferences { in_3d: !preferences.in_3d, ..preferences })),
            Key::Num1 | Key::Num2 | Key::Num3 | Key::Num4 | Key::Num5 => {
                self.pitch_view.choose(menus::cameras()[key as usize - Key::Num1 as usize].0);
                return Some(Command::Prefer(Preferences { in_3d: true, ..preferences }));
            }
            Key::F => self.pitch_view.toggle_following(),
            Key::I => self.sidebar.toggle(Tab::Orders),
            Key::X => self.sidebar.toggle(Tab::Substitutions),
            Key::T => self.sidebar.toggle(Tab::Strategy),
            Key::U => self.sidebar.toggle(Tab::Threads),
            Key::Questionmark | Key::F1 => self.showing_keys = true,
            _ => self.pitch_view.toggle(menus::overlays().into_iter().find(|overlay| overlay.2 == key)?.0),
        }
        None
    }
}

/// With whether Shift is down. Ctrl and Alt are left to the window, and only moving about repeats.
fn key_press(event: &egui::Event) -> Option<(Key, bool)> {
    let egui::Event::Key { key, pressed: true, repeat, modifiers, .. } = *event else { return None };
    let repeats = matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::Plus | Key::Equals | Key::Minus);
    (!modifiers.command && !modifiers.alt && (repeats || !repeat)).then_some((key, modifiers.shift))
}
