//! Whole processes on the statements' largest sizes, from start to exit.

use crate::race;
use criterion::Criterion;
use grid_core::Size;
use grid_testkit::{Canvas, Terrain};
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use tempfile::NamedTempFile;

const PROBLEMS: &str =
    "boj-2178 boj-2206 boj-14442 boj-1600 boj-7576 boj-14940 boj-16946 boj-3197 boj-4485 cses-1193";

fn input(problem: &str, terrain: Terrain) -> String {
    let draw =
        |side: usize, open: &str, wall: &str| terrain.draw(Size::new(side, side), open, wall, 2);
    let marked = |mut canvas: Canvas, marks: &[&str]| {
        canvas.corners().into_iter().zip(marks).for_each(|(corner, mark)| canvas.set(corner, mark));
        canvas
    };
    let cave = |seed: u64| {
        let (mut cave, mut rng) = (draw(125, "0", "9"), fastrand::Rng::with_seed(seed));
        cave.find("0").into_iter().for_each(|cell| cave.set(cell, &rng.u8(..9).to_string()));
        format!("125\n{}", cave.text(" "))
    };
    match problem {
        // The statement's 100 by 100 would time little but the start of a process.
        "boj-2178" => format!("1000 1000\n{}", draw(1000, "1", "0").text("")),
        "boj-14442" => format!("1000 1000 10\n{}", draw(1000, "0", "1").text("")),
        "boj-1600" => format!("30\n200 200\n{}", draw(200, "0", "1").text(" ")),
        "boj-7576" => format!("1000 1000\n{}", marked(draw(1000, "0", "-1"), &["1"]).text(" ")),
        "boj-14940" => format!("1000 1000\n{}", marked(draw(1000, "1", "0"), &["2"]).text(" ")),
        "boj-3197" => format!("1500 1500\n{}", marked(draw(1500, "X", "."), &["L", "L"]).text("")),
        "boj-4485" => format!("{}0\n", (0..20).map(cave).collect::<String>()),
        "cses-1193" => format!("1000 1000\n{}", marked(draw(1000, ".", "#"), &["A", "B"]).text("")),
        _ => format!("1000 1000\n{}", draw(1000, "0", "1").text("")),
    }
}

pub fn all(criterion: &mut Criterion, terrain: Terrain) {
    let binaries =
        PathBuf::from(std::env::var_os("GRID_BINARIES").expect("a run by `cargo xtask bench`"));
    for problem in PROBLEMS.split(' ') {
        let file = || {
            let mut file = NamedTempFile::new().expect("a temporary file");
            file.write_all(input(problem, terrain).as_bytes()).expect("room for an input");
            file
        };
        let run = |command: &mut Command, file: &NamedTempFile| {
            let output =
                command.stdin(file.reopen().expect("the input")).output().expect("a program");
            assert!(output.status.success(), "{command:?} failed");
            output.stdout
        };
        let plain = |file: &NamedTempFile| {
            run(Command::new(env!("CARGO_BIN_EXE_plain")).arg(problem), file)
        };
        let ours = |file: &NamedTempFile| run(&mut Command::new(binaries.join(problem)), file);
        // Routes of one length may differ in their letters.
        let gist = |_: &NamedTempFile, output: Vec<u8>| {
            Vec::from_iter(
                output.into_iter().map(|byte| if b"RDLU".contains(&byte) { b'*' } else { byte }),
            )
        };
        race(
            criterion,
            [problem, &terrain.to_string()],
            file,
            &[("base plain", &plain), ("ours", &ours)],
            gist,
        );
    }
}
