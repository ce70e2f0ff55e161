//! Drawing a tactic's two shapes and its set pieces, and giving orders.

use super::*;
use crate::club::testing::plain_team;
use crate::club::{
    Delivery, Focus, Mark, Marking, Off, On, PlayerRole, PlayerScale, Point, ReadyTactic, Style, Tactic, TeamScale,
};
use crate::formats::testing::team_with_orders;

impl User {
    /// With this team in Northbridge's place, and its tactics open.
    fn editing(team: Team) -> Self {
        let mut user = Self::new();
        user.edit_elsewhere("NOR", |stored| *stored = team);
        user.click("Teams").click("Tactics");
        user
    }

    fn reds(&self) -> Team {
        self.stored("Reds").unwrap()
    }

    fn tactic(&self) -> Tactic {
        self.reds().tactics.remove(0)
    }

    fn raise(&mut self, scale: &str) -> &mut Self {
        self.control(scale).focus();
        self.wait().press(Key::ArrowRight)
    }

    fn drag_by(&mut self, label: &str, x: f32, y: f32) -> &mut Self {
        self.drag(self.place_of(label), self.place_of(label) + vec2(x, y))
    }
}

#[test]
fn a_drag_with_the_ball_moves_only_that_place_and_back_onto_the_other_undoes_it() {
    let mut user = User::editing(plain_team("Reds"));
    let (before, without) = (user.tactic(), user.place_of("2  Reds 2"));
    user.click("With ball").drag_by("2  Reds 2", 50.0, 0.0);
    let (base, moved) = (before.position_of(2).unwrap(), user.tactic().with_ball(2).unwrap());
    assert!(user.tactic().positions == before.positions && moved.y < base.y - 100 && (moved.x - base.x).abs() < 5);
    assert_eq!(user.click("Without ball").place_of("2  Reds 2"), without);
    assert_eq!(user.click("With ball").drag(without + vec2(50.0, 0.0), without).tactic(), before);

    user.fill("y", "-100");
    assert_eq!(user.tactic().orders_of(2).with_ball, Some(Point { x: base.x, y: -100 }));
    assert!(user.fill("y", "-701").click("Corner").click("Show me").sees("Number 2 is off the pitch: y is -701"));
    assert_eq!(user.click("Reset position").tactic(), before);
}

#[test]
fn a_role_sets_the_scales_and_one_that_is_moved_overrides_it_until_it_is_reset() {
    let mut user = User::editing(plain_team("Reds"));
    let role = PlayerRole::Libero.definition();
    user.click("4  Reds 4").choose("Role", "Libero");
    assert!(user.sees(PlayerRole::Libero.about()) && user.sees("steps into midfield") && !user.sees("Reset Risk"));
    let his = user.raise("Risk").tactic().orders_of(4).clone();
    assert_eq!(his.role, Some(PlayerRole::Libero));
    assert_eq!(Vec::from_iter(his.scales), [(PlayerScale::Risk, role.scale(PlayerScale::Risk) + 1)]);
    assert!(user.sees("more chances, but more passes lost"));
    assert!(user.click("Reset Risk").tactic().orders_of(4).scales.is_empty());
    assert_eq!(user.undo().tactic().orders_of(4).scales.len(), 1);

    assert_eq!(user.choose("Marks", "Their striker").tactic().orders_of(4).mark, Some(Mark::Striker));
    assert_eq!(user.choose("Marks", "Their number").tactic().orders_of(4).mark, Some(Mark::Shirt(10)));
    user.control("Shirt to mark").focus();
    user.wait().type_in("23").press(Key::Enter);
    assert_eq!(user.tactic().orders_of(4).mark, Some(Mark::Shirt(23)));
}

#[test]
fn a_scale_starts_from_its_preset_and_a_preset_that_is_picked_takes_it_back() {
    let mut user = User::editing(plain_team("Reds"));
    user.click("Team").click("High").choose("Style", "Short").raise("Line").raise("Directness").raise("Mentality");
    let tactic = user.tactic();
    assert_eq!((tactic.pressing, tactic.style), (Pressing::High, Style::Short));
    let raised = [TeamScale::Line, TeamScale::Directness, TeamScale::Mentality].map(|it| (it, tactic.preset(it) + 1));
    assert_eq!(Vec::from_iter(tactic.orders.scales), raised);

    user.click("High").choose("Style", "Long").choose("Focus", "Left").click("Offside trap").click("Chase the score");
    let orders = user.tactic().orders;
    assert_eq!(Vec::from_iter(orders.scales.into_keys()), [TeamScale::Mentality]);
    assert_eq!((orders.focus, orders.offside_trap, orders.chase_score), (Focus::Left, true, false));
}

