//! Trying a bundle as a judge would.

use crate::cargo::{judge_rustc, output_of, tool};
use crate::run::{Launch, Limits, Runner};
use crate::workspace::Problem;
use anyhow::{Context, Result, bail};
use grid_testkit::internal::pairs_in;
use std::fs;
use std::path::{Path, PathBuf};

/// Compiles `source`, unless the same compiler has compiled the same text before.
pub fn compile(problem: &Problem, source: &str) -> Result<PathBuf> {
    let cache = problem.workspace.cache(&format!("bundles/{}", problem.name()))?;
    let (executable, record) =
        (cache.join("main").with_extension(std::env::consts::EXE_EXTENSION), cache.join("record"));
    let (mut rustc, edition) = (tool("JUDGE_RUSTC", "rustc"), problem.package.edition.as_str());
    let version = output_of(rustc.arg("--version"))?;
    let key = format!("{rustc:?} {version} {edition}\n{source}");
    if executable.is_file() && fs::read_to_string(&record).is_ok_and(|recorded| recorded == key) {
        return Ok(executable);
    }

    // In a folder of its own, so that a path to any other file fails here as it would on the judge.
    let scratch = tempfile::tempdir_in(&cache)?;
    let (file, built) = (scratch.path().join("Main.rs"), scratch.path().join("main"));
    fs::write(&file, source)?;
    let compiled = output_of(&mut judge_rustc(&file, edition, &built));
    fs::rename(file, cache.join("Main.rs"))?;
    compiled.with_context(|| {
        format!("the bundle, kept as {}, does not compile", cache.join("Main.rs").display())
    })?;
    let _ = fs::remove_file(&record);
    fs::rename(built, &executable)?;
    fs::write(record, key)?;
    Ok(executable)
}

pub fn run_fixtures(problem: &Problem, executable: &Path) -> Result<()> {
    let mut runner = Runner::new()?;
    for pair in pairs_in(&problem.fixtures())? {
        let (mut input, expected) = pair.read()?;
        // A sample saved on Windows may have a mark that no judge's file has.
        if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(&input) {
            input = encoding.decode(&input).0.into_owned().into_bytes();
        }
        if let Some(fault) =
            runner.run(&Launch::new(executable), &input, Limits::GENEROUS)?.fault_against(&expected)
        {
            bail!("the bundle gets {} on {}:\n{}", fault.verdict, pair.name, fault.detail);
        }
    }
    Ok(())
}
