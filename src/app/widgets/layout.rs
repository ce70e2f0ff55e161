//! Cards, and placing things by rectangle.

use egui::{Align, Layout, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};

use crate::app::theme;

/// A panel that fills `rect`, and cuts off what does not fit.
pub fn card_at<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, theme::PANEL);
    let mut inside = top_down(ui, rect.shrink(theme::PADDING.into()));
    inside.shrink_clip_rect(rect);
    contents(&mut inside)
}

/// A place to lay widgets out in `rect`. It takes no room from `ui`.
pub fn region(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

/// A [`region`] for one row of widgets.
pub fn left_to_right(ui: &mut Ui, rect: Rect) -> Ui {
    region(ui, rect, Layout::left_to_right(Align::Center))
}

/// A [`region`] for one row of widgets. The first added stands on the right.
pub fn right_to_left(ui: &mut Ui, rect: Rect) -> Ui {
    region(ui, rect, Layout::right_to_left(Align::Center))
}

/// A [`region`] for a column of widgets.
pub fn top_down(ui: &mut Ui, rect: Rect) -> Ui {
    region(ui, rect, Layout::top_down(Align::Min))
}

/// A card under a section heading.
pub fn titled_card<R>(ui: &mut Ui, rect: Rect, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    card_at(ui, rect, |ui| {
        super::section_heading(ui, title);
        contents(ui)
    })
}

/// Takes the next strip of this height, across the whole width.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover()).0
}

/// Cuts `rect` into columns of these widths. Those given as 0 share what is left.
pub fn columns<const N: usize>(rect: Rect, gap: f32, widths: [f32; N]) -> [Rect; N] {
    let spare = rect.width() - widths.iter().sum::<f32>() - gap * (N - 1) as f32;
    let share = (spare / widths.iter().filter(|&&width| width == 0.0).count().max(1) as f32).max(0.0).floor();
    let mut left = rect.left();
    widths.map(|width| {
        let column = rect.with_min_x(left).with_max_x(left + if width == 0.0 { share } else { width });
        left = column.right() + gap;
        column
    })
}

/// The rest of `ui`, scrolling if its contents are too tall.
pub fn scroll<R>(ui: &mut Ui, name: impl egui::AsIdSalt, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents).inner
}

/// Rows of one height, of which only those in sight are laid out. Gives the first thing that any row gave.
pub fn long_list<T, R>(
    ui: &mut Ui,
    area: ScrollArea,
    height: f32,
    items: &[T],
    mut row: impl FnMut(&mut Ui, &T) -> Option<R>,
) -> Option<R> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let list = area.auto_shrink(false).show_rows(ui, height, items.len(), |ui, rows| {
        items[rows].iter().map(|item| row(ui, item)).fold(None, Option::or)
    });
    list.inner
}

/// `rect` as a left and a right part, with a gap between them.
pub fn split_right(rect: Rect, right_width: f32) -> (Rect, Rect) {
    let (left, right) = rect.split_left_right_at_x(rect.right() - right_width);
    (left.with_max_x(left.right() - theme::GAP), right)
}

/// `rect` as an upper and a lower part, with a gap between them.
pub fn split_top(rect: Rect, top_height: f32) -> (Rect, Rect) {
    let (top, bottom) = rect.split_top_bottom_at_y(rect.top() + top_height);
    (top, bottom.with_min_y(bottom.top() + theme::GAP))
}

pub fn split_bottom(rect: Rect, bottom_height: f32) -> (Rect, Rect) {
    split_top(rect, rect.height() - bottom_height - theme::GAP)
}
