//! What a player means to do, for the view of the threads. Play does not depend on it.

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
            Self::Wait => "wait",
            Self::TakeHisPlace => "take his place",
            Self::TakeTheRestart => "take it",
            Self::Carry => "keep the ball",
            Self::Pass => "pass",
            Self::Shoot => "shoot",
            Self::Clear => "clear",
            Self::MeetTheBall => "meet the ball",
            Self::FindSpace => "find space",
            Self::MakeARun => "make a run",
            Self::Press => "press",
            Self::Tackle => "tackle",
            Self::Cover => "cover",
            Self::Mark => "mark",
            Self::HoldTheShape => "hold shape",
            Self::GuardTheGoal => "guard goal",
            Self::Save => "save",
            Self::Recover => "recover",
        }
    }
}
