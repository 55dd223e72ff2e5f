//! A linked problem as the judge sees it.
//!
//! The judge runs a solution and an oracle as programs of their own. This program can act as either,
//! for any problem, when a variable in its environment asks it to.

use crate::linked::{Linked, PROBLEMS, text_in};
use anyhow::{Context, Result};
use grid_judge::cases::TestCase;
use grid_judge::problem::Problem;
use grid_judge::run::{Launch, own_executable};
use grid_problem::Manifest;
use std::env;
use std::process::ExitCode;

const AS_SOLUTION: &str = "GRID_COURSE_AS_SOLUTION";
const AS_ORACLE: &str = "GRID_COURSE_AS_ORACLE";

pub struct CourseProblem {
    linked: &'static Linked,
    manifest: Manifest,
}

/// In the order of the course.
pub fn all() -> Result<Vec<CourseProblem>> {
    let mut problems = Vec::new();
    for linked in PROBLEMS {
        let manifest =
            Manifest::read(linked.name, linked.title, &serde_json::from_str(linked.judge)?)?;
        problems.push(CourseProblem { linked, manifest });
    }
    problems.sort_by_key(|problem| problem.manifest.lesson);
    Ok(problems)
}

/// Acts as a solution or as an oracle, if this process was started to be one.
pub fn act_if_asked() -> Option<ExitCode> {
    let named_by = |variable| {
        let name = env::var(variable).ok()?;
        PROBLEMS.iter().find(|linked| linked.name == name)
    };
    if let Some(linked) = named_by(AS_ORACLE) {
        (linked.oracle)().serve();
        return Some(ExitCode::SUCCESS);
    }
    let linked = named_by(AS_SOLUTION)?;
    let help = text_in(linked.files, "src/help.txt").unwrap_or_default().leak();
    let version = env!("CARGO_PKG_VERSION");
    Some(grid_cli::Program::new(linked.name, version, linked.title, help).run(linked.solve))
}

impl Problem for CourseProblem {
    fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    fn file(&self, path: &str) -> Option<String> {
        text_in(self.linked.files, path)
    }

    fn fixtures(&self) -> Result<Vec<TestCase>> {
        let files = self.linked.fixtures;
        let inputs =
            files.iter().filter_map(|&(file, input)| Some((file.strip_suffix(".in")?, input)));
        let cases = inputs.map(|(name, input)| {
            let answer = text_in(files, &format!("{name}.out"));
            Ok(TestCase::new(
                name,
                input,
                answer.with_context(|| format!("{name}.in has no answer"))?,
            ))
        });
        cases.collect()
    }

    fn oracle(&self) -> Result<Option<Launch>> {
        Ok(Some(Launch::new(own_executable()?).setting(AS_ORACLE, self.linked.name)))
    }

    fn solution(&self) -> Result<Launch> {
        Ok(Launch::new(own_executable()?).setting(AS_SOLUTION, self.linked.name))
    }
}
