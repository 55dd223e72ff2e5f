//! Trying a bundle as a judge would.

use anyhow::{Context, Result, ensure};
use grid_files::{brief, fixtures_in, has_same_words, labelled, text_of};
use grid_problem::function::Function;
use grid_testkit::Output;
use grid_testkit::internal::{REPLY_MARK, Reply, Request, SERVE_FLAG};
use grid_tool::{output_of, tool};
use grid_workspace::ProblemCrate;
use grid_workspace::cargo::{is_about_a_package, oracle_and_binary};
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

    compiled.with_context(|| {
        format!("the bundle, kept as {}, does not compile", cache.join(name).display())
    })?;
    let _ = fs::remove_file(&record);
    fs::rename(built, &executable)?;
    fs::write(record, key)?;
    Ok(executable)
}

pub fn run_fixtures(problem: &ProblemCrate, executable: &Path) -> Result<()> {
    for pair in fixtures_in(&problem.fixtures())? {
        let (mut input, mut expected) =
            pair.read().map(|(input, expected)| (text_of(&input), expected))?;
        if let Some(function) = &problem.manifest.function {
            let tests = function
                .tests_in(&input)
                .ok()
                .with_context(|| format!("{} does not fit the function's signature", pair.name))?;
            (input, expected) = (tests.concat(), Function::answers_in(&expected).join("\n"));
        }
        let output = Output::of(executable, &[], input.as_bytes())?;
        let actual = output.stdout();
        ensure!(
            output.code() == Some(0)
                && (has_same_words(&expected, actual)
                    || is_accepted(problem, [&input, &expected, actual])?),
            "the bundle fails on {}:\n{}\n{}",
            pair.name,
            labelled("expected", &brief(&expected, 8)),
            labelled("actual", &brief(&output.to_string(), 8))
        );
    }
    Ok(())
}

/// Whether the problem has a checker that takes this input, right answer and other answer.
fn is_accepted(problem: &ProblemCrate, texts: [&str; 3]) -> Result<bool> {
    let Some([oracle, _]) = oracle_and_binary(problem)? else { return Ok(false) };
    let request = serde_json::to_vec(&Request::Check(texts.map(str::to_owned)))?;
    let output = Output::of(&oracle, &[SERVE_FLAG], &request)?;
    let (_, reply) = output.stdout().rsplit_once(REPLY_MARK).context("the oracle gave no reply")?;
    Ok(matches!(serde_json::from_str(reply)?, Reply::Ruling(Ok(()))))
}
