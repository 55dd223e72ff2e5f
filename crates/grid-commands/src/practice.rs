//! `list` and `practice`.

use crate::catalog::Catalog;
use crate::table;
use anyhow::{Context, Result};
use grid_files::brief;
use grid_judge::language::Language;
use grid_judge::practice;
use grid_judge::problem::Problem;
use std::env;
use std::path::Path;

#[derive(clap::Args)]
pub struct Args {
    /// The problem: its name, its number, or its place in `list`
    name: String,

    /// c, c++, rust, java, kotlin, python, pypy, javascript or go
    #[arg(long, value_name = "NAME")]
    language: Option<&'static Language>,
}

pub fn has_passed(catalog: &dyn Catalog, problem: &dyn Problem) -> bool {
    catalog.practice_folder(problem).is_ok_and(|folder| practice::has_passed(&folder))
}

pub fn list(catalog: &dyn Catalog) -> Result<()> {
    let rows = catalog.problems().into_iter().map(|problem| {
        let manifest = problem.manifest();
        let place = manifest.place().map(|place| place.to_string()).unwrap_or_default();
        let mark = if has_passed(catalog, problem) { "passed" } else { "" };
        let cells = [
            &place,
            &manifest.name,
            mark,
            manifest.technique().unwrap_or_default(),
            &manifest.title,
        ];
        cells.map(|text| brief(text, 1).replace('\n', " ")).into()
    });
    say!(stdout, "{}", table::render(5, vec!["#", "problem", "yours", "technique", "title"], rows));
    Ok(())
}

/// The title, the limits, the task and an example.
pub fn statement(problem: &dyn Problem) -> Result<String> {
    let (manifest, task) = (problem.manifest(), problem.file("src/help.txt").unwrap_or_default());
    let limits = manifest.stated()?.limits();
    let mut lines = vec![format!("{}: {}", manifest.name, brief(&manifest.title, 1))];
    lines.extend(manifest.url().map(|url| brief(url, 1)));
    lines.push(format!(
        "{} s, {} MB\n\n{}",
        limits.time.get(),
        limits.memory.get(),
        task.trim_end()
    ));
    if let Some(function) = manifest.function()? {
        lines.push(format!(
            "\nOn {} you write only a function, with no `main`. It reads no input, and returns its answer. \
             In C, Go or Kotlin, write a whole program that reads each argument from a line of JSON.",
            function.site
        ));
    }
    let fixtures = problem.fixtures().unwrap_or_default();
    let sample =
        fixtures.iter().min_by_key(|case| !["example", "sample-1"].contains(&case.name.as_str()));
    lines.extend(sample.filter(|_| !task.contains("Example:")).map(|sample| {
        format!(
            "\nExample:\n{}\nAnswer:\n{}",
            brief(&sample.input, 40),
            brief(&sample.expected, 40)
        )
    }));
    Ok(lines.join("\n"))
}

/// A path as a user would type it from the current folder.
pub fn as_typed(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let shown = path.strip_prefix(here).unwrap_or(path).display().to_string();
    if shown.contains(' ') { format!("\"{shown}\"") } else { shown }
}

pub fn run(catalog: &dyn Catalog, args: Args) -> Result<()> {
    let problem = catalog.problem(&args.name)?;
    let language = args.language.or(catalog.chosen_language(problem));
    let language = language.context("name your language, as in `--language python`")?;
    let statement = statement(problem)?;
    let (path, is_new) = practice::start(&catalog.practice_folder(problem)?, problem, language)?;
    args.language.map(|chosen| catalog.choose_language(problem, chosen)).transpose()?;

    let shown = as_typed(&path);
    let choice = match Language::of_file(&path) == Some(language) {
        true => String::new(),
        false => format!(" --language {}", language.name),
    };
    let done = match is_new {
        true => format!("Wrote {shown}"),
        false => format!("{shown} is yours, and stays as it is"),
    };
    say!(
        stdout,
        "{statement}\n\n{done}. This command judges it, and does so on each save if you add --watch:\n  \
         {} judge {} {shown}{choice}",
        catalog.invocation(),
        problem.manifest().name
    );
    Ok(())
}
