//! A strategy's switches, one a row.

use egui::{Button, RichText, Ui, vec2};

use super::draft::Draft;
use super::entry::{Entry, whole_number};
use super::fields;
use crate::app::{theme, widgets};
use crate::club::{Field, GoalDifference, Men, Order, Player, StrategyField, Switch, SwitchField, Team};

const MINUTE_WIDTH: f32 = 48.0;
const SCORE_WIDTH: f32 = 132.0;
const MEN_WIDTH: f32 = 78.0;
const SUBSTITUTE_WIDTH: f32 = 92.0;
const GAP: f32 = 6.0;
/// The biggest lead or deficit that the list of scores offers.
const MOST_GOALS: i8 = 4;

pub fn show(ui: &mut Ui, draft: &mut Draft, strategy: usize) {
    let count = draft.team.strategies[strategy].switches.len();
    if count == 0 {
        let advice = "The team keeps one tactic all match. Choose + Switch to change it, or to bring on a substitute.";
        return fields::empty_note(ui, "No switches", advice);
    }
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    ui.horizontal(|ui| {
        let columns = [("Minute", MINUTE_WIDTH), ("Until", MINUTE_WIDTH), ("If the score is", SCORE_WIDTH)];
        for (heading, width) in
            columns.into_iter().chain([("Our men", MEN_WIDTH), ("Then, at the next stoppage", 240.0)])
        {
            fields::cell(ui, width, |ui| widgets::section_heading(ui, heading));
        }
    });
    let mut change = None;
    fields::scrolled(ui, "switches", |ui| {
        for place in 0..count {
            let own =
                |field| matches!(field, Field::Strategy(s, StrategyField::Switch(p, _)) if (s, p) == (strategy, place));
            ui.push_id(place, |ui| {
                ui.horizontal(|ui| {
                    conditions(ui, draft, strategy, place);
                    let width = ui.available_width() - 2.0 * (theme::CONTROL_HEIGHT + GAP);
                    order(ui, width, &mut draft.team, strategy, place);
                    change = change.or(rearrangement(ui, draft, place, own));
                });
                fields::remarks(ui, draft, own);
            });
        }
    });
    let switches = &mut draft.team.strategies[strategy].switches;
    match change {
        Some(Change::Raise(place)) => switches.swap(place - 1, place),
        Some(Change::Remove(place)) => drop(switches.remove(place)),
        None => return,
    }
    draft.typed.clear();
}

#[derive(Clone, Copy)]
enum Change {
    Raise(usize),
    Remove(usize),
}

fn rearrangement(ui: &mut Ui, draft: &Draft, place: usize, own: impl Fn(Field) -> bool) -> Option<Change> {
    ui.spacing_mut().button_padding.x = 0.0;
    let square = |sign| Button::new(sign).min_size(egui::Vec2::splat(theme::CONTROL_HEIGHT));
    let raise = fields::cell(ui, theme::CONTROL_HEIGHT, |ui| {
        place > 0 && {
            let button = fields::rearranging(ui, draft, |_| false, square("↑"));
            fields::name_for_readers(&button, "Move up");
            button.on_hover_text("Move up. If two switches change the tactic in one minute, the lower wins.").clicked()
        }
    });
    let remove = fields::rearranging(ui, draft, own, square("×"));
    fields::name_for_readers(&remove, "Remove switch");
    let remove = remove.on_hover_text("Remove this switch").clicked();
    raise.then_some(Change::Raise(place)).or(remove.then_some(Change::Remove(place)))
}

fn conditions(ui: &mut Ui, draft: &mut Draft, strategy: usize, place: usize) {
    let field = |field| Field::Strategy(strategy, StrategyField::Switch(place, field));
    let minute = Entry::new(field(SwitchField::Minute), "Minute", MINUTE_WIDTH);
    minute.number(ui, draft, Switch::MINUTES, |team| &mut team.strategies[strategy].switches[place].minute);

    let until = draft.team.strategies[strategy].switches[place].until.map(|until| until.to_string());
    Entry::new(field(SwitchField::Until), "Until", MINUTE_WIDTH)
        .centred()
        .hint("once")
        .show(ui, draft, until.unwrap_or_default(), |team, text| {
            let until = (!text.trim().is_empty()).then(|| whole_number(text, "until", &Switch::MINUTES)).transpose()?;
            team.strategies[strategy].switches[place].until = until;
            Ok(())
        })
        .on_hover_text("The switch is checked at every minute up to this one. Left empty, it is checked once.");

    let switch = &mut draft.team.strategies[strategy].switches[place];
    score(ui, &mut switch.goal_difference);
    let men = [(None, "Any"), (Some(Men::Fewer), "Fewer"), (Some(Men::More), "More")];
    fields::choice(ui, "Our men", MEN_WIDTH, &mut switch.men, men.map(|(men, name)| (men, name.to_owned())).into(), "");
}

