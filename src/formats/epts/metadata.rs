//! `metadata.xml`: the teams, the periods, and which column of `tracking.txt` is whose.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::EptsWriter;
use crate::club::Role;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{Side, TICKS_PER_SECOND};

/// kloppy transforms coordinates only for a provider that it knows.
const PROVIDER: &str = "Metrica Sports";
const PERIODS: [&str; 4] = ["first_half", "second_half", "first_extra_half", "second_extra_half"];
const NAMESPACES: [(&str, &str); 2] =
    [("xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance"), ("xmlns:xsd", "http://www.w3.org/2001/XMLSchema")];

pub(super) fn write(game: &EptsWriter, out: impl Write) -> io::Result<()> {
    let parts = [configuration(game), session(game), teams(game), players(game), devices(), player_channels(game)];
    let formats = Element::new("DataFormatSpecifications").holding([row_format(game)]);
    let main = NAMESPACES.into_iter().fold(Element::new("main"), |main, (name, value)| main.with(name, value));
    let mut writer = Writer::new_with_indent(out, b' ', 2);
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    main.holding([Element::new("Metadata").holding(parts), formats]).write(&mut writer)?;
    writeln!(writer.get_mut())
}

fn configuration(game: &EptsWriter) -> Element {
    let periods = PERIODS.iter().zip(&game.periods).flat_map(|(name, ticks)| {
        [parameter(&format!("{name}_start"), ticks.start()), parameter(&format!("{name}_end"), ticks.end())]
    });
    let origin = [parameter("simulated_by", "Touchline"), parameter("seed", game.fixture.seed)];
    Element::new("GlobalConfig").holding([
        Element::text("FrameRate", TICKS_PER_SECOND),
        Element::text("ProviderName", PROVIDER),
        Element::new("ProviderGlobalParameters").holding(origin.into_iter().chain(periods)),
    ])
}

fn session(game: &EptsWriter) -> Element {
    let score = Element::new("Score").with("idLocalTeam", Side::Home.name()).with("idVisitingTeam", Side::Away.name());
    let goals = [Element::text("LocalTeamScore", game.score[0]), Element::text("VisitingTeamScore", game.score[1])];
    let size = [Element::text("Width", 2.0 * HALF_LENGTH), Element::text("Height", 2.0 * HALF_WIDTH)];
    Element::new("Sessions").holding([Element::new("Session").with("id", "match").holding([
        Element::new("MatchParameters").holding([score.holding(goals)]),
        Element::new("FieldSize").holding(size),
    ])])
}

fn teams(game: &EptsWriter) -> Element {
    Element::new("Teams").holding(Side::BOTH.map(|side| {
        let direction = if side.direction(1) > 0.0 { "left_to_right" } else { "right_to_left" };
        Element::new("Team").with("id", side.name()).holding([
            name(&game.fixture.sheets[side].team().name),
            Element::new("ProviderTeamsParameters").holding([parameter("attack_direction_first_half", direction)]),
        ])
    }))
}

fn players(game: &EptsWriter) -> Element {
    Element::new("Players").holding(game.players.iter().map(|(&(side, number), appearance)| {
        let player = game.fixture.sheets[side].team().player(number);
        let position = parameter("position_index", if appearance.role == Role::Goalkeeper { 0 } else { -1 });
        Element::new("Player").with("id", player_id(&(side, number))).with("teamId", side.name()).holding([
            name(player.map_or("", |player| &player.name)),
            Element::text("ShirtNumber", number),
            Element::new("ProviderPlayerParameters").holding([position]),
        ])
    }))
}

fn devices() -> Element {
    let channels = [("x", "normalized"), ("y", "normalized"), ("z", "meters")].map(|(id, unit)| {
        Element::new("Channel").with("id", id).holding([Element::text("Name", id), Element::text("Unit", unit)])
    });
    let sensor = [Element::text("Name", "Position"), Element::new("Channels").holding(channels)];
    let sensors = Element::new("Sensors").holding([Element::new("Sensor").with("id", "position").holding(sensor)]);
    let device = Element::new("Device").with("id", "touchline").holding([Element::text("Name", "Touchline"), sensors]);
    Element::new("Devices").holding([device])
}

fn player_channels(game: &EptsWriter) -> Element {
    Element::new("PlayerChannels").holding(game.players.keys().map(player_id).flat_map(|player| {
        ["x", "y"].map(|axis| {
            let channel = Element::new("PlayerChannel").with("id", format!("{player}_{axis}"));
            channel.with("channelId", axis).with("playerId", &player)
        })
    }))
}

/// One for the whole match: kloppy drops or misreads a row where two meet, if it is sampling.
fn row_format(game: &EptsWriter) -> Element {
    let split_at = |separator| Element::new("SplitRegister").with("separator", separator);
    let players = game.players.keys().map(player_id).map(|player| {
        let channel = |axis| Element::new("PlayerChannelRef").with("playerChannelId", format!("{player}_{axis}"));
        split_at(",").holding(["x", "y"].map(channel))
    });
    let ball = ["x", "y", "z"].map(|axis| Element::new("BallChannelRef").with("channelId", axis));
    let (frame, ticks) = (Element::new("StringRegister").with("name", "frameCount"), game.ticks());
    let format = Element::new("DataFormatSpecification").with("separator", ":");
    let format = format.with("startFrame", ticks.start()).with("endFrame", ticks.end());
    format.holding([frame, split_at(";").holding(players), split_at(",").holding(ball)])
}

/// kloppy names a regular expression's groups after it, so it can have no hyphen.
fn player_id(&(side, number): &(Side, u8)) -> String {
    format!("{}_{number}", side.name())
}

/// Typed, or a reader would take "007" for a number. The two characters replaced are not allowed in XML.
fn name(name: &str) -> Element {
    Element::text("Name", name.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")).with("xsi:type", "xsd:string")
}

fn parameter(name: &str, value: impl ToString) -> Element {
    Element::new("ProviderParameter").holding([Element::text("Name", name), Element::text("Value", value)])
}

#[derive(Default)]
struct Element {
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    text: Option<String>,
    children: Vec<Self>,
}

impl Element {
    fn new(tag: &'static str) -> Self {
        Self { tag, ..Self::default() }
    }

    fn text(tag: &'static str, text: impl ToString) -> Self {
        Self { text: Some(text.to_string()), ..Self::new(tag) }
    }

    fn with(mut self, attribute: &'static str, value: impl ToString) -> Self {
        self.attributes.push((attribute, value.to_string()));
        self
    }

    fn holding(self, children: impl IntoIterator<Item = Self>) -> Self {
        Self { children: children.into_iter().collect(), ..self }
    }

    fn write<W: Write>(&self, writer: &mut Writer<W>) -> io::Result<()> {
        let attributes = self.attributes.iter().map(|(name, value)| (*name, value.as_str()));
        let element = writer.create_element(self.tag).with_attributes(attributes);
        match &self.text {
            Some(text) => element.write_text_content(BytesText::new(text)),
            None if self.children.is_empty() => element.write_empty(),
            None => {
                element.write_inner_content(|writer| self.children.iter().try_for_each(|child| child.write(writer)))
            }
        }
        .map(drop)
    }
}
