//! The line of the match, to be dragged back along. Its length tells nothing of what is to come.

use egui::{CursorIcon, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use touchline_text::t;

use super::{Command, LiveContext, lead_in};
use crate::analysis::{Line, Topic};
use crate::app::theme;
use crate::app::widgets::Icon;
use crate::engine::{Clock, Side};

/// The ticks that each period is allowed until it has run its course, with the usual added time.
const ALLOWED: [u32; 5] = [28_200, 29_400, 9600, 9600, 2400];
/// From the line to the marks: the home side's above it, the away side's below.
const MARK_OFFSET: f32 = 11.0;

/// All that has been shown and is worth a mark.
pub(super) fn marks<'a>(context: &LiveContext<'a>) -> impl DoubleEndedIterator<Item = (&'a Line, Icon)> + use<'a> {
    let seen = context.seen;
    context.log.lines.iter().filter(move |line| line.tick <= seen).filter_map(|line| match line.topic {
        Topic::Goal => Some((line, Icon::Goal)),
        Topic::Card(card) => Some((line, Icon::Card(card))),
        Topic::Substitution => Some((line, Icon::Substitution)),
        Topic::Injury { plays_on: false } => Some((line, Icon::Injury)),
        Topic::Tactic => Some((line, Icon::Tactic)),
        _ => None,
    })
}

/// In ticks, given when each period so far began.
fn length(periods: &[u32], furthest: u32) -> u32 {
    let now = periods.len().clamp(1, ALLOWED.len()) - 1;
    let end = (periods.last().unwrap_or(&0) + ALLOWED[now]).max(furthest);
    end + if matches!(now, 0 | 2) { ALLOWED[now + 1] } else { 0 }
}

pub(super) fn show(ui: &mut Ui, rect: Rect, context: &LiveContext) -> Option<Command> {
    let (now, furthest, last) = (context.moment.frame.tick, context.seen, context.moment.furthest.tick);
    let periods = &context.log.periods[..context.log.periods.partition_point(|&start| start <= furthest)];
    let length = if context.is_over() && furthest == last { last.max(1) } else { length(periods, furthest) } as f32;
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width() - 16.0, 4.0));
    let at = |tick: u32| pos2(rail.left() + rail.width() * tick as f32 / length, rail.center().y);
    let tick_at = |x: f32| (((x - rail.left()) / rail.width() * length).round() as u32).min(last);

    let response = ui
        .interact(rect, ui.scope_id().with("timeline"), Sense::CLICK | Sense::DRAG)
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, t!("live-timeline")));
    let painter = ui.painter();
    painter.rect_filled(rail, 2, theme::LINE);
    painter.rect_filled(rail.with_max_x(at(furthest).x), 2, theme::PANEL.lerp_to_gamma(theme::ACCENT, 0.4));
    painter.rect_filled(rail.with_max_x(at(now).x), 2, theme::ACCENT);
    let halfway = (periods.len() == 1).then(|| ALLOWED[0].max(furthest));
    for start in periods.iter().skip(1).copied().chain(halfway) {
        painter.vline(at(start).x, rail.y_range().expand(4.0), (1.0, theme::DIM));
    }
    let mut pointed_at: Vec<&Line> = Vec::new();
    for (line, icon) in marks(context) {
        let Some(side) = line.team else { continue };
        let centre = at(line.tick) + vec2(0.0, if side == Side::Home { -MARK_OFFSET } else { MARK_OFFSET });
        icon.paint(painter, centre, context.sides.colour(side));
        pointed_at.extend(
            response.hover_pos().filter(|pointer| pointer.distance(centre) < 7.0 && !response.dragged()).map(|_| line),
        );
    }
    painter.circle(at(now), 6.0, theme::TEXT, Stroke::new(2.0, theme::PANEL));

    let wanted = match (pointed_at.first(), response.interact_pointer_pos()) {
        (Some(line), _) => response.clicked().then(|| lead_in(line.tick)),
        (None, Some(pointer)) => (response.clicked() || response.dragged()).then(|| tick_at(pointer.x)),
        (None, None) => None,
    };
    if let Some(pointer) = response.hover_pos().filter(|pointer| pointer.x <= at(furthest).x + 7.0) {
        let tick = tick_at(pointer.x);
        let period = periods.partition_point(|&start| start <= tick).max(1);
        let clock = Clock::start_of(period as u8).after(tick - periods.get(period - 1).unwrap_or(&0));
        let lines = pointed_at.iter().map(|line| format!("{}′  {}", line.clock.minute_label(), line.text));
        response.on_hover_text_at_pointer(
            lines.reduce(|all, next| format!("{all}\n{next}")).unwrap_or(format!("{}′", clock.minute_label())),
        );
    }
    wanted.filter(|&wanted| wanted != now).map(Command::Seek)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_as_long_as_an_ordinary_match_until_more_has_been_shown() {
        let lengths = [
            length(&[0], 100),
            length(&[0], 30_000),
            length(&[0, 28_000], 30_000),
            length(&[0, 28_000, 57_000], 57_000),
        ];
        assert_eq!(lengths, [57_600, 59_400, 57_400, 76_200]);
    }
}
