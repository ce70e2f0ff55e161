//! A table that is sorted by a click on a heading.

use std::cmp::Ordering;

use egui::{Align2, Color32, CursorIcon, Id, Rect, RichText, ScrollArea, Shape, Stroke, Ui, vec2};
use touchline_text::t;

use super::{bold, click_area, list_row, long_list, paint_line, paint_text, row};
use crate::app::theme;
use crate::club::search_key;

const ROW_HEIGHT: f32 = 24.0;
const GAP: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Column {
    heading: &'static str,
    /// What the heading stands for.
    name: &'static str,
    /// Its share of the table's.
    width: f32,
    is_figures: bool,
}

pub struct Cell {
    text: String,
    /// What it is sorted by, before its text.
    key: f64,
    colour: Color32,
}

pub struct TableRow<T> {
    /// What a click on it gives.
    pub item: T,
    pub cells: Vec<Cell>,
    pub is_lit: bool,
}

/// A column, and whether it runs against its usual order, which for figures is from the highest down.
type Order = Option<(usize, bool)>;

/// The order is kept under its name, so it lasts when the table is made again.
pub struct Table<T> {
    name: &'static str,
    columns: Vec<Column>,
    rows: Vec<TableRow<T>>,
    order: Order,
}

impl Column {
    pub const fn words(heading: &'static str, width: f32) -> Self {
        Self { heading, name: heading, width, is_figures: false }
    }

    pub const fn figures(heading: &'static str, name: &'static str, width: f32) -> Self {
        Self { heading, name, width, is_figures: true }
    }
}

impl Cell {
    pub fn words(text: impl ToString) -> Self {
        Self::keyed(text, 0)
    }

    pub fn figure(figure: impl Into<f64> + ToString) -> Self {
        Self::keyed(figure.to_string(), figure)
    }

    pub fn keyed(text: impl ToString, key: impl Into<f64>) -> Self {
        Self { text: text.to_string(), key: key.into(), colour: theme::TEXT }
    }

    pub fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    fn compare(&self, other: &Self) -> Ordering {
        self.key.total_cmp(&other.key).then_with(|| search_key(&self.text).cmp(&search_key(&other.text)))
    }
}

impl<T: Copy> Table<T> {
    pub fn new(
        name: &'static str,
        columns: impl Into<Vec<Column>>,
        rows: impl IntoIterator<Item = TableRow<T>>,
    ) -> Self {
        Self { name, columns: columns.into(), rows: rows.into_iter().collect(), order: None }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// In the rest of `ui`. Gives the item whose row was clicked.
    pub fn show(&mut self, ui: &mut Ui) -> Option<T> {
        let id = Id::unique(format!("order of {}", self.name));
        let order = self.headings(ui, ui.data(|data| data.get_temp(id)).flatten());
        ui.data_mut(|data| data.insert_temp(id, order));
        if let Some((column, is_reversed)) = order.filter(|_| order != self.order) {
            let is_falling = self.columns[column].is_figures != is_reversed;
            self.rows.sort_by(|one, other| {
                let (first, second) = if is_falling { (other, one) } else { (one, other) };
                first.cells[column].compare(&second.cells[column])
            });
            self.order = order;
        }
        long_list(ui, ScrollArea::vertical().id_salt(self.name), ROW_HEIGHT, &self.rows, |ui, line| {
            let label = Vec::from_iter(line.cells.iter().map(|cell| cell.text.as_str())).join(", ");
            let row = list_row(ui, ROW_HEIGHT, line.is_lit, &label);
            for ((column, rect), cell) in self.cells(row.rect).zip(&line.cells) {
                let text = RichText::new(&cell.text).color(cell.colour);
                if column.is_figures {
                    paint_text(ui, rect, Align2::RIGHT_CENTER, text)
                } else {
                    paint_line(ui, rect, text)
                }
            }
            row.clicked().then_some(line.item)
        })
    }

    fn headings(&self, ui: &mut Ui, mut order: Order) -> Order {
        let line = row(ui, 20.0);
        for (nth, (column, rect)) in self.cells(line).enumerate() {
            let area = rect.expand2(vec2(GAP / 2.0, 0.0));
            let heading =
                click_area(ui, area, (self.name, nth), &t!("app-sort-by", column = column.name.to_lowercase()));
            if heading.on_hover_text(column.name).on_hover_cursor(CursorIcon::PointingHand).clicked() {
                order = Some((nth, order == Some((nth, false))));
                ui.request_repaint();
            }
            let is_reversed = order.filter(|order| order.0 == nth).map(|order| order.1);
            let colour = if is_reversed.is_some() { theme::ACCENT } else { theme::DIM };
            let align = if column.is_figures { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
            paint_text(ui, rect, align, bold(column.heading.to_uppercase(), 11.0).color(colour));
            if let Some(is_reversed) = is_reversed {
                let down = if column.is_figures != is_reversed { 2.0 } else { -2.0 };
                let middle = align.pos_in_rect(&rect) + vec2(if column.is_figures { -5.0 } else { 5.0 }, 11.0);
                let corners = [vec2(-4.0, -down), vec2(4.0, -down), vec2(0.0, down)].map(|corner| middle + corner);
                ui.painter().add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
            }
        }
        order
    }

    /// Words keep a little further from the figures before them.
    fn cells(&self, row: Rect) -> impl Iterator<Item = (&Column, Rect)> {
        let row = row.with_max_x(row.right() - 6.0);
        let scale = row.width() / self.columns.iter().map(|column| column.width).sum::<f32>();
        self.columns.iter().scan(row.left(), move |left, column| {
            let cell = row.with_min_x(*left).with_max_x(*left + column.width * scale);
            *left = cell.right();
            let inset = if column.is_figures { 0.0 } else { GAP };
            Some((
                column,
                cell.with_min_x((cell.left() + inset).round()).with_max_x((cell.right() - GAP / 2.0).round()),
            ))
        })
    }
}
