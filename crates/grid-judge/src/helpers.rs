//! The programs that stand in for an oracle, in a problem that a learner has added.

use crate::language::Language;
use crate::run::{Launch, Limits, Runner};
use anyhow::{Result, bail, ensure};
use grid_problem::function::Function;
use grid_testkit::Case;
use grid_testkit::internal::{Refusal, Reply, Request, recognise};
use grid_util::{as_judged, text_of};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::OnceLock;

/// The exit code with which a Kattis validator says that an input is legal.
const KATTIS_LEGAL: i32 = 42;
/// The number of generated inputs from which their structure is inferred.
const SAMPLES: u64 = 12;
const GENERATOR_SECONDS: f64 = 4.0;
const RETRIES: u64 = 8;

type Structure = Box<dyn Fn(&str) -> Case + Send + Sync>;

/// The source of a helper, and the folder that keeps its builds.
#[derive(Clone)]
pub struct HelperSource {
    pub language: &'static Language,
    pub path: PathBuf,
    pub flags: Vec<String>,
    pub builds: PathBuf,
}

#[derive(Default)]
pub struct Helpers {
    pub reference: Option<Launch>,
    pub generators: Vec<Launch>,
    pub validator: Option<Launch>,
    pub checker: Option<Launch>,
    /// The answer to each fixed case, by its input.
    pub answers: HashMap<String, String>,
    pub function: Option<Function>,
    pub structure: OnceLock<Structure>,
}

impl Helpers {
    pub fn reply(&self, runner: &mut Runner, request: &Request) -> Result<Reply> {
        Ok(match request {
            Request::Generate(recipe) => match self.generate(runner, recipe.seed())? {
                Some(text) => Reply::Case(Some(self.structure(runner)?(&text))),
                None => Reply::Lacking,
            },
            Request::Read(text) => Reply::Case(Some(self.structure(runner)?(text))),
            Request::Solve(input, is_strict) => self.solve(runner, input, *is_strict)?,
            Request::Check([input, expected, actual]) => match &self.checker {
                Some(checker) => Reply::Ruling(check(runner, checker, [input, expected, actual])?),
                None => Reply::Lacking,
            },
            _ => Reply::Lacking,
        })
    }

    /// The seed also chooses among the generators.
    pub fn generate(&self, runner: &mut Runner, seed: u64) -> Result<Option<String>> {
        let Some(index) = (seed as usize).checked_rem(self.generators.len()) else {
            return Ok(None);
        };
        let (limits, start) = (Limits::GENEROUS.lasting(GENERATOR_SECONDS), runner.time_used);
        let mut made = generate(runner, &self.generators[index], seed, limits);
        // Some generators give up on a seed now and then, or never finish it.
        for other in 1..=RETRIES {
            if made.is_err() && runner.time_used - start < 2 * limits.time.duration() {
                made = generate(
                    runner,
                    &self.generators[index],
                    seed.wrapping_add(other << 20),
                    limits,
                )
                .or(made);
            }
        }
        let text = made?;
        let Some(function) = &self.function else { return Ok(Some(text)) };
        match function.tests_in(&text) {
            Ok(mut tests) => Ok(Some(tests.swap_remove(0))),
            Err(reason) => bail!(tr!("generator-failed", seed = seed.to_string(), reason = reason)),
        }
    }

    fn structure(&self, runner: &mut Runner) -> Result<&Structure> {
        if let Some(known) = self.structure.get() {
            return Ok(known);
        }
        let mut texts: Vec<String> =
            (1..=SAMPLES).map(|seed| self.generate(runner, seed)).flatten_ok().try_collect()?;
        if texts.is_empty() {
            texts.extend(self.answers.keys().cloned());
        }
        Ok(self.structure.get_or_init(|| Box::new(recognise(&texts))))
    }

    fn solve(&self, runner: &mut Runner, input: &str, is_strict: bool) -> Result<Reply> {
        if let Some(answer) = self.answers.get(input) {
            return Ok(Reply::Solved(Ok(answer.clone())));
        }
        if let Some(validator) = &self.validator
            && is_strict
            && let Some(message) = refusal(runner, validator, input)?
        {
            // testlib refuses a space at the end of a line, which a typed input may have.
            let tidy = as_judged(input) + "\n";
            if tidy == input || refusal(runner, validator, &tidy)?.is_some() {
                return Ok(Reply::Solved(Err(Refusal { message, is_broken_promise: true })));
            }
        }
        let Some(reference) = &self.reference else { return Ok(Reply::Lacking) };
        let run = runner.run(reference, input, Limits::GENEROUS)?;
        Ok(match run.fault() {
            Some(fault) => Reply::Panicked(fault.describe(&run, "")),
            None => Reply::Solved(Ok(run.stdout)),
        })
    }
}

/// What a generator prints for a seed.
pub fn generate(
    runner: &mut Runner,
    generator: &Launch,
    seed: u64,
    limits: Limits,
) -> Result<String> {
    // Small enough for an `int`.
    let seed = (seed % i32::MAX as u64).to_string();
    let run = runner.run(&generator.with([&seed]), "", limits)?;
    if let Some(fault) = run.fault() {
        bail!(tr!("generator-failed", seed = seed, reason = fault.describe(&run, "")));
    }
    ensure!(!run.stdout.trim().is_empty(), tr!("generator-is-silent", seed = seed));
    Ok(text_of(run.stdout.as_bytes()) + if run.stdout.ends_with('\n') { "" } else { "\n" })
}

/// Why a validator refuses an input, if it does.
pub fn refusal(runner: &mut Runner, validator: &Launch, input: &str) -> Result<Option<String>> {
    let run = runner.run(validator, input, Limits::GENEROUS)?;
    match (run.fault(), run.report.code) {
        (None, _) | (_, Some(KATTIS_LEGAL)) => Ok(None),
        (Some(fault), Some(_)) => {
            let reason = fault.describe(&run, "").split_whitespace().join(" ");
            Ok(Some(tr!("validator-refuses", reason = reason)))
        }
        (Some(fault), None) => {
            bail!(tr!("helper-failed", role = "validator", reason = fault.describe(&run, "")))
        }
    }
}

/// What a checker in testlib's convention says of an input, a right answer and a program's. The
/// inner error is its reason.
pub fn check(
    runner: &mut Runner,
    checker: &Launch,
    [input, expected, actual]: [&str; 3],
) -> Result<Result<(), String>> {
    let mut rule = |output: &str| {
        let files = [("input", input), ("output", output), ("answer", expected)]
            .map(|(name, text)| runner.file(name, &format!("{}\n", text.trim_ascii_end())));
        let files: Vec<PathBuf> = files.into_iter().try_collect()?;
        let run = runner.run(&checker.with(files), "", Limits::GENEROUS)?;
        let Some(fault) = run.fault() else { return Ok(Ok(())) };
        ensure!(
            matches!(run.report.code, Some(1 | 2 | 4 | 8)),
            tr!("helper-failed", role = "checker", reason = fault.describe(&run, ""))
        );
        Ok(Err(run.stdout + &run.stderr))
    };
    let ruling = rule(actual)?;
    // A script that crashes exits with 1, as for a wrong answer.
    if ruling.is_err()
        && let Err(reason) = rule(expected)?
    {
        bail!("{}\n{}", tr!("checker-refuses-the-answer"), reason.trim_end());
    }
    Ok(ruling)
}
