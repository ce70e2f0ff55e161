//! Careers whose scores are made up, unless a test says that it plays a match.

use std::collections::BTreeSet;

use rand::RngExt;
use tap::Tap;

use super::*;
use crate::club::testing::plain_team;
use crate::club::{Attribute, Attributes, Focus, GoalDifference, Off, On, Order, Role, Switch, Tactic, TeamSheet};
use crate::competition::result::Appearance;
use crate::competition::testing::result_of;
use crate::competition::{Absence, PlayedFixture, PreparedFixture};
use crate::engine::{Card, Fixture, Side};
use crate::lab::Lab;

const SMALL: Size = Size { divisions: 2, clubs: 4 };

fn started(size: Size, seed: u64) -> Career {
    Career::start(plain_team("Reds"), Vec::new(), size, seed).unwrap()
}

fn eleven(sheet: &TeamSheet) -> &Tactic {
    sheet.team().tactic(sheet.strategy().start.as_deref().unwrap()).unwrap()
}

/// In which the starters play throughout.
fn made_up(prepared: &PreparedFixture, score: [u16; 2]) -> PlayedFixture {
    let mut result = result_of(prepared.pairing, score);
    result.outcome.shootout = (prepared.fixture.knockout && score[0] == score[1]).then_some([3, 4]);
    for side in Side::BOTH {
        let starters = eleven(&prepared.fixture.sheets[side]).positions.iter();
        let members = starters.filter_map(|place| prepared.entrants[side].member(place.player));
        let appearance = |member| Appearance { member, minutes: 90, rating: 6.5, ..Appearance::default() };
        result.sides[side].players = members.map(appearance).collect();
        result.sides[side].players.last_mut().unwrap().goals = score[side].into();
    }
    PlayedFixture { result, events: Vec::new(), report: Default::default() }
}

impl Career {
    /// `edit` is given the user's match, and his side in it.
    fn play_day_with(&mut self, edit: impl Fn(&mut PlayedFixture, Side)) {
        for fixture in self.due() {
            let prepared = self.prepare(fixture, Picker::You).unwrap();
            let rng = &mut Rng::seed_from_u64(prepared.fixture.seed);
            let mut played = made_up(&prepared, [rng.random_range(0..4), rng.random_range(0..4)]);
            fixture.side_of(Self::YOURS).into_iter().for_each(|side| edit(&mut played, side));
            assert!(self.record(fixture, &prepared.fixture, &played));
            assert!(!self.record(fixture, &prepared.fixture, &played), "it counts once");
        }
        self.end_day();
    }

    fn play_days(&mut self, days: usize) {
        (0..days).for_each(|_| self.play_day_with(|_, _| {}));
    }

    fn play_seasons(&mut self, seasons: u32) {
        self.play_days(seasons as usize * self.calendar.len());
    }

    fn your_next_sheets(&self) -> (Fixture, Side) {
        let fixture = self.your_fixture().unwrap();
        (self.prepare(fixture, Picker::You).unwrap().fixture, fixture.side_of(Self::YOURS).unwrap())
    }

    fn your_next_sheet(&self) -> TeamSheet {
        let (fixture, side) = self.your_next_sheets();
        fixture.sheets[side].clone()
    }

    fn wearer_of(&self, shirt: u8) -> PlayerId {
        self.your_club().profiles[&shirt].id
    }

    fn read_back(&self) -> Self {
        let career: Self = serde_json::from_str(&serde_json::to_string(self).unwrap()).unwrap();
        career.with_teams(self.clubs.iter().map(|club| club.team.clone()).collect()).unwrap()
    }
}

