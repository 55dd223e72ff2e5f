//! Making sure that a TLE is the program's fault, and not the machine's.
//!
//! This machine may be slower than the judge's, and even CPU time can double while other work shares
//! a core. So before a TLE stands, the problem's plain program is timed on the same input, and the
//! user's program is run again.

use super::{Compiled, SourceFile};
use crate::finding::Note;
use crate::run::{Launch, Limits, Run, Runner, Verdict};
use anyhow::Result;
use std::sync::{OnceLock, RwLock};

/// A program may take this many times as long as the plain one.
const FAIR_FACTOR: f64 = 3.0;
/// A second run may go on for this much of the limit, to show how near a miss is.
const NEAR_MISS: f64 = 1.5;
/// No noise explains seconds spent on an input with fewer bytes than this.
const TINY_INPUT: usize = 500;
/// Nor does it explain that a program takes this many times as long as the plain one.
const HOPELESS_FACTOR: f64 = 100.0;
const UNPOISONED: &str = "no run panics";

#[derive(Default)]
pub struct TimeoutChecks {
    /// A second run holds this lock alone, so that it has no other run beside it.
    record: RwLock<Record>,
    plain: Option<(SourceFile, OnceLock<Option<Compiled>>)>,
}

#[derive(Default)]
struct Record {
    not_repeated: usize,
    /// For each input on which more time was allowed, the plain program's time and this one's.
    extended: Vec<[f64; 2]>,
    /// Then the program is too slow, and more checks would only make the user wait.
    is_confirmed: bool,
    /// The plain program's time on the input that confirmed it.
    plain_seconds: Option<f64>,
}

impl TimeoutChecks {
    pub fn beside(plain: Option<SourceFile>) -> Self {
        Self { plain: plain.map(|source| (source, OnceLock::new())), ..Self::default() }
    }

    pub fn run(
        &self,
        runner: &mut Runner,
        launch: &Launch,
        input: &str,
        limits: Limits,
    ) -> Result<Run> {
        let (shared, limit) = (self.record.read().expect(UNPOISONED), limits.time.get());
        let first = runner.run(launch, input, limits)?;
        if shared.is_confirmed || !is_slow(&first) {
            return Ok(first);
        }
        drop(shared);

        let mut record = self.record.write().expect(UNPOISONED);
        if record.is_confirmed {
            return Ok(first);
        }
        let plain = self.time_plain(runner, input, limits)?;
        let allowed = plain.filter(|plain| FAIR_FACTOR * plain > limit);
        let allowed = allowed.map_or(limits, |plain| limits.lasting(FAIR_FACTOR * plain));
        let longer = limits.lasting(allowed.time.get().max(NEAR_MISS * limit));
        let is_hopeless = input.len() < TINY_INPUT && allowed.time.get() <= limit
            || plain.is_some_and(|plain| HOPELESS_FACTOR * plain < limit);
        let reruns = if limit <= 1.0 { 2 } else { usize::from(!is_hopeless) };
        let mut last = first;
        for _ in 0..reruns {
            let again = runner.run(launch, input, longer)?;
            last = Run { is_cut_short: is_slow(&again), limits: allowed, ..again };
            let seconds = last.report.time.as_secs_f64();
            if !is_slow(&last) {
                match plain {
                    _ if last.fault().is_some() => {}
                    Some(plain) if seconds > limit => record.extended.push([plain, seconds]),
                    _ => record.not_repeated += 1,
                }
                return Ok(last);
            }
        }
        (record.is_confirmed, record.plain_seconds) = (true, plain);
        Ok(last)
    }

    fn time_plain(&self, runner: &mut Runner, input: &str, limits: Limits) -> Result<Option<f64>> {
        let compiled = self.plain.as_ref().and_then(|(source, compiled)| {
            compiled.get_or_init(|| source.compile_as_its_site_does(limits.memory).ok()).as_ref()
        });
        let Some(plain) = compiled else { return Ok(None) };
        let run =
            runner.run(&plain.launch, input, Limits { heap: limits.heap, ..Limits::GENEROUS })?;
        Ok(run.fault().is_none().then_some(run.report.time.as_secs_f64()))
    }

    /// What was done about the TLEs.
    pub fn notes(&self, limits: Limits) -> Vec<Note> {
        let (record, limit) = (self.record.read().expect(UNPOISONED), limits.time.get());
        let mut notes = Vec::from_iter(
            (record.not_repeated > 0)
                .then(|| Note::TimeoutDidNotRepeat { count: record.not_repeated }),
        );
        let slowest = record.extended.iter().max_by(|a, b| a[1].total_cmp(&b[1]));
        notes.extend(slowest.map(|&[plain, own]| Note::TimeWasExtended {
            count: record.extended.len(),
            limit,
            own,
            plain,
        }));
        notes.extend(record.plain_seconds.map(|seconds| Note::PlainProgramTakes { seconds }));
        let plain_times =
            record.extended.iter().map(|[plain, _]| *plain).chain(record.plain_seconds);
        let is_cpython =
            self.plain.as_ref().is_some_and(|(source, _)| source.language.name == "python");
        if is_cpython && plain_times.fold(0.0, f64::max) > limit {
            notes.push(Note::NeedsPypy);
        }
        notes
    }
}

fn is_slow(run: &Run) -> bool {
    run.report.time > run.limits.time.duration()
        && run.fault().is_some_and(|fault| fault.verdict() == Verdict::TimeLimit)
}
