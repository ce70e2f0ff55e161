//! Who is on the pitch, in what condition, and with what orders.

use glam::Vec2;

use super::Side;
use super::field::zones;
use super::lanes::PlayerSet;
use super::maths::rotated;
use super::pitch::HALF_LENGTH;
use crate::club::{
    Attributes, CurrentAttributes, Player, Position, Pressing, Role, Style, Tackling, Tactic, Takers, Traits,
};

pub const ELEVEN: usize = Tactic::PLAYERS;
/// Team-mates whose base positions are nearer than this many metres make room for each other.
const LEAST_GAP: f32 = 5.0;

/// One of the 22 places on the pitch. A substitute takes over the slot of the man he replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    pub const COUNT: usize = 2 * ELEVEN;

    pub fn new(side: Side, index: usize) -> Self {
        Self((side as usize * ELEVEN + index) as u8)
    }

    /// The home side's first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn side(self) -> Side {
        if self.of_all() < ELEVEN { Side::Home } else { Side::Away }
    }

    /// Within its side, 0–10.
    pub fn index(self) -> usize {
        self.of_all() % ELEVEN
    }

    /// Within both sides, 0–21.
    pub fn of_all(self) -> usize {
        self.0.into()
    }
}

impl<T> std::ops::Index<Slot> for [T; Slot::COUNT] {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self[slot.of_all()]
    }
}

impl<T> std::ops::IndexMut<Slot> for [T; Slot::COUNT] {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self[slot.of_all()]
    }
}

/// A player who has taken the field.
#[derive(Clone, Copy, Debug, Default)]
pub struct FieldedPlayer {
    pub number: u8,
    /// False once he is sent off.
    pub on_pitch: bool,
    pub booked: bool,
    pub role: Role,
    /// His base position, in metres in his team's frame.
    pub base: Vec2,
    pub attributes: Attributes,
    pub traits: Traits,
    pub now: CurrentAttributes,
    pub minutes_played: u8,
    /// The clock when he came on, in ticks without added time.
    pub came_on: u32,
}

impl FieldedPlayer {
    pub fn new(player: &Player, came_on: u32) -> Self {
        let (&Player { number, attributes, traits, .. }, now) = (player, player.attributes.after_minutes(0));
        Self { number, on_pitch: true, attributes, traits, now, came_on, ..Self::default() }
    }

    pub fn take_place(&mut self, place: BasePlace) {
        (self.role, self.base) = (place.role, place.base);
    }

    pub fn place(&self) -> BasePlace {
        BasePlace { role: self.role, base: self.base }
    }

    pub fn is_wide(&self) -> bool {
        self.base.y.abs() > Position::WIDE
    }

    /// In m/s.
    pub fn top_speed(&self) -> f32 {
        6.3 + 0.3 * self.now.speed
    }

    /// The highest ball that he can head, in metres.
    pub fn leap(&self) -> f32 {
        f32::from(self.traits.height) / 100.0 + 0.6
    }

    /// His weight in an aerial duel: 1 for neutral traits.
    pub fn aerial_strength(&self) -> f32 {
        let Traits { heading, height, weight, .. } = self.traits;
        let build = 0.012 * (f32::from(height) - 180.0) + 0.005 * (f32::from(weight) - 75.0);
        (1.0 + 0.35 * centred(heading) + build).max(0.2)
    }
}

/// A 0–10 trait as −1 to 1, where the default is 0.
pub fn centred(rating: u8) -> f32 {
    (f32::from(rating) - 5.0) / 5.0
}

/// A place in a tactic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BasePlace {
    pub role: Role,
    /// In metres in the team's frame.
    pub base: Vec2,
}

impl BasePlace {
    pub fn new(tactic: &Tactic, position: Position) -> Self {
        let role = tactic.role_of(position.player).unwrap_or_default();
        Self { role, base: position.in_metres() }
    }
}

