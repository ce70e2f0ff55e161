//! Which rows are players, and whose.

use std::collections::{BTreeMap, BTreeSet};

use touchline_text::t;

use super::entry::Line;
use super::layout::Table;
use super::notes::Tallies;
use super::position::{self, ListedPosition};
use super::sheets::Row;
use super::staff::Players;
use super::vocabulary::{WORDS, key};
use super::{Meaning, SquadList, cell, title};
use crate::club::name_key;

/// The team of the players whose club is left empty.
const NO_CLUB: &str = "No club";

/// The rows of one club in one season.
pub(super) struct Club<'a> {
    /// `None` if the file does not say.
    pub name: Option<String>,
    /// `None` unless the file has the club in several.
    pub season: Option<String>,
    pub coach: Option<String>,
    pub members: Vec<Member<'a>>,
}

pub(super) struct Member<'a> {
    pub line: Line<'a>,
    /// The position that the title of his section gives.
    pub section: Option<ListedPosition>,
    /// His name, if he is no player but the head coach.
    coach: Option<String>,
}

impl Club<'_> {
    pub fn with_season(&self, name: &str) -> String {
        self.season.as_ref().map_or_else(|| name.to_owned(), |season| format!("{name} ({season})"))
    }
}

impl SquadList {
    /// The clubs, in the order in which the file first names them.
    pub(super) fn clubs(&self, tallies: &mut Tallies, notes: &mut Vec<String>) -> Vec<Club<'_>> {
        let (mut clubs, mut indices) = (Vec::new(), BTreeMap::new());
        let mut carried_down = false;
        for table in self.tables.iter() {
            let members = self.members(table, tallies);
            let stated: Vec<_> = members.iter().map(|member| member.line.text(Meaning::Club).map(cell::name)).collect();
            let carries_down = names_each_club_once(&stated);
            carried_down |= carries_down;
            let mut unstated = table.club.clone().or_else(|| self.has_club_column(table).then(|| NO_CLUB.to_owned()));
            let mut season = table.season.as_deref();
            for (mut member, stated) in members.into_iter().zip(stated) {
                let name = stated.or_else(|| unstated.clone());
                if carries_down {
                    unstated.clone_from(&name);
                }
                season = member.line.text(Meaning::Season).or(season);
                let index = *indices.entry((name.as_deref().map(name_key), season.map(key))).or_insert(clubs.len());
                if index == clubs.len() {
                    clubs.push(Club { name, season: season.map(cell::shortened), coach: None, members: Vec::new() });
                }
                match member.coach.take() {
                    Some(coach) => _ = clubs[index].coach.get_or_insert(coach),
                    None => clubs[index].members.push(member),
                }
            }
        }
        if carried_down {
            notes.push(t!("import-note-club-named-once").to_owned());
        } else if indices.keys().any(|(name, _)| *name == Some(name_key(NO_CLUB))) {
            notes.push(t!("import-note-no-club", team = NO_CLUB));
        }
        clubs.retain(|club| !club.members.is_empty());
        keep_seasons_that_differ(&mut clubs, notes);
        clubs
    }

    fn members<'a>(&'a self, table: &'a Table, tallies: &mut Tallies) -> Vec<Member<'a>> {
        let has_full_rows = table.rows.iter().any(|row| row.lone_cell().is_none());
        let (players, mut members) = (Players::of(self, table), Vec::new());
        let (mut section, mut not_the_squad) = (table.listed.clone(), table.not_the_squad.as_deref());
        for (index, row) in table.rows.iter().enumerate() {
            let line = Line { list: self, table, row };
            let is_set_apart = table.rows[..index].last().is_some_and(|above| above.number + 1 < row.number);
            let is_title = index == 0 && opens_with_a_title(&table.rows, has_full_rows);
            let lone = row.lone_cell().filter(|text| has_full_rows || !may_be_a_nickname(text));
            let is_apart = if has_full_rows { title::is_not_the_squad } else { title::is_surely_not_the_squad };
            if let Some(text) = lone.filter(|text| is_apart(text) || title::is_section(text)) {
                not_the_squad = Some(text).filter(|text| is_apart(text));
            }
            let label = line.name_cell().or(row.filled().next()).unwrap_or_default();
            let is_former = not_the_squad.is_some_and(|text| !title::is_staff(text))
                || line.text(Meaning::Status).is_some_and(|status| WORDS.other.gone.has(&key(status)));
            if let Some((text, listed)) = lone.and_then(|text| Some((text, position::in_title(text)?))) {
                // Former players may be listed by position too, but staff are not.
                not_the_squad.take_if(|text| title::is_staff(text));
                section = Some(listed);
                tallies.sections.add(line.place(), text);
            } else if is_former && not_the_squad.is_none_or(|title| lone != Some(title)) {
                tallies.former.add(line.place(), label);
            } else if is_title
                || not_the_squad.is_some()
                || self.is_total(table, row)
                || line.is_remark(has_full_rows, is_set_apart)
                || players.lack(line)
            {
                let coach = line.head_coach();
                if coach.is_some() { &mut tallies.coaches } else { &mut tallies.not_players }.add(line.place(), label);
                members.extend(coach.map(|name| Member { line, section: None, coach: Some(name) }));
            } else {
                members.push(Member { line, section: section.clone(), coach: None });
            }
        }
        members
    }

    /// A player who is called Total has a position or, in a list without them, a shirt number.
    pub(super) fn is_total(&self, table: &Table, row: &Row) -> bool {
        let line = Line { list: self, table, row };
        let is_player = || match self.places(table, Meaning::Position).next() {
            Some(place) => position::parse(row.cell(place), false).is_some(),
            None => line.text(Meaning::Number).and_then(cell::shirt).is_some(),
        };
        let label = line.name_cell().into_iter().chain(row.filled()).find(|text| cell::number(text).is_none());
        label.is_some_and(cell::says_total) && !is_player()
    }
}

