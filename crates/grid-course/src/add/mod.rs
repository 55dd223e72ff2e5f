//! Adding a problem to a course's folder, whole or not at all.

mod check;
pub mod paste;
pub mod testcase_ac;

use crate::practice::{self, cannot_write};
use crate::problems::added::{self, AddedProblem, Description, Helper, Role, is_name};
use crate::scaffold::scaffold_one;
use crate::session::Session;
use anyhow::{Context, Result, bail, ensure};
use grid_judge::language::Language;
use grid_judge::problem::Problem;
use grid_util::{as_typed, brief, files_in};
use serde_json::{Map, Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// What is known of a new problem, or what is new about one that has been added before.
#[derive(Default)]
pub struct Draft {
    pub name: String,
    pub title: Option<String>,
    pub statement: Option<String>,
    /// The keys of a crate's `[package.metadata.judge]`.
    pub judge: Map<String, Value>,
    pub programs: Vec<Source>,
    /// The files that its programs may include.
    pub headers: Vec<PathBuf>,
    pub cases: Vec<FixedCase>,
}

pub struct Source {
    pub role: Role,
    pub path: PathBuf,
    pub language: &'static Language,
    pub flags: Vec<String>,
    /// What a single generator's case has as its answer, if that is given.
    pub answer: Option<String>,
}

pub struct FixedCase {
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
}

impl Draft {
    pub fn set(&mut self, key: &str, value: Option<impl serde::Serialize>) {
        self.judge.extend(value.map(|value| (key.to_owned(), json!(value))));
    }

    /// They are numbered as they are stored.
    pub fn add_samples(&mut self, samples: impl IntoIterator<Item = [String; 2]>) {
        self.cases.extend(samples.into_iter().map(|[input, answer]| FixedCase {
            name: "sample".to_owned(),
            input,
            answer: Some(answer),
        }));
    }
}

pub fn add(session: &Session, mut draft: Draft) -> Result<()> {
    let (course, screen, name) = (session.course, session.screen, draft.name.clone());
    ensure!(is_name(&name), tr!("bad-problem-name", name = brief(&name, 1)));
    if course
        .problems()
        .into_iter()
        .any(|known| known.manifest().name == name && !course.is_added(known))
    {
        bail!(tr!("course-has-the-problem", name = name));
    }
    let root = &course.folder()?.root;
    let (place, work) = (
        root.join(&name).join(added::FOLDER),
        TempDir::with_prefix_in(".adding-", root).with_context(|| cannot_write(root))?,
    );
    let folder = work.path().join("new");
    let description = write_files(&draft, &place, &folder).with_context(|| cannot_write(&place))?;
    if !draft.programs.is_empty() {
        screen.explain(&tr!("programs-will-run", name = name));
    }
    let mut problem = AddedProblem::new(&name, description, folder.clone())?;
    let cases = check::cases(session, &mut problem, &mut draft)
        .with_context(|| tr!("cannot-add", name = name))?;

    let store = || {
        fs::create_dir_all(folder.join(added::CASES))?;
        for case in &cases {
            let stem = folder.join(added::CASES).join(&case.name);
            fs::write(stem.with_extension("in"), &case.input)?;
            fs::write(stem.with_extension("out"), &case.expected)?;
        }
        fs::write(
            folder.join(added::DESCRIPTION),
            serde_json::to_string_pretty(&problem.description)? + "\n",
        )?;
        fs::create_dir_all(root.join(&name))?;
        let old = work.path().join("old");
        if place.exists() {
            fs::rename(&place, &old)?;
        }
        fs::rename(&folder, &place).inspect_err(|_| drop(fs::rename(&old, &place)))
    };
    store().with_context(|| cannot_write(&place))?;

    let problem = AddedProblem::open(&name, place)?;
    let language = course.language_for(&problem)?;
    let (file, _) = practice::start(&root.join(&name), &problem, language)?;
    scaffold_one(course, &problem, language)?;
    screen.explain(&tr!(
        "problem-was-added",
        name = name,
        cases = cases.len(),
        file = as_typed(&file)
    ));
    if let Some(lack) = problem.lack() {
        screen.explain(&tr!("note", note = lack));
    }
    Ok(())
}

/// Begins `folder` as a copy of what is at `place`, and copies the draft's programs in. They get
/// names of ours, and replace any that had their role.
fn write_files(draft: &Draft, place: &Path, folder: &Path) -> Result<Description> {
    fs::create_dir_all(folder)?;
    let mut description = Description { title: draft.name.clone(), ..Description::default() };
    if let Ok(old) = AddedProblem::open(&draft.name, place.to_owned()) {
        description = old.description;
    } else if let Some(root) = place.ancestors().nth(2) {
        description.order =
            AddedProblem::all_in(root).last().map_or(1, |last| last.description.order + 1);
        description.judge.extend([
            ("time-limit-seconds".to_owned(), json!(2)),
            ("memory-limit-mb".to_owned(), json!(256)),
        ]);
    }
    for (name, file) in files_in(place, usize::MAX).unwrap_or_default() {
        let copy = folder.join(name);
        fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        fs::copy(file, copy)?;
    }
    description.title =
        draft.title.as_ref().map_or(description.title, |title| brief(title, 1).replace('\n', " "));
    description.judge.extend(draft.judge.clone());
    for old in description
        .programs
        .extract_if(.., |old| draft.programs.iter().any(|new| new.role == old.role))
    {
        let _ = fs::remove_file(folder.join(old.file));
    }
    for (index, source) in draft.programs.iter().enumerate() {
        let number =
            draft.programs[..=index].iter().filter(|other| other.role == source.role).count();
        let file = format!(
            "{}-{number}.{}",
            json!(source.role).as_str().unwrap_or_default(),
            source.language.suffixes[0]
        );
        let bytes = fs::read(&source.path)
            .with_context(|| tr!("cannot-read", file = as_typed(&source.path)))?;
        fs::write(folder.join(&file), bytes)?;
        description.programs.push(Helper {
            role: source.role,
            file,
            language: source.language.name.to_owned(),
            flags: source.flags.clone(),
        });
    }
    for header in &draft.headers {
        fs::write(folder.join(header.file_name().unwrap_or_default()), fs::read(header)?)?;
    }
    if let Some(statement) = &draft.statement {
        fs::write(folder.join(added::STATEMENT), statement)?;
    }
    Ok(description)
}
