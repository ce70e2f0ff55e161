//! The examples at the foot of each command's help.

use clap::Command;

/// Each command's are the lines that begin with its name. A star marks those that the main help shows too.
const EXAMPLES: &str = r#"
*watch NOR CAS --speed 10
*teams
*play NOR CAS --seed 7
 play NOR "Köping Norra" --away-strategy "Route one" --knockout --save
 play NOR CAS --json --events events.jsonl --tracking tracking.csv
 play NOR CAS --experiment locks-off --minutes 3 --trace threads.json
 history --search northbridge
 history show 1 --spadl actions.csv
 history import match.touchline
 history delete 2 3
 batch NOR CAS --matches 100 --seed 1 --results first.jsonl
 batch NOR CAS --matches 100 --seed 101 --results second.jsonl
 forecast NOR CAS
 report first.jsonl second.jsonl
*compare NOR CAS Default "Go for it"
 payoff NOR CAS --matches 50
 improve NOR CAS --seconds 60 --output improved.toml
 what-if 1 --at 60:00 --tactic 4-2-4 --matches 100
*league NOR CAS RCO KIT --double
 league NOR CAS RCO KIT --coach medium --coach NOR=hard --save --rounds 1
 cup NOR CAS RCO KIT SAH --seed 7
 competitions show 1 --fixtures
 competitions forecast 1 --runs 20
 competitions resume 1
 competitions match 1 1 NOR --events events.jsonl
 competitions delete 1
 career new NOR --seed 7
 career new NOR --with CAS --with RCO --divisions 3 --clubs 8
 career play 1 --seasons 2
 career show 1 --json
 career delete 1
 coaches NOR --matches 70
 realism --matches 500
 balance freaks --matches 40
*import squad.csv --team "Vale United"
 import squad.csv --team "Vale United" --dry-run
 export NOR > mine.toml
 export NOR --csv > squad.csv
 backup copy.db
 serve --listen 0.0.0.0:8080 --data online --invite friends-only
 serve reset-password ana --data online
 serve ban ana --data online
 serve unban ana --data online
 serve backup online-copy.db --data online
 clubhouse tournament quarto
 clubhouse tournament cube --bot "mine=python3 bot.py" --knockout
 completions bash > touchline.bash
"#;

pub(super) fn attach(command: Command) -> Command {
    let main = format!("With no command, opens the app.\n\n{}", listed(|line| line.starts_with('*')));
    attach_below(command.after_help(main), "")
}

/// `path` is the words that lead to `parent`'s subcommands.
fn attach_below(parent: Command, path: &str) -> Command {
    parent.mut_subcommands(|command| {
        let path = format!("{path}{} ", command.get_name());
        attach_below(command.after_help(listed(|line| format!("{} ", &line[1..]).starts_with(&path))), &path)
    })
}

fn listed(wanted: impl Fn(&str) -> bool) -> String {
    let lines = EXAMPLES.lines().filter(|line| !line.is_empty() && wanted(line));
    lines.fold("Examples:".to_owned(), |all, line| format!("{all}\n  touchline {}", &line[1..]))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::Arguments;

    #[test]
    fn every_command_has_an_example_and_every_example_is_understood() {
        let program = attach(Arguments::command());
        for command in program.get_subcommands().flat_map(|command| command.get_subcommands().chain([command])) {
            let help = command.get_after_help().unwrap().to_string();
            assert!(help.lines().count() > 1, "{} has no example", command.get_name());
            for example in help.lines().skip(1).filter_map(|line| line.split('>').next()) {
                let quoted = example.split('"').enumerate();
                let words = quoted
                    .flat_map(|(nth, part)| if nth % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
                program.clone().try_get_matches_from(words).unwrap();
            }
        }
    }
}
