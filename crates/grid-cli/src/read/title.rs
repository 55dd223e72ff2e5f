//! Titles above the header, and how to tell one from a header with a typo in it.
//!
//! A line is a title only if the solution, tried on it, wants a number where it has text. So a
//! problem whose input starts with a word loses nothing.

use crate::Solve;
use grid_core::{ErrorKind, Input, InputError};
use itertools::Itertools;
use std::io::{self, BufRead, Read};

/// Past these, text is junk and the core refuses it.
const MOST_LINES: usize = 1000;
const LONGEST_LINE: usize = 4096;

struct Title {
    line: usize,
    has_digit: bool,
    /// What the solution said of it.
    error: InputError,
}

/// The top of the input, up to and including the first line that is neither blank nor a title.
pub struct Top {
    titles: Vec<Title>,
    /// The line ends of everything skipped, so that lines keep their numbers.
    skipped: Vec<u8>,
    header: Vec<u8>,
}

impl Top {
    pub fn read(text: &mut impl BufRead, solve: Solve) -> io::Result<Self> {
        let mut top = Self { titles: Vec::new(), skipped: Vec::new(), header: Vec::new() };
        for _ in 0..MOST_LINES {
            top.header = next_line(text)?;
            let Some((&end, line)) = top.header.split_last() else { break };
            let is_blank = line.is_empty();
            if !b"\r\n".contains(&end) || !is_blank && is_header_like(line) {
                break;
            }
            if !is_blank {
                let Some(error) = solve(&mut Input::new(top.without_titles())).err() else { break };
                let has_digit = line.iter().any(u8::is_ascii_digit);
                match (error.kind(), error.location().map(|at| at.line())) {
                    (ErrorKind::NotANumber, Some(line)) => {
                        top.titles.push(Title { line, has_digit, error });
                    }
                    _ if tokens(line).is_empty() => {}
                    _ => break,
                }
                // Keeps a CR above and an LF below from joining into one line end.
                top.skipped.push(b' ');
            }
            top.skipped.push(end);
            top.header.clear();
        }
        Ok(top)
    }

    pub fn without_titles(&self) -> impl BufRead + '_ {
        self.skipped.as_slice().chain(self.header.as_slice())
    }

    /// The first and last line of the titles.
    pub fn titles(&self) -> Option<(usize, usize)> {
        Some((self.titles.first()?.line, self.titles.last()?.line))
    }

    /// A better error than `error`, if a skipped line was more likely the header: what followed it
    /// does not look like one, and failed at once.
    pub fn broken_header(&self, error: &InputError) -> Option<InputError> {
        let last = self.titles.last()?;
        let is_prompt = error.location().is_some_and(|at| at.line() <= last.line + 3);
        let header = tokens(&self.header);
        let is_row = header.iter().all(|token| token.iter().all(|byte| b"-01".contains(byte)));
        let is_side = |token: &&[u8]| token[0] == b'1' && (token.len() <= 3 || *token == b"1000");
        let may_be_header = header == [b"0"] || header.len() <= 3 && header.iter().all(is_side);
        let suspect = self.titles.iter().rfind(|title| title.has_digit).unwrap_or(&self.titles[0]);
        (header.is_empty() || is_prompt && is_row && !may_be_header).then(|| suspect.error.clone())
    }
}

/// The next line with its end, or as much of it as a title could fill.
fn next_line(text: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let bytes = text.bytes().take(LONGEST_LINE);
    bytes.take_while_inclusive(|byte| !matches!(byte, Ok(b'\n' | b'\r') | Err(_))).collect()
}

fn tokens(line: &[u8]) -> Vec<&[u8]> {
    line.split(|byte| b" \t,;\"\r\n".contains(byte)).filter(|token| !token.is_empty()).collect()
}

/// Only numbers, or a near miss such as `4 x` or `4.5 6`: two or three tokens and no word.
fn is_header_like(line: &[u8]) -> bool {
    let tokens = tokens(line);
    let Some(first) = tokens.first() else { return false };
    let has_word =
        !line.is_ascii() || line.windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let is_near_miss = matches!(tokens.len(), 2 | 3)
        && first.iter().any(u8::is_ascii_alphanumeric)
        && line.iter().any(u8::is_ascii_digit)
        && !has_word;
    is_near_miss || tokens.iter().all(|token| token.iter().all(u8::is_ascii_digit))
}
