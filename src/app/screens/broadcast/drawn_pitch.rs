//! The pitch as it was drawn, for naming the players and for whoever handles the pointer.

use egui::{Pos2, Rect, Ui, vec2};

use super::{Overlay, PitchScene, PitchView};
use crate::app::widgets::Projection;
use crate::engine::Side;

/// About the size of a name's tag.
const TAG: egui::Vec2 = vec2(64.0, 18.0);
const WIDEST_TAG: f32 = 130.0;

pub struct DrawnPitch {
    pub projection: Projection,
    pub(super) players: Vec<DrawnPlayer>,
}

/// All of him is within one and a half radii of his centre.
pub(super) struct DrawnPlayer {
    pub who: (Side, u8),
    pub centre: Pos2,
    pub radius: f32,
}

impl DrawnPitch {
    /// The nearest player, if the point is on or beside him.
    pub fn player_at(&self, point: Pos2) -> Option<(Side, u8)> {
        let gap = |player: &DrawnPlayer| player.centre.distance(point) / player.radius;
        let nearest = self.players.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        nearest.filter(|player| gap(player) < 2.0).map(|player| player.who)
    }

    pub fn name_tag(&self, ui: &Ui, who: (Side, u8), above: bool, name: &str) {
        if let Some(top) = self.tag_top(who, above) {
            self.projection.paint_tag(ui, top, name, WIDEST_TAG);
        }
    }

    /// Everybody's if they are asked for, and otherwise that of the player who has the ball. Unless `above` says
    /// where they stand, his moves out of the others' way.
    pub(super) fn paint_names(&self, ui: &Ui, scene: &PitchScene, pitch_view: &mut PitchView, above: Option<bool>) {
        let name = |who: (Side, u8), above| self.name_tag(ui, who, above, scene.sides.surname(who.0, who.1));
        if pitch_view.shows(Overlay::Names) {
            self.players.iter().for_each(|player| name(player.who, above == Some(true)));
        } else if let Some(carrier) = scene.frame().ball.carrier {
            pitch_view.name_above ^= self.is_tag_covered(carrier, pitch_view.name_above)
                && !self.is_tag_covered(carrier, !pitch_view.name_above);
            name(carrier, above.unwrap_or(pitch_view.name_above));
        }
    }

    fn tag_top(&self, who: (Side, u8), above: bool) -> Option<Pos2> {
        let &DrawnPlayer { centre, radius, .. } = self.players.iter().find(|player| player.who == who)?;
        let clear = 1.5 * radius + 3.0;
        self.projection.rect.contains(centre).then(|| centre + vec2(0.0, if above { -clear - TAG.y } else { clear }))
    }

    fn is_tag_covered(&self, who: (Side, u8), above: bool) -> bool {
        let tag = self.tag_top(who, above).map(|top| Rect::from_center_size(top + vec2(0.0, TAG.y / 2.0), TAG));
        tag.is_some_and(|tag| self.players.iter().any(|it| tag.expand(0.6 * it.radius).contains(it.centre)))
    }
}
