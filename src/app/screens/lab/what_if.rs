//! The rest of a match many times over, with and without a change.

use egui::{Align, Layout, Rect, RichText, Slider, Ui};

use super::desk::{self, Desk};
use super::run::{Run, Watch};
use super::{Areas, comparison, introduce};
use crate::app::screens::broadcast::{self, Lens, Picture, Sides, scoreboard};
use crate::app::screens::picking::{drop_down, entry};
use crate::app::screens::{history, words};
use crate::app::theme;
use crate::app::widgets::{self, MatchStrips};
use crate::engine::{Frame, Side};
use crate::lab::{Comparison, Rethink};
use crate::store::Store;
use crate::workflows::branching::Origin;
use crate::workflows::task::State;

/// Older matches are opened from the history, which has a search.
const MOST_LISTED: usize = 40;

#[derive(Default)]
pub struct Page {
    origin: Option<Origin>,
    /// Why the last match that was picked could not be read.
    failure: Option<String>,
    change: Change,
    matches: String,
    /// With what it asked, in words.
    run: Option<(Run<Comparison>, String)>,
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
}

impl Default for Change {
    fn default() -> Self {
        Self { side: Side::Home, tactic: None, off: None, on: None, keep_switches: false }
    }
}

impl Page {
    pub fn take_up(&mut self, mut origin: Origin) {
        if origin.tick > origin.latest() {
            origin.go_to_the_hour();
        }
        (self.origin, self.failure, self.change, self.looking) = (Some(origin), None, Change::default(), true);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, areas: Areas, desk: &mut Desk, store: &Store) -> Option<Watch> {
        let asked = desk::form(ui, areas.form, "Play it out", |ui| {
            self.match_list(ui, store);
            self.failure.clone().map_or(Ok(()), Err)?;
            let origin = self.origin.as_mut().ok_or("")?;
            let crossroads = origin.crossroads()?;
            let frame = origin.frame().ok_or("the match has no such moment")?;
            widgets::section_heading(
                ui,
                &format!("At {}, {}–{}", scoreboard::time(&frame), frame.score[0], frame.score[1]),
            );
            ui.spacing_mut().slider_width = ui.available_width();
            let ticks = 0..=origin.latest();
            self.looking |=
                ui.add(Slider::new(&mut origin.tick, ticks).show_value(false)).accessible_name("Moment").changed();
            let rethink = self.change.show(ui, origin, &frame);
            let seeds = desk.seeds(ui, "Matches each", &mut self.matches, 300)?;
            let rethink = rethink.ok_or("")?;
            let (team, change) = (&origin.fixture.sheets[rethink.side].team().name, rethink.in_words(&origin.fixture));
            Ok((crossroads, rethink, seeds, format!("{team} at {}: {change}", scoreboard::time(&frame))))
        });
        if let Some((crossroads, rethink, seeds, about)) = asked {
            let run = Run::start(crossroads.experiment(&rethink), seeds, Comparison::new(rethink.side));
            (self.run, self.looking) = (Some((run, about)), false);
        }
        match (&self.run, &mut self.origin) {
            (Some((run, _)), Some(origin)) if !self.looking && matches!(run.state(), State::Failed(_)) => {
                run.follow(ui, areas.progress);
                moment(ui, areas.findings, origin);
            }
            (Some((run, about)), _) if !self.looking => return comparison::show(ui, areas, run, about, Rethink::PLANS),
            (run, Some(origin)) => {
                let bar = &mut widgets::region(ui, areas.progress, Layout::right_to_left(Align::Center));
                self.looking =
                    run.is_none() || !bar.add(widgets::secondary_button("Back to the last results")).clicked();
                moment(ui, areas.findings, origin);
            }
            (_, None) => {
                let answer = "Pick a stored match, or press W while watching any. From any moment, the rest is \
                              played hundreds of times with your change and without it.";
                introduce(ui, areas.findings, "What if I had made that change?", answer);
            }
        }
        None
    }

