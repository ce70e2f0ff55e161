use std::fs;

use tap::Tap;
use tempfile::TempDir;

use super::*;
use crate::club::testing::plain_team;
use crate::club::{
    Attributes, Colour, Foot, GoalDifference, Kit, Men, Order, Pattern, PlayingPosition, Strategy, Style, Switch,
};
use crate::formats::testing::team_with_orders;

/// Takes the tables back to version 4.
pub(super) const WITHOUT_ORDERS: &str = "ALTER TABLE tactics DROP orders; ALTER TABLE tactics DROP player_orders;
                                         ALTER TABLE switches DROP rule_off; ALTER TABLE switches DROP rule_on;
                                         ALTER TABLE competitions DROP level_traits; ALTER TABLE players DROP plays;
                                         ALTER TABLE players DROP shirt_name; ALTER TABLE teams DROP shorts_colour;
                                         ALTER TABLE teams DROP pattern; ALTER TABLE teams DROP second_colour;
                                         ALTER TABLE players DROP age; DROP TABLE career_matches; DROP TABLE careers";

fn new_store() -> (TempDir, PathBuf, Store) {
    let (folder, store) = Store::temporary();
    (folder, store.path().to_owned(), store)
}

#[test]
fn a_team_comes_back_as_it_was_stored_with_its_drafts() {
    let (_folder, path, store) = new_store();
    let mut team = plain_team("Reds'); DROP TABLE teams; --");
    team.kit = Some(Kit::new(Colour([1, 2, 3]), Colour([255, 0, 9])).tap_mut(|kit| {
        (kit.shorts, kit.pattern, kit.second) = (Some(Colour([4, 5, 6])), Pattern::Hoops, Some(Colour([7, 8, 9])));
    }));
    team.players[0].shirt_name = "Zé".to_owned();
    team.players.reverse();
    team.players[0].traits.foot = Foot::Both;
    team.players[0].plays = vec![PlayingPosition::Striker, PlayingPosition::LeftWinger];
    team.tactics[0].style = Style::Wings;
    team.tactics[0].takers.corners = Some(7);
    let swap = Order::Substitution { off: Some(1), on: Some(12) };
    team.strategies[0].switches = vec![
        Switch::new(9, GoalDifference::AtMost(-1), swap)
            .tap_mut(|it| (it.until, it.men) = (Some(90), Some(Men::Fewer))),
        Switch::new(8, GoalDifference::Exactly(0), Order::Tactic(Some("4-4-2".to_owned()))),
        Switch::new(7, GoalDifference::AtLeast(2), Order::Tactic(None)),
    ];
    let id = store.insert(&team).unwrap();
    assert_eq!(store.find("RED").unwrap(), Some((id, team.clone())));

    team.remove_player(1);
    store.update(id, &team).unwrap();
    assert_eq!(Store::open(path).unwrap().find(&team.name.to_uppercase()).unwrap(), Some((id, team)));
}

#[test]
fn every_order_and_rule_comes_back() {
    let (_folder, path, store) = new_store();
    let id = store.insert(&team_with_orders()).unwrap();
    assert_eq!(Store::open(path).unwrap().find("Reds").unwrap(), Some((id, team_with_orders())));
}

#[test]
fn orders_that_cannot_be_read_are_damage_and_are_not_dropped() {
    for damage in ["UPDATE tactics SET orders = '{\"line\": 5.5}'", "UPDATE switches SET rule_off = 'slowest'"] {
        let (_folder, _, store) = new_store();
        store.insert(&team_with_orders()).unwrap();
        store.connection.execute_batch(damage).unwrap();
        assert!(matches!(store.find("Reds"), Err(StoreError::Damaged { .. })), "{damage}");
    }
}

#[test]
fn an_invalid_team_changes_nothing() {
    let (_folder, _, store) = new_store();
    let mut team = plain_team("Reds");
    let id = store.insert(&team).unwrap();
    team.players[0].attributes = Attributes::new([10, 10, 10, 1, 0, 0, 0]);
    assert!(store.update(id, &team).unwrap_err().to_string().contains("31 points"));
    assert_eq!(store.find("Red").unwrap(), Some((id, plain_team("Reds"))));
}

#[test]
fn a_short_name_is_unique_in_any_letter_case() {
    let (_folder, _, store) = new_store();
    store.insert(&Team::new("Étoile", "ÉTO")).unwrap();
    let error = store.insert(&Team::new("Other", "e\u{301}to")).unwrap_err();
    assert!(matches!(error, StoreError::ShortNameTaken { owner, .. } if owner == "Étoile"));
}

#[test]
fn a_name_that_two_teams_share_asks_for_a_short_name() {
    let (_folder, _, store) = new_store();
    store.insert(&Team::new("United", "U1")).unwrap();
    store.insert(&Team::new("United", "U2")).unwrap();
    assert!(store.find("united").unwrap_err().to_string().ends_with("U1, U2"));
}

