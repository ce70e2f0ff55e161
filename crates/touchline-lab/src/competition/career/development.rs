//! Growing, declining and retiring.

use rand::RngExt;

use super::{Career, News, PlayerId, Profile, Rng, position};
use crate::club::{Attribute, Attributes, Player};

/// A youth arrives at this age, and grows until the end of the season in which he is [`LAST_YEAR_OF_GROWTH`].
pub(super) const YOUTH: u8 = 17;
const LAST_YEAR_OF_GROWTH: u8 = 24;
/// How far short of his potential a youth arrives.
pub(super) const ROOM_TO_GROW: u32 = 5;
/// The points that a season of training gives, and that playing every minute of it adds.
const GROWTH_FROM_TRAINING: f32 = 0.5;
const GROWTH_FROM_PLAYING: f32 = 1.5;
/// From this age he loses a point each summer. A keeper declines and retires a year later.
const DECLINE: u8 = 32;
const RETIREMENT: std::ops::RangeInclusive<u8> = 34..=37;

pub(super) fn age(player: &Player) -> u8 {
    player.age.unwrap_or(YOUTH)
}

/// As far as decline and retirement go.
fn outfield_age(player: &Player) -> u8 {
    age(player) - u8::from(player.is_a_keeper())
}

/// How far below his best a usual player of this age is.
pub(super) fn points_short(age: u8) -> u32 {
    ROOM_TO_GROW.saturating_sub(age.saturating_sub(YOUTH).into()) + u32::from((age + 1).saturating_sub(DECLINE))
}

pub(super) fn draw_retirement(rng: &mut Rng) -> u8 {
    rng.random_range(RETIREMENT)
}

impl Profile {
    /// The most points that he can still reach.
    pub fn potential(&self, player: &Player) -> u32 {
        let points = player.attributes.total();
        if age(player) <= LAST_YEAR_OF_GROWTH { self.potential.max(points) } else { points }
    }

    pub fn is_growing(&self, player: &Player) -> bool {
        self.potential(player) > player.attributes.total()
    }

    /// Where his next point will go.
    pub fn next_point(&self, player: &Player) -> Option<Attribute> {
        let has_room = |&attribute: &Attribute| player.attributes[attribute] < Attributes::MAX;
        let typical = position(player).typical_attributes();
        let lack = |&it: &Attribute| (i32::from(typical[it]) - i32::from(player.attributes[it]), typical[it]);
        let needed = Attribute::ALL.into_iter().filter(has_room).max_by_key(lack);
        self.training().filter(has_room).or(needed).filter(|_| self.is_growing(player))
    }

    /// Gives the attribute that has gained a point, if one has.
    pub(super) fn grow(&mut self, player: &mut Player, share_of_a_season: f32, minutes: u32) -> Option<Attribute> {
        let attribute = self.next_point(player)?;
        self.progress += share_of_a_season * (GROWTH_FROM_TRAINING + GROWTH_FROM_PLAYING * minutes as f32 / 90.0);
        (self.progress >= 1.0).then(|| {
            (self.progress, player.attributes[attribute]) = (self.progress - 1.0, player.attributes[attribute] + 1);
            attribute
        })
    }

    /// At the end of this season.
    pub fn is_retiring(&self, player: &Player) -> bool {
        outfield_age(player) >= self.retires_at
    }
}

/// Gives the attribute that has lost a point, if one has. The legs go first.
pub(super) fn grow_older(player: &mut Player) -> Option<Attribute> {
    player.age = Some((age(player) + 1).min(*Player::AGES.end()));
    let highest = |all: &[Attribute]| {
        all.iter().copied().max_by_key(|&it| player.attributes[it]).filter(|&it| player.attributes[it] > 0)
    };
    let attribute = highest(&[Attribute::Stamina, Attribute::Speed]).or(highest(&Attribute::ALL));
    attribute.filter(|_| outfield_age(player) >= DECLINE).inspect(|&it| player.attributes[it] -= 1)
}

impl Career {
    /// For one of the user's players. `None` leaves it to his position.
    pub fn set_training(&mut self, id: PlayerId, attribute: Option<Attribute>) {
        let his = self.clubs[Self::YOURS].profiles.values_mut().filter(|profile| profile.id == id);
        his.for_each(|profile| profile.training = attribute.map(|it| it as usize));
    }

    /// At the end of a match day, of which the season has so many.
    pub(super) fn train(&mut self, match_days: usize) {
        let minutes = self.minutes_played_today();
        for (nth, club) in self.clubs.iter_mut().enumerate() {
            for (player, profile) in club.squad_mut() {
                let minutes = minutes.get(&(nth, player.number)).copied().unwrap_or(0);
                let grown = profile.grow(player, 1.0 / match_days as f32, minutes).filter(|_| nth == Self::YOURS);
                self.news.extend(grown.map(|attribute| (self.day, News::changed(player, attribute, true))));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::club::PlayingPosition;

    fn striker(age: u8) -> Player {
        let attributes = Attributes::new([6, 4, 5, 1, 3, 5, 0]);
        Player::new(9, "Lima", attributes)
            .tap_mut(|it| (it.age, it.plays) = (Some(age), vec![PlayingPosition::Striker]))
    }

    fn after_three_seasons(age: u8, minutes: u32, training: Option<Attribute>) -> Attributes {
        let (mut player, training) = (striker(age), training.map(|it| it as usize));
        let mut profile = Profile { potential: 29, training, ..Profile::default() };
        (0..81).for_each(|_| _ = profile.grow(&mut player, 1.0 / 27.0, minutes));
        player.attributes
    }

    #[test]
    fn the_young_grow_with_minutes_as_they_are_trained_and_no_further_than_their_potential() {
        assert_eq!(
            [(18, 0), (18, 45), (18, 90), (25, 90)]
                .map(|(age, minutes)| after_three_seasons(age, minutes, None).total()),
            [25, 27, 29, 24]
        );
        assert_eq!(after_three_seasons(18, 90, Some(Attribute::Passing)), Attributes::new([6, 4, 5, 1, 8, 5, 0]));
        assert_eq!(after_three_seasons(18, 90, Some(Attribute::Speed)), Attributes::new([10, 4, 5, 1, 3, 6, 0]));
    }

    #[test]
    fn the_old_lose_a_point_a_year_from_their_legs() {
        let mut player = striker(30);
        let lost = [(); 5].map(|()| grow_older(&mut player));
        use Attribute::{Speed, Stamina};
        assert_eq!((lost, player.age), ([None, Some(Speed), Some(Speed), Some(Speed), Some(Stamina)], Some(35)));
    }
}
