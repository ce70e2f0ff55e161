//! What each player did.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::{HeatMap, Shots, own_frame};
use crate::analysis::passes::Pass;
use crate::club::Role;
use crate::engine::{Card, Clock, Event, EventKind, Frame, PlayerFrame, ShotOutcome, Side, TackleOutcome, TouchKind};

/// Nobody runs this many metres in a tick; he was placed.
const LEAP: f32 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerLine {
    pub side: Side,
    pub number: u8,
    /// The one that he began in.
    pub role: Role,
    /// `None` for a starter.
    pub came_on: Option<Clock>,
    /// When he was replaced or sent off.
    pub went_off: Option<Clock>,
    pub minutes: u8,
    pub metres: f32,
    /// While the ball was in play.
    pub heat: HeatMap,
    pub counts: Counts,
    /// The sum of the places where he passed or received, with his side attacking +x, and how many.
    involvement: (Vec2, u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub goals: u32,
    pub own_goals: u32,
    /// Passes that found a player who then shot; and those of them that he scored from.
    pub key_passes: u32,
    pub assists: u32,
    pub shots: u32,
    pub on_target: u32,
    pub xg: f32,
    pub passes: u32,
    pub passes_completed: u32,
    /// Times that he kept the ball in a tackle, and that he lost it in one or by a poor touch.
    pub dribbles: u32,
    pub dispossessed: u32,
    pub tackles_won: u32,
    pub tackles_lost: u32,
    /// Opponents' passes that he brought under control.
    pub interceptions: u32,
    pub clearances: u32,
    pub fouls: u32,
    pub yellow_cards: u32,
    pub sent_off: bool,
    pub saves: u32,
    /// The shots on target while he was in goal.
    pub faced: u32,
    /// The sum of the expected goals of the shots that he saved.
    pub xg_saved: f32,
    /// While he was on the pitch.
    pub goals_for: u32,
    pub goals_against: u32,
}

/// Two team-mates, and the passes completed between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PassLink {
    pub between: [u8; 2],
    pub passes: u32,
}

impl PlayerLine {
    fn new(player: &PlayerFrame, came_on: Option<Clock>) -> Self {
        let (side, number, role) = (player.side, player.number, player.role);
        let (heat, counts, involvement) = Default::default();
        Self { side, number, role, came_on, went_off: None, minutes: 0, metres: 0.0, heat, counts, involvement }
    }

