//! Checks that the game is fair: that strength and tactics tell, and that no trick beats them.

mod answers;
mod changes;
mod exploits;
pub(super) mod metric;
mod obedience;
mod orders;
pub(super) mod pairings;
pub(super) mod stats;
pub(super) mod verdict;

use std::collections::BTreeMap;
use std::sync::Arc;

use tap::Tap;
use touchline_text::{Language, t};

use super::estimate::Record;
use super::{Lab, LabError, Label, Seeds};
use crate::analysis::{Observed, Observer};
use crate::club::TeamSheet;
use crate::engine::{Fixture, Match, Tuning};
pub use exploits::Exploit;
use metric::Metric;
use pairings::Pairing;
use stats::PairingStats;
use verdict::Finding;

/// One question about the game's balance.
#[derive(Clone, Copy, Debug)]
pub struct Check {
    pub name: &'static str,
    /// What the first team of each pairing is, and whom it plays. It is for `--help`, and so in English.
    pub about: &'static str,
    /// For each pairing: enough that the 95% interval reaches less far than the target's margin.
    pub matches: u32,
    pairings: fn() -> Vec<Pairing>,
    /// A last row, from the records of all its pairings.
    conclusion: Option<fn(&[Record]) -> Row>,
}

/// How one pairing went, for its first team.
#[derive(Debug)]
pub struct Row {
    /// Its name in English, which is what picks it.
    pub pairing: String,
    label: String,
    pub record: Record,
    pub findings: Vec<Finding>,
}

impl Row {
    fn new(name: Label, record: Record, findings: Vec<Finding>) -> Self {
        Self { pairing: name.key().to_owned(), label: name.to_string(), record, findings }
    }

    /// The pairing's name in the language that it was played in.
    pub fn label(&self) -> &str {
        &self.label
    }

    pub fn passed(&self) -> bool {
        self.findings.iter().all(|finding| finding.passed)
    }
}

impl Check {
    pub const ALL: [Self; 14] = [
        Self::new("sides", "the home side against the same team", 2000, pairings::sides),
        Self::new("strength", "a squad against itself with 6 points fewer per player", 600, pairings::strength),
        Self::new("attributes", "a squad with one attribute lowered by 3 against itself", 1000, pairings::attributes),
        Self::new("builds", "30 points spent unevenly against a balanced squad", 400, pairings::builds),
        Self::new("formations", "each common formation against each other", 400, pairings::formations),
        Self::new("freaks", "an absurd formation against a plain 4-4-2", 400, pairings::freaks),
        Self::new("instructions", "each instruction against the default", 600, pairings::instructions),
        Self::new("attacking", "going attacking at minute 60 against not doing so", 2000, pairings::attacking),
        Self::new("obedience", "a 4-3-3 with some positions moved against itself", 100, obedience::pairings),
        Self::new("orders", "each order to the team against the default", 400, orders::to_the_team),
        Self::new("players", "each order to one player of a 4-3-3 against the default", 200, orders::to_a_player),
        Self::new("set-pieces", "each set-piece routine against the default", 200, orders::at_set_pieces),
        Self::new(
            "answers",
            "a plan against the opponent that it suits, compared with one that counters it",
            600,
            answers::situations,
        ),
        Self {
            conclusion: Some(answers::judge_the_table),
            ..Self::new("ready", "each ready tactic against each other", 200, answers::ready_tactics)
        },
    ];

    const fn new(name: &'static str, about: &'static str, matches: u32, pairings: fn() -> Vec<Pairing>) -> Self {
        Self { name, about, matches, pairings, conclusion: None }
    }

