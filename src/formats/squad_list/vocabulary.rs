//! The words that squad lists use, from `data/squad-words.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Meaning;

#[expect(clippy::expect_used, reason = "the file is built in, and every test of an import reads it")]
pub(super) static WORDS: LazyLock<Vocabulary> =
    LazyLock::new(|| toml::from_str(include_str!("../../../data/squad-words.toml")).expect("a valid vocabulary"));

/// The form of a word in which letter case, accents, spaces and punctuation do not count.
pub(super) fn key(text: &str) -> String {
    let letters = text.nfkd().filter(|&c| (c.is_alphanumeric() || c == '#') && !is_combining_mark(c));
    letters.flat_map(char::to_lowercase).collect::<String>().replace('ß', "ss")
}

/// Keys, each with its place in the list.
#[derive(Default, Deserialize)]
#[serde(from = "String")]
pub(super) struct Words(BTreeMap<String, usize>);

impl From<String> for Words {
    fn from(list: String) -> Self {
        let mut ranks = BTreeMap::new();
        for (rank, word) in list.split(',').enumerate() {
            // As German is written where there are no umlauts.
            let spelled_out = word.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
            ranks.entry(key(word)).or_insert(rank);
            ranks.entry(key(&spelled_out)).or_insert(rank);
        }
        Self(ranks)
    }
}

impl Words {
    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// Whether some words in a row of a title are one of these.
    pub fn are_in(&self, title: &str) -> bool {
        const MOST_WORDS: usize = 12;
        let words =
            title.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation()).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words.take(MOST_WORDS).map(key));
        (1..=3).any(|length| words.windows(length).any(|run| self.has(&run.concat())))
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Vocabulary {
    headings: BTreeMap<String, Headings>,
    pub positions: Positions,
    pub feet: Feet,
    pub other: Other,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Headings {
    sure: Words,
    perhaps: Words,
}

#[derive(Deserialize)]
pub(super) struct Positions {
    pub goalkeeper: Words,
    pub defender: Words,
    pub midfielder: Words,
    pub forward: Words,
    pub central: Words,
    pub middle: Words,
    pub wide: Words,
    pub deep: Words,
    pub advanced: Words,
    pub left: Words,
    pub right: Words,
    pub spanish: Words,
    pub not_spanish: Words,
    pub staff: Words,
    pub staff_codes: Words,
    pub head_coach: Words,
}

#[derive(Deserialize)]
pub(super) struct Feet {
    pub right: Words,
    pub left: Words,
    pub both: Words,
    /// From the weakest.
    pub strengths: Vec<Words>,
}

#[derive(Deserialize)]
pub(super) struct Other {
    pub blank: Words,
    pub totals: Words,
    pub untitled: Words,
    pub sections: Words,
    pub remarks: Words,
    pub caps: Words,
    pub nations: Words,
    pub former: Words,
    pub gone: Words,
    pub staff: Words,
    pub fillers: Words,
    pub percent: Words,
    pub not_ratings: Words,
}

/// What a heading says that its column holds.
#[derive(Clone, Copy)]
pub(super) struct HeadingMatch {
    pub meaning: Meaning,
    /// Whether the word has other senses too.
    pub doubtful: bool,
    /// The lower, the better a word it is for the meaning.
    pub rank: usize,
}

impl Vocabulary {
    /// Brackets may hold a unit, as in `Weight (lbs)`, or a remark, as in `Pace (0–99)`.
    pub fn lookup(&self, heading: &str) -> Option<HeadingMatch> {
        const LONGEST_HEADING: usize = 100;
        if heading.len() > LONGEST_HEADING {
            return None;
        }
        let before_brackets = || self.lookup_key(&key(heading.split_once(['(', '['])?.0));
        let key = key(heading);
        // A query of Wikidata has links under `player`, and names under `playerLabel`.
        let labelled = || self.lookup_key(key.strip_suffix("label")?);
        self.lookup_key(&key).or_else(before_brackets).or_else(labelled).or_else(|| self.rating_with_filler(&key))
    }

    /// Such as `ShotAccuracy` or `stat_pace`.
    fn rating_with_filler(&self, key: &str) -> Option<HeadingMatch> {
        let bare = self.other.fillers.keys().filter_map(|filler| key.strip_suffix(filler).or(key.strip_prefix(filler)));
        let sense = bare.filter_map(|bare| self.lookup_key(bare)).find(|sense| sense.meaning.is_rating())?;
        Some(HeadingMatch { doubtful: true, ..sense })
    }

    fn lookup_key(&self, key: &str) -> Option<HeadingMatch> {
        Meaning::ALL.into_iter().find_map(|meaning| {
            let Headings { sure, perhaps } = self.headings.get(meaning.word())?;
            let found =
                |words: &Words, doubtful| words.0.get(key).map(|&rank| HeadingMatch { meaning, doubtful, rank });
            found(sure, false).or_else(|| found(perhaps, true))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_heading_has_one_meaning() {
        assert_eq!(WORDS.headings.len(), Meaning::ALL.len() - 1);
        for (meaning, Headings { sure, perhaps }) in &WORDS.headings {
            for word in sure.keys().chain(perhaps.keys()) {
                assert_eq!(WORDS.lookup(word).map(|sense| sense.meaning.word()), Some(meaning.as_str()), "{word}");
            }
        }
        assert!(WORDS.lookup("").is_none());
    }

    #[test]
    fn no_word_is_two_positions() {
        let Positions { goalkeeper, defender, midfielder, forward, .. } = &WORDS.positions;
        let mut seen = std::collections::BTreeSet::new();
        for word in [goalkeeper, defender, midfielder, forward].into_iter().flat_map(Words::keys) {
            assert!(seen.insert(word), "{word}");
        }
    }
}
