//! From `practice` to a mark in `list`.

use crate::running::Running;
use crate::scratch::{CROSSING, Scratch};
use std::fs;

#[test]
fn a_starter_is_written_watched_and_marked_while_it_passes() {
    let (scratch, file) = (Scratch::new(), "practice/maze-1/main.rs");
    scratch.problem("maze-1", CROSSING);
    let practise = || scratch.xtask(&["practice", "maze-1", "--language", "rust"]);
    practise().expect(0, "Example:\n1 1\n0\n").expect(0, "cargo xtask judge maze-1 ");
    let is_marked = || scratch.xtask(&["list"]).expect(0, "maze-1").stdout.contains("passed");

    let mut judge =
        Running::start(scratch.command(&["judge", "maze-1", &format!("../{file}"), "--watch"]));
    assert!(
        judge.wait_for("waiting for the next save").contains("0 passed, 1 failed") && !is_marked()
    );
    // Twice, since the first rename would end a watch on the file itself.
    for (answer, summary) in [(2, "actual:   2"), (1, "1 passed, 0 failed")] {
        scratch
            .write("practice/maze-1/.saving", &format!("fn main() {{ println!(\"{answer}\") }}"));
        fs::rename(scratch.root.join("practice/maze-1/.saving"), scratch.root.join(file)).unwrap();
        judge.wait_for(summary);
        judge.wait_for("waiting for the next save");
    }
    drop(judge);
    practise().expect(0, "stays as it is");
    assert!(is_marked());
    scratch.edit(file, "\"1\"", "\"3\"");
    assert!(!is_marked());
}
