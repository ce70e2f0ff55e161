//! The Strategies form: the choice of strategy, its start, its switches and its chart.

use egui::{Align, Layout, Rect, Ui};
use touchline_text::t;

use super::confirmation::{Confirmation, Part};
use super::draft::TeamDraft;
use super::text_box::TextBox;
use super::view::View;
use super::{fields, strategy_chart, switches};
use crate::app::{theme, widgets};
use crate::club::{Field, Strategy, StrategyField, SwitchField, unused_name};

pub fn show(ui: &mut Ui, rect: Rect, draft: &mut TeamDraft, view: &mut View) {
    if draft.team.strategies.is_empty() {
        return widgets::card_at(ui, rect, |ui| {
            let advice = t!("strategies-none-advice");
            widgets::empty_note(ui, t!("strategies-none-title"), advice);
            ui.vertical_centered(|ui| new_strategy(ui, draft, view));
        });
    }
    let (bar, rest) = widgets::split_top(rect, theme::CONTROL_HEIGHT);
    toolbar(&mut widgets::left_to_right(ui, bar), draft, view);
    let (form, chart_rect) = widgets::split_bottom(rest, (rest.height() * 0.36).clamp(168.0, 220.0));
    let index = view.strategy;
    widgets::card_at(ui, form, |ui| {
        name_and_start(ui, draft, view);
        switches::show(ui, draft, view);
    });
    strategy_chart::show(ui, chart_rect, &draft.team, &draft.team.strategies[index]);
}

fn toolbar(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    let title = |(index, strategy): (usize, &Strategy)| {
        let severity = draft.severity(|field| matches!(field, Field::Strategy(at, _) if at == index));
        fields::with_severity(&strategy.name, severity)
    };
    let titles: Vec<_> = draft.team.strategies.iter().enumerate().map(title).collect();
    let buttons: f32 = [t!("duplicate"), t!("strategies-new"), t!("strategies-delete")]
        .map(|text| fields::button_width(ui, text) + 12.0)
        .iter()
        .sum();
    fields::selector(ui, t!("strategy"), ui.available_width() - buttons, &mut view.strategy, titles);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.add(fields::delete_button(t!("strategies-delete"))).clicked() {
            view.confirmation = Some(Confirmation::Delete(Part::Strategy(view.strategy)));
        }
        new_strategy(ui, draft, view);
        if ui.button(t!("duplicate")).on_hover_text(t!("strategies-duplicate-hint")).clicked() {
            let strategies = &mut draft.team.strategies;
            let mut copy = strategies[view.strategy].clone();
            (copy.name, view.strategy) =
                (unused_name(&copy.name, strategies.iter().map(|it| &it.name)), strategies.len());
            strategies.push(copy);
        }
    });
}

fn new_strategy(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    if ui.button(t!("strategies-new")).clicked() {
        view.strategy = draft.team.strategies.len();
        draft.team.add_strategy();
        draft.focus = Some(Field::Strategy(view.strategy, StrategyField::Name));
    }
}

fn name_and_start(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    let index = view.strategy;
    let [name, start] = [StrategyField::Name, StrategyField::Start].map(|field| Field::Strategy(index, field));
    let labels = fields::text_width(ui, t!("name")) + fields::text_width(ui, t!("strategies-start-with"));
    let taken = labels + fields::button_width(ui, t!("strategies-add-switch")) + 56.0;
    let width = ((ui.available_width() - taken) / 2.0).min(280.0);
    ui.horizontal(|ui| {
        widgets::dim_text(ui, t!("name"));
        TextBox::new(name, t!("strategies-name"), width).text(ui, draft, |team| &mut team.strategies[index].name);
        ui.add_space(8.0);
        widgets::dim_text(ui, t!("strategies-start-with"));
        let tactics =
            draft.team.tactics.iter().map(|tactic| (Some(tactic.name.clone()), tactic.name.clone())).collect();
        fields::choice(
            ui,
            t!("strategies-start-with"),
            width,
            &mut draft.team.strategies[index].start,
            tactics,
            t!("strategies-choose-tactic"),
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button(t!("strategies-add-switch")).clicked() {
                let place = draft.team.strategies[index].switches.len();
                draft.team.add_switch(index);
                (view.switch, view.scroll_to_switch) = (Some(place), true);
                draft.focus = Some(Field::Strategy(index, StrategyField::Switch(place, SwitchField::Minute)));
            }
        });
    });
    fields::remarks(ui, draft, |field| field == name || field == start);
}
