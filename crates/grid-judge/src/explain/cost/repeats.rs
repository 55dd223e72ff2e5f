//! Work that is done far more often than a search needs.

use super::ladder::{Rung, exponent};
use super::nesting::{Kind, Level, Nesting};
use crate::explain::hint::{Hint, counted, place, roughly};
use crate::explain::probe::Line;
use crate::problem::Manifest;
use crate::program::SourceFile;
use crate::stress::InputSize;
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
    rungs: &[&Rung],
    irregular: impl FnOnce() -> Option<Rung>,
    failing: &Case,
) -> Option<Vec<Hint>> {
    let (&high, lower) = rungs.split_last()?;
    let low = *lower.iter().rfind(|rung| 3.5 * rung.cells() <= high.cells()).or(lower.first())?;
    // A fixed cost, such as clearing a large table, is not what grows.
    let lines = high.own.counts.keys().copied();
    let busiest =
        lines.max_by_key(|&line| high.own.count(line).saturating_sub(low.own.count(line)))?;
    let work = |rung: &Rung| rung.own.count(busiest) as f64;
    let [own, needed] = [exponent([low, high], work), exponent([low, high], Rung::needed)];
    if own < needed + FASTER_GROWTH || own < 1.2 || work(high) < 3.0 * high.needed() {
        return None;
    }

    let nesting = Nesting::of(&source.text, &high.own);
    let levels = nesting.around(busiest);
    let each_turn = |level: &Level| {
        exponent([low, high], |rung| work(rung) / level.turns(&rung.own).max(1) as f64)
    };
    let repeating = levels.iter().filter(|level| {
        let turns = level.turns(&high.own) as f64;
        // Something that turns more often than a whole search takes steps is itself the excess.
        !matches!(level.kind, Kind::Recursion(_))
            && exponent([low, high], |rung| level.turns(&rung.own) as f64) >= 0.25
            && turns <= 2.0 * high.needed()
            && (0.45..=1.6).contains(&each_turn(level))
    });
    let repeating =
        repeating.max_by_key(|level| (each_turn(level) >= 0.8, each_turn(level) >= 0.55));

    let growth = if high.case.sides().is_none() {
        format!(
            "{} runs {} times on {}, and {} times on {}. That grows far faster than a search needs.",
            place(source, busiest),
            counted(low.own.count(busiest)),
            low.size(),
            counted(high.own.count(busiest)),
            high.size()
        )
    } else if own < EXPLOSIVE {
        let estimate: f64 = failing
            .tests()
            .iter()
            .map(|test| work(high) * (test.weight() as f64 / high.cells()).powf(own))
            .sum();
        let outlook = Some(InputSize::of(failing))
            .filter(|_| failing.sides().is_some() && 2.0 * work(high) < estimate)
            .map(|size| {
                format!(" At that rate it would run about {} times on {size}.", roughly(estimate))
            });
        format!(
            "the work at {} grows as cells^{own:.1}, and {} grows as cells^{needed:.1}. On {} that line runs {} times.{}",
            place(source, busiest),
            if high.plain.is_some() { "the plain program's" } else { "that of one search" },
            high.size(),
            counted(high.own.count(busiest)),
            outlook.unwrap_or_default()
        )
    } else {
        let before = lower.last()?;
        let side = |rung: &Rung| rung.case.sides().unwrap_or_default()[0] as f64;
        format!(
            "on {}, {} runs {} times, and each further row and column multiplies that by about {:.1}.",
            high.size(),
            place(source, busiest),
            counted(high.own.count(busiest)),
            (work(high) / work(before).max(1.0)).powf(1.0 / (side(high) - side(before)).max(1.0))
        )
    };
    let cause = match repeating {
        Some(level) => Some(repeated(source, manifest, [low, high], irregular, level, busiest)),
        None => revisited(source, manifest, high, &nesting, &levels),
    };
    Some([Hint::new(growth).showing(source, &[busiest])].into_iter().chain(cause).collect())
}

/// A whole search or scan that is done again and again.
fn repeated(
    source: &SourceFile,
    manifest: Option<&Manifest>,
    rungs: [&Rung; 2],
    irregular: impl FnOnce() -> Option<Rung>,
    level: &Level,
    busiest: Line,
) -> Hint {
    let (high, at) = (rungs[1], place(source, level.line));
    let turns = level.turns(&high.own).max(1);
    let what = match &level.kind {
        Kind::Call(name) | Kind::Recursion(name) => {
            format!("{at} calls {name}() {} times", counted(turns))
        }
        Kind::Loop => format!("the loop at {at} turns {} times", counted(turns)),
        Kind::Branch => format!("the block under {at} runs {} times", counted(turns)),
    };
    let gap = |rung: &Rung, amount: u64| level.turns(&rung.own).abs_diff(amount);
    let matches = |rung: &Rung, name: &str| {
        quantities(rung, manifest)
            .iter()
            .any(|(other, amount)| other == name && gap(rung, *amount) <= 1 + amount / 20)
    };
    let mut matching = quantities(high, manifest);
    matching.retain(|(name, _)| rungs.iter().all(|rung| matches(rung, name)));
    // On a regular shape, two things may be equally many.
    if matching.len() > 1 {
        let irregular = irregular();
        matching.retain(|(name, _)| irregular.as_ref().is_some_and(|rung| matches(rung, name)));
    }
    let once_for = matching.iter().exactly_one().ok().map(|(name, amount)| {
        let about = if gap(high, *amount) == 0 { "" } else { "about " };
        format!(", {about}once for each of the {} {name}", counted(*amount))
    });
    let text = format!(
        "on that input, {what}{}. Each time, {} runs about {} times, and that grows with the grid too. \
         Look for a way to do this work once, and not again each time.",
        once_for.unwrap_or_default(),
        place(source, busiest),
        counted(high.own.count(busiest) / turns),
    );
    let hint = Hint::new(text).showing(source, &[level.line]);
    Hint { chapter: manifest.and_then(Manifest::chapter).map(str::to_owned), ..hint }
}

