//! Rows that are a club's staff, by their job or by a code that no player has.

use super::entry::Line;
use super::layout::Table;
use super::vocabulary::{WORDS, key};
use super::{Meaning, SquadList, cell, position};

/// At most one row in so many is staff that is told only by a code.
const ROWS_FOR_EACH: usize = 8;
const LONGEST_CODE: usize = 4;

/// What a table's players have in common, and its staff lack.
pub(super) struct Players {
    have_shirts: bool,
    /// Whether their positions are only such as `DF` and `Forward`.
    have_only_lines: bool,
    /// Whether few rows have a position that is unknown, or may be a job.
    have_known_positions: bool,
}

impl Players {
    pub fn of(list: &SquadList, table: &Table) -> Self {
        let positions = Vec::from_iter(list.cells_of(table, Meaning::Position).filter(|text| !cell::is_blank(text)));
        let (jobs, others): (Vec<&str>, Vec<&str>) = positions.iter().partition(|text| may_be_a_job(text));
        let shirts = list.cells_of(table, Meaning::Number).filter_map(cell::shirt).count();
        Self {
            have_shirts: 2 * shirts > table.rows.len(),
            have_only_lines: others.iter().all(|text| position::parse(text, false).is_none_or(|it| it.is_only_a_line)),
            have_known_positions: jobs.iter().filter(|job| !position::is_staff(job)).count()
                <= (positions.len() / ROWS_FOR_EACH).max(1).min(others.len()),
        }
    }

    /// Whoever has a shirt and a position is a player, as a player-coach is.
    pub fn lack(&self, line: Line<'_>) -> bool {
        let Some(text) = line.job() else { return false };
        let is_staff_code = WORDS.positions.staff_codes.has(&key(text));
        let (has_shirt, is_position) = (
            line.text(Meaning::Number).and_then(cell::shirt).is_some_and(|shirt| shirt > 0),
            position::parse(text, false).is_some(),
        );
        match () {
            () if has_shirt => !is_position && (is_staff_code || is_head_coach(text)),
            () if text.split(['/', ',']).all(position::is_staff) => true,
            () if is_staff_code => !is_position || self.is_odd_among_lines(),
            () => may_be_a_job(text) && self.have_shirts && self.have_known_positions,
        }
    }

    fn is_odd_among_lines(&self) -> bool {
        self.have_only_lines && self.have_known_positions
    }
}

fn may_be_a_job(text: &str) -> bool {
    let is_code = text.len() <= LONGEST_CODE && text.bytes().all(|byte| byte.is_ascii_uppercase());
    WORDS.positions.staff_codes.has(&key(text))
        || (is_code && position::parse(text, false).is_none() && !WORDS.other.sections.has(&key(text)))
}

pub(super) fn is_head_coach(job: &str) -> bool {
    WORDS.positions.head_coach.has(&key(job))
}

impl<'a> Line<'a> {
    /// His position; or, if he has none, what another column such as `Role` says.
    fn job(self) -> Option<&'a str> {
        self.text(Meaning::Position).or_else(|| {
            let mut cells = self.table.columns.iter().map(|&index| &self.list.columns[index]).zip(&self.row.cells);
            let is_of_roles = |heading| WORDS.lookup(heading).is_some_and(|sense| sense.meaning == Meaning::Position);
            cells.find(|(column, text)| position::is_staff(text) && is_of_roles(&column.heading)).map(|(_, text)| text)
        })
    }

    /// The head coach's name, if this row is his: under his job, or as `Coach: Ana Reis`.
    pub fn head_coach(self) -> Option<String> {
        let labelled = self.row.lone_cell().and_then(|text| text.split_once(':')).filter(|(job, _)| is_head_coach(job));
        let listed = || self.job().filter(|job| is_head_coach(job)).map(|_| self.name());
        labelled.map(|(_, name)| cell::tidy(name)).or_else(listed).filter(|name| cell::is_like_a_name(name))
    }
}