#[test]
fn it_starts_with_the_stored_teams_as_they_are_and_the_strongest_at_the_top() {
    let yours = plain_team("Reds").tap_mut(|it| it.players[8].age = Some(39));
    let weak = plain_team("Blues").tap_mut(|it| {
        it.short_name = "BLU".to_owned();
        it.players.iter_mut().for_each(|player| player.attributes[Attribute::Stamina] = 0);
    });
    let career = Career::start(yours.clone(), vec![weak.clone()], SMALL, 1).unwrap();
    assert_eq!([0, 1].map(|club| career.clubs[club].division), [0, 1]);
    assert_eq!(
        (career.your_club().team.player(9).unwrap().age, &career.your_club().team.tactics),
        (Some(39), &yours.tactics)
    );
    assert!(
        yours.players.iter().all(|it| career.your_club().team.player(it.number).unwrap().attributes == it.attributes)
    );
    assert!(career.clubs.iter().all(|club| club.team.problems().is_empty() && club.team.players.len() >= 20));

    let refusal = |rivals, size| Career::start(yours.clone(), rivals, size, 1).unwrap_err().to_string();
    assert_eq!(refusal(vec![weak.clone(); 2], SMALL), "two of the clubs have the short name BLU");
    assert_eq!(refusal(vec![weak; 8], SMALL), "there is room for 7 other clubs, but 8 were named");
    assert_eq!(refusal(vec![], Size { divisions: 1, ..SMALL }), "a career has 2 to 4 divisions of 4 to 20 clubs");
}

#[test]
fn it_goes_on_the_same_whether_or_not_it_is_read_back_every_day_and_differently_from_another_seed() {
    let [mut unbroken, mut broken, mut other] = [1, 1, 2].map(|seed| started(Size { divisions: 2, clubs: 5 }, seed));
    [&mut unbroken, &mut other].into_iter().for_each(|career| career.play_seasons(2));
    while broken.season < 3 {
        broken = broken.read_back().tap_mut(|it| it.play_days(1));
    }
    assert!(broken == unbroken && other.history != unbroken.history);
}

#[test]
fn the_friendlies_show_the_board_that_a_strong_squad_has_a_hopeless_tactic() {
    let mut yours = plain_team("Reds");
    yours.tactics[0].positions.iter_mut().for_each(|place| place.x = 400 + place.x / 10);
    let mut career = Career::start(yours, Vec::new(), SMALL, 1).unwrap();
    let before = career.clone();
    career.play_friendlies(&Lab::new(None, |_, _| {}).unwrap()).unwrap();
    assert_eq!([&before, &career].map(|it| it.target.forecast), [2, 4]);
    assert!(career.players().eq(before.players()) && career.competitions == before.competitions);
}

#[test]
fn the_bottom_go_down_and_the_top_come_up_and_every_match_is_counted_once() {
    let mut career = started(Size { divisions: 3, clubs: 8 }, 1);
    career.play_seasons(1);
    let season = &career.history[0];
    let divisions_now =
        |table: usize| Vec::from_iter(season.tables[table].iter().map(|it| career.clubs[it.entrant].division));
    assert_eq!(
        [0, 1, 2].map(divisions_now),
        [[0, 0, 0, 0, 0, 0, 1, 1], [0, 0, 1, 1, 1, 1, 2, 2], [1, 1, 2, 2, 2, 2, 2, 2]]
    );
    assert!(season.tables.iter().flatten().all(|row| row.played() == 14));
    let league = career.meetings.iter().filter(|it| it.competition == season.division);
    let row = season.tables[season.division][season.place - 1];
    assert_eq!((row.entrant, row.goals_for), (Career::YOURS, league.map(|it| u32::from(it.goals[0])).sum()));
    assert_eq!((0..24).map(|club| career.head_to_head(club).played() as usize).sum::<usize>(), career.meetings.len());
    assert_eq!((career.season, career.today(), career.honours(season.champion()).titles), (2, Day::SummerWindow, 1));
}

#[test]
fn over_a_generation_every_club_keeps_a_side_with_keepers_and_points_and_ages_hold_steady() {
    let mut career = started(SMALL, 3);
    let first_players = BTreeSet::from_iter(career.players().map(|it| it.2.id));
    let mean = |career: &Career, read: fn(&Player) -> u32| {
        career.players().map(|it| read(it.1)).sum::<u32>() as f32 / career.players().count() as f32
    };
    let means = |career: &Career| [mean(career, |it| it.attributes.total()), mean(career, |it| it.age.unwrap().into())];
    let first = means(&career);
    for _ in 0..22 {
        career.play_seasons(1);
        for club in &career.clubs {
            assert_eq!(club.team.problems(), []);
            assert!(!club.is_short() && club.team.players.iter().filter(|it| it.is_a_keeper()).count() >= 2);
            assert!(club.team.tactics.iter().all(|it| club.team.player(it.goalkeeper.unwrap()).unwrap().is_a_keeper()));
        }
        let now = means(&career);
        assert!((now[0] - first[0]).abs() < 1.0 && (now[1] - first[1]).abs() < 1.5, "{first:?}, then {now:?}");
    }
    assert!(career.players().all(|it| !first_players.contains(&it.2.id)) && career.transfers.len() > 22);
    for (nth, later) in career.transfers.iter().enumerate() {
        let mut earlier = career.transfers[..nth].iter().filter(|it| it.player == later.player);
        assert!(earlier.all(|it| it.season + 4 <= later.season && it.from != later.to), "{later:?}");
    }
    let most_goals = career.records().into_iter().find(|it| it.kind == RecordKind::YourGoals).unwrap();
    assert!(
        career.former_players.iter().any(|him| Some(him.id) == most_goals.player)
            || career.player(most_goals.player.unwrap()).is_some()
    );
}

