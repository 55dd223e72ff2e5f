//! Everything that goes to stderr. A failure to write there has nowhere to be reported.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use grid_core::{InputError, Location};
use std::io::Write;

pub fn note(text: &str) {
    let _ = writeln!(std::io::stderr(), "note: {text}");
}

pub fn error(error: &anyhow::Error) {
    let message = format!("{error:#}");
    let mut group = annotate_snippets::Group::with_title(Level::ERROR.primary_title(&message));
    if let Some(at) = error.downcast_ref::<InputError>().and_then(InputError::location) {
        let (text, offset) = excerpt(at);
        let width = text[offset..].chars().next().map_or(0, char::len_utf8);
        if !text.trim().is_empty() {
            let caret = AnnotationKind::Primary.span(offset..offset + width);
            group = group.element(Snippet::source(text).line_start(at.line()).annotation(caret));
        }
    }
    let _ = writeln!(anstream::stderr(), "{}", Renderer::styled().render(&[group]));
}

/// The line around `at`, and the offset of `at` in it.
fn excerpt(at: &Location) -> (String, usize) {
    let is_cut = at.text_before().len() + 1 < at.column();
    let before = format!("{}{}", if is_cut { "…" } else { "" }, at.text_before());
    // The input's own control characters must not reach the terminal.
    let tame = |text: &str| text.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}");
    let before = tame(&before);
    (format!("{before}{}", tame(at.text_after())), before.len())
}
