//! A message in a constant.

use std::fmt::{self, Display};

use touchline_text::Language;

/// It is looked up when it is shown, so it follows the language.
#[derive(Clone, Copy, Debug)]
pub struct Label(pub(super) fn() -> &'static str);

impl Label {
    pub fn text(self) -> &'static str {
        self.0()
    }

    /// The same in every language.
    pub(super) fn key(self) -> &'static str {
        Language::english().scope(self.0)
    }
}

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text())
    }
}
