//! One change to a tactic or a squad.

use super::builds::Builds;
use crate::club::{
    Attribute, Focus, Formation, Player, PlayerRole, PlayerScale, Point, Position, Pressing, ReadyTactic, Role, SCALE,
    Style, Tackling, Tactic, TeamOrders, TeamScale,
};

/// A player is named by his place in the tactic's list, which whoever replaces him takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tweak {
    Keep,
    NoOrders,
    Shape(Formation),
    Ready(&'static ReadyTactic),
    BestEleven,
    Style(Style),
    Pressing(Pressing),
    Tackling(Tackling),
    Trap(bool),
    Focus(Focus),
    Role(usize, PlayerRole),
    Replace {
        out: u8,
        by: u8,
    },
    /// Adds so much.
    Add(Amount, i16),
}

/// What can be raised or lowered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Order(TeamScale),
    PlayerOrder(usize, PlayerScale),
    /// In a tactic's units: towards the opponents' goal, and away from the middle.
    Up(Who, When),
    Out(Who, When),
    Points(Who, Attribute),
    Height(Who),
    Weight(Who),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Outfield,
    Line(Role),
    One(usize),
}

/// Which of a tactic's two shapes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    WithTheBall,
    WithoutIt,
    Always,
}

impl Tweak {
    /// About how many goals a match it could be worth, either way.
    pub fn doubt(self) -> f64 {
        match self {
            // What the user gave may be far better or worse than anything standard.
            Self::Keep | Self::BestEleven => 0.6,
            Self::NoOrders | Self::Shape(_) | Self::Ready(_) => 0.35,
            Self::Role(..) | Self::Replace { .. } => 0.12,
            Self::Add(Amount::PlayerOrder(..) | Amount::Up(Who::One(_), _) | Amount::Out(Who::One(_), _), _) => 0.1,
            _ => 0.2,
        }
    }

    /// The one tweak that does as much as this and then `later`, if they are about the same thing.
    pub fn then(self, later: Self) -> Option<Self> {
        match (self, later) {
            (Self::Add(one, first), Self::Add(other, second)) if one == other => {
                Some(if first + second == 0 { Self::Keep } else { Self::Add(one, first + second) })
            }
            (Self::Trap(_), Self::Trap(_)) => Some(Self::Keep),
            (Self::Role(one, _), Self::Role(other, _)) if one == other => Some(later),
            (Self::Tackling(_), Self::Tackling(_)) | (Self::Focus(_), Self::Focus(_)) => Some(later),
            _ => None,
        }
    }

    /// A complete tactic stays complete, whatever was done to it before.
    pub fn apply(self, tactic: &mut Tactic, builds: &mut Builds, squad: &[Player]) {
        match self {
            Self::Keep => {}
            Self::NoOrders => {
                drop_the_teams_orders(tactic);
                for place in tactic.positions.clone() {
                    tactic.edit_orders(place.player, |his| (his.scales, his.mark) = Default::default());
                }
            }
            Self::Shape(formation) => tactic.reshape(formation, squad),
            Self::Ready(ready) => {
                *tactic = ready.line_up(tactic.name.clone(), squad);
            }
            Self::BestEleven => tactic.pick_the_best(squad),
            Self::Style(style) => tactic.play(style),
            Self::Pressing(pressing) => tactic.press(pressing),
            Self::Tackling(tackling) => tactic.tackling = tackling,
            Self::Trap(trap) => tactic.orders.offside_trap = trap,
            Self::Focus(focus) => tactic.orders.focus = focus,
            Self::Role(place, role) => tactic.edit_orders(tactic.positions[place].player, |his| {
                his.role = Some(role);
            }),
            Self::Replace { out, by } if tactic.position_of(by).is_none() => tactic.replace(out, Some(by)),
            Self::Replace { .. } => {}
            Self::Add(amount, by) => amount.add(by, tactic, builds),
        }
    }
}

