//! One export, written on a thread of its own.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use crate::app::screens::broadcast::Lens;
use crate::app::{Footage, Studio};
use crate::engine::TICKS_PER_SECOND;
use crate::store;
use crate::workflows::export::{self, Data};
use crate::workflows::viewing::{Moment, Status, Viewing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Frame,
    Passage,
    Data(Data),
}

impl Kind {
    /// How its file's name ends.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Frame => ".png",
            Self::Passage => ".gif",
            Self::Data(Data::Events) => "-events.jsonl",
            Self::Data(Data::Tracking) => "-tracking.csv",
            Self::Data(Data::Spadl) => "-spadl.csv",
            Self::Data(Data::Epts) => "-epts",
        }
    }

    pub fn is_a_folder(self) -> bool {
        self == Self::Data(Data::Epts)
    }

    /// Whether writing to `path` would replace a file; or why it must not be written to.
    pub fn would_replace(self, path: &Path) -> Result<bool, String> {
        let files = if let Self::Data(data) = self { data.files(path) } else { vec![path.to_owned()] };
        if let Some(database) = files.iter().find(|file| store::is_database(file)) {
            return Err(format!("{} is a database", database.display()));
        }
        match path.parent() {
            _ if path.is_dir() && !self.is_a_folder() => Err("That is a folder; add a name for the file".to_owned()),
            Some(folder) if !self.is_a_folder() && !folder.is_dir() => {
                Err(format!("There is no folder {}", folder.display()))
            }
            _ => Ok(files.iter().any(|file| file.exists())),
        }
    }
}

/// Dropping it waits, so that leaving the match does not cut a file short.
pub struct Job(Option<JoinHandle<Result<PathBuf, String>>>);

impl Job {
    pub fn start(
        kind: Kind,
        path: PathBuf,
        seconds: u32,
        moment: &Moment,
        viewing: &Viewing,
        lens: &Lens,
    ) -> Result<Self, String> {
        let ending = if let Status::Finished(ending) = &moment.status { Some(ending.clone()) } else { None };
        let (mut footage, tick) = (Footage::new((*moment.fixture).clone(), viewing.reel()), moment.frame.tick);
        footage.lens = lens.clone();
        let write = move || {
            let studio = || Studio::open().map_err(std::io::Error::other);
            let written = match (kind, ending) {
                (Kind::Frame, _) => export::replace(&path, |out| footage.write_png(&mut studio()?, tick, None, out)),
                (Kind::Passage, _) => export::replace(&path, |out| {
                    footage.write_gif(&mut studio()?, tick.saturating_sub(seconds * TICKS_PER_SECOND)..=tick, None, out)
                }),
                (Kind::Data(data), Some(ending)) => data.write(&ending.recording, &path),
                (Kind::Data(_), None) => Err(std::io::Error::other("the match is not over")),
            };
            written.map_err(|cause| format!("Not written: {cause}")).map(|()| path)
        };
        let thread = thread::Builder::new().name("export".to_owned()).spawn(write);
        Ok(Self(Some(thread.map_err(|cause| format!("Not written: {cause}"))?)))
    }

    /// Once, when it has ended: the path written, or why it was not.
    pub fn result(&mut self) -> Option<Result<PathBuf, String>> {
        let ended = self.0.take_if(|thread| thread.is_finished())?.join();
        Some(ended.unwrap_or_else(|_| Err("Not written, because of a fault in Touchline".to_owned())))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_a_folder_and_a_path_to_nowhere_are_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let _store = store::Store::open(path("mine.db")).unwrap();
        std::fs::write(path("tracking.txt"), "old").unwrap();
        for (name, reason) in
            [("mine.db", "is a database"), ("", "That is a folder"), ("no/frame.png", "There is no folder")]
        {
            assert!(Kind::Frame.would_replace(&path(name)).unwrap_err().contains(reason), "{name}");
        }
        assert_eq!(Kind::Frame.would_replace(&path("frame.png")), Ok(false));
        assert_eq!(Kind::Data(Data::Epts).would_replace(folder.path()), Ok(true));
    }
}
