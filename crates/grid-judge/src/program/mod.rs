//! The program that a user names: a source file to compile, an executable, or a command.

mod build;
mod compile;
mod kept;
mod launch;
mod mingw;
mod source;
mod system_flags;
mod timeouts;

pub use compile::Compiled;
pub use source::SourceFile;

use crate::finding::Note;
use crate::language::{JVM_OPTIONS, LANGUAGES, Language, Runtime, limited};

use crate::problem::Problem;
use crate::run::{Cause, Fault, Heap, Launch, Limits, Run, Runner};
use crate::tools::java;
use anyhow::{Result, bail};
use grid_problem::function::{Function, JAVA_CALLER};
use grid_problem::{Megabytes, Seconds, StatedLimits};
use grid_util::Cancel;
use itertools::Itertools;
use serde::Serialize;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use timeouts::TimeoutChecks;

/// One process of a batch may take this many seconds. An input that it is stopped on is run alone.
const BATCH_SECONDS: f64 = 2.0;

/// Where a program's limits come from.
#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[rustfmt::skip]
enum Origin {
    LimitsWithExtras { language: &'static str, seconds: f64, megabytes: u32 },
    LimitsWithoutExtras { language: &'static str },
    OurOwnLimits { language: &'static str, site: String },
}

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
    /// All the output of a helper is wanted.
    pub is_helper: bool,
}

impl ProgramOptions {
    /// For a reference, generator, validator or checker, which only has to end.
    pub fn for_helper(flags: Vec<String>) -> Self {
        let (time_limit, memory_limit) =
            (Some(Limits::GENEROUS.time), Some(Megabytes::whole(2048)));
        Self { language: None, flags, time_limit, memory_limit, is_helper: true }
    }
}

/// A program that is ready to run.
pub struct Program {
    pub launch: Launch,
    pub limits: Limits,
    /// Only a program that was given as a source file has one.
    pub source: Option<(SourceFile, Compiled)>,
    /// Whether it is the problem's starter, unedited.
    pub is_starter: bool,
    origin: Option<Origin>,
    plain: Option<SourceFile>,
    timeouts: TimeoutChecks,
}

impl Program {
    pub fn prepare(
        target: Target,
        options: &ProgramOptions,
        problem: Option<&dyn Problem>,
        cancel: &Cancel,
    ) -> Result<Self> {
        let stated =
            problem.map_or(StatedLimits::USUAL, |problem| problem.manifest().stated.clone());
        let language = options.language.or(match &target {
            Target::File(path) => Language::of_file(path),
            Target::Command(command, _) => Language::of_command(command.as_ref()),
            Target::Built(_) => None,
        });
        let full = language
            .map_or(Limits::new(stated.time, stated.memory), |language| language.limits(&stated));
        let limits = Limits {
            time: options.time_limit.unwrap_or(full.time),
            memory: options.memory_limit.unwrap_or(full.memory),
            kept_bytes: if options.is_helper { Limits::GENEROUS } else { full }.kept_bytes,
            ..full
        };
        let function = problem.and_then(|problem| problem.manifest().function.as_ref());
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
                let file =
                    SourceFile::read(language, &path, options.flags.clone())?.called_as(function);
                let file = SourceFile { cancel: cancel.clone(), ..file };
                let compiled = file.compile_as_its_site_does(limits.memory).map_err(|error| {
                    if error.is::<Note>() {
                        error
                    } else {
                        error.context(Note::CompileError { file: path.display().to_string() })
                    }
                })?;
                source.insert((file, compiled)).1.launch.clone()
            }
        };
        let plain =
            problem.zip(language).and_then(|(problem, language)| plain_program(problem, language));
        let plain =
            plain.map(|plain| SourceFile { cancel: cancel.clone(), ..plain.called_as(function) });
        let plain = plain.or_else(|| SourceFile::of_reference(problem?, cancel));
        let starter = problem.zip(language).map(|(problem, language)| problem.starter(language));
        let is_starter =
            source.as_ref().map(|(file, _)| &file.text) == starter.as_ref() && starter.is_some();
        // A limit that the user has set is meant exactly, and a slower language sets no standard.
        let is_fair = |plain: &SourceFile| {
            options.time_limit.is_none()
                && (plain.language.runtime == Runtime::Native || Some(plain.language) == language)
        };
        let timeouts = TimeoutChecks::beside(plain.clone().filter(is_fair));
        let origin = origin_of_limits(options, language, &stated, function);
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
            origin: None,
            plain: None,
            timeouts: TimeoutChecks::default(),
        })
    }

    /// From now on, it runs with this variable in its environment.
    pub fn set(&mut self, variable: &str) {
        let batch = self.source.as_mut().and_then(|(_, compiled)| compiled.batch.as_mut());
        for launch in batch.into_iter().chain([&mut self.launch]) {
            *launch = launch.clone().setting(variable, "1");
        }
    }

    /// Runs it for a verdict. Its first TLE is checked before it stands.
    pub fn run(&self, runner: &mut Runner, input: &str, expected: Option<&str>) -> Result<Run> {
        let run =
            self.timeouts.run(runner, &self.launch, input, self.limits.expecting(expected))?;
        let Some((SourceFile { language, .. }, _)) = &self.source else { return Ok(run) };
        // Neither of these is up to the program.
        if run.report.code == Some(1) && run.stderr.contains("UnsupportedClassVersionError") {
            bail!(language.blame_tool(&java(), "JAVA", &tr!("java-is-too-old")));
        } else if let Some(fault @ Fault::Failed { cause: Some(Cause::Library), .. }) = run.fault()
        {
            bail!(language.blame_tool(
                &language.command(),
                language.tool.0,
                &fault.summary(&run, "")
            ));
        }
        Ok(run)
    }

    /// Builds and runs a language's starter, which only a missing or broken tool can fail.
    pub fn try_tools(language: &'static Language, cancel: &Cancel) -> Result<()> {
        let source = SourceFile {
            cancel: cancel.clone(),
            ..SourceFile::of_text(language, language.starter.to_owned())
        };
        let program =
            Self::of_source(source, Limits::new(Limits::GENEROUS.time, Megabytes::whole(512)))?;
        let complaint = match program.run(&mut Runner::new(cancel)?, "", None) {
            Ok(run) => run.fault().map(|fault| fault.describe(&run, "")),
            Err(error) if error.is::<Note>() => return Err(error),
            Err(error) => Some(error.root_cause().to_string()),
        };
        let (command, variable) = if matches!(language.runtime, Runtime::Jvm(_)) {
            (java(), "JAVA")
        } else {
            (language.command(), language.tool.0)
        };
        complaint.map_or(Ok(()), |complaint| {
            Err(language.blame_tool(&command, variable, &complaint).into())
        })
    }

    /// Runs it on small inputs in one process, if its language is slow to start. `None` for each
    /// input that needs a run of its own.
    pub fn run_quickly(&self, runner: &mut Runner, inputs: &[String]) -> Result<Vec<Option<Run>>> {
        match self.batch() {
            Some(batch) if inputs.len() > 1 => {
                runner.run_batch(batch, inputs, self.limits.lasting(BATCH_SECONDS), false)
            }
            _ => Ok(vec![None; inputs.len()]),
        }
    }

    /// As [`run_quickly`](Self::run_quickly), and a function in any language shares a process too.
    /// That may make a right answer wrong, so it serves only to find inputs that are worth a run alone.
    pub fn run_batched(&self, runner: &mut Runner, inputs: &[String]) -> Result<Vec<Option<Run>>> {
        let is_function = self.source.as_ref().is_some_and(|(source, _)| source.function.is_some());
        if self.batch().is_none() && is_function && inputs.len() > 1 {
            return runner.run_as_tests(&self.launch, inputs, self.limits.lasting(BATCH_SECONDS));
        }
        self.run_quickly(runner, inputs)
    }

    /// Runs it on small inputs in the quickest way. `None` for each on which it does not end
    /// well, or for which no time is left.
    pub fn run_each(&self, runner: &mut Runner, inputs: &[String]) -> Result<Vec<Option<Run>>> {
        let (mut runs, limits) =
            (self.run_quickly(runner, inputs)?, self.limits.lasting(BATCH_SECONDS));
        let budget = runner.time_used + limits.time.duration() / 2;
        for (run, input) in runs.iter_mut().zip(inputs).filter(|(run, _)| run.is_none()) {
            if runner.time_used < budget {
                *run = Some(runner.run(&self.launch, input, limits)?)
                    .filter(|run| run.fault().is_none());
            }
        }
        Ok(runs)
    }

    pub fn batch(&self) -> Option<&Launch> {
        self.source.as_ref()?.1.batch.as_ref()
    }

    /// Its limits, in a line.
    pub fn describe_limits(&self) -> String {
        let Limits { time, memory, heap, .. } = self.limits;
        tr!(
            "limits",
            seconds = time.get(),
            megabytes = memory.get(),
            is_heap = heap == Heap::Collected,
            origin = self.origin
        )
    }

    /// The problem's plain program in the same language, or else its reference.
    pub fn plain_source(&self) -> Option<&SourceFile> {
        self.plain.as_ref()
    }

    /// The compiler's warnings that point to a bug.
    pub fn warnings(&self) -> &[String] {
        self.source.as_ref().map_or(&[], |(_, compiled)| &compiled.warnings)
    }

    /// What the user should know whatever the verdict is.
    pub fn notes(&self) -> Vec<Note> {
        let compiled = self.source.as_ref().map(|(_, compiled)| compiled);
        let class = compiled.and_then(|compiled| compiled.main_class.clone());
        let misnamed = class
            .filter(|class| !["Main", JAVA_CALLER].contains(&class.as_str()))
            .map(|class| Note::ClassIsNotMain { class });
        let unchecked =
            compiled.filter(|compiled| compiled.lacks_sanitizer).map(|_| Note::NoSanitizer);
        misnamed.into_iter().chain(unchecked).chain(self.timeouts.notes(self.limits)).collect()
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
    let is_executable = path.extension().is_some_and(|suffix| {
        ["exe", "bat", "cmd"].iter().any(|known| suffix.eq_ignore_ascii_case(known))
    });
    if !is_executable {
        let suffixes = LANGUAGES.iter().map(|language| language.suffixes[0]).unique().join(", .");
        bail!(tr!("unknown-kind-of-file", suffixes = suffixes));
    }
    Ok(Launch::new(std::path::absolute(path)?).in_scratch())
}

fn origin_of_limits(
    options: &ProgramOptions,
    language: Option<&Language>,
    stated: &StatedLimits,
    function: Option<&Function>,
) -> Option<Origin> {
    if options.time_limit.is_some() && options.memory_limit.is_some() {
        return None;
    }
    let language = language?.name;
    if let Some(function) = function {
        return Some(Origin::OurOwnLimits { language, site: function.site.to_string() });
    }
    Some(if stated.gives_extras {
        Origin::LimitsWithExtras {
            language,
            seconds: stated.time.get(),
            megabytes: stated.memory.get(),
        }
    } else {
        Origin::LimitsWithoutExtras { language }
    })
}
