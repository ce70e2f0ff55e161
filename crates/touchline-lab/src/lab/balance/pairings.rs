//! Who plays whom in each check, and what must come of it.

use touchline_text::t;

use super::changes;
use super::metric::*;
use super::verdict::Measure::{self, Lead, Losses, Shift, Wins};
use super::verdict::Target::{self, Above, AtMost, Below, Between, Down, Up, Within};
use crate::club::{Attribute, Attributes, Formation, Keyword, Pressing, Style, Tackling, Tactic, Team, generate_team};

pub(super) const FOUR_FOUR_TWO: Formation = Formation::ALL[0];
pub(super) const FOUR_THREE_THREE: Formation = Formation::ALL[1];
pub(super) const FOUR_TWO_THREE_ONE: Formation = Formation::ALL[2];
/// The most that one sensible choice may win against another, in per cent.
const FAIR: Target = AtMost(60.0);

pub struct Pairing {
    pub name: String,
    /// Its name for people, once a check has picked it.
    pub label: String,
    /// The team under test and its opponents, from a seed for their squads.
    pub teams: Box<dyn Fn(u64) -> [Team; 2] + Sync>,
    /// Whether they take turns at home.
    pub alternates: bool,
    /// The goals that each brings to the match.
    pub first_leg: Option<[u16; 2]>,
    pub demands: Vec<(Measure, Target)>,
    /// What a change is measured from. The opponents in the same match would not do, since they react.
    pub baseline: Option<Box<Self>>,
}

impl Pairing {
    pub fn new(
        name: impl Into<String>,
        demands: &[(Measure, Target)],
        teams: impl Fn(u64) -> [Team; 2] + Sync + 'static,
    ) -> Self {
        let (name, teams, demands) = (name.into(), Box::new(teams), demands.to_vec());
        Self { name, label: String::new(), teams, alternates: true, first_leg: None, demands, baseline: None }
    }

    pub fn beside(self, baseline: Self) -> Self {
        Self { baseline: Some(Box::new(baseline)), ..self }
    }

    pub fn needs_its_baseline(&self) -> bool {
        self.demands.iter().any(|demand| !matches!(demand.0, Wins | Losses | Lead | Measure::Level(_)))
    }

    /// Those that its demands need.
    pub fn metrics(&self) -> impl Iterator<Item = Metric> {
        self.demands.iter().filter_map(|demand| demand.0.metric())
    }

    /// A changed squad against its unchanged self.
    pub fn changed(
        name: impl Into<String>,
        demands: &[(Measure, Target)],
        change: impl Fn(&mut Team) + Sync + 'static,
    ) -> Self {
        Self::new(name, demands, move |seed| with_and_without(any_squad(seed), &change))
    }
}

pub(super) fn squad(formation: Formation, seed: u64) -> Team {
    generate_team(formation, Attributes::BUDGET, seed)
}

/// The formations take turns.
pub(super) fn any_squad(seed: u64) -> Team {
    squad(Formation::ALL[(seed % Formation::ALL.len() as u64) as usize], seed)
}

fn with_and_without(team: Team, change: impl FnOnce(&mut Team)) -> [Team; 2] {
    let mut changed = team.clone();
    change(&mut changed);
    [changed, team]
}

pub(super) fn control() -> Pairing {
    Pairing::changed("unchanged", &[], |_| {})
}

pub(super) fn sides() -> Vec<Pairing> {
    vec![Pairing { alternates: false, ..Pairing::changed(t!("balance-pairing-sides"), &[(Lead, Within(5.0))], |_| {}) }]
}

pub(super) fn strength() -> Vec<Pairing> {
    vec![Pairing::new(t!("balance-pairing-strength"), &[(Wins, Between(60.0, 85.0)), (Losses, Above(0.0))], |seed| {
        let [weaker, full] = with_and_without(any_squad(seed), changes::weaken);
        [full, weaker]
    })]
}

fn in_lower_case(attribute: Attribute) -> String {
    attribute.label().to_lowercase()
}

pub(super) fn attributes() -> Vec<Pairing> {
    let lowered = |attribute: Attribute| {
        let name = t!("balance-pairing-lowered", attribute = in_lower_case(attribute));
        Pairing::changed(name, &[(Lead, AtMost(-6.0))], move |team| changes::lower(team, attribute, 3))
    };
    Attribute::ALL.map(lowered).into()
}

