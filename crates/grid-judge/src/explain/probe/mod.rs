//! Watching a program from the inside. The user's file is never changed.
//!
//! Python runs under a tracer. A copy of a Java program gets a call before each statement. C and
//! C++ are built for gcov, or run under gdb.

mod findings;
mod native;

pub use findings::{Crash, Findings, Line, Recursion, UserTable, greatest_share};

use crate::program::{Compiled, SourceFile};
use crate::run::{Launch, Limits, Megabytes, Runner};
use crate::tool::{output_of, tool};
use anyhow::{Context, Result};
use grid_files::text_of;
use std::fs;
use tempfile::TempDir;

/// What a probe is to find out.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// How often each line runs, and how long it takes.
    Counts,
    /// How often each line runs, and how much memory it takes.
    Memory,
    Crash,
    Tables,
}

/// A program that has been made ready to be watched.
pub struct Probe {
    source: SourceFile,
    compiled: Compiled,
    launch: Launch,
    limits: Limits,
    _support: Support,
}

/// A folder for our own files that take part in a build or a run.
pub struct Support(TempDir);

impl Support {
    pub fn new() -> Result<Self> {
        Ok(Self(TempDir::with_prefix("grid-probe-")?))
    }

    /// Returns the file's path.
    pub fn write(&self, name: &str, text: &str) -> Result<String> {
        let path = self.0.path().join(name);
        fs::write(&path, text)?;
        Ok(path.display().to_string())
    }
}

/// Writes a file of `support/probe` into a [`Support`].
macro_rules! support_file {
    ($support:expr, $name:literal) => {
        $support.write(
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/support/probe/", $name)),
        )?
    };
}
pub(super) use support_file;

impl Probe {
    pub fn can_watch(source: &SourceFile) -> bool {
        source.language.is_python()
            || source.language.is_c_family()
            || source.language.name == "java"
    }

    /// A C or C++ program is built in one way for [`Task::Tables`], and in another for the rest.
    pub fn of(source: &SourceFile, limits: Limits, task: Task) -> Result<Self> {
        let (support, mut source) = (Support::new()?, source.clone());
        let mut debugger = None;
        if source.language.is_python() {
            source.flags.push(support_file!(support, "probe.py"));
        } else if source.language.name == "java" {
            let copy = support.write("Copy.java", &source.text)?;
            let mut java = tool("JAVA", "java");
            java.args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]);
            output_of(java.arg(support_file!(support, "Instrument.java")).arg(&copy))?;
            source.text = text_of(&fs::read(copy)?);
            source.flags.push(support_file!(support, "Probe.java"));
        } else if task == Task::Tables {
            debugger =
                Some(native::debugger()?.with(["-x", &support_file!(support, "tables_in_gdb.py")]));
            source.flags.extend(["-O0", "-g"].map(String::from));
            if source.language.name == "c++" {
                source.flags.push(support_file!(support, "keep_memory.cpp"));
            }
        } else {
            source.flags.extend(native::counting_flags(support_file!(support, "sampler.c"))?);
        }
        let compiled = source.compile(limits.memory)?;
        let launch = match debugger {
            Some(debugger) => debugger.with([compiled.launch.program()]).in_scratch(),
            None => compiled.launch.clone(),
        };
        Ok(Self { source, compiled, launch, limits, _support: support })
    }

    /// The program is stopped after so many seconds, and the findings then cover that much of it.
    pub fn run(
        &self,
        runner: &mut Runner,
        input: &str,
        task: Task,
        seconds: f64,
    ) -> Result<Findings> {
        let name = match task {
            Task::Counts => "counts",
            Task::Memory => "memory",
            Task::Crash => "crash",
            Task::Tables => "tables",
        };
        let lines = self.source.text.lines().count();
        let launch = (self.launch.clone())
            .setting("GRID_PROBE_TASK", name)
            .setting("GRID_PROBE_SOURCE", self.compiled.given.display().to_string())
            .setting("GRID_PROBE_LINES", lines.to_string())
            .setting("GRID_PROBE_SECONDS", seconds.to_string())
            .setting("GRID_PROBE_BYTES", self.limits.memory.bytes().to_string())
            .setting("JAVA_TOOL_OPTIONS", "-XX:MaxJavaStackTraceDepth=100000");
        let memory = Megabytes::whole(self.limits.memory.get().saturating_add(1024));
        runner.run(
            &launch,
            input,
            Limits { memory, ..self.limits.lasting(2.0 * seconds + 2.0) },
        )?;

        let report = text_of(&fs::read(runner.scratch().join("probe.tsv")).unwrap_or_default());
        let mut findings = Findings::read(&report);
        if self.source.language.is_c_family() && task != Task::Tables {
            findings.counts =
                native::counts(&self.compiled).context("gcov cannot count the lines")?;
            native::add_samples(&self.compiled, &report, lines, &mut findings);
        }
        // The lines after the user's are those that call a function.
        findings.counts.retain(|&line, _| line <= lines);
        Ok(findings)
    }
}
