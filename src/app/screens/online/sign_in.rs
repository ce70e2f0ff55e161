//! The form for signing in to a server, or up.

use egui::{Button, Key, Rect, TextEdit, Ui, vec2};

use super::call::Call;
use crate::app::screens::words;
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
        ui.label(bold("Challenge a friend, blind", 18.0));
        widgets::dim_text(
            ui,
            "Neither of you sees the other's plan. Somebody runs the server, with touchline serve, and gives out its address.",
        );
        widgets::segmented(ui, &mut self.is_new, &[(false, "I have an account"), (true, "I am new")]);
        let mut entered =
            field(ui, "Server", TextEdit::singleline(&mut self.server).hint_text("such as football.example.org"));
        entered |= field(ui, "Name", TextEdit::singleline(&mut self.name));
        entered |= field(ui, "Password", TextEdit::singleline(&mut self.password).password(true));
        if self.is_new {
            entered |= field(
                ui,
                "Invite code",
                TextEdit::singleline(&mut self.invite).hint_text("if the server asks for one"),
            );
        }
        if server_url(&self.server).starts_with("http://") {
            ui.label(small("This address is not HTTPS, so others on the network could read the password."));
        }
        let is_filled = [&self.server, &self.name, &self.password].iter().all(|text| !text.trim().is_empty());
        let button = match (self.call.is_waiting(), self.is_new) {
            (true, _) => Button::new("Waiting for the server…"),
            (false, is_new) => primary_button(if is_new { "Sign up" } else { "Sign in" }),
        };
        if (ui.add_enabled(is_filled, button).clicked() || entered) && is_filled {
            let credentials = Credentials { name: self.name.clone(), password: self.password.clone() };
            let (server, invite) = (self.server.clone(), self.is_new.then(|| self.invite.clone()));
            self.error = None;
            self.call.start(ui, move || Account::sign_in(&server, credentials, invite));
        }
        self.error.as_ref().map(|error| widgets::error_text(ui, words::capitalised(&error.to_string())));
    }
}

/// Gives whether Enter was pressed in it.
pub fn field(ui: &mut Ui, name: &str, edit: TextEdit) -> bool {
    widgets::section_heading(ui, name);
    let response = ui.add(edit.desired_width(f32::INFINITY)).accessible_name(name);
    response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}
