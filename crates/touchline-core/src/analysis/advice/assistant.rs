//! The assistant, who speaks up a few times in a match.

use std::mem::{Discriminant, discriminant};

use touchline_text::t;

use super::Weakness;
use crate::analysis::report::MatchReport;
use crate::club::{Instruction, PlayerScale, TeamScale};
use crate::engine::{Call, Clock, Fixture, Frame, PlayerAsOrdered, Side, SideAsOrdered, TICKS_PER_MINUTE};

/// He watches for so many minutes first, and leaves so many between two remarks.
const FIRST_MINUTE: u32 = 15;
const QUIET_MINUTES: u32 = 8;
const MOST_REMARKS: usize = 5;
/// He speaks on this share of the evidence that the report needs.
const HUNCH: f32 = 0.85;
/// A current stamina at which a player is spent.
const TIRED: f32 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub tick: u32,
    pub clock: Clock,
    pub side: Side,
    pub text: String,
    /// The orders that answer it, and those in words.
    pub calls: Vec<Call>,
    pub answer: String,
    subject: Subject,
}

/// He speaks of each once.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Subject {
    Weakness(Discriminant<Weakness>),
    Score,
    Booking,
    Tiredness,
}

#[derive(Clone, Debug, Default)]
pub struct Assistant {
    /// To both sides, oldest first.
    pub remarks: Vec<Remark>,
}

/// What he goes by.
struct Situation<'a> {
    fixture: &'a Fixture,
    frame: &'a Frame,
    side: Side,
    ours: SideAsOrdered,
}

type Suggestion = (Subject, String, Vec<Call>);

impl Assistant {
    /// `report` has been fed up to `frame`.
    pub fn watch(
        &mut self,
        fixture: &Fixture,
        report: &MatchReport,
        frame: &Frame,
        sides: impl Fn(Side) -> SideAsOrdered,
    ) {
        let minute = frame.tick / TICKS_PER_MINUTE;
        let can_speak = minute >= FIRST_MINUTE && frame.clock.period() != Clock::SHOOTOUT;
        for side in Side::BOTH.into_iter().filter(|_| can_speak && frame.tick.is_multiple_of(TICKS_PER_MINUTE)) {
            let said = Vec::from_iter(self.remarks.iter().filter(|remark| remark.side == side));
            let has_just_spoken = said.last().is_some_and(|last| minute < last.tick / TICKS_PER_MINUTE + QUIET_MINUTES);
            if has_just_spoken || said.len() >= MOST_REMARKS {
                continue;
            }
            let now = Situation { fixture, frame, side, ours: sides(side) };
            let signs = report.signs(fixture, side, &now.ours.tactic).into_iter().filter(|sign| sign.strength >= HUNCH);
            let signs =
                signs.map(|sign| (Subject::Weakness(discriminant(&sign.weakness)), sign.text, calls(sign.orders)));
            let mut suggestions = now.score().into_iter().chain(signs).chain(now.booking()).chain(now.tiredness());
            let new = suggestions.find(|(subject, ..)| said.iter().all(|remark| remark.subject != *subject));
            let (tick, clock) = (frame.tick, frame.clock);
            self.remarks.extend(new.map(|(subject, text, calls)| {
                let answer = Call::all_in_words(&calls, fixture.sheets[side].team(), Some(&now.ours.tactic));
                Remark { tick, clock, side, text, calls, answer, subject }
            }));
        }
    }
}

impl Situation<'_> {
    fn name(&self, number: u8) -> &str {
        self.fixture.sheets[self.side].team().player(number).map_or("", |player| player.surname())
    }

    fn score(&self) -> Option<Suggestion> {
        let goals = self.fixture.aggregate(self.frame.score).map(i32::from);
        let minute = self.frame.clock.regulation_ticks() / TICKS_PER_MINUTE;
        let (text, scale) = match (goals[self.side] - goals[self.side.other()], minute) {
            (-2..=-1, 65..) => (t!("advice-behind"), TeamScale::Mentality),
            (1, 75..) => (t!("advice-ahead"), TeamScale::TimeWasting),
            _ => return None,
        };
        let order = (self.ours.tactic.scale(scale) < 7).then_some(Instruction::Scale(scale, 8))?;
        Some((Subject::Score, text.to_owned(), calls([order])))
    }

    fn booking(&self) -> Option<Suggestion> {
        let closes_down = |man: &&PlayerAsOrdered| self.ours.tactic.player_scale(man.number, PlayerScale::ClosingDown);
        let booked = self.outfield().filter(|man| man.booked);
        let man = booked.max_by_key(closes_down).filter(|man| closes_down(man) > Some(3))?;
        let text = t!("advice-booked", player = self.name(man.number));
        Some((Subject::Booking, text, calls([Instruction::PlayerScale(man.number, PlayerScale::ClosingDown, 2)])))
    }

    fn tiredness(&self) -> Option<Suggestion> {
        let tired = self.outfield().filter(|man| man.minutes_played >= 54 && man.stamina <= TIRED);
        let man = tired.min_by(|a, b| a.stamina.total_cmp(&b.stamina)).filter(|_| self.ours.can_substitute())?;
        let team = self.fixture.sheets[self.side].team();
        let on = self.ours.best_fits(team, man).into_iter().find(|player| !player.is_a_keeper())?;
        let text = t!("advice-tired", player = self.name(man.number));
        Some((Subject::Tiredness, text, vec![Call::Substitution { off: man.number, on: on.number }]))
    }

    fn outfield(&self) -> impl Iterator<Item = &PlayerAsOrdered> {
        self.ours.players.iter().filter(|man| !man.role.is_a_keepers())
    }
}

fn calls(orders: impl IntoIterator<Item = Instruction>) -> Vec<Call> {
    orders.into_iter().map(|instruction| Call::Instruction { instruction }).collect()
}

#[test]
fn he_names_an_empty_flank_once_with_its_order_and_keeps_quiet_between_remarks() {
    use crate::club::{TeamSheet, testing::plain_team};
    use crate::engine::{Checkpoint, Match, Runner};
    let (mut team, mut fixture) = (plain_team("Reds"), crate::analysis::testing::fixture());
    team.tactics[0].positions.iter_mut().filter(|at| at.x > 210).for_each(|at| at.x = -40);
    fixture.sheets[Side::Home] = TeamSheet::new(&team, None).unwrap();
    let (mut assistant, mut report) = (Assistant::default(), MatchReport::default());
    let checkpoint = Checkpoint::at(&fixture, 0).unwrap();
    let watch = |tick: &crate::engine::Tick| {
        report.record(tick);
        assistant.watch(&fixture, &report, &tick.frame, |side| checkpoint.side_as_ordered(&fixture, side, &[]));
    };
    Match::start(&fixture, Runner::Inline).unwrap().finish(watch).unwrap();

    let ours = Vec::from_iter(assistant.remarks.iter().filter(|remark| remark.side == Side::Home));
    let [flank] = Vec::from_iter(ours.iter().filter(|it| it.text.contains("is free on our right")))[..] else {
        panic!("{ours:?}")
    };
    assert!(matches!(flank.calls[..], [Call::Instruction { instruction: Instruction::Place(at) }] if at.x > 300));
    fixture.orders.push(crate::engine::LiveOrder::new(flank.tick, Side::Home, flank.calls[0].clone()));
    let advice = report.advice(&fixture, Side::Home, &team.tactics[0]);
    assert!(advice.iter().all(|it| it.weakness != Weakness::EmptyFlank), "it has been answered");
    assert!(ours.windows(2).all(|pair| pair[1].tick - pair[0].tick >= 8 * TICKS_PER_MINUTE));
}
