//! What players cost, and buying and selling them.
//!
//! A club asks at least [`LEAST_ASKED`] of a player's value and bids at most [`MOST_BID`] of it. His value can grow by no
//! more than the gap between those, so the user can buy nobody and sell him on at a profit.

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use touchline_text::{decimal, t};

use super::ability::Depth;
use super::club::MOST_PLAYERS;
use super::{Career, Club, Day, PlayerId, Profile, ability, development, position};
use crate::club::{Attributes, Player};

/// That of a player of 30 points in his prime, and how much less each point fewer is worth.
const TOP_VALUE: f64 = 8000.0;
const VALUE_A_POINT: f64 = 1.3;
/// He is worth less for each of these last years that is behind him.
const LAST_YEARS: std::ops::Range<u8> = 29..37;
/// The share taken off for each point of his potential that he has yet to gain.
const DISCOUNT_A_POINT: f64 = 0.05;
const LEAST_ASKED: f64 = 1.1;
const MOST_BID: f64 = 0.8;
/// A player who adds this much to the strength of a squad is as important as any can be.
const KEY_PLAYER: f32 = 0.6;
/// A computer club buys nobody who adds less.
const WORTH_BUYING: f32 = 0.05;
/// The top division's grant, in players of the career's standard; each division below gets this share of the last's.
const GRANT: f64 = 1.5;
const GRANT_A_DIVISION: f64 = 0.7;
/// A computer club's budget is never more than so many grants at the start of a season, unless sales have made it so.
const MOST_GRANTS: u32 = 3;
/// A computer club buys nobody who has moved in so many seasons, this one included.
const SEASONS_TO_SETTLE: u32 = 4;

/// In thousands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Money(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transfer {
    pub season: u32,
    pub is_in_winter: bool,
    pub player: PlayerId,
    pub name: String,
    pub from: usize,
    pub to: usize,
    pub fee: Money,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", t!("competition-transfer-closed"))]
    Closed,
    #[error("{}", t!("competition-transfer-gone"))]
    Gone,
    #[error("{}", t!("competition-transfer-just-moved"))]
    JustMoved,
    #[error("{}", t!("competition-transfer-needed"))]
    Needed,
    #[error("{}", t!("competition-transfer-squad-full", most = MOST_PLAYERS))]
    Full,
    #[error("{}", t!("competition-transfer-over-budget", budget = .0))]
    OverBudget(Money),
    #[error("{}", t!("competition-transfer-too-low", price = .0))]
    TooLow(Money),
    #[error("{}", t!("competition-transfer-no-offer"))]
    NoOffer,
}

impl Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            thousands @ ..1000 => f.write_str(&t!("competition-money-thousands", amount = thousands)),
            thousands => {
                f.write_str(&t!("competition-money-millions", amount = decimal(f64::from(thousands / 10) / 100.0, 2)))
            }
        }
    }
}

impl Money {
    pub fn rounded_up(thousands: f64) -> Self {
        Self::of(thousands, f64::ceil)
    }

    /// In the steps that it is shown in. `round` rounds to a whole number.
    fn of(thousands: f64, round: fn(f64) -> f64) -> Self {
        let step = if thousands < 1000.0 { 1.0 } else { 10.0 };
        Self((round(thousands / step) * step) as u32)
    }
}

fn value_in_his_prime(points: f64) -> f64 {
    TOP_VALUE * libm::pow(VALUE_A_POINT, points - f64::from(Attributes::BUDGET))
}

fn exact_value(player: &Player, profile: &Profile) -> f64 {
    let (points, potential) = (player.attributes.total(), profile.potential(player));
    let years_left = LAST_YEARS.end.saturating_sub(development::age(player)).clamp(1, LAST_YEARS.len() as u8);
    value_in_his_prime(potential.into())
        * (1.0 - DISCOUNT_A_POINT * f64::from(potential - points))
        * f64::from(years_left)
        / LAST_YEARS.len() as f64
}

pub(super) fn value(player: &Player, profile: &Profile) -> Money {
    Money::of(exact_value(player, profile), f64::round)
}

