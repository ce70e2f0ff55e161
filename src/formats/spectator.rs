//! What a spectator in the ground gets of an online match.
//!
//! Everything here is built up from the fields that are public, and nothing is copied whole. So whatever a team, a
//! frame or the list of events gains later stays secret until it is added here.

use glam::{Vec2, vec2};
use tap::Tap;

use super::online::{PublicKit, PublicPlayer, PublicTeam};
use super::{Frames, Recording};
use crate::club::{Attributes, Kit, Player, Position, Role, SheetError, Tactic, Team, TeamSheet};
use crate::engine::{EventKind, Fixture, Frame, Outcome, PlayerFrame, Side, TackleOutcome, Tick};

/// What stands in for the names of a side's tactic and strategy.
const SECRET: &str = "Secret";
/// A player who is on average this many metres behind his side's middle is called a defender, and ahead of it a forward.
const LINE_GAP: f32 = 6.0;

/// Whether it is from a spectator's recording, and so has no plans, attributes or seed to show.
pub fn is_a_spectators(fixture: &Fixture) -> bool {
    let is_blank = |sheet: &TeamSheet| {
        sheet.strategy().name == SECRET && sheet.team().players.iter().all(|it| it.attributes.total() == 0)
    };
    fixture.seed == 0 && fixture.sheets.iter().all(is_blank)
}

impl PublicTeam {
    pub fn of(team: &Team) -> Self {
        let player = |player: &Player| PublicPlayer {
            number: player.number,
            name: player.name.clone(),
            shirt_name: player.surname().to_owned(),
        };
        let kit = |kit: Kit| PublicKit {
            shirt: kit.shirt.to_string(),
            number: kit.number.to_string(),
            shorts: kit.shorts.map(|colour| colour.to_string()),
            pattern: crate::club::Keyword::word(kit.pattern).to_owned(),
            second: kit.second.map(|colour| colour.to_string()),
        };
        // The order of a squad in its file may say who is first choice.
        let players = Vec::from_iter(team.players.iter().map(player)).tap_mut(|all| all.sort_by_key(|it| it.number));
        Self { name: team.name.clone(), short_name: team.short_name.clone(), kit: team.kit.map(kit), players }
    }
}

/// Watches a match, tick by tick.
pub struct Spectator {
    /// With nothing but names, numbers and kits.
    fixture: Fixture,
    frames: Frames,
    /// By side and shirt.
    seen: [[SeenPlayer; 100]; 2],
}

/// His part in the side as it looks from the stand.
#[derive(Clone, Copy, Default)]
struct SeenPlayer {
    places: Vec2,
    ahead_of_his_side: f32,
    ticks: f32,
    role: Option<Role>,
    mean_place: [f32; 2],
}

impl Spectator {
    pub fn of(fixture: &Fixture) -> Result<Self, SheetError> {
        let [home, away] = fixture.sheets.each_ref().map(public_sheet);
        let mut public = Fixture::new(home?, away?, 0);
        (public.knockout, public.first_leg) = (fixture.knockout, fixture.first_leg);
        Ok(Self { fixture: public, frames: Frames::default(), seen: [[SeenPlayer::default(); 100]; 2] })
    }

    pub fn fixture(&self) -> &Fixture {
        &self.fixture
    }

    /// Gives what he sees of it, and records that.
    pub fn watch(&mut self, tick: &Tick) -> Tick {
        self.follow(&tick.frame);
        let (real, mut frame) = (&tick.frame, Frame::empty(tick.frame.tick, tick.frame.clock));
        (frame.state, frame.score, frame.shootout, frame.possession) =
            (real.state, real.score, real.shootout, real.possession);
        (frame.ball.x, frame.ball.y, frame.ball.z, frame.ball.carrier) =
            (real.ball.x, real.ball.y, real.ball.z, real.ball.carrier);
        for him in real.players() {
            let seen = self.seen[him.side][usize::from(him.number)];
            let role = if him.role == Role::Goalkeeper { him.role } else { seen.role.unwrap_or(Role::Midfielder) };
            let mut player = PlayerFrame::new(him.side, him.number, role);
            (player.x, player.y, player.facing, player.velocity) = (him.x, him.y, him.facing, him.velocity);
            (player.booked, player.minutes_played, player.action) = (him.booked, him.minutes_played, him.action);
            player.base = seen.mean_place;
            frame.players.push(player);
        }
        let seen = Tick::new(frame, tick.events.iter().filter_map(|event| visible(&event.kind)));
        self.frames.push(seen.clone());
        seen
    }

