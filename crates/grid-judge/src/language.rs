//! How a judge builds and runs each language, and what more it allows it.
//!
//! The flags and extras are Baekjoon's, as reported by copies of its help pages.

use crate::run::{Heap, Limits};
use grid_problem::function::Dialect;
use grid_problem::{Extra, Megabytes, StatedLimits};

use itertools::Itertools;
use std::path::Path;

use std::str::FromStr;

/// In a command, `SOURCE` and `PROGRAM` stand for files, `FOLDER` for the folder of the build,
/// and `LIMIT` for the memory limit in megabytes.
#[derive(Debug, PartialEq)]
pub struct Language {
    pub name: &'static str,
    /// The first is the starter's. `--language` takes these too.
    pub suffixes: &'static [&'static str],
    /// The variable that chooses the compiler or interpreter, and the usual one.
    pub tool: (&'static str, &'static str),
    /// The arguments that build or check the source, as a shell would split them. Each line is
    /// tried in turn.
    pub builds: &'static [&'static str],
    /// A warning that holds one of these points to a bug. The others are about style.
    pub serious_warnings: &'static [&'static str],
    pub runtime: Runtime,
    pub time: Extra,
    pub memory: Extra,
    pub starter: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Runtime {
    Native,
    /// The tool runs the source, after these arguments.
    Script(&'static [&'static str]),
    /// `java` runs these arguments, and then any main class.
    Jvm(&'static [&'static str]),
}

/// The serial collector wastes least, and a small young generation leaves room for large arrays.
/// From JDK 19 on, each stream has an encoding of its own.
pub const JVM_OPTIONS: [&str; 11] = [
    "-XX:+UseSerialGC",
    "-XX:NewRatio=7",
    "-XX:-UsePerfData",
    "-XmsLIMITm",
    "-XmxLIMITm",
    "-Xss512m",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
];

/// Reports syntax errors before any run, and names the real interpreter behind a slow shim. It is
/// one line, since a shim on Windows may be a batch file.
const PYTHON_CHECK: &[&str] = &["-X utf8 -c \"import sys; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)\" SOURCE"];

const PYTHON_WARNINGS: &[&str] =
    &["Did you mean \"", "perhaps you missed a comma", "is always true"];
/// Without `utf8`, Python on Windows would print in the system's code page.
const PYTHON_OPTIONS: &[&str] = &["-X", "utf8", "-B", "-W", "ignore"];

const C_WARNINGS: &[&str] = &[
    "-Wreturn-type",
    "-Wuninitialized",
    "-Warray-bounds",
    "-Waggressive-loop-optimizations",
    "-Wstringop-overflow",
    "-Wformat=",
    "-Wformat]",
    "-Woverflow",
    "-Winteger-overflow",
    "-Wdiv",
    "-Wreturn-local-addr",
    "-Wreturn-stack-address",
    "-Wsequence-point",
    "-Wunsequenced",
    "-Winfinite-recursion",
    "-Wbool-compare",
    "-Wtautological",
    "-Wshift-count",
    "-Wimplicit-function-declaration",
    "assignment used as truth value",
    "statement has no effect",
];

pub static LANGUAGES: [Language; 9] = [
    Language {
        name: "c",
        suffixes: &["c"],
        tool: ("CC", if cfg!(windows) { "gcc" } else { "cc" }),
        builds: &["-O2 -Wall -std=gnu11 -DONLINE_JUDGE -DBOJ -x c SOURCE -x none -o PROGRAM -lm"],
        serious_warnings: C_WARNINGS,
        runtime: Runtime::Native,
        time: (1, 0),
        memory: (1, 0),
        starter: include_str!("../starters/main.c"),
    },
    Language {
        name: "c++",
        suffixes: &["cpp", "cc", "cxx", "c++"],
        tool: ("CXX", if cfg!(windows) { "g++" } else { "c++" }),
        builds: &[
            "-O2 -Wall -std=gnu++17 -DONLINE_JUDGE -DBOJ -x c++ SOURCE -x none -o PROGRAM -lm",
            "-O2 -Wall -std=gnu++20 -DONLINE_JUDGE -DBOJ -x c++ SOURCE -x none -o PROGRAM -lm",
        ],
        serious_warnings: C_WARNINGS,
        runtime: Runtime::Native,
        time: (1, 0),
        memory: (1, 0),
        starter: include_str!("../starters/main.cpp"),
    },
    Language {
        name: "rust",
        suffixes: &["rs"],
        tool: ("JUDGE_RUSTC", "rustc"),
        builds: &["--edition 2021 -O --crate-name main -o PROGRAM SOURCE"],
        serious_warnings: &["without recursing", "useless due to type limits", "unreachable"],
        runtime: Runtime::Native,
        time: (1, 0),
        memory: (1, 16),
        starter: include_str!("../starters/main.rs"),
    },
    Language {
        name: "java",
        suffixes: &["java"],
        tool: ("JAVAC", "javac"),
        // The first two options halve the time that the compiler takes to start.
        builds: &[
            "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Duser.language=en -encoding UTF-8 \
                   -J-Dfile.encoding=UTF-8 -J-Dstdout.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
                   -proc:none -Xlint:divzero,empty -d FOLDER SOURCE",
        ],
        serious_warnings: &["[divzero]", "[empty]"],
        runtime: Runtime::Jvm(&["-cp", "FOLDER"]),
        time: (2, 1),
        memory: (2, 16),
        starter: include_str!("../starters/Main.java"),
    },
    Language {
        name: "kotlin",
        suffixes: &["kt"],
        tool: ("KOTLINC", "kotlinc"),
        builds: &["SOURCE -include-runtime -d PROGRAM.jar"],
        serious_warnings: &["division by zero", "unreachable code"],
        runtime: Runtime::Jvm(&["-jar", "PROGRAM.jar"]),
        time: (2, 1),
        memory: (2, 16),
        starter: include_str!("../starters/main.kt"),
    },
    Language {
        name: "python",
        suffixes: &["py"],
        tool: ("PYTHON", "python3"),
        builds: PYTHON_CHECK,
        serious_warnings: PYTHON_WARNINGS,
        runtime: Runtime::Script(PYTHON_OPTIONS),
        time: (3, 2),
        memory: (2, 32),
        starter: include_str!("../starters/main.py"),
    },
    Language {
        name: "pypy",
        suffixes: &["py"],
        tool: ("PYPY", "pypy3"),
        builds: PYTHON_CHECK,
        serious_warnings: PYTHON_WARNINGS,
        runtime: Runtime::Script(PYTHON_OPTIONS),
        time: (3, 2),
        memory: (2, 128),
        starter: include_str!("../starters/main.py"),
    },
    Language {
        name: "javascript",
        suffixes: &["js", "cjs", "mjs"],
        tool: ("NODE", "node"),
        builds: &["--check SOURCE"],
        serious_warnings: &[],
        runtime: Runtime::Script(&["--stack-size=65536", "--max-old-space-size=LIMIT"]),
        time: (3, 2),
        memory: (2, 0),
        starter: include_str!("../starters/main.js"),
    },
    Language {
        name: "go",
        suffixes: &["go"],
        tool: ("GO", "go"),
        builds: &["build -o PROGRAM SOURCE"],
        serious_warnings: &[],
        runtime: Runtime::Native,
        time: (1, 2),
        memory: (1, 512),
        starter: include_str!("../starters/main.go"),
    },
];

