use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const NEW: &str = "career new NOR --with CAS --clubs 4 --seed 3 --json";

#[test]
fn a_career_that_is_killed_again_and_again_ends_as_an_unbroken_one() {
    let sandbox = Sandbox::new();
    let (new, stored) = (sandbox.json(NEW), sandbox.done("export NOR"));
    assert_eq!((&new["id"], &new["season"], &new["history"]), (&json!(1), &json!(1), &json!([])));
    let mut unbroken = sandbox.json("career play 1 --seasons 1 --json");
    let season = &unbroken["history"][0];
    assert_eq!((&unbroken["season"], &season["season"]), (&json!(2), &json!(1)));
    let division = |name: &Value| {
        &unbroken["clubs"].as_array().unwrap().iter().find(|it| it["name"] == *name).unwrap()["division"]
    };
    assert_eq!([&season["champion"], &season["promoted"][0], &season["relegated"][0]].map(division), [1, 1, 2]);
    for key in ["age", "speed", "stamina", "control", "tackling", "passing", "shooting", "goalkeeping"] {
        assert!(unbroken["clubs"][7]["players"][0][key].is_u64(), "{key}");
    }

    // Each life ends as soon as it is seen to have saved, so at about every day of the season.
    sandbox.done(NEW);
    let (show, mut kills) = (|| sandbox.json("career show 2 --json"), 0);
    while show()["season"] == 1 {
        let before = show();
        let mut doomed = sandbox.command("career play 2 --jobs 1").stdout(Stdio::null()).spawn().unwrap();
        while show() == before && doomed.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
        kills += u32::from(doomed.try_wait().unwrap().is_none());
        doomed.kill().unwrap();
        doomed.wait().unwrap();
    }
    unbroken["id"] = 2.into();
    assert!(kills > 0);
    assert_eq!((show(), sandbox.done("export NOR")), (unbroken, stored));
}

#[test]
fn an_imported_age_is_used_and_the_list_and_the_refusals_are_plain() {
    let sandbox = Sandbox::new();
    let rows = (1..=12).map(|nth| format!("Player Number{nth};{};{}\n", if nth == 1 { "GK" } else { "MF" }, 17 + nth));
    sandbox.write("vale.csv", format!("Nome;Posição;Idade\n{}Old Timer;MF;99\n", String::from_iter(rows)));
    let notes = sandbox.command("import vale.csv --team Vale").output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&notes).contains("from 14 to 60 were ignored"));
    let career = sandbox.json("career new Vale --generated --clubs 4 --seed 1 --json");
    let players = career["clubs"][0]["players"].as_array().unwrap();
    assert_eq!(players.iter().find(|it| it["name"] == "Player Number12").unwrap()["age"], 29);
    assert_eq!(
        sandbox.json("career --json"),
        json!([{"id": 1, "club": "Vale", "season": 1, "division": career["clubs"][0]["division"]}])
    );
    assert!(sandbox.done("career play 1 --rounds 1").contains("Division 2"));

    sandbox.refuses("career new NOR --clubs 3", "2 to 4 divisions of 4 to 20 clubs");
    sandbox.refuses("career new NOR --with NOR", "two of the clubs have the short name NOR");
    rusqlite::Connection::open(sandbox.path("test.db"))
        .unwrap()
        .execute("UPDATE careers SET state = x'00'", [])
        .unwrap();
    sandbox.refuses("career show 1", "career 1 is damaged");
    sandbox.done("career delete 1");
    sandbox.refuses("career play 1", "there is no stored career 1");
}
