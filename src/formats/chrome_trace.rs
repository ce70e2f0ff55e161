//! What the threads of a match did, in Chrome's trace format, which Perfetto opens.

use std::collections::VecDeque;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::engine::{Span, TICKS_PER_MINUTE, Tick, TickTrace, thread_name};

/// The latest ticks. A whole match would make too large a file to open.
#[derive(Default)]
pub(crate) struct ChromeTrace {
    /// Each with its number, and whether two bodies overlap in it.
    ticks: VecDeque<(u32, bool, TickTrace)>,
}

impl ChromeTrace {
    pub const MINUTES: u32 = 5;

    pub fn record(&mut self, tick: &Tick, trace: &TickTrace) {
        if self.ticks.len() as u32 == Self::MINUTES * TICKS_PER_MINUTE {
            self.ticks.pop_front();
        }
        self.ticks.push_back((tick.frame.tick, tick.frame.has_overlap(), trace.clone()));
    }

    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let process = json!({"ph": "M", "name": "process_name", "pid": 1, "args": {"name": "touchline"}});
        write!(out, "{{\"traceEvents\":[\n{process}")?;
        let mut put = |mut event: Value, thread: usize| {
            (event["pid"], event["tid"]) = (1.into(), (thread + 2).into());
            write!(out, ",\n{event}")
        };
        // Each thread's name, and the nanosecond at which its last span ended.
        let mut threads: Vec<(String, u64)> = Vec::new();
        for (tick, has_overlap, trace) in &self.ticks {
            let opened = (trace.opened - self.ticks[0].2.opened).as_nanos() as u64;
            let micros = |nanos: u64| nanos as f64 / 1e3;
            for (name, time) in trace.threads() {
                let thread = threads.iter().position(|known| known.0 == name).unwrap_or(threads.len());
                if thread == threads.len() {
                    put(json!({"ph": "M", "name": "thread_name", "args": {"name": name}}), thread)?;
                    threads.push((name, 0));
                }
                for &Span { activity, from, to } in &time.spans {
                    // Rounding must not make a span begin before the last has ended.
                    let [from, to] = [from, to].map(|at| (opened + (at * 1e3) as u64).max(threads[thread].1));
                    let (ts, dur, name) = (micros(from), micros(to - from), activity.words());
                    put(json!({"ph": "X", "name": name, "ts": ts, "dur": dur, "args": {"tick": tick}}), thread)?;
                    threads[thread].1 = to + 1;
                }
            }
            let cycle = Vec::from_iter(trace.deadlock().iter().map(|wait| thread_name(wait.who)));
            let marks = [has_overlap.then_some("overlap"), (!cycle.is_empty()).then_some("deadlock")];
            for name in marks.into_iter().flatten() {
                let args = json!({"tick": tick, "threads": cycle.join(", ")});
                put(json!({"ph": "i", "s": "p", "name": name, "ts": micros(opened), "args": args}), 0)?;
            }
        }
        writeln!(out, "\n]}}")?;
        out.flush()
    }
}
