//! The app with 1,000 teams: the time to its first frame, and of a frame while a list scrolls. Needs EGL, but no display.

use std::error::Error;
use std::time::Duration;

use criterion::Criterion;
use egui::{Event, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use touchline::app::benchmarks::{BenchApp, BenchCanvas};
use touchline::formats::sample_teams;
use touchline::store::Store;

const SCREEN: [u32; 2] = [1280, 800];
const TEAMS: usize = 1000;
/// What to click to open each list, and a point within it.
const LISTS: [(&str, Pos2, Pos2); 2] = [
    ("scroll the choice of team", pos2(200.0, 108.0), pos2(200.0, 300.0)),
    ("scroll the list of teams", pos2(250.0, 22.0), pos2(100.0, 400.0)),
];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("bench.db");
    let store = Store::open(&path)?;
    for (nth, mut team) in (store.teams()?.len()..TEAMS).zip(sample_teams().into_iter().cycle()) {
        (team.name, team.short_name) = (format!("{} {nth}", team.name), nth.to_string());
        store.insert(&team)?;
    }
    let start = || -> Result<_, Box<dyn Error>> {
        let (mut app, mut canvas) = (BenchApp::open(Store::open(&path)?)?, BenchCanvas::open()?);
        app.draw(&mut canvas, SCREEN, &[])?;
        Ok((app, canvas))
    };
    let mut criterion = Criterion::default().sample_size(10).warm_up_time(Duration::from_secs(1)).configure_from_args();
    criterion.bench_function("start", |bencher| bencher.iter(|| assert!(start().is_ok())));

    for (name, opener, within) in LISTS {
        let (mut app, mut canvas) = start()?;
        let button = |pressed| Event::PointerButton {
            pos: opener,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(opener), button(true), button(false), Event::PointerMoved(within)] {
            app.draw(&mut canvas, SCREEN, &[event])?;
        }
        let (mut last, mut steps) = (Vec::new(), [-7.0, 7.0].into_iter().flat_map(|step| [step; 2000]).cycle());
        let (mut frames, mut moved) = (0, 0);
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| {
                let delta = vec2(0.0, steps.next().unwrap_or_default());
                let wheel = Event::MouseWheel {
                    unit: MouseWheelUnit::Point,
                    delta,
                    phase: TouchPhase::Move,
                    source: MouseWheelSource::Trackpad,
                    modifiers: Modifiers::NONE,
                };
                let pixels = app.draw(&mut canvas, SCREEN, &[wheel]).unwrap_or_default();
                (frames, moved) = (frames + 1, moved + u32::from(pixels != last));
                last = pixels;
            });
        });
        // A list that stood still would pass for a fast one.
        assert!(10 * moved >= 9 * frames, "only {moved} of {frames} frames moved");
    }
    criterion.final_summary();
    Ok(())
}
