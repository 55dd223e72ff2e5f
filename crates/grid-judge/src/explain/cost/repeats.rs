//! Work that is done far more often than a search needs.

use super::nesting::{Kind, Level, Nesting};
use super::scaling::{Sample, exponent};
use crate::finding::{Evidence, Finding, InputSize, Line, Phrase};
use crate::hint::Hint;
use crate::program::SourceFile;
use grid_problem::Manifest;
use grid_testkit::Case;
use itertools::Itertools;

/// Work must grow by this much more than the plain program's, as a power of the cells, to be a fault.
const FASTER_GROWTH: f64 = 0.3;
/// Past this power, the growth is better told as a factor for each further row and column.
const EXPLOSIVE: f64 = 3.2;

/// Hints about a program whose counts outgrow the plain program's.
pub fn hints(
    source: &SourceFile,
    manifest: Option<&Manifest>,
    samples: &[&Sample],
    irregular: impl FnOnce() -> Option<Sample>,
    failing: &Case,
) -> Option<Vec<Hint>> {
    let (&high, lower) = samples.split_last()?;
    let low =
        *lower.iter().rfind(|sample| 3.5 * sample.cells() <= high.cells()).or(lower.first())?;
    // A fixed cost, such as clearing a large table, is not what grows.
    let lines = high.own.counts.keys().copied();
    let busiest =
        lines.max_by_key(|&line| high.own.count(line).saturating_sub(low.own.count(line)))?;
    let work = |sample: &Sample| sample.own.count(busiest) as f64;
    let [own, needed] = [exponent([low, high], work), exponent([low, high], Sample::needed)];
    if own < needed + FASTER_GROWTH || own < 1.2 || work(high) < 3.0 * high.needed() {
        return None;
    }

    let nesting = Nesting::of(source, &high.own);
    let levels = nesting.around(busiest);
    let each_turn = |level: &Level| {
        exponent([low, high], |sample| work(sample) / level.turns(&sample.own).max(1) as f64)
    };
    let repeating = levels.iter().filter(|level| {
        let turns = level.turns(&high.own) as f64;
        // Something that turns more often than a whole search takes steps is itself the excess.
        !matches!(level.kind, Kind::Recursion(_))
            && exponent([low, high], |sample| level.turns(&sample.own) as f64) >= 0.25
            && turns <= 2.0 * high.needed()
            && (0.45..=1.6).contains(&each_turn(level))
    });
    let repeating =
        repeating.max_by_key(|level| (each_turn(level) >= 0.8, each_turn(level) >= 0.55));

    let (at, size, count) = (source.line(busiest), high.size(), high.own.count(busiest));
    let growth = if high.case.sides().is_none() {
        Hint::new(Finding::WorkOutgrowsASearch {
            at,
            low_count: low.own.count(busiest),
            low: low.size(),
            count,
            size,
        })
    } else if own < EXPLOSIVE {
        let estimate: f64 = failing
            .tests()
            .iter()
            .map(|test| work(high) * (test.weight() as f64 / high.cells()).powf(own))
            .sum();
        let outlook = (failing.sides().is_some() && 2.0 * work(high) < estimate)
            .then(|| Evidence::AtThatRate { estimate, size: InputSize::of(failing) });
        Hint::new(Finding::WorkGrowsTooFast {
            at,
            own,
            needed,
            is_plain: high.plain.is_some(),
            size,
            count,
        })
        .with_all(outlook)
    } else {
        let (before, side) =
            (lower.last()?, |sample: &Sample| sample.case.sides().unwrap_or_default()[0] as f64);
        let factor =
            (work(high) / work(before).max(1.0)).powf(1.0 / (side(high) - side(before)).max(1.0));
        Hint::new(Finding::WorkExplodes { at, size, count, factor })
    };
    let cause = match repeating {
        Some(level) => Some(repeated(source, manifest, [low, high], irregular, level, busiest)),
        None => revisited(source, manifest, high, &nesting, &levels),
    };
    Some(cause.into_iter().chain([growth.showing([source.line(busiest)])]).collect())
}

/// A whole search or scan that is done again and again.
fn repeated(
    source: &SourceFile,
    manifest: Option<&Manifest>,
    samples: [&Sample; 2],
    irregular: impl FnOnce() -> Option<Sample>,
    level: &Level,
    busiest: Line,
) -> Hint {
    let (high, turns) = (samples[1], level.turns(&samples[1].own).max(1));
    let gap = |sample: &Sample, amount: u64| level.turns(&sample.own).abs_diff(amount);
    let matches = |sample: &Sample, name: &str| {
        quantities(sample, manifest)
            .iter()
            .any(|(other, amount)| other == name && gap(sample, *amount) <= 1 + amount / 20)
    };
    let mut matching = quantities(high, manifest);
    matching.retain(|(name, _)| samples.iter().all(|sample| matches(sample, name)));
    // On a regular shape, two things may be equally many.
    if matching.len() > 1 {
        let irregular = irregular();
        matching.retain(|(name, _)| irregular.as_ref().is_some_and(|sample| matches(sample, name)));
    }
    let once_for = matching.into_iter().exactly_one().ok();
    let once_for = once_for.map(|(things, amount)| Evidence::OnceForEach {
        is_exact: gap(high, amount) == 0,
        amount,
        things,
    });
    let finding = Finding::RepeatedWork {
        what: turning(source, level, turns),
        size: high.size(),
        busiest: source.line(busiest),
        each: high.own.count(busiest) / turns,
    };
    let hint = Hint::new(finding)
        .with_all(once_for)
        .with(Evidence::DoItOnce)
        .showing([source.line(level.line)]);
    Hint { chapter: manifest.and_then(|manifest| manifest.chapter.clone()), ..hint }
}

