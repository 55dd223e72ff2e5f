//! Folders of inputs and answers, as judges and their tools lay them out.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// One case of a folder. Either file may be missing.
#[derive(Clone, Debug)]
pub struct Pair {
    /// What the two files' names share.
    pub name: String,
    input: Option<PathBuf>,
    answer: Option<PathBuf>,
    /// The name of the file that is missing, if one is.
    partner: String,
}

impl Pair {
    /// The input as it was saved and the answer as text, or an error that names the missing file.
    pub fn read(&self) -> Result<(Vec<u8>, String)> {
        let read = |path: &Option<PathBuf>, other: &Option<PathBuf>| {
            let path = path.as_ref().with_context(|| {
                format!(
                    "{} has no {} beside it",
                    other.clone().unwrap_or_default().display(),
                    self.partner
                )
            })?;
            fs::read(path).with_context(|| format!("cannot read {}", path.display()))
        };
        Ok((read(&self.input, &self.answer)?, crate::text_of(&read(&self.answer, &self.input)?)))
    }
}

/// How an input and its answer are named. `*` stands for what they share.
type Layout = [&'static str; 2];

const FIXTURES: Layout = ["*.in", "*.out"];
/// An earlier layout takes its files first. So `1.ans` is the answer, and a `1.out` beside it is not.
const LAYOUTS: [Layout; 13] = [
    ["*.in", "*.ans"],
    FIXTURES,
    ["*.in.*", "*.out.*"],
    ["in/*.in", "out/*.out"],
    ["*/in/*.in", "*/out/*.out"],
    ["in/*", "out/*"],
    ["*/in/*", "*/out/*"],
    ["*input/input*", "*output/output*"],
    ["*input*", "*output*"],
    ["*input*", "*answer*"],
    ["*in*", "*ans*"],
    ["*in*", "*out*"],
    ["*", "*.a"],
];

/// The folders in which a whole package keeps its tests: Polygon's, and Kattis's two.
const TEST_FOLDERS: [&str; 3] = ["tests/", "data/sample/", "data/secret/"];
/// Kattis keeps inputs that are no tests in folders whose names start with these.
const OTHER_FOLDERS: [&str; 2] = ["invalid_", "valid_output"];

/// The `.in` and `.out` pairs at the top of `folder`. It is an error if there are none.
pub fn fixtures_in(folder: &Path) -> Result<Vec<Pair>> {
    pairs_among(folder, &files_in(folder, 1)?, &[FIXTURES])
}

/// The pairs of `folder` in any judge's layout, and in its subfolders unless it has `.in` files
/// itself. It is an error if there are none.
pub fn cases_in(folder: &Path) -> Result<Vec<Pair>> {
    let top = files_in(folder, 1)?;
    let is_flat = top.keys().any(|name| name.to_ascii_lowercase().ends_with(".in"));
    let mut files = if is_flat { top } else { files_in(folder, usize::MAX)? };
    let is_other = |part: &str| OTHER_FOLDERS.iter().any(|start| part.starts_with(start));
    files.retain(|name, _| !name.split('/').rev().skip(1).any(is_other));
    let is_test = |name: &String| TEST_FOLDERS.iter().any(|start| name.starts_with(start));
    let is_package = ["problem.xml", "problem.yaml"].iter().any(|name| files.contains_key(*name))
        || files.keys().any(|name| name.starts_with("statements/"));
    if is_package && files.keys().any(is_test) {
        files.retain(|name, _| is_test(name));
    }
    // Library Checker keeps copies of its samples' inputs beside the generators.
    if ["in/", "out/"].iter().all(|start| files.keys().any(|name| name.starts_with(start))) {
        files.retain(|name, _| name.starts_with("in/") || name.starts_with("out/"));
    }
    let has_ans = |stem: &str| folder.join(format!("{stem}.ans")).is_file();
    files.retain(|name, _| !name.strip_suffix(".out").is_some_and(has_ans));
    pairs_among(folder, &files, &LAYOUTS)
}

/// The files down to `depth` but for hidden ones, by their paths from `folder` with `/` between.
pub fn files_in(folder: &Path, depth: usize) -> Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    if !folder.exists() {
        return Ok(files);
    }
    let entries = WalkDir::new(folder).min_depth(1).max_depth(depth).follow_links(true).into_iter();
    for entry in
        entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
    {
        let path = entry.with_context(|| format!("cannot read {}", folder.display()))?.into_path();
        let parts: Vec<_> =
            path.strip_prefix(folder)?.iter().map(|part| part.to_string_lossy()).collect();
        if path.is_file() {
            files.insert(parts.join("/"), path);
        }
    }
    Ok(files)
}

