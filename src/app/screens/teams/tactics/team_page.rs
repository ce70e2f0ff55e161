//! The card's page for the orders to the whole team.

use egui::Ui;

use crate::app::screens::teams::fields;
use crate::app::screens::words::capitalised;
use crate::app::screens::{scale, scale_words};
use crate::app::widgets::{self, small};
use crate::club::{Keyword, Pressing, Style, Tactic, TeamScale};

/// The scales that a style sets, though a counter also sets those of the pressing.
const OF_STYLE: [TeamScale; 3] = [TeamScale::Width, TeamScale::Tempo, TeamScale::Directness];

pub fn show(ui: &mut Ui, tactic: &mut Tactic) {
    fields::row(ui, "Style", |ui| style(ui, tactic));
    fields::row(ui, "Pressing", |ui| pressing(ui, tactic));
    fields::row(ui, "Tackling", |ui| fields::keywords(ui, &mut tactic.tackling));
    fields::row(ui, "Focus", |ui| fields::keyword_choice(ui, "Focus", &mut tactic.orders.focus));
    ui.horizontal(|ui| {
        widgets::checkbox(ui, &mut tactic.orders.offside_trap, "Offside trap")
            .on_hover_text("Catches more runners offside, but one who beats it is through on goal");
        widgets::checkbox(ui, &mut tactic.orders.chase_score, "Chase the score").on_hover_text(
            "Takes more risks when behind as time runs out. Off, the score and the clock change nothing.",
        );
    });
    ui.separator();
    ui.label(small("Style and pressing set these, until you move one."));
    for each in &scale_words::TEAM {
        let preset = tactic.preset(each.0);
        scale::show(ui, each, &mut tactic.orders.scales, preset);
    }
}

/// A preset that is picked takes over the scales that it sets.
fn style(ui: &mut Ui, tactic: &mut Tactic) {
    let is_overridden = OF_STYLE.iter().any(|scale| tactic.orders.scales.contains_key(scale));
    let shown = if is_overridden { "Custom".to_owned() } else { capitalised(tactic.style.word()) };
    fields::drop_down(ui, "Style", ui.available_width(), shown, |ui| {
        for &(style, word) in Style::WORDS {
            if ui.selectable_label(!is_overridden && tactic.style == style, capitalised(word)).clicked() {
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
    let choices: Vec<_> = Pressing::WORDS.iter().map(|&(choice, word)| (Some(choice), capitalised(word))).collect();
    if widgets::segmented(ui, &mut lit, &choices).changed() {
        tactic.press(lit.unwrap_or_default());
    }
}
