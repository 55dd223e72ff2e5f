//! `stress`: a small input on which a program is wrong, and why.

use anyhow::{Context, Result, bail, ensure};
use grid_files::brief;
use grid_judge::desk::Kit;
use grid_judge::program::ProgramArgs;
use grid_judge::stress::{Counterexample, Ending, Stem, Stress, StressArgs, drawing, save_picture};
use grid_judge::workspace::{Problem, Workspace};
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

    #[command(flatten)]
    stress: StressArgs,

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

pub fn run(mut args: Args) -> Result<bool> {
    let workspace = Workspace::find()?;
    let kit = take_problem(&workspace, &mut args)?.map(Kit::new);
    ensure!(
        kit.is_some() || args.picture.is_none(),
        "--picture needs a problem's name, since its solution does the drawing"
    );
    let stem = args.save.as_deref().map(Stem::vacant).transpose()?;
    let stress = Stress::new(&workspace, kit.as_ref(), &args.stress, &args.program)?;
    say!(stderr, "{}", stress.program());

    let ((tally, failure), seed) = (stress.hunt()?, stress.seed);
    if let Some(reason) = &tally.first_reason {
        say!(
            stderr,
            "note: skipped {} generated inputs that are not legal; of the first: {}",
            tally.skipped,
            brief(reason, 3)
        );
    }
    stress.program().close_calls().inspect(|note| say!(stderr, "note: {note}"));
    let Some(failure) = failure else {
        say!(stdout, "no failure in {} inputs (seed {seed})", tally.passed);
        return Ok(true);
    };
    let found = stress.narrow(failure)?;
    let saved = stem.map(|stem| stem.write(&found.trial));
    let progress = match found.ending {
        Ending::Shrunk => "shrunk".to_owned(),
        Ending::Whole => "the smallest that the generator made".to_owned(),
        Ending::OutOfTime => format!(
            "shrinking hit its time cap of {} s, which --shrink-seconds raises",
            args.stress.shrink_seconds.get()
        ),
    };
    let verdict = found.trial.verdict().context("a failure has a verdict")?;
    say!(stdout, "{verdict} after {} inputs (seed {seed}); {progress}:\n", tally.passed + 1);
    let is_shown = describe(&found);

    // With no program named, our solution is the suspect, and its route proves nothing.
    if let Some(kit) =
        kit.as_ref().filter(|_| is_shown && !args.no_hints && args.program.names_a_program())
    {
        Some(drawing(kit, &found.trial)?)
            .filter(|text| !text.is_empty())
            .inspect(|text| say!(stdout, "\n{text}"));
    }
    let hints = if args.no_hints { Vec::new() } else { stress.hints(&found)? };
    hints.iter().for_each(|hint| say!(stdout, "\nhint: {hint}"));
    saved.transpose()?.inspect(|saved| say!(stdout, "\nsaved {saved}"));
    if let Some((kit, file)) = kit.as_ref().zip(args.picture.as_ref()) {
        save_picture(kit, &found.trial, &hints, file)?;
        say!(stdout, "\nsaved {}", file.display());
    }
    Ok(false)
}

/// The first word is the program rather than the problem, if it can only be that.
fn take_problem<'a>(workspace: &'a Workspace, args: &mut Args) -> Result<Option<Problem<'a>>> {
    let Some(name) = args.name.take() else { return Ok(None) };
    match workspace.problem(&name.to_string_lossy()) {
        Err(_)
            if args.stress.reference.is_some()
                && args.stress.generator.is_some()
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
    let (input, [runs, same]) = (found.trial.case.text(), found.reruns);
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
    if same < runs {
        let is_close = found.trial.verdict().is_some_and(|verdict| verdict.is_about_resources());
        let cause = if is_close {
            "the input is close to the limit"
        } else {
            "the program is not deterministic"
        };
        say!(stdout, "\nnote: {cause}: {same} of {runs} reruns failed in the same way");
    }
    if !found.trial.is_validated && found.ending != Ending::Whole {
        say!(
            stdout,
            "\nnote: without --validator, the shrunk input may break the statement's promises"
        );
    }
    is_short
}
