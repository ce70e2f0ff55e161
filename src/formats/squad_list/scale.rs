//! The scale that a list's ratings are on.

use touchline_text::t;

use super::sheets::Row;
use super::{Meaning, SquadList, cell};
use crate::club::{Attribute, Attributes};

/// A list is on a scale if this share of its ratings fit. The others are then faults: one slip of
/// the finger must not rescale everybody.
const SHARE_TO_FIT: f32 = 0.85;
/// A weak squad rated 1–20 has few ratings above 10.
const SHARE_TO_FIT_TEN: f32 = 0.95;
/// Among this many ratings, one alone above a scale is a slip whatever its share.
const FEWEST_TO_SPOT_A_SLIP: usize = 5;
/// So many attributes that add up as ours do are ours, with a column or two missing.
const FEWEST_OWN_ATTRIBUTES: usize = 5;

/// What the ratings in a list are out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// Our own attributes, taken as they are.
    Points,
    /// As a spreadsheet keeps percentages.
    One,
    Five,
    Ten,
    Twenty,
    Hundred,
}

impl Scale {
    /// In the order of a menu.
    pub const ALL: [Self; 6] = [Self::Points, Self::One, Self::Five, Self::Ten, Self::Twenty, Self::Hundred];

    /// What a menu calls it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Points => t!("import-scale-points"),
            Self::One => "0–1",
            Self::Five => "0–5",
            Self::Ten => "0–10",
            Self::Twenty => "1–20",
            Self::Hundred => "0–99",
        }
    }

    /// What the command line calls it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::One => "0-1",
            Self::Five => "0-5",
            Self::Ten => "0-10",
            Self::Twenty => "1-20",
            Self::Hundred => "0-99",
        }
    }

    pub(super) fn top(self) -> f32 {
        match self {
            Self::One => 1.0,
            Self::Five => 5.0,
            Self::Points | Self::Ten => 10.0,
            Self::Twenty => 20.0,
            Self::Hundred => 100.0,
        }
    }

    fn share_that_fits(self, ratings: &[f32]) -> f32 {
        ratings.iter().filter(|&&rating| rating <= self.top()).count() as f32 / ratings.len() as f32
    }

    fn smallest_for(ratings: &[f32]) -> Option<Self> {
        if ratings.iter().all(|&rating| rating <= 1.0) && ratings.iter().any(|rating| rating.fract() > 0.0) {
            return Some(Self::One);
        }
        let needs = [(Self::Ten, SHARE_TO_FIT_TEN), (Self::Twenty, SHARE_TO_FIT), (Self::Hundred, 0.0)];
        let fits = |&(scale, share): &(Self, f32)| {
            let is_one_slip = ratings.iter().filter(|&&rating| rating > scale.top()).count() == 1;
            !ratings.is_empty()
                && (scale.share_that_fits(ratings) >= share || (is_one_slip && ratings.len() >= FEWEST_TO_SPOT_A_SLIP))
        };
        needs.into_iter().find(fits).map(|(scale, _)| scale)
    }
}

/// The scale of each kind of rating in a list.
pub(super) struct Scales {
    /// Of the attributes, or else of the overall rating. `None` if the list has neither.
    pub main: Option<Scale>,
    /// A game may rate form out of 8, and everything else out of 99.
    others: Vec<(Meaning, Scale)>,
}

impl Scales {
    pub fn of(list: &SquadList) -> Self {
        let attributes: Vec<_> =
            Attribute::ALL.into_iter().flat_map(|one| list.ratings(Meaning::Attribute(one))).collect();
        let main = if attributes.is_empty() {
            // One figure for the whole player cannot be taken as his seven attributes.
            let chosen = list.scale.map(|scale| if scale == Scale::Points { Scale::Ten } else { scale });
            Scale::smallest_for(&list.ratings(Meaning::Overall)).map(|guess| chosen.unwrap_or(guess))
        } else {
            let own = || {
                (Scale::Points.share_that_fits(&attributes) >= SHARE_TO_FIT && list.has_own_attributes())
                    .then_some(Scale::Points)
            };
            list.scale.or_else(own).or_else(|| Scale::smallest_for(&attributes))
        };
        let scale_of = |meaning| {
            let own = Scale::smallest_for(&list.ratings(meaning))?;
            let is_overall = meaning == Meaning::Overall;
            Some(match main.or(list.scale) {
                Some(main) if is_overall && attributes.is_empty() => main,
                Some(main) if is_overall && (list.scale.is_none() || own.top() > main.top()) => own,
                Some(Scale::Hundred) if own == Scale::Ten => own,
                main => main.unwrap_or(own),
            })
        };
        let others = std::iter::once(Meaning::Overall).chain(Meaning::RATED_TRAITS);
        Self { main, others: others.filter_map(|meaning| Some((meaning, scale_of(meaning)?))).collect() }
    }

    pub fn get(&self, meaning: Meaning) -> Scale {
        let own = self.others.iter().find(|(other, _)| *other == meaning).map(|&(_, scale)| scale);
        own.or(self.main).unwrap_or(Scale::Ten)
    }

    pub fn notes(&self, is_guess: bool) -> impl Iterator<Item = String> {
        let main = self.main.map(|scale| match (scale, is_guess) {
            (Scale::Points, _) => t!("import-note-own-points").to_owned(),
            (_, true) => {
                t!("import-note-scale-guessed", scale = scale.title())
            }
            (_, false) => t!("import-note-scale-chosen", scale = scale.title()),
        });
        let apart = self.others.iter().filter(|&&(meaning, scale)| match self.main {
            Some(Scale::Points) if meaning == Meaning::Overall => false,
            main => Some(scale) != main,
        });
        main.into_iter().chain(apart.map(|(meaning, scale)| {
            t!("import-note-other-scale", meaning = meaning.title().to_lowercase(), scale = scale.title())
        }))
    }
}

impl SquadList {
    pub(super) fn ratings(&self, meaning: Meaning) -> Vec<f32> {
        let mut ratings = Vec::new();
        for table in self.tables.iter() {
            let places: Vec<_> = self.places(table, meaning).collect();
            let rows = table.rows.iter().filter(|row| !places.is_empty() && !self.is_total(table, row));
            ratings.extend(rows.flat_map(|row| places.iter().filter_map(|&place| cell::rating(row.cell(place)))));
        }
        ratings
    }

    /// Whether the columns are our seven attributes, or most of them within our budget.
    fn has_own_attributes(&self) -> bool {
        self.tables.iter().all(|table| {
            let places = Attribute::ALL.map(|one| self.places(table, Meaning::Attribute(one)).collect::<Vec<_>>());
            let found: Vec<_> = places.iter().filter_map(|places| places.first()).collect();
            let is_in_budget = |row: &Row| {
                found.iter().filter_map(|&&place| cell::number(row.cell(place))).sum::<f32>()
                    <= Attributes::BUDGET as f32
            };
            let mostly_in_budget = || 2 * table.rows.iter().filter(|row| is_in_budget(row)).count() > table.rows.len();
            found.is_empty()
                || (places.iter().all(|places| places.len() <= 1)
                    && (found.len() == places.len() || (found.len() >= FEWEST_OWN_ATTRIBUTES && mostly_in_budget())))
        })
    }
}
