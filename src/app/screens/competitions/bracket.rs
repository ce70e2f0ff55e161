//! A cup, drawn as a bracket.

use egui::scroll_area::ScrollBarVisibility;
use egui::style::ScrollStyle;
use egui::{Align2, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};
use touchline_text::t;

use super::{dotted, team_in};
use crate::app::theme;
use crate::app::widgets::{self, Strip, dim, small, text_in};
use crate::competition::{Competition, Pairing, Slot, Tie};

const TIE_HEIGHT: f32 = 52.0;
/// Between stages, for the lines that join them.
const JOIN: f32 = 20.0;
const HEADING: f32 = 16.0;

/// Where the ties go, from the bracket's top left corner.
struct BracketLayout {
    size: Vec2,
    /// How much of it the scroll bars leave in sight.
    view: Vec2,
    tie_width: f32,
    first_ties: usize,
}

impl BracketLayout {
    fn fit(room: Vec2, bar: f32, stages: usize) -> Self {
        let first_ties = 1 << (stages - 1);
        let (count, first) = (stages as f32, first_ties as f32);
        let within = |view: Vec2| {
            let tie_width = ((view.x - JOIN * (count - 1.0)) / count).floor().clamp(160.0, 280.0);
            let pitch = (view.y / first).floor().max(TIE_HEIGHT + 8.0);
            Self { size: vec2(count * (tie_width + JOIN) - JOIN, pitch * first), view, tie_width, first_ties }
        };
        let whole = within(room);
        if whole.size.x <= room.x && whole.size.y <= room.y { whole } else { within(room - Vec2::splat(bar)) }
    }

    fn tie(&self, stage: usize, nth: usize) -> Rect {
        let middle = (self.size.y * (nth as f32 + 0.5) / (self.first_ties >> stage) as f32).round();
        let corner = pos2(stage as f32 * (self.tie_width + JOIN), middle - TIE_HEIGHT / 2.0);
        Rect::from_min_size(corner, vec2(self.tie_width, TIE_HEIGHT))
    }

    fn scrolled_to(&self, tie: Rect) -> Vec2 {
        (tie.center().to_vec2() - self.view / 2.0).min(self.size - self.view).max(Vec2::ZERO)
    }
}

/// Gives the fixture that was clicked: the latest leg that has been played, or else the first. `shown` is the stage that it
/// last scrolled to.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    competition: &Competition,
    stages: &[Vec<Tie>],
    shown: &mut Option<usize>,
) -> Option<Pairing> {
    widgets::card_at(ui, rect, |ui| {
        ui.spacing_mut().scroll = ScrollStyle::solid();
        let headings = ui.allocate_space(vec2(ui.available_width(), HEADING)).1;
        let layout = BracketLayout::fit(ui.available_size(), ui.spacing().scroll.allocated_width(), stages.len());
        let size = layout.size;
        // Bars that slide in would cover the edge of a tie that was scrolled to before they came.
        let scrolls = [size.x > layout.view.x, size.y > layout.view.y];
        let sheet = ScrollArea::new(scrolls).id_salt(("bracket", scrolls)).auto_shrink(false);
        let mut sheet = sheet.scroll_bar_visibility(ScrollBarVisibility::AlwaysVisible);
        // Each new stage opens on the user's tie, or else on its first.
        let stage = competition.round().map_or(stages.len() - 1, |round| round / competition.format.legs());
        if shown.replace(stage) != Some(stage) {
            let is_yours = |tie: &Tie| competition.yours().is_some_and(|yours| tie.teams.contains(&Some(yours)));
            let nth = stages[stage].iter().position(is_yours).unwrap_or(0);
            sheet = sheet.scroll_offset(layout.scrolled_to(layout.tie(stage, nth)));
        }
        let sheet = sheet.show(ui, |ui| {
            let corner = ui.allocate_exact_size(size, Sense::hover()).0.min;
            let mut clicked = None;
            for (stage, ties) in stages.iter().enumerate() {
                let span = size.y / ties.len() as f32;
                for (nth, tie) in ties.iter().enumerate() {
                    let rect = layout.tie(stage, nth).translate(corner.round().to_vec2());
                    let (left, middle) = (rect.left(), rect.center().y);
                    if stage > 0 {
                        let (fork, arms) = (left - JOIN / 2.0, [-0.25, 0.25].map(|it| (middle + it * span).round()));
                        let line = Stroke::new(1.0, theme::LINE.lerp_to_gamma(theme::DIM, 0.3));
                        ui.painter().vline(fork, arms[0]..=arms[1], line);
                        ui.painter().hline(fork..=left, middle, line);
                        arms.iter().for_each(|&arm| _ = ui.painter().hline(left - JOIN..=fork, arm, line));
                    }
                    let first_leg = Slot { round: stage * competition.format.legs(), nth };
                    if ui.is_rect_visible(rect) && show_tie(ui, rect, competition, tie, first_leg) {
                        clicked = Some(tie.legs.last().map_or(first_leg, |&(slot, _)| slot));
                    }
                }
            }
            clicked
        });
        // They follow the sheet sideways, and stay in sight as it goes up and down.
        let painter = ui.painter_at(headings);
        for stage in 0..stages.len() {
            let corner = headings.min + vec2(layout.tie(stage, 0).left() - sheet.state.clamped_offset().x, 0.0);
            let name = competition.stage_name(stage).to_uppercase();
            painter.text(corner, Align2::LEFT_TOP, name, theme::bold(11.0), theme::DIM);
        }
        competition.pairing(sheet.inner?)
    })
}

