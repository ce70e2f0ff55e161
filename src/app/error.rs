//! Why the app could not run.

use crate::store::StoreError;

/// Why the app could not open its window, or keep it open.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AppError {
    /// No display is named, or the one named does not answer. Holds which.
    #[error("there is no display ({0})")]
    NoDisplay(String),
    /// There is a display, but not the system libraries that a window needs.
    #[error(
        "the window needs {}, which could not be loaded; on Debian or Ubuntu, run: sudo apt install {}",
        libraries.join(", "),
        packages.join(" ")
    )]
    MissingLibraries {
        /// Their file names.
        libraries: Vec<&'static str>,
        /// The Debian packages that hold them.
        packages: Vec<&'static str>,
    },
    /// The graphics driver refused.
    #[error("OpenGL 3.3 or OpenGL ES 3.0 is not working ({0}); {DRIVER_ADVICE}")]
    Graphics(String),
    /// OpenGL cannot be had without a window.
    #[error("pictures are drawn through EGL, which is not working ({0}); {DRIVER_ADVICE}")]
    Offscreen(String),
    /// The window system refused.
    #[error("the window failed: {0}")]
    Window(String),
    /// The teams could not be read.
    #[error(transparent)]
    Store(#[from] StoreError),
}

const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "install a graphics driver, which on Debian or Ubuntu is: sudo apt install libgl1 libegl1 libgl1-mesa-dri"
} else {
    "install or update the graphics driver"
};
