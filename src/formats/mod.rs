//! Team files, squad lists and batches' results in and out, and recordings, events, tracking and analysts' formats out.

mod chrome_trace;
mod epts;
mod events;
pub(crate) mod online;
pub(crate) mod reading;
mod recording;
pub(crate) mod results;
mod samples;
mod spadl;
pub(crate) mod spectator;
pub(crate) mod squad_list;
mod team_file;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod text;
mod tracking;

pub(crate) use chrome_trace::ChromeTrace;
pub use epts::EptsWriter;
pub use events::EventsWriter;
pub(crate) use recording::{EventRecord, FrameCache, Frames};
pub use recording::{Recording, RecordingError};
pub(crate) use samples::full_strength_teams;
pub use samples::sample_teams;
pub use spadl::SpadlWriter;
pub(crate) use squad_list::squad_to_csv;
pub(crate) use team_file::MOST_BYTES as MOST_TEAM_BYTES;
pub use team_file::{TeamFile, TeamFileError, team_to_toml};
pub use tracking::TrackingWriter;
