//! TOML values that remember where they stood, and refuse in a user's words.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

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
            DeValue::String(text) => format!("the text {:?}", shortened(text)),
            DeValue::Integer(number) => shortened(&number.to_string()),
            DeValue::Float(number) => shortened(number.as_str()),
            DeValue::Boolean(truth) => truth.to_string(),
            DeValue::Datetime(_) => "a date or time".to_owned(),
            DeValue::Array(_) => "a list".to_owned(),
            DeValue::Table(_) => "a table".to_owned(),
        };
        self.refuse(format!("{} is {found}, but must be {expected}", self.key))
    }

    pub fn as_text(self) -> Option<&'a str> {
        self.node.get_ref().as_str()
    }

    /// A no-break space, which comes with a name copied from a web page, becomes a plain one.
    pub fn text(self) -> Result<String> {
        self.as_text().map(|text| text.replace(NO_BREAK_SPACES, " ")).ok_or_else(|| self.must_be("text in quotes"))
    }

    pub fn flag(self) -> Result<bool> {
        self.node.get_ref().as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn as_number<T: TryFrom<i64>>(self) -> Option<T> {
        let number = self.node.get_ref().as_integer()?;
        i64::from_str_radix(number.as_str(), number.radix()).ok()?.try_into().ok()
    }

    /// Refuses only what `T` cannot hold, naming `legal`. The team's own checks judge the rest.
    pub fn number<T: TryFrom<i64> + Display>(self, legal: RangeInclusive<T>) -> Result<T> {
        self.as_number()
            .ok_or_else(|| self.must_be(format!("a whole number from {} to {}", legal.start(), legal.end())))
    }

    pub fn keyword<K: Keyword>(self) -> Result<K> {
        self.as_text().and_then(K::from_word).ok_or_else(|| self.must_be(one_of(K::WORDS)))
    }

    /// A shirt number, or one of these words in any letter case.
    pub fn shirt_or_word<T: Copy>(self, shirt: fn(u8) -> T, words: &[(T, &str)]) -> Result<T> {
        let named = |text: &str| words.iter().find(|(_, word)| word.eq_ignore_ascii_case(text.trim()));
        let choice = self.as_text().and_then(named).map(|&(choice, _)| choice).or(self.as_number().map(shirt));
        let (first, last) = Player::NUMBERS.into_inner();
        choice.ok_or_else(|| self.must_be(format!("a shirt number from {first} to {last}, or {}", one_of(words))))
    }

    /// A table that may hold these keys and no others.
    pub fn table(self, known: &[&str]) -> Result<Table<'a>> {
        let entries = self.node.get_ref().as_table().ok_or_else(|| self.must_be("a table, as in { key = value }"))?;
        let unknown = entries.keys().filter(|key| !known.contains(&key.get_ref().as_ref()));
        match unknown.min_by_key(|key| key.span().start) {
            None => Ok(Table { value: self, entries }),
            Some(key) => {
                let name = shortened(key.get_ref());
                let (table, nearest) = (self.key, nearest(&name, known));
                let cause = format!("unknown key {name:?} in {table}; the nearest known key is {nearest:?}");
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
        self.get(key).ok_or_else(|| self.value.refuse(format!("{} lacks the key {key:?}", self.value.key)))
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
        let items = items.ok_or_else(|| list.must_be("a list, in [ ] or under headers in [[ ]]"))?;
        items.iter().map(|node| read(Value { key: item, node })).collect()
    }
}

fn one_of<T>(choices: &[(T, &str)]) -> String {
    let words: Vec<_> = choices.iter().map(|(_, word)| format!("{word:?}")).collect();
    format!("{}{}", if words.len() > 1 { "one of " } else { "" }, words.join(", "))
}

fn nearest<'k>(name: &str, known: &[&'k str]) -> &'k str {
    let likeness = |key| strsim::jaro_winkler(&name.to_lowercase(), key);
    known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}
