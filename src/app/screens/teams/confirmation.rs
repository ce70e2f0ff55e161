//! What the user is asked before anything is lost.

use egui::Ui;
use touchline_text::{capitalised, t};

use super::draft::TeamDraft;
use crate::app::widgets;
use crate::club::Team;
use crate::store::TeamId;

pub enum Confirmation {
    DeleteTeam,
    Delete(Part),
    /// Whether to give up an edit that cannot be saved, in order to go somewhere.
    Discard(Destination),
    /// The database refused; there is nothing to choose.
    Failed(String),
}

#[derive(Clone, Copy)]
pub enum Destination {
    Team(TeamId),
    NewTeam,
    Import,
    Exit,
}

/// An index into one of the team's lists.
#[derive(Clone, Copy)]
pub enum Part {
    Player(usize),
    Tactic(usize),
    Strategy(usize),
}

impl Part {
    pub fn remove_from(self, team: &mut Team) {
        match self {
            Self::Player(index) => team.remove_player(team.players[index].number),
            Self::Tactic(index) => team.remove_tactic(&team.tactics[index].name.clone()),
            Self::Strategy(index) => drop(team.strategies.remove(index)),
        }
    }

    fn name(self, team: &Team) -> Option<&String> {
        match self {
            Self::Player(index) => team.players.get(index).map(|player| &player.name),
            Self::Tactic(index) => team.tactics.get(index).map(|tactic| &tactic.name),
            Self::Strategy(index) => team.strategies.get(index).map(|strategy| &strategy.name),
        }
    }

    fn consequences(self, draft: &TeamDraft) -> Vec<String> {
        let mut lines = Vec::new();
        if !matches!(self, Self::Strategy(_)) {
            let deletion_effects = draft.team.deletion_effects(|team| self.remove_from(team));
            for (heading, names) in [
                (t!("teams-delete-new-drafts"), deletion_effects.new_drafts),
                (t!("teams-delete-also-changed"), deletion_effects.also_changed),
            ] {
                let list: String = names.iter().map(|name| format!("\n  •  {}", capitalised(name))).collect();
                lines.extend((!list.is_empty()).then(|| format!("{heading}{list}")));
            }
        }
        if lines.is_empty() {
            lines.push(t!("teams-delete-affects-nothing").to_owned());
        }
        lines.extend(draft.refusals().map(|(_, reason)| t!("teams-delete-discards-entry", reason)));
        lines
    }
}

impl Confirmation {
    /// Shows the question, and gives whether the user agreed. `None` until it is answered.
    pub fn ask(&self, ui: &Ui, draft: Option<&TeamDraft>) -> Option<bool> {
        let Some((title, lines, yes, no)) = self.wording(draft) else { return Some(false) };
        widgets::confirm(ui, &title, &lines, yes.map(widgets::danger_button), no)
    }

    /// The title, the paragraphs, and the buttons for yes and no. `None` if it no longer applies.
    fn wording(&self, draft: Option<&TeamDraft>) -> Option<(String, Vec<String>, Option<&'static str>, &'static str)> {
        Some(match self {
            Self::Failed(reason) => (t!("teams-failed-title").to_owned(), vec![capitalised(reason)], None, t!("close")),
            Self::DeleteTeam => {
                let warning = t!("teams-delete-team-warning").to_owned();
                (
                    t!("teams-delete-team-title", team = draft?.team.name),
                    vec![warning],
                    Some(t!("teams-delete-yes")),
                    t!("teams-delete-no"),
                )
            }
            Self::Delete(part) => {
                let title = t!("teams-delete-part-title", name = part.name(&draft?.team)?);
                (title, part.consequences(draft?), Some(t!("teams-delete-yes")), t!("teams-delete-no"))
            }
            Self::Discard(_) => {
                let title = t!("teams-unsaved-title", team = draft?.team.name);
                let reason = format!("{}.", capitalised(&draft?.obstacle()?.reason));
                (title, vec![reason], Some(t!("teams-unsaved-discard")), t!("teams-unsaved-keep"))
            }
        })
    }
}
