//! The first wrong cell of the user's own table.
//!
//! The program's tables are read at the end of its run, on a dozen small inputs. Those that agree
//! with ours there show how they are laid out and what their values mean. Only then is the table of
//! the failing input compared with ours.

mod fault;
mod layout;
mod reading;
mod report;

use super::hint::Hint;
use super::probe::{Probe, Task, UserTable};
use crate::program::SourceFile;
use crate::stress::{Referee, Trial, on_all_cores};
use crate::worker::Worker;
use anyhow::Result;
use fault::TableFault;
use grid_testkit::Case;
use grid_testkit::internal::{Recipe, RightTable};
use itertools::Itertools;
use reading::{Meaning, Reading, Sample};
use std::ops::ControlFlow::Continue;
use std::time::{Duration, Instant};

const CANDIDATES: u64 = 120;
const INPUTS: usize = 14;
const TIME: Duration = Duration::from_secs(7);
/// The probes read no further than this along any side of a table.
const LONGEST_SIDE: usize = 22;
/// A pattern has to show on this many inputs.
const ENOUGH: usize = 4;

/// Both programs' tables on one input.
struct Observation {
    own: Vec<UserTable>,
    right: Vec<RightTable>,
    has_passed: bool,
}

impl Observation {
    fn sample(&self, name: &str, title: &str) -> Option<Sample<'_>> {
        let own = self.own.iter().find(|table| table.name == name)?;
        let right = self.right.iter().find(|table| table.title == title)?;
        Some(Sample { own, right, has_passed: self.has_passed })
    }
}

pub fn hint(referee: &Referee, source: &SourceFile, failure: &Trial) -> Result<Option<Hint>> {
    let mut worker = Worker::new(referee.problem)?;
    let right = worker.right_tables(&failure.case.text())?;
    let is_readable =
        |table: &RightTable| table.rows == 1 || table.rows.max(table.cols) <= LONGEST_SIDE;
    if right.is_empty() || failure.case.tests().len() > 1 || !right.iter().all(is_readable) {
        return Ok(None);
    }
    let probe = Probe::of(source, referee.suspect.limits, Task::Tables)?;
    let inputs = [(failure.case.clone(), right)]
        .into_iter()
        .chain(inputs_to_learn_from(&mut worker)?)
        .collect_vec();
    let (label, deadline) = ("reading your tables", Instant::now() + TIME * referee.patience);
    let observations =
        on_all_cores(referee, label, inputs.len() as u64, deadline, |worker, index| {
            let (case, right) = inputs[index as usize].clone();
            let own = probe.run(&mut worker.runner, &case.text(), Task::Tables, 2.0)?.tables;
            let has_passed = index > 0
                && referee.attempt(worker, &case)?.is_some_and(|trial| trial.fault.is_none());
            Ok(Continue(Observation { own, right, has_passed }))
        })?;
    let Some((failing, others)) = observations.split_first() else { return Ok(None) };

    let widths = fixed_widths(source);
    let readings = failing.own.iter().filter_map(|table| {
        let fits = failing.right.iter().filter_map(|right| {
            let samples = others
                .iter()
                .filter_map(|other| other.sample(&table.name, &right.title))
                .collect_vec();
            Some((
                Reading::learn(&samples, &widths)?,
                failing.sample(&table.name, &right.title)?,
                samples,
            ))
        });
        fits.max_by(|a, b| a.0.agreement.total_cmp(&b.0.agreement))
    });
    // For each of our searches, numbers say more than marks do.
    let by_search = readings.into_group_map_by(|(_, sample, _)| sample.right.title.as_str());
    let best = failing.right.iter().filter_map(|right| {
        let rank = |reading: &Reading| {
            reading.agreement + f64::from(matches!(reading.meaning, Meaning::Numbers { .. }))
        };
        // A flat copy that is made at the end agrees as well as the table that the search filled.
        by_search.get(right.title.as_str())?.iter().max_by(|a, b| {
            rank(&a.0).total_cmp(&rank(&b.0)).then(a.1.own.axes().cmp(&b.1.own.axes()))
        })
    });
    let mut hints = best.filter_map(|(reading, sample, samples)| {
        let fault = TableFault::first_in(sample, reading)?;
        let pattern = pattern(reading, &[&[*sample], &samples[..]].concat()).unwrap_or_default();
        Some(report::hint(sample, reading, &fault, &pattern))
    });
    Ok(hints.next())
}

/// Small legal inputs on which the search gets some way. Half leave an open cell out of reach.
fn inputs_to_learn_from(worker: &mut Worker) -> Result<Vec<(Case, Vec<RightTable>)>> {
    let mut inputs = Vec::new();
    for index in 0..CANDIDATES {
        let Some(case) = worker.generate(Recipe::up_to([5, 8][index as usize % 2], 7, index))?
        else {
            break;
        };
        let case = case.with_tests(&case.tests()[..1]);
        let right = worker.right_tables(&case.text())?;
        if right.last().is_some_and(|table| table.reached.len() >= 6) {
            inputs.push((case, right));
        }
    }
    // The more different numbers a table has, the better it shows how it is laid out.
    let variety = |table: &RightTable| {
        let numbers = table.reached.iter().map(|state| state.number);
        numbers
            .filter(|&number| table.goal_number.is_none_or(|goal| number < goal))
            .unique()
            .count()
            .min(5)
    };
    inputs.sort_by_cached_key(|(_, right)| std::cmp::Reverse(right.iter().map(variety).min()));
    let inputs = inputs.into_iter().unique_by(|(case, _)| case.text());
    let (partial, whole): (Vec<_>, Vec<_>) = inputs.partition(|(_, right)| {
        right.iter().any(|table| table.goal_number.is_none() && table.misses_an_open_cell())
    });
    Ok(whole.into_iter().interleave(partial).take(INPUTS).collect())
}

/// A flat table may have rows of a fixed width. The program's own numbers are the ones to try.
fn fixed_widths(source: &SourceFile) -> Vec<i64> {
    let numbers =
        source.text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    numbers.filter(|number| (10..=2048).contains(number)).unique().take(4).collect()
}

/// What the first faults have in common, on all the inputs that have one.
fn pattern(reading: &Reading, samples: &[Sample]) -> Option<String> {
    let faults =
        samples.iter().filter_map(|sample| Some((sample, TableFault::first_in(sample, reading)?)));
    let faults = Some(faults.collect_vec()).filter(|faults| faults.len() >= ENOUGH)?;
    let opening =
        format!(" On all {} inputs where the table goes wrong, the first fault is", faults.len());
    if let Ok(Some(missed)) = faults.iter().map(|(_, fault)| fault.missed_move()).all_equal_value()
    {
        return Some(format!("{opening} that it misses {missed}."));
    }
    let invented =
        faults.iter().flat_map(|(sample, fault)| fault.invented_moves(sample, reading)).counts();
    let always =
        invented.into_iter().filter(|&(_, count)| count == faults.len()).exactly_one().ok()?;
    Some(format!("{opening} a value that {} would give.", always.0))
}
