//! The panel of 81 lights, on which ultimate and classic tic-tac-toe are played by mouse or by keys.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, Key, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use touchline_text::t;

use super::game_page::{Board, COLOURS, View, is_lit, paint_winning_line, square};
use crate::app::theme;
use crate::clubhouse::{Classic, Game, GameResult, Move, Seat, Ultimate};

/// Each seat's up, down, left, right and select.
const KEYS: [[Key; 5]; 2] = [
    [Key::W, Key::S, Key::A, Key::D, Key::Space],
    [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight, Key::Enter],
];
/// The lights of a board that make a cross, and those that make a nought.
const MARKS: [u16; 2] = [0o525, 0o757];
const LAMPS_WIDTH: f32 = 112.0;
const UNLIT: Color32 = theme::RAISED;

impl Board for Ultimate {
    fn seats() -> [&'static str; 2] {
        seats()
    }

    fn rules() -> Vec<&'static str> {
        vec![t!("clubhouse-ultimate-rule-win"), t!("clubhouse-ultimate-rule-turn"), t!("clubhouse-ultimate-rule-draw")]
    }

    fn task(&self) -> String {
        let boards = [
            t!("clubhouse-play-top-left"),
            t!("clubhouse-play-top"),
            t!("clubhouse-play-top-right"),
            t!("clubhouse-play-left"),
            t!("clubhouse-play-middle"),
            t!("clubhouse-play-right"),
            t!("clubhouse-play-bottom-left"),
            t!("clubhouse-play-bottom"),
            t!("clubhouse-play-bottom-right"),
        ];
        only_board(&self.moves()).map_or(t!("clubhouse-play-anywhere"), |board| boards[usize::from(board)]).to_owned()
    }

    fn show(&self, ui: &mut Ui, rect: Rect, view: &mut View) -> Option<Move> {
        let (panel, cells, open) = (panel(ui, rect, self.turn(), self.ending(), view), self.cells(), self.moves());
        let mut made = move_cursor(ui, view, self.turn(), 9);
        for board in 0..9 {
            let is_open = open.iter().any(|next| next / 9 == board);
            let lights = paint_board(ui, panel, board, is_open.then_some(self.turn()));
            if let Some(winner) = self.winner_of(board) {
                paint_mark(ui, lights, winner, 1.0);
                continue;
            }
            for (cell, light) in (9 * board..).zip(lights) {
                let spot = view.spot(ui, light, cell, &t!("clubhouse-light", board = board + 1, light = cell % 9 + 1));
                let owner = cells[usize::from(cell)].checked_sub(1).map(|seat| Seat::BOTH[usize::from(seat)]);
                match owner {
                    Some(seat) => paint_light(ui, light, Some(seat), if self.is_dead(board) { 0.25 } else { 1.0 }),
                    None => paint_light(ui, light, is_lit(spot.as_ref()).then_some(self.turn()), 0.45),
                }
                let ring = |colour| ui.painter().circle_stroke(light.center(), light.width() * 0.46, (2.0, colour));
                (view.last[0] == Some(cell)).then(|| ring(theme::DIM));
                (view.cursor == Some(cell) && !view.moves.is_empty()).then(|| ring(theme::ACCENT));
                made = made.or(spot.filter(egui::Response::clicked).map(|_| cell));
            }
            if self.is_dead(board) {
                let foot = square(panel, 3, board).center_bottom() - vec2(0.0, 4.0);
                ui.painter().text(
                    foot,
                    Align2::CENTER_BOTTOM,
                    t!("clubhouse-dead-board"),
                    theme::bold(9.0),
                    theme::DIM,
                );
            }
        }
        paint_line(ui, panel, self.winning_line());
        made
    }
}

impl Board for Classic {
    fn seats() -> [&'static str; 2] {
        seats()
    }