impl Language {
    /// For a name that is written in our own code. Panics if there is no such language.
    pub fn named(name: &str) -> &'static Self {
        name.parse().expect("the language is one of ours")
    }

    /// Of the languages that the chapters' code is in, the one that is most like this.
    pub fn nearest_in_chapters(&self) -> &'static Self {
        Self::named(match self.name {
            "c" | "c++" | "rust" | "go" => "c++",
            "java" | "kotlin" | "javascript" => "java",
            _ => "python",
        })
    }

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let suffix = path.extension()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.suffixes.iter().any(|known| suffix == **known))
    }

    /// The language whose programs a command such as `python3.12` or `java` runs.
    pub fn of_command(command: &Path) -> Option<&'static Self> {
        let name = command.file_name()?.to_str()?.trim_end_matches(".exe");
        let name = name.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
        let named = name.parse::<&Self>().ok();
        named.filter(|language| language.runtime != Runtime::Native)
    }

    /// The name of a starter or a plain program in this language.
    pub fn file_name(&self) -> String {
        format!("{}.{}", if self.name == "java" { "Main" } else { "main" }, self.suffixes[0])
    }

    pub fn is_python(&self) -> bool {
        self.suffixes[0] == "py"
    }

    pub fn is_c_family(&self) -> bool {
        ["c", "c++"].contains(&self.name)
    }

    /// `None` if no function can be called in it.
    pub fn dialect(&self) -> Option<Dialect> {
        match self.name {
            "python" | "pypy" => Some(Dialect::Python),
            "java" => Some(Dialect::Java),
            "c++" => Some(Dialect::Cpp),
            "javascript" => Some(Dialect::JavaScript),
            "rust" => Some(Dialect::Rust),
            _ => None,
        }
    }

    /// What a judge allows this language, where the statement has these limits.
    pub fn limits(&self, stated: &StatedLimits) -> Limits {
        let time = if stated.gives_extra_time { stated.time.with(self.time) } else { stated.time };
        let memory =
            if stated.gives_extras { stated.memory.with(self.memory) } else { stated.memory };
        let memory = stated.memory_by_language.get(self.name).copied().unwrap_or(memory);
        let is_jvm = matches!(self.runtime, Runtime::Jvm(_));
        Limits {
            heap: if is_jvm { Heap::Collected } else { Heap::Plain },
            ..Limits::new(time, memory)
        }
    }
}

/// The options that give Baekjoon's deep stack.
pub fn is_deep_stack_option(word: &str) -> bool {
    word.starts_with("-Xss") || word.starts_with("--stack-size")
}

/// `words` with the memory limit filled in.
pub fn limited(words: &[&str], memory: Megabytes) -> Vec<String> {
    words.iter().map(|word| word.replace("LIMIT", &memory.get().to_string())).collect()
}

impl FromStr for &'static Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.to_ascii_lowercase();
        let is_named = |language: &&Language| {
            [language.name, language.tool.1].contains(&text.as_str())
                || text.strip_suffix('3') == Some(language.name)
                || language.suffixes.contains(&text.as_str())
        };
        LANGUAGES.iter().find(is_named).ok_or_else(|| {
            tr!(
                "unknown-language",
                names = LANGUAGES.iter().map(|language| language.name).join(", ")
            )
        })
    }
}
