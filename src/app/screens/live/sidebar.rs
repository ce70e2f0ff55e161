//! The column beside the pitch.

use egui::{Align, Layout, Rect, Ui};
use touchline_text::t;

use super::{Command, LiveContext, assistant, commentary, player_card, strategy_page, substitutions, threads};
use crate::app::screens::broadcast::{PitchView, statistics};
use crate::app::screens::single_orders::{Recipients, SingleOrders};
use crate::app::theme;
use crate::app::widgets::{self, small};
use crate::engine::{Call, Side};

const TABS_HEIGHT: f32 = 36.0;
/// With less room than this, the commentary is left out.
const LEAST_COMMENTARY: f32 = 110.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Match,
    Orders,
    Substitutions,
    Strategy,
    Threads,
}

fn tabs() -> [(Tab, &'static str); 5] {
    [
        (Tab::Match, t!("live-tab-match")),
        (Tab::Orders, t!("live-tab-orders")),
        (Tab::Substitutions, t!("live-tab-substitutions")),
        (Tab::Strategy, t!("strategy")),
        (Tab::Threads, t!("live-tab-threads")),
    ]
}

#[derive(Default)]
pub(super) struct Sidebar {
    pub tab: Tab,
    /// Whose bench it is; `None` for the viewer's own.
    side: Option<Side>,
    single_orders: SingleOrders,
    /// What has been picked, and not yet ordered.
    tactic: Option<usize>,
    off: Option<u8>,
    /// The assistant's remarks that are done with, by side and tick.
    dismissed: Vec<(Side, u32)>,
    /// The room that his last remark took.
    remark_height: f32,
}

impl Sidebar {
    pub fn tabs_width(ui: &Ui) -> f32 {
        widgets::segmented_width(ui, &tabs().map(|(_, name)| name))
    }

    pub fn toggle(&mut self, tab: Tab) {
        self.tab = if self.tab == tab { Tab::Match } else { tab };
    }

    pub fn side(&self, context: &LiveContext) -> Side {
        self.side.unwrap_or(context.mine)
    }

    /// Opens the page that suits a player who was clicked on the pitch.
    pub fn turn_to(&mut self, (side, number): (Side, u8), context: &LiveContext) {
        match self.tab {
            Tab::Threads => {}
            Tab::Substitutions if side == self.side(context) => self.off = Some(number),
            _ if context.can_order(self.side(context)) => self.tab = Tab::Orders,
            _ => self.tab = Tab::Match,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, context: &LiveContext, pitch_view: &mut PitchView) -> Vec<Command> {
        let (tabs, mut body) = rect.split_top_bottom_at_y(rect.top() + TABS_HEIGHT);
        let tabs = tabs.with_max_y(tabs.top() + theme::CONTROL_HEIGHT);
        let choices = Vec::from_iter(self::tabs().into_iter().filter(|(tab, _)| {
            !matches!(tab, Tab::Orders | Tab::Substitutions)
                || Side::BOTH.into_iter().any(|side| context.can_order(side))
        }));
        self.tab = choices.iter().map(|choice| choice.0).find(|&tab| tab == self.tab).unwrap_or_default();
        widgets::segmented(&mut widgets::left_to_right(ui, tabs), &mut self.tab, &choices);

        let (remark, mut commands) = (assistant::latest(context, self.side(context), &self.dismissed), Vec::new());
        let remark = remark.filter(|_| self.tab != Tab::Threads);
        // Made even when empty, so that the controls after it keep their ids.
        let foot =
            &mut widgets::region(ui, body.with_min_y(body.bottom() - self.remark_height), Layout::top_down(Align::Min));
        if let Some(remark) = remark {
            commands.extend(assistant::show(foot, context, remark, &mut self.dismissed));
            if std::mem::replace(&mut self.remark_height, foot.min_rect().height()) != self.remark_height {
                ui.request_discard("the remark's height is now known");
            }
            body.max.y -= self.remark_height + 8.0;
        }
        commands.extend(match self.tab {
            Tab::Match => overview(ui, body, context, pitch_view),
            Tab::Threads => threads::show(ui, body, context, pitch_view),
            _ => widgets::card_at(ui, body, |ui| self.bench(ui, context, pitch_view)),
        });
        commands
    }

    fn bench(&mut self, ui: &mut Ui, context: &LiveContext, pitch_view: &mut PitchView) -> Option<Command> {
        let mut side = self.side(context);
        let is_in_charge = context.can_order(side) && context.sides.fixture.is_in_charge(side, u32::MAX);
        let row = ui.horizontal(|ui| {
            if widgets::segmented(ui, &mut side, &context.sides.choices()).changed() {
                (self.side, self.tactic, self.off) = (Some(side), None, None);
            }
            let hint = t!("live-hand-back-hint");
            let ui = &mut widgets::right_to_left(ui, ui.available_rect_before_wrap());
            is_in_charge && ui.button(t!("live-hand-back")).on_hover_text(hint).clicked()
        });
        if is_in_charge {
            widgets::warning_text(ui, t!("live-in-charge"));
        }
        if context.can_order(side) && !context.is_at_the_furthest() {
            ui.label(small(t!("live-order-applies-from", minute = context.moment.furthest.clock.minute_label())));
        }
        let command = match (self.tab, context.side_as_ordered(side, &[])) {
            (Tab::Strategy, _) => strategy_page::show(ui, context, side, &mut self.tactic),
            (Tab::Substitutions, Some(ordered)) => substitutions::show(ui, context, side, &ordered, &mut self.off),
            (_, Some(ordered)) => {
                let to = Recipients { sides: context.sides, side, frame: &context.moment.furthest };
                let orders = self.single_orders.show(ui, to, &ordered.tactic, &mut pitch_view.picked);
                Command::instruct(side, orders)
            }
            (_, None) => {
                widgets::dim_text(ui, t!("live-other-coach"));
                None
            }
        };
        command.or(row.inner.then(|| Command::Order(side, vec![Call::HandBack])))
    }
}

fn overview(ui: &mut Ui, body: Rect, context: &LiveContext, pitch_view: &mut PitchView) -> Option<Command> {
    let upper = body.with_max_y(body.top() + (body.height() * 0.52).clamp(310.0, 440.0).round());
    let lower = body.with_min_y(upper.bottom() + theme::GAP);
    let upper = if lower.height() < LEAST_COMMENTARY { body } else { upper };
    if !player_card::show(ui, upper, context, &mut pitch_view.picked) {
        statistics::show(ui, upper, context.sides, &context.moment.statistics);
    }
    (lower.height() >= LEAST_COMMENTARY).then(|| commentary::show(ui, lower, context)).flatten()
}
