//! What people call each choice. Files use [`super::Keyword::word`] instead.

use touchline_text::t;

use super::{
    Attribute, Delivery, Focus, Foot, Marking, Men, Pattern, PlayerRole, PlayerScale, PlayingPosition, Pressing, Role,
    Style, Tackling, TeamScale,
};

#[doc(hidden)]
impl Attribute {
    pub fn label(self) -> &'static str {
        match self {
            Self::Speed => t!("attribute-speed"),
            Self::Stamina => t!("attribute-stamina"),
            Self::Control => t!("attribute-control"),
            Self::Tackling => t!("attribute-tackling"),
            Self::Passing => t!("attribute-passing"),
            Self::Shooting => t!("attribute-shooting"),
            Self::Goalkeeping => t!("attribute-goalkeeping"),
        }
    }

    pub fn abbreviation(self) -> &'static str {
        match self {
            Self::Speed => t!("attribute-speed-short"),
            Self::Stamina => t!("attribute-stamina-short"),
            Self::Control => t!("attribute-control-short"),
            Self::Tackling => t!("attribute-tackling-short"),
            Self::Passing => t!("attribute-passing-short"),
            Self::Shooting => t!("attribute-shooting-short"),
            Self::Goalkeeping => t!("attribute-goalkeeping-short"),
        }
    }
}

#[doc(hidden)]
impl Foot {
    pub fn label(self) -> &'static str {
        match self {
            Self::Right => t!("foot-right"),
            Self::Left => t!("foot-left"),
            Self::Both => t!("foot-both"),
        }
    }
}

#[doc(hidden)]
impl Pattern {
    pub fn label(self) -> &'static str {
        match self {
            Self::Plain => t!("pattern-plain"),
            Self::Stripes => t!("pattern-stripes"),
            Self::Hoops => t!("pattern-hoops"),
            Self::Halves => t!("pattern-halves"),
        }
    }
}

#[doc(hidden)]
impl Role {
    pub fn title(self) -> &'static str {
        match self {
            Self::Goalkeeper => t!("position-line-goalkeeper"),
            Self::Defender => t!("position-line-defender"),
            Self::Midfielder => t!("position-line-midfielder"),
            Self::Forward => t!("position-line-forward"),
        }
    }

    pub fn abbreviation(self) -> &'static str {
        match self {
            Self::Goalkeeper => t!("position-line-goalkeeper-short"),
            Self::Defender => t!("position-line-defender-short"),
            Self::Midfielder => t!("position-line-midfielder-short"),
            Self::Forward => t!("position-line-forward-short"),
        }
    }
}

#[doc(hidden)]
impl PlayingPosition {
    pub fn label(self) -> &'static str {
        match self {
            Self::Goalkeeper => t!("position-goalkeeper"),
            Self::CentreBack => t!("position-centre-back"),
            Self::LeftBack => t!("position-left-back"),
            Self::RightBack => t!("position-right-back"),
            Self::DefensiveMidfielder => t!("position-defensive-midfielder"),
            Self::CentralMidfielder => t!("position-central-midfielder"),
            Self::AttackingMidfielder => t!("position-attacking-midfielder"),
            Self::LeftWinger => t!("position-left-winger"),
            Self::RightWinger => t!("position-right-winger"),
            Self::Striker => t!("position-striker"),
        }
    }
}

#[doc(hidden)]
impl Style {
    pub fn label(self) -> &'static str {
        match self {
            Self::Mixed => t!("choice-style-mixed"),
            Self::Short => t!("choice-style-short"),
            Self::Long => t!("choice-style-long"),
            Self::Wings => t!("choice-style-wings"),
            Self::Counter => t!("choice-style-counter"),
        }
    }
}

#[doc(hidden)]
impl Pressing {
    pub fn label(self) -> &'static str {
        match self {
            Self::Low => t!("choice-pressing-low"),
            Self::Mid => t!("choice-pressing-mid"),
            Self::High => t!("choice-pressing-high"),
        }
    }
}

#[doc(hidden)]
impl Tackling {
    pub fn label(self) -> &'static str {
        match self {
            Self::Passive => t!("choice-tackling-passive"),
            Self::Normal => t!("choice-tackling-normal"),
            Self::Hard => t!("choice-tackling-hard"),
        }
    }
}

