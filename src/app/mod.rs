//! The desktop app: a window, the screens in it, and the OpenGL that draws the pitch.

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod benchmarks;
mod error;
mod gif_writer;
mod offscreen_ui;
mod picture_exporter;
mod preferences;
mod render;
mod screens;
mod shell;
#[cfg(test)]
#[cfg(target_os = "linux")]
mod soak;
mod stored_teams;
#[cfg(test)]
mod testing;
mod theme;
mod widgets;
mod window;

pub use error::AppError;
pub(crate) use offscreen_ui::OffscreenUi;
pub(crate) use picture_exporter::PictureExporter;

use crate::engine::Fixture;
use crate::store::Store;

/// What the app opens on.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Launch {
    /// The match set-up screen.
    #[default]
    SetUp,
    /// A match, live.
    Watch {
        /// The match to play.
        fixture: Box<Fixture>,
        /// Times real time, held within 1–100; `None` for the speed last chosen in the app.
        speed: Option<f32>,
    },
}

/// Opens the window, and returns when it is closed. Call it once, on the main thread.
pub fn run(store: Store, launch: Launch) -> Result<(), AppError> {
    let stored_teams = stored_teams::StoredTeams::open(store)?;
    window::run(|| shell::Shell::new(stored_teams, launch))
}
