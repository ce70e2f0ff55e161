//! A player's position, as a list states it.

use super::vocabulary::{WORDS, Words, key};
use crate::club::Role;

/// Longer text is a remark, whatever words it holds.
const LONGEST_POSITION: usize = 80;
/// A word this long is still told at the end of a compound, as in "Innenverteidiger".
const SHORTEST_STEM: usize = 6;

/// Where across the pitch a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flank {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ListedPosition {
    pub role: Role,
    pub flank: Option<Flank>,
}

impl From<Role> for ListedPosition {
    fn from(role: Role) -> Self {
        Self { role, flank: None }
    }
}

/// The keys of the words of the first position in a list such as `AM (L), ST (C)`.
fn words(text: &str) -> Vec<String> {
    let first = text.split([',', ';', '|']).next().filter(|_| text.len() <= LONGEST_POSITION).unwrap_or_default();
    let parts = first.split(|c: char| c.is_whitespace() || c.is_ascii_digit() || c.is_ascii_punctuation());
    parts.map(key).filter(|word| !word.is_empty()).collect()
}

fn role_where(is_in: impl Fn(&Words) -> bool) -> Option<Role> {
    let known = &WORDS.positions;
    let roles = [
        (&known.goalkeeper, Role::Goalkeeper),
        (&known.defender, Role::Defender),
        (&known.midfielder, Role::Midfielder),
        (&known.forward, Role::Forward),
    ];
    roles.into_iter().find(|(words, _)| is_in(words)).map(|(_, role)| role)
}

fn role_called(word: &str) -> Option<Role> {
    let singulars = ["s", "es"].map(|ending| word.strip_suffix(ending).filter(|stem| stem.len() > 2));
    std::iter::once(word).chain(singulars.into_iter().flatten()).find_map(|word| role_where(|words| words.has(word)))
}

fn role_ending(word: &str) -> Option<Role> {
    let word = word.strip_suffix('s').unwrap_or(word);
    let is_stem = |stem: &str| (stem.len() >= SHORTEST_STEM || stem == "back") && word.ends_with(stem);
    role_where(|words| words.keys().any(is_stem))
}

/// In a `spanish` list DC is a centre-forward; in any other, a centre-back.
pub(super) fn parse(text: &str, spanish: bool) -> Option<ListedPosition> {
    let (words, known) = (words(text), &WORDS.positions);
    let has = |list: &Words| words.iter().any(|word| list.has(word));
    let flank = match (has(&known.left), has(&known.right)) {
        (true, false) => Some(Flank::Left),
        (false, true) => Some(Flank::Right),
        _ => None,
    };
    let role = match words.first()?.as_str() {
        "dc" if spanish => Role::Forward,
        // A defesa esquerdo. Among other words it is only "of".
        "de" if words.len() == 1 => return Some(ListedPosition { role: Role::Defender, flank: Some(Flank::Left) }),
        // The manager games' name for a winger.
        "am" if flank.is_some() => Role::Forward,
        _ => (0..words.len())
            .find_map(|at| {
                let pair = words.get(at..at + 2).and_then(|pair| role_called(&pair.concat()));
                pair.or_else(|| role_called(&words[at])).or_else(|| role_ending(&words[at]))
            })
            .or_else(|| has(&known.central).then_some(Role::Defender))?,
    };
    Some(ListedPosition { role, flank })
}

/// The position in a title such as `Goalkeepers`, which says nothing else: `Forward Madison` is a club.
pub(super) fn in_title(text: &str) -> Option<ListedPosition> {
    role_called(&words(text).concat()).map(ListedPosition::from)
}

/// Whether more of a list's positions are written as only Spanish has them than as only other languages do.
pub(super) fn are_spanish<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> bool {
    let count = |list: &Words| texts.clone().filter(|text| words(text).iter().any(|word| list.has(word))).count();
    count(&WORDS.positions.spanish) > count(&WORDS.positions.not_spanish)
}

/// Whether it means one thing in Spanish and another elsewhere.
pub(super) fn is_ambiguous(text: &str) -> bool {
    parse(text, true) != parse(text, false)
}

pub(super) fn is_staff(text: &str) -> bool {
    words(text).iter().any(|word| WORDS.positions.staff.has(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_are_told_in_five_languages_and_in_the_games_codes() {
        for (role, texts) in [
            (Role::Goalkeeper, "GK; 1GK; Goleiro; Guarda-redes; Portero; Gardien de but; Torhüter; goalkeepers"),
            (Role::Defender, "D (RC); D/WB (L); Centre-Back; Left Wing Back; Fullback; Lateral-direito; Central; DC"),
            (Role::Defender, "Défenseur central; Innenverteidiger; CB-RB-SW; Defensa; Zagueiros"),
            (Role::Midfielder, "Defensive Midfield; Meia-atacante; Milieu défensif; Offensives Mittelfeld; AM (C)"),
            (Role::Midfielder, "Central Midfield; CDM, CB; Mediocentro ofensivo; DMF; Volante"),
            (Role::Forward, "AM (L), ST (C); Second Striker; Ponta-de-lança; Avant-centre; Mittelstürmer; Rechtsaußen"),
        ] {
            for text in texts.split("; ") {
                assert_eq!(parse(text, false).map(|listed| listed.role), Some(role), "{text}");
            }
        }
        assert_eq!(parse("DC", true), Some(Role::Forward.into()));
        assert_eq!(["SUB", "", "12"].map(|text| parse(text, false)), [None; 3]);
    }

    #[test]
    fn a_flank_is_told_only_where_there_is_one() {
        let flanks = ["LB", "Lateral direito", "D (R)", "D (RC)", "CB"].map(|text| parse(text, false).unwrap().flank);
        assert_eq!(flanks, [Some(Flank::Left), Some(Flank::Right), Some(Flank::Right), None, None]);
    }
}
