//! The top bar, and the screen under it. It needs no window and no OpenGL.

use std::ops::RangeInclusive;

use egui::{Align2, CentralPanel, Frame, Margin, Panel, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use touchline_text::{capitalised, t};

use super::screens::MatchOrigin;
use super::screens::career::CareerScreen;
use super::screens::clubhouse::ClubhouseScreen;
use super::screens::competitions::CompetitionsScreen;
use super::screens::history::HistoryScreen;
use super::screens::lab::LabScreen;
use super::screens::lessons::LessonsScreen;
use super::screens::live::MatchScreen;
use super::screens::match_tab::MatchTab;
use super::screens::online::OnlineScreen;
use super::screens::teams::TeamsScreen;
use super::stored_teams::StoredTeams;
use super::widgets::{self, bold};
use super::{Launch, language_menu, theme};
use crate::workflows::camera::Camera;

const BAR_HEIGHT: f32 = 44.0;
/// Kept free beside the tabs, for a live match's summary and the language menu.
const RIGHT_END_WIDTH: f32 = 256.0;
/// Between two tabs' names.
const TAB_GAP: RangeInclusive<f32> = 12.0..=28.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Match,
    Teams,
    Lab,
    Competitions,
    Career,
    Online,
    History,
    Lessons,
    Clubhouse,
}

