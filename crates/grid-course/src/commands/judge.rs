//! `judge`: a verdict for each case, and the reason for the first failure.

use super::marks;
use super::program_args::{HelperArgs, ProgramArgs};
use crate::course::Course;
use crate::practice::kept;
use crate::report::{Report, Summary};
use crate::session::Session;
use crate::watch::{self, Event, Handler, Step};
use anyhow::{Context, Result};
use grid_judge::cases::{HardestCases, Known, only_legal, with_our_answer};
use grid_judge::checker::Checker;
use grid_judge::explain::{Effort, Explanation, explain_judging, find_undefined_step};
use grid_judge::finding::Note;
use grid_judge::judging::{Judging, Stop};
use grid_judge::language::Language;
use grid_judge::problem::Problem;
use grid_judge::stress::{Judge, Stress};
use grid_judge::test_case::TestCase;
use grid_judge::together;
use grid_judge::trial::Trial;
use grid_judge::worker::Worker;
use grid_util::{brief, cases_in};
use itertools::Itertools;
use std::path::PathBuf;

/// Every run of `judge` tries the same small inputs.
const SWEEP_SEED: u64 = 2;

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

    /// Neither read nor write the problem's folder.
    #[arg(skip)]
    is_apart: bool,
}

pub fn run(session: &Session, args: Args) -> Result<bool> {
    if args.watch {
        watch::run(session, &mut EachSave { course: session.course, args }).map(|()| true)
    } else {
        Report::make(session, args.json, |report| judge(report, args))
    }
}

/// Judges a file, or else the learner's own.
pub fn summarise(session: &Session, name: String, file: Option<PathBuf>) -> Summary {
    let mut args = Args { name, ..Args::default() };
    args.program.program = file;
    Report::summarise(session, |report| judge(report, args))
}

/// Judges a file of a mock test in full.
pub fn summarise_apart(
    session: &Session,
    name: String,
    file: PathBuf,
    language: &'static Language,
) -> Summary {
    let mut args = Args { name, is_apart: true, ..Args::default() };
    (args.program.program, args.program.language) = (Some(file), Some(language));
    Report::summarise(session, |report| judge(report, args))
}

/// What `--watch` does in the loop.
struct EachSave<'a> {
    course: &'a Course,
    args: Args,
}

impl Handler for EachSave<'_> {
    type Outcome = Result<bool>;
    const READS_KEYS: bool = false;

    fn watched(&self) -> Result<PathBuf> {
        let (course, mut program) = (self.course, self.args.program.clone());
        let problem = course.problem(&self.args.name)?;
        program.default_to_practice_file(course, problem)?;
        let watched = match program.program {
            Some(name) if !name.is_file() => {
                course.problem(&name.to_string_lossy()).map_or(Some(name), Problem::source_folder)
            }
            file => file.or_else(|| problem.source_folder()),
        };
        watched.with_context(|| tr!("watch-needs-a-file"))
    }

    fn on(
        &mut self,
        event: Event<Self::Outcome>,
        session: &Session,
    ) -> Result<Step<Self::Outcome>> {
        if let Event::Ended(outcome) = event {
            if let Err(error) = outcome {
                session.screen.remark(&tr!("error", reason = format!("{error:#}")));
            }
            session.screen.say(&format!(
                "{}\n",
                tr!("waiting-for-a-save", file = self.watched()?.display().to_string())
            ));
            return Ok(Step::Wait);
        }
        let args = Args { watch: false, ..self.args.clone() };
        Ok(Step::Start(Box::new(move |session| run(session, args))))
    }
}

