//! The column beside the pitch.

use egui::{Rect, Ui};

use super::order_form::OrderForm;
use super::{Command, LiveContext, MatchOrigin, commentary, player_card, threads};
use crate::app::screens::broadcast::{PitchView, statistics};
use crate::app::{theme, widgets};
use crate::engine::Side;

const TABS_HEIGHT: f32 = 36.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Match,
    Strategy,
    Threads,
}

#[derive(Default)]
pub(super) struct Sidebar {
    pub tab: Tab,
    order_form: Option<OrderForm>,
}

impl Sidebar {
    pub fn toggle(&mut self, tab: Tab) {
        self.tab = if self.tab == tab { Tab::Match } else { tab };
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        context: &LiveContext,
        pitch_view: &mut PitchView,
    ) -> Option<Command> {
        let (tabs, body) = rect.split_top_bottom_at_y(rect.top() + TABS_HEIGHT);
        let choices = [(Tab::Match, "Match"), (Tab::Strategy, "Strategy"), (Tab::Threads, "Under the hood")];
        let tabs = tabs.with_max_y(tabs.top() + theme::CONTROL_HEIGHT);
        widgets::segmented(&mut widgets::left_to_right(ui, tabs), &mut self.tab, &choices);
        match self.tab {
            Tab::Match => {
                let upper = body.with_max_y(body.top() + (body.height() * 0.52).clamp(310.0, 440.0).round());
                if !player_card::show(ui, upper, context, &mut pitch_view.picked) {
                    statistics::show(ui, upper, context.sides, &context.moment.statistics);
                }
                commentary::show(ui, body.with_min_y(upper.bottom() + theme::GAP), context)
            }
            Tab::Strategy => {
                let yours = if let MatchOrigin::Competition(Some(side)) = context.origin { side } else { Side::Home };
                self.order_form.get_or_insert(OrderForm::of(yours)).show(ui, body, context)
            }
            Tab::Threads => threads::show(ui, body, context, pitch_view),
        }
    }
}
