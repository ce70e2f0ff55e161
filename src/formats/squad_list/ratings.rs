//! From a list's ratings to a player's 30 points. The rule looks at nobody but him.

use super::position::ListedPosition;
use crate::club::{Attribute, Attributes, Role};

/// The level and the points of an average professional, on the games' scales. A player with no ratings is one.
const AVERAGE: (f32, f32) = (0.7, 22.0);
/// The level that earns all 30. Above the average the games' ratings lie close together, so each counts for more.
const BEST_LEVEL: f32 = 0.87;
/// An outfield player with no overall rating is as good as the mean of so many of his best attributes.
const STRENGTHS: usize = 3;
/// A keeper's other attributes together weigh at most this many times his goalkeeping. Games put
/// his diving and handling in the columns for pace and shooting.
const KEEPERS_OTHER_WEIGHT: f32 = 2.0;
const GOALKEEPING: usize = Attribute::Goalkeeping as usize;

/// What a list says of a player's ability, in the order of [`Attribute::ALL`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ratings {
    /// Our own points, which are within the budget.
    Points([Option<u8>; 7]),
    /// From 0 to 1 of their scale.
    Shares { attributes: [Option<f32>; 7], overall: Option<f32> },
}

impl Ratings {
    fn given(self) -> [Option<f32>; 7] {
        match self {
            Self::Points(points) => points.map(|points| points.map(f32::from)),
            Self::Shares { attributes, .. } => attributes,
        }
    }

    /// How many of the seven attributes are rated.
    pub fn count(self) -> usize {
        self.given().iter().flatten().count()
    }

    pub fn is_empty(self) -> bool {
        self.count() == 0 && !matches!(self, Self::Shares { overall: Some(_), .. })
    }

    /// The role that the ratings suggest, if there are any.
    pub fn role(self) -> Option<Role> {
        (self.count() > 0).then(|| role_for(self.given().map(Option::unwrap_or_default)))
    }

    pub fn attributes(self, listed: &ListedPosition) -> Attributes {
        let typical = listed.plays.first().map_or(listed.role.typical_attributes(), |best| best.typical_attributes());
        match self {
            _ if self.is_empty() => scaled([None; 7], Some(AVERAGE.0), listed.role, typical),
            Self::Points(points) => completed(points, typical),
            Self::Shares { attributes, overall } => scaled(attributes, overall, listed.role, typical),
        }
    }
}

/// The role that a player's attributes suit best.
pub(crate) fn likely_role(attributes: Attributes) -> Role {
    role_for(Attribute::ALL.map(|attribute| f32::from(attributes[attribute])))
}

fn role_for([_, _, control, tackling, passing, shooting, goalkeeping]: [f32; 7]) -> Role {
    if goalkeeping > control.max(tackling).max(passing).max(shooting) {
        Role::Goalkeeper
    } else if tackling > passing.max(shooting) {
        Role::Defender
    } else if shooting > passing {
        Role::Forward
    } else {
        Role::Midfielder
    }
}

/// Keeps the points that are given, and fills the gaps as far as the budget goes.
fn completed(points: [Option<u8>; 7], typical: Attributes) -> Attributes {
    let given = Attributes::new(points.map(Option::unwrap_or_default));
    let gaps = Attribute::ALL.map(|one| if points[one as usize].is_none() { typical[one] } else { 0 });
    let spare = Attributes::BUDGET.saturating_sub(given.total()).min(Attributes::new(gaps).total());
    let filled = Attributes::in_proportion(gaps.map(f32::from), spare);
    Attributes::new(Attribute::ALL.map(|one| given[one] + filled[one]))
}

fn scaled(shares: [Option<f32>; 7], overall: Option<f32>, role: Role, typical: Attributes) -> Attributes {
    let level = overall.unwrap_or_else(|| level(shares));
    let typical = Attribute::ALL.map(|one| f32::from(typical[one]));
    let best = typical.into_iter().fold(0.0, f32::max);
    // Squared, because games rate even a player's weak sides at half their scale.
    let weight = |index: usize| shares[index].map_or(level * level * typical[index] / best, |share| share * share);
    let mut weights: [f32; 7] = std::array::from_fn(weight);
    if role == Role::Goalkeeper {
        let others: f32 = weights[..GOALKEEPING].iter().sum();
        weights[GOALKEEPING] = weights[GOALKEEPING].max(others / KEEPERS_OTHER_WEIGHT);
    }
    // Points that a full attribute cannot take must have somewhere to go, or the order of strength breaks.
    let weights = weights.map(|weight| weight.max(f32::MIN_POSITIVE));
    Attributes::in_proportion(weights, points_for(level))
}

fn points_for(level: f32) -> u32 {
    let above_average = (level - AVERAGE.0).max(0.0) / (BEST_LEVEL - AVERAGE.0);
    (AVERAGE.1 * (level / AVERAGE.0).min(1.0) + (Attributes::BUDGET as f32 - AVERAGE.1) * above_average).round() as u32
}

fn level(shares: [Option<f32>; 7]) -> f32 {
    let mut outfield: Vec<_> = shares[..GOALKEEPING].iter().flatten().copied().collect();
    outfield.sort_by(|a, b| b.total_cmp(a));
    outfield.truncate(STRENGTHS);
    let mean = outfield.iter().sum::<f32>() / outfield.len().max(1) as f32;
    mean.max(shares[GOALKEEPING].unwrap_or(0.0))
}