fn keep_seasons_that_differ(clubs: &mut [Club<'_>], notes: &mut Vec<String>) {
    let mut squads = BTreeMap::new();
    clubs.iter().for_each(|club| *squads.entry(club.name.as_deref().map(name_key)).or_insert(0) += 1);
    for club in clubs.iter_mut().filter(|club| squads[&club.name.as_deref().map(name_key)] == 1) {
        club.season = None;
    }
    if squads.values().any(|&count| count > 1) {
        notes.push(t!("import-note-several-seasons").to_owned());
    }
}

/// Cam, Del and Ed are codes of positions too, but a list of names writes those in capitals.
fn may_be_a_nickname(text: &str) -> bool {
    text.chars().count() <= 3 && text.chars().any(char::is_lowercase)
}

/// Whether the first row stands alone above a gap. Among bare names it may be the keeper, if gaps part the other lines too.
fn opens_with_a_title(rows: &[Row], has_full_rows: bool) -> bool {
    let has_gap = |pair: &[Row]| pair[0].number + 1 < pair[1].number;
    let parts_names = |pair: &[Row]| has_gap(pair) && pair[1].lone_cell().is_some_and(|text| !text.contains(':'));
    rows.len() > 2
        && rows[0].lone_cell().is_some()
        && has_gap(&rows[..2])
        && if has_full_rows { !has_gap(&rows[1..3]) } else { !rows[1..].windows(2).any(parts_names) }
}

/// As a sheet does whose club cells are merged down over their players.
fn names_each_club_once(stated: &[Option<String>]) -> bool {
    let named: Vec<_> = stated.iter().flatten().collect();
    let different = named.iter().collect::<BTreeSet<_>>().len();
    stated.first().is_some_and(Option::is_some) && different == named.len() && 2 * named.len() <= stated.len()
}

impl<'a> Line<'a> {
    fn name_cell(self) -> Option<&'a str> {
        [Meaning::Name, Meaning::LastName, Meaning::FirstName].into_iter().find_map(|part| self.text(part))
    }

    /// A title, a footnote, or a line of a form that nobody filled in.
    fn is_remark(self, among_full_rows: bool, is_set_apart: bool) -> bool {
        let is_comment = self.row.cell(0).starts_with("# ") && cell::shirt(self.row.cell(0)).is_none();
        let is_fact = |&meaning: &Meaning| {
            !matches!(meaning, Meaning::Ignored | Meaning::Number | Meaning::Club | Meaning::Season)
        };
        is_comment
            || match (self.row.lone_cell(), self.name_cell()) {
                (Some(_), Some(name)) => {
                    title::is_section(name)
                        || name.starts_with("==")
                        || name.split_once(':').is_some_and(|(job, _)| position::is_staff(job))
                        || (among_full_rows && (is_set_apart || !cell::is_like_a_name(name)))
                }
                (Some(_), None) => true,
                (None, Some(_)) => false,
                (None, None) => Meaning::ALL.into_iter().filter(is_fact).all(|meaning| self.text(meaning).is_none()),
            }
    }
}
