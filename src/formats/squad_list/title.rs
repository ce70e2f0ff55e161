//! What stands above a table: a club, a season, or a part of the club.

use super::cell;
use super::vocabulary::{WORDS, key};

/// A sheet's name, a heading, a caption, or a line that stands alone.
#[derive(Clone, Debug, Default)]
pub(super) struct Title {
    /// Without its markup and its season.
    pub text: String,
    pub season: Option<String>,
    /// Whether it is marked as the table's own, and so names the team even if it is the only one.
    pub is_marked: bool,
}

impl Title {
    /// Takes the markup off such as `= Porto - Liga 2030/31` and `**Porto**`.
    pub fn new(text: &str) -> Self {
        let text = cell::tidy(text);
        let is_marked = ["= ", "==", "## ", "**"].iter().any(|mark| text.starts_with(mark));
        let bare = text.trim_matches(|c| "=#*_[] ".contains(c)).trim_matches('\'');
        let parts = [" - ", " – "].iter().find_map(|dash| bare.split_once(dash));
        match parts.filter(|(_, rest)| has_a_year(rest) || text.starts_with("= ")) {
            Some((club, season)) => Self { text: club.to_owned(), season: Some(season.to_owned()), is_marked },
            None => Self { text: bare.to_owned(), season: has_a_year(bare).then(|| bare.to_owned()), is_marked },
        }
    }

    /// Under a heading that may give its season.
    pub fn under(self, heading: Option<&Self>) -> Self {
        Self {
            season: self
                .season
                .clone()
                .filter(|own| *own != self.text)
                .or_else(|| heading?.season.clone())
                .or(self.season),
            ..self
        }
    }
}

fn has_a_year(text: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && (digits.starts_with("19") || digits.starts_with("20"));
    text.split(|c: char| !c.is_ascii_digit()).any(is_year)
}

pub(super) fn is_untitled(title: &str) -> bool {
    let bare = key(title);
    bare.is_empty() || WORDS.other.untitled.has(bare.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// `Vale Rovers` from `Vale Rovers squad 2030–31`.
pub(super) fn club_in(title: &str) -> &str {
    let is_ending = |&(at, _): &(usize, &str)| {
        let rest = Vec::from_iter(title[at..].split(' ').filter(|word| word.contains(char::is_alphabetic)));
        !rest.is_empty() && is_untitled(&rest.concat())
    };
    title.match_indices(' ').find(is_ending).map_or(title, |(at, _)| &title[..at])
}

/// Such as `Substitutes`.
pub(super) fn is_section(title: &str) -> bool {
    WORDS.other.sections.has(&key(title))
}

/// Such as `Former players` or `Coaching staff`.
pub(super) fn is_not_the_squad(title: &str) -> bool {
    is_staff(title) || WORDS.other.former.are_in(title) || WORDS.other.gone.has(&key(title))
}

/// The same among bare names, where Kevin Staff is a player.
pub(super) fn is_surely_not_the_squad(title: &str) -> bool {
    [&WORDS.other.staff, &WORDS.other.former].iter().any(|words| words.has(&key(title)))
}

pub(super) fn is_staff(title: &str) -> bool {
    !title.trim_end_matches(':').contains(':') && WORDS.other.staff.are_in(title) && !WORDS.other.untitled.are_in(title)
}
