//! A single order as a coach would say it.

use super::{
    Delivery, Focus, Instruction, Keyword, Mark, Marking, PlayerScale, Position, Tackling, Tactic, Team, TeamScale,
};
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
        let aim = |kicks, target: Option<u8>| format!("Aim {kicks} at {}", target.map_or("anybody".to_owned(), name));
        let fixed = match (self, more) {
            (Self::Scale(scale, value), Some(more)) => {
                return format!(
                    "{} ({} {value})",
                    to_the_team(scale)[usize::from(more)],
                    scale.word().replace('_', " ")
                );
            }
            (Self::Scale(scale, value), None) => return format!("Set {} to {value}", scale.word().replace('_', " ")),
            (Self::PlayerScale(player, scale, value), Some(more)) => {
                let order = to_a_player(scale)[usize::from(more)];
                return format!("Tell {} to {order} ({} {value})", name(player), scale.word().replace('_', " "));
            }
            (Self::PlayerScale(player, scale, value), None) => {
                return format!("Set {} to {value} for {}", scale.word().replace('_', " "), name(player));
            }
            (Self::Tackling(Tackling::Hard), _) => "Get stuck in",
            (Self::Tackling(Tackling::Passive), _) => "Stay on your feet",
            (Self::Tackling(Tackling::Normal), _) => "Tackle as usual",
            (Self::OffsideTrap(true), _) => "Play the offside trap",
            (Self::OffsideTrap(false), _) => "Drop the offside trap",
            (Self::ChaseScore(true), _) => "Chase the match if behind",
            (Self::ChaseScore(false), _) => "Play the same way whatever the score",
            (Self::Focus(Focus::Any), _) => "Attack wherever there is room",
            (Self::Focus(Focus::Centre), _) => "Attack through the middle",
            (Self::Focus(flank), _) => return format!("Attack down the {}", flank.word()),
            (Self::CornerDelivery(delivery), _) => return deliver("corners", delivery),
            (Self::FreeKickDelivery(delivery), _) => return deliver("free kicks", delivery),
            (Self::CornerTarget(target), _) => return aim("corners", target),
            (Self::FreeKickTarget(target), _) => return aim("free kicks", target),
            (Self::Marking(Marking::Zonal), _) => "Mark zones at set pieces",
            (Self::Marking(Marking::Man), _) => "Mark men at set pieces",
            (Self::StayUp(men), _) => return format!("Leave {men} up at their set pieces"),
            (Self::Place(at), _) => return format!("Move {} to {}", name(at.player), place(at)),
            (Self::PlaceWithBall(at), _) => return format!("With the ball, move {} to {}", name(at.player), place(at)),
            (Self::Role(player, role), _) => {
                return format!("Play {} as {}", name(player), role.definition().title.to_lowercase());
            }
            (Self::Mark(player, mark), _) => {
                let job = match mark {
                    None => "keep his zone".to_owned(),
                    Some(Mark::Playmaker) => "mark their playmaker".to_owned(),
                    Some(Mark::Striker) => "mark their striker".to_owned(),
                    Some(Mark::Shirt(number)) => format!("mark their number {number}"),
                };
                return format!("Tell {} to {job}", name(player));
            }
        };
        fixed.to_owned()
    }
}

/// For less, and for more.
fn to_the_team(scale: TeamScale) -> [&'static str; 2] {
    match scale {
        TeamScale::Line => ["Defend deeper", "Hold a higher line"],
        TeamScale::Engage => ["Let them come further", "Press higher up"],
        TeamScale::CounterPress => ["Regroup when the ball is lost", "Win the ball back at once"],
        TeamScale::Width => ["Attack narrower", "Attack wider"],
        TeamScale::Compactness => ["Spread out in defence", "Stay closer together in defence"],
        TeamScale::Tempo => ["Slow the game down", "Move the ball quicker"],
        TeamScale::Directness => ["Pass shorter", "Be more direct"],
        TeamScale::Mentality => ["Take fewer risks", "Commit more men forward"],
        TeamScale::TimeWasting => ["Waste less time", "Run the clock down when ahead"],
    }
}

fn to_a_player(scale: PlayerScale) -> [&'static str; 2] {
    match scale {
        PlayerScale::Runs => ["stay back", "get forward"],
        PlayerScale::Dribbling => ["dribble less", "run with the ball"],
        PlayerScale::Shooting => ["shoot less", "shoot more"],
        PlayerScale::Crossing => ["cross less", "cross more"],
        PlayerScale::Risk => ["keep it simple", "try the killer pass"],
        PlayerScale::ClosingDown => ["hold his place", "close down more"],
    }
}

fn deliver(kicks: &str, delivery: Delivery) -> String {
    match delivery {
        Delivery::Mixed => format!("Vary the {kicks}"),
        Delivery::Near | Delivery::Far => format!("Send {kicks} to the {} post", delivery.word()),
        Delivery::Edge => format!("Send {kicks} to the edge of the area"),
        Delivery::Short => format!("Take {kicks} short"),
    }
}

fn place(at: Position) -> String {
    let metres = at.in_metres();
    let across = match metres.y.round() {
        0.0 => "in the middle".to_owned(),
        across => format!("{} m {} of centre", across.abs(), if across > 0.0 { "left" } else { "right" }),
    };
    format!("{:.0} m from our goal line, {across}", metres.x + HALF_LENGTH)
}

#[test]
fn a_scale_is_said_to_go_up_or_down_from_where_it_stands() {
    let mut team = super::testing::plain_team("Reds");
    team.tactics[0].orders.scales.insert(TeamScale::Directness, 1);
    let words = |tactic| Instruction::all_in_words(&[Instruction::Scale(TeamScale::Directness, 4)], &team, tactic);
    assert_eq!([words(team.tactics.first()), words(None)], ["Be more direct (directness 4)", "Set directness to 4"]);
}
