//! Cutting source code into words, numbers and marks, closely enough to add a call or change one.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    /// From 1.
    pub line: usize,
}

impl Token<'_> {
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|c: char| is_in_name(c) && !c.is_ascii_digit())
    }
}

const LONG_MARKS: [&str; 19] = [
    "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "|=", "&=", "^=", "->", "::",
    "<<", ">>", "//",
];

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// Leaves out comments, and the lines of C's preprocessor. A string is one token.
pub fn tokens(source: &str, is_python: bool) -> Vec<Token<'_>> {
    let (mut tokens, mut start, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let up_to = |end: &str, from: usize| {
            rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
        };
        let (length, is_code) = match first {
            '#' if !is_python => (directive_length(rest), false),
            '#' => (up_to("\n", 1), false),
            '/' if !is_python && rest.starts_with("//") => (up_to("\n", 2), false),
            '/' if !is_python && rest.starts_with("/*") => (up_to("*/", 2), false),
            '"' if rest.starts_with("\"\"\"") => (up_to("\"\"\"", 3), false),
            '"' | '\'' => (quoted_length(rest, first), true),
            _ if first.is_whitespace() => (first.len_utf8(), false),
            _ if is_in_name(first) => {
                // C++ may part the digits of a number with an apostrophe.
                let is_inside = |c: char| is_in_name(c) || c == '\'' && first.is_ascii_digit();
                (rest.find(|c| !is_inside(c)).unwrap_or(rest.len()), true)
            }
            _ if LONG_MARKS.iter().any(|mark| rest.starts_with(mark)) => (2, true),
            _ => (first.len_utf8(), true),
        };
        let text = &rest[..length];
        tokens.extend(is_code.then_some(Token { text, span: start..start + length, line }));
        (start, line) = (start + length, line + text.matches('\n').count());
    }
    tokens
}

fn directive_length(text: &str) -> usize {
    let mut ends = text.match_indices('\n').map(|(at, _)| at);
    ends.find(|&at| !text[..at].ends_with('\\')).unwrap_or(text.len())
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, character) in text.char_indices().skip(1) {
        if character == '\n' || character == quote && !is_escaped {
            return at + 1;
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    text.len()
}

#[test]
fn comments_go_and_strings_stay_whole() {
    let found =
        tokens("#define A \\\n 1\nq.push(\"a\\\"//\", 'x'); // y\n/* \n */ a<=1'000", false);
    let texts: Vec<&str> = found.iter().map(|token| token.text).collect();
    assert_eq!(
        texts,
        ["q", ".", "push", "(", "\"a\\\"//\"", ",", "'x'", ")", ";", "a", "<=", "1'000"]
    );
    assert_eq!([found[0].line, found[9].line], [3, 5]);
}
