//! The places on the pitch, and sets of them.

use super::Side;
use super::lanes::{LANES, PlayerSet};
use super::lineup::ELEVEN;

/// One of the 22 places on the pitch. A substitute takes over the slot of the man he replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

impl Slot {
    pub const COUNT: usize = 2 * ELEVEN;
    /// The vectors of four that hold a lane for each.
    pub const FOURS: usize = 2 * LANES / 4;

    pub fn new(side: Side, index: usize) -> Self {
        Self((side as usize * ELEVEN + index) as u8)
    }

    /// The home side's first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn each<T>(make: impl Fn(Self) -> T) -> [T; Self::COUNT] {
        std::array::from_fn(|slot| make(Self(slot as u8)))
    }

    pub fn side(self) -> Side {
        if self.of_all() < ELEVEN { Side::Home } else { Side::Away }
    }

    /// Within its side, 0–10.
    pub fn index(self) -> usize {
        self.of_all() - ELEVEN * self.side() as usize
    }

    /// Within both sides, 0–21.
    pub fn of_all(self) -> usize {
        self.0.into()
    }

    /// Likewise, but each side starts a vector of its own.
    #[inline(always)]
    pub fn lane(self) -> usize {
        self.of_all() + self.side() as usize
    }

    /// His vector, and his lane in it.
    #[inline(always)]
    pub fn place_in_fours(self) -> (usize, usize) {
        (self.lane() / 4, self.lane() % 4)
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

/// One bit for each [`Slot::lane`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotSet(PlayerSet);

impl SlotSet {
    pub const ALL: Self = Self(PlayerSet(((1 << ELEVEN) - 1) * (1 + (1 << LANES))));

    #[inline(always)]
    pub fn of_sides([home, away]: [PlayerSet; 2]) -> Self {
        Self(PlayerSet(home.0 | away.0 << LANES))
    }

    /// From those who belong among each four lanes.
    #[inline(always)]
    pub fn by_fours(belong: impl Fn(usize) -> PlayerSet) -> Self {
        let (home, away) =
            (belong(0).0 | belong(1).0 << 4 | belong(2).0 << 8, belong(3).0 | belong(4).0 << 4 | belong(5).0 << 8);
        Self::of_sides([PlayerSet(home), PlayerSet(away)]).among(Self::ALL)
    }

    #[inline(always)]
    pub fn with(self, slot: Slot) -> Self {
        Self(self.0.with(slot.lane()))
    }

    /// Those who are in either.
    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self(self.0.union(other.0))
    }

    #[inline(always)]
    pub fn among(self, other: Self) -> Self {
        Self(self.0.among(other.0))
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(PlayerSet(self.0.0 & !other.0.0))
    }

    #[inline(always)]
    pub fn has(self, slot: Slot) -> bool {
        self.0.has(slot.lane())
    }
}

impl Iterator for SlotSet {
    type Item = Slot;

    #[inline(always)]
    fn next(&mut self) -> Option<Slot> {
        self.0.next().map(|lane| Slot((lane - usize::from(lane >= LANES)) as u8))
    }
}

impl FromIterator<Slot> for SlotSet {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        slots.into_iter().fold(Self::default(), Self::with)
    }
}
