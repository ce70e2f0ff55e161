//! The pieces that the forms are laid out with.

use egui::{Button, Color32, ComboBox, Response, RichText, TextStyle, TextWrapMode, Ui, WidgetText, vec2};
use touchline_text::{capitalised, t};

use super::draft::TeamDraft;
use crate::app::{theme, widgets};
use crate::club::{Field, Keyword, Player, Severity, Tactic, Team};

/// The column of labels to the left of a form's fields.
pub const LABEL_WIDTH: f32 = 84.0;
/// The card to the right of the squad and of the pitch.
pub const SIDE_CARD_WIDTH: f32 = 328.0;

pub fn text_width(ui: &Ui, text: impl Into<WidgetText>) -> f32 {
    text.into().into_galley(ui, Some(TextWrapMode::Extend), f32::INFINITY, TextStyle::Body).size().x.ceil()
}

pub fn widest(ui: &Ui, texts: impl IntoIterator<Item = impl Into<WidgetText>>) -> f32 {
    texts.into_iter().map(|text| text_width(ui, text)).fold(0.0, f32::max)
}

pub fn button_width(ui: &Ui, text: &str) -> f32 {
    text_width(ui, text) + 2.0 * ui.spacing().button_padding.x + 2.0
}

/// The width at which a [`drop_down`] shows any of these whole.
pub fn drop_down_width(ui: &Ui, texts: impl IntoIterator<Item = impl Into<WidgetText>>) -> f32 {
    widest(ui, texts) + ui.spacing().icon_width + ui.spacing().icon_spacing + 20.0
}

/// A label, and beside it whatever `contents` adds.
pub fn row<R>(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    wide_row(ui, label, text_width(ui, label), contents)
}

/// The same, with at least this much room for the label.
pub fn wide_row<R>(ui: &mut Ui, label: &str, label_width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        cell(ui, label_width.max(LABEL_WIDTH), |ui| widgets::dim_text(ui, label));
        contents(ui)
    });
    row.inner
}

/// Takes exactly this width in a row, and shortens text to fit.
pub fn cell<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let (_, rect) = ui.allocate_space(vec2(width.max(0.0), ui.spacing().interact_size.y));
    let mut inside = widgets::left_to_right(ui, rect);
    inside.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    contents(&mut inside)
}

/// Scrolls if it must, and then shows a bar, so that nobody misses what is below.
pub fn scrolled<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.spacing_mut().scroll = egui::style::ScrollStyle { bar_width: 4.0, ..egui::style::ScrollStyle::solid() };
    widgets::scroll(ui, name, contents)
}

/// Says what is wrong or unfinished in the fields that `wanted` picks.
pub fn remarks(ui: &mut Ui, draft: &TeamDraft, wanted: impl Fn(Field) -> bool) {
    for (severity, message) in draft.remarks(wanted) {
        match severity {
            Severity::Incomplete => widgets::warning_text(ui, capitalised(&message)),
            _ => widgets::error_text(ui, capitalised(&message)),
        };
    }
}

pub fn colour_of(severity: Option<Severity>) -> Color32 {
    match severity {
        None => theme::TEXT,
        Some(Severity::Incomplete) => theme::WARNING,
        Some(_) => theme::DANGER,
    }
}

/// A name, and in words whether it is a draft or has an error.
pub fn with_severity(name: &str, severity: Option<Severity>) -> String {
    match severity {
        None => name.to_owned(),
        Some(Severity::Incomplete) => t!("teams-name-with-draft", name),
        Some(_) => t!("teams-name-with-error", name),
    }
}

/// A drop-down list of exactly this width. `label` names it to screen readers.
pub fn drop_down(ui: &mut Ui, label: &str, width: f32, shown: impl Into<RichText>, list: impl FnOnce(&mut Ui)) {
    cell(ui, width, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        let combo = ComboBox::from_id_salt(label).width(width).truncate().selected_text(shown.into());
        let opened = combo.show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            list(ui);
        });
        opened.response.accessible_name(label);
    });
}

/// A drop-down list of values. `otherwise` shows while `value` is none of them.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    value: &mut T,
    choices: Vec<(T, String)>,
    otherwise: &str,
) {
    let shown = match choices.iter().find(|(choice, _)| choice == value) {
        Some((_, name)) => RichText::new(name),
        None => RichText::new(otherwise).color(theme::WARNING),
    };
    drop_down(ui, label, width, shown, |ui| {
        for (choice, name) in choices {
            ui.selectable_value(value, choice, name);
        }
    });
}

