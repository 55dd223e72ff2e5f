//! What differs between the programs that offer these commands.

use anyhow::{Result, anyhow};
use grid_judge::language::Language;
use grid_judge::problem::Problem;
use grid_judge::run::Launch;
use grid_problem::find;
use itertools::Itertools;
use std::path::PathBuf;

/// Which build of a problem's own solution is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SolutionBuild {
    /// What would be submitted, which reads only clean input.
    Bundle,
    /// The binary, which reads every form of a file.
    Binary,
}

/// The problems that a program offers, and where a learner's files for them are.
pub trait Catalog: Sync {
    /// What a user types before a command, such as `cargo xtask`.
    fn invocation(&self) -> &'static str;

    /// The course in its order, and then any other problems.
    fn problems(&self) -> Vec<&dyn Problem>;

    /// The folder of the learner's files for a problem. It need not exist yet.
    fn practice_folder(&self, problem: &dyn Problem) -> Result<PathBuf>;

    fn own_solution(&self, problem: &dyn Problem, build: SolutionBuild) -> Result<Launch>;

    /// A chapter's Markdown, by a name such as `groups`.
    fn chapter(&self, name: &str) -> Option<String>;

    /// The language that the learner has chosen for a problem, if this program keeps such choices.
    /// If it does, a choice that cannot be read is an error.
    fn chosen_language(&self, _problem: &dyn Problem) -> Result<Option<&'static Language>> {
        Ok(None)
    }

    /// Keeps that choice, if this program keeps such choices.
    fn choose_language(&self, _problem: &dyn Problem, _language: &Language) -> Result<()> {
        Ok(())
    }

    /// The folder of a problem's crate, where there is a checkout.
    fn crate_folder(&self, _problem: &dyn Problem) -> Option<PathBuf> {
        None
    }

    /// The folder of a problem's fixtures, where there is a checkout.
    fn fixture_folder(&self, _problem: &dyn Problem) -> Option<PathBuf> {
        None
    }

    /// The problem with this name, this number, or this place in the course.
    fn problem(&self, name: &str) -> Result<&dyn Problem> {
        let problems = self.problems();
        let found = find(&problems.iter().map(|problem| problem.manifest()).collect_vec(), name);
        Ok(problems[found.map_err(|unfound| anyhow!(grid_words::render(&unfound)))?])
    }
}
