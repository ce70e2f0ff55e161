//! Each game, as people would play it.

use egui::Key;

use crate::app::testing::User;

impl User {
    fn in_the_clubhouse(game: &str) -> Self {
        let mut user = Self::new();
        user.click("Clubhouse").click(game);
        user
    }

    fn press_all(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |user, &key| user.press(key))
    }
}

#[test]
fn two_people_play_quarto_to_a_win_and_take_it_back() {
    let mut user = User::in_the_clubhouse("Quarto");
    user.click("Person");
    for (piece, cell) in
        [("1: small hollow red round", 1), ("4: large hollow red square", 2), ("6: large solid red round", 3)]
    {
        user.click(&format!("Piece {piece}")).click(&format!("Cell {cell}"));
    }
    assert!(user.sees("Player B’s turn: pick a piece"));
    assert!(user.click("Piece 7: small solid red square").click("Cell 4").sees("Player A wins: all four are red"));
    assert!(user.click("Undo").sees("Player A’s turn: place the small solid red square piece"));
}

#[test]
fn each_seat_has_its_own_five_keys_and_the_cursor_keeps_to_the_open_board() {
    let mut user = User::in_the_clubhouse("Ultimate tic-tac-toe");
    assert!(user.click("Person").press(Key::Enter).sees("Red’s turn: play in any open board"));
    assert!(user.press_all(&[Key::A, Key::Space]).sees("Blue’s turn: play in the top right board"));
    assert!(user.press_all(&[Key::D, Key::Space]).sees("Blue’s turn"));
    assert!(user.press_all(&[Key::ArrowUp, Key::ArrowRight, Key::Enter]).sees("Red’s turn: play in the bottom board"));

    user.click("Classic 3 × 3").click("Person");
    [1, 4, 2, 5].iter().for_each(|square| _ = user.click(&format!("Square {square}")));
    assert!(user.press(Key::Space).sees("Red wins"));
}

#[test]
fn the_computer_makes_both_its_moves_in_the_cube_and_undo_takes_them_back_too() {
    let mut user = User::in_the_clubhouse("Double 3D tic-tac-toe");
    user.click("Hard").click("Cell 14").wait_to_see("Your turn: place symbol 4");
    assert!(user.click("Undo").sees("Your turn: place symbol 1") && user.sees("Cell 14"));
}

#[test]
fn sides_cannot_be_swapped_in_the_middle_of_a_game() {
    let mut user = User::in_the_clubhouse("Double 3D tic-tac-toe");
    user.click("Easy").click("Cell 14").wait_to_see("Your turn: place symbol 4");
    assert!(user.click("The computer starts").sees("Your turn: place symbol 4"));
    user.click("New game").click("The computer starts").wait_to_see("Your turn: place symbol 2");
}
