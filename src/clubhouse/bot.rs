//! The user's own program as a player: a line to it for each move, and a line back.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Serialize, Serializer};
use touchline_text::{Language, t};

use super::{Game, Move};

/// Beside the time for its first move.
const START_UP: Duration = Duration::from_secs(2);
/// Between the end of its input and the end of the program, for it to write any files.
const GRACE: [Duration; 20] = [Duration::from_millis(10); 20];
/// Between looks at whether the tournament has been stopped.
const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// In bytes. No more of a line is read.
const LONGEST_ANSWER: u64 = 200;

#[derive(Clone, Debug)]
pub struct Bot {
    /// For the system's shell.
    pub command: String,
    pub time_for_a_move: Duration,
}

/// Why a bot loses a game without playing it out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Forfeit {
    #[error("{}", t!("clubhouse-bot-not-started", error = .0))]
    NotStarted(String),
    #[error("{}", t!("clubhouse-bot-timed-out", seconds = .0.as_secs_f32()))]
    TimedOut(Duration),
    #[error("{}", t!("clubhouse-bot-ended"))]
    Ended,
    #[error("{}", t!("clubhouse-bot-illegal-move", answer = format!("{:?}", .0)))]
    IllegalMove(String),
}

/// As its sentence in English, whatever the language.
impl Serialize for Forfeit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Language::english().scope(|| serializer.collect_str(self))
    }
}

/// A bot's program, for the length of one game. Dropping it ends the program, and whatever that started.
pub(super) struct BotProcess {
    program: Child,
    questions: Option<Sender<String>>,
    answers: Receiver<String>,
    time_for_a_move: Duration,
    allowance: Duration,
}

impl Bot {
    pub(super) fn start(&self) -> io::Result<BotProcess> {
        let mut program = shell(&self.command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = program.stdin.take().zip(program.stdout.take());
        let ((questions, asked), (reply, answers)) = (mpsc::channel::<String>(), mpsc::channel());
        let time_for_a_move = self.time_for_a_move;
        let running = BotProcess { program, questions: Some(questions), answers, time_for_a_move, allowance: START_UP };
        // Either pipe can block for ever, so both are on a thread that nobody waits for.
        thread::Builder::new().name("bot".to_owned()).spawn(move || {
            let (mut input, mut output) = pipes.map(|(input, output)| (input, BufReader::new(output)))?;
            asked.iter().try_for_each(|question| {
                // A program that has stopped reading may have answered all the same.
                input.write_all(question.as_bytes()).ok();
                let mut line = Vec::new();
                output.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
                reply.send(String::from_utf8_lossy(&line).into_owned()).ok()
            })
        })?;
        Ok(running)
    }
}

impl BotProcess {
    /// A legal move, or else why it forfeits the game.
    pub fn choose<G: Game>(&mut self, game: &G, played: &[Move], stop: &AtomicBool) -> Result<Move, Forfeit> {
        self.questions.iter().for_each(|questions| _ = questions.send(question(game, played)));
        let time = self.time_for_a_move.saturating_add(std::mem::take(&mut self.allowance));
        let (began, mut answer) = (Instant::now(), Err(RecvTimeoutError::Timeout));
        while answer == Err(RecvTimeoutError::Timeout) && began.elapsed() < time && !stop.load(Ordering::Relaxed) {
            answer = self.answers.recv_timeout(time.saturating_sub(began.elapsed()).min(POLL_INTERVAL));
        }
        let answer = answer.map_err(|error| match error {
            RecvTimeoutError::Timeout => Forfeit::TimedOut(time),
            RecvTimeoutError::Disconnected => Forfeit::Ended,
        })?;
        let answer = answer.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let chosen = answer.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
        let shown = || String::from_iter(answer.chars().take(40));
        chosen.filter(|chosen| game.moves().contains(chosen)).ok_or_else(|| Forfeit::IllegalMove(shown()))
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.questions = None;
        GRACE.into_iter().take_while(|_| matches!(self.program.try_wait(), Ok(None))).for_each(thread::sleep);
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.program), Signal::KILL).ok();
        }
        self.program.kill().and_then(|()| self.program.wait()).ok();
    }
}

fn question<G: Game>(game: &G, played: &[Move]) -> String {
    let list = |numbers: &[u8], from: u8| Vec::from_iter(numbers.iter().map(|it| (it + from).to_string())).join(",");
    let (seat, hand, board) = (game.turn() as u8 + 1, game.in_hand(), list(&game.cells(), 0));
    let (played, legal) = (list(played, 1), list(&game.moves(), 1));
    format!("game={} seat={seat} hand={hand} board={board} played={played} legal={legal}\n", G::NAME)
}

#[cfg(unix)]
fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    std::os::unix::process::CommandExt::process_group(command.args(["-c", line]), 0);
    command
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(command.arg("/C"), line);
    command
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clubhouse::Quarto;
    use crate::clubhouse::tests::played;

    #[test]
    fn a_forfeit_is_shown_in_the_language_and_serialised_in_english() {
        let forfeit = Forfeit::TimedOut(Duration::from_millis(2500));
        Language::best_for(["pt"]).unwrap().scope(|| {
            assert_eq!(forfeit.to_string(), "não respondeu em 2,5 s");
            assert_eq!(serde_json::json!(forfeit), "gave no answer in 2.5 s");
        });
    }

    #[test]
    fn a_question_is_one_line_of_named_fields() {
        assert_eq!(
            question(&played::<Quarto>(&[16, 2, 5]), &[15, 1, 4]),
            "game=quarto seat=1 hand=5 board=0,16,0,0,0,0,0,0,0,0,0,0,0,0,0,0 played=16,2,5 \
             legal=1,3,4,5,6,7,8,9,10,11,12,13,14,15,16\n"
        );
    }
}