fn show_tie(ui: &mut Ui, rect: Rect, competition: &Competition, tie: &Tie, slot: Slot) -> bool {
    let names = tie.teams[0].zip(tie.teams[1]).map(|teams| <[_; 2]>::from(teams).map(|it| competition.team_name(it)));
    let response =
        ui.interact(rect, ui.scope_id().with(slot), if names.is_some() { Sense::click() } else { Sense::hover() });
    if let Some([upper, lower]) = names {
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("competitions-screen-tie", upper, lower)));
    }
    let is_lit = names.is_some() && (response.hovered() || response.has_focus());
    let is_yours = competition.yours().is_some_and(|yours| tie.teams.contains(&Some(yours)));
    let outline = if is_yours { Stroke::new(1.0, theme::ACCENT) } else { Stroke::NONE };
    let fill = if is_lit { theme::LINE } else { theme::RAISED };
    ui.painter().rect(rect, theme::CONTROL_RADIUS, fill, outline, StrokeKind::Inside);
    let halves = <[_; 2]>::from(rect.shrink2(vec2(8.0, 3.0)).split_top_bottom_at_fraction(0.5));
    for (place, (half, team)) in halves.into_iter().zip(tie.teams).enumerate() {
        let Some(team) = team else {
            let name = small(if tie.is_bye { t!("competitions-screen-bye") } else { "–" });
            text_in(ui, half.with_min_x(half.left() + 18.0), Align2::LEFT_CENTER, name);
            continue;
        };
        let is_out = tie.winner.is_some_and(|winner| winner != team);
        let (font, ink) = if is_out { (theme::regular(13.0), theme::DIM) } else { (theme::bold(13.0), theme::TEXT) };
        let mut edge = half.right_center();
        let kicks = tie.shootout.map(|kicks| (format!("({})", kicks[place]), 24.0));
        for (text, width) in
            kicks.into_iter().chain(tie.legs.iter().rev().map(|(_, goals)| (goals[place].to_string(), 18.0)))
        {
            ui.painter().text(edge, Align2::RIGHT_CENTER, text, font.clone(), ink);
            edge.x -= width;
        }
        let (name, entrant) = (half.with_max_x(edge.x), &competition.entrants[team]);
        if is_out {
            let faded = theme::RAISED.lerp_to_gamma(Strip::of(&entrant.team).on_panel(), 0.4);
            dotted(ui, name, Align2::LEFT_CENTER, faded, dim(&entrant.team.name));
        } else {
            team_in(ui, name, Align2::LEFT_CENTER, competition, team);
        }
    }
    response.clicked()
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::competition::testing::{CUP, enter, finish_with};

    #[test]
    fn a_large_cup_opens_with_its_final_clear_of_the_scroll_bars() {
        let cup = finish_with(enter(CUP, 37, 1), |_| [1, 0]);
        let (stages, card, mut shown) =
            (cup.bracket(), Rect::from_min_size(pos2(10.0, 10.0), vec2(700.0, 500.0)), None);
        let mut app = Harness::builder()
            .with_context_setup(theme::install)
            .build_ui(|ui| _ = show(ui, card, &cup, &stages, &mut shown));
        app.run_steps(5);
        let [upper, lower] = stages[5][0].teams.map(|team| cup.team_name(team.unwrap()));
        let tie = app.get_by_label(&format!("{upper} against {lower}")).rect();
        let inside = card.shrink(theme::PADDING.into());
        let in_sight = inside.with_max_x(inside.right() - ScrollStyle::solid().allocated_width());
        assert!(in_sight.contains_rect(tie), "{tie:?} in {in_sight:?}");
    }
}
