//! How each player is doing, and who could replace him.

use egui::{Align2, Rect, Ui, vec2};
use touchline_text::{decimal, t};

use super::{Command, LiveContext};
use crate::app::screens::teams::fields;
use crate::app::theme;
use crate::app::widgets::{self, bold, dim, paint_text, small, text_in};
use crate::club::{Attribute, Attributes, Player, PlayingPosition};
use crate::engine::{Call, EventKind, PlayerAsOrdered, Side, SideAsOrdered};
use crate::formats::squad_list::likely_role;

const ROW_HEIGHT: f32 = 24.0;

/// `off` has been picked, and nobody yet to come on for him.
pub(super) fn show(
    ui: &mut Ui,
    context: &LiveContext,
    side: Side,
    ordered: &SideAsOrdered,
    off: &mut Option<u8>,
) -> Option<Command> {
    let (team, ratings) = (context.sides.team(side), context.viewing.ratings(side));
    ui.label(small(t!(
        "live-substitutions-left",
        count = ordered.substitutions_left,
        stoppages = ordered.stoppages_left
    )));
    let leaving = ordered.players.iter().find(|man| Some(man.number) == *off);
    let on = fields::scrolled(ui, "substitutions", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for change in ordered.changes.iter() {
            if let EventKind::Substitution { off, on, .. } = *change {
                widgets::warning_text(
                    ui,
                    t!(
                        "live-at-next-stoppage",
                        order = Call::all_in_words(&[Call::Substitution { off, on }], team, None)
                    ),
                );
            }
        }
        headings(
            ui,
            if leaving.is_some() { t!("live-coming-off") } else { t!("live-who-comes-off") },
            t!("live-rating"),
        );
        for man in ordered.players.iter().filter(|man| leaving.is_none_or(|it| it.number == man.number)) {
            let Some(player) = team.player(man.number) else { continue };
            if playing_row(ui, player, man, leaving.is_some(), ratings.get(&man.number).copied()) {
                *off = leaving.is_none().then_some(man.number);
            }
        }
        let man = leaving?;
        ui.add_space(8.0);
        headings(ui, t!("live-who-comes-on"), "");
        let reserves = ordered.best_fits(team, man);
        if reserves.is_empty() || !ordered.can_substitute() {
            widgets::warning_text(
                ui,
                if reserves.is_empty() { t!("live-no-substitutes") } else { t!("live-no-more-substitutions") },
            );
            return None;
        }
        let clicked = reserves
            .iter()
            .enumerate()
            .map(|(rank, player)| reserve_row(ui, player, rank == 0).then_some(player.number));
        clicked.fold(None, Option::or)
    })?;
    Some(Command::Order(side, vec![Call::Substitution { off: off.take()?, on }]))
}

/// Number, name, marks, position, stamina and rating.
fn cells(row: Rect) -> [Rect; 6] {
    widgets::columns(row.shrink2(vec2(4.0, 0.0)), 5.0, [16.0, 0.0, 22.0, 24.0, 52.0, 36.0])
}

fn headings(ui: &mut Ui, title: &str, last: &str) {
    let [number, _, marks, position, stamina, rating] = cells(widgets::row(ui, 22.0));
    text_in(ui, number.union(marks), Align2::LEFT_CENTER, bold(title, 12.0));
    for (cell, align, heading) in [
        (position, Align2::LEFT_CENTER, t!("live-column-position")),
        (stamina, Align2::LEFT_CENTER, t!("live-column-stamina")),
        (rating, Align2::RIGHT_CENTER, last),
    ] {
        paint_text(ui, cell, align, dim(heading).size(11.0));
    }
}

fn playing_row(ui: &mut Ui, player: &Player, man: &PlayerAsOrdered, picked: bool, rating: Option<f32>) -> bool {
    let row = widgets::list_row(ui, ROW_HEIGHT, picked, &t!("live-take-off", player = player.surname()));
    let [.., marks, _, _, last] = cells(row.rect);
    paint_player(ui, row.rect, player, PlayingPosition::at(man.base, man.role.is_a_keepers()).label(), man.stamina);
    paint_text(
        ui,
        last,
        Align2::RIGHT_CENTER,
        bold(rating.map_or("–".to_owned(), |it| decimal(it, 1).to_string()), 13.0),
    );
    let mut notes = vec![format!("{}, {}", man.role.label(), t!("count-minutes", count = man.minutes_played))];
    if man.booked {
        ui.painter().rect_filled(Align2::LEFT_CENTER.align_size_within_rect(vec2(8.0, 12.0), marks), 1, theme::WARNING);
        notes.push(t!("live-booked").to_owned());
    }
    if man.has_a_knock {
        let (centre, colour) =
            (marks.right_center() - vec2(5.0, 0.0), if man.must_leave { theme::DANGER } else { theme::TEXT });
        for size in [vec2(10.0, 3.5), vec2(3.5, 10.0)] {
            ui.painter().rect_filled(Rect::from_center_size(centre, size), 0, colour);
        }
        notes.push(if man.must_leave { t!("live-injured-must-leave") } else { t!("live-minor-injury") }.to_owned());
    }
    row.on_hover_text(notes.join("\n")).clicked()
}

fn reserve_row(ui: &mut Ui, player: &Player, is_best: bool) -> bool {
    let row = widgets::list_row(ui, ROW_HEIGHT, false, &t!("live-bring-on", player = player.surname()));
    let line = likely_role(player.attributes).abbreviation();
    paint_player(
        ui,
        row.rect,
        player,
        player.plays.first().map_or(line, |own| own.label()),
        player.attributes[Attribute::Stamina].into(),
    );
    if is_best {
        paint_text(
            ui,
            cells(row.rect)[5],
            Align2::RIGHT_CENTER,
            bold(t!("live-best-substitute"), 12.0).color(theme::ACCENT),
        );
    }
    // He appears under the pointer, so the second half of a double click must not bring him on.
    let is_meant = row.clicked() && !row.double_clicked();
    row.on_hover_text(if is_best { t!("live-best-substitute-hint") } else { t!("live-substitute-hint") });
    is_meant
}

fn paint_player(ui: &Ui, row: Rect, player: &Player, position: &str, stamina: f32) {
    let [number, name, _, place, energy, _] = cells(row);
    paint_text(ui, number, Align2::RIGHT_CENTER, bold(player.number, 12.0).color(theme::DIM));
    widgets::paint_line(ui, name, player.surname().into());
    paint_text(ui, place, Align2::LEFT_CENTER, small(position));
    let (bar, colour) =
        (energy.with_max_x(energy.right() - 16.0), if stamina <= 2.0 { theme::WARNING } else { theme::ACCENT });
    widgets::paint_bar(ui, bar, 5.0, 1.0, theme::LINE);
    widgets::paint_bar(ui, bar, 5.0, stamina / f32::from(Attributes::MAX), colour);
    paint_text(ui, energy, Align2::RIGHT_CENTER, small(decimal(stamina, 0)));
}
