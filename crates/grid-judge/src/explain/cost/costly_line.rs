//! A line that takes most of the time or the memory, though it runs no more often than it should.

use super::ladder::{Rung, exponent};
use crate::explain::hint::{Hint, duration, place, times};
use crate::explain::probe::{Findings, Line, greatest_share};
use crate::program::SourceFile;

/// A sampler cannot tell a shorter time from none.
const LEAST_NANOS: u64 = 4_000_000;

/// No line that does a fixed amount of work takes this long, even under a tracer.
const SLOW_NANOS: f64 = 3000.0;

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
    // A run that was stopped has only come as far as a whole run on a smaller input would.
    let share_run = failing.own.count(line) as f64 / last.own.count(line) as f64;
    let cells = failing.cells().min(last.cells() * share_run.powf(1.0 / runs.max(0.5)));
    let slowing = (cost(failing) / cost(cheapest)).ln() / (cells / cheapest.cells()).max(2.0).ln();
    let is_costly = cost(failing) >= (5.0 * cost(cheapest)).max(SLOW_NANOS)
        && failing.own.count(line) >= 20
        && runs + slowing >= 1.25;
    let examples = match source.language.name {
        "java" => "`remove(0)` or `contains` on a list, or `+` on a long string",
        "c" | "c++" => "`erase` at the front of a vector, `find`, or copying or clearing a table",
        _ => "`pop(0)` or `in` on a list, or copying a table",
    };
    let text = format!(
        "{} takes {:.0}% of the time, because each run of it is slow. One run takes {} on {}, and no more \
         than {} on {}, where it runs {}. So something in this line goes through a whole \
         collection, as {examples} does.",
        place(source, line),
        100.0 * share,
        duration(cost(failing)),
        failing.size(),
        duration(cost(cheapest)),
        cheapest.size(),
        times(cheapest.own.count(line)),
    );
    is_costly.then(|| Hint::new(text).showing(source, &[line]).taught_in("languages"))
}

/// Where the time goes. `rungs` have the failing input's shape, or are empty.
pub fn constant_factor(source: &SourceFile, rungs: &[&Rung], failing: &Rung) -> Option<Hint> {
    let (line, share) = greatest_share(&failing.own.nanos)?;
    let span =
        rungs.first().zip(rungs.last()).filter(|(low, high)| high.cells() >= 16.0 * low.cells());
    let each = nanos_a_run(source, &failing.own, line);
    let growth = span.filter(|_| each < SLOW_NANOS).and_then(|(_, &high)| {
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
        "{}{} takes more time than any other line: {:.0}% of {}, in which it ran {}, and took {} each time.",
        growth.unwrap_or_default(),
        place(source, line),
        100.0 * share,
        if failing.own.has_ended { "the run" } else { "the first seconds" },
        times(failing.own.count(line)),
        duration(each)
    );
    Some(Hint::new(text).showing(source, &[line]).taught_in("languages"))
}

/// The line that the memory went to. Java only tells which line found the heap full.
pub fn memory(source: &SourceFile, rung: &Rung, findings: &Findings) -> Option<Hint> {
    if let Some(crash) = findings.crash.as_ref().filter(|crash| crash.kind == "OutOfMemoryError") {
        let text = format!(
            "the heap was full at {}, when that line had run {} on {}.",
            place(source, crash.line),
            times(findings.count(crash.line)),
            rung.size()
        );
        return Some(Hint::new(text).showing(source, &[crash.line]).taught_in("languages"));
    }
    let (line, share) = greatest_share(&findings.bytes)?;
    let text = format!(
        "{} takes more memory than any other line: {:.1} MB on {}, which is {:.0}% of what was measured. \
         It ran {}.",
        place(source, line),
        findings.bytes[&line] as f64 / f64::from(1 << 20),
        rung.size(),
        100.0 * share,
        times(findings.count(line))
    );
    Some(Hint::new(text).showing(source, &[line]).taught_in("languages"))
}
