//! C and C++ in a checked build, which stops at the first step that has no defined meaning.
//!
//! An ordinary build goes on after it has read past an array, and may even be right by luck.

use super::hint::{Hint, place};
use super::probe::Line;
use crate::program::{Program, SourceFile};
use crate::run::{Megabytes, Runner};
use anyhow::{Context, Result};
use grid_files::brief;

const CHECKS: [&str; 5] = [
    "-O0",
    "-g",
    "-fsanitize=address,bounds,return,integer-divide-by-zero,null",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
/// These say more about a container, but make some of them far too slow for large inputs.
const THOROUGH_CHECKS: &str = "-D_GLIBCXX_DEBUG";

/// The same program, built with checks. They need time and memory of their own.
pub fn build(program: &Program, source: &SourceFile) -> Result<Program> {
    with_flags(program, source, &CHECKS)
        .ok()
        .context("it takes a compiler with sanitizers, such as clang, or g++ on Linux or under WSL")
}

fn with_flags(program: &Program, source: &SourceFile, flags: &[&str]) -> Result<Program> {
    let (mut source, mut limits) = (source.clone(), program.limits.lasting(2.0));
    source.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
    limits.memory = Megabytes::whole(limits.memory.get().saturating_add(1024));
    let mut checked = Program::of_source(source, limits)?;
    checked.launch = (checked.launch.clone())
        .setting("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0");
    Ok(checked)
}

/// What the checked build says of this input.
pub fn hint(checked: &Program, runner: &mut Runner, input: &str) -> Result<Option<Hint>> {
    let Some((source, compiled)) = &checked.source else { return Ok(None) };
    let report = runner.run(&checked.launch, input, checked.limits)?.stderr;
    let file = compiled.given.file_name().unwrap_or_default().to_string_lossy();
    let mark = format!("{file}:");
    let lines = report.split(&mark).skip(1);
    let mut lines =
        lines.filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
    let line = lines.find(|&line: &Line| line <= source.text.lines().count());
    let Some((line, mut fault)) = line.zip(fault_in(&report)) else { return Ok(None) };

    if report.contains("Assertion '") && source.language.name == "c++" {
        let thorough = with_flags(checked, source, &[THOROUGH_CHECKS])?;
        let report = runner.run(&thorough.launch, input, thorough.limits)?.stderr;
        fault = container_fault_in(&report).unwrap_or(fault);
    }
    Ok(Some(Hint::new(format!("{} {fault}.", place(source, line))).showing(source, &[line])))
}

/// The text after `start`, up to `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// Completes a sentence that begins with a place.
fn fault_in(report: &str) -> Option<String> {
    if let Some(error) = between(report, "runtime error: ", "\n") {
        let index = between(error, "index ", " out of bounds").zip(between(error, "[", "]"));
        return Some(match index {
            Some((index, size)) => {
                format!("uses the index {index} in an array whose length is {size}")
            }
            None if error.contains("without returning a value") => {
                "begins a function that promises a value, but it ends without `return`".to_owned()
            }
            None => format!("has no defined meaning: {}", brief(error, 1)),
        });
    }
    if let Some(check) = between(report, "Assertion '", "' failed") {
        return Some(match check.contains("empty") {
            true => "takes from a container that is empty".to_owned(),
            false if check.contains("size()") => {
                "uses an index past the end of a container".to_owned()
            }
            false => format!("fails the library's check `{}`", brief(check, 1)),
        });
    }
    if let Some(kind) = between(report, "throwing an instance of '", "'") {
        let what = between(report, "what():  ", "\n").unwrap_or_default();
        return Some(format!("throws {kind} ({})", brief(what, 1)));
    }
    let verb = if report.contains("WRITE") { "writes" } else { "reads" };
    let name = between(report, "global variable '", "'")
        .map_or("an array".to_owned(), |name| format!("`{name}`"));
    Some(match between(report, "ERROR: AddressSanitizer: ", " ")? {
        kind if kind.contains("-buffer-") => format!("{verb} outside {name}"),
        kind if kind.contains("use-after") => format!(
            "{verb} memory that has been given up, as through a reference to the front of a queue after `pop`"
        ),
        "stack-overflow" => "runs out of stack".to_owned(),
        "SEGV" => format!(
            "{verb} memory that the program does not have, as with an index far outside an array"
        ),
        "ABRT" => "aborts the program".to_owned(),
        _ => return None,
    })
}

fn container_fault_in(report: &str) -> Option<String> {
    let words = report.split_whitespace().collect::<Vec<_>>().join(" ");
    let (index, size) =
        between(&words, "out-of-bounds index ", ",").zip(between(&words, "only holds ", " "))?;
    Some(format!("uses the index {index} in a container whose length is {size}"))
}
