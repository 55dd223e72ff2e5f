//! `judge`: a verdict for each case, and the reason for the first failure.

use crate::catalog::{Catalog, SolutionBuild};
use crate::program_args::{HelperArgs, ProgramArgs};
use crate::report::{self, Spinners};
use crate::watch::Saves;
use anyhow::{Context, Result};
use grid_files::{brief, cases_in, labelled};
use grid_judge::cases::{HardestCases, TestCase, only_legal};
use grid_judge::checker::Checker;
use grid_judge::explain::explain_judging;
use grid_judge::judging::{Judged, Judging};
use grid_judge::practice::PracticeFile;
use grid_judge::problem::Problem;
use grid_judge::run::{Verdict, interrupt};
use grid_judge::stress::Referee;
use grid_judge::worker::Worker;
use itertools::Itertools;
use std::path::PathBuf;

/// A longer input would bury the verdicts.
const SHOWN_LINES: usize = 25;
const SHOWN_BYTES: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// The problem: its name, its number, or its place in `list`
    name: String,

    /// Use this folder's inputs and answers, in place of the fixtures and the largest cases
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,

    /// Run only the fixtures, and leave out the largest cases
    #[arg(long, conflicts_with = "cases")]
    samples: bool,

    /// Also run this many generated inputs, which are the same each time
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with_all = ["cases", "samples"],
          value_parser = clap::value_parser!(u64).range(..=10_000))]
    generated: u64,

    /// Judge again each time that the program is saved, until Ctrl-C
    #[arg(long, conflicts_with = "command")]
    watch: bool,

    /// Run every case, even after several have met a limit or printed nothing
    #[arg(long)]
    all: bool,

    /// Give the verdicts only, and do not look for the cause of a failure
    #[arg(long)]
    no_hints: bool,

    #[command(flatten)]
    program: ProgramArgs,

    #[command(flatten)]
    helpers: HelperArgs,
}

pub fn run(catalog: &dyn Catalog, mut args: Args) -> Result<bool> {
    let (problem, checker) = (catalog.problem(&args.name)?, args.helpers.checker(catalog)?);
    args.program.default_to_practice_file(catalog, problem)?;
    if !args.watch {
        return judge(catalog, &args, problem, &checker);
    }
    let source_of = |problem| catalog.crate_folder(problem).map(|folder| folder.join("src"));
    let watched = match &args.program.program {
        Some(file) if file.is_file() => Some(file.clone()),
        Some(name) => source_of(catalog.problem(&name.to_string_lossy())?),
        None => source_of(problem),
    };
    let watched = watched.context("--watch needs a source file")?;
    let saves = Saves::of(&watched)?;
    loop {
        let judged = judge(catalog, &args, problem, &checker);
        interrupt::check()?;
        judged.err().inspect(|error| say!(stderr, "error: {error:#}"));
        say!(stdout, "waiting for the next save of {}; Ctrl-C ends\n", watched.display());
        saves.wait()?;
    }
}

