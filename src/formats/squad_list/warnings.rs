//! Guesses that are weak, and columns that were ignored though they look useful.

use touchline_text::{alternatives, t};

use super::notes::some_of;
use super::scale::Scales;
use super::values::Values;
use super::vocabulary::{WORDS, key};
use super::{Column, Meaning, Scale, SquadList, position};
use crate::club::Attribute;

/// If no rating reaches this share of the scale that was guessed, the list may be on a smaller one.
const LOWEST_BEST_RATING: f32 = 0.55;

/// Something that may have been misread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    pub doubt: String,
    /// The command line's way to correct it.
    pub cure: String,
}

impl Warning {
    pub(super) fn of_rows(doubt: String) -> Self {
        Self { doubt, cure: t!("import-fix-odd-names").to_owned() }
    }

    pub(super) fn of_several_squads(teams: impl Iterator<Item = String>) -> Option<Self> {
        let teams = Some(some_of(teams)).filter(|teams| !teams.is_empty())?;
        Some(Self {
            doubt: t!("import-warning-several-squads", teams),
            cure: t!("import-fix-several-squads").to_owned(),
        })
    }
}

/// The value of `--column` that gives the column this meaning.
fn correction(column: &Column, meaning: Meaning) -> String {
    format!("{}={}", column.heading, meaning.word())
}

impl SquadList {
    /// Of the columns whose meaning the user has not chosen.
    pub(super) fn warnings(&self, scales: &Scales) -> Vec<Warning> {
        let guessed = (0..self.columns.len()).filter(|index| !self.chosen.contains(index));
        let columns = Vec::from_iter(guessed.filter_map(|index| Some((&self.columns[index], self.values_of(index)?))));
        let mut warnings = Vec::from_iter(columns.iter().filter_map(|(column, values)| self.on_column(column, values)));
        warnings.extend(self.on_unused_ratings(&columns).into_iter().chain(self.on_scale(scales)));
        warnings.extend(self.on_few_ratings(&columns));
        warnings
    }

    fn values_of(&self, index: usize) -> Option<Values<'_>> {
        let in_tables = self.tables.iter().filter_map(|table| {
            Some(Values::of(&table.rows, table.columns.iter().position(|&column| column == index)?))
        });
        in_tables.into_iter().find(|values| !values.is_empty())
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.columns.iter().any(|column| column.meaning == meaning && !column.examples.is_empty())
    }

    fn on_column(&self, column: &Column, values: &Values<'_>) -> Option<Warning> {
        let (heading, by_heading) = (column.label(), WORDS.lookup(&column.heading).map(|sense| sense.meaning));
        if column.meaning != Meaning::Ignored {
            let doubt = t!("import-warning-guessed-column", heading, meaning = column.meaning.title().to_lowercase());
            let is_weak = by_heading.map(Meaning::without_unit) != Some(column.meaning.without_unit());
            let is_alone = self.columns.iter().filter(|column| !column.examples.is_empty()).count() == 1;
            let are_unknown = column.meaning == Meaning::Position
                && !values.mostly(|text| position::is_staff(text) || position::parse(text, false).is_some());
            let doubt = if are_unknown { t!("import-warning-unknown-positions", heading) } else { doubt };
            return ((is_weak && !is_alone) || are_unknown).then(|| Warning {
                doubt,
                cure: t!("import-fix-wrong-column", value = correction(column, Meaning::Ignored)),
            });
        }
        let is_part_of_names = || {
            let has_whole_names = (0..self.columns.len()).any(|index| {
                self.columns[index].meaning == Meaning::Name
                    && self.values_of(index).is_some_and(|it| it.are_whole_names())
            });
            let has_both_parts = self.columns.iter().filter(|column| column.meaning.is_name()).count() > 1;
            by_heading.is_none() && !has_whole_names && !has_both_parts && values.are_names()
        };
        let (meaning, doubt) = match by_heading {
            _ if values.are_positions() && !self.has(Meaning::Position) => {
                (Meaning::Position, t!("import-warning-ignored-positions", heading))
            }
            Some(meaning) if meaning.is_rating() && !self.has(meaning) && values.median().is_some() => {
                (meaning, t!("import-warning-ignored-statistic", heading))
            }
            Some(Meaning::Position) if !self.has(Meaning::Position) => {
                (Meaning::Position, t!("import-warning-ignored-codes", heading))
            }
            _ if is_part_of_names() => (Meaning::LastName, t!("import-warning-ignored-names", heading)),
            _ => return None,
        };
        Some(Warning { doubt, cure: t!("import-fix-ignored-column", value = correction(column, meaning)) })
    }

    fn on_unused_ratings(&self, columns: &[(&Column, Values<'_>)]) -> Option<Warning> {
        let outfield = Attribute::ALL.into_iter().filter(|&one| one != Attribute::Goalkeeping);
        let missing = Vec::from_iter(outfield.filter(|&one| !self.has(Meaning::Attribute(one))));
        let is_unused = |(column, values): &&(&Column, Values<'_>)| {
            column.meaning == Meaning::Ignored
                && WORDS.lookup(&column.heading).is_none()
                && !column.heading.contains('%')
                && !WORDS.other.not_ratings.has(&key(&column.heading))
                && !WORDS.other.not_ratings.are_in(&column.heading)
                && values.are_ratings()
        };
        let unused = some_of(columns.iter().filter(is_unused).map(|(column, _)| format!("\"{}\"", column.label())));
        (!missing.is_empty() && !unused.is_empty()).then(|| Warning {
            doubt: t!(
                "import-warning-unused-ratings",
                attributes = alternatives(missing.iter().map(|attribute| attribute.label().to_lowercase())),
                unused
            ),
            cure: t!("import-fix-unused-ratings", meaning = missing[0].name()),
        })
    }

    /// With no more than these, a heading such as `Pass` may be over a season's count.
    fn on_few_ratings(&self, columns: &[(&Column, Values<'_>)]) -> Option<Warning> {
        const FEW: usize = 2;
        let never_counts =
            [Meaning::Overall, Meaning::Attribute(Attribute::Speed), Meaning::Attribute(Attribute::Stamina)];
        let rated = self.columns.iter().filter(|column| column.meaning.gives_points()).count();
        let (column, _) = columns.iter().find(|(column, _)| matches!(column.meaning, Meaning::Attribute(_)))?;
        let doubt = t!("import-warning-few-ratings", heading = column.label());
        (rated <= FEW && !never_counts.into_iter().any(|meaning| self.has(meaning))).then(|| Warning {
            doubt,
            cure: t!("import-fix-not-a-rating", value = correction(column, Meaning::Ignored)),
        })
    }

    fn on_scale(&self, scales: &Scales) -> Option<Warning> {
        let scale = scales.main.filter(|&scale| self.scale.is_none() && scale != Scale::Points)?;
        let rated = Meaning::ALL.into_iter().filter(|meaning| meaning.gives_points());
        let best = rated.flat_map(|meaning| self.ratings(meaning)).fold(0.0, f32::max);
        (best < LOWEST_BEST_RATING * scale.top()).then(|| Warning {
            doubt: t!("import-warning-low-ratings", scale = scale.title(), best),
            cure: t!("import-fix-scale").to_owned(),
        })
    }
}
