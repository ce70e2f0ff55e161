//! A match's events as JSON Lines.

use std::io::{self, Write};

use serde_json::{Map, Value};

use crate::engine::{Event, EventKind, Tick};

type Record = Map<String, Value>;

/// Writes one JSON object a line, in tick order. A pass or shot and its end make one record.
#[derive(Debug)]
pub struct EventsWriter<W> {
    out: W,
    /// A pass or shot that has not ended, and then whatever has happened since it was struck.
    held: Vec<Record>,
}

impl<W: Write> EventsWriter<W> {
    /// Writes to `out`, which is best buffered.
    pub fn new(out: W) -> Self {
        Self { out, held: Vec::new() }
    }

    /// Takes the next tick of the match.
    pub fn record(&mut self, tick: &Tick) -> io::Result<()> {
        self.record_events(&tick.events)
    }

    pub(crate) fn record_events(&mut self, events: &[Event]) -> io::Result<()> {
        for event in events {
            let record = record_of(event)?;
            match event.kind {
                EventKind::Pass { .. } | EventKind::Shot { .. } => {
                    self.release()?;
                    self.held.push(record);
                }
                EventKind::PassEnd { .. } | EventKind::ShotEnd { .. } => {
                    if let Some(strike) = self.held.first_mut() {
                        join(strike, record);
                    }
                    self.release()?;
                }
                _ if self.held.is_empty() => write_line(&mut self.out, &record)?,
                _ => self.held.push(record),
            }
        }
        Ok(())
    }

    /// Writes what is still held, and flushes.
    pub fn finish(mut self) -> io::Result<()> {
        self.release()?;
        self.out.flush()
    }

    fn release(&mut self) -> io::Result<()> {
        self.held.drain(..).try_for_each(|record| write_line(&mut self.out, &record))
    }
}

fn write_line(out: &mut impl Write, record: &Record) -> io::Result<()> {
    serde_json::to_writer(&mut *out, record)?;
    out.write_all(b"\n")
}

fn record_of(event: &Event) -> io::Result<Record> {
    let mut record = Record::new();
    record.insert("tick".to_owned(), event.tick.into());
    record.insert("period".to_owned(), event.clock.period().into());
    record.insert("clock".to_owned(), event.clock.seconds().into());
    let mut fields: Record = serde_json::from_value(serde_json::to_value(&event.kind)?)?;
    // The export has them in words, as `reason`.
    fields.shift_remove("causes");
    record.extend(fields.into_iter().map(|(key, value)| {
        let value = rounded(value, if key == "xg" { 10_000.0 } else { 100.0 });
        (key, value)
    }));
    Ok(record)
}

fn rounded(value: Value, parts: f64) -> Value {
    match value.as_f64().filter(|_| value.is_f64()) {
        // Adding zero turns −0 into 0.
        Some(number) => ((number * parts).round() / parts + 0.0).into(),
        None => value,
    }
}

fn join(strike: &mut Record, end: Record) {
    for (key, value) in end {
        match key.as_str() {
            "period" | "clock" | "type" => None,
            "tick" | "x" | "y" => strike.insert(format!("end_{key}"), value),
            _ => strike.insert(key, value),
        };
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::analysis::testing::{event, pass, shot, shot_end, tick};
    use crate::engine::ShotOutcome;
    use crate::engine::Side::{Away, Home};

    fn written(ticks: &[Tick]) -> Vec<Value> {
        let mut out = Vec::new();
        let mut writer = EventsWriter::new(&mut out);
        ticks.iter().for_each(|tick| writer.record(tick).unwrap());
        writer.finish().unwrap();
        String::from_utf8(out).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[test]
    fn a_pass_bears_the_tick_of_its_strike_and_comes_before_what_happened_in_its_flight() {
        let end = event(json!({ "type": "pass_end", "x": 12.3456, "y": -0.001, "outcome": "complete", "receiver": 8 }));
        let board = event(json!({ "type": "added_time", "minutes": 3 }));
        let records = written(&[tick(2, 1, vec![pass(Home, 4)]), tick(2, 2, vec![board]), tick(2, 3, vec![end])]);
        let expected = [
            json!({"tick": 600, "period": 2, "clock": 2760.0, "type": "pass", "team": "home", "player": 4,
                   "x": 0.0, "y": 0.0, "body": "foot", "restart": null, "kind": "short",
                   "end_tick": 1800, "end_x": 12.35, "end_y": 0.0, "outcome": "complete", "receiver": 8}),
            json!({"tick": 1200, "period": 2, "clock": 2820.0, "type": "added_time", "minutes": 3}),
        ];
        assert_eq!(records, expected);
        assert_eq!(records[0]["end_y"].to_string(), "0.0");
    }

    #[test]
    fn a_shot_has_its_outcome_and_a_clean_xg() {
        let records = written(&[tick(1, 1, vec![shot(Away, 9, 0.07), shot_end(ShotOutcome::Woodwork)])]);
        assert_eq!(records.len(), 1);
        assert_eq!((&records[0]["xg"], &records[0]["outcome"]), (&json!(0.07), &json!("woodwork")));
    }
}
