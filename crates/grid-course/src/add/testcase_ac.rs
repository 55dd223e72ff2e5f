//! A problem's folder in a clone of testcase-ac, as its `testcase/FORMAT.en.md` describes it.

use super::{Draft, FixedCase, Source};
use crate::problems::added::Role;
use anyhow::{Context, Result, bail, ensure};
use grid_judge::language::Language;
use grid_problem::names;
use grid_util::{as_typed, brief, headers_in, text_of};
use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const PROBLEMS: &str = "testcase";
const TESTLIB: &str = "third_party/testlib/testlib.h";
/// The format allows a fixed case 2 MiB, and no program is larger.
const MAX_BYTES: u64 = 16 << 20;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    title: Option<String>,
    external_link: Option<String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<u32>,
    is_special_judge: bool,
    output_only: bool,
    /// A language tag for some files.
    codes: BTreeMap<String, String>,
}

/// The clone that holds a folder, or is it. `folder` is absolute.
pub fn clone_around(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|above| {
        above.join(PROBLEMS).is_dir()
            && (testlib_in(above).is_some() || folder.starts_with(above.join(PROBLEMS)))
    })
}

pub fn testlib_in(clone: &Path) -> Option<PathBuf> {
    Some(clone.join(TESTLIB)).filter(|file| file.is_file())
}

/// The folder of a Baekjoon problem.
pub fn folder_in(clone: &Path, number: &str) -> PathBuf {
    clone.join(PROBLEMS).join("boj").join(number)
}

/// `folder` is absolute. Also says whether several answers may be right, with no checker to tell.
pub fn read(folder: &Path) -> Result<(Draft, bool)> {
    let files = files_of(folder)?;
    let text = |name: &str| {
        files
            .get(name)
            .map(|path| {
                fs::read(path)
                    .map(|bytes| text_of(&bytes))
                    .with_context(|| tr!("cannot-read", file = as_typed(path)))
            })
            .transpose()
    };
    let metadata: Option<Metadata> =
        serde_yaml_ng::from_str(&text("metadata.yaml")?.unwrap_or_default())
            .with_context(|| tr!("cannot-read", file = as_typed(&folder.join("metadata.yaml"))))?;
    let metadata = metadata.unwrap_or_default();
    let url = metadata.external_link.filter(|url| url.starts_with("http"));
    let mut draft = Draft {
        name: name_of(folder, url.as_deref()),
        title: metadata.title,
        statement: text("description.md")?,
        ..Draft::default()
    };
    draft.set("url", url);
    draft.set("time-limit-seconds", metadata.time_limit_ms.map(|ms| ms / 1000.0));
    draft.set("memory-limit-mb", metadata.memory_limit_mb);
    draft
        .headers
        .extend(clone_around(folder).and_then(testlib_in).into_iter().chain(headers_in(folder)));
    if metadata.output_only {
        draft.cases.push(FixedCase {
            name: "sample".to_owned(),
            input: String::new(),
            answer: None,
        });
    }

    let answer_file = |name: &str| name.replacen(".in", ".out", 1);
    for (name, path) in &files {
        let role = role_of(name);
        let is_answer = name.ends_with(".out")
            || files.keys().any(|input| input != name && answer_file(input) == *name);
        if is_answer {
            continue;
        } else if let Some(role) = role {
            let Some((language, mut flags)) = language_of(path, metadata.codes.get(name)) else {
                // Another reference may be in a language that we have.
                ensure!(
                    role == Role::Reference,
                    tr!("helper-language-is-unknown", file = brief(name, 1))
                );
                continue;
            };
            // testlib takes twice as long to compile with optimisation, and these have little to do.
            if language.is_c_family() && role != Role::Reference {
                flags.push("-O0".to_owned());
            }
            draft.programs.push(Source {
                role,
                path: path.clone(),
                language,
                flags,
                answer: text(&format!("{name}.out"))?,
            });
        } else if name.starts_with("testcase") || name.contains(".in") {
            let answer = if name.contains(".in") { text(&answer_file(name))? } else { None };
            draft.cases.push(FixedCase {
                name: name.clone(),
                input: text(name)?.unwrap_or_default(),
                answer,
            });
        }
    }
    ensure!(
        !draft.programs.is_empty() || !draft.cases.is_empty(),
        tr!("folder-holds-no-problem", folder = as_typed(folder))
    );
    // So that `sample_10` comes after `sample_2`.
    draft.cases.sort_by_key(|case| (case.name.len(), case.name.clone()));
    // One reference is enough, so the others need not have their compilers here.
    let can_run =
        |source: &Source| source.role == Role::Reference && source.language.is_installed();
    if draft.programs.iter().any(can_run) {
        draft.programs.retain(|source| source.role != Role::Reference || can_run(source));
    }
    Ok((draft, metadata.is_special_judge && !files.contains_key("checker.cpp")))
}

/// A link could lead to any file of this machine.
fn files_of(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    for entry in
        fs::read_dir(folder).with_context(|| tr!("cannot-read", file = as_typed(folder)))?
    {
        let (path, metadata) = entry.and_then(|entry| Ok((entry.path(), entry.metadata()?)))?;
        if metadata.is_dir() {
            continue;
        } else if !metadata.is_file() || metadata.len() > MAX_BYTES {
            bail!(tr!("file-is-not-ordinary", file = as_typed(&path), megabytes = MAX_BYTES >> 20));
        }
        files.insert(path.file_name().unwrap_or_default().display().to_string(), path);
    }
    Ok(files)
}

/// `testcase/boj/3055` is `boj-3055`.
fn name_of(folder: &Path, url: Option<&str>) -> String {
    let inside =
        clone_around(folder).and_then(|clone| folder.strip_prefix(clone.join(PROBLEMS)).ok());
    let path = inside
        .map(Path::as_os_str)
        .or(folder.file_name())
        .unwrap_or_default()
        .to_string_lossy()
        .to_ascii_lowercase();
    let name = path
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .join("-");
    match url {
        _ if name.starts_with(char::is_alphabetic) => name,
        Some(url) => names::from_address(url),
        None => format!("problem-{name}"),
    }
}

fn role_of(name: &str) -> Option<Role> {
    match name {
        "validator.cpp" => Some(Role::Validator),
        "checker.cpp" => Some(Role::Checker),
        _ if name.starts_with("correct") => Some(Role::Reference),
        _ if name.starts_with("generator") => Some(Role::Generator),
        _ if name.starts_with("singlegen") => Some(Role::SingleGenerator),
        _ => None,
    }
}

fn language_of(path: &Path, tag: Option<&String>) -> Option<(&'static Language, Vec<String>)> {
    let Some(tag) = tag else { return Some((Language::of_file(path)?, Vec::new())) };
    let (name, standard) = match tag.as_str() {
        "cpp14" | "cpp17" | "cpp20" => ("c++", Some(tag.replace("cpp", "-std=gnu++"))),
        "c11" | "c99" => ("c", Some(tag.replace('c', "-std=gnu"))),
        "cpp23" => ("c++", None),
        "pypy3" if !Language::named("pypy").is_installed() => ("python", None),
        "nodejs" => ("javascript", None),
        "golang" => ("go", None),
        "rust2021" => ("rust", None),
        tag => (tag, None),
    };
    Some((name.parse().ok()?, Vec::from_iter(standard)))
}
