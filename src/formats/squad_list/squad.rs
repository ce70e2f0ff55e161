//! One club's entries as a team that can play.

use std::collections::BTreeSet;

use tap::Tap;
use touchline_text::t;

use super::entry::Entry;
use super::notes::Tallies;
use super::position::ListedPosition;
use super::{Fault, eleven};
use crate::club::{Attribute, Field, Player, Problem, Role, Strategy, Team, name_key};
use crate::competition::add_usual_switches;

pub(super) const MOST_PLAYERS: usize = *Player::NUMBERS.end() as usize;
const KEEPERS_SHIRT: u8 = 1;

/// There must be no more entries than [`MOST_PLAYERS`]. The eleven is picked by the listed positions, whether or not
/// the players keep them.
pub(super) fn team(
    name: String,
    entries: &[Entry<'_>],
    keeps_positions: bool,
    tallies: &mut Tallies,
) -> Result<Team, Vec<Fault>> {
    let positions = positions(entries, tallies);
    let mut team = Team::new(name, "");
    let mut names = BTreeSet::new();
    for ((entry, listed), number) in entries.iter().zip(&positions).zip(numbers(entries, &positions, tallies)) {
        if entry.age == Some(None) {
            tallies.unknown_ages.add(entry.place, &entry.name);
        }
        if entry.ratings.is_empty() {
            tallies.unrated.add(entry.place, &entry.name);
        } else if entry.ratings.count() < Attribute::ALL.len() {
            tallies.partly_rated.add(entry.place, &entry.name);
        }
        if !names.insert(name_key(&entry.name)) {
            tallies.namesakes.add(entry.place, &entry.name);
        }
        let player = Player::new(number, &entry.name, entry.ratings.attributes(listed));
        let plays = listed.plays.clone();
        team.players
            .push(player.tap_mut(|it| (it.traits, it.plays, it.age) = (entry.traits, plays, entry.age.flatten())));
    }
    if let Some(tactic) = eleven::pick(&team.players) {
        team.strategies.push(Strategy::new("Default", &tactic.name));
        team.tactics.push(tactic.clone());
        add_usual_switches(&mut team, 0, &tactic);
    }
    for (player, _) in
        team.players.iter_mut().zip(entries).filter(|(_, entry)| entry.listed.is_none() || !keeps_positions)
    {
        player.plays.clear();
    }
    let fault = |problem: Problem| match problem.field {
        Field::ShortName => None,
        Field::Player(index, _) => Some(Fault::new(problem.message).at(entries[index].place)),
        _ => Some(Fault::new(t!("import-error-in-team", problem = problem.message)).at(entries.first()?.place)),
    };
    let faults: Vec<_> = team.errors().into_iter().filter_map(fault).collect();
    if faults.is_empty() { Ok(team) } else { Err(faults) }
}

/// A list of bare names is read as a team sheet is: the keeper first, and then from the back.
fn positions(entries: &[Entry<'_>], tallies: &mut Tallies) -> Vec<ListedPosition> {
    use Role::{Defender as D, Forward as F, Goalkeeper as G, Midfielder as M};
    const TEAM_SHEET: [Role; 18] = [G, D, D, D, D, M, M, M, F, F, M, G, D, D, M, M, F, F];

    let known: Vec<_> =
        entries.iter().map(|entry| entry.listed.clone().or(entry.ratings.role().map(ListedPosition::from))).collect();
    let is_bare = known.iter().all(Option::is_none);
    let order = |index: usize| (entries[index].number.unwrap_or(u32::MAX), index);
    let choose = |(index, listed): (usize, Option<ListedPosition>)| {
        listed.unwrap_or_else(|| {
            tallies.unplaced.add(entries[index].place, &entries[index].name);
            let rank = (0..entries.len()).filter(|&other| order(other) < order(index)).count();
            if is_bare { TEAM_SHEET[rank % TEAM_SHEET.len()] } else { M }.into()
        })
    };
    known.into_iter().enumerate().map(choose).collect()
}

/// The first to claim a shirt keeps it. The others get the lowest that are free, and 1 is left for a keeper.
fn numbers(entries: &[Entry<'_>], positions: &[ListedPosition], tallies: &mut Tallies) -> Vec<u8> {
    let mut free: BTreeSet<u8> = Player::NUMBERS.collect();
    let claim = |entry: &Entry<'_>| free.take(&u8::try_from(entry.number?).ok()?);
    let claimed: Vec<_> = entries.iter().map(claim).collect();
    let assign = |((entry, listed), claimed): ((&Entry<'_>, &ListedPosition), Option<u8>)| {
        claimed.or_else(|| {
            let tally = if entry.number.is_some() { &mut tallies.renumbered } else { &mut tallies.unnumbered };
            tally.add(entry.place, &entry.name);
            let suits = |&&number: &&u8| number != KEEPERS_SHIRT || listed.role == Role::Goalkeeper;
            let number = *free.iter().find(suits).or(free.first())?;
            free.take(&number)
        })
    };
    entries.iter().zip(positions).zip(claimed).filter_map(assign).collect()
}
