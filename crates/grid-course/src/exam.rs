//! A mock test. It is a small course of its own, in `exams/N` of the learner's folder.

use crate::clock::Time;
use crate::course::Course;
use crate::practice::cannot_write;
use anyhow::{Context, Result};
use chrono::TimeDelta;
use grid_judge::finding::Note;
use grid_judge::helpers::Helpers;
use grid_judge::problem::Problem;
use grid_judge::run::Launch;
use grid_judge::test_case::TestCase;
use grid_problem::Manifest;
use grid_util::{Cancel, as_typed, create, replace, text_of};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXAMS: &str = "exams";
const FILE: &str = ".exam.toml";
/// In a problem's folder, this one holds its file as it was last judged in time.
const HANDED_IN: &str = ".handed-in";
pub const RESULT: &str = "result.txt";

#[derive(Serialize, Deserialize)]
pub struct Exam {
    started: Time,
    minutes: u32,
    /// Their real names, which the learner is told at the end.
    pub problems: Vec<String>,
    #[serde(skip)]
    pub folder: PathBuf,
}

impl Exam {
    pub fn in_folder(folder: &Path) -> Result<Option<Self>> {
        let file = folder.join(FILE);
        let Ok(bytes) = fs::read(&file) else { return Ok(None) };
        let exam: Self = toml::from_str(&text_of(&bytes))
            .with_context(|| tr!("cannot-read", file = as_typed(&file)))?;
        Ok(Some(Self { folder: folder.to_owned(), ..exam }))
    }

    /// The test of a course that has not been judged yet.
    pub fn unfinished_in(root: &Path) -> Result<Option<Self>> {
        let mut folders = fs::read_dir(root.join(EXAMS))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        folders
            .find(|folder| folder.join(FILE).is_file() && !folder.join(RESULT).exists())
            .map_or(Ok(None), |folder| Self::in_folder(&folder))
    }

    pub fn begin(root: &Path, problems: Vec<String>, started: Time, minutes: u32) -> Result<Self> {
        let folder = (1..)
            .map(|number| root.join(EXAMS).join(number.to_string()))
            .find(|folder| !folder.exists());
        let exam =
            Self { started, minutes, problems, folder: folder.expect("the numbers have no end") };
        let file = exam.folder.join(FILE);
        create(&file, toml::to_string(&exam)?.as_bytes()).with_context(|| cannot_write(&file))?;
        Ok(exam)
    }

    /// The folder of the course that it belongs to.
    pub fn course_root(&self) -> PathBuf {
        self.folder.ancestors().nth(2).unwrap_or(&self.folder).to_owned()
    }

    pub fn is_over(&self, now: Time) -> bool {
        self.left(now) <= TimeDelta::zero()
    }

    fn left(&self, now: Time) -> TimeDelta {
        self.started + TimeDelta::minutes(self.minutes.into()) - now
    }

    pub fn time_left(&self, now: Time) -> String {
        tr!("exam-time-left", minutes = (self.left(now).num_seconds().max(0) + 59) / 60)
    }

    /// Its problems, out of all that the course has.
    pub fn questions(&self, mut all: Vec<Box<dyn Problem>>) -> Result<Vec<Box<dyn Problem>>> {
        let question = |(name, number): (&String, u64)| {
            let at = all.iter().position(|problem| problem.manifest().name == *name)?;
            Some(Box::new(Question::new(all.swap_remove(at), number)) as Box<dyn Problem>)
        };
        let questions: Option<Vec<_>> = self.problems.iter().zip(1..).map(question).collect();
        questions
            .filter(|all| !all.is_empty())
            .with_context(|| tr!("cannot-read", file = as_typed(&self.folder.join(FILE))))
    }

    /// Keeps the problem's file as it is now, unless it was saved after the end. Returns the copy that counts.
    pub fn hand_in(&self, sitting: &Course, problem: &dyn Problem) -> Result<PathBuf> {
        let file = sitting.file_for(problem)?;
        let copy = file.with_file_name(HANDED_IN).join(file.file_name().unwrap_or_default());
        let keep = || {
            create(&copy, problem.starter(sitting.language_for(problem)?).as_bytes())?;
            let end = self.folder.join(FILE).metadata()?.modified()?
                + Duration::from_secs(60 * u64::from(self.minutes));
            if file.metadata()?.modified()? <= end {
                replace(&copy, &fs::read(&file)?)?;
            }
            anyhow::Ok(())
        };
        keep().with_context(|| cannot_write(&copy))?;
        Ok(copy)
    }
}

/// A problem as a test shows it: with no name, no technique, and only its samples.
struct Question {
    problem: Box<dyn Problem>,
    manifest: Manifest,
    helpers: Helpers,
}

impl Question {
    fn new(problem: Box<dyn Problem>, number: u64) -> Self {
        let (name, lesson) = (format!("q{number}"), Some(number));
        let title = without_summary(&problem.manifest().title).to_owned();
        let manifest = Manifest {
            title,
            name,
            lesson,
            url: None,
            technique: None,
            chapter: None,
            ..problem.manifest().clone()
        };
        let answers =
            problem.samples().into_iter().map(|case| (case.input, case.expected)).collect();
        Self { problem, manifest, helpers: Helpers { answers, ..Helpers::default() } }
    }
}

/// What we add to a site's title may give the technique away.
fn without_summary(title: &str) -> &str {
    title.split(": ").next().unwrap_or(title)
}

impl Problem for Question {
    fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    fn file(&self, path: &str) -> Option<String> {
        let text = self.problem.file(path)?;
        let title = text.lines().find(|line| line.starts_with("# ")).unwrap_or_default();
        Some(text.replacen(title, without_summary(title), 1))
    }

    fn fixtures(&self) -> Result<Vec<TestCase>> {
        Ok(self.problem.samples())
    }

    fn oracle(&self) -> Result<Option<Launch>> {
        self.problem.oracle()
    }

    fn helpers(&self, _cancel: &Cancel) -> Result<Option<&Helpers>> {
        Ok(Some(&self.helpers))
    }

    fn lack(&self) -> Option<Note> {
        Some(Note::InAMockTest)
    }

    fn solution(&self) -> Result<Launch> {
        Err(Note::InAMockTest.into())
    }
}
