//! A tactic's places with the ball or without it, to drag, with an arrow between each player's two.

use egui::{CursorIcon, DragAndDrop, Pos2, Rect, Sense, Ui};

use super::markers::{Markers, paint_arrow};
use super::state::{Board, Page};
use crate::app::screens::teams::draft::TeamDraft;
use crate::app::screens::teams::fields;
use crate::app::screens::teams::view::View;
use crate::app::theme;
use crate::app::widgets::Pitch;
use crate::club::{Field, Point, Position, Tactic, TacticField};

/// The radius of the ring at a player's place on the other board.
const OTHER_PLACE: f32 = 4.5;
/// On a lower board there is no room for roles over the markers.
const ROOM_FOR_ROLES: f32 = 380.0;

/// The shirt number of a player who is being dragged from the bench.
pub struct Reserve(pub u8);

pub fn show(ui: &mut Ui, rect: Rect, draft: &mut TeamDraft, view: &mut View) {
    let markers = Markers { pitch: Pitch::new(rect), radius: (rect.height() / 32.0).clamp(11.0, 16.0) };
    let (pitch, board) = (&markers.pitch, view.tactics.board);
    pitch.paint(ui);
    let target = drag_players(ui, &markers, draft, view).or(drop_a_reserve(ui, &markers, draft, view));
    let (team, tactic) = (&draft.team, &draft.team.tactics[view.tactic]);
    let selected = tactic.positions.get(view.position).map(|position| position.player);
    let [without, with] = [Board::WithoutBall, Board::WithBall].map(|board| places(pitch, tactic, board));
    for (&(number, from), &(_, to)) in without.iter().zip(&with).filter(|(without, with)| without != with) {
        let colour = if selected == Some(number) { theme::ACCENT } else { theme::CHALK.gamma_multiply(0.7) };
        let (other, gaps) = match board {
            Board::WithBall => (from, [OTHER_PLACE, markers.radius + 3.0]),
            _ => (to, [markers.radius, OTHER_PLACE + 2.0]),
        };
        ui.painter().circle_stroke(other, OTHER_PLACE, (1.5, colour));
        paint_arrow(ui, [from, to], gaps, colour);
    }
    let shown = if board == Board::WithBall { with } else { without };
    for &(number, centre) in &shown {
        markers.paint_caption(ui, centre, team.player(number).map_or("", fields::surname));
        if let Some(role) = tactic.orders_of(number).role.filter(|_| rect.height() >= ROOM_FOR_ROLES) {
            markers.paint_heading(ui, centre, role.label(), theme::TEXT);
        }
    }
    markers.paint_shirts(ui, (team, tactic), &shown, |number| {
        (target == Some(number)).then_some(theme::WARNING).or((selected == Some(number)).then_some(theme::ACCENT))
    });
}

/// In the order of the tactic's positions.
fn places(pitch: &Pitch, tactic: &Tactic, board: Board) -> Vec<(u8, Pos2)> {
    let place = |&base: &Position| {
        let drawn = tactic.with_ball(base.player).filter(|_| board == Board::WithBall).unwrap_or(base);
        // A place that is typed off the pitch is drawn on its edge.
        (base.player, pitch.place_of(pitch.position_at(base.player, pitch.place_of(drawn))))
    };
    tactic.positions.iter().map(place).collect()
}

fn nearest(places: &[(u8, Pos2)], pointer: Pos2, reach: f32, but: u8) -> Option<u8> {
    let near = places.iter().filter(|&&(number, centre)| number != but && centre.distance(pointer) < reach);
    near.min_by(|a, b| a.1.distance(pointer).total_cmp(&b.1.distance(pointer))).map(|&(number, _)| number)
}

/// One who is dropped on another changes places with him. Gives who that would be.
fn drag_players(ui: &Ui, markers: &Markers, draft: &mut TeamDraft, view: &mut View) -> Option<u8> {
    let (pitch, reach, state) = (&markers.pitch, 0.7 * markers.radius, &mut view.tactics);
    let (places, mut target) = (places(pitch, &draft.team.tactics[view.tactic], state.board), None);
    for (place, &(number, centre)) in places.iter().enumerate() {
        let marker =
            markers.interact(ui, &draft.team, (number, centre), Sense::click_and_drag(), place == view.position);
        let tactic = &mut draft.team.tactics[view.tactic];
        if marker.clicked() || marker.is_pointer_button_down_on() || marker.gained_focus() {
            (view.position, state.page) = (place, Page::Player);
        }
        if marker.drag_started() {
            state.before_drag = Some(tactic.clone());
        }
        if let Some(pointer) = marker.interact_pointer_pos().filter(|_| marker.dragged() || marker.drag_stopped()) {
            let moved @ Position { x, y, .. } = pitch.position_at(number, pointer);
            let field = if state.board == Board::WithBall {
                // Dropped on his other place, he has one place again.
                let is_apart = pitch.place_of(tactic.positions[place]).distance(pointer) > OTHER_PLACE + 2.0;
                tactic.edit_orders(number, |his| his.with_ball = is_apart.then_some(Point { x, y }));
                TacticField::PlayerOrder(place, "with_ball")
            } else {
                tactic.positions[place] = moved;
                TacticField::Position(place)
            };
            target = nearest(&places, pointer, reach, number);
            if let Some((other, before)) = target.zip(state.before_drag.take_if(|_| marker.drag_stopped())) {
                *tactic = before;
                tactic.swap(number, other);
            }
            draft.forget_typed(Field::Tactic(view.tactic, field));
        }
        marker.on_hover_cursor(CursorIcon::Grab);
    }
    target
}

/// He replaces the nearest; or, in a side that is short, stands where he is dropped. Gives whom he would replace.
fn drop_a_reserve(ui: &Ui, markers: &Markers, draft: &mut TeamDraft, view: &mut View) -> Option<u8> {
    let (pitch, reserve) = (&markers.pitch, DragAndDrop::payload::<Reserve>(ui)?);
    let pointer = ui.pointer_latest_pos().filter(|&pointer| pitch.rect().contains(pointer))?;
    let (newcomer, tactic) = (draft.team.player(reserve.0)?.clone(), &mut draft.team.tactics[view.tactic]);
    let reach = if tactic.positions.len() < Tactic::PLAYERS { markers.radius } else { f32::MAX };
    let leaving = nearest(&places(pitch, tactic, view.tactics.board), pointer, reach, newcomer.number);
    if ui.input(|input| input.pointer.any_released()) {
        match leaving {
            Some(number) => tactic.replace(number, Some(newcomer.number)),
            None => {
                tactic.pick(&newcomer);
                *tactic.positions.last_mut()? = pitch.position_at(newcomer.number, pointer);
            }
        }
        view.position = tactic.positions.iter().position(|position| position.player == newcomer.number)?;
    }
    leaving
}
