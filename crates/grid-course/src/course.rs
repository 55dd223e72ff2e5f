//! The problems on offer, and where the learner's files for them are.

use crate::clock::Clock;
use crate::exam::Exam;
use crate::folder::Folder;
use crate::practice::notebook::{Entry, Event, Notebook};
use crate::practice::{self, Status};
use crate::problems::added::AddedProblem;
use crate::problems::checkout::CrateProblem;
use crate::problems::linked::{Linked, LinkedProblem};
use crate::text::translation;
use anyhow::{Context, Result, bail};
use grid_judge::language::Language;
use grid_judge::messages::render;
use grid_judge::problem::Problem;
use grid_problem::{LookupError, Workspace, find};
use itertools::Itertools;
use std::path::PathBuf;

pub struct Course {
    /// In the order of the lessons, and then any others.
    problems: Vec<Box<dyn Problem>>,
    /// The names of those that the learner has added.
    added: Vec<String>,
    linked: &'static [Linked],
    /// Lessons can be read, and any file can be judged, without one.
    folder: Option<Folder>,
    /// The root of the workspace, under `cargo xtask`.
    checkout: Option<PathBuf>,
    /// If the folder is that of a mock test, the problems are the test's.
    exam: Option<Exam>,
    pub clock: Clock,
}

impl Course {
    pub fn new(linked: &'static [Linked], folder: Option<Folder>, clock: Clock) -> Result<Self> {
        let mut course = Self {
            problems: Vec::new(),
            added: Vec::new(),
            linked,
            folder: None,
            checkout: None,
            exam: None,
            clock,
        };
        for linked in linked {
            course.problems.push(Box::new(LinkedProblem::new(linked)?));
        }
        course.problems.sort_by_key(|problem| problem.manifest().lesson);
        let Some(folder) = folder else { return Ok(course) };
        folder.language()?;
        course.exam = Exam::in_folder(&folder.root)?;
        if let Some(exam) = &course.exam {
            course.problems = exam.questions(course.problems)?;
        }
        for mut added in AddedProblem::all_in(&folder.root) {
            // A later release may have the problem itself.
            if linked.iter().all(|linked| linked.name != added.manifest.name) {
                added.manifest.lesson = Some(course.problems.len() as u64 + 1);
                course.added.push(added.manifest.name.clone());
                course.problems.push(Box::new(added));
            }
        }
        Ok(Self { folder: Some(folder), ..course })
    }

    /// The course that another folder holds.
    pub fn at(&self, root: PathBuf) -> Result<Self> {
        Self::new(self.linked, Some(Folder { root }), self.clock)
    }

    pub fn exam(&self) -> Option<&Exam> {
        self.exam.as_ref()
    }

    pub fn of_checkout(clock: Clock) -> Result<Self> {
        let workspace = Box::leak(Box::new(Workspace::find()?));
        let problems = workspace.problems().map(|source| Box::new(CrateProblem::new(source)) as _);
        let problems = problems.collect_vec();
        Ok(Self {
            added: Vec::new(),
            linked: &[],
            exam: None,
            clock,
            problems,
            folder: None,
            checkout: Some(workspace.root().to_owned()),
        })
    }

    /// What a user types before a command.
    pub fn invocation(&self) -> &'static str {
        if self.checkout.is_some() { "cargo xtask" } else { "grid-course" }
    }

    pub fn problems(&self) -> Vec<&dyn Problem> {
        self.problems.iter().map(Box::as_ref).collect()
    }

    /// The problem with this name, this number, or this place in the course.
    pub fn problem(&self, name: &str) -> Result<&dyn Problem> {
        let manifests = self.problems.iter().map(|problem| problem.manifest()).collect_vec();
        match find(&manifests, name) {
            Ok(index) => Ok(self.problems[index].as_ref()),
            Err(error @ LookupError::NoSuchProblem { .. }) if self.checkout.is_none() => {
                bail!("{}. {}", render(&error), tr!("add-brings-a-problem"))
            }
            Err(error) => bail!(render(&error)),
        }
    }

    pub fn is_added(&self, problem: &dyn Problem) -> bool {
        self.added.contains(&problem.manifest().name)
    }

    /// The folder of the learner's files for a problem. It need not exist yet.
    pub fn practice_folder(&self, problem: &dyn Problem) -> Result<PathBuf> {
        let name = &problem.manifest().name;
        match &self.checkout {
            Some(root) => Ok(root.join("practice").join(name)),
            None => Ok(self.folder()?.root.join(name)),
        }
    }

    pub fn status(&self, problem: &dyn Problem) -> Status {
        self.practice_folder(problem).map_or(Status::NotPassed, |folder| practice::status(&folder))
    }

    pub fn notebook(&self, problem: &dyn Problem) -> Option<Notebook> {
        Some(Notebook::read(&self.practice_folder(problem).ok()?))
    }

    /// Adds to a problem's notebook. A mock test is written there only when it ends.
    pub fn note(&self, problem: &dyn Problem, event: Event) -> Result<()> {
        match self.notebook(problem) {
            Some(notebook) if self.exam.is_none() => {
                notebook.add(Entry { time: self.clock.now(), event, in_exam: false })
            }
            _ => Ok(()),
        }
    }

    /// A file that has been tidied since it passed still counts.
    pub fn has_passed(&self, problem: &dyn Problem) -> bool {
        self.status(problem) != Status::NotPassed
    }

    /// A checkout keeps no such choice.
    pub fn chosen_language(&self, problem: &dyn Problem) -> Result<Option<&'static Language>> {
        if self.checkout.is_some() { Ok(None) } else { self.language_for(problem).map(Some) }
    }

    pub fn choose_language(&self, problem: &dyn Problem, language: &Language) -> Result<()> {
        if self.checkout.is_none() {
            self.folder()?.set_language_for(&problem.manifest().name, language)?;
        }
        Ok(())
    }

    pub fn folder(&self) -> Result<&Folder> {
        self.folder.as_ref().with_context(|| tr!("not-a-course-folder"))
    }

    pub fn language_for(&self, problem: &dyn Problem) -> Result<&'static Language> {
        self.folder()?
            .language_for(&problem.manifest().name)?
            .with_context(|| tr!("not-a-course-folder"))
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
        self.after(self.problems.last().expect("the course has problems").as_ref())
    }

    pub fn position_of(&self, problem: &dyn Problem) -> String {
        let (manifest, count) = (problem.manifest(), self.problems.len());
        tr!(
            "problem-is",
            number = manifest.lesson,
            count = count,
            name = manifest.name,
            title = translation::title(problem)
        )
    }

    pub fn whereabouts(&self, problem: &dyn Problem) -> Result<String> {
        let lines = [
            self.position_of(problem),
            match &self.exam {
                Some(exam) => exam.time_left(self.clock.now()),
                None => {
                    tr!("passed-so-far", passed = self.passed_count(), count = self.problems.len())
                }
            },
            tr!("your-file-is", file = grid_util::as_typed(&self.file_for(problem)?)),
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
        waiting.find(|&problem| !self.has_passed(problem)).unwrap_or(current)
    }

    pub fn passed_count(&self) -> usize {
        self.problems().into_iter().filter(|&problem| self.has_passed(problem)).count()
    }
}
