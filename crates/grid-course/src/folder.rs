//! A learner's folder, and the choices that are kept in it as plain text.
//!
//! Nothing in it holds its own path, so it can be moved. Each choice has a file of its own, which is
//! replaced whole, so two commands at once cannot spoil each other's.

use anyhow::{Context, Result, anyhow};
use grid_judge::language::Language;
use grid_judge::messages::Locale;
use grid_problem::function::Site;
use grid_util::{replace, text_of};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// This file marks the top of the folder, and names the language of the whole course.
const COURSE_LANGUAGE: &str = "grid-course.txt";
/// In a problem's folder, this file names another language for that problem.
const PROBLEM_LANGUAGE: &str = ".language";
const SITE: &str = ".site";
const LOCALE: &str = ".locale";
/// Where the learner's clone of testcase-ac was last seen.
const CLONE: &str = ".clone";
const CHAPTERS_READ: &str = ".chapters-read";
const CURRENT_PROBLEM: &str = ".current-problem";

#[derive(Clone)]
pub struct Folder {
    pub root: PathBuf,
}

impl Folder {
    /// The course's folder that holds the current one, if any does.
    pub fn around_here() -> Result<Option<Self>> {
        let here = env::current_dir().with_context(|| tr!("cannot-read", file = "."))?;
        let root = here.ancestors().find(|folder| folder.join(COURSE_LANGUAGE).is_file());
        Ok(root.map(|root| Self { root: root.to_owned() }))
    }

    /// `None` until `init` has run.
    pub fn language(&self) -> Result<Option<&'static Language>> {
        language_in(&self.root.join(COURSE_LANGUAGE))
    }

    pub fn language_for(&self, problem: &str) -> Result<Option<&'static Language>> {
        Ok(language_in(&self.root.join(problem).join(PROBLEM_LANGUAGE))?.or(self.language()?))
    }

    pub fn set_language(&self, language: &Language) -> Result<()> {
        write(&self.root.join(COURSE_LANGUAGE), language.name)
    }

    pub fn set_language_for(&self, problem: &str, language: &Language) -> Result<()> {
        write(&self.root.join(problem).join(PROBLEM_LANGUAGE), language.name)
    }

    /// `None` if the learner has chosen none for this folder.
    pub fn locale(&self) -> Option<Locale> {
        read(&self.root.join(LOCALE))?.parse().ok()
    }

    pub fn set_locale(&self, locale: Locale) -> Result<()> {
        locale.choose();
        write(&self.root.join(LOCALE), locale.code())
    }

    /// `None` if the loop goes through all the problems.
    pub fn site(&self) -> Option<Site> {
        read(&self.root.join(SITE))?.parse().ok()
    }

    pub fn set_site(&self, site: Option<Site>) -> Result<()> {
        write(&self.root.join(SITE), &site.map_or("all".to_owned(), |site| site.to_string()))
    }

    pub fn clone_of_testcase_ac(&self) -> Option<PathBuf> {
        read(&self.root.join(CLONE)).map(PathBuf::from)
    }

    pub fn set_clone_of_testcase_ac(&self, clone: &Path) -> Result<()> {
        write(&self.root.join(CLONE), &clone.display().to_string())
    }

    /// Notes that a chapter has been opened. Returns whether it had been before.
    pub fn open_chapter(&self, chapter: &str) -> Result<bool> {
        let file = self.root.join(CHAPTERS_READ);
        let known = read(&file).unwrap_or_default();
        if known.lines().any(|name| name == chapter) {
            return Ok(true);
        }
        write(&file, format!("{known}\n{chapter}").trim()).map(|()| false)
    }

    pub fn current_problem(&self) -> Option<String> {
        read(&self.root.join(CURRENT_PROBLEM))
    }

    pub fn set_current_problem(&self, problem: &str) -> Result<()> {
        write(&self.root.join(CURRENT_PROBLEM), problem)
    }
}

fn language_in(file: &Path) -> Result<Option<&'static Language>> {
    let language = read(file).map(|name| name.parse()).transpose();
    language.map_err(|reason| {
        anyhow!(tr!("file-names-no-language", file = file.display().to_string(), reason = reason))
    })
}

pub fn read(file: &Path) -> Option<String> {
    Some(text_of(&fs::read(file).ok()?).trim().to_owned())
}

pub fn write(file: &Path, line: &str) -> Result<()> {
    fs::create_dir_all(file.parent().unwrap_or(file))
        .and_then(|()| replace(file, format!("{line}\n").as_bytes()))
        .with_context(|| crate::practice::cannot_write(file))
}
