//! `--view` and `--camera`

use touchline_text::t;

use crate::workflows::camera::Camera;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum View {
    #[value(name = "2d")]
    Flat,
    #[value(name = "3d")]
    Stadium,
}

#[derive(clap::Args)]
pub(super) struct ViewOptions {
    /// The view: 2d from above, or 3d in the stadium [default: 2d for a picture; in the app, the view last chosen]
    #[arg(long, ignore_case = true)]
    view: Option<View>,
    /// The camera of the 3D view; implies --view 3d [default: broadcast]
    #[arg(long, ignore_case = true)]
    camera: Option<Camera>,
}

impl ViewOptions {
    /// If either is given: the camera, or `None` for 2D.
    pub fn chosen(&self) -> Result<Option<Option<Camera>>, String> {
        match (self.view, self.camera) {
            (None, None) => Ok(None),
            (Some(View::Flat), None) => Ok(Some(None)),
            (Some(View::Flat), Some(_)) => Err(t!("cli-camera-needs-3d").to_owned()),
            (_, camera) => Ok(Some(Some(camera.unwrap_or_default()))),
        }
    }
}
