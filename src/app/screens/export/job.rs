//! One export, written on a thread of its own.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use crate::app::screens::broadcast::Lens;
use crate::app::screens::path_field::PathField;
use crate::app::{Footage, Studio};
use crate::engine::TICKS_PER_SECOND;
use crate::store;
use crate::workflows::draft;
use crate::workflows::export::Data;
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

    /// The path, and whether writing there would replace a file; or why it must not be written to.
    pub fn check(self, field: &PathField) -> Result<(PathBuf, bool), String> {
        let (Self::Data(data), Some(path), true) = (self, field.path(), self.is_a_folder()) else {
            return field.file_to_write();
        };
        let files = data.files(&path);
        match files.iter().find(|file| store::is_database(file)) {
            Some(database) => Err(format!("{} is a database", database.display())),
            None => Ok((path, files.iter().any(|file| file.exists()))),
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
                (Kind::Frame, _) => draft::replace(&path, |out| footage.write_png(&mut studio()?, tick, None, out)),
                (Kind::Passage, _) => draft::replace(&path, |out| {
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
