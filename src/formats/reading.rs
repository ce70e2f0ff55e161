//! What every reader of users' files does alike.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use touchline_text::t;

pub(super) const MOST_FAULTS_SHOWN: usize = 20;
/// The characters of a user's text that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// One byte more than `most` at most, so that a file over the limit is known without being read whole.
pub(crate) fn read_capped(path: &Path, most: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| t!("format-unreadable", error))
}

pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}