fn judge(report: &mut Report, mut args: Args) -> Result<bool> {
    let Session { course, screen, cancel } = *report.session;
    let (problem, checker) = (course.problem(&args.name)?, args.helpers.checker(report.session)?);
    args.program.default_to_practice_file(course, problem)?;
    if let Some(exam) = course.exam() {
        exam.hand_in(course, problem)?;
        args.no_hints = true;
    }
    let mut cases = cases_of(problem, &args)?;
    // Another folder may hold another problem's cases, or larger ones on purpose.
    let are_fixtures = args.cases.as_ref().is_none_or(|folder| {
        folder.canonicalize().ok()
            == problem.fixture_folder().and_then(|own| own.canonicalize().ok())
    });
    let program = args.program.prepare(report.session, Some(problem), are_fixtures)?;
    screen.remark(&program.describe_limits());

    let mut worker = Worker::new(Some(problem), cancel)?;
    if args.program.names_a_program() && are_fixtures {
        let (legal, left_out) = only_legal(&mut worker, cases)?;
        // Such fixtures test our own solution, and are no news to a learner.
        if problem.fixture_folder().is_some() {
            report.notes(left_out);
        }
        cases = legal;
    }
    let wants_hardest = args.cases.is_none() && !args.samples;
    let hardest =
        wants_hardest.then(|| HardestCases::of(&mut worker, args.generated)).transpose()?;
    let has_generator = wants_hardest && worker.has_generator()?;
    let lack = problem.lack().filter(|_| args.cases.is_none());
    report.summary.is_partial = !matches!(lack, None | Some(Note::LacksValidator { .. }));
    if wants_hardest && !has_generator && lack.is_none() {
        report.notes([Note::NoGenerator {
            command: format!("{} stress {}", course.invocation(), problem.manifest().name),
        }]);
    }
    let stop = match (args.all, wants_hardest) {
        (true, _) => Stop::Never,
        (false, true) => Stop::BeforeLargeCases,
        (false, false) => Stop::WhenManyFailAlike,
    };

    let has_own_cases = args.cases.is_none() && !args.is_apart && args.program.names_a_program();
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
    let own_problem = if are_fixtures { Some(problem) } else { None };
    let judge = Judge::new(own_problem, &program, &checker, screen, cancel);
    let mut found = None;
    if results.iter().all(|trial| trial.fault.is_none()) {
        let is_swept =
            has_generator && args.program.names_a_program() && !report.summary.is_partial;
        found = look_further(report, judge, &mut worker, is_swept, &mut results, width)?;
    }
    let failed = results.iter().filter(|trial| trial.fault.is_some()).count();
    let is_recorded = args.cases.is_none()
        && !args.is_apart
        && matches!(checker, Checker::Usual)
        && args.program.has_usual_limits();
    let is_a_pass = failed == 0 && !args.samples && !report.summary.is_partial;
    if is_recorded {
        match results.iter().find(|trial| trial.fault.is_some()) {
            Some(failure) => marks::record_failure(report, problem, &program, failure),
            None if is_a_pass => marks::record_pass(report, problem, &program),
            None => {}
        }
    }
    if let left @ 1.. = judging.names_left().count() {
        screen.explain(&tr!("cases-left", count = left));
    }
    report.notes(program.notes());
    // A validator is missed only once there is something to shrink.
    if report.summary.is_partial || failed > 0 {
        report.notes(lack);
    }
    note_other_output(report, &results);
    if failed > 0 {
        report.warnings(&program);
    }
    if failed > 0 && !args.no_hints && args.program.names_a_program() {
        report.explanation(&found.map_or_else(|| explain_judging(&judge, &results), Ok)?);
    }
    if is_recorded {
        marks::record_in_notebook(report, problem, &program, is_a_pass);
    }
    screen.say(&tr!("passed-and-failed", passed = results.len() - failed, failed = failed));
    Ok(failed == 0)
}

/// Fixed cases always have holes. This adds the runs that a program which has passed them must also
/// pass, up to the first that fails. Returns that one's explanation, if it has come with it.
fn look_further(
    report: &mut Report,
    judge: Judge,
    worker: &mut Worker,
    is_swept: bool,
    results: &mut Vec<Trial>,
    width: usize,
) -> Result<Option<Explanation>> {
    let program = judge.program;
    if together::is_how_its_site_judges(program) {
        let (trial, hint) = together::run(program, judge.checker, worker, results)?;
        let has_failed = trial.fault.is_some();
        report.case(&trial, width, true);
        results.push(trial);
        if has_failed {
            return Ok(Some(Explanation { hints: Vec::from_iter(hint), ..Explanation::default() }));
        }
    }
    if !is_swept {
        return Ok(None);
    }
    let stress = Stress::new(judge, None, SWEEP_SEED)?;
    let (passed, failure) = stress.sweep()?;
    if let Some(failure) = failure {
        report.case(
            &Trial { name: format!("small-{}", passed + 1), ..failure.clone() },
            width,
            true,
        );
        results.push(failure);
        return Ok(None);
    }
    report.session.screen.say(&tr!("small-inputs-passed", count = passed));

    // A compiler that has no sanitizers would get the same note beside every pass.
    let mut found = find_undefined_step(&stress, Effort::BRIEF)?;
    let Some(lucky) = found.example.take() else { return Ok(None) };
    report.luck(&lucky);
    results.push(lucky);
    Ok(Some(found))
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

/// The learner's own cases and counterexamples, with our answers.
fn kept_cases(
    report: &mut Report,
    problem: &dyn Problem,
    worker: &mut Worker,
) -> Result<Vec<TestCase>> {
    let (folder, mut cases) = (report.session.course.practice_folder(problem), Vec::new());
    for (name, input) in folder.map(|folder| kept::all(&folder)).unwrap_or_default() {
        match with_our_answer(worker, &name, &input)? {
            Known::Answered(case) => cases.extend(as_called(problem, case)?),
            Known::NotLegal(reason) => report.notes([Note::LeftOut { name, reason }]),
            Known::Unanswered => {}
        }
    }
    Ok(cases)
}

/// What the program wrote beside its answers.
fn note_other_output(report: &mut Report, results: &[Trial]) {
    let passed = results.iter().filter(|trial| trial.fault.is_none());
    let noisy =
        passed.clone().filter_map(|trial| trial.run.stderr_lines().first().copied()).collect_vec();
    report.notes(
        noisy.first().map(|text| Note::WroteToStderr { count: noisy.len(), text: brief(text, 1) }),
    );
    report.notes(results.iter().find_map(|trial| trial.run.lacking_stand_in()));
    if let Some(trial) = passed.into_iter().find(|trial| !trial.run.debug_output.trim().is_empty())
    {
        report.notes([Note::FunctionPrinted { name: trial.name.clone() }]);
        if let Some(printed) = trial.run.printed() {
            report.session.screen.remark(&printed);
        }
    }
}
