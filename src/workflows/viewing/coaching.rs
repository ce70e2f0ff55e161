//! What a coach goes by in a live match, as of the furthest tick shown.

use std::sync::Arc;

use crate::analysis::advice::Assistant;
use crate::analysis::report::MatchReport;
use crate::engine::{Checkpoint, Fixture, MatchState, Tick};

pub(super) struct Coaching {
    /// It keeps in step with the picture, so an order takes up the match from here.
    pub checkpoint: Checkpoint,
    pub report: MatchReport,
    pub assistant: Assistant,
    /// As it stood at the latest interval.
    pub interval: Option<Arc<MatchReport>>,
}

impl Coaching {
    pub fn at_the_kick_off(fixture: &Fixture, first: &Tick) -> Option<Self> {
        let (mut report, assistant, interval): (MatchReport, _, _) = Default::default();
        report.record(first);
        Some(Self { checkpoint: Checkpoint::at(fixture, 0)?, report, assistant, interval })
    }

    pub fn follow(&mut self, fixture: &Fixture, tick: &Tick) {
        self.checkpoint.advance(fixture);
        self.report.record(tick);
        let sides = |side| self.checkpoint.side_as_ordered(fixture, side, &[]);
        self.assistant.watch(fixture, &self.report, &tick.frame, sides);
        if tick.frame.state == MatchState::Interval {
            self.interval = Some(Arc::new(self.report.clone()));
        }
    }
}
