use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::running::{Client, PASSWORD, Server};

/// How many are taken before one is refused for being too many.
fn taken(most: usize, mut request: impl FnMut(usize) -> crate::running::Reply) -> usize {
    let (nth, refusal) = (0..most).map(|nth| (nth, request(nth))).find(|(_, reply)| reply.status == 429).unwrap();
    refusal.is(429);
    nth
}

fn sign_up_badly(client: &Client) -> crate::running::Reply {
    client.post("/accounts", json!({"name": "", "password": ""}))
}

#[test]
fn a_large_body_is_refused_before_it_is_sent_and_also_if_it_hides_its_length() {
    let server = Server::new();
    let chunked = format!("Transfer-Encoding: chunked\r\n\r\n40001\r\n{}", " ".repeat(0x40001));
    for rest in ["Content-Length: 262145\r\n\r\n", &chunked] {
        let (mut stream, mut reply) = (TcpStream::connect(&server.address).unwrap(), [0; 12]);
        write!(stream, "POST /api/v1/logins HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n{rest}").unwrap();
        stream.read_exact(&mut reply).unwrap();
        assert_eq!(&reply, b"HTTP/1.1 413");
    }
}

#[test]
fn teams_open_challenges_and_competitions_are_limited_for_each_user() {
    let server = Server::new();
    let (ana, _) = (server.user("ana"), server.user("bob"));
    let file = ana.get("/teams/NOR").text();
    assert_eq!(
        2 + taken(99, |nth| ana.put_team(&format!("T{nth}"), &file.replacen("\"NOR\"", &format!("\"T{nth}\""), 1))),
        20
    );
    ana.put_team("NOR", &file).is(200);
    assert_eq!(taken(99, |_| ana.post("/challenges", json!({"opponent": "bob", "team": "NOR"}))), 50);
    let new = json!({"name": "L", "kind": "cup", "starts": crate::running::in_an_hour(), "minutes_between_rounds": 1});
    assert_eq!(taken(99, |_| ana.post("/competitions", new.clone())), 5);
}

#[test]
fn guessing_a_password_is_stopped_and_locks_nobody_else_out() {
    let server = Server::with("--behind-proxy");
    server.user("ana");
    let guesser = server.stranger().with("X-Forwarded-For", "192.0.2.1");
    let guess = |_| guesser.post("/logins", json!({"name": "ANA", "password": "a guess"}));
    assert!((20..23).contains(&taken(99, guess)));
    assert!(guess(0).header("retry-after").parse::<u32>().is_ok());
    server.sign_in("ana", PASSWORD);
}

#[test]
fn a_forwarded_address_counts_only_behind_a_proxy_and_only_the_proxys_own() {
    let from =
        |server: &Server, addresses: String| sign_up_badly(&server.stranger().with("X-Forwarded-For", &addresses));
    let direct = Server::new();
    assert!((200..203).contains(&taken(250, |nth| from(&direct, format!("192.0.2.{nth}")))));
    let proxied = Server::with("--behind-proxy");
    assert!((200..203).contains(&taken(250, |nth| from(&proxied, format!("192.0.2.{nth}, 2001:db8::{nth}")))));
    from(&proxied, "2001:db8:1::1".to_owned()).is(422);
}

#[test]
fn downloads_are_limited_for_each_address() {
    let server = Server::new();
    assert!(taken(20_000, |_| server.stranger().get("/matches/none/recording")) >= 600);
    server.stranger().get("/ladder").is(200);
}

#[test]
fn slow_clients_and_a_flood_of_passwords_keep_nobody_out() {
    let server = Server::with("--behind-proxy");
    let ana = server.user("ana");
    let open = |request: &str| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    };
    let mut slow = Vec::from_iter((0..910).map(|_| open("GET / HTTP/1.1\r\nHost: ")));
    ana.get("/teams").is(200);
    assert!(matches!(slow[0].read(&mut [0]), Ok(0) | Err(_)), "the oldest was closed to make room");
    slow.clear();

    let body = json!({"name": "ana", "password": "a guess"}).to_string();
    let head = format!(
        "POST /api/v1/logins HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: {}",
        body.len()
    );
    let flood =
        Vec::from_iter((0..250).map(|nth| open(&format!("{head}\r\nX-Forwarded-For: 192.0.2.{nth}\r\n\r\n{body}"))));
    ana.call("DELETE", "/teams/NOR", Value::Null).is(204);
    let status = |mut stream: TcpStream| {
        let mut reply = [0; 12];
        stream.read_exact(&mut reply).map(|()| String::from_utf8_lossy(&reply[9..]).into_owned()).unwrap()
    };
    assert_eq!(
        std::collections::BTreeSet::from_iter(flood.into_iter().map(status)),
        ["401", "429"].map(str::to_owned).into()
    );
}
