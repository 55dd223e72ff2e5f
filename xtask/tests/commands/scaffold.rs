//! From `new` to `bundle`, in a scratch copy of the workspace.

use crate::{Outcome, command, root};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const TITLE: &str = "A+B \"더하기\" \\ '''\n# @NAME@ {x}";

struct Scratch(PathBuf);

impl Scratch {
    /// Always at the same path and with the same file times, so that cargo rebuilds only the new crate.
    fn new(name: &str) -> Self {
        let scratch = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        let _ = fs::remove_dir_all(&scratch.0);
        for part in [
            "Cargo.toml",
            "Cargo.lock",
            ".cargo",
            "fixtures/README.md",
            "xtask/Cargo.toml",
            "xtask/src/main.rs",
        ] {
            scratch.copy(part, part);
        }
        for part in ["crates/grid-core", "crates/grid-cli", "crates/grid-testkit"] {
            scratch.copy(part, part);
        }
        scratch
    }

    fn copy(&self, from: &str, to: &str) {
        for entry in WalkDir::new(root().join(from))
            .into_iter()
            .map(Result::unwrap)
            .filter(|entry| entry.file_type().is_file())
        {
            let inner = entry.path().strip_prefix(root().join(from)).unwrap();
            let copy: PathBuf = self.0.join(to).iter().chain(inner).collect();
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(entry.path(), &copy).unwrap();
            if from == to {
                File::options()
                    .write(true)
                    .open(copy)
                    .unwrap()
                    .set_modified(entry.metadata().unwrap().modified().unwrap())
                    .unwrap();
            }
        }
    }

    fn write(&self, path: &str, text: &str) {
        fs::write(self.0.join(path), text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.join(path)).unwrap()
    }

    fn files(&self) -> Vec<(PathBuf, Option<Vec<u8>>)> {
        let entries = WalkDir::new(&self.0).sort_by_file_name().into_iter().map(Result::unwrap);
        entries.map(|entry| (entry.path().to_owned(), fs::read(entry.path()).ok())).collect()
    }

    /// Runs in a subfolder, as any command may.
    fn xtask(&self, args: &[&str]) -> Outcome {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch-target");
        Outcome::of(
            command(args).current_dir(self.0.join("fixtures")).env("CARGO_TARGET_DIR", target),
        )
    }
}

#[test]
fn a_problem_is_made_solved_tested_and_bundled() {
    let scratch = Scratch::new("walk-through");
    scratch.write("a.txt", "1 2\r\n");
    scratch.write("b.txt", "\u{feff}3");
    let new =
        ["new", "sum", "--title", TITLE, "--time-limit", "0.5", "--sample", "../a.txt", "../b.txt"];
    scratch.xtask(&new).expect(0, "cargo xtask test-all sum");
    let manifest: toml_edit::DocumentMut = scratch.read("crates/sum/Cargo.toml").parse().unwrap();
    assert_eq!(manifest["package"]["description"].as_str(), Some(TITLE));
    assert!(scratch.read("Cargo.lock").contains("name = \"sum\""));
    scratch.xtask(&["test-all", "sum"]).expect(1, "write `solve` in crates/sum/src/lib.rs");
    scratch.xtask(&["stress", "sum"]).expect(1, "tests/oracle.rs, starting from this");

    // A solution with everything that trips a bundler, and a library of the user's own.
    scratch.copy("xtask/tests/solutions", "crates");
    fs::rename(
        scratch.0.join("crates/my-kit/Cargo.toml.in"),
        scratch.0.join("crates/my-kit/Cargo.toml"),
    )
    .unwrap();
    let dependencies = "[dependencies]\nitertools.workspace = true\nkit = { path = \"../my-kit\", package = \"my-kit\" }";
    scratch.write(
        "crates/sum/Cargo.toml",
        &manifest.to_string().replace("[dependencies]", dependencies),
    );
    scratch
        .xtask(&["test-all", "sum"])
        .expect(0, "cargo xtask test-all sum --accept")
        .expect(0, " passed, 0 failed");
    let source = scratch.xtask(&["bundle", "sum"]).expect(0, "// 두 수를 더한다").stdout;
    assert!(!source.contains("only_in_tests") && !source.contains("never_called"), "{source}");

    scratch.write("fixtures/sum/wrong.in", "2 2\n");
    scratch.write("fixtures/sum/wrong.out", "5\n");
    scratch.write("fixtures/sum/lonely.in", "1 1\n");
    let outcome =
        scratch.xtask(&["test-all", "sum", "--accept"]).expect(1, "expected: 5\nactual:   4");
    outcome.expect(1, "FAILED sum: case/wrong").expect(1, "has no lonely.out");
    assert!(
        scratch
            .read("crates/sum/tests/snapshots/case/sample-1.snap")
            .contains("3\nnote: this problem has nothing to draw")
    );
    assert!(!scratch.0.join("crates/sum/tests/snapshots/case/wrong.snap").exists());

    scratch.write("crates/sum/src/digits/mod.rs", "use itertools::Itertools;");
    scratch.xtask(&["bundle", "sum"]).expect(1, "the outside crate `itertools`");
}

#[test]
fn a_refusal_or_a_failure_changes_nothing() {
    let scratch = Scratch::new("refusals");
    fs::create_dir(scratch.0.join("fixtures/mine")).unwrap();
    let before = scratch.files();
    for name in [
        "grid-core",
        "grid_core",
        "clap",
        "mine",
        "../up",
        "a/b",
        "2206",
        "Maze",
        "미로",
        "fn",
        "std",
        "a--b",
        "",
    ] {
        scratch.xtask(&["new", name]).expect(1, "cannot name a problem");
    }
    scratch.xtask(&["new", "ok", "--sample", "README.md", "missing.out"]).expect(1, "missing.out");
    scratch.xtask(&["new", "ok", "--time-limit", "0"]).expect(2, "above 0");
    assert!(scratch.files() == before);

    // This fails only after the folders are in place.
    scratch.write("Cargo.lock", "version = 999\n");
    let before = scratch.files();
    scratch.xtask(&["new", "ok"]).expect(1, "cannot refresh Cargo.lock");
    assert!(scratch.files() == before);
}
