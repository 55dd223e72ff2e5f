//! From a source file to a command that runs it.

use super::build::Build;
use super::kept::keep;
use super::source::SourceFile;
use crate::finding::Note;
use crate::run::Launch;
use anyhow::{Result, anyhow};
use grid_problem::Megabytes;
use grid_problem::function::{ANSWER_MARK, Site};
use grid_util::printable;

use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// A source file that is ready to run.
pub struct Compiled {
    pub launch: Launch,
    /// The same for many inputs in one process, in the languages that are slow to start.
    pub batch: Option<Launch>,
    /// The compiler's warnings that point to a bug, each with its file and line.
    pub warnings: Vec<String>,
    /// The class that has `main`, in a language that has classes.
    pub main_class: Option<String>,
    /// The file that the compiler was given, which may be a copy under another name.
    pub given: PathBuf,
    /// Its site builds it with AddressSanitizer, and this compiler has none.
    pub lacks_sanitizer: bool,
    /// The launch lasts as long as this folder.
    pub folder: TempDir,
}

impl SourceFile {
    /// For an experiment, which may bring checks of its own.
    pub fn compile(&self, memory: Megabytes) -> Result<Compiled> {
        self.build(memory, false)
    }

    /// For a verdict.
    pub fn compile_as_its_site_does(&self, memory: Megabytes) -> Result<Compiled> {
        self.build(memory, self.is_cpp_for_leetcode() && self.builds.is_none())
    }

    pub(super) fn is_cpp_for_leetcode(&self) -> bool {
        self.language.name == "c++"
            && self.function.as_ref().is_some_and(|function| function.site == Site::LeetCode)
    }

    fn build(&self, memory: Megabytes, wants_sanitizer: bool) -> Result<Compiled> {
        let folder = TempDir::with_prefix("grid-build-")?;
        let mut build = Build {
            source: self,
            folder: folder.path(),
            given: self.file_to_give(folder.path())?,
            has_sanitizer: wants_sanitizer,
        };
        let kept = self.kept_folder();
        let printed = match &kept {
            Some(kept) if kept.is_dir() => {
                build.folder = kept;
                Ok(Default::default())
            }
            _ => build.compile().or_else(|error| {
                build.adapt_to(&error).ok_or(error).and_then(|()| build.compile())
            }),
        };
        self.cancel.check()?;
        let given = build.given_name();
        let (stdout, stderr) = printed.map_err(|error| {
            if error.is::<Note>() {
                error
            } else if let Some(note) = build.broken_tool(&error) {
                note.into()
            } else {
                anyhow!(printable(
                    &self
                        .without_our_lines(&format!("{error:#}"), &given)
                        .replace(&given, &self.path.to_string_lossy())
                ))
            }
        })?;
        let main_class = build.main_class()?;
        if let Some(kept) = kept.as_ref().filter(|kept| !kept.is_dir()) {
            // If it cannot be kept, it is only built again.
            let _ = keep(folder.path(), kept);
        }
        let launch = |is_batch| {
            let launch =
                build.launch(stdout.trim_end(), memory, main_class.as_deref(), is_batch)?;
            anyhow::Ok(
                launch
                    .in_scratch()
                    .of_function(self.wanted_function())
                    .renaming(&given, &self.path.to_string_lossy()),
            )
        };
        Ok(Compiled {
            launch: launch(false)?,
            batch: (self.language.is_python() || main_class.is_some())
                .then(|| launch(true))
                .transpose()?,
            warnings: self.serious_warnings(&stderr.replace(&given, &self.name())),
            main_class,
            lacks_sanitizer: wants_sanitizer && !build.has_sanitizer,
            given: build.given,
            folder,
        })
    }

    /// A script is read again at each run, so it always gets a copy: a save must not change what is judged.
    fn file_to_give(&self, folder: &Path) -> Result<PathBuf> {
        let language = self.language;
        let whole = self.function.as_ref().zip(language.dialect());
        let whole = whole.and_then(|(function, dialect)| {
            function.whole_program(dialect, &self.text, ANSWER_MARK)
        });
        // These read files beside their source. The others are choosy about its name and surroundings.
        let reads_neighbours = language.name == "rust" || language.is_c_family() && !cfg!(windows);
        if reads_neighbours && whole.is_none() && self.saved.is_some() {
            return Ok(self.path.clone());
        }
        let suffix = self
            .path
            .extension()
            .filter(|suffix| language.suffixes.iter().any(|known| *suffix == *known));
        let copy =
            folder.join("Main").with_extension(suffix.unwrap_or(language.suffixes[0].as_ref()));
        // Python may be told its encoding in a comment.
        let saved = if language.is_python() { self.saved.as_deref() } else { None };
        fs::write(&copy, saved.unwrap_or(whole.as_ref().unwrap_or(&self.text).as_bytes()))?;
        Ok(copy)
    }
}
