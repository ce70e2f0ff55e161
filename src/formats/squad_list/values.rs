//! What a column's values look like, whatever its heading says.

use std::collections::BTreeSet;

use super::sheets::{NO_RESULT, Row};
use super::{Meaning, cell, measure, position};
use crate::club::Role;

/// How many of a column's values are looked at.
const SAMPLE: usize = 200;

/// The first values of one column.
pub(super) struct Values<'a> {
    sample: Vec<&'a str>,
    rows: &'a [Row],
    place: usize,
}

impl<'a> Values<'a> {
    pub fn of(rows: &'a [Row], place: usize) -> Self {
        // Titles and footnotes say nothing about a column, unless it is the only one.
        let is_list = rows.iter().take(SAMPLE).all(|row| row.lone_cell().is_some());
        let first = rows.iter().take(SAMPLE).filter(|row| is_list || row.lone_cell().is_none());
        Self { sample: first.map(|row| row.cell(place)).filter(|text| !cell::is_blank(text)).collect(), rows, place }
    }

    pub fn is_empty(&self) -> bool {
        self.sample.is_empty()
    }

    /// Of every row, the empty ones too.
    pub fn all(&self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(|row| row.cell(self.place))
    }

    pub fn different(&self) -> impl Iterator<Item = &'a str> {
        let mut seen = BTreeSet::new();
        self.sample.iter().copied().filter(move |&text| seen.insert(text))
    }

    fn count(&self, fits: impl Fn(&str) -> bool) -> usize {
        self.sample.iter().filter(|text| fits(text)).count()
    }

    pub fn mostly(&self, fits: impl Fn(&str) -> bool) -> bool {
        3 * self.count(fits) >= 2 * self.sample.len().max(1)
    }

    pub fn fit(&self, meaning: Meaning) -> bool {
        self.mostly(|text| match meaning.without_unit() {
            Meaning::Name | Meaning::FirstName | Meaning::LastName => cell::is_like_a_name(text),
            Meaning::Club => text.chars().any(char::is_alphabetic) && !cell::is_a_link(text),
            Meaning::Season | Meaning::Status | Meaning::Particle => true,
            Meaning::Number => cell::shirt(text).is_some_and(|number| number < 100),
            Meaning::Position | Meaning::OtherPositions => {
                !position::is_staff(text) && position::parse(text, false).is_some()
            }
            Meaning::Height => measure::centimetres(text, false).is_some(),
            Meaning::Weight => measure::kilograms(text, false).is_some(),
            Meaning::Age => measure::years(text).is_some(),
            Meaning::Foot => cell::foot(text).is_some(),
            Meaning::LeftFoot | Meaning::RightFoot => cell::strength_of_foot(text).is_some(),
            _ => text == NO_RESULT || cell::rating(text).is_some_and(|rating| (0.0..=100.0).contains(&rating)),
        })
    }

    pub fn median(&self) -> Option<f32> {
        let mut numbers: Vec<_> = self.sample.iter().filter_map(|text| cell::number(text)).collect();
        numbers.sort_by(f32::total_cmp);
        numbers.get(numbers.len() / 2).copied()
    }

    /// How many rows have each value.
    pub fn groups(&self) -> Vec<usize> {
        let mut groups = std::collections::BTreeMap::new();
        self.all().filter(|text| !text.is_empty()).for_each(|text| *groups.entry(text).or_insert(0) += 1);
        groups.into_values().collect()
    }

    pub fn are_unique(&self) -> bool {
        10 * self.different().count() >= 9 * self.sample.len()
    }

    pub fn are_names(&self) -> bool {
        self.sample.len() > 1
            && self.fit(Meaning::Name)
            && self.are_unique()
            && !self.fit(Meaning::Position)
            && self.mostly(|text| text.chars().count() > 3)
    }

    /// Most people have two names, and few nations or towns do.
    pub fn are_whole_names(&self) -> bool {
        self.fit(Meaning::Name) && self.mostly(|text| text.contains(' '))
    }

    /// Beyond doubt: a nation's `POR`, a sex's `M` and `F` and a school's grades are codes of positions too.
    pub fn are_positions(&self) -> bool {
        let is_known = |text: &str| position::is_staff(text) || position::parse(text, false).is_some();
        if 10 * self.count(is_known) < 9 * self.sample.len() {
            return false;
        }
        let roles = Vec::from_iter(self.different().filter_map(|text| Some(position::parse(text, false)?.role)));
        let are_letters = self.mostly(|text| text.len() == 1);
        roles.iter().any(|&role| role != roles[0]) && (!are_letters || roles.contains(&Role::Goalkeeper))
    }

    /// Whether any says more than the line that he plays in, as `Left winger` does and `Attack` does not.
    pub fn are_exact_positions(&self) -> bool {
        self.fit(Meaning::Position)
            && self.different().filter_map(|text| position::parse(text, false)).any(|it| !it.is_only_a_line)
    }

    /// Figures that differ, on some scale that ratings have, and seldom 0 as counts of goals and cards are.
    pub fn are_ratings(&self) -> bool {
        let is_rating = |text: &str| cell::number(text).is_some_and(|number| (0.0..=100.0).contains(&number));
        self.count(is_rating) == self.sample.len()
            && self.mostly(|text| cell::number(text) != Some(0.0))
            && self.different().nth(1).is_some()
    }
}
