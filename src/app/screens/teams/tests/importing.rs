//! Bringing teams in, and writing them out.

use super::*;

#[test]
fn a_file_dropped_on_any_tab_is_previewed_and_one_of_its_clubs_taken() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut user = User::new();
    let file = user.database.with_file_name("league.csv");
    std::fs::write(&file, "club,name,position\nAces,Ana,GK\nBees,Bia,ST\n").unwrap();
    user.app.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(file)));
    assert!(user.wait().sees("Import 2 teams"));
    user.choose("Team", "Bees").click("Only this team (of 2)").click("Import the team");
    assert_eq!(["Aces", "Bees"].map(|name| user.stored(name).is_some()), [false, true]);
}

#[test]
fn an_exported_team_imports_back_and_replaces_nothing_unasked() {
    let mut user = User::on_the_teams_tab();
    let (file, before) = (user.database.with_file_name("mine.toml"), user.northbridge());
    user.click("Export…").fill("Path", file.to_str().unwrap()).click("Export").click("Close").fill("Coach", "Me");
    assert!(user.click("Import").fill("Path", "/no/such/file.csv").click("Open").sees("file.csv"));
    assert!(
        user.fill("Path", file.to_str().unwrap())
            .click("Open")
            .click("Import the team")
            .sees("Northbridge already exists")
    );
    assert_eq!(user.northbridge().coach, "Me");
    assert_eq!(user.click("Replace").click("Import the team").northbridge(), before);
}

#[test]
fn enter_exports_to_a_new_file_but_replaces_none() {
    let mut user = User::on_the_teams_tab();
    let [old, new] = ["old.toml", "new.toml"].map(|name| user.database.with_file_name(name));
    std::fs::write(&old, "mine").unwrap();
    user.click("Export…");
    for file in [&old, &new] {
        user.fill("Path", file.to_str().unwrap()).press(egui::Key::Enter);
    }
    assert_eq!(std::fs::read_to_string(old).unwrap(), "mine");
    assert!(std::fs::read_to_string(new).unwrap().contains("Northbridge"));
}
