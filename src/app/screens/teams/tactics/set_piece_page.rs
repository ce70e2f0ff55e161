//! The card's page for set pieces: the routine on the board, the takers, and how the side defends.

use egui::{Button, Ui};
use touchline_text::t;

use super::state::Kick;
use crate::app::screens::teams::fields;
use crate::app::widgets::{self, small};
use crate::club::{SetPieceDefence, Team};

pub fn show(ui: &mut Ui, team: &mut Team, index: usize, kick: Kick, taker: Option<u8>) {
    routine(ui, team, index, kick, taker);
    ui.separator();
    takers(ui, team, index);
    ui.separator();
    defence(ui, &mut team.tactics[index].orders.defend_set_pieces);
}

fn routine(ui: &mut Ui, team: &mut Team, index: usize, kick: Kick, taker: Option<u8>) {
    let tactic = &team.tactics[index];
    let outfield = |number| tactic.position_of(number).is_some() && tactic.goalkeeper != Some(number);
    let targets = [vec![(None, t!("tactics-target-none").to_owned())], fields::players(team, outfield)].concat();
    let routine = kick.routine(&mut team.tactics[index]);
    widgets::section_heading(
        ui,
        if kick == Kick::Corner { t!("tactics-our-corner") } else { t!("tactics-our-free-kick") },
    );
    ui.label(small(t!("tactics-set-piece-hint")));
    fields::row(ui, t!("tactics-delivery"), |ui| {
        fields::keyword_choice(ui, t!("tactics-delivery"), &mut routine.delivery)
    });
    fields::row(ui, t!("tactics-target"), |ui| {
        fields::choice(ui, t!("tactics-target"), ui.available_width(), &mut routine.target, targets, "")
    });
    if routine.target.is_some() && routine.target == taker {
        widgets::warning_text(ui, t!("tactics-target-is-taker"));
    }
    fields::row(ui, t!("tactics-set-piece-positions"), |ui| {
        if ui.add_enabled(!routine.places.is_empty(), Button::new(t!("tactics-set-piece-reset"))).clicked() {
            routine.places.clear();
        }
    });
}

fn takers(ui: &mut Ui, team: &mut Team, index: usize) {
    let candidates = [vec![(None, t!("tactics-taker-best").to_owned())], fields::players(team, |_| true)].concat();
    let takers = &mut team.tactics[index].takers;
    widgets::section_heading(ui, t!("tactics-takers"));
    for (label, taker) in [
        (t!("tactics-corners"), &mut takers.corners),
        (t!("tactics-free-kicks"), &mut takers.free_kicks),
        (t!("tactics-penalties"), &mut takers.penalties),
    ] {
        fields::row(ui, label, |ui| fields::choice(ui, label, ui.available_width(), taker, candidates.clone(), ""));
    }
}

fn defence(ui: &mut Ui, defence: &mut SetPieceDefence) {
    widgets::section_heading(ui, t!("tactics-defending-set-pieces"));
    fields::row(ui, t!("tactics-marking"), |ui| fields::keywords(ui, &mut defence.marking));
    let counts: Vec<_> = SetPieceDefence::STAY_UP.map(|men| (men, men.to_string())).collect();
    fields::row(ui, t!("tactics-stay-up"), |ui| widgets::segmented(ui, &mut defence.stay_up, &counts));
    ui.label(small(t!("tactics-stay-up-hint")));
}
