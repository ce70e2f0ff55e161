use serde_json::{Value, json};

use crate::running::{PASSWORD, Server};

#[test]
fn signing_up_needs_the_invite_a_free_name_and_a_long_enough_password() {
    let server = Server::with("--invite friends");
    let sign_up = |name: &str, password: &str, invite: &str| {
        server.stranger().post("/accounts", json!({"name": name, "password": password, "invite": invite}))
    };
    sign_up("João", PASSWORD, "foes").is(403);
    for name in ["", "a", "<b>x</b>", "a\nb", "..", "ana\u{3164}", &"x".repeat(31)] {
        sign_up(name, PASSWORD, "friends").is(422);
    }
    sign_up("João", "short", "friends").is(422);
    sign_up("João", PASSWORD, "friends").is(201);
    assert_eq!(sign_up(" JOA\u{303}O", PASSWORD, "friends").is(409)["error"]["code"], "name_taken");
    server.stranger().post("/logins", json!({"name": "João", "password": "wrong password"})).is(401);
    server.sign_in("joão", PASSWORD).get("/teams").is(200);
}

#[test]
fn tokens_are_stored_hashed_and_expire_or_are_revoked() {
    let server = Server::new();
    let (first, second) = (server.user("ana"), server.sign_in("ana", PASSWORD));
    let token = first.headers[0].1.strip_prefix("Bearer ").unwrap();
    let stored =
        ["data/server.db", "data/server.db-wal", "log"].map(|name| std::fs::read(server.path(name)).unwrap()).concat();
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("$argon2id$") && !stored.contains(token) && !stored.contains(PASSWORD));

    first.call("DELETE", "/logins/current", Value::Null).is(204);
    assert_eq!([&first, &second].map(|client| client.get("/teams").status), [401, 200]);
    server.edit("UPDATE tokens SET expires = unixepoch()");
    second.get("/teams").is(401);
    let [third, fourth] = [(); 2].map(|()| server.sign_in("ana", PASSWORD));
    third.call("DELETE", "/logins", Value::Null).is(204);
    fourth.get("/teams").is(401);
}

#[test]
fn a_new_password_signs_out_everywhere_else() {
    let server = Server::new();
    let (here, elsewhere) = (server.user("ana"), server.sign_in("ana", PASSWORD));
    let change =
        |old: &str| here.call("PUT", "/account/password", json!({"password": old, "new_password": "battery staple"}));
    change("not the one").is(403);
    change(PASSWORD).is(204);
    assert_eq!([&here, &elsewhere].map(|client| client.get("/teams").status), [200, 401]);
    server.stranger().post("/logins", json!({"name": "ana", "password": PASSWORD})).is(401);
    server.sign_in("ana", "battery staple");
}

#[test]
fn a_deleted_account_leaves_its_matches_and_no_secret_and_its_name_inherits_nothing() {
    let server = Server::new();
    let (ana, bob) = (server.user("ana"), server.user("bob"));
    let [played, open] = [(); 2].map(|()| ana.challenge("bob", json!({})));
    bob.accept(&played).is(200);
    let played = bob.wait_for_its_match(&played);
    ana.post("/account/delete", json!({"password": "not the one"})).is(403);
    ana.post("/account/delete", json!({"password": PASSWORD})).is(204);

    ana.get("/teams").is(401);
    assert_eq!(
        (&bob.get(&open).is(200)["status"], &bob.get(&played).is(200)["home"]["user"]),
        (&json!("withdrawn"), &Value::Null)
    );
    assert_eq!(
        server
            .count("SELECT count(secret_fixture) + (SELECT count(secret_home_sheet) FROM challenges) FROM recordings"),
        0
    );
    bob.post(&format!("{played}/reveal"), Value::Null).is(410);
    let namesake = server.user("ana");
    namesake.get(&open).is(404);
    namesake.post(&format!("{played}/reveal"), Value::Null).is(403);
}

#[test]
fn whoever_runs_it_can_reset_ban_and_back_up_while_it_runs() {
    let server = Server::new();
    let (ana, bob) = (server.user("ana"), server.user("bob"));
    let printed = String::from_utf8(server.run("serve reset-password ana --data data").stdout).unwrap();
    let password = printed.split_whitespace().last().unwrap();
    ana.get("/teams").is(401);
    let ana = server.sign_in("ana", password);

    let challenge = ana.challenge("bob", json!({}));
    assert!(server.run("serve ban ana --data data").status.success());
    ana.get("/teams").is(401);
    server.stranger().post("/logins", json!({"name": "ana", "password": password})).is(403);
    assert_eq!(bob.get(&challenge).is(200)["status"], "withdrawn");
    assert!(server.run("serve unban ana --data data").status.success());
    server.sign_in("ana", password);

    assert!(server.run("serve backup copy.db --data data").status.success());
    let copy = rusqlite::Connection::open(server.path("copy.db")).unwrap();
    assert_eq!(copy.query_row("SELECT count(*) FROM teams", [], |row| row.get(0)), Ok(4));
    for (refused, cause) in [
        ("backup copy.db --data data", "already exists"),
        ("ban zed --data data", "no such user"),
        ("ban ana --data typo", "no server database"),
    ] {
        assert!(
            String::from_utf8(server.run(&format!("serve {refused}")).stderr).unwrap().contains(cause),
            "{refused}"
        );
    }
    server.edit("PRAGMA user_version = 99");
    assert!(
        String::from_utf8(server.run("serve --listen 127.0.0.1:0 --data data").stderr)
            .unwrap()
            .contains("newer Touchline")
    );
}
