//! `judge`: a verdict for each case.

use crate::oracle::Oracle;
use crate::run::{Launch, Limits, ProgramArgs, Runner};
use crate::workspace::Workspace;
use crate::{cargo, exit_code};
use anyhow::{Result, bail};
use grid_testkit::Terrain;
use grid_testkit::internal::{Recipe, pairs_in};
use itertools::Itertools;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    name: String,

    /// Use this folder's .in and .out pairs, in place of the fixtures and the largest cases
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,

    #[command(flatten)]
    program: ProgramArgs,
}

struct TestCase {
    name: String,
    input: Vec<u8>,
    expected: String,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.name)?;
    let limits = args.program.limits(&problem)?;
    let mut cases = Vec::new();
    for pair in pairs_in(args.cases.as_ref().unwrap_or(&problem.fixtures()))? {
        let (input, expected) = pair.read()?;
        cases.push(TestCase { name: pair.name, input, expected });
    }

    let (program, mut runner) = (args.program.prepare()?, Runner::new()?);
    let ours = || cargo::release_binary(&problem).map(Launch::new);
    if args.cases.is_none() && Oracle::exists_for(&problem) {
        cases.extend(largest_cases(&mut runner, &Oracle::build(&problem)?, &ours()?)?);
    } else if args.cases.is_none() {
        eprintln!(
            "note: no largest cases, for want of a generator; `cargo xtask stress {}` says what to add",
            args.name
        );
    }
    let launch = program.as_ref().map_or_else(ours, |program| Ok(program.launch.clone()))?;

    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let (mut out, mut failed) = (io::stdout(), 0);
    for case in &cases {
        let run = runner.run(&launch, &case.input, limits)?;
        let fault = run.fault_against(&case.expected);
        let verdict = fault.as_ref().map_or("AC".to_owned(), |fault| fault.verdict.to_string());
        let (ms, mb) = (
            run.report.time.as_secs_f64() * 1e3,
            run.report.peak_bytes as f64 / f64::from(1 << 20),
        );
        writeln!(out, "{:width$}  {verdict:3} {ms:7.0} ms {mb:7.1} MB", case.name)?;
        if let Some(fault) = fault {
            writeln!(out, "    {}", fault.detail.replace('\n', "\n    "))?;
            failed += 1;
        }
    }
    writeln!(out, "{} passed, {failed} failed", cases.len() - failed)?;
    Ok(exit_code(failed == 0))
}

/// One on each terrain, with our solution's answers.
fn largest_cases(runner: &mut Runner, oracle: &Oracle, ours: &Launch) -> Result<Vec<TestCase>> {
    let mut cases = Vec::new();
    for terrain in Terrain::all() {
        let (name, input) = (
            format!("largest-{terrain}"),
            oracle.generate(runner, Recipe::largest(terrain))?.text(),
        );
        let run = runner.run(&ours.with(["--strict"]), input.as_bytes(), Limits::GENEROUS)?;
        if let Some(fault) = run.fault() {
            bail!("our solution has no answer for the generated case {name}: {}", fault.detail);
        }
        cases.push(TestCase { name, input: input.into_bytes(), expected: run.stdout });
    }
    // A generator that draws no terrain makes the same case each time.
    Ok(cases.into_iter().unique_by(|case| crc32fast::hash(&case.input)).collect())
}
