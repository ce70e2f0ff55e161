//! What anybody who watched a club's latest matches knows of it. No sheet's orders or switches are read.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::{Career, Club, PlayerId};
use crate::analysis::report::Shot;
use crate::competition::PlayedFixture;
use crate::engine::pitch::HALF_WIDTH;
use crate::engine::{Fixture, ShotOutcome, Side};

/// How many of a club's matches are remembered.
const MATCHES: usize = 8;
const MOST_THREATS: usize = 3;
/// One flank is the weaker if the other would see so few attacks by chance less than one time in ten.
const CLEAR: f32 = 1.645;

/// One side of one match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Observation {
    /// The names of the tactics that it and its opponents played longest, as the report gives them.
    pub styles: [String; 2],
    /// Expected goals for and against.
    pub xg: [f32; 2],
    goals: [u16; 2],
    /// The starters' shirts and mean places in whole metres, attacking +x, with the ball and without it.
    shape: Vec<(u8, Option<PlayerId>, [[i8; 2]; 2])>,
    chances: Vec<Chance>,
    /// The attacks that entered the last third in each of [`Flank::ALL`]: its own, and those against it.
    pub attacks: [[u32; 3]; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Chance {
    shooter: Option<PlayerId>,
    maker: Option<PlayerId>,
    xg: f32,
    is_a_goal: bool,
}

/// As the club that is spoken of sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flank {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Threat {
    pub player: PlayerId,
    pub goals: u32,
    pub shots: u32,
    pub chances_made: u32,
    /// Of the shots that he took or made.
    pub xg: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScoutReport {
    pub matches: usize,
    /// The commonest.
    pub style: String,
    /// Of the latest match in that style: each starter, the keeper first, with his mean place with the ball and without it.
    pub shape: Vec<(u8, Option<PlayerId>, [Vec2; 2])>,
    /// For and against, a match.
    pub goals: [f32; 2],
    pub xg: [f32; 2],
    /// Of those who are still at the club, the greatest first.
    pub threats: Vec<Threat>,
    /// In each of [`Flank::ALL`]: its own, and those against it.
    pub attacks: [[u32; 3]; 2],
}

impl Flank {
    pub const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];

    pub fn word(self) -> &'static str {
        match self {
            Self::Left => t!("competition-flank-left"),
            Self::Middle => t!("competition-flank-middle"),
            Self::Right => t!("competition-flank-right"),
        }
    }

    /// The same strip of the pitch, as the opponents see it.
    pub fn opposite(self) -> Self {
        Self::ALL[2 - self as usize]
    }

    /// `y` is positive on the left.
    fn at(y: f32) -> Self {
        match y / HALF_WIDTH * 3.0 {
            1.0.. => Self::Left,
            ..-1.0 => Self::Right,
            _ => Self::Middle,
        }
    }
}

impl Observation {
    pub fn new(
        club: &Club,
        fixture: &Fixture,
        side: Side,
        PlayedFixture { result, report, .. }: &PlayedFixture,
    ) -> Self {
        let (sides, id) = ([side, side.other()], |number| club.profiles.get(&number).map(|profile| profile.id));
        let style =
            |side: Side| fixture.sheets[side].team().tactics.get(report.main_tactic(side)).map(|it| it.name.clone());
        let place = |number, with_ball| {
            let place = report.mean_place(side, report.main_tactic(side), number, with_ball)?.round();
            Some([place.x as i8, place.y as i8])
        };
        let starters = report.players(side).into_iter().filter(|line| line.came_on.is_none());
        let shots = |side| report.shots().iter().filter(move |shot| shot.side == side);
        let chance = |shot: &Shot| Chance {
            shooter: id(shot.player),
            maker: shot.maker.and_then(id),
            xg: shot.xg,
            is_a_goal: shot.outcome == ShotOutcome::Goal,
        };
        // The opponents' left is its right.
        let attacks = [(side, 1.0), (side.other(), -1.0)].map(|(side, turn)| {
            Flank::ALL.map(|flank| {
                report.attacks.entries[side].iter().filter(|&y| Flank::at(y * turn) == flank).count() as u32
            })
        });
        Self {
            styles: sides.map(|side| style(side).unwrap_or_default()),
            xg: sides.map(|side| shots(side).fold(0.0, |sum, shot| sum + shot.xg)),
            goals: sides.map(|side| result.score()[side]),
            shape: starters
                .filter_map(|it| Some((it.number, id(it.number), [place(it.number, true)?, place(it.number, false)?])))
                .collect(),
            chances: shots(side).map(chance).collect(),
            attacks,
        }
    }
}

impl Club {
    pub(super) fn observe(&mut self, observation: Observation) {
        self.observations.push(observation);
        self.observations.drain(..self.observations.len().saturating_sub(MATCHES));
    }
}

impl ScoutReport {
    /// The flank down which opponents get through clearly more often than down the other.
    pub fn weak_side(&self) -> Option<Flank> {
        let [left, _, right] = self.attacks[1].map(|count| count as f32);
        ((left - right).abs() > CLEAR * (left + right).sqrt()).then_some(if left > right {
            Flank::Left
        } else {
            Flank::Right
        })
    }
}

impl Career {
    /// `None` before its first match.
    pub fn scout(&self, club: usize) -> Option<ScoutReport> {
        let (club, seen) = (&self.clubs[club], &self.clubs[club].observations);
        let usual =
            seen.iter().max_by_key(|one| seen.iter().filter(|other| other.styles[0] == one.styles[0]).count())?;
        let mean = |read: &dyn Fn(&Observation) -> f32| seen.iter().map(read).sum::<f32>() / seen.len() as f32;
        let mut threats = BTreeMap::<PlayerId, Threat>::new();
        for chance in seen.iter().flat_map(|observation| &observation.chances) {
            for (player, is_shooter) in [(chance.shooter, true), (chance.maker, false)] {
                let Some(player) = player.filter(|&id| club.profiles.values().any(|it| it.id == id)) else { continue };
                let threat = threats.entry(player).or_insert(Threat { player, ..Threat::default() });
                *if is_shooter { &mut threat.shots } else { &mut threat.chances_made } += 1;
                (threat.goals, threat.xg) =
                    (threat.goals + u32::from(is_shooter && chance.is_a_goal), threat.xg + chance.xg);
            }
        }
        let mut threats = Vec::from_iter(threats.into_values());
        threats.sort_by(|one, other| other.xg.total_cmp(&one.xg));
        threats.truncate(MOST_THREATS);
        let metres = |[x, y]: [i8; 2]| vec2(x.into(), y.into());
        Some(ScoutReport {
            matches: seen.len(),
            style: usual.styles[0].clone(),
            shape: usual.shape.iter().map(|&(number, id, places)| (number, id, places.map(metres))).collect(),
            goals: [0, 1].map(|way| mean(&|it| it.goals[way].into())),
            xg: [0, 1].map(|way| mean(&|it| it.xg[way])),
            threats,
            attacks: [0, 1].map(|way| [0, 1, 2].map(|flank| seen.iter().map(|it| it.attacks[way][flank]).sum())),
        })
    }
}
