//! Finding a team among many.

use egui::{Response, TextEdit, Ui};
use touchline_text::t;

use crate::app::stored_teams::StoredTeams;
use crate::app::widgets;
use crate::club::{Team, search_key};
use crate::store::TeamId;

/// No more teams than this need no search.
const A_FEW: usize = 12;

/// Gives the teams whose names have every word, and the box to type those in, if one is shown.
pub fn show<'a>(
    ui: &mut Ui,
    search: &mut String,
    stored_teams: &'a StoredTeams,
) -> (Vec<&'a (TeamId, Team)>, Option<Response>) {
    if stored_teams.teams().len() <= A_FEW {
        return (stored_teams.teams().iter().collect(), None);
    }
    let field = ui.add(TextEdit::singleline(search).hint_text(t!("picker-find-team")).desired_width(f32::INFINITY));
    let words = search_key(search);
    let has_them = |team: &Team| {
        let key = search_key(&format!("{} {}", team.name, team.short_name));
        words.split_whitespace().all(|word| key.contains(word))
    };
    let found: Vec<_> = stored_teams.teams().iter().filter(|(_, team)| words.is_empty() || has_them(team)).collect();
    if found.is_empty() {
        widgets::dim_text(ui, t!("picker-no-team-found"));
    }
    (found, Some(field.accessible_name(t!("picker-find-team"))))
}
