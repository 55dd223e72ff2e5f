//! From a source file to a command that runs it.

use super::system_flags::{DEEP_STACK_LAUNCHER, deep_stack, supply_headers};
use crate::function::{Function, JAVA_CALLER};
use crate::language::{JVM_OPTIONS, Language, Runtime, limited};
use crate::run::{ANSWER_MARK, Launch, Megabytes, interrupt};
use crate::tool::{stdout_and_stderr_of, tool};
use anyhow::{Context, Result, anyhow, bail};
use grid_files::{brief, files_in, text_of};
use itertools::Itertools;
use std::env::consts::{EXE_EXTENSION, OS};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

/// A source file, and how the user wants it compiled.
#[derive(Clone)]
pub struct SourceFile {
    pub language: &'static Language,
    /// Absolute, so that no compiler takes the name for a flag. A bare name stands for no file.
    pub path: PathBuf,
    pub flags: Vec<String>,
    /// As it stood when the judging began.
    pub text: String,
    /// What to call, if the file holds a function and no whole program.
    pub function: Option<Function>,
}

/// A source file that is ready to run.
pub struct Compiled {
    pub launch: Launch,
    /// The compiler's warnings that point to a bug, each with its file and line.
    pub warnings: Vec<String>,
    /// The class that has `main`, in a language that has classes.
    pub main_class: Option<String>,
    /// The file that the compiler was given, which may be a copy under another name.
    pub given: PathBuf,
    /// The launch lasts as long as this folder.
    pub folder: TempDir,
}

impl SourceFile {
    pub fn read(language: &'static Language, path: &Path, flags: Vec<String>) -> Result<Self> {
        let text =
            text_of(&fs::read(path).with_context(|| format!("cannot read {}", path.display()))?);
        Ok(Self { language, path: std::path::absolute(path)?, flags, text, function: None })
    }

    /// A source that is in no file of its own.
    pub fn of_text(language: &'static Language, text: String) -> Self {
        Self {
            language,
            path: language.file_name().into(),
            flags: Vec::new(),
            text,
            function: None,
        }
    }

