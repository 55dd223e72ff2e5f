//! The front end of the judge: for the course's problems, or for the crates of a checkout.
//!
//! Its commands and flags are public. Its code is internal, and may change in any release.

#![allow(missing_docs)]

#[macro_use]
extern crate grid_judge;
#[macro_use]
extern crate grid_util;

mod add;
mod clock;
mod commands;
mod course;
mod exam;
mod folder;
mod page;
mod practice;
mod problems;
mod report;
mod saves;
mod scaffold;
mod screen;
mod session;
mod terminal;
mod text;
mod tui;
mod usage;
mod watch;

pub use problems::linked::Linked;

use anyhow::{Result, ensure};
use clock::Clock;
use commands::{judge, largest, lesson, list, mutants, review, run, score, setup, show, stress};
use course::Course;
use folder::Folder;
use grid_judge::messages::{self, Locale};
use grid_judge::run::supervisor;
use grid_util::harness::IN_CHECKOUT;
use grid_util::{Cancel, Cancelled, CutShort, printable};
use screen::Terminal;
use session::Session;
use std::env;
use std::process::ExitCode;

/// A course in grid search, with a judge that says why a program fails
///
/// Begin with `grid-course init my-course --language python`. In that folder, `grid-course` alone
/// shows where you are, and judges your file each time that you save it.
#[derive(clap::Parser)]
#[command(version)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Make a folder of your own, with a starter for each problem
    Init(setup::InitArgs),
    /// List the course in learning order, and what you have passed
    List(list::Args),
    /// Read the chapter that teaches a problem, and the problem's statement
    Lesson(lesson::LessonArgs),
    /// Show the next hint for a problem
    Hint(lesson::HintArgs),
    /// Show how a problem is solved, and a whole program in your language
    Solution(lesson::SolutionArgs),
    /// Print a problem's statement, and write a starter in your language
    Practice(setup::PracticeArgs),
    /// Run a program on a problem's cases, as a judge would
    Judge(judge::Args),
    /// Run your program on an input of your own, and show what it prints
    Run(run::Args),
    /// Find a small input on which a program fails, and the reason
    Stress(Box<stress::Args>),
    /// Add a problem: from a clone of testcase-ac, from its samples, or from the browser
    Add(Box<commands::add::Args>),
    /// Show your mistakes, how far you are in each chapter, and what is due to be solved again
    Review(review::Args),
    /// Solve a problem again, from a fresh starter and with its hints hidden
    Again(review::AgainArgs),
    /// Sit a mock test, or come back to the one that you have begun
    Exam(commands::exam::Args),
    /// Choose the problem that the loop is at
    Go(setup::ProblemArgs),
    /// Keep the loop to the problems of one site
    Site(setup::SiteArgs),
    /// Write a fresh starter, and keep your old file under another name
    Reset(setup::ProblemArgs),
    /// Open a page that replays your search beside the right one
    Page(commands::page::Args),
    /// Show the right search on an input, in the terminal or as a page
    Show(show::Args),
    /// Change your language, for one problem or for all
    Language(setup::LanguageArgs),
    /// Choose whether this folder speaks Korean or English
    Locale(setup::LocaleArgs),
    /// Find the slips in a plain program that a problem's fixtures let pass
    #[command(hide = true)]
    Mutants(mutants::Args),
    /// Count the programs of a corpus that get a hint at their fault
    #[command(hide = true)]
    Score(score::Args),
    /// Write a problem's largest cases into a folder, for `cargo xtask bench`
    #[command(hide = true)]
    Largest(largest::Args),
}

