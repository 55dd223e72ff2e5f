//! Korean for text that is written where there is no catalogue.
//!
//! The library and the solutions are pasted into judges, and clap writes its own help. So their
//! English is looked up in `ko/phrases.txt`, and stays as it is if it is not there.

use crate::Locale;
use std::sync::LazyLock;
use unicode_width::UnicodeWidthStr;

/// Each line is `English => Korean`. `{1}` is a part that is translated in turn.
static PHRASES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let lines = include_str!("../ko/phrases.txt").lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once(" => ")).collect()
});

/// One phrase of ours in the learner's language. Never give it a user's text.
pub fn translated(text: &str) -> String {
    if Locale::current() == Locale::Korean { in_korean(text) } else { text.to_owned() }
}

/// The same for lines of text, whose columns are two or more spaces apart.
pub fn translated_lines(text: &str) -> String {
    if Locale::current() == Locale::English {
        return text.to_owned();
    }
    text.split('\n').map(columns_in_korean).collect::<Vec<_>>().join("\n")
}

/// Each column begins where it did, as long as the one before leaves room.
fn columns_in_korean(line: &str) -> String {
    let (mut korean, mut start) = (String::new(), 0);
    for column in line.split_inclusive("  ") {
        let (text, indent) = (column.trim(), column.len() - column.trim_start().len());
        if !text.is_empty() {
            let least = if korean.is_empty() { 0 } else { 2 };
            korean += &" ".repeat((start + indent).saturating_sub(korean.width()).max(least));
            korean += &in_korean(text);
        }
        start += column.width();
    }
    korean
}

fn in_korean(text: &str) -> String {
    let found =
        PHRASES.iter().find_map(|&(english, korean)| Some((parts_of(english, text)?, korean)));
    let Some((parts, korean)) = found else { return text.to_owned() };
    let mut pieces = korean.split('{');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| {
        let (number, rest) = piece.split_once('}').expect("a brace is closed");
        done + &in_korean(parts[number.parse::<usize>().expect("a part has a number") - 1]) + rest
    })
}

/// What stands in `text` for each `{…}` of a pattern, if the rest is the same.
fn parts_of<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let Some((before, after)) = pattern.split_once('{') else {
        return (pattern == text).then(Vec::new);
    };
    let (rest, (_, pattern)) = (text.strip_prefix(before)?, after.split_once('}')?);
    let ends = rest.char_indices().map(|(at, letter)| at + letter.len_utf8());
    ends.into_iter()
        .find_map(|end| Some([vec![&rest[..end]], parts_of(pattern, &rest[end..])?].concat()))
}

#[test]
fn parts_are_translated_in_turn_and_columns_stay_in_line() {
    assert_eq!(in_korean("test 2, floor 0, after the break"), "테스트 2, 0층, 벽을 부순 뒤");
    assert_eq!(in_korean("a title of the user's"), "a title of the user's");
    assert_eq!(columns_in_korean("at the start  (0,0)"), "처음          (0,0)");
    assert_eq!(columns_in_korean(" 1  × *3"), " 1  × *3");
}
