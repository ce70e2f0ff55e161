//! The ways in which a team gets onto the server.

use tap::Tap;
use touchline_text::{Language, t};

use super::error::{Error, Result};
use crate::club::{ReadyTactic, Strategy, Tactic, Team, generate_team_for, name_key, unused_name, unused_short_name};
use crate::competition::add_usual_switches;
use crate::formats::TeamFile;
use crate::workflows::import::{ReadTeams, Source};

/// For the API. It must be the team that has this short name.
pub fn from_a_team_file(bytes: &[u8], short_name: &str) -> Result<Team> {
    let team = TeamFile::parse(bytes, "the team file").map_err(Error::invalid)?.team;
    if name_key(&team.short_name) != name_key(short_name) {
        return Err(Error::invalid(format_args!(
            "the file's short_name is {:?}, so use that name in the URL",
            team.short_name
        )));
    }
    Ok(team)
}

/// From a team file or a squad list, with what may have been misread. `own` are the user's teams, as their names and
/// short names: a list with the name of one replaces it.
pub fn from_an_upload(
    bytes: &[u8],
    file_name: &str,
    name: &str,
    own: &[(String, String)],
) -> Result<(Team, Vec<String>)> {
    let source = Source::parse(bytes, file_name.to_owned()).map_err(Error::invalid)?;
    let is_a_list = !source.columns().is_empty();
    let ReadTeams { teams, warnings, .. } = source.read(Some(name).filter(|_| is_a_list)).map_err(Error::invalid)?;
    let [mut team] = <[Team; 1]>::try_from(teams).map_err(|teams| {
        let names = Vec::from_iter(teams.iter().take(5).map(|team| &*team.name)).join(", ");
        Error::invalid(t!("server-many-clubs", count = teams.len(), names))
    })?;
    if is_a_list && team.players.len() < Tactic::PLAYERS {
        let (found, least) = (team.players.len(), Tactic::PLAYERS);
        return Err(Error::invalid(t!("server-too-few-players", file_name, least, found)));
    }
    if is_a_list {
        let namesake = own.iter().find(|(name, _)| name_key(name) == name_key(&team.name));
        let unused = || unused_short_name(&team.name, own.iter().map(|(_, short_name)| short_name));
        team.short_name = namesake.map_or_else(unused, |(_, short_name)| short_name.clone());
        Language::english().scope(|| add_the_ready_tactics(&mut team));
    }
    Ok((team, warnings.into_iter().map(|warning| warning.doubt).collect()))
}

/// A squad that suits this ready tactic. With no name it gets one of its own.
pub fn generated(tactic: &str, name: &str, own: &[(String, String)]) -> Result<Team> {
    let ready = ReadyTactic::all().iter().find(|ready| ready.name == tactic);
    let ready = ready.ok_or_else(|| Error::not_found(t!("server-no-tactic")))?;
    let mut team =
        Language::english().scope(|| generate_team_for(ready, crate::club::Attributes::BUDGET, rand::random()));
    if !name.trim().is_empty() {
        team.name = name.trim().to_owned();
    }
    team.short_name = unused_short_name(&team.name, own.iter().map(|(_, short_name)| short_name));
    (team.tactics, team.strategies) = Default::default();
    Language::english().scope(|| add_the_ready_tactics(&mut team));
    team.strategies.sort_by_key(|strategy| strategy.name != ready.name);
    Ok(team)
}

/// A strategy for each, so that somebody who has no editor still has a choice.
fn add_the_ready_tactics(team: &mut Team) {
    for ready in ReadyTactic::all() {
        let tactic = ready.line_up(unused_name(&ready.name, team.tactics.iter().map(|it| &it.name)), &team.players);
        team.strategies.push(Strategy::new(&tactic.name, &tactic.name));
        team.tactics.push(tactic.clone());
        add_usual_switches(team, team.strategies.len() - 1, &tactic);
    }
}

/// With only this strategy and its tactics, so that revealing one match gives away no other plan.
pub fn with_one_strategy(team: &Team, strategy: &Strategy) -> Team {
    team.clone().tap_mut(|team| {
        team.tactics.retain(|tactic| strategy.tactics().any(|name| name_key(name) == name_key(&tactic.name)));
        team.strategies = vec![strategy.clone()];
    })
}
