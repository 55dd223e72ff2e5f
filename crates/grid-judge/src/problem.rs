//! All that the judge knows of a problem.

use crate::cases::TestCase;
use crate::function::Function;
use crate::language::Language;
use crate::run::{Launch, Limits, Megabytes, Seconds};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::Deserialize;
use std::borrow::Borrow;
use std::collections::BTreeMap;

/// A problem's inputs, answers and rulings, whether it is a crate or is linked into this program.
pub trait Problem: Sync {
    fn manifest(&self) -> &Manifest;

    /// A file of the problem's folder, such as `lesson.md` or `plain/main.py`.
    fn file(&self, path: &str) -> Option<String>;

    fn fixtures(&self) -> Result<Vec<TestCase>>;

    /// A program that answers the requests of `grid_testkit`'s protocol, if the problem has one.
    fn oracle(&self) -> Result<Option<Launch>>;

    /// The problem's own solution, with its flags and its views.
    fn solution(&self) -> Result<Launch>;
}

/// What a problem's `Cargo.toml` says.
#[derive(Clone, Debug)]
pub struct Manifest {
    pub name: String,
    pub title: String,
    /// The table `[package.metadata.judge]`.
    pub judge: serde_json::Value,
}

impl Manifest {
    /// Its place in the course, from 1.
    pub fn place(&self) -> Option<u64> {
        self.judge["lesson"].as_u64()
    }

    pub fn technique(&self) -> Option<&str> {
        self.judge["technique"].as_str()
    }

    /// The name of the chapter that teaches it, such as `groups`.
    pub fn chapter(&self) -> Option<&str> {
        self.judge["chapter"].as_str()
    }

    /// What the statement calls the cells that hold a symbol, or with `answer`, what the answer counts.
    pub fn word_for(&self, key: &str) -> Option<&str> {
        self.judge["words"][key].as_str()
    }

    pub fn url(&self) -> Option<&str> {
        self.judge["url"].as_str()
    }

    /// The function that the judge calls, unless the problem wants a whole program.
    pub fn function(&self) -> Result<Option<Function>> {
        let Some(signature) = self.judge["function"].as_str() else { return Ok(None) };
        let site = self.judge["site"].as_str().unwrap_or_default().parse();
        let function = site.and_then(|site| Function::new(signature, site));
        function.map(Some).with_context(|| format!("bad [package.metadata.judge] in {}", self.name))
    }

    pub fn stated(&self) -> Result<Stated> {
        let mut stated = Stated::deserialize(&self.judge)
            .with_context(|| format!("bad [package.metadata.judge] in {}", self.name))?;
        stated.language_extras.get_or_insert(is_from_baekjoon(&self.name, self.url()));
        Ok(stated)
    }
}

/// Only Baekjoon gives the slower languages more time and memory.
pub fn is_from_baekjoon(name: &str, url: Option<&str>) -> bool {
    let is_its_host = |part: &str| ["acmicpc.net", "www.acmicpc.net", "boj.kr"].contains(&part);
    url.map_or(name.starts_with("boj-"), |url| url.split('/').take(3).any(is_its_host))
}

/// The limits of a problem's statement, and what its judge adds for each language.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Stated {
    time_limit_seconds: Seconds,
    memory_limit_mb: Megabytes,
    language_extras: Option<bool>,
    /// Some statements keep the extra memory but take away the extra time.
    extra_time: Option<bool>,
    /// Some statements name a language's memory outright.
    #[serde(default)]
    language_memory_mb: BTreeMap<String, Megabytes>,
}

impl Stated {
    /// For a problem that has no crate.
    pub const USUAL: Self = Self {
        time_limit_seconds: Seconds::whole(2),
        memory_limit_mb: Megabytes::whole(256),
        language_extras: Some(true),
        extra_time: None,
        language_memory_mb: BTreeMap::new(),
    };

    pub fn limits(&self) -> Limits {
        Limits::new(self.time_limit_seconds, self.memory_limit_mb)
    }

    pub fn gives_extras(&self) -> bool {
        self.language_extras == Some(true)
    }

    pub fn limits_for(&self, language: &Language) -> Limits {
        let mut limits = self.limits();
        if self.gives_extras() {
            limits.memory = limits.memory.with(language.memory);
            if self.extra_time != Some(false) {
                limits.time = limits.time.with(language.time);
            }
        }
        let memory = self.language_memory_mb.get(language.name).copied().unwrap_or(limits.memory);
        Limits { memory, heap: language.heap(), ..limits }
    }
}

/// The position of the problem that a user means by its name, its number or its place in the course.
pub fn find(problems: &[impl Borrow<Manifest>], name: &str) -> Result<usize> {
    let problems: Vec<&Manifest> = problems.iter().map(Borrow::borrow).collect();
    let ending = format!("-{name}");
    let tests: [&dyn Fn(&Manifest) -> bool; 3] =
        [&|problem| problem.name == name, &|problem| problem.name.ends_with(&ending), &|problem| {
            problem.place().is_some_and(|place| name.parse() == Ok(place))
        }];
    for is_meant in tests {
        match problems.iter().positions(|problem| is_meant(problem)).collect_vec()[..] {
            [] => {}
            [only] => return Ok(only),
            ref several => bail!(
                "`{name}` could be {}",
                several.iter().map(|&at| &problems[at].name).join(" or ")
            ),
        }
    }
    let names = problems.iter().map(|problem| &problem.name).join(", ");
    bail!("there is no problem `{name}`; there are: {names}")
}
