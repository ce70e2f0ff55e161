//! The files that a command writes, kept clear of those that it reads.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::store::is_database;

/// Where an export goes; `-` is standard output.
pub(super) type Output = BufWriter<Box<dyn Write>>;

pub(super) fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens each path that is given. No file is emptied unless all can be written, and none is one of
/// `inputs`, a database or another of the outputs.
pub(super) fn create<const N: usize>(
    paths: [Option<&Path>; N],
    inputs: &[&Path],
    database: Option<&Path>,
) -> Result<[Option<Output>; N], Failure> {
    let given: Vec<&Path> = paths.into_iter().flatten().collect();
    for (index, &path) in given.iter().enumerate() {
        let clash = if inputs.iter().any(|input| same_file(input, path)) {
            "is a team file of this match"
        } else if database.is_some_and(|database| same_file(database, path)) || is_database(path) {
            "is a database"
        } else if given[..index].iter().any(|other| same_file(other, path)) {
            "is given for two outputs"
        } else {
            continue;
        };
        return Err(format!("{} {clash}; choose another file", path.display()).into());
    }
    let mut files = [const { None }; N];
    for (file, path) in files.iter_mut().zip(paths) {
        if let Some(path) = path.filter(|path| !is_standard_output(path)) {
            let opened = OpenOptions::new().append(true).create(true).open(path);
            *file = Some(opened.map_err(|error| Failure::writing(path.display(), error))?);
        }
    }
    let mut outputs = [const { None }; N];
    for ((output, file), path) in outputs.iter_mut().zip(files).zip(paths) {
        if let Some(path) = path {
            *output = Some(start(path, file).map_err(|error| Failure::writing(path.display(), error))?);
        }
    }
    Ok(outputs)
}

fn start(path: &Path, file: Option<File>) -> io::Result<Output> {
    Ok(BufWriter::new(match file {
        None => Box::new(io::stdout()),
        Some(file) if file.metadata()?.is_file() => Box::new(File::create(path)?),
        // A pipe or a device has nothing to empty, and must not be opened twice.
        Some(file) => Box::new(file),
    }))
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
