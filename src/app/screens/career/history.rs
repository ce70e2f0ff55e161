//! Past seasons and their tables, honours, records and head-to-heads.

use egui::{Rect, Ui};
use touchline_text::{capitalised, ordinal, t};

use super::Action;
use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, Cell, Column, Table, TableRow};
use crate::competition::Standing;
use crate::competition::career::{Career, FormerPlayer, Honours, PlayerId, PlayerSeason, Record, SeasonSummary};

fn standing_columns() -> [Column; 8] {
    let headings = [
        (t!("column-played"), t!("career-standing-played")),
        (t!("column-won"), t!("career-standing-won")),
        (t!("column-drawn"), t!("career-standing-drawn")),
        (t!("column-lost"), t!("career-standing-lost")),
        (t!("column-goals-for"), t!("career-standing-goals-for")),
        (t!("column-goals-against"), t!("career-standing-goals-against")),
        (t!("column-goal-difference"), t!("career-standing-goal-difference")),
        (t!("column-points"), t!("points")),
    ];
    headings.map(|(heading, name)| Column::figures(heading, name, 40.0))
}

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
            (Seasons, t!("career-seasons")),
            (Honours, t!("career-honours")),
            (Records, t!("career-records")),
            (HeadToHead, t!("career-head-to-head")),
            (FormerPlayers, t!("career-former-players")),
        ];
        widgets::segmented(&mut widgets::left_to_right(ui, bar), &mut self.subject, &subjects);
        if let Subject::Table(season, _) = self.subject {
            let divisions =
                (0..career.divisions().len()).map(|it| (Subject::Table(season, it), career.competition_label(it)));
            let bar = &mut widgets::right_to_left(ui, bar);
            widgets::segmented(bar, &mut self.subject, &Vec::from_iter(divisions));
            bar.label(widgets::bold(t!("career-season-number", season = season + 1), 14.0));
        }
        self.table.take_if(|_| self.subject != before);
        let table = self.table.get_or_insert_with(|| self.subject.table(career));
        let link = widgets::card_at(ui, body, |ui| match table.is_empty() {
            true => {
                widgets::empty_note(ui, t!("career-history-empty"), t!("career-history-empty-note"));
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
            t!("career-place-in-division", place = ordinal(it.place), division = it.division + 1),
            (100 * it.division + it.place) as u32,
        );
        let scorer = it.top_scorer.as_ref().map_or(String::new(), |(name, _, goals)| format!("{name}, {goals}"));
        let verdict = Cell::keyed(capitalised(it.verdict.word()), it.verdict as u8);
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
        Column::figures(t!("career-column-season"), t!("career-season"), 56.0),
        Column::words(t!("career-column-you"), 140.0),
        Column::words(t!("career-column-board"), 110.0),
        Column::words(t!("career-champions"), 190.0),
        Column::words(t!("career-cup-winners"), 190.0),
        Column::words(t!("career-top-scorer"), 190.0),
    ];
    Table::new("past seasons", columns, career.history.iter().enumerate().rev().map(line))
}

fn past_table(career: &Career, season: &SeasonSummary, division: usize) -> Table<Link> {
    let line = |(place, &it): (u32, &Standing)| {
        let moved = match (season.promoted.contains(&it.entrant), season.relegated.contains(&it.entrant)) {
            (true, _) => Cell::words(t!("career-promoted")).coloured(theme::ACCENT),
            (_, true) => Cell::words(t!("career-relegated")).coloured(theme::DANGER),
            _ => Cell::words(if season.champion() == it.entrant { t!("career-champions") } else { "" })
                .coloured(theme::WARNING),
        };
        row(Link::Nowhere, [Cell::keyed(place, place), club(career, it.entrant), moved].into_iter().chain(standing(it)))
    };
    let columns = [
        Column::words(t!("career-column-place"), 44.0),
        Column::words(t!("career-club"), 200.0),
        Column::words("", 90.0),
    ];
    Table::new(
        "past table",
        [&columns[..], &standing_columns()].concat(),
        (1..).zip(&season.tables[division]).map(line),
    )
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
    let counts = [
        t!("career-column-titles"),
        t!("career-column-cups"),
        t!("career-column-promotions"),
        t!("career-column-relegations"),
    ]
    .map(|name| Column::figures(name, name, 100.0));
    Table::new("honours", [&[Column::words(t!("career-club"), 250.0)][..], &counts].concat(), all.into_iter().map(line))
}

fn records(career: &Career) -> Table<Link> {
    let line = |Record { kind, figure, holder, player, season }| {
        let season = Cell::keyed(season.map(|season: u32| season.to_string()).unwrap_or_default(), season.unwrap_or(0));
        let cells = [Cell::words(kind.title()).coloured(theme::DIM), Cell::words(figure), Cell::words(holder), season];
        row(player.map_or(Link::Nowhere, Link::Player), cells)
    };
    let columns = [
        Column::words(t!("career-column-record"), 200.0),
        Column::words("", 70.0),
        Column::words(t!("career-column-holder"), 300.0),
        Column::figures(t!("career-column-season"), t!("career-season"), 60.0),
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
    let columns =
        [Column::words(t!("career-column-opponent"), 180.0), Column::words(t!("career-column-latest-scores"), 180.0)];
    Table::new("head to head", [&columns[..], &standing_columns()].concat(), all.into_iter().map(line))
}

fn former_players(career: &Career) -> Table<Link> {
    let gone = career
        .former_players
        .iter()
        .map(|FormerPlayer { id, name, seasons }| (*id, name, seasons, t!("career-no-longer-plays")));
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
    let counts = [t!("career-column-last-season"), t!("matches"), t!("goals"), t!("career-assists")]
        .map(|name| Column::figures(name, name, 90.0));
    let columns =
        [&[Column::words(t!("name"), 200.0), Column::words(t!("career-column-current-club"), 200.0)][..], &counts]
            .concat();
    Table::new("former players", columns, sold.chain(gone.rev()).filter_map(line))
}
