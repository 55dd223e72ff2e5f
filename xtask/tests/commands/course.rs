//! Every problem's typical mistakes, planted in a program and handed to `stress`.

use crate::{Outcome, xtask};
use grid_judge::tool::output_of;
use grid_workspace::Workspace;
use grid_workspace::cargo::oracle_and_binary;
use std::fs::{self, File};
use std::process::Command;

#[test]
#[ignore = "takes minutes, so only .ci/run runs it"]
fn each_planted_mistake_is_found_shrunk_and_named() {
    let (workspace, mut missed) = (Workspace::find().unwrap(), Vec::new());
    for problem in workspace.problems().filter(|problem| problem.manifest().place().is_some()) {
        let [oracle, binary] = oracle_and_binary(&problem).unwrap().unwrap();
        let stress = [
            "stress",
            problem.name(),
            "--seed",
            "1",
            "--seconds",
            "600",
            "--patience",
            "10",
            "--time-limit",
            "60",
        ];
        xtask(&[&stress[..], &["--inputs", "100", "--", binary.to_str().unwrap()]].concat())
            .expect(0, "no failure");

        let sentences = output_of(Command::new(&oracle).arg("--mistakes")).unwrap();
        assert!(sentences.lines().count() >= 2, "{}", problem.name());
        for (index, sentence) in sentences.lines().enumerate() {
            let folder = tempfile::tempdir().unwrap();
            let (stem, index) = (folder.path().join("found"), index.to_string());
            let planted = [
                "--save",
                stem.to_str().unwrap(),
                "--",
                oracle.to_str().unwrap(),
                "--mistake",
                &index,
            ];
            let outcome = xtask(&[&stress[..], &planted].concat()).expect(1, "WA after");
            let input = stem.with_extension("in");
            Outcome::of(Command::new(&binary).arg("--strict").stdin(File::open(&input).unwrap()))
                .expect(0, "");
            let bytes = fs::metadata(input).unwrap().len();
            println!("{}: {bytes} bytes for those who {sentence}", problem.name());
            if !outcome.all.contains(&format!("hint: your program seems to {sentence}."))
                || !outcome.all.contains("; shrunk:")
            {
                missed.push(format!("{}: {sentence}\n{}", problem.name(), outcome.stdout));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}
