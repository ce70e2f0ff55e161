//! The words by which files, forms and the database name a choice.

use super::{
    Delivery, Focus, Foot, Marking, Men, Pattern, PlayerRole, PlayerScale, PlayingPosition, Pressing, Style, Tackling,
    TeamScale,
};

/// One of a few choices, each of which has a word.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Every choice with its word, in the order of forms.
    const WORDS: &'static [(Self, &'static str)];

    fn word(self) -> &'static str;

    /// What people call it, in their language.
    fn label(self) -> &'static str;

    /// The choice that has this word, in any letter case.
    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(text.trim())).map(|&(choice, _)| choice)
    }
}

/// The `match` stops the build when a choice is added without its word.
macro_rules! keywords {
    ($type:ty { $($choice:ident = $word:literal),+ $(,)? }) => {
        impl Keyword for $type {
            const WORDS: &'static [(Self, &'static str)] = &[$((Self::$choice, $word)),+];

            fn word(self) -> &'static str {
                match self { $(Self::$choice => $word),+ }
            }

            fn label(self) -> &'static str {
                <$type>::label(self)
            }
        }
    };
}

keywords!(Foot { Right = "right", Left = "left", Both = "both" });
keywords!(Pattern { Plain = "plain", Stripes = "stripes", Hoops = "hoops", Halves = "halves" });
keywords!(Men { Fewer = "fewer", More = "more" });
keywords!(Pressing { Low = "low", Mid = "mid", High = "high" });
keywords!(Style { Mixed = "mixed", Short = "short", Long = "long", Wings = "wings", Counter = "counter" });
keywords!(Tackling { Passive = "passive", Normal = "normal", Hard = "hard" });
keywords!(Focus { Any = "any", Left = "left", Centre = "centre", Right = "right" });
keywords!(Delivery { Mixed = "mixed", Near = "near", Far = "far", Edge = "edge", Short = "short" });
keywords!(Marking { Zonal = "zonal", Man = "man" });
keywords!(TeamScale {
    Line = "line",
    Engage = "engage",
    CounterPress = "counter_press",
    Width = "width",
    Compactness = "compactness",
    Tempo = "tempo",
    Directness = "directness",
    Mentality = "mentality",
    TimeWasting = "time_wasting",
});
keywords!(PlayerScale {
    Runs = "runs",
    Dribbling = "dribbling",
    Shooting = "shooting",
    Crossing = "crossing",
    Risk = "risk",
    ClosingDown = "closing_down",
});
keywords!(PlayingPosition {
    Goalkeeper = "GK", CentreBack = "CB", LeftBack = "LB", RightBack = "RB", DefensiveMidfielder = "DM",
    CentralMidfielder = "CM", AttackingMidfielder = "AM", LeftWinger = "LW", RightWinger = "RW", Striker = "ST",
});
keywords!(PlayerRole {
    Keeper = "keeper",
    SweeperKeeper = "sweeper_keeper",
    CentreBack = "centre_back",
    Stopper = "stopper",
    Sweeper = "sweeper",
    Libero = "libero",
    FullBack = "full_back",
    WingBack = "wing_back",
    InvertedFullBack = "inverted_full_back",
    Holding = "holding",
    BallWinner = "ball_winner",
    Playmaker = "playmaker",
    BoxToBox = "box_to_box",
    Winger = "winger",
    InsideForward = "inside_forward",
    TargetMan = "target_man",
    Poacher = "poacher",
    FalseNine = "false_nine",
    PressingForward = "pressing_forward",
});
