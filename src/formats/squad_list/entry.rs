//! One row's cells as the facts about a player.

use std::ops::RangeInclusive;

use touchline_text::t;

use super::cell::{self, quoted};
use super::error::Place;
use super::layout::Table;
use super::position::ListedPosition;
use super::ratings::Ratings;
use super::scale::Scales;
use super::sheets::{NO_RESULT, Row, cell_label};
use super::{Column, Fault, Meaning, Remedy, Scale, SquadList, measure};
use crate::club::{Attribute, Attributes, Foot, Traits};

/// A player as the list has him.
pub(super) struct Entry<'a> {
    pub place: Place<'a>,
    pub name: String,
    /// It may be one that no shirt can have.
    pub number: Option<u32>,
    pub listed: Option<ListedPosition>,
    pub ratings: Ratings,
    pub traits: Traits,
    /// `Some(None)` if it is given, but cannot be read.
    pub age: Option<Option<u8>>,
}

impl Entry<'_> {
    /// Takes the positions of another row that is his too, as in a list with a row for each position.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let is_him = (&self.name, self.number, self.traits, self.ratings)
            == (&other.name, other.number, other.traits, other.ratings)
            && (self.name.contains(' ') || self.number.is_some());
        let Some((his, more)) =
            self.listed.as_mut().zip(other.listed.as_ref()).filter(|(his, more)| is_him && his != more)
        else {
            return false;
        };
        his.add(more);
        true
    }
}

/// A row, with the meanings of its cells.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub list: &'a SquadList,
    pub table: &'a Table,
    pub row: &'a Row,
}

/// A filled cell.
#[derive(Clone, Copy)]
struct Field<'a> {
    column: &'a Column,
    text: &'a str,
}

impl Field<'_> {
    fn must_be(self, expected: impl std::fmt::Display, remedy: Remedy) -> Fault {
        let (heading, found) = (self.column.label(), quoted(cell_label(self.text)));
        Fault::new(t!("import-error-wrong-value", heading, found, expected)).with_remedy(remedy)
    }
}

