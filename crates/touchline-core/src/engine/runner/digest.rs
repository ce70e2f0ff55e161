//! A hash of every tick's positions and every event.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::engine::lineup::Slot;
use crate::engine::{EventKind, Tick};

#[derive(Clone, Default)]
pub struct Digest {
    value: u64,
    /// An event as JSON, kept to save allocating.
    text: Vec<u8>,
}

impl Digest {
    pub fn add(&mut self, tick: &Tick) {
        let ball = tick.frame.ball;
        let mut numbers = [[[0; 4]; 2]; 2 + Slot::COUNT];
        (numbers[0], numbers[1][0]) = ([ball.x, ball.y].map(f32::to_le_bytes), ball.z.to_le_bytes());
        for (pair, player) in numbers[2..].iter_mut().zip(tick.frame.players()) {
            *pair = [player.x, player.y].map(f32::to_le_bytes);
        }
        self.value = xxh3_64_with_seed(numbers.as_flattened().as_flattened(), self.value);
        for event in &tick.events {
            self.text.clear();
            // Neither writing to memory nor any event's fields can fail. A reason is prose, which may be reworded.
            let _ = match event.kind {
                EventKind::OrderSkipped { team, .. } => serde_json::to_writer(&mut self.text, &team),
                EventKind::Switch { team, index, status, .. } => {
                    serde_json::to_writer(&mut self.text, &(team, index, status))
                }
                _ => serde_json::to_writer(&mut self.text, &event.kind),
            };
            self.value = xxh3_64_with_seed(&self.text, self.value);
        }
    }

    pub fn value(&self) -> u64 {
        self.value
    }
}
