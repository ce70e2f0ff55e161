//! One order of a tactic, given by itself.

use serde::{Deserialize, Serialize};

use super::{
    Delivery, Focus, Keyword, Mark, Marking, Player, PlayerRole, PlayerScale, Point, Position, SCALE, SetPieceDefence,
    Tackling, Tactic, TeamScale,
};

/// A single order, which changes one thing in a tactic. A first `u8` is a shirt number, and a value that is out of
/// its range counts as the nearest that is not.
///
/// As text it has the keys of a team file: `line=8`, `corner.delivery=near`, `6.mark=10`, `9.place=0,-400`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Instruction {
    /// One of the team's scales.
    Scale(TeamScale, u8),
    /// How readily it goes in for the ball.
    Tackling(Tackling),
    /// Where it attacks.
    Focus(Focus),
    /// Whether it plays the offside trap.
    OffsideTrap(bool),
    /// Whether it takes more risks when behind.
    ChaseScore(bool),
    /// Where its corners go.
    CornerDelivery(Delivery),
    /// Whom they are meant for.
    CornerTarget(Option<u8>),
    /// Where its crossed free kicks go.
    FreeKickDelivery(Delivery),
    /// Whom they are meant for.
    FreeKickTarget(Option<u8>),
    /// What its defenders guard at a set piece.
    Marking(Marking),
    /// How many wait upfield then.
    StayUp(u8),
    /// A player's base position.
    Place(Position),
    /// His place while his side has the ball.
    PlaceWithBall(Position),
    /// His role.
    Role(u8, PlayerRole),
    /// One of his scales.
    PlayerScale(u8, PlayerScale, u8),
    /// The opponent that he follows.
    Mark(u8, Option<Mark>),
}

#[doc(hidden)]
impl Instruction {
    /// The one of the side's own players that it names.
    pub fn player(mut self) -> Option<u8> {
        self.shirt().copied()
    }

    pub fn for_player(mut self, number: u8) -> Self {
        self.shirt().into_iter().for_each(|shirt| *shirt = number);
        self
    }

    fn shirt(&mut self) -> Option<&mut u8> {
        match self {
            Self::CornerTarget(target) | Self::FreeKickTarget(target) => target.as_mut(),
            Self::Place(at) | Self::PlaceWithBall(at) => Some(&mut at.player),
            Self::Role(number, _) | Self::PlayerScale(number, ..) | Self::Mark(number, _) => Some(number),
            _ => None,
        }
    }

    /// A keeper has only a keeper's roles, marks nobody, and is no target.
    pub fn suits(self, in_goal: bool) -> bool {
        match self {
            Self::Role(_, role) => role.is_a_keepers() == in_goal,
            Self::Mark(_, Some(_)) | Self::CornerTarget(Some(_)) | Self::FreeKickTarget(Some(_)) => !in_goal,
            _ => true,
        }
    }

    pub(super) fn within_range(mut self) -> Self {
        match &mut self {
            Self::Scale(_, value) | Self::PlayerScale(_, _, value) => *value = (*value).min(*SCALE.end()),
            Self::Mark(_, Some(Mark::Shirt(him))) => {
                *him = (*him).clamp(*Player::NUMBERS.start(), *Player::NUMBERS.end())
            }
            Self::StayUp(men) => *men = (*men).min(*SetPieceDefence::STAY_UP.end()),
            Self::Place(at) | Self::PlaceWithBall(at) => {
                at.x = at.x.clamp(*Position::X.start(), *Position::X.end());
                at.y = at.y.clamp(*Position::Y.start(), *Position::Y.end());
            }
            _ => {}
        }
        self
    }

