//! What every game has: a line that says whose turn it is, the choice of opponent, undo, and its rules.

use std::time::Duration;

use egui::{Align2, Button, Color32, CursorIcon, Pos2, Rect, Response, Ui, vec2};

use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, bold, primary_button, section_heading, text_in};
use crate::clubhouse::{Game, GameResult, Level, LocalGame, Move, Opponent, Seat};

const SIDE_WIDTH: f32 = 300.0;
/// Between looks at whether the computer has moved.
const POLL: Duration = Duration::from_millis(30);
const OPPONENTS: [(Option<Level>, &str); 4] =
    [(None, "Person"), (Some(Level::Easy), "Easy"), (Some(Level::Medium), "Medium"), (Some(Level::Hard), "Hard")];

/// The first seat's and the second's.
pub const COLOURS: [Color32; 2] = [theme::hex(0xf0565b), theme::hex(0x4c9aff)];

/// A game as it is drawn.
pub trait Board: Game {
    /// For two people.
    const SEATS: [&'static str; 2] = ["Player A", "Player B"];
    const RULES: &'static [&'static str];

    /// What the seat to move has to do.
    fn task(&self) -> String;

    /// What follows "wins".
    fn how_it_was_won(&self) -> String {
        String::new()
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
        view.names = Seat::BOTH.map(|seat| match opponent.level_of(seat) {
            Some(level) => format!("Computer ({})", level.name()),
            None => (if view.is_between_people { G::SEATS[seat as usize] } else { "You" }).to_owned(),
        });
        let (name, is_you) = (|seat: Seat| &view.names[seat as usize], |seat: Seat| view.names[seat as usize] == "You");
        let (status, colour) = match (game.ending(), game.turn()) {
            (Some(GameResult::Drawn), _) => ("It is a draw".to_owned(), theme::TEXT),
            (Some(GameResult::Won(seat)), _) => (
                format!("{} {}{}", name(seat), if is_you(seat) { "win" } else { "wins" }, game.how_it_was_won()),
                theme::WARNING,
            ),
            _ if let Some(error) = failure => (format!("The computer cannot think: {error}"), theme::DANGER),
            (None, seat) if !awaits_a_person => (format!("{} is thinking…", name(seat)), theme::DIM),
            (None, seat) if is_you(seat) => (format!("Your turn: {}", game.task()), theme::TEXT),
            (None, seat) => (format!("{}’s turn: {}", name(seat), game.task()), theme::TEXT),
        };
        let [main, side] = widgets::columns(rect, theme::GAP, [0.0, SIDE_WIDTH]);
        let made = widgets::card_at(ui, main, |ui| {
            let line = widgets::row(ui, 28.0);
            text_in(ui, line, Align2::CENTER_CENTER, bold(status, 18.0).color(colour));
            game.show(ui, ui.available_rect_before_wrap(), view)
        });
        let (can_undo, is_over) = (local_game.can_undo(opponent), game.ending().is_some());
        let action = widgets::card_at(ui, side, |ui| side_panel(ui, &mut self.opponent, can_undo, is_over, G::RULES));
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

fn side_panel(ui: &mut Ui, opponent: &mut Opponent, can_undo: bool, is_over: bool, rules: &[&str]) -> Option<Action> {
    section_heading(ui, "Opponent");
    widgets::segmented(ui, &mut opponent.computer, &OPPONENTS);
    // In mid-game it would hand the computer the person's side.
    let starter = ui.add_enabled_ui(opponent.computer.is_some() && (is_over || !can_undo), |ui| {
        let starters = [(Seat::Second, "You begin"), (Seat::First, "The computer begins")];
        widgets::segmented(ui, &mut opponent.computers_seat, &starters)
    });
    ui.add_space(8.0);
    let buttons = ui.horizontal(|ui| {
        let size = vec2((ui.available_width() - 8.0) / 2.0, 32.0);
        let undo = ui
            .add_enabled(can_undo, Button::new("Undo").min_size(size))
            .on_hover_text(format!("Key: {}+Z", words::COMMAND))
            .clicked();
        let undo = undo || ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, egui::Key::Z));
        let again = if is_over { primary_button("New game") } else { Button::new("New game") };
        ui.add(again.min_size(size)).clicked().then_some(Action::NewGame).or(undo.then_some(Action::Undo))
    });
    ui.add_space(8.0);
    section_heading(ui, "Rules");
    widgets::scroll(ui, "rules", |ui| rules.iter().for_each(|rule| _ = widgets::dim_text(ui, *rule)));
    buttons.inner.or(starter.inner.changed().then_some(Action::NewGame))
}

impl View {
    /// The place to click for a move, if a person may make it.
    pub fn spot(&self, ui: &Ui, rect: Rect, made: Move, name: &str) -> Option<Response> {
        let area = || widgets::click_area(ui, rect, name, &words::capitalised(name));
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
