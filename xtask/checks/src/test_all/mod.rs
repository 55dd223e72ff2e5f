//! `test-all`: every test and every bundle, with a row for each package.

mod harness;
mod plain;
mod report;

use anyhow::Result;
use cargo_metadata::Package;
use grid_bundle::Bundle;
use grid_files::files_in;

use grid_testkit::internal::{CASE_TEST, FIXTURE_FILTER};
use grid_tool::Cancel;
use grid_workspace::cargo::{self, cargo};
use grid_workspace::{ProblemCrate, Workspace, folder_of};
use harness::{Status, Test};

use itertools::Itertools;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;
use std::{fmt, thread};

#[derive(clap::Args)]
pub struct Args {
    /// Test only these problems [default: the whole workspace]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,

    /// Write new and changed snapshots. A wrong answer still fails
    #[arg(long)]
    accept: bool,

    /// Run only the fixtures, which is quickest
    #[arg(long)]
    samples: bool,
}

enum Job<'a> {
    Executable(&'a Package, PathBuf),
    Docs(Command),
    Bundle(&'a ProblemCrate<'a>),
    Plain(&'a ProblemCrate<'a>, PathBuf),
}

/// The tests of one job, each with its package's name, and what a person needs to see of it.
#[derive(Default)]
struct Findings {
    tests: Vec<(String, Test)>,
    complaint: String,
}

pub fn run(args: Args, cancel: &Cancel) -> Result<bool> {
    let workspace = Workspace::find()?;
    let problems: Vec<ProblemCrate> = match &args.problems[..] {
        [] => workspace.problems().collect(),
        names => names.iter().map(|name| workspace.problem(name)).try_collect()?,
    };
    let problems = problems.into_iter().unique_by(ProblemCrate::name).collect_vec();
    let is_whole = args.problems.is_empty() && !args.samples;
    let test = |flags: &[&str]| -> Result<Command> {
        let mut command = cargo(&workspace);
        command.arg("test");
        match is_whole {
            true => command.arg("--workspace"),
            false => {
                command.args(problems.iter().flat_map(|problem| ["--package", problem.name()]))
            }
        };
        // Windows lets no build replace the xtask.exe that is running.
        if cfg!(windows) {
            command.arg("--target-dir").arg(workspace.cache("tests")?);
        }
        command.args(flags);
        Ok(command)
    };
    let only_fixtures = ["--test", "oracle"].into_iter().filter(|_| args.samples);
    let built = cargo::build(test(&["--no-run"])?.args(only_fixtures));
    let mut built = built.inspect_err(|_| say!(stdout, "0 passed, 1 failed"))?;

    // `[lib] test = false` saves building an empty test program, but must not hide a user's tests.
    for problem in problems.iter().filter(|problem| !args.samples && has_hidden_unit_tests(problem))
    {
        let flags = ["test", "--no-run", "--lib", "--package", problem.name()];
        built.extend(cargo::build(cargo(&workspace).args(flags))?);
    }

    // The tests of xtask's commands build a second workspace, and each example in the docs is a
    // program of its own. Together they would double the wait.
    let is_in_full = std::env::var_os("JUDGE_IN_FULL").is_some();
    let executables = built.into_iter().filter(|(artifact, _)| artifact.profile.test).filter_map(
        |(artifact, path)| {
            let package = workspace.packages().find(|package| package.id == artifact.package_id)?;
            let is_slow = package.name.as_str() == "xtask" && artifact.target.is_test();
            (is_in_full || !is_slow).then_some(Job::Executable(package, path))
        },
    );
    let mut jobs = executables.collect_vec();
    let has_docs =
        |problem: &ProblemCrate| problem.package.targets.iter().any(|target| target.doctest);
    let runs_docs = !args.samples && (is_whole && is_in_full || problems.iter().any(has_docs));
    if runs_docs {
        jobs.push(Job::Docs(test(&["--doc", "--no-fail-fast", "--"])?));
    }
    // The tests of our two programs take longest, so they start first.
    jobs.sort_by_key(
        |job| !matches!(job, Job::Executable(package, _) if ["xtask", "grid-course"].contains(&package.name.as_str())),
    );
    let mut findings = run_all(jobs, &workspace, &args, cancel)?;

    // A bundle would only repeat a wrong answer.
    let failures = findings
        .iter()
        .flat_map(|found| &found.tests)
        .filter(|(_, test)| test.status == Status::Failed);
    let wrong = failures
        .filter(|(_, test)| test.name.starts_with(CASE_TEST))
        .map(|(package, _)| package.clone())
        .collect_vec();
    let sound = problems
        .iter()
        .filter(|problem| !args.samples && !wrong.iter().any(|name| name == problem.name()));
    let mut jobs = sound.clone().map(Job::Bundle).collect_vec();
    // For the whole workspace, the course's own tests judge the plain programs.
    for problem in sound.filter(|_| !args.problems.is_empty()) {
        let files = files_in(&folder_of(problem.package).join("plain"), 1).unwrap_or_default();
        jobs.extend(files.into_values().map(|file| Job::Plain(problem, file)));
    }
    findings.extend(run_all(jobs, &workspace, &args, cancel)?);
    let left_to_ci =
        [(is_in_full, "the tests of xtask's commands"), (runs_docs, "the examples in the docs")];
    let left_to_ci =
        left_to_ci.iter().filter(|(has_run, _)| is_whole && !has_run).map(|&(_, what)| what);
    Ok(report::print(&workspace, &findings, &left_to_ci.collect_vec()))
}