#[test]
fn a_corner_is_designed_by_dragging_and_nobody_else_moves() {
    let mut user = User::editing(plain_team("Reds"));
    user.click("Corner").choose("Corners", "7  Reds 7").choose("Delivery", "Far").choose("Target", "4  Reds 4");
    let everybody = |user: &User| [2, 3, 4, 5, 6, 8, 9, 10, 11].map(|it| user.place_of(&format!("{it}  Reds {it}")));
    let mut expected = everybody(&user);
    expected[6] += vec2(-60.0, 50.0);
    user.drag_by("9  Reds 9", -60.0, 50.0);
    assert!(everybody(&user).iter().zip(expected).all(|(is, should)| is.distance(should) < 1.5));
    let orders = user.click("Zonal").click("3").tactic().orders;
    assert_eq!((orders.corner.delivery, orders.corner.target, orders.corner.places.len()), (Delivery::Far, Some(4), 8));
    assert_eq!((orders.defend_set_pieces.marking, orders.defend_set_pieces.stay_up), (Marking::Zonal, 3));
    assert_eq!(orders.free_kick, Default::default());

    assert_eq!(user.click("Reset to default").tactic().orders.corner.places, []);
    assert!(user.click("Free kick").undo().sees("OUR CORNER"));
    assert_eq!(user.tactic().orders, orders);
}

#[test]
fn no_change_of_players_leaves_an_order_that_does_not_fit() {
    let mut user = User::editing(team_with_orders());
    // Number 4 marks a man and is the corner's target, and number 1 is a sweeper keeper.
    assert!(user.click("Team").choose("Goalkeeper", "4  Reds 4").sees("All changes saved"));
    assert_eq!((user.tactic().goalkeeper, user.tactic().orders.corner.target), (Some(4), None));

    user.undo().click("With ball");
    user.drag(user.place_of("9  Reds 9"), user.place_of("1  Reds 1"));
    assert_eq!(user.tactic().player_role(9), Some(PlayerRole::SweeperKeeper));
    assert_eq!(user.tactic().with_ball(1).map(|at| (at.x, at.y)), Some((100, -370)));
    assert_eq!(user.click("4  Reds 4").click("17  Reds 17").tactic().orders.corner.target, Some(17));
    assert!(user.click("Leave out").sees("All changes saved") && user.tactic().orders.corner.target.is_none());
}

#[test]
fn a_ready_tactic_fills_itself_and_a_duplicate_keeps_every_order() {
    let (mut user, ready) = (User::editing(team_with_orders()), &ReadyTactic::all()[1]);
    user.click("Duplicate").click("New tactic").click(&format!("Start from {}", ready.label()));
    let Team { mut tactics, players, .. } = user.reds();
    assert_eq!(std::mem::replace(&mut tactics[1].name, "Every order".to_owned()), "Every order (2)");
    assert_eq!(tactics[1..], [tactics[0].clone(), ready.line_up(ready.name.clone(), &players)]);
}

#[test]
fn a_duplicate_of_a_strategy_keeps_its_switches() {
    let strategies = User::on_the_teams_tab().click("Strategies").click("Duplicate").northbridge().strategies;
    let (first, copy) = (&strategies[0], &strategies[2]);
    assert_eq!((copy.name.as_str(), &copy.start, &copy.switches), ("Default (2)", &first.start, &first.switches));
}

#[test]
fn generated_teams_play_different_ready_tactics() {
    let mut user = User::on_the_teams_tab();
    let names = ["One", "Two"]
        .map(|name| user.click("New team").type_in(name).click("Create").stored(name).unwrap().tactics.remove(0).name);
    assert!(names[0] != names[1] && names.iter().all(|name| ReadyTactic::all().iter().any(|it| it.name == *name)));
}

#[test]
fn the_preview_plays_trial_matches_then_rests_and_an_edit_starts_them_again() {
    let mut user = User::editing(plain_team("Reds"));
    user.click("9  Reds 9").click("Preview").wait_to_see("over 3 trial matches");
    assert!(user.sees("m deeper and"), "a striker drops back without the ball");
    assert!(user.app.try_run().is_ok(), "nothing asks for more frames");
    assert!(user.fill("Tactic name", "Renamed").sees("over 3 trial matches"));
    assert!(!user.raise("Runs").sees("over 3 trial matches") && user.sees("Playing trial match"));
}

#[test]
fn a_switch_can_leave_both_players_to_a_rule() {
    let mut user = User::editing(plain_team("Reds"));
    user.click("Strategies").click("+ Switch").choose("Order", "Bring on a substitute");
    user.choose("Comes on", "The best fit").choose("Goes off", "The most tired");
    assert!(user.sees("bring on the best fit for the most tired"));
    assert_eq!(user.reds().strategies[0].switches[0].order.players(), Some((Some(Off::MostTired), Some(On::BestFit))));
    user.choose("Comes on", "17  Reds 17").choose("Goes off", "9  Reds 9");
    assert_eq!(user.reds().strategies[0].switches[0].order, Order::Substitution { off: Some(9), on: Some(17) });
}