/// Its set pieces stay.
fn drop_the_teams_orders(tactic: &mut Tactic) {
    let usual = TeamOrders::default();
    (tactic.style, tactic.pressing, tactic.tackling) = Default::default();
    tactic.orders.scales.clear();
    let orders = &mut tactic.orders;
    (orders.focus, orders.offside_trap, orders.chase_score) = (usual.focus, usual.offside_trap, usual.chase_score);
}

impl Amount {
    /// Where it stands, if it is an order.
    pub fn scale(self, tactic: &Tactic) -> Option<u8> {
        match self {
            Self::Order(scale) => Some(tactic.scale(scale)),
            Self::PlayerOrder(place, scale) => tactic.player_scale(tactic.positions[place].player, scale),
            _ => None,
        }
    }

    fn add(self, by: i16, tactic: &mut Tactic, builds: &mut Builds) {
        let value = (i16::from(self.scale(tactic).unwrap_or_default()) + by).clamp(0, (*SCALE.end()).into()) as u8;
        let lines = |who: Who| Role::ALL.into_iter().filter(move |&role| who.has_line(role)).map(|role| role as usize);
        match self {
            Self::Order(scale) => drop(tactic.orders.scales.insert(scale, value)),
            Self::PlayerOrder(place, scale) => {
                tactic.edit_orders(tactic.positions[place].player, |his| his.scales.insert(scale, value));
            }
            Self::Up(who, when) => shift(tactic, who, when, |(x, y)| (x, y - by)),
            // One who stands in the middle stays there, and nobody crosses it.
            Self::Out(who, when) => shift(tactic, who, when, |(x, y)| (x.signum() * (x.abs() + by).max(0), y)),
            Self::Points(who, attribute) => lines(who).for_each(|line| builds.0[line].points[attribute as usize] += by),
            Self::Height(who) => lines(who).for_each(|line| builds.0[line].height += by),
            Self::Weight(who) => lines(who).for_each(|line| builds.0[line].weight += by),
        }
    }
}

impl Who {
    fn has_line(self, role: Role) -> bool {
        self == Self::Line(role) || (self == Self::Outfield && role != Role::Goalkeeper)
    }
}

fn shift(tactic: &mut Tactic, who: Who, when: When, to: impl Fn((i16, i16)) -> (i16, i16)) {
    let moved = |Position { player, x, y }: Position, moves: bool| {
        let (x, y) = if moves { to((x, y)) } else { (x, y) };
        let (across, along) = (Position::X, Position::Y);
        Position { player, x: x.clamp(*across.start(), *across.end()), y: y.clamp(*along.start(), *along.end()) }
    };
    for (place, was) in tactic.positions.clone().into_iter().enumerate() {
        if who == Who::One(place) || tactic.role_of(was.player).is_some_and(|role| who.has_line(role)) {
            let with = moved(tactic.with_ball(was.player).unwrap_or(was), when != When::WithoutIt);
            let without = moved(was, when != When::WithTheBall);
            tactic.positions[place] = without;
            tactic.edit_orders(was.player, |his| {
                his.with_ball = (with != without).then_some(Point { x: with.x, y: with.y })
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::testing::plain_team;

    #[test]
    fn a_move_in_one_shape_leaves_the_other() {
        let before = plain_team("Reds").tactics.remove(0);
        let places = |when| {
            let mut tactic = before.clone();
            Tweak::Add(Amount::Up(Who::Line(Role::Defender), when), 65).apply(&mut tactic, &mut Builds::default(), &[]);
            assert_eq!(tactic.with_ball(9), before.position_of(9));
            [tactic.with_ball(2), tactic.position_of(2)].map(|it| before.position_of(2).unwrap().y - it.unwrap().y)
        };
        assert_eq!([When::WithTheBall, When::WithoutIt, When::Always].map(places), [[65, 0], [0, 65], [65, 65]]);
    }
}
