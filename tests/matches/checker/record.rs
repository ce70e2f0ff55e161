//! All that the checker is told about a match.

use glam::{Vec2, Vec3, vec2, vec3};
use serde::Deserialize;
use touchline::club::TeamSheet;

use super::event::{Event, Shirt, Side};

#[derive(Clone)]
pub struct Record {
    pub sheets: [TeamSheet; 2],
    pub knockout: bool,
    pub events: Vec<Event>,
    /// One for each tick, from 0.
    pub tracking: Vec<Moment>,
    /// `None` if the match did not finish.
    pub result: Option<Scoreline>,
}

/// The result as it was announced, home first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoreline {
    pub goals: [u16; 2],
    pub shootout: Option<[u16; 2]>,
    pub abandoned: bool,
}

/// One tick's rows of the tracking export.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub tick: u32,
    pub period: u8,
    pub possession: Option<Side>,
    pub ball: Vec3,
    pub players: Vec<(Shirt, Vec2)>,
}

impl Moment {
    pub fn place_of(&self, shirt: Shirt) -> Option<Vec2> {
        self.players.iter().find(|(other, _)| *other == shirt).map(|&(_, place)| place)
    }

    pub fn side(&self, side: Side) -> impl Iterator<Item = (Shirt, Vec2)> {
        self.players.iter().copied().filter(move |(shirt, _)| shirt.side == side)
    }
}

pub fn read_events(json_lines: &[u8]) -> Vec<Event> {
    serde_json::Deserializer::from_slice(json_lines).into_iter().map(Result::unwrap).collect()
}

pub fn read_tracking(csv: &[u8]) -> Vec<Moment> {
    #[derive(Deserialize)]
    struct Row {
        tick: u32,
        period: u8,
        possession: Option<Side>,
        team: String,
        player: Option<u8>,
        x: f32,
        y: f32,
        z: f32,
    }
    let mut tracking = Vec::new();
    for row in csv::Reader::from_reader(csv).into_deserialize() {
        let Row { tick, period, possession, team, player, x, y, z } = row.unwrap();
        let side = match team.as_str() {
            "ball" => {
                tracking.push(Moment { tick, period, possession, ball: vec3(x, y, z), players: Vec::new() });
                continue;
            }
            "home" => Side::Home,
            "away" => Side::Away,
            other => panic!("a row for {other:?}"),
        };
        let moment = tracking.last_mut().unwrap();
        assert_eq!((tick, period, possession), (moment.tick, moment.period, moment.possession));
        moment.players.push((side.shirt(player.unwrap()), vec2(x, y)));
    }
    tracking
}
