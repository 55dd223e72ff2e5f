//! The table `[package.metadata.judge]`.

use crate::function::{Function, Site};
use crate::{Megabytes, Seconds};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Manifest {
    pub name: String,
    pub title: String,
    pub url: Option<String>,
    pub stated: StatedLimits,
    /// The function that the site calls, unless the problem wants a whole program.
    pub function: Option<Function>,
    /// The crates that the judge offers beside std.
    pub crates: Vec<String>,
    /// Its place in the course, from 1.
    pub lesson: Option<u64>,
    pub technique: Option<String>,
    /// The name of the chapter that teaches it, such as `groups`.
    pub chapter: Option<String>,
    /// What the statement calls the cells that hold a symbol. The key `answer` is for what the answer counts.
    pub words: BTreeMap<String, String>,
}

/// The limits of a statement, and whether its judge adds to them for the slower languages.
#[derive(Clone, Debug)]
pub struct StatedLimits {
    pub time: Seconds,
    pub memory: Megabytes,
    pub gives_extras: bool,
    /// Some statements keep the extra memory but take away the extra time.
    pub gives_extra_time: bool,
    /// Some statements name a language's memory outright.
    pub memory_by_language: BTreeMap<String, Megabytes>,
}

/// The table as it is written.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Table {
    url: Option<String>,
    time_limit_seconds: Option<Seconds>,
    memory_limit_mb: Option<Megabytes>,
    language_extras: Option<bool>,
    extra_time: Option<bool>,
    language_memory_mb: Option<BTreeMap<String, Megabytes>>,
    function: Option<String>,
    site: Option<Site>,
    crates: Option<Vec<String>>,
    lesson: Option<u64>,
    technique: Option<String>,
    chapter: Option<String>,
    words: Option<BTreeMap<String, String>>,
}

impl Manifest {
    pub fn read(name: &str, title: &str, table: &Value) -> Result<Self> {
        Self::of(name, title, table)
            .with_context(|| format!("bad [package.metadata.judge] in {name}"))
    }

    /// With no site, every problem is.
    pub fn is_from(&self, site: Option<Site>) -> bool {
        site.is_none() || site == self.function.as_ref().map(|function| function.site)
    }

    fn of(name: &str, title: &str, written: &Value) -> Result<Self> {
        let table = Table::deserialize(written)?;
        refuse_unknown_keys(written, &serde_json::to_value(&table)?)?;
        let function = match (&table.function, table.site) {
            (Some(signature), Some(site)) => Some(Function::new(signature, site)?),
            (None, None) => None,
            _ => bail!("`function` and `site` go together, and one of them is missing"),
        };
        let gives_extras =
            table.language_extras.unwrap_or(is_from_baekjoon(name, table.url.as_deref()));
        Ok(Self {
            name: name.to_owned(),
            title: title.to_owned(),
            url: table.url,
            stated: StatedLimits {
                time: table.time_limit_seconds.context("`time-limit-seconds` is missing")?,
                memory: table.memory_limit_mb.context("`memory-limit-mb` is missing")?,
                gives_extras,
                gives_extra_time: gives_extras && table.extra_time != Some(false),
                memory_by_language: table.language_memory_mb.unwrap_or_default(),
            },
            function,
            crates: table.crates.unwrap_or_default(),
            lesson: table.lesson,
            technique: table.technique,
            chapter: table.chapter,
            words: table.words.unwrap_or_default(),
        })
    }
}

fn refuse_unknown_keys(written: &Value, known: &Value) -> Result<()> {
    let keys = |table: &Value| {
        table.as_object().into_iter().flat_map(|table| table.keys().cloned()).collect_vec()
    };
    let Some(unknown) = keys(written).into_iter().find(|key| known.get(key).is_none()) else {
        return Ok(());
    };
    let nearest =
        keys(known).into_iter().min_by_key(|key| strsim::damerau_levenshtein(key, &unknown));
    bail!("there is no key `{unknown}`; the nearest is `{}`", nearest.unwrap_or_default())
}

impl StatedLimits {
    /// For a problem that has no crate.
    pub const USUAL: Self = Self {
        time: Seconds::whole(2),
        memory: Megabytes::whole(256),
        gives_extras: true,
        gives_extra_time: true,
        memory_by_language: BTreeMap::new(),
    };
}

/// Only Baekjoon gives the slower languages more time and memory.
pub fn is_from_baekjoon(name: &str, url: Option<&str>) -> bool {
    let is_its_host = |part: &str| ["acmicpc.net", "www.acmicpc.net", "boj.kr"].contains(&part);
    url.map_or(name.starts_with("boj-"), |url| url.split('/').take(3).any(is_its_host))
}

/// Why a name stands for no one problem.
#[derive(Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum LookupError {
    AmbiguousProblem { name: String, names: String },
    NoSuchProblem { name: String, nearest: String },
}

/// The position of the problem that a user means by its name, its number or its place in the course.
/// Of two sites' problems with one number, Baekjoon's is meant.
pub fn find(problems: &[&Manifest], name: &str) -> Result<usize, LookupError> {
    let ending = format!("-{name}");
    let tests: [&dyn Fn(&Manifest) -> bool; 4] = [
        &|problem| problem.name == name,
        &|problem| problem.name.strip_prefix("boj-") == Some(name),
        &|problem| problem.name.ends_with(&ending),
        &|problem| problem.lesson.is_some_and(|place| name.parse() == Ok(place)),
    ];
    for is_meant in tests {
        match problems.iter().positions(|problem| is_meant(problem)).collect_vec()[..] {
            [] => {}
            [only] => return Ok(only),
            ref several => {
                let names = several.iter().map(|&at| &problems[at].name).join(", ");
                return Err(LookupError::AmbiguousProblem { name: name.to_owned(), names });
            }
        }
    }
    let distance = |known: &&String| {
        let number = known.rsplit('-').next().unwrap_or_default();
        strsim::damerau_levenshtein(known, name).min(strsim::damerau_levenshtein(number, name))
    };
    let nearest = problems.iter().map(|problem| &problem.name).min_by_key(distance);
    Err(LookupError::NoSuchProblem {
        name: name.to_owned(),
        nearest: nearest.cloned().unwrap_or_default(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistyped_key_is_an_error_that_names_the_nearest() {
        let table = serde_json::json!({"time-limit-seconds": 1, "memory-limit-mb": 256, "function": "int f(int a)", "stie": "leetcode"});
        let error = format!("{:#}", Manifest::read("lc-1", "", &table).unwrap_err());
        assert!(
            error.ends_with("in lc-1: there is no key `stie`; the nearest is `site`"),
            "{error}"
        );
    }
}
