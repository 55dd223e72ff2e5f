//! `list`: the problems, and which have been passed.

use crate::course::Course;
use crate::practice::notebook::Help;
use crate::screen::Screen;

use crate::terminal::{clipped, padded};
use crate::text::translation;

use grid_util::brief;

use grid_judge::problem::Problem;
use grid_problem::function::Site;

use grid_judge::messages::{code_of, render};
use itertools::Itertools;
use serde_json::json;
use textwrap::core::display_width;

#[derive(Default, clap::Args)]
pub struct Args {
    /// Print one object of JSON in place of the table
    #[arg(long)]
    json: bool,

    /// List only the problems from leetcode, or from programmers
    #[arg(long, value_name = "NAME")]
    site: Option<Site>,
}

/// What the notebook adds to a problem's mark.
#[derive(PartialEq, serde::Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum History {
    Tried,
    BegunAgain,
    PassedWithHints,
    PassedAfterTheSolution,
    PassedInAMockTest,
}

impl History {
    pub fn of(course: &Course, problem: &dyn Problem) -> Option<Self> {
        let notebook = course.notebook(problem)?;
        match (course.has_passed(problem), notebook.pass()) {
            _ if notebook.is_begun_again() => Some(Self::BegunAgain),
            (true, Some(Help::Hints)) => Some(Self::PassedWithHints),
            (true, Some(Help::Solution)) => Some(Self::PassedAfterTheSolution),
            (true, _) => None,
            (false, Some(_)) if notebook.entries.last()?.in_exam => Some(Self::PassedInAMockTest),
            (false, _) => notebook.failures().next().map(|_| Self::Tried),
        }
    }
}

pub fn run(course: &Course, screen: &dyn Screen, args: Args) {
    let mut listed = course.problems();
    listed.retain(|problem| problem.manifest().is_from(args.site));
    let problems = listed
        .iter()
        .copied()
        .map(|problem| (problem.manifest(), course.status(problem), History::of(course, problem)));
    if args.json {
        let problems = problems.map(|(manifest, status, history)| {
            json!({
                "number": manifest.lesson,
                "name": manifest.name,
                "title": manifest.title,
                "technique": manifest.technique,
                "url": manifest.url,
                "standing": code_of(&status),
            "history": history.as_ref().map(code_of),
            })
        });
        return screen.say(&json!({ "problems": problems.collect::<Vec<_>>() }).to_string());
    }
    let width = crate::screen::width().unwrap_or(usize::MAX);
    screen.page(&list_rows(course, &listed).iter().map(|row| clipped(row, width)).join("\n"));
}

/// A header, and then a row for each problem. The title comes last, where a narrow screen cuts it.
pub fn list_rows(course: &Course, problems: &[&dyn Problem]) -> Vec<String> {
    let header = tr!("list-header").split(" | ").map(str::to_owned).collect_vec();
    let rows = problems.iter().map(|&problem| {
        let manifest = problem.manifest();
        let place = manifest.lesson.map(|place| place.to_string()).unwrap_or_default();
        let chapter =
            manifest.chapter.as_deref().map(translation::chapter_name).unwrap_or_default();
        let cells = [
            &place,
            &manifest.name,
            &History::of(course, problem)
                .map_or_else(|| render(&course.status(problem)), |history| render(&history)),
            &chapter,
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