#[test]
fn a_deleted_team_leaves_no_rows_and_cannot_be_updated() {
    let (_folder, _, store) = new_store();
    let count = || store.connection.query_row("SELECT count(*) FROM positions", [], |row| row.get::<_, i64>(0));
    let before = count().unwrap();
    let id = store.insert(&plain_team("Reds")).unwrap();
    store.delete(id).unwrap();
    assert_eq!(count().unwrap(), before);
    assert!(matches!(store.update(id, &plain_team("Reds")), Err(StoreError::Deleted)));
    assert_ne!(store.insert(&plain_team("Reds")).unwrap(), id);
}

#[test]
fn a_setting_is_remembered() {
    let (_folder, path, store) = new_store();
    assert_eq!(store.setting("speed").unwrap(), None);
    store.set_setting("speed", "3").unwrap();
    store.set_setting("speed", "10").unwrap();
    assert_eq!(Store::open(path).unwrap().setting("speed").unwrap().as_deref(), Some("10"));
}

#[test]
fn newer_damaged_and_foreign_files_are_left_untouched() {
    let refusal = |spoil: &dyn Fn(&Path)| {
        let (_folder, path, store) = new_store();
        drop(store);
        spoil(&path);
        let before = fs::read(&path).unwrap();
        let error = Store::open(&path).unwrap_err();
        assert!(fs::read(&path).unwrap() == before, "{error}");
        error
    };
    let run = |path: &Path, sql| Connection::open(path).unwrap().execute_batch(sql).unwrap();
    assert!(matches!(refusal(&|path| run(path, "PRAGMA user_version = 99")), StoreError::Newer(_)));
    assert!(matches!(refusal(&|path| run(path, "PRAGMA application_id = 0")), StoreError::Damaged { .. }));
    assert!(matches!(refusal(&|path| fs::write(path, "format = 1\n").unwrap()), StoreError::Damaged { .. }));
    let scribble = |path: &Path| {
        let mut bytes = fs::read(path).unwrap();
        bytes[4096..12288].fill(0xAB);
        fs::write(path, bytes).unwrap();
    };
    assert!(matches!(refusal(&scribble), StoreError::Damaged { .. }));
}

#[test]
fn several_programs_can_make_and_fill_one_database_at_once() {
    let folder = TempDir::new().unwrap();
    let path = &folder.path().join("shared.db");
    std::thread::scope(|scope| {
        for name in ["AAA", "BBB", "CCC", "DDD"] {
            scope.spawn(move || Store::open(path).unwrap().insert(&plain_team(name)).unwrap());
        }
    });
    assert_eq!(Store::open(path).unwrap().teams().unwrap().len(), sample_teams().len() + 4);
}

#[test]
fn a_new_database_has_the_samples_and_deleting_them_is_for_good() {
    let (_folder, path, store) = new_store();
    let (ids, teams): (Vec<_>, Vec<_>) = store.teams().unwrap().into_iter().unzip();
    assert_eq!(teams, sample_teams());
    ids.into_iter().for_each(|id| store.delete(id).unwrap());
    assert_eq!(Store::open(path).unwrap().teams().unwrap(), []);
}

#[test]
fn changes_are_made_together_and_only_to_teams_that_are_as_they_were_seen() {
    let (_folder, _, store) = new_store();
    let (all, (id, team)) = (store.teams().unwrap(), store.find("NOR").unwrap().unwrap());
    let edited = team.clone().tap_mut(|it| it.coach = "Me".to_owned());
    let stale = [Change::add(plain_team("Reds")), Change::replace(id, edited.clone(), team.clone())];
    assert_eq!(store.apply(&stale).unwrap_err().to_string(), "Northbridge has been changed by another program");
    assert_eq!(store.teams().unwrap(), all);

    store.apply(&[Change { id: Some(id), before: Some(team.clone()), after: None }]).unwrap();
    assert!(matches!(store.apply(&[Change::replace(id, team.clone(), edited)]), Err(StoreError::Deleted)));
    store.apply(&[Change { id: Some(id), before: None, after: Some(team) }]).unwrap();
    assert_eq!(store.teams().unwrap(), all);
}

#[test]
fn a_full_disk_and_a_read_only_file_are_named_and_change_nothing() {
    for (obstacle, cause) in [("max_page_count", "the disk is full"), ("query_only", "is read-only")] {
        let (_folder, _, store) = new_store();
        let before = store.teams().unwrap();
        store.connection.pragma_update(None, obstacle, 1).unwrap();
        let many: Vec<_> =
            (0..99).map(|nth| Change::add(plain_team("Reds").tap_mut(|it| it.short_name = nth.to_string()))).collect();
        assert!(store.apply(&many).unwrap_err().to_string().contains(cause), "{cause}");
        store.connection.pragma_update(None, "query_only", 0).unwrap();
        assert_eq!(store.teams().unwrap(), before);
    }
}

