use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use touchline::formats::{Recording, sample_teams, team_to_toml};

use crate::running::{Server, in_an_hour};

#[test]
fn a_team_is_checked_as_everywhere_else_and_is_its_owners_alone() {
    let server = Server::new();
    let (ana, file) = (server.user("ana"), team_to_toml(&sample_teams()[3]));
    let refusal = ana.put_team("CAS", &file.replacen("speed = ", "speed = 1", 1)).is(422);
    assert!(refusal["error"]["message"].as_str().unwrap().contains("speed"), "{refusal}");
    ana.put_team("OTHER", &file).is(422);
    ana.put_team("CAS", &file).is(201);
    ana.put_team("cas", &file).is(200);
    assert_eq!(ana.get("/teams/CAS").text(), file);
    server.user("bob").get("/teams/CAS").is(404);
    ana.call("DELETE", "/teams/CAS", Value::Null).is(204);
    ana.get("/teams/CAS").is(404);
}

#[test]
fn a_match_is_played_from_the_frozen_sheets_and_once_revealed_repeats_at_home() {
    let server = Server::new();
    let (ana, bob) = (server.user("ana"), server.user("bob"));
    let challenge = ana.challenge("bob", json!({"strategy": "Go for it", "knockout": true}));
    let promised = bob.get(&challenge).is(200)["seed_hash"].clone();
    ana.call("DELETE", "/teams/NOR", Value::Null).is(204);
    bob.accept(&challenge).is(200);
    let route = ana.wait_for_its_match(&challenge);

    assert!(ana.post(&format!("{route}/reveal"), Value::Null).is(200).get("seed").is_none());
    let played = bob.post(&format!("{route}/reveal"), Value::Null).is(200);
    let seed = played["seed"].as_u64().unwrap().to_string();
    assert_eq!(promised, hex::encode(Sha256::digest(&seed)));
    let mut again = std::process::Command::new(crate::running::PROGRAM);
    again.args([
        "play",
        "NOR",
        "RCO",
        "--home-strategy",
        "Go for it",
        "--knockout",
        "--level-traits",
        "--json",
        "--seed",
        &seed,
    ]);
    let again: Value =
        serde_json::from_slice(&again.env("TOUCHLINE_DB", server.path("desktop.db")).output().unwrap().stdout).unwrap();
    assert_eq!(again["digest"], played["digest"]);
    for (side, key) in ["home", "away"]
        .into_iter()
        .flat_map(|side| ["name", "goals", "xg", "passes", "scorers"].map(|key| (side, key)))
    {
        assert_eq!(again[side][key], played[side][key]);
    }

    for (client, verdict) in [(&ana, "the same digest"), (&server.stranger(), "a spectator's recording")] {
        std::fs::write(server.path("match.touchline"), client.get(&format!("{route}/recording")).body).unwrap();
        assert!(String::from_utf8(server.run("history import match.touchline").stdout).unwrap().contains(verdict));
    }
    let full = Recording::from_bytes(&bob.get(&format!("{route}/recording")).body).unwrap();
    assert_eq!(full.fixture().sheets[0].team().strategies.len(), 1, "only this match's plan is revealed");
    let ratings =
        Vec::from_iter(ana.get("/ladder").is(200).as_array().unwrap().iter().map(|user| user["rating"].clone()));
    assert_eq!(ratings, if played["home"]["goals"] == played["away"]["goals"] { [1500, 1500] } else { [1516, 1484] });
}

#[test]
fn traits_are_level_unless_both_sides_say_otherwise() {
    let server = Server::new();
    let (ana, bob) = (server.user("ana"), server.user("bob"));
    for (offer, answer) in [(json!(false), json!(false)), (json!(false), Value::Null), (Value::Null, json!(false))] {
        let challenge = ana.challenge("bob", json!({"level_traits": offer}));
        bob.post(&format!("{challenge}/accept"), json!({"team": "RCO", "level_traits": answer})).is(200);
        let route = bob.wait_for_its_match(&challenge);
        [&ana, &bob].into_iter().for_each(|user| drop(user.post(&format!("{route}/reveal"), Value::Null).is(200)));
        let full = Recording::from_bytes(&ana.get(&format!("{route}/recording")).body).unwrap();
        let is_level =
            full.fixture().sheets[0].team().players.iter().all(|player| player.traits == player.traits.level());
        assert_eq!(is_level, offer.is_null() || answer.is_null());
    }
}

#[test]
fn a_challenge_is_declined_withdrawn_or_expires_and_then_cannot_be_accepted() {
    let server = Server::new();
    let (ana, bob) = (server.user("ana"), server.user("bob"));
    for (fields, status) in [
        (json!({"opponent": "ana", "team": "NOR"}), 422),
        (json!({"opponent": "zed", "team": "NOR"}), 404),
        (json!({"opponent": "bob", "team": "NOR", "strategy": "None such"}), 422),
        (json!({"opponent": "bob", "team": "NOR", "kick_off": "2001-01-01T00:00:00Z"}), 422),
        (json!({"opponent": "bob", "team": "NOR", "kick_off": "9999-01-01T00:00:00Z"}), 422),
        (json!({"opponent": "bob", "team": "NOR", "kick_off": "tomorrow"}), 422),
    ] {
        ana.post("/challenges", fields).is(status);
    }
    let challenges = [(); 3].map(|()| ana.challenge("bob", json!({"kick_off": in_an_hour()})));
    bob.post(&format!("{}/decline", challenges[0]), Value::Null).is(200);
    ana.post(&format!("{}/withdraw", challenges[1]), Value::Null).is(200);
    server.edit("UPDATE challenges SET expires = unixepoch()");
    for (challenge, status) in challenges.iter().zip(["declined", "withdrawn", "expired"]) {
        assert_eq!(ana.get(challenge).is(200)["status"], status);
        bob.accept(challenge).is(409);
    }
}

#[test]
fn an_old_match_keeps_its_report_and_loses_its_recording() {
    let mut server = Server::new();
    let (ana, bob) = (server.user("ana"), server.user("bob"));
    let challenge = ana.challenge("bob", json!({}));
    bob.accept(&challenge).is(200);
    let route = ana.wait_for_its_match(&challenge);
    server.edit("UPDATE recordings SET expires = unixepoch()");
    server.start_again();
    crate::running::wait_for(|| (server.stranger().get(&route).is(200)["has_recording"] == false).then_some(()));
    server.stranger().get(&format!("{route}/recording")).is(410);
    assert!(server.stranger().page(&route).text().contains("Full time"));
}