pub fn shirt_and_name(player: &Player) -> String {
    format!("{}  {}", player.number, player.name)
}

/// For where room is short. Of "Defender 4", whose shirt already says 4, it is the rest.
pub fn surname(player: &Player) -> &str {
    player.surname().strip_suffix(&format!(" {}", player.number)).unwrap_or(player.surname())
}

pub fn shirt_and_surname(player: &Player) -> String {
    format!("{}  {}", player.number, surname(player))
}

/// The players that `wanted` picks, for a [`choice`].
pub fn players(team: &Team, wanted: impl Fn(u8) -> bool) -> Vec<(Option<u8>, String)> {
    let players = team.players.iter().filter(|player| wanted(player.number));
    players.map(|player| (Some(player.number), shirt_and_name(player))).collect()
}

/// Every choice of a kind, side by side, on as many lines as they need.
pub fn keywords<K: Keyword>(ui: &mut Ui, value: &mut K) {
    let (mut lines, mut room) = (Vec::<Vec<_>>::new(), 0.0);
    for &(choice, _) in K::WORDS {
        let width = (text_width(ui, widgets::bold(choice.label(), 13.0)) + 16.0).max(36.0);
        match lines.last_mut() {
            Some(line) if width <= room => line.push((choice, choice.label())),
            _ => {
                lines.push(vec![(choice, choice.label())]);
                room = ui.available_width();
            }
        }
        room -= width + 4.0;
    }
    ui.vertical(|ui| lines.iter().for_each(|line| _ = widgets::segmented(ui, value, line)));
}

/// The same in a drop-down list, to the end of the row.
pub fn keyword_choice<K: Keyword>(ui: &mut Ui, label: &str, value: &mut K) {
    let choices = K::WORDS.iter().map(|&(choice, _)| (choice, choice.label().to_owned())).collect();
    choice(ui, label, ui.available_width(), value, choices, "");
}

/// The two team orders that are ticked, side by side if they fit.
pub fn trap_and_chase(ui: &mut Ui, tactic: &mut Tactic) {
    let boxes = [
        (&mut tactic.orders.offside_trap, t!("tactics-offside-trap"), t!("tactics-offside-trap-hint")),
        (&mut tactic.orders.chase_score, t!("tactics-chase-score"), t!("tactics-chase-score-hint")),
    ];
    let tick_width = ui.spacing().icon_width + ui.spacing().icon_spacing + ui.spacing().item_spacing.x;
    let needed: f32 = boxes.iter().map(|(_, label, _)| text_width(ui, *label) + tick_width).sum();
    let show = |ui: &mut Ui| {
        for (is_ticked, label, hint) in boxes {
            widgets::checkbox(ui, is_ticked, label).on_hover_text(hint);
        }
    };
    if needed <= ui.available_width() {
        ui.horizontal(show);
    } else {
        show(ui);
    }
}

pub fn delete_button(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).color(theme::DANGER))
}

/// Picks one of a list by its title: side by side while they fit, and otherwise from a drop-down.
pub fn selector(ui: &mut Ui, label: &str, width: f32, index: &mut usize, titles: Vec<String>) {
    let needed = |title: &String| {
        ui.painter().layout_no_wrap(title.clone(), theme::bold(13.0), theme::TEXT).size().x.max(24.0) + 22.0
    };
    let fits = titles.iter().map(needed).sum::<f32>() <= width;
    let choices: Vec<_> = titles.into_iter().enumerate().collect();
    if fits {
        widgets::segmented(ui, index, &choices);
    } else {
        choice(ui, label, width, index, choices, "");
    }
}

/// A button that removes or moves an item of a list. It waits while text has been refused in any
/// field but those that go with the item, since that text would end up beside the wrong one.
pub fn reorder_button(
    ui: &mut Ui,
    draft: &TeamDraft,
    goes_too: impl Fn(Field) -> bool,
    button: Button<'_>,
) -> Response {
    let free = draft.refusals().all(|(field, _)| field.is_some_and(&goes_too));
    ui.add_enabled(free, button).on_disabled_hover_text(t!("teams-correct-first"))
}
