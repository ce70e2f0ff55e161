//! The command line: one file a command, and what they share.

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
mod language;
mod league_and_cup;
mod match_options;
mod match_report;
mod notices;
mod outputs;
mod payoff;
mod pictures;
mod play;
mod realism;
#[cfg(all(test, feature = "server"))]
mod reference;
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
use touchline_text::{Language, t};

use database::Database;
use failure::Failure;
use notices::tell;

/// A football simulator in which every player, the ball and the referee is a thread.
#[derive(Parser)]
#[command(name = "touchline", version)]
struct Arguments {
    /// The database file [default: touchline.db in your system's data folder]
    #[arg(long, global = true, env = "TOUCHLINE_DB", value_name = "FILE", display_order = 100)]
    db: Option<OsString>,
    /// The language of the app, reports and messages; help, JSON and data files stay in English [default: the system's
    /// language, or the one chosen in the app when opening the app]
    #[arg(long, global = true, env = language::VARIABLE, value_name = "TAG", display_order = 101)]
    #[arg(value_parser = language::TagParser)]
    lang: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the app and watch a match live
    Watch(watch::Watch),
    /// List the stored teams
    Teams(teams::Teams),
    /// Play one match at full speed and print its report
    Play(play::Play),
    /// List the stored matches, or show, import or delete one
    History(history::History),
    /// Play the same fixture many times and print the chance of each result
    Batch(batch::Batch),
    /// The same as batch, with 300 matches by default
    #[command(mut_arg("matches", |matches| matches.required(false).default_value("300")))]
    Forecast(batch::Batch),
    /// Merge the results of several batches into one summary
    Report(report::Report),
    /// Test which of two strategies does better against an opponent
    Compare(compare::Compare),
    /// Play each strategy of one team against each strategy of another, and print a table of the results
    Payoff(payoff::Payoff),
    /// Search for a better tactic against an opponent
    Improve(improve::Improve),
    /// Play the rest of a stored match many times, with and without a change
    WhatIf(what_if::WhatIf),
    /// Play a league and print its table
    League(league_and_cup::League),
    /// Play a knockout cup and print its results
    Cup(league_and_cup::Cup),
    /// List the stored leagues and cups, or show, resume, forecast or delete one
    Competitions(competitions::Competitions),
    /// List the stored careers, or start, play, show or delete one
    Career(career::Careers),
    /// Play each level of computer coach against the level below it, with equal squads
    Coaches(coaches::Coaches),
    /// Compare the statistics of many simulated matches with real football
    Realism(realism::Realism),
    /// Check the game's balance: that better squads and tactics win more often, and that no exploit beats them
    Balance(balance::Balance),
    /// Import a team file or a squad list into the database
    Import(import::Import),
    /// Print a team as a team file, or its squad as CSV
    Export(export::Export),
    /// Back up the database to a file, even while it is in use
    Backup(backup::Backup),
    /// Run a server for online play, or manage its accounts and backups
    #[cfg(feature = "server")]
    Serve(serve::Serve),
    /// Run tournaments of the board games: Quarto, ultimate tic-tac-toe and double 3D tic-tac-toe
    #[command(subcommand)]
    Clubhouse(clubhouse::Clubhouse),
    /// Print a tab completion script for a shell
    Completions(completions::Completions),
}

/// Runs the command that the process was given. Status 0 is done, 1 refused or failed, 2 wrong usage,
/// 130 stopped by Ctrl-C.
pub fn main() -> ExitCode {
    let mut command = examples::attach(Arguments::command());
    language::before_parsing().set_for_program();
    let matches = command.get_matches_mut();
    // A script's unset variable must not pick the user's own database.
    let is_typed = matches.value_source("db") == Some(ValueSource::CommandLine);
    if is_typed && matches.get_one::<OsString>("db").is_some_and(|path| path.is_empty()) {
        command.error(ErrorKind::InvalidValue, t!("cli-empty-database")).exit();
    }
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    // A variable that is set but empty counts as unset.
    let is_typed = matches.value_source("lang") == Some(ValueSource::CommandLine);
    let asked = arguments.lang.as_deref().filter(|tag| is_typed || !tag.is_empty()).map(language::nearest_to);
    let asked = asked.transpose().unwrap_or_else(|cause| command.error(ErrorKind::InvalidValue, cause).exit());
    asked.unwrap_or_else(language::of_system).set_for_program();
    match run(arguments, asked) {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Interrupted) => {
            tell(t!("cli-interrupted"));
            ExitCode::from(lab_options::INTERRUPTED)
        }
        Err(Failure::Because(cause)) => {
            cause.lines().for_each(|text| tell(t!("cli-error", text)));
            ExitCode::FAILURE
        }
    }
}

/// `language` is the one that the option or its variable asks for.
fn run(arguments: Arguments, language: Option<Language>) -> Result<(), Failure> {
    // A variable that is set but empty counts as unset.
    let mut database = Database::new(arguments.db.filter(|path| !path.is_empty()).map(PathBuf::from));
    let out = &mut io::stdout();
    match arguments.command {
        None => watch::open_app(database, language, out),
        Some(Command::Watch(command)) => command.run(database, language, out),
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
