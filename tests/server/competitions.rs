use serde_json::{Value, json};
use touchline::formats::{sample_teams, team_to_toml};

use crate::running::{Client, Server, in_an_hour, wait_for};

/// Three users have joined it, all with a team called NOR. Gives its route.
fn joined(server: &Server, kind: &str) -> ([Client; 3], String) {
    let users = ["ana", "bob", "cat"].map(|name| server.user(name));
    let new = json!({"name": "Friday", "kind": kind, "starts": in_an_hour(), "minutes_between_rounds": 60});
    let route = format!("/competitions/{}", users[0].post("/competitions", new).is(201)["id"].as_str().unwrap());
    users.iter().for_each(|user| drop(user.call("PUT", &format!("{route}/entry"), json!({"team": "NOR"})).is(200)));
    (users, route)
}

fn let_hours_pass(server: &Server, hours: u32) {
    server.edit(&format!("UPDATE competitions SET starts = starts - {0}, due = due - {0}", 3600 * hours + 5));
}

#[test]
fn a_league_plays_a_round_at_each_set_time_with_each_members_latest_team() {
    let server = Server::new();
    let ([ana, bob, cat], route) = joined(&server, "league");
    let_hours_pass(&server, 1);
    wait_for(|| (server.count("SELECT due > unixepoch() FROM competitions") == 1).then_some(()));
    assert_eq!(server.count("SELECT count(*) FROM matches"), 1);
    server.user("dan").call("PUT", &format!("{route}/entry"), json!({"team": "NOR"})).is(409);
    ana.call("PUT", &format!("{route}/entry"), json!({"team": "RCO"})).is(409);
    ana.call("DELETE", &format!("{route}/entry"), Value::Null).is(409);

    ana.put_team("NOR", &team_to_toml(&sample_teams()[0]).replacen("Northbridge", "Renamed", 1)).is(200);
    [&ana, &bob].into_iter().for_each(|user| drop(user.call("DELETE", "/teams/NOR", Value::Null).is(204)));
    cat.post("/account/delete", json!({"password": crate::running::PASSWORD})).is(204);
    let_hours_pass(&server, 2);
    let league =
        wait_for(|| Some(server.stranger().get(&route).is(200)).filter(|league| league["status"] == "finished"));
    let members = league["members"].as_array().unwrap();
    assert!(
        members.iter().all(|it| ["won", "drawn", "lost"].map(|key| it[key].as_u64().unwrap()).iter().sum::<u64>() == 2)
    );
    assert!(members.iter().any(|it| it["team"] == "Renamed") && league["winner"] == members[0]["team"], "{league}");
    let last = &league["rounds"][2]["fixtures"][0];
    assert_eq!(
        ana.get(&format!("/matches/{}", last["match"].as_str().unwrap())).is(200)["seed_hash"],
        last["seed_hash"]
    );
    assert_eq!(server.count("SELECT count(secret_file) FROM members"), 0);
}

#[test]
fn one_that_its_organiser_cancels_plays_no_more() {
    let server = Server::new();
    let ([ana, ..], route) = joined(&server, "league");
    assert_eq!(ana.post(&format!("{route}/cancel"), Value::Null).is(200)["status"], "cancelled");
    assert_eq!(server.count("SELECT count(due) + (SELECT count(secret_file) FROM members) FROM competitions"), 0);
}

#[test]
fn a_cup_has_a_winner_and_one_that_nobody_joined_is_cancelled() {
    let server = Server::new();
    let ([ana, ..], route) = joined(&server, "cup");
    let new = json!({"name": "Empty", "kind": "cup", "starts": in_an_hour(), "minutes_between_rounds": 60});
    let empty = format!("/competitions/{}", ana.post("/competitions", new).is(201)["id"].as_str().unwrap());
    let_hours_pass(&server, 3);
    let cup = wait_for(|| Some(ana.get(&route).is(200)).filter(|cup| cup["status"] == "finished"));
    assert_eq!((&cup["winner"], &cup["rounds"][1]["name"]), (&json!("Northbridge"), &json!("Final")));
    assert_eq!(
        server.count("SELECT count(*) FROM matches WHERE report ->> 'knockout' AND abs(secret_seed) > 1000000"),
        2
    );
    wait_for(|| (ana.get(&empty).is(200)["status"] == "cancelled").then_some(()));
    [route, empty].iter().for_each(|route| drop(ana.in_a_browser().page(route).is(200)));
}
