//! A tactic on the pitch: its base positions to drag, or where the engine puts everybody around a ball.

use egui::{Color32, CursorIcon, DragAndDrop, Id, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::board_state::Phase;
use super::draft::TeamDraft;
use super::fields;
use super::view::View;
use crate::app::theme;
use crate::app::widgets::{Pitch, Shirt, Strip};
use crate::club::{Field, Formation, Position, Tactic, TacticField, Team, TeamSheet, generate_team};

use crate::engine::Fixture;

/// The shirt number of a player who is being dragged from the bench.
pub struct Reserve(pub u8);

pub fn show(ui: &mut Ui, rect: Rect, draft: &mut TeamDraft, view: &mut View) {
    let pitch = Pitch::new(rect);
    pitch.paint(ui);
    if DragAndDrop::has_payload_of_type::<Reserve>(ui) {
        view.board.phase = Phase::Base;
    }
    // Round a ball they stand far closer than on their base positions.
    let is_crowded = view.board.phase != Phase::Base;
    let radius = (rect.height() / 32.0).clamp(11.0, 16.0) * if is_crowded { 0.8 } else { 1.0 };
    let preview = is_crowded.then(|| preview_fixture(&draft.team, view.tactic));
    let (places, target) = match preview.as_ref().and_then(Option::as_ref) {
        Some(fixture) => (view.board.preview(ui, &pitch, radius, fixture), None),
        None => {
            view.board.drawn.clear();
            let target =
                drag_players(ui, &pitch, radius, draft, view).or(drop_a_reserve(ui, &pitch, radius, draft, view));
            let positions = draft.team.tactics[view.tactic].positions.iter();
            (positions.map(|&position| (position.player, centre_of(&pitch, position))).collect(), target)
        }
    };
    let (team, tactic) = (&draft.team, &draft.team.tactics[view.tactic]);
    let (outfield, selected) = (Strip::of(team), tactic.positions.get(view.position).map(|position| position.player));
    let mut shirts = Vec::new();
    for (number, centre) in places {
        if !is_crowded || ui.rect_contains_pointer(Rect::from_pos(centre).expand(radius)) {
            pitch.paint_caption(ui, centre + vec2(0.0, radius + 4.0), team.player(number).map_or("", fields::surname));
        }
        let keeper = tactic.goalkeeper == Some(number);
        let ring =
            (target == Some(number)).then_some(theme::WARNING).or((selected == Some(number)).then_some(theme::ACCENT));
        shirts.push(Shirt {
            ring,
            ..Shirt::new(centre, number, if keeper { Strip::keeper_among(&[outfield]) } else { outfield }, keeper)
        });
    }
    shirts.sort_by_key(|shirt| shirt.ring.is_some());
    pitch.paint_shirts(ui, radius, shirts);
    match preview {
        Some(Some(_)) => {
            let ball = pitch.point(view.board.ball) + vec2(0.8, 0.5) * radius;
            ui.painter().circle(ball, 5.5, Color32::WHITE, (2.0, theme::BACKGROUND));
        }
        Some(None) => {
            pitch.paint_tag(ui, rect.center_top(), "The preview needs a complete tactic, with no errors", rect.width())
        }
        None => {}
    }
}

/// A position typed off the pitch is drawn on its edge.
fn centre_of(pitch: &Pitch, position: Position) -> Pos2 {
    pitch.place_of(pitch.position_at(position.player, pitch.place_of(position)))
}

fn nearest(pitch: &Pitch, tactic: &Tactic, pointer: Pos2, reach: f32, but: u8) -> Option<Position> {
    let gap = |position: &Position| centre_of(pitch, *position).distance(pointer);
    let near = tactic.positions.iter().copied().filter(|position| position.player != but && gap(position) < reach);
    near.min_by(|a, b| gap(a).total_cmp(&gap(b)))
}

/// One who is dropped on another changes places with him. Gives who that would be.
fn drag_players(ui: &Ui, pitch: &Pitch, radius: f32, draft: &mut TeamDraft, view: &mut View) -> Option<u8> {
    let mut target = None;
    for (place, position) in draft.team.tactics[view.tactic].positions.clone().into_iter().enumerate() {
        let area = Rect::from_center_size(centre_of(pitch, position), Vec2::splat(2.0 * radius + 4.0));
        let marker = ui.interact(area, Id::unique(("board", place)), Sense::click_and_drag());
        let label = draft.team.player(position.player).map(fields::shirt_and_name).unwrap_or_default();
        marker.widget_info(|| WidgetInfo::selected(egui::Role::Button, true, place == view.position, &label));
        if marker.clicked() || marker.is_pointer_button_down_on() || marker.gained_focus() {
            view.position = place;
        }
        if marker.drag_started() {
            view.board.lifted_from = Some(position);
        }
        if let Some(pointer) = marker.interact_pointer_pos().filter(|_| marker.dragged() || marker.drag_stopped()) {
            let tactic = &mut draft.team.tactics[view.tactic];
            tactic.positions[place] = pitch.position_at(position.player, pointer);
            target = nearest(pitch, tactic, pointer, 0.7 * radius, position.player).map(|other| other.player);
            if let Some((other, from)) = target.zip(view.board.lifted_from).filter(|_| marker.drag_stopped()) {
                tactic.positions[place] = from;
                tactic.swap(position.player, other);
            }
            draft.forget_typed(Field::Tactic(view.tactic, TacticField::Position(place)));
        }
        marker.on_hover_cursor(CursorIcon::Grab);
    }
    target
}

/// He replaces the nearest; or, in a side that is short, stands where he is dropped. Gives whom he would replace.
fn drop_a_reserve(ui: &Ui, pitch: &Pitch, radius: f32, draft: &mut TeamDraft, view: &mut View) -> Option<u8> {
    let reserve = DragAndDrop::payload::<Reserve>(ui)?;
    let pointer = ui.pointer_latest_pos().filter(|&pointer| pitch.rect().contains(pointer))?;
    let (newcomer, tactic) = (draft.team.player(reserve.0)?.clone(), &mut draft.team.tactics[view.tactic]);
    let reach = if tactic.positions.len() < Tactic::PLAYERS { radius } else { f32::MAX };
    let leaving = nearest(pitch, tactic, pointer, reach, newcomer.number).map(|position| position.player);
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

/// The tactic against an ordinary 4-4-2, unless it is not fit to play.
fn preview_fixture(team: &Team, tactic: usize) -> Option<Fixture> {
    let ours = TeamSheet::with_tactic(team, &team.tactics[tactic]).ok()?;
    Some(Fixture::new(ours, TeamSheet::new(&generate_team(Formation::ALL[0], 30, 0), None).ok()?, 0))
}