#[test]
fn the_board_pays_its_grant_however_much_is_saved_and_no_place_goes_to_one_who_also_retires() {
    let yours = plain_team("Reds").tap_mut(|it| it.players.iter_mut().for_each(|player| player.age = Some(45)));
    let mut career = Career::start(yours, Vec::new(), SMALL, 1).unwrap();
    career.clubs[0].budget = Money(1_000_000);
    career.play_seasons(1);
    let news = Vec::from_iter(career.news.iter().map(|(_, news)| news.to_string()));
    assert!(news.iter().all(|line| line.matches("Reds ").count() <= 1), "{news:?}");
    assert!(
        news.iter().filter(|line| line.contains("retired")).count() == 18 && career.your_club().budget.0 > 1_000_000
    );
}

#[test]
fn tiredness_is_in_the_sheet_and_not_in_the_club_and_one_call_rests_the_tired_for_one_match() {
    let mut career = started(Size { divisions: 2, clubs: 8 }, 1);
    let stamina = |team: &Team| team.player(9).unwrap().attributes[Attribute::Stamina];
    let full = stamina(&career.your_club().team);
    career.play_days(1);
    assert_eq!((stamina(career.your_next_sheet().team()), career.tired_starters()), (full, vec![]));
    career.play_days(3);
    assert_eq!((stamina(career.your_next_sheet().team()), stamina(&career.your_club().team)), (full - 1, full));

    let tired = Vec::from_iter(career.tired_starters().into_iter().map(|id| career.player(id).unwrap().1.number));
    career.rest_the_tired();
    let sheet = career.your_next_sheet();
    assert!(tired.len() >= 5 && !tired.contains(&1) && tired.iter().all(|&it| sheet.team().player(it).is_none()));
    assert!(eleven(&sheet).positions.iter().all(|it| career.your_club().team.player(it.player).is_some()));
    career.play_days(1);
    assert!(
        career
            .your_club()
            .profiles
            .iter()
            .all(|(it, his)| !his.is_rested && (!tired.contains(it) || his.stamina_lost() == 0))
    );
}

#[test]
fn the_injured_and_the_suspended_miss_their_matches_and_come_back() {
    let mut career = started(Size { divisions: 2, clubs: 12 }, 1);
    career.play_days(1);
    career.play_day_with(|played, side| played.result.sides[side].players[3].dismissal = Some(Card::SecondYellow));
    career.clubs[0].profiles.get_mut(&9).unwrap().injury = 2;
    let mut missing = Vec::new();
    for _ in 0..3 {
        let sheet = career.your_next_sheet();
        missing.push(Vec::from_iter((1..=18).filter(|&it| sheet.team().player(it).is_none())));
        assert_eq!(career.absences(0).contains(&(9, Absence::Injured)), missing.len() < 3);
        career.play_days(1);
    }
    assert_eq!(missing, [vec![4, 9], vec![9], vec![]]);
}

