//! A function gets the verdict that its site would give.

use crate::{Trial, assert_has, changed, course, in_ci, plain, report_on, trial, with_program};
use grid_judge::language::Language;
use std::fs;

/// What the site allows, the problem and the language, a piece of the plain program, and what replaces it.
const ALLOWED: [[&str; 5]; 8] = [
    [
        "LeetCode's recursion limit",
        "lc-1091",
        "python",
        "side = len(grid)",
        "deep = lambda n: n and deep(n - 1); side = len(grid) + deep(5000)",
    ],
    [
        "LeetCode's names",
        "lc-1091",
        "python",
        "side = len(grid)",
        "side = SortedList([len(deepcopy(grid)), inf, reduce(add, [99, 99])])[0]",
    ],
    [
        "a dataclass",
        "pg-1844",
        "python",
        "STEPS = ",
        "from dataclasses import dataclass\n@dataclass\nclass Cell:\n    row: int\nSTEPS = ",
    ],
    [
        "a number that is not Python's own",
        "lc-1091",
        "python",
        "return -1",
        "return type('int64', (), {'tolist': lambda self: -1})()",
    ],
    [
        "LeetCode's Pair",
        "lc-1091",
        "java",
        "int side = grid.length;",
        "int side = new Pair<>(grid.length, 0).getKey();",
    ],
    [
        "a package",
        "pg-1844",
        "java",
        "import java.util.ArrayDeque;",
        "package maze;\nimport java.util.*;",
    ],
    [
        "LeetCode's heaps",
        "lc-1091",
        "javascript",
        "length[0][0] = 1;",
        "const heap = new MinPriorityQueue(); heap.enqueue(2); heap.enqueue(1); length[0][0] = heap.dequeue();",
    ],
    [
        "macros",
        "lc-1091",
        "c++",
        "class Solution",
        "#define min(a, b) a\n#define endl '\\n'\n#define size() size()\nclass Solution",
    ],
];

pub fn trials() -> Vec<Trial> {
    let allowed = ALLOWED.map(|[what, problem, language, old, new]| {
        let (name, file) = (
            format!("a function in {language} may use {what}"),
            Language::named(language).file_name(),
        );
        in_ci("the sites' rules", language, &name, move || {
            let text = changed(problem, language, old, new);
            with_program(&format!("judge {problem} --samples"), &file, &text, 0);
        })
    });
    let others = [
        trial("python", "what a LeetCode function keeps spoils its next case", || {
            let keeping = "self.seen.append(0); length[0][0] = len(self.seen)";
            let text = changed("lc-1091", "python", "length[0][0] = 1", keeping)
                .replace("class Solution:", "class Solution:\n    seen = []");
            let report = report_on("judge lc-1091 --samples", "a.py", &text, 1);
            assert_eq!(report.codes(), ["wrong-after-another-case"]);
        }),
        in_ci("the sites' rules", "c++", "LeetCode stops a read past an array", || {
            let reading = "volatile int past = grid[0].data()[side]; length[0][0] = 1 + past * 0;";
            let text = changed("lc-1091", "c++", "length[0][0] = 1;", reading);
            let report = report_on("judge lc-1091 --samples --no-hints", "a.cpp", &text, 1);
            assert_eq!(report.0["verdict"], "RE");
        }),
        trial("python", "each of two pasted tests is judged", two_pasted_tests),
    ];
    allowed.into_iter().chain(others).collect()
}

fn two_pasted_tests() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::create_dir(folder.path().join("cases")).unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let judge =
        |code| course(folder.path(), &["judge", "lc-542", "a.py", "--cases", "cases"], code);
    write("a.py", &plain("lc-542", "python"));
    write("cases/1.in", "[[0,1]]\n[[1,1,0]]\n");
    write("cases/1.out", "[ [0, 1] ]\n[[2, 1,\n 0]]\n");
    judge(0);
    write("cases/1.out", "[[0,1]]\n[[9,1,0]]\n");
    assert_has(&judge(1), "1 passed, 1 failed");
}
