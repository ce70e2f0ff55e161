//! The database of each release's server still opens whole.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::keeps::keeps;
use crate::running::{PASSWORD, Server, wait_for};

#[test]
fn the_server_of_0_2_keeps_its_users_and_matches_and_its_league_plays_on() {
    let (folder, mut server) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.2"), Server::new());
    let printed = |name: &str| fs::read_to_string(folder.join("printed").join(name)).unwrap();
    server.kill();
    fs::remove_dir_all(server.path("data")).and_then(|()| fs::create_dir(server.path("data"))).unwrap();
    fs::write(server.path("data/server.db"), fs::read(folder.join("server.db")).unwrap()).unwrap();
    // Or the recording would expire, and the next round be played, as soon as it starts.
    server.edit("UPDATE recordings SET expires = unixepoch() + 3600; UPDATE competitions SET due = unixepoch() + 3600");
    server.start_again();

    let (ana, index) = (server.sign_in("ana", PASSWORD), printed("api-index.txt"));
    // Each line is a file, and the route that gave it.
    for (file, route) in index.lines().filter_map(|line| line.split_once(' ')) {
        let then: Value = serde_json::from_str(&printed(file)).unwrap();
        assert!(keeps(&ana.get(route).is(200), &then), "{route}");
        if route.starts_with("/matches/") {
            assert!(ana.get(&format!("{route}/commentary")).is(200).as_array().unwrap().len() > 50);
            for user in [&ana, &server.stranger()] {
                let recording = user.get(&format!("{route}/recording")).body;
                assert!(touchline::formats::Recording::from_bytes(&recording).unwrap().outcome().ticks > 54_000);
            }
        }
    }
    server.edit("UPDATE competitions SET starts = starts - 3600, due = unixepoch() - 1");
    wait_for(|| (server.count("SELECT count(*) FROM competitions WHERE status = 'finished'") == 1).then_some(()));
}
