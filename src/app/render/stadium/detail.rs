//! How finely the stadium is drawn, which follows how long the frames take.

use std::time::Duration;

const LATE: Duration = Duration::from_millis(50);
/// Such a frame would be in time at the next finer level too.
const EARLY: Duration = Duration::from_millis(20);
/// By how many the late frames must outnumber the others, and how many early ones there must be in a row.
const TO_LOWER: u32 = 6;
const TO_RAISE: u32 = 300;
/// Finest first: the samples in a pixel, where 0 is no multisampling, and the share of the view's width and height.
const LEVELS: [(i32, f32); 4] = [(4, 1.0), (0, 1.0), (0, 0.7), (0, 0.5)];

#[derive(Default)]
pub struct Detail {
    level: usize,
    late: u32,
    early: u32,
}

impl Detail {
    pub fn samples(&self) -> i32 {
        LEVELS[self.level].0
    }

    pub fn scale(&self) -> f32 {
        LEVELS[self.level].1
    }

    pub fn note(&mut self, frame_time: Duration) {
        self.late = if frame_time > LATE { self.late + 1 } else { self.late.saturating_sub(1) };
        self.early = if frame_time < EARLY { self.early + 1 } else { 0 };
        if self.late == TO_LOWER {
            *self = Self { level: (self.level + 1).min(LEVELS.len() - 1), ..Self::default() };
        } else if self.early == TO_RAISE {
            *self = Self { level: self.level.saturating_sub(1), ..Self::default() };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_falls_when_frames_stay_late_and_comes_back_when_they_have_long_been_early() {
        let mut detail = Detail::default();
        let mut after = |count: usize, millis: &[u64]| {
            millis.iter().cycle().take(count).for_each(|&millis| detail.note(Duration::from_millis(millis)));
            (detail.samples(), detail.scale())
        };
        assert_eq!(after(300, &[400, 16, 16]), (4, 1.0), "a hiccup now and then");
        assert_eq!(after(6, &[60]), (0, 1.0));
        assert_eq!(after(1000, &[35]), (0, 1.0), "in time, with little to spare");
        assert_eq!(after(100, &[200]), (0, 0.5));
        assert_eq!(after(900, &[10]), (4, 1.0));
    }
}
