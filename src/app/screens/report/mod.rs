//! The report after a match.

pub mod advice;
mod heat;
mod passing;
mod players;
pub mod shape;
mod shots;
mod summary;
mod tactics;
mod xg_chart;

use egui::{Button, Key, Rect, Ui};
use touchline_text::t;

use super::MatchOrigin;
use super::broadcast::{Sides, scoreboard};
use super::match_command::{Command, Exit};
use crate::analysis::report::{Finding, MatchReport};
use crate::app::theme;
use crate::app::widgets::{self, bold, primary_button};
use crate::engine::{Event, Frame, Side};

/// What the report is written from.
pub struct ReportData<'a> {
    pub sides: Sides<'a>,
    pub report: &'a MatchReport,
    pub last: &'a Frame,
    /// The switches' statuses and the live orders.
    pub bench: &'a [Event],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Summary,
    Advice,
    Shots,
    Players,
    Passing,
    Heat,
    Tactics,
}

fn tabs() -> [(Tab, &'static str); 7] {
    [
        (Tab::Summary, t!("report-tab-summary")),
        (Tab::Advice, t!("report-tab-advice")),
        (Tab::Shots, t!("report-tab-shots")),
        (Tab::Players, t!("players")),
        (Tab::Passing, t!("report-tab-passing")),
        (Tab::Heat, t!("report-tab-heat-maps")),
        (Tab::Tactics, t!("report-tab-tactics")),
    ]
}

pub struct ReportScreen {
    tab: Tab,
    /// Whose players are listed.
    side: Side,
    /// Whose heat map is drawn; `None` for the side's outfield players together.
    player: Option<u8>,
    shapes: [tactics::Choice; 2],
    trials: advice::Trials,
}

impl ReportScreen {
    /// For the coach of this side.
    pub fn of(side: Side) -> Self {
        let (player, shapes, trials) = Default::default();
        Self { tab: Tab::Summary, side, player, shapes, trials }
    }

    pub fn show(&mut self, ui: &mut Ui, data: &ReportData, origin: MatchOrigin) -> Option<Command> {
        let page = ui.max_rect();
        let board = page.with_max_y(page.top() + scoreboard::HEIGHT);
        let bar = page.with_min_y(board.bottom() + 10.0).with_max_y(board.bottom() + 10.0 + theme::CONTROL_HEIGHT);
        let body = page.with_min_y(bar.bottom() + 10.0);
        scoreboard::show(ui, board, data.sides, data.last, scoreboard::Extras::default());
        let is_known =
            |&(tab, _): &(Tab, &str)| !(data.sides.are_secret() && matches!(tab, Tab::Advice | Tab::Tactics));
        let tabs = Vec::from_iter(tabs().into_iter().filter(is_known));
        widgets::segmented(&mut widgets::left_to_right(ui, bar), &mut self.tab, &tabs);
        let command = buttons(ui, bar, origin);
        let mut picked = None;
        match self.tab {
            Tab::Summary => picked = summary::show(ui, body, data),
            Tab::Advice => advice::show(ui, body, data, &mut self.side, &mut self.trials),
            Tab::Shots => picked = shots::show(ui, body, data).map(Command::Excerpt),
            Tab::Players => {
                if let Some(number) = players::show(ui, body, data, &mut self.side) {
                    (self.tab, self.player) = (Tab::Heat, Some(number));
                }
            }
            Tab::Passing => halves(body).for_each(|(side, rect)| passing::show(ui, rect, data, side)),
            Tab::Heat => heat::show(ui, body, data, &mut self.side, &mut self.player),
            Tab::Tactics => {
                halves(body).for_each(|(side, rect)| tactics::show(ui, rect, data, side, &mut self.shapes[side]))
            }
        }
        command.or(picked)
    }
}

fn halves(rect: Rect) -> impl Iterator<Item = (Side, Rect)> {
    Side::BOTH.into_iter().zip(widgets::columns(rect, theme::GAP, [0.0; 2]))
}

/// The way that a side attacks on every chart, which is the way that it did in the first half.
fn attacking_direction(side: Side) -> &'static str {
    if side == Side::Home { t!("report-attacking-right") } else { t!("report-attacking-left") }
}

pub fn findings(ui: &mut Ui, sides: Sides, findings: impl IntoIterator<Item = Finding>) {
    for finding in findings {
        let margin = egui::Margin { left: 12, right: 8, ..Default::default() };
        let block = egui::Frame::new().inner_margin(margin).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(bold(finding.heading, if finding.side.is_some() { 13.0 } else { 16.0 }));
            ui.colored_label(theme::DIM.lerp_to_gamma(theme::TEXT, 0.5), finding.text);
        });
        let (rect, colour) = (block.response.rect, finding.side.map_or(theme::DIM, |side| sides.colour(side)));
        ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 2, colour);
    }
}

fn buttons(ui: &mut Ui, bar: Rect, origin: MatchOrigin) -> Option<Command> {
    let ui = &mut widgets::right_to_left(ui, bar);
    ui.spacing_mut().item_spacing.x = 4.0;
    let buttons = [
        Some((primary_button(origin.exit_label()), Command::Leave(Exit::Leave))),
        origin.allows_a_rematch().then(|| (Button::new(t!("live-rematch")), Command::Leave(Exit::Rematch))),
        Some((Button::new(t!("live-watch-again")), Command::Restart)),
        Some((Button::new(t!("live-export")), Command::Export)),
        Some((Button::new(t!("report-what-if")), Command::WhatIf)),
    ];
    let pressed = |key| !ui.egui_wants_keyboard_input() && ui.input(|it| it.key_pressed(key) && it.modifiers.is_none());
    let by_key = [(Key::E, Command::Export), (Key::W, Command::WhatIf)].into_iter().find(|&(key, _)| pressed(key));
    widgets::buttons(ui, buttons.into_iter().flatten()).or(by_key.map(|(_, command)| command))
}

/// A team's colour and name, at the head of a card.
fn team_heading(ui: &mut Ui, sides: Sides, side: Side) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal(|ui| {
        widgets::kit_dot(ui, sides.strips.outfield[side]);
        ui.add(egui::Label::new(bold(&sides.team(side).name, 15.0)).truncate());
    });
}
