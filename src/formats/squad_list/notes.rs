//! What an import mapped, guessed and ignored, in a few lines however long the file.

use touchline_text::{t, whole};

use super::error::Place;
use super::{Column, Meaning, cell};

const ROWS_NAMED: usize = 3;
const ITEMS_NAMED: usize = 12;

/// The rows to which one thing happened.
#[derive(Default)]
pub(super) struct Tally {
    first: Vec<String>,
    count: usize,
}

impl Tally {
    pub fn add(&mut self, place: Place<'_>, text: &str) {
        self.count += 1;
        if self.first.len() < ROWS_NAMED {
            self.first.push(format!("{} ({place})", cell::quoted(text)));
        }
    }

    pub fn note(&self, what: &str) -> Option<String> {
        (self.count > 0).then(|| format!("{what}: {}", and_more(&self.first, self.count)))
    }
}

/// Everything that can happen to a row without being a fault.
#[derive(Default)]
pub(super) struct Tallies {
    pub not_players: Tally,
    pub former: Tally,
    pub coaches: Tally,
    pub sections: Tally,
    pub uneven: Tally,
    pub unknown_positions: Tally,
    pub unknown_ages: Tally,
    pub unrated: Tally,
    pub partly_rated: Tally,
    pub unplaced: Tally,
    pub unnumbered: Tally,
    pub renumbered: Tally,
    pub namesakes: Tally,
    pub joined: Tally,
    /// These get a warning, and no note.
    pub odd_names: Tally,
}

impl Tallies {
    pub fn notes(&self) -> impl Iterator<Item = String> {
        [
            (&self.not_players, t!("import-rows-not-players")),
            (&self.former, t!("import-rows-former-players")),
            (&self.coaches, t!("import-rows-coach")),
            (&self.sections, t!("import-rows-sections")),
            (&self.uneven, t!("import-rows-uneven")),
            (&self.unknown_positions, t!("import-rows-unknown-positions")),
            (&self.unknown_ages, t!("import-rows-unknown-ages")),
            (&self.unrated, t!("import-rows-unrated")),
            (&self.partly_rated, t!("import-rows-partly-rated")),
            (&self.unplaced, t!("import-rows-no-position")),
            (&self.unnumbered, t!("import-rows-no-number")),
            (&self.renumbered, t!("import-rows-renumbered")),
            (&self.joined, t!("import-rows-joined")),
            (&self.namesakes, t!("import-rows-namesakes")),
        ]
        .into_iter()
        .filter_map(|(tally, what)| tally.note(what))
    }
}

fn and_more(first: &[String], count: usize) -> String {
    match count - first.len() {
        0 => first.join(", "),
        more => t!("import-and-more", items = first.join(", "), count = whole(more)),
    }
}

/// The first few, and how many others there are.
pub(super) fn some_of(mut items: impl Iterator<Item = String>) -> String {
    let first: Vec<_> = items.by_ref().take(ITEMS_NAMED).collect();
    and_more(&first, first.len() + items.count())
}

pub(super) fn on_columns(columns: &[Column]) -> impl Iterator<Item = String> {
    let headings = |meaning| {
        let found = columns.iter().filter(|column| column.meaning == meaning);
        // An empty column loses nothing by being ignored.
        let found = found.filter(|column| meaning != Meaning::Ignored || !column.examples.is_empty());
        Some(some_of(found.map(|column| format!("\"{}\"", column.label())))).filter(|list| !list.is_empty())
    };
    let used = Meaning::ALL.into_iter().filter(|&meaning| meaning != Meaning::Ignored);
    let mapped: Vec<_> = used
        .filter_map(|meaning| {
            Some(t!("import-note-column-used", meaning = meaning.title().to_lowercase(), columns = headings(meaning)?))
        })
        .collect();
    let ignored = headings(Meaning::Ignored).map(|columns| t!("import-note-columns-ignored", columns));
    std::iter::once(t!("import-note-columns-used", columns = mapped.join("; "))).chain(ignored)
}
