//! A stored match: its size, and the time to open it, to seek in it and to draw it. Needs EGL, but no display.

use std::error::Error;
use std::time::Duration;

use criterion::Criterion;
use touchline::app::benchmarks::{BenchCanvas, BenchMatch};
use touchline::club::TeamSheet;
use touchline::engine::Fixture;
use touchline::formats::{Recording, sample_teams};
use touchline::store::Store;

const SCREEN: [u32; 2] = [1280, 800];
/// Ticks between seeks: a prime, and far enough that nothing unpacked is of use.
const SEEK_STEP: u32 = 20_011;
const LATE_FRAMES_A_LEVEL: usize = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let (teams, folder) = (sample_teams(), tempfile::tempdir()?);
    let fixture = Fixture::new(TeamSheet::new(&teams[0], None)?, TeamSheet::new(&teams[1], None)?, 1);
    let (store, recording) = (Store::open(folder.path().join("bench.db"))?, Recording::of(&fixture)?);
    let (id, ticks) = (store.save_match(&recording)?, recording.outcome().ticks);
    println!("A recording of {ticks} ticks takes {} bytes", recording.to_bytes().len());

    let criterion = Criterion::default().sample_size(20).warm_up_time(Duration::from_secs(1));
    let mut criterion = criterion.configure_from_args();
    criterion.bench_function("open", |bencher| bencher.iter(|| assert!(BenchMatch::open(&store, id).is_ok())));

    let (mut shown, mut canvas, mut tick) = (BenchMatch::open(&store, id)?, BenchCanvas::open()?, 0);
    criterion.bench_function("seek", |bencher| {
        bencher.iter(|| {
            tick = (tick + SEEK_STEP) % ticks;
            assert_eq!(shown.seek(tick), Some(tick));
        });
    });
    let mut frames = |name: &str, shown: &mut BenchMatch, canvas: &mut BenchCanvas| {
        // Late on, when the commentary is long.
        let mut late = (ticks - 6000..ticks - 100).step_by(7).cycle();
        criterion.bench_function(name, |bencher| {
            bencher.iter(|| {
                assert!(late.next().and_then(|tick| shown.seek(tick)).is_some() && shown.draw(canvas, SCREEN).is_ok())
            });
        });
    };
    frames("frame", &mut shown, &mut canvas);
    shown.overlay_everything();
    frames("frame with every overlay", &mut shown, &mut canvas);
    let mut shown = BenchMatch::open(&store, id)?;
    for camera in ["broadcast", "goal", "player", "tactical"] {
        shown.view_from(camera)?;
        frames(&format!("3D frame, {camera}"), &mut shown, &mut canvas);
    }
    shown.view_from("broadcast")?;
    for level in ["not smoothed", "at 70%", "at 50%"] {
        for _ in 0..LATE_FRAMES_A_LEVEL {
            shown.draw(&mut canvas, SCREEN)?;
            canvas.note_a_late_frame();
        }
        frames(&format!("3D frame, {level}"), &mut shown, &mut canvas);
    }
    criterion.final_summary();
    Ok(())
}
