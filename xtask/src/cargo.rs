//! Calling cargo and rustc.

use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The program that an environment variable names, or else the usual one.
pub fn tool(variable: &str, usual: &str) -> Command {
    Command::new(
        env::var_os(variable).filter(|name| !name.is_empty()).unwrap_or_else(|| usual.into()),
    )
}

pub fn cargo(workspace: &Workspace) -> Command {
    let mut command = tool("CARGO", "cargo");
    command.current_dir(workspace.root()).stdin(Stdio::null());
    command
}

/// The compiler as a judge calls it.
pub fn judge_rustc(source: &Path, edition: &str, executable: &Path) -> Command {
    let mut command = tool("JUDGE_RUSTC", "rustc");
    command
        .args(["--edition", edition, "-O", "--crate-name", "main", "-o"])
        .arg(executable)
        .arg(source);
    command
}

/// Runs `command` to its end and returns its stdout. A failure carries what it printed.
pub fn output_of(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output =
        command.stdin(Stdio::null()).output().with_context(|| format!("cannot run {name}"))?;
    ensure!(
        output.status.success(),
        "{name} failed:\n{}",
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a cargo command that compiles, showing its progress, and returns the executables.
pub fn build(command: &mut Command) -> Result<Vec<(Artifact, PathBuf)>> {
    command.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit());
    let output = command.output().context("cannot run cargo")?;
    ensure!(output.status.success(), "the build failed");
    let executable = |message| match message {
        Message::CompilerArtifact(artifact) => {
            artifact.executable.clone().map(|path| (artifact, path.into()))
        }
        _ => None,
    };
    Ok(Message::parse_stream(output.stdout.as_slice()).flatten().filter_map(executable).collect())
}

/// Builds one executable target of a problem.
pub fn build_target(problem: &Problem, args: &[&str], target: &str) -> Result<PathBuf> {
    let built = build(cargo(problem.workspace).args(args).args([
        target,
        "--quiet",
        "--package",
        problem.name(),
    ]))?;
    let wanted = built.into_iter().rfind(|(artifact, _)| artifact.target.name == target);
    Ok(wanted.with_context(|| format!("{} has no target `{target}`", problem.name()))?.1)
}

pub fn release_binary(problem: &Problem) -> Result<PathBuf> {
    build_target(problem, &["build", "--release", "--bin"], problem.name())
}
