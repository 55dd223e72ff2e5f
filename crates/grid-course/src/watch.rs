//! The loop: a state machine on one channel of events.
//!
//! It is idle, or one job is running on a thread. A [`Handler`] says what a save, a key or the
//! end of a job leads to.

use crate::saves::Saves;
use crate::session::Session;
use crate::terminal::keyboard::{self, Key};
use anyhow::Result;
use grid_util::Cancel;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

/// How often the watched file is looked at.
const TICK: Duration = Duration::from_millis(80);

/// Slow work, and what comes of it.
pub type Job<T> = Box<dyn FnOnce(&Session) -> T + Send>;

pub enum Event<T> {
    Began,
    Saved,
    Pressed(Key),
    /// A job that was stopped has no such end.
    Ended(T),
}

pub enum Step<T> {
    /// A job that is running goes on.
    Wait,
    /// In place of any that is running.
    Start(Job<T>),
    Stop,
    /// Another file is watched from now on, which is no save. Any job stops.
    Turn,
    Quit,
}

pub trait Handler {
    type Outcome: Send + 'static;

    /// Whether the terminal is read, a key at a time.
    const READS_KEYS: bool;

    /// It is asked anew each time, since the learner may change their language.
    fn watched(&self) -> Result<PathBuf>;

    fn on(&mut self, event: Event<Self::Outcome>, session: &Session)
    -> Result<Step<Self::Outcome>>;

    /// Whether the loop should end by itself.
    fn is_over(&self) -> bool {
        false
    }

    /// Nothing has happened for a moment, so this is the time to draw.
    fn idle(&mut self) {}
}

enum Signal {
    Pressed(Key),
    JobEnded,
    Quit,
}

pub fn run<W: Handler>(session: &Session, handler: &mut W) -> Result<()> {
    let (sender, events) = mpsc::channel();
    if W::READS_KEYS {
        let sender = sender.clone();
        thread::spawn(move || {
            let keys = std::iter::from_fn(keyboard::read).map(Signal::Pressed);
            keys.chain([Signal::Quit]).try_for_each(|event| sender.send(event).ok())
        });
    }
    thread::scope(|scope| {
        let (mut running, mut saves) = (None, Saves::of(&handler.watched()?));
        let mut event = Some(Event::Began);
        loop {
            let step = match event {
                Some(event) => handler.on(event, session)?,
                None => Step::Wait,
            };
            match step {
                Step::Wait => {}
                Step::Start(job) => {
                    running = Some(Running::start(scope, job, session, sender.clone()))
                }
                Step::Stop => running = None,
                Step::Turn => (running, saves) = (None, Saves::of(&handler.watched()?)),
                Step::Quit => return Ok(()),
            }
            session.cancel.check()?;
            if handler.is_over() {
                return Ok(());
            }
            let signal = events.try_recv().or_else(|_| {
                handler.idle();
                events.recv_timeout(TICK)
            });
            event = match signal {
                Ok(Signal::Pressed(key)) => Some(Event::Pressed(key)),
                Ok(Signal::JobEnded) => {
                    running.as_mut().and_then(Running::outcome).map(Event::Ended)
                }
                Ok(Signal::Quit) => return Ok(()),
                // A terminal that has closed is no terminal any more, whether a signal said so or not.
                Err(_) if W::READS_KEYS && !io::stdin().is_terminal() => return Ok(()),
                Err(_) if handler.watched().is_ok_and(|path| saves.has_a_new_one(&path)) => {
                    Some(Event::Saved)
                }
                Err(_) => None,
            };
        }
    })
}

/// Dropping it stops the job. The loop does not wait for that.
struct Running<'scope, T> {
    cancel: Cancel,
    thread: Option<ScopedJoinHandle<'scope, T>>,
}

impl<'scope, T: Send + 'scope> Running<'scope, T> {
    fn start(
        scope: &'scope thread::Scope<'scope, '_>,
        job: Job<T>,
        session: &'scope Session,
        events: Sender<Signal>,
    ) -> Self {
        let cancel = Cancel::default();
        let token = cancel.clone();
        let thread = scope.spawn(move || {
            let outcome = job(&Session { cancel: &token, ..*session });
            // By this, `outcome` knows that the end is that of the latest job.
            token.request();
            let _ = events.send(Signal::JobEnded);
            outcome
        });
        Self { cancel, thread: Some(thread) }
    }

    /// `None` if the job that has ended is an earlier one.
    fn outcome(&mut self) -> Option<T> {
        self.thread.take_if(|_| self.cancel.is_requested())?.join().ok()
    }
}

impl<T> Drop for Running<'_, T> {
    fn drop(&mut self) {
        self.cancel.request();
    }
}
