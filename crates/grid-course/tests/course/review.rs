//! The notebook, `review`, `again` and the mock test, on a clock that the tests set.

use crate::{Trial, assert_has, changed, in_ci, plain, printed_by, program, trial};
use grid_util::files_in;
use itertools::Itertools;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

pub fn trials() -> Vec<Trial> {
    vec![
        in_ci(
            "the notebook",
            "python",
            "a mistake is remembered, and its problem comes due",
            a_mistake_comes_back,
        ),
        in_ci(
            "the notebook",
            "python",
            "a mock test outlasts its process, and is judged at the end",
            a_mock_test,
        ),
        trial("python", "a mock test gives no help, and names no technique", no_help),
    ]
}

struct Learner(TempDir);

impl Learner {
    fn new() -> Self {
        let learner = Self(TempDir::new().unwrap());
        learner.run("01T09:00", "", "init . --language python", 0);
        learner
    }

    /// `time` is a day of January and an hour.
    #[track_caller]
    fn run(&self, time: &str, folder: &str, command: &str, code: i32) -> String {
        let mut course = program();
        course.args(command.split_whitespace()).env("GRID_NOW", format!("2027-01-{time}:00+09:00"));
        printed_by(course.current_dir(self.path(folder)), code)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn drawn(&self) -> Vec<String> {
        let exam: Value = toml::from_str(&self.read("exams/1/.exam.toml")).unwrap();
        serde_json::from_value(exam["problems"].clone()).unwrap()
    }
}

fn a_mistake_comes_back() {
    let learner = Learner::new();
    let run = |time, command, code| learner.run(time, "", command, code);
    for name in ["boj-2178", "grid-distance"] {
        fs::write(
            learner.path(name).join("main.py"),
            changed(name, "python", "(0, -1), (0, 1))", "(0, 1))"),
        )
        .unwrap();
    }
    ["judge 2178", "judge 2178", "judge 1"]
        .iter()
        .for_each(|command| drop(run("01T10:00", command, 1)));
    assert_eq!(learner.read("boj-2178/notebook.toml").matches("[[entry]]").count(), 1);
    run("01T10:05", "hint 2178", 0);
    fs::write(learner.path("boj-2178/main.py"), plain("boj-2178", "python")).unwrap();
    run("01T10:10", "judge 2178", 0);
    let list = run("01T10:10", "list", 0);
    ["tried", "passed, with hints"].iter().for_each(|part| assert_has(&list, part));
    assert_has(&run("01T23:00", "again", 1), "no problem is due today");

    let review: Value = serde_json::from_str(&run("02T08:00", "review --json", 0)).unwrap();
    assert_eq!(
        [&review["mistakes"][0]["code"], &review["mistakes"][0]["chapter"]],
        ["missing-move", "queue"]
    );
    assert_eq!([&review["mistakes"][0]["count"], &review["chapters"][0]["with_help"]], [2, 1]);
    run("02T08:00", "review --save notes.md", 0);
    assert_has(&learner.read("notes.md"), "- Due since 2027-01-02: boj-2178");
    assert_has(&run("02T08:00", "review --save notes.md", 1), "exists");

    assert_has(&run("02T08:00", "again", 0), "main.py.old-1");
    fs::copy(learner.path("boj-2178/main.py.old-1"), learner.path("boj-2178/main.py")).unwrap();
    run("02T08:10", "judge 2178", 0);
    assert_has(&run("02T08:10", "review", 0), "Due on 2027-01-05: boj-2178");
    assert_has(&run("02T08:10", "hint 2178", 0), "hint 1 of 3");
}

fn a_mock_test() {
    let learner = Learner::new();
    let others = || {
        let mut files = files_in(learner.0.path(), usize::MAX).unwrap();
        files.retain(|name, _| !name.starts_with("exams") && !name.ends_with("notebook.toml"));
        files
            .into_iter()
            .map(|(name, path)| (name, fs::read(path).unwrap()))
            .collect::<BTreeMap<_, _>>()
    };
    let before = others();
    assert_has(&learner.run("01T10:00", "", "exam --site leetcode", 0), "90 min left");
    let names = learner.drawn();
    fs::write(learner.path("exams/1/q1/main.py"), plain(&names[0], "python")).unwrap();
    assert_has(&learner.run("01T11:00", "", "exam", 0), "30 min left");

    let late = learner.path("exams/1/q2/main.py");
    fs::write(&late, plain(&names[1], "python")).unwrap();
    File::options()
        .write(true)
        .open(late)
        .unwrap()
        .set_modified(SystemTime::now() + Duration::from_secs(91 * 60))
        .unwrap();
    let result = learner.run("01T11:30", "", "exam", 1);
    ["You have passed 1 of 3", &format!("q3 was {}", names[2])]
        .iter()
        .for_each(|part| assert_has(&result, part));
    assert_has(&learner.read(&format!("{}/notebook.toml", names[0])), "in_exam = true");
    assert_has(
        &learner.run("02T09:00", "", "review", 0),
        &format!("Due since 2027-01-02: {}", names[1]),
    );
    assert!(others() == before);
    assert_has(&learner.run("02T09:00", "", "exam --finish", 1), "no mock test");
}

fn no_help() {
    let learner = Learner::new();
    learner.run("01T10:00", "", "exam --problems 10", 0);
    let run = |command, code| learner.run("01T10:01", "exams/1", command, code);
    let (names, list) = (learner.drawn(), run("list --json", 0));
    let chapters = learner.run("01T10:01", "", "list", 0);
    let drawn = chapters
        .lines()
        .map(|row| row.split_whitespace().collect_vec())
        .filter(|row| names.iter().any(|name| name == row[1]));
    assert_eq!(drawn.map(|row| row[2]).unique().count(), 10);
    assert!(
        names.iter().all(|name| !list.contains(name)) && !list.contains("\"technique\":\""),
        "{list}"
    );
    for command in ["hint 1", "solution 1", "stress 1", "page 1", "show 1"] {
        assert_has(&run(command, 1), "in a mock test");
    }
    fs::write(learner.path("exams/1/q1/main.py"), plain(&names[0], "python")).unwrap();
    let judged = run("judge 1", 0);
    assert!(!judged.contains("largest") && !judged.contains("generated"), "{judged}");
    assert!(!run("lesson 1", 0).contains("## "));
}
