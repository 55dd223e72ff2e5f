//! `judge`: a verdict for each case, and the reason for the first failure.

use crate::Session;
use crate::catalog::{Catalog, SolutionBuild};
use crate::program_args::{HelperArgs, ProgramArgs};
use crate::report::Report;
use crate::summary::Summary;
use crate::watch::{self, Happening, Step, Workbench};
use anyhow::{Context, Result};
use grid_files::{brief, cases_in};
use grid_judge::cases::{HardestCases, TestCase, only_legal, with_our_answer};
use grid_judge::checker::Checker;
use grid_judge::explain::{Explanation, explain_judging};
use grid_judge::finding::Note;
use grid_judge::judging::{Judging, Stop};
use grid_judge::language::Language;
use grid_judge::practice::{PracticeFile, kept};
use grid_judge::problem::Problem;
use grid_judge::program::Program;
use grid_judge::stress::{Referee, Trial};
use grid_judge::together;
use grid_judge::worker::Worker;
use itertools::Itertools;
use std::path::PathBuf;

#[derive(Clone, Default, clap::Args)]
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

    /// Run every case, even after a small one has failed
    #[arg(long)]
    all: bool,

    /// Give the verdicts only, and do not look for the cause of a failure
    #[arg(long)]
    no_hints: bool,

    /// Print one object of JSON in place of the report
    #[arg(long, conflicts_with = "watch")]
    json: bool,

    #[command(flatten)]
    program: ProgramArgs,

    #[command(flatten)]
    helpers: HelperArgs,
}

pub fn run(session: &Session, args: Args) -> Result<bool> {
    match args.watch {
        true => {
            watch::run(session, &mut EachSave { catalog: session.catalog, args }).map(|()| true)
        }
        false => Report::make(session, args.json, |report| judge(report, args)),
    }
}

/// Judges the learner's own file.
pub fn summarise(session: &Session, name: String) -> Summary {
    Report::summarise(session, |report| judge(report, Args { name, ..Args::default() }))
}

/// What `--watch` does in the loop.
struct EachSave<'a> {
    catalog: &'a dyn Catalog,
    args: Args,
}

impl Workbench for EachSave<'_> {
    type Outcome = Result<bool>;
    const READS_KEYS: bool = false;

    fn watched(&self) -> Result<PathBuf> {
        let (catalog, mut program) = (self.catalog, self.args.program.clone());
        let problem = catalog.problem(&self.args.name)?;
        program.default_to_practice_file(catalog, problem)?;
        let source_of = |problem| catalog.crate_folder(problem).map(|folder| folder.join("src"));
        let watched = match program.program {
            Some(name) if !name.is_file() => {
                catalog.problem(&name.to_string_lossy()).map_or(Some(name), source_of)
            }
            file => file.or_else(|| source_of(problem)),
        };
        watched.with_context(|| words!("watch-needs-a-file"))
    }

    fn on(
        &mut self,
        happening: Happening<Self::Outcome>,
        session: &Session,
    ) -> Result<Step<Self::Outcome>> {
        if let Happening::Ended(outcome) = happening {
            if let Err(error) = outcome {
                session.screen.remark(&words!("error", reason = format!("{error:#}")));
            }
            session.screen.say(&format!(
                "{}\n",
                words!("waiting-for-a-save", file = self.watched()?.display().to_string())
            ));
            return Ok(Step::Wait);
        }
        let args = Args { watch: false, ..self.args.clone() };
        Ok(Step::Start(Box::new(move |session| run(session, args))))
    }
}

