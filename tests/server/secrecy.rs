use std::collections::BTreeSet;

use serde_json::{Value, json};
use touchline::club::{Attributes, Traits};
use touchline::engine::Side;
use touchline::formats::{EventsWriter, Recording, team_to_toml};

use crate::running::{Client, Reply, Server, in_an_hour, wait_for};

/// Every name of a plan has `Zq` in it, and every number of a place or a trait is one that nothing public has.
fn planted_team() -> String {
    let players = (1..=13).map(|number| {
        let attributes =
            "speed = 1, stamina = 9, control = 8, tackling = 2, passing = 7, shooting = 0, goalkeeping = 3";
        format!("{{ number = {number}, name = \"Player {number}\", {attributes}, height = 213, weight = 137 }},")
    });
    let places = String::from_iter(
        (1..=11).map(|nth| format!("{{ player = {nth}, x = {}, y = {} }},", 73 * nth - 444, 693 - 91 * nth)),
    );
    let tactic = |name| format!("[[tactics]]\nname = \"{name}\"\ngoalkeeper = 1\nline = 9\npositions = [{places}]\n");
    format!(
        "format = 1\nname = \"Open Name\"\nshort_name = \"NOR\"\nplayers = [{}]\n{}{}[[strategies]]\nname = \"Zq plan\"\nstart = \"Zq first\"\n\
         switches = [{{ minute = 7, tactic = \"Zq second\" }}, {{ minute = 9, off = 5, on = 12 }}, {{ minute = 11, off = 5, on = 13 }}]\n",
        String::from_iter(players),
        tactic("Zq first"),
        tactic("Zq second"),
    )
}

/// A played challenge, an open one and a finished league, of Ana's planted team against Bob.
struct Scene {
    server: Server,
    ana: Client,
    bob: Client,
    open: String,
    played: String,
    league: String,
    matches: [String; 2],
}

impl Scene {
    fn new() -> Self {
        let server = Server::new();
        let (ana, bob) = (server.user("ana"), server.user("bob"));
        ana.put_team("NOR", &planted_team()).is(200);
        let [open, played] = [(); 2].map(|()| ana.challenge("bob", json!({"level_traits": false})));
        bob.post(&format!("{played}/accept"), json!({"team": "RCO", "level_traits": false})).is(200);
        let league = ana.post(
            "/competitions",
            json!({"name": "L", "kind": "league", "starts": in_an_hour(), "minutes_between_rounds": 1}),
        );
        let league = format!("/competitions/{}", league.is(201)["id"].as_str().unwrap());
        [&ana, &bob]
            .into_iter()
            .for_each(|user| drop(user.call("PUT", &format!("{league}/entry"), json!({"team": "NOR"})).is(200)));
        server.edit("UPDATE competitions SET starts = starts - 9000, due = due - 9000");
        let in_the_league = wait_for(|| {
            ana.get(&league).is(200)["rounds"][0]["fixtures"][0]["match"].as_str().map(|id| format!("/matches/{id}"))
        });
        wait_for(|| (ana.get(&league).is(200)["status"] == "finished").then_some(()));
        Self { matches: [ana.wait_for_its_match(&played), in_the_league], server, ana, bob, open, played, league }
    }

    /// Each operation of openapi.json, as its method and its path.
    fn operations(&self) -> BTreeSet<(String, String)> {
        let paths = self.server.stranger().get("/openapi.json").is(200)["paths"].as_object().unwrap().clone();
        let of_a_path = |(path, methods): (String, Value)| {
            Vec::from_iter(methods.as_object().unwrap().keys().map(|it| (it.to_uppercase(), path.clone())))
        };
        paths.into_iter().flat_map(of_a_path).collect()
    }

    /// With Ana's things in it.
    fn routes_of(&self, path: &str) -> Vec<String> {
        let things = [
            ("/challenges/{id}", vec![&*self.open, &self.played]),
            ("/matches/{id}", vec![&*self.matches[0], &self.matches[1]]),
            ("/competitions/{id}", vec![&*self.league]),
            ("/users/{name}", vec!["/users/ana"]),
            ("/teams/{short_name}", vec!["/teams/NOR"]),
        ];
        let filled = things.into_iter().find(|(pattern, _)| path.starts_with(pattern));
        filled.map_or(vec![path.to_owned()], |(pattern, routes)| {
            routes.into_iter().map(|it| path.replace(pattern, it)).collect()
        })
    }

