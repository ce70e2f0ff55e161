//! A club, and what a career knows of its players beyond their team file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ability::Depth;
use super::forecast::Performance;
use super::scouting::Observation;
use super::{Money, position};
use crate::club::{Attribute, Off, On, Order, Player, Role, Tactic, Team};
use crate::competition::coach::player_value;

/// The fewest players that a club keeps in each of [`Role::ALL`], and in all.
const FEWEST_IN_A_LINE: [usize; 4] = [2, 5, 4, 3];
const FEWEST_PLAYERS: usize = 18;
/// What its youths make each line up to.
const USUAL_IN_A_LINE: [usize; 4] = [3, 7, 5, 5];
/// A club that has so many buys nobody.
pub(super) const MOST_PLAYERS: usize = 26;

/// It stays with him from club to club.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub(super) u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Club {
    /// With everybody at his full stamina.
    #[serde(skip)]
    pub team: Team,
    /// From 0, the top one.
    pub division: usize,
    pub budget: Money,
    /// One for each player, by his shirt number.
    pub(super) profiles: BTreeMap<u8, Profile>,
    /// Of its latest matches, the oldest first.
    pub(super) observations: Vec<Observation>,
    pub(super) performance: Performance,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: PlayerId,
    /// The points that he can reach while he is young.
    pub(super) potential: u32,
    /// Towards his next point, 0–1.
    pub progress: f32,
    /// The place in [`Attribute::ALL`] of where his next points go; `None` for what his position needs.
    pub(super) training: Option<usize>,
    pub(super) retires_at: u8,
    /// In tenths of a per cent of his fitness.
    pub(super) tiredness: u32,
    /// The trait of that name, before it is rounded.
    pub form: f32,
    /// The match days that he has still to miss.
    pub injury: u32,
    /// Whether the user has left him out of the next match.
    pub is_rested: bool,
    /// A line for each club of each season, the latest last.
    pub seasons: Vec<PlayerSeason>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerSeason {
    pub season: u32,
    pub club: usize,
    /// As it began.
    pub points: u32,
    pub matches: u32,
    pub minutes: u32,
    pub goals: u32,
    pub assists: u32,
    /// The sum of each rating times its minutes.
    pub(super) marks: f32,
}

impl PlayerSeason {
    pub fn rating(&self) -> Option<f32> {
        (self.minutes > 0).then(|| self.marks / self.minutes as f32)
    }
}

impl Profile {
    pub fn training(&self) -> Option<Attribute> {
        Attribute::ALL.get(self.training?).copied()
    }

    /// At his present club.
    pub fn this_season(&self) -> PlayerSeason {
        self.seasons.last().copied().unwrap_or_default()
    }

    pub(super) fn begin_season(&mut self, season: u32, club: usize, player: &Player) {
        // He has moved before playing a match.
        self.seasons.pop_if(|line| line.season == season && line.matches == 0);
        self.seasons.push(PlayerSeason { season, club, points: player.attributes.total(), ..PlayerSeason::default() });
    }
}

impl Club {
    pub(super) fn new(team: Team, division: usize) -> Self {
        let (budget, profiles, observations, performance) = Default::default();
        Self { team, division, budget, profiles, observations, performance }
    }

    pub fn squad(&self) -> impl Iterator<Item = (&Player, &Profile)> {
        self.team.players.iter().filter_map(|player| Some((player, self.profiles.get(&player.number)?)))
    }

    /// With each player's tiredness and form.
    pub fn team_today(&self) -> Team {
        let mut team = self.team.clone();
        team.players = self.squad().map(|(player, profile)| profile.on_the_day(player)).collect();
        team
    }

    pub(super) fn squad_mut(&mut self) -> impl Iterator<Item = (&mut Player, &mut Profile)> {
        let mut profiles = BTreeMap::from_iter(self.profiles.iter_mut().map(|(&number, profile)| (number, profile)));
        self.team.players.iter_mut().filter_map(move |player| profiles.remove(&player.number).map(|his| (player, his)))
    }

