//! The Online tab against a real server, as two people would use it.

use std::net::TcpListener;

use egui::{Key, Role};
use egui_kittest::kittest::Queryable;

use crate::app::testing::User;
use crate::server::Server;

impl User {
    fn sign_up(&mut self, server: &str, name: &str) -> &mut Self {
        self.click("Online").click("I am new").fill("Server", server).fill("Name", name);
        self.app.get_by_role_and_label(Role::PasswordInput, "Password").focus();
        self.wait().app.event(egui::Event::Text("correct horse".to_owned()));
        self.wait().click("Sign up")
    }
}

#[test]
fn a_challenge_is_made_answered_and_watched_with_both_plans_kept_secret() {
    let (folder, listener) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (address, server) =
        (listener.local_addr().unwrap().to_string(), Server::open(folder.path(), None, false).unwrap());
    let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
    let serving = std::thread::spawn(move || server.run_until(listener, || Ok(async { drop(stopped.await) })));

    let (mut ana, mut bob) = (User::new(), User::new());
    ana.sign_up(&address, "Ana").wait_to_see("rated 1500");
    bob.sign_up(&address, "ana").wait_to_see("That name is already taken");
    bob.fill("Name", "Bob").click("Sign up").wait_to_see("rated 1500");
    ana.choose("Strategy", "Go for it")
        .fill("Opponent", "Bob")
        .click("Send the challenge")
        .wait_to_see("You challenged Bob");

    bob.reopen().click("Online").wait_to_see("Ana challenged you with Northbridge");
    bob.click("Accept").wait_to_see("Ana v Bob").click("Report").wait_to_see("With those same shots");
    assert!(bob.sees("online") && !bob.sees("Advice") && !bob.sees("seed"));
    assert!(bob.click("Watch again").press(Key::T).sees("Both strategies are secret") && !bob.sees("Go for it"));
    assert!(bob.click("Close").click("Sign out").reopen().click("Online").sees("I am new"));

    drop(stop);
    serving.join().unwrap().unwrap();
    ana.reopen().click("Online").wait_to_see("The server cannot be reached");
}

#[test]
fn a_server_that_never_answers_holds_up_no_frame() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut user = User::new();
    assert!(user.sign_up(&silent.local_addr().unwrap().to_string(), "Ana").sees("Waiting for the server"));
    assert!(user.click("Match").sees("Kick off"));
}
