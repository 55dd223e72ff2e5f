//! Problems that a learner adds.

use crate::{Trial, assert_has, course, crates, in_ci, paths_in, printed_by, program, trial};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const SAMPLE: [&str; 2] = ["2 3\nS#E\n...\n", "4\n"];

pub fn trials() -> Vec<Trial> {
    let slow = |language, name, test: fn()| in_ci("added problems", language, name, test);
    vec![
        trial("python", "samples alone give verdicts and a replay, and no pass", only_samples),
        trial("python", "a damaged folder is refused, and changes nothing", damaged_folders),
        trial("rust", "an unknown name gets the nearest one, and `add`", unknown_name),
        trial("python", "folders of the earlier formats open, and take a problem", earlier_formats),
        slow("python", "an added problem is judged after its clone has gone", from_a_clone),
        slow("python", "a simulation is compared round by round", a_simulation),
        slow("python", "a fault outside the search blames no step", a_fault_elsewhere),
        slow("python", "a function is added from its site's table", a_function),
        slow("python", "an endless loop is named with only a sample", an_endless_loop),
        slow("python", "a generator that hangs is refused", a_generator_hangs),
        slow("c++", "a validator is compiled once, and keeps a shrunk input legal", a_validator),
    ]
}

fn source(name: &str) -> String {
    fs::read_to_string(crates().join("grid-course/tests/added").join(name)).unwrap()
}

/// A course, and beside it a clone of testcase-ac with the problem 9.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        course(home.0.path(), &["init", "course", "--language", "python"], 0);
        home.write("clone/third_party/testlib/testlib.h", &source("testlib.h"));
        let metadata = "title: \"Rocks \\e[2J\"\ntimeLimitMs: 500\nexternalLink: https://www.acmicpc.net/problem/9\n";
        let files =
            [("metadata.yaml", metadata), ("sample_1.in", SAMPLE[0]), ("sample_1.out", SAMPLE[1])];
        files.iter().for_each(|(name, text)| home.in_problem(name, text));
        ["correct.py", "generator.py"].iter().for_each(|name| home.in_problem(name, &source(name)));
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn in_problem(&self, name: &str, text: &str) {
        self.write(&format!("clone/testcase/boj/9/{name}"), text);
    }

    #[track_caller]
    fn run(&self, command: &str, code: i32) -> String {
        let mut course = program();
        course.args(command.split(' ')).env("BROWSER", "true").current_dir(self.path("course"));
        printed_by(&mut course, code)
    }

    /// Judges a program as the learner's own file.
    #[track_caller]
    fn judge(&self, name: &str, text: &str, code: i32) -> String {
        self.write(&format!("course/{name}/main.py"), text);
        self.run(&format!("judge {name}"), code)
    }
}

const ADD: &str = "add ../clone/testcase/boj/9";
const ADD_SAMPLE: &str =
    "add rocks --sample ../clone/testcase/boj/9/sample_1.in ../clone/testcase/boj/9/sample_1.out";

