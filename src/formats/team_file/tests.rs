use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::{Just, ProptestConfig, any, prop_assert, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::{Index, select};
use proptest::strategy::Strategy as Generator;
use proptest::test_runner::RngSeed;
use tap::Tap;

use super::*;
use crate::club::testing::plain_team;
use crate::club::{
    Delivery, GoalDifference, Keyword, Off, On, Order, PlayerOrders, PlayerRole, PlayerScale, Point, Position, SCALE,
    SetPiece, Switch, TeamOrders, TeamScale,
};
use crate::formats::sample_teams;
use crate::formats::testing::{file_with_orders, team_with_orders};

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
        ("shooting = 0", "shooting = 1", "add up to 31 points, but the maximum is 30"),
        ("shooting = 0", "shooting = 300", "shooting is 300, but must be a whole number from 0 to 10"),
        ("shooting = 0", "shooting = -1", "shooting is -1, but must be a whole number from 0 to 10"),
        ("shooting = 0", "shooting = 0.5", "shooting is 0.5, but must be a whole number from 0 to 10"),
        ("shooting = 0, ", "", "a player is missing the key \"shooting\""),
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
fn every_order_is_read_and_is_written_back_as_it_was_typed() {
    let team = team_with_orders();
    let (tactic, switches) = (&team.tactics[0], &team.strategies[0].switches);
    let (back, corner) = (tactic.orders_of(2), &tactic.orders.corner);
    assert_eq!((back.with_ball, back.role), (Some(Point { x: 400, y: -20 }), Some(PlayerRole::WingBack)));
    assert_eq!((back.scales[&PlayerScale::Crossing], tactic.scale(TeamScale::Line)), (10, 8));
    assert_eq!([4, 5].map(|number| tactic.orders_of(number).mark), [Some(Mark::Striker), Some(Mark::Shirt(23))]);
    assert_eq!((corner.delivery, corner.target, corner.places.len()), (Delivery::Far, Some(4), 2));
    assert_eq!(switches[1].order.players(), Some((Some(Off::Booked), Some(On::Shirt(13)))));
    assert_eq!(team_to_toml(&team), file_with_orders());
}

#[test]
fn a_bad_order_is_refused_with_its_line_and_the_cause() {
    let clean = file_with_orders();
    for (from, to, cause) in [
        ("line = 8", "line = 11", "line is 11, but must be from 0 to 10"),
        ("line = 8", "line = -1", "line is -1, but must be a whole number from 0 to 10"),
        ("tempo = 3", "tempo = 300", "tempo is 300, but must be a whole number from 0 to 10"),
        ("risk = 4", "risk = 5.5", "risk is 5.5, but must be a whole number from 0 to 10"),
        ("risk = 4", "risk = 11", "number 7's risk is 11, but must be from 0 to 10"),
        ("risk = 4", "risks = 4", "\"risks\" in a position; the nearest known key is \"risk\""),
        ("counter_press", "counterpress", "the nearest known key is \"counter_press\""),
        ("\"false_nine\"", "\"libro\"", "role is the text \"libro\", but must be one of \"keeper\", "),
        ("\"false_nine\"", "\"keeper\"", "number 9 is not the goalkeeper, so his role cannot be keeper"),
        ("x = 400", "x = 480", "number 2 is off the pitch: x is 480"),
        ("x = 400, y = -20", "x = 400", "with_ball is missing the key \"y\""),
        ("mark = 23", "mark = 0", "the shirt number to mark is 0, but must be from 1 to 99"),
        ("mark = 23", "mark = \"winger\"", "a shirt number from 1 to 99, or one of \"playmaker\", \"striker\""),
        ("focus = \"left\"", "focus = \"wings\"", "must be one of \"any\", \"left\", \"centre\", \"right\""),
        ("offside_trap = true", "offside_trap = 1", "must be true or false"),
        ("target = 4", "target = 17", "the corner's target, number 17, is not in the line-up"),
        ("player = 9, x = 30", "player = 17, x = 30", "number 17 has a place at a corner, but is not in the line-up"),
        ("player = 9, x = 30", "player = 4, x = 30", "number 4 has two places at a corner"),
        ("delivery = \"edge\"", "target = 1", "the free kick's target, number 1, is the goalkeeper"),
        ("stay_up = 3", "stay_up = 4", "stay_up is 4, but must be from 0 to 3"),
        ("\"worst\"", "\"slowest\"", "or one of \"most_tired\", \"booked\", \"worst\""),
        ("on = 13", "on = \"worst\"", "a shirt number from 1 to 99, or \"best_fit\""),
    ] {
        let (message, line) = (parse(clean.replacen(from, to, 1)).unwrap_err(), clean.find(from).unwrap());
        assert!(message.starts_with(&format!("team.toml:{}: ", line_at(&clean, line))), "{to}: {message}");
        assert!(message.contains(cause) && message.lines().count() == 1, "{to}: {message}");
    }
}

#[test]
fn a_routine_under_a_header_of_its_own_is_blamed_on_the_line_of_its_target() {
    let text = file_with_orders().replacen("free_kick = { delivery = \"edge\" }\n", "", 1);
    let text =
        text.replacen("[[strategies]]", "[tactics.free_kick]\ndelivery = \"far\"\ntarget = 17\n[[strategies]]", 1);
    let line = line_at(&text, text.find("target = 17").unwrap());
    assert!(parse(&text).unwrap_err().starts_with(&format!("team.toml:{line}: ")));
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
    let off = prop_oneof![(1..=11_u8).prop_map(Off::Shirt), select(&Off::RULES).prop_map(|rule| rule.0)];
    let on = prop_oneof![(12..=18_u8).prop_map(On::Shirt), Just(On::BestFit)];
    let order = prop_oneof![
        option::of(Just("4-4-2".to_owned())).prop_map(Order::Tactic),
        (option::of(off), option::of(on)).prop_map(|(off, on)| Order::substitution(off, on)),
    ];
    (1..=60_u8, option::of(60..=120_u8), goals, option::of(any_word()), order).prop_map(
        |(minute, until, goal_difference, men, order)| {
            Switch::new(minute, goal_difference, order).tap_mut(|it| (it.until, it.men) = (until, men))
        },
    )
}

fn any_point() -> impl Generator<Value = Point> {
    (Position::X, Position::Y).prop_map(|(x, y)| Point { x, y })
}

fn any_set_piece() -> impl Generator<Value = SetPiece> {
    (any_word(), option::of(2..=11_u8), btree_map(2..=11_u8, any_point(), 0..3)).prop_map(
        |(delivery, target, places)| {
            let places = places.into_iter().map(|(player, Point { x, y })| Position { player, x, y }).collect();
            SetPiece::default().tap_mut(|it| (it.delivery, it.target, it.places) = (delivery, target, places))
        },
    )
}

fn any_team_orders() -> impl Generator<Value = TeamOrders> {
    let in_play = (btree_map(any_word(), SCALE, 0..5), any_word(), any::<bool>(), any::<bool>());
    (in_play, (any_set_piece(), any_set_piece()), (any_word(), 0..=3_u8)).prop_map(|(in_play, routines, defence)| {
        let mut orders = TeamOrders::default();
        (orders.scales, orders.focus, orders.offside_trap, orders.chase_score) = in_play;
        (orders.corner, orders.free_kick) = routines;
        (orders.defend_set_pieces.marking, orders.defend_set_pieces.stay_up) = defence;
        orders
    })
}

fn any_player_orders() -> impl Generator<Value = PlayerOrders> {
    let mark = prop_oneof![(1..=99_u8).prop_map(Mark::Shirt), select(&MARKS).prop_map(|mark| mark.0)];
    (option::of(any_point()), option::of(any_word()), btree_map(any_word(), SCALE, 0..4), option::of(mark))
        .prop_map(|all| PlayerOrders::default().tap_mut(|it| (it.with_ball, it.role, it.scales, it.mark) = all))
}

fn any_team() -> impl Generator<Value = Team> {
    let names = vec("[a-z\"'\\\\=#北é][\\PC&&[^\u{a0}\u{2007}\u{202f}]]{0,12}", 4);
    let traits = (100..=230_u8, 0..=10_u8, any_word());
    let instructions = (any_word(), any_word(), any_word(), option::of(1..=18_u8));
    let orders = (any_team_orders(), btree_map(1..=11_u8, any_player_orders(), 0..4));
    (names, traits, instructions, orders, vec(any_switch(), 0..5), vec(1..=40_u8, 0..3)).prop_map(
        |(names, traits, instructions, orders, switches, sold)| {
            let mut team = plain_team("Reds");
            let (player, tactic) = (&mut team.players[0], &mut team.tactics[0]);
            [team.name, team.coach, player.name] = [0, 1, 2].map(|index| names[index].clone());
            (player.traits.height, player.traits.form, player.traits.foot) = traits;
            (tactic.style, tactic.pressing, tactic.tackling, tactic.takers.corners) = instructions;
            (tactic.orders, tactic.player_orders) = orders;
            // Drops the orders that do not fit a keeper, or fit only him.
            tactic.put_in_goal(Some(1));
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

#[test]
fn a_players_positions_come_back_in_their_order_and_a_wrong_one_is_named() {
    let text = team_to_toml(&plain_team("Reds"));
    let with = |plays: &str| text.replacen("\"Reds 9\",", &format!("\"Reds 9\", plays = {plays},"), 1);
    let read = |plays| {
        TeamFile::parse(with(plays).as_bytes(), "t").map(|it| team_to_toml(&it.team)).map_err(|it| it.to_string())
    };
    assert_eq!(
        [read(r#"["rw", "ST"]"#), read(r#""CB""#)],
        [r#"["RW", "ST"]"#, r#"["CB"]"#].map(|plays| Ok(with(plays)))
    );
    assert!(read(r#"["FW"]"#).unwrap_err().contains("plays is the text \"FW\", but must be one of \"GK\", \"CB\""));
    assert!(read(r#"["ST", "ST"]"#).unwrap_err().contains("plays lists ST twice"));
}

#[test]
fn a_whole_kit_and_a_shirt_name_are_read_and_written() {
    let kit = r##"kit = { shirt = "#e5484d", number = "#ffffff", shorts = "#000000", pattern = "hoops", second = "#11161c" }"##;
    let text = team_to_toml(&plain_team("Reds")).replacen("\n\nplayers", &format!("\n{kit}\n\nplayers"), 1).replacen(
        "\"Reds 9\",",
        "\"Reds 9\", shirt_name = \"Zé\",",
        1,
    );
    let team = TeamFile::parse(text.as_bytes(), "t").unwrap().team;
    assert_eq!((team.kit.unwrap().pattern, team.players[8].surname()), (crate::club::Pattern::Hoops, "Zé"));
    assert_eq!(team_to_toml(&team), text);
}
