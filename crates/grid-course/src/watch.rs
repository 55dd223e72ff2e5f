//! The loop: it says where the learner is, judges each save, and answers keys.
//!
//! Each key runs one of this program's other commands as a child. A slow one runs in the background,
//! so that a save or another key can stop it at once.

use crate::course::Course;
use crate::keys::{Action, Keyboard, menu};
use anyhow::Result;
use grid_commands::watch::Saves;
use grid_commands::{Catalog, as_typed, has_passed};
use grid_judge::problem::Problem;
use grid_judge::run::{Background, Event, interrupt, own_executable};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(20);
/// The page of the latest failure, in the problem's folder.
const PAGE: &str = "search.html";

pub fn run(course: &Course) -> Result<()> {
    let mut problem = course.current()?;
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        say!(stdout, "{}", whereabouts(course, problem)?);
        say!(stdout, "Run `grid-course` in a terminal to have each save judged.");
        return Ok(());
    }
    let keyboard = Keyboard::take()?;
    while (Watch { course, problem, keyboard: &keyboard, running: None }).work()? == Action::Next {
        problem = course.after(problem);
    }
    Ok(())
}

fn whereabouts(course: &Course, problem: &dyn Problem) -> Result<String> {
    let (manifest, count) = (problem.manifest(), course.problems().len());
    Ok(format!(
        "Problem {} of {count} is {}: {}\nYou have passed {} of {count}.\nYour file is {}",
        manifest.place().unwrap_or_default(),
        manifest.name,
        manifest.title,
        course.passed_count(),
        as_typed(&course.file_for(problem)?)
    ))
}

/// The work on one problem.
struct Watch<'a> {
    course: &'a Course,
    problem: &'a dyn Problem,
    keyboard: &'a Keyboard,
    running: Option<(Action, Background)>,
}

impl Watch<'_> {
    /// Returns the action that ended it: the next problem, or quitting.
    fn work(&mut self) -> Result<Action> {
        self.course.folder()?.set_current_problem(&self.problem.manifest().name)?;
        let saves = Saves::of(&self.course.file_for(self.problem)?)?;
        self.keyboard.print(&format!("\n{}", whereabouts(self.course, self.problem)?));
        self.invite(
            "Press l to read the lesson and the task. Then edit your file: each save is judged.",
        );
        loop {
            interrupt::check()?;
            self.relay()?;
            let pressed = self.keyboard.action()?;
            match pressed.or(saves.is_saved_within(TICK)?.then_some(Action::Judge)) {
                Some(last @ (Action::Next | Action::Quit)) => return Ok(last),
                Some(action) => self.start(action)?,
                None => {}
            }
        }
    }

    fn page(&self) -> Result<PathBuf> {
        Ok(self.course.practice_folder(self.problem)?.join(PAGE))
    }

    fn command(&self, name: &str) -> Result<Command> {
        let mut command = Command::new(own_executable()?);
        command.arg(name).args((name != "list").then_some(&self.problem.manifest().name));
        Ok(command)
    }

    fn start(&mut self, action: Action) -> Result<()> {
        self.running = None;
        let (name, announcement) = match action {
            Action::Lesson => return self.show("lesson"),
            Action::Hint => return self.show("hint"),
            Action::Solution => return self.show("solution"),
            Action::List => return self.show("list"),
            Action::SmallestFailure | Action::Page => {
                ("stress", "Looking for a small input on which it fails.")
            }
            _ => ("judge", "Judging your file."),
        };
        let mut command = self.command(name)?;
        if action == Action::Page {
            command.arg("--picture").arg(self.page()?);
        }
        self.keyboard
            .print(&format!("\n{}\n{announcement} A key or a save stops this.", "-".repeat(72)));
        self.running = Some((action, Background::start(command)?));
        Ok(())
    }

    /// Runs a quick command, which may use the terminal as it likes.
    fn show(&self, name: &str) -> Result<()> {
        let mut command = self.command(name)?;
        self.keyboard.print("");
        self.keyboard.lend(|| command.status())??;
        self.invite("");
        Ok(())
    }

    /// Prints what the command in the background has printed, and what its end means.
    fn relay(&mut self) -> Result<()> {
        while let Some((action, background)) = &mut self.running {
            match (*action, background.poll()?) {
                (_, None) => break,
                (_, Some(Event::Printed(line))) => self.keyboard.print(&line),
                (action, Some(Event::Ended(is_success))) => {
                    self.running = None;
                    self.conclude(action, is_success)?;
                }
            }
        }
        Ok(())
    }

    fn conclude(&self, action: Action, is_success: bool) -> Result<()> {
        let is_finished = self.course.passed_count() == self.course.problems().len();
        let advice = match (action, is_success && has_passed(self.course, self.problem)) {
            (Action::Judge, true) if is_finished => "You have passed the whole course. Well done!",
            (Action::Judge, true) => {
                "You have passed! Press s to compare with the plain solution, or n for the next problem."
            }
            (Action::Judge, false) => "Not yet. Edit your file and save it again.",
            // With no failure to show, the page has the right search on a sample.
            (Action::Page, _) if is_success => {
                let mut command = self.command("show")?;
                command.arg("--picture").arg(self.page()?);
                self.keyboard.lend(|| command.status())??;
                ""
            }
            (Action::Page, _) if self.page()?.exists() => "Open that file in a web browser.",
            _ => "",
        };
        self.invite(advice);
        Ok(())
    }

    fn invite(&self, advice: &str) {
        self.keyboard.print(&format!("\n{}", format!("{advice}\n\n{}", menu()).trim_start()));
    }
}
