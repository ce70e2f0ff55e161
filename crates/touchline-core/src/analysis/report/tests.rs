//! Each figure of the report, against a passage built by hand.

use super::*;
use crate::analysis::testing::{fixture, pass, pass_end, penalty, shot, shot_end, tick};
use crate::club::Role;
use crate::engine::Counts;
use crate::engine::Side::{Away, Home};
use crate::engine::{BodyPart, PassKind, PassOutcome, PlayerFrame, RestartKind, ShotOutcome, TackleOutcome, TouchKind};

/// Two keepers, with a defender (4), a midfielder (8) and a forward (9) each.
struct Passage {
    report: MatchReport,
    frame: Frame,
}

impl Passage {
    fn new(period: u8) -> Self {
        let mut frame = tick(period, 0, vec![]).frame;
        for keeper in frame.players.clone() {
            let outfield = [(4, Role::Defender), (8, Role::Midfielder), (9, Role::Forward)];
            frame.players.extend(outfield.map(|(number, role)| PlayerFrame { number, role, ..keeper }));
        }
        Self { report: MatchReport::default(), frame }
    }

    fn tick(&mut self, events: Vec<EventKind>) -> &mut Self {
        let Frame { tick, clock, .. } = self.frame;
        for event in &events {
            if let EventKind::Goal { team, .. } = *event {
                self.frame.score[team] += 1;
            }
        }
        let events = events.into_iter().map(|kind| Event { tick, clock, kind }).collect();
        self.report.record(&Tick { frame: self.frame.clone(), events });
        (self.frame.tick, self.frame.clock) = (tick + 1, clock.after(1));
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| _ = self.tick(vec![]));
        self
    }

    fn player(&mut self, side: Side, number: u8) -> &mut PlayerFrame {
        self.frame.players.iter_mut().find(|player| (player.side, player.number) == (side, number)).unwrap()
    }

    fn line(&self, side: Side, number: u8) -> &PlayerLine {
        self.report.players(side).into_iter().find(|line| line.number == number).unwrap()
    }

    fn findings(&self) -> Vec<String> {
        self.report
            .explain(&fixture())
            .into_iter()
            .map(|finding| format!("{}: {}", finding.heading, finding.text))
            .collect()
    }
}

fn goal(team: Side, player: u8, xg: f32) -> Vec<EventKind> {
    vec![shot(team, player, xg), shot_end(ShotOutcome::Goal), EventKind::Goal { team, player, own_goal: false }]
}

fn touch(team: Side, player: u8, kind: TouchKind) -> EventKind {
    EventKind::Touch { team, player, x: 0.0, y: 0.0, kind }
}

fn tackle(outcome: TackleOutcome) -> EventKind {
    EventKind::Tackle { team: Away, player: 4, opponent: 9, x: 0.0, y: 0.0, draw_won: true, outcome }
}

#[test]
fn a_goal_is_credited_to_its_scorer_and_its_maker_and_charged_to_the_other_side() {
    let mut play = Passage::new(1);
    play.tick(vec![pass(Home, 8), pass_end(Some(9)), shot(Home, 9, 0.25), shot_end(ShotOutcome::Saved)]);
    play.tick(vec![pass(Home, 8), pass_end(Some(9))]).tick(goal(Home, 9, 0.5));
    let none = Counts::default();
    assert_eq!(play.line(Home, 9).counts, Counts { goals: 1, shots: 2, on_target: 2, xg: 0.75, goals_for: 1, ..none });
    let maker = Counts { assists: 1, key_passes: 2, passes: 2, passes_completed: 2, goals_for: 1, ..none };
    assert_eq!(play.line(Home, 8).counts, maker);
    assert_eq!(play.line(Away, 1).counts, Counts { saves: 1, faced: 2, xg_saved: 0.25, goals_against: 1, ..none });

    let ratings = [(Home, 9), (Home, 8), (Away, 1), (Away, 4)].map(|(side, number)| play.line(side, number).rating());
    let by_hand = [6.0 + 1.1 + 0.3 + 0.1 - 0.375, 6.0 + 0.55 + 0.26 + 0.024 + 0.1, 6.0 + 0.17 + 0.25 - 0.35, 5.8];
    assert!(ratings.iter().zip(by_hand).all(|(rating, by_hand)| (rating - by_hand).abs() < 1e-4), "{ratings:?}");
    assert_eq!(play.report.best_player().map(|line| line.number), Some(9));
}

#[test]
fn a_pass_makes_no_goal_once_the_opponents_have_had_the_ball() {
    for theirs in [touch(Away, 4, TouchKind::Control), EventKind::Clearance { team: Away, player: 4, x: 0.0, y: 0.0 }] {
        let mut play = Passage::new(1);
        play.tick(vec![pass(Home, 8), pass_end(Some(9)), theirs]).tick(goal(Home, 9, 0.5));
        assert_eq!((play.report.shots()[0].maker, play.line(Home, 8).counts.assists), (None, 0));
    }
}

