//! Why the database refused or failed.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;
use touchline_text::t;

use super::MatchId;
use crate::club::Problem;
use crate::formats::RecordingError;

/// Why the database refused or failed. Whatever was stored before is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// The team breaks a rule; this is the first of [`crate::club::Team::errors`].
    #[error("{0}")]
    Invalid(Problem),
    /// Another team has the short name.
    #[error("{}", t!("store-short-name-taken", short_name = .short_name, owner = .owner))]
    #[non_exhaustive]
    ShortNameTaken {
        /// The short name asked for.
        short_name: String,
        /// The full name of the team that has it.
        owner: String,
    },
    /// Several teams have this full name.
    #[error("{}", t!("store-ambiguous-name", name = format!("{:?}", .name), short_names = .short_names.join(", ")))]
    #[non_exhaustive]
    Ambiguous {
        /// The name asked for.
        name: String,
        /// The short names of those that have it.
        short_names: Vec<String>,
    },
    /// The team to update is no longer stored.
    #[error("{}", t!("store-team-deleted"))]
    Deleted,
    /// The team of this name is not as it was when it was read.
    #[error("{}", t!("store-changed", name = .0))]
    Changed(String),
    /// A backup, or the copy that comes before an upgrade, could not be written.
    #[error("{}", t!("store-not-copied", path = .to.display(), cause = .cause))]
    #[non_exhaustive]
    NotCopied {
        /// Where the copy was to go.
        to: PathBuf,
        /// What was in the way.
        cause: String,
    },
    /// The team of this name could not be exported and read again.
    #[error("{}", t!("store-team-too-large", team = .0))]
    TooLarge(String),
    /// No match has this number.
    #[error("{}", t!("store-no-such-match", id = .0))]
    NoSuchMatch(MatchId),
    /// The match is stored, but its recording cannot be read.
    #[error("{}", t!("store-cannot-open-match", id = .0, cause = .1))]
    Unwatchable(MatchId, RecordingError),
    /// No competition has this number.
    #[error("{}", t!("store-no-such-competition", id = .0))]
    NoSuchCompetition(i64),
    /// No career has this number.
    #[error("{}", t!("store-no-such-career", id = .0))]
    NoSuchCareer(i64),
    /// The career is stored, but cannot be read.
    #[error("{}", t!("store-damaged-career", id = .0, cause = .1))]
    DamagedCareer(i64, String),
    /// A competition's match has no result yet, or what is kept of it cannot be read.
    #[error("{}", t!("store-cannot-open-fixture", cause = .0))]
    NoTranscript(String),
    /// The platform names no folder for data.
    #[error("{}", t!("store-no-data-folder"))]
    NoDataFolder,
    /// A later version of Touchline has changed the tables.
    #[error("{}", t!("store-newer", path = .0.display()))]
    Newer(PathBuf),
    /// The file is damaged, or is something else.
    #[error("{}", t!("store-damaged", path = .path.display(), cause = .cause))]
    #[non_exhaustive]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What gave it away.
        cause: String,
    },
    /// The file could not be read or written, such as on a full disk.
    #[error("{}", t!("store-unavailable", path = .path.display(), cause = .cause))]
    #[non_exhaustive]
    Unavailable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: String,
    },
}

/// A failure that does not yet know its file.
pub(super) enum Fault {
    Refused(StoreError),
    Newer,
    Damaged(String),
    Unavailable(String),
}

impl Fault {
    pub(super) fn at(self, path: &Path) -> StoreError {
        let path = path.to_owned();
        match self {
            Self::Refused(error) => error,
            Self::Newer => StoreError::Newer(path),
            Self::Damaged(cause) => StoreError::Damaged { path, cause },
            Self::Unavailable(cause) => StoreError::Unavailable { path, cause },
        }
    }
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Self {
        Self::Refused(error)
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // With no code from SQLite, a stored value was not of the kind that its column promises.
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            Some(ErrorCode::DatabaseBusy) => Self::Unavailable(t!("store-locked").to_owned()),
            Some(ErrorCode::DiskFull) => Self::Unavailable(t!("store-disk-full").to_owned()),
            Some(ErrorCode::ReadOnly) => Self::Unavailable(t!("store-read-only").to_owned()),
            Some(ErrorCode::CannotOpen) => Self::Unavailable(t!("store-cannot-open").to_owned()),
            Some(_) => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for Fault {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Damaged(other.to_string()),
        }
    }
}
