//! Everyday slips, each of which the judge should show in a way that a beginner can act on.

use crate::{assert_has, in_ci, trial, with_program, with_variables};
use libtest_mimic::Trial;

const JUDGE: &str = "judge 2178 --samples";

/// A plain program of 2178, with one piece of its text replaced.
fn changed(language: &str, old: &str, new: &str) -> String {
    crate::changed("boj-2178", language, old, new)
}

pub fn trials() -> Vec<Trial> {
    vec![
        trial("c++", "a warning that means a bug stands beside a failure", || {
            let text = "int f(int a) {\n    int unused;\n    if (a > 5) return 1;\n}\nint main() { return f(9); }\n";
            let printed = with_program("judge 2178 --samples --no-hints", "a.cpp", text, 1);
            assert_has(&printed, "a.cpp:4:1: warning: ");
            assert!(!printed.contains("unused"), "{printed}");
        }),
        #[cfg(unix)]
        trial("c++", "a compiler too old for C++20 still names the faulty line", || {
            let old = r#"sh -c 'case "$*" in *gnu++20*) exit 1;; esac; exec c++ "$@"' sh"#;
            let printed =
                with_variables(&[("CXX", old)], JUDGE, "a.cpp", "int main() { oops; }\n", 1);
            assert_has(&printed, "a.cpp:1:14: error: ");
        }),
        trial("python", "Python prints Hangul whatever the system's code page", || {
            let ascii = [("LC_ALL", "C"), ("PYTHONUTF8", "0")];
            assert_has(
                &with_variables(&ascii, JUDGE, "a.py", "print('여기')\n", 1),
                "actual:   여기",
            );
        }),
        in_ci("hints", "python", "what Python printed before it crashed or hung is shown", || {
            assert_has(
                &with_program(JUDGE, "a.py", "print('so far')\n1 / 0\n", 1),
                "printed:  so far",
            );
            let hanging = with_program(
                "judge 2178 --samples --time-limit 0.3",
                "a.py",
                "print('so far')\nwhile True:\n    pass\n",
                1,
            );
            assert_has(&hanging, "printed:  so far");
            assert_has(&hanging, "--all runs the other");
            assert_has(&hanging, "0 passed, 3 failed");
        }),
        trial("c", "what C printed before it crashed is shown", || {
            let text = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { puts(\"so far\"); _Exit(3); }\n";
            assert_has(&with_program(JUDGE, "a.c", text, 1), "printed:  so far");
        }),
        trial("python", "a program that reads a file is told where the input comes from", || {
            let text =
                changed("python", "def main", "input = open('input.txt').readline\n\n\ndef main");
            assert_has(&with_program(JUDGE, "a.py", &text, 1), "reads the file `input.txt`");
        }),
        trial("java", "a class in a package passes, with a note", || {
            let text = format!("package maze;\n{}", changed("java", "class Main", "class Maze"));
            assert_has(
                &with_program(JUDGE, "Maze.java", &text, 0),
                "the class `Main`, in no package",
            );
        }),
        trial("java", "the JVM has the judge's defines", || {
            let text = changed(
                "java",
                "length[0][0] = 1;",
                "length[0][0] = Integer.getInteger(\"BOJ\") * Integer.getInteger(\"ONLINE_JUDGE\");",
            );
            with_program(JUDGE, "Main.java", &text, 0);
        }),
        trial("python", "an invisible character is named", || {
            let text = changed(
                "python",
                "print(length[rows - 1][cols - 1])",
                "print(f'{length[-1][-1]}\\u200b')",
            );
            assert_has(&with_program(JUDGE, "a.py", &text, 1), "(U+200B)");
        }),
        trial("python", "a dead thread is put forward as the cause", || {
            let printed = with_program(
                JUDGE,
                "a.py",
                "import threading\nthreading.Thread(target=lambda: [][0]).start()\n",
                1,
            );
            assert_has(&printed, "a thread crashed");
            assert_has(&printed, "hint: a.py:2 crashes with IndexError");
        }),
        trial(
            "python",
            "text on stderr gets a line, and a line break is as good as a space",
            || {
                let text = changed(
                    "python",
                    "    print(length",
                    "    print('done', file=__import__('sys').stderr)\n    print('\\n', length",
                );
                assert_has(
                    &with_program(JUDGE, "a.py", &text, 0),
                    "also wrote to stderr, which a judge ignores: done",
                );
            },
        ),
        trial("python", "debugging prints get one case in full, and a hint", || {
            let text =
                changed("python", "    print(length", "    print('rows', rows)\n    print(length");
            let printed = with_program(JUDGE, "a.py", &text, 1);
            assert_has(&printed, "which is no part of the answer");
            let (verdicts, _) = printed.split_once("It fails on this small input too").unwrap();
            assert_eq!(verdicts.matches("expected: ").count(), 1, "{printed}");
        }),
        trial("rust", "an edition of the user's replaces ours", || {
            let text =
                changed("rust", "if cell == goal {", "if let 0 = cell - cell && cell == goal {");
            with_program("judge 2178 --samples --flags=--edition=2024", "a.rs", &text, 0);
        }),
        trial("c++", "reading past an array is found though the answer is right", || {
            let text = changed(
                "c++",
                "length[0][0] = 1;",
                "length[0][0] = 1;\n    static int spare[2];\n    static volatile int past = 2;\n    past += spare[past] * 0 + (spare[past] == 12345);",
            );
            let printed = with_program("stress 2178 --seed 1 --inputs 20", "a.cpp", &text, 1);
            ["no failure in", "only by luck", "uses the index 2 in an array whose length is 2"]
                .iter()
                .for_each(|part| assert_has(&printed, part));
        }),
    ]
}
