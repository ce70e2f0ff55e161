//! `touchline completions`

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Arguments, Failure};

#[derive(clap::Args)]
pub(super) struct Completions {
    /// The shell that will read it
    shell: Shell,
}

impl Completions {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        // In memory first, because the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "touchline", &mut script);
        Ok(out.write_all(&script)?)
    }
}
