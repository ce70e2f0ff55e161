//! Cards, and placing things by rectangle.

use egui::{Align, Layout, Rect, Ui, UiBuilder};

use crate::app::theme;

/// A panel that fills `rect`, and cuts off what does not fit.
pub fn card_at<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, theme::PANEL);
    let mut inside = region(ui, rect.shrink(theme::PADDING.into()), Layout::top_down(Align::Min));
    inside.shrink_clip_rect(rect);
    contents(&mut inside)
}

/// A place to lay widgets out in `rect`. It takes no room from `ui`.
pub fn region(ui: &mut Ui, rect: Rect, layout: Layout) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}
