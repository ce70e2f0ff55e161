//! What each end of each scale gains and costs, short enough for one line of the card.

use crate::club::{PlayerScale, TeamScale};

pub struct ScaleWords {
    pub title: &'static str,
    pub low: &'static str,
    pub high: &'static str,
}

const fn words(title: &'static str, low: &'static str, high: &'static str) -> ScaleWords {
    ScaleWords { title, low, high }
}

#[rustfmt::skip]
pub const TEAM: [(TeamScale, ScaleWords); 9] = [
    (TeamScale::Line, words("Line",
        "Deep: little space behind, but gives up ground", "High: squeezes play, but leaves space behind")),
    (TeamScale::Engage, words("Engage",
        "Wait: keeps shape, but lets them play out", "Press: wins it high, but tires and is bypassed")),
    (TeamScale::CounterPress, words("Counter-press",
        "Regroup: is soon in shape, but lets them settle", "Hunt: wins it back at once, but is open if not")),
    (TeamScale::Width, words("Width",
        "Narrow: close support, but a crowded middle", "Wide: stretches them, but is open on a loss")),
    (TeamScale::Compactness, words("Compactness",
        "Spread: covers the flanks, but has gaps inside", "Tight: shuts the middle, but frees the flanks")),
    (TeamScale::Tempo, words("Tempo",
        "Slow: fewer errors, but they get back in shape", "Quick: catches them out, but errs more")),
    (TeamScale::Directness, words("Directness",
        "Short: keeps the ball, but invites the press", "Long: beats a press, but loses the ball more")),
    (TeamScale::Mentality, words("Mentality",
        "Protect: fewer shots against, but fewer for", "All out: more shots for, but more against")),
    (TeamScale::TimeWasting, words("Time wasting",
        "Little: no cards, but gives them time to level", "Much: protects a lead, but earns cards")),
];

#[rustfmt::skip]
pub const PLAYER: [(PlayerScale, ScaleWords); 6] = [
    (PlayerScale::Runs, words("Runs",
        "Stays back: covers a break, but adds no threat", "Gets forward: a man more, but leaves a gap")),
    (PlayerScale::Dribbling, words("Dribbling",
        "Seldom: is rarely tackled, but beats nobody", "Often: gains ground, but is tackled more")),
    (PlayerScale::Shooting, words("Shooting",
        "Seldom: keeps a move alive, but forgoes shots", "Often: more shots, but poorer ones")),
    (PlayerScale::Crossing, words("Crossing",
        "Seldom: keeps the ball, but feeds no headers", "Often: feeds the box, but loses the ball more")),
    (PlayerScale::Risk, words("Risk",
        "Safe: completes more, but makes few chances", "Killer balls: more chances, but more are lost")),
    (PlayerScale::ClosingDown, words("Closing down",
        "Holds: keeps his place, but gives them time", "Hunts: more tackles, but leaves his place")),
];

/// Those that mean something to a keeper.
pub const A_KEEPERS: [PlayerScale; 2] = [PlayerScale::Dribbling, PlayerScale::Risk];

#[test]
fn no_scale_is_missing_from_the_editor() {
    use crate::club::Keyword;
    assert!(TEAM.iter().map(|it| it.0).eq(TeamScale::WORDS.iter().map(|it| it.0)));
    assert!(PLAYER.iter().map(|it| it.0).eq(PlayerScale::WORDS.iter().map(|it| it.0)));
}
