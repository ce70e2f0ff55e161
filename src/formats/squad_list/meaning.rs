//! What a column can hold.

use crate::club::Attribute;

/// What a column is taken to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Ignored,
    Name,
    FirstName,
    /// Such as `van der`.
    Particle,
    LastName,
    Club,
    /// Or the tournament. A club has a squad for each.
    Season,
    /// Whether he has left the club.
    Status,
    Number,
    Position,
    OtherPositions,
    /// One rating of the whole player.
    Overall,
    Attribute(Attribute),
    /// In centimetres or metres, unless a cell gives its unit.
    Height,
    HeightInches,
    /// In kilograms, unless a cell gives its unit.
    Weight,
    WeightPounds,
    Age,
    Foot,
    /// How good that foot is.
    LeftFoot,
    RightFoot,
    Heading,
    Intelligence,
    Experience,
    Form,
}

impl Meaning {
    /// In the order of a menu.
    pub const ALL: [Self; 31] = [
        Self::Ignored,
        Self::Name,
        Self::FirstName,
        Self::Particle,
        Self::LastName,
        Self::Club,
        Self::Season,
        Self::Status,
        Self::Number,
        Self::Position,
        Self::OtherPositions,
        Self::Overall,
        Self::Attribute(Attribute::Speed),
        Self::Attribute(Attribute::Stamina),
        Self::Attribute(Attribute::Control),
        Self::Attribute(Attribute::Tackling),
        Self::Attribute(Attribute::Passing),
        Self::Attribute(Attribute::Shooting),
        Self::Attribute(Attribute::Goalkeeping),
        Self::Height,
        Self::HeightInches,
        Self::Weight,
        Self::WeightPounds,
        Self::Age,
        Self::Foot,
        Self::LeftFoot,
        Self::RightFoot,
        Self::Heading,
        Self::Intelligence,
        Self::Experience,
        Self::Form,
    ];

    /// The traits that are rated, and not measured.
    pub(super) const RATED_TRAITS: [Self; 4] = [Self::Heading, Self::Intelligence, Self::Experience, Self::Form];

    /// What a menu calls it.
    pub fn title(self) -> &'static str {
        self.names().1
    }

    /// What the command line and the vocabulary call it.
    pub fn word(self) -> &'static str {
        self.names().0
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Ignored => ("ignored", "Ignored"),
            Self::Name => ("name", "Name"),
            Self::FirstName => ("first-name", "First name"),
            Self::Particle => ("particle", "Particle of the name"),
            Self::LastName => ("last-name", "Last name"),
            Self::Club => ("club", "Club"),
            Self::Season => ("season", "Season"),
            Self::Status => ("status", "Status"),
            Self::Number => ("number", "Shirt number"),
            Self::Position => ("position", "Position"),
            Self::OtherPositions => ("other-positions", "Other positions"),
            Self::Overall => ("overall", "Overall rating"),
            Self::Attribute(Attribute::Speed) => ("speed", "Speed"),
            Self::Attribute(Attribute::Stamina) => ("stamina", "Stamina"),
            Self::Attribute(Attribute::Control) => ("control", "Control"),
            Self::Attribute(Attribute::Tackling) => ("tackling", "Tackling"),
            Self::Attribute(Attribute::Passing) => ("passing", "Passing"),
            Self::Attribute(Attribute::Shooting) => ("shooting", "Shooting"),
            Self::Attribute(Attribute::Goalkeeping) => ("goalkeeping", "Goalkeeping"),
            Self::Height => ("height", "Height"),
            Self::HeightInches => ("height-inches", "Height in inches"),
            Self::Weight => ("weight", "Weight"),
            Self::WeightPounds => ("weight-pounds", "Weight in pounds"),
            Self::Age => ("age", "Age"),
            Self::Foot => ("foot", "Foot"),
            Self::LeftFoot => ("left-foot", "Left foot"),
            Self::RightFoot => ("right-foot", "Right foot"),
            Self::Heading => ("heading", "Heading"),
            Self::Intelligence => ("intelligence", "Intelligence"),
            Self::Experience => ("experience", "Experience"),
            Self::Form => ("form", "Form"),
        }
    }

    /// The same meaning without its unit.
    pub(super) fn without_unit(self) -> Self {
        match self {
            Self::HeightInches => Self::Height,
            Self::WeightPounds => Self::Weight,
            other => other,
        }
    }

    pub(super) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::FirstName | Self::LastName)
    }

    pub(super) fn is_rating(self) -> bool {
        self.gives_points() || Self::RATED_TRAITS.contains(&self)
    }

    pub(super) fn gives_points(self) -> bool {
        matches!(self, Self::Overall | Self::Attribute(_))
    }
}
