//! The lists of challenges, results and the ladder.

use egui::{Align2, Button, RichText, Ui};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use touchline_text::t;

use super::Action;
use crate::app::widgets::{self, bold, dim, primary_button, text_in, two_lines};
use crate::formats::online::{Challenge, ChallengeStatus, MatchLine, Rated};
use crate::workflows::online::Overview;

const ROW: f32 = 40.0;

pub fn challenges(ui: &mut Ui, overview: &Overview) -> Option<Action> {
    let current = Vec::from_iter(overview.challenges.iter().filter(|it| it.status != ChallengeStatus::Played));
    if current.is_empty() {
        widgets::dim_text(ui, t!("online-no-challenges"));
    }
    let row = |it: &Challenge| ui.push_id(&it.id, |ui| challenge(ui, it, &overview.profile.rated.name)).inner;
    current.into_iter().map(row).fold(None, Option::or)
}

fn challenge(ui: &mut Ui, challenge: &Challenge, me: &String) -> Option<Action> {
    let is_mine = challenge.challenger.as_ref() == Some(me);
    let title = match is_mine {
        true => t!("online-you-challenged", name = user_name(&challenge.opponent)),
        false => t!("online-challenged-you", name = user_name(&challenge.challenger), team = challenge.team),
    };
    let when = challenge.kick_off.map_or(t!("online-when-accepted").to_owned(), local_time);
    let terms = [
        Some(&*when),
        challenge.knockout.then_some(t!("online-term-knockout")),
        (!challenge.level_traits).then_some(t!("online-term-own-traits")),
    ];
    let terms = Vec::from_iter(terms.into_iter().flatten()).join(" · ");
    let call_off = |name| (Button::new(name), Action::CallOff(challenge.clone()));
    row_with_buttons(ui, title, terms, |ui| match challenge.status {
        ChallengeStatus::Open if is_mine => widgets::buttons(ui, [call_off(t!("online-withdraw"))]),
        ChallengeStatus::Open => widgets::buttons(
            ui,
            [
                (primary_button(t!("online-accept")), Action::Accept(challenge.id.clone())),
                call_off(t!("online-decline")),
            ],
        ),
        status => {
            ui.label(dim(status.label()));
            None
        }
    })
}

pub fn results(ui: &mut Ui, lines: &[MatchLine]) -> Option<Action> {
    if lines.is_empty() {
        widgets::dim_text(ui, t!("online-no-matches"));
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
        format!(" ({})", t!("web-on-penalties", home, away))
    } else {
        String::new()
    };
    let users = t!("versus", home = user_name(home_user), away = user_name(away_user));
    let title = format!("{home} {home_goals}–{away_goals} {away}{kicks}");
    let details = format!("{users} · {}", local_time(line.played));
    let open = |name, at_the_report| (Button::new(name), Action::Open { id: line.id.clone(), at_the_report });
    row_with_buttons(ui, title, details, |ui| {
        widgets::buttons(ui, [open(t!("online-report"), true), open(t!("watch"), false)])
    })
}

/// The words get the room that the buttons leave.
fn row_with_buttons(
    ui: &mut Ui,
    title: String,
    details: String,
    buttons: impl FnOnce(&mut Ui) -> Option<Action>,
) -> Option<Action> {
    let row = widgets::row(ui, ROW);
    let mut right = widgets::right_to_left(ui, row);
    let action = buttons(&mut right);
    two_lines(ui, row.with_max_x(right.min_rect().left() - 8.0), Align2::LEFT_CENTER, bold(title, 13.0), details);
    action
}

pub fn ladder(ui: &mut Ui, ladder: &[Rated]) -> Option<Action> {
    if ladder.is_empty() {
        widgets::dim_text(ui, t!("online-ladder-empty"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let row = |(user, place): (&Rated, u32)| {
        let row = widgets::list_row(ui, 26.0, false, &t!("online-challenge-user", name = user.name));
        let [rank, name, rating] = widgets::columns(row.rect.shrink2(egui::vec2(4.0, 0.0)), 4.0, [26.0, 0.0, 40.0]);
        text_in(ui, rank, Align2::LEFT_CENTER, dim(place));
        text_in(ui, name, Align2::LEFT_CENTER, RichText::new(&user.name));
        text_in(ui, rating, Align2::RIGHT_CENTER, bold(user.rating, 13.0));
        row.clicked().then(|| Action::Pick(user.name.clone()))
    };
    ladder.iter().zip(1..).map(row).fold(None, Option::or)
}

fn user_name(name: &Option<String>) -> &str {
    name.as_deref().unwrap_or(t!("online-former-user"))
}

fn local_time(at: Timestamp) -> String {
    let at = at.to_zoned_datetime(TimeZone::system());
    let weekday = t!("online-weekday", day = at.weekday().to_monday_one_offset());
    t!(
        "online-time",
        weekday,
        day = at.day(),
        month = t!("date-month", month = at.month()),
        time = at.strftime("%H:%M")
    )
}
