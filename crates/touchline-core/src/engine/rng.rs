//! An actor's own random number generator.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The same on every platform, and untouched by what other actors draw.
#[derive(Clone, Debug)]
pub struct Rng {
    seed: u64,
    stream: Xoshiro256PlusPlus,
}

impl Rng {
    /// `actor` is the thread's name, such as `home-9`.
    pub fn new(seed: u64, actor: &str) -> Self {
        Self { seed, stream: Xoshiro256PlusPlus::seed_from_u64(xxh3_64_with_seed(actor.as_bytes(), seed)) }
    }

    /// Starts a new stream if the match has forked to another seed.
    #[inline(always)]
    pub fn reseed_if_forked<Name: AsRef<str>>(&mut self, seed: u64, actor: impl FnOnce() -> Name) {
        if seed != self.seed {
            std::hint::cold_path();
            *self = Self::new(seed, actor().as_ref());
        }
    }

    pub fn happens(&mut self, probability: f32) -> bool {
        self.stream.random::<f32>() < probability
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.stream.random::<f32>()
    }

    pub fn next_u32(&mut self) -> u32 {
        self.stream.random()
    }

    /// 1 or −1.
    pub fn sign(&mut self) -> f32 {
        if self.happens(0.5) { 1.0 } else { -1.0 }
    }

    /// Nearly normal, with mean 0 and deviation 1, and never beyond ±3.5: four uniform draws added up.
    pub fn normal(&mut self) -> f32 {
        let bits: u64 = self.stream.random();
        let sum: u64 = [0, 16, 32, 48].iter().map(|shift| (bits >> shift) & 0xffff).sum();
        (sum as f32 / 65535.0 - 2.0) * 3.0_f32.sqrt()
    }
}
