//! `list` and `practice`.

use crate::table;
use anyhow::Result;
use grid_files::{brief, fixtures_in, text_of};
use grid_judge::judge::TestCase;
use grid_judge::language::Language;
use grid_judge::practice;
use grid_judge::workspace::{Workspace, folder_of};
use std::{env, fs};

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    name: String,

    /// c, c++, rust, java, kotlin, python, pypy, javascript or go
    #[arg(long, value_name = "NAME")]
    language: &'static Language,
}

pub fn list() -> Result<()> {
    let workspace = Workspace::find()?;
    let rows = workspace.problems().map(|problem| {
        let lesson = problem.lesson().map(|lesson| lesson.to_string()).unwrap_or_default();
        let mark = if practice::has_passed(&problem) { "passed" } else { "" };
        let cells = [
            &lesson,
            problem.name(),
            mark,
            problem.technique().unwrap_or_default(),
            problem.title(),
        ];
        cells.map(|text| brief(text, 1).replace('\n', " ")).into()
    });
    say!(stdout, "{}", table::render(5, vec!["#", "problem", "yours", "technique", "title"], rows));
    Ok(())
}

pub fn practise(args: Args) -> Result<()> {
    let workspace = Workspace::find()?;
    let (problem, language) = (workspace.problem(&args.name)?, args.language);
    let (limits, (path, is_new)) =
        (problem.stated()?.limits(), practice::start(&problem, language)?);
    let statement =
        text_of(&fs::read(folder_of(problem.package).join("src/help.txt")).unwrap_or_default());
    say!(stdout, "{}: {}", problem.name(), brief(problem.title(), 1));
    problem.url().inspect(|url| say!(stdout, "{}", brief(url, 1)));
    say!(stdout, "{} s, {} MB\n\n{}", limits.time.get(), limits.memory.get(), statement.trim_end());

    let pairs = fixtures_in(&problem.fixtures()).unwrap_or_default();
    let sample = pairs
        .iter()
        .min_by_key(|pair| !pair.name.starts_with("sample"))
        .filter(|_| !statement.contains("Example:"));
    if let Some(sample) = sample.map(TestCase::read).transpose()? {
        say!(
            stdout,
            "\nExample:\n{}\nAnswer:\n{}",
            brief(&sample.input, 40),
            brief(&sample.expected, 40)
        );
    }

    let shown = path.strip_prefix(env::current_dir()?).unwrap_or(&path).display().to_string();
    let quoted = if shown.contains(' ') { format!("\"{shown}\"") } else { shown.clone() };
    let choice = if Language::of_file(&path) == Some(language) {
        String::new()
    } else {
        format!(" --language {}", language.name)
    };
    let done = if is_new {
        format!("Wrote {shown}")
    } else {
        format!("{shown} is yours, and stays as it is")
    };
    say!(
        stdout,
        "\n{done}. To judge it, on each save with --watch:\n  cargo xtask judge {} {quoted}{choice}",
        problem.name()
    );
    Ok(())
}
