//! A player's seven attributes, and how they fade as he tires.

/// One of the seven attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attribute {
    /// How fast he runs.
    Speed,
    /// How long he lasts; it feeds every other attribute.
    Stamina,
    /// First touch, and keeping the ball in a tackle.
    Control,
    /// Winning the ball in a tackle.
    Tackling,
    /// Striking a pass true.
    Passing,
    /// Striking a shot true.
    Shooting,
    /// Saving a shot within his reach.
    Goalkeeping,
}

impl Attribute {
    /// All seven, in the order of forms and files.
    pub const ALL: [Self; 7] =
        [Self::Speed, Self::Stamina, Self::Control, Self::Tackling, Self::Passing, Self::Shooting, Self::Goalkeeping];

    /// The lower-case name, as in a team file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Speed => "speed",
            Self::Stamina => "stamina",
            Self::Control => "control",
            Self::Tackling => "tackling",
            Self::Passing => "passing",
            Self::Shooting => "shooting",
            Self::Goalkeeping => "goalkeeping",
        }
    }
}

/// Seven whole numbers, each 0–10, that add up to at most 30.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attributes([u8; 7]);

const MINUTES_PER_STAMINA_POINT: u32 = 18;
const GOALKEEPING_CAP: f32 = 7.0;

impl Attributes {
    /// The most that one attribute can be.
    pub const MAX: u8 = 10;
    /// The most that the seven can add up to.
    pub const BUDGET: u32 = 30;

    /// From values in the order of [`Attribute::ALL`].
    pub const fn new(values: [u8; 7]) -> Self {
        Self(values)
    }

    /// Spends `points` as nearly in proportion to `weights` as whole numbers up to 10 allow. An
    /// attribute with no weight gets nothing.
    #[doc(hidden)]
    pub fn in_proportion(weights: [f32; 7], points: u32) -> Self {
        let mut values = [0; 7];
        for _ in 0..points.min(Self::BUDGET) {
            // Sainte-Laguë's rule, which favours neither large weights nor small ones.
            let claim = |index: usize| weights[index] / (f32::from(values[index]) + 0.5);
            let open = (0..values.len()).filter(|&index| weights[index] > 0.0 && values[index] < Self::MAX);
            if let Some(next) = open.max_by(|&a, &b| claim(a).total_cmp(&claim(b))) {
                values[next] += 1;
            }
        }
        Self(values)
    }

    /// The points spent.
    pub fn total(self) -> u32 {
        self.0.iter().map(|&value| u32::from(value)).sum()
    }

    /// The values after this many whole minutes on the pitch.
    pub fn after_minutes(self, minutes: u32) -> CurrentAttributes {
        let base = |attribute| f32::from(self[attribute]);
        let stamina = (base(Attribute::Stamina) - (minutes / MINUTES_PER_STAMINA_POINT) as f32).max(0.0);
        let control = 0.8 * base(Attribute::Control) + 0.2 * stamina;
        CurrentAttributes {
            speed: 0.6 * base(Attribute::Speed) + 0.4 * stamina,
            stamina,
            control,
            tackling: 0.8 * base(Attribute::Tackling) + 0.2 * stamina,
            passing: 0.6 * base(Attribute::Passing) + 0.2 * control + 0.2 * stamina,
            shooting: 0.6 * base(Attribute::Shooting) + 0.2 * control + 0.2 * stamina,
            goalkeeping: (0.8 * base(Attribute::Goalkeeping) + 0.2 * stamina).min(GOALKEEPING_CAP),
        }
    }
}

impl std::ops::Index<Attribute> for Attributes {
    type Output = u8;

    fn index(&self, attribute: Attribute) -> &u8 {
        &self.0[attribute as usize]
    }
}

impl std::ops::IndexMut<Attribute> for Attributes {
    fn index_mut(&mut self, attribute: Attribute) -> &mut u8 {
        &mut self.0[attribute as usize]
    }
}

/// A player's attributes at one moment of a match, each 0–10.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CurrentAttributes {
    /// 60% speed + 40% current stamina.
    pub speed: f32,
    /// Stamina, less 1 for every full 18 minutes played.
    pub stamina: f32,
    /// 80% control + 20% current stamina.
    pub control: f32,
    /// 80% tackling + 20% current stamina.
    pub tackling: f32,
    /// 60% passing + 20% current control + 20% current stamina.
    pub passing: f32,
    /// 60% shooting + 20% current control + 20% current stamina.
    pub shooting: f32,
    /// 80% goalkeeping + 20% current stamina, at most 7.
    pub goalkeeping: f32,
}

impl std::ops::Index<Attribute> for CurrentAttributes {
    type Output = f32;

    fn index(&self, attribute: Attribute) -> &f32 {
        match attribute {
            Attribute::Speed => &self.speed,
            Attribute::Stamina => &self.stamina,
            Attribute::Control => &self.control,
            Attribute::Tackling => &self.tackling,
            Attribute::Passing => &self.passing,
            Attribute::Shooting => &self.shooting,
            Attribute::Goalkeeping => &self.goalkeeping,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worked_examples_of_the_rules_hold() {
        let examples = [
            ([6, 5, 6, 1, 4, 8, 0], 0, [5.6, 5.0, 5.8, 1.8, 4.56, 6.96, 1.0]),
            ([6, 5, 6, 1, 4, 8, 0], 75, [4.0, 1.0, 5.0, 1.0, 3.6, 6.0, 0.2]),
            ([3, 5, 4, 2, 6, 0, 10], 0, [3.8, 5.0, 4.2, 2.6, 5.44, 1.84, 7.0]),
            ([4, 2, 5, 5, 6, 1, 7], 60, [2.4, 0.0, 4.0, 4.0, 4.4, 1.4, 5.6]),
        ];
        for (base, minute, expected) in examples {
            let now = Attributes::new(base).after_minutes(minute);
            let found = Attribute::ALL.map(|attribute| now[attribute]);
            for (found, expected) in found.into_iter().zip(expected) {
                assert!((found - expected).abs() < 1e-5, "{base:?} at {minute}: {now:?}");
            }
        }
    }

    #[test]
    fn points_follow_the_weights_up_to_the_limits() {
        let spent = |weights, points| Attributes::in_proportion(weights, points).0;
        assert_eq!(spent([3.0, 3.0, 2.0, 4.0, 2.0, 1.0, 0.0], 30), [6, 6, 4, 8, 4, 2, 0]);
        assert_eq!(spent([99.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0], 99), [10, 5, 5, 5, 5, 0, 0]);
        assert_eq!(spent([1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], 30), [10, 0, 0, 0, 0, 0, 0]);
    }

    #[test]
    fn stamina_drops_on_each_full_eighteen_minutes() {
        let stamina = |minute| Attributes::new([0, 10, 0, 0, 0, 0, 0]).after_minutes(minute).stamina;
        assert_eq!([17, 18, 35, 36, 89, 90].map(stamina), [10.0, 9.0, 9.0, 8.0, 6.0, 5.0]);
    }
}
