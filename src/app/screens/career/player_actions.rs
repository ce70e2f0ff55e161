//! Resting, training and selling one of the user's players, or making an offer for another's.

use egui::{Button, DragValue, Label, RichText, Ui};

use super::Action;
use super::trial::TrialPanel;
use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, primary_button};
use crate::club::{Attribute, Player};
use crate::competition::career::{Career, Money, PlayerId, Profile, Refusal};

pub struct PlayerActions {
    pub trial: TrialPanel,
    /// Whether he can move today.
    availability: Result<(), Refusal>,
    /// For one of the user's: the club that would pay the most, and how much.
    bid: Result<(usize, Money), Refusal>,
    /// For another's.
    offer: Money,
    answer: Option<String>,
    is_being_released: bool,
}

impl PlayerActions {
    pub fn of(career: &Career, id: PlayerId) -> Self {
        let value = career.player(id).map(|(_, player, profile)| profile.value(player)).unwrap_or_default();
        let (availability, bid) = (career.availability(id).map(drop), career.best_bid(id));
        let offer = Money::rounded_up(1.25 * f64::from(value.0)).min(career.your_club().budget);
        Self { trial: TrialPanel::of(career, id), availability, bid, offer, answer: None, is_being_released: false }
    }

    pub fn refuse(&mut self, refusal: &Refusal) {
        self.answer = Some(sentence(refusal));
        if let Refusal::TooLow(price) = *refusal {
            self.offer = price;
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        career: &Career,
        (club, player, profile): (usize, &Player, &Profile),
    ) -> Option<Action> {
        let own = (club == Career::YOURS).then(|| rest_and_training(ui, player, profile)).flatten();
        widgets::section_heading(ui, "Transfer");
        let transfer = match &self.availability {
            Err(Refusal::JustMoved) => {
                if let Some(it) = career.latest_transfers().find(|it| it.player == profile.id) {
                    let next = if club == Career::YOURS { " Pick him under Plans." } else { "" };
                    let news = format!("He has joined {} for {}.{next}", career.club_name(it.to), it.fee);
                    ui.add(Label::new(RichText::new(news).color(theme::ACCENT)).wrap());
                }
                None
            }
            Err(refusal) => {
                widgets::dim_text(ui, sentence(refusal));
                None
            }
            Ok(()) if club == Career::YOURS => self.sell(ui, career, player, profile.id),
            Ok(()) => self.buy(ui, career, profile.id),
        };
        self.answer
            .iter()
            .for_each(|answer| _ = ui.add(Label::new(RichText::new(answer).color(theme::WARNING)).wrap()));
        ui.add_space(12.0);
        self.trial.show(ui);
        own.or(transfer)
    }

    fn buy(&mut self, ui: &mut Ui, career: &Career, id: PlayerId) -> Option<Action> {
        widgets::dim_text(
            ui,
            format!("Your budget is {}. A club asks more for a player whom it would miss.", career.your_club().budget),
        );
        let row = ui.horizontal(|ui| {
            let fee = DragValue::new(&mut self.offer.0).speed(10).suffix(" k");
            ui.add_sized([88.0, theme::CONTROL_HEIGHT], fee).accessible_name("Fee in thousands");
            ui.add(primary_button("Make the offer")).clicked()
        });
        let fee = self.offer;
        row.inner.then(|| Action::Change(Box::new(move |career| career.offer(id, fee))))
    }

    fn sell(&mut self, ui: &mut Ui, career: &Career, player: &Player, id: PlayerId) -> Option<Action> {
        ui.label(
            self.bid.as_ref().map_or_else(sentence, |&(club, fee)| format!("{} offer {fee}.", career.club_name(club))),
        );
        let row = ui.horizontal(|ui| {
            let sell = ui.add_enabled(self.bid.is_ok(), Button::new("Sell him")).clicked();
            self.is_being_released |= ui.button("Release him").clicked();
            sell
        });
        let lines = ["You get nothing for him, and he leaves the game."];
        let title = format!("Release {}?", player.name);
        let answer = self
            .is_being_released
            .then(|| widgets::confirm(ui, &title, &lines, Some(widgets::danger_button("Yes, release")), "Keep"))
            .flatten();
        self.is_being_released &= answer.is_none();
        let release = (answer == Some(true)).then(|| Action::Change(Box::new(move |career| career.release(id))));
        row.inner.then(|| Action::Change(Box::new(move |career| career.sell(id)))).or(release)
    }
}

fn sentence(refusal: &Refusal) -> String {
    words::capitalised(&format!("{refusal}."))
}

fn rest_and_training(ui: &mut Ui, player: &Player, profile: &Profile) -> Option<Action> {
    let (id, mut is_rested, mut training) = (profile.id, profile.is_rested, Some(profile.training()));
    widgets::section_heading(ui, "Next match");
    widgets::checkbox(ui, &mut is_rested, "Rest him");
    ui.add_space(12.0);
    widgets::section_heading(ui, "Training");
    if let Some(next) = profile.next_point(player) {
        let choices = || [None].into_iter().chain(Attribute::ALL.map(Some)).collect();
        let name =
            |choice: Option<Attribute>| words::capitalised(choice.map_or("what his position needs", Attribute::name));
        widgets::pick(ui, "Train", ui.available_width() - 8.0, &mut training, choices, name);
        let bar = widgets::row(ui, 8.0);
        widgets::paint_bar(ui, bar, 6.0, 1.0, theme::LINE);
        widgets::paint_bar(ui, bar, 6.0, profile.progress, theme::ACCENT);
        widgets::dim_text(
            ui,
            format!("His next point goes to {}. It comes four times as fast if he plays every minute.", next.name()),
        );
    } else {
        widgets::dim_text(ui, "He has stopped growing.");
    }
    ui.add_space(12.0);
    let training = training.flatten();
    (is_rested != profile.is_rested || training != profile.training()).then(|| {
        Action::change(move |career| {
            career.rest(id, is_rested);
            career.set_training(id, training);
        })
    })
}