    /// Every page and reply that he can get, and the errors from trying what he may not.
    fn all_that_is_given_to(&self, client: &Client) -> Vec<(String, Reply)> {
        let mut replies = Vec::new();
        for (method, path) in self.operations() {
            let body =
                if method == "GET" { Value::Null } else { json!({"team": "NOR", "strategy": "?", "opponent": "ana"}) };
            for route in self
                .routes_of(&path)
                .into_iter()
                .filter(|route| method != "DELETE" && !route.ends_with("reveal") && !route.ends_with("decline"))
            {
                replies.push((format!("{method} {route}"), client.call(&method, &route, body.clone())));
            }
        }
        let fixed = [
            "/",
            "/teams",
            "/team?team=NOR",
            "/team/file?team=NOR",
            "/ladder",
            "/users/ana",
            "/competitions",
            "/challenges/new?opponent=ana",
            "/account",
        ];
        let of_matches = self
            .matches
            .iter()
            .flat_map(|route| ["", "/recording", "/minutes/12"].map(|part| format!("{route}{part}")));
        for path in
            fixed.into_iter().chain([&*self.open, &self.played, &self.league]).map(str::to_owned).chain(of_matches)
        {
            replies.push((path.clone(), client.in_a_browser().page(&path)));
        }
        replies
    }

    fn seeds_and_digests(&self) -> Vec<String> {
        let database = self.server.database();
        let sql = "SELECT secret_seed FROM challenges UNION SELECT secret_seed FROM matches UNION SELECT secret_digest FROM matches";
        let numbers: Vec<i64> =
            database.prepare(sql).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
        numbers
            .into_iter()
            .flat_map(|number| [number.to_string(), (number as u64).to_string(), format!("{number:016x}")])
            .collect()
    }
}

/// All of it as text, with a recording unpacked.
fn readable(reply: &Reply) -> String {
    let Ok(recording) = Recording::from_bytes(&reply.body) else {
        return format!("{:?} {}", reply.headers, reply.text());
    };
    let (mut events, fixture) = (Vec::new(), recording.fixture());
    let mut writer = EventsWriter::new(&mut events);
    recording.ticks().for_each(|tick| writer.record(&tick).unwrap());
    writer.finish().unwrap();
    let teams = fixture.sheets.each_ref().map(|sheet| team_to_toml(sheet.team()));
    format!(
        "{} {} {:016x} {}",
        teams.concat(),
        fixture.seed,
        recording.outcome().digest,
        String::from_utf8(events).unwrap()
    )
}

#[test]
fn nothing_that_an_opponent_or_a_stranger_can_get_holds_a_secret() {
    let scene = Scene::new();
    let planted = [
        "Zq",
        "height = 213",
        "weight = 137",
        "stamina = 9, control = 8",
        "y = 602",
        "line = 9",
        "tactic_change",
        "\"switch\"",
        "order_skipped",
    ];
    let secrets = [planted.map(str::to_owned).into(), scene.seeds_and_digests()].concat();
    let found_by = |client: &Client| -> BTreeSet<(String, String)> {
        let texts = scene.all_that_is_given_to(client).into_iter().map(|(route, reply)| (route, readable(&reply)));
        texts
            .flat_map(|(route, text)| {
                Vec::from_iter(secrets.iter().filter(|it| text.contains(*it)).map(|it| (it.clone(), route.clone())))
            })
            .collect()
    };
    let (carol, route) = (scene.server.user("carol"), &scene.matches[0]);
    // One side's word is not enough.
    scene.bob.post(&format!("{route}/reveal"), Value::Null).is(200);
    for client in [&scene.bob, &carol, &scene.server.stranger()] {
        assert_eq!(found_by(client), BTreeSet::new());
    }
    assert!(secrets.iter().all(|secret| !scene.server.log().contains(secret)));

    let recording = Recording::from_bytes(&carol.get(&format!("{route}/recording")).body).unwrap();
    let mut players = recording.fixture().sheets.iter().flat_map(|sheet| &sheet.team().players);
    assert!(players.all(|player| (player.attributes, player.traits) == (Attributes::default(), Traits::default())));
    let seen: Vec<_> = recording.ticks().map(|tick| tick.frame).collect();
    assert!(seen.iter().all(|frame| frame.tactics == <[_; 2]>::default()));

    // Once both have revealed, the same search finds every one of them, and still only for the two.
    scene.ana.post(&format!("{route}/reveal"), Value::Null).is(200);
    let found = BTreeSet::from_iter(found_by(&scene.bob).into_iter().map(|(secret, _)| secret));
    assert!(planted.iter().all(|secret| found.contains(*secret)) && found.len() >= planted.len() + 2, "{found:?}");
    assert_eq!(found_by(&carol), BTreeSet::new());
    let full = Recording::from_bytes(&scene.bob.get(&format!("{route}/recording")).body).unwrap();
    for (real, seen) in full.ticks().map(|tick| tick.frame).zip(&seen).step_by(997) {
        for (real, seen) in real.players().iter().zip(seen.players()).filter(|(real, _)| real.side == Side::Home) {
            assert!((real.x, real.y) == (seen.x, seen.y) && real.base != seen.base);
        }
    }
}