pub(super) fn builds() -> Vec<Pairing> {
    use Attribute::*;
    let build = |name: String, full: &[Attribute], empty: &[Attribute]| {
        let (full, empty) = (full.to_vec(), empty.to_vec());
        Pairing::changed(name, &[(Wins, AtMost(65.0))], move |team| changes::rebuild(team, &full, &empty))
    };
    let outfield = [Speed, Stamina, Control, Tackling, Passing, Shooting];
    let trios = [
        [Speed, Stamina, Tackling],
        [Speed, Stamina, Shooting],
        [Speed, Control, Shooting],
        [Stamina, Control, Passing],
        [Tackling, Passing, Shooting],
    ];
    let all = outfield.map(|one| build(t!("balance-pairing-all", attribute = in_lower_case(one)), &[one], &[]));
    let none = outfield.map(|one| build(t!("balance-pairing-none", attribute = in_lower_case(one)), &[], &[one]));
    let only = trios.map(|trio| build(trio.map(in_lower_case).join("+"), &trio, &[]));
    all.into_iter().chain(none).chain(only).collect()
}

pub(super) fn formations() -> Vec<Pairing> {
    let meeting = |ours: Formation, theirs: Formation| {
        let name = t!("versus", home = ours.name, away = theirs.name);
        Pairing::new(name, &[(Wins, FAIR), (Losses, FAIR)], move |seed| [squad(ours, seed), squad(theirs, !seed)])
    };
    let later = |index| Formation::ALL.into_iter().skip(index + 1);
    let all = Formation::ALL.into_iter().enumerate();
    all.flat_map(|(index, ours)| later(index).map(move |theirs| meeting(ours, theirs))).collect()
}

pub(super) fn freaks() -> Vec<Pairing> {
    let freak = |name, shape: changes::Shape| {
        Pairing::new(name, &[(Lead, Below(0.0))], move |seed| {
            with_and_without(squad(FOUR_FOUR_TWO, seed), |team| changes::reshape(team, shape))
        })
    };
    vec![
        freak(t!("balance-pairing-goal-line"), |rank, _| (rank * 20 - 90, 700)),
        freak(t!("balance-pairing-up-front"), |rank, _| (rank * 90 - 405, -500)),
        freak(t!("balance-pairing-one-flank"), |_, (x, y)| (400 + x / 5, y)),
        freak(t!("balance-pairing-huddle"), |_, (x, y)| (x / 10, y / 10)),
        freak(t!("balance-pairing-no-midfield"), |rank, _| (rank % 5 * 170 - 340, if rank < 5 { 470 } else { -430 })),
    ]
}

pub(super) fn instructions() -> Vec<Pairing> {
    let style = |style: Style, effect, price| {
        instruction(format!("style {}", style.word()), effect, price, move |tactic| tactic.style = style)
    };
    let pressing = |height: Pressing, effect, price| {
        instruction(format!("pressing {}", height.word()), effect, price, move |tactic| tactic.pressing = height)
    };
    let tackling = |manner: Tackling, effect, price| {
        instruction(format!("tackling {}", manner.word()), effect, price, move |tactic| tactic.tackling = manner)
    };
    vec![
        style(Style::Short, (PASS_LENGTH, Down), (BREAK_SHOTS, Down)),
        style(Style::Long, (PASS_LENGTH, Up), (PASS_COMPLETION, Down)),
        style(Style::Wings, (CROSSES, Up), (PASS_COMPLETION, Down)),
        style(Style::Counter, (BREAK_SHOTS, Up), (POSSESSION, Down)),
        pressing(Pressing::Low, (BALL_WON_HEIGHT, Down), (SHOTS, Down)),
        pressing(Pressing::High, (BALL_WON_HEIGHT, Up), (CHANCES_CONCEDED, Up)),
        tackling(Tackling::Passive, (FOULS, Down), (TACKLES_WON, Down)),
        tackling(Tackling::Hard, (TACKLES_WON, Up), (FOULS, Up)),
    ]
}

fn instruction(
    name: String,
    effect: (Metric, Target),
    price: (Metric, Target),
    give: impl Fn(&mut Tactic) + Sync + 'static,
) -> Pairing {
    let [effect, price] = [effect, price].map(|(metric, target)| (Shift(metric), target));
    let demands = [effect, price, (Wins, FAIR), (Losses, FAIR)];
    Pairing::changed(name, &demands, move |team| team.tactics.iter_mut().for_each(&give)).beside(control())
}

pub(super) fn attacking() -> Vec<Pairing> {
    let demands = [(Shift(LATE_GOALS_FOR), Up), (Shift(LATE_GOALS_AGAINST), Up)];
    vec![
        Pairing::changed(t!("balance-pairing-attacking"), &demands, |team| changes::go_attacking(team, 60))
            .beside(control()),
    ]
}
