//! Writing a recorded match's data to files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::atomic_file::replace;
use crate::formats::{EptsWriter, EventsWriter, Recording, SpadlWriter, TrackingWriter};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DataExport {
    Events,
    Tracking,
    Spadl,
    /// Two files in a folder.
    Epts,
}

impl DataExport {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::testing::short_recording;

    #[test]
    fn every_kind_of_data_is_written_where_it_was_said_to_be() {
        let (folder, recording) = (tempfile::tempdir().unwrap(), short_recording(100));
        for (data, opening) in [
            (DataExport::Events, "{\"tick\":0"),
            (DataExport::Tracking, "tick,"),
            (DataExport::Spadl, "game_id,"),
            (DataExport::Epts, "<?xml"),
        ] {
            let path = folder.path().join(format!("{data:?}"));
            data.write(&recording, &path).unwrap();
            assert!(fs::read_to_string(&data.files(&path)[0]).unwrap().starts_with(opening), "{data:?}");
        }
    }
}
