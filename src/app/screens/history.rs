//! The History tab: the stored matches, until one is opened.

use egui::{Align2, Button, RichText, ScrollArea, TextEdit, Ui, vec2};
use touchline_text::{capitalised, t, whole};

use super::live::MatchScreen;
use crate::app::theme;
use crate::app::widgets::{self, bold, text_in, two_lines};
use crate::engine::Side;
use crate::store::{MatchId, Store, StoredMatch};

const ROW_HEIGHT: f32 = 56.0;

#[derive(Clone, Copy)]
enum Action {
    Report,
    Replay,
    Delete,
}

#[derive(Default)]
pub struct HistoryScreen {
    search: String,
    /// `None` when they must be read again.
    found: Option<Vec<StoredMatch>>,
    to_delete: Option<StoredMatch>,
    failure: Option<String>,
    open: Option<MatchScreen>,
}

impl HistoryScreen {
    /// Reads the list again when it is next shown.
    pub fn refresh(&mut self) {
        self.found = None;
    }

    pub fn on_show(&mut self) -> Option<&mut MatchScreen> {
        self.open.as_mut()
    }

    /// Returns whether the user asked for the Match tab.
    pub fn show(&mut self, ui: &mut Ui, store: &Store) -> bool {
        if let Some(open) = &mut self.open {
            if open.show(ui, store).is_some() {
                self.open = None;
                ui.request_repaint();
            }
            return false;
        }

        let (bar, list) = widgets::split_top(ui.max_rect(), theme::CONTROL_HEIGHT);
        let bar = &mut widgets::left_to_right(ui, bar);
        let field = TextEdit::singleline(&mut self.search).hint_text(t!("history-search-hint"));
        if bar.add(field.desired_width(340.0)).accessible_name(t!("history-search")).changed() {
            (self.found, self.failure) = (None, None);
        }
        let found = self.found.get_or_insert_with(|| {
            store.matches(&self.search).inspect_err(|error| self.failure = Some(error.to_string())).unwrap_or_default()
        });
        bar.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        match &self.failure {
            Some(failure) => widgets::error_text(bar, capitalised(failure)),
            None => widgets::dim_text(bar, t!("count-matches", count = whole(found.len()))),
        };
        if found.is_empty() {
            return widgets::card_at(ui, list, |ui| empty_list(ui, self.search.trim().is_empty()));
        }
        let action = widgets::card_at(ui, list, |ui| {
            widgets::long_list(ui, ScrollArea::vertical(), ROW_HEIGHT, found, |ui, stored| {
                ui.push_id(stored.id, |ui| row(ui, stored)).inner.map(|action| (action, stored.clone()))
            })
        });
        match action {
            Some((Action::Delete, stored)) => self.to_delete = Some(stored),
            Some((action, stored)) => self.open(stored.id, matches!(action, Action::Report), store),
            None => {}
        }
        self.confirm_deletion(ui, store);
        if self.open.is_some() || self.found.is_none() {
            ui.request_repaint();
        }
        false
    }

    fn open(&mut self, id: MatchId, at_the_report: bool, store: &Store) {
        let recording = store.recording(id).map_err(|error| error.to_string());
        let screen =
            recording.and_then(|recording| MatchScreen::replay(recording, store).map_err(|error| error.to_string()));
        (self.failure, self.found) = (screen.as_ref().err().cloned(), None);
        self.open = screen.ok();
        self.open.iter_mut().filter(|_| at_the_report).for_each(MatchScreen::open_report);
    }

    fn confirm_deletion(&mut self, ui: &Ui, store: &Store) {
        let Some(stored) = &self.to_delete else { return };
        let lines = [
            &t!("history-delete-which", result = title(stored), date = stored.played_in_words()),
            t!("history-delete-warning"),
        ];
        let answer = widgets::confirm(
            ui,
            t!("history-delete-title"),
            &lines,
            Some(widgets::danger_button(t!("history-delete-yes"))),
            t!("history-delete-no"),
        );
        if answer == Some(true) {
            (self.failure, self.found) =
                (store.delete_matches(&[stored.id]).err().map(|error| error.to_string()), None);
        }
        self.to_delete.take_if(|_| answer.is_some());
    }
}

pub(super) fn title(stored: &StoredMatch) -> String {
    let ([home, away], [home_goals, away_goals]) = (&stored.names, stored.outcome.score);
    let departure = stored.departure().map(|departure| format!(" ({departure})")).unwrap_or_default();
    format!("{home} {home_goals}–{away_goals} {away}{departure}")
}

fn row(ui: &mut Ui, stored: &StoredMatch) -> Option<Action> {
    let row = widgets::list_row(ui, ROW_HEIGHT, false, &title(stored));
    let [when, home, score, away, buttons] =
        widgets::columns(row.rect.shrink2(vec2(10.0, 8.0)), 8.0, [184.0, 0.0, 104.0, 0.0, 216.0]);

    // First, since a long seed is cut short.
    let departure = stored.departure().map(|departure| format!("{departure}, ")).unwrap_or_default();
    let seed = departure + &t!("live-seed", seed = stored.seed);
    two_lines(ui, when, Align2::LEFT_CENTER, RichText::new(stored.played_in_words()), seed);
    for (side, rect, align) in [(Side::Home, home, Align2::RIGHT_CENTER), (Side::Away, away, Align2::LEFT_CENTER)] {
        two_lines(ui, rect, align, bold(&stored.names[side], 14.0), &stored.strategies[side]);
    }
    let goals = bold(format!("{} – {}", stored.outcome.score[0], stored.outcome.score[1]), 20.0);
    match stored.outcome.shootout {
        Some([home, away]) => {
            two_lines(ui, score, Align2::CENTER_CENTER, goals, t!("live-penalties-score", home, away))
        }
        None if stored.outcome.abandoned => two_lines(ui, score, Align2::CENTER_CENTER, goals, t!("history-abandoned")),
        None => drop(text_in(ui, score, Align2::CENTER_CENTER, goals)),
    }
    let ui = &mut widgets::right_to_left(ui, buttons);
    ui.spacing_mut().item_spacing.x = 4.0;
    let actions = [
        (t!("delete"), Action::Delete),
        (t!("history-replay"), Action::Replay),
        (t!("history-report"), Action::Report),
    ];
    widgets::buttons(ui, actions.map(|(name, action)| (Button::new(name), action)))
        .or(row.clicked().then_some(Action::Report))
}

/// Returns whether the user asked for the Match tab.
fn empty_list(ui: &mut Ui, is_all_there_is: bool) -> bool {
    ui.add_space(ui.available_height() * 0.35);
    if !is_all_there_is {
        ui.vertical_centered(|ui| widgets::dim_text(ui, t!("history-nothing-found")));
        return false;
    }
    let advice = t!("history-empty-hint");
    widgets::empty_screen(ui, t!("history-empty"), advice, t!("history-play"))
}
