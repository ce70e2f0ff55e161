//! What an import mapped, guessed and ignored, in a few lines however long the file.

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
            (&self.not_players, "left out, as not a player"),
            (&self.former, "left out, as no longer in the squad"),
            (&self.coaches, "taken as the coach"),
            (&self.sections, "taken as the position of the players below"),
            (&self.uneven, "more or fewer cells than the other rows, so check that none has slipped"),
            (&self.unknown_positions, "a position that is not known was ignored"),
            (&self.unknown_ages, "an age that is not a number of years from 14 to 60 was ignored"),
            (
                &self.unrated,
                "no ratings, so the attributes come from the position, at the strength of an average player",
            ),
            (&self.partly_rated, "attributes with no rating were filled in from the position"),
            (&self.unplaced, "neither a position nor attributes, so a position was chosen"),
            (&self.unnumbered, "no shirt number, so one was assigned"),
            (&self.renumbered, "the shirt number is taken or not from 1 to 99, so another was assigned"),
            (&self.joined, "listed again in another position, and kept as one player"),
            (&self.namesakes, "listed twice in one team, and kept as two players"),
        ]
        .into_iter()
        .filter_map(|(tally, what)| tally.note(what))
    }
}

fn and_more(first: &[String], count: usize) -> String {
    match count - first.len() {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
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
        Some(some_of(found.map(|column| format!("\"{}\"", column.heading)))).filter(|list| !list.is_empty())
    };
    let used = Meaning::ALL.into_iter().filter(|&meaning| meaning != Meaning::Ignored);
    let mapped: Vec<_> =
        used.filter_map(|meaning| Some(format!("{} from {}", meaning.word(), headings(meaning)?))).collect();
    let ignored = headings(Meaning::Ignored).map(|list| format!("ignored columns: {list}"));
    std::iter::once(format!("mapped: {}", mapped.join("; "))).chain(ignored)
}
