//! The programs that the tests hand to the judge, and what it reports on them.

use crate::{crates, paths_in, plain_file, with_variables};
use grid_judge::language::Language;
use serde_json::Value;
use std::path::PathBuf;
use std::{fmt, fs};

/// A file whose name begins with its problem, as in `boj-2178_wraps_around.py`.
pub struct TestProgram {
    pub path: PathBuf,
    pub name: String,
    pub problem: String,
    pub language: &'static str,
}

pub fn programs_in(folder: &str) -> impl Iterator<Item = TestProgram> + use<> {
    paths_in(&crates().join("grid-course/tests").join(folder)).into_iter().map(|path| {
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        let problem = name.split('_').next().unwrap().to_owned();
        TestProgram { language: Language::of_file(&path).unwrap().name, path, name, problem }
    })
}

pub fn plain(problem: &str, language: &str) -> String {
    fs::read_to_string(plain_file(problem, language)).unwrap()
}

/// A plain program with one piece of its text replaced.
#[track_caller]
pub fn changed(problem: &str, language: &str, old: &str, new: &str) -> String {
    let text = plain(problem, language);
    assert!(text.contains(old), "the plain program has no {old:?}");
    text.replace(old, new)
}

/// What `--json` prints.
pub struct Report(pub Value);

impl Report {
    pub fn findings(&self) -> &[Value] {
        self.0["findings"].as_array().unwrap()
    }

    pub fn codes(&self) -> Vec<&str> {
        self.findings().iter().map(|finding| finding["code"].as_str().unwrap()).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.0)
    }
}

/// Runs a command such as `judge 2206` with `--json`, on a program with this name and this text.
#[track_caller]
pub fn report_on(command: &str, name: &str, text: &str, code: i32) -> Report {
    let printed = with_variables(&[], &format!("{command} --json"), name, text, code);
    Report(serde_json::from_str(printed.lines().next().unwrap()).unwrap())
}
