//! The pieces that screens share.

mod controls;
mod icon;
mod kit;
mod layout;
mod pitch;
mod projection;
mod table;
mod text;

pub use controls::*;
pub use icon::Icon;
pub use kit::{MatchStrips, Strip, kit_dot};
pub use layout::*;
pub use pitch::{Pitch, Shirt};
pub use projection::Projection;
pub use table::{Cell, Column, Table, TableRow};
pub use text::*;
