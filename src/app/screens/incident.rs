//! A goal, a card, an injury or a change, as a row of a list.

use egui::{Align2, RichText, Ui, vec2};
use touchline_text::t;

use super::broadcast::Sides;
use crate::analysis::Statistics;
use crate::app::theme;
use crate::app::widgets::{self, Icon, bold, dim, paint_text, text_in};
use crate::engine::{Event, EventKind, Side};

pub const HEIGHT: f32 = 26.0;

/// Gives its tick if it is clicked. Any other event takes no row.
pub fn row(ui: &mut Ui, sides: Sides, statistics: &Statistics, event: &Event) -> Option<u32> {
    let (side, icon, text) = describe(sides, statistics, event)?;
    let minute = format!("{}′", event.clock.minute_label());
    let row = widgets::list_row(ui, HEIGHT, false, &format!("{minute} {text}"));
    let [when, team, sign, what] = widgets::columns(row.rect.shrink2(vec2(4.0, 0.0)), 4.0, [40.0, 32.0, 14.0, 0.0]);
    let colour = sides.colour(side);
    paint_text(ui, when, Align2::LEFT_CENTER, bold(minute, 11.5).color(theme::DIM));
    text_in(ui, team, Align2::LEFT_CENTER, dim(sides.choices()[side].1).size(11.0));
    icon.paint(ui.painter(), sign.center(), colour);
    let font = if icon == Icon::Goal { theme::bold(13.0) } else { theme::regular(12.5) };
    text_in(ui, what, Align2::LEFT_CENTER, RichText::new(text).font(font));
    row.clicked().then_some(event.tick)
}

fn describe(sides: Sides, statistics: &Statistics, event: &Event) -> Option<(Side, Icon, String)> {
    let surname = |side, number| sides.surname(side, number);
    Some(match event.kind {
        EventKind::Goal { team, player, own_goal: true, .. } => {
            (team, Icon::Goal, t!("live-own-goal", goal = surname(team.other(), player)))
        }
        EventKind::Goal { team, player, .. } => {
            let minute = event.clock.minute_label();
            let mut goals = statistics.side(team).scorers.iter();
            let penalty = goals.any(|goal| goal.penalty && goal.player == player && goal.minute == minute);
            let scorer = surname(team, player);
            (team, Icon::Goal, if penalty { t!("live-penalty-goal", goal = scorer) } else { scorer.to_owned() })
        }
        EventKind::Card { team, player, colour, .. } => (team, Icon::Card(colour), surname(team, player).to_owned()),
        EventKind::Substitution { team, off, on, .. } => {
            (team, Icon::Substitution, t!("report-substitution", on = surname(team, on), off = surname(team, off)))
        }
        EventKind::Injury { team, player, plays_on: false, .. } => {
            (team, Icon::Injury, t!("report-injured", player = surname(team, player)))
        }
        EventKind::TacticChange { team, ref tactic, .. } => (team, Icon::Tactic, tactic.clone()),
        _ => return None,
    })
}
