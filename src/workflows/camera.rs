//! The places from which a match is seen in 3D.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Camera {
    /// From the main stand, following the ball
    #[default]
    Broadcast,
    /// From behind the nearer goal
    Goal,
    /// From behind a player
    Player,
    /// The whole pitch, from high up
    Tactical,
    /// Wherever the mouse has turned it.
    #[value(skip)]
    Orbit,
}