/// What he adds to a squad that is without him.
fn gain(squad: &Depth, player: &Player) -> f32 {
    squad.clone().with(position(player).role(), ability(player)).strength() - squad.strength()
}

/// 0–1.
fn importance(gain: f32) -> f64 {
    (gain / KEY_PLAYER).clamp(0.0, 1.0).into()
}

pub(super) fn asking_price(player: &Player, profile: &Profile, gain: f32) -> Money {
    Money::of(exact_value(player, profile) * (LEAST_ASKED + 0.7 * importance(gain)), f64::ceil)
}

pub(super) fn bid(player: &Player, profile: &Profile, gain: f32) -> Money {
    Money::of(exact_value(player, profile) * (MOST_BID - 0.4 * (1.0 - importance(gain))), f64::floor)
}

impl Profile {
    pub fn value(&self, player: &Player) -> Money {
        value(player, self)
    }
}

impl Club {
    fn asking_price(&self, player: &Player, profile: &Profile) -> Money {
        let others = Depth::of(self.team.players.iter().filter(|other| other.number != player.number));
        asking_price(player, profile, gain(&others, player))
    }

    fn has_room(&self) -> bool {
        self.team.players.len() < MOST_PLAYERS
    }
}

impl Career {
    pub(super) fn grant_budgets(&mut self) {
        let verdict = self.history.last().map_or(100, |season| season.verdict.grant_in_percent());
        for (nth, club) in self.clubs.iter_mut().enumerate() {
            let share = libm::pow(GRANT_A_DIVISION, club.division as f64)
                * if nth == Self::YOURS { f64::from(verdict) / 100.0 } else { 1.0 };
            let grant = Money::of(GRANT * share * value_in_his_prime(f64::from(self.standard) / 10.0), f64::ceil).0;
            let most = if nth == Self::YOURS { u32::MAX } else { MOST_GRANTS * grant };
            club.budget = club.budget.max(Money(club.budget.0.saturating_add(grant).min(most)));
        }
    }

    /// Those of the window that is open, or was last.
    pub fn latest_transfers(&self) -> impl Iterator<Item = &Transfer> {
        let is_in_winter = !self.days_ahead()[1..].contains(&Day::WinterWindow);
        self.transfers.iter().rev().take_while(move |it| (it.season, it.is_in_winter) == (self.season, is_in_winter))
    }

    /// Whether his club would let him go at some price, today.
    pub fn availability(&self, id: PlayerId) -> Result<(usize, &Player, &Profile), Refusal> {
        let found @ (club, player, _) = self.player(id).ok_or(Refusal::Gone)?;
        match () {
            () if !self.today().is_a_window() => Err(Refusal::Closed),
            () if self.latest_transfers().any(|transfer| transfer.player == id) => Err(Refusal::JustMoved),
            () if !self.clubs[club].can_spare(player) => Err(Refusal::Needed),
            () => Ok(found),
        }
    }

    /// Whether his club could spare him, for no more than the user's budget.
    pub fn is_affordable(&self, id: PlayerId) -> bool {
        self.player(id).is_some_and(|(club, player, profile)| {
            self.clubs[club].can_spare(player)
                && self.clubs[club].asking_price(player, profile) <= self.your_club().budget
        })
    }

    /// The user's, for another club's player.
    pub fn offer(&mut self, id: PlayerId, fee: Money) -> Result<(), Refusal> {
        let (club, player, profile) = self.availability(id)?;
        let (yours, price) = (self.your_club(), self.clubs[club].asking_price(player, profile));
        match () {
            () if club == Self::YOURS => return Err(Refusal::Gone),
            () if !yours.has_room() => return Err(Refusal::Full),
            () if fee > yours.budget => return Err(Refusal::OverBudget(yours.budget)),
            () if fee < price => return Err(Refusal::TooLow(price)),
            () => self.transfer(id, Self::YOURS, fee),
        }
        Ok(())
    }

