use std::process::Command;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::running::{PROGRAM, Server, in_an_hour, wait_for};

const COUNTED: &str = "SELECT sum(won + drawn + lost) FROM users";

#[test]
fn of_many_accepts_at_once_only_one_counts() {
    let server = Server::new();
    let (ana, bob) = (server.user("ana"), server.user("bob"));
    let challenge = ana.challenge("bob", json!({}));
    let barrier = std::sync::Barrier::new(16);
    let mut statuses = thread::scope(|scope| {
        let accepts = [(); 16].map(|()| scope.spawn(|| (barrier.wait(), bob.accept(&challenge).status).1));
        accepts.map(|accept| accept.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!((statuses[0], &statuses[1..]), (200, &[409; 15][..]));
    ana.post(&format!("{challenge}/withdraw"), json!(null)).is(409);
    ana.wait_for_its_match(&challenge);
    assert_eq!((server.count("SELECT count(*) FROM matches"), server.count(COUNTED)), (1, 2));
}

#[test]
fn what_fell_due_while_it_was_down_is_played_once_however_often_it_is_killed() {
    let mut server = Server::new();
    let (ana, bob) = (server.user("ana"), server.user("bob"));
    for _ in 0..8 {
        bob.accept(&ana.challenge("bob", json!({"kick_off": in_an_hour()}))).is(200);
    }
    let league = ana.post(
        "/competitions",
        json!({"name": "L", "kind": "league", "two_legs": true, "starts": in_an_hour(), "minutes_between_rounds": 1}),
    );
    let entry = format!("/competitions/{}/entry", league.is(201)["id"].as_str().unwrap());
    [&ana, &bob].into_iter().for_each(|user| drop(user.call("PUT", &entry, json!({"team": "NOR"})).is(200)));
    server.kill();
    assert_eq!(server.count("SELECT count(*) FROM matches"), 0);
    server.edit("UPDATE challenges SET kick_off = kick_off - 9000; UPDATE competitions SET starts = starts - 9000, due = due - 9000");

    // Each life is a quarter longer, so that some end in a match, some in a write, and the last in time.
    let mut lives = 0;
    while server.count("SELECT count(*) FROM matches") < 10 {
        server.start_again();
        lives += 1;
        thread::sleep(Duration::from_millis(60).mul_f64(1.25_f64.powi(lives)));
        server.kill();
        let matches = server.count("SELECT count(*) FROM matches");
        assert_eq!((server.count(COUNTED), server.count("SELECT count(*) FROM recordings")), (2 * matches, matches));
        assert!(lives < 30);
    }
    assert_eq!(
        (server.count("SELECT count(*) FROM challenges WHERE status = 'played'"), server.count(COUNTED)),
        (8, 20)
    );
}

#[test]
fn on_a_full_disk_it_refuses_changes_still_answers_and_plays_the_match_once_there_is_room() {
    let mut server = Server::new();
    let (ana, bob) = (server.user("ana"), server.user("bob"));
    let challenge = ana.challenge("bob", json!({}));
    // No file may pass 1,200 blocks of 512 bytes, which leaves no room for a recording.
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1200; exec \"$0\" \"$@\"", PROGRAM]);
    server.kill();
    server.edit("PRAGMA wal_checkpoint(TRUNCATE)");
    server.start_again_by(limited);
    let bob = bob.at(&server);
    bob.accept(&challenge).is(200);
    wait_for(|| server.log().contains("it will be tried again").then_some(()));
    let file = bob.get("/teams/NOR").text();
    let refusal = (0..500).map(|_| bob.put_team("NOR", &file)).find(|reply| reply.status != 200).unwrap();
    assert_eq!(refusal.is(507)["error"]["code"], "disk_full");
    assert_eq!((bob.get("/teams/NOR").text(), &bob.get(&challenge).is(200)["status"]), (file, &json!("accepted")));

    server.start_again();
    bob.at(&server).wait_for_its_match(&challenge);
    assert_eq!(server.count(COUNTED), 2);
}

#[test]
fn it_has_a_health_route_and_stops_cleanly_on_sigterm() {
    let mut server = Server::new();
    assert_eq!(server.stranger().page("/health").is(200)["status"], "ok");
    let (ana, bob) = (server.user("ana"), server.user("bob"));
    bob.accept(&ana.challenge("bob", json!({}))).is(200);
    let _idle = std::net::TcpStream::connect(&server.address).unwrap();
    Command::new("kill").args(["-TERM", &server.process.id().to_string()]).status().unwrap();
    assert!(wait_for(|| server.process.try_wait().unwrap()).success());
    assert!(server.log().ends_with("stopped\n") && !server.path("data/server.db-wal").exists(), "{}", server.log());
}
