//! Who is on the pitch, in what condition, and with what orders.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::field::zones;
use super::instructions::{PlayerInstructions, TeamInstructions};
use super::lanes::{Lanes, PlayerSet, Points};
use super::maths::{clamped, lerp, ramp, rotated};
pub use super::slot::{Slot, SlotSet};
use crate::club::{Attributes, CurrentAttributes, Movement, Player, PlayerRole, Position, Role, Tactic, Traits};

pub const ELEVEN: usize = Tactic::PLAYERS;
/// Team-mates whose base positions are nearer than this many metres make room for each other.
const LEAST_GAP: f32 = 4.0;
/// One who is drawn so many metres ahead of the second deepest is wholly in the back line, and from so many not at all.
const BACK_LINE: (f32, f32) = (8.0, 17.0);
/// Further than so many centimetres or kilograms from the usual, size makes no more difference.
const HUMAN_SIZES: f32 = 20.0;
/// The share of his acceleration that each kilogram over 75 costs.
const DRAG_PER_KG: f32 = 0.003;
/// And the share of his hardest turn that each centimetre over 180 does.
const STIFFNESS_PER_CM: f32 = 0.0035;
/// The share of his top speed that a knock leaves him. Our own choice.
const WITH_A_KNOCK: f32 = 0.93;

/// A player who has taken the field.
#[derive(Clone, Copy, Debug, Default)]
pub struct FieldedPlayer {
    pub number: u8,
    /// False once he is sent off, or has left injured with nobody to replace him.
    pub on_pitch: bool,
    pub booked: bool,
    pub injury: Option<Injury>,
    pub role: Role,
    /// His base position, in metres in his team's frame.
    pub base: Vec2,
    pub player_role: Option<PlayerRole>,
    pub orders: PlayerInstructions,
    /// The shirt that the tactic names for his place.
    pub drawn_for: u8,
    /// From 0 to 1.
    pub in_the_back_line: f32,
    pub attributes: Attributes,
    pub traits: Traits,
    pub now: CurrentAttributes,
    pub minutes_played: u8,
    /// The clock when he came on, in ticks without added time.
    pub came_on: u32,
}

/// How many times as fast as a man of the usual size he gathers speed, and turns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Nimbleness {
    pub drive: f32,
    pub agility: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Injury {
    /// He plays on, a little slower until the first whole minute after this tick.
    Knock {
        until: u32,
    },
    MustLeave,
}

impl FieldedPlayer {
    pub fn new(player: &Player, came_on: u32) -> Self {
        let (&Player { number, attributes, traits, .. }, now) = (player, player.attributes.after_minutes(0));
        Self { number, on_pitch: true, attributes, traits, now, came_on, ..Self::default() }
    }

    pub fn take_place(&mut self, place: BasePlace) {
        let BasePlace { role, base, player_role, orders, drawn_for } = place;
        *self = Self { role, base, player_role, orders, drawn_for, ..*self };
    }

    pub fn place(&self) -> BasePlace {
        let Self { role, base, player_role, orders, drawn_for, .. } = *self;
        BasePlace { role, base, player_role, orders, drawn_for }
    }

    /// In m/s.
    pub fn top_speed(&self) -> f32 {
        (6.3 + 0.3 * self.now.speed) * if self.injury.is_some() { WITH_A_KNOCK } else { 1.0 }
    }

    /// The points of stamina that playing has cost him, or would have if he had them.
    pub fn tiredness(&self) -> f32 {
        f32::from(self.minutes_played / 18)
    }

    /// 1.2 for one who has no idea of defending, 0 for a current tackling of about 5, and down to −0.9 for the best.
    pub fn poor_defending(&self) -> f32 {
        clamped((4.9 - self.now.tackling) / 2.8, -0.9, 1.2)
    }

    /// 0 for a current control of 3 or more, and 1 for one who cannot trap a ball.
    pub fn lack_of_touch(&self) -> f32 {
        ramp(self.now.control, 3.0, 1.2)
    }

    /// The centimetres over 180 that tell.
    pub fn extra_height(&self) -> f32 {
        clamped(f32::from(self.traits.height) - 180.0, -HUMAN_SIZES, HUMAN_SIZES)
    }

    /// And the kilograms over 75.
    pub fn extra_weight(&self) -> f32 {
        clamped(f32::from(self.traits.weight) - 75.0, -HUMAN_SIZES, HUMAN_SIZES)
    }

    fn nimbleness(&self) -> Nimbleness {
        let (height, weight) = (self.extra_height(), self.extra_weight());
        Nimbleness { drive: 1.0 - DRAG_PER_KG * weight, agility: 1.0 - STIFFNESS_PER_CM * height }
    }

    pub fn must_leave(&self) -> bool {
        self.injury == Some(Injury::MustLeave)
    }

    /// The highest ball that he can head, in metres.
    pub fn leap(&self) -> f32 {
        2.4 + self.extra_height() / 100.0
    }

    /// His weight in an aerial duel: 1 for neutral traits.
    pub fn aerial_strength(&self) -> f32 {
        libm::expf(0.06 * self.extra_height() + 0.008 * self.extra_weight() + 0.33 * centred(self.traits.heading))
    }

    /// How much he is wanted in the penalty area at a set piece.
    fn presence(&self, attacking: bool) -> f32 {
        let wide = ramp(self.base.y.abs(), Position::WIDE - 2.0, Position::WIDE + 2.0);
        let (full_back, forward) = if attacking { (-1.0, 0.2) } else { (0.3, -0.6) };
        self.aerial_strength()
            + self.in_the_back_line * lerp(0.5, full_back, wide)
            + forward * ramp(self.base.x, 12.0, 22.0)
    }
}

