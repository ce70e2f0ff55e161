//! `--png` and `--gif`

use std::io::Write;
use std::path::PathBuf;

use touchline_text::t;

use super::Failure;
use super::view_options::ViewOptions;
use crate::formats::Recording;
use crate::workflows::camera::Camera;
use crate::workflows::moment_spec::MomentSpec;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("picture").args(["png", "gif"]).multiple(true))]
#[command(group = clap::ArgGroup::new("seen").args(["view", "camera"]).multiple(true).requires("picture"))]
pub(super) struct PictureOptions {
    /// Save a picture of one moment as a PNG, without opening a window
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Save a clip that ends just after the moment as a GIF, without opening a window
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// The moment to draw: 67:24, 45+1:30, goal, goal:2, chance or tick:N [default: the first goal, or else the best chance]
    #[arg(long, value_name = "MOMENT", requires = "picture")]
    at: Option<MomentSpec>,
    /// The length of the GIF in seconds
    #[arg(long, value_name = "N", default_value_t = 12, requires = "gif", value_parser = clap::value_parser!(u32).range(1..=120))]
    seconds: u32,
    /// The picture's width in pixels [default: 1280 for a PNG, 800 for a GIF]
    #[arg(long, value_name = "PIXELS", requires = "picture", value_parser = clap::value_parser!(u16).range(320..=3840))]
    width: Option<u16>,
    #[command(flatten)]
    pub view: ViewOptions,
}

/// The moment is found and OpenGL works, so only the drawing is left.
pub(super) struct Pictures<'a> {
    options: &'a PictureOptions,
    tick: u32,
    camera: Option<Camera>,
    #[cfg(feature = "gui")]
    offscreen_ui: crate::app::OffscreenUi,
}

impl PictureOptions {
    pub fn are_wanted(&self) -> bool {
        self.png.is_some() || self.gif.is_some()
    }

    fn tick_in(&self, recording: &Recording) -> Result<u32, String> {
        match self.at {
            Some(moment) => moment.find_in(recording).map_err(|cause| format!("--at: {cause}")),
            None => Ok([MomentSpec::Goal(1), MomentSpec::BestChance]
                .iter()
                .find_map(|moment| moment.find_in(recording).ok())
                .unwrap_or(0)),
        }
    }
}

#[cfg(feature = "gui")]
impl<'a> Pictures<'a> {
    pub fn prepare(options: &'a PictureOptions, recording: &Recording) -> Result<Self, Failure> {
        let (tick, camera) = (options.tick_in(recording)?, options.view.chosen()?.flatten());
        let offscreen_ui = crate::app::OffscreenUi::open().map_err(|error| error.to_string())?;
        if let Some(cause) = camera.and(offscreen_ui.stadium_failure()) {
            super::notices::note(t!("cli-picture-in-2d", cause));
        }
        Ok(Self { options, tick, camera, offscreen_ui })
    }

    pub fn draw(&mut self, recording: &Recording, as_passage: bool, out: &mut dyn Write) -> std::io::Result<()> {
        use crate::app::PictureExporter;
        use crate::workflows::viewing::AFTERMATH;

        let mut exporter = PictureExporter::new(recording.fixture().clone(), recording.frames().clone());
        exporter.view_from(self.camera);
        if as_passage {
            let ticks = self.options.seconds * crate::engine::TICKS_PER_SECOND;
            let last = self.tick + AFTERMATH.min(ticks / 4);
            exporter.write_gif(&mut self.offscreen_ui, last.saturating_sub(ticks)..=last, self.options.width, out)
        } else {
            exporter.write_png(&mut self.offscreen_ui, self.tick, self.options.width, out)
        }
    }
}

#[cfg(not(feature = "gui"))]
impl<'a> Pictures<'a> {
    pub fn prepare(_: &'a PictureOptions, _: &Recording) -> Result<Self, Failure> {
        Err(t!("cli-no-opengl").into())
    }

    pub fn draw(&mut self, _: &Recording, _: bool, _: &mut dyn Write) -> std::io::Result<()> {
        Err(std::io::ErrorKind::Unsupported.into())
    }
}
