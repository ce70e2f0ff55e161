//! From a list whose columns have their meanings to teams.

use std::collections::BTreeSet;

use tap::Tap;
use touchline_text::{t, whole};

use super::clubs::{Club, Member};
use super::entry::Entry;
use super::notes::{self, Tallies, some_of};
use super::scale::Scales;
use super::squad::{self, MOST_PLAYERS};
use super::warnings::Warning;
use super::{Fault, ImportError, Meaning, Remedy, Scale, SquadList, cell, position, write};
use crate::club::{Role, Team, name_key, printable};

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadTeams {
    /// A squad list gives no short name, so its teams' are empty until they are planned.
    pub teams: Vec<Team>,
    /// What may have been misread, to be shown first.
    pub warnings: Vec<Warning>,
    /// What was mapped, guessed and ignored.
    pub notes: Vec<String>,
}

/// What is the same for every row.
struct Conventions {
    scales: Scales,
    spanish: bool,
}

impl SquadList {
    /// `wanted` picks one of the file's clubs, or names the team of a file that names none.
    pub fn read(&self, wanted: Option<&str>) -> Result<ReadTeams, ImportError> {
        if !self.columns.iter().any(|column| column.meaning.is_name()) {
            let headings = some_of(self.columns.iter().map(|column| cell::quoted(&column.label())));
            let cause = t!("import-error-no-name-column", headings);
            return Err(self.refuse(Fault::new(cause).with_remedy(Remedy::Columns)));
        }
        let positions: BTreeSet<_> =
            self.tables.iter().flat_map(|table| self.cells_of(table, Meaning::Position)).collect();
        let conventions =
            Conventions { scales: Scales::of(self), spanish: position::are_spanish(positions.iter().copied()) };
        let mut notes = self.notes.clone();
        notes.extend(notes::on_columns(&self.columns).chain(conventions.scales.notes(self.scale.is_none())));
        if positions.into_iter().any(position::is_ambiguous) {
            let note = if conventions.spanish { t!("import-note-dc-forward") } else { t!("import-note-dc-back") };
            notes.push(note.to_owned());
        }

        let (mut tallies, mut teams, mut faults) = (Tallies::default(), Vec::new(), Vec::new());
        let clubs = self.clubs(&mut tallies, &mut notes);
        let (mut divided, mut mixed) = (Vec::new(), Vec::new());
        let keeps_positions = !self.is_own_export(&conventions.scales);
        for club in self.picked(clubs, wanted)? {
            let name = club.with_season(&match &club.name {
                Some(name) => name.clone(),
                None => self.name_for(club.members.len(), wanted, &mut notes)?,
            });
            let mut entries = Vec::new();
            for member in &club.members {
                match member.entry(&conventions, &mut tallies) {
                    Ok(entry)
                        if entries
                            .iter_mut()
                            .rev()
                            .take(MOST_PLAYERS)
                            .any(|earlier: &mut Entry<'_>| earlier.absorb(&entry)) =>
                    {
                        tallies.joined.add(entry.place, &entry.name);
                    }
                    Ok(entry) => entries.push(entry),
                    Err(fault) => faults.push(fault.at(member.line.place())),
                }
            }
            mixed.extend(repeats_many_shirts(&entries).then(|| cell::quoted(&name)));
            divided.extend((entries.len() > MOST_PLAYERS).then(|| cell::quoted(&name)));
            for (count, part) in (1..).zip(entries.chunks(even_part(entries.len()))) {
                let name = if count == 1 { name.clone() } else { format!("{name} (part {count})") };
                match squad::team(name, part, keeps_positions, &mut tallies) {
                    Ok(team) => teams.push(team.tap_mut(|it| {
                        it.coach = printable(&cell::shortened(club.coach.as_deref().unwrap_or_default()))
                    })),
                    Err(more) => faults.extend(more),
                }
            }
        }
        if !faults.is_empty() {
            return Err(ImportError::new(&self.name, faults));
        }
        if !divided.is_empty() {
            notes.push(t!("import-note-split", most = MOST_PLAYERS, teams = some_of(divided.into_iter())));
        }
        notes.extend(tallies.notes().chain(note_on_small_squads(&teams)));
        let mut warnings = self.warnings(&conventions.scales);
        warnings.extend(Warning::of_several_squads(mixed.iter().map(|name| printable(name))));
        warnings.extend(
            tallies.odd_names.note(t!("import-rows-odd-names")).map(|doubt| Warning::of_rows(printable(&doubt))),
        );
        Ok(ReadTeams { teams, warnings, notes: notes.iter().map(|note| printable(note)).collect() })
    }

    /// Our export gives every player a line under `position`, and only under `plays` positions that are his own.
    fn is_own_export(&self, scales: &Scales) -> bool {
        let mut positions = self.tables.iter().flat_map(|table| self.cells_of(table, Meaning::Position));
        scales.main == Some(Scale::Points)
            && !self.columns.iter().any(|column| column.meaning == Meaning::Position && column.heading == write::PLAYS)
            && positions
                .all(|text| Role::ALL.map(write::line).contains(&text) || position::parse(text, false).is_none())
    }

    fn picked<'a>(&self, mut clubs: Vec<Club<'a>>, wanted: Option<&str>) -> Result<Vec<Club<'a>>, ImportError> {
        if clubs.is_empty() {
            return Err(self.refuse(Fault::new(t!("import-error-no-players"))));
        }
        let Some(wanted) = wanted else { return Ok(clubs) };
        let key = name_key(&cell::tidy(wanted));
        let full_name = |club: &Club<'_>| club.name.as_deref().map(|name| club.with_season(name));
        if let Some(index) = clubs.iter().position(|club| full_name(club).is_some_and(|name| name_key(&name) == key)) {
            return Ok(vec![clubs.swap_remove(index)]);
        } else if clubs.iter().any(|club| club.name.is_none()) {
            return Ok(clubs.into_iter().filter(|club| club.name.is_none()).collect());
        }
        let likeness = |name: &str| strsim::jaro_winkler(&key, &name_key(name));
        let mut names: Vec<_> = clubs.iter().filter_map(full_name).map(|name| (likeness(&name), name)).collect();
        names.sort_by(|a, b| b.0.total_cmp(&a.0));
        let names = some_of(names.iter().map(|(_, name)| cell::quoted(name)));
        Err(self.refuse(Fault::new(t!("import-error-no-such-team", wanted = cell::quoted(wanted), teams = names))))
    }

    /// The name of a team that the file does not name.
    fn name_for(&self, players: usize, wanted: Option<&str>, notes: &mut Vec<String>) -> Result<String, ImportError> {
        if players > MOST_PLAYERS {
            let cause = t!("import-error-no-club-column", players = whole(players), most = MOST_PLAYERS);
            return Err(self.refuse(Fault::new(cause).with_remedy(Remedy::Columns)));
        }
        Ok(wanted.map(cell::tidy).or_else(|| self.title.clone()).unwrap_or_else(|| {
            notes.push(t!("import-note-team-name", team = cell::quoted(&self.default_team_name)));
            self.default_team_name.clone()
        }))
    }
}

