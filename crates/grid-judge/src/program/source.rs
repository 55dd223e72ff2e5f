//! A user's source file, and what a compiler has to say of it.

use crate::finding::{Line, SourceLine};
use crate::helpers::HelperSource;
use crate::language::Language;
use crate::problem::Problem;
use crate::run::WantedFunction;
use anyhow::{Context, Result};
use grid_problem::function::{Dialect, Function};
use grid_util::{Cancel, brief, text_of};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// A source file, and how the user wants it compiled.
#[derive(Clone)]
pub struct SourceFile {
    pub language: &'static Language,
    /// Absolute, so that no compiler takes the name for a flag. A bare name stands for no file.
    pub path: PathBuf,
    pub flags: Vec<String>,
    /// As it stood when the judging began.
    pub text: String,
    /// The file's own bytes, if they are this text in a form that compilers read.
    pub(super) saved: Option<Vec<u8>>,
    /// What to call, if the file holds a function and no whole program.
    pub function: Option<Function>,
    /// Stops any build of it, or of a changed copy.
    pub(super) cancel: Cancel,
    /// The folder that keeps its builds, so that each is made once.
    pub(super) builds: Option<PathBuf>,
}

impl SourceFile {
    pub fn read(language: &'static Language, path: &Path, flags: Vec<String>) -> Result<Self> {
        let bytes = fs::read(path)
            .with_context(|| tr!("cannot-read", file = path.display().to_string()))?;
        let (text, is_utf_16) = (
            text_of(&bytes),
            [b"\xff\xfe", b"\xfe\xff"].iter().any(|mark| bytes.starts_with(*mark)),
        );
        Ok(Self {
            language,
            path: std::path::absolute(path)?,
            flags,
            text,
            saved: (!is_utf_16).then_some(bytes),
            function: None,
            cancel: Cancel::default(),
            builds: None,
        })
    }

    pub fn of_helper(helper: &HelperSource, cancel: &Cancel) -> Result<Self> {
        let file = Self::read(helper.language, &helper.path, helper.flags.clone())?;
        Ok(Self { cancel: cancel.clone(), builds: Some(helper.builds.clone()), ..file })
    }

    /// The right program of an added problem.
    pub fn of_reference(problem: &dyn Problem, cancel: &Cancel) -> Option<Self> {
        Some(
            Self::of_helper(&problem.reference()?, cancel)
                .ok()?
                .called_as(problem.manifest().function.as_ref()),
        )
    }

    /// A source that is in no file of its own.
    pub fn of_text(language: &'static Language, text: String) -> Self {
        Self {
            language,
            path: language.file_name().into(),
            flags: Vec::new(),
            text,
            saved: None,
            function: None,
            cancel: Cancel::default(),
            builds: None,
        }
    }

    /// A changed copy, for an experiment.
    pub fn with_text(&self, text: String) -> Self {
        Self { text, saved: None, ..self.clone() }
    }

    /// The same file as a solution of a problem that may want a function.
    pub fn called_as(self, function: Option<&Function>) -> Self {
        let is_whole = |dialect| dialect == Dialect::Rust && self.text.contains("fn main(");
        let is_called = self.language.dialect().is_some_and(|dialect| !is_whole(dialect));
        Self { function: if is_called { function.cloned() } else { None }, ..self }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        if self.path.is_absolute() { self.path.parent() } else { None }
    }

    pub fn line(&self, line: Line) -> SourceLine {
        let text = self.text.lines().nth(line.wrapping_sub(1)).unwrap_or_default();
        SourceLine { file: self.name(), line, text: brief(text.trim(), 1) }
    }

    pub(super) fn wanted_function(&self) -> Option<WantedFunction> {
        let (function, dialect) = self.function.as_ref().zip(self.language.dialect())?;
        let owner = match (function.is_method(dialect), dialect) {
            (false, _) => "none",
            (true, Dialect::Rust) => "impl",
            (true, _) => "class",
        };
        Some(WantedFunction {
            site: function.site.to_string(),
            head: function.head(dialect),
            owner,
        })
    }

    /// A compiler's complaint, up to where it comes to the caller. If it begins there, the function
    /// is not the one that the site calls.
    pub(super) fn without_our_lines(&self, complaint: &str, given: &str) -> String {
        let Some(wanted) = self.wanted_function() else { return complaint.to_owned() };
        let line_in = |row: &str| {
            row.split_once(given)?.1.strip_prefix(':')?.split(':').next()?.parse::<usize>().ok()
        };
        let is_users =
            |row: &&str| line_in(row).is_none_or(|line| line <= self.text.lines().count());
        let own = complaint.lines().take_while(is_users).collect_vec();
        let is_whole = own.len() == complaint.lines().count();
        let is_blamed =
            |row: &&str| line_in(row).is_some() && (row.contains("error") || row.contains("-->"));
        let is_unclosed = ["reached end of file", "at end of input", "unclosed delimiter"]
            .iter()
            .any(|words| complaint.contains(words));
        if own.iter().any(is_blamed) || is_whole {
            own.join("\n")
        } else if is_unclosed {
            tr!("bracket-is-open", file = given)
        } else {
            tr!("no-such-function", wanted = wanted)
        }
    }

    /// Rust gives a warning's place on the line after it. The others give it first.
    pub(super) fn serious_warnings(&self, printed: &str) -> Vec<String> {
        let lines = printed.lines().chain([""]).tuple_windows().map(|(line, next)| {
            match next.trim_start().strip_prefix("--> ") {
                Some(place) => format!("{place}: {line}"),
                None => line.to_owned(),
            }
        });
        let is_serious = |line: &String| {
            line.starts_with(&self.name())
                && line.to_ascii_lowercase().contains("warning")
                && self.language.serious_warnings.iter().any(|mark| line.contains(mark))
        };
        lines.filter(is_serious).map(|line| brief(&line, 1)).unique().take(5).collect()
    }
}