fn score(ui: &mut Ui, condition: &mut GoalDifference) {
    fields::drop_down(ui, "Score", SCORE_WIDTH, score_in_words(*condition), |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        egui::Grid::new("scores").spacing([8.0, 0.0]).show(ui, |ui| {
            ui.selectable_value(condition, GoalDifference::Any, score_in_words(GoalDifference::Any));
            ui.end_row();
            for goals in (-MOST_GOALS..=MOST_GOALS).rev() {
                for kind in [GoalDifference::Exactly, GoalDifference::AtLeast, GoalDifference::AtMost] {
                    ui.selectable_value(condition, kind(goals), score_in_words(kind(goals)));
                }
                ui.end_row();
            }
        });
    });
}

pub fn score_in_words(condition: GoalDifference) -> String {
    let margin = |goals: i8| format!("{} {}", goals.unsigned_abs(), if goals > 0 { "ahead" } else { "behind" });
    match condition {
        GoalDifference::Any => "Any score".to_owned(),
        GoalDifference::Exactly(0) => "Level".to_owned(),
        GoalDifference::AtLeast(0) => "Level or ahead".to_owned(),
        GoalDifference::AtMost(0) => "Level or behind".to_owned(),
        GoalDifference::AtLeast(1) => "Ahead".to_owned(),
        GoalDifference::AtMost(-1) => "Behind".to_owned(),
        GoalDifference::Exactly(goals) => margin(goals),
        GoalDifference::AtLeast(goals) => format!("{} or better", margin(goals)),
        GoalDifference::AtMost(goals) => format!("{} or worse", margin(goals)),
    }
}

fn order(ui: &mut Ui, width: f32, team: &mut Team, strategy: usize, place: usize) {
    let order = &mut team.strategies[strategy].switches[place].order;
    let substitution = matches!(order, Order::Substitution { .. });
    let shown = match order {
        Order::Tactic(Some(name)) => RichText::new(format!("Play {name}")),
        Order::Tactic(None) => RichText::new("Choose a tactic…").color(theme::WARNING),
        Order::Substitution { .. } => RichText::new("Bring on"),
    };
    fields::drop_down(ui, "Order", if substitution { SUBSTITUTE_WIDTH } else { width }, shown, |ui| {
        for tactic in &team.tactics {
            ui.selectable_value(order, Order::Tactic(Some(tactic.name.clone())), format!("Play {}", tactic.name));
        }
        if ui.selectable_label(substitution, "Bring on a substitute").clicked() && !substitution {
            *order = Order::Substitution { off: None, on: None };
        }
    });
    if let (true, Order::Substitution { off, on }) = (substitution, order) {
        const FOR_WIDTH: f32 = 20.0;
        let each = (width - SUBSTITUTE_WIDTH - FOR_WIDTH - 3.0 * GAP) / 2.0;
        substitute(ui, "Comes on", each, on, &team.players);
        fields::cell(ui, FOR_WIDTH, |ui| widgets::dim_text(ui, "for"));
        substitute(ui, "Goes off", each, off, &team.players);
    }
}

fn substitute(ui: &mut Ui, label: &str, width: f32, number: &mut Option<u8>, squad: &[Player]) {
    let shown = match squad.iter().find(|player| Some(player.number) == *number) {
        Some(player) => RichText::new(fields::shirt_and_surname(player)),
        None => RichText::new("Choose…").color(theme::WARNING),
    };
    fields::drop_down(ui, label, width, shown, |ui| {
        for player in squad {
            ui.selectable_value(number, Some(player.number), fields::shirt_and_name(player));
        }
    });
}
