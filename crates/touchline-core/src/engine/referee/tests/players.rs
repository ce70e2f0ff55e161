use super::*;
use crate::club::{GoalDifference, Men, Order, Role, Switch, Team};
use crate::engine::{MatchState, Side};

fn substitution_at(minute: u8, men: Option<Men>) -> impl Fn(&mut Team) {
    let order = Order::Substitution { off: Some(10), on: Some(17) };
    move |team| {
        team.strategies[0].switches.push(Switch { men, ..Switch::new(minute, GoalDifference::Any, order.clone()) })
    }
}

#[test]
fn a_change_waits_for_a_stoppage_and_the_substitute_enters_fresh_at_the_halfway_line() {
    at_both_ends(|end| {
        let play = end
            .scenario_with(substitution_at(20, None))
            .ball_with(Attacker(8), (0.0, 0.0), false)
            .at_minute(19.9)
            .run_for(30.0);
        assert!(!saw!(play, Substitution { .. }));
        let play = play.kicks(Attacker(8), (0.0, 40.0), FIRMLY).run_for(6.0);
        assert!(saw!(play, Substitution { off: 10, on: 17, team } if team == end.attackers));
        assert!(play.place_of(Attacker(17)).abs().distance(vec2(0.0, 34.0)) < 3.0);
        let [starter, substitute] = [9, 17].map(|number| play.now().man(play.slot(Attacker(number))));
        assert_eq!([starter, substitute].map(|man| (man.minutes_played, man.now.stamina)), [(20, 4.0), (0, 5.0)]);
    });
}

#[test]
fn a_switch_can_ask_for_fewer_or_more_men() {
    at_both_ends(|end| {
        for (men, side) in [(Men::Fewer, end.defenders()), (Men::More, end.attackers)] {
            let play = end
                .scenario_with(substitution_at(1, Some(men)))
                .punished(Defender(7), Sanction::SendingOff)
                .run_for(60.0);
            assert_eq!(
                play.all(|event| if let &Substitution { team, .. } = event { Some(team) } else { None }),
                [side]
            );
        }
    });
}

#[test]
fn a_side_that_loses_a_defender_keeps_its_back_four_and_one_man_up() {
    at_both_ends(|end| {
        let play = end.scenario().punished(Defender(4), Sanction::SendingOff);
        let theirs = play.frames.last().unwrap().players().iter().filter(|player| player.side == end.defenders());
        let count = |role| theirs.clone().filter(|player| player.role == role).count();
        assert_eq!([Role::Goalkeeper, Role::Defender, Role::Midfielder, Role::Forward].map(count), [1, 4, 4, 1]);
    });
}

#[test]
fn below_seven_the_match_is_abandoned() {
    at_both_ends(|end| {
        let mut play =
            (2..=5).fold(end.scenario(), |play, number| play.punished(Defender(number), Sanction::SendingOff));
        assert!(!saw!(play, Abandoned { .. }));
        let fifth = play.slot(Defender(6));
        play.game.referee.cards.push((fifth, Sanction::SendingOff));
        let play = play.run_for(0.1);
        assert!(saw!(play, Abandoned { team } if team == end.defenders()));
        assert_eq!(play.frames.last().unwrap().state, MatchState::FullTime);
    });
}

#[test]
fn a_side_with_ten_has_the_worse_of_the_chances() {
    let mut expected_goals = [0.0; 2];
    for attackers in Side::BOTH {
        for end in (End { attackers, seed: 0 }).times(15) {
            let mut play = end.scenario().punished(Defender(2 + end.seed as u8 % 10), Sanction::SendingOff);
            while !play.game.referee.has_finished() {
                play.game.play_tick();
                for event in play.game.tick.events.clone() {
                    if let Shot { team, xg, .. } = event.kind {
                        expected_goals[usize::from(team != attackers)] += xg;
                    }
                }
            }
        }
    }
    let [side_bodies, ten] = expected_goals;
    assert!(side_bodies > 1.2 * ten, "{side_bodies} with eleven, {ten} with ten");
}
