//! The desktop app: a window, the screens in it, and the OpenGL that draws the pitch.

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod benchmarks;
mod error;
mod gif_writer;
mod language_menu;
mod my_club;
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

use std::path::PathBuf;

use self::screens::recovery::RecoveryScreen;
use self::shell::Shell;
use crate::engine::Fixture;
use crate::store::{Store, StoreError};
use crate::workflows::camera::Camera;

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
    run_with(store, launch, None)
}

/// The same, with the match seen from a camera, or in 2D, whatever was last chosen in the app.
pub(crate) fn run_with(store: Store, launch: Launch, view: Option<Option<Camera>>) -> Result<(), AppError> {
    let stored_teams = stored_teams::StoredTeams::open(store)?;
    let contents = || {
        let mut shell = Shell::new(stored_teams, launch);
        view.into_iter().for_each(|camera| shell.view_from(camera));
        Contents::Shell(Box::new(shell))
    };
    window::run(contents).map(drop)
}

/// The same for a database that cannot be opened. Gives whether the user ended with one that can.
pub(crate) fn recover(database: PathBuf, error: StoreError) -> Result<bool, AppError> {
    window::run(|| Contents::Recovery(Box::new(RecoveryScreen::new(database, error))))
}

/// What the window holds.
enum Contents {
    Recovery(Box<RecoveryScreen>),
    Shell(Box<Shell>),
}

impl Contents {
    fn show(&mut self, ui: &mut egui::Ui) {
        match self {
            Self::Shell(shell) => shell.show(ui),
            Self::Recovery(screen) => {
                if let Some(stored_teams) = screen.show(ui) {
                    *self = Self::Shell(Box::new(Shell::new(stored_teams, Launch::SetUp)));
                }
            }
        }
    }

    fn shell(&mut self) -> Option<&mut Shell> {
        if let Self::Shell(shell) = self { Some(shell) } else { None }
    }

    fn may_close(&mut self) -> bool {
        self.shell().is_none_or(Shell::may_close)
    }
}