fn tabs() -> [(Tab, &'static str); 9] {
    [
        (Tab::Match, t!("tab-match")),
        (Tab::Teams, t!("tab-teams")),
        (Tab::Lab, t!("tab-lab")),
        (Tab::Competitions, t!("tab-competitions")),
        (Tab::Career, t!("tab-career")),
        (Tab::Online, t!("tab-online")),
        (Tab::History, t!("tab-history")),
        (Tab::Lessons, t!("tab-lessons")),
        (Tab::Clubhouse, t!("tab-clubhouse")),
    ]
}

/// The whole app inside the window.
pub struct Shell {
    stored_teams: StoredTeams,
    tab: Tab,
    match_tab: MatchTab,
    teams: TeamsScreen,
    lab: LabScreen,
    competitions: CompetitionsScreen,
    career: CareerScreen,
    online: OnlineScreen,
    history: HistoryScreen,
    lessons: LessonsScreen,
    clubhouse: ClubhouseScreen,
    /// The live match in a few characters, while another tab is in front.
    summary: Option<String>,
    /// Why the list of teams may be out of date, or why the language was not stored.
    store_error: Option<String>,
    /// Whether the tab in front has objected to closing the window, and so must be shown.
    is_closing: bool,
}

impl Shell {
    pub fn new(stored_teams: StoredTeams, launch: Launch) -> Self {
        let mut match_tab = MatchTab::default();
        if let Launch::Watch { fixture, speed } = launch {
            match_tab.kick_off(*fixture, MatchOrigin::Live, speed, &stored_teams);
            match_tab.on_show().into_iter().for_each(MatchScreen::leave_unattended);
        }
        let (teams, lab, competitions, history, clubhouse, summary, store_error, is_closing) = Default::default();
        let tab = Tab::Match;
        Self {
            stored_teams,
            tab,
            match_tab,
            teams,
            lab,
            competitions,
            career: CareerScreen::default(),
            online: OnlineScreen::default(),
            history,
            lessons: LessonsScreen::default(),
            clubhouse,
            summary,
            store_error,
            is_closing,
        }
    }

    /// For the match that is live.
    pub fn view_from(&mut self, camera: Option<Camera>) {
        self.match_tab.on_show().into_iter().for_each(|screen| screen.view_from(camera));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        // A dropped file is imported, whatever tab it lands on.
        if ui.input(|input| !input.raw.dropped_files.is_empty()) {
            self.go_to(Tab::Teams);
        }
        let bar = Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(theme::PADDING, 0));
        Panel::top("top bar").exact_size(BAR_HEIGHT).show_separator_line(false).frame(bar).show(ui, |ui| {
            ui.horizontal_centered(|ui| self.top_bar(ui));
        });
        // No fill: the window is cleared to the background, which costs a software renderer far less.
        let page = Frame::new().inner_margin(Margin::symmetric(theme::PADDING, theme::GAP as i8));
        let secret = if self.tab == Tab::Match { Vec::new() } else { self.match_tab.secret_teams() };
        CentralPanel::no_frame().frame(page).show(ui, |ui| match self.tab {
            Tab::Match => {
                if self.match_tab.show(ui, &self.stored_teams) {
                    self.tab = Tab::Teams;
                    ui.request_repaint();
                }
            }
            Tab::Teams => {
                if let Some(team) = self.teams.show(ui, &mut self.stored_teams, &secret) {
                    self.match_tab.put_at_home(team);
                    self.tab = Tab::Match;
                    ui.request_repaint();
                }
            }
            // Any of these would play a secret strategy, and show its switches.
            Tab::Lab | Tab::Competitions | Tab::Career | Tab::Online if !secret.is_empty() && !self.is_closing => {
                widgets::card_at(ui, ui.max_rect(), |ui| {
                    widgets::empty_note(ui, t!("secret-title"), t!("secret-note"))
                });
            }
            Tab::Lab => self.lab.show(ui, &mut self.stored_teams),
            Tab::Competitions => self.competitions.show(ui, &self.stored_teams),
            Tab::Career => self.career.show(ui, &self.stored_teams),
            Tab::Online => self.online.show(ui, &self.stored_teams),
            Tab::Lessons => self.lessons.show(ui),
            Tab::Clubhouse => self.clubhouse.show(ui),
            Tab::History => {
                if self.history.show(ui, self.stored_teams.store()) {
                    self.tab = Tab::Match;
                    ui.request_repaint();
                }
            }
        });
        let on_show = [
            self.match_tab.on_show(),
            self.history.on_show(),
            self.lab.on_show(),
            self.competitions.on_show(),
            self.career.on_show(),
            self.online.on_show(),
        ];
        let source = on_show.into_iter().flatten().find_map(|screen| screen.take_what_if());
        if let Some(source) = source {
            self.lab.ask_what_if(source);
            self.go_to(Tab::Lab);
            ui.request_repaint();
        }
    }

    /// A replay or a lesson does not run on unseen.
    fn go_to(&mut self, tab: Tab) {
        self.is_closing = false;
        if std::mem::replace(&mut self.tab, tab) != tab {
            let replays = [
                self.history.on_show(),
                self.lab.on_show(),
                self.competitions.replay(),
                self.career.replay(),
                self.online.on_show(),
            ];
            replays.into_iter().flatten().for_each(|replay| replay.pause());
            self.lessons.leave();
        }
    }

    /// Whether the window may close. If not, the screen that objects comes to the front.
    pub fn may_close(&mut self) -> bool {
        let objector = if !self.teams.may_close(&mut self.stored_teams) {
            Some(Tab::Teams)
        } else if !self.lab.may_close() {
            Some(Tab::Lab)
        } else if !self.match_tab.on_show().is_none_or(MatchScreen::may_close) {
            Some(Tab::Match)
        } else if !self.career.on_show().is_none_or(MatchScreen::may_close) {
            Some(Tab::Career)
        } else {
            (!self.competitions.on_show().is_none_or(MatchScreen::may_close)).then_some(Tab::Competitions)
        };
        self.is_closing = objector.inspect(|&tab| self.go_to(tab)).is_some();
        !self.is_closing
    }

    /// Reads what is stored again, since another program may have changed it.
    pub fn refresh(&mut self) {
        self.history.refresh();
        self.competitions.refresh();
        self.career.refresh();
        self.store_error = self.stored_teams.reload().err().map(|error| error.to_string());
    }

    fn top_bar(&mut self, ui: &mut Ui) {
        let (mark, _) = ui.allocate_exact_size(vec2(20.0, 24.0), Sense::hover());
        ui.painter().circle_stroke(mark.center(), 7.5, Stroke::new(2.0, theme::ACCENT));
        ui.painter().vline(mark.center().x, mark.y_range(), Stroke::new(2.0, theme::ACCENT));
        ui.label(bold("Touchline", 15.0));
        ui.add_space(8.0);
        self.tab_buttons(ui);

        let ui = &mut widgets::right_to_left(ui, ui.available_rect_before_wrap());
        if let Some(language) = language_menu::show(ui) {
            language.set_for_program();
            self.refresh();
            if let Err(error) = self.stored_teams.store().set_setting("language", &language.to_string()) {
                self.store_error = Some(t!("app-setting-not-saved", error));
            }
            ui.request_repaint();
        }
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        let summary = (self.tab != Tab::Match).then(|| self.match_tab.summary(ui)).flatten();
        let summary = summary.or_else(|| (self.tab != Tab::Competitions).then(|| self.competitions.summary(ui))?);
        let summary = summary.or_else(|| (self.tab != Tab::Career).then(|| self.career.summary(ui))?);
        // It may have just ended, and been stored.
        if std::mem::replace(&mut self.summary, summary) != self.summary {
            self.history.refresh();
        }
        if let Some(summary) = &self.summary {
            ui.label(bold(summary, 13.0).color(theme::ACCENT));
        }
        let unsaved = self.teams.unsaved().filter(|_| self.tab != Tab::Teams).map(|team| t!("app-unsaved-edit", team));
        let unreadable = Some(capitalised(&self.stored_teams.unreadable().join("; "))).filter(|text| !text.is_empty());
        if let Some(error) = unsaved.as_ref().or(self.store_error.as_ref()).or(unreadable.as_ref()) {
            widgets::error_text(ui, error);
        }
    }

    fn tab_buttons(&mut self, ui: &mut Ui) {
        let widths = tabs().map(|(_, name)| widgets::text_width(ui, bold(name, 14.0)));
        let spare = ui.available_width() - RIGHT_END_WIDTH - widths.iter().sum::<f32>();
        let gap = (spare / widths.len() as f32).floor().clamp(*TAB_GAP.start(), *TAB_GAP.end());
        let spacing = std::mem::take(&mut ui.spacing_mut().item_spacing.x);
        for ((tab, name), width) in tabs().into_iter().zip(widths) {
            if tab_button(ui, name, width + gap, self.tab == tab) {
                self.go_to(tab);
                self.refresh();
            }
        }
        ui.spacing_mut().item_spacing.x = spacing;
    }
}

fn tab_button(ui: &mut Ui, name: &str, width: f32, selected: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, BAR_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, selected, name));
    let lit = selected || response.hovered() || response.has_focus();
    let font = if selected { theme::bold(14.0) } else { theme::regular(14.0) };
    let centre = rect.center() - vec2(0.0, 0.5);
    ui.painter().text(centre, Align2::CENTER_CENTER, name, font, if lit { theme::TEXT } else { theme::DIM });
    if selected {
        let underline = Rect::from_min_max(pos2(rect.left() + 6.0, rect.bottom() - 3.0), rect.max - vec2(6.0, 0.0));
        ui.painter().rect_filled(underline, 2, theme::ACCENT);
    }
    response.clicked()
}
