//! Round trips, the laws of scaling, and arbitrary bytes.

use proptest::collection::vec;
use proptest::prelude::{ProptestConfig, any, prop_assert, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::{Index, select};
use proptest::strategy::Strategy as Generator;
use proptest::test_runner::RngSeed;
use tap::Tap;

use super::*;
use crate::club::{Foot, Keyword, PlayingPosition, Traits};

#[rustfmt::skip]
const AWKWARD_NAMES: &[&str] = &[
    "=SUM(A1)", "+1", "-x", "@a", "'t Hart", "'=1", "'", "''", "-", "?", "007", "NA", "n/a", "Total", "Name", "# 1",
    "Goalkeepers", "Ana (captain)", "\"Zé\", Jr; B", "name=x", "<table>", "sep=;", "No club",
];

fn any_name() -> impl Generator<Value = String> {
    let tidied = prop_oneof!["[ -~]{1,8}", "\\PC{1,8}"].prop_map(|name| cell::tidy(&name));
    prop_oneof![select(AWKWARD_NAMES).prop_map(str::to_owned), tidied.prop_filter("empty", |name| !name.is_empty())]
}

fn any_player() -> impl Generator<Value = Player> {
    let attributes = (any::<[u8; 7]>(), 0..=Attributes::BUDGET)
        .prop_map(|(weights, points)| Attributes::in_proportion(weights.map(f32::from), points));
    let traits = (Traits::HEIGHTS, Traits::WEIGHTS, select(Foot::WORDS), [const { Traits::RATINGS }; 4]).prop_map(
        |(height, weight, (foot, _), ratings)| {
            Traits::default().tap_mut(|it| {
                (it.height, it.weight, it.foot) = (height, weight, foot);
                [it.heading, it.intelligence, it.experience, it.form] = ratings;
            })
        },
    );
    let positions = Vec::from_iter(PlayingPosition::WORDS.iter().map(|&(position, _)| position));
    let plays = proptest::sample::subsequence(positions, 0..3).prop_shuffle();
    (Player::NUMBERS, any_name(), attributes, traits, plays).prop_map(|(number, name, attributes, traits, plays)| {
        Player::new(number, name, attributes).tap_mut(|it| (it.traits, it.plays) = (traits, plays))
    })
}

/// A midfielder's points for these outfield ratings, with others in the file or not.
fn scaled(ratings: [u8; 6], others: &str) -> Player {
    let cells = ratings.map(|rating| rating.to_string()).join(",");
    let mut list = open(format!("Name,Pos,Speed,Stamina,Control,Tackling,Passing,Shooting\nAna,MF,{cells}\n{others}"));
    list.scale = Some(Scale::Hundred);
    list.read(None).unwrap().teams.remove(0).players.remove(0)
}

/// Whatever is not refused must be fit to store, and nothing shown may steer a terminal.
fn is_refused_or_valid(bytes: &[u8]) -> bool {
    match SquadList::parse(bytes, "list").and_then(|list| list.read(None)) {
        Ok(ReadTeams { teams, notes, warnings }) => {
            !warnings.iter().any(|it| (it.doubt.clone() + &it.cure).contains(char::is_control))
                && !notes.concat().contains(char::is_control)
                && teams.into_iter().all(|team| team.tap_mut(|it| it.short_name = "A".to_owned()).errors().is_empty())
        }
        Err(error) => {
            error.to_string().split('\n').all(|line| line.starts_with("list") && !line.contains(char::is_control))
        }
    }
}

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "Name", "Club", "Pos", "No", "Speed", "Overall", "Height", "Ana", "GK", "Total", "7", "85", "1,8", "-", "é", ",", ",",
    ";", "\t", "\n", "\n", "  ", "\"", "'", "== ", "(", ")", "#", "\u{1b}", "<table>", "<tr>", "<td>", "</table>",
    "<td rowspan=3 colspan=2>", "<h2>", "<sup>", "sep=", "<tr hidden>", "<style>", "<caption>", "Former", "MG", "Season",
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2007), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_squad_comes_back_from_csv_unchanged(name in any_name(), mut squad in vec(any_player(), 1..14)) {
        let mut worn = std::collections::BTreeSet::new();
        squad.retain(|player| worn.insert(player.number));
        let team = Team::default().tap_mut(|it| (it.name, it.players) = (name, squad));
        let csv = squad_to_csv(&team);
        let [back] = read(&csv).teams.try_into().unwrap();
        prop_assert_eq!((back.name, back.players), (team.name, team.players));
        for row in csv::Reader::from_reader(&csv[..]).records() {
            prop_assert!(row.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
        }
    }

    #[test]
    fn scaling_keeps_the_profile_and_the_order_of_strength(ratings in [const { 0..=80_u8 }; 6], gains in [const { 0..=19_u8 }; 6]) {
        let player = scaled(ratings, "");
        for (a, b) in (0..6).flat_map(|a| (0..6).map(move |b| (a, b))) {
            prop_assert!(ratings[a] <= ratings[b] || points(&player)[a] >= points(&player)[b]);
        }
        let better = scaled(std::array::from_fn(|index| ratings[index] + gains[index]), "");
        prop_assert!(better.attributes.total() >= player.attributes.total());
        prop_assert_eq!(scaled(ratings, "Bea,FW,99,99,99,99,99,99"), player);
    }

    #[test]
    fn arbitrary_bytes_do_no_harm(bytes in vec(any::<u8>(), 0..200)) {
        prop_assert!(is_refused_or_valid(&bytes));
    }

    #[test]
    fn a_jumble_of_a_lists_parts_does_no_harm(start in select(&["", "Name,Pos,", "<table><td>", "== A\n1, "][..]), parts in vec(select(FRAGMENTS), 0..60)) {
        prop_assert!(is_refused_or_valid((start.to_owned() + &parts.concat()).as_bytes()));
    }

    #[test]
    fn a_mangled_file_does_no_harm(edits in vec((any::<Index>(), any::<u8>()), 1..4)) {
        let xlsx = workbooks::xlsx(&[("A", workbooks::xlsx_rows(CLEAN))]);
        for mut bytes in [CLEAN.into(), xlsx, include_bytes!("squad.xls").to_vec()] {
            for &(place, byte) in &edits {
                *place.get_mut(&mut bytes) = byte;
            }
            prop_assert!(is_refused_or_valid(&bytes));
        }
    }
}
