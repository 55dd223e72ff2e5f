//! Second chances for a TLE. Even CPU time can double while other work shares a core or its caches.

use crate::run::{Run, Verdict};
use anyhow::Result;
use std::sync::RwLock;

const RERUNS: usize = 2;
const UNPOISONED: &str = "no run panics";

/// What became of one program's TLEs. A rerun holds the lock alone, and so has no other run beside it.
#[derive(Default)]
pub struct Appeals(RwLock<Record>);

#[derive(Default)]
struct Record {
    won: usize,
    /// Then the program is too slow, and more reruns would only make the user wait.
    has_lost: bool,
}

impl Appeals {
    /// Calls `run`, and again if it takes too much CPU time.
    pub fn hear(&self, mut run: impl FnMut() -> Result<Run>) -> Result<Run> {
        let shared = self.0.read().expect(UNPOISONED);
        let first = run()?;
        if shared.has_lost || !is_slow(&first) {
            return Ok(first);
        }
        drop(shared);

        let mut record = self.0.write().expect(UNPOISONED);
        if !record.has_lost {
            for _ in 0..RERUNS {
                let again = run()?;
                if !is_slow(&again) {
                    record.won += 1;
                    return Ok(again);
                }
            }
            record.has_lost = true;
        }
        Ok(first)
    }

    /// A warning, if any TLE was set aside.
    pub fn note(&self) -> Option<String> {
        let won = self.0.read().expect(UNPOISONED).won;
        (won > 0).then(|| {
            format!(
                "on {won} of the inputs, a TLE did not repeat and was not counted: \
                 the program is close to the limit, or not deterministic"
            )
        })
    }
}

fn is_slow(run: &Run) -> bool {
    run.report.time > run.limits.time.duration()
        && run.fault().is_some_and(|fault| fault.verdict == Verdict::TimeLimit)
}
