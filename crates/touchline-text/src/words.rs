//! Lists, places and dates as the current language writes them.

use std::fmt::Display;

use crate::t;

/// With its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, |others, last| t!("list-and", others, last))
}

/// `a, b or c`.
pub fn alternatives(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, |others, last| t!("list-or", others, last))
}

fn joined(items: impl IntoIterator<Item = impl Display>, join_last: fn(String, String) -> String) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join_last(items.join(", "), last) }
}

/// `1st` or `1º`.
pub fn ordinal(number: usize) -> String {
    t!("number-ordinal", number)
}

/// `4 Jan 2027` or `4 de jan. de 2027`. Months are from 1.
pub fn date(year: i16, month: i8, day: i8) -> String {
    t!("date", day, month = t!("date-month", month), year)
}

#[test]
fn lists_places_and_dates_follow_the_language() {
    let words = || {
        let places = [1, 2, 3, 11, 23].map(ordinal);
        format!("{}; {}; {}; {}", list(places), alternatives(["a", "b"]), list(["a"]), date(2027, 2, 4))
    };
    assert_eq!(words(), "1st, 2nd, 3rd, 11th and 23rd; a or b; a; 4 Feb 2027");
    let portuguese = crate::Language::best_for(["pt"]).unwrap().scope(words);
    assert_eq!(portuguese, "1º, 2º, 3º, 11º e 23º; a ou b; a; 4 de fev. de 2027");
}
