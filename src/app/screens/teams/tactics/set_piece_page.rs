//! The card's page for set pieces: the routine on the board, the takers, and how the side defends.

use egui::{Button, Ui};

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
    let targets = [vec![(None, "Nobody in particular".to_owned())], fields::players(team, outfield)].concat();
    let routine = kick.routine(&mut team.tactics[index]);
    widgets::section_heading(ui, &format!("Our {}", kick.title()));
    ui.label(small("Drag players to where they start or arrive. A kick from the left is the mirror of this one."));
    fields::row(ui, "Delivery", |ui| fields::keyword_choice(ui, "Delivery", &mut routine.delivery));
    fields::row(ui, "Target", |ui| {
        fields::choice(ui, "Target", ui.available_width(), &mut routine.target, targets, "")
    });
    if routine.target.is_some() && routine.target == taker {
        widgets::warning_text(ui, "He takes the kick, so it cannot be meant for him.");
    }
    fields::row(ui, "Places", |ui| {
        if ui.add_enabled(!routine.places.is_empty(), Button::new("Back to the usual")).clicked() {
            routine.places.clear();
        }
    });
}

fn takers(ui: &mut Ui, team: &mut Team, index: usize) {
    let candidates = [vec![(None, "Whoever suits best".to_owned())], fields::players(team, |_| true)].concat();
    let takers = &mut team.tactics[index].takers;
    widgets::section_heading(ui, "Takers");
    for (label, taker) in
        [("Corners", &mut takers.corners), ("Free kicks", &mut takers.free_kicks), ("Penalties", &mut takers.penalties)]
    {
        fields::row(ui, label, |ui| fields::choice(ui, label, ui.available_width(), taker, candidates.clone(), ""));
    }
}

fn defence(ui: &mut Ui, defence: &mut SetPieceDefence) {
    widgets::section_heading(ui, "Defending theirs");
    fields::row(ui, "Marking", |ui| fields::keywords(ui, &mut defence.marking));
    let counts: Vec<_> = SetPieceDefence::STAY_UP.map(|men| (men, men.to_string())).collect();
    fields::row(ui, "Stay up", |ui| widgets::segmented(ui, &mut defence.stay_up, &counts));
    ui.label(small("More up: a better break, but fewer in the area"));
}
