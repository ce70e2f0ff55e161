//! The report after a match.

mod heat;
mod passing;
mod players;
mod race;
mod shots;
mod summary;
mod tactics;

use egui::{Align, Key, Layout, Rect, Ui};

use super::broadcast::{Sides, scoreboard};
use super::live::Billing;
use crate::analysis::report::MatchReport;
use crate::app::theme;
use crate::app::widgets::{self, primary_button, secondary_button};
use crate::engine::{Event, Frame, Side};

/// What the report is written from.
pub struct Paper<'a> {
    pub sides: Sides<'a>,
    pub report: &'a MatchReport,
    pub last: &'a Frame,
    /// The switches' news and the live orders.
    pub bench: &'a [Event],
}

/// What the reader asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// The passage around this tick.
    Show(u32),
    Watch,
    Export,
    WhatIf,
    Rematch,
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Summary,
    Shots,
    Players,
    Passing,
    Heat,
    Tactics,
}

const TABS: [(Tab, &str); 6] = [
    (Tab::Summary, "Summary"),
    (Tab::Shots, "Shots"),
    (Tab::Players, "Players"),
    (Tab::Passing, "Passing"),
    (Tab::Heat, "Heat maps"),
    (Tab::Tactics, "Tactics"),
];

pub struct ReportScreen {
    tab: Tab,
    /// Whose players are listed.
    side: Side,
    /// Whose heat map is drawn; `None` for the side's outfield players together.
    player: Option<u8>,
}

impl Default for ReportScreen {
    fn default() -> Self {
        Self { tab: Tab::Summary, side: Side::Home, player: None }
    }
}

impl ReportScreen {
    pub fn show(&mut self, ui: &mut Ui, paper: &Paper, billing: Billing) -> Option<Wish> {
        let page = ui.max_rect();
        let board = page.with_max_y(page.top() + scoreboard::HEIGHT);
        let bar = page.with_min_y(board.bottom() + 10.0).with_max_y(board.bottom() + 10.0 + theme::CONTROL_HEIGHT);
        let body = page.with_min_y(bar.bottom() + 10.0);
        scoreboard::show(ui, board, paper.sides, paper.last, scoreboard::Extras::default());
        widgets::segmented(&mut widgets::region(ui, bar, Layout::left_to_right(Align::Center)), &mut self.tab, &TABS);
        let wish = ways_on(ui, bar, billing);
        let mut passage = None;
        match self.tab {
            Tab::Summary => passage = summary::show(ui, body, paper),
            Tab::Shots => passage = shots::show(ui, body, paper),
            Tab::Players => {
                if let Some(number) = players::show(ui, body, paper, &mut self.side) {
                    (self.tab, self.player) = (Tab::Heat, Some(number));
                }
            }
            Tab::Passing => halves(body).for_each(|(side, rect)| passing::show(ui, rect, paper, side)),
            Tab::Heat => heat::show(ui, body, paper, &mut self.side, &mut self.player),
            Tab::Tactics => halves(body).for_each(|(side, rect)| tactics::show(ui, rect, paper, side)),
        }
        wish.or(passage.map(Wish::Show))
    }
}

fn halves(rect: Rect) -> impl Iterator<Item = (Side, Rect)> {
    Side::BOTH.into_iter().zip(widgets::columns(rect, theme::GAP, [0.0; 2]))
}

fn ways_on(ui: &mut Ui, bar: Rect, billing: Billing) -> Option<Wish> {
    let ui = &mut widgets::region(ui, bar, Layout::right_to_left(Align::Center));
    ui.spacing_mut().item_spacing.x = 4.0;
    let ways = [
        Some((primary_button(billing.way_out()), Wish::Leave)),
        billing.allows_a_rematch().then(|| (secondary_button("Rematch"), Wish::Rematch)),
        Some((secondary_button("Watch again"), Wish::Watch)),
        Some((secondary_button("Export…"), Wish::Export)),
        Some((secondary_button("What if…"), Wish::WhatIf)),
    ];
    let pressed = |key| !ui.egui_wants_keyboard_input() && ui.input(|it| it.key_pressed(key) && it.modifiers.is_none());
    let by_key = [(Key::E, Wish::Export), (Key::W, Wish::WhatIf)].into_iter().find(|&(key, _)| pressed(key));
    let pick = |picked, (button, wish)| if ui.add(button).clicked() { Some(wish) } else { picked };
    ways.into_iter().flatten().fold(by_key.map(|(_, wish)| wish), pick)
}

/// A team's colour and name, at the head of a card.
fn team_heading(ui: &mut Ui, sides: Sides, side: Side) {
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal(|ui| {
        widgets::kit_dot(ui, sides.strips.outfield[side]);
        ui.add(egui::Label::new(egui::RichText::new(&sides.team(side).name).font(theme::bold(15.0))).truncate());
    });
}
