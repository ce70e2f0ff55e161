//! The forms, used as a person would, in the smallest window.

mod forms;
mod importing;
mod orders;
mod saving;

use egui::{Key, Modifiers, Pos2, vec2};
use egui_kittest::kittest::Queryable;

use crate::app::testing::User;
use crate::club::{Attribute, GoalDifference, Order, Position, Pressing, Switch, Team, TeamSheet};
use crate::engine::{Fixture, Match, MatchState, Runner};

impl User {
    fn place_of(&self, label: &str) -> Pos2 {
        self.control(label).rect().center()
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        self.app.event(egui::Event::Text(text.to_owned()));
        self.wait()
    }

    fn undo(&mut self) -> &mut Self {
        self.app.key_press_modifiers(Modifiers::COMMAND, Key::Z);
        self.wait()
    }

    fn northbridge(&self) -> Team {
        self.stored("NOR").unwrap()
    }
}
