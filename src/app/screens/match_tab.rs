//! The Match tab: set-up, until a match is live.

use egui::Ui;
use tap::Tap;

use super::MatchOrigin;
use super::live::MatchScreen;
use super::match_command::Exit;
use super::picking::random_seed;
use super::setup::{Choice, SetupScreen};
use crate::app::stored_teams::StoredTeams;
use crate::engine::Fixture;
use crate::store::TeamId;

#[derive(Default)]
pub struct MatchTab {
    setup: SetupScreen,
    live: Option<MatchScreen>,
    /// The teams that kicked off last from set-up.
    playing: Vec<TeamId>,
}

impl MatchTab {
    /// Starts a match, in place of any that is live. If it cannot start, set-up says why.
    pub fn kick_off(&mut self, fixture: Fixture, origin: MatchOrigin, speed: Option<f32>, stored_teams: &StoredTeams) {
        self.live = None;
        let started = MatchScreen::live(fixture, origin, speed, stored_teams.store());
        self.setup.failure = started.as_ref().err().map(ToString::to_string);
        self.live = started.ok();
    }

    /// For the next match. One that is under way plays on; one that is safely over makes way.
    pub fn put_at_home(&mut self, team: TeamId) {
        self.setup.put_at_home(team);
        self.live.take_if(|live| live.is_stored());
    }

    pub fn on_show(&mut self) -> Option<&mut MatchScreen> {
        self.live.as_mut()
    }

    /// The teams whose plans one of two players must not read.
    pub fn secret_teams(&mut self) -> Vec<TeamId> {
        match self.live.as_mut().map(MatchScreen::keeps_secrets) {
            Some(true) => self.playing.clone(),
            Some(false) => Vec::new(),
            None => self.setup.secret_teams(),
        }
    }

    /// The live match's minute and score, if there is one.
    pub fn summary(&mut self, ui: &Ui) -> Option<String> {
        self.live.as_mut()?.summary(ui)
    }

    /// Returns whether the user asked for the Teams tab.
    pub fn show(&mut self, ui: &mut Ui, stored_teams: &StoredTeams) -> bool {
        let next = if let Some(live) = &mut self.live {
            let Some(exit) = live.show(ui, stored_teams.store()) else { return false };
            // By full time both strategies are known, so a rematch has no secret to keep.
            let rematch = (live.fixture().clone().tap_mut(|it| it.seed = random_seed()), MatchOrigin::Live);
            self.live = None;
            (exit == Exit::Rematch).then_some(rematch)
        } else {
            match self.setup.show(ui, stored_teams) {
                Some(Choice::KickOff(fixture, origin)) => {
                    self.playing = self.setup.teams();
                    Some((*fixture, origin))
                }
                Some(Choice::EditTeams) => return true,
                None => return false,
            }
        };
        if let Some((fixture, origin)) = next {
            self.kick_off(fixture, origin, None, stored_teams);
        }
        ui.request_repaint();
        false
    }
}