fn judge(report: &mut Report, mut args: Args) -> Result<bool> {
    let Session { catalog, screen, cancel } = *report.session;
    let (problem, checker) = (catalog.problem(&args.name)?, args.helpers.checker(catalog)?);
    args.program.default_to_practice_file(catalog, problem)?;
    let mut cases = cases_of(problem, &args)?;
    // Another folder may hold another problem's cases, or larger ones on purpose.
    let are_fixtures = args.cases.as_ref().is_none_or(|folder| {
        folder.canonicalize().ok()
            == catalog.fixture_folder(problem).and_then(|own| own.canonicalize().ok())
    });
    let program = args.program.prepare(
        catalog,
        Some(problem),
        if are_fixtures { SolutionBuild::Bundle } else { SolutionBuild::Binary },
    )?;
    screen.remark(&program.terms());

    let mut worker = Worker::new(Some(problem), cancel)?;
    if args.program.names_a_program() && are_fixtures {
        let (legal, left_out) = only_legal(&mut worker, cases)?;
        // Such fixtures test our own solution, and are no news to a learner.
        report.notes(left_out.into_iter().filter(|_| catalog.fixture_folder(problem).is_some()));
        cases = legal;
    }
    let wants_hardest = args.cases.is_none() && !args.samples;
    let hardest =
        wants_hardest.then(|| HardestCases::of(&mut worker, args.generated)).transpose()?;
    if hardest.as_ref().is_some_and(|hardest| hardest.names().next().is_none()) {
        report.notes([Note::NoGenerator {
            command: format!("{} stress {}", catalog.invocation(), problem.manifest().name),
        }]);
    }
    let stop = match (args.all, wants_hardest) {
        (true, _) => Stop::Never,
        (false, true) => Stop::BeforeLargeCases,
        (false, false) => Stop::WhenManyFailAlike,
    };

    let has_own_cases = args.cases.is_none() && args.program.names_a_program();
    let kept = if has_own_cases { kept_cases(report, problem, &mut worker)? } else { Vec::new() };
    let mut judging = Judging::new(&program, &checker, cases, hardest, stop).beginning_with(kept);
    let width = judging.names_left().map(|name| name.chars().count()).max().unwrap_or(0);
    let mut results: Vec<Trial> = Vec::new();
    while let Some(trial) = judging.next(&mut worker)? {
        report.case(
            &trial,
            width,
            results.iter().all(|earlier| earlier.verdict() != trial.verdict()),
        );
        results.push(trial);
    }
    let mut explanation = None;
    if results.iter().all(|trial| trial.fault.is_none())
        && together::is_how_its_site_judges(&program)
    {
        let (trial, hint) = together::run(&program, &checker, &mut worker, &results)?;
        report.case(&trial, width, true);
        explanation = Some(Explanation { hints: Vec::from_iter(hint), ..Explanation::default() });
        results.push(trial);
    }
    let failed = results.iter().filter(|trial| trial.fault.is_some()).count();
    keep_the_mark(catalog, &args, problem, &checker, &program, &results)?;
    if let left @ 1.. = judging.names_left().count() {
        screen.explain(&words!("cases-left", count = left));
    }
    report.notes(program.notes());
    note_other_output(report, &results);
    if failed > 0 {
        report.warnings(&program);
    }
    if failed > 0 && !args.no_hints && args.program.names_a_program() {
        let referee = Referee::new(
            Some(problem).filter(|_| are_fixtures),
            &program,
            &checker,
            screen,
            cancel,
        );
        report.explanation(&explanation.map_or_else(|| explain_judging(&referee, &results), Ok)?);
    }
    screen.say(&words!("passed-and-failed", passed = results.len() - failed, failed = failed));
    Ok(failed == 0)
}

fn cases_of(problem: &dyn Problem, args: &Args) -> Result<Vec<TestCase>> {
    let cases = match &args.cases {
        Some(folder) => cases_in(folder)?.iter().map(TestCase::read).try_collect()?,
        None => problem.fixtures()?,
    };
    cases.into_iter().map(|case| as_called(problem, case)).flatten_ok().collect()
}

fn as_called(problem: &dyn Problem, case: TestCase) -> Result<Vec<TestCase>> {
    match &problem.manifest().function {
        Some(function) => case.for_function(function),
        None => Ok(vec![case]),
    }
}

/// The inputs that `run --keep` has kept, with our answers.
fn kept_cases(
    report: &mut Report,
    problem: &dyn Problem,
    worker: &mut Worker,
) -> Result<Vec<TestCase>> {
    let (folder, mut cases) = (report.session.catalog.practice_folder(problem), Vec::new());
    for (name, input) in folder.map(|folder| kept::all(&folder)).unwrap_or_default() {
        match with_our_answer(worker, &name, &input)? {
            Ok(case) => cases.extend(as_called(problem, case)?),
            Err(reason) => report.notes([Note::LeftOut { name, reason }]),
        }
    }
    Ok(cases)
}

/// Only the problem's own cases, checker and limits earn the mark in `list`. Only a wrong answer in
/// the usual build takes it back.
fn keep_the_mark(
    catalog: &dyn Catalog,
    args: &Args,
    problem: &dyn Problem,
    checker: &Checker,
    program: &Program,
    results: &[Trial],
) -> Result<()> {
    let has_own_limits = args.program.time_limit.is_none() && args.program.memory_limit.is_none();
    let has_own_terms = args.cases.is_none()
        && !args.samples
        && matches!(checker, Checker::Usual)
        && has_own_limits;
    let Some((source, _)) = program.source.as_ref().filter(|_| has_own_terms) else {
        return Ok(());
    };
    let Some(file) = catalog
        .practice_folder(problem)
        .ok()
        .and_then(|folder| PracticeFile::of(&folder, &source.path))
    else {
        return Ok(());
    };
    let is_usual_build =
        source.flags.is_empty() && Language::of_file(&source.path) == Some(source.language);
    match results.iter().find(|trial| trial.fault.is_some()) {
        None => file.record_pass(&source.text),
        Some(failure) if failure.is_wrong() && is_usual_build => {
            file.record_wrong_answer(&source.text)
        }
        Some(_) => Ok(()),
    }
}

/// What the program wrote beside its answers.
fn note_other_output(report: &mut Report, results: &[Trial]) {
    let passed = results.iter().filter(|trial| trial.fault.is_none());
    let noisy =
        passed.clone().filter_map(|trial| trial.run.stderr_lines().first().copied()).collect_vec();
    report.notes(
        noisy.first().map(|text| Note::WroteToStderr { count: noisy.len(), text: brief(text, 1) }),
    );
    report.notes(
        results
            .iter()
            .find_map(|trial| trial.run.lacking_stand_in())
            .map(|name| Note::StandInIsLacking { name }),
    );
    if let Some(trial) = passed.into_iter().find(|trial| !trial.run.debug_output.trim().is_empty())
    {
        report.notes([Note::FunctionPrinted { name: trial.name.clone() }]);
        trial.run.printed().inspect(|printed| report.session.screen.remark(printed));
    }
}
