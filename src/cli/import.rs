//! `touchline import`

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Database, Failure};
use crate::club::{Severity, Team, name_key};
use crate::formats::team_to_toml;
use crate::workflows::import::{ImportError, IncomingTeam, Meaning, OnClash, ReadTeams, Scale, Source, changes, plan};

const MOST_CLASHES_SHOWN: usize = 20;

#[derive(clap::Args)]
pub(super) struct Import {
    /// A team file, or a squad list: CSV, TSV, xlsx, xls, ods, HTML or openfootball's text
    file: PathBuf,
    /// Take only this team from the file, or name the team of a file that has no club
    #[arg(long, value_name = "NAME", value_parser = team_name)]
    team: Option<String>,
    /// Print the team file and store nothing
    #[arg(long)]
    dry_run: bool,
    /// Overwrite the stored team of the same name or short name; a squad list replaces only its players
    #[arg(long)]
    replace: bool,
    /// What the ratings are out of [default: guessed, and reported]
    #[arg(long, value_parser = scale_parser())]
    scale: Option<Scale>,
    /// Say what a column holds, as in "Alcunha=name" or "3=ignored"; may be repeated
    #[arg(long, value_name = "HEADING=MEANING", value_parser = correction)]
    column: Vec<(String, Meaning)>,
}

fn team_name(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err("a team's name cannot be empty") } else { Ok(text.to_owned()) }
}

fn scale_parser() -> impl TypedValueParser<Value = Scale> {
    let scale = |word: String| Scale::ALL.into_iter().find(|scale| scale.word() == word).ok_or("not a scale");
    PossibleValuesParser::new(Scale::ALL.map(Scale::word)).try_map(scale)
}

fn correction(text: &str) -> Result<(String, Meaning), String> {
    let (heading, word) = text.rsplit_once('=').ok_or("write it as HEADING=MEANING")?;
    let meaning = Meaning::ALL.into_iter().find(|meaning| meaning.word().eq_ignore_ascii_case(word.trim()));
    let meaning = meaning.ok_or_else(|| format!("the meanings are {}", Meaning::ALL.map(Meaning::word).join(", ")))?;
    Ok((heading.trim().to_owned(), meaning))
}

impl Import {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let source = self.source()?;
        let ReadTeams { teams, warnings, notes } = source.read(self.team.as_deref())?;
        warnings.iter().for_each(|warning| tell!("warning: {}; {}", warning.doubt, warning.cure));
        notes.iter().for_each(|note| tell!("note: {note}"));
        if self.dry_run && !self.replace {
            return print(&plan(teams, &[]), out);
        }
        let planned = plan(teams, &database.teams()?);
        planned.iter().try_for_each(|incoming| refuse_double_clash(&source, incoming))?;
        if !self.replace {
            refuse_clashes(&source, &planned)?;
        }
        for incoming in planned.iter().filter(|incoming| incoming.leavers().next().is_some()) {
            tell!("note: leaving {}: {}", title(&incoming.team), Vec::from_iter(incoming.leavers()).join(", "));
        }
        if self.dry_run {
            return print(&planned, out);
        }
        database.store()?.apply(&changes(&planned, OnClash::Replace))?;
        planned.iter().try_for_each(|incoming| Ok(writeln!(out, "{}", report(incoming))?))
    }

    fn source(&self) -> Result<Source, ImportError> {
        let mut source = Source::open(&self.file)?;
        if source.columns().is_empty() && (self.scale.is_some() || !self.column.is_empty()) {
            let cause = "is a team file; --scale and --column are for squad lists";
            return Err(ImportError::of_file(source.name(), cause));
        }
        source.set_scale(self.scale);
        for (heading, meaning) in &self.column {
            let Some(index) = source.column_called(heading) else {
                let headings: Vec<_> =
                    source.columns().iter().map(|column| format!("\"{}\"", column.heading)).collect();
                let cause = format!("has no column \"{heading}\", only {}", headings.join(", "));
                return Err(ImportError::of_file(source.name(), cause));
            };
            source.set_meaning(index, *meaning);
        }
        Ok(source)
    }
}

fn print(planned: &[IncomingTeam], out: &mut impl Write) -> Result<(), Failure> {
    if planned.len() > 1 {
        tell!("note: these are {} team files, one after another; --team NAME prints one", planned.len());
    }
    let files: Vec<_> = planned.iter().map(|incoming| team_to_toml(&incoming.team)).collect();
    Ok(out.write_all(files.join("\n").as_bytes())?)
}

/// There is no telling which of the two `--replace` would be meant for.
fn refuse_double_clash(source: &Source, incoming: &IncomingTeam) -> Result<(), ImportError> {
    let (Some((_, stored)), Some(namesake)) = (&incoming.clash, &incoming.namesake) else { return Ok(()) };
    let (namesake, stored) = (title(namesake), title(stored));
    let cause = format!("has the name of {namesake} and the short name of {stored}; change one of them");
    Err(ImportError::of_file(source.name(), cause))
}

fn refuse_clashes(source: &Source, planned: &[IncomingTeam]) -> Result<(), Failure> {
    let is_list = !source.columns().is_empty();
    let describe = |incoming: &IncomingTeam| {
        let (team, (_, stored)) = (&incoming.team, incoming.clash.as_ref()?);
        Some(if is_list {
            format!("{} is stored with other players; add --replace to give it these", title(stored))
        } else if name_key(&team.short_name) == name_key(&stored.short_name) {
            let cure = "change short_name, or add --replace to overwrite that team";
            format!("the short name {} already belongs to {}; {cure}", team.short_name, stored.name)
        } else {
            format!("{} is stored already; change name, or add --replace to overwrite that team", title(stored))
        })
    };
    let mut clashes: Vec<_> = planned.iter().filter(|incoming| !incoming.is_unchanged()).filter_map(describe).collect();
    if clashes.len() > MOST_CLASHES_SHOWN {
        let more = clashes.drain(MOST_CLASHES_SHOWN..).count();
        clashes.push(format!("and {more} more"));
    }
    let lines: Vec<_> =
        clashes.into_iter().map(|cause| ImportError::of_file(source.name(), cause).to_string()).collect();
    if lines.is_empty() { Ok(()) } else { Err(lines.join("\n").into()) }
}

fn report(incoming: &IncomingTeam) -> String {
    let team = &incoming.team;
    let done = match &incoming.clash {
        None => "Imported",
        Some(_) if incoming.is_unchanged() => "Already stored, unchanged:",
        Some((_, stored)) if title(stored) != title(team) => &format!("Replaced {} with", title(stored)),
        Some(_) => "Replaced",
    };
    let contents = [
        count(team.players.len(), "player", "players"),
        count(team.tactics.len(), "tactic", "tactics"),
        count(team.strategies.len(), "strategy", "strategies"),
    ];
    let has_drafts = |team: &Team| team.problems().iter().any(|problem| problem.severity == Severity::Incomplete);
    let drafts =
        if incoming.clash.is_some() && has_drafts(team) { " Some plans are drafts, to be completed." } else { "" };
    format!("{done} {}: {}.{drafts}", title(team), contents.join(", "))
}

fn title(team: &Team) -> String {
    format!("{} ({})", team.name, team.short_name)
}

fn count(number: usize, one: &str, several: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { several })
}
