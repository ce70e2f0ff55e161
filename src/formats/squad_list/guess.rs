//! What each column holds, by its heading and its values.

use std::collections::BTreeSet;

use super::sheets::Row;
use super::vocabulary::{HeadingMatch, WORDS, key};
use super::{Meaning, cell, measure, position};
use crate::club::{Attribute, Attributes};

/// How many of a column's values are looked at.
const SAMPLE: usize = 200;
/// No squad's middle player weighs this many kilograms, or is this few centimetres tall.
const HEAVIEST_MEDIAN: f32 = 120.0;
const MEDIAN_INCHES: std::ops::Range<f32> = 48.0..90.0;

/// With fewer, `Passes` or `Tiros` is a season's count and not a rating.
const FEWEST_RATED_ATTRIBUTES: usize = 3;

/// The middle values of seven columns need not be one player's, so they may add up to over 30.
const MOST_IN_MEDIAN_POINTS: f32 = 40.0;

/// The first values of one column.
pub(super) struct Values<'a>(Vec<&'a str>);

impl<'a> Values<'a> {
    pub fn of(rows: &'a [Row], place: usize) -> Self {
        // Titles and footnotes say nothing about a column, unless it is the only one.
        let is_list = rows.iter().take(SAMPLE).all(|row| row.lone_cell().is_some());
        let rows = rows.iter().take(SAMPLE).filter(|row| is_list || row.lone_cell().is_none());
        Self(rows.map(|row| row.cell(place)).filter(|text| !cell::is_blank(text)).collect())
    }

    pub fn different(&self) -> impl Iterator<Item = &'a str> {
        let mut seen = BTreeSet::new();
        self.0.iter().copied().filter(move |&text| seen.insert(text))
    }

    fn mostly(&self, fits: impl Fn(&str) -> bool) -> bool {
        3 * self.0.iter().filter(|text| fits(text)).count() >= 2 * self.0.len().max(1)
    }

    pub fn fit(&self, meaning: Meaning) -> bool {
        self.mostly(|text| match meaning.without_unit() {
            Meaning::Name | Meaning::FirstName | Meaning::LastName => cell::is_like_a_name(text),
            Meaning::Club => text.chars().any(char::is_alphabetic),
            Meaning::Number => cell::shirt(text).is_some_and(|number| number < 100),
            Meaning::Position => !position::is_staff(text) && position::parse(text, false).is_some(),
            Meaning::Height => measure::centimetres(text, false).is_some(),
            Meaning::Weight => measure::kilograms(text, false).is_some(),
            Meaning::Foot => cell::foot(text).is_some(),
            _ => cell::rating(text).is_some_and(|rating| (0.0..=100.0).contains(&rating)),
        })
    }

    fn median(&self) -> Option<f32> {
        let mut numbers: Vec<_> = self.0.iter().filter_map(|text| cell::number(text)).collect();
        numbers.sort_by(f32::total_cmp);
        numbers.get(numbers.len() / 2).copied()
    }

    fn are_unique(&self) -> bool {
        10 * self.different().count() >= 9 * self.0.len()
    }
}