    pub fn into_recording(self, outcome: Outcome) -> Recording {
        let mut public = Outcome::new(outcome.score, outcome.ticks, 0);
        (public.shootout, public.abandoned) = (outcome.shootout, outcome.abandoned);
        Recording::new(self.fixture, public, self.frames)
    }

    /// Notes where everybody is once a second, and makes up his mind once a minute, which packs well.
    fn follow(&mut self, frame: &Frame) {
        if !frame.tick.is_multiple_of(10) || (frame.possession.is_none() && frame.tick > 0) {
            return;
        }
        for side in Side::BOTH {
            let place = |him: &PlayerFrame| vec2(him.x, him.y) * side.direction(frame.clock.period());
            let team = || frame.players().iter().filter(|him| him.side == side);
            let outfield = || team().filter(|him| him.role != Role::Goalkeeper);
            let middle = outfield().map(|him| place(him).x).sum::<f32>() / outfield().count().max(1) as f32;
            for him in team() {
                let seen = &mut self.seen[side][usize::from(him.number)];
                (seen.places, seen.ahead_of_his_side) =
                    (seen.places + place(him), seen.ahead_of_his_side + place(him).x - middle);
                if (seen.ticks as u32).is_multiple_of(60) {
                    seen.mean_place = (seen.places / (seen.ticks + 1.0)).into();
                    seen.role = Some(match seen.ahead_of_his_side / (seen.ticks + 1.0) {
                        ahead if ahead < -LINE_GAP => Role::Defender,
                        ahead if ahead > LINE_GAP => Role::Forward,
                        _ => Role::Midfielder,
                    });
                }
                seen.ticks += 1.0;
            }
        }
    }
}

/// A sheet that can be shown and stored like any other: everybody has no points, and the eleven stand in a row.
fn public_sheet(sheet: &TeamSheet) -> Result<TeamSheet, SheetError> {
    let (real, mut team) = (sheet.team(), Team::new(&sheet.team().name, &sheet.team().short_name));
    let player = |player: PublicPlayer| {
        Player::new(player.number, player.name, Attributes::default()).tap_mut(|it| it.shirt_name = player.shirt_name)
    };
    (team.kit, team.players) = (real.kit, PublicTeam::of(real).players.into_iter().map(player).collect());
    let start = sheet.strategy().start.as_deref().and_then(|name| real.tactic(name));
    let starters = team.players.iter().filter(|player| start.is_some_and(|it| it.position_of(player.number).is_some()));
    let row = starters.zip(-5..).map(|(player, nth)| Position { player: player.number, x: 80 * nth, y: 0 });
    TeamSheet::with_tactic(&team, &Tactic::new(SECRET, start.and_then(|it| it.goalkeeper), row.collect()))
}

fn visible(event: &EventKind) -> Option<EventKind> {
    use EventKind::*;
    match event {
        // After a foul, nobody sees who would have won the ball.
        Tackle { outcome, .. } => Some(event.clone().tap_mut(|tackle| {
            if let Tackle { draw_won, .. } = tackle {
                *draw_won = *outcome == TackleOutcome::Won;
            }
        })),
        PeriodStart | PeriodEnd | AddedTime { .. } | Award { .. } | Restart { .. } => Some(event.clone()),
        Pass { .. } | PassEnd { .. } | Shot { .. } | ShotEnd { .. } | Clearance { .. } | Touch { .. } | Goal { .. } => {
            Some(event.clone())
        }
        Foul { .. } | Offside { .. } | Offence { .. } | TimeWasting { .. } | Card { .. } | ShootoutKick { .. } => {
            Some(event.clone())
        }
        Substitution { .. } | KeeperChange { .. } | Injury { .. } | Withdrawal { .. } | Abandoned { .. } => {
            Some(event.clone())
        }
        _ => None,
    }
}
