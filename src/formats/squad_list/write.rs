//! A squad as CSV.

use super::{cell, likely_role};
use crate::club::{Attribute, Keyword, Player, Role, Team};

/// Without it, Excel reads UTF-8 as Windows-1252.
const BYTE_ORDER_MARK: &str = "\u{feff}";
pub(super) const PLAYS: &str = "plays";
const TRAITS: [&str; 7] = ["height_cm", "weight_kg", "foot", "heading", "intelligence", "experience", "form"];

/// The players, as a file that a spreadsheet opens and that imports back unchanged.
pub(crate) fn squad_to_csv(team: &Team) -> Vec<u8> {
    let header =
        [&["club", "number", "name", "position"][..], &Attribute::ALL.map(Attribute::name), &TRAITS, &[PLAYS, "age"]]
            .concat();
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
    let rows = team.players.iter().map(|player| row(team, player));
    // Rows of one length, written to memory, cannot fail.
    for row in std::iter::once(header.into_iter().map(str::to_owned).collect()).chain(rows) {
        let _ = writer.write_record(row);
    }
    writer.into_inner().unwrap_or_default()
}

pub(super) fn line(role: Role) -> &'static str {
    match role {
        Role::Goalkeeper => "GK",
        Role::Defender => "DF",
        Role::Midfielder => "MF",
        Role::Forward => "FW",
    }
}

fn row(team: &Team, player @ Player { number, name, attributes, traits, plays, .. }: &Player) -> Vec<String> {
    let role = team.tactics.iter().find_map(|tactic| tactic.role_of(*number));
    let position = line(role.or(plays.first().map(|best| best.role())).unwrap_or_else(|| likely_role(*attributes)));
    let mut row = vec![guarded(&team.name), number.to_string(), guarded(name), position.to_owned()];
    row.extend(Attribute::ALL.map(|attribute| attributes[attribute].to_string()));
    row.extend([traits.height.to_string(), traits.weight.to_string(), traits.foot.word().to_owned()]);
    row.extend([traits.heading, traits.intelligence, traits.experience, traits.form].map(|rating| rating.to_string()));
    let positions = Vec::from_iter(plays.iter().map(|position| position.word())).join(", ");
    row.extend([positions, player.age.map(|age| age.to_string()).unwrap_or_default()]);
    row
}

/// Tidied first, since a spreadsheet may skip the spaces before a formula.
fn guarded(name: &str) -> String {
    let name = cell::tidy(name);
    if cell::needs_guard(&name) { format!("'{name}") } else { name }
}