    /// The same file as a solution of a problem that may want a function.
    pub fn called_as(self, function: Option<Function>) -> Self {
        Self {
            function: function.filter(|function| function.is_called_in(self.language, &self.text)),
            ..self
        }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    pub fn compile(&self, memory: Megabytes) -> Result<Compiled> {
        interrupt::catch()?;
        let (language, folder) = (self.language, TempDir::with_prefix("grid-build-")?);
        let mut build = Build { source: self, folder: folder.path(), given: self.path.clone() };
        let whole = self
            .function
            .as_ref()
            .and_then(|function| function.whole_program(language, &self.text, ANSWER_MARK));
        // These read files beside their source. The others are choosy about its name and surroundings.
        let stays = ["c", "c++", "rust", "python", "pypy"].contains(&language.name)
            && whole.is_none()
            && self.path.is_absolute()
            && !self.needs_plain_path(OS)
            && fs::read(&self.path).is_ok_and(|bytes| !bytes.iter().take(4).any(|&byte| byte == 0));
        if !stays {
            let is_known = |suffix: &&_| language.suffixes.iter().any(|known| *suffix == *known);
            let suffix = self.path.extension().filter(is_known);
            let suffix = suffix.unwrap_or(language.suffixes[0].as_ref());
            build.given = folder.path().join("Main").with_extension(suffix);
            fs::write(&build.given, whole.as_ref().unwrap_or(&self.text))?;
        }
        let printed = build
            .compile()
            .or_else(|error| build.rename_for(&error).ok_or(error).and_then(|()| build.compile()));
        let given = build.given.to_string_lossy().into_owned();
        let (stdout, stderr) = printed.map_err(|error| {
            let complaint = self.without_our_lines(&format!("{error:#}"), &given);
            anyhow!(complaint.replace(&given, &self.path.to_string_lossy()))
        })?;
        let warnings =
            serious_warnings(language, &stderr.replace(&given, &self.name()), &self.name());
        let (launch, main_class) = build.launch(stdout.trim_end(), memory)?;
        Ok(Compiled {
            launch: if self.function.is_some() {
                launch.in_scratch().of_function()
            } else {
                launch.in_scratch()
            },
            warnings,
            main_class,
            given: build.given,
            folder,
        })
    }

    /// GCC on Windows cannot open a path with letters outside the system's code page, so it gets a
    /// copy. A file that includes its neighbours has to stay beside them.
    fn needs_plain_path(&self, system: &str) -> bool {
        system == "windows"
            && self.language.is_c_family()
            && !self.path.as_os_str().is_ascii()
            && !self.text.replace([' ', '\t'], "").contains("#include\"")
    }

    /// A compiler's complaint, up to where it comes to the caller. If it begins there, the function
    /// is not the one that the site calls.
    fn without_our_lines(&self, complaint: &str, given: &str) -> String {
        let Some(function) = &self.function else { return complaint.to_owned() };
        let line_in = |row: &str| {
            let after = row.split_once(given)?.1.strip_prefix(':')?;
            after.split(':').next()?.parse::<usize>().ok()
        };
        let is_users =
            |row: &&str| line_in(row).is_none_or(|line| line <= self.text.lines().count());
        let own = complaint.lines().take_while(is_users).collect_vec();
        let is_whole = own.len() == complaint.lines().count();
        let is_blamed =
            |row: &&str| line_in(row).is_some() && (row.contains("error") || row.contains("-->"));
        let is_unclosed = ["reached end of file", "at end of input", "unclosed delimiter"]
            .iter()
            .any(|words| complaint.contains(words));
        match own.iter().any(is_blamed) || is_whole {
            true => own.join("\n"),
            false if is_unclosed => format!("{given} ends before a bracket is closed"),
            false => function.wanted_in(self.language),
        }
    }
}

/// Rust gives a warning's place on the line after it. The others give it first.
fn serious_warnings(language: &Language, printed: &str, file: &str) -> Vec<String> {
    let lines = printed.lines().chain([""]).tuple_windows().map(|(line, next)| {
        match next.trim_start().strip_prefix("--> ") {
            Some(place) => format!("{place}: {line}"),
            None => line.to_owned(),
        }
    });
    let is_serious = |line: &String| {
        line.starts_with(file)
            && line.to_ascii_lowercase().contains("warning")
            && language.serious_warnings.iter().any(|mark| line.contains(mark))
    };
    lines.filter(is_serious).map(|line| brief(&line, 1)).unique().take(5).collect()
}

struct Build<'a> {
    source: &'a SourceFile,
    folder: &'a Path,
    given: PathBuf,
}