fn judge(
    catalog: &dyn Catalog,
    args: &Args,
    problem: &dyn Problem,
    checker: &Checker,
) -> Result<bool> {
    let mut cases: Vec<TestCase> = match &args.cases {
        Some(folder) => cases_in(folder)?.iter().map(TestCase::read).try_collect()?,
        None => problem.fixtures()?,
    };
    if let Some(function) = problem.manifest().function()? {
        cases = cases.into_iter().map(|case| case.for_function(&function)).try_collect()?;
    }
    // Another folder may hold another problem's cases, or larger ones on purpose.
    let are_fixtures = args.cases.as_ref().is_none_or(|folder| {
        let fixtures = catalog.fixture_folder(problem).and_then(|own| own.canonicalize().ok());
        folder.canonicalize().ok() == fixtures
    });
    let practice_file = practice_file(catalog, args, problem, checker);
    let own = if are_fixtures { SolutionBuild::Bundle } else { SolutionBuild::Binary };
    let program = args.program.prepare(catalog, Some(problem), own)?;
    say!(stderr, "{program}");

    let mut worker = Worker::new(Some(problem))?;
    if args.program.names_a_program() && are_fixtures {
        let (legal, left_out) = only_legal(&mut worker, cases)?;
        // Such fixtures test our own solution, and are no news to a learner.
        for case in left_out.iter().filter(|_| catalog.fixture_folder(problem).is_some()) {
            say!(
                stderr,
                "note: left out {}, which a judge would not give: {}",
                case.name,
                case.reason
            );
        }
        cases = legal;
    }
    let wants_hardest = args.cases.is_none() && !args.samples;
    let hardest =
        wants_hardest.then(|| HardestCases::of(&mut worker, args.generated)).transpose()?;
    if hardest.as_ref().is_some_and(|hardest| hardest.names().next().is_none()) {
        let stress = format!("{} stress {}", catalog.invocation(), problem.manifest().name);
        say!(
            stderr,
            "note: no largest cases, for want of a generator; `{stress}` says what to add"
        );
    }

    let mut judging = Judging::new(&program, checker, cases, hardest, args.all);
    let width = judging.names_left().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut results: Vec<Judged> = Vec::new();
    while let Some(judged) = judging.next(&mut worker)? {
        let is_new = results.iter().all(|earlier| verdict_of(earlier) != verdict_of(&judged));
        print_row(&judged, width, is_new);
        results.push(judged);
    }
    let failed = results.iter().filter(|judged| judged.fault.is_some()).count();
    practice_file.map(|file| file.record(failed == 0)).transpose()?;

    if let left @ 1.. = judging.names_left().count() {
        say!(
            stdout,
            "stopped here, since more cases would fail alike; --all runs the other {left}"
        );
    }
    report::notes(&program.notes());
    report::notes(&Vec::from_iter(stderr_note(&results).into_iter().chain(chatter_note(&results))));
    if failed > 0 {
        report::warnings(&program);
    }
    if failed > 0 && !args.no_hints && args.program.names_a_program() {
        let referee =
            Referee::new(Some(problem).filter(|_| are_fixtures), &program, checker, &Spinners);
        report::explanation(catalog, &explain_judging(&referee, &results)?);
    }
    say!(stdout, "{} passed, {failed} failed", results.len() - failed);
    Ok(failed == 0)
}

/// Only the problem's own cases, checker and limits earn the mark in `list`.
fn practice_file(
    catalog: &dyn Catalog,
    args: &Args,
    problem: &dyn Problem,
    checker: &Checker,
) -> Option<PracticeFile> {
    let has_own_terms = args.cases.is_none()
        && !args.samples
        && matches!(checker, Checker::Usual)
        && args.program.time_limit.is_none()
        && args.program.memory_limit.is_none();
    let file = args.program.program.as_ref().filter(|_| has_own_terms)?;
    PracticeFile::of(&catalog.practice_folder(problem).ok()?, file)
}

fn verdict_of(judged: &Judged) -> Option<Verdict> {
    judged.fault.as_ref().map(|fault| fault.verdict)
}

/// The first failure of each kind is shown in full, and the others in their rows.
fn print_row(judged: &Judged, width: usize, is_in_full: bool) {
    let (Judged { case, run, fault }, verdict) = (judged, verdict_of(judged));
    let (ms, mb) =
        (run.report.time.as_secs_f64() * 1e3, run.report.peak_bytes as f64 / f64::from(1 << 20));
    let word = verdict.map_or("AC".to_owned(), |verdict| verdict.to_string());
    let summary = judged.summary().filter(|_| !is_in_full).map(|text| format!("  {text}"));
    say!(
        stdout,
        "{:width$}  {word:3} {ms:7.0} ms {mb:7.1} MB{}",
        case.name,
        summary.unwrap_or_default()
    );

    let Some(fault) = fault.as_ref().filter(|_| is_in_full) else { return };
    let is_small = case.input.len() <= SHOWN_BYTES && case.input.lines().count() <= SHOWN_LINES;
    let input = is_small.then(|| labelled("input", &brief(&case.input, SHOWN_LINES)));
    for part in input.iter().chain([&fault.detail]) {
        say!(stdout, "    {}", part.replace('\n', "\n    "));
    }
}

fn stderr_note(results: &[Judged]) -> Option<String> {
    let noisy = results
        .iter()
        .filter(|judged| judged.fault.is_none() && !judged.run.complaint().is_empty());
    let (count, first) = (noisy.clone().count(), noisy.into_iter().next()?);
    let complaint = first.run.complaint();
    let line = complaint.trim_start().trim_start_matches("stderr:").trim_start().lines().next()?;
    Some(format!(
        "on {count} of the right answers the program also wrote to stderr, which a judge ignores: {line}"
    ))
}

fn chatter_note(results: &[Judged]) -> Option<String> {
    let first = results
        .iter()
        .find(|judged| judged.fault.is_none() && !judged.run.chatter.trim().is_empty())?;
    Some(format!(
        "what the function prints is no part of its answer. On {}:{}",
        first.case.name,
        first.run.printed()
    ))
}
