//! The corpus that `score` runs: from stored records, which need no compiler, and in CI afresh.

use crate::{Trial, assert_has, crates, in_ci, paths_in, program, trial};
use grid_judge::language::Language;
use std::fs;

/// Each hypothesis's file, a program that it explains, and words that only it says.
const HYPOTHESES: &[[&str; 3]] = &[
    ["changed_cost", "boj-1261_every_step_costs.cpp", "Every step 1 down adds 1."],
    ["dropped_moves", "boj-2178_first_row_is_outside.py", "never steps onto the first row"],
    ["dropped_starts", "boj-7576_keeps_the_last_start.py", "only from the last start"],
    ["ignored_costs", "boj-1261_free_step_at_the_back.py", "Moves differ in cost here"],
    ["late_marks", "boj-1926_start_has_no_mark.cpp", "That cell is a start."],
    ["merged_layers", "boj-2206_one_layer_of_marks.cpp", "each needs a mark of its own"],
    ["open_symbol", "boj-2178_digits_stay_codes.java", "It enters every cell that holds `0`"],
    ["other_moves", "boj-2178_three_directions.py", "never makes the move 1 right"],
    ["shared_marks", "boj-7576_search_for_each_start.java", "Put all the starts into one queue"],
    ["stack", "boj-2178_stack.py", "has to come out first"],
    ["unseen_start", "boj-4179_start_is_exit.py", "its start is already a goal"],
    ["wrapped_edges", "boj-2178_no_test_for_negative.py", "A step 1 left would lead there"],
];

/// The same for what needs no edit of the rules.
const STEPS: &[[&str; 3]] = &[
    [
        "a refusal",
        "boj-2178_str_vs_int.py",
        "In line 12, `graph[nx][ny] == 1` was false, because `graph[1][0]` is '1'.",
    ],
    [
        "a refusal that an earlier search causes",
        "boj-2206_two_searches.py",
        "Line 14 had written to `d[0][1][0]`.",
    ],
    [
        "a layer that is not the rules'",
        "boj-1194_key_erased.py",
        "Earlier, line 22 had written '.'",
    ],
    ["a level", "pg-1844_size_in_loop.java", "In line 16, `s < q.size()` was true"],
    ["a store to another cell", "boj-14940_copied_push.cpp", "and that is another cell"],
    [
        "a wrong cell of a table",
        "lc-542_returns_distance.py",
        ":14 is the last line to write to `mat`",
    ],
    ["a goal that is passed", "boj-2206_goal_is_transposed.cpp", "`cur.x == N - 1` was false"],
];

/// These get no hint at their fault, and must get no false one.
const MISSED: &[&str] = &[
    "boj-1012_shared_rows.py",
    "boj-14442_no_route_mark.cpp",
    "boj-7562_board_is_too_large.py",
    "boj-7569_day_of_the_loop.cpp",
    "boj-7569_empty_slots_ripen.cpp",
    "boj-7576_parent_from_the_grid.java",
    "cses-1193_letters.py",
    "lc-417_memo_on_flat.py",
    "lc-909_depth_cap.py",
    "lc-994_one_round_more.py",
    "lc-994_takes_the_newest.py",
    "pg-1844_drains_the_queue.java",
    "pg-81302_shared_visited.java",
];

/// Their verdicts take long, and `failing/` has programs of the same kinds.
const SLOW: [&str; 7] =
    ["and_for_or", "eats_itself", "endless", "list_queue", "path_string", "per_wall", "rescan"];

pub fn trials() -> Vec<Trial> {
    let stored = HYPOTHESES.iter().chain(STEPS).map(|&[what, name, words]| {
        trial("rust", &format!("a stored record shows {what}"), move || {
            assert!(crates().join(format!("grid-course/tests/records/{name}.json")).exists());
            assert_has(&score(name, &["--records", "records"]), words);
        })
    });
    let labels: toml::Table =
        fs::read_to_string(crates().join("grid-course/tests/corpus/labels.toml"))
            .unwrap()
            .parse()
            .unwrap();
    let names = labels
        .into_iter()
        .map(|(name, _)| name)
        .filter(|name| !SLOW.iter().any(|slow| name.contains(slow)));
    let fresh = names.map(|name| {
        let language = Language::of_file(name.as_ref()).unwrap().name;
        in_ci("hints", language, &format!("{name} keeps its score"), move || {
            let (printed, mark) =
                (score(&name, &[]), if MISSED.contains(&&*name) { "none" } else { "right" });
            assert!(printed.starts_with(mark), "{printed}");
        })
    });
    let listed = trial("rust", "each hypothesis has a stored record", || {
        let files = paths_in(&crates().join("grid-judge/src/explain/search/hypotheses"));
        let names = files
            .iter()
            .map(|file| file.file_stem().unwrap().to_str().unwrap())
            .filter(|&name| name != "mod");
        assert_eq!(
            Vec::from_iter(names),
            Vec::from_iter(HYPOTHESES.iter().map(|[file, ..]| *file))
        );
    });
    stored.chain(fresh).chain([listed]).collect()
}

fn score(name: &str, options: &[&str]) -> String {
    let mut command = program();
    command.args(["score", "corpus", "--only", name]).args(options);
    crate::printed_by(command.current_dir(crates().join("grid-course/tests")), 0)
}
