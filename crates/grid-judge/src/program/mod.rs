//! The program that a user names: a source file to compile, an executable, or a command.

mod compile;
mod system_flags;
mod timeouts;

pub use compile::{Compiled, SourceFile};

use crate::function::JAVA_CALLER;
use crate::language::{JVM_OPTIONS, LANGUAGES, Language, limited};
use crate::practice::starter;
use crate::problem::{Problem, Stated};
use crate::run::{Heap, Launch, Limits, Megabytes, Run, Runner, Seconds};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::ffi::OsString;
use std::fmt;
use std::path::{Path, PathBuf};
use timeouts::TimeoutChecks;

/// What to run.
pub enum Target {
    /// A source file or an executable.
    File(PathBuf),
    /// A program and its arguments, run in the current folder without a shell.
    Command(OsString, Vec<OsString>),
    /// Something that has been built already.
    Built(Launch),
}

/// What a user may choose about how a program is built and run.
#[derive(Clone, Default)]
pub struct ProgramOptions {
    pub language: Option<&'static Language>,
    pub flags: Vec<String>,
    pub time_limit: Option<Seconds>,
    pub memory_limit: Option<Megabytes>,
}

impl ProgramOptions {
    /// For a reference, generator, validator or checker, which only has to end.
    pub fn for_helper(flags: Vec<String>) -> Self {
        let (time_limit, memory_limit) =
            (Some(Limits::GENEROUS.time), Some(Megabytes::whole(2048)));
        Self { language: None, flags, time_limit, memory_limit }
    }
}

/// A program that is ready to run. It displays as its limits.
pub struct Program {
    pub launch: Launch,
    pub limits: Limits,
    /// Only a program that was given as a source file has one.
    pub source: Option<(SourceFile, Compiled)>,
    /// Whether it is the problem's starter, unedited.
    pub is_starter: bool,
    /// Where the limits come from.
    origin: String,
    plain: Option<SourceFile>,
    timeouts: TimeoutChecks,
}

impl Program {
    pub fn prepare(
        target: Target,
        options: &ProgramOptions,
        problem: Option<&dyn Problem>,
    ) -> Result<Self> {
        let stated = problem.map_or(Ok(Stated::USUAL), |problem| problem.manifest().stated())?;
        let language = options.language.or(match &target {
            Target::File(path) => Language::of_file(path),
            Target::Command(command, _) => Language::of_command(command.as_ref()),
            Target::Built(_) => None,
        });
        let full = language.map_or(stated.limits(), |language| stated.limits_for(language));
        let limits = Limits {
            time: options.time_limit.unwrap_or(full.time),
            memory: options.memory_limit.unwrap_or(full.memory),
            ..full
        };
        let function = problem.map(|problem| problem.manifest().function()).transpose()?.flatten();
        let mut source = None;
        let launch = match (target, language) {
            (Target::Built(launch), _) => launch,
            (Target::Command(command, args), _) if limits.heap == Heap::Collected => {
                Launch::new(command)
                    .with(args)
                    .setting("JDK_JAVA_OPTIONS", limited(&JVM_OPTIONS, limits.memory).join(" "))
            }
            (Target::Command(command, args), _) => Launch::new(command).with(args),
            (Target::File(path), None) => executable(&path)?,
            (Target::File(path), Some(language)) => {
                let file = SourceFile::read(language, &path, options.flags.clone())?
                    .called_as(function.clone());
                let compiled = file.compile(limits.memory);
                let compiled =
                    compiled.with_context(|| format!("cannot compile {}", path.display()))?;
                source.insert((file, compiled)).1.launch.clone()
            }
        };
        let plain =
            problem.zip(language).and_then(|(problem, language)| plain_program(problem, language));
        let plain = plain.map(|plain| plain.called_as(function));
        let starter = problem
            .zip(language)
            .map(|(problem, language)| starter(problem, language))
            .transpose()?;
        let is_starter =
            source.as_ref().map(|(file, _)| &file.text) == starter.as_ref() && starter.is_some();
        // A limit that the user has set is meant exactly.
        let timeouts =
            TimeoutChecks::beside(plain.clone().filter(|_| options.time_limit.is_none()));
        let origin = origin_of_limits(options, language, &stated);
        Ok(Self { launch, limits, source, is_starter, origin, plain, timeouts })
    }

    /// Another build of a program, for an experiment.
    pub fn of_source(source: SourceFile, limits: Limits) -> Result<Self> {
        let compiled = source.compile(limits.memory)?;
        let (launch, source) = (compiled.launch.clone(), Some((source, compiled)));
        Ok(Self {
            launch,
            limits,
            source,
            is_starter: false,
            origin: String::new(),
            plain: None,
            timeouts: TimeoutChecks::default(),
        })
    }

    /// Runs it for a verdict. Its first TLE is checked before it stands.
    pub fn run(&self, runner: &mut Runner, input: &str) -> Result<Run> {
        self.timeouts.run(runner, &self.launch, input, self.limits)
    }

    /// The problem's plain program in the same language.
    pub fn plain_source(&self) -> Option<&SourceFile> {
        self.plain.as_ref()
    }

    /// The compiler's warnings that point to a bug.
    pub fn warnings(&self) -> &[String] {
        self.source.as_ref().map_or(&[], |(_, compiled)| &compiled.warnings)
    }

    /// What the user should know whatever the verdict is, a sentence each.
    pub fn notes(&self) -> Vec<String> {
        let class = self.source.as_ref().and_then(|(_, compiled)| compiled.main_class.as_ref());
        let misnamed =
            class.filter(|class| !["Main", JAVA_CALLER].contains(&class.as_str())).map(|class| {
                format!(
                    "your `main` is in the class `{class}`. That runs here, but Baekjoon wants \
                 the class `Main`, in no package"
                )
            });
        misnamed.into_iter().chain(self.timeouts.notes(self.limits)).collect()
    }
}

/// C has no plain programs of its own, and is timed beside C++.
fn plain_program(problem: &dyn Problem, language: &'static Language) -> Option<SourceFile> {
    let language = if language.name == "c" { Language::named("c++") } else { language };
    let text = problem.file(&format!("plain/{}", language.file_name()))?;
    Some(SourceFile::of_text(language, text))
}

fn executable(path: &Path) -> Result<Launch> {
    #[cfg(unix)]
    let is_executable = nix::unistd::access(path, nix::unistd::AccessFlags::X_OK).is_ok();
    #[cfg(not(unix))]
    let is_executable = path.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("exe"));
    if !is_executable {
        let suffixes = LANGUAGES.iter().map(|language| language.suffixes[0]).unique().join(", .");
        bail!(
            "expected a .{suffixes} file, or --language; to run any \
             other program, put `--` before its command"
        );
    }
    Ok(Launch::new(std::path::absolute(path)?).in_scratch())
}

fn origin_of_limits(
    options: &ProgramOptions,
    language: Option<&Language>,
    stated: &Stated,
) -> String {
    let base = stated.limits();
    match language.filter(|_| options.time_limit.is_none() || options.memory_limit.is_none()) {
        Some(language) if stated.gives_extras() => format!(
            " ({}; the statement has {} s and {} MB)",
            language.name,
            base.time.get(),
            base.memory.get()
        ),
        Some(language) => format!(" ({}; this problem gives no extras)", language.name),
        None => String::new(),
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
