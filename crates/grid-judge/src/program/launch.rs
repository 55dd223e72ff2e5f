//! The command that runs what has been built.

use super::build::{BATCH_CLASS, Build};
use super::system_flags::DEEP_STACK_LAUNCHER;
use crate::language::{JVM_OPTIONS, Runtime, is_deep_stack_option, limited};
use crate::run::{BATCH_FOLDER, Launch};
use crate::tools::java;
use anyhow::Result;
use grid_problem::Megabytes;
use grid_problem::function::Site;

use std::env::consts::OS;
use std::env::{self};
use std::path::{Path, PathBuf};

/// Without these, the sanitizer keeps so much freed memory that a right program could pass the limit.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=16";

impl Build<'_> {
    /// `printed` may name the real interpreter.
    pub fn launch(
        &self,
        printed: &str,
        memory: Megabytes,
        class: Option<&str>,
        is_batch: bool,
    ) -> Result<Launch> {
        Ok(match self.source.language.runtime {
            Runtime::Native if self.has_sanitizer => {
                Launch::new(self.filled("PROGRAM")).setting("ASAN_OPTIONS", SANITIZER_OPTIONS)
            }
            Runtime::Native => Launch::new(self.filled("PROGRAM")),
            Runtime::Script(options) => {
                let interpreter = if Path::new(printed).is_file() {
                    Launch::new(printed)
                } else {
                    Launch::of(&self.source.language.command())
                };
                self.script(
                    interpreter.with(self.options(options, memory)).with(&self.source.flags),
                    is_batch,
                )?
            }
            Runtime::Jvm(words) => {
                let java = Launch::of(&java()).with(self.options(&JVM_OPTIONS, memory));
                let words = words.iter().map(|word| self.filled(word));
                if is_batch {
                    let batch = [BATCH_CLASS, BATCH_FOLDER, "FOLDER"].map(|word| self.filled(word));
                    java.with(["-XX:TieredStopAtLevel=1"]).with(words).with(batch).with(class)
                } else {
                    java.with(words).with(class)
                }
            }
        })
    }

    fn options(&self, words: &[&str], memory: Megabytes) -> Vec<String> {
        let mut options = limited(words, memory);
        if !self.has_deep_stack() || self.needs_node_thread() {
            options.retain(|option| !is_deep_stack_option(option));
        }
        options
    }

    /// Programmers leaves the stack at the runtime's own size. Its users report that for JavaScript,
    /// and we assume it for Java.
    fn has_deep_stack(&self) -> bool {
        self.source.function.as_ref().is_none_or(|called| called.site != Site::Programmers)
    }

    /// On Windows, `--stack-size` only tells Node that it has a stack which the system has not given it.
    fn needs_node_thread(&self) -> bool {
        OS == "windows" && self.source.language.name == "javascript" && self.has_deep_stack()
    }

    fn script(&self, mut launch: Launch, is_batch: bool) -> Result<Launch> {
        let (source, language) = (self.source, self.source.language);
        if language.name == "pypy" {
            // PyPy would go by the processor's cache, and keep far more garbage on a large one.
            launch = launch.setting("PYPY_GC_NURSERY", "4MB");
        }
        if language.is_python() {
            launch = launch.setting("GRID_PROBE_SOURCE", self.given.display().to_string());
        }
        // The copy still finds the modules and the packages that lie around the user's file.
        if let Some(folder) = source.folder() {
            if language.is_python() {
                launch = launch.setting(
                    "PYTHONPATH",
                    path_list("PYTHONPATH", [folder.to_owned()].into_iter()),
                );
            } else {
                let folders = folder.ancestors().map(|above| above.join("node_modules"));
                launch = launch.setting("NODE_PATH", path_list("NODE_PATH", folders));
            }
        }
        if OS != "linux" && language.is_python() {
            launch = launch.with([self.support("deep_stack.py", DEEP_STACK_LAUNCHER)?]);
        } else if OS != "linux" {
            // Many Node programs read /dev/stdin on Linux, and this file elsewhere.
            launch = launch.with_input_file("input.txt");
        }
        if self.needs_node_thread() {
            launch = launch.with([
                self.support("deep_stack.cjs", include_str!("../../support/deep_stack.cjs"))?
            ]);
        }
        if is_batch {
            launch = launch.with([
                &self.support("batch.py", include_str!("../../support/batch/batch.py"))?,
                BATCH_FOLDER,
            ]);
        }
        if let Some(caller) = source
            .function
            .as_ref()
            .zip(language.dialect())
            .and_then(|(function, dialect)| function.calling_script(dialect))
        {
            let files = caller
                .files
                .iter()
                .map(|(name, text)| self.support(name, text))
                .collect::<Result<Vec<_>>>()?;
            launch = launch.with(&files[..1]).with(caller.args);
        }
        Ok(launch.with([&self.given]))
    }
}

/// A search path with these folders before those that it has now.
fn path_list(variable: &str, folders: impl Iterator<Item = PathBuf>) -> String {
    let known = env::var_os(variable).unwrap_or_default();
    let others = env::split_paths(&known).filter(|path| path != Path::new(""));
    env::join_paths(folders.chain(others)).unwrap_or(known.clone()).to_string_lossy().into_owned()
}
