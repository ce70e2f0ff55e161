//! The other clubs' players, and the transfers that have been made.

use egui::{Align2, Rect, TextEdit, Ui};
use touchline_text::t;

use super::{Action, player_tables};
use crate::app::theme;
use crate::app::widgets::{self, Cell, Column, Table, TableRow, bold};
use crate::club::{Role, search_key};
use crate::competition::career::{Career, PlayerId, Transfer, position};

#[derive(Clone, Default, PartialEq)]
struct Filter {
    shows_deals: bool,
    line: Option<Role>,
    is_affordable: bool,
    search: String,
}

#[derive(Default)]
pub struct Market {
    filter: Filter,
    table: Option<Table<PlayerId>>,
}

impl Market {
    pub fn refresh(&mut self) {
        self.table = None;
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, career: &Career) -> Option<Action> {
        let (bar, body) = widgets::split_top(rect, theme::CONTROL_HEIGHT);
        let (before, bar) = (self.filter.clone(), &mut widgets::left_to_right(ui, bar));
        widgets::segmented(
            bar,
            &mut self.filter.shows_deals,
            &[(false, t!("career-market")), (true, t!("career-deals"))],
        );
        if !self.filter.shows_deals {
            bar.add_space(8.0);
            let lines = [
                (None, t!("career-filter-all")),
                (Some(Role::Goalkeeper), t!("career-filter-goal")),
                (Some(Role::Defender), t!("career-filter-defence")),
                (Some(Role::Midfielder), t!("career-filter-midfield")),
                (Some(Role::Forward), t!("career-filter-attack")),
            ];
            widgets::segmented(bar, &mut self.filter.line, &lines);
            widgets::checkbox(bar, &mut self.filter.is_affordable, t!("career-filter-affordable"));
            bar.add(
                TextEdit::singleline(&mut self.filter.search).hint_text(t!("career-search-hint")).desired_width(130.0),
            )
            .accessible_name(t!("career-search"));
        }
        let budget = career.your_club().budget;
        let state = match career.today().is_a_window() {
            true => t!("career-budget-window-open", budget),
            false => t!("career-budget-window-closed", budget),
        };
        widgets::text_in(bar, bar.available_rect_before_wrap(), Align2::RIGHT_CENTER, bold(state, 13.0));
        self.table.take_if(|_| self.filter != before);
        let table = self.table.get_or_insert_with(|| self.filter.table(career));
        widgets::card_at(ui, body, |ui| match (table.is_empty(), self.filter.shows_deals) {
            (true, true) => {
                widgets::empty_note(ui, t!("career-no-deals"), t!("career-no-deals-note"));
                None
            }
            (true, false) => {
                widgets::empty_note(ui, t!("career-no-players"), t!("career-no-players-note"));
                None
            }
            (false, _) => table.show(ui).map(Action::ShowPlayer),
        })
    }
}

impl Filter {
    fn table(&self, career: &Career) -> Table<PlayerId> {
        if self.shows_deals {
            return deals(career);
        }
        let wanted = search_key(&self.search);
        let players = career.players().filter(|&(club, player, profile)| {
            club != Career::YOURS
                && self.line.is_none_or(|line| position(player).role() == line)
                && [&player.name, career.club_name(club)].iter().any(|name| search_key(name).contains(&wanted))
                && (!self.is_affordable || career.is_affordable(profile.id))
        });
        player_tables::market(career, players)
    }
}

/// The latest first.
fn deals(career: &Career) -> Table<PlayerId> {
    let row = |(nth, it): (usize, &Transfer)| {
        let when = match it.is_in_winter {
            true => t!("career-deal-in-winter", season = it.season),
            false => t!("career-deal-in-summer", season = it.season),
        };
        let [from, to] = [it.from, it.to].map(|club| Cell::words(career.club_name(club)));
        let cells = vec![
            Cell::keyed(when, nth as u32).coloured(theme::DIM),
            Cell::words(&it.name),
            from,
            to,
            Cell::keyed(it.fee, it.fee.0),
        ];
        TableRow { item: it.player, cells, is_lit: [it.from, it.to].contains(&Career::YOURS) }
    };
    let words = [t!("career-column-window"), t!("player"), t!("career-column-from"), t!("career-column-to")]
        .map(|heading| Column::words(heading, 200.0));
    Table::new(
        "deals",
        [&words[..], &[Column::figures(t!("career-column-fee"), t!("career-column-fee"), 60.0)]].concat(),
        career.transfers.iter().enumerate().rev().map(row),
    )
}
