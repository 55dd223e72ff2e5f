//! Judging one of a problem's plain programs on its fixtures.

use super::harness::{Status, Test};
use anyhow::{Context, Result};
use grid_testkit::internal::SKIPPED_TEST;
use grid_workspace::{ProblemCrate, Workspace};
use serde_json::Value;
use std::path::Path;
use std::process::Command;

/// Returns the test and, if it failed, the judge's report.
pub fn judge(
    workspace: &Workspace,
    problem: &ProblemCrate,
    file: &Path,
) -> Result<(Vec<Test>, String)> {
    let mut judge =
        Command::new(std::env::var_os("XTASK").context("run this as `cargo xtask test-all`")?);
    // The limit only has to end a program that hangs. Speed is for benchmarks to judge.
    judge.args([
        "judge",
        problem.name(),
        "--samples",
        "--no-hints",
        "--json",
        "--time-limit",
        "60",
    ]);
    let output = judge.arg(file).current_dir(workspace.root()).output()?;
    let report: Value = serde_json::from_slice(&output.stdout)
        .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
    let name = format!("plain/{}", file.file_name().unwrap_or_default().display());
    let (name, status, complaint) = match report["findings"][0]["code"].as_str() {
        _ if output.status.success() => (name, Status::Passed, String::new()),
        Some("tool-is-missing") => (
            format!("{SKIPPED_TEST}{name}, for want of its language"),
            Status::Ignored,
            String::new(),
        ),
        _ => {
            let command =
                format!("cargo xtask judge {} {}", problem.name(), grid_tool::as_typed(file));
            let complaint = format!("{name} gets {}. `{command}` says why.", report["verdict"]);
            (name, Status::Failed, complaint)
        }
    };
    Ok((vec![Test { name, status }], complaint))
}
