//! The moment of a match from which its branches are played.

use super::LabError;
use crate::engine::{Checkpoint, Fixture};

#[derive(Clone, Debug)]
pub struct BranchPoint {
    pub fixture: Fixture,
    /// The last tick that every branch shares.
    pub tick: u32,
    /// The whole match's, if it is known. No branch is played unless this build gives the same.
    pub digest: Option<u64>,
}

impl BranchPoint {
    pub(super) fn checkpoint(&self, branches: &[Fixture]) -> Result<Checkpoint, LabError> {
        let checkpoint = Checkpoint::at(&self.fixture, self.tick).ok_or(LabError::Over)?;
        let replayed = || checkpoint.resume(&self.fixture).finish(|_| {}).ok().map(|outcome| outcome.digest);
        if self.digest.is_some() && replayed() != self.digest {
            return Err(LabError::PlaysOtherwise);
        }
        let obstacle = branches.iter().find_map(|branch| checkpoint.obstacle(branch));
        obstacle.map_or(Ok(checkpoint), |obstacle| Err(LabError::Obstacle(obstacle)))
    }
}
