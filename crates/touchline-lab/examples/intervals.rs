//! Checks a comparison's 95% intervals on real matches. Two plans play many seeds, and samples are drawn from those.

use std::error::Error;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use touchline_core::club::{Formation, Pressing, TeamSheet, generate_team};
use touchline_core::engine::{Fixture, Side};
use touchline_lab::lab::{Aggregate, Comparison, Estimate, Experiment, Lab, PlayedMatch, Seeds};

const SEEDS: u32 = 1500;
const SAMPLES: u32 = 10_000;

type Pair = [PlayedMatch; 2];

fn main() -> Result<(), Box<dyn Error>> {
    let [usual, opponent] = [0, 1].map(|nth| generate_team(Formation::ALL[nth], 30, nth as u64));
    let mut waiting = usual.clone();
    waiting.tactics[0].pressing = Pressing::Low;
    let fixture =
        |team| TeamSheet::new(team, None).and_then(|ours| Ok(Fixture::new(ours, TeamSheet::new(&opponent, None)?, 0)));
    let (experiment, mut pairs) = (Experiment::pair([fixture(&usual)?, fixture(&waiting)?]), Vec::<Pair>::new());
    let lab = Lab::new(None, |_, _| ())?;
    experiment.play(&lab, Seeds::new(1, SEEDS)?, |round| pairs.push([round[0].clone(), round[1].clone()]))?;

    let without_luck = |pair: &Pair| pair.clone().map(|played| PlayedMatch { luck: Default::default(), ..played });
    let (truth, plain) = (gap(pairs.iter().cloned()), gap(pairs.iter().map(without_luck)));
    for (name, gap) in [("Points alone", plain), ("Allowing for luck", truth)] {
        println!("{name}: {:+.3} ± {:.3} over {SEEDS} seeds", gap.value, gap.margin());
    }
    println!("The same interval takes {:.0}% of the matches.", 100.0 * (truth.margin() / plain.margin()).powi(2));
    let luck = Vec::from_iter(pairs.iter().flatten().map(|played| played.luck.points[Side::Home]));
    let [sum, squares] = [1, 2].map(|power| luck.iter().map(|luck| luck.powi(power)).sum::<f64>());
    println!("Mean luck: {:+.3} ± {:.3} points", sum / luck.len() as f64, 1.96 * squares.sqrt() / luck.len() as f64);

    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for matches in [10, 30, 100, 300] {
        let (mut covered, mut called_different) = (0, 0);
        for _ in 0..SAMPLES {
            let mut draws = pairs.choose_iter(rng).ok_or("no match was played")?;
            covered += u32::from(holds(gap(draws.by_ref().take(matches).cloned()), truth.value));
            // Two equal plans that part at once are one plan on two seeds.
            let equal = std::iter::from_fn(|| Some([draws.next()?[0].clone(), draws.next()?[0].clone()]));
            called_different += u32::from(!holds(gap(equal.take(matches)), 0.0));
        }
        let [covered, called_different] =
            [covered, called_different].map(|count| 100.0 * f64::from(count) / f64::from(SAMPLES));
        println!(
            "{matches:3} matches each: {covered:.1}% hold the truth; equal plans differ in {called_different:.1}%"
        );
    }
    Ok(())
}

fn gap(pairs: impl Iterator<Item = Pair>) -> Estimate {
    let mut comparison = Comparison::new(Side::Home);
    pairs.for_each(|pair| comparison.add(&pair));
    comparison.gap()
}

fn holds(estimate: Estimate, truth: f64) -> bool {
    (estimate.low..=estimate.high).contains(&truth)
}