/// The headers of C and C++ in a folder. None if it cannot be read.
pub fn headers_in(folder: &Path) -> Vec<PathBuf> {
    let files = files_in(folder, 1).unwrap_or_default().into_iter();
    files
        .filter(|(name, _)| name.ends_with(".h") || name.ends_with(".hpp"))
        .map(|(_, path)| path)
        .collect()
}

fn pairs_among(
    folder: &Path,
    files: &BTreeMap<String, PathBuf>,
    layouts: &[Layout],
) -> Result<Vec<Pair>> {
    let (mut left, mut whole, mut halves) = (files.clone(), Vec::new(), Vec::new());
    for &layout in layouts {
        for pair in pairs_named(&left, layout) {
            if pair.input.is_some() && pair.answer.is_some() {
                left.retain(|_, path| {
                    ![&pair.input, &pair.answer].iter().any(|own| own.as_ref() == Some(path))
                });
                whole.push((layout, pair));
            } else if layout[0] != "*" || pair.input.is_none() || pair.name.parse::<u32>().is_ok() {
                halves.push((layout, pair));
            }
        }
    }
    // A lone file is a broken case only in a layout that the folder uses.
    let used: Vec<Layout> = whole.iter().map(|&(layout, _)| layout).collect();
    let is_case = |(layout, pair): &(Layout, Pair)| match layout[0] {
        "*.in" => used.contains(layout) || *layout == FIXTURES,
        // Many names hold "in", as `main.cpp` does.
        "*in*" => used.contains(layout) && pair.name.ends_with(|last: char| last.is_ascii_digit()),
        _ => used.contains(layout),
    };
    for (layout, pair) in halves.into_iter().filter(is_case) {
        let before = left.len();
        left.retain(|_, path| pair.input.as_ref().or(pair.answer.as_ref()) != Some(path));
        whole.extend((left.len() < before).then_some((layout, pair)));
    }
    ensure!(
        !whole.is_empty(),
        "{} has no case: add a sample as sample-1.in and sample-1.out",
        folder.display()
    );
    whole.sort_by_cached_key(|(_, pair)| {
        let words = pair.name.trim_end_matches(|last: char| last.is_ascii_digit());
        (words.to_owned(), pair.name.len(), pair.name.clone())
    });
    Ok(whole.into_iter().map(|(_, pair)| pair).collect())
}

fn pairs_named(files: &BTreeMap<String, PathBuf>, [input, answer]: Layout) -> Vec<Pair> {
    let mut pairs = BTreeMap::new();
    for (file, path) in files {
        let as_answer = shared(file, answer);
        let is_answer = as_answer.is_some();
        let Some(parts) = as_answer.or_else(|| shared(file, input)) else { continue };
        let partner =
            parts.iter().fold((if is_answer { input } else { answer }).to_owned(), |name, part| {
                name.replacen('*', part, 1)
            });
        let name =
            parts.iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join("-");
        let name = Some(name.trim_end_matches(".txt").trim_matches(['-', '_']))
            .filter(|name| !name.is_empty());
        let name = name.unwrap_or("input").replace("/-", "/");
        let pair = pairs.entry(parts).or_insert(Pair { name, input: None, answer: None, partner });
        *(if is_answer { &mut pair.answer } else { &mut pair.input }) = Some(path.clone());
    }
    pairs.into_values().collect()
}

/// What each of the one or two `*` of `pattern` stands for in `file`, whatever the letters' case.
fn shared<'a>(file: &'a str, pattern: &str) -> Option<Vec<&'a str>> {
    let lower = file.to_ascii_lowercase();
    match pattern.split('*').collect::<Vec<_>>()[..] {
        [before, after] => {
            let length = lower.strip_prefix(before)?.strip_suffix(after)?.len();
            Some(vec![&file[before.len()..][..length]])
        }
        [_, between, after] => {
            let end = lower.strip_suffix(after)?.len();
            lower[..end].rfind(between).map(|at| vec![&file[..at], &file[at + between.len()..end]])
        }
        _ => None,
    }
}
