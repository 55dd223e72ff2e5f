//! A problem's generator and naive solver, reached through its `oracle` test binary.

use crate::run::{Launch, Limits, Runner};
use crate::workspace::{Problem, folder_of};
use crate::{cargo, new};
use anyhow::{Context, Result, bail, ensure};
use grid_testkit::Case;
use grid_testkit::internal::{REPLY_MARK, Recipe, Reply, Request, SERVE_TEST};

const TARGET: &str = "oracle";

pub struct Oracle(Launch);

impl Oracle {
    pub fn exists_for(problem: &Problem) -> bool {
        problem.package.targets.iter().any(|target| target.is_test() && target.name == TARGET)
    }

    pub fn build(problem: &Problem) -> Result<Self> {
        ensure!(
            Self::exists_for(problem),
            "{} has no generator. Add {}, starting from this:\n\n{}",
            problem.name(),
            folder_of(problem.package).join("tests/oracle.rs").display(),
            new::fill(include_str!("../templates/oracle.rs.in"), problem.name())
        );
        let executable = cargo::build_target(problem, &["test", "--no-run", "--test"], TARGET)?;
        Ok(Self(Launch::new(executable).with(["--ignored", "--exact", SERVE_TEST])))
    }

    pub fn generate(&self, runner: &mut Runner, recipe: Recipe) -> Result<Case> {
        match self.ask(runner, &Request::Generate(recipe)).context("the generator failed")? {
            Reply::Generated(case) => Ok(case),
            other => bail!("expected an input from the generator, found {other:?}"),
        }
    }

    /// `None` if the case is too large for a naive solver.
    pub fn solve(&self, runner: &mut Runner, case: &Case) -> Result<Option<String>> {
        let Some(request) = Request::to_solve(case) else { return Ok(None) };
        match self
            .ask(runner, &request)
            .with_context(|| format!("the naive solver failed on\n{}", case.text()))?
        {
            Reply::Solved(answer) => Ok(Some(answer)),
            _ => bail!(
                "there is no naive solver to compare with. Name a PROGRAM, or add `.with_naive(naive)`, \
                 a `fn(&Case) -> String`, to the `Oracle` in tests/oracle.rs"
            ),
        }
    }

    fn ask(&self, runner: &mut Runner, request: &Request) -> Result<Reply> {
        let run = runner.run(&self.0, &serde_json::to_vec(request)?, Limits::GENEROUS)?;
        if let Some(fault) = run.fault() {
            bail!("{}\n{}", fault.detail, run.stdout.trim());
        }
        let reply = run.stdout.lines().find_map(|line| line.strip_prefix(REPLY_MARK));
        Ok(serde_json::from_str(reply.context("tests/oracle.rs does not call `oracle_tests!`")?)?)
    }
}
