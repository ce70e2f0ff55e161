//! Text boxes that edit the open team as the user types.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Margin, Response, StrokeKind, TextEdit, Ui};
use touchline_text::t;

use super::draft::{TeamDraft, Typed};
use crate::app::theme;
use crate::club::{Field, Severity, Team};

pub struct TextBox<'a> {
    field: Option<Field>,
    part: &'static str,
    label: &'a str,
    width: f32,
    hint: &'static str,
    align: Align,
    wrong: Option<bool>,
    in_a_table: bool,
}

impl<'a> TextBox<'a> {
    /// `label` names the box to screen readers; the form draws its own.
    pub fn new(field: impl Into<Option<Field>>, label: &'a str, width: f32) -> Self {
        Self {
            field: field.into(),
            part: "",
            label,
            width,
            hint: "",
            align: Align::Min,
            wrong: None,
            in_a_table: false,
        }
    }

    /// Tells it from other boxes of the same field.
    pub fn part(self, part: &'static str) -> Self {
        Self { part, ..self }
    }

    pub fn hint(self, hint: &'static str) -> Self {
        Self { hint, ..self }
    }

    /// Leaves Tab and Enter to the table. Esc gets out.
    pub fn in_a_table(self) -> Self {
        Self { in_a_table: true, ..self }
    }

    /// For text that the team can always hold.
    pub fn text(self, ui: &mut Ui, draft: &mut TeamDraft, place: impl Fn(&mut Team) -> &mut String) -> Response {
        let current = place(&mut draft.team).clone();
        self.show(ui, draft, current, |team, text| {
            text.clone_into(place(team));
            Ok(())
        })
    }

    pub fn number<T: Copy + Display + FromStr + PartialOrd>(
        self,
        ui: &mut Ui,
        draft: &mut TeamDraft,
        legal: RangeInclusive<T>,
        place: impl Fn(&mut Team) -> &mut T,
    ) -> Response {
        let (current, label) = (*place(&mut draft.team), self.label);
        let entry = Self { wrong: Some(!legal.contains(&current)), ..self }.centred();
        entry.show(ui, draft, current.to_string(), |team, text| {
            whole_number(text, label, &legal).map(|number| *place(team) = number)
        })
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    /// `apply` puts the text into the team, or says why it cannot; the text then stays in the box.
    pub fn show(
        self,
        ui: &mut Ui,
        draft: &mut TeamDraft,
        current: String,
        apply: impl FnOnce(&mut Team, &str) -> Result<(), String>,
    ) -> Response {
        let key = (self.field, self.part);
        let id = egui::Id::unique(format!("{:?} {key:?}", draft.id()));
        let held = draft.typed.iter().position(|typed| typed.key == key).map(|index| draft.typed.remove(index));
        let held = held.filter(|typed| typed.refusal.is_some() || ui.memory(|memory| memory.has_focus(id)));
        let mut typed = held.unwrap_or(Typed { key, text: current, refusal: None });

        let margin = Margin::symmetric(if self.align == Align::Center { 2 } else { 8 }, 2);
        let edit = TextEdit::singleline(&mut typed.text).id(id).hint_text(self.hint).margin(margin);
        let edit = edit.align(egui::Align2([self.align, Align::Center]));
        let edit = if self.in_a_table { edit.lock_focus(true).return_key(None) } else { edit };
        let response = ui.add_sized([self.width, ui.spacing().interact_size.y], edit);
        let response = response.accessible_name(self.label);

        let is_focus_requested = draft.focus.take_if(|field| Some(*field) == self.field).is_some();
        if is_focus_requested {
            response.request_focus();
            response.scroll_to_me(None);
        }
        // A number is replaced, not amended.
        if is_focus_requested || (self.align == Align::Center && (response.gained_focus() || response.clicked())) {
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            let end = CCursor::new(typed.text.chars().count());
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
            TextEdit::store_state(ui.ctx(), id, state);
        }
        if response.gained_focus() {
            draft.note_focus();
        }
        if response.changed() {
            draft.note_keystroke(&typed.key);
        }
        if response.changed() || typed.refusal.is_some() {
            typed.refusal = apply(&mut draft.team, &typed.text).err();
        }

        let invalid = || draft.severity(|field| Some(field) == self.field) == Some(Severity::Invalid);
        if typed.refusal.is_some() || self.wrong.unwrap_or_else(invalid) {
            ui.painter().rect_stroke(response.rect, theme::CONTROL_RADIUS, (1.5, theme::DANGER), StrokeKind::Inside);
        }
        if typed.refusal.is_some() || response.has_focus() {
            draft.typed.push(typed);
        }
        response
    }
}

/// Refuses only what `T` cannot hold, naming `legal`. The team's own checks judge the rest.
pub fn whole_number<T: Display + FromStr>(text: &str, label: &str, legal: &RangeInclusive<T>) -> Result<T, String> {
    let number = text.trim().replace('−', "-").parse();
    number.map_err(|_| {
        t!("teams-not-a-whole-number", field = label.to_lowercase(), least = legal.start(), most = legal.end())
    })
}
