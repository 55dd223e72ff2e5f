//! What the course does in the loop: it judges each save, and answers keys.

mod chooser;
mod frame;
mod jobs;
mod keys;
mod transcript;

use crate::commands::lesson::{self, HintArgs, LessonArgs, SolutionArgs};
use crate::commands::list::History;
use crate::commands::run;
use crate::course::Course;
use crate::page::Page;
use crate::screen::{Screen, Terminal};
use crate::session::Session;
use crate::terminal::FullScreen;
use crate::terminal::keyboard::{Key, latin_keys};
use crate::terminal::pager::Scroll;
use crate::watch::{self, Event, Handler};
use anyhow::Result;
use chooser::Chooser;
use grid_judge::problem::Problem;
use grid_util::{as_typed, printable};
use jobs::{Finished, Outcome, Task};
use keys::Action;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
pub use transcript::Transcript;

type Step = watch::Step<Outcome>;

pub fn run(session: &Session) -> Result<()> {
    let course = session.course;
    let problem = course.current()?;
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        Terminal.say(&format!(
            "{}\n{}",
            course.whereabouts(problem)?,
            tr!("loop-needs-a-terminal")
        ));
        return Ok(());
    }
    let (screen, progress) = (FullScreen::enter()?, &Transcript::default());
    let mut tui = Tui { screen, state: State::at(course, problem, progress) };
    watch::run(&Session { screen: progress, ..*session }, &mut tui)
}

struct Tui<'a> {
    screen: FullScreen,
    state: State<'a>,
}

/// What is in the middle of the screen.
enum View<'a> {
    /// The verdict, the smallest failure and one hint.
    Home,
    Reading(String),
    AskingAboutSolution,
    Choosing(Chooser<'a>),
    TypingInput,
}

struct State<'a> {
    course: &'a Course,
    problem: &'a dyn Problem,
    /// Where the running job says how far it is.
    progress: &'a Transcript<'a>,
    view: View<'a>,
    scroll: Scroll,
    /// How many problems are passed, and where the learner's file is.
    status: (usize, String),
    running: Option<Task>,
    finished: Option<Finished>,
    /// One line of news, until the next key.
    notice: String,
    /// The input that the learner has typed for `r`.
    input: String,
    /// There is one once `p` has been pressed.
    page: Option<Page<'a>>,
}

impl Handler for Tui<'_> {
    type Outcome = Outcome;
    const READS_KEYS: bool = true;

    fn watched(&self) -> Result<PathBuf> {
        self.state.course.place_of_file(self.state.problem)
    }

    fn on(&mut self, event: Event<Outcome>, session: &Session) -> Result<Step> {
        let state = &mut self.state;
        let step = match event {
            Event::Began => {
                // A browser may still show the page of an earlier loop.
                state.page = Page::if_written(state.course);
                state.turn_to(state.problem)
            }
            Event::Saved => {
                state.notice.clear();
                state.start(Task::Judge)
            }
            Event::Pressed(key) => state.press(key, session),
            Event::Ended(outcome) => state.finish(outcome),
        };
        Ok(step.unwrap_or_else(|error| {
            state.note(Err(error));
            Step::Wait
        }))
    }

    fn is_over(&self) -> bool {
        self.state.course.exam().is_some_and(|exam| exam.is_over(self.state.course.clock.now()))
    }

    fn idle(&mut self) {
        // A terminal that has closed takes no drawing, and the loop ends at its next tick.
        let _ = self.screen.draw(|area| self.state.frame(area));
        if let Some(page) = &mut self.state.page {
            page.beat();
        }
    }
}

impl<'a> State<'a> {
    fn at(course: &'a Course, problem: &'a dyn Problem, progress: &'a Transcript<'a>) -> Self {
        Self {
            course,
            problem,
            progress,
            view: View::Home,
            scroll: Scroll::default(),
            status: Default::default(),
            running: None,
            finished: None,
            notice: String::new(),
            input: String::new(),
            page: None,
        }
    }

    fn name(&self) -> String {
        self.problem.manifest().name.clone()
    }

    fn turn_to(&mut self, problem: &'a dyn Problem) -> Result<Step> {
        *self = Self { page: self.page.take(), ..Self::at(self.course, problem, self.progress) };
        self.note(self.course.folder()?.set_current_problem(&problem.manifest().name));
        self.refresh();
        Ok(Step::Turn)
    }

