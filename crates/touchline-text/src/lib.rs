//! All that people read, from the Fluent files in `data/`: one folder for each language.
//!
//! Text is in English until a program chooses another [`Language`]. What is stored, or written as JSON, is made
//! inside `Language::english().scope(..)` if it holds any text.

mod argument;
mod language;
mod number;
mod words;

#[doc(hidden)]
pub use argument::{Argument, AsNumber, AsText};
#[doc(hidden)]
pub use fluent_bundle::FluentArgs;
pub use language::Language;
pub use number::{Number, decimal, percent, signed, whole};
pub use words::{alternatives, capitalised, date, list, ordinal};

/// A message in the current language: `t!("save")` is a `&'static str`, and `t!("goals", count = 2, team)` a `String`.
///
/// The id must be a literal, so that `tests/messages.rs` can check it and its arguments. An argument is a whole
/// number or a [`Number`], either of which can choose a plural, or anything else that can be displayed.
#[macro_export]
macro_rules! t {
    ($id:literal $(,)?) => { $crate::Language::current().text($id) };
    ($id:literal, $($arguments:tt)+) => {
        $crate::Language::current().format($id, &$crate::arguments!($($arguments)+))
    };
}

/// One of the ways to say something, which are the attributes of the message. Each language has its own number of
/// them: `choose` is given the id and that number, and returns an index.
#[macro_export]
macro_rules! t_one_of {
    ($id:literal, $choose:expr $(, $($arguments:tt)*)?) => {
        $crate::Language::current().format_one_of($id, &$crate::arguments!($($($arguments)*)?), $choose)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! arguments {
    () => { $crate::FluentArgs::new() };
    ($($name:ident $(= $value:expr)?),+ $(,)?) => {{
        #[allow(unused_imports, reason = "which is used depends on the arguments' types")]
        use $crate::{AsNumber as _, AsText as _};
        $crate::FluentArgs::from_iter([$((stringify!($name), $crate::arguments!(@value $name $($value)?))),+])
    }};
    (@value $name:ident) => { (&$crate::Argument(&$name)).to_fluent() };
    (@value $name:ident $value:expr) => { (&$crate::Argument(&$value)).to_fluent() };
}
