//! The real window, clicked through under X11. docs/development/testing.md gives the command.
#![cfg(test)]
#![cfg(target_os = "linux")]

use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{fs, thread};

use image::{ImageFormat, Rgb, RgbImage, imageops};
use parking_lot::Mutex;
use tempfile::TempDir;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// The places below are pixels in a window of this size.
const WINDOW: (u32, u32) = (1280, 800);
const KICK_OFF: [u32; 2] = [1168, 754];
const PAUSE: [u32; 2] = [92, 762];
const VIEW_3D: [u32; 2] = [714, 762];
const LEAVE: [u32; 2] = [882, 762];
const REALLY_LEAVE: [u32; 2] = [830, 710];
const LANGUAGE: [u32; 2] = [1244, 22];
const PORTUGUESE: [u32; 2] = [1200, 93];
/// Left, top, width and height of the tabs, and of the left edge of the menu of languages.
const TABS: [u32; 4] = [130, 8, 700, 28];
const LANGUAGES: [u32; 4] = [1110, 56, 60, 50];
/// Left, top, width and height of a part of the live view that lies within the touchlines.
const PITCH: [u32; 4] = [70, 190, 800, 440];

/// How many screenshots running must be alike for play to have stopped.
const STILL_SHOTS: usize = 8;

/// The tests share one screen and one pointer, so they take turns.
static SCREEN: Mutex<()> = Mutex::new(());

/// The app, with a new database. Dropping it ends the process.
struct App {
    process: Child,
    window: String,
    folder: TempDir,
}

impl App {
    fn open() -> Self {
        assert!(std::env::var_os("DISPLAY").is_some(), "this test needs an X display; see docs/development/testing.md");
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_touchline"));
        command.env("TOUCHLINE_DB", folder.path().join("test.db")).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("TOUCHLINE_LANG", "en").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        let mut app = Self { process: command.spawn().unwrap(), window: String::new(), folder };
        let search =
            ["search", "--all", "--onlyvisible", "--pid", &app.process.id().to_string(), "--name", "Touchline"];
        wait_until("the window opens", || {
            assert_eq!(app.process.try_wait().unwrap(), None, "the app has ended");
            let found = Command::new("xdotool").args(search).output().expect("xdotool is installed");
            app.window = String::from_utf8(found.stdout).unwrap().trim().to_owned();
            !app.window.is_empty()
        });
        app
    }

    fn click(&self, [x, y]: [u32; 2]) {
        run("xdotool", &["mousemove", "--window", &self.window, &x.to_string(), &y.to_string(), "click", "1"]);
    }

    fn screenshot(&self) -> RgbImage {
        let png = run("import", &["-silent", "-window", &self.window, "-quality", "10", "png24:-"]);
        let shot = image::load_from_memory_with_format(&png, ImageFormat::Png).unwrap().into_rgb8();
        assert_eq!(shot.dimensions(), WINDOW, "the screen is too small for the window");
        shot
    }

    fn pitch(&self) -> RgbImage {
        self.part(PITCH)
    }

    fn stored_language(&self) -> Option<String> {
        let db = rusqlite::Connection::open(self.folder.path().join("test.db")).unwrap();
        db.query_row("SELECT value FROM settings WHERE key = 'language'", [], |row| row.get(0)).ok()
    }

    fn part(&self, [left, top, width, height]: [u32; 4]) -> RgbImage {
        imageops::crop_imm(&self.screenshot(), left, top, width, height).to_image()
    }

    /// Set-up has a green Kick off button where the live view has its feed.
    fn shows_set_up(&self) -> bool {
        let [x, y] = KICK_OFF;
        let button = imageops::crop_imm(&self.screenshot(), x - 70, y - 12, 140, 24).to_image();
        share(&button, is_green) > 0.5
    }

    fn match_threads(&self) -> usize {
        let tasks = fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap().flatten();
        let names = tasks.filter_map(|task| fs::read_to_string(task.path().join("comm")).ok());
        names.filter(|name| ["home-", "away-", "ball", "referee"].iter().any(|start| name.starts_with(start))).count()
    }

    #[track_caller]
    fn wait_for_play_to_move(&self) {
        let before = self.pitch();
        // Several markers' worth of grass is uncovered, which no banner or label could do by appearing.
        let uncovered = |(was, is): &(&Rgb<u8>, &Rgb<u8>)| !is_green(was) && is_green(is);
        wait_until("play moves", || before.pixels().zip(self.pitch().pixels()).filter(uncovered).count() > 1500);
    }

