//! C and C++ in a checked build, which stops at the first step that has no defined meaning.
//!
//! An ordinary build goes on after it has read past an array, and may even be right by luck.

use crate::finding::{Finding, Line, SourceLine};
use crate::hint::Hint;
use crate::program::{Program, SourceFile};
use crate::run::Runner;
use crate::stress::Judge;
use crate::trial::Trial;
use anyhow::{Context, Result};
use grid_problem::Megabytes;
use grid_util::brief;

const CHECKS: [&str; 6] = [
    "-O0",
    "-g",
    "-fsanitize=address,bounds,return,integer-divide-by-zero,null",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
    // The same for libc++, which is the library of every Mac.
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];
/// These say more about a container, but make some of them far too slow for large inputs.
const THOROUGH_CHECKS: &str = "-D_GLIBCXX_DEBUG";

/// The last keeps local variables on the real stack, which may have been filled.
const SANITIZER_OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:detect_stack_use_after_return=0";

/// The same program, built with checks. They need time and memory of their own.
pub fn build(program: &Program, source: &SourceFile) -> Result<Program> {
    with_flags(program, source, &CHECKS).with_context(|| tr!("needs-sanitizers"))
}

pub fn hint_on(judge: &Judge, source: &SourceFile, failure: &Trial) -> Result<Option<Hint>> {
    hint(&build(judge.program, source)?, &mut judge.runner()?, &failure.case.text())
}

fn with_flags(program: &Program, source: &SourceFile, flags: &[&str]) -> Result<Program> {
    let (mut source, mut limits) = (source.clone(), program.limits.lasting(2.0));
    source.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
    limits.memory = Megabytes::whole(limits.memory.get().saturating_add(1024));
    let mut checked = Program::of_source(source, limits)?;
    checked.launch = checked.launch.clone().setting("ASAN_OPTIONS", SANITIZER_OPTIONS);
    Ok(checked)
}

/// What the checked build says of this input.
pub fn hint(checked: &Program, runner: &mut Runner, input: &str) -> Result<Option<Hint>> {
    let Some((source, _)) = &checked.source else { return Ok(None) };
    let report = runner.run(&checked.launch, input, checked.limits)?.stderr;
    let mark = format!("{}:", source.name());
    let lines = report.split(&mark).skip(1);
    let mut lines =
        lines.filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok());
    let line = lines.find(|&line: &Line| line <= source.text.lines().count());
    let Some(at) = line.map(|line| source.line(line)) else { return Ok(None) };
    let mut finding = fault_in(&report, at.clone());
    if report.contains("Assertion '") && source.language.name == "c++" {
        let thorough = with_flags(checked, source, &[THOROUGH_CHECKS])?;
        finding = container_fault_in(
            &runner.run(&thorough.launch, input, thorough.limits)?.stderr,
            at.clone(),
        )
        .or(finding);
    }
    Ok(finding.map(|finding| Hint::new(finding).showing([at])))
}

pub fn stops_at(
    checked: &Program,
    runner: &mut Runner,
    input: &str,
    at: &SourceLine,
) -> Result<bool> {
    let report = runner.run(&checked.launch, input, checked.limits)?.stderr;
    let mut places = report.split(|letter: char| letter.is_whitespace() || letter == '/');
    Ok(places.any(|place| place.split(':').take(2).eq([&at.file, &at.line.to_string()])))
}

/// The text after `start`, up to `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

fn fault_in(report: &str, at: SourceLine) -> Option<Finding> {
    if let Some(error) = between(report, "runtime error: ", "\n") {
        return Some(
            match between(error, "index ", " out of bounds").zip(between(error, "[", "]")) {
                Some((index, length)) => Finding::IndexOutOfRange {
                    at,
                    index: index.into(),
                    length: length.into(),
                    is_array: true,
                },
                None if error.contains("without returning a value") => Finding::NoReturn { at },
                None => Finding::UndefinedStep { at, report: brief(error, 1) },
            },
        );
    }
    if let Some(check) =
        between(report, "Assertion '", "' failed").or(between(report, ": assertion ", " failed"))
    {
        return Some(if check.contains("empty") {
            Finding::TakesFromEmpty { at }
        } else if check.contains("size()") {
            Finding::IndexPastTheEnd { at }
        } else {
            Finding::UndefinedStep { at, report: brief(check, 1) }
        });
    }
    if let Some(kind) = between(report, "throwing an instance of '", "'") {
        let message = brief(between(report, "what():  ", "\n").unwrap_or_default(), 1);
        return Some(Finding::Throws { at, kind: kind.into(), message });
    }
    let (writes, name) =
        (report.contains("WRITE"), between(report, "global variable '", "'").map(str::to_owned));
    match between(report, "ERROR: AddressSanitizer: ", " ")? {
        kind if kind.contains("-buffer-") || kind == "container-overflow" => {
            Some(Finding::OutsideAnArray { at, writes, name })
        }
        kind if kind.contains("use-after") => Some(Finding::UsesFreedMemory { at, writes }),
        "stack-overflow" => Some(Finding::OutOfStack { at }),
        "SEGV" => Some(Finding::UsesForeignMemory { at, writes }),
        "ABRT" => Some(Finding::Aborts { at }),
        _ => None,
    }
}

fn container_fault_in(report: &str, at: SourceLine) -> Option<Finding> {
    let words = report.split_whitespace().collect::<Vec<_>>().join(" ");
    let (index, length) =
        between(&words, "out-of-bounds index ", ",").zip(between(&words, "only holds ", " "))?;
    Some(Finding::IndexOutOfRange {
        at,
        index: index.into(),
        length: length.into(),
        is_array: false,
    })
}
