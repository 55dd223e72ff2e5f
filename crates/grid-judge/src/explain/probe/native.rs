//! The tools that watch C and C++: gcov for the counts, addr2line for the samples, and gdb.

use super::findings::{Findings, Line};
use crate::program::Compiled;
use crate::run::Launch;
use crate::tool::{output_of, tool};
use anyhow::{Context, Result};
use grid_files::files_in;
use itertools::Itertools;
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::Path;

/// gcov works some counts out from others. In a run that was stopped midway, one may wrap around.
const IMPOSSIBLE_COUNT: u64 = 1 << 50;

pub fn debugger() -> Result<Launch> {
    let mut check = tool("GDB", "gdb");
    output_of(check.args(["-nx", "-batch", "-ex", "python pass"]))
        .ok()
        .context("it takes gdb, with Python. Install the package gdb")?;
    let options =
        ["-nx", "-batch", "-iex", "set auto-load off", "-iex", "set startup-with-shell off"];
    Ok(Launch::of(&tool("GDB", "gdb")).with(options))
}

pub fn counting_flags(sampler: String) -> Result<Vec<String>> {
    output_of(tool("GCOV", "gcov").arg("--version")).ok().context(
        "it takes gcov, which comes with gcc. Install it, or name it in the variable GCOV",
    )?;
    // Fixed addresses are the ones that addr2line knows.
    let fixed = cfg!(target_os = "linux").then_some("-no-pie");
    let flags = ["-O0", "-g", "--coverage"].into_iter().chain(fixed).chain(["-x", "c", &sampler]);
    Ok(flags.map(String::from).collect())
}

/// Takes the counts of the latest run away, so that the next one starts from nothing.
pub fn counts(compiled: &Compiled) -> Result<BTreeMap<Line, u64>> {
    let files = files_in(compiled.folder.path(), 1)?;
    let (mut counts, mut is_users) = (BTreeMap::new(), false);
    for (_, file) in files.iter().filter(|(name, _)| name.ends_with(".gcda")) {
        let listing = output_of(tool("GCOV", "gcov").arg("--stdout").arg(file));
        fs::remove_file(file)?;
        for (count, line, text) in
            listing?.lines().filter_map(|row| row.splitn(3, ':').collect_tuple())
        {
            if let Some(source) = text.strip_prefix("Source:").filter(|_| line.trim() == "0") {
                is_users = Path::new(source).file_name() == compiled.given.file_name();
            }
            let count = count.trim().trim_end_matches('*').parse().ok();
            let count = count.filter(|count| is_users && (1..IMPOSSIBLE_COUNT).contains(count));
            if let Some((line, count)) = line.trim().parse().ok().zip(count) {
                counts
                    .entry(line)
                    .and_modify(|most: &mut u64| *most = count.max(*most))
                    .or_insert(count);
            }
        }
    }
    Ok(counts)
}

/// Charges each sample to the innermost of the user's lines on its stack. Without addr2line, no line
/// has a time.
pub fn add_samples(compiled: &Compiled, report: &str, last_line: Line, findings: &mut Findings) {
    let samples = report.lines().filter_map(|record| record.strip_prefix("sample\t"));
    let samples = samples.filter_map(|fields| fields.split('\t').collect_tuple()).collect_vec();
    let stacks = samples.iter().flat_map(|&(_, _, stack)| stack.split_whitespace());
    let addresses = stacks.unique().collect_vec();
    if addresses.is_empty() {
        return;
    }
    let mut command = tool("ADDR2LINE", "addr2line");
    let places = output_of(command.arg("-e").arg(compiled.launch.program()).args(&addresses));
    let line_of = |place: &str| {
        let (file, line) = place.split(" (discriminator").next()?.rsplit_once(':')?;
        let is_users = Path::new(file).file_name() == compiled.given.file_name();
        line.parse().ok().filter(|&line| is_users && line <= last_line)
    };
    let lines: HashMap<&str, Option<Line>> =
        addresses.into_iter().zip(places.unwrap_or_default().lines().map(line_of)).collect();
    for (nanos, bytes, stack) in samples {
        if let Some(line) = stack.split_whitespace().find_map(|address| *lines.get(address)?) {
            *findings.nanos.entry(line).or_default() += nanos.parse().unwrap_or(0);
            *findings.bytes.entry(line).or_default() += bytes.parse().unwrap_or(0);
        }
    }
}
