//! Running programs that may misbehave, within limits.

mod batch;
mod helper;
mod launch;
mod limits;
pub mod supervisor;
mod system;
mod verdict;

pub(crate) use batch::BATCH_FOLDER;
pub(crate) use helper::Helper;
pub use launch::Launch;
pub use limits::{Heap, Limits};
pub use verdict::{Cause, Fault, Run, Verdict, WantedFunction};

use anyhow::{Context, Result, anyhow};
use grid_problem::function::ANSWER_MARK;
use grid_tool::Cancel;
use itertools::Itertools;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs};
use supervisor::{Job, OUTPUT_LIMIT, Report};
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
    supervisor: Helper,
    folder: TempDir,
}

impl Runner {
    pub fn new(cancel: &Cancel) -> Result<Self> {
        let folder = TempDir::with_prefix("grid-run-")?;
        let mut command = Command::new(own_executable()?);
        // Out of the terminal's reach, it outlives a hang-up, and so can still clear up.
        system::isolate(command.arg(supervisor::COMMAND));
        Ok(Self { supervisor: Helper::start(command, "", cancel)?, folder })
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
        Run::read(
            launch,
            report.map_err(|message| anyhow!(message))?,
            limits,
            [&job.stdout, &job.stderr],
        )
    }
}

impl Run {
    /// The run that left these files of stdout and stderr.
    fn read(launch: &Launch, report: Report, limits: Limits, files: [&Path; 2]) -> Result<Self> {
        let read = |path: &Path| -> Result<String> {
            let mut bytes = Vec::new();
            fs::File::open(path)?.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
            Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        let (mut stdout, mut debug_output, function) =
            (read(files[0])?, String::new(), launch.function.clone());
        if function.is_some() {
            let mut parts = stdout.split(ANSWER_MARK);
            debug_output = parts.next().unwrap_or_default().to_owned();
            let (answers, later): (Vec<&str>, String) =
                parts.map(|part| part.split_once('\n').unwrap_or((part, ""))).unzip();
            (stdout, debug_output) = (
                answers.iter().map(|answer| format!("{}\n", answer.trim_end())).join(""),
                debug_output + &later,
            );
        }
        let stderr = launch.with_users_path(read(files[1])?);
        Ok(Self { report, limits, is_cut_short: true, stdout, debug_output, stderr, function })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.supervisor.dismiss();
    }
}
