//! Finding where a recorded match can be branched.

use crate::engine;
use crate::formats::Recording;
use crate::lab::Crossroads;

/// Or why the match cannot be branched.
pub fn crossroads(recording: &Recording, tick: u32) -> Result<Crossroads, String> {
    if recording.engine() != engine::VERSION {
        return Err(format!(
            "this match was played by engine version {}, and this is version {}. It still replays from its \
             recording, but a branch needs every player's mind at that moment, which only that engine can work out",
            recording.engine(),
            engine::VERSION
        ));
    }
    Ok(Crossroads { fixture: recording.fixture().clone(), tick, digest: Some(recording.outcome().digest) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::short_recording;

    #[test]
    fn another_engines_match_replays_and_says_why_it_cannot_be_branched() {
        let stored = Recording::from_bytes(&short_recording(30).by_engine(0).to_bytes()).unwrap();
        assert_eq!(stored.ticks().count(), 30);
        assert!(crossroads(&stored, 10).unwrap_err().starts_with("this match was played by engine version 0, and"));
        assert_eq!(crossroads(&short_recording(30), 10).unwrap().tick, 10);
    }
}
