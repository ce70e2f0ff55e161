//! The words by which files, forms and the database name a choice.

use super::{Foot, Men, Pressing, Style, Tackling};

/// One of a few choices, each of which has a lower-case word.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Every choice with its word, in the order of forms.
    const WORDS: &'static [(Self, &'static str)];

    fn word(self) -> &'static str;

    /// The choice that has this word, in any letter case.
    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(text.trim())).map(|&(choice, _)| choice)
    }
}

/// The `match` stops the build when a choice is added without its word.
macro_rules! keywords {
    ($type:ty { $($choice:ident = $word:literal),+ }) => {
        impl Keyword for $type {
            const WORDS: &'static [(Self, &'static str)] = &[$((Self::$choice, $word)),+];

            fn word(self) -> &'static str {
                match self { $(Self::$choice => $word),+ }
            }
        }
    };
}

keywords!(Foot { Right = "right", Left = "left", Both = "both" });
keywords!(Men { Fewer = "fewer", More = "more" });
keywords!(Pressing { Low = "low", Mid = "mid", High = "high" });
keywords!(Style { Mixed = "mixed", Short = "short", Long = "long", Wings = "wings", Counter = "counter" });
keywords!(Tackling { Passive = "passive", Normal = "normal", Hard = "hard" });
