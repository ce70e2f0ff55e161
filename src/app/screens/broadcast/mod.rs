//! The pitch, the scoreboard and the statistics, as the live view, the report and exported pictures show them.

pub mod cells;
mod drawn_pitch;
mod motion;
mod officials;
mod overlays;
mod pass_lines;
mod pitch_view;
pub mod scoreboard;
mod stadium;
pub mod statistics;
mod top_down;

use egui::{Color32, Rect, Ui};
use touchline_text::t;

pub use self::drawn_pitch::DrawnPitch;
pub use self::pitch_view::{Overlay, PitchView};
use crate::app::widgets::{MatchStrips, Strip};
use crate::club::{Role, Team};
use crate::engine::{Event, Fixture, Frame, Side, TickTrace};
use crate::workflows::viewing::NearbyTicks;

/// Who is playing, and in what.
#[derive(Clone, Copy)]
pub struct Sides<'a> {
    pub fixture: &'a Fixture,
    pub strips: &'a MatchStrips,
}

impl<'a> Sides<'a> {
    pub fn team(self, side: Side) -> &'a Team {
        self.fixture.sheets[side].team()
    }

    /// Whether their plans, their attributes and the seed are unknown.
    pub fn are_secret(self) -> bool {
        crate::formats::spectator::is_a_spectators(self.fixture)
    }

    /// For use on a panel.
    pub fn colour(self, side: Side) -> Color32 {
        self.strips.outfield[side].on_panel()
    }

    pub fn colours(self) -> [Color32; 2] {
        Side::BOTH.map(|side| self.colour(side))
    }

    pub fn strip(self, side: Side, role: Role) -> Strip {
        (if role == Role::Goalkeeper { self.strips.keepers } else { self.strips.outfield })[side]
    }

    pub fn name(self, side: Side, number: u8) -> &'a str {
        self.team(side).player(number).map_or("", |player| &player.name)
    }

    pub fn surname(self, side: Side, number: u8) -> &'a str {
        self.team(side).player(number).map_or("", |player| player.surname())
    }

    /// The places of those that can be ordered.
    pub fn fit_tactics(self, side: Side) -> Vec<usize> {
        let is_fit = |&index: &usize| self.fixture.sheets[side].tactic_fit_to_play(self.tactic(side, index)).is_some();
        (0..self.team(side).tactics.len()).filter(is_fit).collect()
    }

    /// The shirts of those on the pitch, and of those who can still come on.
    pub fn playing_and_reserves(self, side: Side, frame: &Frame, events: &[Event]) -> (Vec<u8>, Vec<u8>) {
        let is_playing = |number: &u8| frame.players().iter().any(|man| (man.side, man.number) == (side, *number));
        let has_left = |number| events.iter().any(|it| it.tick <= frame.tick && it.departure() == Some((side, number)));
        let squad = self.team(side).players.iter().map(|player| player.number);
        squad.filter(|number| is_playing(number) || !has_left(*number)).partition(is_playing)
    }

    pub fn tactic(self, side: Side, index: usize) -> &'a str {
        self.team(side).tactics.get(index).map_or("", |tactic| &tactic.name)
    }

    /// For a choice between the two: their short names, unless those are the same.
    pub fn choices(self) -> [(Side, &'a str); 2] {
        let [home, away] = Side::BOTH.map(|side| self.team(side).short_name.as_str());
        if home == away {
            [(Side::Home, t!("live-home-short")), (Side::Away, t!("live-away-short"))]
        } else {
            [(Side::Home, home), (Side::Away, away)]
        }
    }
}

/// What the pitch shows.
pub struct PitchScene<'a> {
    pub sides: Sides<'a>,
    pub ticks: &'a NearbyTicks,
    /// How much of the way from the frame before to the one on show to draw, 0–1.
    pub progress: f32,
    /// Given to draw the cells and the intentions, with bodies at their true size.
    pub trace: Option<&'a TickTrace>,
    /// In a goal's replay, the sign of x at that goal.
    pub replayed_end: Option<f32>,
}

impl<'a> PitchScene<'a> {
    fn frame(&self) -> &'a Frame {
        self.ticks.frame()
    }
}

pub fn paint(ui: &Ui, rect: Rect, scene: &PitchScene, pitch_view: &mut PitchView) -> DrawnPitch {
    let paint = if pitch_view.in_3d { stadium::paint } else { top_down::paint };
    paint(ui, rect, scene, pitch_view)
}
