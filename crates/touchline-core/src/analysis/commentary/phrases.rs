//! The commentator's stock of lines, from data/commentary.toml.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

static TEMPLATES: LazyLock<BTreeMap<String, Vec<String>>> =
    LazyLock::new(|| toml::from_str(include_str!("../../../data/commentary.toml")).unwrap_or_default());

/// Deals each occasion's lines in an order that follows from the seed.
#[derive(Clone, Debug)]
pub(super) struct Phrases {
    /// `None` always gives an occasion's first line.
    rng: Option<Xoshiro256PlusPlus>,
    /// The lines that have yet to have their turn, and the one last said.
    packs: BTreeMap<&'static str, (Vec<usize>, Option<usize>)>,
}

impl Phrases {
    pub fn new(seed: Option<u64>) -> Self {
        Self { rng: seed.map(Xoshiro256PlusPlus::seed_from_u64), packs: BTreeMap::new() }
    }

    pub fn say(&mut self, occasion: &'static str, slots: &[(&str, &str)]) -> String {
        let templates = TEMPLATES.get(occasion).map_or(&[][..], Vec::as_slice);
        debug_assert!(!templates.is_empty(), "there is nothing to say for {occasion}");
        let (pack, last) = self.packs.entry(occasion).or_default();
        if let Some(rng) = self.rng.as_mut().filter(|_| pack.is_empty()) {
            pack.extend(0..templates.len());
            pack.shuffle(rng);
            if pack.last() == last.as_ref() {
                pack.reverse();
            }
        }
        templates.get(*last.insert(pack.pop().unwrap_or(0))).map(|template| fill(template, slots)).unwrap_or_default()
    }
}

/// In one pass, so that a name with braces in it stays as it is.
fn fill(template: &str, slots: &[(&str, &str)]) -> String {
    let value = |slot: &str| {
        let value = slots.iter().find(|(name, _)| *name == slot).map(|(_, value)| *value);
        debug_assert!(value.is_some(), "nothing fills {slot} in {template}");
        value.unwrap_or_default()
    };
    template.split(['{', '}']).enumerate().map(|(nth, part)| if nth % 2 == 1 { value(part) } else { part }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_wants_a_slot_that_the_first_of_its_list_does_not() {
        let slots = |template: &'static String| template.split(['{', '}']).skip(1).step_by(2);
        assert!(TEMPLATES.values().flatten().count() > 150);
        for templates in TEMPLATES.values() {
            for template in templates {
                assert!(slots(template).all(|slot| slots(&templates[0]).any(|known| known == slot)), "{template}");
            }
        }
    }

    #[test]
    fn every_line_has_its_turn_and_none_comes_twice_running() {
        let (mut phrases, count) = (Phrases::new(Some(1)), TEMPLATES["corner"].len());
        let said: Vec<_> = (0..20 * count).map(|_| phrases.say("corner", &[("team", "{team}")])).collect();
        assert!(said.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(said.chunks(count).all(|round| TEMPLATES["corner"].iter().all(|line| round.contains(line))));
    }
}
