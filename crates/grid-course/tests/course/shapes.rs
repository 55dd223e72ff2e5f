//! Right programs that search in another way than ours. With a fault planted after the search, the
//! search must not get the blame.

use crate::{Trial, in_ci, programs_in, report_on};
use std::fs;

/// A program gives its answer through the text on the left.
const FAULT: [&str; 2] = ["(answer)", "(answer + answer % 3 / 2 * 2)"];
const PYTHON_FAULT: [&str; 2] = ["(answer)", "(answer + answer % 3 // 2 * 2)"];

/// These have no one queue to follow, or their loop may give the answer itself. The search of every
/// other must be found right.
const UNPROVED: [&str; 5] = [
    "boj-14442_pruning_by_budget.py",
    "boj-1926_union_find.java",
    "boj-2178_a_star.cpp",
    "boj-2178_from_both_ends.py",
    "lc-778_bisection_over_floods.py",
];

pub fn trials() -> Vec<Trial> {
    let trials = programs_in("shapes").map(|program| {
        let name = format!("the search of {} is not blamed", program.name);
        in_ci("hints", program.language, &name, move || {
            let (right, command) =
                (fs::read_to_string(&program.path).unwrap(), format!("judge {}", program.problem));
            report_on(&format!("{command} --samples"), &program.name, &right, 0);

            let [old, new] = if program.language == "python" { PYTHON_FAULT } else { FAULT };
            let report = report_on(&command, &program.name, &right.replace(old, new), 1);
            let is_unproved = UNPROVED.contains(&program.name.as_str());
            let finding = if is_unproved { "nothing-proved" } else { "search-is-right" };
            assert_eq!(report.codes(), [finding], "{report}");
        })
    });
    trials.collect()
}
