//! What the fuzzer does with each kind of input. Each function panics on a fault, and only then.

use std::io::{Read, Write, sink};
use std::sync::LazyLock;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use xxhash_rust::xxh3::xxh3_64;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::analysis::Commentary;
use crate::analysis::report::MatchReport;
use crate::club::{Instruction, TeamSheet};
use crate::competition::career::{Career, Picker, Size};
use crate::engine::{Fixture, Match, Outcome, Runner};
use crate::formats::squad_list::SquadList;
use crate::formats::{EptsWriter, EventsWriter, Frames, Recording, SpadlWriter, TeamFile, sample_teams, team_to_toml};
use crate::workflows::moment_spec::MomentSpec;

/// Between the parts of an input that is packed before it is read, so that mutations get past the checksums.
const DIVIDER: &[u8] = b"\n---\n";

type Checked = Result<(), Box<dyn std::error::Error>>;

fn parts(mut bytes: &[u8]) -> Vec<&[u8]> {
    let mut parts = Vec::new();
    while let Some(end) = bytes.windows(DIVIDER.len()).position(|window| window == DIVIDER) {
        parts.push(&bytes[..end]);
        bytes = &bytes[end + DIVIDER.len()..];
    }
    [parts, vec![bytes]].concat()
}

/// What is read must be valid, and read the same once it is written.
pub fn team_file(bytes: &[u8]) -> Checked {
    let team = TeamFile::parse(bytes, "fuzz")?.team;
    assert_eq!(team.errors(), []);
    assert_eq!(TeamFile::parse(team_to_toml(&team).as_bytes(), "fuzz").ok().map(|file| file.team), Some(team));
    Ok(())
}

/// What is typed after `--order` or `--at`. An order must read the same once it is written, and fit any tactic.
pub fn order(bytes: &[u8]) -> Checked {
    static SHEET: LazyLock<Option<TeamSheet>> = LazyLock::new(|| TeamSheet::new(&sample_teams()[0], None).ok());
    let text = str::from_utf8(bytes)?;
    drop(text.parse::<MomentSpec>());
    let order: Instruction = text.parse()?;
    assert_eq!(order.to_string().parse(), Ok(order));
    order.apply(&mut SHEET.as_ref().ok_or("the sample cannot play")?.team().tactics[0].clone());
    Ok(())
}

static CAREER: LazyLock<Option<Career>> =
    LazyLock::new(|| Career::start(sample_teams().remove(0), Vec::new(), Size { divisions: 2, clubs: 4 }, 1).ok());

/// An input for [`career`] to begin from.
pub fn new_career() -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&*CAREER)
}

/// An input is a stored career, unpacked and without its teams. What is read must bear being shown and played on.
pub fn career(bytes: &[u8]) -> Checked {
    let teams = CAREER.iter().flat_map(|career| &career.clubs).map(|club| club.team.clone());
    let mut career = serde_json::from_slice::<Career>(bytes)?.with_teams(teams.collect()).ok_or("it is not whole")?;
    drop((career.day_name(career.today()), career.records(), career.scout(1), career.forecast(0)));
    career.divisions().iter().for_each(|division| drop(division.table()));
    career.due().into_iter().try_for_each(|fixture| career.prepare(fixture, Picker::Assistant).map(drop))?;
    career.end_day();
    Ok(())
}

/// An input that begins with `zip` is the names and contents of a workbook's parts. Its teams must be fit to play.
pub fn squad_list(bytes: &[u8]) -> Checked {
    let mut bytes = bytes.to_vec();
    if bytes.starts_with(b"zip") {
        let mut zip = ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for [name, contents] in parts(&bytes)[1..].as_chunks().0 {
            let plain = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
            zip.start_file(String::from_utf8_lossy(name), plain)?;
            zip.write_all(contents)?;
        }
        bytes = zip.finish()?.into_inner();
    }
    for mut team in SquadList::parse(&bytes, "fuzz.csv")?.read(None)?.teams {
        team.short_name = "FUZ".to_owned();
        assert_eq!(team.errors(), []);
        assert!(team.players.len() < 11 || TeamSheet::new(&team, None).is_ok());
    }
    Ok(())
}

/// An input is a header and the minutes, unpacked. What is read must bear reporting on and exporting.
pub fn recording(bytes: &[u8]) -> Checked {
    let mut packed = b"TLRC\x02".to_vec();
    for (nth, part) in parts(bytes).into_iter().enumerate() {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::none());
        let part = if nth == 0 { part.to_vec() } else { encoder.write_all(part).and_then(|()| encoder.finish())? };
        packed.extend([&(part.len() as u32).to_le_bytes()[..], &part].concat());
    }
    // As it is, too, for the lengths and the deflating.
    let [_, read] = [bytes, &packed].map(|body| Recording::from_bytes(&[body, &xxh3_64(body).to_le_bytes()].concat()));
    let recording = read?;
    let fixture = recording.fixture();
    let (mut report, mut commentary) = (MatchReport::default(), Commentary::new(fixture));
    let (mut events, mut spadl, mut epts) = (EventsWriter::new(sink()), SpadlWriter::new(0), EptsWriter::new(fixture));
    for tick in recording.ticks() {
        report.record(&tick);
        commentary.describe(&tick);
        spadl.record(&tick);
        epts.record(&tick);
        events.record(&tick)?;
    }
    report.explain(fixture);
    Ok(spadl.write(sink()).and(epts.write_metadata(sink())).and(epts.write_tracking(sink()))?)
}

/// Inputs for [`recording`] to begin from: a few ticks with each kind of event that a match brings.
pub fn recordings(fixture: &Fixture) -> Result<Vec<Vec<u8>>, Box<dyn std::error::Error>> {
    let (mut ticks, mut kinds, mut inputs) = (Vec::new(), std::collections::HashSet::new(), Vec::new());
    let outcome = Match::start(fixture, Runner::Inline)?
        .finish(|tick| ticks.extend((!tick.events.is_empty()).then(|| tick.clone())))?;
    for passage in
        ticks.windows(4).filter(|it| it[3].events.iter().any(|event| kinds.insert(std::mem::discriminant(&event.kind))))
    {
        let mut frames = Frames::default();
        for (number, mut tick) in (0..).zip(passage.to_vec()) {
            tick.frame.tick = number;
            frames.push(tick);
        }
        let bytes = Recording::new(fixture.clone(), Outcome::new(outcome.score, 4, outcome.digest), frames).to_bytes();
        let (header, minute) = bytes[9..].split_at(u32::from_le_bytes(bytes[5..9].try_into()?) as usize);
        let mut input = [header, DIVIDER].concat();
        DeflateDecoder::new(&minute[4..]).read_to_end(&mut input)?;
        inputs.push(input);
    }
    Ok(inputs)
}
