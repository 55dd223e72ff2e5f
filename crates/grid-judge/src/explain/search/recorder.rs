//! Making a program tell what its search does. The user's file is never changed.

use super::observation::Observation;
use super::record::Record;
use crate::explain::probe::Support;
use crate::program::{Program, SourceFile};
use crate::run::{Limits, Run};
use crate::syntax::with_recording;
use crate::trial::Trial;
use crate::worker::Worker;
use anyhow::Result;
use grid_problem::Megabytes;
use grid_util::has_same_words;
use itertools::Itertools;

/// The most runs to record of those that fail, and of those that pass.
pub const MAX_FAILING: usize = 24;
const MAX_PASSING: usize = 48;
/// The smallest failures, among which a hint finds its example, are recorded with their conditions.
pub const EXAMPLES: usize = 6;
/// A record of a larger input would be cut short.
const MAX_CELLS: usize = 400;
/// A program that never ends has filled its record by then.
const SECONDS: f64 = 1.0;
const WITH_CONDITIONS: &str = "GRID_RECORD_CONDITIONS";

/// A build of the user's program that writes a [record](super::record) on stderr.
pub struct Recorder {
    program: Program,
    _support: Support,
}

macro_rules! write_support {
    ($support:expr, $name:literal) => {
        $support.write($name, include_str!(concat!("../../../support/recorder/", $name)))?
    };
}

impl Recorder {
    pub fn of(source: &SourceFile, limits: Limits) -> Result<Self> {
        let (support, mut source) = (Support::new()?, source.clone());
        if source.language.is_python() {
            source.flags.push(write_support!(support, "record.py"));
        } else if source.language.is_c_family() {
            write_support!(support, "recorder.hpp");
            let header = write_support!(support, "recorder.h");
            source.flags.extend(["-O0", "-w", "-include", &header].map(String::from));
        } else {
            source.flags.push(write_support!(support, "Recorder.java"));
        }
        let memory = Megabytes::whole(limits.memory.get().saturating_add(256));
        let build = |has_conditions| {
            let text = with_recording(&source.text, source.language, has_conditions);
            Program::of_source(source.with_text(text), Limits { memory, ..limits })
        };
        // A few operands, such as a bit field, cannot be passed to a function.
        let mut program = build(true).or_else(|_| build(false))?;
        if source.function.is_some() {
            program.set("GRID_RECORD_THE_CALL");
        }
        Ok(Self { program, _support: support })
    }

    /// Records the smallest failures, and passes of every size. `trials` are the unedited program's.
    pub fn record(&mut self, worker: &mut Worker, trials: &[&Trial]) -> Result<Vec<Observation>> {
        let is_small =
            |trial: &&Trial| trial.case.weight() <= MAX_CELLS && trial.case.tests().len() == 1;
        let small = trials.iter().copied().filter(is_small).sorted_by_key(|trial| trial.size());
        let (failing, mut passing): (Vec<_>, Vec<_>) = small.partition(|trial| trial.is_wrong());
        passing.retain(|trial| trial.fault.is_none());
        let (examples, larger) = failing.split_at(failing.len().min(EXAMPLES));
        let others =
            [spread(larger, MAX_FAILING - EXAMPLES), spread(&passing, MAX_PASSING)].concat();

        // Accepted steps show which operands are coordinates, and the examples may have none.
        let (others, larger) = others.split_at(others.len().saturating_sub(2));
        let others = self.record_each(worker, others)?;
        self.program.set(WITH_CONDITIONS);
        let (examples, larger): (Vec<_>, Vec<_>) = self
            .record_each(worker, &[examples, larger].concat())?
            .into_iter()
            .partition(|seen| seen.has_failed);
        Ok([examples, others, larger].concat())
    }

    fn record_each(&self, worker: &mut Worker, trials: &[&Trial]) -> Result<Vec<Observation>> {
        let inputs = trials.iter().map(|trial| trial.case.text()).collect_vec();
        let runs = trials.iter().zip(self.program.run_each(&mut worker.runner, &inputs)?);
        Ok(runs.filter_map(|(trial, run)| faithful(trial, run?)).collect())
    }

    /// Records this program on the inputs that another has been observed on.
    pub fn add_as_reference(
        &self,
        worker: &mut Worker,
        observations: &mut [Observation],
    ) -> Result<()> {
        let inputs = observations.iter().map(|seen| seen.case.text()).collect_vec();
        for (seen, run) in
            observations.iter_mut().zip(self.program.run_each(&mut worker.runner, &inputs)?)
        {
            let is_faithful = |run: &Run| {
                has_same_words(&Record::read(&run.stdout, "").output_without(&[]), &seen.expected)
            };
            seen.reference = run.filter(is_faithful).map(|run| run.stderr);
        }
        Ok(())
    }

    /// One run with its conditions. The program may also crash on it, or never end.
    pub fn record_one(
        &mut self,
        worker: &mut Worker,
        trial: &Trial,
    ) -> Result<Option<Observation>> {
        self.program.set(WITH_CONDITIONS);
        let Program { launch, limits, .. } = &self.program;
        Ok(faithful(trial, worker.runner.run(launch, &trial.case.text(), limits.lasting(SECONDS))?))
    }
}

/// At most `most` of them, evenly spaced.
pub fn spread<T: Copy>(all: &[T], most: usize) -> Vec<T> {
    let count = all.len().min(most);
    (0..count).map(|index| all[index * all.len() / count]).collect()
}

/// A record counts only if the copy answered as the program itself did.
fn faithful(trial: &Trial, run: Run) -> Option<Observation> {
    let output = Record::read(&run.stdout, "").output_without(&[]);
    let is_faithful = trial.exceeds_limits() || has_same_words(&output, &trial.run.stdout);
    is_faithful.then(|| Observation {
        case: trial.case.clone(),
        expected: trial.expected().to_owned(),
        has_failed: trial.fault.is_some(),
        stdout: run.stdout,
        stderr: run.stderr,
        reference: None,
        rules: Vec::new(),
    })
}
