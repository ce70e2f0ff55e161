//! A match that is fetched or played again in the background, and then shown in place of the screen that asked.

use egui::Ui;
use touchline_text::{capitalised, t};

use super::live::MatchScreen;
use super::progress;
use crate::app::widgets;
use crate::formats::Recording;
use crate::store::Store;
use crate::workflows::task::{State, Task};

type Fetched = Result<Recording, String>;

#[derive(Clone, Copy)]
pub enum Start {
    /// This tick.
    At(u32),
    Report,
}

#[derive(Default)]
pub struct Replayer {
    opening: Option<(Task<Option<Fetched>>, Start)>,
    watching: Option<MatchScreen>,
    failure: Option<String>,
}

impl Replayer {
    pub fn open(&mut self, start: Start, record: impl FnOnce() -> Fetched + Send + 'static) {
        let task = Task::start(None, move |_, found| {
            let recording = record();
            *found.lock() = Some(recording);
            Ok(())
        });
        self.opening = Some((task, start));
    }

    pub fn on_show(&mut self) -> Option<&mut MatchScreen> {
        self.watching.as_mut()
    }

    /// Gives whether a match has taken the page.
    pub fn show(&mut self, ui: &mut Ui, store: &Store) -> bool {
        self.finish_opening(ui, store);
        self.show_failure(ui);
        let Some(watching) = &mut self.watching else { return false };
        if watching.show(ui, store).is_some() {
            self.watching = None;
            ui.request_repaint();
        }
        true
    }

    fn finish_opening(&mut self, ui: &Ui, store: &Store) {
        if self.opening.is_some() {
            ui.set_cursor_icon(egui::CursorIcon::Progress);
            ui.request_repaint_after(progress::FRAME);
        }
        let Some((task, start)) = self.opening.take_if(|(task, _)| task.state().is_over()) else { return };
        let open = |recording| MatchScreen::replay(recording, store).map_err(|error| error.to_string());
        let opened = task.found().take().map(|recording| recording.and_then(open));
        match (opened, task.state(), start) {
            (Some(Ok(screen)), _, Start::At(tick)) => drop(self.watching.insert(screen).seek(tick)),
            (Some(Ok(screen)), _, Start::Report) => self.watching.insert(screen).open_report(),
            (Some(Err(reason)), ..) | (None, State::Failed(reason), _) => self.failure = Some(reason),
            (None, ..) => {}
        }
    }

    fn show_failure(&mut self, ui: &Ui) {
        let Some(failure) = &self.failure else { return };
        let answer = widgets::confirm(ui, t!("history-cannot-open"), &[capitalised(failure)], None, t!("close"));
        self.failure.take_if(|_| answer.is_some());
    }
}
