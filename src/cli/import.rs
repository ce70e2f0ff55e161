//! `touchline import`

use std::io::Write;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use touchline_text::{t, whole};

use super::notices::{note, warn};
use super::{Database, Failure};
use crate::club::{Severity, Team, name_key};
use crate::formats::team_to_toml;
use crate::workflows::import::{ImportError, IncomingTeam, Meaning, OnClash, ReadTeams, Scale, Source, changes, plan};

const MOST_CLASHES_SHOWN: usize = 20;

#[derive(clap::Args)]
pub(super) struct Import {
    /// A team file, or a squad list: CSV, TSV, xlsx, xls, ods, HTML or openfootball's text
    file: PathBuf,
    /// Import only this team from the file, or give the team this name if the file names no club
    #[arg(long, value_name = "NAME", value_parser = team_name)]
    team: Option<String>,
    /// Print the resulting team file without storing anything
    #[arg(long)]
    dry_run: bool,
    /// Overwrite the stored team of the same name or short name; a squad list replaces only its players
    #[arg(long)]
    replace: bool,
    /// The scale of the ratings in a squad list [default: detected from the file]
    #[arg(long, value_parser = scale_parser())]
    scale: Option<Scale>,
    /// Say what a column contains, by its heading or number, as in "Alcunha=name" or "3=ignored"; may be repeated
    #[arg(long, value_name = "HEADING=MEANING", value_parser = correction)]
    column: Vec<(String, Meaning)>,
}

fn team_name(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() { Err(t!("cli-bad-team-name")) } else { Ok(text.to_owned()) }
}

fn scale_parser() -> impl TypedValueParser<Value = Scale> {
    let scale = |word: String| Scale::ALL.into_iter().find(|scale| scale.word() == word).ok_or(t!("cli-bad-scale"));
    PossibleValuesParser::new(Scale::ALL.map(Scale::word)).try_map(scale)
}

fn correction(text: &str) -> Result<(String, Meaning), String> {
    let (heading, word) = text.rsplit_once('=').ok_or(t!("cli-bad-column"))?;
    let meaning = Meaning::ALL.into_iter().find(|meaning| meaning.word().eq_ignore_ascii_case(word.trim()));
    let meaning =
        meaning.ok_or_else(|| t!("cli-bad-meaning", meanings = Meaning::ALL.map(Meaning::word).join(", ")))?;
    Ok((heading.trim().to_owned(), meaning))
}

impl Import {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let source = self.source()?;
        let ReadTeams { teams, warnings, notes } = source.read(self.team.as_deref())?;
        warnings.iter().for_each(|warning| warn(format_args!("{}; {}", warning.doubt, warning.cure)));
        notes.iter().for_each(note);
        if self.dry_run && !self.replace {
            return print(&plan(teams, &[]), out);
        }
        let planned = plan(teams, &database.teams()?);
        planned.iter().try_for_each(|incoming| refuse_double_clash(&source, incoming))?;
        if !self.replace {
            refuse_clashes(&source, &planned)?;
        }
        for incoming in planned.iter().filter(|incoming| incoming.leavers().next().is_some()) {
            let players = Vec::from_iter(incoming.leavers()).join(", ");
            note(t!("cli-import-leavers", team = title(&incoming.team), players));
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
            return Err(ImportError::of_file(source.name(), t!("cli-import-not-a-list")));
        }
        source.set_scale(self.scale);
        for (heading, meaning) in &self.column {
            let Some(index) = source.column_called(heading) else {
                let headings: Vec<_> =
                    source.columns().iter().map(|column| format!("\"{}\"", column.heading)).collect();
                let cause = t!("cli-import-no-such-column", heading, headings = headings.join(", "));
                return Err(ImportError::of_file(source.name(), cause));
            };
            source.set_meaning(index, *meaning);
        }
        Ok(source)
    }
}

fn print(planned: &[IncomingTeam], out: &mut impl Write) -> Result<(), Failure> {
    if planned.len() > 1 {
        note(t!("cli-import-several-files", count = whole(planned.len())));
    }
    let files: Vec<_> = planned.iter().map(|incoming| team_to_toml(&incoming.team)).collect();
    Ok(out.write_all(files.join("\n").as_bytes())?)
}

/// There is no telling which of the two `--replace` would be meant for.
fn refuse_double_clash(source: &Source, incoming: &IncomingTeam) -> Result<(), ImportError> {
    let (Some((_, stored)), Some(namesake)) = (&incoming.clash, &incoming.namesake) else { return Ok(()) };
    let (namesake, stored) = (title(namesake), title(stored));
    let cause = t!("cli-import-two-clashes", namesake, stored);
    Err(ImportError::of_file(source.name(), cause))
}

fn refuse_clashes(source: &Source, planned: &[IncomingTeam]) -> Result<(), Failure> {
    let is_list = !source.columns().is_empty();
    let describe = |incoming: &IncomingTeam| {
        let (team, (_, stored)) = (&incoming.team, incoming.clash.as_ref()?);
        Some(if is_list {
            t!("cli-import-other-players", team = title(stored))
        } else if name_key(&team.short_name) == name_key(&stored.short_name) {
            t!("cli-import-short-name-taken", short_name = team.short_name, owner = stored.name)
        } else {
            t!("cli-import-name-taken", team = title(stored))
        })
    };
    let mut clashes: Vec<_> = planned.iter().filter(|incoming| !incoming.is_unchanged()).filter_map(describe).collect();
    if clashes.len() > MOST_CLASHES_SHOWN {
        let more = clashes.drain(MOST_CLASHES_SHOWN..).count();
        clashes.push(t!("cli-import-more-clashes", count = whole(more)));
    }
    let lines: Vec<_> =
        clashes.into_iter().map(|cause| ImportError::of_file(source.name(), cause).to_string()).collect();
    if lines.is_empty() { Ok(()) } else { Err(lines.join("\n").into()) }
}

fn report(incoming: &IncomingTeam) -> String {
    let team = &incoming.team;
    let contents = [
        t!("count-players", count = team.players.len()),
        t!("cli-import-tactics", count = team.tactics.len()),
        t!("cli-import-strategies", count = team.strategies.len()),
    ];
    let (name, contents) = (title(team), contents.join(", "));
    let done = match incoming.clash.as_ref().map(|(_, stored)| title(stored)) {
        None => t!("cli-import-added", team = name, contents),
        Some(_) if incoming.is_unchanged() => t!("cli-import-unchanged", team = name, contents),
        Some(stored) if stored != name => t!("cli-import-replaced-other", stored, team = name, contents),
        Some(_) => t!("cli-import-replaced", team = name, contents),
    };
    let has_drafts = |team: &Team| team.problems().iter().any(|problem| problem.severity == Severity::Incomplete);
    if incoming.clash.is_some() && has_drafts(team) { format!("{done} {}", t!("cli-import-drafts")) } else { done }
}

fn title(team: &Team) -> String {
    format!("{} ({})", team.name, team.short_name)
}
