//! A learner's own files, in a folder for each problem, and which of them have passed.

pub mod kept;
pub mod notebook;

use anyhow::{Context, Result};
use grid_judge::language::Language;
use grid_judge::problem::Problem;
use grid_util::{Checksum, create, replace, text_of};
use std::fs;
use std::path::{Path, PathBuf};

/// In a problem's folder, this file holds the number of hints that have been shown.
const HINTS_SHOWN: &str = ".hints-shown";

pub fn hints_shown(folder: &Path) -> usize {
    crate::folder::read(&folder.join(HINTS_SHOWN)).and_then(|count| count.parse().ok()).unwrap_or(0)
}

pub fn set_hints_shown(folder: &Path, count: usize) -> Result<()> {
    crate::folder::write(&folder.join(HINTS_SHOWN), &count.to_string())
}

/// Where a learner's program in a language is, or will be.
pub fn file_in(folder: &Path, problem: &dyn Problem, language: &Language) -> PathBuf {
    // A folder of format 3 has Java's `class Solution` in Main.java.
    let usual = folder.join(language.file_name());
    let is_solution_class = language.name == "java" && problem.manifest().function.is_some();
    if is_solution_class && !usual.exists() { folder.join("Solution.java") } else { usual }
}

/// Writes the language's starter unless its file exists. Returns the file, and whether it is new.
pub fn start(folder: &Path, problem: &dyn Problem, language: &Language) -> Result<(PathBuf, bool)> {
    let path = file_in(folder, problem, language);
    let is_new =
        create(&path, problem.starter(language).as_bytes()).with_context(|| cannot_write(&path))?;
    Ok((path, is_new))
}

/// Puts the starter in the place of a learner's file. Returns where that file is now, unless it was the starter.
pub fn reset(folder: &Path, problem: &dyn Problem, language: &Language) -> Result<Option<PathBuf>> {
    let (path, _) = start(folder, problem, language)?;
    let (own, fresh) =
        (fs::read(&path).with_context(|| cannot_write(&path))?, problem.starter(language));
    if own == fresh.as_bytes() {
        return Ok(None);
    }
    // With this ending no IDE takes the old file for a source, whose class would meet the new one.
    let old = create_numbered(|number| path.with_added_extension(format!("old-{number}")), &own)?;
    // The file behind a link may be anywhere, and is not ours to change.
    if path.is_symlink() {
        fs::remove_file(&path).with_context(|| cannot_write(&path))?;
    }
    replace(&path, fresh.as_bytes()).with_context(|| cannot_write(&path))?;
    Ok(Some(old))
}

/// Writes a new file under the lowest number that is free.
fn create_numbered(file_of: impl Fn(usize) -> PathBuf, bytes: &[u8]) -> Result<PathBuf> {
    for file in (1..).map(file_of) {
        if create(&file, bytes).with_context(|| cannot_write(&file))? {
            return Ok(file);
        }
    }
    unreachable!("the numbers have no end")
}

pub fn cannot_write(path: &Path) -> String {
    tr!("cannot-write", file = path.display().to_string())
}

/// How far a learner has come with a file, or with a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Status {
    NotPassed,
    PassedAndEdited,
    Passed,
}

/// A file in a problem's folder. Beside it, its mark holds a checksum of the text that last passed.
pub struct PracticeFile {
    path: PathBuf,
    mark: PathBuf,
}

impl PracticeFile {
    /// `None` unless `file` is among the problem's practice files, under any name.
    pub fn of(folder: &Path, file: &Path) -> Option<Self> {
        let file = fs::canonicalize(file).ok()?;
        Self::all_in(folder)
            .find(|entry| fs::canonicalize(&entry.path).is_ok_and(|path| path == file))
    }

    fn all_in(folder: &Path) -> impl Iterator<Item = Self> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(move |entry| Self {
            path: entry.path(),
            mark: folder.join(format!(".{}.passed", entry.file_name().display())),
        })
    }

    /// `text` is what was judged, which the file may no longer hold.
    pub fn record_pass(&self, text: &str) -> Result<()> {
        replace(&self.mark, Checksum::RUST.of(text.as_bytes()).as_bytes())
            .with_context(|| cannot_write(&self.mark))
    }

    /// Takes the mark back only if the very text that earned it has turned out to fail.
    pub fn record_failure(&self, text: &str) -> Result<()> {
        if self.is_mark_of(text.as_bytes()) {
            fs::remove_file(&self.mark).with_context(|| cannot_write(&self.mark))?;
        }
        Ok(())
    }

    fn status(&self) -> Status {
        match fs::read(&self.path) {
            Ok(bytes) if self.is_mark_of(&bytes) => Status::Passed,
            Ok(_) if self.mark.is_file() => Status::PassedAndEdited,
            _ => Status::NotPassed,
        }
    }

    /// Format 3 and those before it took the checksum of the bytes as they were saved, so each way
    /// to save this text is tried.
    fn is_mark_of(&self, bytes: &[u8]) -> bool {
        let (mark, text) = (text_of(&fs::read(&self.mark).unwrap_or_default()), text_of(bytes));
        let ends = [text.replace('\n', "\r\n"), text];
        let forms = ends
            .iter()
            .flat_map(|text| [text.clone(), format!("\u{feff}{text}")])
            .map(String::into_bytes);
        forms
            .chain([bytes.to_vec()])
            .any(|form| Checksum::RUST.of(&form).trim_end() == mark.trim_end())
    }
}

/// The best status of any of a problem's files.
pub fn status(folder: &Path) -> Status {
    let marked = PracticeFile::all_in(folder).filter(|file| file.mark.is_file());
    marked.map(|file| file.status()).max().unwrap_or(Status::NotPassed)
}
