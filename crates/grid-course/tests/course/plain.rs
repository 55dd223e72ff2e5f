//! Every plain program passes, and every problem has its whole lesson.
//!
//! The programs run on the fixtures. With `JUDGE_IN_FULL` set, as in `.ci/run`, they run on the
//! largest cases and on generated ones too.

use crate::{assert_has, course, crates, in_ci, paths_in, plain_file, problems, trial};
use libtest_mimic::Trial;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for problem in problems() {
        let languages = ["python", "java", "c++", "rust", "javascript"].into_iter();
        for language in
            languages.filter(|&name| name != "javascript" || plain_file(&problem, name).exists())
        {
            let (name, problem) =
                (format!("{problem} passes in plain {language}"), problem.clone());
            let test = move || passes(&problem, language);
            trials.push(if language == "python" {
                trial(language, &name, test)
            } else {
                in_ci("plain programs", language, &name, test)
            });
        }
        trials.push(trial("rust", &format!("{problem} has a lesson"), move || {
            has_a_lesson(&problem)
        }));
    }
    for language in ["python", "java", "c++", "javascript", "rust"] {
        trials.push(in_ci(
            "starters",
            language,
            &format!("the starters fail in {language}"),
            move || starters_fail(language),
        ));
    }
    trials
}

fn passes(problem: &str, language: &str) {
    let file = plain_file(problem, language);
    let is_in_full = crate::is_in_full();
    let lesson = fs::read_to_string(crates().join(problem).join("lesson.md")).unwrap();
    let needs_pypy = is_in_full && language == "python" && lesson.contains("PyPy");
    // The limit only has to end a program that hangs. Speed is for benchmarks to judge.
    let terms = ["--language", if needs_pypy { "pypy" } else { language }, "--time-limit", "60"];
    let scope: &[&str] = if is_in_full { &["--generated", "10"] } else { &["--samples"] };
    let printed = course(
        crates(),
        &[&["judge", problem, file.to_str().unwrap()], &terms[..], scope].concat(),
        0,
    );
    assert!(!printed.contains("hint:") && !printed.contains("note:"), "{printed}");
}

fn has_a_lesson(problem: &str) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("grid-course.txt"), "java").unwrap();
    let lesson = course(folder.path(), &["lesson", problem], 0);
    assert_has(&lesson, "## The queue, step by step");
    assert_has(&lesson, "Example:");
    for end in ["hint 1 of 3", "hint 2 of 3", "There are no more hints"] {
        assert_has(&course(folder.path(), &["hint", problem], 0), end);
    }
    let solution = course(folder.path(), &["solution", problem], 0);
    ["**How to think of it.**", "**Why it is right.**", "**Complexity.**", "class "]
        .iter()
        .for_each(|part| assert_has(&solution, part));
}

/// Problems that have the same starter need only one try.
fn starters_fail(language: &str) {
    let (folder, mut tried) = (TempDir::new().unwrap(), Vec::new());
    course(folder.path(), &["init", ".", "--language", language], 0);
    for problem in problems() {
        let is_source =
            |file: &PathBuf| file.extension() == plain_file(&problem, language).extension();
        let file = paths_in(&folder.path().join(&problem)).into_iter().find(is_source);
        let starter = fs::read(file.unwrap()).unwrap();
        if !tried.contains(&starter) {
            assert_has(
                &course(folder.path(), &["judge", &problem, "--samples", "--no-hints"], 1),
                " WA ",
            );
            tried.push(starter);
        }
    }
}
