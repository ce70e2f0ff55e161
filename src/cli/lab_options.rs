//! What the commands that play many matches share: their count, their jobs, their progress bar and Ctrl-C.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use signal_hook::consts::SIGINT;
use signal_hook::flag;
use touchline_text::t;

use super::{Failure, match_options};
use crate::lab::{Lab, LabError};

const MOST_JOBS: usize = 1024;
/// The exit status that shells give a program stopped by Ctrl-C.
pub(super) const INTERRUPTED: u8 = 130;

/// The options of the commands that try plans out.
#[derive(clap::Args)]
pub(super) struct TrialOptions {
    /// The first match's random seed; the next matches use S+1, S+2 and so on [default: random]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = match_options::seed)]
    seed: Option<u64>,
    #[command(flatten)]
    pub jobs: Jobs,
    /// Print the results as one JSON object
    #[arg(long)]
    pub json: bool,
}

impl TrialOptions {
    pub fn first_seed(&self) -> u64 {
        self.seed.unwrap_or_else(match_options::random_seed)
    }
}

#[derive(clap::Args)]
pub(super) struct Jobs {
    /// How many matches to play in parallel; the results do not depend on it [default: one for each core]
    #[arg(long, value_name = "J", allow_negative_numbers = true, value_parser = jobs)]
    jobs: Option<NonZero<usize>>,
}

impl Jobs {
    /// A lab whose every run has a bar on standard error, if that is a terminal.
    pub fn lab(&self) -> Result<Lab, LabError> {
        let bar = matches_bar();
        self.lab_with_progress(move |done, of| {
            if done == 0 {
                bar.set_length(of);
                bar.reset();
            }
            bar.set_position(done);
            if done == of {
                bar.finish_and_clear();
            }
        })
    }

    pub fn lab_without_bar(&self) -> Result<Lab, LabError> {
        self.lab_with_progress(|_, _| {})
    }

    pub fn lab_with_progress(&self, progress: impl Fn(u64, u64) + 'static) -> Result<Lab, LabError> {
        let lab = Lab::new(self.jobs, progress)?;
        stop_on_ctrl_c(&lab.stop.0);
        Ok(lab)
    }
}

/// Ctrl-C sets `stop`, and a second one ends the program at once.
pub(super) fn stop_on_ctrl_c(stop: &Arc<AtomicBool>) {
    // If the signal cannot be caught, it ends the program as it would any other.
    let _ = flag::register_conditional_shutdown(SIGINT, INTERRUPTED.into(), Arc::clone(stop))
        .and_then(|_| flag::register(SIGINT, Arc::clone(stop)));
}

/// On standard error, if that is a terminal.
pub(super) fn bar(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

pub(super) fn matches_bar() -> ProgressBar {
    bar(&format!("{{wide_bar}} {}", t!("cli-progress-matches", done = "{pos}", all = "{len}", time = "{eta}")))
}

/// How a command ends, once it has printed what its lab found.
pub(super) fn ending(lab: &Lab) -> Result<(), Failure> {
    if lab.stop.is_requested() { Err(Failure::Interrupted) } else { Ok(()) }
}

fn jobs(text: &str) -> Result<NonZero<usize>, String> {
    let jobs = text.parse().ok().filter(|&jobs| jobs <= MOST_JOBS).and_then(NonZero::new);
    jobs.ok_or_else(|| t!("cli-bad-jobs", most = MOST_JOBS))
}

pub(super) fn matches(text: &str) -> Result<u32, String> {
    let matches = text.parse().ok().filter(|&matches| matches > 0);
    matches.ok_or_else(|| t!("cli-bad-matches", most = u32::MAX))
}
