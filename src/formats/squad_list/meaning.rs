//! What a column can hold.

use touchline_text::t;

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
        match self {
            Self::Ignored => t!("import-meaning-ignored"),
            Self::Name => t!("name"),
            Self::FirstName => t!("import-meaning-first-name"),
            Self::Particle => t!("import-meaning-particle"),
            Self::LastName => t!("import-meaning-last-name"),
            Self::Club => t!("import-meaning-club"),
            Self::Season => t!("import-meaning-season"),
            Self::Status => t!("import-meaning-status"),
            Self::Number => t!("import-meaning-number"),
            Self::Position => t!("position"),
            Self::OtherPositions => t!("import-meaning-other-positions"),
            Self::Overall => t!("import-meaning-overall"),
            Self::Attribute(attribute) => attribute.label(),
            Self::Height => t!("import-meaning-height"),
            Self::HeightInches => t!("import-meaning-height-inches"),
            Self::Weight => t!("import-meaning-weight"),
            Self::WeightPounds => t!("import-meaning-weight-pounds"),
            Self::Age => t!("age"),
            Self::Foot => t!("import-meaning-foot"),
            Self::LeftFoot => t!("import-meaning-left-foot"),
            Self::RightFoot => t!("import-meaning-right-foot"),
            Self::Heading => t!("import-meaning-heading"),
            Self::Intelligence => t!("import-meaning-intelligence"),
            Self::Experience => t!("import-meaning-experience"),
            Self::Form => t!("import-meaning-form"),
        }
    }

    /// What the command line and the vocabulary call it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Ignored => "ignored",
            Self::Name => "name",
            Self::FirstName => "first-name",
            Self::Particle => "particle",
            Self::LastName => "last-name",
            Self::Club => "club",
            Self::Season => "season",
            Self::Status => "status",
            Self::Number => "number",
            Self::Position => "position",
            Self::OtherPositions => "other-positions",
            Self::Overall => "overall",
            Self::Attribute(Attribute::Speed) => "speed",
            Self::Attribute(Attribute::Stamina) => "stamina",
            Self::Attribute(Attribute::Control) => "control",
            Self::Attribute(Attribute::Tackling) => "tackling",
            Self::Attribute(Attribute::Passing) => "passing",
            Self::Attribute(Attribute::Shooting) => "shooting",
            Self::Attribute(Attribute::Goalkeeping) => "goalkeeping",
            Self::Height => "height",
            Self::HeightInches => "height-inches",
            Self::Weight => "weight",
            Self::WeightPounds => "weight-pounds",
            Self::Age => "age",
            Self::Foot => "foot",
            Self::LeftFoot => "left-foot",
            Self::RightFoot => "right-foot",
            Self::Heading => "heading",
            Self::Intelligence => "intelligence",
            Self::Experience => "experience",
            Self::Form => "form",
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
