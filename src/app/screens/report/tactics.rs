//! A side's figures under each tactic, and what became of its strategy.

use egui::{Align2, Rect, RichText, Ui};

use super::{ReportData, team_heading};
use crate::app::screens::plan;
use crate::app::theme;
use crate::app::widgets::{self, dim, small, text_in};
use crate::engine::Side;

const HEADINGS: [&str; 6] = ["Tactic", "Minutes", "Ball %", "Goals", "Shots", "xG"];

pub(super) fn show(ui: &mut Ui, rect: Rect, data: &ReportData, side: Side) {
    widgets::card_at(ui, rect, |ui| {
        team_heading(ui, data.sides, side);
        widgets::scroll(ui, ("tactics", side), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            row(ui, HEADINGS.map(|heading| dim(heading).size(11.5)));
            for spell in data.report.spells(side) {
                let figures = [
                    data.sides.tactic(side, spell.tactic).to_owned(),
                    format!("{}–{}′", spell.from.minute_label(), spell.to.minute_label()),
                    format!("{:.0}", spell.possession()),
                    format!("{}–{}", spell.goals[0], spell.goals[1]),
                    format!("{}–{}", spell.shots[0], spell.shots[1]),
                    format!("{:.2}–{:.2}", spell.xg[0], spell.xg[1]),
                ];
                row(ui, figures.map(RichText::new));
            }
            ui.add_space(8.0);
            ui.label(small("This side's figure comes first, and then its opponents'."));
            ui.add_space(20.0);
            ui.spacing_mut().item_spacing.y = 10.0;
            widgets::section_heading(ui, &format!("Strategy: {}", data.sides.fixture.sheets[side].strategy().name));
            plan::show(ui, data.sides, side, data.bench, data.last);
            plan::orders(ui, data.sides, side, data.bench, data.last.tick);
        });
    });
}

fn row(ui: &mut Ui, texts: [RichText; HEADINGS.len()]) {
    let row = widgets::row(ui, 28.0);
    ui.painter().hline(row.x_range(), row.bottom(), (1.0, theme::RAISED));
    let cells = widgets::columns(row, 4.0, [0.0, 92.0, 48.0, 48.0, 52.0, 80.0]);
    for (nth, (cell, text)) in cells.into_iter().zip(texts).enumerate() {
        text_in(ui, cell, if nth == 0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER }, text);
    }
}
