//! Watching the learner's own search, and naming its first wrong step.
//!
//! | Stage | Modules | What it does |
//! |---|---|---|
//! | Record | `recorder`, `record` | Runs a copy that tells what goes into and out of its containers |
//! | Decode | `entries`, `layout`, `tables`, `watched` | Finds which numbers are a place, and which entry led to which |
//! | Compare | `graph`, `replay`, `compare`, `numbers` | Makes the same steps under the problem's rules |
//! | Prove | `blame`, `pattern` | Keeps only what goes with the failures, and not with the passes |
//! | Report | `report`, `drawing`, `prints` | Makes the finding |

mod blame;
mod compare;
mod drawing;
mod entries;
mod graph;
mod layout;
mod numbers;
mod pattern;
mod prints;
mod record;
mod recorder;
mod replay;
mod report;
mod tables;
mod watched;

pub use recorder::Recorder;

use crate::finding::Checked;
use crate::hint::Hint;
use crate::program::SourceFile;
use crate::run::{Run, Verdict};
use crate::stress::{Referee, Trial};
use anyhow::Result;
use blame::Study;
use graph::Graph;
use grid_files::has_same_words;
use itertools::{Itertools, izip};
use record::Record;
use watched::Watched;

/// So many failing inputs are recorded, and so many that pass.
const FAILING: usize = 12;
const PASSING: usize = 24;
/// A record of a larger input would be cut short.
const MOST_CELLS: usize = 400;

pub enum Watching {
    /// A hint, and the input that it is about.
    Found(Box<(Hint, Trial)>),
    Unproved(Checked),
}

/// `trials` are runs of the unedited program on inputs with one test each.
pub fn watch(
    referee: &Referee,
    source: &SourceFile,
    recorder: &Recorder,
    trials: &[&Trial],
) -> Result<Watching> {
    let mut worker = referee.worker()?;
    let trials = chosen(trials);
    let inputs = trials.iter().map(|trial| trial.case.text()).collect_vec();
    let runs = recorder.program.run_each(&mut worker.runner, &inputs)?;
    let recorded = trials
        .into_iter()
        .zip(runs)
        .filter_map(|(trial, run)| Some((trial.clone(), faithful_record(trial, &run?)?)));
    let recorded = recorded.collect_vec();
    if !recorded.iter().any(|(trial, _)| trial.fault.is_some()) {
        return Ok(Watching::Unproved(Checked::NothingWasRecorded));
    }
    if let Some((hint, run)) = prints::hint(source, &recorded).filter(|_| source.function.is_none())
    {
        return Ok(Watching::Found(Box::new((hint, recorded[run].0.clone()))));
    }
    let mut runs = Vec::new();
    for (trial, record) in recorded {
        let graphs = worker.rules(&trial.case.text())?.into_iter().map(Graph::of).collect_vec();
        runs.extend((!graphs.is_empty()).then_some((trial, record, graphs)));
    }
    if !runs.iter().any(|(trial, ..)| trial.fault.is_some()) {
        return Ok(Watching::Unproved(Checked::ThereAreNoRules));
    }
    Ok(study(source, runs))
}

/// The smallest failures, and passes of every size, in the order of their size.
fn chosen<'a>(trials: &[&'a Trial]) -> Vec<&'a Trial> {
    let small = trials
        .iter()
        .copied()
        .filter(|trial| trial.case.weight() <= MOST_CELLS && trial.case.tests().len() == 1);
    let small = small
        .unique_by(|trial| trial.case.text())
        .sorted_by_key(|trial| trial.size())
        .collect_vec();
    let spread = |verdict: Option<Verdict>, most: usize| {
        let all = small.iter().copied().filter(|trial| trial.verdict() == verdict).collect_vec();
        let stride = all.len().div_ceil(most).max(1);
        all.into_iter().step_by(stride)
    };
    spread(Some(Verdict::WrongAnswer), FAILING)
        .chain(spread(None, PASSING))
        .sorted_by_key(|trial| trial.size())
        .collect()
}

/// A record counts only if the copy answered as the program itself did.
fn faithful_record(trial: &Trial, run: &Run) -> Option<Record> {
    let record = Record::read(&run.stdout, &run.stderr);
    has_same_words(&record.output_without(&[]), &trial.run.stdout).then_some(record)
}

fn study(source: &SourceFile, runs: Vec<(Trial, Record, Vec<Graph>)>) -> Watching {
    let numbers =
        source.text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    let constants =
        numbers.filter(|number| (10..=1 << 20).contains(number)).unique().take(4).collect_vec();
    let records = runs.iter().map(|(_, record, _)| record).collect_vec();
    let entries = entries::of_runs(&records, source.language.is_c_family());
    let with_rules = izip!(&entries, &runs)
        .map(|(entries, (_, _, graphs))| (&entries[..], &graphs[..]))
        .collect_vec();
    let layouts = layout::decode(&with_rules, &constants);
    let decoded = match layouts.is_empty() {
        false => Some((entries, layouts)),
        true => tables::entries(
            &runs.iter().map(|(_, record, graphs)| (record, &graphs[..])).collect_vec(),
            &constants,
        ),
    };
    let Some((entries, layouts)) = decoded else {
        return Watching::Unproved(Checked::NoSearchWasSeen);
    };
    let runs = izip!(runs, entries).map(|((trial, record, graphs), entries)| {
        Watched::new(trial, record, graphs, entries, &layouts)
    });
    let runs = runs.collect_vec();
    let study = Study::of(&runs, &layouts);
    match study.blame() {
        Some(blame) => Watching::Found(Box::new((
            report::hint(source, &study, &blame),
            runs[blame.run].trial.clone(),
        ))),
        None => Watching::Unproved(Checked::SearchIsUnlikeOurs { count: runs.len() }),
    }
}
