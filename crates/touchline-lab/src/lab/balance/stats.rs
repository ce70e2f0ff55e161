//! What the first team of a pairing did over its matches, and the verdict on it.

use std::collections::BTreeMap;

use super::Row;
use super::metric::Metric;
use super::obedience::Move;
use super::pairings::Pairing;
use super::verdict::{Finding, Measure};
use crate::analysis::{Count, Observed};
use crate::lab::estimate::{Estimate, Mean, Record};

#[derive(Clone, Default)]
pub struct PairingStats {
    pub record: Record,
    /// By each metric's key.
    means: BTreeMap<(&'static str, (u8, u8)), Mean>,
    /// Each player's mean place along and across the pitch, by his shirt and whether his side has the ball.
    places: BTreeMap<(u8, bool), [Mean; 2]>,
}

impl PairingStats {
    /// No two of `metrics` have the same key.
    pub fn add(&mut self, ours: &Observed, theirs: &Observed, metrics: &[Metric]) {
        self.record.add(ours.tally[Count::Goals].total_cmp(&theirs.tally[Count::Goals]));
        for metric in metrics {
            metric
                .read(ours, theirs)
                .into_iter()
                .for_each(|value| self.means.entry(metric.key()).or_default().add(value));
        }
        for (&shirt, player) in ours.players.range(..=STARTERS) {
            for (with_ball, place) in [false, true].into_iter().zip(player.mean_places) {
                let means = self.places.entry((shirt, with_ball)).or_default().iter_mut();
                means
                    .zip(place.iter().flat_map(|place| place.to_array()))
                    .for_each(|(mean, value)| mean.add(value.into()));
            }
        }
    }

    pub fn judge(&self, pairing: &Pairing, baseline: &Self) -> Row {
        let [wins, _, losses] = self.record.shares();
        let findings = pairing.demands.iter().map(|&(measure, target)| {
            let estimate = match measure {
                Measure::Wins => wins,
                Measure::Losses => losses,
                Measure::Lead | Measure::OfTheTable(_) => self.record.lead(),
                Measure::Level(metric) => self.mean(metric).estimate(),
                Measure::Shift(metric) => self.mean(metric).less(baseline.mean(metric)),
                Measure::Times(metric) => ratio(self.mean(metric).estimate(), baseline.mean(metric).estimate()),
                Measure::Obeyed { moved, with_ball } => self.least_obeyed(baseline, moved, with_ball),
                Measure::TeamMatesMoved(moved) => self.most_moved(baseline, moved),
            };
            Finding { measure, estimate, target, passed: target.is_met(estimate) }
        });
        Row {
            pairing: pairing.name.clone(),
            label: pairing.label.clone(),
            record: self.record,
            findings: findings.collect(),
        }
    }

    pub fn mean(&self, metric: Metric) -> Mean {
        self.means.get(&metric.key()).copied().unwrap_or_default()
    }

    fn place(&self, shirt: u8, with_ball: bool) -> [Mean; 2] {
        self.places.get(&(shirt, with_ball)).copied().unwrap_or_default()
    }

    /// The per cent of the move that shows, for the player in whom it shows least.
    fn least_obeyed(&self, baseline: &Self, moved: Move, with_ball: bool) -> Estimate {
        let shares = moved.shirts.iter().map(|&shirt| {
            let [now, before] = [self, baseline].map(|stats| stats.place(shirt, with_ball)[moved.axis]);
            let way = if moved.axis == 1 { before.estimate().value.signum() } else { 1.0 };
            let (shift, scale) = (now.less(before), 100.0 * way / f64::from(moved.metres));
            about(shift.value * scale, shift.margin() * scale.abs())
        });
        shares.min_by(|one, other| one.value.total_cmp(&other.value)).unwrap_or(about(0.0, 0.0))
    }

    /// How far the team-mate who moved most did.
    fn most_moved(&self, baseline: &Self, moved: Move) -> Estimate {
        let shifts = self.places.iter().filter(|((shirt, _), _)| !moved.shirts.contains(shirt)).map(
            |(&(shirt, with_ball), now)| {
                let [along, across] = [0, 1].map(|axis| now[axis].less(baseline.place(shirt, with_ball)[axis]));
                about(along.value.hypot(across.value), along.margin().max(across.margin()))
            },
        );
        shifts.max_by(|one, other| one.value.total_cmp(&other.value)).unwrap_or(about(0.0, 0.0))
    }
}

/// A generated team's eleven wear the shirts up to this.
const STARTERS: u8 = 11;

fn about(value: f64, margin: f64) -> Estimate {
    Estimate { value, low: value - margin, high: value + margin }
}

/// Its margin is by the delta method.
fn ratio(part: Estimate, whole: Estimate) -> Estimate {
    let value = part.value / whole.value;
    about(value, part.margin().hypot(value * whole.margin()) / whole.value.abs())
}
