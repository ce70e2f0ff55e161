//! Team files in, and team files, events and tracking out.

mod samples;
mod team_file;
mod text;

pub use samples::sample_teams;
pub use team_file::{TeamFile, TeamFileError, team_to_toml};
