//! A strategy's switches, each a sentence, with what would go wrong with it.

use egui::{Align, Button, Layout, Rect, Ui, vec2};
use touchline_text::{Language, t};

use super::draft::TeamDraft;
use super::view::View;
use super::{fields, switch};
use crate::app::screens::words;
use crate::app::widgets::{self, text_in};
use crate::club::{Field, StrategyField, Team, TeamSheet};
use crate::engine::switch_warnings;

const ROW_HEIGHT: f32 = 32.0;

/// Worked out again only when the team or the language changes, since that takes many dry runs.
#[derive(Default)]
pub struct Warnings {
    of: Option<(Team, usize, Language)>,
    by_switch: Vec<Option<String>>,
}

impl Warnings {
    fn update(&mut self, team: &Team, index: usize) {
        if self.of.as_ref().is_some_and(|of| (&of.0, of.1, of.2) == (team, index, Language::current())) {
            return;
        }
        let strategy = &team.strategies[index];
        let switch_warnings =
            TeamSheet::new(team, Some(&strategy.name)).map(|sheet| switch_warnings(&sheet)).unwrap_or_default();
        let dead =
            strategy.dead_switches().into_iter().map(|cause| Some(t!("strategies-never-triggered", cause = cause?)));
        self.by_switch = dead
            .zip(switch_warnings.into_iter().chain(std::iter::repeat(None)))
            .map(|(dead, warning)| dead.or(warning))
            .collect();
        self.of = Some((team.clone(), index, Language::current()));
    }
}

#[derive(Clone, Copy)]
enum Change {
    Raise(usize),
    Remove(usize),
}

pub fn show(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    let (strategy, count) = (view.strategy, draft.team.strategies[view.strategy].switches.len());
    if count == 0 {
        let advice = t!("strategies-no-switches-advice");
        return widgets::empty_note(ui, t!("strategies-no-switches-title"), advice);
    }
    view.warnings.update(&draft.team, strategy);
    let mut change = None;
    fields::scrolled(ui, "switches", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for place in 0..count {
            let own =
                |field| matches!(field, Field::Strategy(s, StrategyField::Switch(p, _)) if (s, p) == (strategy, place));
            ui.push_id(place, |ui| {
                let is_open = view.switch == Some(place);
                let sentence = words::sentence(&draft.team.strategies[strategy].switches[place], &draft.team);
                let row = widgets::list_row(ui, ROW_HEIGHT, is_open, &sentence);
                let [text, buttons] = widgets::columns(row.rect.shrink2(vec2(8.0, 0.0)), 8.0, [0.0, 108.0]);
                text_in(ui, text, egui::Align2::LEFT_CENTER, sentence);
                let (toggled, rearranged) = self::buttons(ui, buttons, draft, place, is_open, own);
                change = change.or(rearranged);
                if row.clicked() || toggled {
                    (view.switch, view.scroll_to_switch) = ((!is_open).then_some(place), true);
                }
                let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(8, if is_open { 6 } else { 0 }));
                frame.show(ui, |ui| {
                    if is_open {
                        switch::show(ui, draft, strategy, place);
                    }
                    fields::remarks(ui, draft, own);
                    let warning = view.warnings.by_switch.get(place).filter(|_| draft.severity(own).is_none());
                    if let Some(Some(warning)) = warning {
                        widgets::warning_text(ui, format!("{warning}."));
                        ui.add_space(6.0);
                    }
                });
                if is_open && std::mem::take(&mut view.scroll_to_switch) {
                    ui.scroll_to_rect(ui.min_rect(), None);
                }
            });
        }
    });
    let switches = &mut draft.team.strategies[strategy].switches;
    match change {
        Some(Change::Raise(place)) => switches.swap(place - 1, place),
        Some(Change::Remove(place)) => drop(switches.remove(place)),
        None => return,
    }
    view.switch = None;
    draft.typed.clear();
}

/// Gives whether Edit was clicked, and any change to the list.
fn buttons(
    ui: &mut Ui,
    rect: Rect,
    draft: &TeamDraft,
    place: usize,
    is_open: bool,
    own: impl Fn(Field) -> bool,
) -> (bool, Option<Change>) {
    let [edit, raise, remove] = widgets::columns(rect, 4.0, [48.0, 26.0, 26.0]).map(|cell| {
        let mut ui = widgets::region(ui, cell, Layout::left_to_right(Align::Center).with_main_justify(true));
        (ui.spacing_mut().button_padding, ui.spacing_mut().interact_size) = (vec2(0.0, 2.0), vec2(0.0, 24.0));
        ui
    });
    let toggled = { edit }.button(if is_open { t!("strategies-done") } else { t!("strategies-edit") }).clicked();
    let raise = place > 0 && {
        let button = fields::reorder_button(&mut { raise }, draft, |_| false, Button::new("↑"))
            .accessible_name(t!("strategies-move-up"));
        button.on_hover_text(t!("strategies-move-up-hint")).clicked()
    };
    let remove =
        fields::reorder_button(&mut { remove }, draft, own, Button::new("×")).accessible_name(t!("strategies-remove"));
    let remove = remove.on_hover_text(t!("strategies-remove-hint")).clicked();
    (toggled, raise.then_some(Change::Raise(place)).or(remove.then_some(Change::Remove(place))))
}
