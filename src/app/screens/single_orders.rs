//! Every single order as one click, for the touchline and for "what if".

use egui::{Button, Ui, vec2};
use touchline_text::t;

use super::broadcast::Sides;
use super::teams::fields;
use super::{scale, scale_words};
use crate::app::widgets::{self, bold, small};
use crate::club::{Delivery, Instruction, Keyword, Mark, PlayerRole, Role, SetPiece, SetPieceDefence, Tactic};
use crate::engine::{Frame, Side};

const SHIRT_BUTTON: egui::Vec2 = vec2(24.0, 24.0);

#[derive(Default)]
pub struct SingleOrders {
    /// The tactic before a slider was taken hold of, and as it is now.
    held: Option<[Tactic; 2]>,
}

/// Whose orders they are.
#[derive(Clone, Copy)]
pub struct Recipients<'a> {
    pub sides: Sides<'a>,
    pub side: Side,
    pub frame: &'a Frame,
}

impl SingleOrders {
    /// The page for the `picked` player, of either side, or else for the team. Gives the orders that were clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        to: Recipients,
        tactic: &Tactic,
        picked: &mut Option<(Side, u8)>,
    ) -> Vec<Instruction> {
        let [before, mut after] = self.held.take().unwrap_or_else(|| [tactic.clone(), tactic.clone()]);
        ui.spacing_mut().item_spacing.y = 6.0;
        let mut ours = picked.filter(|&(side, _)| side == to.side).map(|(_, number)| number);
        let name = |number: u8| t!("tactics-orders-for", number);
        if to.shirts(ui, name, to.side, tactic.positions.iter().map(|at| at.player), &mut ours) {
            *picked = ours.map(|number| (to.side, number));
        }
        fields::scrolled(ui, &format!("orders {picked:?}"), |ui| match *picked {
            Some((side, number)) if side != to.side && to.opponents().any(|it| it == number) => {
                to.opponent(ui, &mut after, number);
            }
            Some((side, number)) if side == to.side && after.position_of(number).is_some() => {
                to.player(ui, &mut after, number);
            }
            _ => to.team(ui, &mut after),
        });
        if before == after {
            return Vec::new();
        }
        if ui.input(|input| input.pointer.any_down()) {
            self.held = Some([before, after]);
            return Vec::new();
        }
        Instruction::between(&before, &after)
    }
}

