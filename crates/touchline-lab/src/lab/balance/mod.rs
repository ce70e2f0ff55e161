//! Checks that the game is fair: that strength and tactics tell, and that no trick beats them.

mod changes;
mod metric;
mod pairings;
mod verdict;

use std::collections::BTreeMap;

use super::estimate::{Mean, Record};
use super::{Lab, LabError, Seeds, tally_of};
use crate::analysis::{Count, Tally};
use crate::club::TeamSheet;
use crate::engine::Fixture;
use metric::Metric;
use pairings::Pairing;
use verdict::{Finding, Measure};

/// One question about the game's balance.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    pub name: &'static str,
    /// What the first team of each pairing is, and whom it plays.
    pub about: &'static str,
    /// For each pairing: enough that the 95% interval reaches less far than the target's margin.
    pub matches: u32,
    pairings: fn() -> Vec<Pairing>,
}

/// How one pairing went, for its first team.
#[derive(Debug)]
pub struct Row {
    pub pairing: String,
    pub record: Record,
    pub findings: Vec<Finding>,
}

impl Row {
    pub fn passed(&self) -> bool {
        self.findings.iter().all(|finding| finding.passed)
    }
}

impl Check {
    pub const ALL: [Self; 8] = [
        Self::new("sides", "the home side against the same team", 2000, pairings::sides),
        Self::new("strength", "a squad against itself with 6 points fewer a player", 600, pairings::strength),
        Self::new("attributes", "a squad with one attribute lowered by 3 against itself", 1000, pairings::attributes),
        Self::new("builds", "a lopsided 30 points against a sensible squad", 400, pairings::builds),
        Self::new("formations", "each common formation against each other", 400, pairings::formations),
        Self::new("freaks", "a freak shape against a plain 4-4-2", 400, pairings::freaks),
        Self::new("instructions", "each instruction against the default", 600, pairings::instructions),
        Self::new("attacking", "going attacking at minute 60 against not doing so", 2000, pairings::attacking),
    ];

    const fn new(name: &'static str, about: &'static str, matches: u32, pairings: fn() -> Vec<Pairing>) -> Self {
        Self { name, about, matches, pairings }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|check| check.name == name)
    }

    /// Whether any of its pairings would be played.
    pub fn has_any(self, only: &[String]) -> bool {
        !self.picked(only).is_empty()
    }

    /// Those whose names hold any of these texts, or all if there is none.
    fn picked(self, only: &[String]) -> Vec<Pairing> {
        let wanted = |name: &str| only.is_empty() || only.iter().any(|text| name.contains(&text.to_lowercase()));
        (self.pairings)().into_iter().filter(|pairing| wanted(&pairing.name)).collect()
    }

    /// Each pairing is played as its row is asked for. One that a stop cuts short has none.
    pub fn rows(self, lab: &Lab, seeds: Seeds, only: &[String]) -> impl Iterator<Item = Result<Row, LabError>> {
        let (picked, mut control) = (self.picked(only), PairingStats::default());
        let metrics: Metrics = picked.iter().flat_map(Pairing::metrics).collect();
        let rows = picked.into_iter().map(move |pairing| {
            if control.record.matches() == 0 && !metrics.is_empty() {
                control = PairingStats::play(lab, &pairings::control(), seeds, &metrics)?;
            }
            Ok(PairingStats::play(lab, &pairing, seeds, &metrics)?.judge(pairing, &control))
        });
        rows.take_while(|_| !lab.stop.is_requested())
    }
}

/// By title.
type Metrics = BTreeMap<&'static str, Metric>;

/// What the first team of a pairing did over its matches.
#[derive(Default)]
struct PairingStats {
    record: Record,
    /// By each metric's title.
    means: BTreeMap<&'static str, Mean>,
}