fn has_hidden_unit_tests(problem: &ProblemCrate) -> bool {
    let sources = files_in(&folder_of(problem.package).join("src"), usize::MAX).unwrap_or_default();
    let has_tests = |text: String| ["test]", "cfg(test)"].iter().any(|mark| text.contains(mark));
    problem.package.targets.iter().any(|target| target.is_lib() && !target.test)
        && sources.values().any(|path| std::fs::read_to_string(path).is_ok_and(has_tests))
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

fn run_all(
    jobs: Vec<Job>,
    workspace: &Workspace,
    args: &Args,
    cancel: &Cancel,
) -> Result<Vec<Findings>> {
    let (count, jobs) = (jobs.len(), Mutex::new(jobs.into_iter().enumerate()));
    let work = || {
        let taken = std::iter::from_fn(|| jobs.lock().ok()?.next());
        let run = |(index, job): (usize, Job)| {
            cancel.check()?;
            say!(stderr, "[{}/{count}] {job}", index + 1);
            job.run(workspace, args)
        };
        taken.map(run).collect_vec()
    };
    thread::scope(|scope| {
        let workers = (0..cores()).map(|_| scope.spawn(work)).collect_vec();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("a worker does not panic"))
            .collect()
    })
}

impl fmt::Display for Job<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Executable(package, _) => write!(f, "testing {}", package.name),
            Self::Docs(_) => write!(f, "testing the examples in the docs"),
            Self::Bundle(problem) => write!(f, "bundling {}", problem.name()),
            Self::Plain(_, file) => write!(f, "judging {}", grid_tool::as_typed(file)),
        }
    }
}

impl Job<'_> {
    fn run(self, workspace: &Workspace, args: &Args) -> Result<Findings> {
        let (owner, (tests, complaint)) = match self {
            Self::Executable(package, path) => {
                let mut command = Command::new(path);
                command
                    .current_dir(folder_of(package))
                    .env("CARGO_MANIFEST_DIR", folder_of(package));
                command.env("INSTA_WORKSPACE_ROOT", workspace.root());
                command.env("INSTA_UPDATE", if args.accept { "always" } else { "no" });
                command.args(args.samples.then_some(FIXTURE_FILTER));
                (Some(package.name.as_str()), harness::run(command)?)
            }
            Self::Docs(command) => (None, harness::run(command)?),
            Self::Plain(problem, file) => {
                (Some(problem.name()), plain::judge(workspace, problem, &file)?)
            }
            Self::Bundle(problem) => {
                let (status, complaint) = match Bundle::checked(problem) {
                    Ok(bundle) => (
                        Status::Passed,
                        bundle
                            .warnings
                            .iter()
                            .map(|warning| format!("warning: {warning}"))
                            .join("\n"),
                    ),
                    Err(error) => (Status::Failed, format!("{error:#}")),
                };
                (Some(problem.name()), (vec![Test { name: "bundle".into(), status }], complaint))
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
