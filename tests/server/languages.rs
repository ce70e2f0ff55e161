use std::process::Command;

use serde_json::{Value, json};

use crate::pages::form_token;
use crate::running::{Client, PASSWORD, PROGRAM, Reply, Server, in_an_hour, wait_for};

fn speaking(client: &Client, languages: &str) -> Client {
    client.with("Accept-Language", languages)
}

fn started_in(language: &str) -> Server {
    let (mut server, mut command) = (Server::new(), Command::new(PROGRAM));
    command.env("TOUCHLINE_LANG", language);
    server.start_again_by(command);
    server
}

#[track_caller]
fn assert_page(page: &Reply, language: &str, words: &str) {
    assert_eq!(page.header("content-language"), language);
    assert!(page.headers.get_all("vary").iter().any(|name| name == "Accept-Language"));
    let text = page.text();
    assert!(text.contains(&format!("<html lang=\"{language}\">")) && text.contains(words), "{words}: {text}");
}

#[test]
fn pages_and_their_errors_are_in_each_browsers_language_at_the_same_time() {
    let server = Server::new();
    server.user("ana");
    std::thread::scope(|scope| {
        for (language, [welcome, taken, no_page, unreadable]) in [
            ("en", ["Challenge a friend", "that name is already taken", "no such page", "cannot be read"]),
            ("pt-BR", ["Desafie um amigo", "este nome já está em uso", "esta página não existe", "possível ler"]),
        ] {
            let browser = speaking(&server.stranger(), language);
            scope.spawn(move || {
                for _ in 0..5 {
                    assert_page(&browser.page("/"), language, welcome);
                    // It is refused on the thread that writes.
                    assert_page(&browser.form("/sign-up", &format!("name=ana&password={PASSWORD}")), language, taken);
                    assert_page(&browser.page("/nowhere"), language, no_page);
                    assert_page(&browser.page("/ladder?page=x"), language, unreadable);
                }
            });
        }
    });
}

#[test]
fn the_most_wanted_language_is_chosen_and_otherwise_english() {
    let server = started_in("pt-BR");
    assert_page(&server.stranger().page("/"), "en", "Sign in");
    let (unordered, endless) = ("en;q=NaN,de;q=0.3,fr;q=0.8,".repeat(12) + "pt;q=0.1", "de,".repeat(9000));
    for (header, language) in [
        ("pt-BR,pt;q=0.9,en;q=0.8", "pt-BR"),
        ("en;q=0.5, pt-PT;q=0.9", "pt-BR"),
        ("pt;q=0.4, en-GB;q=0.6", "en"),
        ("de, pt;q=0.1", "pt-BR"),
        ("de, pt;q=0", "en"),
        (unordered.as_str(), "pt-BR"),
        (endless.as_str(), "en"),
        ("*", "en"),
        ("", "en"),
        (";;q==,,<b>../pt;q=x", "en"),
    ] {
        assert_page(&speaking(&server.stranger(), header).page("/"), language, "Touchline");
    }
}

#[test]
fn the_api_is_in_english_whatever_the_header_or_the_servers_own_language() {
    let refusals = |server: &Server, language: &str| {
        let ana = speaking(&server.sign_in("ana", PASSWORD), language);
        let file = ana.get("/teams/NOR").text();
        let replies = [
            ana.post("/accounts", json!({"name": "ana", "password": PASSWORD})),
            ana.post("/challenges", json!({"opponent": "zed", "team": "NOR"})),
            ana.put_team("NOR", &file.replacen("speed = ", "speed = 1", 1)),
            ana.get("/nowhere"),
        ];
        replies.map(|reply| reply.text())
    };
    let servers = ["en", "pt-BR"].map(started_in);
    servers.iter().for_each(|server| drop(server.user("ana")));
    let english = refusals(&servers[0], "en");
    assert!(english[0].contains("that name is already taken") && english[1].contains("no_such_user"));
    for server in &servers {
        assert_eq!(refusals(server, "pt-BR"), english);
        assert_eq!(refusals(server, "en"), english);
    }
}

#[test]
fn commentary_and_rounds_are_worded_for_each_reader_even_without_the_recording() {
    let server = started_in("pt-BR");
    let users = ["ana", "bob"].map(|name| server.user(name));
    let new = json!({"name": "L", "kind": "league", "starts": in_an_hour(), "minutes_between_rounds": 1});
    let league = format!("/competitions/{}", users[0].post("/competitions", new).is(201)["id"].as_str().unwrap());
    users.iter().for_each(|user| drop(user.call("PUT", &format!("{league}/entry"), json!({"team": "NOR"})).is(200)));
    server.edit("UPDATE competitions SET starts = starts - 9000, due = due - 9000");
    let finished = wait_for(|| Some(users[0].get(&league).is(200)).filter(|league| league["status"] == "finished"));
    let played = format!("/matches/{}", finished["rounds"][0]["fixtures"][0]["match"].as_str().unwrap());
    server.edit("DELETE FROM recordings");

    let [english, portuguese] = ["en", "pt-BR"].map(|language| speaking(&server.stranger(), language));
    assert_page(&english.page(&played), "en", "Full time");
    assert_page(&portuguese.page(&played), "pt-BR", "Fim de jogo");
    assert_page(&english.page(&league), "en", "Round 1");
    assert_page(&portuguese.page(&league), "pt-BR", "Rodada 1");
    for (route, words) in
        [(&league, "Round 1"), (&played, "Northbridge"), (&format!("{played}/commentary"), "Full time")]
    {
        let json: Value = portuguese.get(route).is(200);
        assert!(json == english.get(route).is(200) && json.to_string().contains(words), "{json}");
    }
}

#[test]
fn a_team_from_a_page_is_stored_the_same_in_any_language() {
    let server = Server::new();
    let positions = ["GK", "DF", "DF", "DF", "DF", "MF", "MF", "MF", "MF", "FW", "FW", "FW"];
    let rows = String::from_iter(positions.iter().zip(1..).map(|(position, nth)| format!("Silva {nth},{position}\n")));
    let stored = ["en", "pt-BR"].map(|language| {
        let user = server.user(language);
        let browser = speaking(&user.in_a_browser(), language);
        let (token, field) = (form_token(&browser), "--b\r\nContent-Disposition: form-data; name=");
        let form = format!(
            "{field}\"csrf\"\r\n\r\n{token}\r\n{field}\"name\"\r\n\r\nUploaded\r\n\
             {field}\"file\"; filename=\"squad.csv\"\r\n\r\nName,Position\n{rows}\r\n--b--\r\n"
        );
        browser.send("POST", "/teams/upload", "multipart/form-data; boundary=b", form.as_bytes()).is(200);
        browser.form("/teams/generate", &format!("csrf={token}&name=Generated&tactic=Gegenpress")).is(303);
        (user.get("/teams/UPL").text(), user.get("/teams").is(200))
    });
    assert!(stored[0].0.contains("Silva 12"), "{}", stored[0].0);
    assert_eq!(stored[0], stored[1]);
}
