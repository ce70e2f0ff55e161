//! The app's colours, type and spacing.

use std::io::Read;
use std::sync::{Arc, LazyLock};

use egui::epaint::text::{FallbackRequest, FontInsert};
use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Margin, Stroke, TextStyle, vec2};

pub const BACKGROUND: Color32 = hex(0x0f141a);
pub const PANEL: Color32 = hex(0x171e26);
pub const RAISED: Color32 = hex(0x212b36);
pub const LINE: Color32 = hex(0x2c3845);
pub const TEXT: Color32 = hex(0xe8edf2);
pub const DIM: Color32 = hex(0x8fa0b1);
pub const ACCENT: Color32 = hex(0x3ddc97);
/// Drafts, pending changes and yellow cards.
pub const WARNING: Color32 = hex(0xf5c542);
/// Errors and red cards.
pub const DANGER: Color32 = hex(0xff6b6b);

pub const SURROUND: Color32 = hex(0x256b3b);
pub const GRASS_DARK: Color32 = hex(0x2b7843);
pub const GRASS_LIGHT: Color32 = hex(0x2f8249);
pub const CHALK: Color32 = hex(0xf2faf4);

/// The corners of buttons and fields.
pub const CONTROL_RADIUS: u8 = 6;
/// The corners of cards.
pub const CARD_RADIUS: u8 = 10;
/// The height of buttons and fields.
pub const CONTROL_HEIGHT: f32 = 28.0;
/// Between cards.
pub const GAP: f32 = 12.0;
/// Inside a card, and at the window's sides.
pub const PADDING: i8 = 16;

/// The least room that every screen fits. In a smaller window everything is drawn smaller.
pub const SMALLEST_LAYOUT: [f32; 2] = [1024.0, 640.0];

pub const BOLD_FONT: &[u8] = include_bytes!("../../data/fonts/Inter-SemiBold.otf");
const REGULAR_FONT: &[u8] = include_bytes!("../../data/fonts/Inter-Regular.otf");
const LAST_RESORT_FONT: &[u8] = include_bytes!("../../data/fonts/Unifont.otf.gz");

/// The colour written `0xrrggbb`.
pub const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Call before the first frame.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let symbols = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (family, name, bytes) in
        [(FontFamily::Proportional, "Inter", REGULAR_FONT), (bold_family(), "Inter SemiBold", BOLD_FONT)]
    {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [vec![name.to_owned()], symbols.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.add_font_provider(Arc::new(egui_system_font_provider::SystemFontProvider::new()));
    ctx.add_font_provider(Arc::new(last_resort));
    // The window zooms instead, as it knows how much room there is.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.set_theme(egui::Theme::Dark);
    ctx.all_styles_mut(style);
}

/// Plain, but it has every living script. It is unpacked only if the system has nothing better.
fn last_resort(_: &FallbackRequest<'_>) -> Option<FontInsert> {
    static UNIFONT: LazyLock<Option<Vec<u8>>> = LazyLock::new(|| {
        let mut bytes = Vec::new();
        flate2::read::GzDecoder::new(LAST_RESORT_FONT).read_to_end(&mut bytes).ok().map(|_| bytes)
    });
    Some(FontInsert::new("Unifont", FontData::from_static(UNIFONT.as_deref()?), Vec::new()))
}

fn style(style: &mut egui::Style) {
    style.text_styles.extend([
        (TextStyle::Small, regular(12.0)),
        (TextStyle::Body, regular(13.0)),
        (TextStyle::Button, regular(13.0)),
        (TextStyle::Heading, bold(22.0)),
    ]);
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 8.0);
    spacing.button_padding = vec2(12.0, 6.0);
    spacing.interact_size = vec2(40.0, CONTROL_HEIGHT);
    spacing.window_margin = Margin::same(PADDING);
    spacing.menu_margin = Margin::same(8);
    (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing) = (16.0, 10.0, 8.0);
    spacing.combo_height = 360.0;
    spacing.tooltip_width = 320.0;

    let visuals = &mut style.visuals;
    *visuals = egui::Visuals::dark();
    (visuals.panel_fill, visuals.window_fill) = (BACKGROUND, PANEL);
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (BACKGROUND, RAISED);
    (visuals.warn_fg_color, visuals.error_fg_color, visuals.hyperlink_color) = (WARNING, DANGER, ACCENT);
    visuals.weak_text_color = Some(DIM);
    visuals.window_stroke = Stroke::new(1.0, LINE);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (CARD_RADIUS.into(), CARD_RADIUS.into());
    visuals.selection.bg_fill = PANEL.lerp_to_gamma(ACCENT, 0.2);
    visuals.selection.stroke = Stroke::new(1.0, ACCENT);
    visuals.text_cursor.stroke = Stroke::new(2.0, ACCENT);
    visuals.slider_trailing_fill = true;

    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, PANEL, LINE),
        (&mut widgets.inactive, RAISED, LINE),
        (&mut widgets.hovered, LINE, LINE.lerp_to_gamma(DIM, 0.4)),
        (&mut widgets.active, LINE, ACCENT),
        (&mut widgets.open, LINE, LINE),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (fill, fill);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, outline), Stroke::new(1.5, TEXT));
        (widget.corner_radius, widget.expansion) = (CONTROL_RADIUS.into(), 0.0);
    }
}
