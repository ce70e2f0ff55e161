//! The app with no window, for unit tests.

use egui_kittest::Harness;

use super::catalogue::Catalogue;
use super::shell::Shell;
use super::{Launch, theme};
use crate::store::Store;

/// The app as it opens on this store, in the smallest window.
pub fn open_app(store: Store) -> Harness<'static, Shell> {
    let shell = Shell::new(Catalogue::open(store).unwrap(), Launch::SetUp);
    Harness::builder()
        .with_size(theme::SMALLEST_WINDOW)
        .with_context_setup(theme::install)
        .build_ui_state(|ui, shell: &mut Shell| shell.show(ui), shell)
}