fn turning(source: &SourceFile, level: &Level, turns: u64) -> Phrase {
    let at = source.line(level.line);
    match &level.kind {
        Kind::Call(name) | Kind::Recursion(name) => {
            Phrase::Calls { at, function: name.clone(), turns }
        }
        Kind::Loop => Phrase::LoopTurns { at, turns },
        Kind::Branch => Phrase::BlockRuns { at, turns },
    }
}

/// The things that an input has a number of, each with its name.
fn quantities(sample: &Sample, manifest: Option<&Manifest>) -> Vec<(String, u64)> {
    let word = |key: &str| {
        manifest
            .and_then(|manifest| manifest.words.get(key))
            .map(|word| crate::messages::translate(word, &[]).unwrap_or(word.clone()))
    };
    let symbols = sample.case.symbol_counts().into_iter().map(|(symbol, count)| {
        (word(&symbol).unwrap_or_else(|| tr!("cells-holding", symbol = symbol)), count as u64)
    });
    let answer = sample.answer.split_whitespace().next().and_then(|first| first.parse().ok());
    let answer =
        answer.map(|answer| (word("answer").unwrap_or_else(|| tr!("steps-of-the-answer")), answer));
    [(tr!("all-cells"), sample.case.weight() as u64)]
        .into_iter()
        .chain(symbols)
        .chain(answer)
        .collect_vec()
}

/// The loop or the recursion that turns far more often than there are states.
fn revisited(
    source: &SourceFile,
    manifest: Option<&Manifest>,
    sample: &Sample,
    nesting: &Nesting,
    levels: &[Level],
) -> Option<Hint> {
    // Where an added problem's reference backtracks too, a program may be slow without coming to any state twice.
    if manifest.is_some_and(|manifest| manifest.chapter.is_none())
        && sample.needed() > 200.0 * sample.cells()
    {
        return None;
    }
    let level = levels.iter().find(|level| {
        nesting.is_open_ended(level) && level.turns(&sample.own) as f64 > sample.needed()
    })?;
    let (at, turns, size) = (source.line(level.line), level.turns(&sample.own), sample.size());
    let inner = source.line(nesting.innermost_busy_line(level));
    let (finding, advice, lines) = match &level.kind {
        Kind::Recursion(name) => (
            Finding::RecursionRevisits { at: at.clone(), function: name.clone(), turns, size },
            Some(Evidence::QueueComesOnce),
            vec![at],
        ),
        _ => (
            Finding::LoopRevisits {
                at: at.clone(),
                turns,
                size,
                count: sample.own.count(inner.line),
                inner: inner.clone(),
            },
            None,
            vec![at, inner],
        ),
    };
    let plain = sample.plain.map(|count| Evidence::PlainRunsAtMost { count });
    let chapter = manifest.and_then(|manifest| manifest.chapter.clone());
    Some(Hint { chapter, ..Hint::new(finding).with_all(plain).with_all(advice).showing(lines) })
}

/// Hints from a single input, on which the program ran far longer than the plain one.
pub fn on_one_input(
    source: &SourceFile,
    manifest: Option<&Manifest>,
    sample: &Sample,
) -> Option<Hint> {
    const TINY: usize = 16;
    const SAMPLE: usize = 100;
    if sample.excess() <= 20.0 {
        return None;
    }
    let (busiest, count) = sample.own.busiest()?;
    let nesting = Nesting::of(source, &sample.own);
    let levels = nesting.around(busiest);
    let is_busy = |level: &&Level| {
        nesting.is_open_ended(level) && level.turns(&sample.own) as f64 > 20.0 * sample.needed()
    };
    // With no reference, the input is a sample, on which no right program runs for seconds.
    let never_ends = !sample.own.has_ended
        && sample.case.weight() <= if sample.plain.is_some() { TINY } else { SAMPLE };
    let (Some(level), true) = (levels.iter().find(is_busy), never_ends) else {
        let (at, plain) = (source.line(busiest), sample.plain?);
        let too_often = || {
            Hint::new(Finding::LineRunsTooOften { at: at.clone(), count, plain })
                .showing([at.clone()])
        };
        return Some(
            revisited(source, manifest, sample, &nesting, &levels).unwrap_or_else(too_often),
        );
    };
    let finding = Finding::NeverEnds {
        what: turning(source, level, level.turns(&sample.own)),
        size: sample.size(),
    };
    let normal = sample.plain.map(|count| Evidence::PlainRunsAtMost { count });
    Some(Hint::new(finding).with_all(normal).showing([source.line(level.line)]))
}
