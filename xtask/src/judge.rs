//! `judge`: a verdict for each case.

use anyhow::Result;
use grid_bundle::Bundle;
use grid_files::{brief, cases_in, fixtures_in, labelled};
use grid_judge::checker::{Checker, CheckerArgs};
use grid_judge::desk::{Desk, Kit};
use grid_judge::judge::{TestCase, largest_cases, only_legal};
use grid_judge::practice::Entry;
use grid_judge::program::{Program, ProgramArgs};
use grid_judge::run::{Verdict, interrupt};
use grid_judge::watch::Saves;
use grid_judge::workspace::{Problem, Workspace, folder_of};
use itertools::Itertools;
use std::path::PathBuf;

/// A longer input would bury the verdicts.
const SHOWN_LINES: usize = 25;
const SHOWN_BYTES: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    name: String,

    /// Use this folder's inputs and answers, in place of the fixtures and the largest cases
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,

    /// Judge again each time that the program is saved, until Ctrl-C
    #[arg(long, conflicts_with = "command")]
    watch: bool,

    #[command(flatten)]
    program: ProgramArgs,

    #[command(flatten)]
    checker: CheckerArgs,
}

pub fn run(args: Args) -> Result<bool> {
    let workspace = Workspace::find()?;
    let (problem, checker) = (workspace.problem(&args.name)?, args.checker.prepare(&workspace)?);
    if !args.watch {
        return judge(&args, &problem, &checker);
    }
    let watched = match &args.program.program {
        Some(file) if file.is_file() => file.clone(),
        Some(name) => folder_of(workspace.problem(&name.to_string_lossy())?.package).join("src"),
        None => folder_of(problem.package).join("src"),
    };
    let saves = Saves::of(&watched)?;
    loop {
        let judged = judge(&args, &problem, &checker);
        interrupt::check()?;
        judged.err().inspect(|error| say!(stderr, "error: {error:#}"));
        say!(stdout, "waiting for the next save of {}; Ctrl-C ends\n", watched.display());
        saves.wait()?;
    }
}

fn judge(args: &Args, problem: &Problem, checker: &Checker) -> Result<bool> {
    let pairs = args.cases.as_deref().map_or_else(|| fixtures_in(&problem.fixtures()), cases_in)?;
    let mut cases: Vec<TestCase> = pairs.iter().map(TestCase::read).try_collect()?;
    // Only the problem's own terms earn the mark.
    let has_own_terms = args.cases.is_none()
        && matches!(checker, Checker::Usual)
        && args.program.time_limit.is_none()
        && args.program.memory_limit.is_none();
    let entry = args
        .program
        .program
        .as_ref()
        .filter(|_| has_own_terms)
        .and_then(|file| Entry::of(problem, file));
    // Another folder may hold another problem's cases, or larger ones on purpose.
    let are_fixtures = args
        .cases
        .as_ref()
        .is_none_or(|folder| folder.canonicalize().ok() == problem.fixtures().canonicalize().ok());
    // The bundle is what a judge would run, and builds sooner, but only the binary reads every form.
    let program = match (are_fixtures && !args.program.names_a_program())
        .then(|| Bundle::compiled(problem))
    {
        Some(Ok(bundle)) => args.program.prepare_own(bundle.executable, problem)?,
        _ => args.program.prepare(problem.workspace, Some(problem))?,
    };
    say!(stderr, "{program}");

    let kit = Kit::new(*problem);
    let mut desk = Desk::new(Some(&kit))?;
    if args.program.names_a_program() && are_fixtures {
        let (legal, left_out) = only_legal(&mut desk, cases)?;
        left_out.iter().for_each(|case| {
            say!(
                stderr,
                "note: left out {}, which a judge would not give: {}",
                case.name,
                case.reason
            )
        });
        cases = legal;
    }
    if args.cases.is_none() {
        let largest = largest_cases(&mut desk)?;
        if largest.is_empty() {
            say!(
                stderr,
                "note: no largest cases, for want of a generator; \
                 `cargo xtask stress {}` says what to add",
                problem.name()
            );
        }
        cases.extend(largest);
    }
    let has_passed = report(&mut desk, &program, checker, &cases)?;
    entry.map(|entry| entry.record(has_passed)).transpose()?;
    Ok(has_passed)
}

fn report(
    desk: &mut Desk,
    program: &Program,
    checker: &Checker,
    cases: &[TestCase],
) -> Result<bool> {
    let (width, mut failed) =
        (cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0), 0);
    for case in cases {
        let run = program.run(&mut desk.runner, &case.input)?;
        let fault = checker.fault(desk, &case.input, &case.expected, &run)?;
        let verdict = fault.as_ref().map_or("AC".to_owned(), |fault| fault.verdict.to_string());
        let (ms, mb) = (
            run.report.time.as_secs_f64() * 1e3,
            run.report.peak_bytes as f64 / f64::from(1 << 20),
        );
        say!(stdout, "{:width$}  {verdict:3} {ms:7.0} ms {mb:7.1} MB", case.name);
        let Some(fault) = fault else { continue };
        let is_small = case.input.len() <= SHOWN_BYTES && case.input.lines().count() <= SHOWN_LINES;
        if is_small && matches!(fault.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            say!(
                stdout,
                "    {}",
                labelled("input", &brief(&case.input, SHOWN_LINES)).replace('\n', "\n    ")
            );
        }
        say!(stdout, "    {}", fault.detail.replace('\n', "\n    "));
        failed += 1;
    }
    program.close_calls().inspect(|note| say!(stderr, "note: {note}"));
    say!(stdout, "{} passed, {failed} failed", cases.len() - failed);
    Ok(failed == 0)
}
