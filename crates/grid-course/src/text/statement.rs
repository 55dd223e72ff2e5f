//! A problem's statement, for a terminal, a Markdown file or the page.

use crate::screen::wrapped;
use crate::text::translation::{self, Translation};
use grid_judge::problem::Problem;
use grid_util::{brief, has_same_words};
use itertools::Itertools;

pub struct Statement {
    pub title: String,
    parts: Vec<Part>,
}

#[derive(Debug, PartialEq)]

enum Part {
    /// It may be wrapped at any width.
    Prose(String),
    /// Lines that keep their layout.
    Block(String),
}

impl Statement {
    /// The title, the limits, the task and an example.
    pub fn of(problem: &dyn Problem) -> Self {
        let (manifest, task) =
            (problem.manifest(), problem.file("src/help.txt").unwrap_or_default());
        let (seconds, megabytes) = (manifest.stated.time.get(), manifest.stated.memory.get());
        let mut parts = Vec::from_iter(manifest.url.as_ref().map(|url| Part::Prose(brief(url, 1))));
        parts.push(Part::Prose(match &manifest.function {
            Some(function) => tr!(
                "our-limits",
                seconds = seconds,
                megabytes = megabytes,
                site = function.site.to_string()
            ),
            None => tr!("stated-limits", seconds = seconds, megabytes = megabytes),
        }));
        parts.extend(match Translation::of(problem) {
            Some(translation) => with_example_of(parts_of(&task), &translation.task),
            None => parts_of(&task),
        });
        // The first example is the file `sample-1.in`. Those with a reason follow it.
        let first = parts.iter().position(|part| matches!(part, Part::Block(_)));
        let is_first = |input: &str| matches!(first.map(|at| &parts[at]), Some(Part::Block(block)) if has_same_words(block, input));
        if let Some(sample) = problem.first_sample().filter(|sample| !is_first(&sample.input)) {
            let at = first.map_or(parts.len(), |block| block.max(1) - 1);
            let shown = [
                Part::Prose(tr!("example-named", name = sample.name)),
                Part::Block(shown_whole(&sample.input)),
                Part::Prose(tr!("example-answer")),
                Part::Block(shown_whole(&sample.expected)),
            ];
            parts.splice(at..at, shown);
        }
        let site = manifest.function.as_ref().map(|function| function.site.to_string());
        parts.extend(site.map(|site| Part::Prose(tr!("only-a-function", site = site))));
        Self {
            title: format!(
                "{}: {}",
                manifest.name,
                brief(&translation::title(problem), 1).replace('\n', " ")
            ),
            parts,
        }
    }

    pub fn for_terminal(&self) -> String {
        wrapped(&self.title, "") + &self.body(|prose| wrapped(prose, ""))
    }

    /// All that follows the title, as plain text.
    pub fn body(&self, wrap: impl Fn(&str) -> String) -> String {
        let parts = self.parts.iter().map(|part| match part {
            Part::Prose(prose) => format!("\n\n{}", wrap(prose)),
            Part::Block(block) => format!("\n{}", textwrap::indent(block, "  ")),
        });
        parts.collect()
    }

    pub fn as_markdown(&self) -> String {
        let parts = self.parts.iter().map(|part| match part {
            Part::Prose(prose) => escaped(prose),
            Part::Block(block) => textwrap::indent(block, "    "),
        });
        format!("# {}\n\n{}\n", escaped(&self.title), parts.format("\n\n"))
    }
}

/// A long list of lists has each inner one on a line.
fn shown_whole(text: &str) -> String {
    brief(&text.lines().map(crate::report::by_rows).join("\n"), 40)
}

/// A translation has no example of its own, but only a paragraph for each `Why:`.
fn with_example_of(english: Vec<Part>, translation: &str) -> Vec<Part> {
    // Its symbols stand in backticks, as Markdown wants them.
    let parts = parts_of(&translation.replace('`', "'")).into_iter();
    let (reasons, task): (Vec<_>, Vec<_>) =
        parts.partition(|part| matches!(part, Part::Prose(text) if text.starts_with("설명:")));
    let mut reasons = reasons.into_iter();
    let label = english
        .iter()
        .position(|part| matches!(part, Part::Block(_)))
        .map_or(english.len(), |block| block.max(1) - 1);
    let example = english.into_iter().skip(label).map(|part| match part {
        Part::Prose(reason) if reason.starts_with("Why:") => {
            reasons.next().unwrap_or(Part::Prose(reason))
        }
        Part::Prose(label) => Part::Prose(match label.strip_prefix("Answer:") {
            Some(answer) => tr!("example-answer") + answer,
            None => tr!("example"),
        }),
        block => block,
    });
    task.into_iter().chain(example).collect()
}

/// An indented line belongs to a block. A line that opens with a word such as `Input:` begins a paragraph.
fn parts_of(text: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    for paragraph in text.split("\n\n") {
        let first = parts.len();
        for line in paragraph.lines() {
            let label = line.split(' ').next().and_then(|word| word.strip_suffix(':'));
            let is_labelled = label.is_some_and(|word| !word.starts_with(char::is_lowercase));
            match (line.strip_prefix("  "), parts[first..].last_mut()) {
                (Some(row), Some(Part::Block(block))) => block.extend(["\n", row]),
                (Some(row), _) => parts.push(Part::Block(row.to_owned())),
                (None, Some(Part::Prose(prose))) if !is_labelled => prose.extend([" ", line]),
                (None, _) => parts.push(Part::Prose(line.to_owned())),
            }
        }
    }
    parts
}

/// A statement uses `#` and `*` as symbols of its map.
pub fn escaped(text: &str) -> String {
    let escape =
        |letter: char| "\\`*_[]<>#|&~".contains(letter).then_some('\\').into_iter().chain([letter]);
    text.chars().flat_map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_is_joined_and_an_example_keeps_its_lines() {
        let parts = parts_of(
            "Find a\nroute.\n\nInput: N,\nthen: rows.\nExample:\n  1 2\n  .#\nAnswer: 5\n",
        );
        let prose = |text: &str| Part::Prose(text.to_owned());
        let block = Part::Block("1 2\n.#".to_owned());
        assert_eq!(
            parts,
            [
                prose("Find a route."),
                prose("Input: N, then: rows."),
                prose("Example:"),
                block,
                prose("Answer: 5")
            ]
        );
        assert_eq!(escaped("# is <b>"), "\\# is \\<b\\>");
    }
}
