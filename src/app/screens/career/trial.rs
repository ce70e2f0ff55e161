//! "Would he help?": the lab's answer, as it comes in.

use egui::{Label, Ui};

use crate::app::screens::{progress, words};
use crate::app::theme;
use crate::app::widgets::{self, bold};
use crate::competition::career::{Career, PlayerId, Trial};
use crate::lab::Estimate;
use crate::workflows::task::{State, Task};

pub struct TrialPanel {
    /// `None` for one who starts already.
    trial: Option<Trial>,
    task: Option<Task<Trial>>,
}

impl TrialPanel {
    pub fn of(career: &Career, id: PlayerId) -> Self {
        Self { trial: career.trial(id).ok().flatten(), task: None }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let Some(trial) = &self.trial else { return };
        widgets::section_heading(ui, "In your tactic");
        widgets::dim_text(
            ui,
            format!("The lab plays your division with him in place of {}, and without him.", trial.replaces),
        );
        let Some(task) = &self.task else {
            return self.task = ui.button("Would he help?").clicked().then(|| start(trial.clone()));
        };
        let (state, so_far) = (task.state(), task.found().clone());
        if let Some([low, high]) = so_far.points().interval() {
            let Estimate { value, .. } = so_far.points();
            let (verdict, colour) = match () {
                () if low > 0.0 => ("He would help.", theme::ACCENT),
                () if high < 0.0 => ("You are better without him.", theme::DANGER),
                () if state.is_over() => ("Too close to tell.", theme::TEXT),
                () => ("Too early to tell.", theme::TEXT),
            };
            let [value, low, high] = [value, low, high].map(|points| format!("{points:+.1}").replace('-', "−"));
            ui.label(bold(format!("{value} points a season"), 18.0).color(colour));
            ui.add(
                Label::new(format!(
                    "{verdict} The 95% interval is {low} to {high}, after {} matches each.",
                    so_far.matches_played()
                ))
                .wrap(),
            );
        }
        if let State::Failed(reason) = &state {
            widgets::error_text(ui, words::capitalised(reason));
        } else if state.is_over() {
            if ui.button("Play more").clicked() {
                self.task = Some(start(so_far));
            }
        } else {
            ui.request_repaint_after(progress::FRAME);
            let bar = widgets::row(ui, 8.0);
            widgets::paint_bar(ui, bar, 6.0, 1.0, theme::LINE);
            widgets::paint_bar(
                ui,
                bar,
                6.0,
                (task.played() as f32 / (2 * Trial::MATCHES) as f32).min(1.0),
                theme::ACCENT,
            );
            ui.button("Stop").clicked().then(|| task.stop());
        }
    }
}

fn start(mut trial: Trial) -> Task<Trial> {
    let matches = trial.matches_played() + Trial::MATCHES;
    Task::start(trial.clone(), move |lab, found| trial.run(lab, matches, |so_far| found.lock().clone_from(so_far)))
}
