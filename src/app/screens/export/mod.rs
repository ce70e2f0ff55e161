//! The dialog that writes a picture of a match, or its data, to a file.

mod job;

use std::path::PathBuf;

use egui::{Align2, Button, Ui, vec2};
use touchline_text::t;

use self::job::{Job, Kind};
use super::broadcast::{PitchView, scoreboard};
use super::path_field::{self, POLL, PathField, Wanted};
use crate::app::widgets::{self, bold, dim, small, text_in};
use crate::app::{PictureExporter, theme};
use crate::engine::{Frame, TICKS_PER_SECOND};
use crate::formats::FrameCache;
use crate::workflows::camera::Camera;
use crate::workflows::export::DataExport;
use crate::workflows::viewing::{AFTERMATH, Moment, Status, Viewing};

/// Each with its name and what it is.
fn kinds() -> [(Kind, &'static str, &'static str); 6] {
    [
        (Kind::Frame, t!("export-frame"), t!("export-frame-about")),
        (Kind::Passage, t!("export-clip"), t!("export-clip-about")),
        (Kind::DataExport(DataExport::Events), t!("export-events"), t!("export-events-about")),
        (Kind::DataExport(DataExport::Tracking), t!("export-tracking"), t!("export-tracking-about")),
        (Kind::DataExport(DataExport::Spadl), "SPADL", t!("export-spadl-about")),
        (Kind::DataExport(DataExport::Epts), "EPTS", t!("export-epts-about")),
    ]
}

/// In pixels. It keeps ten seconds of a moving camera under the 10 MB that chat programs take.
const SHARED_WIDTH: u16 = 600;

pub struct ExportDialog {
    open: bool,
    /// Whether the pitch is on show, so that it is plain what a picture would be of.
    from_pitch: bool,
    /// The goal that a picture is of, in 3D, in place of the frame on show.
    goal: Option<Frame>,
    kind: Kind,
    seconds: u32,
    path: PathField,
    job: Option<Job>,
    result: Option<Result<PathBuf, String>>,
}

impl Default for ExportDialog {
    fn default() -> Self {
        let (goal, path, job, result) = Default::default();
        Self { open: false, from_pitch: true, goal, kind: Kind::Frame, seconds: 10, path, job, result }
    }
}

impl ExportDialog {
    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn open(&mut self, moment: &Moment, from_pitch: bool) {
        if !self.open {
            (self.open, self.from_pitch, self.result, self.goal) = (true, from_pitch, None, None);
            let can_draw = from_pitch && !cfg!(target_vendor = "apple");
            self.choose(if can_draw { Kind::Frame } else { Kind::DataExport(DataExport::Events) }, moment);
        }
    }

    /// Opens on the goal at this tick, and writes it at once unless that would replace a file.
    pub fn share_goal(&mut self, tick: u32, moment: &Moment, viewing: &Viewing, pitch_view: &PitchView) {
        let goal = FrameCache::default().tick(&viewing.frames(), tick).map(|tick| tick.frame.clone());
        (self.open, self.from_pitch, self.result, self.goal) = (true, false, None, goal);
        self.choose(Kind::Passage, moment);
        if let Ok((path, false)) = self.kind.check(&self.path) {
            self.start(path, moment, viewing, pitch_view);
        }
    }

    fn start(&mut self, path: PathBuf, moment: &Moment, viewing: &Viewing, pitch_view: &PitchView) {
        let mut exporter = PictureExporter::new((*moment.fixture).clone(), viewing.frames());
        match self.goal {
            // The report does not show what view was left behind.
            Some(_) => exporter.view_from(Some(Camera::Broadcast)),
            None => exporter.pitch_view = pitch_view.clone(),
        }
        let width = self.goal.as_ref().filter(|_| self.kind == Kind::Passage).map(|_| SHARED_WIDTH);
        let after = if self.kind == Kind::Passage { AFTERMATH.min(self.seconds * TICKS_PER_SECOND / 4) } else { 0 };
        let last = self.goal.as_ref().map_or(moment.frame.tick, |goal| goal.tick + after);
        let ticks = last.saturating_sub(self.seconds * TICKS_PER_SECOND)..=last;
        let job = Job::start(self.kind, path, ticks, width, moment, exporter);
        (self.result, self.job) = job.map_or_else(|cause| (Some(Err(cause)), None), |job| (None, Some(job)));
    }

