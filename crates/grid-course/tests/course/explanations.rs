//! Programs that fail as learners' do, each with the hint that it should get.
//!
//! A file's name begins with its problem. Its first line has the words that a hint must hold, in
//! order, with ` .* ` for any text between them. If a line is marked `here`, a hint must name it.
//!
//! The hints for the programs in `timed` come from a clock. So they run only with `EXPLAIN_TIMED`
//! set, on a quiet machine.

use crate::{assert_has, course, crates, is_in_full, paths_in, trial};
use grid_judge::language::Language;
use libtest_mimic::Trial;
use std::fs;
use std::path::Path;

/// These take a few seconds, and so run without `JUDGE_IN_FULL` too.
const QUICK: [&str; 3] = ["splits_packed_rows", "index_past_the_line", "wraps_around"];

pub fn trials() -> Vec<Trial> {
    let timed = std::env::var_os("EXPLAIN_TIMED").map(|_| "timed");
    let files = ["failing", "wrong"]
        .into_iter()
        .chain(timed)
        .flat_map(|folder| paths_in(&crates().join("grid-course/tests").join(folder)));
    let trials = files.filter_map(|file| {
        let name = file.file_name()?.to_str()?.to_owned();
        (is_in_full() || timed.is_some() || QUICK.iter().any(|quick| name.contains(quick)))
            .then_some(())?;
        Some(trial(Language::of_file(&file)?.name, &format!("{name} is explained"), move || {
            is_explained(&file, &name)
        }))
    });
    trials.collect()
}

fn is_explained(file: &Path, name: &str) {
    let (text, problem) = (fs::read_to_string(file).unwrap(), name.split('_').next().unwrap());
    // A wrong answer shows on a small input, however long a busy machine takes to come to it.
    let is_wrong = file.parent().unwrap().ends_with("wrong");
    let mut args =
        vec!["stress", problem, file.to_str().unwrap(), "--seed", "1", "--patience", "10"];
    args.extend(["--seconds", "600", "--shrink-seconds", "600"].into_iter().filter(|_| is_wrong));
    let printed = course(crates(), &args, 1);
    let hints: Vec<&str> = printed.lines().filter(|line| line.starts_with("hint: ")).collect();

    let wanted =
        text.lines().next().unwrap().split_once("Wanted: ").unwrap().1.trim_end_matches(" */");
    let has_wanted = |hint: &&str| {
        wanted
            .split(" .* ")
            .try_fold(*hint, |rest, part| Some(rest.split_once(&format!(" {part}"))?.1))
            .is_some()
    };
    assert!(hints.iter().any(has_wanted), "expected a hint with {wanted:?} in:\n{printed}");
    if let Some(line) =
        text.lines().position(|line| line.trim_end_matches(" */").ends_with(" here"))
    {
        let place = format!("{name}:{}", line + 1);
        assert!(
            hints.iter().any(|hint| hint.split([' ', ',']).any(|word| word == place)),
            "expected {place} in:\n{printed}"
        );
        assert_has(&printed, text.lines().nth(line).unwrap().trim());
    }
}
