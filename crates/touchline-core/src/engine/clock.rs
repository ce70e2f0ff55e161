//! Match time.

/// The steps in a second of match time.
pub const TICKS_PER_SECOND: u32 = 10;
/// The steps in a minute.
pub const TICKS_PER_MINUTE: u32 = 60 * TICKS_PER_SECOND;
/// A step, in seconds.
pub(crate) const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The ticks in a span of seconds.
pub(crate) const fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// The match clock. Each period starts where the last would have ended without added time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    period: u8,
    ticks: u32,
}

impl Clock {
    /// The period number of a shoot-out.
    pub const SHOOTOUT: u8 = 5;

    /// The clock as this period starts.
    #[doc(hidden)]
    pub fn start_of(period: u8) -> Self {
        Self { period, ticks: last_minute_of(period.saturating_sub(1)) * TICKS_PER_MINUTE }
    }

    /// The clock this many ticks on, in the same period.
    #[doc(hidden)]
    pub fn after(self, ticks: u32) -> Self {
        Self { ticks: self.ticks.saturating_add(ticks), ..self }
    }

    /// 1 and 2 are the halves, 3 and 4 extra time, and 5 a shoot-out.
    pub fn period(self) -> u8 {
        self.period
    }

    /// The time shown, in seconds; period 2 starts at 2700.
    pub fn seconds(self) -> f64 {
        f64::from(self.ticks) / f64::from(TICKS_PER_SECOND)
    }

    /// Ticks since the period started.
    #[doc(hidden)]
    pub fn into_period(self) -> u32 {
        self.ticks - Self::start_of(self.period).ticks
    }

    /// The minute as a report gives it: `1` for the first, `45+2` in added time.
    pub fn minute_label(self) -> String {
        let last = last_minute_of(self.period);
        match self.ticks / TICKS_PER_MINUTE + 1 {
            _ if self.period == Self::SHOOTOUT => last.to_string(),
            minute if minute > last => format!("{last}+{}", minute - last),
            minute => minute.to_string(),
        }
    }

    /// As [`Self::minute_label`], but a minute that has only just passed is still that minute.
    #[doc(hidden)]
    pub fn minute_passed(self) -> String {
        Self { ticks: self.ticks.saturating_sub(1), ..self }.minute_label()
    }

    /// The time without added time, which counts no new minutes.
    #[doc(hidden)]
    pub fn regulation_ticks(self) -> u32 {
        self.ticks.min(last_minute_of(self.period) * TICKS_PER_MINUTE)
    }

    /// Ticks until the period's regular end; negative in added time.
    pub(crate) fn ticks_left(self) -> i32 {
        (last_minute_of(self.period) * TICKS_PER_MINUTE) as i32 - self.ticks as i32
    }

    /// The minute, if the clock has just reached a whole one that counts.
    pub(crate) fn whole_minute(self) -> Option<u8> {
        (self.ticks.is_multiple_of(TICKS_PER_MINUTE) && self.ticks_left() >= 0)
            .then_some((self.ticks / TICKS_PER_MINUTE) as u8)
    }
}

fn last_minute_of(period: u8) -> u32 {
    match period {
        0 => 0,
        1 => 45,
        2 => 90,
        3 => 105,
        _ => 120,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn added_time_counts_no_new_minutes() {
        let at = |minutes| Clock::start_of(1).after(minutes * TICKS_PER_MINUTE);
        assert_eq!([at(44), at(45), at(46)].map(Clock::whole_minute), [Some(44), Some(45), None]);
        assert_eq!([at(0), at(44), at(46)].map(Clock::minute_label), ["1", "45", "45+2"]);
        assert_eq!(Clock::start_of(2).seconds(), 2700.0);
    }
}