#[test]
fn defending_and_its_offences_are_counted() {
    let mut play = Passage::new(1);
    play.tick(vec![pass(Home, 8), pass_end(None), touch(Away, 4, TouchKind::Control)]);
    play.tick(vec![touch(Away, 4, TouchKind::Control), touch(Home, 9, TouchKind::Miscontrol)]);
    play.tick([TackleOutcome::Won, TackleOutcome::Lost, TackleOutcome::Foul].map(tackle).into());
    play.tick(vec![
        EventKind::Foul { team: Away, player: 4, opponent: 9, x: 0.0, y: 0.0, advantage: false },
        EventKind::Clearance { team: Away, player: 4, x: 0.0, y: 0.0 },
        EventKind::Goal { team: Home, player: 4, own_goal: true },
        EventKind::Card { team: Away, player: 4, colour: Card::Yellow },
        EventKind::Card { team: Away, player: 4, colour: Card::SecondYellow },
    ]);
    let none = Counts::default();
    let won = Counts { interceptions: 1, tackles_won: 1, tackles_lost: 1, clearances: 1, fouls: 1, ..none };
    assert_eq!(
        play.line(Away, 4).counts,
        Counts { yellow_cards: 2, sent_off: true, own_goals: 1, goals_against: 1, ..won }
    );
    assert_eq!(play.line(Home, 9).counts, Counts { dribbles: 1, dispossessed: 2, goals_for: 1, ..none });
    assert_eq!((play.report.incidents.len(), play.line(Away, 4).went_off.is_some()), (3, true));
}

#[test]
fn shots_and_passes_are_mapped_as_if_their_side_attacked_to_the_right() {
    let mut play = Passage::new(2);
    let (body, kind) = (BodyPart::Foot, PassKind::Short);
    let from = |player, x| EventKind::Pass { team: Home, player, x, y: 10.0, body, restart: None, kind };
    let to = |player, x| EventKind::PassEnd { x, y: 10.0, outcome: PassOutcome::Complete, receiver: Some(player) };
    play.tick(vec![from(8, -10.0), to(9, -30.0), from(9, -20.0), to(8, -20.0), from(8, 0.0), pass_end(None)]);
    play.tick(vec![shot(Away, 9, 0.1), shot_end(ShotOutcome::Blocked)]);
    assert_eq!(play.report.links(Home).collect::<Vec<_>>(), [PassLink { between: [8, 9], passes: 2 }]);
    assert_eq!(
        [8, 9].map(|number| play.line(Home, number).on_the_ball()),
        [Some((vec2(10.0, -10.0), 3)), Some((vec2(25.0, -10.0), 2))]
    );
    let shot = play.report.shots()[0];
    assert_eq!(
        (shot.place, shot.metres(), shot.in_the_box(), shot.outcome),
        (vec2(40.5, 0.0), 12.0, true, ShotOutcome::Blocked)
    );
}

#[test]
fn a_shot_comes_from_a_set_piece_only_just_after_it() {
    let restart = |kind| EventKind::Restart { team: Home, kind };
    let mut play = Passage::new(1);
    play.tick(vec![restart(RestartKind::Corner)])
        .wait(30)
        .tick(vec![shot(Home, 4, 0.1)])
        .wait(60)
        .tick(vec![shot(Home, 4, 0.1)]);
    play.tick(vec![restart(RestartKind::Penalty), penalty(Home, 9)]).tick(vec![shot(Home, 9, 0.4)]);
    let origins: Vec<_> = play.report.shots().iter().map(|shot| shot.set_piece).collect();
    assert_eq!(origins, [Some(RestartKind::Corner), None, Some(RestartKind::Penalty), None]);
}

#[test]
fn running_counts_but_being_placed_does_not_and_heat_needs_the_ball_in_play() {
    let mut play = Passage::new(2);
    for (x, possession) in [(0.0, None), (0.5, None), (1.0, None), (-40.0, Some(Away)), (-40.25, Some(Away))] {
        (play.player(Home, 9).x, play.player(Home, 9).y, play.frame.possession) =
            (x, if x < 0.0 { -21.0 } else { 0.0 }, possession);
        play.tick(vec![]);
    }
    let line = play.line(Home, 9);
    let hottest = line.heat.smoothed().iter().position(|&heat| heat == 1.0).unwrap();
    assert_eq!((line.metres, hottest % HeatMap::COLUMNS, hottest / HeatMap::COLUMNS), (1.25, 46, 27));
    assert_eq!(line.heat.smoothed()[HeatMap::ROWS / 2 * HeatMap::COLUMNS + HeatMap::COLUMNS / 2], 0.0);
}

#[test]
fn a_substitute_is_listed_last_with_his_own_minutes() {
    let mut play = Passage::new(1);
    play.player(Home, 4).minutes_played = 60;
    play.wait(5);
    (play.player(Home, 4).minutes_played, play.player(Home, 4).number) = (30, 2);
    play.tick(vec![EventKind::Substitution { team: Home, off: 4, on: 2 }]);
    let lines: Vec<_> = play.report.players(Home).iter().map(|line| (line.number, line.minutes)).collect();
    assert_eq!(lines, [(1, 0), (4, 60), (8, 0), (9, 0), (2, 30)]);
    assert_eq!([play.line(Home, 4).went_off, play.line(Home, 2).came_on], [Some(Clock::start_of(1).after(5)); 2]);
}

