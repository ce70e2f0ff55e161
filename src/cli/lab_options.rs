//! What the commands that play many matches share: their count, their jobs and their progress bar.

use std::num::NonZero;

use indicatif::{ProgressBar, ProgressStyle};

use crate::lab::{Lab, LabError};

const MOST_JOBS: usize = 1024;

#[derive(clap::Args)]
pub(super) struct Jobs {
    /// How many matches to play at once; the results do not depend on it [default: one for each core]
    #[arg(long, value_name = "J", allow_negative_numbers = true, value_parser = jobs)]
    jobs: Option<NonZero<usize>>,
}

impl Jobs {
    /// A lab whose every run has a bar on standard error, if that is a terminal.
    pub fn lab(&self) -> Result<Lab, LabError> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left");
        let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Lab::new(self.jobs, move |done, of| {
            if done == 0 {
                bar.set_length(of.into());
                bar.reset();
            }
            bar.set_position(done.into());
            if done == of {
                bar.finish_and_clear();
            }
        })
    }

    pub fn lab_without_bar(&self) -> Result<Lab, LabError> {
        Lab::new(self.jobs, |_, _| {})
    }
}

fn jobs(text: &str) -> Result<NonZero<usize>, String> {
    let jobs = text.parse().ok().filter(|&jobs| jobs <= MOST_JOBS).and_then(NonZero::new);
    jobs.ok_or_else(|| format!("the number of jobs is a whole number from 1 to {MOST_JOBS}"))
}

pub(super) fn matches(text: &str) -> Result<u32, String> {
    let matches = text.parse().ok().filter(|&matches| matches > 0);
    matches.ok_or_else(|| format!("the number of matches is a whole number from 1 to {}", u32::MAX))
}
