//! The rest of a match many times over, with and without a change.

use egui::{Rect, Slider, Ui};
use touchline_text::{capitalised, t};

use super::run::{Run, WatchRequest};
use super::shared_fields;
use super::{PageContext, comparison, introduction};
use crate::app::screens::broadcast::{self, PitchScene, PitchView, Sides, scoreboard};
use crate::app::screens::history;
use crate::app::screens::picking::{drop_down, entry};
use crate::app::screens::single_orders::{Recipients, SingleOrders};
use crate::app::widgets::{self, MatchStrips, bold, dim};
use crate::club::{Instruction, Tactic};
use crate::engine::{Checkpoint, Frame, Side};
use crate::lab::{CoachChange, Comparison};
use crate::store::Store;
use crate::workflows::branching::BranchSource;
use crate::workflows::task::State;
use crate::workflows::viewing::NearbyTicks;

/// Older matches are opened from the history, which has a search.
const MOST_LISTED: usize = 40;

#[derive(Default)]
pub struct Page {
    source: Option<BranchSource>,
    /// Why the last match that was picked could not be read.
    failure: Option<String>,
    change: Change,
    matches: String,
    /// With the change that it tries, and the moment of that.
    run: Option<(Run<Comparison>, CoachChange, Frame)>,
    /// Whether the moment is on show, rather than the run.
    looking: bool,
}

/// What is picked in the form.
struct Change {
    side: Side,
    tactic: Option<usize>,
    off: Option<u8>,
    on: Option<u8>,
    keep_switches: bool,
    instructions: Vec<Instruction>,
    dialog: Option<Box<OrdersDialog>>,
}

/// For picking single orders.
struct OrdersDialog {
    /// As the side would stand after the rest of the change, and with the single orders too.
    before: Tactic,
    after: Tactic,
    form: SingleOrders,
    picked: Option<(Side, u8)>,
}

impl Default for Change {
    fn default() -> Self {
        let (tactic, off, on, keep_switches, instructions, dialog) = Default::default();
        Self { side: Side::Home, tactic, off, on, keep_switches, instructions, dialog }
    }
}

impl Page {
    pub fn open(&mut self, mut source: BranchSource) {
        if source.tick > source.latest() {
            source.go_to_the_hour();
        }
        (self.source, self.failure, self.change, self.looking) = (Some(source), None, Change::default(), true);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, context: PageContext) -> Option<WatchRequest> {
        let PageContext { areas, fields, stored_teams } = context;
        let asked = shared_fields::form(ui, areas.form, t!("lab-screen-play-rest"), |ui| {
            self.match_list(ui, stored_teams.store());
            self.failure.clone().map_or(Ok(()), Err)?;
            let source = self.source.as_mut().ok_or("")?;
            let branch_point = source.branch_point()?;
            let frame = source.frame().ok_or(t!("lab-screen-no-such-moment"))?;
            let (time, [home, away]) = (scoreboard::time(&frame), frame.score);
            widgets::section_heading(ui, &t!("lab-screen-moment-and-score", time, home, away));
            ui.spacing_mut().slider_width = ui.available_width();
            let ticks = 0..=source.latest();
            self.looking |= ui
                .add(Slider::new(&mut source.tick, ticks).show_value(false))
                .accessible_name(t!("lab-screen-moment"))
                .changed();
            let coach_change = self.change.show(ui, source, &frame);
            let seeds = fields.seeds(ui, t!("lab-screen-matches-each"), &mut self.matches, 300)?;
            let coach_change = coach_change.ok_or("")?;
            Ok((branch_point, coach_change, seeds, frame))
        });
        if let Some((branch_point, coach_change, seeds, frame)) = asked {
            let run = Run::start(branch_point.experiment(&coach_change), seeds, Comparison::new(coach_change.side));
            (self.run, self.looking) = (Some((run, coach_change, frame)), false);
        }
        match (&self.run, &mut self.source) {
            (Some((run, ..)), Some(source)) if !self.looking && matches!(run.state(), State::Failed(_)) => {
                run.show_progress(ui, areas.progress);
                moment(ui, areas.findings, source);
            }
            (Some((run, coach_change, frame)), _) if !self.looking => {
                let (team, change) =
                    (&run.team(coach_change.side).name, coach_change.in_words(&run.experiment.arms[0]));
                let about = t!("lab-screen-what-if-about", team, time = scoreboard::time(frame), change);
                return comparison::show(ui, areas, run, &about, CoachChange::plans());
            }
            (run, Some(source)) => {
                let bar = &mut widgets::right_to_left(ui, areas.progress);
                self.looking = run.is_none() || !bar.button(t!("lab-screen-back-to-results")).clicked();
                moment(ui, areas.findings, source);
            }
            (_, None) => {
                let answer = t!("lab-screen-what-if-introduction");
                introduction(ui, areas.findings, t!("lab-screen-what-if-question"), answer);
            }
        }
        None
    }

