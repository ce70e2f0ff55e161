//! Who passed to whom.

use std::cmp::Reverse;

use egui::{Align2, Pos2, Rect, Sense, Ui, vec2};
use touchline_text::t;

use super::{ReportData, team_heading};
use crate::app::theme;
use crate::app::widgets::{self, Pitch, Shirt, dim, small, text_in};
use crate::club::Role;
use crate::engine::Side;

/// Fewer passes than this between two players get no line.
const FEWEST_PASSES: u32 = 4;
const ROW_HEIGHT: f32 = 22.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, data: &ReportData, side: Side) {
    widgets::card_at(ui, rect, |ui| {
        team_heading(ui, data.sides, side);
        let height =
            (ui.available_width() / Pitch::ASPECT).min(ui.available_height() - 3.0 * ROW_HEIGHT - 32.0).floor();
        let pitch = Pitch::new(widgets::row(ui, height));
        pitch.paint(ui);
        let mut links: Vec<_> = data.report.links(side).collect();
        links.sort_by_key(|link| Reverse(link.passes));
        let most = links.first().map_or(1, |link| link.passes) as f32;

        let starters = data.report.players(side).into_iter().filter(|line| line.came_on.is_none());
        let mut places: Vec<_> =
            starters.filter_map(|line| Some((line, pitch.point(line.on_the_ball()?.0 * side.direction(1))))).collect();
        let radius = (height / 30.0).clamp(10.0, 15.0);
        spread(&mut places, 2.0 * radius + 2.0);
        let mut pointed_at = None;
        for &(line, place) in &places {
            let area = Rect::from_pos(place).expand(radius);
            let marker = ui.interact(area, ui.scope_id().with((side, line.number)), Sense::hover());
            let (name, his) = (data.sides.name(side, line.number), line.counts);
            let passes = t!("report-passes-completed", completed = his.passes_completed, count = his.passes);
            let marker = marker.on_hover_text(format!("{name}\n{passes}"));
            pointed_at = pointed_at.or(marker.hovered().then_some(line.number));
        }
        let place_of = |number| places.iter().find(|(line, _)| line.number == number).map(|&(_, place)| place);
        let is_drawn =
            |passes, between: [u8; 2]| pointed_at.map_or(passes >= FEWEST_PASSES, |him| between.contains(&him));
        for link in links.iter().filter(|link| is_drawn(link.passes, link.between)) {
            if let [Some(one), Some(other)] = link.between.map(place_of) {
                let weight = link.passes as f32 / most;
                let colour = theme::CHALK.gamma_multiply(0.15 + 0.8 * weight);
                ui.painter().line_segment([one, other], (0.8 + 6.0 * weight * weight, colour));
            }
        }
        let shirts = places.iter().map(|&(line, place)| {
            Shirt::new(place, line.number, data.sides.strip(side, line.role), line.role == Role::Goalkeeper)
        });
        pitch.paint_shirts(ui, radius, shirts);

        let key = [t!("report-passing-caption"), super::attacking_direction(side)].join(" ");
        let caption = widgets::row(ui, 16.0);
        text_in(ui, caption, Align2::LEFT_CENTER, small(key));
        ui.spacing_mut().item_spacing.y = 0.0;
        for link in links.iter().take((ui.available_height() / ROW_HEIGHT) as usize) {
            let [pair, bar, passes] = widgets::columns(widgets::row(ui, ROW_HEIGHT), 8.0, [0.0, 0.0, 68.0]);
            let [one, other] = link.between.map(|number| format!("{number} {}", data.sides.surname(side, number)));
            text_in(ui, pair, Align2::LEFT_CENTER, format!("{one} – {other}"));
            widgets::paint_bar(ui, bar, 4.0, link.passes as f32 / most, data.sides.colour(side));
            let text = t!("report-passes", count = link.passes);
            text_in(ui, passes, Align2::RIGHT_CENTER, dim(text));
        }
    });
}

/// Nudges markers apart, so that every number can be read.
fn spread<T>(places: &mut [(T, Pos2)], gap: f32) {
    let count = places.len();
    for (one, other) in (0..8).flat_map(|_| 0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let between = places[one].1 - places[other].1 + vec2(0.01, 0.0);
        let push = between.normalized() * (gap - between.length()).max(0.0) / 2.0;
        (places[one].1, places[other].1) = (places[one].1 + push, places[other].1 - push);
    }
}
