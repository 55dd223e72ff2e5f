//! Verdicts and hints under other compilers and interpreters than the usual ones.

use crate::{Trial, assert_has, changed, crates, in_ci, plain, with_variables};
use grid_judge::language::Language;
use std::{env, fs};

const KIND: &str = "other toolchains";

/// A compiler's command, or else the language's name, and then a failing program and words of its hint.
const HINTS: [[&str; 3]; 7] = [
    ["pypy", "wrong/boj-2178_wraps_around.py", "came back in on the other side"],
    ["pypy", "failing/boj-2667_splits_packed_rows.py", "has a length of 1"],
    ["pypy", "failing/boj-1926_marks_on_leaving.py", "marks_on_leaving.py:18 ran"],
    ["clang++", "wrong/boj-6593_never_goes_north.cpp", "never makes the move"],
    ["clang++", "failing/boj-2178_forgets_to_pop.cpp", "seems never to end"],
    ["clang++ -stdlib=libc++", "wrong/boj-6593_never_goes_north.cpp", "never makes the move"],
    [
        "clang++ -stdlib=libc++",
        "failing/boj-1012_sides_swapped.cpp",
        "hint: boj-1012_sides_swapped.cpp:",
    ],
];

pub fn trials() -> Vec<Trial> {
    let hints = HINTS.map(|[tool, file, words]| {
        let language = if tool == "pypy" { tool } else { "c++" };
        in_ci(KIND, language, &format!("{file} is explained under {tool}"), move || {
            let text = fs::read_to_string(crates().join("grid-course/tests").join(file)).unwrap();
            let name = file.split_once('/').unwrap().1;
            let problem = name.split('_').next().unwrap();
            let command = format!("stress {problem} --language {language} --seed 1 --patience 10");
            let compiler = Vec::from_iter((language == "c++").then_some(("CXX", tool)));
            let printed = with_variables(&compiler, &command, name, &text, 1);
            assert_has(&printed.replace("\n      ", " "), words);
        })
    });
    // `.ci/run` sets this to a folder with Python 3.8 and JDK 8, which some judges still use.
    let oldest = env::var("OLDEST_RUNTIMES").ok();
    let verdicts = ["python", "java"].map(|language| {
        let (mut name, folder) =
            (format!("the oldest {language} gives fair verdicts"), oldest.clone());
        if folder.is_none() {
            name += ", for want of OLDEST_RUNTIMES";
        }
        let test = in_ci(KIND, language, &name, move || verdicts_in(&folder.unwrap(), language));
        let is_left = test.has_ignored_flag() || oldest.is_none();
        test.with_ignored_flag(is_left)
    });
    let others = [
        in_ci(KIND, "c++", "MinGW 8 is kept from its own <filesystem>", no_filesystem),
        #[cfg(unix)]
        in_ci(
            KIND,
            "java",
            "java is the compiler's, and one that is too old is named",
            two_runtimes,
        ),
        #[cfg(unix)]
        crate::trial("rust", "a stub of a tool is no compile error", a_stub),
    ];
    hints.into_iter().chain(verdicts).chain(others).collect()
}

/// That compiler cannot be had, so another poses as it.
fn no_filesystem() {
    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("a.cpp"), "#include <filesystem>\n").unwrap();
    let has_it = |version: &str| {
        let mut compiler = Language::named("c++").command();
        compiler.args([
            "-std=gnu++17",
            "-E",
            "-w",
            "-D__MINGW32__",
            "-U__GNUC__",
            version,
            "-include",
        ]);
        compiler.arg(crates().join("grid-judge/support/mingw.h")).arg(folder.path().join("a.cpp"));
        String::from_utf8_lossy(&compiler.output().unwrap().stdout).contains("directory_iterator")
    };
    assert_eq!(["-D__GNUC__=8", "-D__GNUC__=12"].map(has_it), [false, true]);
}

/// A folder with a script that prints `complaint` and fails.
#[cfg(unix)]
fn with_failing(name: &str, complaint: &str) -> (tempfile::TempDir, String) {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, format!("#!/bin/sh\necho {complaint} >&2\nexit 1\n")).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o755)).unwrap();
    (folder, file.display().to_string())
}

#[cfg(unix)]
fn two_runtimes() {
    let (folder, old) = with_failing("java", "java.lang.UnsupportedClassVersionError");
    let judge = |pair: (&str, &str), code| {
        with_variables(
            &[pair],
            "judge 2178 --samples",
            "Main.java",
            &plain("boj-2178", "java"),
            code,
        )
    };
    judge(("PATH", &format!("{}:{}", folder.path().display(), env::var("PATH").unwrap())), 0);
    let printed = judge(("JAVA", &old), 1);
    assert!(
        printed.contains(&old) && printed.contains("older than") && !printed.contains(" RE "),
        "{printed}"
    );
}

#[cfg(unix)]
fn a_stub() {
    let (home, stub) = with_failing("javac", "Unable to locate a Java Runtime");
    fs::create_dir(home.path().join("bin"))
        .and_then(|()| fs::rename(stub, home.path().join("bin/javac")))
        .unwrap();
    let home = home.path().display().to_string();
    let printed = with_variables(
        &[("JAVA_HOME", &home), ("JAVAC", "")],
        "judge 2178",
        "Main.java",
        "class Main {}",
        1,
    );
    [&home, "Unable to locate", "no fault of your program"]
        .iter()
        .for_each(|part| assert_has(&printed, part));
    assert!(!printed.contains("cannot compile"), "{printed}");
}

fn verdicts_in(folder: &str, language: &str) {
    let [python, javac, java] = ["python3", "javac", "java"].map(|tool| format!("{folder}/{tool}"));
    let tools = [("PYTHON", &*python), ("JAVAC", &*javac), ("JAVA", &*java)];
    let judge = |problem: &str, text: &str, code| {
        let file = Language::named(language).file_name();
        with_variables(&tools, &format!("judge {problem} --samples"), &file, text, code)
    };
    for problem in ["boj-2178", "pg-1844"] {
        judge(problem, &plain(problem, language), 0);
    }
    let [old, new] = match language {
        "python" => ["(0, -1), (0, 1))", "(0, 1))"],
        _ => ["{0, -1}, {0, 1}}", "{0, 1}}"],
    };
    assert_has(&judge("pg-1844", &changed("pg-1844", language, old, new), 1), "WA (wrong answer)");
}
