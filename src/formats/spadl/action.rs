//! A row of the SPADL table, and the language's words.

use std::io::{self, Write};

use glam::{Vec2, vec2};
use serde::Serialize;

use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{BodyPart, Clock, Side};

/// The numbers are socceraction's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Kind {
    Pass = 0,
    Cross = 1,
    ThrowIn = 2,
    FreekickCrossed = 3,
    FreekickShort = 4,
    CornerCrossed = 5,
    CornerShort = 6,
    TakeOn = 7,
    Foul = 8,
    Tackle = 9,
    Interception = 10,
    Shot = 11,
    ShotPenalty = 12,
    ShotFreekick = 13,
    KeeperSave = 14,
    KeeperClaim = 15,
    KeeperPunch = 16,
    KeeperPickUp = 17,
    Clearance = 18,
    BadTouch = 19,
    Dribble = 21,
    Goalkick = 22,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ActionResult {
    Fail = 0,
    Success = 1,
    Offside = 2,
    Owngoal = 3,
    YellowCard = 4,
    RedCard = 5,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Action {
    pub tick: u32,
    pub clock: Clock,
    pub by: (Side, u8),
    /// In the events' coordinates.
    pub start: Vec2,
    pub end: Vec2,
    pub kind: Kind,
    pub result: ActionResult,
    pub body: BodyPart,
}

#[derive(Serialize)]
struct Row {
    game_id: u64,
    original_event_id: u32,
    action_id: usize,
    period_id: u8,
    time_seconds: f64,
    team_id: u16,
    player_id: u16,
    start_x: f64,
    start_y: f64,
    end_x: f64,
    end_y: f64,
    type_id: u8,
    type_name: Kind,
    result_id: u8,
    result_name: ActionResult,
    bodypart_id: u8,
    bodypart_name: &'static str,
}

impl ActionResult {
    pub fn of(success: bool) -> Self {
        if success { Self::Success } else { Self::Fail }
    }
}

impl Action {
    pub fn is_a_shot(&self) -> bool {
        matches!(self.kind, Kind::Shot | Kind::ShotPenalty | Kind::ShotFreekick)
    }

    fn row(&self, game_id: u64, action_id: usize) -> Row {
        let (period, (side, number)) = (self.clock.period(), self.by);
        let rounded = |number: f64| (number * 100.0).round() / 100.0;
        // From the bottom left corner, with the home side always attacking to the right.
        let corner = vec2(HALF_LENGTH, HALF_WIDTH);
        let [[start_x, start_y], [end_x, end_y]] = [self.start, self.end].map(|place| {
            let place = (place * Side::Home.direction(period)).clamp(-corner, corner) + corner;
            [place.x, place.y].map(|metres| rounded(metres.into()))
        });
        let (bodypart_id, bodypart_name) = match self.body {
            BodyPart::Foot => (0, "foot"),
            BodyPart::Head => (1, "head"),
            _ => (2, "other"),
        };
        let team_id = side as u16 + 1;
        Row {
            game_id,
            original_event_id: self.tick,
            action_id,
            period_id: period,
            time_seconds: rounded(self.clock.seconds() - Clock::start_of(period).seconds()),
            team_id,
            player_id: 100 * team_id + u16::from(number),
            start_x,
            start_y,
            end_x,
            end_y,
            type_id: self.kind as u8,
            type_name: self.kind,
            result_id: self.result as u8,
            result_name: self.result,
            bodypart_id,
            bodypart_name,
        }
    }
}

pub(super) fn write_table(actions: &[Action], game_id: u64, out: impl Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    for (action_id, action) in actions.iter().enumerate() {
        // The csv crate's own conversion would hide that a pipe was closed.
        table.serialize(action.row(game_id, action_id)).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    table.flush()
}
