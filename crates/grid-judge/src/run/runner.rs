//! Handing programs to a supervisor, and reading what they wrote.

use super::report::Report;
use super::supervisor::{self, Job};
use super::{JsonProcess, Launch, Limits, Run, output, system};
use anyhow::{Context, Result, anyhow};
use grid_util::Cancel;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};
use tempfile::TempDir;

static EXECUTABLE: LazyLock<Option<PathBuf>> = LazyLock::new(|| env::current_exe().ok());

/// Must come before any build: once cargo has replaced this executable, its path is not to be had.
pub fn remember_executable() {
    LazyLock::force(&EXECUTABLE);
}

pub fn own_executable() -> Result<&'static Path> {
    EXECUTABLE.as_deref().context("cannot find this program's own executable")
}

/// Runs one program at a time, through a [`supervisor`] of its own.
pub struct Runner {
    supervisor: JsonProcess,
    pub(super) folder: TempDir,
    /// The CPU time of all its runs, and the time for which they were idle.
    pub time_used: Duration,
}

impl Runner {
    pub fn new(cancel: &Cancel) -> Result<Self> {
        let folder = TempDir::with_prefix("grid-run-")?;
        let mut command = Command::new(own_executable()?);
        // Out of the terminal's reach, it outlives a hang-up, and so can still clear up.
        system::isolate(command.arg(supervisor::COMMAND));
        Ok(Self {
            supervisor: JsonProcess::start(command, "", cancel)?,
            folder,
            time_used: Duration::ZERO,
        })
    }

    /// Writes a file that lasts as long as the runner, or until it is written again.
    pub fn file(&self, name: &str, contents: &str) -> Result<PathBuf> {
        let path = self.folder.path().join(name);
        // Truncating a file that was just written makes some file systems flush it first.
        let _ = fs::remove_file(&path);
        fs::write(&path, contents)?;
        Ok(path)
    }

    /// The folder in which the latest program ran, as it left it.
    pub fn scratch(&self) -> PathBuf {
        self.folder.path().join("scratch")
    }

    /// Input and output are files, so a program that never reads or never stops writing blocks nothing.
    pub fn run(&mut self, launch: &Launch, input: &str, limits: Limits) -> Result<Run> {
        let [stdout, stderr, scratch] =
            ["out", "err", "scratch"].map(|name| self.folder.path().join(name));
        let _ = (fs::remove_file(&stdout), fs::remove_file(&stderr), fs::remove_dir_all(&scratch));
        fs::create_dir_all(&scratch)?;
        for copy in launch.input_copies().iter().map(|name| scratch.join(name)) {
            fs::create_dir_all(copy.parent().unwrap_or(&scratch))?;
            fs::write(copy, input)?;
        }
        let job = Job {
            launch: launch.clone(),
            limits,
            stdin: self.file("in", input)?,
            stdout,
            stderr,
            scratch,
        };
        let report: Result<Report, String> =
            self.supervisor.ask(&job, Duration::MAX).context("the supervisor stopped")?;
        let report = report.map_err(|message| anyhow!(message))?;
        self.time_used += report.time + report.idle;
        Run::read(launch, report, limits, [&job.stdout, &job.stderr])
    }
}

impl Run {
    /// The run that left these files of stdout and stderr.
    pub(super) fn read(
        launch: &Launch,
        report: Report,
        limits: Limits,
        files: [&Path; 2],
    ) -> Result<Self> {
        let (function, most) = (launch.function.clone(), limits.kept_bytes);
        let (stdout, debug_output) = match function {
            Some(_) => output::read_answers(files[0], most)?,
            None => (output::read(files[0], most)?, String::new()),
        };
        let stderr = launch.with_users_path(output::read(files[1], most)?);
        Ok(Self { report, limits, is_cut_short: true, stdout, debug_output, stderr, function })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.supervisor.shut_down();
    }
}
