//! `score`: how many programs of a corpus get a first hint at their fault. `docs/explanations.md`
//! describes a corpus.

use super::judge;
use crate::screen::Silent;
use crate::session::Session;
use anyhow::{Context, Result, ensure};
use grid_judge::explain::{Observation, add_rules, diagnose};
use grid_judge::finding::{Finding, Line};
use grid_judge::hint::Hint;
use grid_judge::language::Language;
use grid_judge::messages::code_of;
use grid_judge::program::SourceFile;
use grid_judge::worker::Worker;
use grid_util::text_of;
use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A folder of failing programs, each named after its problem, with their faults in labels.toml
    #[arg(default_value = "crates/grid-course/tests/corpus")]
    corpus: PathBuf,

    /// Score only the programs whose names contain this
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,

    /// Keep each program's recorded runs in this folder. One that is there already is not run, and only its search is diagnosed
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
}

/// Where a program's fault is.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Label {
    /// For a mutant: the right program, a piece of its text, and what replaces that piece.
    edit: Option<[String; 3]>,
    /// A hint is at the fault if it shows one of these lines, or its code or its text has one of these words.
    lines: Vec<Line>,
    words: Vec<String>,
    /// A hint with one of these is true, and does not lead to the fault.
    beside: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Mark {
    Right,
    None,
    False,
    Unlabelled,
    Passes,
}

/// Returns whether no hint is false.
pub fn run(session: &Session, args: Args) -> Result<bool> {
    let (mut marks, scratch) = (Vec::new(), tempfile::TempDir::new()?);
    for (name, mut label) in
        labels(&args.corpus)?.into_iter().filter(|(name, _)| name.contains(&args.only))
    {
        let mut file = args.corpus.join(&name);
        if let Some(label) = &mut label
            && let Some([original, old, new]) = &label.edit
        {
            let text = text_of(
                &fs::read(args.corpus.join(original))
                    .with_context(|| format!("cannot read {original}"))?,
            );
            let (before, _) =
                text.split_once(old).with_context(|| format!("{original} has no {old:?}"))?;
            let first = before.matches('\n').count() + 1;
            label.lines.extend(first..=first + new.trim_end().matches('\n').count());
            file = scratch.path().join(file.file_name().unwrap_or_default());
            fs::write(&file, text.replacen(old, new, 1))?;
        }
        let (has_failed, hint) = first_hint(session, &file, args.records.as_deref())?;
        let mark = match (&hint, label) {
            _ if !has_failed => Mark::Passes,
            (None, _) => Mark::None,
            (Some(_), None) => Mark::Unlabelled,
            (Some(hint), Some(label)) => label.mark(hint),
        };
        let message = hint.map(|hint| hint.message().replace(&name, "")).unwrap_or_default();
        say!(stdout, "{:10} {name} {message}", format!("{mark:?}").to_lowercase());
        marks.push(mark);
    }
    ensure!(!marks.is_empty(), "{} has no such programs", args.corpus.display());
    let [right, none, wrong, unlabelled, passing] =
        [Mark::Right, Mark::None, Mark::False, Mark::Unlabelled, Mark::Passes]
            .map(|wanted| marks.iter().filter(|&&mark| mark == wanted).count());
    say!(
        stdout,
        "\n{right} get a first hint at the fault, {none} get none, and {wrong} get a false one."
    );
    if unlabelled + passing > 0 {
        say!(stdout, "{unlabelled} more get a hint and have no label, and {passing} do not fail.");
    }
    Ok(wrong == 0)
}

impl Label {
    fn mark(&self, hint: &Hint) -> Mark {
        let text = format!("{} {}", code_of(&hint.finding), hint.message());
        if hint.lines.iter().any(|at| self.lines.contains(&at.line))
            || self.words.iter().any(|words| text.contains(words))
        {
            Mark::Right
        } else if matches!(
            hint.finding,
            Finding::SameOutput { .. } | Finding::TablesDiffer { .. } | Finding::WrongCell { .. }
        ) || self.beside.iter().any(|words| text.contains(words))
        {
            Mark::None
        } else {
            Mark::False
        }
    }
}

/// The programs of a folder and its mutants, by their names.
fn labels(corpus: &Path) -> Result<BTreeMap<String, Option<Label>>> {
    let files =
        fs::read_dir(corpus).with_context(|| format!("cannot read {}", corpus.display()))?;
    let names: Vec<_> =
        files.map_ok(|file| file.file_name().display().to_string()).try_collect()?;
    let programs = names.into_iter().filter(|name| Language::of_file(name.as_ref()).is_some());
    let text = fs::read_to_string(corpus.join("labels.toml")).unwrap_or_default();
    let labelled: BTreeMap<String, Option<Label>> =
        toml::from_str(&text).context("cannot read labels.toml")?;
    Ok(programs.map(|name| (name, None)).chain(labelled).collect())
}

/// Also says whether the program fails.
fn first_hint(
    session: &Session,
    file: &Path,
    records: Option<&Path>,
) -> Result<(bool, Option<Hint>)> {
    let name = file.file_name().unwrap_or_default().display().to_string();
    let problem = session.course.problem(name.split('_').next().unwrap_or_default())?;
    let stored = records.map(|folder| folder.join(format!("{name}.json")));
    if let Some(stored) = stored.as_ref().filter(|stored| stored.exists()) {
        let mut observations: Vec<Observation> = serde_json::from_slice(&fs::read(stored)?)?;
        add_rules(&mut Worker::new(Some(problem), session.cancel)?, &mut observations)?;
        let language = Language::of_file(file).context("its language is not known")?;
        let source = SourceFile::read(language, file, Vec::new())?
            .called_as(problem.manifest().function.as_ref());
        return Ok((true, diagnose(&source, &observations).ok().map(|found| found.hint)));
    }
    let quiet = Session { screen: &Silent, ..*session };
    let summary = judge::summarise(&quiet, problem.manifest().name.clone(), Some(file.to_owned()));
    session.cancel.check()?;
    if let Some(stored) = stored.filter(|_| !summary.observations.is_empty()) {
        let lines: Vec<String> =
            summary.observations.iter().map(serde_json::to_string).try_collect()?;
        fs::write(stored, format!("[{}]\n", lines.join(",\n")))?;
    }
    Ok((summary.failure.is_some(), summary.hints.into_iter().next()))
}