    /// The mean [ability](super::ability) of its best eleven and, for less, of their understudies.
    pub fn strength(&self) -> f32 {
        Depth::of(&self.team.players).strength()
    }

    fn count(&self, role: Role) -> usize {
        self.team.players.iter().filter(|player| position(player).role() == role).count()
    }

    /// The line that has the least to spare.
    pub(super) fn thinnest_line(&self) -> Role {
        let share = |&role: &Role| {
            let count = self.count(role);
            (count >= FEWEST_IN_A_LINE[role as usize], 100 * (count + 1) / USUAL_IN_A_LINE[role as usize])
        };
        Role::ALL.into_iter().min_by_key(share).unwrap_or_default()
    }

    pub(super) fn is_short(&self) -> bool {
        let is_thin = |role: Role| self.count(role) < FEWEST_IN_A_LINE[role as usize];
        self.team.players.len() < FEWEST_PLAYERS || Role::ALL.into_iter().any(is_thin)
    }

    pub(super) fn can_spare(&self, player: &Player) -> bool {
        let role = position(player).role();
        self.team.players.len() > FEWEST_PLAYERS && self.count(role) > FEWEST_IN_A_LINE[role as usize]
    }

    /// In the lowest free shirt. Gives its number, unless all 99 are taken.
    pub(super) fn add(&mut self, mut player: Player, profile: Profile) -> Option<u8> {
        let is_free = |&number: &u8| self.team.player(number).is_none() && (number > 1 || player.is_a_keeper());
        let number = Player::NUMBERS.into_iter().find(is_free)?;
        player.number = number;
        self.team.players.insert(self.team.players.partition_point(|other| other.number < number), player);
        self.profiles.insert(number, profile);
        Some(number)
    }

    /// The best reserve takes his place and duties in each tactic, and a substitution that he was part of goes by rule.
    pub(super) fn remove(&mut self, number: u8) -> Option<(Player, Profile)> {
        let leaver = self.team.player(number)?.clone();
        let Team { players, tactics, strategies, .. } = &mut self.team;
        for tactic in tactics.iter_mut().filter(|tactic| tactic.position_of(number).is_some()) {
            let heir = best_reserve(tactic, number, players.iter());
            tactic.replace(number, heir);
        }
        for strategy in strategies {
            let start = tactics.iter().find(|tactic| Some(&tactic.name) == strategy.start.as_ref());
            let is_gone_from_the_bench = |on: u8| on == number || start.is_some_and(|it| it.position_of(on).is_some());
            for switch in &mut strategy.switches {
                let Some((off, on)) = switch.order.players() else { continue };
                let off = if off == Some(Off::Shirt(number)) { Some(Off::MostTired) } else { off };
                let on =
                    if on.and_then(On::shirt).is_some_and(is_gone_from_the_bench) { Some(On::BestFit) } else { on };
                switch.order = Order::substitution(off, on);
            }
        }
        self.team.remove_player(number);
        Some((leaver, self.profiles.remove(&number)?))
    }
}

/// What he is worth in the place of the shirt `out`.
pub(super) fn worth_in_place_of(tactic: &Tactic, out: u8, player: &Player) -> Option<i32> {
    let (role, place) = tactic.role_of(out).zip(tactic.position_of(out))?;
    let worth = player_value::at_place(player_value::for_a_match(player, role), player, role, place);
    Some(worth).filter(|_| player.is_a_keeper() == (role == Role::Goalkeeper))
}

pub(super) fn best_reserve<'a>(tactic: &Tactic, out: u8, squad: impl Iterator<Item = &'a Player>) -> Option<u8> {
    let reserves = squad.filter(|player| tactic.position_of(player.number).is_none());
    reserves.max_by_key(|player| worth_in_place_of(tactic, out, player)).map(|player| player.number)
}
