//! The app with no window, for unit tests.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers, Pos2, Role};
use egui_kittest::kittest::{Queryable, by};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use super::shell::Shell;
use super::stored_teams::StoredTeams;
use super::{Launch, theme};
use crate::club::Team;
use crate::store::Store;

pub struct User {
    pub app: Harness<'static, Shell>,
    pub database: PathBuf,
    _folder: TempDir,
}

impl User {
    /// With the app just opened on a new database, in the smallest window.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let database = folder.path().join("touchline.db");
        let shell = Shell::new(StoredTeams::open(Store::open(&database).unwrap()).unwrap(), Launch::SetUp);
        let window = Harness::builder().with_size(theme::SMALLEST_LAYOUT).with_context_setup(theme::install);
        Self { app: window.build_ui_state(|ui, shell: &mut Shell| shell.show(ui), shell), database, _folder: folder }
    }

    /// As if the app were closed and opened again.
    pub fn reopen(&mut self) -> &mut Self {
        *self.app.state_mut() = Shell::new(StoredTeams::open(self.store()).unwrap(), Launch::SetUp);
        self.wait()
    }

    /// With Northbridge open.
    pub fn on_the_teams_tab() -> Self {
        let mut user = Self::new();
        user.click("Teams");
        user
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.app.key_press(key);
        self.wait()
    }

    /// For what another thread brings about. Only a failing test runs out of patience.
    #[track_caller]
    pub fn wait_to_see(&mut self, text: &str) -> &mut Self {
        let began = Instant::now();
        while !self.wait().sees(text) {
            assert!(began.elapsed() < Duration::from_secs(120), "never saw {text}");
            std::thread::sleep(Duration::from_millis(20));
        }
        self
    }

    pub fn wait(&mut self) -> &mut Self {
        self.app.run_steps(4);
        self
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.control(label).scroll_to_me();
        self.wait().control(label).click();
        self.wait()
    }

    #[track_caller]
    pub fn control<'a>(&'a self, label: &'a str) -> Node<'a> {
        self.app.get(by().label(label).predicate(|node| node.role() != Role::Label))
    }

    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) -> &mut Self {
        self.app.get_by_role_and_label(Role::TextInput, label).focus();
        self.wait().app.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.app.key_press(Key::Backspace);
        for letter in text.chars() {
            self.app.event(egui::Event::Text(letter.to_string()));
        }
        self.wait()
    }

    #[track_caller]
    pub fn choose(&mut self, list: &str, item: &str) -> &mut Self {
        self.app.get_all_by_role_and_label(Role::ComboBox, list).last().unwrap().click();
        // The list is drawn last, and a player may be on a board too.
        let listed = || by().label(item).predicate(|node| node.role() != Role::Label);
        self.wait().app.get_all(listed()).last().unwrap().scroll_to_me();
        self.wait().app.get_all(listed()).last().unwrap().click();
        self.wait()
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.app.hover_at(from);
        self.app.drag_at(from);
        self.app.hover_at(from.lerp(to, 0.3));
        self.app.hover_at(to);
        self.app.drop_at(to);
        self.wait()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.app.query_all_by_label_contains(text).next().is_some()
    }

    /// Whether this message stands just under this box.
    #[track_caller]
    pub fn sees_under(&self, label: &str, message: &str) -> bool {
        let field = self.app.get_by_role_and_label(Role::TextInput, label).rect();
        (0.0..16.0).contains(&(self.app.get_by_label(message).rect().top() - field.bottom()))
    }

    /// Another connection to the app's database.
    pub fn store(&self) -> Store {
        Store::open(&self.database).unwrap()
    }

    /// Changes a stored team as another program would.
    pub fn edit_elsewhere(&self, name: &str, edit: impl FnOnce(&mut Team)) {
        let (id, mut team) = self.store().find(name).unwrap().unwrap();
        edit(&mut team);
        self.store().update(id, &team).unwrap();
    }

    /// The team as a program that opens the database afresh finds it.
    pub fn stored(&self, name: &str) -> Option<Team> {
        self.store().find(name).unwrap().map(|(_, team)| team)
    }
}
