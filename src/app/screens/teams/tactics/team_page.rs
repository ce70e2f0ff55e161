//! The card's page for the orders to the whole team.

use egui::Ui;
use touchline_text::t;

use crate::app::screens::teams::fields;
use crate::app::screens::{scale, scale_words};
use crate::app::widgets::{self, small};
use crate::club::{Keyword, Pressing, Style, Tactic, TeamScale};

/// The scales that a style sets, though a counter also sets those of the pressing.
const OF_STYLE: [TeamScale; 3] = [TeamScale::Width, TeamScale::Tempo, TeamScale::Directness];

pub fn show(ui: &mut Ui, tactic: &mut Tactic) {
    fields::row(ui, t!("tactics-style"), |ui| style(ui, tactic));
    fields::row(ui, t!("tactics-pressing"), |ui| pressing(ui, tactic));
    fields::row(ui, t!("tactics-tackling"), |ui| fields::keywords(ui, &mut tactic.tackling));
    fields::row(ui, t!("tactics-focus"), |ui| {
        fields::keyword_choice(ui, t!("tactics-focus"), &mut tactic.orders.focus)
    });
    fields::trap_and_chase(ui, tactic);
    ui.separator();
    ui.label(small(t!("tactics-team-scales-hint")));
    for each in &scale_words::team() {
        let preset = tactic.preset(each.0);
        scale::show(ui, each, &mut tactic.orders.scales, preset);
    }
}

/// A preset that is picked takes over the scales that it sets.
fn style(ui: &mut Ui, tactic: &mut Tactic) {
    let is_overridden = OF_STYLE.iter().any(|scale| tactic.orders.scales.contains_key(scale));
    let shown = if is_overridden { t!("tactics-style-custom") } else { tactic.style.label() };
    fields::drop_down(ui, t!("tactics-style"), ui.available_width(), shown, |ui| {
        for &(style, _) in Style::WORDS {
            if ui.selectable_label(!is_overridden && tactic.style == style, style.label()).clicked() {
                tactic.style = style;
                tactic.orders.scales.retain(|scale, _| !OF_STYLE.contains(scale));
                if style == Style::Counter {
                    tactic.press(tactic.pressing);
                }
            }
        }
    });
}

/// None is lit while a scale overrides it.
fn pressing(ui: &mut Ui, tactic: &mut Tactic) {
    let mut plain = tactic.clone();
    plain.press(tactic.pressing);
    let mut lit = (plain == *tactic).then_some(tactic.pressing);
    let choices: Vec<_> = Pressing::WORDS.iter().map(|&(choice, _)| (Some(choice), choice.label())).collect();
    if widgets::segmented(ui, &mut lit, &choices).changed() {
        tactic.press(lit.unwrap_or_default());
    }
}
