//! A command that goes on running while a test talks to it.

use std::io::{BufRead, BufReader, PipeReader};
use std::process::{Child, Command};

pub struct Running {
    child: Child,
    output: BufReader<PipeReader>,
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        Self { child: command.spawn().unwrap(), output: BufReader::new(reader) }
    }

    /// Returns what it printed up to the line with `text`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        let mut seen = String::new();
        while !seen.contains(text) {
            assert!(self.output.read_line(&mut seen).unwrap() > 0, "no {text:?} in:\n{seen}");
        }
        seen
    }

    pub fn code(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
