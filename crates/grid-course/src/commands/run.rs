//! `run`: the user's program on an input of their own.

use crate::session::Session;

use super::marks;
use super::pasted::tests_in;
use super::program_args::ProgramArgs;
use crate::practice::kept;
use crate::report::{Report, Summary};
use anyhow::{Result, ensure};
use grid_judge::cases::{Known, with_our_answer};
use grid_judge::checker::Checker;
use grid_judge::describe::shortened;
use grid_judge::explain::{Playback, explain_judging, play};
use grid_judge::finding::Note;
use grid_judge::language::Language;
use grid_judge::problem::Problem;
use grid_judge::program::Program;
use grid_judge::run::Run;
use grid_judge::stress::Judge;
use grid_judge::test_case::TestCase;
use grid_judge::trial::Trial;
use grid_judge::worker::Worker;
use grid_util::{as_typed, printable};
use std::path::PathBuf;

/// Of each output. No right answer has more.
const SHOWN_LINES: usize = 2000;

#[derive(Clone, Default, clap::Args)]
pub struct Args {
    /// The problem: its name, its number, or its place in `list`
    pub name: String,

    /// The input [default: standard input]
    pub file: Option<PathBuf>,

    /// Keep the input as a case, which `judge` then runs first
    #[arg(long)]
    keep: bool,

    /// The program to run [default: your file for this problem]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,

    /// c, c++, rust, java, kotlin, python, pypy, javascript or go [default: by the suffix]
    #[arg(long, value_name = "NAME")]
    language: Option<&'static Language>,
}

impl Args {
    pub fn for_problem(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    fn prepare(&self, session: &Session, problem: &dyn Problem) -> Result<Program> {
        let (program, language) = (self.program.clone(), self.language);
        let mut args = ProgramArgs { program, language, ..ProgramArgs::default() };
        args.default_to_practice_file(session.course, problem)?;
        ensure!(args.names_a_program(), tr!("run-needs-a-program"));
        args.prepare(session, Some(problem), false)
    }
}

pub fn run(session: &Session, args: &Args, input: &[u8]) -> Result<bool> {
    Report::make(session, false, |report| run_on(report, args, input))
}

pub fn summarise(session: &Session, args: &Args, input: &[u8]) -> Summary {
    Report::summarise(session, |report| run_on(report, args, input))
}

/// Returns whether each test was legal, and had its right answer.
fn run_on(report: &mut Report, args: &Args, input: &[u8]) -> Result<bool> {
    let Session { course, screen, cancel } = *report.session;
    let problem = course.problem(&args.name)?;
    let (program, mut worker) =
        (args.prepare(report.session, problem)?, Worker::new(Some(problem), cancel)?);
    let (tests, mut trials) = (tests_in(problem, &mut worker, input)?, Vec::new());
    for input in &tests {
        let case = with_our_answer(&mut worker, "", input)?;
        // The answer to an input that is not legal is taken to be about as long as that input.
        let (input, expected) = match &case {
            Known::Answered(case) => (&case.input, &case.expected),
            _ => (input, input),
        };
        let run = program.run(&mut worker.runner, input, Some(expected))?;
        show_output(report, &run);
        let case = match case {
            Known::Answered(case) => case,
            Known::Unanswered => {
                let fault = run.fault().inspect(|fault| screen.say(&fault.summary(&run, "")));
                let case = TestCase::new("", input.as_bytes(), String::new());
                trials.push(Trial { expected: None, ..Trial::of_case(case, run, fault) });
                continue;
            }
            Known::NotLegal(reason) => {
                run.fault().inspect(|fault| screen.say(&fault.summary(&run, "")));
                report.notes([Note::InputIsNotLegal { reason }]);
                continue;
            }
        };
        let fault = Checker::Usual.fault(&mut worker, &case.input, &case.expected, &run)?;
        screen.say(&format!("{}\n{}\n", tr!("the-right-answer"), shown(&case.expected)));
        screen.explain(&fault.as_ref().map_or(tr!("accepted"), |fault| {
            format!("{}: {}", fault.verdict().spelt_out(), fault.summary(&run, &case.expected))
        }));
        trials.push(Trial::of_case(case, run, fault));
    }
    if args.keep {
        screen.explain(&keep(report.session, &args.name, input)?);
    }
    if let Some(failure) = trials.iter().find(|trial| trial.fault.is_some()) {
        report.counterexample(failure);
        if worker.validates() {
            marks::record_failure(report, problem, &program, failure);
        }
    } else if let Some(first) = trials.first() {
        report.own_input(first);
    }
    report.summary.is_partial = trials.iter().any(|trial| trial.expected.is_none());
    if report.summary.is_partial {
        report.notes(problem.lack());
    } else if !worker.validates() && course.exam().is_none() {
        report.notes([Note::LacksValidator { name: problem.manifest().name.clone() }]);
    }
    let judge = Judge::new(Some(problem), &program, &Checker::Usual, screen, cancel);
    if course.exam().is_none() {
        report.explanation(&explain_judging(&judge, &trials)?);
    }
    if worker.validates() {
        marks::record_in_notebook(report, problem, &program, false);
    }
    Ok(trials.iter().filter(|trial| trial.fault.is_none()).count() == tests.len())
}

fn shown(text: &str) -> String {
    printable(&shortened(text.trim_end().lines().collect(), SHOWN_LINES))
}

fn show_output(report: &Report, run: &Run) {
    let screen = report.session.screen;
    let beside = [(tr!("it-printed"), &run.debug_output), (tr!("it-wrote-to-stderr"), &run.stderr)];
    for (heading, text) in beside.iter().filter(|(_, text)| !text.trim().is_empty()) {
        screen.say(&format!("{heading}\n{}\n", shown(text)));
    }
    let answer = Some(shown(&run.stdout)).filter(|answer| !answer.is_empty());
    let answer = answer.unwrap_or_else(|| tr!("nothing-printed"));
    screen.say(&format!("{}\n{answer}\n", tr!("your-answer")));
}

/// Keeps each legal test of an input. Returns what to tell the user.
pub fn keep(session: &Session, name: &str, input: &[u8]) -> Result<String> {
    let problem = session.course.problem(name)?;
    let (mut worker, mut kept_as) = (Worker::new(Some(problem), session.cancel)?, None);
    for input in tests_in(problem, &mut worker, input)? {
        if let Known::Answered(case) = with_our_answer(&mut worker, "", &input)? {
            kept_as = Some(kept::add(&session.course.practice_folder(problem)?, &case.input)?);
        }
    }
    Ok(kept_as.map_or(tr!("illegal-input-is-not-kept"), |file| {
        tr!("input-is-kept", file = as_typed(&file))
    }))
}

/// The user's search on an input, or on a sample if there is none. `None` if it cannot be watched.
pub fn playback(session: &Session, args: &Args, input: Option<&[u8]>) -> Result<Option<Playback>> {
    let Session { course, screen, cancel } = *session;
    let problem = course.problem(&args.name)?;
    let program = args.prepare(session, problem)?;
    let sample = problem.first_sample().map(|case| case.input.into_bytes()).unwrap_or_default();
    let mut worker = Worker::new(Some(problem), cancel)?;
    let Some(input) = tests_in(problem, &mut worker, input.unwrap_or(&sample))?.into_iter().next()
    else {
        return Ok(None);
    };
    play(&Judge::new(Some(problem), &program, &Checker::Usual, screen, cancel), &input)
}
