//! The pieces that screens share.

mod controls;
mod kit;
mod layout;
mod pitch;
mod text;

pub use controls::{checkbox, primary_button, secondary_button, segmented};
pub use kit::{MatchStrips, Strip, kit_dot};
pub use layout::{card_at, region};
pub use pitch::{Pitch, Shirt};
pub use text::{dim_text, error_text, section_heading, text_in, warning_text};
