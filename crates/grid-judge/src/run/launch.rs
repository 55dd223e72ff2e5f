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
}

impl Launch {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self {
            program: program.into(),
            args: Vec::new(),
            variables: Vec::new(),
            is_in_scratch: false,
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

    pub fn set(&mut self, variable: &str, value: String) {
        self.variables.push((variable.to_owned(), value));
    }

    /// Runs it in an empty folder, so that the files it opens are not the user's.
    pub fn in_scratch(self) -> Self {
        Self { is_in_scratch: true, ..self }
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