/// The things that an input has a number of, each with its name.
fn quantities(rung: &Rung, manifest: Option<&Manifest>) -> Vec<(String, u64)> {
    let word = |key: &str| manifest.and_then(|manifest| manifest.word_for(key)).map(str::to_owned);
    let symbols = rung.case.symbol_counts().into_iter().map(|(symbol, count)| {
        (word(&symbol).unwrap_or_else(|| format!("cells that hold `{symbol}`")), count as u64)
    });
    let answer = rung.answer.split_whitespace().next().and_then(|first| first.parse().ok());
    let answer =
        answer.map(|answer| (word("answer").unwrap_or("steps in the answer".into()), answer));
    [("cells".to_owned(), rung.case.weight() as u64)]
        .into_iter()
        .chain(symbols)
        .chain(answer)
        .collect_vec()
}

/// The loop or the recursion that turns far more often than there are states.
fn revisited(
    source: &SourceFile,
    manifest: Option<&Manifest>,
    rung: &Rung,
    nesting: &Nesting,
    levels: &[Level],
) -> Option<Hint> {
    let level = levels.iter().find(|level| {
        matches!(level.kind, Kind::Loop | Kind::Recursion(_))
            && level.turns(&rung.own) as f64 > rung.needed()
    })?;
    let (at, turns) = (place(source, level.line), counted(level.turns(&rung.own)));
    let cells =
        rung.case.sides().map(|_| format!(" for {} cells", counted(rung.case.weight() as u64)));
    let plain = rung.plain.map(|count| {
        format!(" No line of the plain program runs more than {} times.", counted(count))
    });
    let (cells, plain) = (cells.unwrap_or_default(), plain.unwrap_or_default());
    let so_far = if rung.own.has_ended { "" } else { " before it was stopped" };
    let (question, chapter) = match manifest.and_then(Manifest::chapter) {
        Some("costs") => (
            "Does the cheapest state always leave the queue first, and is it then never taken again?",
            "costs",
        ),
        _ => (
            "Is a state marked when it enters the queue, or only when it leaves, or not at all?",
            "queue",
        ),
    };
    let hint = if let Kind::Recursion(name) = &level.kind {
        Hint::new(format!(
            "{name}() calls itself at {at}, and ran {turns} times{cells}{so_far}.{plain} So it comes to the \
             same states again and again. A search with a queue comes to each only once."
        ))
        .showing(source, &[level.line])
    } else {
        let inner = nesting.innermost_busy_line(level);
        Hint::new(format!(
            "the loop at {at} turned {turns} times{cells}{so_far}, and {} ran {} times.{plain} So the same \
             states are handled again and again. {question}",
            place(source, inner),
            counted(rung.own.count(inner))
        ))
        .showing(source, &[level.line, inner])
    };
    Some(hint.taught_in(chapter))
}

/// Hints from a single input, on which the program ran far longer than the plain one.
pub fn on_one_input(source: &SourceFile, manifest: Option<&Manifest>, rung: &Rung) -> Option<Hint> {
    const TINY: usize = 16;
    let (busiest, count) =
        rung.own.busiest().filter(|_| rung.plain.is_some() && rung.excess() > 20.0)?;
    let nesting = Nesting::of(&source.text, &rung.own);
    let levels = nesting.around(busiest);
    let is_busy = |level: &&Level| {
        matches!(level.kind, Kind::Loop | Kind::Recursion(_))
            && level.turns(&rung.own) as f64 > 20.0 * rung.needed()
    };
    let endless =
        levels.iter().find(is_busy).filter(|_| !rung.own.has_ended && rung.case.weight() <= TINY);
    let Some(level) = endless else {
        return revisited(source, manifest, rung, &nesting, &levels).or_else(|| {
            let text = format!(
                "{} ran {}{} times, and no line of the plain program runs more than {} times on the same input.",
                place(source, busiest),
                if rung.own.has_ended { "" } else { "at least " },
                counted(count),
                counted(rung.plain?)
            );
            Some(Hint::new(text).showing(source, &[busiest]))
        });
    };
    let (at, turns) = (place(source, level.line), counted(level.turns(&rung.own)));
    let what = match &level.kind {
        Kind::Recursion(name) => {
            format!("{name}(), which calls itself at {at}, had run {turns} times")
        }
        _ => format!("the loop at {at} had turned {turns} times"),
    };
    let text = format!(
        "the program seems never to end. On {}, {what} when it was stopped, and no line of the plain \
         program runs more than {} times. Look at what should end it. In a search, that is the mark which \
         keeps a state from being taken twice.",
        rung.size(),
        counted(rung.plain?)
    );
    Some(Hint::new(text).showing(source, &[level.line]).taught_in("queue"))
}
