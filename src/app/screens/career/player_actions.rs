//! Resting, training and selling one of the user's players, or making an offer for another's.

use egui::{Button, DragValue, Label, RichText, Ui};
use touchline_text::{capitalised, t};

use super::Action;
use super::trial::TrialPanel;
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
        widgets::section_heading(ui, t!("career-transfer"));
        let transfer = match &self.availability {
            Err(Refusal::JustMoved) => {
                if let Some(it) = career.latest_transfers().find(|it| it.player == profile.id) {
                    let mut news = t!("career-player-joined", club = career.club_name(it.to), fee = it.fee);
                    if club == Career::YOURS {
                        news = format!("{news} {}", t!("career-pick-new-player"));
                    }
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
        widgets::dim_text(ui, t!("career-offer-note", budget = career.your_club().budget));
        let row = ui.horizontal(|ui| {
            let fee = DragValue::new(&mut self.offer.0).speed(10).suffix(format!(" {}", t!("career-fee-unit")));
            ui.add_sized([88.0, theme::CONTROL_HEIGHT], fee).accessible_name(t!("career-fee-field"));
            ui.add(primary_button(t!("career-make-offer"))).clicked()
        });
        let fee = self.offer;
        row.inner.then(|| Action::Change(Box::new(move |career| career.offer(id, fee))))
    }

    fn sell(&mut self, ui: &mut Ui, career: &Career, player: &Player, id: PlayerId) -> Option<Action> {
        ui.label(
            self.bid
                .as_ref()
                .map_or_else(sentence, |&(club, fee)| t!("career-best-bid", fee, club = career.club_name(club))),
        );
        let row = ui.horizontal(|ui| {
            let sell = ui.add_enabled(self.bid.is_ok(), Button::new(t!("career-sell"))).clicked();
            self.is_being_released |= ui.button(t!("career-release")).clicked();
            sell
        });
        let lines = [t!("career-release-warning")];
        let title = t!("career-release-title", player = player.name);
        let answer = self
            .is_being_released
            .then(|| {
                widgets::confirm(
                    ui,
                    &title,
                    &lines,
                    Some(widgets::danger_button(t!("career-release-confirm"))),
                    t!("career-keep"),
                )
            })
            .flatten();
        self.is_being_released &= answer.is_none();
        let release = (answer == Some(true)).then(|| Action::Change(Box::new(move |career| career.release(id))));
        row.inner.then(|| Action::Change(Box::new(move |career| career.sell(id)))).or(release)
    }
}

fn sentence(refusal: &Refusal) -> String {
    capitalised(&format!("{refusal}."))
}

fn rest_and_training(ui: &mut Ui, player: &Player, profile: &Profile) -> Option<Action> {
    let (id, mut is_rested, mut training) = (profile.id, profile.is_rested, Some(profile.training()));
    widgets::section_heading(ui, t!("career-next-match"));
    widgets::checkbox(ui, &mut is_rested, t!("career-rest-player"));
    ui.add_space(12.0);
    widgets::section_heading(ui, t!("career-training"));
    if let Some(next) = profile.next_point(player) {
        let choices = || [None].into_iter().chain(Attribute::ALL.map(Some)).collect();
        let name =
            |choice: Option<Attribute>| choice.map_or(t!("career-train-for-position"), Attribute::label).to_owned();
        widgets::pick(ui, t!("career-train"), ui.available_width() - 8.0, &mut training, choices, name);
        let bar = widgets::row(ui, 8.0);
        widgets::paint_bar(ui, bar, 6.0, 1.0, theme::LINE);
        widgets::paint_bar(ui, bar, 6.0, profile.progress, theme::ACCENT);
        widgets::dim_text(ui, t!("career-training-note", attribute = next.label().to_lowercase()));
    } else {
        widgets::dim_text(ui, t!("career-training-over"));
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
