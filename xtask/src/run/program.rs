//! The program that a user names: a source file to compile, or a command.

use super::{Limits, Seconds};
use crate::cargo::{judge_rustc, output_of, tool};
use crate::workspace::Problem;
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// Reports syntax errors before any run, and names the real interpreter behind a slow shim.
const PYTHON_CHECK: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

/// A command line, run without a shell.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Launch {
    program: OsString,
    args: Vec<OsString>,
}

impl Launch {
    pub fn new(program: impl Into<OsString>) -> Self {
        Self { program: program.into(), args: Vec::new() }
    }

    pub fn with(&self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let args = self.args.iter().cloned().chain(args.into_iter().map(Into::into)).collect();
        Self { program: self.program.clone(), args }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args);
        command
    }
}

#[derive(clap::Args)]
pub struct ProgramArgs {
    /// A .rs, .c, .cpp or .py file. It is not sandboxed: it runs with all your rights
    program: Option<PathBuf>,

    /// A command to run instead, without a shell
    #[arg(last = true, conflicts_with = "program")]
    command: Vec<OsString>,

    /// Allow this long for each run, in place of the manifest's limit
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<Seconds>,
}

/// A program that is ready to run.
pub struct Program {
    pub launch: Launch,
    _build_folder: Option<TempDir>,
}

impl ProgramArgs {
    pub fn limits(&self, problem: &Problem) -> Result<Limits> {
        let stated = problem.limits()?;
        Ok(Limits { time: self.time_limit.unwrap_or(stated.time), ..stated })
    }

    /// `None` if the user named no program.
    pub fn prepare(&self) -> Result<Option<Program>> {
        if let Some((program, args)) = self.command.split_first() {
            return Ok(Some(Program {
                launch: Launch::new(program).with(args),
                _build_folder: None,
            }));
        }
        let Some(source) = &self.program else { return Ok(None) };
        ensure!(
            source.is_file(),
            "there is no file {}; to run a command, put `--` before it",
            source.display()
        );
        super::interrupt::catch()?;
        let folder = TempDir::with_prefix("xtask-build-")?;
        // Absolute, so that no compiler takes the name for a flag.
        let launch = compile(&std::path::absolute(source)?, &folder.path().join("program"));
        let launch = launch.with_context(|| format!("cannot compile {}", source.display()))?;
        Ok(Some(Program { launch, _build_folder: Some(folder) }))
    }
}

fn compile(source: &Path, executable: &Path) -> Result<Launch> {
    let native = |mut compiler: Command, flags: &[&str]| {
        output_of(compiler.arg("-O2").args(flags).arg(source).arg("-o").arg(executable).arg("-lm"))
    };
    match source.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("rs") => output_of(&mut judge_rustc(source, "2021", executable))?,
        Some("c") => native(tool("CC", "cc"), &["-x", "c"])?,
        Some("cpp" | "cc" | "cxx") => native(tool("CXX", "c++"), &["-std=gnu++20", "-x", "c++"])?,
        Some("py") => {
            let python =
                output_of(tool("PYTHON", "python3").args(["-c", PYTHON_CHECK]).arg(source))?;
            return Ok(Launch::new(python.trim_end()).with([source]));
        }
        _ => bail!(
            "expected a .rs, .c, .cpp or .py file; to run any other program, put `--` before its command"
        ),
    };
    Ok(Launch::new(executable))
}