#[test]
fn every_route_is_tried_as_the_owner_as_another_user_and_with_no_token() {
    let scene = Scene::new();
    let (carol, wrong) =
        (scene.server.user("carol"), json!({"name": "x", "password": "not the one", "new_password": "long enough"}));
    carol.call("DELETE", "/teams/NOR", Value::Null).is(204);
    let (entry, league) = (
        json!({"team": "RCO", "opponent": "bob"}),
        json!({"name": "L", "kind": "cup", "starts": in_an_hour(), "minutes_between_rounds": 1}),
    );
    // The statuses with no token, for Carol, and for Ana, whose things they are.
    let expected = [
        ("GET /health", Value::Null, [200, 200, 200]),
        ("GET /ladder", Value::Null, [200, 200, 200]),
        ("GET /users/{name}", Value::Null, [200, 200, 200]),
        ("POST /accounts", wrong.clone(), [422, 422, 422]),
        ("POST /logins", wrong.clone(), [401, 401, 401]),
        ("PUT /account/password", wrong.clone(), [401, 403, 403]),
        ("POST /account/delete", wrong, [401, 403, 403]),
        ("GET /teams", Value::Null, [401, 200, 200]),
        ("GET /teams/{short_name}", Value::Null, [401, 404, 200]),
        ("PUT /teams/{short_name}", json!("?"), [401, 422, 422]),
        ("DELETE /teams/{short_name}", Value::Null, [401, 404, 204]),
        ("GET /challenges", Value::Null, [401, 200, 200]),
        ("POST /challenges", entry.clone(), [401, 201, 201]),
        ("GET /challenges/{id}", Value::Null, [401, 404, 200]),
        ("POST /challenges/{id}/accept", entry.clone(), [401, 404, 403]),
        ("POST /challenges/{id}/decline", Value::Null, [401, 404, 403]),
        ("POST /challenges/{id}/withdraw", Value::Null, [401, 404, 200]),
        ("GET /matches/{id}", Value::Null, [200, 200, 200]),
        ("GET /matches/{id}/commentary", Value::Null, [200, 200, 200]),
        ("GET /matches/{id}/events", Value::Null, [200, 200, 200]),
        ("GET /matches/{id}/recording", Value::Null, [200, 200, 200]),
        ("POST /matches/{id}/reveal", Value::Null, [401, 403, 200]),
        ("GET /competitions", Value::Null, [401, 200, 200]),
        ("POST /competitions", league, [401, 201, 201]),
        ("GET /competitions/{id}", Value::Null, [200, 200, 200]),
        ("PUT /competitions/{id}/entry", entry, [401, 409, 409]),
        ("DELETE /competitions/{id}/entry", Value::Null, [401, 409, 409]),
        ("POST /competitions/{id}/cancel", Value::Null, [401, 403, 409]),
        ("DELETE /logins/current", Value::Null, [401, 204, 204]),
        ("DELETE /logins", Value::Null, [401, 401, 401]),
    ];
    let listed = expected
        .iter()
        .map(|(it, ..)| it.split_once(' ').map(|(method, path)| (method.to_owned(), path.to_owned())).unwrap());
    assert_eq!(BTreeSet::from_iter(listed), scene.operations(), "a new route must be added here");
    for (operation, body, statuses) in expected {
        let (method, path) = operation.split_once(' ').unwrap();
        let given = [&scene.server.stranger(), &carol, &scene.ana]
            .map(|it| it.call(method, &scene.routes_of(path)[0], body.clone()).status);
        assert_eq!(given, statuses, "{operation}");
    }
}
