//! This season's divisions and cup.

use egui::{Rect, Ui};

use super::Action;
use crate::app::screens::competitions::views::{Tab, Views};
use crate::app::{theme, widgets};
use crate::competition::career::Career;

#[derive(Default)]
pub struct CompetitionsPage {
    /// Its place among the career's; `None` for the user's division.
    chosen: Option<usize>,
    tab: Tab,
    followed: Option<usize>,
    views: Option<Views>,
}

impl CompetitionsPage {
    pub fn refresh(&mut self) {
        (self.views, self.followed) = (None, None);
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, career: &Career) -> Option<Action> {
        let (bar, body) = widgets::split_top(rect, theme::CONTROL_HEIGHT);
        let mut chosen = self.chosen.unwrap_or(career.your_club().division);
        let names = Vec::from_iter((0..career.competitions.len()).map(|nth| (nth, career.competition_label(nth))));
        if widgets::segmented(&mut widgets::left_to_right(ui, bar), &mut chosen, &names).changed() {
            self.chosen = Some(chosen);
            self.refresh();
        }
        let competition = &career.competitions[chosen].competition;
        widgets::segmented(&mut widgets::right_to_left(ui, bar), &mut self.tab, &Tab::titles(competition)[..3]);
        let moves = || if chosen < career.divisions().len() { career.moves(chosen) } else { [0; 2] };
        let views = self.views.get_or_insert_with(|| Views::of(competition, moves()));
        let pairing = views.show(ui, body, competition, &mut self.tab, &mut self.followed)?;
        Some(Action::ShowMatch(career.fixture(chosen, pairing)))
    }
}
