//! The order of the squad's table.

use std::cmp::Ordering;

use crate::club::{Player, PlayerField, search_key};

/// It is worked out only when asked for, so that no row jumps while it is typed in.
#[derive(Default)]
pub struct Sorting {
    /// The column, and whether it runs from the highest down.
    pub by: Option<(PlayerField, bool)>,
    pub rows: Vec<usize>,
}

impl Sorting {
    pub fn sort(&mut self, squad: &[Player]) {
        self.rows = (0..squad.len()).collect();
        let Some((column, falling)) = self.by else { return };
        let key = |&index: &usize| {
            let player = &squad[index];
            (figure(player, column), search_key(if column == PlayerField::Name { &player.name } else { "" }))
        };
        self.rows.sort_by(|a, b| if falling { key(b).cmp(&key(a)) } else { key(a).cmp(&key(b)) });
    }

    /// A new player goes to the bottom.
    pub fn keep_up_with(&mut self, squad: &[Player]) {
        match self.rows.len().cmp(&squad.len()) {
            Ordering::Less => self.rows.extend(self.rows.len()..squad.len()),
            Ordering::Equal => {}
            Ordering::Greater => self.sort(squad),
        }
    }
}

pub fn figure(player: &Player, column: PlayerField) -> u32 {
    match column {
        PlayerField::Number => player.number.into(),
        PlayerField::Attribute(attribute) => player.attributes[attribute].into(),
        PlayerField::Total => player.attributes.total(),
        _ => 0,
    }
}