impl PairingStats {
    fn play(lab: &Lab, pairing: &Pairing, seeds: Seeds, metrics: &Metrics) -> Result<Self, LabError> {
        let mut stats = Self::default();
        let play = |seed| {
            let (fixture, swapped) = fixture(pairing, seed)?;
            let [home, away] = tally_of(&fixture)?;
            Ok::<_, LabError>(if swapped { [away, home] } else { [home, away] })
        };
        lab.run(seeds, play, |[ours, theirs]| {
            stats.add(&ours, &theirs, metrics);
            Ok(())
        })?;
        Ok(stats)
    }

    fn add(&mut self, ours: &Tally, theirs: &Tally, metrics: &Metrics) {
        self.record.add(ours[Count::Goals].total_cmp(&theirs[Count::Goals]));
        for (&title, metric) in metrics {
            (metric.read)(ours, theirs).into_iter().for_each(|value| self.means.entry(title).or_default().add(value));
        }
    }

    fn judge(&self, pairing: Pairing, control: &Self) -> Row {
        let mean = |of: &Self, metric: Metric| of.means.get(metric.title).copied().unwrap_or_default();
        let [wins, _, losses] = self.record.shares();
        let findings = pairing.demands.into_iter().map(|(measure, target)| {
            let estimate = match measure {
                Measure::Wins => wins,
                Measure::Losses => losses,
                Measure::Lead => self.record.lead(),
                Measure::Shift(metric) => mean(self, metric).less(mean(control, metric)),
            };
            Finding { measure, estimate, target, passed: target.is_met(estimate) }
        });
        Row { pairing: pairing.name, record: self.record, findings: findings.collect() }
    }
}

/// The match for a seed, and whether the pairing's first team is away in it. Each pair of seeds has
/// squads of its own, which play once at each end.
fn fixture(pairing: &Pairing, seed: u64) -> Result<(Fixture, bool), LabError> {
    let mut teams = (pairing.teams)(seed / 2);
    let swapped = pairing.alternates && seed % 2 == 1;
    if swapped {
        teams.reverse();
    }
    let [home, away] = teams.map(|team| TeamSheet::new(&team, None));
    Ok((Fixture::new(home?, away?, seed), swapped))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Measurer;
    use crate::analysis::testing::{goal, tick};
    use crate::engine::Side;

    #[test]
    fn every_pairing_can_play_and_all_but_sides_change_ends() {
        for check in Check::ALL {
            for pairing in (check.pairings)() {
                for seed in (0..12).step_by(2).chain([u64::MAX - 1]) {
                    let [(first, _), (second, swapped)] = [seed, seed + 1].map(|seed| fixture(&pairing, seed).unwrap());
                    let ([home, away], is_sides) = (first.sheets, check.name == "sides");
                    assert_eq!((home == away, swapped), (is_sides, !is_sides), "{}", pairing.name);
                    assert_eq!(second.sheets, [away, home], "{}", pairing.name);
                }
            }
        }
    }

    #[test]
    fn the_checks_have_their_pairings() {
        assert_eq!(Check::ALL.map(|check| (check.pairings)().len()), [1, 1, 7, 17, 15, 5, 8, 1]);
    }

    #[test]
    fn going_attacking_must_raise_goals_at_both_ends() {
        let late_goals = |scorers: &[Side]| {
            let goals = scorers.iter().map(|&team| goal(team, 9, false));
            let mut measure = Measurer::default();
            measure.record(&tick(2, 30, goals.collect()));
            let ([ours, theirs], mut stats) = (measure.finish(), PairingStats::default());
            (0..5).for_each(|_| stats.add(&ours, &theirs, &pairings::attacking()[0].metrics().collect()));
            stats
        };
        let judged = |scorers| late_goals(scorers).judge(pairings::attacking().remove(0), &late_goals(&[]));
        let one_way = judged(&[Side::Home]);
        assert_eq!(Vec::from_iter(one_way.findings.iter().map(|finding| finding.passed)), [true, false]);
        assert_eq!((one_way.passed(), one_way.record.wins), (false, 5));
        assert!(judged(&Side::BOTH).passed());
    }
}
