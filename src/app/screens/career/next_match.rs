//! The user's match of today: the opponents, his strategy and the eleven who would start.

use egui::{Align2, Button, Label, RichText, Ui};
use touchline_text::{capitalised, decimal, ordinal, t};

use super::{Action, Tab};
use crate::app::screens::competitions::dotted;
use crate::app::screens::competitions::table::paint_form;
use crate::app::screens::line_up;
use crate::app::theme;
use crate::app::widgets::{self, MatchStrips, Pitch, Strip, bold, small, text_in};
use crate::competition::career::{Career, CareerFixture};
use crate::competition::{Absence, Selection};
use crate::engine::Side;

/// What is left under the pitch for notes.
const NOTES_HEIGHT: f32 = 84.0;

pub struct NextMatch {
    opponent: usize,
    about: String,
    selection: Result<Selection, String>,
    tired: usize,
    /// The starters who have lost stamina, in a sentence.
    tiredness: Option<String>,
}

impl NextMatch {
    pub fn of(career: &Career, fixture: CareerFixture) -> Self {
        let opponent = fixture.opponent_of(Career::YOURS).unwrap_or_default();
        let selection = career.your_selection().map_err(|error| error.to_string());
        let start =
            selection.as_ref().ok().and_then(|it| it.sheet.team().tactic(it.sheet.strategy().start.as_deref()?));
        let tiredness = tired(career, |number| start.is_some_and(|tactic| tactic.position_of(number).is_some()));
        Self { opponent, about: about(career, opponent), selection, tired: career.tired_starters().len(), tiredness }
    }

    pub fn show(&self, ui: &mut Ui, career: &Career) -> Option<Action> {
        let (yours, theirs) = (&career.your_club().team, &career.clubs[self.opponent].team);
        let row = widgets::list_row(ui, 46.0, false, &t!("career-scout-team", team = theirs.name));
        let (upper, lower) = row.rect.split_top_bottom_at_fraction(0.56);
        let (name, form) = widgets::split_right(upper, 104.0);
        dotted(
            ui,
            name,
            Align2::LEFT_CENTER,
            Strip::of(theirs).on_panel(),
            bold(t!("career-against", team = theirs.name), 18.0),
        );
        paint_form(ui, form, &career.competitions[career.clubs[self.opponent].division].form(self.opponent));
        text_in(ui, lower, Align2::LEFT_CENTER, small(&self.about));
        let scout = row.on_hover_text(t!("career-scout-hint")).clicked().then_some(Action::Go(Tab::Scouting));
        let action = ui.horizontal(|ui| self.choices(ui, career)).inner.or(scout);
        let Selection { sheet, notes, .. } = match &self.selection {
            Ok(selection) => selection,
            Err(reason) => {
                widgets::error_text(ui, capitalised(reason));
                return action;
            }
        };
        let pitch =
            widgets::row(ui, (ui.available_width() / Pitch::ASPECT).min(ui.available_height() - NOTES_HEIGHT).floor());
        if let Some(tactic) = sheet.strategy().start.as_deref().and_then(|name| sheet.team().tactic(name)) {
            line_up::show(ui, pitch, Side::Home, sheet.team(), tactic, &MatchStrips::new(yours, theirs));
        }
        widgets::scroll(ui, "notes", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            self.tiredness
                .iter()
                .for_each(|text| _ = ui.add(Label::new(RichText::new(text).small().color(theme::WARNING)).wrap()));
            notes.iter().for_each(|note| _ = ui.add(Label::new(small(note)).wrap()));
        });
        action
    }

    fn choices(&self, ui: &mut Ui, career: &Career) -> Option<Action> {
        let strategies = &career.your_club().team.strategies;
        let playing = self.selection.as_ref().ok().map(|it| &it.sheet.strategy().name);
        let before = strategies.iter().position(|strategy| Some(&strategy.name) == playing);
        let mut chosen = before;
        widgets::pick(
            ui,
            t!("career-your-strategy"),
            150.0,
            &mut chosen,
            || (0..strategies.len()).collect(),
            |nth| strategies[nth].name.clone(),
        );
        let name = chosen.filter(|_| chosen != before).map(|nth| strategies[nth].name.clone());
        let rest = ui.add_enabled(self.tired > 0, Button::new(t!("career-rest-tired")));
        let rest = rest.on_hover_text(t!("career-rest-tired-hint", count = self.tired));
        let rest = rest.on_disabled_hover_text(t!("career-rest-tired-disabled")).clicked();
        let has_rested = career.your_club().squad().any(|(_, profile)| profile.is_rested);
        if has_rested && ui.button(t!("career-rest-nobody")).clicked() {
            return Some(Action::change(Career::rest_nobody));
        }
        rest.then(|| Action::change(Career::rest_the_tired))
            .or(name.map(|name| Action::change(|career| career.strategy = Some(name))))
    }
}

/// Where a club stands, and how the user has done against it.
pub fn about(career: &Career, club: usize) -> String {
    let nth = career.clubs[club].division;
    let (division, name, record) =
        (&career.competitions[nth], career.competition_label(nth), career.head_to_head(club));
    let place = division.place_of(club).filter(|_| !division.competition.results.is_empty());
    let [theirs, yours] = [club, Career::YOURS].map(|club| decimal(career.clubs[club].strength(), 1));
    let parts = [
        place.map(|place| t!("career-opponent-place", place = ordinal(place), division = name)).or(Some(name)),
        Some(t!("career-opponent-strength", theirs, yours)),
        (record.played() > 0)
            .then(|| t!("career-opponent-record", won = record.won, drawn = record.drawn, lost = record.lost)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// Those of the user's players who have lost stamina, of the shirts that are `wanted`.
fn tired(career: &Career, wanted: impl Fn(u8) -> bool) -> Option<String> {
    let tired =
        career.your_club().squad().filter(|(player, profile)| profile.stamina_lost() > 0 && wanted(player.number));
    let tired = tired.map(|(player, profile)| format!("{} −{}", player.surname(), profile.stamina_lost()));
    tired.reduce(|all, next| format!("{all}, {next}")).map(|all| t!("career-low-stamina", players = all))
}

/// Who misses the user's next match, and who is tired, in one line.
pub fn absences(career: &Career) -> String {
    let name = |(number, _): (u8, Absence)| Some(career.your_club().team.player(number)?.surname());
    let out = Vec::from_iter(career.absences(Career::YOURS).into_iter().filter_map(name));
    let out = (!out.is_empty()).then(|| t!("career-absences", players = out.join(", ")));
    let all = Vec::from_iter(out.into_iter().chain(tired(career, |_| true)));
    if all.is_empty() { t!("career-no-absences").to_owned() } else { all.join(" ") }
}
