//! How a judge builds and runs each language, and what more it allows it.
//!
//! The flags and extras are Baekjoon's, as reported by copies of its help pages.

use crate::run::{Heap, Limits, Megabytes};
use itertools::Itertools;
use std::path::Path;
use std::str::FromStr;

/// A limit is multiplied by the first number, and then the second is added.
pub type Extra = (u32, u32);

/// In a command, `SOURCE` and `PROGRAM` stand for files, `FOLDER` for the folder of the build,
/// `CLASS` for a main class, and `LIMIT` for the memory limit in megabytes.
#[derive(Debug, PartialEq)]
pub struct Language {
    pub name: &'static str,
    /// The first is the starter's. `--language` takes these too.
    pub suffixes: &'static [&'static str],
    /// The variable that chooses the compiler or interpreter, and the usual one.
    pub tool: (&'static str, &'static str),
    /// The arguments that build or check the source. Each list is tried in turn.
    pub builds: &'static [&'static [&'static str]],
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
    /// `java` runs these arguments.
    Jvm(&'static [&'static str]),
}

/// The serial collector wastes least, and a small young generation leaves room for large arrays.
pub const JVM_OPTIONS: [&str; 7] = [
    "-XX:+UseSerialGC",
    "-XX:NewRatio=7",
    "-XX:-UsePerfData",
    "-XmsLIMITm",
    "-XmxLIMITm",
    "-Xss512m",
    "-Dfile.encoding=UTF-8",
];

/// Reports syntax errors before any run, and names the real interpreter behind a slow shim.
const PYTHON_CHECK: &[&[&str]] = &[&[
    "-c",
    "import sys; compile(open(sys.argv[1], 'rb').read(), \
     sys.argv[1], 'exec'); print(sys.executable)",
    "SOURCE",
]];

pub static LANGUAGES: [Language; 9] = [
    Language {
        name: "c",
        suffixes: &["c"],
        tool: ("CC", "cc"),
        builds: &[&["-O2", "-DONLINE_JUDGE", "-DBOJ", "-x", "c", "SOURCE", "-o", "PROGRAM", "-lm"]],
        runtime: Runtime::Native,
        time: (1, 0),
        memory: (1, 0),
        starter: include_str!("../starters/main.c"),
    },
    Language {
        name: "c++",
        suffixes: &["cpp", "cc", "cxx", "c++"],
        tool: ("CXX", "c++"),
        builds: &[
            &[
                "-O2",
                "-std=gnu++17",
                "-DONLINE_JUDGE",
                "-DBOJ",
                "-x",
                "c++",
                "SOURCE",
                "-o",
                "PROGRAM",
                "-lm",
            ],
            &[
                "-O2",
                "-std=gnu++20",
                "-DONLINE_JUDGE",
                "-DBOJ",
                "-x",
                "c++",
                "SOURCE",
                "-o",
                "PROGRAM",
                "-lm",
            ],
        ],
        runtime: Runtime::Native,
        time: (1, 0),
        memory: (1, 0),
        starter: include_str!("../starters/main.cpp"),
    },
    Language {
        name: "rust",
        suffixes: &["rs"],
        tool: ("JUDGE_RUSTC", "rustc"),
        builds: &[&["--edition", "2021", "-O", "--crate-name", "main", "-o", "PROGRAM", "SOURCE"]],
        runtime: Runtime::Native,
        time: (1, 0),
        memory: (1, 16),
        starter: include_str!("../starters/main.rs"),
    },
    Language {
        name: "java",
        suffixes: &["java"],
        tool: ("JAVAC", "javac"),
        builds: &[&["-J-Duser.language=en", "-encoding", "UTF-8", "-d", "FOLDER", "SOURCE"]],
        runtime: Runtime::Jvm(&["-DONLINE_JUDGE=true", "-cp", "FOLDER", "CLASS"]),
        time: (2, 1),
        memory: (2, 16),
        starter: include_str!("../starters/Main.java"),
    },
    Language {
        name: "kotlin",
        suffixes: &["kt"],
        tool: ("KOTLINC", "kotlinc"),
        builds: &[&["SOURCE", "-include-runtime", "-d", "PROGRAM.jar"]],
        runtime: Runtime::Jvm(&["-DONLINE_JUDGE=true", "-jar", "PROGRAM.jar"]),
        time: (2, 1),
        memory: (2, 16),
        starter: include_str!("../starters/main.kt"),
    },
    Language {
        name: "python",
        suffixes: &["py"],
        tool: ("PYTHON", "python3"),
        builds: PYTHON_CHECK,
        runtime: Runtime::Script(&["-B", "-W", "ignore"]),
        time: (3, 2),
        memory: (2, 32),
        starter: include_str!("../starters/main.py"),
    },
    Language {
        name: "pypy",
        suffixes: &["py"],
        tool: ("PYPY", "pypy3"),
        builds: PYTHON_CHECK,
        runtime: Runtime::Script(&["-B", "-W", "ignore"]),
        time: (3, 2),
        memory: (2, 128),
        starter: include_str!("../starters/main.py"),
    },
    Language {
        name: "javascript",
        suffixes: &["js", "cjs", "mjs"],
        tool: ("NODE", "node"),
        builds: &[&["--check", "SOURCE"]],
        runtime: Runtime::Script(&["--stack-size=65536", "--max-old-space-size=LIMIT"]),
        time: (3, 2),
        memory: (2, 0),
        starter: include_str!("../starters/main.js"),
    },
    Language {
        name: "go",
        suffixes: &["go"],
        tool: ("GO", "go"),
        builds: &[&["build", "-o", "PROGRAM", "SOURCE"]],
        runtime: Runtime::Native,
        time: (1, 2),
        memory: (1, 512),
        starter: include_str!("../starters/main.go"),
    },
];

impl Language {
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

    pub fn with_extras(&self, stated: Limits) -> Limits {
        Limits::new(stated.time.with(self.time), stated.memory.with(self.memory))
    }

    pub fn heap(&self) -> Heap {
        if matches!(self.runtime, Runtime::Jvm(_)) { Heap::Collected } else { Heap::Plain }
    }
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
                || language.suffixes.contains(&text.as_str())
        };
        LANGUAGES.iter().find(is_named).ok_or_else(|| {
            format!("expected one of {}", LANGUAGES.iter().map(|language| language.name).join(", "))
        })
    }
}