#[test]
fn real_matches_bring_injuries_and_a_report_of_what_could_be_seen() {
    let mut career = started(SMALL, 1);
    assert_eq!(career.scout(Career::YOURS), None);
    career.play_days(1);
    let mut hurt = Vec::new();
    for fixture in career.due() {
        let prepared = career.prepare(fixture, Picker::You).unwrap();
        let mut played = prepared.play().unwrap();
        // One that the engine would seldom give in so few matches.
        let (team, player) = (Side::Home, eleven(&prepared.fixture.sheets[0]).goalkeeper.unwrap());
        played.events.push(played.events[0].clone().tap_mut(|it| {
            it.kind = serde_json::from_value(
                serde_json::json!({"type": "injury", "team": team, "player": player, "plays_on": false}),
            )
            .unwrap()
        }));
        career.record(fixture, &prepared.fixture, &played);
        hurt.push(career.clubs[fixture.clubs[0]].profiles[&player].injury);

        let report = career.scout(fixture.clubs[0]).unwrap();
        let [keeper, .., forward] = report.shape[..] else { panic!() };
        let is_behind_the_rest = report.shape[1..].iter().all(|other| keeper.2[1].x < other.2[1].x - 5.0);
        assert!(report.shape.len() == 11 && is_behind_the_rest && forward.2[0].x > 0.0, "{report:?}");
        assert_eq!(report.goals, played.result.score().map(f32::from));
        let theirs = career.scout(fixture.clubs[1]).unwrap();
        assert_eq!(report.attacks[0], theirs.attacks[1].tap_mut(|it| it.reverse()));
        assert!(report.attacks.as_flattened().iter().sum::<u32>() > 20 && report.threats[0].xg > 0.0);
        // Nothing in it comes from their plans.
        let replanned = career.clone().tap_mut(|it| it.clubs[fixture.clubs[0]].team.tactics[0].mirror());
        assert_eq!(replanned.scout(fixture.clubs[0]), Some(report));
    }
    assert!(hurt.iter().all(|&days| days > 0), "{hurt:?}");
}

#[test]
fn a_rival_goes_for_your_weak_side_and_after_losing_to_you_plays_what_has_troubled_you() {
    let mut career = started(SMALL, 1);
    career.play_days(4);
    let theirs = |career: &Career| {
        let (fixture, side) = career.your_next_sheets();
        let tactic = eleven(&fixture.sheets[side.other()]).clone();
        (tactic.name, tactic.orders.focus)
    };
    while career.your_fixture().is_none_or(|it| career.head_to_head(it.opponent_of(0).unwrap()).played() == 0) {
        career.play_days(1);
    }
    let (usual, focus) = theirs(&career);
    let other = if usual == "Catenaccio" { "Route one" } else { "Catenaccio" };
    let seen = &mut career.clubs[0].observations[0];
    (seen.styles[1], seen.xg) = (other.to_owned(), [0.0, 3.0]);
    career.meetings.iter_mut().for_each(|meeting| meeting.goals = [0, 1]);
    assert_eq!(theirs(&career), (usual, focus));
    career.meetings.iter_mut().for_each(|meeting| meeting.goals = [1, 0]);
    career.clubs[0].observations[0].attacks[1] = [40, 30, 20];
    assert_eq!(theirs(&career), (other.to_owned(), Focus::Right));
    for (fixture, side) in touchline_text::Language::all().map(|language| language.scope(|| career.your_next_sheets()))
    {
        assert_eq!(fixture.sheets[side.other()].strategy().name, "Down your left");
    }
}

#[test]
fn an_offer_is_refused_until_it_meets_his_worth_and_the_money_only_changes_hands() {
    let mut career = started(SMALL, 1);
    let money = |career: &Career| career.clubs.iter().map(|club| club.budget.0).sum::<u32>();
    let wanted = career.players().find(|it| {
        it.0 == 3
            && !it.1.is_a_keeper()
            && career.is_affordable(it.2.id)
            && career.clubs[3].team.tactics[0].position_of(it.1.number).is_some()
    });
    let (id, value, before) = wanted.map(|it| (it.2.id, it.2.value(it.1), money(&career))).unwrap();
    let Err(Refusal::TooLow(price)) = career.offer(id, value) else { panic!() };
    assert_eq!(career.offer(id, Money(price.0 - 1)), Err(Refusal::TooLow(price)));
    assert_eq!(career.offer(id, Money(u32::MAX)), Err(Refusal::OverBudget(career.your_club().budget)));
    let budget = career.your_club().budget.0;
    assert_eq!((career.offer(id, price), career.player(id).unwrap().0), (Ok(()), Career::YOURS));
    assert_eq!((career.your_club().budget.0, career.sell(id)), (budget - price.0, Err(Refusal::JustMoved)));
    assert_eq!(career.clubs[3].team.problems(), []);
    let keepers = Vec::from_iter(career.your_club().squad().filter(|it| it.0.is_a_keeper()).map(|it| it.1.id));
    let releases = Vec::from_iter(keepers.into_iter().map(|id| career.release(id)));
    assert_eq!(releases, [Ok(()), Err(Refusal::Needed), Err(Refusal::Needed)]);

    career.play_days(1);
    assert!(career.transfers.len() > 1 && career.transfers[1..].iter().all(|it| it.from != 0 && it.to != 0));
    assert_eq!((money(&career), career.sell(id)), (before, Err(Refusal::Closed)));
}

