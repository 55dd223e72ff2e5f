//! Showing chapters and lessons in a terminal.

use grid_judge::language::Language;
use termimad::MadSkin;

/// A chapter has its code in several languages. Only that in `language` is shown.
pub fn render(markdown: &str, language: &Language, invocation: &str) -> String {
    let text = for_terminal(markdown, language, invocation);
    let Some(width) = crate::screen::width() else { return text };
    let skin = match std::env::var_os("NO_COLOR") {
        Some(value) if !value.is_empty() => MadSkin::no_style(),
        _ => MadSkin::default(),
    };

    skin.text(&with_whole_paragraphs(&text), Some(width)).to_string()
}

/// Leaves out what only a browser can use: comments, pictures and the addresses of links.
fn for_terminal(markdown: &str, language: &Language, invocation: &str) -> String {
    let (mut lines, mut is_hidden) = (Vec::<&str>::new(), false);
    for line in markdown.lines() {
        if let Some(marker) = line.strip_prefix("<!-- ") {
            let code = marker.strip_prefix("code: ").and_then(|rest| rest.split(' ').next());
            let is_other_language =
                code.and_then(|name| name.parse::<&Language>().ok()).is_some_and(|other| {
                    other.file_name() != language.nearest_in_chapters().file_name()
                });
            is_hidden = is_other_language || marker.starts_with("picture");
        } else if !(is_hidden || line.is_empty() && lines.last() == Some(&"")) {
            lines.push(line);
        }
    }
    let mut text = lines.join("\n");
    while let Some((before, label, chapter, after)) = first_link(&text) {
        text = format!("{before}{label} (`{invocation} lesson {chapter}`){after}");
    }
    text
}

/// Splits a text at its first link to a chapter, such as `[the first chapter](queue.md)`.
fn first_link(text: &str) -> Option<(&str, &str, &str, &str)> {
    let (start, after) = text.split_once(".md)")?;
    let (start, chapter) = start.rsplit_once("](")?;
    let (before, label) = start.rsplit_once('[')?;
    Some((before, label, chapter, after))
}

/// The renderer wraps each line by itself, so a paragraph has to come as one line.
fn with_whole_paragraphs(text: &str) -> String {
    let (mut joined, mut is_code, mut is_in_paragraph) = (String::new(), false, false);
    for line in text.lines() {
        is_code ^= line.starts_with("```");
        let is_prose =
            !is_code && !line.is_empty() && !line.starts_with(['#', '|']) && line != "```";
        let first_word = line.split(' ').next().unwrap_or_default();
        let is_item = first_word == "-"
            || first_word.strip_suffix('.').is_some_and(|n| n.parse::<u8>().is_ok());
        match is_in_paragraph && is_prose && !is_item {
            true => joined.extend([" ", line.trim_start()]),
            false => joined.extend(["\n", line]),
        }
        is_in_paragraph = is_prose;
    }
    joined
}
