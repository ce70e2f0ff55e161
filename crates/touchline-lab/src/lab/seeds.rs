//! The seeds of a run of matches.

use touchline_text::{t, whole};

use super::LabError;

/// One or more seeds in a row.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    first: u64,
    matches: u32,
}

impl Seeds {
    pub fn new(first: u64, matches: u32) -> Result<Self, LabError> {
        let more = matches.checked_sub(1).ok_or(LabError::NoMatches)?;
        first.checked_add(more.into()).ok_or(LabError::SeedOverflow { first, matches })?;
        Ok(Self { first, matches })
    }

    pub fn first(self) -> u64 {
        self.first
    }

    pub fn last(self) -> u64 {
        self.first + u64::from(self.matches - 1)
    }

    pub fn matches(self) -> u32 {
        self.matches
    }

    /// The first few of them; `None` if that is none.
    pub fn cut_to(self, matches: u32) -> Option<Self> {
        (matches > 0).then_some(Self { matches: matches.min(self.matches), ..self })
    }
}

impl std::fmt::Display for Seeds {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match self.matches {
            1 => t!("lab-one-seed", seed = self.first),
            matches => t!("lab-seeds", matches = whole(matches), first = self.first, last = self.last()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_may_end_on_the_last_seed_but_not_pass_it() {
        assert_eq!(Seeds::new(u64::MAX - 1, 2).unwrap().last(), u64::MAX);
        assert!(matches!(Seeds::new(u64::MAX - 1, 3), Err(LabError::SeedOverflow { .. })));
        assert!(matches!(Seeds::new(1, 0), Err(LabError::NoMatches)));
    }
}
