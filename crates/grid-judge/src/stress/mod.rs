//! Hunting for an input on which a program is wrong, shrinking it, and finding out why.

mod evidence;
mod hints;
mod hunt;
mod minimise;
mod referee;
mod save;
mod source;
mod view;

pub use hunt::Tally;
pub use minimise::Ending;
pub use referee::Trial;
pub use save::Stem;
pub use view::{drawing, save_picture};

use crate::checker::CheckerArgs;
use crate::desk::{Desk, Kit};
use crate::program::{Program, ProgramArgs};
use crate::run::Seconds;
use crate::workspace::Workspace;
use anyhow::{Result, ensure};
use hunt::Hunt;
use referee::{Referee, Ruling};
use source::{Scale, Source};
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Most mistakes show on a small input, so these come first, for up to half of a hunt.
const SMALL_INPUTS: u64 = 2000;
const RERUNS: usize = 20;
const RERUN_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct StressArgs {
    /// A right program to compare with, in place of the problem's solution
    #[arg(long, value_name = "PROGRAM")]
    pub reference: Option<PathBuf>,

    /// A program that prints an input when given a seed, in place of the problem's generator
    #[arg(long, value_name = "PROGRAM")]
    pub generator: Option<PathBuf>,

    /// A program that exits with 0 if its stdin is a legal input, in place of the problem's --strict
    #[arg(long, value_name = "PROGRAM")]
    pub validator: Option<PathBuf>,

    #[command(flatten)]
    pub checker: CheckerArgs,

    /// Repeat an earlier hunt [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Stop hunting after this long
    #[arg(long, value_name = "N", default_value = "10")]
    seconds: Seconds,

    /// Stop hunting after this many inputs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    inputs: Option<u64>,

    /// Stop shrinking after this long
    #[arg(long, value_name = "N", default_value = "15")]
    pub shrink_seconds: Seconds,
}

/// A program on trial, and all that it takes to try it.
pub struct Stress<'a> {
    args: &'a StressArgs,
    pub seed: u64,
    referee: Referee<'a>,
    source: Source,
}

/// The smallest failure that was found.
pub struct Counterexample {
    pub trial: Trial,
    pub ending: Ending,
    /// How often it was run again, and how often that gave the same failure.
    pub reruns: [usize; 2],
}

impl<'a> Stress<'a> {
    pub fn new(
        workspace: &Workspace,
        kit: Option<&'a Kit<'a>>,
        args: &'a StressArgs,
        program: &ProgramArgs,
    ) -> Result<Self> {
        let helper =
            |role: &str, path: &Option<PathBuf>| Program::helper(workspace, role, path.as_deref());
        let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let referee = Referee {
            kit,
            is_ours: !program.names_a_program(),
            suspect: program.prepare(workspace, kit.map(|kit| &kit.problem))?,
            reference: helper("reference", &args.reference)?,
            validator: helper("validator", &args.validator)?,
            checker: args.checker.prepare(workspace)?,
        };
        let source =
            Source::new(&mut Desk::new(kit)?, kit, helper("generator", &args.generator)?, seed)?;
        Ok(Self { args, seed, referee, source })
    }

    pub fn program(&self) -> &Program {
        &self.referee.suspect
    }

    /// Tries small inputs, then the fixtures, and then inputs of every size.
    pub fn hunt(&self) -> Result<(Tally, Option<Trial>)> {
        let (start, time, mut tally) =
            (Instant::now(), self.args.seconds.duration(), Tally::default());
        let inputs = self.args.inputs.unwrap_or(u64::MAX);
        let stages = [
            (Scale::Small, inputs.div_ceil(2).min(SMALL_INPUTS), time / 2),
            (Scale::Fixtures, inputs, time),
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
    pub fn narrow(&self, failure: Trial) -> Result<Counterexample> {
        let deadline = Instant::now() + self.args.shrink_seconds.duration();
        let (trial, ending) = minimise::minimise(&self.referee, &self.source, failure, deadline)?;
        let (mut desk, start, [mut runs, mut same]) =
            (Desk::new(self.referee.kit)?, Instant::now(), [0; 2]);
        let progress = hunt::spinner("running it again")?;
        while runs == 0 || runs < RERUNS && start.elapsed() < RERUN_TIME {
            let again = self.referee.rule(&mut desk, &trial.case)?;
            (runs, same) = (
                runs + 1,
                same + usize::from(
                    matches!(again, Ruling::Tried(again) if again.fails_like(&trial)),
                ),
            );
            progress.inc(1);
        }
        Ok(Counterexample { trial, ending, reruns: [runs, same] })
    }

    /// What experiments on the program prove, a sentence each. One that varies proves nothing.
    pub fn hints(&self, found: &Counterexample) -> Result<Vec<String>> {
        let is_steady = found.reruns[0] == found.reruns[1];
        if is_steady {
            hints::find(&self.referee, &self.source, &found.trial)
        } else {
            Ok(Vec::new())
        }
    }
}
