//! The pages and forms, given odd values at random. tests/web_check.py does the same for the API.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::json;

use crate::pages::form_token;
use crate::running::{PASSWORD, Server, in_an_hour};

const REQUESTS: u32 = 2000;

/// A name in braces is filled in like the field of that name.
const ROUTES: [(&str, &str); 24] = [
    ("GET", "/"),
    ("GET", "/team"),
    ("GET", "/team/file"),
    ("GET", "/ladder"),
    ("GET", "/users/{user}"),
    ("GET", "/sign-in"),
    ("GET", "/challenges/new"),
    ("GET", "/challenges/{challenge}"),
    ("GET", "/competitions/{competition}"),
    ("GET", "/matches/{match}"),
    ("GET", "/matches/{match}/recording"),
    ("GET", "/matches/{match}/minutes/{minute}"),
    ("POST", "/sign-up"),
    ("POST", "/sign-in"),
    ("POST", "/teams/generate"),
    ("POST", "/teams/delete"),
    ("POST", "/challenges/new"),
    ("POST", "/challenges/{challenge}"),
    ("POST", "/challenges/{challenge}/decline"),
    ("POST", "/challenges/{challenge}/withdraw"),
    ("POST", "/competitions"),
    ("POST", "/competitions/{competition}"),
    ("POST", "/competitions/{competition}/leave"),
    ("POST", "/matches/{match}/reveal"),
];

const ODD: [&str; 22] = [
    "",
    " ",
    "\0",
    "\r\nX: y",
    "0",
    "-1",
    "65535",
    "2147483647",
    "-2147483648",
    "18446744073709551615",
    "NaN",
    "<script>x",
    "\"><script>x",
    "' OR 1=1 --",
    "{ $name }",
    "//example.org",
    "İß\u{202e}⚽",
    "9999-12-31T23:59",
    "-009999-01-01T00:00",
    "2027-02-30T24:00",
    r#"{"team": "NOR", "strategy": "<script>x"}"#,
    r#"{"team": "\u0000"}"#,
];

fn encoded(text: &str) -> String {
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

#[test]
fn no_page_or_form_fails_or_passes_on_a_script() {
    let server = Server::with("--behind-proxy");
    let (ana, bob, time) = (server.user("ana"), server.user("bob"), in_an_hour());
    let played = ana.challenge("bob", json!({}));
    bob.accept(&played).is(200);
    let league = json!({"name": "Friday", "kind": "league", "starts": time, "minutes_between_rounds": 60});
    let (league, game) = (bob.post("/competitions", league).is(201), ana.wait_for_its_match(&played));
    let open = bob.challenge("ana", json!({"kick_off": time}));
    let id = |route: &str| route.rsplit('/').next().unwrap().to_owned();
    let (game, open) = (id(&game), id(&open));
    let ordinary = [
        ("user", "bob"),
        ("challenge", &open),
        ("competition", league["id"].as_str().unwrap()),
        ("match", &game),
        ("minute", "3"),
        ("page", "1"),
        ("next", "/teams"),
        ("name", "Rovers"),
        ("password", PASSWORD),
        ("team", "RCO"),
        ("tactic", "Gegenpress"),
        ("opponent", "bob"),
        ("entry", r#"{"team": "NOR"}"#),
        ("time", &time[..16]),
        ("offset", "0"),
        ("kind", "cup"),
        ("gap", "60"),
    ];

    let (browser, mut rng, mut forms_done) = (ana.in_a_browser(), Xoshiro256PlusPlus::seed_from_u64(1), 0);
    let token = form_token(&browser);
    for nth in 0..REQUESTS {
        let &(method, route) = ROUTES.choose(&mut rng).unwrap();
        let (mut path, mut fields) = (route.to_owned(), format!("csrf={token}"));
        for (key, value) in ordinary {
            let value = match rng.random_range(0..20) {
                0..4 => encoded(ODD.choose(&mut rng).unwrap()),
                4 => encoded(ODD.choose(&mut rng).unwrap()).repeat(20),
                // Not UTF-8.
                5 => "%FF".repeat(usize::from(rng.random_bool(0.1))),
                _ => encoded(value),
            };
            path = path.replace(&format!("{{{key}}}"), &value);
            fields += &format!("&{key}={value}");
        }
        // An address for each request, so that the rate limits refuse none.
        let client = browser.with("X-Forwarded-For", &std::net::Ipv4Addr::from((10 << 24) + nth).to_string());
        let client = client.with("Accept-Language", ["en", "pt-BR", "pt;q=NaN,;q=,*"].choose(&mut rng).unwrap());
        let url = format!("{path}?{fields}");
        let reply = if method == "GET" { client.page(&url) } else { client.form(&url, &fields) };
        let is_safe = !reply.text().contains("<script>x");
        assert!(reply.status < 500 && is_safe, "{method} {path} {fields}: {}\n{}", reply.status, reply.text());
        forms_done += u32::from(method == "POST" && reply.status < 400);
    }
    assert!(forms_done > 100, "only {forms_done} forms got past the checks");
}
