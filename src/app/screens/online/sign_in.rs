//! The form for signing in to a server, or up.

use egui::{Button, Key, Rect, TextEdit, Ui, vec2};
use touchline_text::{capitalised, t};

use super::call::Call;
use crate::app::widgets::{self, bold, primary_button, small};
use crate::formats::online::Credentials;
use crate::workflows::online::{Account, OnlineError, server_url};

#[derive(Default)]
pub struct SignIn {
    server: String,
    name: String,
    password: String,
    invite: String,
    is_new: bool,
    call: Call<Account>,
    error: Option<OnlineError>,
}

impl SignIn {
    /// For somebody who was signed in until now.
    pub fn after(account: &Account, error: Option<OnlineError>) -> Self {
        Self { server: account.server.clone(), name: account.name.clone(), error, ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Account> {
        let card = Rect::from_center_size(ui.max_rect().center(), vec2(440.0, 500.0));
        widgets::card_at(ui, card, |ui| ui.add_enabled_ui(!self.call.is_waiting(), |ui| self.form(ui)));
        self.call.answer()?.inspect_err(|error| self.error = Some(error.clone())).ok()
    }

    fn form(&mut self, ui: &mut Ui) {
        ui.label(bold(t!("online-welcome"), 18.0));
        widgets::dim_text(ui, t!("online-welcome-note"));
        widgets::segmented(ui, &mut self.is_new, &[(false, t!("online-have-account")), (true, t!("online-am-new"))]);
        let mut entered =
            field(ui, t!("online-server"), TextEdit::singleline(&mut self.server).hint_text(t!("online-server-hint")));
        entered |= field(ui, t!("name"), TextEdit::singleline(&mut self.name));
        entered |= field(ui, t!("online-password"), TextEdit::singleline(&mut self.password).password(true));
        if self.is_new {
            entered |= field(
                ui,
                t!("online-invite-code"),
                TextEdit::singleline(&mut self.invite).hint_text(t!("online-invite-hint")),
            );
        }
        if !self.server.trim().is_empty() && server_url(&self.server).starts_with("http://") {
            ui.label(small(t!("online-not-https")));
        }
        let is_filled = [&self.server, &self.name, &self.password].iter().all(|text| !text.trim().is_empty());
        let button = match (self.call.is_waiting(), self.is_new) {
            (true, _) => Button::new(t!("online-waiting")),
            (false, is_new) => primary_button(if is_new { t!("web-sign-up") } else { t!("web-sign-in") }),
        };
        if (ui.add_enabled(is_filled, button).clicked() || entered) && is_filled {
            let credentials = Credentials { name: self.name.clone(), password: self.password.clone() };
            let (server, invite) = (self.server.clone(), self.is_new.then(|| self.invite.clone()));
            self.error = None;
            self.call.start(ui, move || Account::sign_in(&server, credentials, invite));
        }
        self.error.as_ref().map(|error| widgets::error_text(ui, capitalised(&error.to_string())));
    }
}

/// Gives whether Enter was pressed in it.
pub fn field(ui: &mut Ui, name: &str, edit: TextEdit) -> bool {
    widgets::section_heading(ui, name);
    let response = ui.add(edit.desired_width(f32::INFINITY)).accessible_name(name);
    response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}
