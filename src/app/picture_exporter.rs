//! A frame as a PNG and a passage as a GIF, drawn as the window draws them.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::OffscreenUi;
use super::gif_writer::GifWriter;
use super::screens::broadcast::{self, PitchScene, PitchView, Sides, scoreboard};
use super::widgets::{MatchStrips, Pitch};
use crate::engine::Fixture;
use crate::formats::{FrameCache, Frames};
use crate::workflows::viewing::{EARLIER_FRAMES, decisions};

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
        let sample = [self.draw(target, size, first, 1.0)?, self.draw(target, size, last, 1.0)?].concat();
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
        let mut frame_at = |tick| self.cache.tick(&self.frames, tick).map(|tick| tick.frame.clone());
        let earlier: Vec<_> = (tick.saturating_sub(EARLIER_FRAMES)..tick).filter_map(&mut frame_at).collect();
        let frame = frame_at(tick).ok_or_else(|| io::Error::other("the match has no such moment"))?;
        let decisions = decisions(&self.frames, &mut self.cache, tick);
        let sides = Sides { fixture: &self.fixture, strips: &self.strips };
        let picture =
            PitchScene { sides, frame: &frame, earlier: &earlier, decisions: &decisions, progress, trace: None };
        target.draw(size.map(u32::from), POINTS_WIDE, |ui| {
            let page = ui.max_rect().shrink(MARGIN);
            let board = page.with_max_y(page.top() + scoreboard::HEIGHT);
            // A pending change is left out, as it may be one player's secret.
            scoreboard::show(ui, board, sides, &frame, scoreboard::Extras::default());
            broadcast::paint(ui, page.with_min_y(board.bottom() + MARGIN), &picture, &mut self.pitch_view);
        })
    }
}

fn size(width: u16) -> [u16; 2] {
    let points_high = (POINTS_WIDE - 2.0 * MARGIN) / Pitch::ASPECT + scoreboard::HEIGHT + 3.0 * MARGIN;
    [width, (f32::from(width) * points_high / POINTS_WIDE).round() as u16]
}
