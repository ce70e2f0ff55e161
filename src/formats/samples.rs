//! The made-up teams that a new database starts with.

use super::TeamFile;
use crate::club::Team;

const FILES: [&str; 8] = [
    include_str!("../../data/teams/northbridge.toml"),
    include_str!("../../data/teams/real-cordilheira.toml"),
    include_str!("../../data/teams/koping-norra.toml"),
    include_str!("../../data/teams/castelvento.toml"),
    include_str!("../../data/teams/sahel-etoile.toml"),
    include_str!("../../data/teams/kitahama.toml"),
    include_str!("../../data/teams/gornik-jaworzyce.toml"),
    include_str!("../../data/teams/puerto-brumas.toml"),
];

/// Eight made-up teams: five at full strength, then three that are weaker and weaker.
#[expect(clippy::expect_used, reason = "the files are part of the binary, and a test reads them")]
pub fn sample_teams() -> Vec<Team> {
    FILES.iter().map(|text| TeamFile::parse(text.as_bytes(), "sample").expect("a sample team is valid").team).collect()
}

/// The samples whose starters all have 30 points.
pub(crate) fn full_strength_teams() -> Vec<Team> {
    sample_teams().into_iter().take(5).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Attribute;

    #[test]
    fn every_sample_has_a_full_squad_and_no_draft() {
        for team in sample_teams() {
            assert_eq!(team.problems(), [], "{}", team.name);
            assert_eq!((team.players.len(), team.tactics.len(), team.strategies.len()), (18, 3, 2), "{}", team.name);
            let keepers = team.players.iter().filter(|player| player.attributes[Attribute::Goalkeeping] >= 5);
            assert_eq!(keepers.count(), 2, "{}", team.name);
        }
    }

    #[test]
    #[cfg(feature = "gui")]
    fn every_sample_strategy_can_be_carried_out_whatever_the_score() {
        for team in sample_teams() {
            for strategy in &team.strategies {
                let sheet = crate::club::TeamSheet::new(&team, Some(&strategy.name)).unwrap();
                let warnings = Vec::from_iter(crate::engine::switch_warnings(&sheet).into_iter().flatten());
                assert!(warnings.is_empty(), "{}, {}: {warnings:#?}", team.name, strategy.name);
            }
        }
    }

    #[test]
    fn five_samples_are_at_full_strength_and_three_are_weaker() {
        let points = |team: &Team| -> u32 {
            let start = team.tactic(team.strategies[0].start.as_deref().unwrap()).unwrap();
            start.positions.iter().map(|place| team.player(place.player).unwrap().attributes.total()).sum()
        };
        let points: Vec<_> = sample_teams().iter().map(points).collect();
        assert_eq!(points, [30, 30, 30, 30, 30, 28, 26, 24].map(|each| each * 11));
        assert_eq!(full_strength_teams(), sample_teams()[..5]);
    }
}