    fn match_list(&mut self, ui: &mut Ui, store: &Store) {
        let title = self.source.as_ref().map_or(dim(t!("lab-screen-pick-match")), |source| {
            let [home, away] = source.fixture.sheets.each_ref().map(|sheet| &sheet.team().short_name);
            bold(t!("lab-screen-picked-match", home, away, seed = source.fixture.seed), 15.0)
        });
        drop_down(ui, t!("match"), t!("lab-screen-stored-match"), title, |ui| {
            let stored = store.matches("").inspect_err(|error| drop(widgets::error_text(ui, error.to_string())));
            if stored.as_ref().is_ok_and(Vec::is_empty) {
                widgets::dim_text(ui, t!("lab-screen-no-stored-match"));
            }
            for stored in stored.iter().flatten().take(MOST_LISTED) {
                if ui.push_id(stored.id, |ui| entry(ui, None, &history::title(stored), false, None)).inner {
                    match store.recording(stored.id) {
                        Ok(recording) => self.open(BranchSource::recorded(&recording, u32::MAX)),
                        Err(error) => self.failure = Some(capitalised(&error.to_string())),
                    }
                }
            }
        });
    }
}

impl Change {
    /// `None` until a whole change is picked.
    fn show(&mut self, ui: &mut Ui, source: &BranchSource, frame: &Frame) -> Option<CoachChange> {
        let sides = Sides { fixture: &source.fixture, strips: &MatchStrips::of(&source.fixture) };
        widgets::section_heading(ui, t!("lab-screen-change"));
        let row = ui.horizontal(|ui| {
            let other_side = widgets::segmented(ui, &mut self.side, &sides.choices()).changed();
            let is_picked = self.tactic.is_some() || self.off.or(self.on).is_some() || !self.instructions.is_empty();
            other_side | (is_picked && ui.button(t!("lab-screen-clear")).clicked())
        });
        if row.inner {
            *self = Self { side: self.side, ..Self::default() };
        }
        let (side, width) = (self.side, ui.available_width());
        // Ordering the one in force is a change too, since it suspends the switches.
        let title = |index| match sides.tactic(side, index) {
            tactic if index == frame.tactics[side].in_force => t!("lab-screen-current-tactic", tactic),
            tactic => tactic.to_owned(),
        };
        widgets::pick(ui, t!("lab-screen-new-tactic"), width, &mut self.tactic, || sides.fit_tactics(side), title);

        let (playing, reserves) = sides.playing_and_reserves(side, frame, &source.departures);
        (self.off, self.on) =
            (self.off.filter(|off| playing.contains(off)), self.on.filter(|on| reserves.contains(on)));
        let name = |number: u8| format!("{number}  {}", sides.name(side, number));
        widgets::pick(ui, t!("lab-screen-take-off"), width, &mut self.off, || playing, name);
        widgets::pick(ui, t!("lab-screen-bring-on"), width, &mut self.on, || reserves, name);
        ui.add_enabled_ui(self.tactic.is_some(), |ui| {
            widgets::checkbox(ui, &mut self.keep_switches, t!("lab-screen-keep-switches"))
                .on_hover_text(t!("lab-screen-keep-switches-hint"));
        });

        let (tactic, keep_switches) =
            (self.tactic.map(|index| sides.tactic(side, index).to_owned()), self.keep_switches);
        let substitutions = Vec::from_iter(self.off.zip(self.on));
        let mut change = CoachChange { side, tactic, substitutions, instructions: Vec::new(), keep_switches };
        if ui.button(t!("lab-screen-open-single-orders")).on_hover_text(t!("lab-screen-single-orders-hint")).clicked() {
            self.dialog = Checkpoint::at(&source.fixture, source.tick).map(|checkpoint| {
                let before = checkpoint.side_as_ordered(&source.fixture, side, &Vec::from_iter(change.calls())).tactic;
                let mut after = before.clone();
                self.instructions.iter().for_each(|order| order.apply(&mut after));
                Box::new(OrdersDialog { before, after, form: SingleOrders::default(), picked: None })
            });
        }
        self.pick_orders(ui, Recipients { sides, side, frame });
        self.instructions.iter().for_each(|order| _ = ui.label(widgets::small(order.in_words(sides.team(side)))));
        change.instructions.clone_from(&self.instructions);
        (self.off.is_some() == self.on.is_some() && change.calls().next().is_some()).then_some(change)
    }

    fn pick_orders(&mut self, ui: &Ui, to: Recipients) {
        let Some(dialog) = &mut self.dialog else { return };
        let (done, dismissed) = widgets::dialog(ui, t!("lab-screen-single-orders"), 300.0, |ui| {
            let page = widgets::row(ui, 440.0);
            let orders = dialog.form.show(&mut widgets::top_down(ui, page), to, &dialog.after, &mut dialog.picked);
            orders.into_iter().for_each(|order| order.apply(&mut dialog.after));
            widgets::button_row(ui, |ui| ui.add(widgets::primary_button(t!("lab-screen-done"))).clicked())
        });
        self.instructions = Instruction::between(&dialog.before, &dialog.after);
        self.dialog.take_if(|_| done || dismissed);
    }
}

fn moment(ui: &mut Ui, rect: Rect, source: &mut BranchSource) {
    let Some(frame) = source.frame() else { return };
    let sides = Sides { fixture: &source.fixture, strips: &MatchStrips::of(&source.fixture) };
    let (board, pitch) = widgets::split_top(rect, scoreboard::HEIGHT);
    scoreboard::show(ui, board, sides, &frame, scoreboard::Extras { added_time: None, pending: [true; 2] });
    let picture =
        PitchScene { sides, ticks: &NearbyTicks::only(frame), progress: 1.0, trace: None, replayed_end: None };
    broadcast::paint(ui, pitch, &picture, &mut PitchView::default());
}