    fn choose(&mut self, kind: Kind, moment: &Moment) {
        let short_names = moment.fixture.sheets.each_ref().map(|sheet| &sheet.team().short_name);
        let [home, away] = short_names.map(|name| name.replace(|letter: char| !letter.is_alphanumeric(), ""));
        let when = match kind {
            Kind::DataExport(_) => String::new(),
            _ => format!("-{}", scoreboard::time(self.goal.as_ref().unwrap_or(&moment.frame)).replace(':', "m")),
        };
        let name = format!("{home}-{away}-{}{when}{}", moment.fixture.seed, kind.ending());
        self.kind = kind;
        self.path.suggest(&name);
    }

    pub fn show(&mut self, ui: &Ui, moment: &Moment, viewing: &Viewing, pitch_view: &PitchView) {
        if !self.open {
            return;
        }
        if let Some(result) = self.job.as_mut().and_then(Job::result) {
            (self.job, self.result) = (None, Some(result));
        }
        let (closed, dismissed) = widgets::dialog(
            ui,
            if self.goal.is_some() { t!("export-goal-title") } else { t!("export") },
            520.0,
            |ui| {
                ui.add_enabled_ui(self.job.is_none(), |ui| {
                    self.kinds(ui, moment);
                    let edit =
                        self.path.show(ui, if self.kind.is_a_folder() { Wanted::Folder } else { Wanted::FileToWrite });
                    self.result.take_if(|_| edit.is_some());
                });
                let checked = self.kind.check(&self.path);
                match self.job {
                    Some(_) => drop(ui.label(small(t!("export-writing")))),
                    None => path_field::show_result(ui, self.result.as_ref(), &checked),
                }
                widgets::button_row(ui, |ui| {
                    if let Some(path) =
                        path_field::write_button(ui, checked, self.job.is_none() && !matches!(self.result, Some(Ok(_))))
                    {
                        self.start(path, moment, viewing, pitch_view);
                    }
                    ui.add_enabled(self.job.is_none(), Button::new(t!("close"))).clicked()
                })
            },
        );
        if self.job.is_some() {
            ui.request_repaint_after(POLL);
        }
        self.open = self.job.is_some() || !(closed || dismissed);
    }

    fn kinds(&mut self, ui: &mut Ui, moment: &Moment) {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (kind, name, about) in kinds() {
            let obstacle = match kind {
                Kind::DataExport(_) => {
                    (!matches!(moment.status, Status::Finished(_))).then_some(t!("export-needs-full-time"))
                }
                _ if cfg!(target_vendor = "apple") => Some(t!("export-needs-egl")),
                _ => (!self.from_pitch && self.goal.is_none()).then_some(t!("export-needs-pitch")),
            };
            ui.add_enabled_ui(obstacle.is_none(), |ui| {
                let row = widgets::list_row(ui, 32.0, self.kind == kind, name);
                let [named, told] = widgets::columns(row.rect.shrink2(vec2(10.0, 0.0)), 8.0, [76.0, 0.0]);
                text_in(ui, named, Align2::LEFT_CENTER, bold(name, 13.0));
                text_in(ui, told, Align2::LEFT_CENTER, dim(obstacle.unwrap_or(about)));
                if row.clicked() && self.kind != kind {
                    self.result = None;
                    self.choose(kind, moment);
                }
            });
        }
        ui.add_space(8.0);
        let row = widgets::row(ui, theme::CONTROL_HEIGHT);
        if self.kind == Kind::Passage {
            let ui = &mut widgets::left_to_right(ui, row);
            widgets::dim_text(ui, t!("export-length"));
            let lengths = [5, 10, 20, 30].map(|seconds| (seconds, t!("app-seconds", seconds)));
            let changed = widgets::segmented(ui, &mut self.seconds, &lengths).changed();
            self.result.take_if(|_| changed);
        }
        ui.add_space(8.0);
    }
}