    #[track_caller]
    fn wait_for_play_to_stop(&self) {
        let (mut last, mut alike) = (self.pitch(), 0);
        wait_until("play stops", || {
            let now = self.pitch();
            alike = if now == last { alike + 1 } else { 0 };
            last = now;
            alike == STILL_SHOTS
        });
    }

    /// A running match can stand still before a restart, but its button is then grey, not green.
    fn offers_to_resume(&self) -> bool {
        let [x, y] = PAUSE;
        share(&imageops::crop_imm(&self.screenshot(), x - 30, y - 10, 60, 20).to_image(), is_green) > 0.5
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

fn run(program: &str, arguments: &[&str]) -> Vec<u8> {
    let output = Command::new(program).args(arguments).output().unwrap_or_else(|error| panic!("{program}: {error}"));
    assert!(output.status.success(), "{program} {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[track_caller]
fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

fn is_green(&Rgb([red, green, blue]): &Rgb<u8>) -> bool {
    green > red.saturating_add(40) && green > blue.saturating_add(30)
}

fn is_red(&Rgb([red, green, _]): &Rgb<u8>) -> bool {
    red > 240 && green < 120
}

fn is_chalk(pixel: &Rgb<u8>) -> bool {
    pixel.0.iter().all(|&level| level > 170)
}

fn share(picture: &RgbImage, is: fn(&Rgb<u8>) -> bool) -> f32 {
    picture.pixels().filter(|pixel| is(pixel)).count() as f32 / picture.pixels().len() as f32
}

/// Grass nearly all over, and a halfway line down the middle.
fn is_a_pitch(picture: &RgbImage) -> bool {
    let (middle, height) = (picture.width() / 2, picture.height());
    let on_the_line = (0..height).filter(|&y| (middle - 3..middle + 3).any(|x| is_chalk(picture.get_pixel(x, y))));
    share(picture, is_green) > 0.85 && on_the_line.count() as u32 > height * 2 / 3
}

#[test]
#[ignore = "needs an X display, xdotool and ImageMagick"]
fn a_match_is_started_watched_paused_and_left() {
    let _screen = SCREEN.lock();
    let app = App::open();
    wait_until("set-up is shown", || app.shows_set_up());
    assert!(!is_a_pitch(&app.pitch()));
    assert_eq!(app.match_threads(), 0);

    app.click(KICK_OFF);
    wait_until("the pitch is drawn", || is_a_pitch(&app.pitch()));
    wait_until("22 players, the ball and the referee have their threads", || app.match_threads() == 24);
    app.wait_for_play_to_move();

    app.click(PAUSE);
    wait_until("the match is paused", || app.offers_to_resume());
    app.wait_for_play_to_stop();
    app.click(PAUSE);
    app.wait_for_play_to_move();

    app.click(VIEW_3D);
    wait_until("the stadium is drawn", || !is_a_pitch(&app.pitch()) && share(&app.pitch(), is_green) > 0.5);
    app.wait_for_play_to_move();
    app.click(VIEW_3D);
    wait_until("it is from above again", || is_a_pitch(&app.pitch()));

    app.click(LEAVE);
    wait_until("it asks", || is_red(app.screenshot().get_pixel(REALLY_LEAVE[0], REALLY_LEAVE[1] - 10)));
    app.click(REALLY_LEAVE);
    wait_until("set-up is back", || app.shows_set_up());
    wait_until("the match's threads have ended", || app.match_threads() == 0);
}

#[test]
#[ignore = "needs an X display, xdotool and ImageMagick"]
fn the_language_is_changed_during_a_match_and_stored() {
    let _screen = SCREEN.lock();
    let app = App::open();
    wait_until("set-up is shown", || app.shows_set_up());
    app.click(KICK_OFF);
    wait_until("the pitch is drawn", || is_a_pitch(&app.pitch()));
    app.click(PAUSE);
    wait_until("the match is paused", || app.offers_to_resume());
    app.wait_for_play_to_stop();

    let (english, closed) = (app.part(TABS), app.part(LANGUAGES));
    app.click(LANGUAGE);
    wait_until("the menu opens", || app.part(LANGUAGES) != closed);
    app.click(PORTUGUESE);
    wait_until("the choice is stored", || app.stored_language().as_deref() == Some("pt-BR"));
    wait_until("the tabs are in Portuguese", || app.part(TABS) != english);

    assert!(app.offers_to_resume());
    assert_eq!(app.match_threads(), 24);
    app.click(PAUSE);
    app.wait_for_play_to_move();
}
