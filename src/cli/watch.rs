//! `touchline watch`, and `touchline` alone: the commands that open the app.

use std::io::Write;

use touchline_text::{Language, t};

use super::match_options::MatchOptions;
use super::notices::note;
use super::view_options::ViewOptions;
use super::{Database, Failure, terminal};
use crate::engine::Fixture;
use crate::store::{Store, StoreError};
use crate::workflows::SPEEDS;
use crate::workflows::camera::Camera;

#[derive(clap::Args)]
pub(super) struct Watch {
    #[command(flatten)]
    options: MatchOptions,
    /// The playback speed, from 1 to 100 times real time [default: the speed last chosen in the app]
    #[arg(long, value_name = "X", allow_negative_numbers = true, value_parser = speed)]
    speed: Option<f32>,
    #[command(flatten)]
    view: ViewOptions,
}

impl Watch {
    pub fn run(self, mut database: Database, language: Option<Language>, out: &mut impl Write) -> Result<(), Failure> {
        let view = self.view.chosen()?;
        if let Err(error) = open_store(&mut database, language) {
            return recover(&database, error);
        }
        let fixture = self.options.fixture(&mut database)?;
        match window(database.take_store()?, Some(&fixture), self.speed, view)? {
            Window::Closed => Ok(()),
            Window::Impossible(reason) => in_terminal(&reason, &fixture, out),
        }
    }
}

pub(super) fn open_app(
    mut database: Database,
    language: Option<Language>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if let Err(error) = open_store(&mut database, language) {
        return recover(&database, error);
    }
    match window(database.take_store()?, None, None, None)? {
        Window::Closed => Ok(()),
        Window::Impossible(reason) => in_terminal(&reason, &terminal::default_fixture(database.store()?)?, out),
    }
}

/// Unless a `language` was asked for, the one chosen in the app replaces the system's.
fn open_store(database: &mut Database, language: Option<Language>) -> Result<(), StoreError> {
    let chosen = Language::best_for(database.store()?.setting("language").ok().flatten());
    language.or(chosen).into_iter().for_each(Language::set_for_program);
    Ok(())
}

fn in_terminal(reason: &str, fixture: &Fixture, out: &mut impl Write) -> Result<(), Failure> {
    note(t!("cli-played-in-terminal", reason));
    terminal::commentate(fixture, out)
}

enum Window {
    /// By the user.
    #[cfg_attr(not(feature = "gui"), expect(dead_code, reason = "no window ever opens"))]
    Closed,
    /// For this reason.
    Impossible(String),
}

#[cfg(feature = "gui")]
fn window(
    store: Store,
    fixture: Option<&Fixture>,
    speed: Option<f32>,
    view: Option<Option<Camera>>,
) -> Result<Window, Failure> {
    use crate::app::{self, AppError, Launch};

    let launch = fixture.map_or(Launch::SetUp, |fixture| Launch::Watch { fixture: Box::new(fixture.clone()), speed });
    match app::run_with(store, launch, view) {
        Ok(()) => Ok(Window::Closed),
        Err(error @ AppError::NoDisplay(_)) => Ok(Window::Impossible(error.to_string())),
        Err(error) => Err(error.to_string().into()),
    }
}

#[cfg(not(feature = "gui"))]
fn window(_: Store, _: Option<&Fixture>, _: Option<f32>, _: Option<Option<Camera>>) -> Result<Window, Failure> {
    Ok(Window::Impossible(t!("cli-no-window").to_owned()))
}

/// Fails with `error`, unless the user gets a database that works.
#[cfg(feature = "gui")]
fn recover(database: &Database, error: StoreError) -> Result<(), Failure> {
    let (path, message) = (database.path()?, error.to_string());
    if matches!(crate::app::recover(path, error), Ok(true)) { Ok(()) } else { Err(message.into()) }
}

#[cfg(not(feature = "gui"))]
fn recover(_: &Database, error: StoreError) -> Result<(), Failure> {
    Err(error.into())
}

fn speed(text: &str) -> Result<f32, String> {
    let speed = text.trim_end_matches(['x', 'X', '×']).parse().ok().filter(|speed| SPEEDS.contains(speed));
    speed.ok_or_else(|| t!("cli-bad-speed", least = SPEEDS.start(), most = SPEEDS.end()))
}
