//! What the course does in the loop: it says where the learner is, judges each save, and answers keys.

use crate::course::Course;
use crate::keys::{Action, YES, action_of, menu};
use crate::show;
use anyhow::Result;
use grid_commands::lesson::{self, HintArgs, LessonArgs, SolutionArgs};
use grid_commands::watch::{self, Happening, Job, Step, Workbench};
use grid_commands::{Catalog, Screen, Session, Terminal, has_passed, judge, practice, stress};
use grid_judge::problem::Problem;
use grid_tool::{Cancel, as_typed};
use std::io::{self, IsTerminal};
use std::path::PathBuf;

/// The page of the latest failure, in the problem's folder.
const PAGE: &str = "search.html";

pub fn run(course: &Course) -> Result<()> {
    let mut desk = Desk { course, problem: course.current()?, doing: None };
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        Terminal.say(&format!("{}\n{}", desk.whereabouts()?, words!("loop-needs-a-terminal")));
        return Ok(());
    }
    let is_known: fn(char) -> bool = |key| action_of(key).is_some() || YES.contains(&key);
    Cancel::on_signals(|cancel| {
        watch::run(
            &Session { catalog: course, screen: &Terminal, cancel },
            &mut desk,
            Some(is_known),
        )
    })
}

struct Desk<'a> {
    course: &'a Course,
    problem: &'a dyn Problem,
    /// The action whose job is running, or whose question waits for its answer.
    doing: Option<Action>,
}

impl Workbench for Desk<'_> {
    fn watched(&self) -> Result<PathBuf> {
        Ok(self
            .course
            .practice_folder(self.problem)?
            .join(self.course.language_for(self.problem)?.file_name()))
    }

    fn on(&mut self, happening: Happening, session: &Session) -> Result<Step> {
        let (screen, name) = (session.screen, self.name());
        let advice = match (happening, self.doing.take()) {
            (Happening::Began, _) => return self.arrive(screen),
            (Happening::Saved, _) => return self.act(Action::Judge, screen),
            (Happening::Key(key), Some(Action::Solution)) if YES.contains(&key) => {
                self.show_solution(screen)?
            }
            (Happening::Key(_), Some(Action::Solution)) => {
                words!("a-hint-gives-less-away", invocation = self.course.invocation(), name = name)
            }
            (Happening::Key(key), _) => match action_of(key) {
                Some(action) => return self.act(action, screen),
                None => String::new(),
            },
            (Happening::Ended(true), Some(Action::Judge))
                if self.course.passed_count() == self.course.problems().len() =>
            {
                words!("course-is-passed")
            }
            (Happening::Ended(true), Some(Action::Judge)) => words!("problem-is-passed"),
            (Happening::Ended(false), Some(Action::Judge)) => words!("not-yet"),
            (Happening::Ended(has_no_failure), Some(Action::Page)) => {
                // With no failure to show, the page has the right search on a sample.
                if has_no_failure {
                    show::save_sample(self.problem, &self.page()?, session.cancel)?;
                }
                if self.page()?.exists() {
                    words!("open-the-page", file = as_typed(&self.page()?))
                } else {
                    String::new()
                }
            }
            (Happening::Ended(_), _) => String::new(),
        };
        Ok(invite(screen, &advice))
    }
}

impl Desk<'_> {
    fn name(&self) -> String {
        self.problem.manifest().name.clone()
    }

    fn page(&self) -> Result<PathBuf> {
        Ok(self.course.practice_folder(self.problem)?.join(PAGE))
    }

    fn whereabouts(&self) -> Result<String> {
        let (manifest, count) = (self.problem.manifest(), self.course.problems().len());
        let lines = [
            words!(
                "problem-is",
                number = manifest.lesson,
                count = count,
                name = manifest.name,
                title = manifest.title
            ),
            words!("passed-so-far", passed = self.course.passed_count(), count = count),
            words!("your-file-is", file = as_typed(&self.course.file_for(self.problem)?)),
        ];
        Ok(lines.join("\n"))
    }

    fn arrive(&self, screen: &dyn Screen) -> Result<Step> {
        self.course.folder()?.set_current_problem(&self.name())?;
        screen.say(&format!("\n{}", self.whereabouts()?));
        invite(screen, &words!("how-to-start"));
        Ok(Step::Turn)
    }

    fn show_solution(&self, screen: &dyn Screen) -> Result<String> {
        lesson::solution(
            self.course,
            screen,
            SolutionArgs { name: self.name(), language: None, yes: true },
        )?;
        Ok(String::new())
    }

    fn act(&mut self, action: Action, screen: &dyn Screen) -> Result<Step> {
        let (course, name) = (self.course, self.name());
        screen.say("");
        match action {
            Action::Lesson => lesson::lesson(course, screen, LessonArgs { name, language: None })?,
            Action::Hint => lesson::hint(course, screen, HintArgs { name })?,
            Action::List => practice::list(course, screen, practice::ListArgs::default()),
            Action::Solution if has_passed(course, self.problem) => {
                drop(self.show_solution(screen)?)
            }
            Action::Solution => {
                screen.explain(&words!("show-solution-anyway", name = name));
                self.doing = Some(action);
                return Ok(Step::Wait);
            }
            Action::Judge | Action::SmallestFailure | Action::Page => {
                screen.say(&format!(
                    "{}\n{}",
                    "-".repeat(72),
                    words!("job-has-begun", action = action)
                ));
                self.doing = Some(action);
                return self.job(action).map(Step::Start);
            }
            Action::Next => {
                self.problem = course.after(self.problem);
                return self.arrive(screen);
            }
            Action::Quit => return Ok(Step::Quit),
        }
        Ok(invite(screen, ""))
    }

    fn job(&self, action: Action) -> Result<Job> {
        if action == Action::Judge {
            let args = judge::Args::for_problem(self.name());
            return Ok(Box::new(|session| judge::run(session, args)));
        }
        let args = stress::Args::for_problem(
            self.name(),
            (action == Action::Page).then(|| self.page()).transpose()?,
        );
        Ok(Box::new(|session| stress::run(session, args)))
    }
}

fn invite(screen: &dyn Screen, advice: &str) -> Step {
    screen.say("");
    if !advice.is_empty() {
        screen.explain(advice);
        screen.say("");
    }
    screen.say(&menu());
    Step::Wait
}
