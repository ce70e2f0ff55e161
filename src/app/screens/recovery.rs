//! What the window shows when the database cannot be opened.

use std::path::{Path, PathBuf};

use egui::{Ui, ViewportCommand};
use touchline_text::{capitalised, t};

use super::path_field::{PathField, Wanted};
use crate::app::stored_teams::StoredTeams;
use crate::app::widgets;
use crate::store::{Store, StoreError};

const WIDTH: f32 = 560.0;

pub struct RecoveryScreen {
    database: PathBuf,
    error: StoreError,
    backup: PathField,
    /// Why the last try failed.
    failure: Option<String>,
}

impl RecoveryScreen {
    pub fn new(database: PathBuf, error: StoreError) -> Self {
        let mut backup = PathField::default();
        Store::copies_beside(&database).first().inspect(|copy| backup.set(copy));
        Self { database, error, backup, failure: None }
    }

    /// Gives the teams, once there is a database that works.
    pub fn show(&mut self, ui: &mut Ui) -> Option<StoredTeams> {
        let opened = widgets::dialog(ui, t!("app-recovery-title"), WIDTH, |ui| self.contents(ui)).0?;
        ui.request_repaint();
        opened.and_then(StoredTeams::open).inspect_err(|error| self.failure = Some(explain(error))).ok()
    }

    fn contents(&mut self, ui: &mut Ui) -> Option<Result<Store, StoreError>> {
        ui.label(explain(&self.error));
        let mut opened = None;
        // A file that is only locked, or out of reach, is not one to replace.
        if matches!(self.error, StoreError::Newer(_) | StoreError::Damaged { .. }) {
            ui.add_space(8.0);
            widgets::section_heading(ui, t!("app-recovery-backup"));
            self.backup.show(ui, Wanted::FileToRead);
            let backup = self.backup.path().filter(|path| path.is_file());
            ui.horizontal(|ui| {
                if ui.add_enabled(backup.is_some(), widgets::primary_button(t!("app-recovery-restore"))).clicked() {
                    opened = Some(Store::replace(&self.database, backup.as_deref()));
                }
                if ui.button(t!("app-recovery-new-database")).clicked() {
                    opened = Some(Store::replace(&self.database, None));
                }
            });
            let kept = file_name(&Store::set_aside_as(&self.database));
            widgets::dim_text(ui, t!("app-recovery-file-kept", name = kept));
        }
        self.failure.iter().for_each(|failure| _ = widgets::error_text(ui, failure));
        widgets::button_row(ui, |ui| {
            if ui.button(t!("app-recovery-quit")).clicked() {
                ui.send_viewport_cmd(ViewportCommand::Close);
            }
            if ui.button(t!("app-try-again")).clicked() {
                opened = Some(Store::open(&self.database));
            }
        });
        opened
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Without the command line's advice.
fn explain(error: &StoreError) -> String {
    match error {
        StoreError::Newer(path) => {
            t!("app-recovery-newer", path = path.display())
        }
        StoreError::Damaged { path, cause } => {
            t!("app-recovery-damaged", path = path.display(), cause)
        }
        other => format!("{}.", capitalised(&other.to_string())),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::club::testing::plain_team;

    /// Clicks the button on a damaged database that has this copy beside it, and gives how many teams were opened.
    fn recover(copy: impl FnOnce(&Store, &Path), button: &str) -> Option<usize> {
        let (_folder, store) = Store::temporary();
        let path = store.path().to_owned();
        store.insert(&plain_team("Reds")).unwrap();
        copy(&store, &path.with_added_extension("v4.bak"));
        drop(store);
        fs::write(&path, "my diary").unwrap();
        let screen = RecoveryScreen::new(path.clone(), Store::open(&path).unwrap_err());
        let show = |ui: &mut Ui, (screen, opened): &mut (RecoveryScreen, Option<StoredTeams>)| {
            *opened = opened.take().or_else(|| screen.show(ui));
        };
        let mut app =
            Harness::builder().with_context_setup(crate::app::theme::install).build_ui_state(show, (screen, None));
        app.run_steps(2);
        app.get_by_label_contains("is damaged");
        app.get_by_label(button).click();
        app.run_steps(2);
        let teams = app.state().1.as_ref().map(|stored| stored.teams().len());
        let kept = if teams.is_some() { path.with_added_extension("unusable.db") } else { path };
        assert_eq!(fs::read_to_string(kept).unwrap(), "my diary");
        teams
    }

    #[test]
    fn a_damaged_database_is_kept_and_gives_way_to_a_sound_backup_or_a_new_one() {
        let sound = |store: &Store, to: &Path| store.back_up(to).unwrap();
        assert_eq!(recover(sound, "Restore this backup"), Some(9));
        assert_eq!(recover(sound, "Start a new database"), Some(8));
        for unsound in ["", "another diary"] {
            assert_eq!(recover(|_, to| fs::write(to, unsound).unwrap(), "Restore this backup"), None);
        }
    }
}
