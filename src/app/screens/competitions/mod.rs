//! The Competitions tab: the stored leagues and cups, until one is opened.

mod bracket;
mod entry_form;
pub(super) mod fixture_dialog;
pub(super) mod fixtures;
mod forecast;
mod list;
mod matchday;
mod next_match;
mod open_competition;
mod players;
pub(super) mod table;
#[cfg(test)]
mod tests;
pub(super) mod views;
pub(super) mod winners;

use egui::{Align2, Color32, Rect, RichText, Ui};

use self::entry_form::EntryForm;
use self::list::List;
use self::open_competition::OpenCompetition;
use super::live::MatchScreen;
use crate::app::stored_teams::StoredTeams;
use crate::app::theme;
use crate::app::widgets::{Strip, text_in};
use crate::competition::{Coach, Competition};
use crate::store::CompetitionId;

/// Where the user asked to go.
#[derive(Clone, Copy)]
enum Navigation {
    List,
    New,
    Open(CompetitionId),
}

enum Page {
    List(List),
    New(EntryForm),
    Open(Box<OpenCompetition>),
}

pub struct CompetitionsScreen(Page);

impl Default for CompetitionsScreen {
    fn default() -> Self {
        Self(Page::List(List::default()))
    }
}

impl CompetitionsScreen {
    /// Reads what it shows again when it is next in front.
    pub fn refresh(&mut self) {
        match &mut self.0 {
            Page::List(list) => list.refresh(),
            Page::New(_) => {}
            Page::Open(open) => open.is_stale = true,
        }
    }

    pub fn on_show(&mut self) -> Option<&mut MatchScreen> {
        let open = self.open()?;
        open.live.as_mut().or(open.replayer.on_show())
    }

    pub fn replay(&mut self) -> Option<&mut MatchScreen> {
        self.open()?.replayer.on_show()
    }

    /// The live match's minute and score, if there is one.
    pub fn summary(&mut self, ui: &Ui) -> Option<String> {
        self.open()?.live.as_mut()?.summary(ui)
    }

    fn open(&mut self) -> Option<&mut OpenCompetition> {
        if let Page::Open(open) = &mut self.0 { Some(open) } else { None }
    }

    pub fn show(&mut self, ui: &mut Ui, stored_teams: &StoredTeams) {
        let navigation = match &mut self.0 {
            Page::List(list) => list.show(ui, stored_teams.store()),
            Page::New(form) => form.show(ui, stored_teams),
            Page::Open(open) => open.show(ui, stored_teams.store()),
        };
        self.0 = match navigation {
            None => return,
            Some(Navigation::List) => Page::List(List::default()),
            Some(Navigation::New) => Page::New(EntryForm::new(stored_teams)),
            Some(Navigation::Open(id)) => match stored_teams.store().competition(id) {
                Ok(competition) => Page::Open(Box::new(OpenCompetition::new(id, competition))),
                Err(error) => Page::List(List::after(error.to_string())),
            },
        };
        ui.request_repaint();
    }
}

/// A team's colour and name. The user's own is bold, and in the accent colour.
pub(super) fn team_in(ui: &mut Ui, rect: Rect, align: Align2, competition: &Competition, entrant: usize) {
    let entrant = &competition.entrants[entrant];
    let name = RichText::new(&entrant.team.name);
    let name = if entrant.coach == Coach::You { name.font(theme::bold(13.0)).color(theme::ACCENT) } else { name };
    dotted(ui, rect, align, Strip::of(&entrant.team).on_panel(), name);
}

/// Text with a dot on the side that it keeps to.
pub(super) fn dotted(ui: &mut Ui, rect: Rect, align: Align2, colour: Color32, text: RichText) {
    let (dot, rest) = match align {
        Align2::RIGHT_CENTER => (rect.right() - 5.0, rect.with_max_x(rect.right() - 18.0)),
        _ => (rect.left() + 5.0, rect.with_min_x(rect.left() + 18.0)),
    };
    ui.painter().circle_filled(egui::pos2(dot, rect.center().y), 5.0, colour);
    text_in(ui, rest, align, text);
}
