//! Text as editors save it: any common encoding, and any line end.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A file's text, with `\n` line ends.
pub(super) struct Decoded {
    pub text: String,
    /// Whether Windows-1252 was assumed, for want of anything better.
    pub guessed: bool,
}

/// Bytes that are not text in the encoding that the rest of the file has.
pub(super) struct Undecodable {
    pub line: usize,
    pub encoding: &'static str,
}

pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, Undecodable> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let (text, broken) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // Some tools add a mark to a file that has one, and DOS ends a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    if broken {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(Undecodable { line, encoding: encoding.name() });
    }
    Ok(Decoded { text, guessed: encoding == WINDOWS_1252 })
}

/// The line, from 1, that holds this byte.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=127, 0, ..] => return UTF_16LE,
        [0, 1..=127, ..] => return UTF_16BE,
        _ => {}
    }
    // UTF-8 with a stray byte is still UTF-8: reading it otherwise would garble every accent.
    let (mut accents, mut strays) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        accents += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        strays += chunk.invalid().len();
    }
    if strays > accents { WINDOWS_1252 } else { UTF_8 }
}
