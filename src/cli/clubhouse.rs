//! `touchline clubhouse`

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::figures::{row, table};
use super::{Failure, lab_options, match_options};
use crate::club::printable;
use crate::clubhouse::{
    Algorithm, Bot, Budget, Cube, Game, Level, Match, Played, Player, Quarto, Standing, Tournament, Ultimate,
};

#[derive(clap::Subcommand)]
pub(super) enum Clubhouse {
    /// Play the computer's levels, and your own programs, against each other
    Tournament(Options),
}

#[derive(clap::Args)]
pub(super) struct Options {
    /// What they play
    game: Choice,
    /// The levels that take part, or none
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "easy,medium,hard")]
    #[arg(value_parser = ["easy", "medium", "hard", "none"])]
    levels: Vec<String>,
    /// Enter a program, which the shell starts for each game; may be repeated
    #[arg(long, value_name = "NAME=COMMAND", value_parser = bot)]
    bot: Vec<(String, String)>,
    /// How long a program has for each move
    #[arg(long, value_name = "SECONDS", default_value = "1", allow_negative_numbers = true, value_parser = seconds)]
    move_time: Duration,
    /// How many positions the hard level looks at for a move
    #[arg(long, value_name = "N", default_value = "200000")]
    budget: u64,
    /// The loser of a match is out; a drawn one is replayed once, and then a coin is tossed
    #[arg(long)]
    knockout: bool,
    /// The same seed gives the same games, as far as any programs allow [default: random]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = match_options::seed)]
    seed: Option<u64>,
    /// Print the standings and every game as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Choice {
    Quarto,
    Ultimate,
    Cube,
}

fn bot(text: &str) -> Result<(String, String), &'static str> {
    let parts = text.split_once('=').map(|(name, command)| (printable(name.trim()), command.trim().to_owned()));
    let is_whole = |(name, command): &(String, String)| !name.is_empty() && !command.is_empty();
    parts.filter(is_whole).ok_or("give a name and a command, as in \"mine=python3 bot.py\"")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 3600")
}

impl Clubhouse {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let Self::Tournament(options) = self;
        let (players, stop) = (&options.players()?, &Arc::default());
        lab_options::stop_on_ctrl_c(stop);
        // So that no bot outlives it.
        signal_hook::flag::register(signal_hook::consts::SIGTERM, Arc::clone(stop)).ok();
        let (seed, budget) =
            (options.seed.unwrap_or_else(match_options::random_seed), Budget::Positions(options.budget));
        let tournament = Tournament { players, is_knockout: options.knockout, budget, seed, stop };
        let (game, played) = match options.game {
            Choice::Quarto => (Quarto::NAME, tournament.play::<Quarto>()),
            Choice::Ultimate => (Ultimate::NAME, tournament.play::<Ultimate>()),
            Choice::Cube => (Cube::NAME, tournament.play::<Cube>()),
        };
        let (standings, matches) = played.ok_or(Failure::Interrupted)?;
        if options.json {
            let standings = Value::from_iter(standings.iter().map(|standing| standing_json(standing, players)));
            let matches = Value::from_iter(matches.iter().map(|pairing| match_json(pairing, players)));
            let all = json!({ "game": game, "seed": seed, "knockout": options.knockout, "standings": standings, "matches": matches });
            return Ok(writeln!(out, "{all}")?);
        }
        writeln!(out, "{game}, {}, seed {seed}", if options.knockout { "knockout" } else { "round robin" })?;
        matches.iter().try_for_each(|pairing| write_match(pairing, players, out))?;
        let rows = (1..)
            .zip(standings)
            .map(|(place, it)| row![place, players[it.player].name, it.won, it.drawn, it.lost, it.points]);
        Ok(write!(out, "\n{}", table("><", [row!["", "", "W", "D", "L", "Pts"]].into_iter().chain(rows)))?)
    }
}

impl Options {
    fn players(&self) -> Result<Vec<Player>, String> {
        let levels = Level::ALL.into_iter().filter(|level| self.levels.iter().any(|name| name == level.name()));
        let mut players: Vec<_> =
            levels.map(|level| Player { name: level.name().to_owned(), algorithm: Algorithm::Level(level) }).collect();
        for (name, command) in self.bot.iter().cloned() {
            if players.iter().any(|player| player.name == name) {
                return Err(format!("two players are called {name:?}; give the bot another name"));
            }
            players.push(Player { name, algorithm: Algorithm::Bot(Bot { command, time_for_a_move: self.move_time }) });
        }
        match players.len() {
            count @ ..2 => Err(format!("a tournament needs at least two players, but has {count}")),
            _ => Ok(players),
        }
    }
}

fn write_match(pairing: &Match, players: &[Player], out: &mut impl Write) -> io::Result<()> {
    let name = |player: usize| &players[player].name;
    let (how, [one, other]) = (if pairing.by_coin { " on the toss of a coin" } else { "" }, pairing.players.map(name));
    let verdict = pairing.winner.map_or("drawn".to_owned(), |winner| format!("{} wins{how}", name(winner)));
    writeln!(out, "\n{one} against {other}: {verdict}")?;
    pairing.games.iter().try_for_each(|Played { seats, winner, moves, forfeit }| {
        let (first, moves) = (name(seats[0]), moves.len());
        let result = match (*winner, forfeit) {
            (None, _) => format!("drawn at move {moves}"),
            (Some(winner), None) => format!("{} won at move {moves}", name(winner)),
            (Some(winner), Some(fault)) => {
                format!("{} lost at move {}: it {fault}", name(seats[usize::from(seats[0] == winner)]), moves + 1)
            }
        };
        writeln!(out, "  {first} began; {result}")
    })
}

fn standing_json(&Standing { player, points, won, drawn, lost, games_won }: &Standing, players: &[Player]) -> Value {
    json!({ "name": players[player].name, "points": points, "won": won, "drawn": drawn, "lost": lost, "games_won": games_won })
}

fn match_json(pairing: &Match, players: &[Player]) -> Value {
    let name = |player: usize| &players[player].name;
    let games = pairing.games.iter().map(|Played { seats, winner, moves, forfeit }| {
        let moves = Value::from_iter(moves.iter().map(|made| made + 1));
        json!({ "first": name(seats[0]), "winner": winner.map(name), "moves": moves, "forfeit": forfeit })
    });
    let (pair, winner) = (pairing.players.map(name), pairing.winner.map(name));
    json!({ "players": pair, "winner": winner, "by_coin": pairing.by_coin, "games": Value::from_iter(games) })
}
