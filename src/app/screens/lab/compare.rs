//! Two strategies against one opponent.

use egui::Ui;
use touchline_text::t;

use super::run::{Run, WatchRequest};
use super::shared_fields;
use super::{PageContext, comparison, introduction};
use crate::club::{Team, TeamSheet};
use crate::engine::Side;
use crate::lab::{Comparison, Experiment};

#[derive(Default)]
pub struct Page {
    /// The strategy that the shared fields' one is compared with.
    rival: Option<String>,
    matches: String,
    run: Option<Run<Comparison>>,
}

impl Page {
    pub(super) fn show(&mut self, ui: &mut Ui, context: PageContext) -> Option<WatchRequest> {
        let PageContext { areas, fields, stored_teams } = context;
        let asked = shared_fields::form(ui, areas.form, t!("lab-screen-compare-them"), |ui| {
            let team = fields.team(ui, Side::Home, stored_teams)?;
            let first = shared_fields::strategy(
                ui,
                t!("lab-screen-your-strategy"),
                &mut fields.picks[Side::Home].strategy,
                team,
            );
            self.keep_rival_valid(team, first.as_ref().ok());
            let second = shared_fields::strategy(ui, t!("lab-screen-other-strategy"), &mut self.rival, team);
            let opponent = fields.sheet(ui, Side::Away, stored_teams);
            let seeds = fields.seeds(ui, t!("lab-screen-matches-each"), &mut self.matches, 300);
            fields.knockout_box(ui);
            let opponent = opponent?;
            Ok(([first?, second?].map(|sheet| fields.fixture(sheet, opponent.clone())), seeds?))
        });
        if let Some((arms, seeds)) = asked {
            self.run = Some(Run::start(Experiment::pair(arms), seeds, Comparison::new(Side::Home)));
        }
        let Some(run) = &self.run else {
            let answer = t!("lab-screen-compare-introduction");
            introduction(ui, areas.findings, t!("lab-screen-compare-question"), answer);
            return None;
        };
        let [team, opponent] = Side::BOTH.map(|side| &run.team(side).name);
        let about = t!("lab-screen-compare-about", team, opponent, strategy = run.strategy(0, Side::Away));
        comparison::show(ui, areas, run, &about, [0, 1].map(|arm| run.strategy(arm, Side::Home)))
    }

    /// In place of one that the team does not have, the first other that can play.
    fn keep_rival_valid(&mut self, team: &Team, first: Option<&TeamSheet>) {
        let playable = std::collections::BTreeSet::from_iter(team.playable_strategies());
        let can_play = |name: &str| playable.contains(name);
        if !self.rival.as_deref().is_some_and(can_play) {
            let others = team.strategies.iter().filter(|other| first.is_none_or(|first| first.strategy() != *other));
            self.rival = others.map(|other| other.name.clone()).find(|name| can_play(name));
        }
    }
}
