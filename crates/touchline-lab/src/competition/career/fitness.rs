//! What a player carries from one match to the next: tiredness, an injury and his form.

use rand::RngExt;

use super::{Profile, Rng};
use crate::club::{Attribute, Player, Traits};

/// Each so much tiredness costs a point of stamina at the next kick-off.
const TIREDNESS_A_POINT: u32 = 100;
const TIREDNESS_A_MINUTE: f32 = 1.3;
/// Between match days he recovers from so many minutes, and from this share of what is left.
const MINUTES_RECOVERED: f32 = 50.0;
const SHARE_RECOVERED: f32 = 0.15;
/// From this age he recovers from five minutes fewer.
const VETERAN: u8 = 31;
/// The per cent of injuries that keep a player out for so many match days, a week apart. It is an estimate.
const INJURIES: [(u32, std::ops::RangeInclusive<u32>); 4] = [(22, 0..=0), (26, 1..=1), (36, 2..=4), (16, 5..=12)];
/// The form that is gained for each point by which his rating beats the match's mean.
const FORM_A_RATING_POINT: f32 = 1.0;
/// The share of the way back to the usual that form goes on each match day.
const FORM_FADES: f32 = 0.15;

impl Profile {
    /// In per cent.
    pub fn fitness(&self) -> u32 {
        100_u32.saturating_sub(self.tiredness / 10)
    }

    /// The points of stamina that he would start a match without.
    pub fn stamina_lost(&self) -> u8 {
        (self.tiredness / TIREDNESS_A_POINT) as u8
    }

    /// As he would start a match today.
    pub(super) fn on_the_day(&self, player: &Player) -> Player {
        let mut today = player.clone();
        let stamina = &mut today.attributes[Attribute::Stamina];
        (*stamina, today.traits.form) = (stamina.saturating_sub(self.stamina_lost()), self.form.round() as u8);
        today
    }

    /// `above_the_mean` is his rating less that of everybody who played.
    pub(super) fn play(&mut self, player: &Player, minutes: u8, above_the_mean: f32) {
        let work = f32::from(minutes) * if player.is_a_keeper() { 0.5 } else { 1.0 };
        self.tiredness += (TIREDNESS_A_MINUTE * work) as u32;
        let change = FORM_A_RATING_POINT * above_the_mean * f32::from(minutes) / 90.0;
        self.form = (self.form + change).clamp(0.0, (*Traits::RATINGS.end()).into());
    }

    /// Gives the match days that he will miss.
    pub(super) fn injure(&mut self, rng: &mut Rng) -> u32 {
        let mut draw = rng.random_range(0..100_u32);
        let grade = INJURIES.into_iter().find(|(share, _)| draw.checked_sub(*share).map(|rest| draw = rest).is_none());
        let days = grade.map_or(0, |(_, days)| rng.random_range(days));
        // Today is counted off too.
        self.injury = days + 1;
        days
    }

    /// At the end of every match day, whether or not he played.
    pub(super) fn recover(&mut self, player: &Player) {
        let minutes = MINUTES_RECOVERED - if player.age >= Some(VETERAN) { 5.0 } else { 0.0 };
        self.tiredness = ((self.tiredness as f32 - TIREDNESS_A_MINUTE * minutes) * (1.0 - SHARE_RECOVERED)) as u32;
        self.injury = self.injury.saturating_sub(1);
        self.form += FORM_FADES * (f32::from(Traits::default().form) - self.form);
    }

    pub(super) fn take_the_summer_off(&mut self) {
        (self.tiredness, self.injury, self.is_rested, self.form) = (0, 0, false, Traits::default().form.into());
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::club::Role;

    /// The stamina that a midfielder of 6 starts with after each of these matches.
    fn stamina_after(matches: &[u8]) -> Vec<u8> {
        let (player, mut profile) = (Player::new(8, "Lima", Role::Midfielder.typical_attributes()), Profile::default());
        let play = |&minutes: &u8| {
            profile.play(&player, minutes, 0.0);
            profile.recover(&player);
            profile.on_the_day(&player).attributes[Attribute::Stamina]
        };
        matches.iter().map(play).collect()
    }

    #[test]
    fn whole_matches_in_a_row_cost_stamina_and_a_rest_or_an_early_change_gives_it_back() {
        assert_eq!(stamina_after(&[90; 8]), [6, 6, 5, 5, 5, 5, 5, 4]);
        assert_eq!(stamina_after(&[90, 90, 90, 0, 90]), [6, 6, 5, 6, 6]);
        assert_eq!(stamina_after(&[60; 30]), [6; 30]);
    }

    #[test]
    fn good_matches_raise_form_and_it_fades_without_them() {
        let player = Player::new(8, "Lima", Role::Midfielder.typical_attributes());
        let mut profile = Profile { form: 5.0, ..Profile::default() };
        let mut form_after = |days, minutes| {
            for _ in 0..days {
                profile.play(&player, minutes, 1.2);
                profile.recover(&player);
            }
            profile.on_the_day(&player).traits.form
        };
        assert_eq!([form_after(4, 90), form_after(14, 0)], [8, 5]);
    }

    #[test]
    fn an_injury_lasts_about_three_match_days_on_average() {
        let rng = &mut Rng::seed_from_u64(1);
        let days = Vec::from_iter((0..2000).map(|_| Profile::default().injure(rng)));
        assert!(
            (2.4..3.0).contains(&(days.iter().sum::<u32>() as f32 / 2000.0)) && days.contains(&0) && days.contains(&12)
        );
    }
}