fn only_samples() {
    let home = Home::new();
    home.write("course/unsaved.in", "");
    assert_has(&home.run("add rocks --sample unsaved.in unsaved.in", 1), "unsaved.in is empty");
    home.run(ADD_SAMPLE, 0);
    assert_has(&home.judge("rocks", &source("correct.py"), 0), "--reference FILE");
    assert!(!home.run("list", 0).contains("passed"));
    home.write("course/own.in", "2 2\nS.\n#E\n");
    assert_has(&home.run("run rocks own.in", 0), "Your answer:\n2\n");
    home.run("page rocks own.in", 0);
    let page = fs::read_to_string(home.path("course/.page/data.js")).unwrap();
    [r#""squares":[[0,0,1]],"text":"(0, 1)""#, r#""right":[]"#]
        .iter()
        .for_each(|part| assert_has(&page, part));
    assert_has(&home.run("stress rocks", 1), "--reference FILE");
    assert_has(&home.judge("rocks", "\nprint([][1])\n", 1), "hint: main.py:2 crashes");
}

fn an_endless_loop() {
    let home = Home::new();
    home.run(ADD_SAMPLE, 0);
    let endless = source("correct.py")
        .replace(" and steps[r][c] < 0", "")
        .replace("queue.append((r, c))", "queue = deque([(r, c)])");
    assert_has(&home.judge("rocks", &endless, 1), "hint: the program seems never to end");
}

fn from_a_clone() {
    let home = Home::new();
    home.run("add ../clone", 0);
    assert_has(&home.run("add 9", 0), "will run on this machine");
    fs::remove_dir_all(home.path("clone")).unwrap();

    assert_has(&home.judge("boj-9", &source("correct.py"), 0), "limits: 3.5 s");
    let row = home.run("list", 0).lines().last().unwrap().to_owned();
    assert!(row.contains("boj-9") && row.contains("passed") && !row.contains('\x1b'), "{row}");

    let printed =
        home.judge("boj-9", &source("correct.py").replace("!= \"#\"", "not in \"#~\""), 1);
    ["first differs from the reference's", "not in \"#~\"` was false", "--validator FILE"]
        .iter()
        .for_each(|part| assert_has(&printed, part));
    let found = home.run("stress 9 --seed 1 --no-hints", 1);
    assert_has(&found, "the smallest that the generator made");
    home.run("page 9", 1);
    assert_has(&fs::read_to_string(home.path("course/.page/data.js")).unwrap(), r#""right":[{"#);
}

/// Its search goes another way than the reference's, and is right.
fn a_fault_elsewhere() {
    let home = Home::new();
    home.run(ADD, 0);
    let early = source("correct.py")
        .replace("answer = steps[row][col]", "answer = min(steps[row][col], 3)\n        break");
    assert!(!home.judge("boj-9", &early, 1).contains("first differs"));
}

fn a_simulation() {
    let home = Home::new();
    let generator = "import random, sys\nrandom.seed(sys.argv[1])\nprint(3, 3)\nfor _ in range(3):\n    print(*random.choices(range(5), k=3))\n";
    home.write("generator.py", generator);
    home.write("fading.py", &source("fading.py"));
    home.run("add fading --reference ../fading.py --generator ../generator.py", 0);
    let printed =
        home.judge("fading", &source("fading.py").replace("before[a][b]", "light[a][b]"), 1);
    ["after round 1 of main.py:12", "Line 12 had written to `light["]
        .iter()
        .for_each(|part| assert_has(&printed, part));
}

fn a_function() {
    let (home, right) =
        (Home::new(), "def solution(rows):\n    return sorted(row.count('X') for row in rows)\n");
    home.write("paste", "rows\tresult\n[\"XX\", \"X.\"]\t[1, 2]\n");
    home.write("right.py", right);
    home.write("generator.py", "import json, random, sys\nrandom.seed(sys.argv[1])\nprint(json.dumps([''.join(random.choices('X.', k=4)) for _ in range(3)]))\n");
    let mut add = program();
    add.args(["add", "pg-9", "--function", "int[] solution(String[] rows)"])
        .current_dir(home.path("course"));
    printed_by(add.stdin(File::open(home.path("paste")).unwrap()), 0);
    assert_has(
        &fs::read_to_string(home.path("course/pg-9/main.py")).unwrap(),
        "def solution(rows)",
    );
    home.run("add pg-9 --reference ../right.py --generator ../generator.py", 0);
    assert_has(
        &home.judge("pg-9", &right.replace("sorted", "list"), 1),
        "only by the order of its numbers",
    );
}

fn a_validator() {
    let home = Home::new();
    home.in_problem("validator.cpp", &source("validator.cpp"));
    home.run(ADD, 0);
    fs::rename(home.path("course"), home.path("moved")).unwrap();
    home.write(
        "moved/boj-9/main.py",
        &source("correct.py").replace("print(answer)", "print(max(answer, 0))"),
    );
    let mut stress = program();
    stress
        .args(["stress", "9", "--seed=1", "--json", "--no-hints"])
        .env("CXX", "no-such-compiler")
        .current_dir(home.path("moved"));
    let report: serde_json::Value = serde_json::from_str(&printed_by(&mut stress, 1)).unwrap();
    let input = report["counterexample"]["input"].as_str().unwrap();
    assert!(input.contains('S') && input.contains('E') && input.len() <= 12, "{input}");
}

#[track_caller]
fn assert_is_refused(name: &str, text: &str, complaint: &str) {
    let home = Home::new();
    let before = paths_in(&home.path("course"));
    home.in_problem(name, text);
    assert_has(&home.run(ADD, 1), complaint);
    assert_eq!(paths_in(&home.path("course")), before);
}

fn damaged_folders() {
    assert_is_refused("metadata.yaml", "timeLimitMs: [", "metadata.yaml");
    assert_is_refused("generator.py", "def (", "cannot compile generator.py");
    assert_is_refused("correct_2.py", "print(7)", "should both be right differ");
    assert_is_refused("sample_1.out", "5", "on the case sample_1.in");
    assert_has(&Home::new().run("add ../up --title x", 1), "no name for a problem");
}

fn a_generator_hangs() {
    assert_is_refused("generator.py", "while True: pass", "the generator failed with the seed 1");
}

fn unknown_name() {
    let printed = course(Path::new("."), &["practice", "7577"], 1);
    assert!(
        printed.contains("`boj-7576`")
            && printed.contains("grid-course add")
            && !printed.contains("2178"),
        "{printed}"
    );
}

/// Format 3 had a language, marks and hints. Format 4 added a locale, a site and kept cases.
fn earlier_formats() {
    let third = [
        ("grid-course.txt", "python\n"),
        (".current-problem", "boj-2178\n"),
        ("boj-2178/main.py", "print(15)\n"),
        ("boj-2178/.main.py.passed", "// checksum 701d6fcd\n"),
        ("boj-2178/.hints-shown", "1\n"),
    ];
    let fourth =
        [(".locale", "en\n"), (".site", "all\n"), ("boj-2178/my-cases/1.in", "2 2\n11\n11\n")];
    for files in [third.to_vec(), [&third[..], &fourth].concat()] {
        let home = Home::new();
        fs::remove_dir_all(home.path("course")).unwrap();
        files.iter().for_each(|(name, text)| home.write(&format!("course/{name}"), text));
        home.run(ADD_SAMPLE, 0);
        assert_has(&home.run("go 2178", 0), "You have passed 1 of");
        for (name, text) in files {
            assert_eq!(fs::read_to_string(home.path("course").join(name)).unwrap(), text);
        }
        assert_has(&home.run("hint 2178", 0), "hint 2 of 3");
    }
}
