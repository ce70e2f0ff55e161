//! Choosing among the lines that commentary.ftl has for an occasion.

use std::collections::BTreeMap;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

/// Deals each occasion's lines in an order that follows from the seed.
#[derive(Clone, Debug)]
pub(super) struct Phrases {
    /// `None` always gives an occasion's first line.
    rng: Option<Xoshiro256PlusPlus>,
    /// By occasion and number of lines, which changes with the language.
    packs: BTreeMap<(&'static str, usize), Pack>,
}

/// The lines that have yet to have their turn, and the one last said.
type Pack = (Vec<usize>, Option<usize>);

impl Phrases {
    pub fn new(seed: Option<u64>) -> Self {
        Self { rng: seed.map(Xoshiro256PlusPlus::seed_from_u64), packs: BTreeMap::new() }
    }

    /// What `t_one_of!` chooses with.
    pub fn dealer(&mut self) -> impl FnOnce(&'static str, usize) -> usize {
        move |occasion, count| self.deal(occasion, count)
    }

    fn deal(&mut self, occasion: &'static str, count: usize) -> usize {
        let (pack, last) = self.packs.entry((occasion, count)).or_default();
        if let Some(rng) = self.rng.as_mut().filter(|_| pack.is_empty()) {
            pack.extend(0..count);
            pack.shuffle(rng);
            if pack.last() == last.as_ref() {
                pack.reverse();
            }
        }
        *last.insert(pack.pop().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_has_its_turn_and_none_comes_twice_running() {
        let mut phrases = Phrases::new(Some(1));
        let said: Vec<_> = (0..100).map(|_| phrases.deal("corner", 5)).collect();
        assert!(said.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(said.chunks(5).all(|round| (0..5).all(|line| round.contains(&line))));
    }

    #[test]
    fn a_change_to_a_language_with_fewer_lines_deals_none_that_it_lacks() {
        let mut phrases = Phrases::new(Some(1));
        phrases.deal("corner", 9);
        assert!((0..9).all(|_| phrases.deal("corner", 2) < 2));
    }
}
