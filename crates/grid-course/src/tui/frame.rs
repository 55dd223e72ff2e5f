//! The loop's screen: where the learner is, what their program did, and the keys.

use super::jobs::{Finished, Task};
use super::keys::menu;
use super::{State, View};
use crate::report::{SMALL_BYTES, Section, Summary};
use crate::terminal::{Area, Stylize, clipped, fitted, padded, styled};
use grid_util::{brief, labelled, printable};
use itertools::Itertools;
use textwrap::core::display_width;

const SHOWN_LINES: usize = 40;
const BAR: usize = 10;
const GAP: &str = "    ";

impl State<'_> {
    pub fn frame(&mut self, area: Area) -> Vec<String> {
        let (top, bottom) = (self.top(area.width), self.bottom(area.width));
        let middle =
            Area { height: area.height.saturating_sub(top.len() + bottom.len()).max(2), ..area };
        let rows = match &self.view {
            View::Choosing(chooser) => chooser.rows(middle),
            View::Reading(text) => self.scroll.window(text, middle),
            View::AskingAboutSolution => {
                self.scroll.window(&tr!("show-solution-anyway", name = self.name()), middle)
            }
            View::TypingInput => {
                self.scroll.follow(crate::terminal::keyboard::Key::End);
                self.scroll.window(
                    &format!("{}\n{}_", tr!("type-or-paste"), printable(&self.input)),
                    middle,
                )
            }
            View::Home => {
                let text = self.home(middle);
                self.scroll.window(&text, middle)
            }
        };
        [top, rows, bottom].concat().into_iter().take(area.height).collect()
    }

    fn top(&self, width: usize) -> Vec<String> {
        let ((passed, file), count) = (&self.status, self.course.problems().len());
        let filled = (passed * BAR).div_ceil(count);
        let bar = format!("[{}{}]", "#".repeat(filled), "-".repeat(BAR - filled));
        let progress = match self.course.exam() {
            Some(exam) => exam.time_left(self.course.clock.now()),
            None => format!("{bar} {}", tr!("passed-so-far", passed = passed, count = count)),
        };
        vec![
            styled(&clipped(&self.course.position_of(self.problem), width), Stylize::bold),
            clipped(&format!("{progress} {}", tr!("your-file-is", file = file)), width),
            String::new(),
        ]
    }

    fn bottom(&self, width: usize) -> Vec<String> {
        let running = self.running.map(|task| {
            let progress = self.progress.progress().map(|progress| format!(" ({progress})"));
            clipped(&(tr!("job-is-running", task = task) + &progress.unwrap_or_default()), width)
        });
        let status = self.notice.lines().chain(running.as_deref()).join("\n");
        let keys = match self.view {
            View::Home => packed(&menu(self.course.exam().is_some()), width),
            View::Reading(_) | View::AskingAboutSolution => tr!("keys-for-reading"),
            View::Choosing(_) => tr!("keys-for-choosing"),
            View::TypingInput => tr!("keys-for-typing"),
        };
        let status = fitted(&status, width).into_iter().map(|line| styled(&line, Stylize::yellow));
        let rule = styled(&"-".repeat(width), Stylize::dim);
        status.chain([rule]).chain(fitted(&keys, width)).collect()
    }

    fn home(&self, area: Area) -> String {
        let Some(Finished { task, summary, report, .. }) = &self.finished else {
            return if self.running.is_some() {
                String::new()
            } else {
                tr!("how-to-start", is_in_exam = self.course.exam().is_some())
            };
        };
        if *task == Task::Run {
            let keep = if summary.is_partial { String::new() } else { tr!("press-k-to-keep") };
            return format!("{}\n\n{report}\n{keep}", summary.headline());
        }
        if *task == Task::Hunt && summary.failure.is_none() && summary.error.is_none() {
            return report.clone();
        }
        let (has_all, headline) =
            (self.status.0 == self.course.problems().len(), summary.headline());
        let mut parts = if summary.has_passed && summary.is_partial {
            vec![headline]
        } else if summary.has_passed {
            let news = if has_all { tr!("course-is-passed") } else { tr!("problem-is-passed") };
            vec![styled(&headline, Stylize::green), news]
        } else {
            failure(summary, area)
        };
        parts.extend(summary.notes.iter().map(|note| tr!("note", note = note)));
        parts.join("\n")
    }
}

fn failure(summary: &Summary, Area { width, height }: Area) -> Vec<String> {
    let headline =
        fitted(&summary.headline(), width).iter().map(|line| styled(line, Stylize::red)).join("\n");
    let mut parts = vec![headline];
    parts.extend(summary.error.clone());
    let example = side_by_side(&summary.example(SMALL_BYTES), width);
    if !example.is_empty() {
        parts.push(example);
    }
    if let Some(hint) = summary.hints.first() {
        let message = tr!("hint", hint = hint.message());
        let lines = fitted(&format!("{}\n\n{message}", parts.join("\n")), width).len();
        // The hint must be on the first screen, even if the input then is not.
        if lines > height {
            parts.insert(1, format!("{message}\n{}\n", hint.block()));
        } else {
            parts.push(format!("\n{message}\n{}", hint.block()));
        }
    }
    parts.extend(summary.other_output());
    parts
}

/// Or one under the other, if they are too wide for that.
fn side_by_side(parts: &[Section], width: usize) -> String {
    let columns = parts
        .iter()
        .map(|part| labelled(&part.heading, &brief(&part.block, SHOWN_LINES)))
        .collect_vec();
    let widths = columns
        .iter()
        .map(|column| column.lines().map(display_width).max().unwrap_or(0))
        .collect_vec();
    if widths.iter().map(|column| column + GAP.len()).sum::<usize>() > width {
        return columns.join("\n");
    }
    let row = |index: usize| {
        let cell = |(column, &width): (&String, &usize)| {
            padded(column.lines().nth(index).unwrap_or_default(), width)
        };
        columns.iter().zip(&widths).map(cell).join(GAP)
    };
    (0..columns.iter().map(|column| column.lines().count()).max().unwrap_or(0)).map(row).join("\n")
}

/// As many items on each line as fit.
fn packed(items: &[String], width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut().filter(|line| display_width(line) + 2 + display_width(item) <= width)
        {
            Some(line) => line.extend(["  ", item]),
            None => lines.push(item.clone()),
        }
    }
    lines.join("\n")
}
