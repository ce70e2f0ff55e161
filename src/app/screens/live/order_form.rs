//! A side's strategy as it unfolds, and taking charge of it.

use egui::{Align2, Button, Rect, Ui};

use super::{Command, LiveContext};
use crate::app::screens::plan;
use crate::app::theme;
use crate::app::widgets::{self, bold, pick, primary_button, small, text_in};
use crate::engine::{Call, Clock, Event, EventKind, STOPPAGES, SUBSTITUTIONS, Side};

/// What has been chosen, and not yet ordered.
pub(super) struct OrderForm {
    side: Side,
    tactic: Option<usize>,
    off: Option<u8>,
    on: Option<u8>,
}

impl OrderForm {
    pub fn of(side: Side) -> Self {
        Self { side, tactic: None, off: None, on: None }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, context: &LiveContext) -> Option<Command> {
        widgets::card_at(ui, rect, |ui| {
            let row = ui.horizontal(|ui| {
                if widgets::segmented(ui, &mut self.side, &context.sides.choices()).changed() {
                    *self = Self::of(self.side);
                }
                ui.available_rect_before_wrap()
            });
            let (side, beside) = (self.side, row.inner);
            let name = if context.hides(side) { "Secret" } else { &context.sides.fixture.sheets[side].strategy().name };
            text_in(ui, beside, Align2::RIGHT_CENTER, bold(name, 14.0));
            widgets::scroll(ui, ("strategy", side), |ui| {
                ui.add_space(4.0);
                if context.hides(side) {
                    widgets::dim_text(ui, "This strategy, and any orders, stay hidden until full time.");
                } else {
                    plan::show(ui, context.sides, side, &context.log.bench, &context.moment.board);
                    let until = if context.is_playing() { u32::MAX } else { context.moment.board.tick };
                    plan::orders(ui, context.sides, side, &context.log.bench, until);
                }
                let can_change = context.is_playing() && context.moment.furthest.clock.period() != Clock::SHOOTOUT;
                let call = if can_change && context.takes_orders(side) { self.take_charge(ui, context) } else { None };
                call.map(|call| Command::Order(side, call))
            })
        })
    }

    fn take_charge(&mut self, ui: &mut Ui, context: &LiveContext) -> Option<Call> {
        let (side, sides, latest) = (self.side, context.sides, &context.moment.furthest);
        let in_charge = sides.fixture.is_in_charge(side, latest.tick);
        ui.spacing_mut().item_spacing.y = 8.0;
        ui.spacing_mut().interact_size.y = theme::CONTROL_HEIGHT;
        ui.separator();
        widgets::section_heading(ui, if in_charge { "You are in charge" } else { "Take charge" });
        let when = if context.is_at_the_furthest() {
            String::new()
        } else {
            format!(" after {}′", latest.clock.minute_label())
        };
        let note =
            format!("An order applies at the next stoppage{when}. It suspends the switches until you hand back.");
        ui.label(small(note));
        let (wide, mut call) = (ui.available_width(), None);

        ui.horizontal(|ui| {
            let fit = || sides.fit_tactics(side);
            pick(ui, "Tactic", wide - 72.0, &mut self.tactic, fit, |index| sides.tactic(side, index).to_owned());
            if order_button(ui, self.tactic.is_some(), "Order the tactic") {
                call = self.tactic.take().map(|index| Call::Tactic { tactic: sides.tactic(side, index).to_owned() });
            }
        });

        let (on_pitch, reserves) = sides.playing_and_reserves(side, latest, &context.log.bench);
        let is_ours = |event: &&Event| matches!(event.kind, EventKind::Substitution { team, .. } if team == side);
        let made = context.log.bench.iter().filter(is_ours).count();
        (self.off, self.on) =
            (self.off.filter(|off| on_pitch.contains(off)), self.on.filter(|on| reserves.contains(on)));
        let name = |number: u8| format!("{number}  {}", sides.name(side, number));
        pick(ui, "Take off", wide - 72.0, &mut self.off, || on_pitch, name);
        ui.horizontal(|ui| {
            pick(ui, "Bring on", wide - 72.0, &mut self.on, || reserves, name);
            if order_button(ui, self.off.and(self.on).is_some(), "Order the substitution") {
                call = self.off.take().zip(self.on.take()).map(|(off, on)| Call::Substitution { off, on });
            }
        });
        ui.label(small(format!("{made} of {SUBSTITUTIONS} substitutions made, in at most {STOPPAGES} stoppages.")));
        if in_charge && ui.button("Hand back to the strategy").clicked() {
            call = Some(Call::HandBack);
        }
        call
    }
}

fn order_button(ui: &mut Ui, ready: bool, name: &str) -> bool {
    ui.add_enabled(ready, if ready { primary_button("Order") } else { Button::new("Order") })
        .accessible_name(name)
        .clicked()
}
