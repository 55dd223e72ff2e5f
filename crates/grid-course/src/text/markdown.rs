//! Showing chapters and lessons, in a terminal and on the page.

use grid_judge::language::Language;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use termimad::MadSkin;

/// `invocation` is what a user types before `lesson`, which stands in for a link to a chapter.
pub fn for_terminal(markdown: &str, language: &Language, invocation: &str) -> String {
    let (source, width) = (in_language(markdown, language), crate::screen::width());
    let (mut text, mut copied) = (String::new(), 0);
    for (event, range) in Parser::new(&source).into_offset_iter() {
        let replacement = match event {
            Event::Start(Tag::Image { .. }) => String::new(),
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.ends_with(".md") => {
                let label =
                    source[range.clone()].rsplit_once("](").map_or("", |(label, _)| &label[1..]);
                let chapter = dest_url.trim_end_matches(".md");
                format!("{} (`{invocation} lesson {chapter}`)", label.replace('\n', " "))
            }
            // The renderer wraps each line by itself, so a paragraph has to come as one line.
            Event::SoftBreak if width.is_some() => " ".to_owned(),
            _ => continue,
        };
        if range.start >= copied {
            text.extend([&source[copied..range.start], &replacement]);
            let indent = source[range.end..].bytes().take_while(|&byte| byte == b' ').count();
            copied = range.end + if source[..range.end].ends_with('\n') { indent } else { 0 };
        }
    }
    let text = (text + &source[copied..]).replace("\n\n\n\n", "\n\n");
    let skin = if crate::screen::has_colour() { MadSkin::default() } else { MadSkin::no_style() };
    width.map_or(text.clone(), |width| skin.text(&text, Some(width)).to_string())
}

/// Any HTML in the Markdown stays text, and a link keeps only its label.
pub fn as_html(markdown: &str, language: &Language) -> String {
    let (source, mut html) = (in_language(markdown, language), String::new());
    let events = Parser::new_ext(&source, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) => None,
        other => Some(other),
    });
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// A chapter has its code and its trap in several languages, each after a comment such as `<!-- code: java -->`.
/// A paragraph, an item, a row or a section that opens with a language's name is for that language too.
fn in_language(markdown: &str, language: &Language) -> String {
    let is_other = |other: &Language| other != language.nearest_in_chapters();
    let mut lines = Vec::<&str>::new();
    let [mut in_region, mut in_section, mut in_block, mut in_fence, mut follows_blank] = [false; 5];
    for line in markdown.lines() {
        if let Some(marker) = line.strip_prefix("<!-- ") {
            let name = marker.strip_prefix("code: ").or(marker.strip_prefix("change: "));
            in_region =
                name.and_then(|rest| rest.split(' ').next()?.parse().ok()).is_some_and(is_other);
            continue;
        }
        if !in_fence && line.starts_with('#') {
            (in_section, in_block) = (opening_language(line).is_some_and(is_other), false);
        } else if !in_fence && (follows_blank || line.is_empty() || line.starts_with(['|', '-'])) {
            in_block = opening_language(line).is_some_and(is_other);
        }
        (in_fence, follows_blank) = (in_fence ^ line.starts_with("```"), line.is_empty());
        if !(in_region || in_section || in_block || line.is_empty() && lines.last() == Some(&"")) {
            lines.push(line);
        }
    }
    lines.join("\n")
}

fn opening_language(line: &str) -> Option<&'static Language> {
    let text = line.trim_start_matches(['#', '|', '-', ' ']);
    let name = ["Python", "Java", "C++"]
        .into_iter()
        .find(|name| text.strip_prefix("In ").unwrap_or(text).starts_with(name))?;
    Some(Language::named(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_learner_sees_only_their_own_language() {
        let text = "All.\n\nIn Java, one\ntwo.\n\n- In Python, a\n  b\n- C++에서는 c\n\n## Java: d\n\n```\n# e\n```\n\n## All";
        assert_eq!(in_language(text, Language::named("c")), "All.\n\n- C++에서는 c\n\n## All");
    }

    #[test]
    fn html_in_a_lesson_stays_text() {
        let html =
            as_html("A <b>[link](queue.md)\n\n<script>x</script>", Language::named("python"));
        assert_eq!(html.trim_end(), "<p>A &lt;b&gt;link</p>\n&lt;script&gt;x&lt;/script&gt;");
    }
}
