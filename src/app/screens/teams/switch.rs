//! One switch, as a sentence with blanks to fill.

use egui::{RichText, Ui};

use super::draft::TeamDraft;
use super::fields;
use super::text_box::{TextBox, whole_number};
use crate::app::screens::words::{capitalised, off_rule, on_rule, score_title};
use crate::app::{theme, widgets};
use crate::club::{Field, GoalDifference, Men, Off, On, Order, Player, StrategyField, Switch, SwitchField, Team};

const MINUTE_WIDTH: f32 = 48.0;
const SCORE_WIDTH: f32 = 136.0;
const MEN_WIDTH: f32 = 164.0;
const ORDER_WIDTH: f32 = 200.0;
const SUBSTITUTE_WIDTH: f32 = 92.0;
const PLAYER_WIDTH: f32 = 164.0;
/// The biggest lead or deficit that the list of scores offers.
const MOST_GOALS: i8 = 4;

pub fn show(ui: &mut Ui, draft: &mut TeamDraft, strategy: usize, place: usize) {
    ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
    ui.horizontal(|ui| conditions(ui, draft, strategy, place));
    ui.horizontal(|ui| {
        widgets::dim_text(ui, "then at the next stoppage");
        order(ui, &mut draft.team, strategy, place);
    });
}

fn conditions(ui: &mut Ui, draft: &mut TeamDraft, strategy: usize, place: usize) {
    let field = |field| Field::Strategy(strategy, StrategyField::Switch(place, field));
    widgets::dim_text(ui, "At minute");
    let minute = TextBox::new(field(SwitchField::Minute), "Minute", MINUTE_WIDTH);
    minute.number(ui, draft, Switch::MINUTES, |team| &mut team.strategies[strategy].switches[place].minute);

    widgets::dim_text(ui, "or up to");
    let until = draft.team.strategies[strategy].switches[place].until.map(|until| until.to_string());
    TextBox::new(field(SwitchField::Until), "Until", MINUTE_WIDTH)
        .centred()
        .hint("–")
        .show(ui, draft, until.unwrap_or_default(), |team, text| {
            let until = (!text.trim().is_empty()).then(|| whole_number(text, "until", &Switch::MINUTES)).transpose()?;
            team.strategies[strategy].switches[place].until = until;
            Ok(())
        })
        .on_hover_text("The switch is checked at every minute up to this one. Left empty, it is checked once.");

    let switch = &mut draft.team.strategies[strategy].switches[place];
    widgets::dim_text(ui, "if");
    score(ui, &mut switch.goal_difference);
    widgets::dim_text(ui, "and");
    let men =
        [(None, "Any number of men"), (Some(Men::Fewer), "We have fewer men"), (Some(Men::More), "We have more men")];
    fields::choice(
        ui,
        "Men on the pitch",
        MEN_WIDTH,
        &mut switch.men,
        men.map(|(men, name)| (men, name.to_owned())).into(),
        "",
    );
}

fn score(ui: &mut Ui, condition: &mut GoalDifference) {
    fields::drop_down(ui, "Score", SCORE_WIDTH, score_title(*condition), |ui| {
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
        Order::Tactic(Some(name)) => RichText::new(format!("Play {name}")),
        Order::Tactic(None) => RichText::new("Choose a tactic…").color(theme::WARNING),
        _ => RichText::new("Bring on"),
    };
    fields::drop_down(ui, "Order", if substitution { SUBSTITUTE_WIDTH } else { ORDER_WIDTH }, shown, |ui| {
        for tactic in &team.tactics {
            ui.selectable_value(order, Order::Tactic(Some(tactic.name.clone())), format!("Play {}", tactic.name));
        }
        if ui.selectable_label(substitution, "Bring on a substitute").clicked() && !substitution {
            *order = Order::Substitution { off: None, on: None };
        }
    });
    if let Some((mut off, mut on)) = order.players().filter(|_| substitution) {
        let rules = On::RULES.map(|(rule, _)| (rule, on_rule(rule)));
        substitute(ui, "Comes on", &mut on, &rules, On::Shirt, &team.players);
        widgets::dim_text(ui, "for");
        let rules = Off::RULES.map(|(rule, _)| (rule, off_rule(rule)));
        substitute(ui, "Goes off", &mut off, &rules, Off::Shirt, &team.players);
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
        None => RichText::new("Choose…").color(theme::WARNING),
    };
    fields::drop_down(ui, label, PLAYER_WIDTH, shown, |ui| {
        choices(fields::shirt_and_name).for_each(|(choice, name)| _ = ui.selectable_value(chosen, choice, name));
    });
}
