//! Quarto's board, the piece in hand and the pieces that are left.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use touchline_text::{list, t};

use super::game_page::{Board, COLOURS, View, is_lit, paint_winning_line, square};
use crate::app::theme;
use crate::app::widgets::{dim, paint_text};
use crate::clubhouse::{Game, Move, Piece, Quarto};

impl Board for Quarto {
    fn rules() -> Vec<&'static str> {
        vec![t!("clubhouse-quarto-rule-pieces"), t!("clubhouse-quarto-rule-turn"), t!("clubhouse-quarto-rule-win")]
    }

    fn task(&self) -> String {
        hand(self)
            .map_or(t!("clubhouse-quarto-pick").to_owned(), |piece| t!("clubhouse-quarto-place", piece = piece.name()))
    }

    fn how_it_was_won(&self) -> Option<String> {
        Some(t!("clubhouse-quarto-won", features = list(self.winning_features())))
    }

    fn show(&self, ui: &mut Ui, rect: Rect, view: &mut View) -> Option<Move> {
        let side = (rect.height() - 16.0).min((rect.width() - 32.0) / 1.62).floor();
        let whole = Rect::from_center_size(rect.center(), vec2(side * 1.62 + 32.0, side));
        let (board, tray) = (whole.with_max_x(whole.left() + side), Vec2::splat(side * 0.62));
        let tray = Rect::from_min_size(whole.max - tray, tray);
        let placed = show_board(ui, board, self, view);
        let caption = |top: f32, text| {
            ui.painter().text(pos2(tray.left() + 3.0, top), Align2::LEFT_TOP, text, theme::bold(11.0), theme::DIM)
        };
        caption(board.top() + 3.0, t!("clubhouse-quarto-in-hand"));
        caption(tray.top() - 18.0, t!("clubhouse-quarto-remaining"));
        let held = Rect::from_min_size(pos2(tray.left(), board.top() + 20.0), Vec2::splat(side / 4.0)).shrink(3.0);
        let outline =
            Stroke::new(1.5, if hand(self).is_some() && !view.moves.is_empty() { theme::ACCENT } else { theme::LINE });
        ui.painter().rect_stroke(held, theme::CARD_RADIUS, outline, StrokeKind::Inside);
        hand(self).iter().for_each(|&piece| paint_piece(ui, held, piece, theme::PANEL, 1.0));
        let spare = self.spare_pieces().map(|piece| {
            let (place, name) = (
                square(tray, 4, piece.0).shrink(3.0),
                t!("clubhouse-quarto-piece", number = piece.0 + 1, piece = piece.name()),
            );
            let spot = if hand(self).is_none() { view.spot(ui, place, piece.0, &name) } else { None };
            let fill = if is_lit(spot.as_ref()) {
                theme::LINE
            } else if spot.is_some() {
                theme::RAISED
            } else {
                theme::PANEL
            };
            ui.painter().rect_filled(place, theme::CONTROL_RADIUS, fill);
            paint_piece(ui, place.scale_from_center(0.8).translate(vec2(2.0, 3.0)), piece, fill, 1.0);
            paint_text(ui, place.shrink2(vec2(3.0, 1.0)), Align2::LEFT_TOP, dim(piece.0 + 1).size(10.0));
            spot?.clicked().then_some(piece.0)
        });
        spare.fold(placed, Option::or)
    }
}

fn hand(game: &Quarto) -> Option<Piece> {
    game.in_hand().checked_sub(1).map(Piece)
}

fn show_board(ui: &Ui, rect: Rect, game: &Quarto, view: &View) -> Option<Move> {
    // With a piece in hand the last move was its handing over, and the cell is the one before.
    let last = if hand(game).is_some() { view.last[1] } else { view.last[0] };
    let cells = (0..).zip(game.cells()).map(|(cell, number)| {
        let place = square(rect, 4, cell).shrink(3.0);
        let spot = hand(game).and_then(|_| view.spot(ui, place, cell, &t!("clubhouse-cell", number = cell + 1)));
        let fill = if is_lit(spot.as_ref()) { theme::LINE } else { theme::RAISED };
        let outline = if last == Some(cell) { Stroke::new(1.5, theme::DIM) } else { Stroke::NONE };
        ui.painter().rect(place, theme::CARD_RADIUS, fill, outline, StrokeKind::Inside);
        match (number.checked_sub(1), hand(game)) {
            (Some(piece), _) => paint_piece(ui, place, Piece(piece), fill, 1.0),
            (None, Some(held)) if is_lit(spot.as_ref()) => paint_piece(ui, place, held, fill, 0.5),
            _ => {}
        }
        spot?.clicked().then_some(cell)
    });
    let placed = cells.fold(None, Option::or);
    if let Some(line) = game.winning_line() {
        paint_winning_line(ui, line.map(|cell| square(rect, 4, cell).center()), rect.width() / 10.0);
    }
    placed
}

/// `strength` fades it into what is `under` it.
fn paint_piece(ui: &Ui, place: Rect, piece: Piece, under: Color32, strength: f32) {
    let [is_large, is_square, is_solid, is_blue] = piece.features();
    let body = Rect::from_center_size(place.center(), place.size() * if is_large { 0.72 } else { 0.44 });
    let shape = |rect: Rect, fill, rim: Stroke| match is_square {
        true => ui.painter().rect(rect, 3, fill, rim, StrokeKind::Outside),
        false => ui.painter().circle(rect.center(), rect.width() / 2.0, fill, rim),
    };
    let rim = if is_blue { Stroke::new(2.0, under.lerp_to_gamma(theme::TEXT, strength)) } else { Stroke::NONE };
    shape(body, under.lerp_to_gamma(COLOURS[usize::from(is_blue)], strength), rim);
    if !is_solid {
        shape(body.scale_from_center(0.5), under, Stroke::NONE);
    }
}
