//! The pieces that screens share.

mod controls;
mod icon;
mod kit;
mod layout;
mod pitch;
mod text;

pub use controls::{
    button_row, checkbox, danger_button, dialog, list_row, pick, primary_button, secondary_button, segmented,
};
pub use icon::Icon;
pub use kit::{MatchStrips, Strip, kit_dot};
pub use layout::{card_at, columns, region, row, scroll, split_bottom, split_right, split_top, titled_card};
pub use pitch::{Pitch, Shirt};
pub use text::{dim_text, empty_note, error_text, paint_line, section_heading, text_in, warning_text};
