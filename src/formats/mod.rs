//! Team files in, and team files, events and tracking out.

mod events;
mod samples;
mod team_file;
mod text;
mod tracking;

pub use events::EventsWriter;
pub(crate) use samples::full_strength_teams;
pub use samples::sample_teams;
pub use team_file::{TeamFile, TeamFileError, team_to_toml};
pub use tracking::TrackingWriter;
