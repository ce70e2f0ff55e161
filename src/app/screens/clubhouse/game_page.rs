//! What every game has: a line that says whose turn it is, the choice of opponent, undo, and its rules.

use std::time::Duration;

use egui::{Align2, Button, Color32, CursorIcon, Pos2, Rect, Response, Ui, vec2};
use touchline_text::t;

use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, bold, primary_button, section_heading, text_in};
use crate::clubhouse::{Game, GameResult, Level, LocalGame, Move, Opponent, Seat};

const SIDE_WIDTH: f32 = 300.0;
/// Between looks at whether the computer has moved.
const POLL: Duration = Duration::from_millis(30);

/// The first seat's and the second's.
pub const COLOURS: [Color32; 2] = [theme::hex(0xf0565b), theme::hex(0x4c9aff)];

/// A game as it is drawn.
pub trait Board: Game {
    /// For two people.
    fn seats() -> [&'static str; 2] {
        [t!("clubhouse-player-a"), t!("clubhouse-player-b")]
    }

    fn rules() -> Vec<&'static str>;

    /// What the seat to move has to do.
    fn task(&self) -> String;

    /// What follows the winner's name and a colon.
    fn how_it_was_won(&self) -> Option<String> {
        None
    }

    /// Gives the move that a person has made.
    fn show(&self, ui: &mut Ui, rect: Rect, view: &mut View) -> Option<Move>;
}

/// What a board needs beside the position.
#[derive(Default)]
pub struct View {
    /// Those that a person may make now.
    pub moves: Vec<Move>,
    /// The last move, and the one before it.
    pub last: [Option<Move>; 2],
    pub names: [String; 2],
    pub is_between_people: bool,
    /// The person's seat, against the computer.
    pub yours: Option<Seat>,
    /// Where the keys have got to, once they have been used.
    pub cursor: Option<Move>,
    /// Whether a move has been made since, so that it must find a free place.
    pub cursor_is_stale: bool,
}

pub struct GamePage<G> {
    local_game: LocalGame<G>,
    opponent: Opponent,
    view: View,
}

enum Action {
    Undo,
    NewGame,
}

impl<G: Board> Default for GamePage<G> {
    fn default() -> Self {
        let opponent = Opponent { computer: Some(Level::Medium), computers_seat: Seat::Second };
        Self { local_game: LocalGame::default(), opponent, view: View::default() }
    }
}

impl<G: Board> GamePage<G> {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect) {
        let (local_game, opponent, view) = (&mut self.local_game, self.opponent, &mut self.view);
        let failure = local_game.let_the_computer_play(opponent).err();
        let (game, awaits_a_person) = (local_game.game, local_game.awaits_a_person(opponent));
        view.moves = if awaits_a_person { game.moves().to_vec() } else { Vec::new() };
        (view.last, view.is_between_people) = (local_game.last_moves(), opponent.computer.is_none());
        view.yours = opponent.computer.map(|_| opponent.computers_seat.other());
        view.names = Seat::BOTH.map(|seat| match opponent.level_of(seat) {
            level @ Some(_) => t!("clubhouse-computer", level = opponent_label(level).to_lowercase()),
            None => (if view.is_between_people { G::seats()[seat as usize] } else { t!("clubhouse-you") }).to_owned(),
        });
        let (name, is_you) = (|seat: Seat| &view.names[seat as usize], |seat: Seat| view.yours == Some(seat));
        let (status, colour) = match (game.ending(), game.turn()) {
            (Some(GameResult::Drawn), _) => (t!("clubhouse-draw").to_owned(), theme::TEXT),
            (Some(GameResult::Won(seat)), _) => {
                let verdict = if is_you(seat) {
                    t!("clubhouse-you-win").to_owned()
                } else {
                    t!("clubhouse-wins", name = name(seat))
                };
                (game.how_it_was_won().map(|how| format!("{verdict}: {how}")).unwrap_or(verdict), theme::WARNING)
            }
            _ if let Some(error) = failure => (t!("clubhouse-computer-failed", error), theme::DANGER),
            (None, seat) if !awaits_a_person => (t!("clubhouse-thinking", name = name(seat)), theme::DIM),
            (None, seat) if is_you(seat) => (t!("clubhouse-your-turn", task = game.task()), theme::TEXT),
            (None, seat) => (t!("clubhouse-players-turn", name = name(seat), task = game.task()), theme::TEXT),
        };
        let [main, side] = widgets::columns(rect, theme::GAP, [0.0, SIDE_WIDTH]);
        let made = widgets::card_at(ui, main, |ui| {
            let line = widgets::row(ui, 28.0);
            text_in(ui, line, Align2::CENTER_CENTER, bold(status, 18.0).color(colour));
            game.show(ui, ui.available_rect_before_wrap(), view)
        });
        let (can_undo, is_over) = (local_game.can_undo(opponent), game.ending().is_some());
        let action =
            widgets::card_at(ui, side, |ui| side_panel(ui, &mut self.opponent, can_undo, is_over, &G::rules()));
        match (action, made) {
            (Some(Action::Undo), _) => local_game.undo(opponent),
            (Some(Action::NewGame), _) => *local_game = LocalGame::default(),
            (None, Some(made)) => {
                local_game.play(made);
                view.cursor_is_stale = true;
            }
            (None, None) if self.opponent == opponent && (awaits_a_person || is_over) => return,
            (None, None) => return ui.request_repaint_after(POLL),
        }
        ui.request_repaint();
    }
}

