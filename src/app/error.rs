//! Why the app could not run.

use touchline_text::t;

use crate::store::StoreError;

/// Why the app could not open its window, or keep it open.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AppError {
    /// No display is named, or the one named does not answer. Holds which.
    #[error("{}", t!("app-no-display", cause = .0))]
    NoDisplay(String),
    /// There is a display, but not the system libraries that a window needs.
    #[error(
        "{}",
        t!("app-missing-libraries", libraries = .libraries.join(", "), packages = .packages.join(" "))
    )]
    MissingLibraries {
        /// Their file names.
        libraries: Vec<&'static str>,
        /// The Debian packages that hold them.
        packages: Vec<&'static str>,
    },
    /// The graphics driver refused.
    #[error("{}", t!("app-no-opengl", cause = .0, advice = driver_advice()))]
    Graphics(String),
    /// OpenGL cannot be had without a window.
    #[error("{}", t!("app-no-egl", cause = .0, advice = driver_advice()))]
    Offscreen(String),
    /// The window system refused.
    #[error("{}", t!("app-window-failed", cause = .0))]
    Window(String),
    /// The teams could not be read.
    #[error(transparent)]
    Store(#[from] StoreError),
}

fn driver_advice() -> &'static str {
    if cfg!(target_os = "linux") { t!("app-install-driver-linux") } else { t!("app-install-driver") }
}