#[test]
fn figures_are_split_by_the_tactic_in_force() {
    let mut play = Passage::new(1);
    play.frame.possession = Some(Home);
    play.tick(goal(Away, 9, 0.5)).wait(599);
    play.frame.tactics[Home].in_force = 1;
    play.tick(vec![shot(Home, 9, 0.25)]).wait(299).frame.possession = Some(Away);
    play.wait(900);
    let figures = |spell: &TacticSpell| {
        (spell.tactic, spell.minutes(), spell.possession(), spell.goals, spell.shots, spell.xg, spell.edge())
    };
    let expected =
        [(0, 1.0, 100.0, [0, 1], [0, 1], [0.0, 0.5], -45.0), (1, 2.0, 25.0, [0, 0], [1, 0], [0.25, 0.0], 11.25)];
    assert_eq!(play.report.spells(Home).iter().map(figures).collect::<Vec<_>>(), expected);
    assert_eq!(play.report.spells(Away).iter().map(|spell| spell.goals).collect::<Vec<_>>(), [[1, 0]]);
}

#[test]
fn deserts_follow_from_each_shot_s_chance() {
    let mut play = Passage::new(1);
    play.tick(vec![shot(Home, 9, 0.5), shot(Home, 9, 0.5), shot(Away, 9, 0.5)]);
    assert_eq!(play.report.result_odds(), [0.5, 0.375, 0.125]);
}

#[test]
fn a_defeat_after_twenty_shots_explains_itself() {
    let mut play = Passage::new(1);
    for nth in 0..20 {
        let from_range =
            EventKind::Shot { team: Home, player: 8, x: 25.0, y: 0.0, body: BodyPart::Foot, restart: None, xg: 0.04 };
        let outcome = [ShotOutcome::Saved, ShotOutcome::Blocked, ShotOutcome::Wide, ShotOutcome::Wide][nth % 4];
        play.tick(vec![if nth == 3 { shot(Home, 9, 0.4) } else { from_range }, shot_end(outcome)]);
    }
    play.tick(goal(Away, 9, 0.3)).tick(goal(Away, 9, 0.3));
    let findings = play.findings();
    assert!(
        findings[0]
            .starts_with("Blues won against the run of play: Reds had the better chances, 1.2 expected goals to 0.6.")
    );
    let expected = [
        "The keeper: Blues 1 saved 5 of the 5 shots on target; seven in ten is usual.",
        "Chances taken: Blues scored 2 goals from chances worth 0.6, with 2 of 2 shots on target.",
        "Many shots, few chances: Reds had 20 shots, but only about one in 17 such shots goes in. They took 19 from \
         outside the box, and had 5 blocked.",
        "Chances missed: Reds scored no goals from chances worth 1.2, with 5 of 20 shots on target. Reds 9 missed a \
         40% chance at 1′.",
    ];
    assert_eq!(findings[1..], expected);
}

#[test]
fn an_early_sending_off_is_part_of_the_story() {
    let mut play = Passage::new(1);
    play.tick(goal(Home, 9, 0.9)).tick(vec![EventKind::Card { team: Home, player: 4, colour: Card::Red }]);
    play.wait(3100).tick(goal(Away, 9, 0.9));
    assert!(play.findings()[0].starts_with("A fair draw"));
    assert_eq!(
        play.findings()[1],
        "A player sent off: Reds 4 was sent off at 1′. From then on Reds scored 0 and let in 1."
    );
}

#[test]
fn a_keeper_answers_only_for_the_shots_that_he_faced() {
    let mut play = Passage::new(1);
    (0..4).for_each(|_| _ = play.tick(vec![shot(Home, 9, 0.1), shot_end(ShotOutcome::Saved)]));
    play.player(Away, 1).number = 12;
    play.tick(vec![EventKind::Substitution { team: Away, off: 1, on: 12 }]).tick(goal(Home, 9, 0.5));
    let praise = "The keeper: Blues 1 saved 4 of the 4 shots on target; seven in ten is usual.";
    assert!(play.findings().iter().any(|finding| finding == praise), "{:?}", play.findings());
}

#[test]
fn an_injury_that_forces_a_player_off_is_an_incident_and_no_sending_off() {
    let mut report = MatchReport::default();
    let [knock, injury] = [true, false].map(|plays_on| EventKind::Injury { team: Home, player: 1, plays_on });
    let events = vec![knock, injury, EventKind::Withdrawal { team: Home, player: 1 }];
    report.record(&crate::analysis::testing::tick(1, 10, events));
    let line = report.players(Home)[0];
    assert_eq!((report.incidents.len(), line.went_off.is_some(), line.counts.sent_off), (1, true, false));
}
