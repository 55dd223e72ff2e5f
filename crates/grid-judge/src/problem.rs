//! All that the judge knows of a problem.

use crate::finding::Note;
use crate::helpers::{HelperSource, Helpers};
use crate::language::Language;
use crate::run::Launch;
use crate::test_case::TestCase;
use anyhow::Result;
use grid_problem::Manifest;
use grid_util::Cancel;
use std::path::PathBuf;

/// A problem's inputs, answers and rulings, whether it is a crate, is linked into this program or
/// has been added by a learner.
pub trait Problem: Sync {
    fn manifest(&self) -> &Manifest;

    /// A file of the problem's folder, such as `lesson.md` or `plain/main.py`.
    fn file(&self, path: &str) -> Option<String>;

    fn fixtures(&self) -> Result<Vec<TestCase>>;

    /// The statement's samples or, if we have none of them, our own example.
    fn samples(&self) -> Vec<TestCase> {
        let mut fixtures = self.fixtures().unwrap_or_default();
        let has_samples = fixtures.iter().any(|case| case.name.starts_with("sample-"));
        fixtures
            .retain(|case| case.name.starts_with(if has_samples { "sample-" } else { "example" }));
        fixtures
    }

    /// Any fixture serves, if there is no sample.
    fn first_sample(&self) -> Option<TestCase> {
        self.samples().into_iter().chain(self.fixtures().unwrap_or_default()).next()
    }

    /// A program that answers the requests of `grid_testkit`'s protocol, if the problem has one.
    fn oracle(&self) -> Result<Option<Launch>>;

    /// The programs of an added problem, which take the place of an oracle.
    fn helpers(&self, _cancel: &Cancel) -> Result<Option<&Helpers>> {
        Ok(None)
    }

    /// The right program of an added problem.
    fn reference(&self) -> Option<HelperSource> {
        None
    }

    /// The first thing that an added problem lacks, and what would bring it.
    fn lack(&self) -> Option<Note> {
        None
    }

    /// The problem's own solution, with its flags and its views.
    fn solution(&self) -> Result<Launch>;

    /// The same, fast enough to be judged.
    fn optimised_solution(&self) -> Result<Launch> {
        self.solution()
    }

    /// The solution as it would be submitted, which may read only clean input.
    fn submission(&self) -> Result<Launch> {
        self.solution()
    }

    /// Where the solution's source is, if it is on this machine.
    fn source_folder(&self) -> Option<PathBuf> {
        None
    }

    /// Where the fixtures are, if they are files on this machine.
    fn fixture_folder(&self) -> Option<PathBuf> {
        None
    }

    /// What a learner's file begins as.
    fn starter(&self, language: &Language) -> String {
        match self.manifest().function.as_ref().zip(language.dialect()) {
            Some((function, dialect)) => function.starter(dialect),
            None => language.starter.to_owned(),
        }
    }
}
