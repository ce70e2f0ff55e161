//! The lessons, as a teacher would go through them, in the smallest window.

use crate::app::testing::User;

#[test]
fn each_lesson_shows_its_point_and_nothing_is_stored() {
    let mut user = User::new();
    user.click("Lessons").click("10×").wait_to_see("Two players took the same cell");
    assert!(["checks: it is free", "moves in", "a sleep of 300 µs widens it", "Resume"].iter().all(|it| user.sees(it)));

    user.click("No barrier");
    while user.wait().sees("No barrier: 0.00 m") {
        assert!(user.sees("Barrier: 0.00 m") && user.sees("in all four runs: 0"));
    }

    user.click("Deadlock").wait_to_see("Circular wait. Choose");
    assert!(user.sees(" waits for home-") && user.sees(" waits for away-"));
    user.click("Lock ordering").wait_to_see("makes a circular wait impossible");

    user.click("Slow thread").click("Remove the delay").wait_to_see("No thread is slowed");
    user.click("Starvation").wait_to_see("has won 0 of 3");
    assert!(user.click("History").sees("No matches yet"));
}
