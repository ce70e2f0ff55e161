//! New players: the squads of generated clubs, and the youths.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::development::{self, ROOM_TO_GROW, YOUTH};
use super::{Career, News, PlayerId, Profile, Rng, names, position};
use crate::club::{Attribute, Attributes, Formation, Keyword, Player, PlayingPosition, Role, Team, generate_team};

/// How far, in tenths of a point, each of the two dice can move a player's potential from the standard.
const SPREAD: u32 = 30;
/// By how much the top division's youths are above the standard, and the bottom one's below it.
const TOP_DIVISION_BONUS: u32 = 12;

/// Gives a position to each who has none: that of his place in a tactic, or else the one that his attributes suggest.
pub(super) fn give_positions(Team { players, tactics, .. }: &mut Team) {
    for player in players.iter_mut().filter(|player| player.plays.is_empty()) {
        let picked = tactics.iter().find_map(|tactic| {
            let place = tactic.position_of(player.number)?.in_metres();
            Some(PlayingPosition::at(place, tactic.goalkeeper == Some(player.number)))
        });
        let scaled = with_points(player.attributes, Attributes::BUDGET);
        let unlikeness = |position: &PlayingPosition| -> u32 {
            let typical = position.typical_attributes();
            Attribute::ALL.iter().map(|&it| u32::from(typical[it].abs_diff(scaled[it])).pow(2)).sum()
        };
        let likeliest = PlayingPosition::WORDS.iter().map(|&(position, _)| position).min_by_key(unlikeness);
        player.plays.extend(picked.or(likeliest));
    }
}

/// The same kind of player with so many points.
fn with_points(attributes: Attributes, points: u32) -> Attributes {
    Attributes::in_proportion(Attribute::ALL.map(|attribute| attributes[attribute].into()), points)
}

/// `standard` is in tenths of a point.
fn draw_potential(standard: u32, rng: &mut Rng) -> u32 {
    let tenths = (standard + 5 + rng.random_range(0..=SPREAD)).saturating_sub(rng.random_range(0..=SPREAD));
    (tenths / 10).clamp(ROOM_TO_GROW, Attributes::BUDGET)
}

impl Career {
    /// Better youths join a club in a higher division, which keeps the divisions apart.
    pub(super) fn standard_of_youths(&self, club: usize) -> u32 {
        let (division, lowest) = (self.clubs[club].division as u32, self.divisions().len() as u32 - 1);
        (self.standard + TOP_DIVISION_BONUS).saturating_sub(2 * TOP_DIVISION_BONUS * division / lowest)
    }

    /// For a player who has his age and his points.
    pub(super) fn new_profile(&mut self, club: usize, player: &Player, rng: &mut Rng) -> Profile {
        self.players_made += 1;
        let to_come = development::points_short(development::age(player).min(YOUTH + ROOM_TO_GROW as u8));
        let mut profile = Profile {
            id: PlayerId(self.players_made),
            potential: (player.attributes.total() + to_come).min(Attributes::BUDGET),
            // So that a year's youths do not all gain their points on one day.
            progress: rng.random(),
            retires_at: development::draw_retirement(rng),
            form: player.traits.form.into(),
            ..Profile::default()
        };
        profile.begin_season(self.season, club, player);
        profile
    }

    /// Makes a generated player of 30 points into one of this age, for a club whose players reach `standard`.
    pub(super) fn make_up(&self, club: usize, player: &mut Player, age: u8, standard: u32, rng: &mut Rng) {
        let is_a_team_mates = |name: &str| {
            let surname = name.split(' ').next_back();
            self.clubs[club].team.players.iter().any(|other| Some(other.surname()) == surname)
        };
        let is_taken = |name: &str| is_a_team_mates(name) || self.players().any(|(_, other, _)| other.name == name);
        let points = draw_potential(standard, rng).saturating_sub(development::points_short(age));
        (player.name, player.age) = (names::person(rng, is_taken), Some(age));
        player.attributes = with_points(player.attributes, points);
    }

    /// Gives whether the club had a shirt for him.
    pub(super) fn add_youth(&mut self, club: usize, line: Role, age: u8, standard: u32, rng: &mut Rng) -> bool {
        let mut player = generate_player(line, rng);
        self.make_up(club, &mut player, age, standard, rng);
        let profile = self.new_profile(club, &player, rng);
        let news = News::youth(&player, profile.potential(&player));
        let has_joined = self.clubs[club].add(player, profile).is_some();
        self.news.extend((has_joined && club == Self::YOURS).then_some((self.day, news)));
        has_joined
    }
}

fn generate_player(role: Role, rng: &mut Rng) -> Player {
    let formation = Formation::ALL[rng.random_range(0..Formation::ALL.len())];
    let mut team = generate_team(formation, Attributes::BUDGET, rng.random());
    give_positions(&mut team);
    team.players.retain(|player| position(player).role() == role);
    team.players.choose(rng).cloned().unwrap_or_else(|| Player::new(1, "", role.typical_attributes()))
}
