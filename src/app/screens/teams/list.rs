//! The list of teams, with New team and Import.

use egui::{Button, Rect, RichText, ScrollArea, Ui, vec2};
use touchline_text::t;

use super::confirmation::Destination;
use super::draft::TeamDraft;
use super::view::View;
use crate::app::screens::team_search;
use crate::app::stored_teams::StoredTeams;
use crate::app::theme;
use crate::app::widgets::{self, Strip, bold};

const ROW_HEIGHT: f32 = 36.0;

/// Returns where the user asked to go.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    stored_teams: &StoredTeams,
    draft: Option<&TeamDraft>,
    view: &mut View,
    search: &mut String,
) -> Option<Destination> {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, theme::PANEL);
    let (names, buttons) = widgets::split_bottom(rect.shrink(8.0), theme::CONTROL_HEIGHT);
    let (heading, names) = names.split_top_bottom_at_y(names.top() + 34.0);
    widgets::section_heading(&mut widgets::left_to_right(ui, heading.translate(vec2(8.0, 0.0))), t!("teams"));

    let list = &mut widgets::top_down(ui, names);
    let (teams, open) = (team_search::show(list, search, stored_teams).0, draft.map(TeamDraft::id));

    let mut area = ScrollArea::vertical().id_salt("teams");
    if std::mem::take(&mut view.scroll_to_team) {
        let above = teams.iter().position(|(id, _)| Some(*id) == open).unwrap_or(0) as f32 * ROW_HEIGHT;
        let furthest = teams.len() as f32 * ROW_HEIGHT - list.available_height();
        area = area.vertical_scroll_offset((above - list.available_height() / 2.0).min(furthest).max(0.0));
    }
    let destination = widgets::long_list(list, area, ROW_HEIGHT, &teams, |ui, (id, team)| {
        let is_open = Some(*id) == open;
        let row = widgets::list_row(ui, ROW_HEIGHT, is_open, &team.name);
        ui.painter().circle_filled(row.rect.left_center() + vec2(16.0, 0.0), 7.0, Strip::of(team).on_panel());
        let name = if is_open { bold(&team.name, 13.0) } else { RichText::new(&team.name) };
        widgets::paint_line(ui, row.rect.shrink(4.0).with_min_x(row.rect.left() + 32.0), name);
        (row.clicked() && !is_open).then_some(Destination::Team(*id))
    });

    let new = if draft.is_some() { Button::new(t!("teams-new")) } else { widgets::primary_button(t!("teams-new")) };
    let [left, right] = widgets::columns(buttons, 4.0, [0.0; 2]);
    let new = ui.place(left, new).clicked().then_some(Destination::NewTeam);
    let import = ui.place(right, Button::new(t!("import"))).clicked().then_some(Destination::Import);
    import.or(new).or(destination)
}
