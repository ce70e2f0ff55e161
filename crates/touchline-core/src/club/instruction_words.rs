//! A single order as a coach would say it.

use touchline_text::{decimal, t};

use super::{Delivery, Focus, Instruction, Mark, Marking, PlayerScale, Position, Tackling, Tactic, Team, TeamScale};
use crate::pitch::HALF_LENGTH;

#[doc(hidden)]
impl Instruction {
    pub fn in_words(self, team: &Team) -> String {
        self.as_a_change(team, None)
    }

    /// Orders that are given together in this tactic. Where a player moves, his place with the ball goes without saying.
    pub fn all_in_words(orders: &[Self], team: &Team, tactic: Option<&Tactic>) -> String {
        let is_moved = |number| orders.iter().any(|order| matches!(order, Self::Place(at) if at.player == number));
        let said = orders.iter().filter(|order| !matches!(order, Self::PlaceWithBall(at) if is_moved(at.player)));
        let more = |order: Self| match order {
            Self::Scale(scale, value) => Some(value > tactic?.scale(scale)),
            Self::PlayerScale(player, scale, value) => Some(value > tactic?.player_scale(player, scale)?),
            _ => None,
        };
        Vec::from_iter(said.map(|&order| order.as_a_change(team, more(order)))).join(". ")
    }

    /// `more` is whether it raises a scale, if that is known.
    pub fn as_a_change(self, team: &Team, more: Option<bool>) -> String {
        let name = |number| format!("{} ({number})", team.player(number).map_or("", |player| player.surname()));
        let fixed = match (self, more) {
            (Self::Scale(scale, value), Some(more)) => {
                let order = to_the_team(scale)[usize::from(more)];
                return t!("order-with-value", order, scale = scale.label().to_lowercase(), value);
            }
            (Self::Scale(scale, value), None) => return t!("order-set", scale = scale.label().to_lowercase(), value),
            (Self::PlayerScale(player, scale, value), Some(more)) => {
                let order = to_a_player(&name(player), scale, more);
                return t!("order-with-value", order, scale = scale.label().to_lowercase(), value);
            }
            (Self::PlayerScale(player, scale, value), None) => {
                return t!("order-set-for-player", scale = scale.label().to_lowercase(), value, player = name(player));
            }
            (Self::Tackling(Tackling::Hard), _) => t!("order-tackle-hard"),
            (Self::Tackling(Tackling::Passive), _) => t!("order-tackle-passively"),
            (Self::Tackling(Tackling::Normal), _) => t!("order-tackle-normally"),
            (Self::OffsideTrap(true), _) => t!("order-offside-trap"),
            (Self::OffsideTrap(false), _) => t!("order-no-offside-trap"),
            (Self::ChaseScore(true), _) => t!("order-chase-score"),
            (Self::ChaseScore(false), _) => t!("order-ignore-score"),
            (Self::Focus(Focus::Any), _) => t!("order-attack-anywhere"),
            (Self::Focus(Focus::Centre), _) => t!("order-attack-centre"),
            (Self::Focus(Focus::Left), _) => t!("order-attack-left"),
            (Self::Focus(Focus::Right), _) => t!("order-attack-right"),
            (Self::CornerDelivery(delivery), _) => deliver_corners(delivery),
            (Self::FreeKickDelivery(delivery), _) => deliver_free_kicks(delivery),
            (Self::CornerTarget(None), _) => t!("order-corners-no-target"),
            (Self::CornerTarget(Some(target)), _) => return t!("order-corners-target", player = name(target)),
            (Self::FreeKickTarget(None), _) => t!("order-free-kicks-no-target"),
            (Self::FreeKickTarget(Some(target)), _) => return t!("order-free-kicks-target", player = name(target)),
            (Self::Marking(Marking::Zonal), _) => t!("order-zonal-marking"),
            (Self::Marking(Marking::Man), _) => t!("order-man-marking"),
            (Self::StayUp(count), _) => return t!("order-stay-up", count),
            (Self::Place(at), _) => return t!("order-move", player = name(at.player), place = place(at)),
            (Self::PlaceWithBall(at), _) => {
                return t!("order-move-with-ball", player = name(at.player), place = place(at));
            }
            (Self::Role(player, role), _) => {
                return t!("order-role", player = name(player), role = role.label().to_lowercase());
            }
            (Self::Mark(player, mark), _) => return to_mark(&name(player), mark),
        };
        fixed.to_owned()
    }
}

