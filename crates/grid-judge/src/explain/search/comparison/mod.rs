//! A program's record beside the reference's, for a problem that has no rules.
//!
//! Two right programs differ too. So a difference is shown only if it goes with the failures: most
//! of them have one, and passes of the same size have one too seldom for that to be chance.

mod searches;
mod tables;

use super::observation::Observation;
use super::prediction::ENOUGH;
use super::record::Record;
use super::recorder::EXAMPLES;
use crate::finding::Evidence;
use crate::hint::Hint;
use crate::program::SourceFile;
use itertools::Itertools;

/// The most likely that a benign difference may be to show in as many failures.
const CHANCE: f64 = 0.005;

/// Both programs on one input.
struct Pair<'a> {
    /// Its position among all the runs.
    run: usize,
    seen: &'a Observation,
    own: &'a Record,
    right: Record,
}

/// How two records compare in one respect.
struct Compared<T> {
    /// How much there was to compare.
    size: usize,
    difference: Option<T>,
}

/// How the reference's coordinates become the program's.
#[derive(Clone, Copy)]
struct Frame {
    is_swapped: bool,
    offset: i64,
}

type Cell = [i64; 2];

impl Frame {
    fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        [false, true]
            .into_iter()
            .flat_map(|is_swapped| [0, 1, -1].map(|offset| Self { is_swapped, offset }))
    }

    fn own(self, [first, second]: Cell) -> Cell {
        if self.is_swapped { [second, first] } else { [first, second] }
            .map(|at| at.saturating_add(self.offset))
    }
}

/// Returns the hint, and the run that it is about.
pub fn hint(source: &SourceFile, runs: &[(&Observation, Record)]) -> Option<(Hint, usize)> {
    let pairs = runs.iter().enumerate().filter_map(|(run, (seen, own))| {
        let right = Record::read("", seen.reference.as_ref()?);
        (!own.is_cut && !right.is_cut).then_some(Pair { run, seen, own, right })
    });
    let pairs = pairs.collect_vec();
    // A search goes wrong in what a simulation has done before it, and a table in what a search has.
    let found = [searches::hint(source, &pairs), tables::hint(source, &pairs)];
    let first = found.into_iter().flatten().min_by_key(|found| found.order)?;
    Some((first.hint, first.run))
}

struct Found {
    hint: Hint,
    run: usize,
    /// The sum of the moments of its differences, for choosing the kind that comes first.
    order: usize,
}

/// The evidence that these differences go with the failures, if they do.
///
/// With `is_whole_state`, whole grids have often agreed. Those could not if the programs kept them in
/// different ways, so a difference is real even if few of them reach the answer.
fn test<T>(pairs: &[Pair], compared: &[Compared<T>], is_whole_state: bool) -> Option<Evidence> {
    let (failing, mut passing): (Vec<_>, Vec<_>) =
        pairs.iter().zip(compared).partition(|(pair, _)| pair.seen.has_failed);
    // Any fault spares the inputs that are too small to show it, so those prove nothing.
    let least =
        failing.iter().map(|(_, compared)| compared.size).sorted().nth(failing.len() / 4)?;
    passing.retain(|(_, compared)| {
        compared.size >= if is_whole_state { ENOUGH } else { least.max(ENOUGH) }
    });
    let [differing, benign] = [&failing, &passing]
        .map(|runs| runs.iter().filter(|(_, compared)| compared.difference.is_some()).count());
    let agreeing = passing.len() - benign;
    let rate = (benign + 1) as f64 / (passing.len() + 2) as f64;
    let stands = agreeing >= if is_whole_state { 1 } else { 2 * ENOUGH }
        && differing >= ENOUGH
        && 3 * differing >= 2 * failing.len()
        && (chance_of_at_least(differing, failing.len(), rate) <= CHANCE
            || is_whole_state && differing == failing.len());
    stands.then_some(Evidence::GoesWithTheFailures { differing, failing: failing.len(), agreeing })
}

/// The smallest failures that have a difference. Their conditions have been recorded.
fn examples<'a, T>(
    pairs: &'a [Pair<'a>],
    compared: &'a [Compared<T>],
) -> impl Iterator<Item = (usize, &'a T)> {
    let failing =
        pairs.iter().zip(compared).enumerate().filter(|(_, (pair, _))| pair.seen.has_failed);
    failing
        .take(EXAMPLES)
        .filter_map(|(index, (_, compared))| Some((index, compared.difference.as_ref()?)))
}

/// The moment of each failure's first difference, summed. One that has none counts as its end.
fn order<T>(pairs: &[Pair], compared: &[Compared<T>], moment: impl Fn(&T) -> usize) -> usize {
    let failing = pairs.iter().zip(compared).filter(|(pair, _)| pair.seen.has_failed);
    failing
        .map(|(pair, compared)| compared.difference.as_ref().map_or(pair.own.events.len(), &moment))
        .sum()
}

/// The upper tail of the binomial distribution.
fn chance_of_at_least(hits: usize, trials: usize, rate: f64) -> f64 {
    let ways =
        |count: usize| (0..count).map(|at| (trials - at) as f64 / (at + 1) as f64).product::<f64>();
    (hits..=trials)
        .map(|count| {
            ways(count) * rate.powi(count as i32) * (1.0 - rate).powi((trials - count) as i32)
        })
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_heads_in_four_throws_come_five_times_in_sixteen() {
        assert!((chance_of_at_least(3, 4, 0.5) - 5.0 / 16.0).abs() < 1e-12);
    }
}
