//! A command line that can be sent to the supervisor.

use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// It is run without a shell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    program: OsString,
    args: Vec<OsString>,
    variables: Vec<(String, String)>,
    is_in_scratch: bool,
    /// Files in the scratch folder that hold the input too.
    input_copies: Vec<String>,
    /// Whether it prints a function's answer after a mark.
    pub(super) calls_function: bool,
}

impl Launch {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self {
            program: program.into(),
            args: Vec::new(),
            variables: Vec::new(),
            is_in_scratch: false,
            input_copies: Vec::new(),
            calls_function: false,
        }
    }

    pub fn of(command: &Command) -> Self {
        let program = Path::new(command.get_program());
        // A relative path would lead nowhere from the scratch folder.
        let absolute =
            std::path::absolute(program).ok().filter(|_| program.components().count() > 1);
        Self::new(absolute.as_deref().unwrap_or(program)).with(command.get_args())
    }

    pub fn with(&self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut launch = self.clone();
        launch.args.extend(args.into_iter().map(Into::into));
        launch
    }

    pub fn setting(mut self, variable: &str, value: impl Into<String>) -> Self {
        self.variables.push((variable.to_owned(), value.into()));
        self
    }

    /// Also offers the input as this file of the scratch folder.
    pub fn with_input_file(mut self, name: &str) -> Self {
        self.input_copies.push(name.to_owned());
        self
    }

    pub fn input_copies(&self) -> &[String] {
        &self.input_copies
    }

    pub fn program(&self) -> &Path {
        Path::new(&self.program)
    }

    /// Runs it in an empty folder, so that the files it opens are not the user's.
    pub fn in_scratch(self) -> Self {
        Self { is_in_scratch: true, ..self }
    }

    pub fn of_function(self) -> Self {
        Self { calls_function: true, ..self }
    }

    pub fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).envs(self.variables.clone());
        if self.is_in_scratch {
            command.current_dir(scratch);
        }
        command
    }
}
