//! The slow work of the loop, and what follows its end.

use super::transcript::Transcript;
use super::{State, Step, View};
use crate::commands::{judge, run, stress};
use crate::page::Page;
use crate::report::Summary;
use crate::session::Session;
use anyhow::Result;
use grid_judge::explain::Playback;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Judge,
    Hunt,
    /// On the learner's own input.
    Run,
    /// Recording the search for the page, where no hint has done that.
    Record,
}

pub enum Outcome {
    Finished(Box<Finished>),
    Recorded(Option<Box<Playback>>),
}

pub struct Finished {
    pub task: Task,
    /// The file that it is about, as that was when the work began.
    pub text: Vec<u8>,
    pub summary: Summary,
    /// All that the command would have printed.
    pub report: String,
}

impl State<'_> {
    pub fn start(&mut self, task: Task) -> Result<Step> {
        let (name, input, text) = (self.name(), self.input.clone(), self.text());
        if !matches!(self.view, View::TypingInput | View::Choosing(_)) {
            self.open(View::Home)?;
        }
        self.running = Some(task);
        self.refresh();
        Ok(Step::Start(Box::new(move |session| {
            let report = Transcript::beside(session.screen);
            let session = &Session { screen: &report, ..*session };
            let summary = match task {
                Task::Run => {
                    run::summarise(session, &run::Args::for_problem(name), input.as_bytes())
                }
                Task::Hunt => stress::summarise(session, name),
                _ => judge::summarise(session, name, None),
            };
            Outcome::Finished(Box::new(Finished {
                task,
                text,
                summary,
                report: report.into_text(),
            }))
        })))
    }

    pub fn finish(&mut self, outcome: Outcome) -> Result<Step> {
        self.running = None;
        let step = match (outcome, &mut self.finished) {
            (Outcome::Finished(finished), _) => {
                self.finished = Some(*finished);
                self.record_for_the_page()
            }
            (Outcome::Recorded(playback), Some(finished)) => {
                finished.summary.playback = playback.map(|playback| *playback);
                Step::Wait
            }
            (Outcome::Recorded(_), None) => Step::Wait,
        };
        self.refresh();
        Ok(step)
    }

    pub fn open_page(&mut self) -> Result<Step> {
        self.page = Some(Page::of(self.course)?);
        let step = match (self.running, &self.finished) {
            (Some(_), _) => Step::Wait,
            (None, Some(_)) => self.record_for_the_page(),
            (None, None) => self.start(Task::Judge)?,
        };
        self.refresh();
        if self.notice.is_empty() {
            self.notice = self.page.as_ref().map(Page::open).unwrap_or_default();
        }
        Ok(step)
    }

    fn record_for_the_page(&mut self) -> Step {
        let Some(finished) = &self.finished else { return Step::Wait };
        if self.page.is_none()
            || finished.summary.playback.is_some()
            || finished.summary.error.is_some()
        {
            return Step::Wait;
        }
        let own = (finished.task == Task::Run).then(|| self.input.clone());
        let input = finished.summary.small_failure().or(own);
        let args = run::Args::for_problem(self.name());
        self.running = Some(Task::Record);
        Step::Start(Box::new(move |session| {
            let playback = run::playback(session, &args, input.as_ref().map(String::as_bytes));
            Outcome::Recorded(playback.ok().flatten().map(Box::new))
        }))
    }
}