/// The size of the parts of a club that may be too large for one team.
fn even_part(players: usize) -> usize {
    players.div_ceil(players.div_ceil(MOST_PLAYERS).max(1)).max(1)
}

fn repeats_many_shirts(entries: &[Entry<'_>]) -> bool {
    const MANY: usize = 8;
    let shirts = Vec::from_iter(entries.iter().filter_map(|entry| entry.number).filter(|&number| number > 0));
    shirts.len() >= MANY + BTreeSet::from_iter(&shirts).len()
}

fn note_on_small_squads(teams: &[Team]) -> Option<String> {
    let names = some_of(teams.iter().filter(|team| team.tactics.is_empty()).map(|team| cell::quoted(&team.name)));
    (!names.is_empty()).then(|| t!("import-note-small-squads", teams = names))
}

impl<'a> Member<'a> {
    fn entry(&self, Conventions { scales, spanish }: &Conventions, tallies: &mut Tallies) -> Result<Entry<'a>, Fault> {
        let line = self.line;
        line.check_formulas()?;
        let (mut whole, mut stated) = (line.text(Meaning::Name).unwrap_or_default(), line.text(Meaning::Position));
        // Transfer sites put the position under the name, in one cell.
        if let Some((above, below)) = whole.rsplit_once('\n')
            && position::parse(below, *spanish).is_some()
        {
            (whole, stated) = (above, stated.or(Some(below)));
        }
        let whole =
            whole.rsplit_once('\n').filter(|(_, below)| cell::is_remark(below)).map_or(whole, |(above, _)| above);
        let mut name = line.name_with(whole);
        if name.is_empty() {
            return Err(Fault::new(t!("import-error-no-name")));
        } else if scales.main != Some(Scale::Points) {
            // Our own export must come back as it was.
            name.truncate(cell::without_remark(&name).len());
            if !cell::is_like_a_name(&name) {
                tallies.odd_names.add(line.place(), &name);
            }
        }
        if line.table.widths.is_some_and(|widths| !widths.contains(&line.row.width)) {
            tallies.uneven.add(line.place(), &name);
        }
        let mut listed = stated.and_then(|text| position::parse(text, *spanish));
        if let (Some(text), None) = (stated, &listed) {
            tallies.unknown_positions.add(line.place(), text);
        }
        let others = line.text(Meaning::OtherPositions).and_then(|text| position::parse(text, *spanish));
        listed.iter_mut().zip(&others).for_each(|(listed, others)| listed.add(others));
        line.entry(name, listed.or_else(|| self.section.clone()), scales)
    }
}
