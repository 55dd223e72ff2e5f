//! A learner's own files, in `practice/NAME`, and which of them have passed.

use crate::language::Language;
use crate::workspace::Problem;
use anyhow::{Context, Result};
use grid_files::{Seal, files_in, replace};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

fn folder_of(problem: &Problem) -> PathBuf {
    problem.workspace.root().join("practice").join(problem.name())
}

/// Writes the language's starter unless its file exists. Returns the file, and whether it is new.
pub fn start(problem: &Problem, language: &Language) -> Result<(PathBuf, bool)> {
    let path = folder_of(problem)
        .join(if language.name == "java" { "Main" } else { "main" })
        .with_extension(language.suffixes[0]);
    let written = fs::create_dir_all(folder_of(problem))
        .and_then(|()| File::create_new(&path)?.write_all(language.starter.as_bytes()));
    match written {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists && path.is_file() => {
            Ok((path, false))
        }
        written => written
            .with_context(|| format!("cannot write {}", path.display()))
            .map(|()| (path, true)),
    }
}

/// A practice file as it stood when a judging began.
pub struct Entry {
    mark: PathBuf,
    seal: String,
}

impl Entry {
    /// `None` unless `file` is among the problem's practice files.
    pub fn of(problem: &Problem, file: &Path) -> Option<Self> {
        let (file, folder) =
            (fs::canonicalize(file).ok()?, fs::canonicalize(folder_of(problem)).ok()?);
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
pub fn has_passed(problem: &Problem) -> bool {
    let files = files_in(&folder_of(problem), 1).unwrap_or_default();
    let mut entries = files.values().filter_map(|file| Entry::of(problem, file));
    entries.any(|entry| {
        fs::read_to_string(&entry.mark).is_ok_and(|seal| seal.trim_end() == entry.seal.trim_end())
    })
}
