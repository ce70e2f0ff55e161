//! A path to type, with the system's file chooser beside it.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use egui::{Align2, Button, Key, TextEdit, Ui};
use touchline_text::t;

use super::teams::fields;
use crate::app::theme;
use crate::app::widgets::{self, small};
use crate::store::is_database;

/// Between looks at a thread that is at work.
pub const POLL: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    FileToRead,
    FileToWrite,
    Folder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Typed,
    /// By Enter, or in the chooser.
    Settled,
}

#[derive(Default)]
pub struct PathField {
    typed: String,
    /// While the chooser is open.
    chooser: Option<Receiver<Option<PathBuf>>>,
    /// Cancelling looks the same as a system with no chooser.
    chose_nothing: bool,
    has_had_focus: bool,
}

impl PathField {
    /// With `~` for the home folder, and without the quotes that a file manager copies. `None` if it is empty.
    pub fn path(&self) -> Option<PathBuf> {
        let path = Path::new(self.typed.trim().trim_matches('"'));
        match path.strip_prefix("~") {
            Ok(rest) => Some(std::env::home_dir()?.join(rest)),
            Err(_) => std::path::absolute(path).ok(),
        }
    }

    pub fn set(&mut self, path: &Path) {
        (self.typed, self.chose_nothing) = (path.display().to_string(), false);
    }

    /// A file of this name in the folder last used, or else among the downloads.
    pub fn suggest(&mut self, name: &str) {
        let last = self.path().and_then(|path| Some(path.parent()?.to_owned())).filter(|folder| folder.is_dir());
        let usual =
            || directories::UserDirs::new().map(|user| user.download_dir().unwrap_or(user.home_dir()).to_owned());
        self.set(&last.or_else(usual).unwrap_or_default().join(name));
    }

    /// The path, and whether writing a file there would replace one; or why none may be written.
    pub fn file_to_write(&self) -> Result<(PathBuf, bool), String> {
        let path = self.path().ok_or(t!("picker-path-empty"))?;
        match path.parent() {
            _ if is_database(&path) => Err(t!("picker-path-is-database", path = path.display())),
            _ if path.is_dir() => Err(t!("picker-path-is-folder").to_owned()),
            Some(folder) if !folder.is_dir() => Err(t!("picker-no-folder", folder = folder.display())),
            _ => Ok((path.clone(), path.exists())),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, wanted: Wanted) -> Option<Edit> {
        let button_width = fields::button_width(ui, t!("picker-browse"));
        let [field, browse] = widgets::columns(widgets::row(ui, theme::CONTROL_HEIGHT), 8.0, [0.0, button_width]);
        let edit = TextEdit::singleline(&mut self.typed).align(Align2::LEFT_CENTER).hint_text(t!("picker-path-hint"));
        let typed = ui.place(field, edit).accessible_name(t!("picker-path"));
        self.has_had_focus |= typed.has_focus();
        if wanted == Wanted::FileToRead && !self.has_had_focus {
            typed.request_focus();
        }
        if ui.place(browse, Button::new(t!("picker-browse"))).clicked() && self.chooser.is_none() {
            self.browse(wanted);
        }
        self.chose_nothing &= !typed.changed();
        match self.chooser.as_ref().map(Receiver::try_recv) {
            Some(Ok(Some(path))) => {
                self.chooser = None;
                self.set(&path);
                return Some(Edit::Settled);
            }
            Some(Ok(None) | Err(TryRecvError::Disconnected)) => (self.chooser, self.chose_nothing) = (None, true),
            Some(Err(TryRecvError::Empty)) => ui.request_repaint_after(POLL),
            None => {}
        }
        if self.chose_nothing {
            ui.label(small(t!("picker-nothing-picked")));
        }
        let entered = typed.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        entered.then_some(Edit::Settled).or(typed.changed().then_some(Edit::Typed))
    }

    fn browse(&mut self, wanted: Wanted) {
        let (path, (sender, receiver)) = (self.path().unwrap_or_default(), mpsc::channel());
        let chooser = path.parent().into_iter().fold(rfd::FileDialog::new(), rfd::FileDialog::set_directory);
        let ask = move || {
            sender.send(match wanted {
                Wanted::FileToRead => chooser.pick_file(),
                Wanted::FileToWrite => {
                    chooser.set_file_name(path.file_name().unwrap_or_default().to_string_lossy()).save_file()
                }
                Wanted::Folder => chooser.pick_folder(),
            })
        };
        // If no thread starts, the channel says so by closing.
        std::thread::Builder::new().name("chooser".to_owned()).spawn(ask).ok();
        self.chooser = Some(receiver);
    }
}

/// The line under a path that is to be written to.
pub fn show_result(ui: &mut Ui, result: Option<&Result<PathBuf, String>>, checked: &Result<(PathBuf, bool), String>) {
    let (text, colour) = match (result, checked) {
        (Some(Ok(path)), _) => (t!("picker-written", path = path.display()), theme::ACCENT),
        (Some(Err(cause)), _) | (None, Err(cause)) => (cause.clone(), theme::DANGER),
        (None, Ok((_, true))) => (t!("picker-file-exists").to_owned(), theme::WARNING),
        (None, Ok(_)) => (" ".to_owned(), theme::DIM),
    };
    ui.add(egui::Label::new(small(text).color(colour)).wrap());
}

/// Gives the path when it is clicked. Enter does the same, unless a file would be replaced.
pub fn write_button(ui: &mut Ui, checked: Result<(PathBuf, bool), String>, enabled: bool) -> Option<PathBuf> {
    let ready = checked.ok().filter(|_| enabled);
    let button = if matches!(ready, Some((_, true))) {
        widgets::danger_button(t!("picker-replace"))
    } else {
        widgets::primary_button(t!("export"))
    };
    let clicked = ui.add_enabled(ready.is_some(), button.min_size(egui::vec2(88.0, 0.0))).clicked();
    let entered = ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|memory| memory.focused().is_none());
    ready.filter(|&(_, exists)| clicked || entered && !exists).map(|(path, _)| path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_database_a_folder_and_a_path_to_nowhere_are_not_written_to() {
        let folder = tempfile::tempdir().unwrap();
        let check = |name: &str| {
            PathField { typed: format!(" \"{}\"", folder.path().join(name).display()), ..PathField::default() }
                .file_to_write()
        };
        let _store = crate::store::Store::open(folder.path().join("mine.db")).unwrap();
        std::fs::write(folder.path().join("old.png"), "old").unwrap();
        for (name, reason) in
            [("mine.db", "is a database"), ("", "That is a folder"), ("no/frame.png", "There is no folder")]
        {
            assert!(check(name).unwrap_err().contains(reason), "{name}");
        }
        assert_eq!(["new.png", "old.png"].map(|name| check(name).unwrap().1), [false, true]);
    }
}
