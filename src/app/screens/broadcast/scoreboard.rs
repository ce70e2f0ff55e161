//! The clock, the teams with their tactics, the score and the seed.

use egui::{Align2, Rect, RichText, Ui, pos2, vec2};
use touchline_text::t;

use super::Sides;
use crate::app::theme;
use crate::app::widgets::{bold, small, text_in, text_width};
use crate::club::Tactic;
use crate::engine::{Clock, Frame, MatchState, Side};

pub const HEIGHT: f32 = 56.0;
/// The least room at each end, for the clock and for the seed.
const END_WIDTH: f32 = 88.0;
/// From the middle to a team's colour.
const SCORE_HALF_WIDTH: f32 = 60.0;

#[derive(Clone, Copy, Default)]
pub struct Extras {
    /// The minutes on the board, once the referee has shown it.
    pub added_time: Option<u8>,
    /// Whether to say what change is pending, for each side.
    pub pending: [bool; 2],
}

pub fn show(ui: &mut Ui, rect: Rect, sides: Sides, frame: &Frame, extras: Extras) {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, theme::PANEL);
    let inside = rect.shrink2(vec2(theme::PADDING.into(), 8.0));
    let (upper, lower) = inside.split_top_bottom_at_y(inside.top() + 24.0);

    let end_width = END_WIDTH.max(text_width(ui, small(t!("live-seed", seed = 999_999))).ceil() + 2.0);
    let [left, right] = [inside.left() + end_width, inside.right() - end_width];
    let time = bold(time(frame), 20.0).color(theme::ACCENT);
    text_in(ui, upper.with_max_x(left), Align2::LEFT_CENTER, time);
    text_in(ui, lower.with_max_x(left), Align2::LEFT_CENTER, small(period(frame, extras.added_time)));
    let seed = small(if sides.are_secret() {
        t!("live-online").to_owned()
    } else {
        t!("live-seed", seed = sides.fixture.seed)
    });
    if let Some(fork) = sides.fixture.forks.last() {
        text_in(ui, upper.with_min_x(right), Align2::RIGHT_CENTER, seed);
        text_in(ui, lower.with_min_x(right), Align2::RIGHT_CENTER, small(t!("live-branch", seed = fork.seed)));
    } else {
        text_in(ui, inside.with_min_x(right), Align2::RIGHT_CENTER, seed);
    }

    let middle = rect.center().x;
    let centre = |row: Rect| row.with_min_x(middle - SCORE_HALF_WIDTH).with_max_x(middle + SCORE_HALF_WIDTH);
    let score = RichText::new(format!("{} – {}", frame.score[0], frame.score[1]));
    let aggregate = sides.fixture.first_leg.map(|_| sides.fixture.aggregate(frame.score));
    let penalties = frame.shootout.map(|[home, away]| t!("live-penalties-score", home, away));
    if let Some(decider) = penalties.or(aggregate.map(|[home, away]| t!("live-aggregate-score", home, away))) {
        text_in(ui, centre(upper), Align2::CENTER_CENTER, score.font(theme::bold(22.0)));
        let decider = bold(decider, 12.0).color(theme::ACCENT);
        text_in(ui, centre(lower), Align2::CENTER_CENTER, decider);
    } else {
        text_in(ui, centre(inside), Align2::CENTER_CENTER, score.font(theme::bold(30.0)));
    }

    for (side, outwards, end, align) in
        [(Side::Home, -1.0, left, Align2::RIGHT_CENTER), (Side::Away, 1.0, right, Align2::LEFT_CENTER)]
    {
        let bar = pos2(middle + outwards * SCORE_HALF_WIDTH, rect.center().y);
        ui.painter().rect_filled(Rect::from_center_size(bar, vec2(5.0, 32.0)), 2, sides.colour(side));
        let mut start = bar.x + outwards * 14.0;
        let span = |row: Rect, start: f32| Rect::from_two_pos(pos2(start, row.top()), pos2(end, row.bottom()));
        let line = span(lower, start);
        text_in(ui, line, align, tactic(sides, frame, side, extras.pending[side], line.width() > 220.0));
        // A frame does not say whether he was sent off, or injured with no change left.
        if let men @ 1..Tactic::PLAYERS = frame.players().iter().filter(|player| player.side == side).count() {
            text_in(ui, span(upper, start), align, bold(t!("live-men", men), 12.0).color(theme::DANGER));
            start += outwards * 48.0;
        }
        let place = span(upper, start);
        text_in(ui, place, align, team_name(ui, sides, side, place.width()));
    }
}

/// As large as fits; or else the short name.
fn team_name(ui: &Ui, sides: Sides, side: Side, width: f32) -> RichText {
    let mut sizes = [17.0, 15.0, 13.0].into_iter().map(|size| bold(&sides.team(side).name, size));
    sizes.find(|name| text_width(ui, name.clone()) <= width).unwrap_or_else(|| bold(sides.choices()[side].1, 17.0))
}

pub fn time(frame: &Frame) -> String {
    let clock = if frame.clock.period() == Clock::SHOOTOUT { Clock::start_of(Clock::SHOOTOUT) } else { frame.clock };
    let seconds = clock.seconds() as u32;
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}

fn period(frame: &Frame, added_time: Option<u8>) -> String {
    let name = match frame.clock.period() {
        _ if frame.state == MatchState::FullTime => return t!("live-full-time").to_owned(),
        1 => t!("live-first-half"),
        2 => t!("live-second-half"),
        3 | 4 => t!("live-extra-time"),
        _ => t!("live-shoot-out"),
    };
    match added_time {
        Some(minutes) => format!("{name} +{minutes}"),
        None => name.to_owned(),
    }
}

fn tactic(sides: Sides, frame: &Frame, side: Side, with_pending: bool, roomy: bool) -> RichText {
    if sides.are_secret() {
        return small(t!("live-secret-tactic"));
    }
    let status = frame.tactics[side];
    let name = |index: usize| sides.tactic(side, index);
    let now = name(status.in_force);
    match status.pending.filter(|_| with_pending && frame.state != MatchState::FullTime).map(name) {
        Some(next) if roomy => small(t!("live-tactic-at-next-stoppage", now, next)).color(theme::WARNING),
        Some(next) => small(t!("live-tactic-pending", now, next)).color(theme::WARNING),
        None => small(now),
    }
}
