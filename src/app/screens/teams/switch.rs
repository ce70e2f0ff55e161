//! One switch, as a sentence with blanks to fill.

use egui::{RichText, Ui};
use touchline_text::{capitalised, t};

use super::draft::TeamDraft;
use super::fields;
use super::text_box::{TextBox, whole_number};
use crate::app::screens::words::{off_rule, on_rule, score_title};
use crate::app::{theme, widgets};
use crate::club::{Field, GoalDifference, Men, Off, On, Order, Player, StrategyField, Switch, SwitchField, Team};

const MINUTE_WIDTH: f32 = 48.0;
const ORDER_WIDTH: f32 = 200.0;
const PLAYER_WIDTH: f32 = 164.0;
/// The biggest lead or deficit that the list of scores offers.
const MOST_GOALS: i8 = 4;

pub fn show(ui: &mut Ui, draft: &mut TeamDraft, strategy: usize, place: usize) {
    ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
    ui.horizontal(|ui| conditions(ui, draft, strategy, place));
    ui.horizontal(|ui| {
        widgets::dim_text(ui, t!("strategies-editor-then"));
        order(ui, &mut draft.team, strategy, place);
    });
}

fn conditions(ui: &mut Ui, draft: &mut TeamDraft, strategy: usize, place: usize) {
    let field = |field| Field::Strategy(strategy, StrategyField::Switch(place, field));
    widgets::dim_text(ui, t!("strategies-editor-at-minute"));
    let minute = TextBox::new(field(SwitchField::Minute), t!("minute"), MINUTE_WIDTH);
    minute.number(ui, draft, Switch::MINUTES, |team| &mut team.strategies[strategy].switches[place].minute);

    widgets::dim_text(ui, t!("strategies-editor-or-up-to"));
    let until = draft.team.strategies[strategy].switches[place].until.map(|until| until.to_string());
    TextBox::new(field(SwitchField::Until), t!("strategies-until"), MINUTE_WIDTH)
        .centred()
        .hint("–")
        .show(ui, draft, until.unwrap_or_default(), |team, text| {
            let until = (!text.trim().is_empty())
                .then(|| whole_number(text, t!("strategies-until"), &Switch::MINUTES))
                .transpose()?;
            team.strategies[strategy].switches[place].until = until;
            Ok(())
        })
        .on_hover_text(t!("strategies-until-hint"));

    let switch = &mut draft.team.strategies[strategy].switches[place];
    widgets::dim_text(ui, t!("strategies-editor-if"));
    score(ui, &mut switch.goal_difference);
    widgets::dim_text(ui, t!("strategies-editor-and"));
    let men = [
        (None, t!("strategies-men-any")),
        (Some(Men::Fewer), t!("strategies-men-fewer")),
        (Some(Men::More), t!("strategies-men-more")),
    ];
    let width = fields::drop_down_width(ui, men.map(|(_, name)| name));
    let men = men.map(|(men, name)| (men, name.to_owned()));
    fields::choice(ui, t!("strategies-men"), width, &mut switch.men, men.into(), "");
}

fn score(ui: &mut Ui, condition: &mut GoalDifference) {
    let longest = [GoalDifference::AtLeast(-MOST_GOALS), GoalDifference::AtMost(0)];
    let width = fields::drop_down_width(ui, longest.map(score_title));
    fields::drop_down(ui, t!("score"), width, score_title(*condition), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        egui::Grid::new("scores").spacing([8.0, 0.0]).show(ui, |ui| {
            ui.selectable_value(condition, GoalDifference::Any, score_title(GoalDifference::Any));
            ui.end_row();
            for goals in (-MOST_GOALS..=MOST_GOALS).rev() {
                for kind in [GoalDifference::Exactly, GoalDifference::AtLeast, GoalDifference::AtMost] {
                    ui.selectable_value(condition, kind(goals), score_title(kind(goals)));
                }
                ui.end_row();
            }
        });
    });
}

fn order(ui: &mut Ui, team: &mut Team, strategy: usize, place: usize) {
    let order = &mut team.strategies[strategy].switches[place].order;
    let substitution = order.players().is_some();
    let shown = match order {
        Order::Tactic(Some(name)) => RichText::new(t!("strategies-order-play", tactic = name)),
        Order::Tactic(None) => RichText::new(t!("strategies-choose-tactic")).color(theme::WARNING),
        _ => RichText::new(t!("strategies-order-bring-on")),
    };
    let width = if substitution { fields::drop_down_width(ui, [t!("strategies-order-bring-on")]) } else { ORDER_WIDTH };
    fields::drop_down(ui, t!("strategies-order"), width, shown, |ui| {
        for tactic in &team.tactics {
            let label = t!("strategies-order-play", tactic = tactic.name);
            ui.selectable_value(order, Order::Tactic(Some(tactic.name.clone())), label);
        }
        if ui.selectable_label(substitution, t!("strategies-order-substitute")).clicked() && !substitution {
            *order = Order::Substitution { off: None, on: None };
        }
    });
    if let Some((mut off, mut on)) = order.players().filter(|_| substitution) {
        let rules = On::RULES.map(|(rule, _)| (rule, on_rule(rule)));
        substitute(ui, t!("strategies-comes-on"), &mut on, &rules, On::Shirt, &team.players);
        widgets::dim_text(ui, t!("strategies-editor-for"));
        let rules = Off::RULES.map(|(rule, _)| (rule, off_rule(rule)));
        substitute(ui, t!("strategies-goes-off"), &mut off, &rules, Off::Shirt, &team.players);
        *order = Order::substitution(off, on);
    }
}

/// Offers the rules, with their words, and then the squad.
fn substitute<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    chosen: &mut Option<T>,
    rules: &[(T, Option<&str>)],
    shirt: fn(u8) -> T,
    squad: &[Player],
) {
    let choices = |name: fn(&Player) -> String| {
        let rules = rules.iter().filter_map(|&(rule, words)| Some((Some(rule), capitalised(words?))));
        rules.chain(squad.iter().map(move |player| (Some(shirt(player.number)), name(player))))
    };
    let shown = match choices(fields::shirt_and_surname).find(|(choice, _)| choice == chosen) {
        Some((_, name)) => RichText::new(name),
        None => RichText::new(t!("teams-choose")).color(theme::WARNING),
    };
    fields::drop_down(ui, label, PLAYER_WIDTH, shown, |ui| {
        choices(fields::shirt_and_name).for_each(|(choice, name)| _ = ui.selectable_value(chosen, choice, name));
    });
}
