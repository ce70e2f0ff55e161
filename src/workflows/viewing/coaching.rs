//! What a coach goes by in a live match, as of the furthest tick shown.

use std::sync::Arc;

use touchline_text::Language;

use crate::analysis::advice::{Assistant, Remark};
use crate::analysis::report::MatchReport;
use crate::engine::{Checkpoint, Fixture, MatchState, Tick};

pub(super) struct Coaching {
    /// It keeps in step with the picture, so an order takes up the match from here.
    pub checkpoint: Checkpoint,
    pub report: MatchReport,
    /// One for each language, since to word his remarks again would take playing the match again.
    assistants: Vec<(Language, Assistant)>,
    /// As it stood at the latest interval.
    pub interval: Option<Arc<MatchReport>>,
}

impl Coaching {
    pub fn at_the_kick_off(fixture: &Fixture, first: &Tick) -> Option<Self> {
        let mut report = MatchReport::default();
        let assistants = Language::all().map(|language| (language, Assistant::default())).collect();
        report.record(first);
        Some(Self { checkpoint: Checkpoint::at(fixture, 0)?, report, assistants, interval: None })
    }

    /// The assistant's, in the current language.
    pub fn remarks(&self) -> &[Remark] {
        let current = self.assistants.iter().find(|(language, _)| *language == Language::current());
        current.map_or(&[], |(_, assistant)| &assistant.remarks)
    }

    pub fn follow(&mut self, fixture: &Fixture, tick: &Tick) {
        self.checkpoint.advance(fixture);
        self.report.record(tick);
        let sides = |side| self.checkpoint.side_as_ordered(fixture, side, &[]);
        for (language, assistant) in &mut self.assistants {
            language.scope(|| assistant.watch(fixture, &self.report, &tick.frame, sides));
        }
        if tick.frame.state == MatchState::Interval {
            self.interval = Some(Arc::new(self.report.clone()));
        }
    }
}
