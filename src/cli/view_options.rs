//! `--view` and `--camera`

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
    /// From above with markers, or in the stadium [default: 2d for a picture, and in the app the view last chosen]
    #[arg(long, ignore_case = true)]
    view: Option<View>,
    /// Where the 3D view is from; it implies --view 3d [default: broadcast]
    #[arg(long, ignore_case = true)]
    camera: Option<Camera>,
}

impl ViewOptions {
    /// If either is given: the camera, or `None` for 2D.
    pub fn chosen(&self) -> Result<Option<Option<Camera>>, String> {
        match (self.view, self.camera) {
            (None, None) => Ok(None),
            (Some(View::Flat), None) => Ok(Some(None)),
            (Some(View::Flat), Some(_)) => {
                Err("--camera is for the 3D view; leave it out, or give --view 3d".to_owned())
            }
            (_, camera) => Ok(Some(Some(camera.unwrap_or_default()))),
        }
    }
}