    /// For one of the user's players: the club that would pay the most, and how much.
    pub fn best_bid(&self, id: PlayerId) -> Result<(usize, Money), Refusal> {
        let (_, player, profile) =
            self.availability(id).and_then(|it| if it.0 == Self::YOURS { Ok(it) } else { Err(Refusal::Gone) })?;
        let bid = |(nth, club): (usize, &Club)| {
            let gain = gain(&Depth::of(&club.team.players), player);
            let is_wanted = nth != Self::YOURS && club.has_room() && (gain > 0.0 || profile.is_growing(player));
            is_wanted.then(|| (nth, bid(player, profile, gain))).filter(|&(_, fee)| fee <= club.budget)
        };
        self.clubs.iter().enumerate().filter_map(bid).max_by_key(|&(_, fee)| fee).ok_or(Refusal::NoOffer)
    }

    pub fn sell(&mut self, id: PlayerId) -> Result<(), Refusal> {
        self.best_bid(id).map(|(club, fee)| self.transfer(id, club, fee))
    }

    /// One of the user's players leaves the game, for nothing.
    pub fn release(&mut self, id: PlayerId) -> Result<(), Refusal> {
        let (club, number) = self.availability(id).map(|(club, player, _)| (club, player.number))?;
        let (player, profile) =
            (club == Self::YOURS).then(|| self.clubs[club].remove(number)).flatten().ok_or(Refusal::Gone)?;
        self.remember(player, profile);
        self.follow_squads();
        Ok(())
    }

    fn transfer(&mut self, id: PlayerId, to: usize, fee: Money) {
        let Some((from, number)) = self.player(id).map(|(club, player, _)| (club, player.number)) else { return };
        let Some((player, mut profile)) = self.clubs[from].remove(number) else { return };
        let (season, is_in_winter) = (self.season, self.today() == Day::WinterWindow);
        self.transfers.push(Transfer { season, is_in_winter, player: id, name: player.name.clone(), from, to, fee });
        profile.begin_season(season, to, &player);
        (profile.is_rested, profile.training) = (false, None);
        self.clubs[from].budget.0 += fee.0;
        self.clubs[to].budget.0 -= fee.0;
        self.clubs[to].add(player, profile);
        self.follow_squads();
    }

    /// As the window closes, so that the user has the first pick. They never buy from him unasked.
    pub(super) fn let_computer_clubs_trade(&mut self) {
        let mut buyers = Vec::from_iter((0..self.clubs.len()).filter(|&club| club != Self::YOURS));
        buyers.shuffle(&mut self.rng(format_args!("buyers")));
        for buyer in buyers {
            if let Some((id, fee)) = self.best_buy(buyer) {
                self.transfer(id, buyer, fee);
            }
        }
    }

    /// Whoever adds the most of those that it can afford. It takes nobody back.
    fn best_buy(&self, buyer: usize) -> Option<(PlayerId, Money)> {
        let club = Some(&self.clubs[buyer]).filter(|club| club.has_room())?;
        let squad = Depth::of(&club.team.players);
        let is_off_limits = |it: &&Transfer| it.season + SEASONS_TO_SETTLE > self.season || it.from == buyer;
        let off_limits = BTreeSet::from_iter(self.transfers.iter().filter(is_off_limits).map(|it| it.player));
        let others = self.players().filter(|&(seller, player, profile)| {
            let is_for_sale = seller != buyer && seller != Self::YOURS && !off_limits.contains(&profile.id);
            is_for_sale && !profile.is_retiring(player) && value(player, profile) <= club.budget
        });
        let mut wanted = Vec::from_iter(others.map(|(seller, player, profile)| {
            // Of two who would add as much, the younger.
            let years_left =
                f32::from(LAST_YEARS.end.saturating_sub(development::age(player))) / LAST_YEARS.len() as f32;
            (gain(&squad, player) * years_left.min(1.0), seller, player, profile)
        }));
        wanted.sort_by(|one, other| other.0.total_cmp(&one.0));
        wanted.into_iter().take_while(|it| it.0 >= WORTH_BUYING).find_map(|(_, seller, player, profile)| {
            let price = self.clubs[seller].asking_price(player, profile);
            (price <= club.budget && self.availability(profile.id).is_ok()).then_some((profile.id, price))
        })
    }
}
