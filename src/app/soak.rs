//! The app under long and aimless use. Each test counts what its process holds, or moves it, so run one at a time.

use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable, by};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use super::testing::User;

const TABS: [&str; 6] = ["Match", "Teams", "Lab", "Competitions", "History", "Clubhouse"];
/// None has a slash or a tilde, so no typed path leaves the test's folder.
const TEXTS: [&str; 14] = [
    "",
    " ",
    "0",
    "7",
    "-1",
    "45",
    "99999999999999999999999",
    "1e9",
    "NaN",
    "'; DROP TABLE teams; --",
    "<a>&\"b\",",
    "Ёлка Ωμέγα",
    "4-4-2",
    "A name of sixty characters, which is as long as any may be!!!",
];
const KEYS: [Key; 29] = {
    use Key::*;
    [
        Enter, Escape, Space, Tab, Backspace, Delete, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Home, End, PageUp,
        PageDown, Plus, Minus, E, H, K, L, N, P, R, S, V, W, Z, Num3, Num5,
    ]
};

/// Threads, open files, and resident megabytes.
fn resources() -> [usize; 3] {
    let count = |folder| std::fs::read_dir(folder).unwrap().count();
    let pages: usize = std::fs::read_to_string("/proc/self/statm").unwrap().split(' ').nth(1).unwrap().parse().unwrap();
    [count("/proc/self/task"), count("/proc/self/fd"), pages / 256]
}

#[track_caller]
fn wait_until(is_right: impl Fn([usize; 3]) -> bool) {
    let began = Instant::now();
    while !is_right(resources()) {
        assert!(began.elapsed() < Duration::from_secs(60), "it holds {:?}", resources());
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
#[ignore = "takes minutes, and needs its process to itself"]
fn live_matches_that_are_left_at_random_leave_nothing_behind() {
    let (mut user, rng, mut counts) = (User::new(), &mut Rng::seed_from_u64(1), Vec::new());
    let before = resources();
    for _ in 0..200 {
        user.click("Kick off").click(["1×", "10×", "100×"].choose(rng).unwrap());
        wait_until(|now| now[0] > before[0] + 20);
        for _ in 0..rng.random_range(0..6) {
            std::thread::sleep(Duration::from_millis(rng.random_range(0..80)));
            user.press(
                *[Key::Space, Key::Space, Key::ArrowLeft, Key::Home, Key::L, Key::K, Key::End].choose(rng).unwrap(),
            );
        }
        user.click("Leave");
        while !user.sees("Kick off") {
            user.click(if user.sees("Leave the match") { "Leave the match" } else { "Leave" });
        }
        wait_until(|now| now[..2] == before[..2]);
        counts.push(resources());
    }
    println!(
        "Threads, files and MB: {before:?} at first, then every 20th: {:?}",
        Vec::from_iter(counts.iter().step_by(20))
    );
    let least = |counts: &[[usize; 3]]| counts.iter().map(|count| count[2]).min().unwrap();
    assert!(least(&counts[150..]) <= least(&counts[50..100]) + 10, "memory grows");
}

impl User {
    fn press_and_release(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)]
            .into_iter()
            .for_each(|it| self.app.event(it));
    }

    /// Gives the name of what it clicked.
    fn do_anything(&mut self, rng: &mut Rng) -> Option<String> {
        let mut anywhere = || pos2(rng.random_range(0.0..1024.0), rng.random_range(48.0..640.0));
        let (here, there) = (anywhere(), anywhere());
        // The system's file chooser is not ours, and a path that is suggested lies outside the test's folder.
        let path = self.app.query_by_role_and_label(Role::TextInput, "Path").map(|it| it.value().unwrap_or_default());
        let has_a_path = path.is_some();
        if path.is_some_and(|path| path.contains('/')) {
            self.fill("Path", "file");
        }
        let may_write = has_a_path || self.sees("GIF");
        match rng.random_range(0..100) {
            0..4 if !may_write => self.press_and_release(here, there),
            4..8 if !may_write => self.press_and_release(here, here),
            8..11 => {
                self.app.event(Event::PointerMoved(here));
                let (unit, delta, phase) =
                    (egui::MouseWheelUnit::Point, vec2(0.0, there.y - here.y), egui::TouchPhase::Move);
                self.app.event(Event::MouseWheel {
                    unit,
                    delta,
                    phase,
                    modifiers: Modifiers::NONE,
                    source: egui::MouseWheelSource::Wheel,
                });
            }
            11..25 => {
                let key = KEYS.choose(rng).filter(|&&key| !has_a_path || key != Key::Tab)?;
                self.app.key_press_modifiers(
                    *[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND].choose(rng)?,
                    *key,
                );
            }
            _ => {
                let is_a_control = by().predicate(|node| {
                    let is_barred = node.is_disabled()
                        || node.role() == Role::Tab
                        || node.label().is_some_and(|it| it.starts_with("Browse") || it == "GIF" || it == "Language");
                    !is_barred && node.data().supports_action(egui::accesskit::Action::Click)
                });
                let controls: Vec<_> = self.app.query_all(is_a_control).collect();
                // What is on top, such as a menu or a dialog, comes last.
                let control =
                    controls[if rng.random_bool(0.4) { controls.len().saturating_sub(8) } else { 0 }..].choose(rng)?;
                let node = control.accesskit_node();
                let (name, takes_text) = (node.label(), matches!(node.role(), Role::TextInput | Role::SpinButton));
                if has_a_path {
                    control.click_accesskit()
                } else {
                    control.click()
                }
                if takes_text {
                    if rng.random() {
                        self.app.key_press_modifiers(Modifiers::COMMAND, Key::A);
                    }
                    self.app.event(Event::Text((*TEXTS.choose(rng)?).to_owned()));
                }
                return name;
            }
        }
        None
    }
}

#[test]
#[ignore = "takes minutes, and needs its process to itself; TOUCHLINE_SOAK=FIRST..END picks other seeds"]
fn a_random_clicker_and_typist_breaks_nothing() {
    let (range, mut clicked) =
        (std::env::var("TOUCHLINE_SOAK").unwrap_or("0..6".to_owned()), std::collections::BTreeSet::new());
    let (first, end) = range.split_once("..").unwrap();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let (mut user, rng) = (User::new(), &mut Rng::seed_from_u64(seed));
        std::env::set_current_dir(user.database.parent().unwrap()).unwrap();
        println!("Seed {seed}");
        for step in 0..2400 {
            if step % 100 == 0 {
                user.press(Key::Escape)
                    .app
                    .get_by_role_and_label(Role::Tab, TABS[step / 100 % TABS.len()])
                    .click_accesskit();
            }
            clicked.extend(user.wait().do_anything(rng));
        }
        let store = user.store();
        assert!(store.teams().unwrap().iter().all(|(_, team)| team.errors().is_empty()));
        store.matches("").unwrap().iter().for_each(|stored| _ = store.recording(stored.id).unwrap());
        store.competitions().unwrap().iter().for_each(|stored| _ = store.competition(stored.id).unwrap());
        let db = rusqlite::Connection::open(&user.database).unwrap();
        assert_eq!(db.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
        assert!(!db.prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());
        std::env::set_current_dir(env!("CARGO_MANIFEST_DIR")).unwrap();
    }
    println!("{} different controls were clicked: {clicked:?}", clicked.len());
}
