//! Players as rows: of the user's squad, of the market, and of one player's seasons.

use crate::app::theme;
use crate::app::widgets::{Cell, Column, Table, TableRow};
use crate::club::{Attribute, Keyword, Player};
use crate::competition::Absence;
use crate::competition::career::{Career, PlayerId, PlayerSeason, Profile, ability, position};

const WHO: [Column; 3] =
    [Column::words("Name", 150.0), Column::words("Pos", 38.0), Column::figures("Age", "Age", 32.0)];
const QUALITY: [Column; 10] = [
    Column::figures("Spd", "Speed", 34.0),
    Column::figures("Sta", "Stamina", 32.0),
    Column::figures("Ctl", "Control", 32.0),
    Column::figures("Tck", "Tackling", 32.0),
    Column::figures("Pas", "Passing", 32.0),
    Column::figures("Sho", "Shooting", 32.0),
    Column::figures("GK", "Goalkeeping", 28.0),
    Column::figures("Pts", "Points", 36.0),
    Column::figures("Pot", "Potential, the points that he can reach", 32.0),
    Column::figures("Ability", "Ability in his position, where a typical player of 30 points has 30", 54.0),
];
const SEASON: [Column; 4] = [
    Column::figures("P", "Matches played", 30.0),
    Column::figures("G", "Goals", 26.0),
    Column::figures("A", "Assists", 26.0),
    Column::figures("Rating", "Average rating", 52.0),
];
const VALUE: Column = Column::figures("Value", "Value", 56.0);

fn who(player: &Player) -> [Cell; 3] {
    let position = position(player);
    [
        Cell::words(&player.name),
        Cell::keyed(position.word(), position as u8).coloured(theme::DIM),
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
        Cell::keyed(format!("{ability:.1}"), ability),
    ];
    attributes.into_iter().chain(sums)
}

fn season(line: PlayerSeason) -> [Cell; 4] {
    let rating =
        Cell::keyed(line.rating().map_or("–".to_owned(), |it| format!("{it:.2}")), line.rating().unwrap_or(0.0));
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
        Absence::Injured => format!("Injured ({})", profile.injury),
        Absence::Rested => "Rested".to_owned(),
        Absence::RedCard | Absence::SecondYellow | Absence::YellowCards(_) => "Suspended".to_owned(),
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
                None if starts(player) => Cell::keyed("Starts", 1),
                None => Cell::keyed("Reserve", 2).coloured(theme::DIM),
            };
        let fitness = Cell::keyed(format!("{}%", profile.fitness()), profile.fitness());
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
    let number = [Column::figures("No", "Shirt number", 24.0)];
    let state = [
        Column::words("Status", 84.0),
        Column::figures("Fit", "Fitness; each 10% costs a point of stamina", 40.0),
        Column::figures("Form", "Form, from 0 to 10", 42.0),
    ];
    Table::new("squad", [&number[..], &WHO, &state, &QUALITY, &SEASON, &[VALUE]].concat(), squad.into_iter().map(row))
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
    let columns = [&WHO[..], &[Column::words("Club", 160.0)], &QUALITY, &SEASON, &[VALUE]].concat();
    Table::new("market", columns, players.into_iter().map(row))
}

/// The latest first.
pub fn seasons(career: &Career, lines: &[PlayerSeason]) -> Table<()> {
    let row = |&line: &PlayerSeason| {
        let cells = [Cell::figure(line.season), Cell::words(career.club_name(line.club)), Cell::figure(line.points)];
        TableRow { item: (), cells: cells.into_iter().chain(season(line)).collect(), is_lit: false }
    };
    let columns = [
        Column::figures("No", "Season", 22.0),
        Column::words("Club", 130.0),
        Column::figures("Pts", "Points as it began", 30.0),
    ];
    Table::new("seasons", [&columns[..], &SEASON].concat(), lines.iter().rev().map(row))
}
