//! What a command says on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use touchline_text::t;

/// Unlike `eprintln!`, it does not panic if nobody is listening.
pub(super) fn tell(text: impl Display) {
    writeln!(io::stderr(), "{text}").ok();
}

pub(super) fn note(text: impl Display) {
    tell(t!("cli-note", text));
}

pub(super) fn warn(text: impl Display) {
    tell(t!("cli-warning", text));
}
