//! TOML values that remember where they stood, and refuse in a user's words.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use touchline_text::t;

use crate::club::{Keyword, Player};
use crate::formats::reading::shortened;

const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];

pub(super) type Node<'a> = Spanned<DeValue<'a>>;

pub(super) type Result<T> = std::result::Result<T, Refusal>;

/// What is wrong at one byte of the text.
pub(super) struct Refusal {
    pub offset: usize,
    pub cause: String,
}

/// A value with the key that it stands under.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    key: &'static str,
    node: &'a Node<'a>,
}

impl<'a> Value<'a> {
    pub fn new(key: &'static str, node: &'a Node<'a>) -> Self {
        Self { key, node }
    }

    pub fn refuse(self, cause: String) -> Refusal {
        Refusal { offset: self.node.span().start, cause }
    }

    /// Says what was found, and what should have been.
    pub fn must_be(self, expected: impl Display) -> Refusal {
        let found = match self.node.get_ref() {
            DeValue::String(text) => t!("format-found-text", text = format!("{:?}", shortened(text))),
            DeValue::Integer(number) => shortened(&number.to_string()),
            DeValue::Float(number) => shortened(number.as_str()),
            DeValue::Boolean(truth) => truth.to_string(),
            DeValue::Datetime(_) => t!("format-found-date").to_owned(),
            DeValue::Array(_) => t!("format-found-list").to_owned(),
            DeValue::Table(_) => t!("format-found-table").to_owned(),
        };
        self.refuse(t!("format-wrong-value", key = self.key, found, expected))
    }

    pub fn as_text(self) -> Option<&'a str> {
        self.node.get_ref().as_str()
    }

    /// A no-break space, which comes with a name copied from a web page, becomes a plain one.
    pub fn text(self) -> Result<String> {
        self.as_text()
            .map(|text| text.replace(NO_BREAK_SPACES, " "))
            .ok_or_else(|| self.must_be(t!("format-expected-text")))
    }

    pub fn flag(self) -> Result<bool> {
        self.node.get_ref().as_bool().ok_or_else(|| self.must_be(t!("format-expected-flag")))
    }

    pub fn as_number<T: TryFrom<i64>>(self) -> Option<T> {
        let number = self.node.get_ref().as_integer()?;
        i64::from_str_radix(number.as_str(), number.radix()).ok()?.try_into().ok()
    }

    /// Refuses only what `T` cannot hold, naming `legal`. The team's own checks judge the rest.
    pub fn number<T: TryFrom<i64> + Display>(self, legal: RangeInclusive<T>) -> Result<T> {
        self.as_number()
            .ok_or_else(|| self.must_be(t!("format-expected-number", low = legal.start(), high = legal.end())))
    }

    pub fn keyword<K: Keyword>(self) -> Result<K> {
        self.as_text().and_then(K::from_word).ok_or_else(|| self.must_be(one_of(K::WORDS)))
    }

    /// A shirt number, or one of these words in any letter case.
    pub fn shirt_or_word<T: Copy>(self, shirt: fn(u8) -> T, words: &[(T, &str)]) -> Result<T> {
        let named = |text: &str| words.iter().find(|(_, word)| word.eq_ignore_ascii_case(text.trim()));
        let choice = self.as_text().and_then(named).map(|&(choice, _)| choice).or(self.as_number().map(shirt));
        let (first, last) = Player::NUMBERS.into_inner();
        choice.ok_or_else(|| self.must_be(t!("format-expected-shirt-or-word", first, last, words = one_of(words))))
    }

    /// A table that may hold these keys and no others.
    pub fn table(self, known: &[&str]) -> Result<Table<'a>> {
        let entries = self.node.get_ref().as_table().ok_or_else(|| self.must_be(t!("format-expected-table")))?;
        let unknown = entries.keys().filter(|key| !known.contains(&key.get_ref().as_ref()));
        match unknown.min_by_key(|key| key.span().start) {
            None => Ok(Table { value: self, entries }),
            Some(key) => {
                let name = shortened(key.get_ref());
                let (table, nearest) = (self.key, nearest(&name, known));
                let cause =
                    t!("format-unknown-key", name = format!("{name:?}"), table, nearest = format!("{nearest:?}"));
                Err(Refusal { offset: key.span().start, cause })
            }
        }
    }
}

pub(super) struct Table<'a> {
    value: Value<'a>,
    entries: &'a DeTable<'a>,
}

impl<'a> Table<'a> {
    pub fn get(&self, key: &'static str) -> Option<Value<'a>> {
        self.entries.get(key).map(|node| Value { key, node })
    }

    pub fn required(&self, key: &'static str) -> Result<Value<'a>> {
        self.get(key).ok_or_else(|| self.value.refuse(t!("format-missing-key", table = self.value.key, name = key)))
    }

    pub fn optional<T>(&self, key: &'static str, read: impl FnOnce(Value<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Reads each item of a list, which messages call `item`. A list that is left out is empty.
    pub fn list<T>(
        &self,
        key: &'static str,
        item: &'static str,
        read: impl Fn(Value<'a>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let Some(list) = self.get(key) else { return Ok(Vec::new()) };
        let items = list.node.get_ref().as_array();
        let items = items.ok_or_else(|| list.must_be(t!("format-expected-list")))?;
        items.iter().map(|node| read(Value { key: item, node })).collect()
    }
}

fn one_of<T>(choices: &[(T, &str)]) -> String {
    let words: Vec<_> = choices.iter().map(|(_, word)| format!("{word:?}")).collect();
    if words.len() > 1 { t!("format-expected-one-of", words = words.join(", ")) } else { words.concat() }
}

fn nearest<'k>(name: &str, known: &[&'k str]) -> &'k str {
    let likeness = |key| strsim::jaro_winkler(&name.to_lowercase(), key);
    known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}