    /// The mean of the places where he passed or received, with his side attacking +x, and how often he did.
    pub fn on_the_ball(&self) -> Option<(Vec2, u32)> {
        let (sum, times) = self.involvement;
        (times > 0).then(|| (sum / times as f32, times))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Players {
    pub lines: Vec<PlayerLine>,
    links: BTreeMap<(Side, [u8; 2]), u32>,

    /// The side whose pass has just gone astray, and the tick.
    astray: Option<(Side, u32)>,
}

impl Players {
    pub fn links(&self, side: Side) -> impl Iterator<Item = PassLink> {
        self.links
            .iter()
            .filter(move |((of, _), _)| *of == side)
            .map(|(&(_, between), &passes)| PassLink { between, passes })
    }

    pub fn follow(&mut self, before: Option<&Frame>, frame: &Frame) {
        for (nth, player) in frame.players().iter().enumerate() {
            let is_he = |side: Side, number: u8| (side, number) == (player.side, player.number);
            let known = self.lines.iter().position(|line| is_he(line.side, line.number));
            let index = known.unwrap_or_else(|| {
                self.lines.push(PlayerLine::new(player, before.map(|_| frame.clock)));
                self.lines.len() - 1
            });
            let line = &mut self.lines[index];
            // After a sending-off he stands earlier in the list than he did.
            let was =
                before.and_then(|before| before.players().iter().skip(nth).find(|was| is_he(was.side, was.number)));
            line.metres += was
                .map(|was| vec2(player.x - was.x, player.y - was.y).length())
                .filter(|&step| step < LEAP)
                .unwrap_or(0.0);
            line.minutes = player.minutes_played;
            if frame.possession.is_some() {
                line.heat.add(own_frame(player.x, player.y, player.side, frame.clock));
            }
        }
    }

    pub fn book(&mut self, who: (Side, u8), colour: Card) {
        self.credit(who, |his| {
            his.yellow_cards += u32::from(colour != Card::Red);
            his.sent_off |= colour != Card::Yellow;
        });
    }

    pub fn count_pass(&mut self, &Pass { team, player, to, clock, end_tick, receiver, .. }: &Pass) {
        let Some(receiver) = receiver else {
            self.astray = Some((team, end_tick));
            return;
        };
        self.credit((team, player), |his| his.passes_completed += 1);
        self.involve((team, receiver), own_frame(to.x, to.y, team, clock));
        *self.links.entry((team, [player.min(receiver), player.max(receiver)])).or_default() += 1;
    }

    /// `shots` has already counted the event.
    pub fn count(&mut self, event: &Event, frame: &Frame, shots: &Shots) {
        match event.kind {
            EventKind::Pass { team, player, x, y, .. } => {
                self.credit((team, player), |his| his.passes += 1);
                self.involve((team, player), own_frame(x, y, team, event.clock));
            }
            EventKind::Touch { team, player, kind: TouchKind::Control, .. }
                if self.astray == Some((team.other(), event.tick)) =>
            {
                self.credit((team, player), |his| his.interceptions += 1);
            }
            EventKind::Touch { team, player, kind: TouchKind::Miscontrol, .. } => {
                self.credit((team, player), |his| his.dispossessed += 1);
            }
            EventKind::ShotEnd { .. } => shots.all.last().into_iter().for_each(|shot| self.count_shot(shot, frame)),
            EventKind::Goal { team, player, own_goal } => {
                match own_goal {
                    true => self.credit((team.other(), player), |his| his.own_goals += 1),
                    false => self.credit((team, player), |his| his.goals += 1),
                }
                for player in frame.players() {
                    let ours = player.side == team;
                    self.credit((player.side, player.number), |his| {
                        *if ours { &mut his.goals_for } else { &mut his.goals_against } += 1
                    });
                }
            }
            EventKind::Tackle { team, player, opponent, outcome: TackleOutcome::Won, .. } => {
                self.credit((team, player), |his| his.tackles_won += 1);
                self.credit((team.other(), opponent), |his| his.dispossessed += 1);
            }
            EventKind::Tackle { team, player, opponent, outcome: TackleOutcome::Lost, .. } => {
                self.credit((team, player), |his| his.tackles_lost += 1);
                self.credit((team.other(), opponent), |his| his.dribbles += 1);
            }
            EventKind::Clearance { team, player, .. } => self.credit((team, player), |his| his.clearances += 1),
            EventKind::Foul { team, player, .. } => self.credit((team, player), |his| his.fouls += 1),
            _ => {}
        }
        if let Some(line) = event.departure().and_then(|who| self.line(who)) {
            line.went_off = Some(event.clock);
        }
    }

    fn count_shot(&mut self, shot: &super::Shot, frame: &Frame) {
        self.credit((shot.side, shot.player), |his| {
            (his.shots, his.xg) = (his.shots + 1, his.xg + shot.xg);
            his.on_target += u32::from(shot.on_target());
        });
        if let Some(maker) = shot.maker {
            self.credit((shot.side, maker), |his| {
                his.key_passes += 1;
                his.assists += u32::from(shot.outcome == ShotOutcome::Goal);
            });
        }
        let keeper = frame.players().iter().find(|player| player.side != shot.side && player.role == Role::Goalkeeper);
        if let Some(keeper) = keeper.filter(|_| shot.on_target()) {
            self.credit((keeper.side, keeper.number), |his| {
                his.faced += 1;
                if shot.outcome == ShotOutcome::Saved {
                    (his.saves, his.xg_saved) = (his.saves + 1, his.xg_saved + shot.xg);
                }
            });
        }
    }

    fn line(&mut self, who: (Side, u8)) -> Option<&mut PlayerLine> {
        self.lines.iter_mut().find(|line| (line.side, line.number) == who)
    }

    fn credit(&mut self, who: (Side, u8), count: impl FnOnce(&mut Counts)) {
        if let Some(line) = self.line(who) {
            count(&mut line.counts);
        }
    }

    fn involve(&mut self, who: (Side, u8), place: Vec2) {
        if let Some(PlayerLine { involvement: (sum, times), .. }) = self.line(who) {
            (*sum, *times) = (*sum + place, *times + 1);
        }
    }
}
