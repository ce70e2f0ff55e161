//! `metadata.xml`: the teams, the periods, and which column of `tracking.txt` is whose.
//!
//! The document is built as a JSON value. quick-xml writes a key as an element, a key with `@` as an attribute,
//! and an array as its key's element repeated.

use std::io::{self, Write};

use quick_xml::se::{QuoteLevel, Serializer};
use serde::Serialize;
use serde_json::{Value, json};

use super::EptsWriter;
use crate::club::Role;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{Side, TICKS_PER_SECOND};

/// kloppy transforms coordinates only for a provider that it knows.
const PROVIDER: &str = "Metrica Sports";
const PERIODS: [&str; 4] = ["first_half", "second_half", "first_extra_half", "second_extra_half"];

pub(super) fn write(game: &EptsWriter, mut out: impl Write) -> io::Result<()> {
    let main = json!({
        "@xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
        "@xmlns:xsd": "http://www.w3.org/2001/XMLSchema",
        "Metadata": {
            "GlobalConfig": configuration(game),
            "Sessions": { "Session": session(game) },
            "Teams": { "Team": Side::BOTH.map(|side| team(game, side)) },
            "Players": { "Player": players(game) },
            "Devices": { "Device": device() },
            "PlayerChannels": { "PlayerChannel": player_channels(game) },
        },
        "DataFormatSpecifications": { "DataFormatSpecification": row_format(game) },
    });
    let mut xml = String::new();
    let mut serializer = Serializer::with_root(&mut xml, Some("main")).map_err(io::Error::other)?;
    serializer.indent(' ', 2).set_quote_level(QuoteLevel::Full);
    main.serialize(serializer).map_err(io::Error::other)?;
    writeln!(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{xml}")
}

fn configuration(game: &EptsWriter) -> Value {
    let periods = PERIODS.iter().zip(&game.periods).flat_map(|(name, ticks)| {
        [parameter(&format!("{name}_start"), ticks.start()), parameter(&format!("{name}_end"), ticks.end())]
    });
    let origin = [parameter("simulated_by", "Touchline"), parameter("seed", game.fixture.seed)];
    json!({
        "FrameRate": TICKS_PER_SECOND,
        "ProviderName": PROVIDER,
        "ProviderGlobalParameters": { "ProviderParameter": Value::from_iter(origin.into_iter().chain(periods)) },
    })
}

fn session(game: &EptsWriter) -> Value {
    let score = json!({
        "@idLocalTeam": Side::Home.name(),
        "@idVisitingTeam": Side::Away.name(),
        "LocalTeamScore": game.score[0],
        "VisitingTeamScore": game.score[1],
    });
    let size = json!({ "Width": 2.0 * HALF_LENGTH, "Height": 2.0 * HALF_WIDTH });
    json!({ "@id": "match", "MatchParameters": { "Score": score }, "FieldSize": size })
}

fn team(game: &EptsWriter, side: Side) -> Value {
    let direction = if side.direction(1) > 0.0 { "left_to_right" } else { "right_to_left" };
    json!({
        "@id": side.name(),
        "Name": name(&game.fixture.sheets[side].team().name),
        "ProviderTeamsParameters": { "ProviderParameter": parameter("attack_direction_first_half", direction) },
    })
}

fn players(game: &EptsWriter) -> Value {
    Value::from_iter(game.players.iter().map(|(&(side, number), appearance)| {
        let position = parameter("position_index", if appearance.role == Role::Goalkeeper { 0 } else { -1 });
        json!({
            "@id": player_id(&(side, number)),
            "@teamId": side.name(),
            "Name": name(game.fixture.sheets[side].team().player(number).map_or("", |player| &player.name)),
            "ShirtNumber": number,
            "ProviderPlayerParameters": { "ProviderParameter": position },
        })
    }))
}

fn device() -> Value {
    let units = [("x", "normalized"), ("y", "normalized"), ("z", "meters")];
    let channels = units.map(|(id, unit)| json!({ "@id": id, "Name": id, "Unit": unit }));
    let sensor = json!({ "@id": "position", "Name": "Position", "Channels": { "Channel": channels } });
    json!({ "@id": "touchline", "Name": "Touchline", "Sensors": { "Sensor": sensor } })
}

fn player_channels(game: &EptsWriter) -> Value {
    Value::from_iter(game.players.keys().map(player_id).flat_map(|player| {
        ["x", "y"].map(|axis| json!({ "@id": format!("{player}_{axis}"), "@channelId": axis, "@playerId": player }))
    }))
}

/// One for the whole match: kloppy drops or misreads a row where two meet, if it is sampling.
fn row_format(game: &EptsWriter) -> Value {
    let players = game.players.keys().map(player_id).map(|player| {
        let channels = ["x", "y"].map(|axis| json!({ "@playerChannelId": format!("{player}_{axis}") }));
        json!({ "@separator": ",", "PlayerChannelRef": channels })
    });
    json!({
        "@separator": ":",
        "@startFrame": game.ticks().start(),
        "@endFrame": game.ticks().end(),
        "StringRegister": { "@name": "frameCount" },
        "SplitRegister": [
            { "@separator": ";", "SplitRegister": Value::from_iter(players) },
            { "@separator": ",", "BallChannelRef": (["x", "y", "z"].map(|axis| json!({ "@channelId": axis }))) },
        ],
    })
}

/// kloppy names a regular expression's groups after it, so it can have no hyphen.
fn player_id(&(side, number): &(Side, u8)) -> String {
    format!("{}_{number}", side.name())
}

/// Typed, or a reader would take "007" for a number. The two characters replaced are not allowed in XML.
fn name(name: &str) -> Value {
    json!({ "@xsi:type": "xsd:string", "$text": name.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}") })
}

fn parameter(name: &str, value: impl Serialize) -> Value {
    json!({ "Name": name, "Value": value })
}
