//! What one thread needs to try inputs: a runner, and a connection to the problem's oracle.

use crate::helpers::Helpers;
use crate::problem::Problem;
use crate::run::{JsonProcess, Limits, Runner};
use anyhow::{Result, bail};
use grid_testkit::Case;
use grid_testkit::internal::{Recipe, Refusal, Reply, Request, Rules, Suspect};
use grid_util::Cancel;
use grid_util::harness::{REPLY_MARK, SERVE_ARGS};

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

/// What the problem's solution makes of an input.
pub enum Solved {
    Answer(String),
    Refused(Refusal),
    Crashed(String),
}

pub struct Worker<'a> {
    pub runner: Runner,
    problem: Option<&'a dyn Problem>,
    oracle: Option<JsonProcess>,
    /// They have a runner of their own, so that their time is not counted as the program's.
    helpers: Option<(&'a Helpers, Runner)>,
    cancel: Cancel,
}

impl<'a> Worker<'a> {
    /// Without a problem, there is no oracle and no solution.
    pub fn new(problem: Option<&'a dyn Problem>, cancel: &Cancel) -> Result<Self> {
        let helpers = match problem.map(|problem| problem.helpers(cancel)).transpose()?.flatten() {
            Some(helpers) => Some((helpers, Runner::new(cancel)?)),
            None => None,
        };
        Ok(Self {
            runner: Runner::new(cancel)?,
            problem,
            oracle: None,
            helpers,
            cancel: cancel.clone(),
        })
    }

    /// The CPU time of the program's runs, or a third of the helpers' if that is more. They start anew for each input.
    pub fn time_used(&self) -> Duration {
        self.helpers
            .as_ref()
            .map_or(Duration::ZERO, |(_, runner)| runner.time_used / 3)
            .max(self.runner.time_used)
    }

    /// Whether an input that gets an answer is known to be legal.
    pub fn validates(&self) -> bool {
        self.problem.is_some()
            && self.helpers.as_ref().is_none_or(|(helpers, _)| helpers.validator.is_some())
    }

    pub fn has_generator(&mut self) -> Result<bool> {
        match &self.helpers {
            Some((helpers, _)) => Ok(!helpers.generators.is_empty()),
            None => Ok(!self.hardest()?.is_empty()),
        }
    }

    pub fn wants_function(&self) -> bool {
        self.problem.is_some_and(|problem| problem.manifest().function.is_some())
    }

    /// An oracle that hangs or dies is one that panicked, and the next request starts another.
    fn ask(&mut self, request: &Request) -> Result<Reply> {
        if let Some((helpers, runner)) = &mut self.helpers {
            match helpers.reply(runner, request)? {
                // A problem of a mock test has only its samples, and still needs its checker for those.
                Reply::Lacking if matches!(request, Request::Check(_)) => {}
                reply => return Ok(reply),
            }
        }
        let mut oracle = match self.oracle.take() {
            Some(oracle) => oracle,
            None => {
                let Some(launch) = self.problem.map(Problem::oracle).transpose()?.flatten() else {
                    return Ok(Reply::Lacking);
                };
                let mut command = launch.with(SERVE_ARGS).command(Path::new("."));
                command.stderr(Stdio::null());
                JsonProcess::start(command, REPLY_MARK, &self.cancel)?
            }
        };
        let reply = oracle.ask(request, Limits::GENEROUS.time.duration());
        self.cancel.check()?;
        self.oracle = reply.is_ok().then_some(oracle);
        Ok(reply.unwrap_or_else(|error| Reply::Panicked(format!("{error:#}"))))
    }

    /// `None` if there is no generator.
    pub fn generate(&mut self, recipe: Recipe) -> Result<Option<Case>> {
        match self.ask(&Request::Generate(recipe))? {
            Reply::Case(case) => Ok(case),
            Reply::Panicked(message) => bail!("the generator in tests/oracle.rs failed: {message}"),
            _ => Ok(None),
        }
    }

    /// The largest and slowest inputs that the generator can make, each with a name.
    pub fn hardest(&mut self) -> Result<Vec<(String, Recipe)>> {
        Ok(if let Reply::Hardest(all) = self.ask(&Request::Hardest)? { all } else { Vec::new() })
    }

    /// The text as a case, if it has the values that the generator's inputs have.
    pub fn read(&mut self, text: &str) -> Result<Option<Case>> {
        Ok(if let Reply::Case(case) = self.ask(&Request::Read(text.to_owned()))? {
            case
        } else {
            None
        })
    }

    /// `None` if there is no problem, or it has no reference.
    pub fn solve(&mut self, input: &str, is_strict: bool) -> Result<Option<Solved>> {
        let Some(problem) = self.problem else { return Ok(None) };
        Ok(Some(match self.ask(&Request::Solve(input.to_owned(), is_strict))? {
            Reply::Solved(Ok(answer)) => Solved::Answer(answer),
            Reply::Solved(Err(refusal)) => Solved::Refused(refusal),
            Reply::Panicked(message) => Solved::Crashed(message),
            _ if self.helpers.is_some() => return Ok(None),
            _ => {
                let run = self.runner.run(
                    &problem.solution()?.with(is_strict.then_some("--strict")),
                    input,
                    Limits::GENEROUS,
                )?;
                match run.fault() {
                    None => Solved::Answer(run.stdout),
                    // The binary does not say whether it was a promise.
                    Some(_) if run.report.code == Some(1) => {
                        Solved::Refused(Refusal { message: run.stderr, is_broken_promise: true })
                    }
                    Some(fault) => Solved::Crashed(fault.describe(&run, "")),
                }
            }
        }))
    }

    /// `None` if the case is too large for the naive solver.
    pub fn solve_naively(&mut self, case: &Case) -> Result<Option<String>> {
        match self.ask(&Request::SolveNaively(case.clone()))? {
            Reply::Naive(answer) => Ok(answer),
            Reply::Panicked(message) => {
                bail!("the naive solver failed: {message}\non\n{}", case.text())
            }
            _ => bail!(
                "there is no naive solver to compare with. Name a PROGRAM or a --reference, or add \
                 `.with_naive(naive)`, a `fn(&Case) -> String`, to the `Oracle` in tests/oracle.rs"
            ),
        }
    }

    /// What the problem's checker says of the input, a right answer and a program's. `None` if
    /// there is no checker.
    pub fn check(&mut self, texts: [&str; 3]) -> Result<Option<Result<(), String>>> {
        match self.ask(&Request::Check(texts.map(str::to_owned)))? {
            Reply::Ruling(ruling) => Ok(Some(ruling)),
            Reply::Panicked(message) => bail!("the checker in tests/oracle.rs failed: {message}"),
            _ => Ok(None),
        }
    }

    /// The rules of the solution's searches on an input. There are none unless it is legal and small.
    pub fn rules(&mut self, input: &str) -> Result<Vec<Rules>> {
        Ok(if let Reply::Rules(rules) = self.ask(&Request::Rules(input.to_owned()))? {
            rules
        } else {
            Vec::new()
        })
    }

    /// The problem's typical mistakes that give the first of these answers, and most of the others.
    pub fn suspects(&mut self, answers: Vec<(Case, String)>) -> Result<Vec<Suspect>> {
        let reply = self.ask(&Request::Suspect(answers))?;
        Ok(if let Reply::Suspects(suspects) = reply { suspects } else { Vec::new() })
    }
}
