//! For an answer that is a table: the line that last wrote to a wrong cell of it.

use super::observation::Observation;
use super::prediction::ENOUGH;
use super::record::{Event, Record};
use crate::finding::{Finding, Phrase};
use crate::hint::Hint;
use crate::program::SourceFile;
use itertools::Itertools;
use std::collections::BTreeMap;

/// An answer with a number or a letter for each cell, as values that a program would store.
type Table = BTreeMap<[i64; 2], i64>;

/// Returns the hint, and the run that it is about.
pub fn hint(source: &SourceFile, runs: &[(&Observation, Record)]) -> Option<(Hint, usize)> {
    let printed =
        runs.iter().map(|(seen, record)| table_of(seen, &record.output_without(&[]))).collect_vec();
    // The table of the answer is the one whose cells end up as they are printed, in every run.
    let is_the_answer = |name: &&String| {
        let mut agreeing = 0;
        for ((_, record), printed) in runs.iter().zip(&printed) {
            let Some(printed) = printed.as_ref().filter(|_| !record.is_cut) else { continue };
            for (cell, store) in last_stores(record, name) {
                match printed.get(&cell) {
                    Some(&value) if value != store.numbers[0] => return false,
                    value => agreeing += usize::from(value.is_some()),
                }
            }
        }
        agreeing >= ENOUGH * ENOUGH
    };
    let mut names = runs
        .iter()
        .flat_map(|(_, record)| record.stores())
        .map(|(_, store, ..)| &store.name)
        .unique();
    let name = names.find(is_the_answer)?;
    let failing =
        runs.iter().zip(&printed).enumerate().filter(|(_, ((seen, _), _))| seen.has_failed);
    let wrong_cells = failing.take(ENOUGH).flat_map(|(run, ((seen, record), printed))| {
        let (right, stores) =
            (table_of(seen, &seen.expected).unwrap_or_default(), last_stores(record, name));
        let cells = printed.iter().flatten().filter_map(move |(cell, &own)| {
            let right = *right.get(cell).filter(|&&right| right != own)?;
            Some((run, *cell, own, right, stores.get(cell).copied()))
        });
        cells.collect_vec()
    });
    // A cell that was written tells more than one that was not.
    let (run, [row, column], own, right, store) =
        wrong_cells.min_by_key(|&(run, .., store)| (store.is_none(), run))?;
    let is_text = runs[run].0.expected.contains(char::is_alphabetic);
    let [own, right] = [own, right]
        .map(|value| if is_text { char::from(value as u8).to_string() } else { value.to_string() });
    let (at, place) = (store.map(|store| source.line(store.line)), Phrase::Cell { row, column });
    let finding = Finding::WrongCell { at: at.clone(), table: name.clone(), place, own, right };
    Some((Hint::new(finding).showing(at), run))
}

fn last_stores<'a>(record: &'a Record, name: &str) -> BTreeMap<[i64; 2], &'a Event> {
    let stores = record.stores().filter(|(_, store, ..)| store.name == name);
    stores.filter_map(|(_, store, _, indices)| Some((indices.try_into().ok()?, store))).collect()
}

fn table_of(seen: &Observation, answer: &str) -> Option<Table> {
    let [rows, cols] = seen.case.sides()?.map(|side| side as i64);
    let words = answer
        .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
        .filter(|word| !word.is_empty());
    let value = |word: &str| word.parse().ok().or(word.bytes().exactly_one().ok().map(i64::from));
    let digits =
        answer.chars().filter_map(|letter| letter.to_digit(10)).map(i64::from).collect_vec();
    let fits = |values: &Vec<i64>| values.len() as i64 == rows * cols;
    let values =
        words.map(value).collect::<Option<Vec<_>>>().filter(fits).or(Some(digits).filter(fits))?;
    Some((0..rows).cartesian_product(0..cols).map(<[i64; 2]>::from).zip(values).collect())
}
