//! `list` and `practice`.

use crate::catalog::Catalog;
use crate::screen::Screen;
use crate::statement::Statement;
use crate::terminal::{clipped, padded};
use crate::translation;
use anyhow::{Context, Result};
use grid_files::brief;
use grid_judge::language::Language;
use grid_judge::practice::{self, Standing};
use grid_judge::problem::Problem;
use grid_problem::function::Site;
use grid_tool::as_typed;
use grid_words::{code_of, render};
use itertools::Itertools;
use serde_json::json;
use textwrap::core::display_width;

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

    /// List only the problems from leetcode, or from programmers
    #[arg(long, value_name = "NAME")]
    site: Option<Site>,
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
    let mut listed = catalog.problems();
    listed.retain(|problem| problem.manifest().is_from(args.site));
    let problems =
        listed.iter().copied().map(|problem| (problem.manifest(), standing(catalog, problem)));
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
    let width = crate::screen::width().unwrap_or(usize::MAX);
    screen.page(&list_rows(catalog, &listed).iter().map(|row| clipped(row, width)).join("\n"));
}

/// A header, and then a row for each problem. The title comes last, where a narrow screen cuts it.
pub fn list_rows(catalog: &dyn Catalog, problems: &[&dyn Problem]) -> Vec<String> {
    let header = words!("list-header").split(" | ").map(str::to_owned).collect_vec();
    let rows = problems.iter().map(|&problem| {
        let manifest = problem.manifest();
        let place = manifest.lesson.map(|place| place.to_string()).unwrap_or_default();
        let chapter = manifest.chapter.as_deref().unwrap_or_default();
        let cells = [
            &place,
            &manifest.name,
            &render(&standing(catalog, problem)),
            chapter,
            &translation::title(problem),
        ];
        cells.map(|text| brief(text, 1).replace('\n', " ")).into()
    });
    let rows = [header].into_iter().chain(rows).collect_vec();
    let width =
        |column: usize| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        row.iter().enumerate().map(|(column, cell)| padded(cell, width(column))).join("  ")
    };
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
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
    screen.say(&format!("{}\n", Statement::of(problem).for_terminal()));
    screen.explain(&words!("practice-file", is_new = is_new, file = as_typed(&path)));
    screen.say(&format!(
        "  {} judge {} {}{choice}",
        catalog.invocation(),
        problem.manifest().name,
        as_typed(&path)
    ));
    Ok(())
}
