//! The program that a user names: a source file to compile, a crate, or a command.

mod appeal;
mod compile;

use crate::cargo::release_binary;
use crate::language::{JVM_OPTIONS, LANGUAGES, Language, limited};
use crate::run::{Heap, Launch, Limits, Megabytes, Run, Runner, Seconds};
use crate::workspace::{Problem, Stated, Workspace};
use anyhow::{Context, Result, bail};
use appeal::Appeals;
use itertools::Itertools;
use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

#[derive(clap::Args, Default)]
pub struct ProgramArgs {
    /// A source file, or a crate of this workspace. It is not sandboxed: it runs with all your rights
    pub program: Option<PathBuf>,

    /// A command to run instead, without a shell
    #[arg(last = true, conflicts_with = "program")]
    pub command: Vec<OsString>,

    /// c, c++, rust, java, kotlin, python, pypy, javascript or go [default: by the suffix or command]
    #[arg(long, value_name = "NAME")]
    pub language: Option<&'static Language>,

    /// More flags for the compiler or interpreter, such as "-g -fsanitize=undefined"
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true, conflicts_with = "command")]
    pub flags: Vec<String>,

    /// Allow exactly this much CPU time for each run, whatever the language
    #[arg(long, value_name = "SECONDS")]
    pub time_limit: Option<Seconds>,

    /// Allow exactly this much memory, whatever the language
    #[arg(long, value_name = "MB")]
    pub memory_limit: Option<Megabytes>,
}

/// A program that is ready to run. It displays as its limits.
pub struct Program {
    pub launch: Launch,
    pub limits: Limits,
    /// Where the limits come from.
    origin: String,
    appeals: Appeals,
    _build_folder: Option<TempDir>,
}

impl ProgramArgs {
    pub fn names_a_program(&self) -> bool {
        self.program.is_some() || !self.command.is_empty()
    }

    /// A build of the problem's own solution.
    pub fn prepare_own(&self, executable: PathBuf, problem: &Problem) -> Result<Program> {
        Ok(self.ready(Launch::new(executable), None, problem.stated()?))
    }

    /// The program named, or else the problem's own solution.
    pub fn prepare(&self, workspace: &Workspace, problem: Option<&Problem>) -> Result<Program> {
        let stated = problem.map_or(Ok(Stated::USUAL), Problem::stated)?;
        if let Some((command, args)) = self.command.split_first() {
            let mut program = self.ready(
                Launch::new(command).with(args),
                self.language.or(Language::of_command(command.as_ref())),
                stated,
            );
            if program.limits.heap == Heap::Collected {
                program.launch.set(
                    "JDK_JAVA_OPTIONS",
                    limited(&JVM_OPTIONS, program.limits.memory).join(" "),
                );
            }
            return Ok(program);
        }
        let Some(path) = &self.program else {
            let problem = problem.context("expected a PROGRAM, or `--` and a command")?;
            return self.prepare_own(release_binary(problem)?, problem);
        };
        if !path.is_file() {
            let Ok(member) = workspace.problem(&path.to_string_lossy()) else {
                bail!(
                    "there is no file or crate {}; to run a command, put `--` before it",
                    path.display()
                );
            };
            return Ok(self.ready(
                Launch::new(release_binary(&member)?).in_scratch(),
                "rust".parse().ok(),
                stated,
            ));
        }
        // Absolute, so that no compiler takes the name for a flag.
        let source = std::path::absolute(path)?;
        let Some(language) = self.language.or(Language::of_file(path)) else {
            if is_executable(path) {
                return Ok(self.ready(Launch::new(source).in_scratch(), None, stated));
            }
            let suffixes =
                LANGUAGES.iter().map(|language| language.suffixes[0]).unique().join(", .");
            bail!(
                "expected a .{suffixes} file, or --language; to run any \
                 other program, put `--` before its command"
            );
        };
        let flags = self
            .flags
            .iter()
            .map(|flags| shlex::split(flags).context("--flags has an unclosed quote"));
        let program = self.ready(Launch::new(&source), Some(language), stated);
        let built = compile::build(
            language,
            &source,
            &flags.flatten_ok().collect::<Result<Vec<_>>>()?,
            program.limits.memory,
        );
        let (launch, folder) =
            built.with_context(|| format!("cannot compile {}", path.display()))?;
        Ok(Program { launch: launch.in_scratch(), _build_folder: Some(folder), ..program })
    }

    fn ready(&self, launch: Launch, language: Option<&Language>, stated: Stated) -> Program {
        let base = stated.limits();
        let full = language
            .filter(|_| stated.gives_extras())
            .map_or(base, |language| language.with_extras(base));
        let heap = language.map_or(Heap::Plain, Language::heap);
        let limits = Limits {
            time: self.time_limit.unwrap_or(full.time),
            memory: self.memory_limit.unwrap_or(full.memory),
            heap,
        };
        let origin = match language {
            _ if self.time_limit.is_some() && self.memory_limit.is_some() => String::new(),
            Some(language) if !stated.gives_extras() => {
                format!(" ({}; this problem gives no extras)", language.name)
            }
            Some(language) => format!(
                " ({}; the statement has {} s and {} MB)",
                language.name,
                base.time.get(),
                base.memory.get()
            ),
            None => String::new(),
        };
        Program { launch, limits, origin, appeals: Appeals::default(), _build_folder: None }
    }
}

impl Program {
    /// Runs it as a suspect, whose first TLE counts only if it repeats.
    pub fn run(&self, runner: &mut Runner, input: &str) -> Result<Run> {
        self.appeals.hear(|| runner.run(&self.launch, input, self.limits))
    }

    /// A warning about the TLEs that did not repeat, if there were any.
    pub fn close_calls(&self) -> Option<String> {
        self.appeals.note()
    }

    /// A reference, generator, validator or checker, which only has to end.
    pub fn helper(workspace: &Workspace, role: &str, path: Option<&Path>) -> Result<Option<Self>> {
        let (time_limit, memory_limit) =
            (Some(Limits::GENEROUS.time), Some(Megabytes::whole(2048)));
        let args = path.map(|path| ProgramArgs {
            program: Some(path.into()),
            time_limit,
            memory_limit,
            ..ProgramArgs::default()
        });
        args.map(|args| {
            args.prepare(workspace, None).with_context(|| format!("cannot prepare the {role}"))
        })
        .transpose()
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = if self.limits.heap == Heap::Collected { " of heap" } else { "" };
        write!(
            f,
            "limits: {} s of CPU time, {} MB{what}{}",
            self.limits.time.get(),
            self.limits.memory.get(),
            self.origin
        )
    }
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return nix::unistd::access(path, nix::unistd::AccessFlags::X_OK).is_ok();
    #[cfg(not(unix))]
    path.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("exe"))
}
