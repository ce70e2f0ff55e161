//! What each column holds, by its heading and its values.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::values::Values;
use super::vocabulary::{HeadingMatch, WORDS, key};
use super::{Meaning, Scale, cell};
use crate::club::{Attribute, Attributes, Tactic};

/// A column of years parts a club's players into squads if those have at least so many each.
const SMALLEST_SQUAD: usize = 8;
/// No squad's middle player weighs this many kilograms, or is this few centimetres tall.
const HEAVIEST_MEDIAN: f32 = 120.0;
const MEDIAN_INCHES: std::ops::Range<f32> = 48.0..90.0;

/// With fewer, `Passes` or `Tiros` is a season's count and not a rating.
const FEWEST_RATED_ATTRIBUTES: usize = 3;

/// The middle values of seven columns need not be one player's, so they may add up to over 30.
const MOST_IN_MEDIAN_POINTS: f32 = 40.0;

pub(super) fn from_headings(headings: &[String], columns: &[Values<'_>]) -> Vec<Meaning> {
    let senses = senses(headings, columns);
    // The lowest wins, and an empty column gives way to any other. Ratings that tie are averaged.
    let standing = |&(place, sense): &(usize, HeadingMatch)| {
        let (values, is_rating) = (&columns[place], sense.meaning.is_rating());
        let order = if is_rating { (0, 0) } else { (sense.rank, place) };
        let says_more = match sense.meaning {
            Meaning::Position => usize::from(values.are_exact_positions()),
            Meaning::Season => BTreeSet::from_iter(values.all()).len(),
            _ => 0,
        };
        let (misfits, has_unit) =
            (!is_rating && !values.fit(sense.meaning), sense.meaning != sense.meaning.without_unit());
        (values.is_empty(), misfits, Reverse(says_more), sense.doubtful, has_unit, order)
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
    if ![Meaning::LeftFoot, Meaning::RightFoot].iter().all(|foot| meanings.contains(foot)) {
        ignore(&mut meanings, &[Meaning::LeftFoot, Meaning::RightFoot]);
    }
    under_other_headings(&mut meanings, columns);
    national_teams(&mut meanings, headings, columns);
    meanings
}

/// A tournament's list may give each player's club too, but it is the nations that make whole squads.
fn national_teams(meanings: &mut [Meaning], headings: &[String], columns: &[Values<'_>]) {
    let clubs = meanings.iter().position(|&meaning| meaning == Meaning::Club).map(|place| columns[place].groups());
    if clubs.as_ref().is_some_and(|groups| groups.len() * SMALLEST_SQUAD <= groups.iter().sum()) {
        return;
    }
    let makes_squads = |&place: &usize| {
        let is_of_teams = WORDS.other.nations.has(&key(&headings[place]));
        let groups = if is_of_teams { columns[place].groups() } else { Vec::new() };
        groups.len() > usize::from(clubs.is_none()) && groups.iter().all(|&players| players >= Tactic::PLAYERS)
    };
    if let Some(place) = (0..columns.len()).find(makes_squads) {
        ignore(meanings, &[Meaning::Club]);
        meanings[place] = Meaning::Club;
    }
}

/// Positions and names whose headings are not known.
fn under_other_headings(meanings: &mut [Meaning], columns: &[Values<'_>]) {
    let free =
        |meanings: &[Meaning]| Vec::from_iter((0..columns.len()).filter(|&place| meanings[place] == Meaning::Ignored));
    let stated = meanings.iter().position(|&meaning| meaning == Meaning::Position);
    if !stated.is_some_and(|place| columns[place].fit(Meaning::Position)) {
        let positions = free(meanings).into_iter().filter(|&place| columns[place].are_positions());
        if let Some(place) = positions.min_by_key(|&place| !columns[place].are_exact_positions()) {
            ignore(meanings, &[Meaning::Position]);
            meanings[place] = Meaning::Position;
        }
    }
    let mut names = free(meanings);
    names.retain(|&place| columns[place].are_names() && columns[place].are_whole_names());
    if let ([place], false) = (&names[..], meanings.iter().any(|meaning| meaning.is_name())) {
        meanings[*place] = Meaning::Name;
    }
}

/// The places of the known headings, without the doubtful words that the table does not bear out.
fn senses(headings: &[String], columns: &[Values<'_>]) -> Vec<(usize, HeadingMatch)> {
    let known = headings.iter().enumerate().filter_map(|(place, heading)| Some((place, WORDS.lookup(heading)?)));
    let mut senses: Vec<_> =
        known.filter(|&(place, sense)| !sense.doubtful || columns[place].fit(sense.meaning)).collect();
    senses.retain(|&(place, _)| !columns[place].mostly(cell::is_a_link));
    drop_statistics(&mut senses, headings, columns);
    let clubs = senses
        .iter()
        .filter(|(_, sense)| sense.meaning == Meaning::Club)
        .min_by_key(|(_, sense)| (sense.doubtful, sense.rank));
    let clubs = clubs.map(|&(place, _)| &columns[place]);
    senses.retain(|&(place, sense)| {
        !(sense.meaning == Meaning::Season && sense.doubtful) || parts_squads(&columns[place], clubs)
    });
    let is_rated = |&one: &Attribute| senses.iter().any(|(_, sense)| sense.meaning == Meaning::Attribute(one));
    if Attribute::ALL.into_iter().filter(is_rated).count() < FEWEST_RATED_ATTRIBUTES {
        senses.retain(|(_, sense)| !(sense.doubtful && matches!(sense.meaning, Meaning::Attribute(_))));
    }
    senses
}

/// A year may be that of his birth, or the one in which he came.
fn parts_squads(seasons: &Values<'_>, clubs: Option<&Values<'_>>) -> bool {
    let clubs = clubs.into_iter().flat_map(Values::all).chain(std::iter::repeat(""));
    BTreeSet::from_iter(seasons.all().zip(clubs)).len() * SMALLEST_SQUAD <= seasons.all().count()
}

/// Figures that have a rating's heading, but measure something else.
fn drop_statistics(senses: &mut Vec<(usize, HeadingMatch)>, headings: &[String], columns: &[Values<'_>]) {
    let says_percent = |place: usize| headings[place].contains('%') || WORDS.other.percent.are_in(&headings[place]);
    // A spreadsheet keeps 78% as 0.78.
    let is_fraction = |text: &str| cell::number(text).is_some_and(|number| number > 0.0 && number < 1.0);
    let has_larger =
        senses.iter().any(|&(place, sense)| sense.meaning.gives_points() && columns[place].median() > Some(1.0));
    let is_percent = |place: usize| {
        says_percent(place) || columns[place].mostly(|text| text.ends_with('%') || (has_larger && is_fraction(text)))
    };
    let attributes = Vec::from_iter(
        senses
            .iter()
            .copied()
            .filter(|&(place, sense)| matches!(sense.meaning, Meaning::Attribute(_)) && !columns[place].is_empty()),
    );
    // Nobody counts speed or stamina as a share of tries, so then all the percentages are ratings.
    let is_physical =
        |sense: HeadingMatch| [Attribute::Speed, Attribute::Stamina].map(Meaning::Attribute).contains(&sense.meaning);
    let are_rated_in_percent = attributes.iter().any(|&(place, sense)| is_percent(place) && is_physical(sense));
    let is_small = |place: usize| columns[place].median().is_some_and(|median| median <= Scale::Twenty.top());
    let plain = Vec::from_iter(attributes.iter().filter(|&&(place, _)| !is_percent(place)));
    let is_on_a_small_scale = plain.len() > FEWEST_RATED_ATTRIBUTES
        && plain
            .iter()
            .all(|&&(place, sense)| columns[place].all().count() > 2 && (is_small(place) || !is_physical(sense)))
        && 4 * plain.iter().filter(|&&&(place, _)| is_small(place)).count() >= 3 * plain.len();
    let has_ratings = senses.iter().any(|(_, sense)| sense.meaning.gives_points() && !sense.doubtful);
    senses.retain(|&(place, sense)| {
        let any = |is_odd: fn(f32) -> bool| columns[place].all().filter_map(cell::number).any(is_odd);
        let is_statistic = match sense.meaning {
            meaning if !meaning.is_rating() => false,
            Meaning::Overall if !sense.doubtful => false,
            _ if is_percent(place) => !are_rated_in_percent,
            Meaning::Attribute(_) => is_on_a_small_scale && columns[place].median().is_some() && !is_small(place),
            meaning => {
                sense.doubtful
                    && (any(|figure| figure < 0.0)
                        || (meaning != Meaning::Overall && !has_ratings && any(|figure| figure.fract() != 0.0)))
            }
        };
        !is_statistic
    });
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
    let has_several = columns.iter().filter(|values| !values.is_empty()).count() > 1;
    give(Meaning::Position, &|_, _| has_several);
    give(Meaning::Foot, &|_, _| true);
    // A column of nations may be all different too, but most people have two names.
    let name = give(Meaning::Name, &|_, values| values.are_unique() && values.are_whole_names())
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