fn opponent_label(level: Option<Level>) -> &'static str {
    match level {
        None => t!("clubhouse-person"),
        Some(Level::Easy) => t!("clubhouse-easy"),
        Some(Level::Medium) => t!("clubhouse-medium"),
        Some(Level::Hard) => t!("clubhouse-hard"),
    }
}

fn side_panel(ui: &mut Ui, opponent: &mut Opponent, can_undo: bool, is_over: bool, rules: &[&str]) -> Option<Action> {
    section_heading(ui, t!("opponent"));
    let opponents = [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)];
    widgets::segmented(ui, &mut opponent.computer, &opponents.map(|level| (level, opponent_label(level))));
    // In mid-game it would hand the computer the person's side.
    let starter = ui.add_enabled_ui(opponent.computer.is_some() && (is_over || !can_undo), |ui| {
        let starters = [(Seat::Second, t!("clubhouse-you-start")), (Seat::First, t!("clubhouse-computer-starts"))];
        widgets::segmented(ui, &mut opponent.computers_seat, &starters)
    });
    ui.add_space(8.0);
    let buttons = ui.horizontal(|ui| {
        let size = vec2((ui.available_width() - 8.0) / 2.0, 32.0);
        let undo = ui
            .add_enabled(can_undo, Button::new(t!("undo")).min_size(size))
            .on_hover_text(t!("clubhouse-undo-shortcut", key = words::COMMAND))
            .clicked();
        let undo = undo || ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, egui::Key::Z));
        let again =
            if is_over { primary_button(t!("clubhouse-new-game")) } else { Button::new(t!("clubhouse-new-game")) };
        ui.add(again.min_size(size)).clicked().then_some(Action::NewGame).or(undo.then_some(Action::Undo))
    });
    ui.add_space(8.0);
    section_heading(ui, t!("clubhouse-rules"));
    widgets::scroll(ui, "rules", |ui| rules.iter().for_each(|rule| _ = widgets::dim_text(ui, *rule)));
    buttons.inner.or(starter.inner.changed().then_some(Action::NewGame))
}

impl View {
    /// The place to click for a move, if a person may make it.
    pub fn spot(&self, ui: &Ui, rect: Rect, made: Move, name: &str) -> Option<Response> {
        let area = || widgets::click_area(ui, rect, name, name);
        self.moves.contains(&made).then(|| area().on_hover_cursor(CursorIcon::PointingHand))
    }
}

pub fn is_lit(spot: Option<&Response>) -> bool {
    spot.is_some_and(|spot| spot.hovered() || spot.has_focus())
}

/// Through the centres of a line's two ends, and a little beyond.
pub fn paint_winning_line(ui: &Ui, [from, to]: [Pos2; 2], beyond: f32) {
    let step = (to - from).normalized() * beyond;
    for (width, colour) in [(9.0, theme::BACKGROUND), (5.0, theme::WARNING)] {
        ui.painter().line_segment([from - step, to + step], (width, colour));
        [from - step, to + step].iter().for_each(|&end| _ = ui.painter().circle_filled(end, width / 2.0, colour));
    }
}

/// The `nth` of the squares that fill `rect`, `across` to a row.
pub fn square(rect: Rect, across: u8, nth: u8) -> Rect {
    let size = rect.size() / f32::from(across);
    Rect::from_min_size(rect.min + size * vec2(f32::from(nth % across), f32::from(nth / across)), size)
}
