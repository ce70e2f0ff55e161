//! A player's position, as a list states it.

use super::vocabulary::{WORDS, Words, key};
use crate::club::PlayingPosition::{self, *};
use crate::club::Role;

/// Longer text is a remark, whatever words it holds.
const LONGEST_POSITION: usize = 80;
/// A word this long is still told at the end of a compound, as in "Innenverteidiger".
const SHORTEST_STEM: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ListedPosition {
    /// That of the first position.
    pub role: Role,
    /// Best first.
    pub plays: Vec<PlayingPosition>,
    /// Whether the list says no more than `Defender` or `FW` does.
    pub is_only_a_line: bool,
}

impl ListedPosition {
    pub fn add(&mut self, other: &Self) {
        // `Defender, CB` says no more than `CB`.
        if self.is_only_a_line && !other.is_only_a_line && other.role == self.role {
            self.plays.clear();
        }
        let new = Vec::from_iter(other.plays.iter().filter(|position| !self.plays.contains(position)));
        self.plays.extend(new);
        self.is_only_a_line &= other.is_only_a_line;
    }
}

impl From<Role> for ListedPosition {
    fn from(role: Role) -> Self {
        let plays = match role {
            Role::Goalkeeper => vec![Goalkeeper],
            Role::Defender => vec![CentreBack, RightBack, LeftBack],
            Role::Midfielder => vec![CentralMidfielder, DefensiveMidfielder, AttackingMidfielder],
            Role::Forward => vec![Striker],
        };
        Self { role, plays, is_only_a_line: true }
    }
}

/// The keys of a text's words.
fn words(text: &str) -> Vec<String> {
    let text = if text.len() <= LONGEST_POSITION { text } else { "" };
    let parts = text.split(|c: char| c.is_whitespace() || c.is_ascii_digit() || c.is_ascii_punctuation());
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

/// Every position of such as `RW, ST`, `CB-RB` or `D/WB (L), M (RC)`. In a `spanish` list DC is a centre-forward; in
/// any other, a centre-back.
pub(super) fn parse(text: &str, spanish: bool) -> Option<ListedPosition> {
    let parts = text.split([',', ';', '|', '\n']).filter(|_| text.len() <= LONGEST_POSITION);
    let mut found = parts.flat_map(phrases).filter_map(|words| one(&words, spanish));
    let mut listed = found.next()?;
    found.for_each(|other| listed.add(&other));
    Some(listed)
}

/// The words of each position in a part of a list. A manager game's sides, as in `D/WB (RL)`, go with each.
fn phrases(part: &str) -> Vec<Vec<String>> {
    let side = |letter| match letter {
        'L' | 'E' | 'G' | 'I' | 'S' => Some("left"),
        'R' | 'D' => Some("right"),
        'C' | 'Z' => Some("centre"),
        _ => None,
    };
    let bracketed = part.trim().strip_suffix(')').and_then(|part| part.rsplit_once('('));
    let sided =
        bracketed.and_then(|(part, letters)| Some((part, letters.chars().map(side).collect::<Option<Vec<_>>>()?)));
    let (part, sides) = sided.filter(|(_, sides)| (1..=3).contains(&sides.len())).unwrap_or((part, vec![""]));
    let is_code = |word: &String| (2..=4).contains(&word.len()) && role_called(word).is_some();
    let each_position = part.split('/').map(words).flat_map(|words| {
        let are_codes = words.iter().all(is_code) && role_called(&words.concat()).is_none();
        if are_codes { words.into_iter().map(|code| vec![code]).collect() } else { vec![words] }
    });
    let with_sides = |words: Vec<String>| {
        let with_side =
            |side: &&str| words.iter().cloned().chain((!side.is_empty()).then(|| (*side).to_owned())).collect();
        Vec::from_iter(sides.iter().map(with_side))
    };
    each_position.flat_map(with_sides).collect()
}

fn one(words: &[String], spanish: bool) -> Option<ListedPosition> {
    let known = &WORDS.positions;
    let has =
        |list: &Words| words.iter().any(|word| list.has(word)) || words.windows(2).any(|pair| list.has(&pair.concat()));
    // A defesa esquerdo. Among other words it is only "of".
    let is_left_back = words == ["de"];
    let (left, right) = (has(&known.left) || is_left_back, has(&known.right));
    let role = match words.first()?.as_str() {
        "dc" if spanish => Role::Forward,
        _ if is_left_back => Role::Defender,
        // The manager games' name for a winger.
        "am" if left || right => Role::Forward,
        _ => (0..words.len())
            .find_map(|at| {
                let pair = words.get(at..at + 2).and_then(|pair| role_called(&pair.concat()));
                pair.or_else(|| role_called(&words[at])).or_else(|| role_ending(&words[at]))
            })
            .or_else(|| has(&known.central).then_some(Role::Defender))?,
    };
    let (middle, wide) = (has(&known.middle), left || right || has(&known.wide));
    let flanks = |on_the_left, on_the_right| match (left, right) {
        (true, false) => vec![on_the_left],
        (false, true) => vec![on_the_right],
        _ => vec![on_the_right, on_the_left],
    };
    let plays = match role {
        Role::Defender if middle => vec![CentreBack],
        Role::Defender if wide => flanks(LeftBack, RightBack),
        Role::Midfielder if has(&known.deep) => vec![DefensiveMidfielder],
        Role::Midfielder | Role::Forward if wide && !middle => flanks(LeftWinger, RightWinger),
        Role::Midfielder if has(&known.advanced) => vec![AttackingMidfielder],
        Role::Midfielder if middle => vec![CentralMidfielder],
        Role::Forward if middle => vec![Striker],
        _ => return Some(role.into()),
    };
    Some(ListedPosition { role, plays, is_only_a_line: false })
}

/// The position in a title such as `Goalkeepers`, which says nothing else: `Forward Madison` is a club.
pub(super) fn in_title(text: &str) -> Option<ListedPosition> {
    let words = words(text);
    let singular = |word: &String| word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word).to_owned();
    // The `m` of `€5.00m` is no midfielder.
    let is_a_unit = words.concat().len() <= 2 && text.contains(|c: char| c.is_ascii_digit());
    let role = role_called(&words.concat()).filter(|_| !is_a_unit)?;
    one(&Vec::from_iter(words.iter().map(singular)), false).filter(|it| it.role == role).or(Some(role.into()))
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
    let jobs = &WORDS.positions.staff;
    // Also at the end of a compound, as in "Athletiktrainer".
    let is_a_job = |word: &String| {
        jobs.has(word) || (word.len() > 10 && jobs.keys().any(|job| job.len() > 3 && word.ends_with(job)))
    };
    words(text).iter().any(is_a_job)
}

