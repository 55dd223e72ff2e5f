//! `review` and `again`: what the notebooks say, and solving a problem once more.

use super::list::History;
use crate::course::Course;
use crate::practice::notebook::Event;
use crate::practice::{self, cannot_write};
use crate::screen::{Screen, wrapped};
use crate::text::statement::escaped;
use crate::text::translation::{self, chapter_name};
use anyhow::{Context, Result, ensure};
use chrono::NaiveDate;
use grid_util::{as_typed, create, printable};
use itertools::Itertools;
use serde::Serialize;
use std::cmp::Reverse;
use std::path::PathBuf;

const SHOWN_MISTAKES: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// Save it as Markdown, in a file that does not exist yet
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    save: Option<PathBuf>,

    /// Print one object of JSON in place of the report
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct AgainArgs {
    /// The problem [default: the first that is due]
    name: Option<String>,
}

#[derive(Serialize)]
struct Review {
    /// The most frequent first.
    mistakes: Vec<Mistake>,
    chapters: Vec<Standing>,
    /// The earliest first.
    due: Vec<Due>,
}

#[derive(Serialize)]
struct Mistake {
    code: String,
    count: usize,
    problems: Vec<String>,
    /// Of the latest time that it was made.
    chapter: Option<String>,
    message: String,
}

#[derive(Serialize)]
struct Standing {
    chapter: String,
    problems: usize,
    passed: usize,
    with_help: usize,
    tried: usize,
}

#[derive(Serialize)]
struct Due {
    date: NaiveDate,
    is_due: bool,
    name: String,
    title: String,
}

impl Review {
    fn of(course: &Course) -> Self {
        let (mut failures, mut due, today) =
            (Vec::new(), Vec::new(), course.clock.now().date_naive());
        for problem in course.problems() {
            let (Some(notebook), name) = (course.notebook(problem), &problem.manifest().name)
            else {
                continue;
            };
            failures.extend(notebook.failures().filter_map(|(time, failure)| {
                Some((failure.finding.clone()?, (time, name, failure.clone())))
            }));
            due.extend(notebook.due().map(|date| Due {
                date,
                is_due: date <= today,
                name: name.clone(),
                title: translation::title(problem),
            }));
        }
        due.sort_by_key(|due| due.date);
        let mistakes =
            failures.into_iter().into_group_map().into_iter().filter_map(|(code, all)| {
                let (time, _, latest) = all.iter().max_by_key(|(time, ..)| time)?.clone();
                let problems = all.iter().map(|&(_, name, _)| name.clone()).unique().collect();
                Some((
                    time,
                    Mistake {
                        code,
                        count: all.len(),
                        problems,
                        chapter: latest.chapter,
                        message: latest.hint?,
                    },
                ))
            });
        let mistakes = mistakes.sorted_by_key(|(time, mistake)| {
            (Reverse((mistake.count, *time)), mistake.code.clone())
        });

        let problems = course.problems();
        let chapters = problems
            .iter()
            .filter_map(|problem| problem.manifest().chapter.clone())
            .unique()
            .map(|chapter| {
                let own = problems
                    .iter()
                    .copied()
                    .filter(|problem| problem.manifest().chapter.as_ref() == Some(&chapter));
                let histories =
                    own.clone().filter_map(|problem| History::of(course, problem)).collect_vec();
                let count = |kinds: &[History]| {
                    histories.iter().filter(|history| kinds.contains(history)).count()
                };
                Standing {
                    problems: own.clone().count(),
                    passed: own.filter(|&problem| course.has_passed(problem)).count(),
                    with_help: count(&[History::PassedWithHints, History::PassedAfterTheSolution]),
                    tried: count(&[History::Tried]),
                    chapter,
                }
            });
        Self {
            mistakes: mistakes.map(|(_, mistake)| mistake).collect(),
            chapters: chapters.collect(),
            due,
        }
    }

    /// Each heading with its items.
    fn sections(&self) -> [(String, Vec<String>); 3] {
        let mistakes = self.mistakes.iter().take(SHOWN_MISTAKES).map(
            |Mistake { count, problems, chapter, message, .. }| {
                let chapter = chapter.as_deref().map(chapter_name);
                tr!(
                    "review-mistake",
                    count = count,
                    problems = problems.join(", "),
                    chapter = chapter,
                    message = message
                )
            },
        );
        let chapters =
            self.chapters.iter().map(|Standing { chapter, problems, passed, with_help, tried }| {
                tr!(
                    "review-chapter",
                    chapter = chapter_name(chapter),
                    count = problems,
                    passed = passed,
                    helped = with_help,
                    tried = tried
                )
            });
        let due = self.due.iter().map(|Due { date, is_due, name, title }| {
            tr!("review-due", date = date.to_string(), is_due = is_due, name = name, title = title)
        });
        [
            (tr!("review-due-heading"), due.collect()),
            (tr!("review-mistakes"), mistakes.collect()),
            (tr!("review-chapters"), chapters.collect()),
        ]
    }

    fn text(&self, item: impl Fn(&str) -> String) -> String {
        let sections = self.sections().map(|(heading, items)| {
            let items = if items.is_empty() { vec![tr!("review-nothing")] } else { items };
            // A learner may have edited a notebook.
            format!(
                "## {heading}\n\n{}",
                items.iter().map(|text| item(&text.lines().map(printable).join(" "))).join("\n")
            )
        });
        sections.join("\n\n")
    }
}

pub fn run(course: &Course, screen: &dyn Screen, args: Args) -> Result<()> {
    course.folder()?;
    let review = Review::of(course);
    if args.json {
        screen.say(&serde_json::to_string(&review)?);
        return Ok(());
    }
    let mut text = review.text(|item| wrapped(&format!("- {item}"), "  "));
    if review.due.iter().any(|due| due.is_due) {
        text = text.replacen(
            "\n\n## ",
            &format!("\n\n{}\n\n## ", wrapped(&tr!("review-advice"), "")),
            1,
        );
    }
    let Some(file) = args.save else {
        screen.page(&text);
        return Ok(());
    };
    let markdown = review.text(|item| format!("- {}", escaped(item))) + "\n";
    let is_new = create(&file, markdown.as_bytes()).with_context(|| cannot_write(&file))?;
    ensure!(is_new, tr!("save-exists", file = as_typed(&file)));
    screen.say(&tr!("saved-file", file = as_typed(&file)));
    Ok(())
}

pub fn again(course: &Course, screen: &dyn Screen, args: AgainArgs) -> Result<()> {
    let first_due =
        || Review::of(course).due.into_iter().find(|due| due.is_due).map(|due| due.name);
    course.folder()?;
    let problem =
        course.problem(&args.name.or_else(first_due).with_context(|| tr!("nothing-is-due"))?)?;
    let folder = course.practice_folder(problem)?;
    let old = practice::reset(&folder, problem, course.language_for(problem)?)?;
    practice::set_hints_shown(&folder, 0)?;
    course.note(problem, Event::BeganAgain)?;
    course.folder()?.set_current_problem(&problem.manifest().name)?;
    let reset = tr!(
        "file-was-reset",
        file = as_typed(&course.file_for(problem)?),
        old = old.as_deref().map(as_typed)
    );
    screen.explain(&format!(
        "{}\n{reset}\n{}",
        course.position_of(problem),
        tr!("loop-will-open-here")
    ));
    Ok(())
}
