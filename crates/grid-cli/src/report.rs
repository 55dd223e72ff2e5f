//! Everything that goes to stderr. A failure to write there has nowhere to be reported.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use grid_core::{InputError, Location};
use std::fmt;
use std::io::Write;

pub fn note(text: &str) {
    let _ = writeln!(std::io::stderr(), "note: {text}");
}

/// A fault in a line that the solution did not read.
#[derive(Debug)]
pub struct Fault {
    line: usize,
    text: String,
    message: &'static str,
}

impl Fault {
    pub fn new(line: usize, text: &str, message: &'static str) -> Self {
        Self { line, text: text.chars().take(30).collect(), message }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column 1: {}", self.line, self.message)
    }
}

impl std::error::Error for Fault {}

pub fn error(error: &anyhow::Error) {
    let message = format!("{error:#}");
    let mut group = annotate_snippets::Group::with_title(Level::ERROR.primary_title(&message));
    let read = error.downcast_ref::<InputError>().and_then(InputError::location).map(excerpt);
    let unread = error.downcast_ref().map(|fault: &Fault| (fault.line, tame(&fault.text), 0));
    if let Some((line, text, offset)) =
        read.or(unread).filter(|(_, text, _)| !text.trim().is_empty())
    {
        let width = text[offset..].chars().next().map_or(0, char::len_utf8);
        let caret = AnnotationKind::Primary.span(offset..offset + width);
        group = group.element(Snippet::source(text).line_start(line).annotation(caret));
    }
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
}

/// The number of the line, its text around `at`, and the offset of `at` in that.
fn excerpt(at: &Location) -> (usize, String, usize) {
    let is_cut = at.text_before().len() + 1 < at.column();
    let before = tame(&format!("{}{}", if is_cut { "…" } else { "" }, at.text_before()));
    (at.line(), format!("{before}{}", tame(at.text_after())), before.len())
}

/// The input's own control characters must not reach the terminal.
fn tame(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}")
}
