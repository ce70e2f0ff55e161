//! Tracking data in FIFA's EPTS format, as kloppy's Metrica loader reads it.

mod metadata;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::club::Role;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{Clock, Fixture, Side, Tick};

/// Gathers a match, and then writes `metadata.xml` and `tracking.txt`. It has to wait for the end
/// to know who played. A shoot-out is left out, as the format has no period for one.
#[derive(Debug)]
pub struct EptsWriter<'a> {
    fixture: &'a Fixture,
    /// The ticks of each period.
    periods: Vec<RangeInclusive<u32>>,
    score: [u16; 2],
    ball: Vec<[f32; 3]>,
    players: BTreeMap<(Side, u8), Appearance>,
}

/// A player's time on the pitch, which is unbroken: nobody who has left comes back.
#[derive(Debug)]
struct Appearance {
    role: Role,
    /// Counted from the first tick that was recorded.
    first_row: usize,
    places: Vec<[f32; 2]>,
}

impl<'a> EptsWriter<'a> {
    /// The file that describes the match.
    pub const METADATA: &'static str = "metadata.xml";
    /// The file of positions.
    pub const TRACKING: &'static str = "tracking.txt";

    /// For a match between these teams.
    pub fn new(fixture: &'a Fixture) -> Self {
        Self { fixture, periods: Vec::new(), score: [0; 2], ball: Vec::new(), players: BTreeMap::new() }
    }

    /// Takes the next tick of the match.
    pub fn record(&mut self, Tick { frame, .. }: &Tick) {
        if frame.clock.period() == Clock::SHOOTOUT {
            return;
        }
        match self.periods.get_mut(usize::from(frame.clock.period()) - 1) {
            Some(period) => *period = *period.start()..=frame.tick,
            None => self.periods.push(frame.tick..=frame.tick),
        }
        for player in frame.players() {
            let came_on = || Appearance { role: player.role, first_row: self.ball.len(), places: Vec::new() };
            self.players.entry((player.side, player.number)).or_insert_with(came_on).places.push([player.x, player.y]);
        }
        self.ball.push([frame.ball.x, frame.ball.y, frame.ball.z]);
        self.score = frame.score;
    }

    /// Writes [`Self::METADATA`] to `out`, and flushes.
    pub fn write_metadata(&self, mut out: impl Write) -> io::Result<()> {
        metadata::write(self, &mut out)?;
        out.flush()
    }

    /// Writes [`Self::TRACKING`] to `out`, which is best buffered, and flushes.
    pub fn write_tracking(&self, mut out: impl Write) -> io::Result<()> {
        for (row, (tick, &[x, y, z])) in self.ticks().zip(&self.ball).enumerate() {
            write!(out, "{tick}:")?;
            for (nth, appearance) in self.players.values().enumerate() {
                let separator = if nth > 0 { ";" } else { "" };
                match row.checked_sub(appearance.first_row).and_then(|row| appearance.places.get(row)) {
                    Some(&[x, y]) => write!(out, "{separator}{:.5},{:.5}", along(x), down(y))?,
                    None => write!(out, "{separator}NaN,NaN")?,
                }
            }
            writeln!(out, ":{:.5},{:.5},{z:.2}", along(x), down(y))?;
        }
        out.flush()
    }

    fn ticks(&self) -> RangeInclusive<u32> {
        let first = self.periods.first().map_or(0, |period| *period.start());
        first..=self.periods.last().map_or(0, |period| *period.end())
    }
}

/// From 0 at the left goal line to 1 at the right.
fn along(x: f32) -> f32 {
    0.5 + x / (2.0 * HALF_LENGTH)
}

/// From 0 at the top touchline to 1 at the bottom.
fn down(y: f32) -> f32 {
    0.5 - y / (2.0 * HALF_WIDTH)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::{fixture, tick};
    use crate::club::TeamSheet;
    use crate::club::testing::plain_team;

    fn text(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
        let mut out = Vec::new();
        write(&mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn everybody_who_played_has_a_column_in_every_row_and_a_shoot_out_has_no_row() {
        let fixture = fixture();
        let mut writer = EptsWriter::new(&fixture);
        let (mut first, mut second) = (tick(1, 0, vec![]), tick(2, 0, vec![]));
        (first.frame.players[0].x, first.frame.players[0].y, first.frame.ball.z) = (-52.5, 17.0, 1.5);
        (second.frame.tick, second.frame.players[1].number) = (1, 12);
        [first, second, tick(Clock::SHOOTOUT, 1, vec![])].iter().for_each(|tick| writer.record(tick));
        let expected = "0:0.00000,0.25000;0.50000,0.50000;NaN,NaN:0.50000,0.50000,1.50\n\
                        1:0.50000,0.50000;NaN,NaN;0.50000,0.50000:0.50000,0.50000,0.00\n";
        assert_eq!(text(|out| writer.write_tracking(out)), expected);
    }

    #[test]
    fn a_name_stays_text() {
        let mut team = plain_team("Reds");
        team.name = "</Name> & Söhne\u{ffff}".to_owned();
        let sheet = TeamSheet::new(&team, None).unwrap();
        let fixture = Fixture::new(sheet.clone(), sheet, 1);
        let metadata = text(|out| EptsWriter::new(&fixture).write_metadata(out));
        assert!(metadata.contains(">&lt;/Name&gt; &amp; Söhne\u{fffd}</Name>"), "{metadata}");
    }
}
