//! Leaving a match, or closing the window on it, when its result would be lost.

use egui::{Button, Ui, ViewportCommand};
use touchline_text::t;

use super::{Exit, MatchOrigin, MatchScreen};
use crate::app::widgets;
use crate::workflows::viewing::Status;

/// An exit that the user has asked for.
#[derive(Clone, Copy)]
pub(super) enum ExitRequest {
    Leave(Exit),
    Window,
}

/// What stands in the way.
#[derive(Clone, Copy)]
enum ExitBlocker {
    /// A competition's match is in play. It must count, or anybody could walk out of a defeat.
    Fixture,
    /// The result is moments away.
    Result,
    /// The match is over, and could not be stored.
    Recording,
}

impl MatchScreen {
    /// Whether it is over, and in the history.
    pub fn is_stored(&mut self) -> bool {
        self.status().is_some_and(|status| matches!(status, Status::Finished(_)) && self.blocker(&status).is_none())
    }

    /// If not, it asks when it is next shown.
    pub fn may_close(&mut self) -> bool {
        self.exit_request = self.status().and_then(|status| self.blocker(&status)).map(|_| ExitRequest::Window);
        self.exit_request.inspect(|_| self.pause()).is_none()
    }

    /// Gives the exit once nothing stands in its way.
    pub(super) fn finish_exit(&mut self, ui: &Ui, status: &Status) -> Option<Exit> {
        let exit_request = self.exit_request?;
        match self.blocker(status) {
            Some(ExitBlocker::Fixture) => {
                let warning = t!("live-close-warning");
                if self.confirm_exit(
                    ui,
                    t!("live-close-title"),
                    warning,
                    widgets::primary_button(t!("live-finish-and-close")),
                ) {
                    self.viewing.skip_to_end();
                }
                return None;
            }
            Some(ExitBlocker::Result) => return None,
            Some(ExitBlocker::Recording) => {
                let warning = t!("live-discard-warning");
                self.confirm_exit(ui, t!("live-discard-title"), warning, widgets::danger_button(t!("live-discard")))
                    .then_some(())?;
            }
            None => {}
        }
        self.exit_request = None;
        Some(match exit_request {
            ExitRequest::Leave(exit) => exit,
            ExitRequest::Window => {
                ui.send_viewport_cmd(ViewportCommand::Close);
                Exit::Leave
            }
        })
    }

    pub(super) fn status(&mut self) -> Option<Status> {
        self.viewing.look(&mut self.log).map(|moment| moment.status)
    }

    fn blocker(&self, status: &Status) -> Option<ExitBlocker> {
        let counts = matches!(self.origin, MatchOrigin::Competition(_));
        match status {
            Status::Playing => counts.then_some(ExitBlocker::Fixture),
            Status::Skipping => counts.then_some(ExitBlocker::Result),
            Status::Closing => Some(ExitBlocker::Result),
            Status::Finished(ending) => self.stored(Some(ending))?.is_err().then_some(ExitBlocker::Recording),
            Status::Failed(_) => None,
        }
    }

    /// A refusal calls the exit off.
    fn confirm_exit(&mut self, ui: &Ui, title: &str, warning: &str, yes: Button) -> bool {
        let answer = widgets::confirm(ui, title, &[warning], Some(yes), t!("live-stay"));
        self.exit_request.take_if(|_| answer == Some(false));
        answer == Some(true)
    }
}