    fn rules() -> Vec<&'static str> {
        vec![t!("clubhouse-classic-rule")]
    }

    fn task(&self) -> String {
        t!("clubhouse-classic-mark").to_owned()
    }

    fn show(&self, ui: &mut Ui, rect: Rect, view: &mut View) -> Option<Move> {
        let panel = panel(ui, rect, self.turn(), self.ending(), view);
        let mut made = move_cursor(ui, view, self.turn(), 3);
        for (cell, mark) in (0..).zip(self.cells()) {
            let (lights, place) = (paint_board(ui, panel, cell, None), square(panel, 3, cell).shrink(3.0));
            let spot = view.spot(ui, place, cell, &t!("clubhouse-square", number = cell + 1));
            match mark.checked_sub(1) {
                Some(seat) => paint_mark(ui, lights, Seat::BOTH[usize::from(seat)], 1.0),
                None if is_lit(spot.as_ref()) => paint_mark(ui, lights, self.turn(), 0.4),
                None => lights.into_iter().for_each(|light| paint_light(ui, light, None, 0.0)),
            }
            if view.cursor == Some(cell) && !view.moves.is_empty() {
                ui.painter().rect_stroke(place, theme::CARD_RADIUS, (2.0, theme::ACCENT), StrokeKind::Inside);
            }
            made = made.or(spot.filter(egui::Response::clicked).map(|_| cell));
        }
        paint_line(ui, panel, self.winning_line());
        made
    }
}

fn seats() -> [&'static str; 2] {
    [t!("clubhouse-red"), t!("clubhouse-blue")]
}

/// The one that all these moves are in, if there is one.
fn only_board(moves: &[Move]) -> Option<u8> {
    Some(moves.first()? / 9).filter(|&board| moves.iter().all(|other| other / 9 == board))
}

/// Moves the cursor by the keys of the seat to move, over a panel this many cells across. Gives what is selected.
fn move_cursor(ui: &Ui, view: &mut View, seat: Seat, across: u8) -> Option<Move> {
    let (&first, only) = (view.moves.first()?, only_board(&view.moves));
    let is_stale = std::mem::take(&mut view.cursor_is_stale);
    let is_fine =
        |cell: &Move| if is_stale { view.moves.contains(cell) } else { only.is_none_or(|board| cell / 9 == board) };
    view.cursor = view.cursor.map(|cell| if is_fine(&cell) { cell } else { first });
    // A control reached with Tab has its own use for the keys.
    ui.memory(|memory| memory.focused().is_none()).then_some(())?;
    let sets = if view.is_between_people { &KEYS[seat as usize..][..1] } else { &KEYS };
    let mut presses = ui.input(|input| input.events.clone()).into_iter().filter_map(|event| match event {
        egui::Event::Key { key, pressed: true, modifiers, .. } if !modifiers.command => {
            sets.iter().find_map(|set| set.iter().position(|&known| known == key))
        }
        _ => None,
    });
    presses.find_map(|press| {
        ui.request_repaint();
        let cell = view.cursor.get_or_insert(first);
        let Some(step) = [[0, -1], [0, 1], [-1, 0], [1, 0]].get(press) else { return Some(*cell) };
        let span = if only.is_some() { 3 } else { across as i8 };
        let place = [*cell / 9 % 3 * 3 + *cell % 3, *cell / 27 * 3 + *cell % 9 / 3].map(|it| it as i8);
        // It wraps round within the boards that are open to it.
        let [x, y] = [0, 1].map(|axis| (place[axis] / span * span + (place[axis] + step[axis]).rem_euclid(span)) as u8);
        *cell = y / 3 * 27 + x / 3 * 9 + y % 3 * 3 + x % 3;
        None
    })
}