impl Build<'_> {
    fn filled(&self, word: &str) -> OsString {
        match word {
            "SOURCE" => self.given.clone(),
            "FOLDER" => self.folder.to_owned(),
            "PROGRAM" => self.folder.join("program").with_extension(EXE_EXTENSION),
            "PROGRAM.jar" => self.folder.join("program.jar"),
            _ => word.into(),
        }
        .into()
    }

    /// Returns what the tool printed on stdout and stderr, or its last complaint about the source.
    fn compile(&self) -> Result<(String, String)> {
        let (language, mut complaint) = (self.source.language, None);
        let mut flags = Vec::from_iter(deep_stack(language, OS).map(str::to_owned));
        if language.name == "c++" {
            flags.extend(supply_headers(&self.folder.join("include"))?);
        }
        if !matches!(language.runtime, Runtime::Script(_)) {
            flags.extend_from_slice(&self.source.flags);
        }
        for line in language.builds {
            let mut words = shlex::split(line).context("a build command has an unclosed quote")?;
            // rustc refuses two editions, where other compilers let the later flag win.
            if flags.iter().any(|flag| flag.starts_with("--edition")) && words[0] == "--edition" {
                words.drain(..2);
            }
            // Go takes flags only before the source, and linkers want libraries after it.
            let (before, after) = words.split_at(if words[0] == "build" { 1 } else { words.len() });
            let mut command = tool(language.tool.0, language.tool.1);
            command.args(before.iter().map(|word| self.filled(word))).args(&flags);
            let outcome =
                stdout_and_stderr_of(command.args(after.iter().map(|word| self.filled(word))));
            interrupt::check()?;
            let is_about_source =
                |error: &anyhow::Error| error.to_string().contains(&*self.given.to_string_lossy());
            match outcome {
                Ok(printed) => return Ok(printed),
                Err(error) if error.is::<io::Error>() => {
                    bail!("{} ({})", language.how_to_install(), error.root_cause())
                }
                // An old compiler refuses the later standard, and never reads the source.
                Err(error) if complaint.is_some() && !is_about_source(&error) => {}
                Err(error) => complaint = Some(error),
            }
        }
        Err(complaint.context("the language has no build command")?)
    }

    /// `printed` may name the real interpreter. Also returns the main class, if there is one.
    fn launch(&self, printed: &str, memory: Megabytes) -> Result<(Launch, Option<String>)> {
        let language = self.source.language;
        Ok(match language.runtime {
            Runtime::Native => (Launch::new(self.filled("PROGRAM")), None),
            Runtime::Script(options) => {
                let mut launch = match Path::new(printed).is_file() {
                    true => Launch::new(printed),
                    false => Launch::of(&tool(language.tool.0, language.tool.1)),
                };
                launch = launch.with(limited(options, memory)).with(&self.source.flags);
                if language.name == "pypy" {
                    // PyPy would go by the processor's cache, and keep far more garbage on a large one.
                    launch = launch.setting("PYPY_GC_NURSERY", "4MB");
                }
                if OS != "linux" && language.is_python() {
                    let launcher = self.folder.join("deep_stack.py");
                    fs::write(&launcher, DEEP_STACK_LAUNCHER)?;
                    launch = launch.with([launcher]);
                } else if OS != "linux" {
                    // Many Node programs read /dev/stdin on Linux, and this file elsewhere.
                    launch = launch.with_input_file("input.txt");
                }
                let function = self.source.function.as_ref();
                if let Some((name, text, args)) =
                    function.and_then(|function| function.calling_script(language))
                {
                    fs::write(self.folder.join(name), text)?;
                    launch = launch.with([self.folder.join(name)]).with(args);
                }
                (launch.with([&self.given]), None)
            }
            Runtime::Jvm(words) => {
                let class = words.contains(&"CLASS").then(|| self.main_class()).transpose()?;
                let words = words.iter().map(|&word| match (word, &class) {
                    ("CLASS", Some(class)) => class.into(),
                    _ => self.filled(word),
                });
                let java = Launch::of(&tool("JAVA", "java")).with(limited(&JVM_OPTIONS, memory));
                (java.with(words), class)
            }
        })
    }

    /// Java wants a public class in a file of its name, and says which.
    fn rename_for(&mut self, complaint: &anyhow::Error) -> Option<()> {
        let complaint = complaint.to_string();
        let name = complaint.split_once("should be declared in a file named ")?.1.lines().next()?;
        let renamed = self.folder.join(Path::new(name).file_name()?);
        fs::rename(&self.given, &renamed).ok()?;
        self.given = renamed;
        Some(())
    }

    /// The class with a method `main`; of several, the one that the file is named after.
    fn main_class(&self) -> Result<String> {
        if self.source.function.is_some() {
            return Ok(JAVA_CALLER.to_owned());
        }
        // How a class file spells the name in its table of constants.
        const MAIN: &[u8] = b"\x01\x00\x04main";
        let files = files_in(self.folder, usize::MAX)?;
        let has_main = |path: &PathBuf| {
            fs::read(path).is_ok_and(|bytes| bytes.windows(MAIN.len()).any(|window| window == MAIN))
        };
        let classes = files
            .iter()
            .filter(|(_, path)| has_main(path))
            .filter_map(|(name, path)| Some((name.strip_suffix(".class")?, path)));
        let best = classes.min_by_key(|&(name, path)| {
            (path.file_stem() != self.given.file_stem(), name.contains('$'))
        });
        Ok(best.context("no class has a method `main`")?.0.replace('/', "."))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_gcc_gets_a_copy_of_a_file_with_a_hangul_path() {
        let source = |language, path: &str, text: &str| SourceFile {
            path: path.into(),
            ..SourceFile::of_text(Language::named(language), text.to_owned())
        };
        assert!(source("c++", "/과정/a.cpp", "#include <queue>").needs_plain_path("windows"));
        assert!(!source("c++", "/과정/a.cpp", "#include <queue>").needs_plain_path("linux"));
        assert!(!source("c++", "/과정/a.cpp", "#include \"b.h\"").needs_plain_path("windows"));
        assert!(!source("c++", "/과정/a.cpp", "#include\"b.h\"").needs_plain_path("windows"));
        assert!(!source("c++", "/course/a.cpp", "").needs_plain_path("windows"));
        assert!(!source("python", "/과정/a.py", "").needs_plain_path("windows"));
    }
}
