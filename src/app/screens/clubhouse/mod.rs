//! The Clubhouse tab: three board games in one frame. Each keeps its position while another is in front.

mod cube;
mod game_page;
mod lights;
mod quarto;
#[cfg(test)]
mod tests;

use egui::Ui;
use touchline_text::t;

use self::game_page::GamePage;
use crate::app::{theme, widgets};
use crate::clubhouse::{Classic, Cube, Quarto, Ultimate};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Quarto,
    Ultimate,
    Cube,
}

#[derive(Default)]
pub struct ClubhouseScreen {
    tab: Tab,
    is_classic: bool,
    quarto: GamePage<Quarto>,
    ultimate: GamePage<Ultimate>,
    classic: GamePage<Classic>,
    cube: GamePage<Cube>,
}

impl ClubhouseScreen {
    pub fn show(&mut self, ui: &mut Ui) {
        let (bar, body) = widgets::split_top(ui.max_rect(), theme::CONTROL_HEIGHT);
        let bar = &mut widgets::left_to_right(ui, bar);
        let tabs = [
            (Tab::Quarto, t!("clubhouse-quarto")),
            (Tab::Ultimate, t!("clubhouse-ultimate")),
            (Tab::Cube, t!("clubhouse-cube")),
        ];
        widgets::segmented(bar, &mut self.tab, &tabs);
        if self.tab == Tab::Ultimate {
            bar.add_space(16.0);
            widgets::checkbox(bar, &mut self.is_classic, t!("clubhouse-classic"));
        }
        match self.tab {
            Tab::Quarto => self.quarto.show(ui, body),
            Tab::Ultimate if self.is_classic => self.classic.show(ui, body),
            Tab::Ultimate => self.ultimate.show(ui, body),
            Tab::Cube => self.cube.show(ui, body),
        }
    }
}
