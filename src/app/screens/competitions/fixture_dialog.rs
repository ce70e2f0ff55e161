//! One fixture, in a box: what happened in it, and the ways to see it.

use egui::{Align2, Button, Label, RichText, ScrollArea, Ui};
use touchline_text::{capitalised, t};

use super::fixtures::score_of;
use crate::analysis::Statistics;
use crate::app::screens::broadcast::Sides;
use crate::app::screens::incident;
use crate::app::screens::replayer::Start;
use crate::app::theme;
use crate::app::widgets::{self, MatchStrips, bold, primary_button, small, text_in};
use crate::club::Keyword;
use crate::competition::{Coach, Competition, Kind, Pairing, Slot};
use crate::engine::{Event, Fixture, Side};
use crate::formats::EventRecord;
use crate::store::StoreError;
use crate::workflows::viewing::BUILD_UP;

pub enum Action {
    Close,
    Live,
    Replay(Start),
    LookAt(Pairing),
}

struct MatchDetails {
    fixture: Fixture,
    strips: MatchStrips,
    statistics: Statistics,
    events: Vec<Event>,
}

pub struct FixtureDialog {
    pub pairing: Pairing,
    /// In a cup of two legs.
    other_leg: Option<Pairing>,
    /// `None` if it had not been played.
    details: Option<Result<MatchDetails, String>>,
}

impl FixtureDialog {
    pub fn new(
        pairing: Pairing,
        competition: &Competition,
        find: impl FnOnce() -> Result<EventRecord, StoreError>,
    ) -> Self {
        let (slot, format) = (pairing.slot, competition.format);
        let details = competition.results.contains_key(&slot).then(|| {
            let kept = find().map_err(|error| capitalised(&error.to_string()))?;
            let (strips, statistics) = (MatchStrips::of(&kept.fixture), Statistics::of_events(&kept.events));
            Ok(MatchDetails { fixture: kept.fixture, strips, statistics, events: kept.events })
        });
        let has_legs = format.kind == Kind::Cup && format.two_legs;
        let other_leg = has_legs.then(|| competition.pairing(Slot { round: slot.round ^ 1, ..slot })).flatten();
        Self { pairing, other_leg, details }
    }

    pub fn show(&self, ui: &Ui, competition: &Competition, can_play: bool) -> Option<Action> {
        let (action, dismissed) = widgets::dialog(ui, &competition.round_name(self.pairing.slot.round), 560.0, |ui| {
            self.heading(ui, competition);
            let moment = match &self.details {
                Some(Ok(details)) => self.details(ui, details, competition),
                Some(Err(reason)) => Some(widgets::error_text(ui, reason)).and(None),
                None => None,
            };
            let replay = moment.map(|tick| Action::Replay(Start::At(tick.saturating_sub(BUILD_UP))));
            widgets::button_row(ui, |ui| self.buttons(ui, can_play)).or(replay)
        });
        action.or(dismissed.then_some(Action::Close))
    }

    fn heading(&self, ui: &mut Ui, competition: &Competition) {
        let [home, score, away] = widgets::columns(widgets::row(ui, 48.0), 8.0, [0.0, 96.0, 0.0]);
        text_in(ui, score, Align2::CENTER_CENTER, score_of(competition, self.pairing, 28.0));
        for (side, rect, align) in [(Side::Home, home, Align2::RIGHT_CENTER), (Side::Away, away, Align2::LEFT_CENTER)] {
            let entrant = &competition.entrants[self.pairing.teams[side]];

            let played = competition.results.get(&self.pairing.slot);
            let strategy = played.map_or(String::new(), |result| format!(": {}", result.sides[side].strategy));
            widgets::two_lines(ui, rect, align, bold(&entrant.team.name, 16.0), coach_of(entrant.coach) + &strategy);
        }
        if let Some(ending) = competition.ending(self.pairing.slot) {
            let line = widgets::row(ui, 16.0);
            text_in(ui, line, Align2::CENTER_CENTER, RichText::new(capitalised(&ending)).color(theme::ACCENT));
        }
    }

    /// Gives the tick of a moment that was clicked.
    fn details(&self, ui: &mut Ui, details: &MatchDetails, competition: &Competition) -> Option<u32> {
        ui.separator();
        ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
        let list = ScrollArea::vertical().max_height(ui.content_rect().height() - 280.0).show(ui, |ui| {
            for side in Side::BOTH {
                let short_name = &details.fixture.sheets[side].team().short_name;
                let notes =
                    competition.results.get(&self.pairing.slot).into_iter().flat_map(|it| &it.sides[side].notes);
                notes.for_each(|line| _ = ui.add(Label::new(small(format!("{short_name}: {line}"))).wrap()));
            }
            ui.spacing_mut().item_spacing.y = 0.0;
            let sides = Sides { fixture: &details.fixture, strips: &details.strips };
            let row = |event| incident::row(ui, sides, &details.statistics, event);
            details.events.iter().map(row).fold(None, Option::or)
        });
        list.inner
    }

    fn buttons(&self, ui: &mut Ui, can_play: bool) -> Option<Action> {
        let is_played = self.details.is_some();
        let leg = |other: Pairing| {
            if other.slot < self.pairing.slot {
                t!("competitions-screen-first-leg")
            } else {
                t!("competitions-screen-second-leg")
            }
        };
        let buttons = [
            is_played.then(|| (primary_button(t!("competitions-screen-report")), Action::Replay(Start::Report))),
            is_played.then(|| (Button::new(t!("competitions-screen-replay")), Action::Replay(Start::At(0)))),
            can_play.then(|| (primary_button(t!("competitions-screen-watch-live")), Action::Live)),
            self.other_leg.map(|other| (Button::new(leg(other)), Action::LookAt(other))),
            Some((Button::new(t!("close")), Action::Close)),
        ];
        widgets::buttons(ui, buttons.into_iter().flatten())
    }
}

pub fn coach_of(coach: Coach) -> String {
    match coach {
        Coach::You => coach.label(),
        Coach::Easy => t!("competitions-screen-easy-coach"),
        Coach::Medium => t!("competitions-screen-medium-coach"),
        Coach::Hard => t!("competitions-screen-hard-coach"),
    }
    .to_owned()
}
