//! One export, written on a thread of its own.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use touchline_text::t;

use crate::app::screens::path_field::PathField;
use crate::app::{OffscreenUi, PictureExporter};
use crate::store;
use crate::workflows::atomic_file;
use crate::workflows::export::DataExport;
use crate::workflows::viewing::{Moment, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Frame,
    Passage,
    DataExport(DataExport),
}

impl Kind {
    /// How its file's name ends.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Frame => ".png",
            Self::Passage => ".gif",
            Self::DataExport(DataExport::Events) => "-events.jsonl",
            Self::DataExport(DataExport::Tracking) => "-tracking.csv",
            Self::DataExport(DataExport::Spadl) => "-spadl.csv",
            Self::DataExport(DataExport::Epts) => "-epts",
        }
    }

    pub fn is_a_folder(self) -> bool {
        self == Self::DataExport(DataExport::Epts)
    }

    /// The path, and whether writing there would replace a file; or why it must not be written to.
    pub fn check(self, field: &PathField) -> Result<(PathBuf, bool), String> {
        let (Self::DataExport(data), Some(path), true) = (self, field.path(), self.is_a_folder()) else {
            return field.file_to_write();
        };
        let files = data.files(&path);
        match files.iter().find(|file| store::is_database(file)) {
            Some(database) => Err(t!("export-is-a-database", path = database.display())),
            None => Ok((path, files.iter().any(|file| file.exists()))),
        }
    }
}

/// Dropping it waits, so that leaving the match does not cut a file short.
pub struct Job(Option<JoinHandle<Result<PathBuf, String>>>);

impl Job {
    /// A frame is the last of the ticks.
    pub fn start(
        kind: Kind,
        path: PathBuf,
        ticks: RangeInclusive<u32>,
        width: Option<u16>,
        moment: &Moment,
        picture_exporter: PictureExporter,
    ) -> Result<Self, String> {
        let ending = if let Status::Finished(ending) = &moment.status { Some(ending.clone()) } else { None };
        let tick = *ticks.end();
        let write = move || {
            let offscreen_ui = || OffscreenUi::open().map_err(std::io::Error::other);
            let written = match (kind, ending) {
                (Kind::Frame, _) => atomic_file::replace(&path, |out| {
                    picture_exporter.write_png(&mut offscreen_ui()?, tick, width, out)
                }),
                (Kind::Passage, _) => atomic_file::replace(&path, |out| {
                    picture_exporter.write_gif(&mut offscreen_ui()?, ticks, width, out)
                }),
                (Kind::DataExport(data), Some(ending)) => data.write(&ending.recording, &path),
                (Kind::DataExport(_), None) => Err(std::io::Error::other(t!("export-match-not-over"))),
            };
            written.map_err(|cause| t!("export-failed", cause)).map(|()| path)
        };
        let thread = thread::Builder::new().name("export".to_owned()).spawn(write);
        Ok(Self(Some(thread.map_err(|cause| t!("export-failed", cause))?)))
    }

    /// Once, when it has ended: the path written, or why it was not.
    pub fn result(&mut self) -> Option<Result<PathBuf, String>> {
        let ended = self.0.take_if(|thread| thread.is_finished())?.join();
        Some(ended.unwrap_or_else(|_| Err(t!("export-crashed").to_owned())))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}
