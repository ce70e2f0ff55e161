//! Names: when two are the same, how one is shown, and finding one that nothing else has.

use unicode_normalization::UnicodeNormalization;

pub const LONGEST_SHORT_NAME: usize = 5;

/// The form of a name in which letter case, outer spaces, the kind of space and the way accents were typed do not count.
pub fn name_key(name: &str) -> String {
    // Through upper case, so that "ß" and "SS", or "ς" and "σ", meet.
    name.trim().replace(char::is_whitespace, " ").to_uppercase().to_lowercase().nfc().collect()
}

/// Without case or accents, and with a score's dash as a keyboard has it.
pub fn search_key(text: &str) -> String {
    let plain = name_key(text)
        .nfd()
        .filter(|&letter| !unicode_normalization::char::is_combining_mark(letter))
        .collect::<String>();
    plain.replace('–', "-")
}

/// Text from a file, made safe to show: it must not get to steer the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() { shown.extend(c.escape_debug()) } else { shown.push(c) }
    }
    shown
}

/// `wanted`, or else `wanted (2)`, `wanted (3)` and so on.
pub fn unused_name<'a>(wanted: &str, taken: impl Iterator<Item = &'a String>) -> String {
    first_unused(taken, |count| if count == 1 { wanted.to_owned() } else { format!("{wanted} ({count})") })
}

/// The first three letters of a name, with a number if they are taken.
pub fn unused_short_name<'a>(name: &str, taken: impl Iterator<Item = &'a String>) -> String {
    let letters: Vec<char> = name.to_uppercase().chars().filter(|c| c.is_alphanumeric()).take(3).collect();
    first_unused(taken, |count| {
        let suffix = if count == 1 && !letters.is_empty() { String::new() } else { count.to_string() };
        letters.iter().take(LONGEST_SHORT_NAME.saturating_sub(suffix.len())).collect::<String>() + &suffix
    })
}

fn first_unused<'a>(taken: impl Iterator<Item = &'a String>, candidate: impl Fn(usize) -> String) -> String {
    let taken: std::collections::BTreeSet<_> = taken.map(|name| name_key(name)).collect();
    (1..).map(candidate).find(|name| !taken.contains(&name_key(name))).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_no_break_space_is_a_space_as_it_is_in_a_team_file() {
        assert_eq!(name_key("Plan\u{a0}B"), name_key("plan b"));
    }
}
