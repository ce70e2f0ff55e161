//! What a player means to do, for the view of the threads. Play does not depend on it.

use touchline_text::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intention {
    #[default]
    Wait,
    TakeHisPlace,
    TakeTheRestart,
    Carry,
    Pass,
    Shoot,
    Clear,
    MeetTheBall,
    FindSpace,
    MakeARun,
    Press,
    Tackle,
    Cover,
    Mark,
    HoldTheShape,
    GuardTheGoal,
    Save,
    /// After losing a tackle.
    Recover,
}

impl Intention {
    pub fn words(self) -> &'static str {
        match self {
            Self::Wait => t!("engine-intention-wait"),
            Self::TakeHisPlace => t!("engine-intention-take-his-place"),
            Self::TakeTheRestart => t!("engine-intention-take-the-restart"),
            Self::Carry => t!("engine-intention-carry"),
            Self::Pass => t!("engine-intention-pass"),
            Self::Shoot => t!("engine-intention-shoot"),
            Self::Clear => t!("engine-intention-clear"),
            Self::MeetTheBall => t!("engine-intention-meet-the-ball"),
            Self::FindSpace => t!("engine-intention-find-space"),
            Self::MakeARun => t!("engine-intention-make-a-run"),
            Self::Press => t!("engine-intention-press"),
            Self::Tackle => t!("engine-intention-tackle"),
            Self::Cover => t!("engine-intention-cover"),
            Self::Mark => t!("engine-intention-mark"),
            Self::HoldTheShape => t!("engine-intention-hold-the-shape"),
            Self::GuardTheGoal => t!("engine-intention-guard-the-goal"),
            Self::Save => t!("engine-intention-save"),
            Self::Recover => t!("engine-intention-recover"),
        }
    }
}
