//! A learner's own files, in a folder for each problem, and which of them have passed.

use crate::language::Language;
use crate::problem::Problem;
use anyhow::{Context, Result};
use grid_files::{Seal, replace, text_of};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes the language's starter unless its file exists. Returns the file, and whether it is new.
pub fn start(folder: &Path, problem: &dyn Problem, language: &Language) -> Result<(PathBuf, bool)> {
    let (path, starter) = (folder.join(language.file_name()), starter(problem, language));
    let written = fs::create_dir_all(folder)
        .and_then(|()| File::create_new(&path)?.write_all(starter.as_bytes()));
    match written {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists && path.is_file() => {
            Ok((path, false))
        }
        written => written.with_context(|| cannot_write(&path)).map(|()| (path, true)),
    }
}

pub fn cannot_write(path: &Path) -> String {
    words!("cannot-write", file = path.display().to_string())
}

pub fn starter(problem: &dyn Problem, language: &Language) -> String {
    match problem.manifest().function.as_ref().zip(language.dialect()) {
        Some((function, dialect)) => function.starter(dialect),
        None => language.starter.to_owned(),
    }
}

/// How far a learner has come with a file, or with a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Standing {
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
        replace(&self.mark, Seal::RUST.of(text.as_bytes()).as_bytes())
            .with_context(|| cannot_write(&self.mark))
    }

    /// Takes the mark back only if the very text that earned it has turned out to be wrong.
    pub fn record_wrong_answer(&self, text: &str) -> Result<()> {
        if self.is_mark_of(text.as_bytes()) {
            fs::remove_file(&self.mark).with_context(|| cannot_write(&self.mark))?;
        }
        Ok(())
    }

    fn standing(&self) -> Standing {
        match fs::read(&self.path) {
            Ok(bytes) if self.is_mark_of(&bytes) => Standing::Passed,
            Ok(_) if self.mark.is_file() => Standing::PassedAndEdited,
            _ => Standing::NotPassed,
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
        forms.chain([bytes.to_vec()]).any(|form| Seal::RUST.of(&form).trim_end() == mark.trim_end())
    }
}

/// The best standing of any of a problem's files.
pub fn standing(folder: &Path) -> Standing {
    let marked = PracticeFile::all_in(folder).filter(|file| file.mark.is_file());
    marked.map(|file| file.standing()).max().unwrap_or(Standing::NotPassed)
}