/// For less, and for more.
fn to_the_team(scale: TeamScale) -> [&'static str; 2] {
    match scale {
        TeamScale::Line => [t!("order-line-less"), t!("order-line-more")],
        TeamScale::Engage => [t!("order-engage-less"), t!("order-engage-more")],
        TeamScale::CounterPress => [t!("order-counter-press-less"), t!("order-counter-press-more")],
        TeamScale::Width => [t!("order-width-less"), t!("order-width-more")],
        TeamScale::Compactness => [t!("order-compactness-less"), t!("order-compactness-more")],
        TeamScale::Tempo => [t!("order-tempo-less"), t!("order-tempo-more")],
        TeamScale::Directness => [t!("order-directness-less"), t!("order-directness-more")],
        TeamScale::Mentality => [t!("order-mentality-less"), t!("order-mentality-more")],
        TeamScale::TimeWasting => [t!("order-time-wasting-less"), t!("order-time-wasting-more")],
    }
}

fn to_a_player(player: &str, scale: PlayerScale, more: bool) -> String {
    match (scale, more) {
        (PlayerScale::Runs, false) => t!("order-runs-less", player),
        (PlayerScale::Runs, true) => t!("order-runs-more", player),
        (PlayerScale::Dribbling, false) => t!("order-dribbling-less", player),
        (PlayerScale::Dribbling, true) => t!("order-dribbling-more", player),
        (PlayerScale::Shooting, false) => t!("order-shooting-less", player),
        (PlayerScale::Shooting, true) => t!("order-shooting-more", player),
        (PlayerScale::Crossing, false) => t!("order-crossing-less", player),
        (PlayerScale::Crossing, true) => t!("order-crossing-more", player),
        (PlayerScale::Risk, false) => t!("order-risk-less", player),
        (PlayerScale::Risk, true) => t!("order-risk-more", player),
        (PlayerScale::ClosingDown, false) => t!("order-closing-down-less", player),
        (PlayerScale::ClosingDown, true) => t!("order-closing-down-more", player),
    }
}

fn to_mark(player: &str, mark: Option<Mark>) -> String {
    match mark {
        None => t!("order-mark-nobody", player),
        Some(Mark::Playmaker) => t!("order-mark-playmaker", player),
        Some(Mark::Striker) => t!("order-mark-striker", player),
        Some(Mark::Shirt(number)) => t!("order-mark-number", player, number),
    }
}

fn deliver_corners(delivery: Delivery) -> &'static str {
    match delivery {
        Delivery::Mixed => t!("order-corners-mixed"),
        Delivery::Near => t!("order-corners-near"),
        Delivery::Far => t!("order-corners-far"),
        Delivery::Edge => t!("order-corners-edge"),
        Delivery::Short => t!("order-corners-short"),
    }
}

fn deliver_free_kicks(delivery: Delivery) -> &'static str {
    match delivery {
        Delivery::Mixed => t!("order-free-kicks-mixed"),
        Delivery::Near => t!("order-free-kicks-near"),
        Delivery::Far => t!("order-free-kicks-far"),
        Delivery::Edge => t!("order-free-kicks-edge"),
        Delivery::Short => t!("order-free-kicks-short"),
    }
}

fn place(at: Position) -> String {
    let metres = at.in_metres();
    let along = decimal(metres.x + HALF_LENGTH, 0);
    match metres.y.round() {
        0.0 => t!("order-place-middle", along),
        across if across > 0.0 => t!("order-place-left", along, across = decimal(across, 0)),
        across => t!("order-place-right", along, across = decimal(-across, 0)),
    }
}

#[test]
fn a_scale_is_said_to_go_up_or_down_from_where_it_stands() {
    let mut team = super::testing::plain_team("Reds");
    team.tactics[0].orders.scales.insert(TeamScale::Directness, 1);
    let words = |tactic| Instruction::all_in_words(&[Instruction::Scale(TeamScale::Directness, 4)], &team, tactic);
    assert_eq!([words(team.tactics.first()), words(None)], ["Be more direct (directness 4)", "Set directness to 4"]);
}
