//! The course's problems together with a learner's folder.

use crate::folder::Folder;
use crate::linked::{CHAPTERS, text_in};
use crate::problem::{self, CourseProblem};
use anyhow::{Context, Result};
use grid_commands::{Catalog, SolutionBuild, has_passed};
use grid_judge::language::Language;
use grid_judge::practice;
use grid_judge::problem::Problem;
use grid_judge::run::Launch;
use std::path::PathBuf;

pub struct Course {
    problems: Vec<CourseProblem>,
    /// Lessons can be read, and any file can be judged, without one.
    folder: Option<Folder>,
}

impl Course {
    pub fn in_folder(folder: Option<Folder>) -> Result<Self> {
        folder.as_ref().map(Folder::language).transpose()?;
        Ok(Self { problems: problem::all()?, folder })
    }

    pub fn folder(&self) -> Result<&Folder> {
        self.folder.as_ref().with_context(|| words!("not-a-course-folder"))
    }

    pub fn language_for(&self, problem: &dyn Problem) -> Result<&'static Language> {
        self.folder()?
            .language_for(&problem.manifest().name)?
            .with_context(|| words!("not-a-course-folder"))
    }

    /// It need not exist.
    pub fn place_of_file(&self, problem: &dyn Problem) -> Result<PathBuf> {
        Ok(practice::file_in(&self.practice_folder(problem)?, problem, self.language_for(problem)?))
    }

    /// The learner's file for a problem. A starter is written if there is none.
    pub fn file_for(&self, problem: &dyn Problem) -> Result<PathBuf> {
        let language = self.language_for(problem)?;
        Ok(practice::start(&self.practice_folder(problem)?, problem, language)?.0)
    }

    /// The problem that the learner last turned to, or else the first that they have not passed.
    pub fn current(&self) -> Result<&dyn Problem> {
        let remembered = self.folder()?.current_problem().and_then(|name| self.problem(&name).ok());
        Ok(remembered.unwrap_or_else(|| self.first_to_do()))
    }

    pub fn first_to_do(&self) -> &dyn Problem {
        self.after(self.problems.last().expect("the course has problems"))
    }

    pub fn position_of(&self, problem: &dyn Problem) -> String {
        let (manifest, count) = (problem.manifest(), self.problems.len());
        words!(
            "problem-is",
            number = manifest.lesson,
            count = count,
            name = manifest.name,
            title = grid_commands::translation::title(problem)
        )
    }

    pub fn whereabouts(&self, problem: &dyn Problem) -> Result<String> {
        let lines = [
            self.position_of(problem),
            words!("passed-so-far", passed = self.passed_count(), count = self.problems.len()),
            words!("your-file-is", file = grid_tool::as_typed(&self.file_for(problem)?)),
        ];
        Ok(lines.join("\n"))
    }

    /// The chosen site's next problem that has not been passed, starting over at the end. With none,
    /// this one.
    pub fn after<'a>(&'a self, current: &'a dyn Problem) -> &'a dyn Problem {
        let (earlier, later): (Vec<_>, Vec<_>) = (self.problems().into_iter())
            .partition(|problem| problem.manifest().lesson <= current.manifest().lesson);
        let site = self.folder.as_ref().and_then(Folder::site);
        let mut waiting =
            later.into_iter().chain(earlier).filter(|problem| problem.manifest().is_from(site));
        waiting.find(|&problem| !has_passed(self, problem)).unwrap_or(current)
    }

    pub fn passed_count(&self) -> usize {
        self.problems().into_iter().filter(|&problem| has_passed(self, problem)).count()
    }
}

impl Catalog for Course {
    fn invocation(&self) -> &'static str {
        "grid-course"
    }

    fn problems(&self) -> Vec<&dyn Problem> {
        self.problems.iter().map(|problem| problem as &dyn Problem).collect()
    }

    fn practice_folder(&self, problem: &dyn Problem) -> Result<PathBuf> {
        Ok(self.folder()?.root.join(&problem.manifest().name))
    }

    fn own_solution(&self, problem: &dyn Problem, _build: SolutionBuild) -> Result<Launch> {
        problem.solution()
    }

    fn chapter(&self, name: &str) -> Option<String> {
        text_in(CHAPTERS, &format!("{name}.md"))
    }

    fn chosen_language(&self, problem: &dyn Problem) -> Result<Option<&'static Language>> {
        self.language_for(problem).map(Some)
    }

    fn choose_language(&self, problem: &dyn Problem, language: &Language) -> Result<()> {
        self.folder()?.set_language_for(&problem.manifest().name, language)
    }
}
