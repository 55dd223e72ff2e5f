//! All that the judge knows of a problem.

use crate::cases::TestCase;
use crate::run::Launch;
use anyhow::Result;
use grid_problem::Manifest;

/// A problem's inputs, answers and rulings, whether it is a crate or is linked into this program.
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

    /// The problem's own solution, with its flags and its views.
    fn solution(&self) -> Result<Launch>;
}
