//! openfootball's squad text: `== Club`, and under it lines such as `9, Kevin LOPES,  FW,  b. 1999/07/21`.

use touchline_text::t;

use super::super::limits::Usage;
use super::super::notes::Tally;
use super::super::title::{self, Title};
use super::super::{cell, error::Place, header, position};
use super::{Fault, Sheet};

/// The number, the name and the position.
type Listed<'a> = [&'a str; 3];

/// Each line with its number, without its comment.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let bare = text.lines().map(|line| cell::trim(line.split('#').next().unwrap_or(line)));
    (1..).zip(bare).filter(|(_, line)| !line.is_empty())
}

/// A CSV file may have such a title too, but then a header follows.
pub(super) fn matches_format(text: &str) -> bool {
    let start = || lines(text).take(header::ROWS_SEARCHED).map(|(_, line)| line);
    start().any(|line| title(line).is_some())
        && start().any(|line| player(line).is_some())
        && text
            .lines()
            .take(header::ROWS_SEARCHED)
            .all(|line| header::score(&line.split([',', ';', '\t']).collect()) == 0)
}

pub(super) fn read(text: &str, usage: &mut Usage, notes: &mut Vec<String>) -> Result<Vec<Sheet>, Fault> {
    let (mut sheets, mut sheet) = (Vec::new(), Sheet::default());
    let (mut skipped, mut tournament) = (Tally::default(), None);
    for (number, line) in lines(text) {
        if let Some(mut title) = title(line) {
            if position::in_title(&title.text).is_some() {
                continue;
            } else if line.starts_with("==") || title::is_not_the_squad(&title.text) {
                title = title.under(tournament.as_ref());
            } else {
                tournament = Some(title.clone());
            }
            let done = std::mem::replace(&mut sheet, Sheet::titled(Some(title)));
            sheets.extend(Some(done).filter(|done| !done.rows.is_empty()));
        } else if let Some(player) = staff(line).or_else(|| player(line)) {
            if sheet.rows.is_empty() {
                sheet.push(number, &["Number", "Name", "Position"], usage)?;
            }
            sheet.push(number, &player, usage)?;
        } else if line.starts_with(|c: char| c.is_ascii_digit()) {
            let cause = t!("import-error-openfootball-line", line = cell::quoted(line));
            return Err(Fault::new(cause).on_line(number));
        } else {
            skipped.add(Place { sheet: None, row: number }, line);
        }
    }
    notes.extend(skipped.note(t!("import-rows-not-players")));
    sheets.push(sheet);
    Ok(sheets)
}

/// The club in `== Porto (POR)`, or in `= Spain - Euro 2024`.
fn title(line: &str) -> Option<Title> {
    let title = line.starts_with('=').then(|| Title::new(line))?;
    let text = without_country(&title.text).to_owned();
    (!text.is_empty() && !text.starts_with('"')).then_some(Title { text, ..title })
}

/// Such as `Coach: Ana Reis`.
fn staff(line: &str) -> Option<Listed<'_>> {
    let (job, name) = line.split_once(':').filter(|(job, _)| position::is_staff(job))?;
    Some(["", without_country(cell::trim(name.split(',').next()?)), job])
}

fn without_country(text: &str) -> &str {
    let split = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    let is_code = |code: &str| code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_uppercase());
    split.filter(|(_, code)| is_code(code)).map_or(text, |(name, _)| name).trim()
}

/// Older files have `(9)  FW  Kevin Lopes`, and some part their fields only by wide gaps.
fn player(line: &str) -> Option<Listed<'_>> {
    let fields = line.split([',', '\t']).flat_map(|field| field.split("  ")).map(cell::trim);
    let mut fields = fields.filter(|field| !cell::is_empty(field)).peekable();
    let unbracketed = |field: &'_ str| cell::shirt(field.trim_matches(['(', ')'])).is_some();
    let number = fields.next_if(|field| unbracketed(field)).map(|field| field.trim_matches(['(', ')']));
    let is_code = |field: &str| field.len() <= 3 && position::parse(field, false).is_some();
    let (name, position) = match (fields.next()?, fields.next()) {
        (first, Some(second)) if is_code(first) && !is_code(second) => (second, first),
        (first, Some(second)) if position::parse(second, false).is_some() => (first, second),
        // A wide gap may be a slip of the space bar inside the name.
        (first, Some(second)) => match fields.next().filter(|third| is_code(third)) {
            Some(third) => {
                let name = &line[line.find(first)?..];
                (&name[..first.len() + name[first.len()..].find(second)? + second.len()], third)
            }
            None => {
                (number.is_some() || line.starts_with('-') || position::is_staff(second)).then_some((first, second))?
            }
        },
        (first, None) => number.map(|_| (first, ""))?,
    };
    Some([number.unwrap_or_default(), without_country(name), position])
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_with_a_wide_gap_takes_no_later_field() {
        assert_eq!(super::player("9, Kevin  Lopes, FW, b. 1999, Lopes United"), Some(["9", "Kevin  Lopes", "FW"]));
    }
}
