//! The loop: a state machine on one channel of events.
//!
//! It is idle, or one job is running on a thread. A [`Workbench`] says what a save, a key or the
//! end of a job leads to. A save or a key first stops the job that is running.

use crate::Session;
use crate::saves::Saves;
use crate::screen::{Screen, Terminal};
use anyhow::Result;
use grid_judge::progress::{Activity, Progress, Work};
use grid_tool::{Cancel, Cancelled};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;
use termimad::crossterm::event::{self, KeyCode, KeyModifiers};
use termimad::crossterm::terminal;

/// How often the watched file is looked at.
const TICK: Duration = Duration::from_millis(80);

/// Slow work, which returns whether nothing failed.
pub type Job = Box<dyn FnOnce(&Session) -> Result<bool> + Send>;

#[derive(Clone, Copy)]
pub enum Happening {
    Began,
    Saved,
    Key(char),
    /// With whether nothing failed. A job that was stopped has no such end.
    Ended(bool),
}

pub enum Step {
    Wait,
    Start(Job),
    /// Another file is watched from now on, which is no save.
    Turn,
    Quit,
}

pub trait Workbench {
    /// It is asked anew each time, since the learner may change their language.
    fn watched(&self) -> Result<PathBuf>;

    fn on(&mut self, happening: Happening, session: &Session) -> Result<Step>;
}

enum Event {
    Key(char),
    JobEnded,
    Quit,
}

/// With `keys`, the terminal is read a key at a time, and those that pass the test are happenings.
pub fn run(
    session: &Session,
    workbench: &mut dyn Workbench,
    keys: Option<fn(char) -> bool>,
) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let keyboard = keys.map(|is_known| Keyboard::take(is_known, sender.clone())).transpose()?;
    let session = &Session {
        screen: keyboard.as_ref().map_or(session.screen, |keyboard| keyboard),
        ..*session
    };
    thread::scope(|scope| {
        let (mut running, mut saves) = (None::<Running>, Saves::of(&workbench.watched()?));
        let mut happening = Some(Happening::Began);
        loop {
            if let Some(happening) = happening.take() {
                running = None;
                match workbench.on(happening, session)? {
                    Step::Wait => {}
                    Step::Start(job) => {
                        running = Some(Running::start(scope, job, session, sender.clone()))
                    }
                    Step::Turn => saves = Saves::of(&workbench.watched()?),
                    Step::Quit => return Ok(()),
                }
            }
            session.cancel.check()?;
            happening = match events.recv_timeout(TICK) {
                Ok(Event::Key(key)) => Some(Happening::Key(key)),
                Ok(Event::JobEnded) => {
                    running.as_mut().and_then(Running::outcome).map(Happening::Ended)
                }
                Ok(Event::Quit) => return Ok(()),
                // A terminal that has closed is no terminal any more, whether a signal said so or not.
                Err(_) if keys.is_some() && !io::stdin().is_terminal() => return Ok(()),
                Err(_) => workbench
                    .watched()
                    .is_ok_and(|path| saves.has_a_new_one(&path))
                    .then_some(Happening::Saved),
            };
        }
    })
}

/// Dropping it stops the job, and waits until the job's programs are dead.
struct Running<'scope> {
    cancel: Cancel,
    thread: Option<ScopedJoinHandle<'scope, bool>>,
}

impl<'scope> Running<'scope> {
    fn start(
        scope: &'scope thread::Scope<'scope, '_>,
        job: Job,
        session: &'scope Session,
        events: Sender<Event>,
    ) -> Self {
        let cancel = Cancel::default();
        let token = cancel.clone();
        let thread = scope.spawn(move || {
            let outcome = job(&Session { cancel: &token, ..*session });
            if let Some(error) = outcome
                .as_ref()
                .err()
                .filter(|error| !error.is::<Cancelled>() && !token.is_requested())
            {
                session.screen.remark(&words!("error", reason = format!("{error:#}")));
            }
            // By this, `outcome` knows that the end is that of the latest job.
            token.request();
            let _ = events.send(Event::JobEnded);
            outcome.unwrap_or(false)
        });
        Self { cancel, thread: Some(thread) }
    }

    /// `None` if the job that has ended is an earlier one.
    fn outcome(&mut self) -> Option<bool> {
        self.thread.take_if(|_| self.cancel.is_requested())?.join().ok()
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.cancel.request();
        self.thread.take().map(ScopedJoinHandle::join);
    }
}

/// While this lives, keys are read as they are pressed. Dropping it puts the terminal back.
struct Keyboard;

impl Keyboard {
    fn take(is_known: fn(char) -> bool, events: Sender<Event>) -> Result<Self> {
        terminal::enable_raw_mode()?;
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                let Some(key) = event.as_key_press_event() else { continue };
                let _ = match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
                    (KeyCode::Char('c' | 'd'), true) => break,
                    (KeyCode::Char(letter), false) if is_known(letter) => {
                        events.send(Event::Key(letter))
                    }
                    _ => Ok(()),
                };
            }
            let _ = events.send(Event::Quit);
        });
        Ok(Self)
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        let _ = terminal::disable_raw_mode();
    }
}

/// In this mode a line break does not go back to the left by itself.
impl Screen for Keyboard {
    fn say(&self, text: &str) {
        Terminal.say(&format!("{}\r", text.replace('\n', "\r\n")));
    }

    fn remark(&self, text: &str) {
        self.say(text);
    }
}

impl Progress for Keyboard {
    fn begin(&self, work: Work) -> Box<dyn Activity + '_> {
        Terminal.begin(work)
    }
}