    /// [`Self::about`] in the current language.
    pub fn label(self) -> &'static str {
        match self.name {
            "sides" => t!("balance-about-sides"),
            "strength" => t!("balance-about-strength"),
            "attributes" => t!("balance-about-attributes"),
            "builds" => t!("balance-about-builds"),
            "formations" => t!("balance-about-formations"),
            "freaks" => t!("balance-about-freaks"),
            "instructions" => t!("balance-about-instructions"),
            "attacking" => t!("balance-about-attacking"),
            "obedience" => t!("balance-about-obedience"),
            "orders" => t!("balance-about-orders"),
            "players" => t!("balance-about-players"),
            "set-pieces" => t!("balance-about-set-pieces"),
            "answers" => t!("balance-about-answers"),
            "ready" => t!("balance-about-ready"),
            _ => self.about,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|check| check.name == name)
    }

    /// Whether any of its pairings would be played.
    pub fn has_any(self, only: &[String]) -> bool {
        !self.picked(only).is_empty()
    }

    /// Those whose names hold any of these texts, or all if there is none.
    pub(super) fn picked(self, only: &[impl AsRef<str>]) -> Vec<Pairing> {
        let wanted =
            |name: &str| only.is_empty() || only.iter().any(|text| name.contains(&text.as_ref().to_lowercase()));
        // Names pick pairings and tell them apart, so only the labels follow the language.
        let pairings = Language::english().scope(self.pairings).into_iter().zip((self.pairings)());
        pairings
            .map(|(pairing, shown)| Pairing { label: shown.name, ..pairing })
            .filter(|it| wanted(&it.name))
            .collect()
    }

    /// Each pairing is played as its row is asked for. One that a stop cuts short has none.
    pub fn rows(self, lab: &Lab, seeds: Seeds, only: &[String]) -> impl Iterator<Item = Result<Row, LabError>> {
        let (picked, all) = (self.picked(only), (self.pairings)().len());
        let metrics: BTreeMap<_, _> =
            picked.iter().flat_map(Pairing::metrics).map(|metric| (metric.key(), metric)).collect();
        let metrics = Vec::from_iter(metrics.into_values());
        // A pairing that others are measured from is played once.
        let (mut played, mut records) = (BTreeMap::<String, PairingStats>::new(), Vec::new());
        let rows = picked.into_iter().flat_map(move |pairing| {
            let mut stats_of = |pairing: &Pairing| {
                if !played.contains_key(&pairing.name) {
                    played.insert(pairing.name.clone(), play(lab, pairing, seeds, &metrics)?);
                }
                Ok(played[&pairing.name].clone())
            };
            let baseline =
                pairing.baseline.as_deref().filter(|_| pairing.needs_its_baseline()).map(&mut stats_of).transpose();
            let row =
                baseline.and_then(|baseline| Ok(stats_of(&pairing)?.judge(&pairing, &baseline.unwrap_or_default())));
            records.extend(row.iter().map(|row| row.record));
            let conclusion = self.conclusion.filter(|_| records.len() == all).map(|conclude| Ok(conclude(&records)));
            [row].into_iter().chain(conclusion)
        });
        rows.take_while(|_| !lab.stop.is_requested())
    }
}

fn play(lab: &Lab, pairing: &Pairing, seeds: Seeds, metrics: &[Metric]) -> Result<PairingStats, LabError> {
    let mut stats = PairingStats::default();
    let play = |seed| observe(pairing, seed, Tuning::fitted().clone());
    lab.run(seeds, play, |[ours, theirs]| {
        stats.add(&ours, &theirs, metrics);
        Ok(())
    })?;
    Ok(stats)
}

/// Plays a seed's match, and gives the pairing's first team first.
pub(super) fn observe(pairing: &Pairing, seed: u64, tuning: Arc<Tuning>) -> Result<[Observed; 2], LabError> {
    let ((fixture, swapped), mut observer) = (fixture(pairing, seed)?, Observer::default());
    let played = Match::tuned(&fixture, tuning).finish(|tick| observer.record(tick));
    played.map_err(|source| LabError::Match { seed, source })?;
    let [home, away] = observer.finish();
    Ok(if swapped { [away, home] } else { [home, away] })
}

/// The match for a seed, and whether the pairing's first team is away in it. Each pair of seeds has
/// squads of its own, which play once at each end.
fn fixture(pairing: &Pairing, seed: u64) -> Result<(Fixture, bool), LabError> {
    let (mut teams, mut first_leg) = ((pairing.teams)(seed / 2), pairing.first_leg);
    let swapped = pairing.alternates && seed % 2 == 1;
    if swapped {
        teams.reverse();
        first_leg.iter_mut().for_each(|goals| goals.reverse());
    }
    let [home, away] = teams.map(|team| TeamSheet::new(&team, None));
    Ok((Fixture::new(home?, away?, seed).tap_mut(|it| it.first_leg = first_leg), swapped))
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert_eq!(Check::ALL.map(|check| (check.pairings)().len()), [1, 1, 7, 17, 15, 5, 8, 1, 17, 24, 14, 6, 9, 28]);
    }

    #[test]
    fn going_attacking_must_raise_goals_at_both_ends() {
        let late_goals = |scorers: &[Side]| {
            let goals = scorers.iter().map(|&team| goal(team, 9, false));
            let mut measure = Observer::default();
            measure.record(&tick(2, 30, goals.collect()));
            let ([ours, theirs], mut stats) = (measure.finish(), PairingStats::default());
            (0..5).for_each(|_| stats.add(&ours, &theirs, &Vec::from_iter(pairings::attacking()[0].metrics())));
            stats
        };
        let judged = |scorers| late_goals(scorers).judge(&pairings::attacking()[0], &late_goals(&[]));
        let one_way = judged(&[Side::Home]);
        assert_eq!(Vec::from_iter(one_way.findings.iter().map(|finding| finding.passed)), [true, false]);
        assert_eq!((one_way.passed(), one_way.record.wins), (false, 5));
        assert!(judged(&Side::BOTH).passed());
    }

    #[test]
    fn a_pairing_is_picked_by_its_english_name_in_any_language() {
        let picked = Language::best_for(["pt"]).unwrap().scope(|| Check::named("freaks").unwrap().picked(&["huddle"]));
        assert_eq!((&*picked[0].name, &*picked[0].label), ("one huddle", "todos amontoados"));
    }
}