    /// A file that cannot be written is no reason to stop the work, or to leave the loop.
    fn note(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.notice = tr!("error", reason = printable(&format!("{error:#}")));
        }
    }

    /// What the learner's file holds now.
    fn text(&self) -> Vec<u8> {
        let file = self.course.place_of_file(self.problem);
        file.ok().and_then(|file| std::fs::read(file).ok()).unwrap_or_default()
    }

    /// Reads the folder anew, and brings the page up to date. A result goes with the text that earned it.
    fn refresh(&mut self) {
        let file = self.course.file_for(self.problem);
        let file = file.map(|file| self.status = (self.course.passed_count(), as_typed(&file)));
        self.note(file);
        let text = self.text();
        self.finished.take_if(|finished| finished.text != text);
        let summary = self.finished.as_ref().map(|finished| &finished.summary);
        if let Some(page) = &self.page {
            self.note(page.show(self.problem, summary, self.running.is_some()));
        }
    }

    fn open(&mut self, view: View<'a>) -> Result<Step> {
        (self.view, self.scroll) = (view, Scroll::default());
        Ok(Step::Wait)
    }

    fn read(&mut self, write: impl FnOnce(&Course, &dyn Screen) -> Result<()>) -> Result<Step> {
        let text = Transcript::default();
        write(self.course, &text)?;
        self.open(View::Reading(text.into_text()))
    }

    fn press(&mut self, key: Key, session: &Session) -> Result<Step> {
        self.notice.clear();
        match (&mut self.view, key) {
            (View::Home, Key::Escape) => {
                self.running = None;
                self.refresh();
                Ok(Step::Stop)
            }
            (_, Key::Escape) => self.open(View::Home),
            (View::Choosing(chooser), _) => match chooser.follow(key) {
                Some(problem) => self.turn_to(problem),
                None => Ok(Step::Wait),
            },
            (View::TypingInput, _) => self.type_input(key),
            (_, Key::EndOfInput) => Ok(Step::Quit),
            (_, Key::Letter(letter)) if letter != ' ' => {
                let mut step = Step::Wait;
                for letter in latin_keys(letter).chars() {
                    match self.press_letter(letter, session)? {
                        Step::Wait => {}
                        other => step = other,
                    }
                }
                Ok(step)
            }
            _ => {
                self.scroll.follow(key);
                Ok(Step::Wait)
            }
        }
    }

    fn type_input(&mut self, key: Key) -> Result<Step> {
        match key {
            Key::EndOfInput => {
                self.open(View::Home)?;
                return self.start(Task::Run);
            }
            Key::Letter(letter) => self.input.push(letter),
            Key::Enter => self.input.push('\n'),
            Key::Backspace => drop(self.input.pop()),
            Key::Home => self.input.clear(),
            _ => {}
        }
        Ok(Step::Wait)
    }

    fn press_letter(&mut self, letter: char, session: &Session) -> Result<Step> {
        let name = self.name();
        match (&self.view, Action::of_key(letter, self.course.exam().is_some())) {
            (View::AskingAboutSolution, _) if letter == 'y' => self.read_solution(),
            (View::AskingAboutSolution, _) | (View::Reading(_), Some(Action::Quit)) => {
                self.open(View::Home)
            }
            (_, None) => Ok(Step::Wait),
            (_, Some(Action::Lesson)) => {
                let (folder, chapter) =
                    (self.course.folder()?, self.problem.manifest().chapter.as_ref());
                let is_statement_first =
                    chapter.is_some_and(|chapter| folder.open_chapter(chapter).unwrap_or(false));
                self.read(|course, screen| {
                    lesson::lesson(
                        course,
                        screen,
                        LessonArgs { name, language: None, is_statement_first },
                    )
                })
            }
            (_, Some(Action::Hint)) => {
                self.read(|course, screen| lesson::hint(course, screen, HintArgs { name }))
            }
            (_, Some(Action::Solution))
                if self.course.has_passed(self.problem)
                    && History::of(self.course, self.problem) != Some(History::BegunAgain) =>
            {
                self.read_solution()
            }
            (_, Some(Action::Solution)) => self.open(View::AskingAboutSolution),
            (_, Some(Action::More)) => match &self.finished {
                Some(finished) => self.open(View::Reading(finished.report.clone())),
                None => Ok(Step::Wait),
            },
            (_, Some(Action::List)) => {
                self.open(View::Choosing(Chooser::at(self.course, self.problem)))
            }
            (_, Some(Action::Run)) => self.open(View::TypingInput),
            (_, Some(Action::Keep)) => {
                self.notice = run::keep(session, &name, self.input.as_bytes())?;
                Ok(Step::Wait)
            }
            (_, Some(Action::Next)) => self.turn_to(self.course.after(self.problem)),
            (_, Some(Action::Judge)) => self.start(Task::Judge),
            (_, Some(Action::Hunt)) => self.start(Task::Hunt),
            (_, Some(Action::Page)) => self.open_page(),
            (_, Some(Action::Quit)) => Ok(Step::Quit),
        }
    }

    fn read_solution(&mut self) -> Result<Step> {
        let args = SolutionArgs { name: self.name(), language: None, yes: true };
        self.read(|course, screen| lesson::solution(course, screen, args))
    }
}
