//! Programs that fail as learners' do, each with the hint that it should get.
//!
//! A file's name begins with its problem. Its first line has the words that a hint must hold, in
//! order, with ` .* ` for any text between them. If a line is marked `here`, a hint must name it.

use crate::{assert_has, course, crates, is_in_full, paths_in, trial};
use grid_judge::language::Language;
use libtest_mimic::Trial;
use std::fs;
use std::path::Path;

/// These take a few seconds, and so run without `JUDGE_IN_FULL` too.
const QUICK: [&str; 3] = ["splits_packed_rows", "index_past_the_line", "wraps_around"];

pub fn trials() -> Vec<Trial> {
    let files = ["failing", "wrong"]
        .into_iter()
        .flat_map(|folder| paths_in(&crates().join("grid-course/tests").join(folder)));
    let trials = files.filter_map(|file| {
        let name = file.file_name()?.to_str()?.to_owned();
        (is_in_full() || QUICK.iter().any(|quick| name.contains(quick))).then_some(())?;
        Some(trial(Language::of_file(&file)?.name, &format!("{name} is explained"), move || {
            is_explained(&file, &name)
        }))
    });
    trials.collect()
}

fn is_explained(file: &Path, name: &str) {
    let (text, problem) = (fs::read_to_string(file).unwrap(), name.split('_').next().unwrap());
    let printed = course(crates(), &["stress", problem, file.to_str().unwrap(), "--seed", "1"], 1);
    let hints: Vec<&str> = printed.lines().filter(|line| line.starts_with("hint: ")).collect();

    let wanted =
        text.lines().next().unwrap().split_once("Wanted: ").unwrap().1.trim_end_matches(" */");
    let has_wanted = |hint: &&str| {
        wanted
            .split(".*")
            .try_fold(*hint, |rest, part| Some(rest.split_once(part.trim())?.1))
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
