//! Programs that are functions, judged as they would be submitted.

use crate::{assert_has, changed, course, in_ci, plain, trial, with_program};
use grid_judge::language::Language;
use libtest_mimic::Trial;
use std::fs;

/// For each language, a function of lc-1091 that prints and then crashes on line 3.
const CRASHING: [(&str, &str); 4] = [
    (
        "python",
        "class Solution:\n    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:\n        print('seen', deque(grid).pop()[0]); return grid[999][0]\n",
    ),
    (
        "java",
        "class Solution {\n    public int shortestPathBinaryMatrix(int[][] grid) {\n        System.out.println(\"seen\" + new ArrayList<Integer>()); return grid[999][0];\n    }\n}\n",
    ),
    (
        "c++",
        "class Solution { public:\n    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {\n        cout << \"seen\" << endl; return grid.at(999)[0];\n    }\n};\n",
    ),
    (
        "javascript",
        "var shortestPathBinaryMatrix = function(grid) {\n    console.log('seen');\n    return grid[999][0];\n};\n",
    ),
];

/// A problem, a piece of its plain program in Python, what replaces it, and the hint that this earns.
const SLIPS: [[&str; 4]; 8] = [
    ["lc-1091", "if grid[0][0] == 1:", "if False:", "shrunk:\n\n[[1]]\n"],
    ["pg-1844", ", (0, -1), ", ", ", "never makes the move 1 left"],
    ["pg-159993", "!= \"X\"", "in \"OS\" + goal", "never steps onto a cell that holds `E`"],
    ["pg-169199", "!= \"D\"", "not in \"DR\"", "take the robot's first cell for a wall"],
    ["pg-67259", "[(0, 0, 0, 0), (0, 1, 0, 0)]", "[(0, 0, 0, 0)]", "begin facing right"],
    ["lc-542", "(0, -1), (0, 1))", "(0, 1))", "never makes the move 1 left"],
    ["lc-1293", "deque([(0, 0, k, 0)])", "deque([(0, 0, k - 1, 0)])", "break one wall too few"],
    ["lc-778", "[(grid[0][0], 0, 0)]", "[(0, 0, 0)]", "cover the first cell too"],
];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (language, crashing) in CRASHING {
        let file = format!("mine.{}", Language::named(language).suffixes[0]);
        trials.push(in_ci(
            "the sites' rules",
            language,
            &format!("a function's faults are its own in {language}"),
            move || {
                let printed = with_program("judge lc-1091 --samples", &file, crashing, 1);
                assert_has(&printed, "printed:  seen");
                assert_has(&printed, if language == "javascript" { ".js:3" } else { ":3 " });
                assert!(
                    !["caller", "Caller", "grid_json", "GridJson"]
                        .iter()
                        .any(|ours| printed.contains(ours)),
                    "{printed}"
                );

                let misnamed = plain("pg-1844", language).replace(" solution(", " solve(");
                assert_has(
                    &with_program("judge pg-1844 --samples --no-hints", &file, &misnamed, 1),
                    "Programmers calls `",
                );
            },
        ));
    }
    trials.push(trial(
        "python",
        "a function may print, and a case may be pasted from the site",
        || {
            let folder = tempfile::TempDir::new().unwrap();
            let text = plain("lc-1293", "python")
                .replace("        rows, cols", "        print(99)\n        rows, cols");
            let files = [
                ("a.py", &*text),
                ("cases/1.in", "Input: grid = [[0, 1],\n [1, 0]], k = 1"),
                ("cases/1.out", "Output: 2"),
            ];
            fs::create_dir(folder.path().join("cases")).unwrap();
            files
                .iter()
                .for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
            assert_has(
                &course(folder.path(), &["judge", "lc-1293", "a.py", "--cases", "cases"], 0),
                "printed:  99",
            );
        },
    ));
    for [problem, old, new, wanted] in SLIPS {
        trials.push(in_ci(
            "hints",
            "python",
            &format!("a wrong function of {problem} is found, shrunk and explained"),
            move || {
                let printed = with_program(
                    &format!("stress {problem} --seed 1 --patience 10 --shrink-seconds 600"),
                    "a.py",
                    &changed(problem, "python", old, new),
                    1,
                );
                let unwrapped = printed.replace("\n      ", " ");
                ["; shrunk:", "hint: ", wanted]
                    .iter()
                    .for_each(|part| assert_has(&unwrapped, part));
            },
        ));
    }
    trials
}
