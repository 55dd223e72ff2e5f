//! A command that runs while its caller goes on, and that can be stopped with all that it started.

use super::system;
use anyhow::{Context, Result};
use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use tempfile::TempDir;

/// Dropping it stops the command.
pub struct Background {
    child: Child,
    lines: Receiver<String>,
    /// A command that is killed cannot remove its temporary files, so they all go here.
    _temporary: TempDir,
}

pub enum Event {
    /// It printed this line, on stdout or on stderr.
    Printed(String),
    /// It has ended, with success or not.
    Ended(bool),
}

impl Background {
    pub fn start(mut command: Command) -> Result<Self> {
        let (temporary, (reader, writer)) =
            (TempDir::with_prefix("grid-background-")?, io::pipe()?);
        command.envs(["TMPDIR", "TMP"].map(|variable| (variable, temporary.path())));
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        system::isolate(&mut command);
        let child = command.spawn();
        let child =
            child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut printed = BufReader::new(reader).split(b'\n').map_while(Result::ok);
            printed.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        Ok(Self { child, lines, _temporary: temporary })
    }

    /// Returns at once, with `None` if nothing new has happened.
    pub fn poll(&mut self) -> Result<Option<Event>> {
        Ok(match self.lines.try_recv() {
            Ok(line) => Some(Event::Printed(line)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Event::Ended(self.child.wait()?.success())),
        })
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            system::kill_group(self.child.id());
        }
        // Its supervisors hold the pipe too, and let go of it once their programs are dead.
        self.lines.iter().for_each(drop);
        let _ = self.child.wait();
    }
}
