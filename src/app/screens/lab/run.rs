//! An experiment under way or over, and the list from which any of its matches is watched.

use std::sync::Arc;

use egui::{Align2, Rect, ScrollArea, Ui};
use touchline_text::t;

use crate::app::screens::progress;
use crate::app::theme;
use crate::app::widgets::{self, MatchStrips, small, text_in};
use crate::engine::{Fixture, Side};
use crate::lab::{Aggregate, Experiment, PlayedMatch, Seeds};
use crate::workflows::task::{State, Task};

const ROW_HEIGHT: f32 = 24.0;
const SEED_WIDTH: f32 = 52.0;

/// A match to watch, and the tick to start at.
pub struct WatchRequest {
    pub fixture: Box<Fixture>,
    pub from: u32,
}

/// What the list needs of a match.
#[derive(Clone, Copy)]
pub struct FinalScore {
    pub score: [u16; 2],
    shootout: Option<[u16; 2]>,
}

pub struct Run<F> {
    pub experiment: Arc<Experiment>,
    strips: MatchStrips,
    seeds: Seeds,
    /// With every match, seed by seed.
    task: Task<(F, Vec<FinalScore>)>,
}

impl<F: Aggregate + Clone + Send + 'static> Run<F> {
    pub fn start(experiment: Experiment, seeds: Seeds, findings: F) -> Self {
        let (strips, experiment) = (MatchStrips::of(&experiment.arms[0]), Arc::new(experiment));
        let played = Arc::clone(&experiment);
        let task = Task::start((findings, Vec::new()), move |lab, found| {
            played.play(lab, seeds, |round| {
                let (findings, results) = &mut *found.lock();
                findings.add(round);
                results.extend(round.iter().map(|&PlayedMatch { score, shootout, .. }| FinalScore { score, shootout }));
            })
        });
        Self { experiment, strips, seeds, task }
    }

    pub fn state(&self) -> State {
        self.task.state()
    }

    /// Shows the progress, and gives the findings so far.
    pub fn show_progress(&self, ui: &mut Ui, rect: Rect) -> (F, State) {
        // The state first: findings that are said to be final must be.
        let state = self.state();
        let (findings, played) = {
            let found = self.task.found();
            (found.0.clone(), found.1.len() as u64)
        };
        if progress::show(ui, rect, &state, played) {
            self.task.stop();
        }
        (findings, state)
    }

    pub fn colour(&self, side: Side) -> egui::Color32 {
        self.strips.outfield[side].on_panel()
    }

    pub fn team(&self, side: Side) -> &crate::club::Team {
        self.experiment.arms[0].sheets[side].team()
    }

    pub fn strategy(&self, arm: usize, side: Side) -> &str {
        &self.experiment.arms[arm].sheets[side].strategy().name
    }

    /// A row for each seed, with a column for each of `arms` under its heading. `wanted` judges the first.
    pub fn list(
        &self,
        ui: &mut Ui,
        rect: Rect,
        arms: &[(usize, &str)],
        wanted: impl Fn(FinalScore) -> bool,
    ) -> Option<WatchRequest> {
        let (found, all_arms) = (self.task.found(), self.experiment.arms.len());
        let rounds = (self.seeds.first()..=self.seeds.last()).zip(found.1.chunks(all_arms));
        let rounds: Vec<_> = rounds.filter(|(_, round)| wanted(round[arms[0].0])).collect();
        let cell = |row: Rect, column: usize| {
            let width = (row.width() - SEED_WIDTH) / arms.len() as f32;
            let edge =
                |column: usize| row.left() + if column == 0 { 0.0 } else { SEED_WIDTH + width * (column - 1) as f32 };
            row.with_min_x(edge(column)).with_max_x(edge(column + 1))
        };

        let (arm, seed) = widgets::titled_card(ui, rect, t!("lab-screen-click-to-watch"), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let head = widgets::row(ui, 20.0);
            text_in(ui, cell(head, 0), Align2::LEFT_CENTER, small(t!("seed")));
            (1..)
                .zip(arms)
                .for_each(|(at, arm)| drop(text_in(ui, cell(head, at), Align2::CENTER_CENTER, small(arm.1))));
            let mut clicked = None;
            ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, rounds.len(), |ui, rows| {
                for &(seed, round) in &rounds[rows] {
                    let row = widgets::row(ui, ROW_HEIGHT);
                    text_in(ui, cell(row, 0), Align2::LEFT_CENTER, small(seed));
                    for (column, &(arm, heading)) in (1..).zip(arms) {
                        let place = &mut widgets::region(ui, cell(row, column), *ui.layout());
                        let button = widgets::list_row(
                            place,
                            ROW_HEIGHT,
                            false,
                            &t!("lab-screen-watch-match", column = heading, seed),
                        );
                        let (centre, text) = (button.rect.center(), round[arm].in_words());
                        ui.painter().text(centre, Align2::CENTER_CENTER, text, theme::bold(13.0), theme::TEXT);
                        clicked = clicked.or(button.clicked().then_some((arm, seed)));
                    }
                }
            });
            clicked
        })?;
        let from = self.experiment.branch_point.as_ref().map_or(0, |branch_point| branch_point.tick);
        Some(WatchRequest { fixture: Box::new(self.experiment.fixture(arm, seed)), from })
    }
}

impl FinalScore {
    fn in_words(self) -> String {
        let kicks = self.shootout.map_or(String::new(), |[home, away]| format!(" ({home}–{away})"));
        format!("{}–{}{kicks}", self.score[0], self.score[1])
    }
}
