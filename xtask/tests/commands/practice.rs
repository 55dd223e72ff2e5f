//! From `practice` to a mark in `list`.

use crate::running::Running;
use crate::scratch::{CROSSING, Scratch};
use std::fs;

#[test]
fn a_starter_is_written_watched_and_marked_while_it_passes() {
    let (scratch, file) = (Scratch::new(), "practice/maze-1/main.rs");
    scratch.problem("maze-1", CROSSING);
    let practice = || scratch.xtask(&["practice", "maze-1", "--language", "rust"]);
    practice()
        .expect(0, "Example (sample-1):\n  1 1\n  0\n")
        .expect(0, "cargo xtask judge maze-1 ");
    let standing = || {
        let list = scratch.xtask(&["list", "--json"]).expect(0, "maze-1").json();
        list["problems"][0]["standing"].as_str().unwrap().to_owned()
    };

    let mut judge =
        Running::start(scratch.command(&["judge", "maze-1", &format!("../{file}"), "--watch"]));
    assert!(judge.wait_for("waiting for the next save").contains("0 passed, 1 failed"));
    assert_eq!(standing(), "not-passed");
    // Twice, since the first rename would end a watch on the file itself.
    for (answer, summary) in [(2, "actual:   2"), (1, "1 passed, 0 failed")] {
        scratch
            .write("practice/maze-1/.saving", &format!("fn main() {{ println!(\"{answer}\") }}"));
        fs::rename(scratch.root.join("practice/maze-1/.saving"), scratch.root.join(file)).unwrap();
        judge.wait_for(summary);
        judge.wait_for("waiting for the next save");
    }
    drop(judge);
    practice().expect(0, "stays as it is");
    assert_eq!(standing(), "passed");
    scratch.edit(file, "\"1\"", "\"3\"");
    assert_eq!(standing(), "passed-and-edited");
}
