//! The Tactics and Strategies forms by themselves, for a team whose players cannot be edited.

use egui::{Label, Rect, RichText, Ui};
use touchline_text::t;

use super::confirmation::Confirmation;
use super::draft::TeamDraft;
use super::view::{Form, View};
use super::{strategies, tactics};
use crate::app::{theme, widgets};
use crate::club::Team;
use crate::store::TeamId;

pub struct PlanEditor {
    draft: TeamDraft,
    view: View,
}

impl PlanEditor {
    pub fn new(team: &Team) -> Self {
        Self { draft: TeamDraft::open(TeamId::NOT_STORED, team), view: View { form: Form::Tactics, ..View::default() } }
    }

    /// Takes the team as it is now, if that is not as it was last given out.
    pub fn follow(&mut self, team: &Team) {
        if self.draft.saved() != team {
            (self.draft, self.view.confirmation) = (TeamDraft::open(TeamId::NOT_STORED, team), None);
        }
    }

    /// Gives the team after each edit that can be saved. `note` stands under the forms.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, note: &str) -> Option<&Team> {
        let (body, foot) = widgets::split_bottom(rect, theme::CONTROL_HEIGHT);
        let Self { draft, view } = self;
        draft.follow_language();
        view.keep_within(&draft.team);
        if view.form == Form::Strategies {
            strategies::show(ui, body, draft, view);
        } else {
            tactics::show(ui, body, draft, view);
        }
        let foot = &mut widgets::left_to_right(ui, foot);
        widgets::segmented(foot, &mut view.form, &Form::all()[2..]);
        let obstacle = draft.obstacle().map(|obstacle| t!("teams-not-saved-because", reason = obstacle.reason));
        if obstacle.is_some() && foot.button(t!("teams-discard")).clicked() {
            draft.discard();
        }
        let text = obstacle.map_or(widgets::dim(note), |text| RichText::new(text).color(theme::DANGER));
        foot.add(Label::new(text).truncate());

        let answer = view.confirmation.as_ref().and_then(|confirmation| confirmation.ask(ui, Some(draft)));
        if let (Some(true), Some(Confirmation::Delete(part))) =
            (answer, view.confirmation.take_if(|_| answer.is_some()))
        {
            part.remove_from(&mut draft.team);
            draft.typed.clear();
        }
        // A drag is saved when it ends, not at every step.
        ui.ctx().dragged_id().is_none().then(|| draft.take_if_changed()).flatten()
    }
}
