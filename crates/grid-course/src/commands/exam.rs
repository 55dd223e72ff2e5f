//! `exam`: beginning a mock test, coming back to it, and judging it at the end.

use super::judge;
use crate::course::Course;
use crate::exam::{Exam, RESULT};
use crate::folder::Folder;
use crate::practice::cannot_write;
use crate::practice::notebook::{Entry, Event, Failure, Help};
use crate::scaffold::scaffold;
use crate::session::Session;
use crate::text::translation::{chapter_name, title};
use crate::tui::{self, Transcript};
use anyhow::{Context, Result, bail};
use grid_judge::messages::Locale;
use grid_judge::problem::Problem;
use grid_problem::function::Site;
use grid_util::{as_typed, create};
use itertools::Itertools;
use std::fs;

#[derive(clap::Args)]
pub struct Args {
    /// The number of problems [default: 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10))]
    problems: Option<u32>,

    /// The time limit [default: 90]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=600))]
    minutes: Option<u32>,

    /// Draw only from the problems of leetcode, or of programmers
    #[arg(long, value_name = "NAME")]
    site: Option<Site>,

    /// End the test now, and judge it
    #[arg(long, conflicts_with_all = ["problems", "minutes", "site"])]
    finish: bool,
}

/// Also what the loop does inside a test's folder, with no arguments.
pub fn run(session: &Session, args: Option<Args>) -> Result<bool> {
    let Session { course: here, screen, .. } = *session;
    let course = here.at(here.exam().map_or(here.folder()?.root.clone(), Exam::course_root))?;
    let wants_to_finish = args.as_ref().is_some_and(|args| args.finish);
    let exam = match (Exam::unfinished_in(&course.folder()?.root)?, args) {
        (Some(_), Some(args))
            if args.problems.or(args.minutes).is_some() || args.site.is_some() =>
        {
            bail!(tr!("exam-is-unfinished"))
        }
        (Some(exam), _) => exam,
        (None, Some(args)) if !args.finish => begin(&course, &args)?,
        (None, _) => bail!(tr!("no-exam")),
    };
    let sitting = course.at(exam.folder.clone())?;
    if !wants_to_finish && !exam.is_over(course.clock.now()) {
        tui::run(&Session { course: &sitting, ..*session })?;
        if !exam.is_over(course.clock.now()) {
            screen.explain(&tr!("exam-goes-on", folder = as_typed(&exam.folder)));
            return Ok(true);
        }
    }
    finish(&Session { course: &course, ..*session }, &sitting, &exam)
}

fn begin(course: &Course, args: &Args) -> Result<Exam> {
    let (root, count) = (&course.folder()?.root, args.problems.unwrap_or(3) as usize);
    let problems = draw(course, args.site, count);
    let language = course.language_for(problems[0])?;
    let names = problems.iter().map(|problem| problem.manifest().name.clone()).collect();
    let exam = Exam::begin(root, names, course.clock.now(), args.minutes.unwrap_or(90))?;
    let folder = Folder { root: exam.folder.clone() };
    folder.set_language(language)?;
    folder.set_locale(Locale::current())?;
    let sitting = course.at(folder.root)?;
    for problem in sitting.problems() {
        sitting.file_for(problem)?;
    }
    scaffold(&sitting, language).map(|()| exam)
}

/// Unsolved problems come first, and of those the untried. No chapter comes twice while another is left.
fn draw(course: &Course, site: Option<Site>, count: usize) -> Vec<&dyn Problem> {
    let mut all = course.problems();
    all.retain(|&problem| !course.is_added(problem) && problem.manifest().is_from(site));
    fastrand::shuffle(&mut all);
    all.sort_by_cached_key(|&problem| {
        let notebook = course.notebook(problem);
        let has_passed = course.has_passed(problem)
            || notebook.as_ref().is_some_and(|notebook| notebook.pass().is_some());
        (has_passed, notebook.is_some_and(|notebook| !notebook.entries.is_empty()))
    });
    let varied = all.iter().unique_by(|problem| &problem.manifest().chapter).chain(&all).copied();
    varied
        .unique_by(|problem| &problem.manifest().name)
        .take(count)
        .sorted_by_key(|problem| problem.manifest().lesson)
        .collect()
}

/// Returns whether every problem passed. Nothing is written until all have been judged.
fn finish(session: &Session, sitting: &Course, exam: &Exam) -> Result<bool> {
    let Session { course, screen, cancel } = *session;
    let (mut reports, mut events) = (Vec::new(), Vec::new());
    for (question, name) in sitting.problems().into_iter().zip(&exam.problems) {
        let (problem, file) = (course.problem(name)?, exam.hand_in(sitting, question)?);
        let chapter = problem.manifest().chapter.as_deref().map(chapter_name);
        let heading = tr!(
            "exam-problem-was",
            question = question.manifest().name,
            name = name,
            title = title(problem),
            chapter = chapter
        );
        screen.explain(&format!("\n{heading}"));
        let language = sitting.language_for(question)?;
        let is_blank = fs::read(&file)? == question.starter(language).as_bytes();
        let transcript = Transcript::beside(screen);
        let summary = judge::summarise_apart(
            &Session { screen: &transcript, ..*session },
            name.clone(),
            file,
            language,
        );
        cancel.check()?;
        screen.explain(&if is_blank {
            tr!("exam-no-answer")
        } else {
            summary.error.clone().unwrap_or(summary.headline())
        });
        if let Some(hint) = summary.hints.first() {
            screen.explain(&tr!("hint", hint = hint.message()));
        }
        reports.push(format!("{heading}\n\n{}", transcript.into_text()));
        let failure = summary
            .as_failure(problem)
            .unwrap_or_else(|| Failure { verdict: "CE".to_owned(), ..Failure::default() });
        events.push((
            problem,
            if summary.has_passed {
                Event::Passed { help: Help::Nothing }
            } else {
                Event::Failed(failure)
            },
        ));
    }
    let passed = events.iter().filter(|(_, event)| matches!(event, Event::Passed { .. })).count();
    let result = exam.folder.join(RESULT);
    create(&result, reports.join("\n").as_bytes()).with_context(|| cannot_write(&result))?;
    for (problem, event) in events {
        if let Some(notebook) = course.notebook(problem) {
            notebook.add(Entry { time: course.clock.now(), event, in_exam: true })?;
        }
    }
    screen.explain(&format!(
        "\n{}",
        tr!("exam-result", passed = passed, count = reports.len(), file = as_typed(&result))
    ));
    Ok(passed == reports.len())
}
