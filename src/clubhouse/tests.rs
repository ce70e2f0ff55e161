//! What each level promises, in each game.

use rand::SeedableRng;

use super::level::Rng;
use super::search::ENDGAME;
use super::*;

const BUDGET: Budget = Budget::Positions(2000);
const NO_BUDGET: Budget = Budget::Positions(0);

/// After these moves, numbered from 1.
pub fn played<G: Game>(moves: &[Move]) -> G {
    moves.iter().fold(G::default(), |game, number| {
        assert!(game.moves().contains(&(number - 1)), "{number} is not legal");
        game.after(number - 1)
    })
}

/// Whether the seat to move can win before its turn is over.
fn wins_at_once<G: Game>(game: G) -> bool {
    game.moves().into_iter().map(|next| game.after(next)).any(|after| {
        after.ending() == Some(GameResult::Won(game.turn())) || (after.turn() == game.turn() && wins_at_once(after))
    })
}

/// Whether `seat` can get to the end of its turn and leave no win in one.
fn can_be_safe<G: Game>(game: G, seat: Seat) -> bool {
    match game.ending() {
        Some(_) => true,
        None if game.turn() == seat => game.moves().into_iter().any(|next| can_be_safe(game.after(next), seat)),
        None => !wins_at_once(game),
    }
}

/// Whether `seat` can force one of the endings that it `wants`, with no cleverness in the search.
fn can_force<G: Game>(game: G, seat: Seat, wants: &[GameResult]) -> bool {
    let mut replies = game.moves().into_iter().map(|next| can_force(game.after(next), seat, wants));
    match game.ending() {
        Some(ending) => wants.contains(&ending),
        None if game.turn() == seat => replies.any(|can| can),
        None => replies.all(|can| can),
    }
}

/// Every position of games that are played at random, but for the wins that can be passed up.
fn positions<G: Game>(games: u64) -> impl Iterator<Item = G> {
    (0..games).flat_map(|seed| {
        let mut rng = Rng::seed_from_u64(seed);
        std::iter::successors(Some(G::default()), move |game| {
            let tries = (0..8).filter_map(|_| Level::Easy.choose(game, NO_BUDGET, &mut rng));
            tries.map(|next| game.after(next)).find(|after| after.ending().is_none())
        })
    })
}

fn keeps_its_promises<G: Game>() {
    let (rng, mut dangers, mut endgames) = (&mut Rng::seed_from_u64(1), 0, 0);
    for game in positions::<G>(20) {
        let (seat, mut after) = (game.turn(), |level: Level| game.after(level.choose(&game, NO_BUDGET, rng).unwrap()));
        let (medium, hard, won) = (after(Level::Medium), after(Level::Hard), GameResult::Won(seat));
        if game.moves().into_iter().any(|next| game.after(next).ending() == Some(won)) {
            assert_eq!([medium.ending(), hard.ending()], [Some(won); 2]);
        }
        assert_eq!(can_be_safe(hard, seat), can_be_safe(game, seat), "{:?}", game.cells());
        dangers += u32::from(can_be_safe(game, seat) && !can_be_safe(medium, seat));
        for wants in [&[won][..], &[won, GameResult::Drawn]].into_iter().filter(|_| game.most_moves_left() <= ENDGAME) {
            assert_eq!(can_force(hard, seat, wants), can_force(game, seat, wants), "{:?}", game.cells());
            endgames += 1;
        }
    }
    assert!(dangers > 0 && endgames > 0, "medium does not defend, and some games go the distance");
}

#[test]
fn medium_takes_a_win_and_hard_also_gives_none_away_and_plays_endgames_perfectly() {
    keeps_its_promises::<Quarto>();
    keeps_its_promises::<Ultimate>();
    keeps_its_promises::<Classic>();
    keeps_its_promises::<Cube>();
}

/// Hard's wins and losses in 200 games, of which it begins half.
fn hard_against<G: Game>(level: Level) -> [usize; 2] {
    let players = &[Level::Hard, level].map(|it| Player { name: String::new(), algorithm: Algorithm::Level(it) });
    let tournament = Tournament { players, is_knockout: false, budget: BUDGET, seed: 0, stop: &false.into() };
    let rng = &mut Rng::seed_from_u64(1);
    let winners = Vec::from_iter((0..200).map(|nth| tournament.game::<G>([nth % 2, 1 - nth % 2], rng).unwrap().winner));
    let record = [0, 1].map(|player| winners.iter().filter(|&&winner| winner == Some(player)).count());
    println!("{}: hard against {} won and lost {record:?}", G::NAME, level.name());
    record
}

fn hard_is_best<G: Game>() {
    let ([against_easy, _], [won, lost]) = (hard_against::<G>(Level::Easy), hard_against::<G>(Level::Medium));
    assert!(against_easy >= 180 && won > lost, "{}", G::NAME);
}

#[test]
fn hard_beats_easy_nine_times_in_ten_and_has_the_better_of_medium() {
    hard_is_best::<Quarto>();
    hard_is_best::<Ultimate>();
    hard_is_best::<Cube>();
}
