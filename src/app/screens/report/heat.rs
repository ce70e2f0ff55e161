//! Where a player, or a side, spent the match.

use egui::{Align2, Color32, Mesh, Rect, Ui, vec2};
use touchline_text::t;

use super::{ReportData, players};
use crate::analysis::report::HeatMap;
use crate::app::theme::{self, hex};
use crate::app::widgets::{self, Pitch, bold, dim, paint_text, small, text_in};
use crate::club::Role;
use crate::engine::Side;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};

/// From cold to hot. It gets lighter all the way, so that it reads without its hues.
const RAMP: [Color32; 4] = [hex(0x7a1f6b), hex(0xe5484d), hex(0xffa53a), hex(0xfff6c2)];

pub(super) fn show(ui: &mut Ui, rect: Rect, data: &ReportData, side: &mut Side, player: &mut Option<u8>) {
    let [list, map] = widgets::columns(rect, theme::GAP, [(rect.width() * 0.25).clamp(298.0, 380.0).round(), 0.0]);
    widgets::card_at(ui, list, |ui| {
        if widgets::segmented(ui, side, &data.sides.choices()).changed() {
            *player = None;
        }
        widgets::scroll(ui, ("heat", *side), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let lines = data.report.players(*side).into_iter();
            let each = lines.map(|line| (Some(line.number), data.sides.name(*side, line.number), players::stint(line)));
            for (number, name, stint) in [(None, t!("report-outfield"), String::new())].into_iter().chain(each) {
                let row = widgets::list_row(ui, 26.0, *player == number, name);
                let [shirt, who, when] = widgets::columns(row.rect.shrink2(vec2(6.0, 0.0)), 6.0, [18.0, 0.0, 86.0]);
                let shown = number.map(|number| number.to_string()).unwrap_or_default();
                paint_text(ui, shirt, Align2::RIGHT_CENTER, bold(shown, 12.0).color(theme::DIM));
                text_in(ui, who, Align2::LEFT_CENTER, name);
                text_in(ui, when, Align2::RIGHT_CENTER, dim(stint).size(11.5));
                if row.clicked() {
                    *player = number;
                }
            }
        });
    });

    let lines = data.report.players(*side);
    player.take_if(|number| lines.iter().all(|line| line.number != *number));
    let chosen =
        lines.iter().filter(|line| player.map_or(line.role != Role::Goalkeeper, |number| line.number == number));
    let (field, key) = map.split_top_bottom_at_y(map.bottom() - 24.0);
    let pitch = Pitch::new(field);
    pitch.paint(ui);
    ui.painter().add(mesh(&pitch, &HeatMap::sum(chosen.map(|line| &line.heat)), side.direction(1)));
    let words = [t!("report-heat-caption"), super::attacking_direction(*side)].join(" ");
    text_in(ui, key, Align2::LEFT_BOTTOM, small(words));
}

fn mesh(pitch: &Pitch, heat: &HeatMap, direction: f32) -> Mesh {
    let mut mesh = Mesh::default();
    let across =
        |cell: usize, cells: usize, half: f32| (2.0 * cell as f32 / (cells - 1) as f32 - 1.0) * half * direction;
    for (cell, warmth) in heat.smoothed().into_iter().enumerate() {
        let (row, column) = (cell / HeatMap::COLUMNS, cell % HeatMap::COLUMNS);
        let place = pitch.at(across(column, HeatMap::COLUMNS, HALF_LENGTH), across(row, HeatMap::ROWS, HALF_WIDTH));
        mesh.colored_vertex(place, colour(warmth));
        if row > 0 && column > 0 {
            let [here, below] = [cell, cell - HeatMap::COLUMNS].map(|cell| cell as u32);
            mesh.add_triangle(here, here - 1, below);
            mesh.add_triangle(here - 1, below - 1, below);
        }
    }
    mesh
}

fn colour(warmth: f32) -> Color32 {
    let along = warmth * (RAMP.len() - 1) as f32;
    let stop = (along as usize).min(RAMP.len() - 2);
    RAMP[stop].lerp_to_gamma(RAMP[stop + 1], along - stop as f32).gamma_multiply((warmth * 2.5).min(0.78))
}