#[test]
fn a_club_asks_more_for_a_player_whom_it_would_miss() {
    let mut career = started(SMALL, 1);
    let id = career.players().find(|it| it.0 == 3 && position(it.1).role() == Role::Defender).unwrap().2.id;
    let price = |career: &mut Career| career.offer(id, Money(0)).unwrap_err();
    let usual = price(&mut career);
    for (player, _) in career.clubs[3].squad_mut().filter(|it| it.1.id != id) {
        player.attributes[Attribute::Stamina] = 0;
    }
    assert!(matches!((usual, price(&mut career)), (Refusal::TooLow(usual), Refusal::TooLow(now)) if now > usual));
}

#[test]
fn nobody_can_be_bought_and_sold_on_for_more_however_he_grows() {
    let career = started(Size::default(), 1);
    for (_, player, profile) in career.players() {
        let (mut player, mut profile) = (player.clone(), profile.clone());
        let mut cheapest = transfers::asking_price(&player, &profile, 0.0);
        for day in 1..600 {
            profile.grow(&mut player, 1.0 / 27.0, 120);
            (day % 27 == 0).then(|| development::grow_older(&mut player));
            cheapest = cheapest.min(transfers::asking_price(&player, &profile, 0.0));
            assert!(transfers::bid(&player, &profile, 9.0) < cheapest, "{player:?}");
        }
    }
}

#[test]
fn a_reserve_takes_the_place_of_one_who_is_sold_and_his_substitution_goes_by_rule() {
    let mut yours = plain_team("Reds");
    let change = |off, on| Switch::new(60, GoalDifference::Any, Order::Substitution { off: Some(off), on: Some(on) });
    yours.strategies[0].switches = vec![change(2, 13), change(9, 18)];
    let place = yours.tactics[0].position_of(2).map(|it| (it.x, it.y));
    let mut career = Career::start(yours, Vec::new(), SMALL, 1).unwrap();
    career.clubs[0].team.players[12].attributes = Attributes::new([7, 10, 2, 7, 4, 0, 0]);
    let (id, budget) = (career.wearer_of(2), career.your_club().budget);
    let (buyer, fee) = career.best_bid(id).unwrap();
    career.sell(id).unwrap();
    let Club { team, budget: now, .. } = career.your_club();
    assert_eq!((career.player(id).unwrap().0, now.0), (buyer, budget.0 + fee.0));
    assert_eq!((team.problems(), team.tactics[0].position_of(13).map(|it| (it.x, it.y))), (vec![], place));
    let by_rule = Order::substitution(Some(Off::MostTired), Some(On::BestFit));
    assert_eq!(
        Vec::from_iter(team.strategies[0].switches.iter().map(|it| &it.order)),
        [&by_rule, &change(9, 18).order]
    );
}

#[test]
fn the_lab_finds_that_a_keeper_who_cannot_save_would_not_help() {
    let mut career = started(SMALL, 1);
    let (keeper, profile) = career.clubs[1].squad_mut().find(|it| it.0.is_a_keeper()).unwrap();
    keeper.attributes = Attributes::default();
    let id = profile.id;
    assert!(career.trial(career.wearer_of(9)).unwrap().is_none(), "he starts already");
    let mut trial = career.trial(id).unwrap().unwrap();
    trial.run(&Lab::new(None, |_, _| {}).unwrap(), 12, |_| {}).unwrap();
    assert_eq!((trial.replaces.as_str(), trial.matches_played()), ("Reds 1", 12));
    assert!(trial.points().value < -2.0, "{:?}", trial.points());
}

#[test]
fn a_career_is_stored_the_same_in_every_language() {
    let stored = || serde_json::to_string(&started(SMALL, 1).tap_mut(|career| career.play_seasons(1))).unwrap();
    let english = stored();
    touchline_text::Language::all().skip(1).for_each(|language| assert_eq!(language.scope(stored), english));
}
