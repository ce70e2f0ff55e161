//! The files that a match can be written to.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use touchline_text::{Language, t};

use super::Failure;
use super::outputs::{self, Output, PendingFiles};
use super::pictures::{PictureOptions, Pictures};
use crate::engine::{Fixture, Tick, TickTrace};
use crate::formats::{ChromeTrace, EptsWriter, EventsWriter, Recording, SpadlWriter, TrackingWriter};

#[derive(clap::Args)]
pub(super) struct ExportOptions {
    /// Write the match's events as JSON Lines (`-` for standard output)
    #[arg(long, value_name = "FILE")]
    pub events: Option<PathBuf>,
    /// Write the positions of the players and the ball at every tick as CSV (`-` for standard output)
    #[arg(long, value_name = "FILE")]
    tracking: Option<PathBuf>,
    /// Write the actions as CSV in socceraction's SPADL format (`-` for standard output)
    #[arg(long, value_name = "FILE")]
    spadl: Option<PathBuf>,
    /// Write EPTS tracking data for kloppy (metadata.xml and tracking.txt) into this folder
    #[arg(long, value_name = "DIR")]
    epts: Option<PathBuf>,
    #[command(flatten)]
    pub pictures: PictureOptions,
}

type Destination<'a> = (Output, &'a Path);

/// The exports that were asked for, each with the path that its errors name.
pub(super) struct Exports<'a> {
    events: Option<(EventsWriter<Output>, &'a Path)>,
    tracking: Option<(TrackingWriter<Output>, &'a Path)>,
    spadl: Option<(SpadlWriter, Output, &'a Path)>,
    epts: Option<(EptsWriter<'a>, [Output; 2], &'a Path)>,
    trace: Option<(ChromeTrace, Destination<'a>)>,
    /// With the frame's file and the passage's.
    pictures: Option<(Pictures<'a>, [Option<Destination<'a>>; 2])>,
    /// Last, so that the files are closed before they are cleared away.
    drafts: PendingFiles,
}

impl ExportOptions {
    pub fn use_standard_output(&self) -> bool {
        [&self.events, &self.tracking, &self.spadl, &self.pictures.png, &self.pictures.gif]
            .into_iter()
            .flatten()
            .any(|path| outputs::is_standard_output(path))
    }

    /// Opens every file before the match is played. None may be one of `inputs` or a database. Pictures
    /// need the `recording`. `saving` is whether the match is to be stored too, and `trace` is for its threads' timeline.
    pub fn open<'a>(
        &'a self,
        fixture: &'a Fixture,
        inputs: &[&Path],
        database: Option<&Path>,
        recording: Option<&Recording>,
        saving: bool,
        trace: Option<&'a Path>,
    ) -> Result<Exports<'a>, Failure> {
        let PictureOptions { png, gif, .. } = &self.pictures;
        let recording = recording.filter(|_| self.pictures.are_wanted());
        let pictures = recording.map(|recording| Pictures::prepare(&self.pictures, recording)).transpose()?;
        let folder = self.epts.as_deref();
        if folder.is_some_and(outputs::is_standard_output) {
            return Err(t!("cli-epts-needs-folder").into());
        }
        let [metadata, positions] = [EptsWriter::METADATA, EptsWriter::TRACKING].map(|name| Some(folder?.join(name)));
        let paths = [&self.events, &self.tracking, &self.spadl, &metadata, &positions, png, gif].map(Option::as_deref);
        let paths = [&paths[..], &[trace]].concat();
        outputs::check(&paths, inputs, database)?;
        let (mut drafts, other_work) = (PendingFiles::default(), saving || paths.iter().flatten().count() > 1);
        let mut open = |path: &Option<PathBuf>| path.as_deref().map(|path| drafts.open(path, other_work)).transpose();
        let [events, tracking, spadl, frame, passage] =
            [open(&self.events)?, open(&self.tracking)?, open(&self.spadl)?, open(png)?, open(gif)?];
        let timeline = open(&trace.map(Path::to_owned))?;
        // Only now, so that a refusal leaves no empty folder.
        folder.map_or(Ok(()), |folder| fs::create_dir_all(folder).map_err(Failure::writing_to(folder)))?;
        let [metadata, positions] = [open(&metadata)?, open(&positions)?];
        let start_tracking =
            |(out, path)| TrackingWriter::new(out).map(|writer| (writer, path)).map_err(Failure::writing_to(path));
        let start_epts = |((metadata, positions), path)| (EptsWriter::new(fixture), [metadata, positions], path);
        Ok(Exports {
            events: events.map(EventsWriter::new).zip(self.events.as_deref()),
            tracking: tracking.zip(self.tracking.as_deref()).map(start_tracking).transpose()?,
            spadl: spadl.zip(self.spadl.as_deref()).map(|(out, path)| (SpadlWriter::new(fixture.seed), out, path)),
            epts: metadata.zip(positions).zip(folder).map(start_epts),
            trace: timeline.zip(trace).map(|file| (ChromeTrace::default(), file)),
            pictures: pictures.zip(Some([frame.zip(png.as_deref()), passage.zip(gif.as_deref())])),
            drafts,
        })
    }
}

impl Exports<'_> {
    pub fn record(&mut self, tick: &Tick) -> Result<(), Failure> {
        if let Some((events, path)) = &mut self.events {
            events.record(tick).map_err(Failure::writing_to(path))?;
        }
        if let Some((tracking, path)) = &mut self.tracking {
            tracking.record(tick).map_err(Failure::writing_to(path))?;
        }
        self.spadl.iter_mut().for_each(|(spadl, ..)| spadl.record(tick));
        self.epts.iter_mut().for_each(|(epts, ..)| epts.record(tick));
        Ok(())
    }

    pub fn record_threads(&mut self, tick: &Tick, trace: &TickTrace) {
        self.trace.iter_mut().for_each(|(timeline, _)| timeline.record(tick, trace));
    }

    pub fn finish(self, recording: Option<&Recording>) -> Result<(), Failure> {
        if let Some((timeline, (out, path))) = self.trace {
            timeline.write(out).map_err(Failure::writing_to(path))?;
        }
        if let Some((events, path)) = self.events {
            events.finish().map_err(Failure::writing_to(path))?;
        }
        if let Some((tracking, path)) = self.tracking {
            tracking.finish().map_err(Failure::writing_to(path))?;
        }
        if let Some((spadl, out, path)) = self.spadl {
            spadl.write(out).map_err(Failure::writing_to(path))?;
        }
        if let Some((epts, [metadata, positions], folder)) = self.epts {
            epts.write_metadata(metadata).map_err(Failure::writing_to(&folder.join(EptsWriter::METADATA)))?;
            epts.write_tracking(positions).map_err(Failure::writing_to(&folder.join(EptsWriter::TRACKING)))?;
        }
        if let Some(((mut pictures, files), recording)) = self.pictures.zip(recording) {
            for (file, as_passage) in files.into_iter().zip([false, true]) {
                let Some((mut out, path)) = file else { continue };
                // Like every other file, a picture is the same in each language.
                Language::english()
                    .scope(|| pictures.draw(recording, as_passage, &mut out))
                    .and_then(|()| out.flush())
                    .map_err(Failure::writing_to(path))?;
            }
        }
        self.drafts.keep()
    }
}
