//! `touchline clubhouse`

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use touchline_text::t;

use super::figures::{row, table};
use super::{Failure, lab_options, match_options};
use crate::club::printable;
use crate::clubhouse::{
    Algorithm, Bot, Budget, Cube, Game, Level, Match, Played, Player, Quarto, Standing, Tournament, Ultimate,
};

#[derive(clap::Subcommand)]
pub(super) enum Clubhouse {
    /// Play a tournament between the computer's levels and your own bots
    Tournament(Options),
}

#[derive(clap::Args)]
pub(super) struct Options {
    /// The game: Quarto, ultimate tic-tac-toe, or double 3D tic-tac-toe (cube)
    game: Choice,
    /// The computer levels that take part, separated by commas, or none
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "easy,medium,hard")]
    #[arg(value_parser = ["easy", "medium", "hard", "none"])]
    levels: Vec<String>,
    /// Add a bot: its name, and the shell command that starts it for each game; may be repeated
    #[arg(long, value_name = "NAME=COMMAND", value_parser = bot)]
    bot: Vec<(String, String)>,
    /// How many seconds a bot has for each move
    #[arg(long, value_name = "SECONDS", default_value = "1", allow_negative_numbers = true, value_parser = seconds)]
    move_time: Duration,
    /// How many positions the hard level searches for each move
    #[arg(long, value_name = "N", default_value = "200000")]
    budget: u64,
    /// Play a knockout instead of a round robin; a drawn match is replayed once, then decided by a coin toss
    #[arg(long)]
    knockout: bool,
    /// The random seed; the same seed gives the same games, unless a bot plays differently [default: random]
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
    parts.filter(is_whole).ok_or(t!("cli-bad-bot"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(t!("cli-bad-move-time"))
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
        let (game, label, played) = match options.game {
            Choice::Quarto => (Quarto::NAME, t!("clubhouse-quarto"), tournament.play::<Quarto>()),
            Choice::Ultimate => (Ultimate::NAME, t!("clubhouse-ultimate"), tournament.play::<Ultimate>()),
            Choice::Cube => (Cube::NAME, t!("clubhouse-cube"), tournament.play::<Cube>()),
        };
        let (standings, matches) = played.ok_or(Failure::Interrupted)?;
        if options.json {
            let standings = Value::from_iter(standings.iter().map(|standing| standing_json(standing, players)));
            let matches = Value::from_iter(matches.iter().map(|pairing| match_json(pairing, players)));
            let all = json!({ "game": game, "seed": seed, "knockout": options.knockout, "standings": standings, "matches": matches });
            return Ok(writeln!(out, "{all}")?);
        }
        let title = match options.knockout {
            true => t!("cli-tournament-knockout", game = label, seed),
            false => t!("cli-tournament-round-robin", game = label, seed),
        };
        writeln!(out, "{title}")?;
        matches.iter().try_for_each(|pairing| write_match(pairing, players, out))?;
        let rows = (1..)
            .zip(standings)
            .map(|(place, it)| row![place, players[it.player].name, it.won, it.drawn, it.lost, it.points]);
        let heading = row!["", "", t!("column-won"), t!("column-drawn"), t!("column-lost"), t!("column-points")];
        Ok(write!(out, "\n{}", table("><", [heading].into_iter().chain(rows)))?)
    }
}

impl Options {
    fn players(&self) -> Result<Vec<Player>, String> {
        let levels = Level::ALL.into_iter().filter(|level| self.levels.iter().any(|name| name == level.name()));
        let mut players: Vec<_> =
            levels.map(|level| Player { name: level.name().to_owned(), algorithm: Algorithm::Level(level) }).collect();
        for (name, command) in self.bot.iter().cloned() {
            if players.iter().any(|player| player.name == name) {
                return Err(t!("cli-tournament-same-name", name = format!("{name:?}")));
            }
            players.push(Player { name, algorithm: Algorithm::Bot(Bot { command, time_for_a_move: self.move_time }) });
        }
        match players.len() {
            count @ ..2 => Err(t!("cli-tournament-too-few", count)),
            _ => Ok(players),
        }
    }
}

fn write_match(pairing: &Match, players: &[Player], out: &mut impl Write) -> io::Result<()> {
    let name = |player: usize| &players[player].name;
    let [one, other] = pairing.players.map(name);
    let verdict = match pairing.winner.map(name) {
        None => t!("cli-tournament-match-drawn", one, other),
        Some(winner) if pairing.by_coin => t!("cli-tournament-match-won-by-coin", one, other, winner),
        Some(winner) => t!("cli-tournament-match-won", one, other, winner),
    };
    writeln!(out, "\n{verdict}")?;
    pairing.games.iter().try_for_each(|Played { seats, winner, moves, forfeit }| {
        let (first, moves) = (name(seats[0]), moves.len());
        let result = match (*winner, forfeit) {
            (None, _) => t!("cli-tournament-game-drawn", first, moves),
            (Some(winner), None) => t!("cli-tournament-game-won", first, winner = name(winner), moves),
            (Some(winner), Some(fault)) => {
                let loser = name(seats[usize::from(seats[0] == winner)]);
                t!("cli-tournament-game-forfeited", first, loser, moves = moves + 1, fault)
            }
        };
        writeln!(out, "  {result}")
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
