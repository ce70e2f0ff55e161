//! What the boards draw on a pitch: a tactic's players, and arrows.

use egui::{Align2, Color32, Id, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo};
use touchline_text::t;

use crate::app::screens::teams::fields;
use crate::app::theme;
use crate::app::widgets::{Pitch, Shirt, Strip};
use crate::club::{Tactic, Team};

/// A pitch, with the size of the markers on it.
pub struct Markers {
    pub pitch: Pitch,
    pub radius: f32,
}

impl Markers {
    /// Makes a player's marker a button.
    pub fn interact(&self, ui: &Ui, team: &Team, (number, centre): (u8, Pos2), sense: Sense, lit: bool) -> Response {
        let area = Rect::from_center_size(centre, Vec2::splat(2.0 * self.radius + 4.0));
        let marker = ui.interact(area, Id::unique(("board", number)), sense);
        let label = team.player(number).map(fields::shirt_and_name).unwrap_or_default();
        marker.widget_info(|| WidgetInfo::selected(egui::Role::Button, true, lit, &label));
        marker
    }

    /// Those with a ring are drawn on top.
    pub fn paint_shirts(
        &self,
        ui: &Ui,
        (team, tactic): (&Team, &Tactic),
        places: &[(u8, Pos2)],
        ring: impl Fn(u8) -> Option<Color32>,
    ) {
        let outfield = Strip::of(team);
        let shirt = |&(number, centre): &(u8, Pos2)| {
            let keeper = tactic.goalkeeper == Some(number);
            let strip = if keeper { Strip::keeper_among(&[outfield]) } else { outfield };
            Shirt { ring: ring(number), ..Shirt::new(centre, number, strip, keeper) }
        };
        let mut shirts: Vec<_> = places.iter().map(shirt).collect();
        shirts.sort_by_key(|shirt| shirt.ring.is_some());
        self.pitch.paint_shirts(ui, self.radius, shirts);
    }

    pub fn paint_caption(&self, ui: &Ui, centre: Pos2, text: &str) {
        self.pitch.paint_caption(ui, centre + Vec2::DOWN * (self.radius + 4.0), text);
    }

    /// Over a marker, and fainter than a caption.
    pub fn paint_heading(&self, ui: &Ui, centre: Pos2, text: &str, colour: Color32) {
        let galley = ui.painter().layout_no_wrap(text.to_owned(), theme::regular(11.0), colour);
        let rect = Align2::CENTER_BOTTOM.anchor_size(centre + Vec2::UP * (self.radius + 7.0), galley.size());
        ui.painter().rect_filled(rect.expand2(Vec2::new(4.0, 0.5)), 4, theme::SURROUND);
        ui.painter().galley(rect.min, galley, colour);
    }

    /// For a crowded board: names only the player who is pointed at.
    pub fn name_the_pointed(&self, ui: &Ui, team: &Team, places: &[(u8, Pos2)]) {
        let pointed = places.iter().find(|place| ui.rect_contains_pointer(Rect::from_pos(place.1).expand(self.radius)));
        if let Some(&(number, centre)) = pointed {
            self.paint_caption(ui, centre, team.player(number).map_or("", fields::surname));
        }
    }

    pub fn paint_unfit(&self, ui: &Ui) {
        let rect = self.pitch.rect();
        self.pitch.projection().paint_tag(ui, rect.center(), t!("tactics-incomplete"), rect.width());
    }
}

/// It stops so many points short of each end, and is left out if that leaves no room for its head.
pub fn paint_arrow(ui: &Ui, [from, to]: [Pos2; 2], [after, before]: [f32; 2], colour: Color32) {
    const HEAD: f32 = 7.0;
    if from.distance(to) < after + before + HEAD {
        return;
    }
    let way = (to - from).normalized();
    let tip = to - way * before;
    let (neck, aside) = (tip - way * HEAD, way.rot90() * 0.6 * HEAD);
    ui.painter().line_segment([from + way * after, neck], (1.5, colour));
    ui.painter().add(Shape::convex_polygon(vec![tip, neck + aside, neck - aside], colour, Stroke::NONE));
}
