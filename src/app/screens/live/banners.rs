//! The referee's decisions, shown over the pitch as they happen.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, Rect, Ui, pos2, vec2};
use touchline_text::{Language, t};

use super::LiveContext;
use crate::analysis::{Line, Topic};
use crate::app::screens::broadcast::Sides;
use crate::app::theme;
use crate::engine::{Card, TICKS_PER_SECOND};
use crate::workflows::viewing::{Pace, Status};

const MOST_SHOWN: usize = 3;
/// A call stays for this many seconds of the match, within the bounds of real seconds below.
const MATCH_SECONDS: f32 = 8.0;
const REAL_SECONDS: [f32; 2] = [1.2, 4.0];

/// The banners on show.
#[derive(Default)]
pub(super) struct Banners {
    shown: Vec<Banner>,
    /// Whether they stand at the foot of the pitch, to be away from the ball.
    at_foot: bool,
    /// The time of the last update, unless the match was paused then.
    running_since: Option<f64>,
    /// The scoreboard's tick then.
    last_tick: u32,
    /// Theirs.
    language: Option<Language>,
}

struct Banner {
    line: Line,
    headline: String,
    major: bool,
    seconds_left: f32,
}

impl Banner {
    /// The line, less any opening word that only repeats the headline.
    fn detail(&self) -> &str {
        self.line.text.strip_prefix(&self.headline).and_then(|rest| rest.strip_prefix(": ")).unwrap_or(&self.line.text)
    }
}

impl Banners {
    pub fn update(&mut self, now: f64, context: &LiveContext) {
        let (moment, tick) = (context.moment, context.moment.board.tick);
        let last_tick = std::mem::replace(&mut self.last_tick, tick);
        if self.language.replace(Language::current()) != self.language {
            self.shown.clear();
        }
        let new_lines = &context.commentary()[context.commentary().partition_point(|line| line.tick <= last_tick)..];
        if self.shown.is_empty() {
            self.at_foot = moment.frame.ball.y > 0.0;
        }
        let speed = if moment.paused { context.preferences.speed } else { moment.speed.max(1.0) };
        self.announce(now, new_lines, tick, speed, moment.paused);
        let ended = context.is_at_the_furthest() && !context.is_playing();
        if tick < last_tick || ended || matches!(moment.status, Status::Skipping) {
            self.shown.clear();
        }
    }

    /// Ages the banners on show, unless the match is paused, and takes up those among the new lines.
    fn announce(&mut self, now: f64, new_lines: &[Line], tick: u32, speed: f32, paused: bool) {
        let passed = self.running_since.map_or(0.0, |since| (now - since) as f32);
        self.running_since = (!paused).then_some(now);
        self.shown.iter_mut().for_each(|banner| banner.seconds_left -= passed);
        // One that was paused on is dropped once the picture has jumped far from it.
        self.shown
            .retain(|banner| banner.seconds_left > 0.0 && !(paused && tick > banner.line.tick + 60 * TICKS_PER_SECOND));
        for line in new_lines {
            let Some((headline, major)) = headline(line) else { continue };
            let seconds = (MATCH_SECONDS / speed).clamp(REAL_SECONDS[0], REAL_SECONDS[1]);
            // A line is old if it was said while another tab was in front.
            let age = (tick - line.tick) as f32 / TICKS_PER_SECOND as f32 / speed;
            let seconds_left = if major { 1.5 * seconds } else { seconds } - age;
            if seconds_left > 0.0 && (major || speed <= Pace::FOLLOWABLE) {
                self.shown.push(Banner { line: line.clone(), headline, major, seconds_left });
            }
        }
        while self.shown.len() > MOST_SHOWN {
            self.shown.remove(self.shown.iter().position(|banner| !banner.major).unwrap_or(0));
        }
    }

    pub fn show(&self, ui: &Ui, pitch: Rect, sides: Sides) {
        // At the top they stand below the badges.
        let mut offset = if self.at_foot { 28.0 } else { 44.0 };
        for banner in &self.shown {
            let (size, padding) = if banner.line.topic == Topic::Goal { (26.0, 12.0) } else { (13.0, 8.0) };
            let (ink, fill) = colours(&banner.line, sides);
            let headline = ui.painter().layout_no_wrap(banner.headline.to_uppercase(), theme::bold(size), ink);
            let tab_size = headline.size() + vec2(2.0 * padding + 8.0, 2.0 * padding);
            let font = if banner.line.topic == Topic::Goal { theme::bold(14.0) } else { theme::regular(13.0) };
            let mut job = LayoutJob::simple(banner.detail().to_owned(), font, theme::TEXT, 0.0);
            let max_width = (pitch.width() - tab_size.x - 72.0).min(480.0);
            job.wrap = TextWrapping { max_width, max_rows: 2, ..TextWrapping::default() };
            let text = ui.painter().layout_job(job);

            let size = vec2(tab_size.x + text.size().x + 28.0, tab_size.y.max(text.size().y + 12.0));
            let top = if self.at_foot { pitch.bottom() - offset - size.y } else { pitch.top() + offset };
            let banner = Rect::from_min_size(pos2(pitch.center().x - size.x / 2.0, top).round(), size);
            let tab = banner.with_max_x(banner.left() + tab_size.x);
            let radius = theme::CONTROL_RADIUS;
            ui.painter().rect_filled(banner, radius, theme::BACKGROUND.gamma_multiply(0.9));
            ui.painter().rect_filled(tab, egui::CornerRadius { nw: radius, sw: radius, ne: 0, se: 0 }, fill);
            ui.painter().galley(tab.center() - headline.size() / 2.0, headline, ink);
            ui.painter().galley(tab.right_center() + vec2(14.0, -text.size().y / 2.0), text, theme::TEXT);
            offset += size.y + 4.0;
        }
    }
}

