//! What each column of a squad list is taken to mean.

use egui::{Align2, RichText, Ui};
use touchline_text::t;

use crate::app::screens::teams::fields;
use crate::app::theme;
use crate::app::widgets::{self, bold, small, text_in};
use crate::workflows::import::{Meaning, Scale, Source};

const CHOICE_WIDTH: f32 = 148.0;

/// Returns whether the user changed anything.
pub fn show(ui: &mut Ui, source: &mut Source) -> bool {
    let (mut scale, mut corrected) = (source.scale(), None);
    let scales = [(None, t!("import-detect-scale").to_owned())]
        .into_iter()
        .chain(Scale::ALL.map(|scale| (Some(scale), scale.title().to_owned())));
    fields::row(ui, t!("import-ratings"), |ui| {
        fields::choice(ui, t!("import-ratings"), ui.available_width() - 10.0, &mut scale, scales.collect(), "")
    });
    widgets::section_heading(ui, t!("import-columns"));
    fields::scrolled(ui, "columns", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, column) in source.columns().iter().enumerate() {
            let [about, list] = widgets::columns(widgets::row(ui, 36.0), 8.0, [0.0, CHOICE_WIDTH]);
            let (heading, examples) = about.split_top_bottom_at_fraction(0.5);
            let (mut meaning, used) = (column.meaning, column.meaning != Meaning::Ignored);
            let name = column.label();
            let colour = if used { theme::TEXT } else { theme::DIM };
            text_in(ui, heading, Align2::LEFT_BOTTOM, bold(&name, 13.0).color(colour));
            text_in(ui, examples, Align2::LEFT_TOP, small(column.examples.join(" · ")));
            let shown = RichText::new(meaning.title()).color(if used { theme::ACCENT } else { theme::DIM });
            widgets::left_to_right(ui, list).push_id(index, |ui| {
                fields::drop_down(ui, &t!("import-meaning-of", column = name), CHOICE_WIDTH, shown, |ui| {
                    Meaning::ALL.into_iter().for_each(|each| _ = ui.selectable_value(&mut meaning, each, each.title()));
                });
            });
            corrected = corrected.or((meaning != column.meaning).then_some((index, meaning)));
        }
    });
    let changed = corrected.is_some() || scale != source.scale();
    corrected.into_iter().for_each(|(index, meaning)| source.set_meaning(index, meaning));
    source.set_scale(scale);
    changed
}
