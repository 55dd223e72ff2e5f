//! Each kind of finding about a search, on a plain program with one slip in it.

use crate::{Trial, changed, in_ci, report_on, trial};
use grid_judge::language::Language;

struct Slip {
    problem: &'static str,
    language: &'static str,
    /// A piece of the plain program, and what replaces it.
    edit: [&'static str; 2],
    code: &'static str,
    /// A piece of the line that the hint must name.
    line: &'static str,
    words: &'static str,
}

const SLIPS: &[Slip] = &[
    Slip {
        problem: "boj-2178",
        language: "python",
        edit: ["(0, -1), (0, 1))", "(0, 1), (0, 1))"],
        code: "missing-move",
        line: "queue.append(",
        words: "never makes the move 1 left",
    },
    Slip {
        problem: "boj-2178",
        language: "python",
        edit: ["    print(length", "    print('rows', rows)\n    print(length"],
        code: "extra-output",
        line: "print('rows'",
        words: "no part of the answer",
    },
    Slip {
        problem: "boj-2178",
        language: "java",
        edit: ["maze[nextRow][nextCol] == '1'", "maze[nextRow][nextCol] != 0"],
        code: "step-onto-closed-cell",
        line: "queue.add(new int[] {nextRow",
        words: "The character '0' is not the number 0",
    },
    Slip {
        problem: "boj-2178",
        language: "java",
        edit: ["new ArrayDeque<>()", "java.util.Collections.asLifoQueue(new ArrayDeque<>())"],
        code: "farther-first",
        line: "queue.add(new int[] {nextRow",
        words: "has to come out first",
    },
    Slip {
        problem: "boj-2178",
        language: "c++",
        edit: ["{0, -1}, {0, 1}}", "{0, -1}, {0, 1}, {1, 1}}"],
        code: "no-such-move",
        line: "queue.emplace(next_row",
        words: "1 down and 1 right",
    },
    Slip {
        problem: "boj-2178",
        language: "c++",
        edit: ["length[row][col] + 1;", "length[row][col] + 1 + (right < 0);"],
        code: "wrong-distance",
        line: "(right < 0)",
        words: "and it costs 1",
    },
    Slip {
        problem: "pg-1844",
        language: "java",
        edit: ["col < 0 ||", "col <= 0 ||"],
        code: "missing-edge",
        line: "col <= 0",
        words: "the first column",
    },
    Slip {
        problem: "boj-2667",
        language: "java",
        edit: ["Collections.sort(sizes);", "Collections.sort(sizes, Collections.reverseOrder());"],
        code: "search-is-right",
        line: "System.out.println(",
        words: "groups, each of them whole",
    },
    Slip {
        problem: "boj-1926",
        language: "python",
        edit: ["    paper[first_row][first_col] = 0\n", ""],
        code: "enters-again",
        line: "queue.append(",
        words: "That cell is a start",
    },
    Slip {
        problem: "boj-7576",
        language: "python",
        edit: ["queue.append((row, col, 0))", "queue.append((row, col, 0))\n                break"],
        code: "missing-start",
        line: "queue.append((row, col, 0))",
        words: "is a start too",
    },
    Slip {
        problem: "boj-2206",
        language: "python",
        edit: [
            "length[next_broken][next_row][next_col] == 0",
            "not any(t[next_row][next_col] for t in length)",
        ],
        code: "seen-in-another-layer",
        line: "not any(",
        words: "a mark of its own",
    },
    Slip {
        problem: "boj-1261",
        language: "c++",
        edit: ["emplace_front", "emplace_back"],
        code: "farther-first",
        line: "queue.emplace_back(",
        words: "Moves differ in cost",
    },
    Slip {
        problem: "boj-13549",
        language: "python",
        edit: [
            "(position - 1, 1),\n            (position + 1, 1),\n        ):\n            if 0 <= following <= LAST and seconds[position] + cost < seconds[following]",
            "(position + 1, 1),\n            (position - 1, 1),\n        ):\n            if 0 <= following <= LAST and seconds[following] == NEVER",
        ],
        code: "tables-differ",
        line: "queue.append(",
        words: "it has 2 there, and the right one has 1",
    },
    Slip {
        problem: "boj-2178",
        language: "python",
        edit: ["deque([(0, 0)])", "deque([(0, 0), (0, 1)])"],
        code: "false-start",
        line: "queue = deque(",
        words: "no search begins there",
    },
    Slip {
        problem: "pg-1844",
        language: "python",
        edit: ["(0, -1), (0, 1))", "(0, -1), (1, 1))"],
        code: "missing-move",
        line: "queue.append(",
        words: "never makes the move 1 right",
    },
    Slip {
        problem: "boj-2178",
        language: "python",
        edit: [
            "    print(length[rows - 1][cols - 1])",
            "    print(length)\n    print(length[0][0])",
        ],
        code: "foreign-sign",
        line: "print(length)",
        words: "has a `[` in it",
    },
    Slip {
        problem: "boj-7576",
        language: "python",
        edit: [
            "    queue: deque",
            "    for row in range(rows):\n        text = ' '.join(map(str, tray[row]))\n        for col in range(cols):\n            tray[row][col] = ord(text[col]) - 48\n    queue: deque",
        ],
        code: "space-as-a-digit",
        line: "ord(",
        words: "puts -16 into `tray`",
    },
    Slip {
        problem: "boj-2178",
        language: "python",
        edit: ["and 0 <= next_col < cols", "and -cols <= next_col < cols"],
        code: "step-outside",
        line: "queue.append(",
        words: "a negative index counts from the end",
    },
    Slip {
        problem: "boj-16236",
        language: "python",
        edit: ["min(meals)", "min(meals, key=lambda meal: (meal[0], meal[2], meal[1]))"],
        code: "wrong-next-start",
        line: "queue = deque(",
        words: "chose another cell",
    },
    Slip {
        problem: "pg-81302",
        language: "python",
        edit: ["TOO_CLOSE = 2", "TOO_CLOSE = 3"],
        code: "goes-on-too-far",
        line: "queue.append(",
        words: "begins at a distance of 2",
    },
    Slip {
        problem: "pg-81302",
        language: "python",
        edit: ["next_row < rows and", "next_row < rows - 1 and"],
        code: "missing-step",
        line: "rows - 1",
        words: "`0 <= next_row < rows - 1` was false",
    },
    Slip {
        problem: "lc-417",
        language: "python",
        edit: [">= heights[row][col]", "<= heights[row][col]"],
        code: "missing-step",
        line: "<= heights[row][col]",
        words: "<= heights[row][col]` was false",
    },
];

pub fn trials() -> Vec<Trial> {
    let trials = SLIPS.iter().enumerate().map(|(index, slip)| {
        let name = format!("a slip in {} earns the hint {}", slip.language, slip.code);
        match index {
            0..3 => trial(slip.language, &name, || slip.is_explained()),
            _ => in_ci("hints", slip.language, &name, || slip.is_explained()),
        }
    });
    trials.collect()
}

impl Slip {
    fn is_explained(&self) {
        let text = changed(self.problem, self.language, self.edit[0], self.edit[1]);
        let file = Language::named(self.language).file_name();
        let report = report_on(&format!("judge {}", self.problem), &file, &text, 1);
        let hint = &report.findings()[0];
        assert_eq!([&hint["code"], &hint["file"]], [self.code, &file], "{report}");
        assert!(hint["message"].as_str().unwrap().contains(self.words), "{report}");
        let line = text.lines().nth(hint["line"].as_u64().unwrap() as usize - 1).unwrap();
        assert!(line.contains(self.line), "the hint names {line:?}:\n{report}");
    }
}
