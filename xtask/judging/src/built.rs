//! A problem crate as the judge sees it.

use anyhow::{Result, anyhow};
use grid_files::{fixtures_in, text_of};
use grid_judge::cases::TestCase;
use grid_judge::problem::Problem;
use grid_judge::run::Launch;
use grid_problem::Manifest;
use grid_workspace::{ProblemCrate, cargo, folder_of};
use std::fs;
use std::path::PathBuf;
use std::sync::OnceLock;

/// A problem crate with its executables, each built when it is first needed.
pub struct BuiltProblem<'a> {
    pub source: ProblemCrate<'a>,

    tested: OnceLock<Result<Option<[PathBuf; 2]>, String>>,
    released: OnceLock<Result<PathBuf, String>>,
}

impl<'a> BuiltProblem<'a> {
    pub fn new(source: ProblemCrate<'a>) -> Self {
        Self { source, tested: OnceLock::new(), released: OnceLock::new() }
    }

    fn oracle_and_binary(&self) -> Result<Option<[PathBuf; 2]>> {
        once(&self.tested, || cargo::oracle_and_binary(&self.source))
    }
}

fn once<T: Clone>(slot: &OnceLock<Result<T, String>>, build: impl Fn() -> Result<T>) -> Result<T> {
    let built = slot.get_or_init(|| build().map_err(|error| format!("{error:#}")));
    built.clone().map_err(|message| anyhow!(message))
}

impl Problem for BuiltProblem<'_> {
    fn manifest(&self) -> &Manifest {
        self.source.manifest
    }

    fn file(&self, path: &str) -> Option<String> {
        Some(text_of(&fs::read(folder_of(self.source.package).join(path)).ok()?))
    }

    fn fixtures(&self) -> Result<Vec<TestCase>> {
        fixtures_in(&self.source.fixtures())?.iter().map(TestCase::read).collect()
    }

    fn oracle(&self) -> Result<Option<Launch>> {
        Ok(self.oracle_and_binary()?.map(|[oracle, _]| Launch::new(oracle)))
    }

    /// Cargo builds a binary along with the oracle, so that one is soonest had.
    fn solution(&self) -> Result<Launch> {
        Ok(Launch::new(match self.oracle_and_binary()? {
            Some([_, binary]) => binary,
            None => once(&self.released, || cargo::release_binary(&self.source))?,
        }))
    }
}
