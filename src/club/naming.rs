//! Names that nothing else has yet.

use super::name_key;

/// `wish`, or else `wish (2)`, `wish (3)` and so on.
pub(crate) fn unused_name<'a>(wish: &str, taken: impl Iterator<Item = &'a String>) -> String {
    first_unused(taken, |count| if count == 1 { wish.to_owned() } else { format!("{wish} ({count})") })
}

/// The first three letters of a name, with a number if they are taken.
pub(crate) fn unused_short_name<'a>(name: &str, taken: impl Iterator<Item = &'a String>) -> String {
    let letters: Vec<char> = name.to_uppercase().chars().filter(|c| c.is_alphanumeric()).take(3).collect();
    first_unused(taken, |count| {
        let suffix = if count == 1 && !letters.is_empty() { String::new() } else { count.to_string() };
        letters.iter().take(5_usize.saturating_sub(suffix.len())).collect::<String>() + &suffix
    })
}

fn first_unused<'a>(taken: impl Iterator<Item = &'a String>, candidate: impl Fn(usize) -> String) -> String {
    let taken: std::collections::BTreeSet<_> = taken.map(|name| name_key(name)).collect();
    (1..).map(candidate).find(|name| !taken.contains(&name_key(name))).unwrap_or_default()
}
