use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{Just, ProptestConfig, any, prop_assert, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::{Index, select};
use proptest::strategy::Strategy as Generator;
use proptest::test_runner::RngSeed;
use tap::Tap;

use super::*;
use crate::club::testing::plain_team;
use crate::club::{GoalDifference, Keyword, Order, Switch};
use crate::formats::sample_teams;

const CLEAN: &str = include_str!("../../../data/teams/real-cordilheira.toml");

fn parse(bytes: impl AsRef<[u8]>) -> Result<Team, String> {
    TeamFile::parse(bytes.as_ref(), "team.toml").map(|file| file.team).map_err(|error| error.to_string())
}

/// The line of the clean file that holds this text.
fn line_of(text: &str) -> usize {
    line_at(CLEAN, CLEAN.find(text).unwrap())
}

#[test]
fn a_refusal_gives_the_file_the_line_and_the_cause() {
    for (from, to, cause) in [
        ("shooting = 0", "shooting = 1", "add up to 31 points, but the most is 30"),
        ("shooting = 0", "shooting = 300", "shooting is 300, but must be a whole number from 0 to 10"),
        ("shooting = 0", "shooting = -1", "shooting is -1, but must be a whole number from 0 to 10"),
        ("shooting = 0", "shooting = 0.5", "shooting is 0.5, but must be a whole number from 0 to 10"),
        ("shooting = 0, ", "", "a player lacks the key \"shooting\""),
        ("shooting = 0", "shoting = 0", "\"shoting\" in a player; the nearest known key is \"shooting\""),
        ("short_name", "ShortName", "the nearest known key is \"short_name\""),
        ("number = 14", "number = 13", "already wears number 13"),
        ("height = 188", "height = 18", "height is 18, but must be from 100 to 230"),
        ("x = 335", "x = 471", "off the pitch: x is 471, but must be from -470 to 470"),
        ("y = 380", "y = 99999999999999999999", "must be a whole number from -700 to 700"),
        ("start = \"4-3-3\"", "start = \"4-4-3\"", "no tactic called \"4-4-3\""),
        ("tactic = \"3-4-3\"", "tactic = \"343\"", "no tactic called \"343\""),
        ("off = 11", "tactic = \"3-4-3\", off = 11", "either a tactic, or off and on"),
        ("\"<= -1\"", "\"losing\"", "must be like -2, \"<= -1\" or \">= 1\""),
        ("\"short\"", "\"tiki-taka\"", "must be one of \"mixed\", \"short\", \"long\", \"wings\", \"counter\""),
        ("#e5484d", "red", "must be a colour like"),
        ("format = 1", "format = 2", "format is 2, but must be 1"),
        ("\"RCO\"", "“RCO”", "use straight quotes"),
    ] {
        let message = parse(CLEAN.replacen(from, to, 1)).unwrap_err();
        assert!(message.starts_with(&format!("team.toml:{}: ", line_of(from))), "{to}: {message}");
        assert!(message.contains(cause) && message.lines().count() == 1, "{to}: {message}");
    }
}

#[test]
fn ten_players_are_refused_unless_marked_as_a_draft() {
    let ten = CLEAN.replacen("  { player = 2, x = 335, y = 380 },\n", "", 1);
    let message = parse(&ten).unwrap_err();
    assert!(message.starts_with(&format!("team.toml:{}: ", line_of("positions"))), "{message}");
    assert!(message.contains("has 10") && message.lines().count() == 1, "{message}");

    let tactic_marked = ten.replacen("[[tactics]]", "[[tactics]]\ndraft = true", 1);
    assert!(parse(&tactic_marked).unwrap_err().contains("the tactic \"4-3-3\" is a draft"));
    let all_marked = tactic_marked.replace("[[strategies]]", "[[strategies]]\ndraft = true");
    assert_eq!(parse(all_marked).unwrap().tactics[0].positions.len(), 10);
}

#[test]
fn every_encoding_and_line_end_gives_the_same_team() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    for bytes in [
        marked.clone().into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned(),
    ] {
        assert_eq!(parse(bytes).unwrap(), parse(CLEAN).unwrap());
    }
}

