//! `list` and `practice`.

use crate::catalog::Catalog;
use crate::screen::Screen;
use anyhow::{Context, Result};
use grid_files::brief;
use grid_judge::language::Language;
use grid_judge::practice::{self, Standing};
use grid_judge::problem::Problem;
use grid_tool::{as_typed, table};
use grid_words::{code_of, render};
use serde_json::json;

#[derive(clap::Args)]
pub struct Args {
    /// The problem: its name, its number, or its place in `list`
    name: String,

    /// c, c++, rust, java, kotlin, python, pypy, javascript or go
    #[arg(long, value_name = "NAME")]
    language: Option<&'static Language>,
}

#[derive(Default, clap::Args)]
pub struct ListArgs {
    /// Print one object of JSON in place of the table
    #[arg(long)]
    json: bool,
}

fn standing(catalog: &dyn Catalog, problem: &dyn Problem) -> Standing {
    catalog
        .practice_folder(problem)
        .map_or(Standing::NotPassed, |folder| practice::standing(&folder))
}

/// A file that has been tidied since it passed still counts.
pub fn has_passed(catalog: &dyn Catalog, problem: &dyn Problem) -> bool {
    standing(catalog, problem) != Standing::NotPassed
}

pub fn list(catalog: &dyn Catalog, screen: &dyn Screen, args: ListArgs) {
    let problems = catalog
        .problems()
        .into_iter()
        .map(|problem| (problem.manifest(), standing(catalog, problem)));
    if args.json {
        let problems = problems.map(|(manifest, standing)| {
            json!({
                "number": manifest.lesson,
                "name": manifest.name,
                "title": manifest.title,
                "technique": manifest.technique,
                "url": manifest.url,
                "standing": code_of(&standing),
            })
        });
        return screen.say(&json!({ "problems": problems.collect::<Vec<_>>() }).to_string());
    }
    let rows = problems.map(|(manifest, standing)| {
        let place = manifest.lesson.map(|place| place.to_string()).unwrap_or_default();
        let cells = [
            &place,
            &manifest.name,
            &render(&standing),
            manifest.technique.as_deref().unwrap_or_default(),
            &manifest.title,
        ];
        cells.map(|text| brief(text, 1).replace('\n', " ")).into()
    });
    let header = words!("list-header");
    screen.say(&table::render(5, header.split(" | ").collect(), rows));
}

/// The title, the limits, the task and an example.
pub fn statement(problem: &dyn Problem) -> String {
    let (manifest, task) = (problem.manifest(), problem.file("src/help.txt").unwrap_or_default());
    let mut lines = vec![format!("{}: {}", manifest.name, brief(&manifest.title, 1))];
    lines.extend(manifest.url.as_ref().map(|url| brief(url, 1)));
    lines.push(format!(
        "{} s, {} MB\n\n{}",
        manifest.stated.time.get(),
        manifest.stated.memory.get(),
        task.trim_end()
    ));
    lines.extend(manifest.function.as_ref().map(|function| {
        format!("\n{}", words!("only-a-function", site = function.site.to_string()))
    }));
    let fixtures = problem.fixtures().unwrap_or_default();
    let sample =
        fixtures.iter().min_by_key(|case| !["example", "sample-1"].contains(&case.name.as_str()));
    lines.extend(sample.filter(|_| !task.contains("Example:")).map(|sample| {
        format!(
            "\n{}\n{}\n{}\n{}",
            words!("example"),
            brief(&sample.input, 40),
            words!("example-answer"),
            brief(&sample.expected, 40)
        )
    }));
    lines.join("\n")
}

pub fn run(catalog: &dyn Catalog, screen: &dyn Screen, args: Args) -> Result<()> {
    let problem = catalog.problem(&args.name)?;
    let language =
        args.language.map_or_else(|| catalog.chosen_language(problem), |named| Ok(Some(named)))?;
    let language = language.with_context(|| words!("name-your-language"))?;
    let (path, is_new) = practice::start(&catalog.practice_folder(problem)?, problem, language)?;
    args.language.map(|chosen| catalog.choose_language(problem, chosen)).transpose()?;
    let choice = match Language::of_file(&path) == Some(language) {
        true => String::new(),
        false => format!(" --language {}", language.name),
    };
    screen.say(&format!("{}\n", statement(problem)));
    screen.explain(&words!("practice-file", is_new = is_new, file = as_typed(&path)));
    screen.say(&format!(
        "  {} judge {} {}{choice}",
        catalog.invocation(),
        problem.manifest().name,
        as_typed(&path)
    ));
    Ok(())
}
