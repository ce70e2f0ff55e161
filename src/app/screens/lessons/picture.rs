//! The pitch of each run, with the cells, and on it an overlap or the wait-for graph.

use egui::{Align2, Color32, Rect, Shape, Stroke, Ui};
use glam::{Vec2, vec2};
use touchline_text::t;

use crate::app::screens::broadcast::{Sides, cells};
use crate::app::theme;
use crate::app::widgets::{self, Pitch, Shirt};
use crate::club::Role;
use crate::engine::{BODY_RADIUS, CellRect, PlayerFrame, Scene, Side, TickTrace, Wait};
use crate::workflows::lesson::{Lesson, Run};

/// The metres from top to bottom of the view of a scene, and of an overlap or a deadlock.
const SCENE_VIEW: f32 = 12.0;
const CLOSE_VIEW: f32 = 4.5;

pub fn show(ui: &mut Ui, rect: Rect, lesson: &Lesson, sides: Sides) {
    if let [only] = &lesson.runs[..] {
        return run(ui, rect, lesson, only, sides, &t!("lesson-tick", tick = only.frame().tick));
    }
    let (upper, lower) = widgets::split_top(rect, (rect.height() - theme::GAP) / 2.0);
    for (row, (runs, name)) in
        [upper, lower].into_iter().zip(lesson.runs.chunks(2).zip([t!("lesson-no-barrier"), t!("lesson-barrier")]))
    {
        for (nth, (rect, one)) in widgets::columns(row, theme::GAP, [0.0; 2]).into_iter().zip(runs).enumerate() {
            run(
                ui,
                rect,
                lesson,
                one,
                sides,
                &t!("lesson-run-and-tick", kind = name, run = nth + 1, tick = one.frame().tick),
            );
        }
    }
}

fn middle(cells: CellRect) -> Vec2 {
    let [least, most] = cells.corners();
    least.midpoint(most)
}

fn run(ui: &Ui, rect: Rect, lesson: &Lesson, run: &Run, sides: Sides, caption: &str) {
    let (frame, trace) = (run.frame(), run.trace().filter(|_| lesson.runs.len() == 1));
    let race = trace.and_then(TickTrace::race).map(|(_, cells)| cells);
    let cycle = trace.map(TickTrace::deadlock).unwrap_or_default();
    let trouble = Vec::from_iter(cycle.iter().map(|wait| wait.cell).chain(race).map(middle));
    let (whole, focus) = (Pitch::new(rect), (trouble.iter().sum::<Vec2>() / trouble.len() as f32));
    let focus = if trouble.is_empty() { Scene::CENTRE } else { focus };
    let view = (!trouble.is_empty()).then_some(CLOSE_VIEW).or(lesson.scene.map(|_| SCENE_VIEW));
    let pitch = view.map_or(whole, |metres| whole.zoomed(rect.height() / metres / whole.metre(), focus));
    pitch.paint(ui);

    let (painter, projection) = (ui.painter_at(rect), pitch.projection());
    let placed = Vec::from_iter(frame.players().iter().map(|player| (player, vec2(player.x, player.y))));
    match trace {
        Some(trace) if view.is_some() => cells::paint_cells(ui, &projection, sides.colours(), trace),
        Some(_) => {}
        None => {
            for (nth, (player, _)) in placed.iter().enumerate() {
                let path = run.trail.iter().filter_map(|places| Some(pitch.point(*places.get(nth)?))).collect();
                painter.add(Shape::line(path, (1.5, sides.colour(player.side).lerp_to_gamma(Color32::WHITE, 0.4))));
            }
        }
    }
    race.into_iter().for_each(|cells| _ = painter.rect_filled(on_screen(&pitch, cells), 0, theme::DANGER));
    let slow = lesson.controls.lock().slow;
    let shirt = |&(player, place): &(&PlayerFrame, Vec2)| Shirt {
        ring: (slow == Some((player.side, player.number))).then_some(theme::WARNING),
        ..Shirt::new(
            pitch.point(place),
            player.number,
            sides.strip(player.side, player.role),
            player.role == Role::Goalkeeper,
        )
    };
    pitch.paint_shirts(
        ui,
        (BODY_RADIUS * pitch.metre()).max(if trace.is_some() { 8.0 } else { 4.5 }),
        placed.iter().map(shirt),
    );
    if lesson.scene.is_none() {
        let radius = (0.11 * pitch.metre()).max(3.0);
        painter.circle(pitch.at(frame.ball.x, frame.ball.y), radius, Color32::WHITE, (1.0, theme::BACKGROUND));
    }
    let place_of = |who: (Side, u8)| placed.iter().find(|(it, _)| (it.side, it.number) == who).map(|it| it.1);
    for wait in trace.iter().flat_map(|trace| &trace.waits) {
        let ends = place_of(wait.who).zip(place_of(wait.holder));
        ends.into_iter().for_each(|ends| paint_wait(ui, &pitch, wait, ends.into(), cycle.contains(wait)));
    }
    let tag = painter.layout_no_wrap(caption.to_owned(), theme::bold(11.0), theme::TEXT);
    let place = Align2::LEFT_TOP.anchor_size(rect.min + egui::vec2(12.0, 8.0), tag.size());
    painter.rect_filled(place.expand2(egui::vec2(6.0, 2.0)), 4, theme::BACKGROUND.gamma_multiply(0.72));
    painter.galley(place.min, tag, theme::TEXT);
}

fn on_screen(pitch: &Pitch, cells: CellRect) -> Rect {
    Rect::from_points(&cells.corners().map(|corner| pitch.point(corner)))
}

/// A curved arrow from the waiter to the holder, so that two who wait for each other make a ring.
fn paint_wait(ui: &Ui, pitch: &Pitch, wait: &Wait, [from, to]: [Vec2; 2], is_in_the_cycle: bool) {
    let (painter, colour) = (ui.painter_at(pitch.rect()), if is_in_the_cycle { theme::WARNING } else { theme::CHALK });
    painter.rect_stroke(on_screen(pitch, wait.cell), 0, (1.5, colour), egui::StrokeKind::Inside);
    let bend = from.midpoint(to) - (to - from).normalize_or_zero().perp() * 3.0 * BODY_RADIUS;
    let [start, end] = [from, to].map(|body| body.move_towards(bend, 1.15 * BODY_RADIUS));
    let along = |step: u8| {
        let share = f32::from(step) / 12.0;
        pitch.point(start.lerp(bend, share).lerp(bend.lerp(end, share), share))
    };
    let back = (pitch.point(bend) - along(12)).normalized() * (0.2 * pitch.metre()).max(6.0);
    for stroke in [Stroke::new(6.0, theme::BACKGROUND), Stroke::new(3.0, colour)] {
        painter.add(Shape::line((0..=12).map(along).collect(), stroke));
        let barbs = [along(12) + back + 0.6 * back.rot90(), along(12), along(12) + back - 0.6 * back.rot90()];
        painter.add(Shape::line(barbs.into(), stroke));
    }
}
