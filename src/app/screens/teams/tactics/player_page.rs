//! The card's page for the selected player: who he is, his place, his role and his orders.

use egui::{Align2, Button, DragValue, Ui};
use touchline_text::t;

use super::state::Board;
use crate::app::screens::teams::draft::TeamDraft;
use crate::app::screens::teams::fields;
use crate::app::screens::teams::text_box::{TextBox, whole_number};
use crate::app::screens::teams::view::View;
use crate::app::screens::{scale, scale_words};
use crate::app::widgets::{self, bold, small};
use crate::club::{Attribute, Field, Keyword, Mark, Player, PlayerRole, Point, Position, Tactic, TacticField};

const FIRST_SHIRT_TO_MARK: u8 = 10;

pub fn show(ui: &mut Ui, draft: &mut TeamDraft, view: &View) {
    let (index, place) = (view.tactic, view.position);
    let position = draft.team.tactics[index].positions.get(place).copied();
    let Some((position, player)) = position.and_then(|at| Some((at, draft.team.player(at.player)?.clone()))) else {
        return drop(widgets::dim_text(ui, t!("tactics-no-players")));
    };
    let own = [TacticField::Position(place), TacticField::PlayerOrder(place, "with_ball")];
    let own = own.map(|field| Field::Tactic(index, field));
    let heading = ui.horizontal(|ui| {
        let width =
            ui.available_width() - fields::button_width(ui, t!("tactics-leave-out")) - ui.spacing().item_spacing.x;
        fields::cell(ui, width, |ui| ui.label(bold(fields::shirt_and_name(&player), 15.0)));
        fields::reorder_button(ui, draft, |at| own.contains(&at), Button::new(t!("tactics-leave-out")))
    });
    attributes(ui, &player);
    let with_ball = view.tactics.board == Board::WithBall;
    coordinates(ui, draft, (index, place), with_ball, own[usize::from(with_ball)]);
    fields::remarks(ui, draft, |at| own.contains(&at));
    let tactic = &mut draft.team.tactics[index];
    ui.push_id(player.number, |ui| orders(ui, tactic, position));
    if heading.inner.clicked() {
        tactic.replace(player.number, None);
        draft.typed.clear();
    }
}

fn attributes(ui: &mut Ui, player: &Player) {
    let cells = widgets::columns(widgets::row(ui, 32.0), 0.0, [0.0; 7]);
    for (attribute, cell) in Attribute::ALL.into_iter().zip(cells) {
        let value = bold(player.attributes[attribute], 13.0);
        widgets::two_lines(ui, cell, Align2::CENTER_CENTER, value, attribute.abbreviation());
    }
}

/// Of his place on the board that is open.
fn coordinates(ui: &mut Ui, draft: &mut TeamDraft, (index, place): (usize, usize), with_ball: bool, field: Field) {
    let read = |tactic: &Tactic| {
        let base = tactic.positions[place];
        tactic.with_ball(base.player).filter(|_| with_ball).unwrap_or(base)
    };
    type Axis = fn(&mut Position) -> &mut i16;
    let axes: [(_, Axis, _, _); 2] = [
        ("x", |at| &mut at.x, Position::X, t!("tactics-x-hint")),
        ("y", |at| &mut at.y, Position::Y, t!("tactics-y-hint")),
    ];
    fields::row(ui, if with_ball { t!("tactics-with-ball") } else { t!("tactics-without-ball") }, |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (label, axis, legal, about) in axes {
            widgets::dim_text(ui, label);
            let current = axis(&mut read(&draft.team.tactics[index])).to_string();
            let entry =
                TextBox::new(field, label, 48.0).part(label).centred().show(ui, draft, current, |team, text| {
                    let (tactic, value) = (&mut team.tactics[index], whole_number(text, label, &legal)?);
                    let mut at = read(tactic);
                    *axis(&mut at) = value;
                    if with_ball {
                        tactic.edit_orders(at.player, |his| his.with_ball = Some(Point { x: at.x, y: at.y }));
                    } else {
                        tactic.positions[place] = at;
                    }
                    Ok(())
                });
            entry.on_hover_text(about);
        }
        let number = draft.team.tactics[index].positions[place].player;
        if with_ball && draft.team.tactics[index].orders_of(number).with_ball.is_some() {
            let reset = ui.button(t!("tactics-reset")).accessible_name(t!("tactics-reset-position"));
            if reset.on_hover_text(t!("tactics-reset-position-hint")).clicked() {
                draft.team.tactics[index].edit_orders(number, |his| his.with_ball = None);
                draft.forget_typed(field);
            }
        }
    });
}

fn orders(ui: &mut Ui, tactic: &mut Tactic, position: Position) {
    let in_goal = tactic.goalkeeper == Some(position.player);
    let plainest = if in_goal { PlayerRole::Keeper } else { PlayerRole::plainest(position) };
    tactic.edit_orders(position.player, |his| {
        fields::row(ui, t!("tactics-role"), |ui| role(ui, &mut his.role, plainest));
        let role = his.role.unwrap_or(plainest);
        let definition = role.definition();
        ui.label(role.about());
        if !definition.movements.is_empty() {
            let movements: Vec<_> = definition.movements.iter().map(|movement| movement.words()).collect();
            ui.label(small(t!("tactics-movement", movements = movements.join(", "))));
        }
        if !in_goal {
            fields::row(ui, t!("tactics-marks"), |ui| mark(ui, &mut his.mark));
        }
        ui.label(small(t!("tactics-player-scales-hint")));
        for each in &scale_words::player() {
            if !in_goal || scale_words::A_KEEPERS.contains(&each.0) || his.scales.contains_key(&each.0) {
                scale::show(ui, each, &mut his.scales, definition.scale(each.0));
            }
        }
    });
}

/// Offers a keeper only a keeper's roles, and anybody else only the others.
fn role(ui: &mut Ui, role: &mut Option<PlayerRole>, plainest: PlayerRole) {
    let by_place = t!("tactics-role-default", role = plainest.label());
    let shown = role.map_or(by_place.clone(), |role| role.label().to_owned());
    fields::drop_down(ui, t!("tactics-role"), ui.available_width(), shown, |ui| {
        ui.selectable_value(role, None, by_place).on_hover_text(t!("tactics-role-default-hint"));
        for &(each, _) in PlayerRole::WORDS.iter().filter(|(each, _)| each.is_a_keepers() == plainest.is_a_keepers()) {
            ui.selectable_value(role, Some(each), each.label()).on_hover_text(each.about());
        }
    });
}

fn mark(ui: &mut Ui, mark: &mut Option<Mark>) {
    let shirt = if let Some(Mark::Shirt(number)) = *mark { Some(number) } else { None };
    let choices = [
        (None, t!("tactics-mark-zone")),
        (Some(Mark::Playmaker), t!("tactics-mark-their-playmaker")),
        (Some(Mark::Striker), t!("tactics-mark-their-striker")),
        (Some(Mark::Shirt(shirt.unwrap_or(FIRST_SHIRT_TO_MARK))), t!("tactics-mark-their-number")),
    ];
    let width = ui.available_width() - if shirt.is_some() { 52.0 } else { 0.0 };
    fields::choice(
        ui,
        t!("tactics-marks"),
        width,
        mark,
        choices.map(|(choice, name)| (choice, name.to_owned())).into(),
        "",
    );
    if let Some(Mark::Shirt(number)) = mark.as_mut().filter(|_| shirt.is_some()) {
        let entry = DragValue::new(number).range(Player::NUMBERS).speed(0.1).update_while_editing(false);
        ui.add(entry).accessible_name(t!("tactics-mark-shirt"));
    }
}
