//! The other clubs' players, and the transfers that have been made.

use egui::{Align2, Rect, TextEdit, Ui};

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
        widgets::segmented(bar, &mut self.filter.shows_deals, &[(false, "Market"), (true, "Deals")]);
        if !self.filter.shows_deals {
            bar.add_space(8.0);
            let lines = [
                (None, "All"),
                (Some(Role::Goalkeeper), "Goal"),
                (Some(Role::Defender), "Defence"),
                (Some(Role::Midfielder), "Midfield"),
                (Some(Role::Forward), "Attack"),
            ];
            widgets::segmented(bar, &mut self.filter.line, &lines);
            widgets::checkbox(bar, &mut self.filter.is_affordable, "Within my budget");
            bar.add(TextEdit::singleline(&mut self.filter.search).hint_text("Name or club").desired_width(110.0))
                .accessible_name("Search the market");
        }
        let window = if career.today().is_a_window() { "open" } else { "closed" };
        let state = bold(format!("Budget {} · window {window}", career.your_club().budget), 13.0);
        widgets::text_in(bar, bar.available_rect_before_wrap(), Align2::RIGHT_CENTER, state);
        self.table.take_if(|_| self.filter != before);
        let table = self.table.get_or_insert_with(|| self.filter.table(career));
        widgets::card_at(ui, body, |ui| match (table.is_empty(), self.filter.shows_deals) {
            (true, true) => {
                widgets::empty_note(ui, "No deals yet", "The other clubs trade as each window closes.");
                None
            }
            (true, false) => {
                widgets::empty_note(ui, "Nobody fits", "Ask for less, or sell a player to raise your budget.");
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
        let when = format!("Season {}, {}", it.season, if it.is_in_winter { "winter" } else { "summer" });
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
    let words = ["Window", "Player", "From", "To"].map(|heading| Column::words(heading, 200.0));
    Table::new(
        "deals",
        [&words[..], &[Column::figures("Fee", "Fee", 60.0)]].concat(),
        career.transfers.iter().enumerate().rev().map(row),
    )
}
