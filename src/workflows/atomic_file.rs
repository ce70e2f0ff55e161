//! Writing a file so that it appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::store::sync_folder_of;

/// Not the process's number, which may be that of one that was killed and left a draft. One for all drafts, so
/// that two outputs clash if the file system takes their names for the same.
static TAG: LazyLock<u32> = LazyLock::new(rand::random);

/// A file written beside the one that it is to become, so that a failure leaves what was there.
pub struct AtomicFile {
    path: PathBuf,
    target: PathBuf,
    file: File,
}

impl AtomicFile {
    pub fn create(target: &Path) -> io::Result<(Self, File)> {
        // A link is written through, and a file that is read-only stays as it is.
        let target = target.canonicalize().unwrap_or_else(|_| target.to_owned());
        let old = target.exists().then(|| File::options().append(true).open(&target)?.metadata()).transpose()?;
        let path = target.with_added_extension(format!("{:08x}.part", *TAG));
        let draft = Self { file: File::create_new(&path)?, path, target };
        old.map_or(Ok(()), |old| draft.file.set_permissions(old.permissions()))?;
        let file = draft.file.try_clone()?;
        Ok((draft, file))
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// Once all is written. Without the sync, a power cut could leave an empty file under the name.
    pub fn keep(&self) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, &self.target).inspect(|()| sync_folder_of(&self.target))
    }
}

impl Drop for AtomicFile {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let (draft, file) = AtomicFile::create(path)?;
    let mut out = BufWriter::new(file);
    write(&mut out).and_then(|()| out.flush())?;
    drop(out);
    draft.keep()
}

#[cfg(test)]
mod tests {
    use super::*;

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
