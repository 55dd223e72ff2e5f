//! `stress`: a small input on which a program is wrong, and why.

use super::marks;
use super::program_args::{HelperArgs, ProgramArgs, split_flags};
use crate::course::Course;
use crate::page;
use crate::report::{Report, Summary, example};
use crate::session::Session;
use anyhow::{Result, bail, ensure};
use grid_judge::checker::Checker;
use grid_judge::explain::{Effort, Explanation, explain, find_undefined_step};
use grid_judge::finding::Note;
use grid_judge::problem::Problem;
use grid_util::{brief, printable};
use serde_json::json;

use super::drawing::{drawing, save_picture};
use super::save::SavePaths;
use grid_judge::stress::{Counterexample, Ending, Generator, HuntBounds, HuntStats, Judge, Stress};
use grid_judge::together;
use grid_judge::trial::Trial;
use grid_problem::Seconds;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

/// An input longer than this would bury the rest of the report.
const MAX_SHOWN_BYTES: usize = 12_000;
/// Of each output on the page. No right answer is as long.
const MAX_PAGE_BYTES: usize = 8 << 20;

#[derive(Default, clap::Args)]
pub struct Args {
    /// The problem. With both --reference and --generator, it may be left out
    #[arg(required_unless_present_all = ["reference", "generator"])]
    name: Option<PathBuf>,

    #[command(flatten)]
    program: ProgramArgs,

    /// A right program to compare with, in place of the problem's solution
    #[arg(long, value_name = "PROGRAM")]
    reference: Option<PathBuf>,

    /// A program that prints an input when given a seed, in place of the problem's generator
    #[arg(long, value_name = "PROGRAM")]
    generator: Option<PathBuf>,

    /// Arguments for the generator, such as "-n 8". The seed comes after them
    #[arg(long, value_name = "ARGS", allow_hyphen_values = true, requires = "generator")]
    generator_args: Vec<String>,

    /// A program that exits with 0 or 42 if its stdin is a legal input, in place of the problem's --strict
    #[arg(long, value_name = "PROGRAM")]
    validator: Option<PathBuf>,

    #[command(flatten)]
    helpers: HelperArgs,

    /// Repeat an earlier hunt [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Hunt for this long, however many inputs that is
    #[arg(long, value_name = "N")]
    seconds: Option<Seconds>,

    /// Try this many inputs [default: 1,600 small ones, the cases of `judge`, and 60 of any size]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    inputs: Option<u64>,

    /// Stop shrinking after this long [default: 15]
    #[arg(long, value_name = "N")]
    shrink_seconds: Option<Seconds>,

    /// Give the experiments behind a hint this many times their usual time, on a slow machine
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100))]
    patience: Option<u32>,

    /// Write the input and the right answer to STEM.in and STEM.out, which must not exist
    #[arg(long, value_name = "STEM")]
    save: Option<PathBuf>,

    /// Save the right search on that input as FILE.svg or FILE.png, or the whole report as FILE.html
    #[arg(long, value_name = "FILE", value_parser = picture)]
    picture: Option<PathBuf>,

    /// Show neither the hints nor the drawing
    #[arg(long)]
    no_hints: bool,

    /// Print one object of JSON in place of the report
    #[arg(long)]
    json: bool,
}

fn picture(text: &str) -> Result<PathBuf, &'static str> {
    let suffix = Path::new(text).extension().unwrap_or_default().to_ascii_lowercase();
    ["html", "svg", "png"]
        .iter()
        .any(|known| suffix == *known)
        .then(|| text.into())
        .ok_or("expected a name that ends in .html, .svg or .png")
}

pub fn run(session: &Session, mut args: Args) -> Result<bool> {
    Report::make(session, args.json, |report| stress(report, &mut args))
}

/// Hunts for a failure of the learner's own file.
pub fn summarise(session: &Session, name: String) -> Summary {
    Report::summarise(session, |report| {
        stress(report, &mut Args { name: Some(name.into()), ..Args::default() })
    })
}

