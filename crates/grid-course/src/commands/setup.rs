//! `init`, `practice`, `language`, `locale`, `site`, `go` and `reset`, which write starters and never lose a learner's own files.

use crate::course::Course;
use crate::scaffold::scaffold;
use crate::screen::Screen;
use crate::text::statement::Statement;
use anyhow::{Context, Result};

use crate::practice;
use grid_judge::language::Language;
use grid_judge::messages::Locale;
use grid_judge::program::Program;
use grid_problem::function::Site;
use grid_util::{Cancel, as_typed, printable};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct InitArgs {
    /// The folder to work in. If it exists, nothing in it is overwritten
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,

    /// python, java or c++. The judge also takes c, rust, kotlin, pypy, javascript and go
    #[arg(long, value_name = "NAME")]
    language: &'static Language,

    /// ko or en [default: the system's]
    #[arg(long, value_name = "CODE")]
    locale: Option<Locale>,
}

#[derive(clap::Args)]
pub struct LocaleArgs {
    /// ko or en
    #[arg(value_name = "CODE")]
    locale: Locale,
}

pub fn change_locale(course: &Course, args: LocaleArgs) -> Result<()> {
    let folder = course.folder()?;
    folder.set_locale(args.locale)?;
    if let Some(language) = folder.language()? {
        scaffold(course, language)?;
    }
    say!(stdout, "{}", tr!("locale-changed"));
    Ok(())
}

#[derive(clap::Args)]
pub struct LanguageArgs {
    /// python, java or c++. The judge also takes c, rust, kotlin, pypy, javascript and go
    language: &'static Language,

    /// Change only this problem [default: all of them]
    problem: Option<String>,
}

#[derive(clap::Args)]
pub struct ProblemArgs {
    /// The problem: its name, its number, or its place in `list`
    name: String,
}

pub fn go(course: &Course, args: ProblemArgs) -> Result<()> {
    let problem = course.problem(&args.name)?;
    course.folder()?.set_current_problem(&problem.manifest().name)?;
    say!(stdout, "{}\n{}", course.whereabouts(problem)?, tr!("loop-will-open-here"));
    Ok(())
}

#[derive(clap::Args)]
pub struct SiteArgs {
    /// leetcode or programmers [default: all of them]
    #[arg(value_name = "NAME")]
    site: Option<Site>,
}

pub fn choose_site(course: &Course, SiteArgs { site }: SiteArgs) -> Result<()> {
    course.folder()?.set_site(site)?;
    let first = course.first_to_do();
    course.folder()?.set_current_problem(&first.manifest().name)?;
    let chosen = tr!("site-chosen", site = site.map(|site| site.to_string()));
    say!(stdout, "{chosen}\n{}", course.whereabouts(first)?);
    Ok(())
}

pub fn reset(course: &Course, args: ProblemArgs) -> Result<()> {
    let problem = course.problem(&args.name)?;
    let old =
        practice::reset(&course.practice_folder(problem)?, problem, course.language_for(problem)?)?;
    let (file, old) = (as_typed(&course.file_for(problem)?), old.as_deref().map(as_typed));
    say!(stdout, "{}", tr!("file-was-reset", file = file, old = old));
    Ok(())
}

pub fn init(course: &Course, args: InitArgs) -> Result<()> {
    let (folder, shown) = (course.folder()?, as_typed(&args.folder));
    if let Some(locale) = args.locale.or(folder.locale()) {
        folder.set_locale(locale)?;
    }
    let earlier = folder.language()?;
    if earlier.is_none() {
        folder.set_language(args.language)?;
    }
    let written = write_starters(course, args.language)?;
    say!(stdout, "{}", tr!("starters-written", count = written, folder = shown));
    if let Some(earlier) = earlier.filter(|&earlier| earlier != args.language) {
        say!(stdout, "{}", tr!("language-is-still", old = earlier.name, new = args.language.name));
    }
    warn_if_missing(args.language);
    say!(stdout, "\n{}\n\n  cd {shown}\n  grid-course", tr!("to-begin"));
    Ok(())
}

pub fn change_language(course: &Course, args: LanguageArgs) -> Result<()> {
    let (folder, language) = (course.folder()?, args.language);
    if let Some(name) = &args.problem {
        let problem = course.problem(name)?;
        course.choose_language(problem, language)?;
        scaffold(course, language)?;
        say!(stdout, "{}", tr!("your-file-is-now", file = as_typed(&course.file_for(problem)?)));
    } else {
        folder.set_language(language)?;
        for problem in course.problems() {
            if course.language_for(problem).ok() != Some(language) {
                course.choose_language(problem, language)?;
            }
        }
        write_starters(course, language)?;
        say!(stdout, "{}", tr!("course-language-changed", language = language.name));
    }
    warn_if_missing(language);
    Ok(())
}

/// Returns how many were new.
fn write_starters(course: &Course, language: &Language) -> Result<usize> {
    let mut written = 0;
    for problem in course.problems() {
        let (_, is_new) = practice::start(&course.practice_folder(problem)?, problem, language)?;
        written += usize::from(is_new);
    }
    scaffold(course, language).map(|()| written)
}

fn warn_if_missing(language: &'static Language) {
    if let Err(error) = Program::try_tools(language, &Cancel::default()) {
        say!(stderr, "{}", tr!("cannot-judge-yet", reason = printable(&format!("{error:#}"))));
    }
}

#[derive(clap::Args)]
pub struct PracticeArgs {
    /// The problem: its name, its number, or its place in `list`
    name: String,

    /// c, c++, rust, java, kotlin, python, pypy, javascript or go
    #[arg(long, value_name = "NAME")]
    language: Option<&'static Language>,
}

pub fn practice(course: &Course, screen: &dyn Screen, args: PracticeArgs) -> Result<()> {
    let problem = course.problem(&args.name)?;
    let language =
        args.language.map_or_else(|| course.chosen_language(problem), |named| Ok(Some(named)))?;
    let language = language.with_context(|| tr!("name-your-language"))?;
    let (path, is_new) = practice::start(&course.practice_folder(problem)?, problem, language)?;
    if args.language.is_some() {
        course.choose_language(problem, language)?;
    }
    let choice = if Language::of_file(&path) == Some(language) {
        String::new()
    } else {
        format!(" --language {}", language.name)
    };
    screen.say(&format!("{}\n", Statement::of(problem).for_terminal()));
    screen.explain(&tr!("practice-file", is_new = is_new, file = as_typed(&path)));
    screen.say(&format!(
        "  {} judge {} {}{choice}",
        course.invocation(),
        problem.manifest().name,
        as_typed(&path)
    ));
    Ok(())
}
