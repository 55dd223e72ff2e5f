//! Trying a bundle as a judge would.

use anyhow::{Context, Result, bail};
use grid_judge::checker::Checker;
use grid_judge::problem::Problem;
use grid_judge::run::{Launch, Limits, interrupt};
use grid_judge::tool::{output_of, tool};
use grid_judge::worker::Worker;
use grid_workspace::cargo::is_about_a_package;
use grid_workspace::{BuiltProblem, ProblemCrate};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Compiles `source`, unless the same compiler has compiled the same text before. The text is kept
/// under `name`, for an error to point into.
pub fn compile(problem: &ProblemCrate, source: &str, name: &str) -> Result<PathBuf> {
    let cache = problem.workspace.cache(&format!("bundles/{}", problem.name()))?;
    let program = Path::new("main").with_extension(env::consts::EXE_EXTENSION);
    let (executable, record) = (cache.join(&program), cache.join("record"));
    let (mut rustc, edition) = (tool("JUDGE_RUSTC", "rustc"), problem.package.edition.as_str());
    let version = output_of(tool("JUDGE_RUSTC", "rustc").arg("--version"))?;
    let key = format!("{rustc:?} {version} {edition}\n{source}");
    if executable.is_file() && fs::read_to_string(&record).is_ok_and(|recorded| recorded == key) {
        return Ok(executable);
    }

    interrupt::catch()?;
    // Alone in a folder and without cargo's variables, so that what a judge lacks is lacking here.
    let scratch = tempfile::tempdir_in(&cache)?;
    let (file, built) = (scratch.path().join(name), scratch.path().join(program));
    fs::write(&file, source)?;
    for (variable, _) in
        env::vars_os().filter(|(variable, _)| is_about_a_package(&variable.to_string_lossy()))
    {
        rustc.env_remove(variable);
    }
    rustc.args(["--edition", edition, "-O", "--crate-name", "main", "-o"]).arg(&built).arg(&file);
    let compiled = output_of(rustc.arg(format!(
        "--remap-path-prefix={}={}",
        scratch.path().display(),
        cache.display()
    )));
    fs::rename(file, cache.join(name))?;
    interrupt::check()?;
    compiled.with_context(|| {
        format!("the bundle, kept as {}, does not compile", cache.join(name).display())
    })?;
    let _ = fs::remove_file(&record);
    fs::rename(built, &executable)?;
    fs::write(record, key)?;
    Ok(executable)
}

pub fn run_fixtures(problem: &ProblemCrate, executable: &Path) -> Result<()> {
    let problem = BuiltProblem::new(*problem);
    let mut worker = Worker::new(Some(&problem))?;
    let function = problem.manifest().function()?;
    for mut case in problem.fixtures()? {
        if let Some(function) = &function {
            case = case.for_function(function)?;
        }
        let run = worker.runner.run(
            &Launch::new(executable).in_scratch(),
            &case.input,
            Limits::GENEROUS,
        )?;
        if let Some(fault) = Checker::Usual.fault(&mut worker, &case.input, &case.expected, &run)? {
            bail!("the bundle gets {} on {}:\n{}", fault.verdict, case.name, fault.detail);
        }
    }
    Ok(())
}