pub fn main(linked: &'static [Linked]) -> ExitCode {
    grid_judge::run::remember_executable();
    if env::args_os().nth(1).is_some_and(|first| first == supervisor::COMMAND) {
        return grid_util::finish(supervisor::serve().map(|()| true));
    }
    grid_cli::set_translator(messages::translate);
    if let Some(code) = problems::linked::act_if_asked(linked) {
        return code;
    }
    let is_in_checkout = env::var_os(IN_CHECKOUT).is_some();
    if !is_in_checkout {
        choose_locale();
    }
    let Args { command } = usage::parse(if is_in_checkout { "cargo xtask" } else { "grid-course" });
    let course = Clock::from_environment().and_then(|clock| match &command {
        _ if is_in_checkout => Course::of_checkout(clock),
        Some(Command::Init(args)) => {
            Course::new(linked, Some(Folder { root: args.folder.clone() }), clock)
        }
        _ => Course::new(linked, Folder::around_here()?, clock),
    });
    match course.and_then(|course| dispatch(&course, command)) {
        Err(error) if !error.is::<Cancelled>() && !error.is::<CutShort>() => {
            say!(stderr, "{}", tr!("error", reason = printable(&format!("{error:#}"))));
            ExitCode::FAILURE
        }
        outcome => grid_util::finish(outcome),
    }
}

/// The folder's choice comes first, then `GRID_LOCALE`, and then the system's.
fn choose_locale() {
    let named = || env::var("GRID_LOCALE").ok().or_else(sys_locale::get_locale)?.parse().ok();
    let chosen = Folder::around_here().ok().flatten().and_then(|folder| folder.locale());
    chosen.or_else(named).unwrap_or(Locale::English).choose();
}

/// Returns whether nothing failed.
fn dispatch(course: &Course, command: Option<Command>) -> Result<bool> {
    let Some(command) = command else {
        return in_session(course, |session| match course.exam() {
            Some(_) => commands::exam::run(session, None),
            None => tui::run(session).map(|()| true),
        });
    };
    let gives_no_help = matches!(
        command,
        Command::Exam(_)
            | Command::Judge(_)
            | Command::Run(_)
            | Command::List(_)
            | Command::Lesson(_)
            | Command::Practice(_)
            | Command::Go(_)
            | Command::Reset(_)
            | Command::Language(_)
            | Command::Locale(_)
    );
    ensure!(gives_no_help || course.exam().is_none(), tr!("in-a-mock-test"));
    let screen = &Terminal;
    match command {
        Command::Init(args) => setup::init(course, args)?,
        Command::List(args) => list::run(course, screen, args),
        Command::Lesson(args) => lesson::lesson(course, screen, args)?,
        Command::Hint(args) => lesson::hint(course, screen, args)?,
        Command::Solution(args) => lesson::solution(course, screen, args)?,
        Command::Practice(args) => setup::practice(course, screen, args)?,
        Command::Review(args) => review::run(course, screen, args)?,
        Command::Again(args) => review::again(course, screen, args)?,
        Command::Exam(args) => {
            return in_session(course, |session| commands::exam::run(session, Some(args)));
        }
        Command::Go(args) => setup::go(course, args)?,
        Command::Site(args) => setup::choose_site(course, args)?,
        Command::Reset(args) => setup::reset(course, args)?,
        Command::Language(args) => setup::change_language(course, args)?,
        Command::Locale(args) => setup::change_locale(course, args)?,
        Command::Show(args) => return show::run(course, args),
        Command::Judge(args) => return in_session(course, |session| judge::run(session, args)),
        Command::Stress(args) => return in_session(course, |session| stress::run(session, *args)),
        Command::Page(args) => {
            return in_session(course, |session| commands::page::run(session, args));
        }
        Command::Mutants(args) => return in_session(course, |session| mutants::run(session, args)),
        Command::Score(args) => return in_session(course, |session| score::run(session, args)),
        Command::Largest(args) => return in_session(course, |session| largest::run(session, args)),
        Command::Add(args) => {
            let request = commands::add::request(course, *args)?;
            return in_session(course, |session| commands::add::run(session, request));
        }
        Command::Run(args) => {
            // Ctrl-C must still end a wait for typed input.
            course.problem(&args.name)?;
            let input = commands::pasted::read_input(args.file.as_ref())?;
            return in_session(course, |session| run::run(session, &args, &input));
        }
    }
    Ok(true)
}

fn in_session(course: &Course, work: impl FnOnce(&Session) -> Result<bool>) -> Result<bool> {
    Cancel::on_signals(|cancel| work(&Session { course, screen: &Terminal, cancel }))
}
