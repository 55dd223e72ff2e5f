//! `test-all`: every test and every bundle, with a row for each package.

mod harness;

use crate::cargo::{self, cargo};
use crate::run::interrupt;
use crate::workspace::{Problem, Workspace, folder_of};
use crate::{bundle, exit_code, table};
use anyhow::Result;
use cargo_metadata::Package;
use harness::{Status, Test};
use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode};

#[derive(clap::Args)]
pub struct Args {
    /// Test only these problems [default: the whole workspace]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,

    /// Write new and changed snapshots. A wrong answer still fails
    #[arg(long)]
    accept: bool,
}

enum Job<'a> {
    Executable(&'a Package, PathBuf),
    Docs(Command),
    Bundle(&'a Problem<'a>),
}

/// The tests of one job, each with its package's name, and what a person needs to see of it.
#[derive(Default)]
struct Findings {
    tests: Vec<(String, Test)>,
    complaint: String,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let (problems, selection): (Vec<Problem>, Vec<&str>) = match &args.problems[..] {
        [] => (workspace.problems().collect(), vec!["--workspace"]),
        names => (
            names.iter().unique().map(|name| workspace.problem(name)).try_collect()?,
            names.iter().flat_map(|name| ["--package", name]).collect(),
        ),
    };
    let test = |flags: &[&str]| {
        let mut command = cargo(&workspace);
        command.arg("test").args(flags).args(&selection);
        command
    };
    let built =
        cargo::build(&mut test(&["--no-run"])).inspect_err(|_| println!("0 passed, 1 failed"))?;

    let executables = built.into_iter().filter(|(artifact, _)| artifact.profile.test).filter_map(
        |(artifact, path)| {
            Some(Job::Executable(
                workspace.packages().find(|package| package.id == artifact.package_id)?,
                path,
            ))
        },
    );
    let docs = Job::Docs(test(&["--doc", "--no-fail-fast"]));
    let mut jobs = executables.chain([docs]).chain(problems.iter().map(Job::Bundle)).collect_vec();
    // xtask's own tests take longest, so they start first.
    jobs.sort_by_key(
        |job| !matches!(job, Job::Executable(package, _) if package.name == env!("CARGO_PKG_NAME")),
    );

    let progress = ProgressBar::new(jobs.len() as u64);
    let findings = jobs
        .into_iter()
        .par_bridge()
        .map(|job| job.run(&workspace, args.accept))
        .inspect(|_| progress.inc(1));
    let findings: Result<Vec<Findings>> = findings.collect();
    progress.finish_and_clear();
    report(&workspace, &findings?)
}

impl Job<'_> {
    fn run(self, workspace: &Workspace, is_accepting: bool) -> Result<Findings> {
        interrupt::check()?;
        let (owner, (tests, complaint)) = match self {
            Self::Executable(package, path) => {
                let mut command = Command::new(path);
                command
                    .current_dir(folder_of(package))
                    .env("CARGO_MANIFEST_DIR", folder_of(package));
                command.env("INSTA_WORKSPACE_ROOT", workspace.root());
                command.env("INSTA_UPDATE", if is_accepting { "always" } else { "no" });
                (Some(package.name.as_str()), harness::run(command)?)
            }
            Self::Docs(command) => (None, harness::run(command)?),
            Self::Bundle(problem) => {
                let complaint = bundle::checked(problem).err().map(|error| format!("{error:#}"));
                let status = if complaint.is_some() { Status::Failed } else { Status::Passed };
                (
                    Some(problem.name()),
                    (vec![Test { name: "bundle".into(), status }], complaint.unwrap_or_default()),
                )
            }
        };
        // A doctest's name starts with its file.
        let package_of = |test: &Test| {
            let file = workspace.root().join(&test.name);
            let package = workspace.packages().find(|package| file.starts_with(folder_of(package)));
            owner.or(package.map(|package| package.name.as_str())).unwrap_or("doctests").to_owned()
        };
        let complaint = if complaint.is_empty() {
            complaint
        } else {
            format!("==== {}\n{complaint}\n\n", owner.unwrap_or("doctests"))
        };
        Ok(Findings {
            tests: tests.into_iter().map(|test| (package_of(&test), test)).collect(),
            complaint,
        })
    }
}

fn report(workspace: &Workspace, findings: &[Findings]) -> Result<ExitCode> {
    let mut out = io::stdout();
    write!(out, "{}", findings.iter().map(|found| &found.complaint).sorted().join(""))?;
    let tests = findings
        .iter()
        .flat_map(|found| &found.tests)
        .sorted_by_key(|(package, test)| (package, &test.name))
        .collect_vec();
    let having = |status: Status| tests.iter().filter(move |(_, test)| test.status == status);

    let rows = workspace.packages().map(|package| package.name.as_str()).filter_map(|name| {
        let count = |status: Status| having(status).filter(|(package, _)| package == name).count();
        let (passed, failed) = (count(Status::Passed), count(Status::Failed));
        let result = if failed == 0 { "ok" } else { "FAILED" };
        (passed + failed > 0).then(|| {
            vec![name.to_owned(), passed.to_string(), failed.to_string(), result.to_owned()]
        })
    });
    writeln!(
        out,
        "{}\n",
        table::render(["crate", "passed", "failed", "result"].map(String::from).into(), rows)
    )?;

    let is_snapshot = |test: &Test| test.name.starts_with("snapshot of ");
    let missing = having(Status::Ignored).filter(|(_, test)| is_snapshot(test));
    for (package, tests) in &missing.chunk_by(|(package, _)| package) {
        let names = tests.map(|(_, test)| test.name.trim_start_matches("snapshot of ")).join(", ");
        writeln!(out, "{package} has no snapshot yet of {names}.\n  {}", how_to_accept(package))?;
    }
    for (package, test) in having(Status::Failed) {
        writeln!(out, "FAILED {package}: {}", test.name)?;
    }
    let (snapshots, others): (Vec<_>, Vec<_>) =
        having(Status::Failed).copied().partition(|(_, test)| is_snapshot(test));
    for package in
        snapshots.iter().map(|(package, _)| package).dedup().filter(|_| others.is_empty())
    {
        writeln!(out, "If the new output is right: {}", how_to_accept(package))?;
    }
    let failed = having(Status::Failed).count();
    writeln!(out, "{} passed, {failed} failed", having(Status::Passed).count())?;
    Ok(exit_code(failed == 0))
}

fn how_to_accept(package: &str) -> String {
    format!(
        "Accept with `cargo xtask test-all {package} --accept`, then read crates/{package}/tests/snapshots."
    )
}
