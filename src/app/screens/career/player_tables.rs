//! Players as rows: of the user's squad, of the market, and of one player's seasons.

use touchline_text::{decimal, percent, t};

use crate::app::theme;
use crate::app::widgets::{Cell, Column, Table, TableRow};
use crate::club::{Attribute, Player};
use crate::competition::Absence;
use crate::competition::career::{Career, PlayerId, PlayerSeason, Profile, ability, position};

fn who_columns() -> [Column; 3] {
    [
        Column::words(t!("name"), 148.0),
        Column::words(t!("career-column-position"), 40.0),
        Column::figures(t!("age"), t!("age"), 40.0),
    ]
}

/// For the cells of [`quality`], [`season`] and [`value`].
fn worth_columns() -> Vec<Column> {
    let attributes = Attribute::ALL.map(|it| Column::figures(it.abbreviation(), it.label(), 32.0));
    let sums = [
        Column::figures(t!("column-points"), t!("points"), 32.0),
        Column::figures(t!("career-column-potential"), t!("career-column-potential-hint"), 32.0),
        Column::figures(t!("career-ability"), t!("career-ability-hint"), 52.0),
    ];
    let value = Column::figures(t!("career-value"), t!("career-value"), 68.0);
    [&attributes[..], &sums, &season_columns(), &[value]].concat()
}

fn season_columns() -> [Column; 4] {
    [
        Column::figures(t!("column-played"), t!("career-matches-played"), 26.0),
        Column::figures(t!("career-column-goals"), t!("goals"), 26.0),
        Column::figures(t!("career-column-assists"), t!("career-assists"), 26.0),
        Column::figures(t!("career-column-rating"), t!("career-column-rating-hint"), 48.0),
    ]
}

fn who(player: &Player) -> [Cell; 3] {
    let position = position(player);
    [
        Cell::words(&player.name),
        Cell::keyed(position.label(), position as u8).coloured(theme::DIM),
        Cell::figure(player.age.unwrap_or_default()),
    ]
}

fn quality(player: &Player, profile: &Profile) -> impl Iterator<Item = Cell> {
    let attributes = Attribute::ALL.map(|attribute| match player.attributes[attribute] {
        value @ 8.. => Cell::figure(value).coloured(theme::ACCENT),
        value @ ..=3 => Cell::figure(value).coloured(theme::DIM),
        value => Cell::figure(value),
    });
    let (potential, ability) = (profile.potential(player), ability(player));
    let potential =
        Cell::keyed(if profile.is_growing(player) { potential.to_string() } else { String::new() }, potential);
    let sums = [
        Cell::figure(player.attributes.total()),
        potential.coloured(theme::ACCENT),
        Cell::keyed(decimal(ability, 1), ability),
    ];
    attributes.into_iter().chain(sums)
}

fn season(line: PlayerSeason) -> [Cell; 4] {
    let rating = Cell::keyed(
        line.rating().map_or("–".to_owned(), |it| decimal(it, 2).to_string()),
        line.rating().unwrap_or(0.0),
    );
    let count = |count| Cell::figure(count).coloured(if count == 0 { theme::DIM } else { theme::TEXT });
    [count(line.matches), count(line.goals), count(line.assists), rating]
}

fn value(player: &Player, profile: &Profile) -> Cell {
    let value = profile.value(player);
    Cell::keyed(value, value.0)
}

/// In a word or two.
pub fn status(absence: Absence, profile: &Profile) -> String {
    match absence {
        Absence::Injured => t!("career-status-injured", days = profile.injury),
        Absence::Rested => t!("career-status-rested").to_owned(),
        Absence::RedCard | Absence::SecondYellow | Absence::YellowCards(_) => t!("career-status-suspended").to_owned(),
    }
}

/// The starters first.
pub fn squad(career: &Career) -> Table<PlayerId> {
    let (absences, tactic) = (career.absences(Career::YOURS), career.starting_tactic());
    let starts = |player: &Player| tactic.is_some_and(|tactic| tactic.position_of(player.number).is_some());
    let mut squad = Vec::from_iter(career.your_club().squad());
    squad.sort_by_key(|(player, _)| (!starts(player), position(player)));
    let row = |(player, profile): (&Player, &Profile)| {
        let state =
            match absences.iter().find(|it| it.0 == player.number) {
                Some(&(_, absence)) => Cell::keyed(status(absence, profile), 0)
                    .coloured(if absence == Absence::Rested { theme::WARNING } else { theme::DANGER }),
                None if starts(player) => Cell::keyed(t!("career-status-starter"), 1),
                None => Cell::keyed(t!("career-status-reserve"), 2).coloured(theme::DIM),
            };
        let fitness = Cell::keyed(percent(profile.fitness(), 0), profile.fitness());
        let fitness =
            fitness.coloured([theme::TEXT, theme::WARNING, theme::DANGER][usize::from(profile.stamina_lost().min(2))]);
        let form = Cell::keyed(profile.form.round(), profile.form);
        let cells = [Cell::figure(player.number).coloured(theme::DIM)]
            .into_iter()
            .chain(who(player))
            .chain([state, fitness, form]);
        let cells =
            cells.chain(quality(player, profile)).chain(season(profile.this_season())).chain([value(player, profile)]);
        TableRow { item: profile.id, cells: cells.collect(), is_lit: false }
    };
    let number = [Column::figures(t!("career-column-shirt"), t!("career-column-shirt-hint"), 24.0)];
    let state = [
        Column::words(t!("career-column-status"), 84.0),
        Column::figures(t!("career-column-fitness"), t!("career-column-fitness-hint"), 40.0),
        Column::figures(t!("career-form"), t!("career-form-hint"), 48.0),
    ];
    Table::new("squad", [&number[..], &who_columns(), &state, &worth_columns()].concat(), squad.into_iter().map(row))
}

/// The ablest first.
pub fn market<'a>(career: &Career, players: impl Iterator<Item = (usize, &'a Player, &'a Profile)>) -> Table<PlayerId> {
    let mut players = Vec::from_iter(players);
    players.sort_by_cached_key(|(_, player, _)| (-100.0 * ability(player)) as i32);
    let row = |(club, player, profile): (usize, &Player, &Profile)| {
        let played = profile.seasons.iter().rfind(|line| line.matches > 0).copied().unwrap_or_default();
        let cells = who(player).into_iter().chain([Cell::words(career.club_name(club)).coloured(theme::DIM)]);
        let cells = cells.chain(quality(player, profile)).chain(season(played)).chain([value(player, profile)]);
        TableRow { item: profile.id, cells: cells.collect(), is_lit: false }
    };
    let columns = [&who_columns()[..], &[Column::words(t!("career-club"), 160.0)], &worth_columns()].concat();
    Table::new("market", columns, players.into_iter().map(row))
}

/// The latest first.
pub fn seasons(career: &Career, lines: &[PlayerSeason]) -> Table<()> {
    let row = |&line: &PlayerSeason| {
        let cells = [Cell::figure(line.season), Cell::words(career.club_name(line.club)), Cell::figure(line.points)];
        TableRow { item: (), cells: cells.into_iter().chain(season(line)).collect(), is_lit: false }
    };
    let columns = [
        Column::figures(t!("career-column-season-number"), t!("career-season"), 22.0),
        Column::words(t!("career-club"), 130.0),
        Column::figures(t!("column-points"), t!("career-column-start-points-hint"), 30.0),
    ];
    Table::new("seasons", [&columns[..], &season_columns()].concat(), lines.iter().rev().map(row))
}
