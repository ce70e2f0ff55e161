//! The languages, their messages, and which one is in use.

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use fluent_syntax::ast::{Entry, Pattern};
use rust_embed::Embed;
use unic_langid::LanguageIdentifier;

use crate::{number, t};

#[derive(Embed)]
#[folder = "data"]
struct Files;

const ENGLISH: &str = "en";

/// English is first. A language's files are parsed when it is first used.
static LANGUAGES: LazyLock<Vec<(LanguageIdentifier, OnceLock<Messages>)>> = LazyLock::new(|| {
    let folders = BTreeSet::from_iter(Files::iter().filter_map(|path| Some(path.split_once('/')?.0.to_owned())));
    let others = folders.iter().map(String::as_str).filter(|&folder| folder != ENGLISH);
    [ENGLISH].into_iter().chain(others).filter_map(|tag| Some((tag.parse().ok()?, OnceLock::new()))).collect()
});

static OF_PROGRAM: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static OF_SCOPE: Cell<Option<Language>> = const { Cell::new(None) };
}

/// One of the folders of `data/`. It is displayed as its tag, such as `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// The language of all that is stored.
    pub const fn english() -> Self {
        Self(0)
    }

    /// English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The nearest to the first of these tags that any is near: `pt` and `pt-PT` give `pt-BR`.
    pub fn best_for(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        let wanted: Vec<LanguageIdentifier> = tags.into_iter().filter_map(|tag| tag.as_ref().parse().ok()).collect();
        let available = Vec::from_iter(LANGUAGES.iter().map(|(tag, _)| tag));
        let best = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Matching).first().copied()?;
        available.iter().position(|tag| tag == best).map(Self)
    }

    /// That of the innermost [`scope`](Self::scope) on this thread, or else the program's.
    pub fn current() -> Self {
        OF_SCOPE.get().unwrap_or_else(|| Self(OF_PROGRAM.load(Ordering::Relaxed)))
    }

    /// Makes it the language of every thread.
    pub fn set_for_program(self) {
        OF_PROGRAM.store(self.0, Ordering::Relaxed);
    }

    /// Makes it the language of this thread while `work` runs.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                OF_SCOPE.set(self.0);
            }
        }
        let _restore = Restore(OF_SCOPE.replace(Some(self)));
        work()
    }

    /// What its speakers call it.
    pub fn name(self) -> &'static str {
        self.scope(|| t!("language-name"))
    }

    #[doc(hidden)]
    pub fn text(self, id: &'static str) -> &'static str {
        self.messages().texts.get(id).map_or(id, |text| text.get_or_init(|| self.format(id, &FluentArgs::new())))
    }

    #[doc(hidden)]
    pub fn format(self, id: &str, arguments: &FluentArgs) -> String {
        let pattern = self.messages().bundle.get_message(id).and_then(|message| message.value());
        self.fill(id, pattern, arguments)
    }

    #[doc(hidden)]
    pub fn format_one_of(
        self,
        id: &'static str,
        arguments: &FluentArgs,
        choose: impl FnOnce(&'static str, usize) -> usize,
    ) -> String {
        let message = self.messages().bundle.get_message(id);
        let chosen = message.and_then(|message| message.attributes().nth(choose(id, message.attributes().count())));
        self.fill(id, chosen.map(|attribute| attribute.value()), arguments)
    }

    /// Tests find a message that is missing or wrong. Should one be released, its id or its gap is shown.
    fn fill(self, id: &str, pattern: Option<&Pattern<&str>>, arguments: &FluentArgs) -> String {
        let Some(pattern) = pattern else { return id.to_owned() };
        self.messages().bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
    }

    fn messages(self) -> &'static Messages {
        let (tag, messages) = &LANGUAGES[self.0];
        messages.get_or_init(|| Messages::load(tag))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        LANGUAGES[self.0].0.fmt(f)
    }
}

struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// The messages with no arguments, kept once they are formatted.
    texts: HashMap<String, OnceLock<String>>,
}

impl Messages {
    /// English stands in for whatever a translation lacks, so that one can be tried before it is finished.
    fn load(tag: &LanguageIdentifier) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.clone()]);
        // Fluent's marks for right-to-left text show as boxes in egui and in terminals.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(number::format_fluent));
        bundle.add_builtins().ok();
        let mut texts = HashMap::new();
        let mut folders = vec![format!("{ENGLISH}/"), format!("{tag}/")];
        folders.dedup();
        for folder in folders {
            let paths = Files::iter().filter(|path| path.starts_with(&folder) && path.ends_with(".ftl"));
            for file in paths.filter_map(|path| Files::get(&path)) {
                let source = String::from_utf8_lossy(&file.data).into_owned();
                let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
                texts.extend(resource.entries().filter_map(|entry| match entry {
                    Entry::Message(message) => Some((message.id.name.to_owned(), OnceLock::new())),
                    _ => None,
                }));
                bundle.add_resource_overriding(resource);
            }
        }
        Self { bundle, texts }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_tag_that_is_near_a_language_chooses_it() {
        let best = |tags: &[&str]| Language::best_for(tags).map(|language| language.to_string());
        for tags in [&["pt-BR"][..], &["pt_br"], &["pt"], &["pt-PT"], &["tlh", "pt", "en"], &["C", "pt"]] {
            assert_eq!(best(tags).as_deref(), Some("pt-BR"), "{tags:?}");
        }
        assert_eq!(best(&["en-GB", "pt-BR"]).as_deref(), Some("en"));
        assert_eq!(best(&["tlh", "POSIX", "", "../en"]), None);
    }

    #[test]
    fn a_scope_holds_for_its_thread_and_ends_even_in_a_panic() {
        let portuguese = Language::best_for(["pt"]).unwrap();
        portuguese.scope(|| {
            assert_eq!(std::thread::spawn(Language::current).join().unwrap(), Language::english());
            std::panic::catch_unwind(|| Language::english().scope(|| panic!())).unwrap_err();
            assert_eq!(t!("language-name"), "Português (Brasil)");
        });
        assert_eq!(t!("language-name"), "English");
    }
}
