//! Past seasons and their tables, honours, records and head-to-heads.

use egui::{Rect, Ui};

use super::Action;
use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, Cell, Column, Table, TableRow};
use crate::competition::Standing;
use crate::competition::career::{Career, FormerPlayer, Honours, PlayerId, PlayerSeason, Record, SeasonSummary};

const STANDING: [Column; 8] = [
    Column::figures("P", "Played", 40.0),
    Column::figures("W", "Won", 40.0),
    Column::figures("D", "Drawn", 40.0),
    Column::figures("L", "Lost", 40.0),
    Column::figures("GF", "Goals for", 40.0),
    Column::figures("GA", "Goals against", 40.0),
    Column::figures("GD", "Goal difference", 40.0),
    Column::figures("Pts", "Points", 40.0),
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Subject {
    #[default]
    Seasons,
    Honours,
    Records,
    HeadToHead,
    FormerPlayers,
    /// Of the season at this place in the history, and this division.
    Table(usize, usize),
}

/// Where a click on a row leads.
#[derive(Clone, Copy)]
enum Link {
    Nowhere,
    Subject(Subject),
    Player(PlayerId),
}

#[derive(Default)]
pub struct HistoryPage {
    subject: Subject,
    table: Option<Table<Link>>,
}

impl HistoryPage {
    pub fn refresh(&mut self) {
        self.table = None;
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, career: &Career) -> Option<Action> {
        use Subject::{FormerPlayers, HeadToHead, Honours, Records, Seasons};
        let ((bar, body), before) = (widgets::split_top(rect, theme::CONTROL_HEIGHT), self.subject);
        let subjects = [
            (Seasons, "Seasons"),
            (Honours, "Honours"),
            (Records, "Records"),
            (HeadToHead, "Head to head"),
            (FormerPlayers, "Former players"),
        ];
        widgets::segmented(&mut widgets::left_to_right(ui, bar), &mut self.subject, &subjects);
        if let Subject::Table(season, _) = self.subject {
            let divisions =
                (0..career.divisions().len()).map(|it| (Subject::Table(season, it), format!("Division {}", it + 1)));
            let bar = &mut widgets::right_to_left(ui, bar);
            widgets::segmented(bar, &mut self.subject, &Vec::from_iter(divisions));
            bar.label(widgets::bold(format!("Season {}", season + 1), 14.0));
        }
        self.table.take_if(|_| self.subject != before);
        let table = self.table.get_or_insert_with(|| self.subject.table(career));
        let link = widgets::card_at(ui, body, |ui| match table.is_empty() {
            true => {
                widgets::empty_note(ui, "Nothing yet", "This fills up as the seasons go by.");
                None
            }
            false => table.show(ui),
        });
        match link? {
            Link::Nowhere => {}
            Link::Subject(subject) => (self.subject, self.table) = (subject, None),
            Link::Player(id) => return Some(Action::ShowPlayer(id)),
        }
        ui.request_repaint();
        None
    }
}

impl Subject {
    fn table(self, career: &Career) -> Table<Link> {
        match self {
            Self::Seasons => seasons(career),
            Self::Honours => honours(career),
            Self::Records => records(career),
            Self::HeadToHead => head_to_heads(career),
            Self::FormerPlayers => former_players(career),
            Self::Table(season, division) => past_table(career, &career.history[season], division),
        }
    }
}

fn row(item: Link, cells: impl IntoIterator<Item = Cell>) -> TableRow<Link> {
    TableRow { item, cells: cells.into_iter().collect(), is_lit: false }
}

fn club(career: &Career, club: usize) -> Cell {
    Cell::words(career.club_name(club)).coloured(if club == Career::YOURS { theme::ACCENT } else { theme::TEXT })
}

fn standing(it: Standing) -> impl Iterator<Item = Cell> {
    let difference = Cell::keyed(words::signed(it.goal_difference()), it.goal_difference() as f64);
    let counts = [it.played(), it.won, it.drawn, it.lost, it.goals_for, it.goals_against].map(Cell::figure);
    counts.into_iter().chain([difference, Cell::figure(it.points())])
}

fn seasons(career: &Career) -> Table<Link> {
    let line = |(nth, it): (usize, &SeasonSummary)| {
        let yours = Cell::keyed(
            format!("{} in division {}", words::ordinal(it.place), it.division + 1),
            (100 * it.division + it.place) as u32,
        );
        let scorer = it.top_scorer.as_ref().map_or(String::new(), |(name, _, goals)| format!("{name}, {goals}"));
        let verdict = Cell::keyed(words::capitalised(it.verdict.word()), it.verdict as u8);
        let cells = [
            Cell::figure(it.season),
            yours,
            verdict,
            club(career, it.champion()),
            club(career, it.cup_final[0]),
            Cell::words(scorer),
        ];
        row(Link::Subject(Subject::Table(nth, it.division)), cells)
    };
    let columns = [
        Column::figures("Season", "Season", 56.0),
        Column::words("You", 140.0),
        Column::words("The board", 110.0),
        Column::words("Champions", 190.0),
        Column::words("Cup winners", 190.0),
        Column::words("Top scorer", 190.0),
    ];
    Table::new("past seasons", columns, career.history.iter().enumerate().rev().map(line))
}

fn past_table(career: &Career, season: &SeasonSummary, division: usize) -> Table<Link> {
    let line = |(place, &it): (u32, &Standing)| {
        let moved = match (season.promoted.contains(&it.entrant), season.relegated.contains(&it.entrant)) {
            (true, _) => Cell::words("Promoted").coloured(theme::ACCENT),
            (_, true) => Cell::words("Relegated").coloured(theme::DANGER),
            _ => Cell::words(if season.champion() == it.entrant { "Champions" } else { "" }).coloured(theme::WARNING),
        };
        row(Link::Nowhere, [Cell::keyed(place, place), club(career, it.entrant), moved].into_iter().chain(standing(it)))
    };
    let columns = [Column::words("Place", 44.0), Column::words("Club", 200.0), Column::words("", 90.0)];
    Table::new("past table", [&columns[..], &STANDING].concat(), (1..).zip(&season.tables[division]).map(line))
}

fn honours(career: &Career) -> Table<Link> {
    let mut all = Vec::from_iter((0..career.clubs.len()).map(|club| (club, career.honours(club))));
    all.retain(|(_, honours)| *honours != Honours::default());
    all.sort_by_key(|(_, it)| std::cmp::Reverse((it.titles, it.cups, it.promotions)));
    let line = |(nth, Honours { titles, cups, promotions, relegations })| {
        let counts = [titles, cups, promotions, relegations]
            .map(|count| Cell::figure(count).coloured(if count == 0 { theme::DIM } else { theme::TEXT }));
        row(Link::Nowhere, [club(career, nth)].into_iter().chain(counts))
    };
    let counts = ["Titles", "Cups", "Promotions", "Relegations"].map(|name| Column::figures(name, name, 100.0));
    Table::new("honours", [&[Column::words("Club", 250.0)][..], &counts].concat(), all.into_iter().map(line))
}

fn records(career: &Career) -> Table<Link> {
    let line = |Record { kind, figure, holder, player, season }| {
        let season = Cell::keyed(season.map(|season: u32| season.to_string()).unwrap_or_default(), season.unwrap_or(0));
        let cells = [Cell::words(kind.title()).coloured(theme::DIM), Cell::words(figure), Cell::words(holder), season];
        row(player.map_or(Link::Nowhere, Link::Player), cells)
    };
    let columns = [
        Column::words("Record", 200.0),
        Column::words("", 70.0),
        Column::words("Held by", 300.0),
        Column::figures("Season", "Season", 60.0),
    ];
    Table::new("records", columns, career.records().into_iter().map(line))
}

fn head_to_heads(career: &Career) -> Table<Link> {
    let mut all =
        Vec::from_iter((0..career.clubs.len()).map(|club| career.head_to_head(club)).filter(|it| it.played() > 0));
    all.sort_by_key(|it| std::cmp::Reverse(it.played()));
    let line = |it: Standing| {
        let latest = career.meetings.iter().rev().filter(|meeting| meeting.opponent == it.entrant).take(5);
        let latest =
            Vec::from_iter(latest.map(|meeting| format!("{}–{}", meeting.goals[0], meeting.goals[1]))).join("   ");
        row(
            Link::Nowhere,
            [club(career, it.entrant), Cell::words(latest).coloured(theme::DIM)].into_iter().chain(standing(it)),
        )
    };
    let columns = [Column::words("You against", 180.0), Column::words("Latest first", 180.0)];
    Table::new("head to head", [&columns[..], &STANDING].concat(), all.into_iter().map(line))
}

fn former_players(career: &Career) -> Table<Link> {
    let gone =
        career.former_players.iter().map(|FormerPlayer { id, name, seasons }| (*id, name, seasons, "No longer plays"));
    let sold = career.players().filter(|it| it.0 != Career::YOURS);
    let sold = sold.map(|(club, player, profile)| (profile.id, &player.name, &profile.seasons, career.club_name(club)));
    let line = |(id, name, seasons, now): (PlayerId, &String, &Vec<PlayerSeason>, &str)| {
        let yours = || seasons.iter().filter(|line| line.club == Career::YOURS && line.matches > 0);
        let counts = [
            yours().next_back()?.season,
            yours().map(|it| it.matches).sum(),
            yours().map(|it| it.goals).sum(),
            yours().map(|it| it.assists).sum(),
        ];
        Some(row(
            Link::Player(id),
            [Cell::words(name), Cell::words(now).coloured(theme::DIM)].into_iter().chain(counts.map(Cell::figure)),
        ))
    };
    let counts = ["Last season", "Matches", "Goals", "Assists"].map(|name| Column::figures(name, name, 90.0));
    let columns = [&[Column::words("Name", 200.0), Column::words("Now", 200.0)][..], &counts].concat();
    Table::new("former players", columns, sold.chain(gone.rev()).filter_map(line))
}
