//! `stress`: a small input on which a program is wrong, and why.

use crate::catalog::{Catalog, SolutionBuild};
use crate::program_args::{HelperArgs, ProgramArgs, words};
use crate::report::{self, Spinners};
use anyhow::{Context, Result, bail, ensure};
use grid_files::brief;
use grid_judge::explain::{Explanation, explain, find_undefined_step};
use grid_judge::problem::Problem;
use grid_judge::program::Program;
use grid_judge::run::Seconds;
use grid_judge::stress::{Counterexample, Ending, Generator, HuntBounds, Referee, Stem, Stress};
use grid_judge::stress::{InputSize, PageNote, PageReport, drawing, save_picture};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

/// An input longer than this would bury the rest of the report.
const MOST_SHOWN_BYTES: usize = 12_000;

#[derive(clap::Args)]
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

    /// Stop hunting after this long [default: 10, or as long as the largest inputs take]
    #[arg(long, value_name = "N")]
    seconds: Option<Seconds>,

    /// Stop hunting after this many inputs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    inputs: Option<u64>,

    /// Stop shrinking after this long
    #[arg(long, value_name = "N", default_value = "15")]
    shrink_seconds: Seconds,

    /// Give the experiments behind a hint this many times their usual time, on a slow machine
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
    patience: u32,

    /// Write the input and the right answer to STEM.in and STEM.out, which must not exist
    #[arg(long, value_name = "STEM")]
    save: Option<PathBuf>,

    /// Save the right search on that input as FILE.svg or FILE.png, or the whole report as FILE.html
    #[arg(long, value_name = "FILE", value_parser = picture)]
    picture: Option<PathBuf>,

    /// Show neither the hints nor the drawing
    #[arg(long)]
    no_hints: bool,
}

fn picture(text: &str) -> Result<PathBuf, &'static str> {
    let suffix = Path::new(text).extension().unwrap_or_default().to_ascii_lowercase();
    ["html", "svg", "png"]
        .iter()
        .any(|known| suffix == *known)
        .then(|| text.into())
        .ok_or("expected a name that ends in .html, .svg or .png")
}

pub fn run(catalog: &dyn Catalog, mut args: Args) -> Result<bool> {
    let problem = take_problem(catalog, &mut args)?;
    problem.map(|problem| args.program.default_to_practice_file(catalog, problem)).transpose()?;
    ensure!(
        problem.is_some() || args.picture.is_none(),
        "--picture needs a problem's name, since its solution does the drawing"
    );
    let stem = args.save.as_deref().map(Stem::vacant).transpose()?;
    let program = args.program.prepare(catalog, problem, SolutionBuild::Binary)?;
    let helper = |role, path: &Option<PathBuf>| args.helpers.helper(catalog, role, path.as_deref());
    let (reference, validator) =
        (helper("reference", &args.reference)?, helper("validator", &args.validator)?);
    let checker = args.helpers.checker(catalog)?;
    let generator_args = words("--generator-args", &args.generator_args)?;
    let generator = helper("generator", &args.generator)?
        .map(|program| Generator { program, args: generator_args });
    let referee = Referee {
        is_ours: !args.program.names_a_program(),
        reference: reference.as_ref(),
        validator: validator.as_ref(),
        patience: args.patience,
        ..Referee::new(problem, &program, &checker, &Spinners)
    };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let stress = Stress::new(referee, generator, seed)?;
    say!(stderr, "{program}");

    let (tally, failure) = stress
        .hunt(HuntBounds { time: args.seconds.map(Seconds::duration), inputs: args.inputs })?;
    if let Some(reason) = &tally.first_reason {
        say!(
            stderr,
            "note: skipped {} generated inputs that are not legal; of the first: {}",
            tally.skipped,
            brief(reason, 3)
        );
    }
    report::notes(&program.notes());
    let Some(failure) = failure else {
        say!(
            stdout,
            "no failure in {} inputs (seed {seed}); the largest was {}",
            tally.passed,
            tally.largest
        );
        return check_for_luck(catalog, &stress);
    };
    let found = stress.narrow(failure, args.shrink_seconds.duration())?;
    let saved = stem.map(|stem| stem.write(&found.trial));
    let progress = match found.ending {
        Ending::Shrunk => "shrunk".to_owned(),
        Ending::Costly => format!(
            "it is {}, and stays whole, since a smaller one may be fast enough",
            InputSize::of(&found.trial.case)
        ),
        Ending::Whole => "the smallest that the generator made".to_owned(),
        Ending::OutOfTime => format!(
            "shrinking hit its time cap of {} s, which --shrink-seconds raises",
            args.shrink_seconds.get()
        ),
    };
    let verdict = found.trial.verdict().context("a failure has a verdict")?;
    let summary = format!("{verdict} after {} inputs (seed {seed}); {progress}", tally.passed + 1);
    say!(stdout, "{summary}:\n");
    let is_shown = describe(&found);

    report::warnings(&program);

    // With no program named, our solution is the suspect, and its route proves nothing.
    if let Some(problem) = problem.filter(|_| is_shown && !args.no_hints && !referee.is_ours) {
        let drawn = Some(drawing(problem, &found.trial)?).filter(|text| !text.is_empty());
        drawn.inspect(|text| say!(stdout, "\n{text}"));
    }
    let explanation = match !args.no_hints && found.is_steady() {
        true => explain(&referee, Some(&stress), &found.trial)?,
        false => Explanation::default(),
    };
    report::explanation(catalog, &explanation);
    saved.transpose()?.inspect(|saved| say!(stdout, "\nsaved {saved}"));
    if let Some((problem, file)) = problem.zip(args.picture.as_ref()) {
        let heading = format!("{verdict} on {}, with the seed {seed}", problem.manifest().name);
        let notes = page_notes(catalog, summary, &program, &found, &explanation);
        save_picture(problem, &found.trial, &PageReport { heading, notes }, file)?;
        say!(stdout, "\nsaved {}", file.display());
    }
    Ok(false)
}

