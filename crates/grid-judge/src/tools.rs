//! Finding a language's compiler and runtime, and saying what is wrong with them.

use crate::finding::Note;
use crate::language::Language;
use grid_util::{brief, output_of, tool};
use std::env;
use std::env::consts::{EXE_EXTENSION, OS};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

impl Language {
    /// Its compiler or interpreter.
    pub fn command(&self) -> Command {
        static WINDOWS_PYTHON: LazyLock<&str> =
            LazyLock::new(|| first_that_runs(["python", "py -3", "python3"]));
        let (variable, usual) = self.tool;
        match self.name {
            "python" if cfg!(windows) => tool(variable, *WINDOWS_PYTHON),
            "java" => tool_or(
                variable,
                env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin")),
                usual,
            ),
            _ => tool(variable, usual),
        }
    }

    /// Whether its compiler or interpreter starts.
    pub fn is_installed(&self) -> bool {
        let flag = match self.name {
            "go" => "version",
            "java" | "kotlin" => "-version",
            _ => "--version",
        };
        output_of(self.command().arg(flag)).is_ok()
    }

    /// What to tell someone whose tool does not start, or fails on any program with this complaint.
    pub fn blame_tool(&self, command: &Command, variable: &'static str, complaint: &str) -> Note {
        let (language, name) = (self.name, command.get_program());
        let advice = tr!("how-to-install", language = language, system = OS, variable = variable);
        match which::which(name) {
            Ok(path) => Note::ToolIsBroken {
                language,
                tool: path.display().to_string(),
                complaint: brief(complaint.trim(), 6),
                advice,
            },
            Err(_) => Note::ToolIsMissing { language, tool: name.display().to_string(), advice },
        }
    }
}

/// The runtime of the same JDK as the compiler. Another `java` may be too old for its classes.
pub fn java() -> Command {
    let compiler = which::which(Language::named("java").command().get_program()).ok();
    let real = compiler.and_then(|path| dunce::canonicalize(path).ok());
    tool_or("JAVA", real.as_deref().and_then(Path::parent).map(Path::to_owned), "java")
}

/// The tool that a variable names, or else the one in `folder`, or else the one on PATH.
fn tool_or(variable: &str, folder: Option<PathBuf>, name: &str) -> Command {
    let file = folder
        .map(|folder| folder.join(name).with_extension(EXE_EXTENSION))
        .filter(|file| file.is_file());
    tool(variable, file.as_deref().and_then(Path::to_str).unwrap_or(name))
}

/// The major version of the JDK, such as 8 or 21.
pub fn java_version() -> Option<u32> {
    let (stdout, stderr) =
        grid_util::stdout_and_stderr_of(Language::named("java").command().arg("-version")).ok()?;
    let version = stdout + &stderr;
    let number = version.split_once("javac ")?.1.trim_start_matches("1.");
    number.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// On Windows, `python` may be a stub that only offers the Store, and then fails. If none runs,
/// the first is the one to name.
fn first_that_runs<const N: usize>(commands: [&'static str; N]) -> &'static str {
    let runs = |command: &&str| output_of(tool("", command).arg("--version")).is_ok();
    commands.into_iter().find(runs).unwrap_or(commands[0])
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    #[test]
    fn a_stub_that_fails_is_passed_over() {
        assert_eq!(first_that_runs(["false", "no-such-program", "true -3"]), "true -3");
    }
}
