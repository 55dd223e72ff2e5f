//! `lesson`, `hint` and `solution`, each of which gives away more than the one before.

use crate::course::Course;
use crate::practice::notebook::Event;
use crate::practice::{hints_shown, set_hints_shown};
use crate::screen::{Screen, wrapped};
use crate::terminal::keyboard::latin_keys;
use crate::text::markdown::for_terminal;
use crate::text::statement::Statement;
use crate::text::translation::{self, Translation};
use anyhow::Result;
use grid_judge::language::Language;
use grid_judge::problem::Problem;
use grid_util::files_in;
use std::io::{self, IsTerminal};

#[derive(clap::Args)]
pub struct LessonArgs {
    /// A problem: its name, its number, or its place in `list`. Or a chapter, such as `languages`
    pub name: String,

    /// Show the code in python, java or c++ [default: the language that you practise in]
    #[arg(long, value_name = "NAME")]
    pub language: Option<&'static Language>,

    /// Put the statement before the chapter, which the learner has read.
    #[arg(skip)]
    pub is_statement_first: bool,
}

#[derive(clap::Args)]
pub struct HintArgs {
    /// The problem: its name, its number, or its place in `list`
    pub name: String,
}

#[derive(clap::Args)]
pub struct SolutionArgs {
    /// The problem: its name, its number, or its place in `list`
    pub name: String,

    /// Show the program in python, java, c++ or rust [default: the language that you practise in]
    #[arg(long, value_name = "NAME")]
    pub language: Option<&'static Language>,

    /// Do not ask first, even if you have not passed yet
    #[arg(long)]
    pub yes: bool,
}

/// The sections of a `lesson.md`. Those whose heading starts with "Hint" are its hints.
struct Lesson {
    hints: Vec<String>,
    ending: String,
}

impl Lesson {
    fn of(problem: &dyn Problem) -> Option<Self> {
        let text = Translation::of(problem).map(|translation| translation.lesson);
        let text = format!("\n{}", text.or_else(|| problem.file("lesson.md"))?);
        let sections = text.split("\n## ").skip(1).map(|section| format!("## {section}"));
        let (hints, rest): (Vec<_>, Vec<_>) = sections.partition(|text| {
            ["## Hint", "## 힌트"].iter().any(|heading| text.starts_with(heading))
        });
        Some(Self { hints, ending: rest.join("\n") })
    }
}

fn no_lesson(course: &Course, problem: &dyn Problem) -> String {
    tr!("no-lesson", name = problem.manifest().name, is_added = course.is_added(problem))
}

/// The language of the learner's latest file: for this problem if there is one, and else for any.
fn usual_language(course: &Course, problem: &dyn Problem) -> &'static Language {
    let latest_among = |problems: Vec<&dyn Problem>| {
        let folders =
            problems.into_iter().filter_map(|problem| course.practice_folder(problem).ok());
        let files =
            folders.flat_map(|folder| files_in(&folder, 1).unwrap_or_default().into_values());
        let dated = files.filter_map(|file| {
            Some((file.metadata().ok()?.modified().ok()?, Language::of_file(&file)?))
        });
        dated.max_by_key(|&(saved, _)| saved).map(|(_, language)| language)
    };
    (course.chosen_language(problem).ok().flatten())
        .or_else(|| latest_among(vec![problem]))
        .or_else(|| latest_among(course.problems()))
        .unwrap_or(Language::named("python"))
}

pub fn lesson(course: &Course, screen: &dyn Screen, args: LessonArgs) -> Result<()> {
    let invocation = course.invocation();
    let shown = |chapter: &str, problem: &dyn Problem| {
        for_terminal(
            chapter,
            args.language.unwrap_or_else(|| usual_language(course, problem)),
            invocation,
        )
    };
    let problem = course.problem(&args.name);
    if let (Err(_), Some(chapter), Some(&first)) =
        (&problem, translation::chapter_named(&args.name), course.problems().first())
    {
        screen.page(&shown(&chapter, first));
        return Ok(());
    }
    let (problem, name) = problem.map(|problem| (problem, &problem.manifest().name))?;
    let chapter = problem.manifest().chapter.as_ref().and_then(|name| translation::chapter(name));
    let ending = match Lesson::of(problem) {
        _ if course.exam().is_some() => String::new(),
        Some(_) => tr!("if-you-get-stuck", invocation = invocation, name = name),
        None => no_lesson(course, problem),
    };
    let mut parts = vec![Statement::of(problem).for_terminal(), wrapped(&ending, "")];
    match chapter {
        Some(chapter) if args.is_statement_first => parts.push(shown(&chapter, problem)),
        Some(chapter) => {
            parts = [vec![shown(&chapter, problem), tr!("now-try-it")], parts].concat()
        }
        None => {}
    }
    screen.page(&parts.join("\n\n"));
    Ok(())
}

pub fn hint(course: &Course, screen: &dyn Screen, args: HintArgs) -> Result<()> {
    let problem = course.problem(&args.name)?;
    let Some(Lesson { hints, .. }) = Lesson::of(problem) else {
        screen.explain(&no_lesson(course, problem));
        return Ok(());
    };
    let folder = course.practice_folder(problem)?;
    let count = hints_shown(&folder).saturating_add(1).min(hints.len());
    set_hints_shown(&folder, count)?;
    course.note(problem, Event::ReadAHint)?;

    let (invocation, name) = (course.invocation(), &problem.manifest().name);
    screen.say(&format!(
        "{}\n",
        for_terminal(&hints[..count].join("\n"), usual_language(course, problem), invocation)
    ));
    screen.explain(&if count < hints.len() {
        tr!("more-hints", number = count, count = hints.len())
    } else {
        tr!("no-more-hints", invocation = invocation, name = name)
    });
    Ok(())
}

pub fn solution(course: &Course, screen: &dyn Screen, args: SolutionArgs) -> Result<()> {
    let problem = course.problem(&args.name)?;
    let (invocation, name) = (course.invocation(), &problem.manifest().name);
    let Some(lesson) = Lesson::of(problem) else {
        screen.explain(&no_lesson(course, problem));
        return Ok(());
    };
    if !args.yes && !course.has_passed(problem) && io::stdin().is_terminal() {
        screen.remark(&tr!("show-solution-anyway", name = name));
        let reply = io::stdin().lines().next().transpose()?.unwrap_or_default();
        if !reply.trim().chars().map(latin_keys).collect::<String>().starts_with('y') {
            screen.say(&tr!("a-hint-gives-less-away", invocation = invocation, name = name));
            return Ok(());
        }
    }
    // Outside a course's folder there is no notebook, and that is no reason to hide the solution.
    if course.practice_folder(problem).is_ok_and(|folder| folder.is_dir()) {
        let _ = course.note(problem, Event::ReadTheSolution);
    }
    let wanted = args.language.unwrap_or_else(|| usual_language(course, problem));
    let plain = |language: &'static Language| {
        Some((language, problem.file(&format!("plain/{}", language.file_name()))?))
    };
    let mut parts = vec![for_terminal(&lesson.ending, wanted, invocation)];
    match plain(wanted).or_else(|| plain(wanted.nearest_in_chapters())) {
        None => parts.push(tr!("no-plain-program", language = wanted.name)),
        Some((language, text)) => {
            let remark = tr!(
                "plain-program-in-other-language",
                wanted = wanted.name,
                language = language.name
            );
            parts.extend((language != wanted).then(|| wrapped(&remark, "")));
            parts.extend([format!("{}:", language.file_name()), text.trim_end().to_owned()]);
        }
    }
    screen.page(&parts.join("\n\n"));
    Ok(())
}
