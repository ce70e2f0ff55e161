//! Writing a recorded match to a file, which appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::formats::{EptsWriter, EventsWriter, Recording, SpadlWriter, TrackingWriter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    Events,
    Tracking,
    Spadl,
    /// Two files in a folder.
    Epts,
}

impl Data {
    /// What [`Self::write`] would make or replace.
    pub fn files(self, path: &Path) -> Vec<PathBuf> {
        match self {
            Self::Epts => vec![path.join(EptsWriter::METADATA), path.join(EptsWriter::TRACKING)],
            _ => vec![path.to_owned()],
        }
    }

    pub fn write(self, recording: &Recording, path: &Path) -> io::Result<()> {
        match self {
            Self::Events => replace(path, |out| {
                let mut writer = EventsWriter::new(out);
                recording.ticks().try_for_each(|tick| writer.record(&tick))?;
                writer.finish()
            }),
            Self::Tracking => replace(path, |out| {
                let mut writer = TrackingWriter::new(out)?;
                recording.ticks().try_for_each(|tick| writer.record(&tick))?;
                writer.finish()
            }),
            Self::Spadl => {
                let mut writer = SpadlWriter::new(recording.fixture().seed);
                recording.ticks().for_each(|tick| writer.record(&tick));
                replace(path, |out| writer.write(out))
            }
            Self::Epts => {
                let mut writer = EptsWriter::new(recording.fixture());
                recording.ticks().for_each(|tick| writer.record(&tick));
                fs::create_dir_all(path)?;
                replace(&path.join(EptsWriter::TRACKING), |out| writer.write_tracking(out))?;
                replace(&path.join(EptsWriter::METADATA), |out| writer.write_metadata(out))
            }
        }
    }
}

/// A file written beside the one that it is to become, so that a failure leaves what was there.
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    pub fn create(target: &Path) -> io::Result<(Self, File)> {
        // A link is written through, and a file that is read-only stays as it is.
        let target = target.canonicalize().unwrap_or_else(|_| target.to_owned());
        let old = target.exists().then(|| File::options().append(true).open(&target)?.metadata()).transpose()?;
        let path = target.with_added_extension(format!("{}.part", std::process::id()));
        let (file, draft) = (File::create_new(&path)?, Self { path, target });
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        Ok((draft, file))
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Once its file is closed.
    pub fn keep(&self) -> io::Result<()> {
        fs::rename(&self.path, &self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let (draft, file) = Draft::create(path)?;
    let mut out = BufWriter::new(file);
    write(&mut out).and_then(|()| out.flush())?;
    drop(out);
    draft.keep()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::short_recording;

    #[test]
    fn every_kind_of_data_is_written_where_it_was_said_to_be() {
        let (folder, recording) = (tempfile::tempdir().unwrap(), short_recording(100));
        for (data, opening) in
            [(Data::Events, "{\"tick\":0"), (Data::Tracking, "tick,"), (Data::Spadl, "game_id,"), (Data::Epts, "<?xml")]
        {
            let path = folder.path().join(format!("{data:?}"));
            data.write(&recording, &path).unwrap();
            assert!(fs::read_to_string(&data.files(&path)[0]).unwrap().starts_with(opening), "{data:?}");
        }
    }

    #[test]
    fn a_failure_leaves_the_old_file_and_no_other() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("events.jsonl");
        fs::write(&path, "old").unwrap();
        assert!(replace(&path, |out| out.write_all(b"new").and(Err(io::ErrorKind::StorageFull.into()))).is_err());
        assert_eq!(
            (fs::read_to_string(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()),
            ("old".to_owned(), 1)
        );
    }
}
