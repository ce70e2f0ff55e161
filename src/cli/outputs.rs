//! The files that a command writes, kept clear of those that it reads.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use touchline_text::t;

use super::Failure;
use crate::store::is_database;
use crate::workflows::atomic_file::AtomicFile;

/// Where an export goes; `-` is standard output.
pub(super) type Output = BufWriter<Box<dyn Write>>;

pub(super) fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

/// Refuses a path that is one of `inputs`, a database or another of the outputs.
pub(super) fn check(paths: &[Option<&Path>], inputs: &[&Path], database: Option<&Path>) -> Result<(), Failure> {
    let given: Vec<&Path> = paths.iter().copied().flatten().collect();
    for (index, &path) in given.iter().enumerate() {
        let clash = if inputs.iter().any(|input| same_file(input, path)) {
            t!("cli-output-is-team-file", path = path.display())
        } else if database.is_some_and(|database| same_file(database, path)) || is_database(path) {
            t!("cli-output-is-database", path = path.display())
        } else if given[..index].iter().any(|other| same_file(other, path)) {
            t!("cli-output-given-twice", path = path.display())
        } else {
            continue;
        };
        return Err(clash.into());
    }
    Ok(())
}

/// For what is to be read as it is written.
pub(super) fn stream(path: &Path) -> Result<Output, Failure> {
    Ok(BufWriter::new(match is_standard_output(path) {
        true => Box::new(io::stdout()),
        false => Box::new(File::create(path).map_err(Failure::writing_to(path))?),
    }))
}

/// Files that take their places only when they are kept.
#[derive(Default)]
pub(super) struct PendingFiles(Vec<AtomicFile>);

impl PendingFiles {
    /// With `other_work` to finish, the closing of a pipe does not end the command.
    pub fn open(&mut self, path: &Path, other_work: bool) -> Result<Output, Failure> {
        // A pipe or a device has no place to take.
        if is_standard_output(path) || (path.exists() && !path.is_file()) {
            let out = stream(path)?;
            return Ok(if other_work { BufWriter::new(Box::new(IgnoreClosedPipe(out))) } else { out });
        }
        let (draft, file) = AtomicFile::create(path).map_err(Failure::writing_to(path))?;
        self.0.push(draft);
        Ok(BufWriter::new(Box::new(file)))
    }

    pub fn keep(self) -> Result<(), Failure> {
        let keep = |file: &AtomicFile| file.keep().map_err(Failure::writing_to(file.target()));
        self.0.iter().try_for_each(keep)
    }
}

/// Drops what it is given once nobody is reading.
struct IgnoreClosedPipe(Output);

impl Write for IgnoreClosedPipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.0.flush(), ())
    }
}

fn unless_closed<T>(result: io::Result<T>, instead: T) -> io::Result<T> {
    result.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(instead) } else { Err(error) })
}

fn same_file(a: &Path, b: &Path) -> bool {
    match (a.exists(), b.exists()) {
        (true, true) => a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false),
        (false, false) => resolved(a) == resolved(b),
        _ => false,
    }
}

/// Where a file that does not exist yet would be made.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.zip(path.file_name()).map_or_else(|| path.clone(), |(folder, name)| folder.join(name))
}
