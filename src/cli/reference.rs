//! The manual's command reference, which is the program's own help.

use clap::{Command, CommandFactory};

use super::{Arguments, examples};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/commands.md");

const INTRODUCTION: &str = "# Commands

<!-- Generated from the program's help. To update: UPDATE_REFERENCE=1 cargo test --lib command_reference -->

This page is the output of `-h` for every command. `--db` and `--lang` work with all of them.
[Using the command line](../guides/command-line.md) explains what they share, and [JSON output](json.md) lists the fields.
";

/// `path` is the words that run the command. It is not built, so the global options are shown only once.
fn sections(command: &Command, path: &str) -> String {
    let shown = command.clone().bin_name(path).disable_help_flag(true).disable_help_subcommand(true);
    let help = shown.mut_args(|option| option.hide_env_values(true)).render_help().to_string();
    let help: String = help.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let below = command.get_subcommands().map(|below| sections(below, &format!("{path} {}", below.get_name())));
    format!("\n## {path}\n\n```text\n{help}```\n{}", String::from_iter(below))
}

#[test]
fn the_command_reference_is_up_to_date() {
    let page = INTRODUCTION.to_owned() + &sections(&examples::attach(Arguments::command()), "touchline");
    if std::env::var_os("UPDATE_REFERENCE").is_some() {
        std::fs::write(PAGE, &page).unwrap();
    }
    let stored = std::fs::read_to_string(PAGE).unwrap();
    assert!(stored.lines().eq(page.lines()), "run UPDATE_REFERENCE=1 cargo test --lib command_reference");
}
