//! The bodies of the online API, which the server and the app share. Fields are only ever added.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use touchline_text::t;

/// Where the API's routes begin.
pub const API: &str = "/api/v1";
/// In characters.
pub const NAME_LENGTHS: RangeInclusive<usize> = 2..=30;
pub const PASSWORD_LENGTHS: RangeInclusive<usize> = 8..=200;

/// A name as one part of a path or a query.
pub fn in_a_url(name: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(name, ESCAPED).to_string()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct ErrorReply {
    pub error: ErrorBody,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct ErrorBody {
    /// For programs, such as `name_taken`.
    pub code: String,
    /// For people, in English.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct NewAccount {
    /// 2 to 30 letters, digits, spaces and `_-.'`, beginning with a letter or a digit.
    pub name: String,
    #[cfg_attr(feature = "server", schema(min_length = 8, max_length = 200))]
    pub password: String,
    /// If the server asks for one.
    pub invite: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Credentials {
    pub name: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Login {
    pub name: String,
    /// For `Authorization: Bearer`.
    pub token: String,
    #[cfg_attr(feature = "server", schema(value_type = String, format = DateTime))]
    pub expires: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct PasswordChange {
    pub password: String,
    #[cfg_attr(feature = "server", schema(min_length = 8, max_length = 200))]
    pub new_password: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Confirmation {
    pub password: String,
}

/// What anybody may know of a team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct PublicTeam {
    pub name: String,
    pub short_name: String,
    pub kit: Option<PublicKit>,
    pub players: Vec<PublicPlayer>,
}

/// Colours are `#rrggbb`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct PublicKit {
    pub shirt: String,
    pub number: String,
    pub shorts: Option<String>,
    pub pattern: String,
    pub second: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct PublicPlayer {
    pub number: u8,
    pub name: String,
    pub shirt_name: String,
}

/// One of the caller's own teams.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct OwnTeam {
    pub name: String,
    pub short_name: String,
    /// Those that are fit to play.
    pub strategies: Vec<String>,
}

/// A line of the ladder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Rated {
    pub name: String,
    /// Elo, from 1500.
    pub rating: i32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Profile {
    #[serde(flatten)]
    pub rated: Rated,
    /// The latest 50, newest first.
    pub results: Vec<MatchLine>,
    pub teams: Vec<PublicTeam>,
}

/// A team and a strategy of the caller's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Entry {
    /// Its short name.
    pub team: String,
    /// Default: its first.
    pub strategy: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct NewChallenge {
    /// A user's name.
    pub opponent: String,
    #[serde(flatten)]
    pub entry: Entry,
    /// Within 90 days. Default: on acceptance.
    #[cfg_attr(feature = "server", schema(value_type = Option<String>, format = DateTime))]
    pub kick_off: Option<Timestamp>,
    /// Default: false.
    pub knockout: Option<bool>,
    /// `false` offers to play with the teams' own traits. Default: true.
    pub level_traits: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Acceptance {
    #[serde(flatten)]
    pub entry: Entry,
    /// `false` takes up an offer to play with the teams' own traits. Default: true.
    pub level_traits: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ChallengeStatus {
    Open,
    Accepted,
    Played,
    Declined,
    Withdrawn,
    Expired,
}

impl ChallengeStatus {
    pub fn label(self) -> &'static str {
        match self {
            Self::Open => t!("online-status-open"),
            Self::Accepted => t!("online-status-accepted"),
            Self::Played => t!("online-status-played"),
            Self::Declined => t!("online-status-declined"),
            Self::Withdrawn => t!("online-status-withdrawn"),
            Self::Expired => t!("online-status-expired"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Challenge {
    pub id: String,
    pub status: ChallengeStatus,
    /// He is at home. Null, like `opponent`, once his account is deleted.
    pub challenger: Option<String>,
    pub opponent: Option<String>,
    /// The name of the challenger's team.
    pub team: String,
    #[cfg_attr(feature = "server", schema(value_type = Option<String>, format = DateTime))]
    pub kick_off: Option<Timestamp>,
    /// When it expires, if it is still open.
    #[cfg_attr(feature = "server", schema(value_type = String, format = DateTime))]
    pub expires: Timestamp,
    pub knockout: bool,
    pub level_traits: bool,
    /// SHA-256 of the seed's decimal digits.
    pub seed_hash: String,
    /// Once it is played.
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    pub match_id: Option<String>,
}

/// A match in a list. Pairs are home first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct MatchLine {
    pub id: String,
    #[cfg_attr(feature = "server", schema(value_type = String, format = DateTime))]
    pub played: Timestamp,
    pub users: Vec<Option<String>>,
    pub teams: Vec<String>,
    pub goals: Vec<u16>,
    pub shootout: Option<Vec<u16>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Match {
    pub id: String,
    #[cfg_attr(feature = "server", schema(value_type = String, format = DateTime))]
    pub played: Timestamp,
    pub home: MatchSide,
    pub away: MatchSide,
    pub knockout: bool,
    pub level_traits: bool,
    pub extra_time: bool,
    pub abandoned: bool,
    pub ticks: u32,
    /// The version of the engine that played it.
    pub engine: u32,
    pub competition: Option<String>,
    /// Whether its recording and its events are still kept.
    pub has_recording: bool,
    /// Whether its two sides get a recording with both sheets.
    pub has_full_recording: bool,
    /// SHA-256 of the seed's decimal digits.
    pub seed_hash: String,
    /// Once both sides have revealed, like `digest`, and only for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub digest: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct MatchSide {
    #[serde(flatten)]
    pub team: PublicTeam,
    pub user: Option<String>,
    pub goals: u16,
    /// Its kicks scored, if there was a shoot-out.
    pub shootout: Option<u16>,
    pub revealed: bool,
    /// As `touchline play --json` has them.
    #[serde(flatten)]
    #[cfg_attr(feature = "server", schema(ignore))]
    pub statistics: Map<String, Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Remark {
    pub tick: u32,
    pub minute: String,
    pub text: String,
    /// Whether it is of a goal, a penalty, a red card or the end of a period.
    pub is_key: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum CompetitionKind {
    League,
    Cup,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct NewCompetition {
    /// One line of up to 60 characters.
    pub name: String,
    pub kind: CompetitionKind,
    /// Whether teams meet twice. Default: false.
    pub two_legs: Option<bool>,
    /// Of the draw and the first round, within 90 days.
    #[cfg_attr(feature = "server", schema(value_type = String, format = DateTime))]
    pub starts: Timestamp,
    /// Up to 30 days.
    #[cfg_attr(feature = "server", schema(minimum = 1, maximum = 43_200))]
    pub minutes_between_rounds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum CompetitionStatus {
    /// It can be joined.
    Open,
    Running,
    Finished,
    /// By its organiser, or because fewer than two had joined by its start.
    Cancelled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct CompetitionLine {
    pub id: String,
    pub name: String,
    pub kind: CompetitionKind,
    pub two_legs: bool,
    pub status: CompetitionStatus,
    pub organiser: Option<String>,
    #[cfg_attr(feature = "server", schema(value_type = String, format = DateTime))]
    pub starts: Timestamp,
    pub minutes_between_rounds: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Competition {
    #[serde(flatten)]
    pub line: CompetitionLine,
    /// In a league, in the order of its table.
    pub members: Vec<Member>,
    pub rounds: Vec<Round>,
    /// A team's name.
    pub winner: Option<String>,
    pub winning_user: Option<String>,
    /// The caller's, if he is a member.
    pub your_entry: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Member {
    pub user: Option<String>,
    pub team: String,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub goals_for: u32,
    pub goals_against: u32,
    pub points: u32,
    /// The players who must miss its next match.
    pub suspended: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Round {
    pub name: String,
    #[cfg_attr(feature = "server", schema(value_type = String, format = DateTime))]
    pub kick_off: Timestamp,
    /// Those whose teams are known.
    pub fixtures: Vec<RoundFixture>,
}

/// Pairs are home first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct RoundFixture {
    pub teams: Vec<String>,
    pub users: Vec<Option<String>>,
    pub seed_hash: String,
    #[serde(rename = "match")]
    pub match_id: Option<String>,
    pub goals: Option<Vec<u16>>,
    /// What the score does not say, such as the penalties.
    pub ending: Option<String>,
}
