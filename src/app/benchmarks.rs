//! The app with no window, for the benchmarks. It is no part of the public interface.

use std::error::Error;
use std::time::Duration;

use super::screens::live::MatchScreen;
use super::shell::Shell;
use super::stored_teams::StoredTeams;
use super::{Launch, OffscreenUi, render};
use crate::store::{MatchId, Store};

/// A stored match, open in the app and paused.
pub struct BenchMatch<'a> {
    store: &'a Store,
    screen: MatchScreen,
}

/// The whole app, as it starts.
pub struct BenchApp(Shell);

/// Where a match or the whole app is drawn.
pub struct BenchCanvas(OffscreenUi);

impl BenchCanvas {
    /// Needs EGL.
    pub fn open() -> Result<Self, Box<dyn Error>> {
        Ok(Self(OffscreenUi::open()?))
    }

    /// As the window does after each frame, with a time that is far too long.
    pub fn note_a_late_frame(&self) {
        render::note_frame_time(&self.0.ctx, Duration::from_secs(1));
    }
}

impl<'a> BenchMatch<'a> {
    /// All that the History tab does to open a match.
    pub fn open(store: &'a Store, id: MatchId) -> Result<Self, Box<dyn Error>> {
        let screen = MatchScreen::replay(store.recording(id)?, store)?;
        screen.pause();
        Ok(Self { store, screen })
    }

    /// Goes to a tick, fetches all that the screen shows of it, and gives the tick that it got.
    pub fn seek(&mut self, tick: u32) -> Option<u32> {
        self.screen.seek(tick)
    }

    /// Turns every overlay on.
    pub fn overlay_everything(&mut self) {
        self.screen.overlay_everything();
    }

    /// In 3D, from the camera of this name.
    pub fn view_from(&mut self, camera: &str) -> Result<(), Box<dyn Error>> {
        self.screen.view_from(Some(clap::ValueEnum::from_str(camera, true)?));
        Ok(())
    }

    /// Lays out and draws a whole screen of this many pixels, and reads them back.
    pub fn draw(&mut self, canvas: &mut BenchCanvas, size: [u32; 2]) -> Result<Vec<[u8; 3]>, Box<dyn Error>> {
        Ok(canvas.0.draw(size, size[0] as f32, |ui| _ = self.screen.show(ui, self.store))?)
    }
}

impl BenchApp {
    /// All that the app does before its first frame, but for making a window.
    pub fn open(store: Store) -> Result<Self, Box<dyn Error>> {
        Ok(Self(Shell::new(StoredTeams::open(store)?, Launch::SetUp)))
    }

    /// Lays out and draws a frame of this many pixels after this input, and reads them back.
    pub fn draw(
        &mut self,
        canvas: &mut BenchCanvas,
        size: [u32; 2],
        input: &[egui::Event],
    ) -> Result<Vec<[u8; 3]>, Box<dyn Error>> {
        canvas.0.events = input.to_vec();
        Ok(canvas.0.draw(size, size[0] as f32, |ui| self.0.show(ui))?)
    }
}
