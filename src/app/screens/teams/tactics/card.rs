//! The card beside the board: the tactic's name, and the page that goes with the board.

use egui::Ui;
use touchline_text::t;

use super::state::{Board, Page};
use super::{player_page, set_piece_page, team_page};
use crate::app::screens::teams::draft::TeamDraft;
use crate::app::screens::teams::fields;
use crate::app::screens::teams::text_box::TextBox;
use crate::app::screens::teams::view::View;
use crate::app::widgets;
use crate::club::{Field, TacticField};

pub fn show(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    let index = view.tactic;
    ui.spacing_mut().item_spacing.y = 6.0;
    name(ui, draft, index);
    if let Board::SetPiece(kick) = view.tactics.board {
        ui.separator();
        return fields::scrolled(ui, "set piece", |ui| {
            set_piece_page::show(ui, &mut draft.team, index, kick, view.tactics.taker);
        });
    }
    let pages = [(Page::Player, t!("player")), (Page::Team, t!("team"))];
    fields::row(ui, t!("tactics-orders-to"), |ui| widgets::segmented(ui, &mut view.tactics.page, &pages));
    ui.separator();
    let is_the_teams = view.tactics.page == Page::Team;
    fields::scrolled(ui, if is_the_teams { "team" } else { "player" }, |ui| {
        if is_the_teams || draft.team.tactics[index].goalkeeper.is_none() {
            keeper(ui, draft, index);
        }
        if is_the_teams {
            team_page::show(ui, &mut draft.team.tactics[index]);
        } else {
            player_page::show(ui, draft, view);
        }
    });
}

fn name(ui: &mut Ui, draft: &mut TeamDraft, index: usize) {
    let (field, name) = (Field::Tactic(index, TacticField::Name), draft.team.tactics[index].name.clone());
    fields::row(ui, t!("name"), |ui| {
        TextBox::new(field, t!("tactics-name"), ui.available_width()).show(ui, draft, name.clone(), |team, text| {
            if team.rename_tactic(&name, text) { Ok(()) } else { Err(t!("tactics-name-taken", name = text)) }
        })
    });
    fields::remarks(ui, draft, |at| at == field);
}

fn keeper(ui: &mut Ui, draft: &mut TeamDraft, index: usize) {
    let picked = fields::players(&draft.team, |number| draft.team.tactics[index].position_of(number).is_some());
    let tactic = &mut draft.team.tactics[index];
    let mut keeper = tactic.goalkeeper;
    fields::row(ui, t!("tactics-in-goal"), |ui| {
        fields::choice(ui, t!("tactics-goalkeeper"), ui.available_width(), &mut keeper, picked, t!("teams-choose"))
    });
    if keeper != tactic.goalkeeper {
        tactic.put_in_goal(keeper);
    }
    fields::remarks(ui, draft, |field| field == Field::Tactic(index, TacticField::Goalkeeper));
}
