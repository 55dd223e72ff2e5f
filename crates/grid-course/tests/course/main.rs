//! The course, tried as a learner would. A test that needs a missing language is skipped, unless
//! `REQUIRE_LANGUAGES` names that language.

mod added;
mod chapters;
mod commands;
mod corpus;
mod drawings;
mod explanations;
mod folder;
mod functions;
mod habits;
mod json;
mod korean;
mod marks;
mod passes;
mod plain;
mod programs;
mod review;
mod safety;
mod shapes;
mod sites;
mod slips;
#[cfg(unix)]
mod terminal;
mod toolchains;

use grid_judge::language::Language;
use grid_util::harness::LEFT_TO_CI;
use libtest_mimic::{Arguments, Trial};
use programs::{TestProgram, changed, plain, programs_in, report_on};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::LazyLock;
use std::{env, fs};

const PROGRAM: &str = env!("CARGO_BIN_EXE_grid-course");

fn main() -> ExitCode {
    let mut trials = [
        added::trials(),
        chapters::trials(),
        commands::trials(),
        corpus::trials(),
        folder::trials(),
        drawings::trials(),
        explanations::trials(),
        functions::trials(),
        habits::trials(),
        json::trials(),
        korean::trials(),
        marks::trials(),
        passes::trials(),
        plain::trials(),
        review::trials(),
        safety::trials(),
        shapes::trials(),
        sites::trials(),
        slips::trials(),
        toolchains::trials(),
    ]
    .into_iter()
    .flatten()
    .collect::<Vec<_>>();
    #[cfg(unix)]
    trials.extend(terminal::trials());
    trials.sort_by_key(Trial::has_ignored_flag);
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// A test that needs the language with this name. Compilers are slow, so CI tries the other languages.
fn trial(language: &str, name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    match language {
        "python" | "rust" => if_installed(language, name, test),
        _ => in_ci("other languages than Python", language, name, test),
    }
}

fn if_installed(language: &str, name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    static USABLE: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let required = env::var("REQUIRE_LANGUAGES").unwrap_or_default();
        let is_usable = |name: &&str| {
            required.split(' ').any(|other| other == *name) || Language::named(name).is_installed()
        };
        ["python", "pypy", "java", "c++", "c", "rust", "javascript"]
            .into_iter()
            .filter(is_usable)
            .collect()
    });
    let is_skipped = !USABLE.contains(&language);
    let name = if is_skipped { format!("{name}, for want of {language}") } else { name.to_owned() };
    let run = move || {
        test();
        Ok(())
    };
    Trial::test(name, run).with_ignored_flag(is_skipped)
}

/// A slow test. Without `JUDGE_IN_FULL`, `test-all` only says how many of its `kind` there are.
fn in_ci(kind: &str, language: &str, name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    if is_in_full() {
        if_installed(language, name, test)
    } else {
        if_installed("rust", &format!("{LEFT_TO_CI}{kind}: {name}"), test).with_ignored_flag(true)
    }
}

/// `.ci/run` sets this, for the tests that take many minutes together.
fn is_in_full() -> bool {
    env::var_os("JUDGE_IN_FULL").is_some()
}

/// Runs a command such as `judge 2206` on a program with this file name and this text.
#[track_caller]
fn with_program(command: &str, name: &str, text: &str, code: i32) -> String {
    with_variables(&[], command, name, text, code)
}

/// The same, with these variables added to the environment.
#[track_caller]
fn with_variables(
    pairs: &[(&str, &str)],
    command: &str,
    name: &str,
    text: &str,
    code: i32,
) -> String {
    let (folder, mut course) = (tempfile::TempDir::new().unwrap(), program());
    fs::write(folder.path().join(name), text).unwrap();
    course.args(command.split(' ')).arg(name).envs(pairs.iter().copied());
    let printed = printed_by(course.current_dir(folder.path()), code);
    assert!(
        !folder.path().join("Main.gcno").exists(),
        "clang has left its counts in the user's folder"
    );
    printed
}

/// It speaks English, whatever the machine's locale is.
fn program() -> Command {
    let mut command = Command::new(PROGRAM);
    command.env("GRID_LOCALE", "en");
    command
}

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The names of the problems that have a lesson and plain programs.
fn problems() -> Vec<String> {
    let is_taught =
        |folder: &PathBuf| folder.join("lesson.md").exists() && folder.join("plain").exists();
    let folders = paths_in(crates()).into_iter().filter(is_taught);
    folders.map(|folder| folder.file_name().unwrap().to_str().unwrap().to_owned()).collect()
}

fn plain_file(problem: &str, language: &str) -> PathBuf {
    crates().join(problem).join("plain").join(Language::named(language).file_name())
}

/// Runs the program in `folder`, checks its exit code, and returns its stdout and then its stderr.
#[track_caller]
fn course(folder: &Path, args: &[&str], code: i32) -> String {
    printed_by(program().args(args).current_dir(folder), code)
}

#[track_caller]
fn printed_by(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{command:?}:\n{printed}");
    printed
}

#[track_caller]
fn assert_has(printed: &str, wanted: &str) {
    assert!(printed.contains(wanted), "expected {wanted:?} in:\n{printed}");
}
