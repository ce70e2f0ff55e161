//! Finding a display on Linux, and the libraries that a window loads at run time.

use std::env;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;

use touchline_text::t;
use winit::event_loop::EventLoop;
use winit::platform::wayland::EventLoopBuilderExtWayland;
use winit::platform::x11::EventLoopBuilderExtX11;

use super::Repaint;
use crate::app::AppError;

/// A library's file name and its Debian package.
type Library = (&'static str, &'static str);

const X11: &[Library] = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];
const WAYLAND: &[Library] = &[
    ("libwayland-client.so.0", "libwayland-client0"),
    ("libwayland-egl.so.1", "libwayland-egl1"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    EGL,
];
const GLX: Library = ("libGL.so.1", "libgl1");
const EGL: Library = ("libEGL.so.1", "libegl1");

/// Connects to Wayland if it answers, and otherwise to X11.
pub fn event_loop() -> Result<EventLoop<Repaint>, AppError> {
    let mut builder = EventLoop::with_user_event();
    if wayland_answers() {
        require(WAYLAND)?;
        return builder.with_wayland().build().map_err(|error| AppError::Window(error.to_string()));
    }
    let Some(display) = variable("DISPLAY") else {
        return Err(match variable("WAYLAND_DISPLAY") {
            Some(display) => {
                AppError::NoDisplay(t!("app-display-not-answering", variable = "WAYLAND_DISPLAY", display))
            }
            None => AppError::NoDisplay(t!("app-display-not-set").to_owned()),
        });
    };
    // Asked without any library, so that nobody is sent to install one for a display that is not there.
    // Held until winit has connected too: an X server restarts when its last client leaves.
    let Ok(_connection) = x11rb::connect(None) else {
        return Err(AppError::NoDisplay(t!("app-display-not-answering", variable = "DISPLAY", display)));
    };
    // Either of GLX and EGL will do.
    require(&[X11, if loads(GLX) || !loads(EGL) { &[GLX] } else { &[] }].concat())?;
    builder.with_x11().build().map_err(|error| AppError::Window(error.to_string()))
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn wayland_answers() -> bool {
    let folder = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    variable("WAYLAND_SOCKET").is_some()
        || variable("WAYLAND_DISPLAY").is_some_and(|name| UnixStream::connect(folder.join(name)).is_ok())
}

/// Checked beforehand, because winit panics without some and glutin does not say which it missed.
fn require(needed: &[Library]) -> Result<(), AppError> {
    let (libraries, packages): (Vec<_>, Vec<_>) = needed.iter().copied().filter(|&library| !loads(library)).unzip();
    if libraries.is_empty() { Ok(()) } else { Err(AppError::MissingLibraries { libraries, packages }) }
}

#[expect(unsafe_code, reason = "loading the window's and OpenGL's system libraries")]
fn loads((file, _): Library) -> bool {
    // SAFETY: loading runs the library's initialisers, as winit or glutin is about to do with the
    // same file. It is never unloaded, so no finaliser runs.
    unsafe { libloading::Library::new(file) }.map(std::mem::forget).is_ok()
}
