//! Heights, weights and ages, however they are written.

use super::cell::number;
use crate::club::Player;

const CM_PER_INCH: f32 = 2.54;
const KG_PER_POUND: f32 = 0.453_592_37;
/// No height in centimetres is below this, and none in metres above.
const MOST_METRES: f32 = 3.0;

/// The number that a text begins with, and the rest in lower case.
fn split(text: &str) -> Option<(f32, String)> {
    let text = String::from_iter(text.trim_start_matches(['\'', '=', '"', '+']).chars().map(narrow_digit));
    let end = text.find(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').unwrap_or(text.len());
    Some((number(&text[..end])?, text[end..].trim().to_lowercase()))
}

/// Japanese and Chinese lists may have wide ones.
fn narrow_digit(c: char) -> char {
    ('０'..='９').zip('0'..='9').find(|digit| digit.0 == c).map_or(c, |digit| digit.1)
}

/// Of `180cm / 5'11"` or `75 kg (165 lb)`, the first.
fn first_of_two(text: &str) -> &str {
    text.split(['/', '(']).next().unwrap_or(text)
}

/// From `180`, `1,80`, `1.80 m`, `1m80`, `5'11"`, `5 ft 11 in` or `5-11`.
pub(super) fn centimetres(text: &str, bare_is_inches: bool) -> Option<f32> {
    let (amount, rest) = split(first_of_two(text))?;
    let (unit, rest) = rest.split_at(rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len()));
    let smaller = if rest.is_empty() { 0.0 } else { split(rest)?.0 };
    match unit.trim().trim_end_matches('.') {
        "" if !rest.is_empty() => None,
        "" if bare_is_inches => Some(amount * CM_PER_INCH),
        "" if amount < MOST_METRES => Some(amount * 100.0),
        "" | "cm" => Some(amount),
        "m" => Some(amount * 100.0 + smaller),
        "in" | "\"" | "″" => Some(amount * CM_PER_INCH),
        "'" | "’" | "′" | "ft" | "-" if smaller < 12.0 => Some((amount * 12.0 + smaller) * CM_PER_INCH),
        _ => None,
    }
}

/// From `75`, `75 kg`, `165lbs` or `11 st 11 lb`.
pub(super) fn kilograms(text: &str, bare_is_pounds: bool) -> Option<f32> {
    let (amount, unit) = split(first_of_two(text))?;
    match unit.trim_end_matches('.') {
        "" if bare_is_pounds => Some(amount * KG_PER_POUND),
        "" | "kg" | "kgs" => Some(amount),
        "lb" | "lbs" => Some(amount * KG_PER_POUND),
        other => {
            let pounds = other.strip_prefix("st")?.trim();
            Some((amount * 14.0 + if pounds.is_empty() { 0.0 } else { split(pounds)?.0 }) * KG_PER_POUND)
        }
    }
}

/// From `25`, `25.4`, `25 years`, `25-123` (years and days) or `3 May 2001 (aged 25)`. A bare date gives none, since
/// a list does not say on what day it was true.
pub(super) fn years(text: &str) -> Option<u8> {
    let bracketed = text.rsplit_once('(').map(|(_, last)| last.trim_start_matches(|c: char| !c.is_ascii_digit()));
    let (amount, rest) = split(bracketed.unwrap_or(text))?;
    let is_days = rest.strip_prefix('-').is_some_and(|days| days.parse::<u16>().is_ok_and(|days| days <= 366));
    Some(amount as u8)
        .filter(|age| Player::AGES.contains(age) && (is_days || !rest.contains(|c: char| c.is_ascii_digit())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_height_in_every_spelling() {
        for text in
            ["180", "180.0", "1,80", "1.8 m", "1m80", "180cm / 5'11\"", "5'11\"", "5′ 11″", "5 ft 11 in", "5-11"]
        {
            assert_eq!(centimetres(text, false).map(f32::round), Some(180.0), "{text}");
        }
        assert_eq!(centimetres("71", true).map(f32::round), Some(180.0));
        assert_eq!(["tall", "180 kg", "5'13", "1 80"].map(|text| centimetres(text, false)), [None; 4]);
    }

    #[test]
    fn one_age_in_every_spelling_but_none_from_a_bare_date() {
        for text in
            ["25", "25,7", "２５歳", "25 anos", "25-123", "(2001-05-03) 3 May 2001 (aged 25)", "May 3, 2001 (25)"]
        {
            assert_eq!(years(text), Some(25), "{text}");
        }
        assert_eq!(["25 May 2001", "25/05/2001", "25-05-01", "25.05.2001", "2001", "0", "?"].map(years), [None; 7]);
    }

    #[test]
    fn one_weight_in_every_spelling() {
        for text in ["75", "75,0", "75 KG", "165lbs", "75 kg (165 lb)", "11 st 11 lb"] {
            assert_eq!(kilograms(text, false).map(f32::round), Some(75.0), "{text}");
        }
        assert_eq!(["165", "75kg"].map(|text| kilograms(text, true).map(f32::round)), [Some(75.0); 2]);
    }
}
