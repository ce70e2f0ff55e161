//! The command line: one file a command, and what they share.

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if nobody is listening.
macro_rules! tell {
    ($($format:tt)+) => {{
        let _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{}\n", format_args!($($format)+)));
    }};
}

mod backup;
mod balance;
mod batch;
mod batch_report;
mod career;
mod career_report;
mod clubhouse;
mod coaches;
mod compare;
mod comparison_report;
mod competition_report;
mod competitions;
mod completions;
mod database;
mod examples;
mod experiment;
mod export;
mod exports;
mod failure;
mod figures;
mod history;
mod import;
mod improve;
mod lab_options;
mod league_and_cup;
mod match_options;
mod match_report;
mod outputs;
mod payoff;
mod pictures;
mod play;
mod realism;
mod report;
#[cfg(feature = "server")]
mod serve;
mod teams;
mod terminal;
mod view_options;
mod watch;
mod what_if;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use database::Database;
use failure::Failure;

/// A football simulator in which every player, the ball and the referee is a thread.
#[derive(Parser)]
#[command(name = "touchline", version)]
struct Arguments {
    /// The database [default: touchline.db in the platform's data folder]
    #[arg(long, global = true, env = "TOUCHLINE_DB", value_name = "FILE", display_order = 100)]
    db: Option<OsString>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the app on a match, live
    Watch(watch::Watch),
    /// List the stored teams
    Teams(teams::Teams),
    /// Play one match at full speed and print its report
    Play(play::Play),
    /// List the stored matches, or show or delete one
    History(history::History),
    /// Play one fixture many times and print the odds
    Batch(batch::Batch),
    /// The same as batch, with 300 matches unless told otherwise
    #[command(mut_arg("matches", |matches| matches.required(false).default_value("300")))]
    Forecast(batch::Batch),
    /// Merge the results of several batches into one summary
    Report(report::Report),
    /// Say which of two strategies is better against an opponent
    Compare(compare::Compare),
    /// Play each strategy of one team against each of another's
    Payoff(payoff::Payoff),
    /// Search for a better tactic against an opponent
    Improve(improve::Improve),
    /// Play the rest of a stored match many times, with and without a change
    WhatIf(what_if::WhatIf),
    /// Play a league and print its table
    League(league_and_cup::League),
    /// Play a cup and print its rounds
    Cup(league_and_cup::Cup),
    /// List the stored leagues and cups, or show, resume, forecast or delete one
    Competitions(competitions::Competitions),
    /// List the stored careers, or start, play, show or delete one
    Career(career::Careers),
    /// Measure each level of computer coach against the one below, with equal squads
    Coaches(coaches::Coaches),
    /// Compare the figures of many matches with real football's
    Realism(realism::Realism),
    /// Check that strength and tactics tell, and that no trick beats them
    Balance(balance::Balance),
    /// Read a team file or a squad list into the database
    Import(import::Import),
    /// Print a team's file, or its squad as CSV
    Export(export::Export),
    /// Copy the database to a file, even while it is in use
    Backup(backup::Backup),
    /// Run a server for online play, or look after its accounts
    #[cfg(feature = "server")]
    Serve(serve::Serve),
    /// The board games: Quarto, ultimate tic-tac-toe and double 3D tic-tac-toe
    #[command(subcommand)]
    Clubhouse(clubhouse::Clubhouse),
    /// Print a script that completes commands and options in a shell
    Completions(completions::Completions),
}

/// Runs the command that the process was given. Status 0 is done, 1 refused or failed, 2 wrong usage,
/// 130 stopped by Ctrl-C.
pub fn main() -> ExitCode {
    let mut command = examples::attach(Arguments::command());
    let matches = command.get_matches_mut();
    // A script's unset variable must not pick the user's own database.
    let is_typed = matches.value_source("db") == Some(ValueSource::CommandLine);
    if is_typed && matches.get_one::<OsString>("db").is_some_and(|path| path.is_empty()) {
        command.error(ErrorKind::InvalidValue, "--db is empty, but needs the name of a file").exit();
    }
    let arguments = Arguments::from_arg_matches(&matches);
    match run(arguments.unwrap_or_else(|error| error.exit())) {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Interrupted) => {
            tell!("Stopped early. Any results are of the matches played until then.");
            ExitCode::from(lab_options::INTERRUPTED)
        }
        Err(Failure::Because(cause)) => {
            cause.lines().for_each(|line| tell!("error: {line}"));
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    // A variable that is set but empty counts as unset.
    let mut database = Database::new(arguments.db.filter(|path| !path.is_empty()).map(PathBuf::from));
    let out = &mut io::stdout();
    match arguments.command {
        None => watch::open_app(database, out),
        Some(Command::Watch(command)) => command.run(database, out),
        Some(Command::Teams(command)) => command.run(&mut database, out),
        Some(Command::Play(command)) => command.run(&mut database, out),
        Some(Command::History(command)) => command.run(&mut database, out),
        Some(Command::Batch(command) | Command::Forecast(command)) => command.run(&mut database, out),
        Some(Command::Report(command)) => command.run(out),
        Some(Command::Compare(command)) => command.run(&mut database, out),
        Some(Command::Payoff(command)) => command.run(&mut database, out),
        Some(Command::Improve(command)) => command.run(&mut database, out),
        Some(Command::WhatIf(command)) => command.run(&mut database, out),
        Some(Command::League(command)) => command.run(&mut database, out),
        Some(Command::Cup(command)) => command.run(&mut database, out),
        Some(Command::Competitions(command)) => command.run(&mut database, out),
        Some(Command::Career(command)) => command.run(&mut database, out),
        Some(Command::Coaches(command)) => command.run(&mut database, out),
        Some(Command::Realism(command)) => command.run(&mut database, out),
        Some(Command::Balance(command)) => command.run(&database, out),
        Some(Command::Import(command)) => command.run(&mut database, out),
        Some(Command::Export(command)) => command.run(&mut database, out),
        Some(Command::Backup(command)) => command.run(&database, out),
        #[cfg(feature = "server")]
        Some(Command::Serve(command)) => command.run(out),
        Some(Command::Clubhouse(command)) => command.run(out),
        Some(Command::Completions(command)) => command.run(out),
    }?;
    Ok(out.flush()?)
}
