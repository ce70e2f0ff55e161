//! The Career tab: the stored careers and the way to start one, until one is opened.

mod competitions;
mod history;
mod home;
mod market;
mod next_match;
mod open_career;
mod player_actions;
mod player_page;
mod player_tables;
mod review;
mod scouting;
mod start;
#[cfg(test)]
mod tests;
mod trial;

use egui::Ui;

use self::open_career::OpenCareer;
use self::start::StartPage;
use super::live::MatchScreen;
use crate::app::stored_teams::StoredTeams;
use crate::competition::career::{Career, CareerFixture, PlayerId, Refusal};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Home,
    Squad,
    Plans,
    Scouting,
    Transfers,
    Competitions,
    History,
}

type Change = Box<dyn FnOnce(&mut Career) -> Result<(), Refusal>>;

/// What the user asked of a page.
enum Action {
    Continue,
    WatchLive,
    Go(Tab),
    ShowPlayer(PlayerId),
    ShowMatch(CareerFixture),
    Change(Change),
    Close,
}

impl Action {
    /// One that cannot be refused.
    fn change(change: impl FnOnce(&mut Career) + 'static) -> Self {
        Self::Change(Box::new(|career| {
            change(career);
            Ok(())
        }))
    }
}

#[derive(Default)]
pub struct CareerScreen {
    start: StartPage,
    open: Option<Box<OpenCareer>>,
}

impl CareerScreen {
    /// Reads what it shows again when it is next in front.
    pub fn refresh(&mut self) {
        self.start.refresh();
        self.open.iter_mut().for_each(|open| open.is_stale = true);
    }

    pub fn on_show(&mut self) -> Option<&mut MatchScreen> {
        let open = self.open.as_mut()?;
        open.live.as_mut().or(open.replayer.on_show())
    }

    pub fn replay(&mut self) -> Option<&mut MatchScreen> {
        self.open.as_mut()?.replayer.on_show()
    }

    /// The live match's minute and score, if there is one.
    pub fn summary(&mut self, ui: &Ui) -> Option<String> {
        self.open.as_mut()?.live.as_mut()?.summary(ui)
    }

    pub fn show(&mut self, ui: &mut Ui, stored_teams: &StoredTeams) {
        let was_open = self.open.is_some();
        if was_open {
            self.open.take_if(|open| open.show(ui, stored_teams.store()));
        } else {
            self.open = self.start.show(ui, stored_teams).map(|saved| Box::new(OpenCareer::new(saved)));
        }
        if self.open.is_some() != was_open {
            self.start.refresh();
            ui.request_repaint();
        }
    }
}