    fn match_list(&mut self, ui: &mut Ui, store: &Store) {
        let title = self.origin.as_ref().map_or(RichText::new("Pick a match…").color(theme::DIM), |origin| {
            let [home, away] = origin.fixture.sheets.each_ref().map(|sheet| &sheet.team().short_name);
            RichText::new(format!("{home} v {away}, seed {}", origin.fixture.seed)).font(theme::bold(15.0))
        });
        drop_down(ui, "Match", "Stored match", title, |ui| {
            let stored = store.matches("").inspect_err(|error| drop(widgets::error_text(ui, error.to_string())));
            if stored.as_ref().is_ok_and(Vec::is_empty) {
                widgets::dim_text(ui, "None is stored yet. Finish one on the Match tab.");
            }
            for stored in stored.iter().flatten().take(MOST_LISTED) {
                if ui.push_id(stored.id, |ui| entry(ui, None, &history::title(stored), false, None)).inner {
                    match store.recording(stored.id) {
                        Ok(recording) => self.take_up(Origin::recorded(&recording, u32::MAX)),
                        Err(error) => self.failure = Some(words::capitalised(&error.to_string())),
                    }
                }
            }
        });
    }
}

impl Change {
    /// `None` until a whole change is picked.
    fn show(&mut self, ui: &mut Ui, origin: &Origin, frame: &Frame) -> Option<Rethink> {
        let sides = Sides { fixture: &origin.fixture, strips: &MatchStrips::of(&origin.fixture) };
        widgets::section_heading(ui, "The change, and who makes it");
        let row = ui.horizontal(|ui| {
            let other_side = widgets::segmented(ui, &mut self.side, &sides.choices()).changed();
            let is_picked = self.tactic.is_some() || self.off.or(self.on).is_some();
            other_side | (is_picked && ui.add(widgets::secondary_button("Clear")).clicked())
        });
        if row.inner {
            *self = Self { side: self.side, ..Self::default() };
        }
        let (side, width) = (self.side, ui.available_width());
        // Ordering the one in force is a change too, since it suspends the switches.
        let title = |index| {
            let note = if index == frame.tactics[side].in_force { " (stay with it)" } else { "" };
            format!("{}{note}", sides.tactic(side, index))
        };
        widgets::pick(ui, "New tactic", width, &mut self.tactic, || sides.fit_tactics(side), title);

        let (playing, reserves) = sides.playing_and_reserves(side, frame, &origin.departures);
        (self.off, self.on) =
            (self.off.filter(|off| playing.contains(off)), self.on.filter(|on| reserves.contains(on)));
        let name = |number: u8| format!("{number}  {}", sides.name(side, number));
        widgets::pick(ui, "Take off", width, &mut self.off, || playing, name);
        widgets::pick(ui, "Bring on", width, &mut self.on, || reserves, name);
        ui.add_enabled_ui(self.tactic.is_some(), |ui| {
            widgets::checkbox(ui, &mut self.keep_switches, "Keep the strategy's switches")
                .on_hover_text("A change of tactic suspends them otherwise, since they might undo it");
        });

        let (tactic, keep_switches) =
            (self.tactic.map(|index| sides.tactic(side, index).to_owned()), self.keep_switches);
        let is_whole = self.off.is_some() == self.on.is_some() && (tactic.is_some() || self.off.is_some());
        is_whole.then(|| Rethink { side, tactic, substitutions: Vec::from_iter(self.off.zip(self.on)), keep_switches })
    }
}

fn moment(ui: &mut Ui, rect: Rect, origin: &mut Origin) {
    let Some(frame) = origin.frame() else { return };
    let sides = Sides { fixture: &origin.fixture, strips: &MatchStrips::of(&origin.fixture) };
    let (board, pitch) = widgets::split_top(rect, scoreboard::HEIGHT);
    scoreboard::show(ui, board, sides, &frame, scoreboard::Extras { added_time: None, pending: [true; 2] });
    let picture = Picture { sides, frame: &frame, earlier: &[], progress: 1.0, workings: None };
    broadcast::paint(ui, pitch, &picture, &mut Lens::default());
}