impl<'a> Line<'a> {
    pub fn place(self) -> Place<'a> {
        Place { sheet: self.table.sheet.as_deref(), row: self.row.number }
    }

    fn cells(self, wanted: Meaning) -> impl Iterator<Item = Field<'a>> {
        let columns = self.table.columns.iter().map(move |&index| &self.list.columns[index]).enumerate();
        columns
            .filter(move |(_, column)| column.meaning.without_unit() == wanted)
            .map(move |(place, column)| Field { column, text: self.row.cell(place) })
    }

    fn fields(self, wanted: Meaning) -> impl Iterator<Item = Field<'a>> {
        self.cells(wanted).filter(|field| !cell::is_blank(field.text))
    }

    pub fn text(self, meaning: Meaning) -> Option<&'a str> {
        let is_missing = if meaning.is_name() { cell::is_no_name } else { cell::is_blank };
        self.cells(meaning).map(|field| field.text).find(|text| !is_missing(text))
    }

    /// `Name` is the surname beside `Vorname`, but may be the whole name beside `First name`.
    pub fn name_with(self, whole: &str) -> String {
        let parts = [Meaning::FirstName, Meaning::Particle, Meaning::LastName];
        let [first, particle, last] = parts.map(|part| cell::name(self.text(part).unwrap_or_default()));
        let whole = cell::name(whole);
        let is_new = |part: &&String| !format!(" {whole} ").contains(&format!(" {part} "));
        let parts =
            [Some(&first).filter(is_new), Some(&particle).filter(is_new), Some(&whole), Some(&last).filter(is_new)];
        parts.into_iter().flatten().filter(|part| !part.is_empty()).map(String::as_str).collect::<Vec<_>>().join(" ")
    }

    pub fn name(self) -> String {
        self.name_with(self.text(Meaning::Name).unwrap_or_default())
    }

    /// Refuses a formula with no result in a column that is used.
    pub fn check_formulas(self) -> Result<(), Fault> {
        let columns = self.table.columns.iter().map(|&index| &self.list.columns[index]);
        let unsaved = columns
            .zip(&self.row.cells)
            .find(|(column, text)| *text == NO_RESULT && column.meaning != Meaning::Ignored);
        unsaved.map_or(Ok(()), |(column, _)| {
            Err(Fault::new(t!("import-error-formula-in-column", heading = column.label())))
        })
    }

    /// From two columns that rate each foot. One that is nearly as good as the other makes him two-footed.
    fn better_foot(self) -> Option<Foot> {
        const NEARLY_AS_GOOD: f32 = 0.75;
        let [left, right] = [Meaning::LeftFoot, Meaning::RightFoot]
            .map(|foot| self.text(foot).and_then(cell::strength_of_foot).unwrap_or(0.0));
        (left.max(right) > 0.0).then_some(match () {
            () if left.min(right) >= NEARLY_AS_GOOD * left.max(right) => Foot::Both,
            () if left > right => Foot::Left,
            () => Foot::Right,
        })
    }

    pub fn entry(self, name: String, listed: Option<ListedPosition>, scales: &Scales) -> Result<Entry<'a>, Fault> {
        let (cells, headings) = (self.row.cells.len(), self.table.columns.len());
        if cells > headings {
            return Err(Fault::new(t!("import-error-extra-cells", cells, headings)));
        }
        let shirt = |field: Field<'_>| {
            cell::shirt(field.text).ok_or_else(|| field.must_be(t!("import-expected-shirt-number"), Remedy::Columns))
        };
        Ok(Entry {
            place: self.place(),
            name,
            number: self.fields(Meaning::Number).next().map(shirt).transpose()?,
            listed,
            ratings: if matches!(scales.main, None | Some(Scale::Points)) {
                self.points()?
            } else {
                self.shares(scales)?
            },
            traits: self.traits(scales)?,
            // No match depends on it, so one that cannot be read does not stop the import.
            age: self.text(Meaning::Age).map(measure::years),
        })
    }

    /// The mean of the ratings that have this meaning.
    fn rating(self, meaning: Meaning, scale: Scale) -> Result<Option<f32>, Fault> {
        let (mut sum, mut count) = (0.0, 0_u16);
        for field in self.fields(meaning) {
            let read = if scale == Scale::Points { cell::number } else { cell::rating };
            let rating =
                read(field.text).ok_or_else(|| field.must_be(t!("import-expected-number"), Remedy::Columns))?;
            if !(0.0..=scale.top()).contains(&rating) {
                // Experience may be in years, which no scale mends.
                let remedy = if meaning.gives_points() { Remedy::Scale } else { Remedy::Columns };
                return Err(field.must_be(t!("import-expected-rating", top = scale.top()), remedy));
            } else if scale == Scale::Points && rating.fract() != 0.0 && meaning.gives_points() {
                return Err(field.must_be(t!("import-expected-points"), Remedy::Scale));
            }
            (sum, count) = (sum + rating, count + 1);
        }
        Ok((count > 0).then(|| sum / f32::from(count)))
    }

    fn share(self, meaning: Meaning, scales: &Scales) -> Result<Option<f32>, Fault> {
        let scale = scales.get(meaning);
        Ok(self.rating(meaning, scale)?.map(|rating| rating / scale.top()))
    }

    fn points(self) -> Result<Ratings, Fault> {
        let mut points = [None; 7];
        for (points, attribute) in points.iter_mut().zip(Attribute::ALL) {
            *points = self.rating(Meaning::Attribute(attribute), Scale::Points)?.map(|mean| mean.round() as u8);
        }
        let (total, budget) = (Attributes::new(points.map(Option::unwrap_or_default)).total(), Attributes::BUDGET);
        if total > budget {
            let cause = t!("import-error-too-many-points", total, budget);
            return Err(Fault::new(cause).with_remedy(Remedy::Scale));
        }
        Ok(Ratings::Points(points))
    }

    fn shares(self, scales: &Scales) -> Result<Ratings, Fault> {
        let mut attributes = [None; 7];
        for (share, attribute) in attributes.iter_mut().zip(Attribute::ALL) {
            *share = self.share(Meaning::Attribute(attribute), scales)?;
        }
        // An export writes 0 for a player whom nobody has rated.
        Ok(Ratings::Shares { attributes, overall: self.share(Meaning::Overall, scales)?.filter(|&share| share > 0.0) })
    }

    fn traits(self, scales: &Scales) -> Result<Traits, Fault> {
        let rated = |meaning, neutral| {
            let top = f32::from(*Traits::RATINGS.end());
            Ok(self.share(meaning, scales)?.map_or(neutral, |share| (share * top).round() as u8))
        };
        let foot = |field: Field<'_>| {
            cell::foot(field.text).ok_or_else(|| field.must_be(t!("import-expected-foot"), Remedy::Columns))
        };
        let mut traits = Traits::default();
        traits.height =
            self.measured(Meaning::Height, measure::centimetres, Traits::HEIGHTS, "cm")?.unwrap_or(traits.height);
        traits.weight =
            self.measured(Meaning::Weight, measure::kilograms, Traits::WEIGHTS, "kg")?.unwrap_or(traits.weight);
        traits.foot = self
            .fields(Meaning::Foot)
            .next()
            .map(foot)
            .transpose()?
            .or_else(|| self.better_foot())
            .unwrap_or(traits.foot);
        traits.heading = rated(Meaning::Heading, traits.heading)?;
        traits.intelligence = rated(Meaning::Intelligence, traits.intelligence)?;
        traits.experience = rated(Meaning::Experience, traits.experience)?;
        traits.form = rated(Meaning::Form, traits.form)?;
        Ok(traits)
    }

    fn measured(
        self,
        fact: Meaning,
        read: fn(&str, bool) -> Option<f32>,
        legal: RangeInclusive<u8>,
        unit: &str,
    ) -> Result<Option<u8>, Fault> {
        let Some(field) = self.fields(fact).next() else { return Ok(None) };
        match read(field.text, field.column.meaning != fact).map(|amount| amount.round() as u8) {
            // An export writes 0 for a player whom nobody has measured.
            Some(0) => Ok(None),
            Some(amount) if legal.contains(&amount) => Ok(Some(amount)),
            _ => {
                let expected = t!("import-expected-measure", low = legal.start(), high = legal.end(), unit);
                Err(field.must_be(expected, Remedy::Columns))
            }
        }
    }
}
