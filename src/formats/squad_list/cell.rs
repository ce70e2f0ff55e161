//! The text and the numbers in a cell.

use unicode_normalization::UnicodeNormalization;

use super::vocabulary::{WORDS, key};
use crate::club::Foot;
use crate::formats::reading;

const DASHES: [char; 4] = ['-', '–', '—', '−'];

/// Without invisible marks, with single plain spaces, and with accents joined to their letters.
pub(super) fn tidy(text: &str) -> String {
    // Still too long for a name, but cheap to copy for every row.
    const LONGEST: usize = 1_000;
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).nfc().collect();
    let mut tidy = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    tidy.truncate(tidy.floor_char_boundary(LONGEST));
    tidy
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// The joiners are not among these, since some scripts spell with them.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Empty, or only a dash or the rule of a table drawn in text.
pub(super) fn is_empty(text: &str) -> bool {
    text.chars().all(|c| DASHES.contains(&c) || matches!(c, '?' | ':' | ' '))
}

/// Empty, or a word for "no value".
pub(super) fn is_blank(text: &str) -> bool {
    const LONGEST_WORD: usize = 16;
    let is_word = || text.len() <= LONGEST_WORD && !text.starts_with(|c: char| c.is_ascii_digit() || c == '\'');
    is_empty(text) || (is_word() && WORDS.other.blank.has(key(text).trim_start_matches('#')))
}

/// The same for a name. Nan and Na are people's names, but `NaN` and `NA` are not.
pub(super) fn is_no_name(text: &str) -> bool {
    is_blank(text) && !matches!(text, "Na" | "Nan")
}

/// A cell's text for a message.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

pub(super) fn shortened(text: &str) -> String {
    tidy(&reading::shortened(text))
}

/// With a decimal point or comma. No figure in a squad list is large enough to group its thousands.
pub(super) fn number(text: &str) -> Option<f32> {
    if text.starts_with(|c| ('０'..='９').contains(&c)) {
        return number(&text.nfkc().collect::<String>());
    }
    // A spreadsheet is told to keep a number as text by '7 or ="7".
    let text = text.trim_start_matches(['\'', '=']).trim_matches('"').trim();
    if !text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '+' | '-' | '−' | '.' | ',')) {
        return None;
    }
    let number = text.parse().or_else(|_| text.replace(',', ".").replace('−', "-").parse());
    number.ok().filter(|number: &f32| number.is_finite())
}

/// Games write a rating with its boost, `86+2`, and a scout's estimate as a range, `12-15`.
pub(super) fn rating(text: &str) -> Option<f32> {
    number(text.trim_end_matches('%')).or_else(|| {
        let (first, second) = text.split_once(|c| c == '+' || DASHES.contains(&c))?;
        let (first, second) = (number(first)?, number(second)?);
        Some(if text.contains('+') || second < first { first } else { first.midpoint(second) })
    })
}

/// A whole number, which may be written `#7` or `7.`.
pub(super) fn shirt(text: &str) -> Option<u32> {
    number(text.trim_start_matches('#')).filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|n| n as u32)
}

pub(super) fn foot(text: &str) -> Option<Foot> {
    let (key, feet) = (key(text), &WORDS.feet);
    let choices = [(&feet.right, Foot::Right), (&feet.left, Foot::Left), (&feet.both, Foot::Both)];
    choices.into_iter().find(|(words, _)| words.has(&key)).map(|(_, foot)| foot)
}

/// On whatever scale its column has: a figure, or a word from `Very weak` to `Very strong`.
pub(super) fn strength_of_foot(text: &str) -> Option<f32> {
    number(text).or_else(|| Some(WORDS.feet.strengths.iter().position(|words| words.has(&key(text)))? as f32))
}

pub(super) fn is_a_link(text: &str) -> bool {
    text.contains("://") || text.starts_with("www.") || (text.starts_with('/') && !text.contains(' '))
}

/// Whether this could be a person's name, rather than a remark or a figure.
pub(super) fn is_like_a_name(text: &str) -> bool {
    const MOST_WORDS: usize = 6;
    text.chars().any(char::is_alphabetic)
        && !text.contains(|c: char| c.is_ascii_digit() || ":=*#/<>{}©".contains(c))
        && !is_a_link(text)
        && text.split_whitespace().count() <= MOST_WORDS
}

/// Whether it labels a row that sums up the others.
pub(super) fn says_total(text: &str) -> bool {
    !text.starts_with('\'')
        && (WORDS.other.totals.has(&key(text)) || text.split([' ', ':']).take(2).any(|word| key(word) == "total"))
}

/// Whether a name needs an apostrophe before it, lest a spreadsheet take it for a formula or a
/// number, or the import take it for a comment, a total or no name at all.
pub(super) fn needs_guard(name: &str) -> bool {
    name.starts_with(['=', '+', '-', '@', '#', '\''])
        || !name.chars().any(char::is_alphabetic)
        || is_blank(name)
        || says_total(name)
        || without_language(name) != name
}

/// A name without the apostrophe that guarded it. The one in `'t Hart` guards nothing, and stays.
pub(super) fn name(text: &str) -> String {
    let text = tidy(text);
    match text.strip_prefix('\'') {
        Some(guarded) if !guarded.is_empty() && needs_guard(guarded) => guarded.to_owned(),
        _ => without_language(&text).to_owned(),
    }
}

/// A name without the `(captain)`, `(on loan from …)` or `†` that an encyclopedia adds, or a game's button.
pub(super) fn without_remark(name: &str) -> &str {
    let remark = [" (", " - "].iter().find_map(|mark| name.split_once(mark).filter(|(_, rest)| is_remark(rest)));
    Some(remark.map_or(name, |(name, _)| name).trim_end_matches(['†', '‡', '*', ' ']))
        .filter(|it| !it.is_empty())
        .unwrap_or(name)
}

pub(super) fn is_remark(text: &str) -> bool {
    text.trim().split([' ', '-', ')']).take(2).any(|word| WORDS.other.remarks.has(&key(word)))
}

/// Without the `@en` that Wikidata puts after a label.
fn without_language(name: &str) -> &str {
    let is_language = |tag: &str| tag.len() == 2 && tag.bytes().all(|byte| byte.is_ascii_lowercase());
    name.rsplit_once('@').filter(|(name, tag)| !name.is_empty() && is_language(tag)).map_or(name, |(name, _)| name)
}
