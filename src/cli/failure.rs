//! Why a command stopped.

use std::io;
use std::path::Path;

use touchline_text::t;

use crate::club::SheetError;
use crate::competition::EntryError;
use crate::competition::career::StartError;
use crate::engine::MatchError;
use crate::formats::TeamFileError;
use crate::lab::LabError;
use crate::store::StoreError;
use crate::workflows::import::{ImportError, Remedy};
use crate::workflows::season::SeasonError;

#[derive(Debug)]
pub(super) enum Failure {
    /// The reader has all that it wants, as `head` does.
    ClosedPipe,
    /// By Ctrl-C, once whatever had been found was printed.
    Interrupted,
    Because(String),
}

impl Failure {
    /// For `map_err`.
    pub fn writing_to(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::writing(error, |error| t!("cli-cannot-write", path = path.display(), error))
    }

    fn writing(error: io::Error, in_words: impl FnOnce(io::Error) -> String) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Because(in_words(error)),
        }
    }

    /// Says which of many matches it was.
    pub fn at_seed(self, seed: u64) -> Self {
        match self {
            Self::ClosedPipe | Self::Interrupted => self,
            Self::Because(cause) => Self::Because(t!("cli-error-at-seed", seed, cause)),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::writing(error, |error| t!("cli-cannot-write-output", error))
    }
}

impl From<ImportError> for Failure {
    fn from(error: ImportError) -> Self {
        let advice = error.remedies().iter().map(|remedy| match remedy {
            Remedy::Scale => t!("cli-import-scale-advice"),
            Remedy::Columns => t!("cli-import-column-advice"),
        });
        Self::Because(advice.fold(error.to_string(), |all, line| all + "\n" + line))
    }
}

macro_rules! fails_with_its_message {
    ($($error:ty),+) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::Because(error.to_string())
            }
        }
    )+};
}

fails_with_its_message!(
    &str,
    String,
    EntryError,
    LabError,
    MatchError,
    SeasonError,
    SheetError,
    StartError,
    StoreError,
    TeamFileError,
    serde_json::Error
);