#[test]
fn a_copy_from_a_web_page_gives_the_same_team() {
    let copied = format!("```toml\n{}```\n", CLEAN.replace("Zeca ", "Zeca\u{a0}"));
    assert!(copied.contains('\u{a0}') && TeamFile::matches_format(copied.as_bytes()));
    assert_eq!(parse(copied).unwrap(), parse(CLEAN).unwrap());
}

#[test]
fn one_stray_byte_is_refused_rather_than_garbling_every_accent() {
    let mut bytes = CLEAN.as_bytes().to_vec();
    bytes[CLEAN.find("Zeca").unwrap() + 1] = 0xE9;
    assert!(parse(bytes).unwrap_err().starts_with(&format!("team.toml:{}: this is not UTF-8", line_of("Zeca"))));
}

#[test]
fn deep_nesting_is_refused() {
    assert!(parse(format!("players = {}", "[".repeat(100_000))).unwrap_err().contains("not valid TOML"));
}

#[test]
fn the_samples_read_back_unchanged() {
    for team in sample_teams() {
        assert_eq!(parse(team_to_toml(&team)), Ok(team));
    }
}

fn any_word<K: Keyword + std::fmt::Debug>() -> impl Generator<Value = K> {
    select(K::WORDS).prop_map(|(choice, _)| choice)
}

fn any_switch() -> impl Generator<Value = Switch> {
    let goals = prop_oneof![
        Just(GoalDifference::Any),
        any::<i8>().prop_map(GoalDifference::Exactly),
        any::<i8>().prop_map(GoalDifference::AtMost),
        any::<i8>().prop_map(GoalDifference::AtLeast),
    ];
    let order = prop_oneof![
        option::of(Just("4-4-2".to_owned())).prop_map(Order::Tactic),
        (option::of(1..=11_u8), option::of(12..=18_u8)).prop_map(|(off, on)| Order::Substitution { off, on }),
    ];
    (1..=60_u8, option::of(60..=120_u8), goals, option::of(any_word()), order).prop_map(
        |(minute, until, goal_difference, men, order)| {
            Switch::new(minute, goal_difference, order).tap_mut(|it| (it.until, it.men) = (until, men))
        },
    )
}

fn any_team() -> impl Generator<Value = Team> {
    let names = vec("[a-z\"'\\\\=#北é][\\PC&&[^\u{a0}\u{2007}\u{202f}]]{0,12}", 4);
    let traits = (100..=230_u8, 0..=10_u8, any_word());
    let instructions = (any_word(), any_word(), any_word(), option::of(1..=18_u8));
    (names, traits, instructions, vec(any_switch(), 0..5), vec(1..=40_u8, 0..3)).prop_map(
        |(names, traits, instructions, switches, sold)| {
            let mut team = plain_team("Reds");
            let (player, tactic) = (&mut team.players[0], &mut team.tactics[0]);
            [team.name, team.coach, player.name] = [0, 1, 2].map(|index| names[index].clone());
            (player.traits.height, player.traits.form, player.traits.foot) = traits;
            (tactic.style, tactic.pressing, tactic.tackling, tactic.takers.corners) = instructions;
            team.strategies[0].switches = switches;
            team.rename_tactic("4-4-2", &names[3]);
            sold.into_iter().for_each(|number| team.remove_player(number));
            team
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2007), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_team_reads_back_unchanged(team in any_team()) {
        prop_assert_eq!(parse(team_to_toml(&team)), Ok(team));
    }

    #[test]
    fn arbitrary_bytes_are_refused_with_a_line(bytes in vec(any::<u8>(), 0..200)) {
        prop_assert!(TeamFile::parse(&bytes, "x").unwrap_err().faults[0].0.is_some());
    }

    #[test]
    fn a_mangled_file_is_refused_or_gives_a_valid_team(edits in vec((any::<Index>(), any::<u8>()), 1..4)) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        match parse(bytes) {
            Ok(team) => prop_assert_eq!(team.errors(), []),
            Err(message) => prop_assert!(message.starts_with("team.toml:")),
        }
    }
}
