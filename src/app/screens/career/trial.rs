//! "Would he help?": the lab's answer, as it comes in.

use egui::{Label, Ui};
use touchline_text::{capitalised, signed, t, whole};

use crate::app::screens::progress;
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
        widgets::section_heading(ui, t!("career-trial-title"));
        widgets::dim_text(ui, t!("career-trial-about", player = trial.replaces));
        let Some(task) = &self.task else {
            return self.task = ui.button(t!("career-trial-start")).clicked().then(|| start(trial.clone()));
        };
        let (state, so_far) = (task.state(), task.found().clone());
        if let Some([low, high]) = so_far.points().interval() {
            let Estimate { value, .. } = so_far.points();
            let (verdict, colour) = match () {
                () if low > 0.0 => (t!("career-trial-better"), theme::ACCENT),
                () if high < 0.0 => (t!("career-trial-worse"), theme::DANGER),
                () if state.is_over() => (t!("career-trial-close"), theme::TEXT),
                () => (t!("career-trial-early"), theme::TEXT),
            };
            let [value, low, high] = [value, low, high].map(|points| signed(points, 1).replace('-', "−"));
            ui.label(bold(t!("career-trial-points", points = value), 18.0).color(colour));
            let interval = t!("career-trial-interval", low, high, matches = whole(so_far.matches_played()));
            ui.add(Label::new(format!("{verdict} {interval}")).wrap());
        }
        if let State::Failed(reason) = &state {
            widgets::error_text(ui, capitalised(reason));
        } else if state.is_over() {
            if ui.button(t!("career-trial-more")).clicked() {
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
            ui.button(t!("stop")).clicked().then(|| task.stop());
        }
    }
}

fn start(mut trial: Trial) -> Task<Trial> {
    let matches = trial.matches_played() + Trial::MATCHES;
    Task::start(trial.clone(), move |lab, found| trial.run(lab, matches, |so_far| found.lock().clone_from(so_far)))
}