/// What to announce the line as, and whether it can turn a match.
fn headline(line: &Line) -> Option<(String, bool)> {
    let (headline, major) = match line.topic {
        Topic::Goal => (t!("live-banner-goal"), true),
        Topic::Penalty => (t!("live-banner-penalty"), true),
        Topic::Card(Card::Yellow) => (t!("live-banner-yellow-card"), false),
        Topic::Card(_) => (t!("live-banner-red-card"), true),
        Topic::Interval if line.clock.period() == 2 => (t!("live-extra-time"), true),
        Topic::Interval if line.clock.period() == 4 => (t!("live-shoot-out"), true),
        Topic::Interval => (t!("live-half-time"), true),
        Topic::ShootoutKick { scored } => {
            (if scored { t!("live-banner-scored") } else { t!("live-banner-missed") }, true)
        }
        Topic::AddedTime(minutes) => return Some((t!("live-banner-added-time", minutes), false)),
        Topic::Foul => (t!("live-banner-foul"), false),
        Topic::Advantage => (t!("live-banner-advantage"), false),
        Topic::Offside => (t!("live-banner-offside"), false),
        Topic::Offence => (t!("live-banner-offence"), false),
        Topic::Corner => (t!("live-banner-corner"), false),
        Topic::Substitution => (t!("live-banner-substitution"), false),
        Topic::Injury { .. } => (t!("live-banner-injury"), false),
        Topic::DroppedBall => (t!("live-banner-dropped-ball"), false),
        Topic::Tactic => (t!("live-banner-tactics"), false),
        _ => return None,
    };
    Some((headline.to_owned(), major))
}

/// The headline's ink, and the fill behind it.
fn colours(line: &Line, sides: Sides) -> (Color32, Color32) {
    match (line.topic, line.team) {
        (Topic::Card(Card::Yellow), _) => (theme::BACKGROUND, theme::WARNING),
        (Topic::Card(_), _) => (theme::BACKGROUND, theme::DANGER),
        (Topic::Goal, Some(side)) => (sides.strips.outfield[side].number, sides.strips.outfield[side].shirt),
        (Topic::Penalty | Topic::Interval | Topic::ShootoutKick { scored: true }, _) => {
            (theme::BACKGROUND, theme::ACCENT)
        }
        _ => (theme::TEXT, theme::LINE),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::{line, tick};

    const WATCHING: bool = false;
    const PAUSED: bool = true;

    /// Updates at this second, ten minutes into the match, with lines said at the given minute.
    fn update(banners: &mut Banners, now: f64, minute: u32, topics: &[Topic], paused: bool) -> Vec<String> {
        let (frame, said) = (tick(1, 10, vec![]).frame, tick(1, minute, vec![]).frame);
        let line = |&topic| line(&said, topic);
        banners.announce(now, &topics.iter().map(line).collect::<Vec<_>>(), frame.tick, 3.0, paused);
        banners.shown.iter().map(|banner| banner.headline.clone()).collect()
    }

    #[test]
    fn a_call_outlasts_a_pause_and_then_goes() {
        let mut banners = Banners::default();
        assert_eq!(update(&mut banners, 0.0, 10, &[Topic::Shot, Topic::Offside], WATCHING), ["Offside"]);
        update(&mut banners, 1.0, 10, &[], PAUSED);
        assert_eq!(update(&mut banners, 60.0, 10, &[], WATCHING), ["Offside"]);
        assert!(update(&mut banners, 65.0, 10, &[], WATCHING).is_empty());
    }

    #[test]
    fn a_goal_is_not_crowded_out_but_an_old_one_is_not_announced() {
        let busy = [Topic::Goal, Topic::Tactic, Topic::Substitution, Topic::Substitution];
        assert_eq!(update(&mut Banners::default(), 0.0, 10, &busy, WATCHING), ["Goal", "Substitution", "Substitution"]);
        assert!(update(&mut Banners::default(), 0.0, 5, &busy, WATCHING).is_empty());
    }
}