#[doc(hidden)]
impl Focus {
    pub fn label(self) -> &'static str {
        match self {
            Self::Any => t!("choice-focus-any"),
            Self::Left => t!("choice-focus-left"),
            Self::Centre => t!("choice-focus-centre"),
            Self::Right => t!("choice-focus-right"),
        }
    }
}

#[doc(hidden)]
impl Delivery {
    pub fn label(self) -> &'static str {
        match self {
            Self::Mixed => t!("choice-delivery-mixed"),
            Self::Near => t!("choice-delivery-near"),
            Self::Far => t!("choice-delivery-far"),
            Self::Edge => t!("choice-delivery-edge"),
            Self::Short => t!("choice-delivery-short"),
        }
    }
}

#[doc(hidden)]
impl Marking {
    pub fn label(self) -> &'static str {
        match self {
            Self::Zonal => t!("choice-marking-zonal"),
            Self::Man => t!("choice-marking-man"),
        }
    }
}

#[doc(hidden)]
impl Men {
    pub fn label(self) -> &'static str {
        match self {
            Self::Fewer => t!("choice-men-fewer"),
            Self::More => t!("choice-men-more"),
        }
    }
}

#[doc(hidden)]
impl TeamScale {
    pub fn label(self) -> &'static str {
        match self {
            Self::Line => t!("order-scale-line"),
            Self::Engage => t!("order-scale-engage"),
            Self::CounterPress => t!("order-scale-counter-press"),
            Self::Width => t!("order-scale-width"),
            Self::Compactness => t!("order-scale-compactness"),
            Self::Tempo => t!("order-scale-tempo"),
            Self::Directness => t!("order-scale-directness"),
            Self::Mentality => t!("order-scale-mentality"),
            Self::TimeWasting => t!("order-scale-time-wasting"),
        }
    }
}

#[doc(hidden)]
impl PlayerScale {
    pub fn label(self) -> &'static str {
        match self {
            Self::Runs => t!("order-scale-runs"),
            Self::Dribbling => t!("order-scale-dribbling"),
            Self::Shooting => t!("order-scale-shooting"),
            Self::Crossing => t!("order-scale-crossing"),
            Self::Risk => t!("order-scale-risk"),
            Self::ClosingDown => t!("order-scale-closing-down"),
        }
    }
}

#[doc(hidden)]
impl PlayerRole {
    pub fn label(self) -> &'static str {
        match self {
            Self::Keeper => t!("role-keeper"),
            Self::SweeperKeeper => t!("role-sweeper-keeper"),
            Self::CentreBack => t!("role-centre-back"),
            Self::Stopper => t!("role-stopper"),
            Self::Sweeper => t!("role-sweeper"),
            Self::Libero => t!("role-libero"),
            Self::FullBack => t!("role-full-back"),
            Self::WingBack => t!("role-wing-back"),
            Self::InvertedFullBack => t!("role-inverted-full-back"),
            Self::Holding => t!("role-holding"),
            Self::BallWinner => t!("role-ball-winner"),
            Self::Playmaker => t!("role-playmaker"),
            Self::BoxToBox => t!("role-box-to-box"),
            Self::Winger => t!("role-winger"),
            Self::InsideForward => t!("role-inside-forward"),
            Self::TargetMan => t!("role-target-man"),
            Self::Poacher => t!("role-poacher"),
            Self::FalseNine => t!("role-false-nine"),
            Self::PressingForward => t!("role-pressing-forward"),
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Keeper => t!("role-keeper-about"),
            Self::SweeperKeeper => t!("role-sweeper-keeper-about"),
            Self::CentreBack => t!("role-centre-back-about"),
            Self::Stopper => t!("role-stopper-about"),
            Self::Sweeper => t!("role-sweeper-about"),
            Self::Libero => t!("role-libero-about"),
            Self::FullBack => t!("role-full-back-about"),
            Self::WingBack => t!("role-wing-back-about"),
            Self::InvertedFullBack => t!("role-inverted-full-back-about"),
            Self::Holding => t!("role-holding-about"),
            Self::BallWinner => t!("role-ball-winner-about"),
            Self::Playmaker => t!("role-playmaker-about"),
            Self::BoxToBox => t!("role-box-to-box-about"),
            Self::Winger => t!("role-winger-about"),
            Self::InsideForward => t!("role-inside-forward-about"),
            Self::TargetMan => t!("role-target-man-about"),
            Self::Poacher => t!("role-poacher-about"),
            Self::FalseNine => t!("role-false-nine-about"),
            Self::PressingForward => t!("role-pressing-forward-about"),
        }
    }
}
