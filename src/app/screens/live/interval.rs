//! The card over the pitch at half-time, and before each half of extra time.

use egui::{Rect, Sense, Ui, vec2};
use touchline_text::{decimal, t};

use super::sidebar::{Sidebar, Tab};
use super::{Command, LiveContext, assistant};
use crate::analysis::report::MatchReport;
use crate::app::preferences::Preferences;
use crate::app::screens::report;
use crate::app::theme;
use crate::app::widgets::{self, Pitch, bold, primary_button, small};
use crate::engine::{Call, MatchState, Side};

const SIZE: egui::Vec2 = vec2(720.0, 420.0);

pub(super) fn show(ui: &mut Ui, pitch: Rect, context: &LiveContext, sidebar: &mut Sidebar) -> Option<Command> {
    let (moment, side) = (context.moment, sidebar.side(context));
    let is_waiting = moment.paused && moment.frame.state == MatchState::Interval && context.is_at_the_furthest();
    let (report, ordered) =
        context.log.interval.as_ref().filter(|_| is_waiting).zip(context.side_as_ordered(side, &[]))?;
    let [title, next] = match moment.frame.clock.period() {
        1 => [t!("live-half-time"), t!("live-start-second-half")],
        2 => [t!("live-before-extra-time"), t!("live-start-extra-time")],
        3 => [t!("live-extra-time-half-time"), t!("live-play-on")],
        _ => return None,
    };
    let advice = report.advice(context.sides.fixture, side, &ordered.tactic);

    // It keeps the pointer from the pitch beneath.
    ui.interact(pitch, ui.scope_id().with("interval"), Sense::CLICK | Sense::DRAG);
    ui.painter().rect_filled(pitch, theme::CARD_RADIUS, theme::BACKGROUND.gamma_multiply(0.45));
    widgets::card_at(
        ui,
        Rect::from_center_size(pitch.center().round(), SIZE.min(pitch.size() - vec2(16.0, 16.0))),
        |ui| {
            ui.label(bold(title, 18.0));
            let (body, foot) = widgets::split_bottom(ui.available_rect_before_wrap(), theme::CONTROL_HEIGHT);
            let [left, right] = widgets::columns(body, 16.0, [0.0; 2]);
            widgets::scroll(&mut widgets::top_down(ui, left), "half", |ui| summary(ui, context, report));
            let order = widgets::scroll(&mut widgets::top_down(ui, right), "advice", |ui| {
                let picture =
                    widgets::row(ui, (ui.available_width() / Pitch::ASPECT).min(body.height() - 132.0).floor());
                let Some(advice) = advice.first() else {
                    report::shape::played(
                        ui,
                        picture,
                        context.sides,
                        side,
                        report,
                        moment.frame.tactics[side].in_force,
                        false,
                    );
                    ui.label(small(t!("live-no-advice")));
                    return None;
                };
                report::advice::evidence(ui, picture, context.sides, side, advice);
                ui.label(&advice.text);
                let calls = Vec::from_iter(advice.orders.iter().map(|&instruction| Call::Instruction { instruction }));
                let words = Call::all_in_words(&calls, context.sides.team(side), Some(&ordered.tactic));
                assistant::order_button(ui, context, side, &calls, &words)
            });
            order.or(buttons(ui, foot, context, sidebar, next))
        },
    )
}

fn summary(ui: &mut Ui, context: &LiveContext, report: &MatchReport) {
    let [home, away] = Side::BOTH.map(|side| {
        let (team, figures) = (context.sides.choices()[side].1, report.statistics.side(side));
        t!("live-xg-from-shots", team, xg = decimal(figures.xg, 1), count = figures.shots)
    });
    ui.label(t!("live-xg-so-far", home, away));
    report::findings(ui, context.sides, report.explain(context.sides.fixture).into_iter().skip(1).take(3));
}

fn buttons(ui: &mut Ui, rect: Rect, context: &LiveContext, sidebar: &mut Sidebar, next: &str) -> Option<Command> {
    let right = &mut widgets::right_to_left(ui, rect);
    let plays_on =
        right.add(primary_button(next)).on_hover_text(t!("app-shortcut", key = t!("app-key-space"))).clicked();
    for (tab, name, hint) in [
        (Tab::Substitutions, t!("live-make-substitution"), t!("live-make-substitution-hint")),
        (Tab::Orders, t!("live-give-orders"), t!("live-give-orders-hint")),
    ] {
        if right.button(name).on_hover_text(hint).clicked() {
            sidebar.tab = tab;
        }
    }
    let mut pause_at_intervals = context.preferences.pause_at_intervals;
    let changed =
        widgets::checkbox(&mut widgets::left_to_right(ui, rect), &mut pause_at_intervals, t!("live-always-pause"))
            .changed();
    plays_on
        .then_some(Command::TogglePause)
        .or(changed.then_some(Command::Prefer(Preferences { pause_at_intervals, ..context.preferences })))
}
