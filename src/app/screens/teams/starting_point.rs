//! What a new tactic, or a generated team's, starts from.

use egui::{Button, Ui};
use touchline_text::t;

use super::fields;
use crate::app::widgets;
use crate::club::{Formation, ReadyTactic, Team, generate_team, generate_team_for};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StartingPoint {
    Ready(&'static ReadyTactic),
    Formation(Formation),
}

impl StartingPoint {
    /// The ready tactics in turn.
    pub fn nth_ready(nth: usize) -> Self {
        Self::Ready(&ReadyTactic::all()[nth % ReadyTactic::all().len()])
    }

    /// Lists them all, and gives the one that was clicked.
    pub fn menu(ui: &mut Ui) -> Option<Self> {
        let ready: Vec<_> = ReadyTactic::all().iter().map(Self::Ready).collect();
        let plain = Formation::ALL.map(Self::Formation).into();
        let mut picked = None;
        ui.horizontal_top(|ui| {
            for (heading, least_width, starts) in
                [(t!("tactics-ready-tactics"), 180.0, ready), (t!("tactics-formations"), 100.0, plain)]
            {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    widgets::section_heading(ui, heading);
                    let width = starts
                        .iter()
                        .map(|start| fields::button_width(ui, start.label()) + 8.0)
                        .fold(least_width, f32::max);
                    for start in starts {
                        let button = Button::new(start.label()).right_text("").min_size([width, 26.0].into());
                        let button = ui.add(button).accessible_name(t!("tactics-start-from", name = start.label()));
                        picked = picked.or(button.on_hover_text(start.about()).clicked().then_some(start));
                    }
                });
            }
        });
        picked
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Ready(ready) => ready.label(),
            Self::Formation(formation) => formation.name,
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Ready(ready) => ready.about(),
            Self::Formation(_) => t!("tactics-formation-about"),
        }
    }

    pub fn add_to(self, team: &mut Team) {
        match self {
            Self::Ready(ready) => team.add_ready_tactic(ready),
            Self::Formation(formation) => team.add_tactic(formation),
        }
    }

    pub fn generate_team(self, strength: u32, seed: u64) -> Team {
        match self {
            Self::Ready(ready) => generate_team_for(ready, strength, seed),
            Self::Formation(formation) => generate_team(formation, strength, seed),
        }
    }
}
