//! The dialog that writes a picture of a match, or its data, to a file.

mod job;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use egui::{Align, Align2, Layout, RichText, TextEdit, Ui, vec2};

use self::job::{Job, Kind};
use super::broadcast::{Lens, scoreboard};
use crate::app::theme;
use crate::app::widgets::{self, secondary_button, text_in};
use crate::workflows::export::Data;
use crate::workflows::viewing::{Moment, Status, Viewing};

/// Between looks at a thread that is at work.
const POLL: Duration = Duration::from_millis(150);

const KINDS: [(Kind, &str, &str); 6] = [
    (Kind::Frame, "Frame", "PNG of the pitch, with your zoom and overlays"),
    (Kind::Passage, "Passage", "Animated GIF that ends on that frame"),
    (Kind::Data(Data::Events), "Events", "JSON Lines: every pass, shot and whistle"),
    (Kind::Data(Data::Tracking), "Tracking", "CSV: everybody's place, ten times a second"),
    (Kind::Data(Data::Spadl), "SPADL", "CSV of actions, for socceraction"),
    (Kind::Data(Data::Epts), "EPTS", "A folder of tracking data, for kloppy"),
];

pub struct ExportDialog {
    open: bool,
    /// Whether the pitch is on show, so that it is plain what a picture would be of.
    from_pitch: bool,
    kind: Kind,
    seconds: u32,
    /// As typed.
    path: String,
    /// The system's file chooser, while it is open.
    chooser: Option<Receiver<Option<PathBuf>>>,
    job: Option<Job>,
    result: Option<Result<PathBuf, String>>,
}

impl Default for ExportDialog {
    fn default() -> Self {
        let (path, chooser, job, result) = Default::default();
        Self { open: false, from_pitch: true, kind: Kind::Frame, seconds: 10, path, chooser, job, result }
    }
}

impl ExportDialog {
    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn open(&mut self, moment: &Moment, from_pitch: bool) {
        if !self.open {
            (self.open, self.from_pitch, self.result) = (true, from_pitch, None);
            self.choose(if from_pitch { Kind::Frame } else { Kind::Data(Data::Events) }, moment);
        }
    }

    /// Suggests a name, in the folder last used.
    fn choose(&mut self, kind: Kind, moment: &Moment) {
        let last = expand(&self.path).and_then(|path| Some(path.parent()?.to_owned())).filter(|folder| folder.is_dir());
        let usual =
            || directories::UserDirs::new().map(|user| user.download_dir().unwrap_or(user.home_dir()).to_owned());
        let [home, away] = moment
            .fixture
            .sheets
            .each_ref()
            .map(|sheet| sheet.team().short_name.replace(|letter: char| !letter.is_alphanumeric(), ""));
        let when = if let Kind::Data(_) = kind {
            String::new()
        } else {
            format!("-{}", scoreboard::time(&moment.frame).replace(':', "m"))
        };
        let name = format!("{home}-{away}-{}{when}{}", moment.fixture.seed, kind.ending());
        (self.kind, self.path) = (kind, last.or_else(usual).unwrap_or_default().join(name).display().to_string());
    }

    pub fn show(&mut self, ui: &Ui, moment: &Moment, viewing: &Viewing, lens: &Lens) {
        if !self.open {
            return;
        }
        self.hear_from_threads(ui);
        let (closed, dismissed) = widgets::dialog(ui, "Export", 520.0, |ui| {
            ui.add_enabled_ui(self.job.is_none(), |ui| {
                self.kinds(ui, moment);
                self.destination(ui);
            });
            let path = expand(&self.path).ok_or_else(|| "Say where to write it".to_owned());
            let checked = path.and_then(|path| Ok((self.kind.would_replace(&path)?, path)));
            let written = matches!(self.result, Some(Ok(_)));
            let replaces = matches!(checked, Ok((true, _))) && !written;
            self.news(ui, checked.as_ref().err(), replaces);
            widgets::button_row(ui, |ui| {
                let button =
                    if replaces { widgets::danger_button("Replace") } else { widgets::primary_button("Export") };
                let ready = checked.ok().filter(|_| self.job.is_none() && !written);
                if ui.add_enabled(ready.is_some(), button.min_size(vec2(88.0, 0.0))).clicked()
                    && let Some((_, path)) = ready
                {
                    let job = Job::start(self.kind, path, self.seconds, moment, viewing, lens);
                    (self.result, self.job) =
                        job.map_or_else(|cause| (Some(Err(cause)), None), |job| (None, Some(job)));
                }
                ui.add_enabled(self.job.is_none(), secondary_button("Close")).clicked()
            })
        });
        self.open = self.job.is_some() || !(closed || dismissed);
    }

