//! What each end of each scale gains and costs, short enough for one line of the card.

use touchline_text::t;

use crate::club::{PlayerScale, TeamScale};

pub struct ScaleWords {
    /// The low setting's name, and its effect.
    pub low: String,
    pub high_name: &'static str,
    pub high_effect: &'static str,
}

fn words(low: &str, high_name: &'static str, high_effect: &'static str) -> ScaleWords {
    ScaleWords { low: low.to_owned(), high_name, high_effect }
}

fn how_often(low_effect: &str, high_effect: &'static str) -> ScaleWords {
    words(&format!("{}: {low_effect}", t!("tactics-rarely")), t!("tactics-often"), high_effect)
}

pub fn team() -> [(TeamScale, ScaleWords); 9] {
    [
        (TeamScale::Line, words(t!("tactics-line-low"), t!("tactics-line-high"), t!("tactics-line-high-effect"))),
        (
            TeamScale::Engage,
            words(t!("tactics-engage-low"), t!("tactics-engage-high"), t!("tactics-engage-high-effect")),
        ),
        (
            TeamScale::CounterPress,
            words(
                t!("tactics-counter-press-low"),
                t!("tactics-counter-press-high"),
                t!("tactics-counter-press-high-effect"),
            ),
        ),
        (TeamScale::Width, words(t!("tactics-width-low"), t!("tactics-width-high"), t!("tactics-width-high-effect"))),
        (
            TeamScale::Compactness,
            words(t!("tactics-compactness-low"), t!("tactics-compactness-high"), t!("tactics-compactness-high-effect")),
        ),
        (TeamScale::Tempo, words(t!("tactics-tempo-low"), t!("tactics-tempo-high"), t!("tactics-tempo-high-effect"))),
        (
            TeamScale::Directness,
            words(t!("tactics-directness-low"), t!("tactics-directness-high"), t!("tactics-directness-high-effect")),
        ),
        (
            TeamScale::Mentality,
            words(t!("tactics-mentality-low"), t!("tactics-mentality-high"), t!("tactics-mentality-high-effect")),
        ),
        (
            TeamScale::TimeWasting,
            words(
                t!("tactics-time-wasting-low"),
                t!("tactics-time-wasting-high"),
                t!("tactics-time-wasting-high-effect"),
            ),
        ),
    ]
}

pub fn player() -> [(PlayerScale, ScaleWords); 6] {
    [
        (PlayerScale::Runs, words(t!("tactics-runs-low"), t!("tactics-runs-high"), t!("tactics-runs-high-effect"))),
        (PlayerScale::Dribbling, how_often(t!("tactics-dribbling-low-effect"), t!("tactics-dribbling-high-effect"))),
        (PlayerScale::Shooting, how_often(t!("tactics-shooting-low-effect"), t!("tactics-shooting-high-effect"))),
        (PlayerScale::Crossing, how_often(t!("tactics-crossing-low-effect"), t!("tactics-crossing-high-effect"))),
        (PlayerScale::Risk, words(t!("tactics-risk-low"), t!("tactics-risk-high"), t!("tactics-risk-high-effect"))),
        (
            PlayerScale::ClosingDown,
            words(
                t!("tactics-closing-down-low"),
                t!("tactics-closing-down-high"),
                t!("tactics-closing-down-high-effect"),
            ),
        ),
    ]
}

/// Those that mean something to a keeper.
pub const A_KEEPERS: [PlayerScale; 2] = [PlayerScale::Dribbling, PlayerScale::Risk];

#[test]
fn no_scale_is_missing_from_the_editor() {
    use crate::club::Keyword;
    assert!(team().iter().map(|it| it.0).eq(TeamScale::WORDS.iter().map(|it| it.0)));
    assert!(player().iter().map(|it| it.0).eq(PlayerScale::WORDS.iter().map(|it| it.0)));
}
