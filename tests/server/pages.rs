use serde_json::json;
use touchline::formats::{sample_teams, team_to_toml};

use crate::running::{Client, PASSWORD, Server, in_an_hour};

/// The token that his forms carry.
pub fn form_token(browser: &Client) -> String {
    browser.page("/account").text().split("name=\"csrf\" value=\"").nth(1).unwrap()[..64].to_owned()
}

#[test]
fn the_cookie_is_kept_from_scripts_and_other_sites_and_every_reply_has_a_policy() {
    let server = Server::with("--behind-proxy");
    server.user("ana");
    let sign_in = |client: Client, next: &str| {
        client.form(&format!("/sign-in?next={next}"), &format!("name=ana&password={PASSWORD}"))
    };
    let [plain, secure] =
        [server.stranger(), server.stranger().with("X-Forwarded-Proto", "https")].map(|it| sign_in(it, "/teams"));
    assert!(["HttpOnly", "SameSite=Lax"].iter().all(|it| plain.header("set-cookie").contains(it)));
    assert_eq!([&plain, &secure].map(|reply| reply.header("set-cookie").contains("Secure")), [false, true]);
    assert_eq!(plain.header("location"), "/teams");
    for elsewhere in ["//example.org", "/%5Cexample.org", "https://example.org", "/%0d%0aX:%201"] {
        assert_eq!(sign_in(server.stranger(), elsewhere).header("location"), "/");
    }
    for path in ["/", "/nowhere", "/style.css", "/api/v1/ladder"] {
        assert!(
            server.stranger().page(path).header("content-security-policy").starts_with("default-src 'none'"),
            "{path}"
        );
    }
}

#[test]
fn no_form_works_without_its_token_or_from_another_site_and_the_api_takes_no_cookie() {
    let server = Server::new();
    let (ana, bob) = (server.user("ana").in_a_browser(), server.user("bob").in_a_browser());
    let fields = format!("team=NOR&name=x&tactic=x&password={PASSWORD}&new_password={PASSWORD}");
    for path in [
        "/sign-out",
        "/sign-out-everywhere",
        "/account/password",
        "/account/delete",
        "/teams/generate",
        "/teams/delete",
        "/challenges/new",
        "/challenges/x",
        "/challenges/x/decline",
        "/challenges/x/withdraw",
        "/competitions",
        "/competitions/x",
        "/competitions/x/leave",
        "/competitions/x/cancel",
        "/matches/x/reveal",
    ] {
        ana.form(path, &fields).is(403);
        ana.form(path, &format!("{fields}&csrf={}", form_token(&bob))).is(403);
        ana.with("Origin", "https://example.org").form(path, &format!("{fields}&csrf={}", form_token(&ana))).is(403);
        assert!(server.stranger().form(path, &fields).header("location").starts_with("/sign-in"), "{path}");
    }
    ana.send("POST", "/teams/upload", "multipart/form-data; boundary=b", b"--b--\r\n").is(403);
    for path in ["/sign-in", "/sign-up"] {
        server
            .stranger()
            .with("Sec-Fetch-Site", "cross-site")
            .form(path, &format!("name=ana&password={PASSWORD}"))
            .is(403);
    }
    ana.get("/teams").is(401);
    ana.form("/teams/delete", &format!("team=NOR&csrf={}", form_token(&ana))).is(303);
}

#[test]
fn names_stay_text_in_pages_sql_headers_and_the_log() {
    const MARKUP: &str = "<script>alert(1)</script>\"><img src=x>'); DROP TABLE users; --";
    let server = Server::new();
    let (ana, bob) = (server.user("o'neil --"), server.user("bob"));
    let mut team = sample_teams()[0].clone();
    team.name = MARKUP.to_owned();
    team.players.iter_mut().for_each(|player| player.name = MARKUP.replace(' ', "_"));
    team.strategies[0].name = MARKUP.to_owned();
    ana.put_team("NOR", &team_to_toml(&team)).is(200);
    let [played, open] = [(); 2].map(|()| ana.challenge("bob", json!({})));
    bob.accept(&played).is(200);
    let league = ana.post(
        "/competitions",
        json!({"name": &MARKUP[..40], "kind": "league", "starts": in_an_hour(), "minutes_between_rounds": 1}),
    );
    let league = format!("/competitions/{}", league.is(201)["id"].as_str().unwrap());
    ana.call("PUT", &format!("{league}/entry"), json!({"team": "NOR"})).is(200);

    let played = bob.wait_for_its_match(&played);
    for path in [
        "/",
        "/teams",
        "/team?team=NOR",
        "/challenges/new",
        "/users/o%27neil%20--",
        "/competitions",
        &league,
        &open,
        &played,
    ] {
        let page = ana.in_a_browser().page(path).text();
        assert!(
            page.contains("&lt;script&gt;") && !page.contains("<script>") && !page.contains("<img src=x"),
            "{path}"
        );
    }
    let echoed = ana.in_a_browser().page("/challenges/new?opponent=%22%3E%3Cscript%3E").text();
    assert!(echoed.contains("&quot;&gt;&lt;script&gt;"));
    ana.in_a_browser().page("/team/file?team=%0d%0aX-Planted:%201").is(404);
    ana.get("/matches/%0d%0aX-Planted:%201/recording").is(404);
    ana.get("/users/%0aPlanted%1b").is(404);
    assert!(server.log().contains("/users/{name}") && !server.log().contains("Planted"));
}
