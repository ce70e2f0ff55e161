//! The lists of challenges, results and the ladder.

use egui::{Align2, Button, RichText, Ui};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Action;
use crate::app::widgets::{self, bold, dim, primary_button, text_in, two_lines};
use crate::formats::online::{Challenge, ChallengeStatus, MatchLine, Rated};
use crate::workflows::online::Overview;

const ROW: f32 = 40.0;
const GONE: &str = "a former user";

pub fn challenges(ui: &mut Ui, overview: &Overview) -> Option<Action> {
    let current = Vec::from_iter(overview.challenges.iter().filter(|it| it.status != ChallengeStatus::Played));
    if current.is_empty() {
        widgets::dim_text(ui, "Nothing is waiting. Challenge somebody by his name.");
    }
    let row = |it: &Challenge| ui.push_id(&it.id, |ui| challenge(ui, it, &overview.profile.rated.name)).inner;
    current.into_iter().map(row).fold(None, Option::or)
}

fn challenge(ui: &mut Ui, challenge: &Challenge, me: &String) -> Option<Action> {
    let is_mine = challenge.challenger.as_ref() == Some(me);
    let title = match is_mine {
        true => format!("You challenged {}", challenge.opponent.as_deref().unwrap_or(GONE)),
        false => format!("{} challenged you with {}", challenge.challenger.as_deref().unwrap_or(GONE), challenge.team),
    };
    let when = challenge.kick_off.map_or("On acceptance".to_owned(), local_time);
    let terms = [
        Some(&*when),
        challenge.knockout.then_some("knockout"),
        (!challenge.level_traits).then_some("own traits, if both agree"),
    ];
    let [words, buttons] = widgets::columns(widgets::row(ui, ROW), 8.0, [0.0, 144.0]);
    two_lines(
        ui,
        words,
        Align2::LEFT_CENTER,
        bold(title, 13.0),
        Vec::from_iter(terms.into_iter().flatten()).join(" · "),
    );
    let ui = &mut widgets::right_to_left(ui, buttons);
    let call_off = |name| (Button::new(name), Action::CallOff(challenge.clone()));
    match challenge.status {
        ChallengeStatus::Open if is_mine => widgets::buttons(ui, [call_off("Withdraw")]),
        ChallengeStatus::Open => widgets::buttons(
            ui,
            [(primary_button("Accept"), Action::Accept(challenge.id.clone())), call_off("Decline")],
        ),
        status => {
            ui.label(dim(status.word()));
            None
        }
    }
}

pub fn results(ui: &mut Ui, lines: &[MatchLine]) -> Option<Action> {
    if lines.is_empty() {
        widgets::dim_text(ui, "No matches yet.");
    }
    lines.iter().map(|line| ui.push_id(&line.id, |ui| result(ui, line)).inner).fold(None, Option::or)
}

fn result(ui: &mut Ui, line: &MatchLine) -> Option<Action> {
    let ([home, away], [home_user, away_user], [home_goals, away_goals]) =
        (&line.teams[..], &line.users[..], &line.goals[..])
    else {
        return None;
    };
    let kicks = if let Some([home, away]) = line.shootout.as_deref() {
        format!(" ({home}–{away} on penalties)")
    } else {
        String::new()
    };
    let users = format!("{} v {}", home_user.as_deref().unwrap_or(GONE), away_user.as_deref().unwrap_or(GONE));
    let [words, buttons] = widgets::columns(widgets::row(ui, ROW), 8.0, [0.0, 144.0]);
    let title = bold(format!("{home} {home_goals}–{away_goals} {away}{kicks}"), 13.0);
    two_lines(ui, words, Align2::LEFT_CENTER, title, format!("{users} · {}", local_time(line.played)));
    let open = |name, at_the_report| (Button::new(name), Action::Open { id: line.id.clone(), at_the_report });
    widgets::buttons(&mut widgets::right_to_left(ui, buttons), [open("Report", true), open("Watch", false)])
}

pub fn ladder(ui: &mut Ui, ladder: &[Rated]) -> Option<Action> {
    if ladder.is_empty() {
        widgets::dim_text(ui, "One match puts you on it.");
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let row = |(user, place): (&Rated, u32)| {
        let row = widgets::list_row(ui, 26.0, false, &format!("Challenge {}", user.name));
        let [rank, name, rating] = widgets::columns(row.rect.shrink2(egui::vec2(4.0, 0.0)), 4.0, [26.0, 0.0, 40.0]);
        text_in(ui, rank, Align2::LEFT_CENTER, dim(place));
        text_in(ui, name, Align2::LEFT_CENTER, RichText::new(&user.name));
        text_in(ui, rating, Align2::RIGHT_CENTER, bold(user.rating, 13.0));
        row.clicked().then(|| Action::Pick(user.name.clone()))
    };
    ladder.iter().zip(1..).map(row).fold(None, Option::or)
}

fn local_time(at: Timestamp) -> String {
    at.to_zoned_datetime(TimeZone::system()).strftime("%a %-d %b, %H:%M").to_string()
}
