//! The Lab tab: five ways to ask whether a plan is better.

mod compare;
mod comparison;
mod forecast;
mod improve;
mod odds;
mod payoff;
mod run;
mod shared_fields;
#[cfg(test)]
mod tests;
mod what_if;

use egui::{Align, Align2, Layout, Rect, Ui};
use touchline_text::t;

use self::run::WatchRequest;
use self::shared_fields::SharedFields;
use super::live::MatchScreen;
use super::replayer::{Replayer, Start};
use crate::app::stored_teams::StoredTeams;
use crate::app::theme;
use crate::app::widgets::{self, bold, dim, small, text_in};
use crate::formats::Recording;
use crate::workflows::branching::BranchSource;

const FORM_WIDTH: f32 = 268.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Forecast,
    Compare,
    Payoff,
    Improve,
    WhatIf,
}

fn tabs() -> [(Tab, &'static str); 5] {
    [
        (Tab::Forecast, t!("lab-screen-forecast")),
        (Tab::Compare, t!("lab-screen-compare")),
        (Tab::Payoff, t!("lab-screen-payoff")),
        (Tab::Improve, t!("lab-screen-improve")),
        (Tab::WhatIf, t!("lab-screen-what-if")),
    ]
}

/// Where a page's parts go.
#[derive(Clone, Copy)]
struct Areas {
    form: Rect,
    progress: Rect,
    findings: Rect,
}

/// What every page is drawn with.
struct PageContext<'a> {
    areas: Areas,
    fields: &'a mut SharedFields,
    stored_teams: &'a mut StoredTeams,
}

/// Each page keeps its work going, and its findings, while another is in front.
#[derive(Default)]
pub struct LabScreen {
    tab: Tab,
    shared_fields: SharedFields,
    forecast: forecast::Page,
    compare: compare::Page,
    payoff: payoff::Page,
    improve: improve::Page,
    what_if: what_if::Page,
    replayer: Replayer,
}

impl LabScreen {
    pub fn on_show(&mut self) -> Option<&mut MatchScreen> {
        self.replayer.on_show()
    }

    /// If not, the page that objects comes to the front.
    pub fn may_close(&mut self) -> bool {
        let may_close = self.improve.may_close();
        if !may_close {
            (self.tab, self.replayer) = (Tab::Improve, Replayer::default());
        }
        may_close
    }

    pub fn ask_what_if(&mut self, source: BranchSource) {
        (self.tab, self.replayer) = (Tab::WhatIf, Replayer::default());
        self.what_if.open(source);
    }

    pub fn show(&mut self, ui: &mut Ui, stored_teams: &mut StoredTeams) {
        if self.replayer.show(ui, stored_teams.store()) {
            return;
        }
        let (bar, body) = widgets::split_top(ui.max_rect(), theme::CONTROL_HEIGHT);
        let tabs = widgets::segmented(&mut widgets::left_to_right(ui, bar), &mut self.tab, &tabs());
        let progress = bar.with_min_x(tabs.rect.right() + theme::GAP);
        let [form, findings] = widgets::columns(body, theme::GAP, [FORM_WIDTH, 0.0]);

        let context =
            PageContext { areas: Areas { form, progress, findings }, fields: &mut self.shared_fields, stored_teams };
        let page = ui.push_id(self.tab as u8, |ui| match self.tab {
            Tab::Forecast => self.forecast.show(ui, context),
            Tab::Compare => self.compare.show(ui, context),
            Tab::Payoff => self.payoff.show(ui, context),
            Tab::Improve => {
                self.improve.show(ui, context);
                None
            }
            Tab::WhatIf => self.what_if.show(ui, context),
        });
        if let Some(WatchRequest { fixture, from }) = page.inner {
            self.replayer.open(Start::At(from), move || Recording::of(&fixture).map_err(|error| error.to_string()));
            ui.request_repaint();
        }
    }
}

/// What a page is for, in place of findings that it does not have yet.
fn introduction(ui: &mut Ui, rect: Rect, question: &str, answer: &str) {
    widgets::card_at(ui, rect, |ui| {
        let column = Rect::from_center_size(rect.center(), egui::vec2(440.0, 150.0));
        let ui = &mut widgets::region(ui, column, Layout::top_down(Align::Center));
        ui.heading(question);
        widgets::dim_text(ui, answer);
    });
}

/// A card's first two lines.
fn headline(ui: &mut Ui, text: &str, colour: egui::Color32, detail: &str) {
    let (upper, lower) = widgets::row(ui, 44.0).split_top_bottom_at_fraction(0.56);
    text_in(ui, upper, Align2::LEFT_CENTER, bold(text, 17.0).color(colour));
    text_in(ui, lower, Align2::LEFT_CENTER, dim(detail));
}

/// A line under a [`headline`].
fn footnote(ui: &mut Ui, text: &str) {
    let line = widgets::row(ui, 16.0);
    text_in(ui, line, Align2::LEFT_CENTER, small(text));
}