impl Recipients<'_> {
    fn team(self, ui: &mut Ui, tactic: &mut Tactic) {
        ui.label(small(t!("tactics-orders-team-hint")));
        for each in &scale_words::team() {
            let preset = tactic.preset(each.0);
            scale::show(ui, each, &mut tactic.orders.scales, preset);
        }
        widgets::section_heading(ui, t!("tactics-attack-down"));
        fields::keywords(ui, &mut tactic.orders.focus);
        widgets::section_heading(ui, t!("tactics-tackling"));
        fields::keywords(ui, &mut tactic.tackling);
        fields::trap_and_chase(ui, tactic);
        let outfield = outfield(tactic);
        widgets::section_heading(ui, t!("tactics-corner-orders"));
        self.set_piece(ui, |number| t!("tactics-corners-to", number), &mut tactic.orders.corner, &outfield);
        widgets::section_heading(ui, t!("tactics-free-kick-orders"));
        self.set_piece(ui, |number| t!("tactics-free-kicks-to", number), &mut tactic.orders.free_kick, &outfield);
        widgets::section_heading(ui, t!("tactics-defending-set-pieces"));
        let defence = &mut tactic.orders.defend_set_pieces;
        fields::row(ui, t!("tactics-marking"), |ui| fields::keywords(ui, &mut defence.marking));
        let counts = Vec::from_iter(SetPieceDefence::STAY_UP.map(|men| (men, men.to_string())));
        fields::row(ui, t!("tactics-stay-up"), |ui| widgets::segmented(ui, &mut defence.stay_up, &counts));
    }

    fn set_piece(self, ui: &mut Ui, name: fn(u8) -> String, routine: &mut SetPiece, targets: &[u8]) {
        fields::keywords::<Delivery>(ui, &mut routine.delivery);
        self.shirts(ui, name, self.side, targets.iter().copied(), &mut routine.target);
    }

    fn player(self, ui: &mut Ui, tactic: &mut Tactic, number: u8) {
        let Some(role) = tactic.player_role(number) else { return };
        ui.add(egui::Label::new(bold(format!("{number}  {}", self.sides.name(self.side, number)), 15.0)).truncate());
        tactic.edit_orders(number, |his| {
            for each in scale_words::player()
                .iter()
                .filter(|each| !role.is_a_keepers() || scale_words::A_KEEPERS.contains(&each.0))
            {
                scale::show(ui, each, &mut his.scales, role.definition().scale(each.0));
            }
            if !role.is_a_keepers() {
                widgets::section_heading(ui, t!("tactics-marks"));
                let kinds = [
                    (None, t!("tactics-mark-nobody")),
                    (Some(Mark::Playmaker), t!("tactics-mark-playmaker")),
                    (Some(Mark::Striker), t!("tactics-mark-striker")),
                ];
                widgets::segmented(ui, &mut his.mark, &kinds);
                let mut shirt = if let Some(Mark::Shirt(shirt)) = his.mark { Some(shirt) } else { None };
                let name = |number: u8| t!("tactics-mark-number", number);
                if self.shirts(ui, name, self.side.other(), self.opponents(), &mut shirt) {
                    his.mark = shirt.map(Mark::Shirt);
                }
            }
            widgets::section_heading(ui, t!("tactics-role"));
            ui.horizontal_wrapped(|ui| {
                (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(4.0, 4.0), 8.0);
                for &(each, _) in PlayerRole::WORDS.iter().filter(|it| it.0.is_a_keepers() == role.is_a_keepers()) {
                    let button = ui.add(widgets::toggle_button(each.label(), each == role));
                    let button = button.accessible_name(t!("tactics-play-him-as", role = each.label()));
                    if button.on_hover_text(each.about()).clicked() {
                        his.role = Some(each);
                    }
                }
            });
        });
    }

    /// Who is to mark him, the nearest first.
    fn opponent(self, ui: &mut Ui, tactic: &mut Tactic, him: u8) {
        let (them, mark) = (self.side.other(), Some(Mark::Shirt(him)));
        let question = t!("tactics-who-marks", player = self.sides.surname(them, him), number = him);
        ui.add(egui::Label::new(bold(question, 15.0)).truncate());
        ui.label(small(t!("tactics-who-marks-hint")));
        let his = self.frame.players().iter().find(|man| (man.side, man.number) == (them, him));
        let place = his.map(|man| -glam::Vec2::from(man.base)).unwrap_or_default();
        let mut markers = outfield(tactic);
        markers.sort_by_key(|&number| tactic.position_of(number).map(|at| at.in_metres().distance(place) as u32));
        ui.spacing_mut().item_spacing.y = 2.0;
        for number in markers {
            let is_marking = tactic.orders_of(number).mark == mark;
            let role = tactic.player_role(number).map_or("", PlayerRole::label);
            let name = self.sides.surname(self.side, number);
            let button = Button::selectable(is_marking, format!("{number}  {name}")).right_text(small(role));
            let button = ui.add(button.truncate().min_size(vec2(ui.available_width(), 0.0)));
            if button.accessible_name(t!("tactics-mark-him-with", player = name)).clicked() {
                tactic.edit_orders(number, |his| his.mark = mark.filter(|_| !is_marking));
            }
        }
    }

    fn opponents(self) -> impl Iterator<Item = u8> {
        let outfield = self.frame.players().iter().filter(|man| man.role != Role::Goalkeeper);
        outfield.filter(move |man| man.side != self.side).map(|man| man.number)
    }

    /// A row of shirt numbers, of which a click lights one or puts it out. Gives whether one was clicked.
    fn shirts(
        self,
        ui: &mut Ui,
        name: fn(u8) -> String,
        side: Side,
        numbers: impl Iterator<Item = u8>,
        lit: &mut Option<u8>,
    ) -> bool {
        let (was, mut numbers) = (*lit, Vec::from_iter(numbers));
        numbers.sort_unstable();
        ui.horizontal(|ui| {
            let spacing = ui.spacing_mut();
            (spacing.item_spacing.x, spacing.button_padding, spacing.interact_size) =
                (2.0, vec2(0.0, 0.0), SHIRT_BUTTON);
            for number in numbers {
                let button = widgets::toggle_button(&number.to_string(), was == Some(number)).min_size(SHIRT_BUTTON);
                let button = ui.add(button).accessible_name(name(number));
                if button.on_hover_text(self.sides.name(side, number)).clicked() {
                    *lit = (was != Some(number)).then_some(number);
                }
            }
        });
        *lit != was
    }
}

fn outfield(tactic: &Tactic) -> Vec<u8> {
    tactic.positions.iter().map(|at| at.player).filter(|&number| tactic.goalkeeper != Some(number)).collect()
}
