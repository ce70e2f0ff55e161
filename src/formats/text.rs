//! Text as editors save it: any common encoding, and any line end.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// A file's text, with `\n` line ends.
pub(super) struct Decoded {
    pub text: String,
    /// The encoding's name, if it is not Unicode and so had to be guessed.
    pub guessed: Option<String>,
}

/// Bytes that are not text in the encoding that the rest of the file has.
pub(super) struct Undecodable {
    pub line: usize,
    pub encoding: &'static str,
}

/// `declared` is what the file says of itself. It may have been saved as Unicode since, so that comes first.
pub(super) fn decode(bytes: &[u8], declared: Option<&'static Encoding>) -> Result<Decoded, Undecodable> {
    // A byte-order mark overrules the guess.
    let (text, encoding, broken) = unmarked_encoding(bytes, declared).decode(bytes);
    // Some tools add a mark to a file that has one, and DOS ends a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    if broken {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(Undecodable { line, encoding: encoding.name() });
    }
    let is_guess = ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) && declared != Some(encoding);
    Ok(Decoded { text, guessed: is_guess.then(|| encoding.name().replace("windows", "Windows")) })
}

/// The line, from 1, that holds this byte.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn unmarked_encoding(bytes: &[u8], declared: Option<&'static Encoding>) -> &'static Encoding {
    /// The detector reads only some 8 MB a second.
    const WORDS_SAMPLED: usize = 10_000;
    match bytes {
        // The detector does not know UTF-16.
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ if is_mostly_utf8(bytes) => UTF_8,
        _ => declared.filter(|it| it.output_encoding() != UTF_8).unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            // Each word once, or one odd name that is in every row would decide the guess.
            let words = bytes.split(|byte| b" \t\r\n,;\"<>".contains(byte)).filter(|word| !word.is_ascii());
            let words = BTreeSet::from_iter(words.take(WORDS_SAMPLED));
            detector.feed(&Vec::from_iter(words).join(&b' '), false);
            // Without a Western domain as a hint, it takes many a short Western list for Central European or Baltic.
            detector.guess(Some(b"fr"), Utf8Detection::Deny)
        }),
    }
}

/// UTF-8 with a stray byte is still UTF-8: reading it otherwise would garble every accent.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let accents = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii()).count();
    accents >= bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum()
}

#[test]
fn an_older_encoding_is_read_and_named() {
    let western = ["Loïc", "Benoît", "Ñíguez", "Šešok"].map(|text| ("Windows-1252", text));
    for (name, text) in western.into_iter().chain([("Windows-1251", "Игорь Акинфеев")]) {
        let text = format!("Name\n{text}\n").repeat(20);
        let decoded = decode(&Encoding::for_label(name.as_bytes()).unwrap().encode(&text).0, None).ok().unwrap();
        assert_eq!((decoded.text, decoded.guessed.as_deref()), (text, Some(name)));
    }
}
