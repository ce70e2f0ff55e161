//! The column beside the pitch.

use egui::{Align, Layout, Rect, Ui};

use super::coach::Dugout;
use super::{Billing, Command, Scene, feed, hood, player_card};
use crate::app::screens::broadcast::{Lens, figures};
use crate::app::{theme, widgets};
use crate::engine::Side;

const TABS_HEIGHT: f32 = 36.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Match,
    Strategy,
    Hood,
}

#[derive(Default)]
pub(super) struct Sidebar {
    pub tab: Tab,
    dugout: Option<Dugout>,
}

impl Sidebar {
    pub fn toggle(&mut self, tab: Tab) {
        self.tab = if self.tab == tab { Tab::Match } else { tab };
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &Scene, lens: &mut Lens) -> Option<Command> {
        let (tabs, body) = rect.split_top_bottom_at_y(rect.top() + TABS_HEIGHT);
        let choices = [(Tab::Match, "Match"), (Tab::Strategy, "Strategy"), (Tab::Hood, "Under the hood")];
        let tabs = tabs.with_max_y(tabs.top() + theme::CONTROL_HEIGHT);
        widgets::segmented(
            &mut widgets::region(ui, tabs, Layout::left_to_right(Align::Center)),
            &mut self.tab,
            &choices,
        );
        match self.tab {
            Tab::Match => {
                let upper = body.with_max_y(body.top() + (body.height() * 0.52).clamp(310.0, 440.0).round());
                if !player_card::show(ui, upper, scene, &mut lens.picked) {
                    figures::show(ui, upper, scene.sides, &scene.moment.statistics);
                }
                feed::show(ui, body.with_min_y(upper.bottom() + theme::GAP), scene)
            }
            Tab::Strategy => {
                let yours = if let Billing::Competition(Some(side)) = scene.billing { side } else { Side::Home };
                self.dugout.get_or_insert(Dugout::of(yours)).show(ui, body, scene)
            }
            Tab::Hood => hood::show(ui, body, scene, lens),
        }
    }
}