/// The fantasy game's `element_type`, in which `AM` is an assistant manager.
pub(super) fn of_element_type(text: &str) -> Option<&'static str> {
    Some(match text {
        "1" => "GK",
        "2" => "DEF",
        "3" => "MID",
        "4" => "FWD",
        "5" | "AM" => "Manager",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Keyword;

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
        assert_eq!(parse("DC", true).unwrap().plays, [Striker]);
        assert_eq!(["SUB", "", "12"].map(|text| parse(text, false)), [None, None, None]);
    }

    #[test]
    fn every_position_of_a_player_is_kept_with_its_side_and_in_its_order() {
        for (plays, texts) in [
            ("CB", "CB; LCB; Left Centre-Back; D (C); Zagueiro; Difensore centrale; Centrale verdediger; Defender, CB"),
            ("LB", "LB; LWB; D/WB (L); Lateral-esquerdo; Terzino sinistro; Linksback; Linker Verteidiger; DE"),
            ("RB LB", "Full-back; Wing Back; D (RL); Außenverteidiger; Vleugelverdediger"),
            ("RB CB", "D (RC); RB/CB; RB CB; RB-CB; Right-back / centre-back"),
            ("CB RB LB", "DF; Defender; Difensore; Verdediger"),
            ("DM", "CDM; DM; Midfield - Defensive Midfield; Volante; Mediano; Verdedigende middenvelder"),
            ("CM", "CM; M (C); Central Midfield; LCM; Zentrales Mittelfeld"),
            ("AM", "CAM; AM (C); Meia-atacante; Trequartista; Milieu offensif; Aanvallende middenvelder"),
            ("RW", "RW; RM; Attack - Right Winger; AM (R); Ala destra; Rechtsbuiten; Extremo derecho"),
            ("RW LW AM ST", "AM (RLC), ST (C)"),
            ("ST LW", "ST, LW; ST LW; Centre-forward, Left wing; Spits/Linksbuiten"),
            ("ST", "FW; RS; Second Striker; Ponta de lança; Punta centrale; Attaccante"),
            ("GK", "Doelverdediger; Portiere; P"),
        ] {
            for text in texts.split("; ") {
                let found = Vec::from_iter(parse(text, false).unwrap().plays.iter().map(|position| position.word()));
                assert_eq!(found.join(" "), plays, "{text}");
            }
        }
    }
}