#[test]
fn an_older_database_is_copied_before_it_is_upgraded() {
    let (_folder, path, store) = new_store();
    // The samples have orders, which the first version could not hold.
    store.teams().unwrap().into_iter().for_each(|(id, _)| store.delete(id).unwrap());
    let teams = vec![(store.insert(&plain_team("Reds")).unwrap(), plain_team("Reds"))];
    store.connection.execute_batch(WITHOUT_ORDERS).unwrap();
    for later in ["transcripts", "results", "entrants", "competitions", "recordings", "matches"] {
        store.connection.execute_batch(&format!("DROP TABLE {later}; PRAGMA user_version = 1")).unwrap();
    }
    let [earlier, copy] = ["v1.bak", "v1-2.bak"].map(|ending| path.with_added_extension(ending));
    std::fs::write(&earlier, "an earlier copy").unwrap();

    let upgraded = Store::open(&path).unwrap();
    assert_eq!((upgraded.teams().unwrap(), upgraded.matches("").unwrap()), (teams.clone(), vec![]));
    drop((store, upgraded));
    assert_eq!(
        (Store::open(&path).map(drop).is_ok(), fs::read_dir(path.parent().unwrap()).unwrap().count()),
        (true, 3)
    );
    assert_eq!(std::fs::read_to_string(earlier).unwrap(), "an earlier copy");
    let version = Connection::open(&copy).unwrap().pragma_query_value(None, "user_version", |row| row.get(0));
    assert_eq!((version, Store::open(&copy).unwrap().teams().unwrap()), (Ok(1), teams));
}

#[test]
fn a_team_that_cannot_be_read_is_named_and_the_rest_are_loaded() {
    let (_folder, _, store) = new_store();
    store.connection.execute_batch("UPDATE players SET foot = 'hand' WHERE team = 1").unwrap();
    let TeamList { teams, unreadable } = store.readable_teams().unwrap();
    assert_eq!((teams.len(), unreadable.len()), (sample_teams().len() - 1, 1));
    assert!(unreadable[0].starts_with("the team Northbridge (NOR) cannot be read"), "{unreadable:?}");
    assert!(store.find("NOR").unwrap_err().to_string().contains(&unreadable[0]));
}

#[test]
fn a_team_may_not_grow_past_what_a_team_file_holds_but_one_that_did_can_be_read_and_cut_down() {
    let (_folder, _, store) = new_store();
    let mut team = plain_team("Reds");
    let id = store.insert(&team).unwrap();
    team.strategies.extend((1..5000).map(|nth| Strategy::new(format!("{nth:200}"), "4-4-2")));
    assert!(matches!(store.update(id, &team), Err(StoreError::TooLarge(_))));

    for (place, strategy) in (0_i64..).zip(&team.strategies).skip(1) {
        let sql = "INSERT INTO strategies VALUES (?, ?, ?, 0)";
        store.connection.pragma_update(None, "synchronous", "OFF").unwrap();
        store.connection.execute(sql, (id.0, place, &strategy.name)).unwrap();
    }
    team.strategies.pop();
    store.update(id, &team).unwrap();
    let played = crate::formats::testing::short_recording(5);
    let fixture =
        played.fixture().clone().tap_mut(|it| it.sheets[0] = crate::club::TeamSheet::new(&team, None).unwrap());
    let saved = store.save_match(&crate::formats::Recording::new(fixture, played.outcome(), played.frames().clone()));
    assert!(*store.recording(saved.unwrap()).unwrap().fixture().sheets[0].team() == team);
}

#[test]
fn a_long_read_holds_up_no_writer() {
    let (_folder, path, store) = new_store();
    let reader = Connection::open(path).unwrap();
    reader.execute_batch("BEGIN; CREATE TEMP TABLE seen AS SELECT * FROM teams").unwrap();
    store.connection.busy_timeout(std::time::Duration::ZERO).unwrap();
    store.insert(&plain_team("Reds")).unwrap();
}

#[test]
fn deleting_matches_gives_their_space_back_also_in_an_older_database() {
    for older in ["", "PRAGMA auto_vacuum = NONE; VACUUM;"] {
        let (_folder, path, store) = new_store();
        let id = store.save_match(&crate::formats::testing::short_recording(5)).unwrap();
        let grow = "UPDATE recordings SET bytes = zeroblob(3000000); PRAGMA wal_checkpoint";
        store.connection.execute_batch(&format!("{older} {grow}")).unwrap();
        let before = path.metadata().unwrap().len();
        store.delete_matches(&[id]).unwrap();
        assert!(path.metadata().unwrap().len() + 2_900_000 < before, "{older}");
    }
}