pub(super) fn from_headings(headings: &[String], columns: &[Values<'_>]) -> Vec<Meaning> {
    let senses = senses(headings, columns);
    // The lowest wins, and an empty column gives way to any other. Ratings that tie are averaged.
    let standing = |&(place, sense): &(usize, HeadingMatch)| {
        let order = if sense.meaning.is_rating() { (0, 0) } else { (sense.rank, place) };
        (columns[place].0.is_empty(), sense.doubtful, sense.meaning != sense.meaning.without_unit(), order)
    };
    let mut meanings = vec![Meaning::Ignored; headings.len()];
    for fact in Meaning::ALL {
        let rivals = senses.iter().filter(|(_, sense)| sense.meaning.without_unit() == fact);
        let best = rivals.clone().map(standing).min();
        for &(place, sense) in rivals.filter(|rival| Some(standing(rival)) == best) {
            meanings[place] = with_unit(sense.meaning, &headings[place], &columns[place]);
        }
    }
    if let Some(own) = own_points(&senses, columns) {
        meanings.iter_mut().filter(|meaning| meaning.gives_points()).for_each(|meaning| *meaning = Meaning::Ignored);
        own.into_iter().for_each(|(place, sense)| meanings[place] = sense.meaning);
    }
    if [Meaning::Name, Meaning::FirstName, Meaning::LastName].iter().all(|part| meanings.contains(part)) {
        ignore(&mut meanings, &[Meaning::FirstName, Meaning::LastName]);
    }
    let is_national = headings.iter().any(|heading| WORDS.other.caps.has(&key(heading)));
    if is_national && !meanings.iter().any(|meaning| meaning.gives_points()) {
        ignore(&mut meanings, &[Meaning::Club]);
    }
    meanings
}

/// The places of the known headings, without the doubtful words that the table does not bear out.
fn senses(headings: &[String], columns: &[Values<'_>]) -> Vec<(usize, HeadingMatch)> {
    let known = headings.iter().enumerate().filter_map(|(place, heading)| Some((place, WORDS.lookup(heading)?)));
    let mut senses: Vec<_> =
        known.filter(|&(place, sense)| !sense.doubtful || columns[place].fit(sense.meaning)).collect();
    let is_rated = |&one: &Attribute| senses.iter().any(|(_, sense)| sense.meaning == Meaning::Attribute(one));
    if Attribute::ALL.into_iter().filter(is_rated).count() < FEWEST_RATED_ATTRIBUTES {
        senses.retain(|(_, sense)| !(sense.doubtful && matches!(sense.meaning, Meaning::Attribute(_))));
    }
    senses
}

/// The best column for each attribute, if those add up as our own points do. No other rating is then mixed in.
fn own_points(senses: &[(usize, HeadingMatch)], columns: &[Values<'_>]) -> Option<Vec<(usize, HeadingMatch)>> {
    let best = |attribute| {
        let rivals = senses.iter().filter(|(_, sense)| sense.meaning == Meaning::Attribute(attribute));
        rivals.min_by_key(|(_, sense)| (sense.doubtful, sense.rank)).copied()
    };
    let own: Vec<_> = Attribute::ALL.into_iter().map(best).collect::<Option<_>>()?;
    let total: f32 = own.iter().map(|&(place, _)| columns[place].median()).sum::<Option<_>>()?;
    (total <= MOST_IN_MEDIAN_POINTS).then_some(own)
}

fn ignore(meanings: &mut [Meaning], unwanted: &[Meaning]) {
    meanings.iter_mut().filter(|meaning| unwanted.contains(meaning)).for_each(|meaning| *meaning = Meaning::Ignored);
}

fn with_unit(meaning: Meaning, heading: &str, values: &Values<'_>) -> Meaning {
    match (meaning, values.median()) {
        (Meaning::Weight, Some(median)) if median > HEAVIEST_MEDIAN && !key(heading).contains("kg") => {
            Meaning::WeightPounds
        }
        (Meaning::Height, Some(median)) if MEDIAN_INCHES.contains(&median) && !key(heading).contains("cm") => {
            Meaning::HeightInches
        }
        _ => meaning,
    }
}

/// For a table with no header. Figures could be anything, so they are taken only where they stand
/// as an export has them: a shirt number before the name, and seven attributes side by side.
pub(super) fn from_values(columns: &[Values<'_>]) -> Vec<Meaning> {
    let mut meanings = vec![Meaning::Ignored; columns.len()];
    let mut give = |meaning, suits: &dyn Fn(usize, &Values<'_>) -> bool| {
        let is_it = |&place: &usize| {
            meanings[place] == Meaning::Ignored && columns[place].fit(meaning) && suits(place, &columns[place])
        };
        (0..columns.len()).find(is_it).inspect(|&place| meanings[place] = meaning)
    };
    // An only column holds the names, however many of them are like codes.
    let has_several = columns.iter().filter(|values| !values.0.is_empty()).count() > 1;
    give(Meaning::Position, &|_, _| has_several);
    give(Meaning::Foot, &|_, _| true);
    // A column of nations may be all different too, but most people have two names.
    let name = give(Meaning::Name, &|_, values| values.are_unique() && values.mostly(|text| text.contains(' ')))
        .or_else(|| give(Meaning::Name, &|_, values| values.are_unique()));
    give(Meaning::Number, &|place, values| Some(place) < name && values.are_unique());

    let is_points = |text: &str| cell::shirt(text).is_some_and(|points| points <= u32::from(Attributes::MAX));
    let holds_points = |place: usize| meanings[place] == Meaning::Ignored && columns[place].mostly(is_points);
    let places: Vec<_> = (0..columns.len()).collect();
    let mut runs = places.split(|&place| !holds_points(place));
    if let Some(run) = runs.find(|run| run.len() == Attribute::ALL.len()) {
        for (&place, attribute) in run.iter().zip(Attribute::ALL) {
            meanings[place] = Meaning::Attribute(attribute);
        }
    }
    meanings
}
