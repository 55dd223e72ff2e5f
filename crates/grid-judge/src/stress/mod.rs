//! Hunting for an input on which a program is wrong, shrinking it, and finding out why.

mod evidence;
mod hints;
mod hunt;
mod minimise;
mod referee;
mod save;
mod source;
mod view;

pub use evidence::Survey;
pub(crate) use hunt::on_all_cores;
pub use hunt::{InputSize, Tally};
pub use minimise::Ending;
pub use referee::{Referee, Trial};
pub use save::Stem;
pub use source::Generator;
pub use view::{PageNote, PageReport, drawing, save_picture};

use crate::program::Program;
use crate::run::Verdict;
use crate::worker::Worker;
use anyhow::{Result, ensure};
use hunt::Hunt;
use referee::Ruling;
use source::{Scale, Source};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Most mistakes show on a small input, so these come first, for a part of the hunt.
const SMALL_INPUTS: u64 = 2000;
const RERUNS: usize = 20;
const RERUN_TIME: Duration = Duration::from_secs(2);

const USUAL_TIME: Duration = Duration::from_secs(10);

/// When a hunt stops. With neither bound, it takes ten seconds, or as long as the hardest inputs take.
#[derive(Clone, Copy)]
pub struct HuntBounds {
    pub time: Option<Duration>,
    pub inputs: Option<u64>,
}

/// A program under test, and where its inputs come from.
pub struct Stress<'a> {
    pub referee: Referee<'a>,
    source: Arc<Source>,
}

/// The smallest failure that was found.
pub struct Counterexample {
    pub trial: Trial,
    pub ending: Ending,
    /// How often it was run again, and how often that gave the same failure.
    pub reruns: [usize; 2],
}

impl<'a> Stress<'a> {
    pub fn new(referee: Referee<'a>, generator: Option<Generator>, seed: u64) -> Result<Self> {
        let problem = referee.problem;
        Ok(Self {
            source: Arc::new(Source::new(&mut Worker::new(problem)?, problem, generator, seed)?),
            referee,
        })
    }

    /// Tries small inputs, the fixtures, the hardest inputs, and then inputs of every size.
    pub fn hunt(&self, bounds: HuntBounds) -> Result<(Tally, Option<Trial>)> {
        let (start, time, mut tally) =
            (Instant::now(), bounds.time.unwrap_or(USUAL_TIME), Tally::default());
        let inputs = bounds.inputs.unwrap_or(u64::MAX);
        // Left to itself, a hunt tries all that `judge` does, so that the two never disagree.
        let time_for_judge = bounds.time.unwrap_or(100 * USUAL_TIME);
        let stages = [
            (Scale::Small, inputs.div_ceil(2).min(SMALL_INPUTS), time * 2 / 5),
            (Scale::Fixtures, inputs, time_for_judge),
            (Scale::Hardest, self.source.hardest_count(), time_for_judge),
            (Scale::Any, inputs, time),
        ];
        for (scale, most, time) in stages {
            let inputs = most.min(inputs - (tally.passed + tally.skipped) as u64);
            let hunt = Hunt {
                label: "hunting",
                inputs,
                deadline: start + time,
                is_worth_trying: &|_| true,
                is_wanted: &|_| true,
            };
            if let Some(failure) =
                hunt.run(&self.referee, &self.source.stream(scale, 0), &mut tally)?
            {
                return Ok((tally, Some(failure)));
            }
        }
        ensure!(
            tally.passed > 0,
            "no legal input was tried{}",
            tally.first_reason.as_ref().map_or(String::new(), |reason| format!(": {reason}"))
        );
        Ok((tally, None))
    }

    /// Makes a failure as small as it can, and runs it again.
    pub fn narrow(&self, failure: Trial, time: Duration) -> Result<Counterexample> {
        let deadline = Instant::now() + time;
        let (trial, ending) = minimise::minimise(&self.referee, &self.source, failure, deadline)?;
        let (mut worker, start, [mut runs, mut same]) =
            (Worker::new(self.referee.problem)?, Instant::now(), [0; 2]);
        let progress = self.referee.progress.begin("running it again");
        // A run that met a limit has been checked already, and another would take as long.
        let is_slow = trial.is_costly();
        while !is_slow && (runs == 0 || runs < RERUNS && start.elapsed() < RERUN_TIME) {
            let again = self.referee.rule(&mut worker, &trial.case)?;
            (runs, same) = (
                runs + 1,
                same + usize::from(
                    matches!(again, Ruling::Tried(again) if again.fails_like(&trial)),
                ),
            );
            progress.tick();
        }
        Ok(Counterexample { trial, ending, reruns: [runs, same] })
    }

    /// As [`narrow`](Self::narrow), for a failure that has been reported and only needs explaining.
    pub(crate) fn shrink_briefly(&self, failure: Trial, time: Duration) -> Result<Trial> {
        if !failure.is_costly() {
            return Ok(minimise::minimise(
                &self.referee,
                &self.source,
                failure,
                Instant::now() + time,
            )?
            .0);
        }
        let limits = self.referee.suspect.limits;
        let limits = limits.lasting(limits.time.get().min(time.as_secs_f64() / 2.0));
        let smaller = minimise::smaller_than_costly(&self.referee, &self.source, &failure, limits)?;
        Ok(smaller.filter(Trial::is_costly).unwrap_or(failure))
    }

    /// The same inputs for another build of the program.
    pub(crate) fn with_suspect(&self, suspect: &'a Program) -> Self {
        Self {
            referee: Referee { suspect, hurry: Some(suspect.limits), ..self.referee },
            source: self.source.clone(),
        }
    }

    /// A small input on which the program crashes. Other verdicts are passed over.
    pub(crate) fn find_crash(&self, time: Duration) -> Result<Option<Trial>> {
        for (scale, inputs) in
            [(Scale::Small, 200), (Scale::Fixtures, u64::MAX), (Scale::Hardest, u64::MAX)]
        {
            let hunt = Hunt {
                label: "running it with checks",
                inputs,
                deadline: Instant::now() + time,
                is_worth_trying: &|_| true,
                is_wanted: &|trial| trial.verdict() == Some(Verdict::RuntimeError),
            };
            if let Some(crash) =
                hunt.run(&self.referee, &self.source.stream(scale, 0), &mut Tally::default())?
            {
                return Ok(Some(minimise::shrunk(&self.referee, crash, Instant::now() + time)?.0));
            }
        }
        Ok(None)
    }

    /// What the pattern of its wrong answers or crashes proves, a sentence each.
    pub(crate) fn hints(&self, failure: &Trial, knows_a_cause: bool) -> Result<Vec<String>> {
        hints::find(&self.referee, &self.source, failure, knows_a_cause)
    }
}

impl Counterexample {
    /// A program that varies from run to run proves nothing in an experiment.
    pub fn is_steady(&self) -> bool {
        self.reruns[0] == self.reruns[1]
    }
}
