//! A learner's own files, in a folder for each problem, and which of them have passed.

use crate::language::Language;
use crate::problem::Problem;
use anyhow::{Context, Result};
use grid_files::{Seal, files_in, replace};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes the language's starter unless its file exists. Returns the file, and whether it is new.
pub fn start(folder: &Path, problem: &dyn Problem, language: &Language) -> Result<(PathBuf, bool)> {
    let (path, starter) = (folder.join(language.file_name()), starter(problem, language)?);
    let written = fs::create_dir_all(folder)
        .and_then(|()| File::create_new(&path)?.write_all(starter.as_bytes()));
    match written {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists && path.is_file() => {
            Ok((path, false))
        }
        written => written
            .with_context(|| format!("cannot write {}", path.display()))
            .map(|()| (path, true)),
    }
}

pub fn starter(problem: &dyn Problem, language: &Language) -> Result<String> {
    let function = problem.manifest().function()?.and_then(|function| function.starter(language));
    Ok(function.unwrap_or_else(|| language.starter.to_owned()))
}

/// A practice file as it stood when a judging began.
pub struct PracticeFile {
    mark: PathBuf,
    seal: String,
}

impl PracticeFile {
    /// `None` unless `file` is among the problem's practice files.
    pub fn of(folder: &Path, file: &Path) -> Option<Self> {
        let (file, folder) = (fs::canonicalize(file).ok()?, fs::canonicalize(folder).ok()?);
        let mark = folder.join(format!(".{}.passed", file.file_name()?.display()));
        (file.parent()? == folder)
            .then_some(Self { mark, seal: Seal::RUST.of(&fs::read(&file).ok()?) })
    }

    pub fn record(&self, has_passed: bool) -> Result<()> {
        if has_passed {
            replace(&self.mark, self.seal.as_bytes())?;
        } else if self.mark.exists() {
            fs::remove_file(&self.mark)?;
        }
        Ok(())
    }
}

/// Whether one of the problem's practice files has passed as it now stands.
pub fn has_passed(folder: &Path) -> bool {
    let files = files_in(folder, 1).unwrap_or_default();
    let mut entries = files.values().filter_map(|file| PracticeFile::of(folder, file));
    entries.any(|entry| {
        fs::read_to_string(&entry.mark).is_ok_and(|seal| seal.trim_end() == entry.seal.trim_end())
    })
}
