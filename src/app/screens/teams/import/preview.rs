//! The teams that an import would store, or why it cannot.

use egui::{Align2, RichText, ScrollArea, Ui};
use touchline_text::{capitalised, t, whole};

use super::Preview;
use crate::app::screens::teams::fields;
use crate::app::theme;
use crate::app::widgets::{self, bold, small, text_in};
use crate::club::{Attribute, Player, Team};

const ROW_HEIGHT: f32 = 24.0;
const COLUMNS: usize = 13;

pub(super) fn show(ui: &mut Ui, found: &Preview, shown: &mut usize, only_that_one: &mut bool) {
    *shown = (*shown).min(found.incoming_teams.len().saturating_sub(1));
    let Some(team) = found.incoming_teams.get(*shown).map(|incoming| &incoming.team) else { return };
    ui.horizontal(|ui| {
        let title = bold(format!("{} ({})", team.name, team.short_name), 15.0);
        if found.incoming_teams.len() == 1 {
            return drop(ui.add(egui::Label::new(title).truncate()));
        }
        fields::drop_down(ui, t!("team"), 280.0, title, |ui| {
            let (teams, list) = (&found.incoming_teams, ScrollArea::vertical().max_height(300.0));
            list.show_rows(ui, theme::CONTROL_HEIGHT, teams.len(), |ui, rows| {
                rows.for_each(|index| _ = ui.selectable_value(shown, index, &teams[index].team.name));
            });
        });
        widgets::checkbox(ui, only_that_one, &t!("import-only-this-team", count = whole(found.incoming_teams.len())));
    });
    widgets::dim_text(ui, state(team));
    let notes_height = if found.notes.is_empty() { 0.0 } else { ui.available_height() * 0.3 };
    let (table, notes) = widgets::split_bottom(ui.available_rect_before_wrap(), notes_height);
    let page = &mut widgets::region(ui, table, *ui.layout());
    page.spacing_mut().item_spacing.y = 0.0;
    let width = (page.available_width() - 10.0).min(720.0);
    row(page, width, headings().map(|heading| bold(heading, 11.0).color(theme::DIM)));
    fields::scrolled(page, "players", |ui| {
        team.players.iter().for_each(|player| row(ui, width, figures(player).map(RichText::new)))
    });
    fields::scrolled(&mut widgets::region(ui, notes, *ui.layout()), "notes", |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        found.warnings.iter().for_each(|warning| _ = widgets::warning_text(ui, capitalised(warning)));
        found.notes.iter().for_each(|note| _ = ui.label(small(capitalised(note))));
    });
}

fn state(team: &Team) -> String {
    let squad = t!("count-players", count = team.players.len());
    match team.tactics.first().filter(|_| team.drafts().strategies.contains(&false)) {
        Some(tactic) => t!("import-team-ready", squad, tactic = tactic.name),
        None => t!("import-team-incomplete", squad),
    }
}

fn headings() -> [String; COLUMNS] {
    let mut cells = ["#", t!("player"), t!("import-head-position")]
        .into_iter()
        .chain(Attribute::ALL.map(Attribute::abbreviation))
        .chain([t!("column-points"), t!("import-head-height"), t!("import-head-weight")]);
    std::array::from_fn(|_| cells.next().unwrap_or_default().to_uppercase())
}

fn figures(player: &Player) -> [String; COLUMNS] {
    let attributes = Attribute::ALL.map(|attribute| player.attributes[attribute].into());
    let numbers = attributes.into_iter().chain([
        player.attributes.total(),
        player.traits.height.into(),
        player.traits.weight.into(),
    ]);
    let mut cells = [
        player.number.to_string(),
        player.name.clone(),
        player.plays.first().map_or("", |best| best.label()).to_owned(),
    ]
    .into_iter()
    .chain(numbers.map(|number| number.to_string()));
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}

fn row(ui: &mut Ui, width: f32, texts: [RichText; COLUMNS]) {
    let (row, mut widths) = (widgets::row(ui, ROW_HEIGHT), [32.0; COLUMNS]);
    widths[1] = 0.0;
    ui.painter().hline(row.x_range(), row.bottom(), (1.0, theme::RAISED));
    for (nth, (cell, text)) in
        widgets::columns(row.with_max_x(row.left() + width), 2.0, widths).into_iter().zip(texts).enumerate()
    {
        text_in(ui, cell, if nth == 1 { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER }, text);
    }
}

pub(super) fn faults(ui: &mut Ui, faults: &str, has_columns: bool) {
    ui.label(bold(t!("import-refused"), 15.0));
    let advice = if has_columns { t!("import-fix-columns-or-file") } else { t!("import-fix-file") };
    widgets::dim_text(ui, advice);
    fields::scrolled(ui, "faults", |ui| {
        faults.lines().for_each(|fault| _ = ui.label(RichText::new(fault).color(theme::DANGER)))
    });
}
