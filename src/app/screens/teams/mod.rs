//! The Teams tab.

use egui::Ui;

use crate::app::catalogue::Catalogue;

#[derive(Default)]
pub struct TeamsScreen {}

impl TeamsScreen {
    pub fn show(&mut self, _ui: &mut Ui, _catalogue: &mut Catalogue) {}

    /// Asked when the user closes the window. On `false` it stays open and shows this screen, which
    /// should say why, and can close it later with `egui::ViewportCommand::Close`.
    pub fn may_close(&mut self, _catalogue: &mut Catalogue) -> bool {
        true
    }
}