/// A 0–10 trait or scale as −1 to 1.
pub fn centred(rating: u8) -> f32 {
    (f32::from(rating) - 5.0) / 5.0
}

/// A place in a tactic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BasePlace {
    pub role: Role,
    /// In metres in the team's frame.
    pub base: Vec2,
    pub player_role: Option<PlayerRole>,
    pub orders: PlayerInstructions,
    pub drawn_for: u8,
}

impl BasePlace {
    pub fn new(tactic: &Tactic, position: Position) -> Self {
        let role = tactic.role_of(position.player).unwrap_or_default();
        let (player_role, orders) = (tactic.player_role(position.player), PlayerInstructions::new(tactic, position));
        Self { role, base: position.in_metres(), player_role, orders, drawn_for: position.player }
    }
}

/// The men's places and orders, side by side.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub base: Points,
    pub with_ball: Points,
    pub in_the_back_line: Lanes,
    pub runs: Lanes,
    pub closing_down: Lanes,
    movements: [Lanes; Movement::COUNT],
}

impl Drawing {
    fn note(&mut self, index: usize, man: &FieldedPlayer) {
        self.base.set(index, man.base);
        self.with_ball.set(index, man.orders.with_ball);
        self.in_the_back_line[index] = man.in_the_back_line;
        (self.runs[index], self.closing_down[index]) = (man.orders.runs, man.orders.closing_down);
        self.movements.iter_mut().zip(man.orders.movements).for_each(|(all, his)| all[index] = his);
    }

    /// How far each one's role has this movement, from 0 to 1.
    #[inline(always)]
    pub fn does(&self, movement: Movement) -> Lanes {
        self.movements[movement as usize]
    }
}

/// A side as it stands. Only the referee's thread changes it.
#[derive(Clone, Debug, Default)]
pub struct Lineup {
    pub men: [FieldedPlayer; ELEVEN],
    pub orders: TeamInstructions,
    /// An index into `men`.
    pub keeper: usize,
    pub drawing: Drawing,
    /// Each one's, as of [`Self::note_speeds`].
    pub top_speeds: Lanes,
    pub nimbleness: [Nimbleness; ELEVEN],
    /// For defending a set piece, and for attacking one.
    by_presence: [ArrayVec<u8, ELEVEN>; 2],
    playing: PlayerSet,
}

impl Lineup {
    pub fn playing(&self) -> PlayerSet {
        self.playing
    }

    pub fn outfield(&self) -> PlayerSet {
        self.playing.without(self.keeper)
    }

    pub fn remove(&mut self, index: usize) {
        (self.men[index].on_pitch, self.playing) = (false, self.playing.without(index));
    }

    /// Where the player with this shirt is in `men`, if he is on the pitch.
    pub fn find(&self, number: u8) -> Option<usize> {
        self.playing().find(|&index| self.men[index].number == number)
    }

    /// The outfield players, from the one most wanted in the penalty area at a set piece to the least.
    pub fn by_presence(&self, attacking: bool) -> impl Iterator<Item = usize> + Clone {
        self.by_presence[usize::from(attacking)].iter().map(|&index| index.into())
    }

    /// Call it after any of them has tired, or been hurt.
    pub fn note_speeds(&mut self) {
        for (index, man) in self.men.iter().enumerate() {
            (self.top_speeds[index], self.nimbleness[index]) = (man.top_speed(), man.nimbleness());
        }
    }

    /// Works out what follows from the men and their places. Call it after changing any.
    pub fn settle(&mut self) {
        self.playing = (0..ELEVEN).filter(|&index| self.men[index].on_pitch).collect();
        let keeper = self.playing().find(|&index| self.men[index].role == Role::Goalkeeper);
        self.keeper = keeper.unwrap_or(self.keeper);
        self.note_speeds();
        self.make_room(|man| &mut man.base);
        self.make_room(|man| &mut man.orders.with_ball);
        let mut depths = Vec::from_iter(self.outfield().map(|index| self.men[index].base.x));
        depths.sort_by(f32::total_cmp);
        let back_line = depths.get(1).copied().unwrap_or_default();
        for (index, man) in self.men.iter_mut().enumerate() {
            man.in_the_back_line = ramp(man.base.x - back_line, BACK_LINE.1, BACK_LINE.0);
            self.drawing.note(index, man);
        }
        self.by_presence = [false, true].map(|attacking| {
            let mut order: ArrayVec<_, ELEVEN> = self.outfield().map(|index| index as u8).collect();
            let presence = |&index: &u8| self.men[usize::from(index)].presence(attacking);
            order.sort_by(|a, b| presence(b).total_cmp(&presence(a)));
            order
        });
    }

    fn make_room(&mut self, place: fn(&mut FieldedPlayer) -> &mut Vec2) {
        const ROUNDS: usize = 30;
        let outfield: Vec<_> = self.outfield().collect();
        for _ in 0..ROUNDS {
            for (nth, &a) in outfield.iter().enumerate() {
                for &b in &outfield[..nth] {
                    let [one, other] = [a, b].map(|index| *place(&mut self.men[index]));
                    let gap = one - other;
                    if gap.length() < LEAST_GAP {
                        let apart = gap.normalize_or(rotated(Vec2::Y, a as f32)) * (LEAST_GAP - gap.length()) / 2.0;
                        *place(&mut self.men[a]) = zones::inside(one + apart, 0.0);
                        *place(&mut self.men[b]) = zones::inside(other - apart, 0.0);
                    }
                }
            }
        }
    }
}
