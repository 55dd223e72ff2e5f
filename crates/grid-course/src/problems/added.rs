//! A problem that a learner has added, as the judge sees it.
//!
//! All of it is in `.problem`, in its folder of the course: `problem.json`, the programs that this
//! lists, their headers, `cases`, and `builds`, which can be made again.

use anyhow::{Context, Result, anyhow, bail, ensure};
use grid_judge::finding::Note;
use grid_judge::helpers::{HelperSource, Helpers};
use grid_judge::language::Language;
use grid_judge::problem::Problem;
use grid_judge::program::{Compiled, SourceFile};
use grid_judge::run::Launch;
use grid_judge::test_case::TestCase;
use grid_problem::Manifest;
use grid_util::{Cancel, as_typed, fixtures_in, printable, text_of};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub const FOLDER: &str = ".problem";
pub const DESCRIPTION: &str = "problem.json";
pub const CASES: &str = "cases";
pub const STATEMENT: &str = "statement.txt";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Description {
    pub title: String,
    /// Problems are listed in the order that they were added.
    pub order: usize,
    /// The keys of a crate's `[package.metadata.judge]`.
    pub judge: Map<String, Value>,
    pub programs: Vec<Helper>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Helper {
    pub role: Role,
    pub file: String,
    pub language: String,
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Reference,
    Generator,
    /// It prints one large case, and is run only while the problem is added.
    SingleGenerator,
    Validator,
    Checker,
}

pub struct AddedProblem {
    pub description: Description,
    pub manifest: Manifest,
    folder: PathBuf,
    built: OnceLock<(Helpers, Vec<Compiled>)>,
}

impl AddedProblem {
    /// `folder` is its `.problem`.
    pub fn open(name: &str, folder: PathBuf) -> Result<Self> {
        let file = folder.join(DESCRIPTION);
        let read = || Self::new(name, serde_json::from_str(&text_of(&fs::read(&file)?))?, folder);
        read().with_context(|| tr!("cannot-read", file = as_typed(&file)))
    }

    pub fn new(name: &str, description: Description, folder: PathBuf) -> Result<Self> {
        for Helper { file, .. } in &description.programs {
            ensure!(
                Path::new(file).file_name() == Some(file.as_ref()),
                tr!("cannot-read", file = printable(file))
            );
        }
        let manifest = Manifest::read(name, &description.title, &description.judge.clone().into())?;
        Ok(Self {
            description,
            manifest,
            folder: std::path::absolute(folder)?,
            built: OnceLock::new(),
        })
    }

    /// Those in a course's folder, in their order. One that is damaged costs a warning, and not the course.
    pub fn all_in(root: &Path) -> Vec<Self> {
        let mut problems = Vec::new();
        for entry in fs::read_dir(root).into_iter().flatten().flatten() {
            let (name, folder) =
                (entry.file_name().display().to_string(), entry.path().join(FOLDER));
            if folder.is_dir() && is_name(&name) {
                match Self::open(&name, folder) {
                    Ok(problem) => problems.push(problem),
                    Err(error) => {
                        say!(stderr, "{}", tr!("note", note = printable(&format!("{error:#}"))))
                    }
                }
            }
        }
        problems.sort_by_key(|problem| (problem.description.order, problem.manifest.name.clone()));
        problems
    }

    pub fn remove(&mut self, program: usize) -> Result<()> {
        Ok(fs::remove_file(self.folder.join(self.description.programs.remove(program).file))?)
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = &Helper> {
        self.description.programs.iter().filter(move |helper| helper.role == role)
    }

    fn source_of(&self, helper: &Helper) -> Result<HelperSource> {
        let language: &Language =
            helper.language.parse().map_err(|reason: String| anyhow!(reason))?;
        let mut flags = helper.flags.clone();
        if language.is_c_family() {
            flags.extend(["-I".to_owned(), self.folder.display().to_string()]);
        }
        Ok(HelperSource {
            language,
            path: self.folder.join(&helper.file),
            flags,
            builds: self.folder.join("builds"),
        })
    }

    pub fn compile(&self, helper: &Helper, cancel: &Cancel) -> Result<Compiled> {
        let function =
            if helper.role == Role::Reference { self.manifest.function.as_ref() } else { None };
        let source = SourceFile::of_helper(&self.source_of(helper)?, cancel)?.called_as(function);
        source.compile(grid_problem::Megabytes::whole(2048))
    }

    /// `launches` has one for each of its programs.
    pub fn helpers_of(&self, launches: &[Launch]) -> Helpers {
        let with_role = |role| {
            self.description
                .programs
                .iter()
                .zip(launches)
                .filter(move |(helper, _)| helper.role == role)
                .map(|(_, launch)| launch.clone())
        };
        Helpers {
            reference: with_role(Role::Reference).next(),
            generators: with_role(Role::Generator).collect(),
            validator: with_role(Role::Validator).next(),
            checker: with_role(Role::Checker).next(),
            function: self.manifest.function.clone(),
            ..Helpers::default()
        }
    }
}

/// A name goes into paths, commands and the files of an IDE.
pub fn is_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'))
        && name.len() <= grid_problem::names::LONGEST
        && !grid_problem::names::is_device(name)
}

impl Problem for AddedProblem {
    fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    fn file(&self, path: &str) -> Option<String> {
        if path != "src/help.txt" {
            return None;
        }
        Some(printable(&text_of(&fs::read(self.folder.join(STATEMENT)).ok()?)))
    }

    fn fixtures(&self) -> Result<Vec<TestCase>> {
        let folder = self.folder.join(CASES);
        let has_cases = fs::read_dir(&folder).is_ok_and(|mut files| files.next().is_some());
        ensure!(has_cases, tr!("problem-has-no-case", name = self.manifest.name));
        fixtures_in(&folder)?.iter().map(TestCase::read).collect()
    }

    fn oracle(&self) -> Result<Option<Launch>> {
        Ok(None)
    }

    fn helpers(&self, cancel: &Cancel) -> Result<Option<&Helpers>> {
        if self.built.get().is_none() {
            let build = |helper: &Helper| {
                self.compile(helper, cancel)
                    .with_context(|| tr!("cannot-prepare", role = helper.role))
            };
            let builds = self.description.programs.iter().map(build).collect::<Result<Vec<_>>>()?;
            let mut helpers =
                self.helpers_of(&Vec::from_iter(builds.iter().map(|build| build.launch.clone())));
            helpers.answers.extend(
                self.fixtures().into_iter().flatten().map(|case| (case.input, case.expected)),
            );
            self.built.get_or_init(|| (helpers, builds));
        }
        Ok(self.built.get().map(|(helpers, _)| helpers))
    }

    fn reference(&self) -> Option<HelperSource> {
        self.source_of(self.with_role(Role::Reference).next()?).ok()
    }

    fn lack(&self) -> Option<Note> {
        let name = self.manifest.name.clone();
        let roles = [Role::Reference, Role::Generator, Role::Validator];
        Some(match roles.into_iter().find(|&role| self.with_role(role).next().is_none())? {
            Role::Reference => Note::LacksReference { name },
            Role::Generator => Note::LacksGenerator { name },
            _ => Note::LacksValidator { name },
        })
    }

    fn solution(&self) -> Result<Launch> {
        bail!(tr!("added-problem-is-not-drawn", name = self.manifest.name))
    }
}