fn stress(report: &mut Report, args: &mut Args) -> Result<bool> {
    let Session { course, screen, cancel } = *report.session;
    let problem = take_problem(course, args)?;
    if let Some(problem) = problem {
        args.program.default_to_practice_file(course, problem)?;
    }
    ensure!(problem.is_some() || args.picture.is_none(), tr!("picture-needs-a-problem"));
    if let Some(problem) = problem.filter(|&problem| course.is_added(problem)) {
        ensure!(
            args.picture.is_none(),
            tr!("added-problem-is-not-drawn", name = problem.manifest().name)
        );
        if let (Some(lack @ Note::LacksReference { .. }), None) = (problem.lack(), &args.reference)
        {
            bail!(lack);
        }
    }
    let stem = args.save.as_deref().map(SavePaths::vacant).transpose()?;
    let program = args.program.prepare(report.session, problem, false)?;
    let helper =
        |role, path: &Option<PathBuf>| args.helpers.helper(report.session, role, path.as_deref());
    let (reference, validator) =
        (helper("reference", &args.reference)?, helper("validator", &args.validator)?);
    let (checker, generator_args) = (
        args.helpers.checker(report.session)?,
        split_flags("--generator-args", &args.generator_args)?,
    );
    let generator = helper("generator", &args.generator)?
        .map(|program| Generator { program, args: generator_args });
    let judge = Judge {
        is_ours: !args.program.names_a_program(),
        reference: reference.as_ref(),
        validator: validator.as_ref(),
        time_factor: args.patience.unwrap_or(1),
        ..Judge::new(problem, &program, &checker, screen, cancel)
    };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let stress = Stress::new(judge, generator, seed)?;
    screen.remark(&program.describe_limits());

    let (stats, failure) = stress
        .hunt(HuntBounds { time: args.seconds.map(Seconds::duration), inputs: args.inputs })?;
    report.hunted(seed, &stats);
    let skipped = stats
        .first_reason
        .as_ref()
        .map(|reason| Note::SkippedInputs { count: stats.skipped, reason: brief(reason, 3) });
    report.notes(skipped.into_iter().chain(program.notes()));
    let has_usual_terms = reference.is_none()
        && validator.is_none()
        && matches!(checker, Checker::Usual)
        && args.program.has_usual_limits();
    let record = |report: &mut Report, failure: &Trial| {
        if let Some(problem) = problem
            && has_usual_terms
        {
            marks::record_failure(report, problem, &program, failure);
        }
    };
    let Some(failure) = failure else {
        let failure = after_the_hunt(report, &stress, &stats, seed)?;
        failure.iter().for_each(|failure| record(report, failure));
        return Ok(failure.is_none());
    };

    let shrink_time = args.shrink_seconds.unwrap_or(Seconds::whole(15));
    let found = stress.shrink(failure, shrink_time.duration())?;
    record(report, &found.trial);
    let saved = stem.map(|stem| stem.write(&found.trial));
    let verdict = found.trial.verdict().map(|verdict| verdict.spelt_out());
    let ending = match found.ending {
        Ending::Shrunk => tr!("ending-shrunk"),
        Ending::Costly => tr!("ending-costly", size = found.trial.input_size()),
        Ending::Whole => tr!("ending-whole"),
        Ending::OutOfTime => tr!("ending-out-of-time", seconds = shrink_time.get()),
    };
    let summary = tr!(
        "failure-found",
        verdict = verdict,
        count = stats.passed + 1,
        seed = seed.to_string(),
        ending = ending
    );
    screen.say(&format!("{summary}:\n"));
    let is_shown = describe(report, &found);
    if !found.trial.is_validated {
        report.notes(problem.and_then(Problem::lack));
    }
    report.warnings(&program);
    // With no program named, our solution is the suspect, and its route proves nothing.
    if let Some(problem) = problem
        && is_shown
        && !args.no_hints
        && !judge.is_ours
        && !course.is_added(problem)
    {
        let text = drawing(problem, &found.trial, cancel)?;
        if !text.is_empty() {
            screen.say(&format!("\n{text}"));
        }
    }
    let explanation = if !args.no_hints && found.is_steady() {
        explain(&judge, Some(&stress), &found.trial, &[])?
    } else {
        Explanation::default()
    };
    report.explanation(&explanation);
    if let Some(problem) = problem
        && has_usual_terms
    {
        marks::record_in_notebook(report, problem, &program, false);
    }
    if let Some(saved) = saved {
        screen.say(&format!("\n{}", saved?));
    }
    if let Some((problem, file)) = problem.zip(args.picture.as_ref()) {
        let heading = tr!(
            "page-heading",
            verdict = verdict,
            name = problem.manifest().name,
            seed = seed.to_string()
        );
        report.summary.notes.push(program.describe_limits());
        let mut data = page::report(problem, &report.summary, MAX_PAGE_BYTES);
        data["heading"] = json!(heading);
        // The hints may be about another input than the one that is drawn.
        if let Some(sections) = data["report"].as_array_mut()
            && explanation.example.is_some()
        {
            sections.push(json!({ "kind": "", "text": format!("{summary}:") }));
            sections
                .extend(example(&found.trial, MAX_PAGE_BYTES).iter().map(|section| json!(section)));
        }
        save_picture(problem, &found.trial, &data, file, cancel)?;
        screen.say(&format!("\n{}", tr!("saved-file", file = file.display().to_string())));
    }
    Ok(false)
}

