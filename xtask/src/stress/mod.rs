//! `stress`: hunt for an input on which a program is wrong, shrink it, and show it.

mod hunt;
mod minimise;
mod referee;
mod save;

use crate::cargo;
use crate::oracle::Oracle;
use crate::run::{Launch, Limits, ProgramArgs, Runner, Seconds};
use crate::workspace::Workspace;
use anyhow::{Result, ensure};
use grid_testkit::internal::Recipe;
use hunt::Hunt;
use referee::{Failure, Referee};
use save::Stem;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

/// An input longer than this would bury the rest of the report.
const MOST_SHOWN_BYTES: usize = 12_000;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    name: String,

    /// Repeat an earlier hunt [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Stop hunting after this long
    #[arg(long, value_name = "N", default_value = "10")]
    seconds: Seconds,

    /// Stop hunting after this many inputs
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    inputs: Option<u64>,

    /// Stop shrinking after this long
    #[arg(long, value_name = "N", default_value = "5")]
    shrink_seconds: Seconds,

    /// Write the input and the right answer to STEM.in and STEM.out, which must not exist
    #[arg(long, value_name = "STEM")]
    save: Option<PathBuf>,

    #[command(flatten)]
    program: ProgramArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.name)?;
    let stem = args.save.as_deref().map(Stem::vacant).transpose()?;
    let program = args.program.prepare()?;
    let referee = Referee {
        oracle: Oracle::build(&problem)?,
        ours: Launch::new(cargo::release_binary(&problem)?),
        theirs: program.as_ref().map(|program| program.launch.clone()),
        limits: args.program.limits(&problem)?,
    };

    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let hunt = Hunt {
        label: "hunting",
        recipe: &|index| Recipe::nth(seed, index),
        inputs: args.inputs.unwrap_or(u64::MAX),
        heaviest: usize::MAX,
        deadline: Instant::now() + args.seconds.duration(),
    };
    let (tally, failure) = hunt.run(&referee)?;
    if tally.illegal > 0 {
        eprintln!("note: skipped {} generated inputs that --strict refuses", tally.illegal);
    }
    let mut out = io::stdout();
    let Some(failure) = failure else {
        ensure!(tally.passed > 0, "no legal input was tried");
        writeln!(out, "no failure in {} inputs (seed {seed})", tally.passed)?;
        return Ok(ExitCode::SUCCESS);
    };

    let deadline = Instant::now() + args.shrink_seconds.duration();
    let (failure, is_smallest) = minimise::minimise(&referee, failure, seed, deadline)?;
    let saved = stem.map(|stem| stem.write(&failure));
    let progress = match is_smallest {
        true => "shrunk".to_owned(),
        false => format!("shrinking hit its time cap of {} s", args.shrink_seconds.get()),
    };
    writeln!(
        out,
        "{} after {} inputs (seed {seed}); {progress}:\n",
        failure.fault.verdict,
        tally.passed + 1
    )?;
    writeln!(out, "{}", describe(&referee, &failure)?)?;
    if let Some(saved) = saved {
        writeln!(out, "\nsaved {}", saved?)?;
    }
    Ok(ExitCode::FAILURE)
}

fn describe(referee: &Referee, failure: &Failure) -> Result<String> {
    let input = failure.case.text();
    if input.len() > MOST_SHOWN_BYTES {
        let header = crate::run::brief(input.lines().next().unwrap_or_default(), 0);
        return Ok(format!(
            "{header}\n({} bytes in all; --save STEM writes them)\n\n{}",
            input.len(),
            failure.answers()
        ));
    }
    let mut text = format!("{input}\n{}", failure.answers());
    // With no program named, our solution is the suspect, and its route proves nothing.
    if referee.theirs.is_some() {
        let view = Runner::new()?.run(
            &referee.ours.with(["--show"]),
            input.as_bytes(),
            Limits::GENEROUS,
        )?;
        let drawing = view
            .stdout
            .strip_prefix(failure.expected.as_deref().unwrap_or_default())
            .unwrap_or_default();
        if !drawing.trim().is_empty() {
            text += &format!("\n\n{}", drawing.trim_matches('\n'));
        }
    }
    Ok(text)
}
