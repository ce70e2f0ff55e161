//! Why a command stopped.

use std::io;

use crate::club::SheetError;
use crate::engine::MatchError;
use crate::formats::TeamFileError;
use crate::store::StoreError;

#[derive(Debug)]
pub(super) enum Failure {
    /// The reader has all that it wants, as `head` does.
    ClosedPipe,
    Because(String),
}

impl Failure {
    pub fn writing(place: impl std::fmt::Display, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Because(format!("cannot write {place}: {error}")),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::writing("to standard output", error)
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

fails_with_its_message!(String, MatchError, SheetError, StoreError, TeamFileError, serde_json::Error);
