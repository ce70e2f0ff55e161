//! `--lang`

use std::env;
use std::ffi::OsStr;
use std::sync::LazyLock;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use touchline_text::{Language, alternatives, t};

pub(super) const VARIABLE: &str = "TOUCHLINE_LANG";

/// Lists the languages for help and completions, but takes any text: clap also parses a variable that the option
/// overrides, so [`nearest_to`] checks only the tag that counts.
#[derive(Clone)]
pub(super) struct TagParser;

impl TypedValueParser for TagParser {
    type Value = String;

    fn parse_ref(&self, _: &Command, _: Option<&Arg>, tag: &OsStr) -> Result<String, clap::Error> {
        Ok(tag.to_string_lossy().into_owned())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        static TAGS: LazyLock<Vec<String>> = LazyLock::new(|| Language::all().map(|it| it.to_string()).collect());
        Some(Box::new(TAGS.iter().map(|tag| PossibleValue::new(tag.as_str()))))
    }
}

pub(super) fn nearest_to(tag: &str) -> Result<Language, String> {
    let unknown = || t!("cli-unknown-language", tag = format!("{tag:?}"), tags = alternatives(Language::all()));
    Language::best_for([tag]).ok_or_else(unknown)
}

pub(super) fn of_system() -> Language {
    Language::best_for(sys_locale::get_locales()).unwrap_or(Language::english())
}

/// The language in which to explain a wrong value. clap stops at that value, and so may never reach `--lang`.
pub(super) fn before_parsing() -> Language {
    let words = Vec::from_iter(env::args_os().map(|word| word.to_string_lossy().into_owned()));
    let typed = words.array_windows().find_map(|[before, word]| match before.as_str() {
        "--lang" => Some(word.as_str()),
        _ => word.strip_prefix("--lang="),
    });
    let variable = env::var(VARIABLE).ok();
    Language::best_for(typed.into_iter().chain(variable.as_deref())).unwrap_or_else(of_system)
}
