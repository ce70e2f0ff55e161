//! Numbers as the current language writes them.

use std::fmt;

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};

use crate::argument::MOST_EXACT;
use crate::t;

/// A quantity, displayed with the language's decimal point and with its thousands separated.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    value: f64,
    places: usize,
}

/// `1,234.50` or `1.234,50`.
pub fn decimal(value: impl Into<f64>, places: usize) -> Number {
    Number { value: value.into(), places }
}

/// A count that may pass a thousand. A year, a seed or a line's number needs no such help.
pub fn whole(count: impl TryInto<i64>) -> Number {
    decimal(count.try_into().unwrap_or(i64::MAX) as f64, 0)
}

/// `+0.25` or `-0.25`, and no sign on what rounds to zero.
pub fn signed(value: impl Into<f64>, places: usize) -> String {
    let number = decimal(value, places);
    if number.value > 0.0 && !number.rounds_to_zero() { format!("+{number}") } else { number.to_string() }
}

/// `12.5%`, from 12.5.
pub fn percent(hundredths: impl Into<f64>, places: usize) -> String {
    t!("number-percent", number = decimal(hundredths, places))
}

impl Number {
    fn digits(self) -> String {
        format!("{:.*}", self.places, self.value.abs())
    }

    fn rounds_to_zero(self) -> bool {
        self.digits().bytes().all(|digit| matches!(digit, b'0' | b'.'))
    }

    /// Rounded first, since the plural goes by what is shown.
    pub(crate) fn to_fluent(self) -> FluentValue<'static> {
        // Fluent's plural rules count the decimal places in a `u64`.
        let is_countable = self.value.abs() < MOST_EXACT && self.places < 10;
        let Some(size) = self.digits().parse::<f64>().ok().filter(|_| is_countable) else {
            return self.to_string().into();
        };
        let value = if size == 0.0 { 0.0 } else { size.copysign(self.value) };
        // A number with options matches no variant such as `[0]`, so it has them only if it needs them.
        let places = (self.places > 0 || size >= 1000.0).then_some(self.places);
        FluentNumber::new(value, FluentNumberOptions { minimum_fraction_digits: places, ..Default::default() }).into()
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = self.digits();
        let (units, fraction) = digits.split_once('.').map_or((digits.as_str(), None), |(a, b)| (a, Some(b)));
        let mut text = String::from(if self.value < 0.0 && !self.rounds_to_zero() { "-" } else { "" });
        for (index, digit) in units.char_indices() {
            if index > 0 && (units.len() - index).is_multiple_of(3) {
                text += t!("number-thousands-separator");
            }
            text.push(digit);
        }
        text.extend(fraction.into_iter().flat_map(|fraction| [t!("number-decimal-point"), fraction]));
        f.pad(&text)
    }
}

/// Fluent's own formatter knows no language.
pub(crate) fn format_fluent<Memoizer>(value: &FluentValue, _: &Memoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(decimal(number.value, number.options.minimum_fraction_digits?).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    fn figures() -> String {
        let numbers = [decimal(1234.5, 2), decimal(-0.004, 2), decimal(-999.96, 1), whole(20_000_u32), whole(999)];
        let others = [signed(0.25, 2), signed(-3, 0), signed(0.04, 1), percent(12.54, 1)];
        Vec::from_iter(numbers.iter().map(Number::to_string).chain(others)).join(" ")
    }

    #[test]
    fn the_decimal_point_and_the_thousands_follow_the_language() {
        assert_eq!(figures(), "1,234.50 0.00 -1,000.0 20,000 999 +0.25 -3 0.0 12.5%");
        let portuguese = Language::best_for(["pt"]).unwrap().scope(figures);
        assert_eq!(portuguese, "1.234,50 0,00 -1.000,0 20.000 999 +0,25 -3 0,0 12,5%");
    }

    #[test]
    fn a_plural_goes_by_the_number_as_it_is_shown() {
        let counts = [whole(1), decimal(0.99, 0), decimal(1.0, 1), whole(3000), decimal(f64::NAN, 0)];
        let expected = ["1 match", "1 match", "1.0 matches", "3,000 matches", "NaN matches"];
        assert_eq!(counts.map(|count| t!("count-matches", count)), expected);
        assert_eq!(t!("count-matches", count = &1_u8), "1 match");
        let in_portuguese = |count: u8| Language::best_for(["pt"]).unwrap().scope(|| t!("count-matches", count));
        assert_eq!([0, 1, 2].map(in_portuguese), ["0 partidas", "1 partida", "2 partidas"]);
    }

    #[test]
    fn an_argument_is_shown_exactly() {
        assert_eq!(t!("number-percent", number = u64::MAX), "18446744073709551615%");
        assert_eq!(t!("number-percent", number = 2027), "2027%");
        assert_eq!(t!("number-percent", number = "007 { $x }"), "007 { $x }%");
        assert_eq!(Language::best_for(["pt"]).unwrap().scope(|| t!("number-percent", number = 0.1_f32)), "0,1%");
    }
}
