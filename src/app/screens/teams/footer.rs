//! The line under every form: why the team is not saved, or else the next step towards a match.

use egui::{Color32, Label, Rect, RichText, Ui, vec2};
use touchline_text::t;

use super::draft::TeamDraft;
use super::view::{Form, View};
use crate::app::stored_teams::StoredTeams;
use crate::app::{theme, widgets};
use crate::club::{Formation, Tactic, Team};

/// Returns whether the user asked to play a match.
pub fn show(ui: &mut Ui, rect: Rect, draft: &mut TeamDraft, view: &mut View, stored_teams: &mut StoredTeams) -> bool {
    let mut play = false;
    let obstacle = draft.obstacle();
    let fill = theme::PANEL.lerp_to_gamma(theme::DANGER, if obstacle.is_some() { 0.12 } else { 0.0 });
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, fill);
    let inside = Rect::from_min_max(rect.min + vec2(16.0, 0.0), rect.max - vec2(8.0, 0.0));
    let ui = &mut widgets::right_to_left(ui, inside);
    let (text, colour) = match obstacle {
        Some(obstacle) => {
            not_saved_buttons(ui, draft, view, stored_teams);
            (t!("teams-not-saved-because", reason = obstacle.reason), theme::DANGER)
        }
        None if draft.team.drafts().strategies.contains(&false) => {
            play = ui.add(widgets::primary_button(t!("teams-play"))).clicked();
            (t!("teams-ready").to_owned(), theme::DIM)
        }
        None => next_step(ui, draft, view),
    };
    let rest = ui.available_rect_before_wrap();
    widgets::left_to_right(ui, rest).add(Label::new(RichText::new(text).color(colour)).truncate());
    play
}

fn not_saved_buttons(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View, stored_teams: &mut StoredTeams) {
    if draft.is_in_conflict() {
        let hint = t!("teams-keep-mine-hint");
        if ui.add(widgets::primary_button(t!("teams-keep-mine"))).on_hover_text(hint).clicked() {
            draft.overwrite(stored_teams);
        }
    } else if draft.store_failed() {
        if ui.add(widgets::primary_button(t!("teams-try-again"))).clicked() {
            draft.save(stored_teams);
        }
    } else if ui.add(widgets::primary_button(t!("teams-show-error"))).clicked() {
        view.reveal_obstacle(draft);
    }
    if ui.button(t!("teams-discard")).on_hover_text(t!("teams-discard-hint")).clicked() {
        draft.discard();
    }
}

fn next_step(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) -> (String, Color32) {
    let (team, mut offer) = (&mut draft.team, |label| ui.add(widgets::primary_button(label)).clicked());
    let drafts = team.drafts();
    let need = if team.players.len() < Tactic::PLAYERS {
        let count = team.players.len();
        if view.form != Form::Players {
            view.form = if offer(t!("teams-next-players")) { Form::Players } else { view.form };
        } else if offer(t!("teams-fill-eleven")) {
            team.make_up_eleven();
        }
        t!("teams-needs-players", count, needed = Tactic::PLAYERS)
    } else if team.tactics.is_empty() {
        if offer(t!("teams-next-tactic")) {
            team.add_tactic(Formation::ALL[0]);
            view.form = Form::Tactics;
        }
        t!("teams-needs-tactic").to_owned()
    } else if let Some(index) = blocking_tactic(team, &drafts.tactics) {
        if (view.form, view.tactic) != (Form::Tactics, index) && offer(t!("teams-complete-tactic")) {
            (view.form, view.tactic) = (Form::Tactics, index);
        }
        t!("teams-tactic-is-draft", name = team.tactics[index].name)
    } else if let Some(first) = team.strategies.first() {
        if (view.form, view.strategy) != (Form::Strategies, 0) && offer(t!("teams-complete-strategy")) {
            (view.form, view.strategy) = (Form::Strategies, 0);
        }
        t!("teams-strategy-is-draft", name = first.name)
    } else {
        if offer(t!("teams-next-strategy")) {
            team.add_strategy();
            view.form = Form::Strategies;
        }
        t!("teams-needs-strategy").to_owned()
    };
    (need, theme::WARNING)
}

/// A draft that the first strategy uses, or the first tactic if all are drafts.
fn blocking_tactic(team: &Team, is_draft: &[bool]) -> Option<usize> {
    let used = team.strategies.iter().take(1).flat_map(|strategy| strategy.tactics());
    let used_draft = used.filter_map(|name| team.tactic_index(name)).find(|&index| is_draft[index]);
    used_draft.or((!is_draft.contains(&false)).then_some(0))
}
