//! A line that takes most of the time or the memory, though it runs no more often than it should.

use super::ladder::{Rung, exponent};
use crate::explain::hint::{Hint, counted, duration, place};
use crate::explain::probe::{Findings, Line, greatest_share};
use crate::program::SourceFile;

/// A sampler cannot tell a shorter time from none.
const LEAST_NANOS: u64 = 4_000_000;

/// An upper bound on what one run of the line takes.
fn nanos_a_run(source: &SourceFile, findings: &Findings, line: Line) -> f64 {
    let least = if source.language.is_python() { 0 } else { LEAST_NANOS };
    let nanos = findings.nanos.get(&line).copied().unwrap_or(0) + least;
    nanos as f64 / findings.count(line).max(1) as f64
}

/// An operation whose own time grows with the input, such as taking from the front of a list.
pub fn slow_operation(source: &SourceFile, rungs: &[&Rung], failing: &Rung) -> Option<Hint> {
    let (line, share) = greatest_share(&failing.own.nanos).filter(|&(_, share)| share >= 0.3)?;
    let cost = |rung: &Rung| nanos_a_run(source, &rung.own, line);
    let smaller =
        rungs.iter().filter(|rung| rung.own.count(line) > 0 && rung.cells() < failing.cells());
    let (&first, &last) = smaller.clone().next().zip(smaller.clone().next_back())?;
    let cheapest = *smaller.min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
    // Reading a row takes longer on a wider grid too, but all the rows together grow with the cells.
    let runs = exponent([first, last], |rung| rung.own.count(line) as f64);
    let is_costly = cost(failing) >= (8.0 * cost(cheapest)).max(2000.0)
        && failing.own.count(line) >= 20
        && runs + exponent([cheapest, failing], cost) >= 1.25;
    let examples = match source.language.name {
        "java" => "`remove(0)` or `contains` on a list, or `+` on a long string",
        "c" | "c++" => "`erase` at the front of a vector, `find`, or copying or clearing a table",
        _ => "`pop(0)` or `in` on a list, or copying a table",
    };
    let text = format!(
        "{} takes {:.0}% of the time, because each run of it is slow. One run takes {} on {}, and no more \
         than {} on {}, where it runs {} times. So something in this line goes through a whole \
         collection, as {examples} does.",
        place(source, line),
        100.0 * share,
        duration(cost(failing)),
        failing.size(),
        duration(cost(cheapest)),
        cheapest.size(),
        counted(cheapest.own.count(line)),
    );
    is_costly.then(|| Hint::new(text).showing(source, &[line]).taught_in("languages"))
}

/// Where the time goes. `rungs` have the failing input's shape, or are empty.
pub fn constant_factor(source: &SourceFile, rungs: &[&Rung], failing: &Rung) -> Option<Hint> {
    let (line, share) = greatest_share(&failing.own.nanos)?;
    let span =
        rungs.first().zip(rungs.last()).filter(|(low, high)| high.cells() >= 16.0 * low.cells());
    let growth = span.and_then(|(_, &high)| {
        let low = rungs.iter().rfind(|rung| 4.0 * rung.cells() <= high.cells())?;
        let own = exponent([low, high], |rung| rung.own.counts.values().sum::<u64>() as f64);
        let needed = exponent([low, high], Rung::needed);
        (own < needed + 0.2).then(|| {
            format!(
                "the work grows as cells^{own:.1}, and that of a right search grows as cells^{needed:.1}, \
                 so the program is too slow only by a constant factor. "
            )
        })
    });
    let text = format!(
        "{}{} takes more time than any other line: {:.0}% of {}, in which it ran {} times.",
        growth.unwrap_or_default(),
        place(source, line),
        100.0 * share,
        if failing.own.has_ended { "the run" } else { "the first seconds" },
        counted(failing.own.count(line))
    );
    Some(Hint::new(text).showing(source, &[line]).taught_in("languages"))
}

/// The line that the memory went to. Java only tells which line found the heap full.
pub fn memory(source: &SourceFile, rung: &Rung, findings: &Findings) -> Option<Hint> {
    if let Some(crash) = findings.crash.as_ref().filter(|crash| crash.kind == "OutOfMemoryError") {
        let text = format!(
            "the heap was full at {}, when that line had run {} times on {}.",
            place(source, crash.line),
            counted(findings.count(crash.line)),
            rung.size()
        );
        return Some(Hint::new(text).showing(source, &[crash.line]).taught_in("languages"));
    }
    let (line, share) = greatest_share(&findings.bytes)?;
    let text = format!(
        "{} takes more memory than any other line: {:.1} MB on {}, which is {:.0}% of what was measured. \
         It ran {} times.",
        place(source, line),
        findings.bytes[&line] as f64 / f64::from(1 << 20),
        rung.size(),
        100.0 * share,
        counted(findings.count(line))
    );
    Some(Hint::new(text).showing(source, &[line]).taught_in("languages"))
}