    /// A scale that is set to its preset follows the preset again.
    pub fn apply(self, tactic: &mut Tactic) {
        let orders = &mut tactic.orders;
        match self.within_range() {
            Self::Scale(scale, value) => {
                orders.scales.remove(&scale);
                if tactic.scale(scale) != value {
                    tactic.orders.scales.insert(scale, value);
                }
            }
            Self::Tackling(tackling) => tactic.tackling = tackling,
            Self::Focus(focus) => orders.focus = focus,
            Self::OffsideTrap(trap) => orders.offside_trap = trap,
            Self::ChaseScore(chase) => orders.chase_score = chase,
            Self::CornerDelivery(delivery) => orders.corner.delivery = delivery,
            Self::CornerTarget(target) => orders.corner.target = target,
            Self::FreeKickDelivery(delivery) => orders.free_kick.delivery = delivery,
            Self::FreeKickTarget(target) => orders.free_kick.target = target,
            Self::Marking(marking) => orders.defend_set_pieces.marking = marking,
            Self::StayUp(men) => orders.defend_set_pieces.stay_up = men,
            Self::Place(to) => tactic.positions.iter_mut().filter(|at| at.player == to.player).for_each(|at| *at = to),
            Self::PlaceWithBall(to) => {
                let place = (tactic.position_of(to.player) != Some(to)).then_some(Point { x: to.x, y: to.y });
                tactic.edit_orders(to.player, |his| his.with_ball = place);
            }
            Self::Role(number, role) => tactic.edit_orders(number, |his| his.role = Some(role)),
            Self::PlayerScale(number, scale, value) => {
                tactic.edit_orders(number, |his| his.scales.remove(&scale));
                if tactic.player_scale(number, scale) != Some(value) {
                    tactic.edit_orders(number, |his| his.scales.insert(scale, value));
                }
            }
            Self::Mark(number, mark) => tactic.edit_orders(number, |his| his.mark = mark),
        }
    }

    /// The orders that turn one tactic into another with the same eleven.
    pub fn between(before: &Tactic, after: &Tactic) -> Vec<Self> {
        let (mut tactic, mut orders) = (before.clone(), Vec::new());
        let first_gap =
            |tactic: &Tactic| Self::all_of(tactic).zip(Self::all_of(after)).find(|(is, wanted)| is != wanted);
        // One that cannot be met is given once.
        while let Some((_, wanted)) = first_gap(&tactic).filter(|(_, wanted)| !orders.contains(wanted)) {
            wanted.apply(&mut tactic);
            orders.push(wanted);
        }
        orders
    }

    /// Each comes before those that follow from it, as a role does from a place.
    pub(super) fn all_of(tactic: &Tactic) -> impl Iterator<Item = Self> {
        let orders = &tactic.orders;
        let scales = TeamScale::WORDS.iter().map(|&(scale, _)| Self::Scale(scale, tactic.scale(scale)));
        let choices = [
            Self::Tackling(tactic.tackling),
            Self::Focus(orders.focus),
            Self::OffsideTrap(orders.offside_trap),
            Self::ChaseScore(orders.chase_score),
            Self::CornerDelivery(orders.corner.delivery),
            Self::CornerTarget(orders.corner.target),
            Self::FreeKickDelivery(orders.free_kick.delivery),
            Self::FreeKickTarget(orders.free_kick.target),
            Self::Marking(orders.defend_set_pieces.marking),
            Self::StayUp(orders.defend_set_pieces.stay_up),
        ];
        let players = tactic.positions.iter().flat_map(move |&at| {
            let number = at.player;
            let own = [
                Some(Self::Place(at)),
                tactic.with_ball(number).map(Self::PlaceWithBall),
                tactic.player_role(number).map(|role| Self::Role(number, role)),
                Some(Self::Mark(number, tactic.orders_of(number).mark)),
            ];
            let scales = PlayerScale::WORDS.iter().map(move |&(scale, _)| {
                tactic.player_scale(number, scale).map(|value| Self::PlayerScale(number, scale, value))
            });
            own.into_iter().chain(scales).flatten()
        });
        scales.chain(choices).chain(players)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::ReadyTactic;

    #[test]
    fn the_orders_between_two_tactics_turn_one_into_the_other() {
        let tactics = Vec::from_iter(ReadyTactic::all().iter().map(|ready| ready.with_shirts(1..)));
        for (before, after) in tactics.iter().zip(&tactics[1..]) {
            let mut tactic = before.clone();
            Instruction::between(before, after).into_iter().for_each(|order| order.apply(&mut tactic));
            assert!(Instruction::all_of(&tactic).eq(Instruction::all_of(after)), "{}", after.name);
        }
    }

    #[test]
    fn a_new_role_is_one_order_although_its_scales_differ() {
        let before = crate::club::testing::plain_team("Reds").tactics.remove(0);
        let (mut after, order) = (before.clone(), Instruction::Role(2, PlayerRole::WingBack));
        order.apply(&mut after);
        assert_eq!(Instruction::between(&before, &after), [order]);
    }
}