/// A side as it stands. Only the referee's thread changes it.
#[derive(Clone, Debug, Default)]
pub struct Lineup {
    pub men: [FieldedPlayer; ELEVEN],
    pub style: Style,
    pub pressing: Pressing,
    pub tackling: Tackling,
    pub takers: Takers,
    /// An index into `men`.
    pub keeper: usize,
    /// The mean `x` of the defenders' base positions.
    pub back_line: f32,
    /// The mean `x` of the outfield players' base positions.
    pub mean_x: f32,
    /// The greatest.
    pub front: f32,
    pub forwards: usize,
    /// The mean of the outfield players' current passing and control.
    pub technique: f32,
    /// The wide men who have no team-mate ahead of them on their flank, and those who have none behind.
    pub foremost_wide: PlayerSet,
    pub hindmost_wide: PlayerSet,
    playing: PlayerSet,
}

impl Lineup {
    pub fn playing(&self) -> PlayerSet {
        self.playing
    }

    pub fn outfield(&self) -> PlayerSet {
        self.playing.without(self.keeper)
    }

    pub fn send_off(&mut self, index: usize) {
        (self.men[index].on_pitch, self.playing) = (false, self.playing.without(index));
    }

    /// Where the player with this shirt is in `men`, if he is on the pitch.
    pub fn find(&self, number: u8) -> Option<usize> {
        self.playing().find(|&index| self.men[index].number == number)
    }

    /// Whether this wide man has no team-mate on his flank further along `way`, 1 upfield or −1 back.
    fn is_last_on_his_flank(&self, man: &FieldedPlayer, way: f32) -> bool {
        let beyond = |other: &FieldedPlayer| {
            other.is_wide() && other.base.y * man.base.y > 0.0 && (other.base.x - man.base.x) * way > 0.0
        };
        man.is_wide() && !self.outfield().any(|index| beyond(&self.men[index]))
    }

    pub fn instruct(&mut self, tactic: &Tactic) {
        (self.style, self.pressing) = (tactic.style, tactic.pressing);
        (self.tackling, self.takers) = (tactic.tackling, tactic.takers);
    }

    /// Works out what follows from the places. Call it after changing any.
    pub fn settle(&mut self) {
        self.playing = (0..ELEVEN).filter(|&index| self.men[index].on_pitch).collect();
        let keeper = self.playing().find(|&index| self.men[index].role == Role::Goalkeeper);
        self.keeper = keeper.unwrap_or(self.keeper);
        self.make_room();
        let backs = self.outfield().map(|index| &self.men[index]).filter(|man| man.role == Role::Defender);
        let (sum, count) = backs.fold((0.0, 0.0), |(sum, count), man| (sum + man.base.x, count + 1.0));
        self.back_line = if count > 0.0 { sum / count } else { 0.0 };
        self.mean_x = self.outfield().map(|index| self.men[index].base.x).sum::<f32>() / self.outfield().count() as f32;
        self.front = self.outfield().map(|index| self.men[index].base.x).fold(-HALF_LENGTH, f32::max);
        self.forwards = self.outfield().filter(|&index| self.men[index].role == Role::Forward).count();
        [self.foremost_wide, self.hindmost_wide] = [1.0, -1.0]
            .map(|way| self.outfield().filter(|&index| self.is_last_on_his_flank(&self.men[index], way)).collect());
    }

    /// Call it after any change to the men or their condition.
    pub fn update_technique(&mut self) {
        let technique = |index: usize| (self.men[index].now.passing + self.men[index].now.control) / 2.0;
        self.technique = self.outfield().map(technique).sum::<f32>() / self.outfield().count() as f32;
    }

    fn make_room(&mut self) {
        const ROUNDS: usize = 30;
        let outfield: Vec<_> = self.outfield().collect();
        for _ in 0..ROUNDS {
            for (nth, &a) in outfield.iter().enumerate() {
                for &b in &outfield[..nth] {
                    let gap = self.men[a].base - self.men[b].base;
                    if gap.length() < LEAST_GAP {
                        let apart = gap.normalize_or(rotated(Vec2::Y, a as f32)) * (LEAST_GAP - gap.length()) / 2.0;
                        self.men[a].base = zones::inside(self.men[a].base + apart, 0.0);
                        self.men[b].base = zones::inside(self.men[b].base - apart, 0.0);
                    }
                }
            }
        }
    }
}
