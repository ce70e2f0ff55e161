//! The dialog that writes a team to a file.

use std::path::PathBuf;

use egui::Ui;
use touchline_text::t;

use super::DialogState;
use crate::app::screens::path_field::{self, PathField, Wanted};
use crate::app::widgets;
use crate::club::Team;
use crate::formats::{squad_to_csv, team_to_toml};
use crate::workflows::atomic_file;

pub struct ExportTeam {
    as_csv: bool,
    path: PathField,
    result: Option<Result<PathBuf, String>>,
}

impl ExportTeam {
    pub fn new(team: &Team) -> Self {
        let mut dialog = Self { as_csv: false, path: PathField::default(), result: None };
        dialog.suggest(team);
        dialog
    }

    fn suggest(&mut self, team: &Team) {
        self.path.suggest(&format!("{}-{}", team.short_name, if self.as_csv { "squad.csv" } else { "team.toml" }));
        self.result = None;
    }

    pub fn show(&mut self, ui: &Ui, team: &Team) -> DialogState {
        let (closed, dismissed) = widgets::dialog(ui, t!("teams-export-title"), 520.0, |ui| {
            if widgets::segmented(
                ui,
                &mut self.as_csv,
                &[(false, t!("teams-export-team-file")), (true, t!("teams-export-csv"))],
            )
            .changed()
            {
                self.suggest(team);
            }
            let about = if self.as_csv { t!("teams-export-csv-about") } else { t!("teams-export-team-file-about") };
            widgets::dim_text(ui, about);
            let edit = self.path.show(ui, Wanted::FileToWrite);
            self.result.take_if(|_| edit.is_some());
            let checked = self.path.file_to_write();
            path_field::show_result(ui, self.result.as_ref(), &checked);
            widgets::button_row(ui, |ui| {
                if let Some(path) = path_field::write_button(ui, checked, !matches!(self.result, Some(Ok(_)))) {
                    let bytes = if self.as_csv { squad_to_csv(team) } else { team_to_toml(team).into_bytes() };
                    let written = atomic_file::replace(&path, |out| out.write_all(&bytes));
                    self.result = Some(written.map(|()| path).map_err(|cause| t!("teams-export-failed", cause)));
                }
                ui.button(t!("close")).clicked()
            })
        });
        if closed || dismissed { DialogState::Closed } else { DialogState::NotYet }
    }
}
