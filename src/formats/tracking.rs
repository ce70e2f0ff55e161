//! Every tick's positions as CSV.

use std::fmt::{self, Display};
use std::io::{self, Write};

use crate::engine::{Side, Tick};

/// Writes one row a tick for the ball and for each player on the pitch.
#[derive(Debug)]
pub struct TrackingWriter<W> {
    out: W,
}

impl<W: Write> TrackingWriter<W> {
    /// Writes the header to `out`, which is best buffered.
    pub fn new(mut out: W) -> io::Result<Self> {
        writeln!(out, "tick,period,possession,team,player,x,y,z")?;
        Ok(Self { out })
    }

    /// Takes the next tick of the match.
    pub fn record(&mut self, tick: &Tick) -> io::Result<()> {
        // No field is a user's text, so none needs quoting.
        let (frame, ball) = (&tick.frame, tick.frame.ball);
        let moment = format!("{},{},{}", frame.tick, frame.clock.period(), frame.possession.map_or("", Side::name));
        writeln!(self.out, "{moment},ball,,{},{},{}", Metres(ball.x), Metres(ball.y), Metres(ball.z))?;
        for player in frame.players() {
            let (side, number) = (player.side.name(), player.number);
            writeln!(self.out, "{moment},{side},{number},{},{},0.00", Metres(player.x), Metres(player.y))?;
        }
        Ok(())
    }

    /// Flushes.
    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// To the centimetre. Faster than `{:.2}`, and never `-0.00`.
struct Metres(f32);

impl Display for Metres {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let centimetres = (f64::from(self.0) * 100.0).round() as i32;
        let (sign, size) = (if centimetres < 0 { "-" } else { "" }, centimetres.unsigned_abs());
        write!(f, "{sign}{}.{:02}", size / 100, size % 100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::tick;

    #[test]
    fn a_tick_is_a_row_for_the_ball_and_one_for_each_player() {
        let mut tick = tick(1, 1, vec![]);
        tick.frame.possession = Some(Side::Away);
        (tick.frame.ball.x, tick.frame.ball.y, tick.frame.ball.z) = (12.4, -0.05, 1.999);
        tick.frame.players[1].y = -0.001;
        let mut out = Vec::new();
        TrackingWriter::new(&mut out).unwrap().record(&tick).unwrap();
        let expected = "tick,period,possession,team,player,x,y,z\n\
                        600,1,away,ball,,12.40,-0.05,2.00\n\
                        600,1,away,home,1,0.00,0.00,0.00\n\
                        600,1,away,away,1,0.00,0.00,0.00\n";
        assert_eq!(String::from_utf8(out).unwrap(), expected);
    }
}
