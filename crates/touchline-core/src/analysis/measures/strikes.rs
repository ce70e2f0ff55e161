//! Passes and shots, each followed from its strike to its end.

use glam::{Vec2, vec2};

use super::{Count, Tally, seconds};
use crate::analysis::passes::{Pass, Passes};
use crate::engine::{BodyPart, Event, EventKind, Frame, KeeperTest, PassKind, RestartKind, ShotOutcome, Side, pitch};

/// Where the ball was at a tick.
type BallSample = (u32, Vec2);

#[derive(Default)]
pub(super) struct Strikes {
    passes: Passes,
    shot: Option<Shot>,
}

struct Shot {
    team: Side,
    penalty: bool,
    header: bool,
    in_box: bool,
    /// The first and last frames of its flight. The frame in which it ends may already show a rebound.
    flight: Option<[BallSample; 2]>,
}

impl Strikes {
    pub fn record(&mut self, event: &Event, sides: &mut [Tally; 2]) {
        if let Some(pass) = self.passes.follow(event).filter(|pass| pass.restart.is_none()) {
            count_open_pass(&pass, &mut sides[pass.team]);
        }
        match event.kind {
            EventKind::Pass { team, restart, kind, .. } => {
                sides[team].count(Count::Passes);
                sides[team].count_if(Count::Crosses, restart.is_none() && kind == PassKind::Cross);
            }
            EventKind::Shot { team, x, y, body, restart, xg, .. } => {
                let from_goal = vec2(pitch::HALF_LENGTH - x * team.direction(event.clock.period()), y);
                let shot = Shot {
                    team,
                    penalty: restart == Some(RestartKind::Penalty),
                    header: body == BodyPart::Head,
                    in_box: from_goal.x <= pitch::PENALTY_AREA_DEPTH && y.abs() <= pitch::PENALTY_AREA_HALF_WIDTH,
                    flight: None,
                };
                let side = &mut sides[team];
                side.count(Count::Shots);
                side.add(Count::ExpectedGoals, xg);
                if !shot.penalty {
                    side.count(Count::NonPenaltyShots);
                    side.count_if(Count::Headers, shot.header);
                    side.shot_distances.add(from_goal.length());
                }
                self.shot = Some(shot);
            }
            EventKind::ShotEnd { outcome, keeper } => {
                if let Some(shot) = self.shot.take() {
                    shot.end(outcome, keeper, &mut sides[shot.team]);
                }
            }
            _ => {}
        }
    }

    /// Call it after the frame's events.
    pub fn follow(&mut self, frame: &Frame) {
        if let Some(shot) = &mut self.shot {
            let now = (frame.tick, vec2(frame.ball.x, frame.ball.y));
            shot.flight = Some([shot.flight.map_or(now, |[first, _]| first), now]);
        }
    }
}

fn count_open_pass(pass @ &Pass { tick, from, end_tick, to, .. }: &Pass, side: &mut Tally) {
    side.count(Count::OpenPasses);
    side.count_if(Count::Completed, pass.is_complete());
    side.add(Count::PassMetres, from.distance(to));
    side.pass_lengths.add(from.distance(to));
    if let Some(speed) = speed([(tick, from), (end_tick, to)]) {
        side.count(Count::TimedPasses);
        side.add(Count::PassSpeeds, speed);
    }
}

impl Shot {
    fn end(&self, outcome: ShotOutcome, keeper: Option<KeeperTest>, side: &mut Tally) {
        let scored = outcome == ShotOutcome::Goal;
        side.count_if(Count::ShotsOnTarget, scored || outcome == ShotOutcome::Saved);
        side.count_if(Count::Gathered, keeper == Some(KeeperTest::Gathered));
        side.count_if(Count::DrawnFor, keeper == Some(KeeperTest::Drawn));
        side.count_if(Count::OutOfReach, keeper == Some(KeeperTest::OutOfReach));
        if self.penalty {
            side.count_if(Count::PenaltyGoals, scored);
        } else {
            side.count_if(Count::Scored, scored);
            side.count_if(Count::ScoredInBox, scored && self.in_box);
            side.count_if(Count::Saved, outcome == ShotOutcome::Saved);
            side.count_if(Count::Blocked, outcome == ShotOutcome::Blocked);
        }
        if let Some(speed) = self.flight.and_then(speed) {
            side.count(if self.header { Count::TimedHeaders } else { Count::TimedShots });
            side.add(if self.header { Count::HeaderSpeeds } else { Count::ShotSpeeds }, speed);
        }
    }
}

/// Over the ground, in m/s; `None` for a flight too short to time.
fn speed([(start, from), (end, to)]: [BallSample; 2]) -> Option<f64> {
    (end > start).then(|| f64::from(from.distance(to)) / seconds(start, end))
}
