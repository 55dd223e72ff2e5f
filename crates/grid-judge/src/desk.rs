//! What one thread needs to try inputs: a runner, and a line to the problem's oracle.

use crate::cargo;
use crate::run::{Helper, Launch, Limits, Runner};
use crate::workspace::Problem;
use anyhow::{Result, anyhow, bail};
use grid_testkit::Case;
use grid_testkit::internal::{REPLY_MARK, Recipe, Refusal, Reply, Request, SERVE_ARGS, Suspect};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

/// A problem's executables, each built when it is first needed.
pub struct Kit<'a> {
    pub problem: Problem<'a>,
    tested: OnceLock<Result<Option<[PathBuf; 2]>, String>>,
    released: OnceLock<Result<PathBuf, String>>,
}

impl<'a> Kit<'a> {
    pub fn new(problem: Problem<'a>) -> Self {
        Self { problem, tested: OnceLock::new(), released: OnceLock::new() }
    }

    fn tested(&self) -> Result<Option<[PathBuf; 2]>> {
        let built = self.tested.get_or_init(|| {
            cargo::oracle_and_binary(&self.problem).map_err(|error| format!("{error:#}"))
        });
        built.clone().map_err(|message| anyhow!(message))
    }

    pub fn has_oracle(&self) -> Result<bool> {
        Ok(self.tested()?.is_some())
    }

    /// Whichever build of the problem's binary is soonest had.
    pub fn binary(&self) -> Result<Launch> {
        if let Some([_, binary]) = self.tested()? {
            return Ok(Launch::new(binary));
        }
        let built = self.released.get_or_init(|| {
            cargo::release_binary(&self.problem).map_err(|error| format!("{error:#}"))
        });
        built.clone().map(Launch::new).map_err(|message| anyhow!(message))
    }
}

/// What the problem's solution makes of an input.
pub enum Solved {
    Answer(String),
    Refused(Refusal),
    Crashed(String),
}

pub struct Desk<'a> {
    pub runner: Runner,
    kit: Option<&'a Kit<'a>>,
    oracle: Option<Helper>,
}

impl<'a> Desk<'a> {
    /// Without a kit, there is no oracle and no solution.
    pub fn new(kit: Option<&'a Kit<'a>>) -> Result<Self> {
        Ok(Self { runner: Runner::new()?, kit, oracle: None })
    }

    /// An oracle that hangs or dies is one that panicked, and the next request starts another.
    fn ask(&mut self, request: &Request) -> Result<Reply> {
        let Some([program, _]) = self.kit.map(Kit::tested).transpose()?.flatten() else {
            return Ok(Reply::Lacking);
        };
        let mut command = Command::new(program);
        command.args(SERVE_ARGS).stderr(Stdio::null());
        let mut oracle =
            self.oracle.take().map_or_else(|| Helper::start(command, REPLY_MARK), Ok)?;
        let reply = oracle.ask(request, Limits::GENEROUS.time.duration());
        crate::run::interrupt::check()?;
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

    /// The text as a case, if it has the values that the generator's inputs have.
    pub fn read(&mut self, text: &str) -> Result<Option<Case>> {
        Ok(if let Reply::Case(case) = self.ask(&Request::Read(text.to_owned()))? {
            case
        } else {
            None
        })
    }

    /// `None` if there is no problem.
    pub fn solve(&mut self, input: &str, is_strict: bool) -> Result<Option<Solved>> {
        let Some(kit) = self.kit else { return Ok(None) };
        Ok(Some(match self.ask(&Request::Solve(input.to_owned(), is_strict))? {
            Reply::Solved(solved) => solved.map_or_else(Solved::Refused, Solved::Answer),
            Reply::Panicked(message) => Solved::Crashed(message),
            _ => {
                let run = self.runner.run(
                    &kit.binary()?.with(is_strict.then_some("--strict")),
                    input,
                    Limits::GENEROUS,
                )?;
                match run.fault() {
                    None => Solved::Answer(run.stdout),
                    // The binary does not say whether it was a promise.
                    Some(_) if run.report.code == Some(1) => {
                        Solved::Refused(Refusal { message: run.stderr, is_broken_promise: true })
                    }
                    Some(fault) => Solved::Crashed(fault.detail),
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

    /// The problem's typical mistakes that give `answer` to `case`.
    pub fn suspects(&mut self, case: &Case, answer: &str) -> Result<Vec<Suspect>> {
        let reply = self.ask(&Request::Suspect(case.clone(), answer.to_owned()))?;
        Ok(if let Reply::Suspects(suspects) = reply { suspects } else { Vec::new() })
    }
}