fn page_notes(
    catalog: &dyn Catalog,
    summary: String,
    program: &Program,
    found: &Counterexample,
    explanation: &Explanation,
) -> Vec<PageNote> {
    let block = |heading, block: String| PageNote { heading, block, ..PageNote::default() };
    let text = |text: String| PageNote { text, ..PageNote::default() };
    let mut notes = vec![text(format!("{summary}.")), text(program.to_string())];
    notes
        .extend([block("Input", found.trial.case.text()), block("Answers", found.trial.answers())]);
    notes.extend(explanation.printed.clone().map(|printed| block("Before it stopped", printed)));
    let warnings = Some(program.warnings().join("\n")).filter(|warnings| !warnings.is_empty());
    notes.extend(warnings.map(|warnings| block("The compiler's warnings", warnings)));
    notes.extend(
        explanation
            .hints
            .iter()
            .map(|hint| PageNote { text: hint.text.clone(), ..block("Hint", hint.shown.clone()) }),
    );
    let remarks =
        program.notes().into_iter().chain(remarks(found)).chain(explanation.notes.clone());
    notes.extend(
        report::chapters(catalog, explanation)
            .chain(remarks.map(|note| format!("Note: {note}")))
            .map(text),
    );
    notes
}

/// Returns whether a checked build of the program has nothing against it either.
fn check_for_luck(catalog: &dyn Catalog, stress: &Stress) -> Result<bool> {
    let found = find_undefined_step(stress)?;
    report::notes(&found.notes);
    let Some(trial) = found.smaller.as_ref().filter(|_| !found.hints.is_empty()) else {
        return Ok(true);
    };
    say!(
        stdout,
        "\nEvery answer was right, but only by luck. A checked build stops on this input, at a step that \
         has no defined meaning, so another compiler or a judge may give any verdict:\n\n{}\n\n{}",
        brief(&trial.case.text(), 12),
        report::hints(catalog, &found)
    );
    Ok(false)
}

/// The first word is the program rather than the problem, if it can only be that.
fn take_problem<'a>(catalog: &'a dyn Catalog, args: &mut Args) -> Result<Option<&'a dyn Problem>> {
    let Some(name) = args.name.take() else { return Ok(None) };
    match catalog.problem(&name.to_string_lossy()) {
        Err(_)
            if args.reference.is_some()
                && args.generator.is_some()
                && !args.program.names_a_program() =>
        {
            args.program.program = Some(name);
            Ok(None)
        }
        Err(_) if name.is_file() => bail!(
            "expected a problem's name before {}, or both --reference and --generator",
            name.display()
        ),
        problem => problem.map(Some),
    }
}

/// Returns whether the input was short enough to show.
fn describe(found: &Counterexample) -> bool {
    let input = found.trial.case.text();
    let is_short = input.len() <= MOST_SHOWN_BYTES;
    match is_short {
        true => say!(
            stdout,
            "{}",
            input.replace(|c: char| c.is_control() && !c.is_whitespace(), "\u{fffd}")
        ),
        false => say!(
            stdout,
            "{}\n({} bytes in all; --save STEM writes them)\n",
            brief(&input, 1),
            input.len()
        ),
    }
    say!(stdout, "{}", found.trial.answers());
    remarks(found).for_each(|remark| say!(stdout, "\nnote: {remark}"));
    is_short
}

/// Reasons to doubt a counterexample.
fn remarks(found: &Counterexample) -> impl Iterator<Item = String> {
    let [runs, same] = found.reruns;
    let varies = (same < runs).then(|| {
        format!("the program is not deterministic: {same} of {runs} reruns failed in the same way")
    });
    let is_unchecked =
        !found.trial.is_validated && matches!(found.ending, Ending::Shrunk | Ending::OutOfTime);
    let unchecked = "without --validator, the shrunk input may break the statement's promises";
    varies.into_iter().chain(is_unchecked.then(|| unchecked.to_owned()))
}