    fn hear_from_threads(&mut self, ui: &Ui) {
        if let Some(result) = self.job.as_mut().and_then(Job::result) {
            (self.job, self.result) = (None, Some(result));
        }
        match self.chooser.as_ref().map(Receiver::try_recv) {
            Some(Ok(Some(path))) => (self.chooser, self.result, self.path) = (None, None, path.display().to_string()),
            Some(Ok(None) | Err(TryRecvError::Disconnected)) => {
                (self.chooser, self.result) =
                    (None, Some(Err("No place was picked. You can also type one.".to_owned())));
            }
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        if self.job.is_some() || self.chooser.is_some() {
            ui.request_repaint_after(POLL);
        }
    }

    fn kinds(&mut self, ui: &mut Ui, moment: &Moment) {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (kind, name, about) in KINDS {
            let obstacle = match kind {
                Kind::Data(_) => (!matches!(moment.status, Status::Finished(_))).then_some("At full time"),
                _ => (!self.from_pitch).then_some("From the pitch: pause on the moment, and press E"),
            };
            ui.add_enabled_ui(obstacle.is_none(), |ui| {
                let row = widgets::list_row(ui, 32.0, self.kind == kind, name);
                let [named, told] = widgets::columns(row.rect.shrink2(vec2(10.0, 0.0)), 8.0, [76.0, 0.0]);
                text_in(ui, named, Align2::LEFT_CENTER, RichText::new(name).font(theme::bold(13.0)));
                text_in(ui, told, Align2::LEFT_CENTER, RichText::new(obstacle.unwrap_or(about)).color(theme::DIM));
                if row.clicked() && self.kind != kind {
                    self.result = None;
                    self.choose(kind, moment);
                }
            });
        }
        ui.add_space(8.0);
        let row = widgets::row(ui, theme::CONTROL_HEIGHT);
        if self.kind == Kind::Passage {
            let ui = &mut widgets::region(ui, row, Layout::left_to_right(Align::Center));
            widgets::dim_text(ui, "Length");
            let changed = widgets::segmented(
                ui,
                &mut self.seconds,
                &[5, 10, 20, 30].map(|seconds| (seconds, format!("{seconds} s"))),
            )
            .changed();
            self.result.take_if(|_| changed);
        }
        ui.add_space(8.0);
    }

    fn destination(&mut self, ui: &mut Ui) {
        let [field, browse] = widgets::columns(widgets::row(ui, theme::CONTROL_HEIGHT), 8.0, [0.0, 84.0]);
        let typed =
            ui.place(field, TextEdit::singleline(&mut self.path).align(Align2::LEFT_CENTER)).accessible_name("Path");
        self.result.take_if(|_| typed.changed());
        if ui.place(browse, secondary_button("Browse…")).clicked() && self.chooser.is_none() {
            let (path, is_a_folder) = (expand(&self.path).unwrap_or_default(), self.kind.is_a_folder());
            let (sender, receiver) = mpsc::channel();
            let chooser = rfd::FileDialog::new().set_directory(path.parent().unwrap_or(Path::new(".")));
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let ask = move || {
                sender.send(if is_a_folder { chooser.pick_folder() } else { chooser.set_file_name(name).save_file() })
            };
            // If no thread starts, the channel says so by closing.
            std::thread::Builder::new().name("chooser".to_owned()).spawn(ask).ok();
            self.chooser = Some(receiver);
        }
    }

    fn news(&self, ui: &mut Ui, obstacle: Option<&String>, replaces: bool) {
        let (text, colour) = match (&self.result, obstacle) {
            _ if self.job.is_some() => ("Writing…".to_owned(), theme::DIM),
            (Some(Ok(path)), _) => (format!("Written: {}", path.display()), theme::ACCENT),
            (Some(Err(cause)), _) | (None, Some(cause)) => (cause.clone(), theme::DANGER),
            (None, None) if replaces => ("A file of that name is there already".to_owned(), theme::WARNING),
            (None, None) => (" ".to_owned(), theme::DIM),
        };
        ui.add(egui::Label::new(RichText::new(text).small().color(colour)).wrap());
    }
}

/// The path that was typed, with `~` for the home folder. `None` if nothing was.
fn expand(typed: &str) -> Option<PathBuf> {
    let path = Path::new(typed.trim());
    match path.strip_prefix("~") {
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) => std::path::absolute(path).ok(),
    }
}