/// Paints each seat's lamps, and gives the square between them.
fn panel(ui: &Ui, rect: Rect, turn: Seat, ending: Option<GameResult>, view: &View) -> Rect {
    let panel = Rect::from_center_size(rect.center(), Vec2::splat(rect.height().min(rect.width() - 2.0 * LAMPS_WIDTH)));
    for (seat, x) in
        Seat::BOTH.into_iter().zip([rect.left().midpoint(panel.left()), rect.right().midpoint(panel.right())])
    {
        let at = |down: f32| pos2(x, panel.center().y + down);
        let text =
            |down, text: &str, font, colour| ui.painter().text(at(down), Align2::CENTER_CENTER, text, font, colour);
        let mut name =
            LayoutJob::simple(view.names[seat as usize].to_string(), theme::bold(12.0), COLOURS[seat as usize], 100.0);
        name.halign = Align::Center;
        let name = ui.painter().layout_job(name);
        ui.painter().galley(at(-104.0 - name.size().y), name, theme::TEXT);
        let is_on = ending.is_none() && turn == seat;
        let lamp = Rect::from_center_size(at(-68.0), Vec2::splat(52.0));
        paint_light(ui, lamp, Some(seat), if is_on { 1.0 } else { 0.12 });
        text(-32.0, t!("clubhouse-turn-lamp"), theme::regular(12.0), if is_on { theme::TEXT } else { theme::DIM });
        let has_won = ending == Some(GameResult::Won(seat));
        paint_glow(ui, at(16.0), 20.0, if has_won { theme::WARNING } else { UNLIT }, has_won);
        text(52.0, t!("clubhouse-winner-lamp"), theme::regular(12.0), if has_won { theme::TEXT } else { theme::DIM });
        let keys = [t!("clubhouse-first-keys"), t!("clubhouse-second-keys")];
        if view.is_between_people {
            text(100.0, keys[seat as usize], theme::regular(11.0), theme::DIM);
        } else if view.yours == Some(seat) {
            text(100.0, &keys.join("\n"), theme::regular(11.0), theme::DIM);
        }
    }
    panel
}

/// Gives the places of its lights.
fn paint_board(ui: &Ui, panel: Rect, board: u8, open_to: Option<Seat>) -> [Rect; 9] {
    let rect = square(panel, 3, board).shrink(3.0);
    let outline = open_to.map_or(Stroke::NONE, |seat| Stroke::new(2.0, COLOURS[seat as usize]));
    ui.painter().rect(rect, theme::CARD_RADIUS, theme::BACKGROUND, outline, StrokeKind::Inside);
    std::array::from_fn(|light| square(rect.shrink(rect.width() / 14.0), 3, light as u8))
}

fn paint_mark(ui: &Ui, lights: [Rect; 9], seat: Seat, strength: f32) {
    for (nth, light) in lights.into_iter().enumerate() {
        let is_on = MARKS[seat as usize] >> nth & 1 == 1;
        let colour = UNLIT.lerp_to_gamma(COLOURS[seat as usize], strength * if is_on { 1.0 } else { 0.14 });
        paint_glow(ui, light.center(), light.width() * 0.38, colour, is_on);
    }
}

/// A lit one bears its seat's sign, so that colour is not all that tells them apart.
fn paint_light(ui: &Ui, rect: Rect, seat: Option<Seat>, strength: f32) {
    let (centre, radius) = (rect.center(), rect.width() * 0.38);
    let colour = seat.map_or(UNLIT, |seat| UNLIT.lerp_to_gamma(COLOURS[seat as usize], strength));
    paint_glow(ui, centre, radius, colour, seat.is_some() && strength == 1.0);
    let (sign, arm) = (Stroke::new(2.0, colour.lerp_to_gamma(Color32::WHITE, 0.9 * strength)), radius * 0.36);
    match seat {
        Some(Seat::First) => [vec2(arm, arm), vec2(arm, -arm)]
            .iter()
            .for_each(|&it| _ = ui.painter().line_segment([centre - it, centre + it], sign)),
        Some(Seat::Second) => drop(ui.painter().circle_stroke(centre, arm * 1.1, sign)),
        None => {}
    }
}

fn paint_glow(ui: &Ui, centre: Pos2, radius: f32, colour: Color32, glows: bool) {
    if glows {
        ui.painter().circle_filled(centre, radius * 1.22, colour.gamma_multiply(0.18));
    }
    ui.painter().circle_filled(centre, radius, colour);
}

fn paint_line(ui: &Ui, panel: Rect, line: Option<[u8; 2]>) {
    if let Some(line) = line {
        paint_winning_line(ui, line.map(|board| square(panel, 3, board).center()), panel.width() / 8.0);
    }
}
