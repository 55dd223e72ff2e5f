//! What a probe saw of one run.
//!
//! Every probe writes `probe.tsv`, with one record a line and tabs between the fields:
//!
//! | Record | Meaning |
//! |---|---|
//! | `count LINE N` | A statement on that line ran N times |
//! | `nanos LINE N`, `bytes LINE N` | The time and the memory that the line took |
//! | `sample NANOS BYTES ADDRESSES` | The same for a stack of compiled code |
//! | `crash LINE KIND MESSAGE` | An exception, at the user's innermost line |
//! | `index TABLE INDEX VALUE SIZE` | The subscript that raised it |
//! | `read N` | It arose from reading, when N lines of the input had been asked for |
//! | `depth LINE FUNCTION N` | It arose N calls deep, and the function calls itself on that line |
//! | `table NAME USUAL 0,1=5 …` | A table: its most usual value, and each other one by its index |
//! | `ended` | The program ended by itself |

use itertools::Itertools;
use std::collections::{BTreeMap, HashMap};

/// A line of the user's file, from 1.
pub type Line = usize;

#[derive(Clone, Default)]
pub struct Findings {
    pub counts: BTreeMap<Line, u64>,
    pub nanos: BTreeMap<Line, u64>,
    pub bytes: BTreeMap<Line, u64>,
    pub crash: Option<Crash>,
    pub tables: Vec<UserTable>,
    pub has_ended: bool,
}

#[derive(Clone, Default)]
pub struct Crash {
    pub line: Line,
    pub kind: String,
    pub message: String,
    pub subscript: Option<Subscript>,
    pub input_line: Option<usize>,
    pub recursion: Option<Recursion>,
}

#[derive(Clone)]
pub struct Subscript {
    pub table: String,
    pub index: String,
    pub value: i64,
    pub size: u64,
}

#[derive(Clone)]
pub struct Recursion {
    pub line: Line,
    pub function: String,
    pub depth: u64,
}

/// An array, a list, a dictionary or a set, as the program left it.
#[derive(Clone)]
pub struct UserTable {
    pub name: String,
    /// `None` in a dictionary or a set, where other indices have no value.
    usual: Option<i64>,
    others: HashMap<Vec<i64>, i64>,
}

impl UserTable {
    pub fn at(&self, index: &[i64]) -> Option<i64> {
        self.others.get(index).copied().or(self.usual)
    }

    /// How many indices it takes, unless all its values are alike.
    pub fn axes(&self) -> Option<usize> {
        self.others.keys().map(Vec::len).max()
    }
}

impl Findings {
    pub fn read(report: &str) -> Self {
        let mut findings = Self::default();
        for record in report.lines() {
            // A record that was cut short says nothing.
            let _ = findings.add(&record.split('\t').collect_vec());
        }
        findings
    }

    fn add(&mut self, record: &[&str]) -> Option<()> {
        match *record {
            [kind @ ("count" | "nanos" | "bytes"), line, amount] => {
                let (line, amount) = (line.parse().ok()?, amount.parse::<u64>().ok()?);
                match kind {
                    "count" => self.counts.insert(line, amount.max(self.count(line))),
                    "nanos" => self.nanos.insert(line, amount),
                    _ => self.bytes.insert(line, amount),
                };
            }
            ["crash", line, kind, message] if self.crash.is_none() => {
                let (line, kind, message) = (line.parse().ok()?, kind.into(), message.into());
                self.crash = Some(Crash { line, kind, message, ..Crash::default() });
            }
            ["index", table, index, value, size] => {
                let (value, size) = (value.parse().ok()?, size.parse().ok()?);
                let subscript = Subscript { table: table.into(), index: index.into(), value, size };
                self.crash.as_mut()?.subscript = Some(subscript);
            }
            ["read", line] => self.crash.as_mut()?.input_line = line.parse().ok(),
            ["depth", line, function, depth] => {
                let (line, depth) = (line.parse().ok()?, depth.parse().ok()?);
                let recursion = Recursion { line, function: function.into(), depth };
                self.crash.as_mut()?.recursion = Some(recursion);
            }
            ["table", name, usual, entries] => {
                let others = entries.split_whitespace().map(|entry| {
                    let (index, value) = entry.split_once('=')?;
                    let index: Option<_> = index.split(',').map(|part| part.parse().ok()).collect();
                    index.zip(value.parse().ok())
                });
                let (usual, others) = (usual.parse().ok(), others.collect::<Option<_>>()?);
                self.tables.push(UserTable { name: name.into(), usual, others });
            }
            ["ended"] => self.has_ended = true,
            _ => {}
        }
        Some(())
    }

    pub fn count(&self, line: Line) -> u64 {
        self.counts.get(&line).copied().unwrap_or(0)
    }

    /// The line that ran most often, and how often.
    pub fn busiest(&self) -> Option<(Line, u64)> {
        self.counts.iter().map(|(&line, &count)| (line, count)).max_by_key(|&(_, count)| count)
    }
}

/// The line with the greatest amount, and its share of them all.
pub fn greatest_share(amounts: &BTreeMap<Line, u64>) -> Option<(Line, f64)> {
    let (&line, &most) =
        amounts.iter().filter(|(_, amount)| **amount > 0).max_by_key(|entry| entry.1)?;
    Some((line, most as f64 / amounts.values().sum::<u64>() as f64))
}
