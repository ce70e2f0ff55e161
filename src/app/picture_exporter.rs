//! A frame as a PNG and a passage as a GIF, drawn as the window draws them.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use touchline_text::t;

use super::OffscreenUi;
use super::gif_writer::GifWriter;
use super::screens::broadcast::{self, PitchScene, PitchView, Sides, scoreboard};
use super::widgets::{MatchStrips, Pitch};
use crate::engine::Fixture;
use crate::formats::{FrameCache, Frames};
use crate::workflows::camera::Camera;
use crate::workflows::viewing::NearbyTicks;

/// Whatever its pixels, a picture is laid out this many points wide, so that it looks the same.
const POINTS_WIDE: f32 = 880.0;
const MARGIN: f32 = 8.0;
/// In hundredths of a second: two pictures a tick, in real time, and a rest before it starts again.
const DELAY: u16 = 5;
const LAST_DELAY: u16 = 120;

pub(crate) struct PictureExporter {
    fixture: Fixture,
    strips: MatchStrips,
    frames: Frames,
    cache: FrameCache,
    pub(super) pitch_view: PitchView,
}

impl PictureExporter {
    pub fn new(fixture: Fixture, frames: Frames) -> Self {
        let (cache, pitch_view) = Default::default();
        Self { strips: MatchStrips::of(&fixture), fixture, frames, cache, pitch_view }
    }

    /// With no camera, in 2D.
    pub fn view_from(&mut self, camera: Option<Camera>) {
        self.pitch_view.in_3d = camera.is_some();
        self.pitch_view.choose(camera.unwrap_or_default());
    }

    pub fn write_png(
        mut self,
        target: &mut OffscreenUi,
        tick: u32,
        width: Option<u16>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let size = size(width.unwrap_or(1280));
        let pixels = self.draw(target, size, tick, 1.0)?;
        let mut encoder = png::Encoder::new(out, size[0].into(), size[1].into());
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.as_flattened())?;
        Ok(writer.finish()?)
    }

    /// As many of the ticks as were recorded.
    pub fn write_gif(
        mut self,
        target: &mut OffscreenUi,
        ticks: RangeInclusive<u32>,
        width: Option<u16>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let size = size(width.unwrap_or(800));
        let (first, last) = (*ticks.start(), (*ticks.end()).min(self.frames.length().saturating_sub(1)));
        // The end comes first, so that the player's camera follows whoever the passage leads up to.
        let samples =
            [last, (first + 3 * last) / 4, first.midpoint(last), first].map(|at| self.draw(target, size, at, 1.0));
        let sample = samples.into_iter().collect::<io::Result<Vec<_>>>()?.concat();
        let mut gif_writer = GifWriter::start(out, size, &sample)?;
        for tick in first..=last {
            if tick > first {
                gif_writer.add(self.draw(target, size, tick, 0.5)?, DELAY)?;
            }
            gif_writer.add(self.draw(target, size, tick, 1.0)?, if tick == last { LAST_DELAY } else { DELAY })?;
        }
        gif_writer.finish()
    }

    fn draw(&mut self, target: &mut OffscreenUi, size: [u16; 2], tick: u32, progress: f32) -> io::Result<Vec<[u8; 3]>> {
        let ticks = NearbyTicks::around(tick, |tick| self.cache.tick(&self.frames, tick).cloned());
        let ticks = ticks.ok_or_else(|| io::Error::other(t!("export-no-such-moment")))?;
        let sides = Sides { fixture: &self.fixture, strips: &self.strips };
        let picture = PitchScene { sides, ticks: &ticks, progress, trace: None, replayed_end: None };
        self.pitch_view.in_3d &= target.stadium_failure().is_none();
        let paint = |ui: &mut egui::Ui| {
            let page = ui.max_rect().shrink(MARGIN);
            let board = page.with_max_y(page.top() + scoreboard::HEIGHT);
            // A pending change is left out, as it may be one player's secret.
            scoreboard::show(ui, board, sides, ticks.frame(), scoreboard::Extras::default());
            broadcast::paint(ui, page.with_min_y(board.bottom() + MARGIN), &picture, &mut self.pitch_view);
        };
        target.draw(size.map(u32::from), POINTS_WIDE, paint)
    }
}

fn size(width: u16) -> [u16; 2] {
    let points_high = (POINTS_WIDE - 2.0 * MARGIN) / Pitch::ASPECT + scoreboard::HEIGHT + 3.0 * MARGIN;
    [width, (f32::from(width) * points_high / POINTS_WIDE).round() as u16]
}
