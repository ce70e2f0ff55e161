//! `touchline completions`

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use touchline_text::Language;

use super::{Arguments, Failure};

#[derive(clap::Args)]
pub(super) struct Completions {
    /// The shell to print the script for
    shell: Shell,
}

impl Completions {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        // In memory first, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        let mut command = Language::english().scope(Arguments::command);
        clap_complete::generate(self.shell, &mut command, "touchline", &mut script);
        Ok(out.write_all(&script)?)
    }
}