/// Some faults show on no one input: what carries over between cases, and an answer that is right by luck.
fn after_the_hunt(
    report: &mut Report,
    stress: &Stress,
    stats: &HuntStats,
    seed: u64,
) -> Result<Option<Trial>> {
    let (screen, judge) = (report.session.screen, &stress.judge);
    if together::is_how_its_site_judges(judge.program) {
        let (trial, hint) = together::run(
            judge.program,
            judge.checker,
            &mut judge.worker()?,
            &stress.passed_fixtures()?,
        )?;
        if trial.fault.is_some() {
            report.case(&trial, 0, true);
            report.explanation(&Explanation {
                hints: Vec::from_iter(hint),
                ..Explanation::default()
            });
            return Ok(Some(trial));
        }
    }
    let (count, seed, size) =
        (stats.passed, seed.to_string(), stats.largest.as_ref().map(|(_, size)| size));
    screen.explain(&match stats.untried {
        0 => tr!("no-failure", count = count, seed = seed, size = size),
        untried => tr!("hunt-was-cut-short", count = count, seed = seed, untried = untried),
    });
    let mut found = find_undefined_step(stress, Effort::THOROUGH)?;
    let lucky = found.example.take();
    lucky.iter().for_each(|trial| report.luck(trial));
    report.explanation(&found);
    Ok(lucky)
}

/// The first word is the program rather than the problem, if it can only be that.
fn take_problem<'a>(course: &'a Course, args: &mut Args) -> Result<Option<&'a dyn Problem>> {
    let Some(name) = args.name.take() else { return Ok(None) };
    match course.problem(&name.to_string_lossy()) {
        Err(_)
            if args.reference.is_some()
                && args.generator.is_some()
                && !args.program.names_a_program() =>
        {
            args.program.program = Some(name);
            Ok(None)
        }
        Err(_) if name.is_file() => {
            bail!(tr!("problem-comes-first", file = name.display().to_string()))
        }
        problem => problem.map(Some),
    }
}

/// Returns whether the input was short enough to show.
fn describe(report: &mut Report, found: &Counterexample) -> bool {
    let (input, screen) = (found.trial.case.text(), report.session.screen);
    let is_short = input.len() <= MAX_SHOWN_BYTES;
    screen.say(&if is_short {
        printable(&input)
    } else {
        format!("{}\n{}\n", brief(&input, 1), tr!("input-is-long", bytes = input.len()))
    });
    screen.say(&found.trial.answers());
    report.counterexample(&found.trial);
    report.notes(doubts(found));
    is_short
}

/// Reasons to doubt a counterexample.
fn doubts(found: &Counterexample) -> Vec<Note> {
    let ([runs, same], mut notes) = (found.reruns, Vec::new());
    if same < runs {
        notes.push(Note::NotDeterministic { same, runs });
    }
    notes.extend(found.trial.run.lacking_stand_in());
    notes
}
