//! Titles above the input, and how to tell one from a header or a row with a typo in it.
//!
//! Titles are skipped at the first read, when the solution has said what it wants. So a problem
//! whose input starts with a word loses nothing. What was skipped is judged again at the end, when
//! the grid's rows are known.

use super::likeness::{Likeness, has_word, is_number, words};
use crate::report::Fault;
use grid_core::internal::{Opening, RowShape};
use itertools::Itertools;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

/// Past these, text is junk and the core refuses it.
const MOST_LINES: usize = 1000;
const LONGEST_LINE: usize = 4096;

/// What is known of the top of the input.
#[derive(Default)]
pub struct Top {
    opening: Option<Opening>,
    /// Each skipped line, with its number.
    titles: Vec<(usize, String)>,
    /// The number of the first line that was not skipped, and the start of the text from there.
    first_line: usize,
    body: Vec<u8>,
}

/// Reads as its source does, but with blank lines in place of titles, so lines keep their numbers.
pub struct WithoutTitles<'a, R> {
    source: BufReader<R>,
    top: &'a RefCell<Top>,
    /// `None` until the first read.
    ready: Option<VecDeque<u8>>,
}

impl<'a, R: Read> WithoutTitles<'a, R> {
    pub fn new(source: R, top: &'a RefCell<Top>) -> Self {
        Self { source: BufReader::with_capacity(1 << 10, source), top, ready: None }
    }
}

impl<R: Read> Read for WithoutTitles<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let mut top = self.top.borrow_mut();
        let ready = match &mut self.ready {
            Some(ready) => ready,
            None => self.ready.insert(top.skip_titles(&mut self.source)?.into()),
        };
        if !ready.is_empty() {
            return ready.read(out);
        }
        let count = self.source.read(out)?;
        let room = (2 * LONGEST_LINE).saturating_sub(top.body.len());
        top.body.extend_from_slice(&out[..count.min(room)]);
        Ok(count)
    }
}

impl Top {
    pub fn expect(&mut self, opening: Opening) {
        self.opening = Some(opening);
    }

    /// Returns what stands for the text that it has read.
    fn skip_titles(&mut self, text: &mut impl BufRead) -> io::Result<Vec<u8>> {
        let (mut blanks, mut last_end) = (Vec::new(), b'\n');
        let Some(opening) = &self.opening else { return Ok(blanks) };
        self.first_line = 1;
        for _ in 0..MOST_LINES {
            let bytes = text.bytes().take(LONGEST_LINE);
            let bytes =
                bytes.take_while_inclusive(|byte| !matches!(byte, Ok(b'\n' | b'\r') | Err(_)));
            self.body = bytes.try_collect()?;
            let Some((&end @ (b'\n' | b'\r'), line)) = self.body.split_last() else { break };
            let line = String::from_utf8_lossy(line);
            if !words(&line).is_empty() {
                if !is_title(&line, opening) {
                    break;
                }
                self.titles.push((self.first_line, line.to_string()));
            }
            // The space keeps a CR above and an LF below from joining into one line end.
            blanks.extend((!line.is_empty()).then_some(b' ').into_iter().chain([end]));
            self.first_line += usize::from(!(line.is_empty() && [last_end, end] == *b"\r\n"));
            (last_end, self.body) = (end, Vec::new());
        }
        Ok([&blanks[..], &self.body].concat())
    }

    /// The first and last line of the titles.
    pub fn titles(&self) -> Option<(usize, usize)> {
        Some((self.titles.first()?.0, self.titles.last()?.0))
    }

    /// What is wrong with the top of the input, if that is a better account than the solution's.
    pub fn fault(&self, rows: Option<&RowShape>, is_solved: bool) -> Option<Fault> {
        let is_row = |line: &str| rows.is_some_and(|rows| Likeness::of(line, rows).is_nearly_row());
        if is_solved && let Some((number, line)) = self.titles.iter().find(|title| is_row(&title.1))
        {
            return Some(Fault::new(*number, line, "found what looks like a row above the header"));
        }
        if matches!(self.opening, None | Some(Opening::Row(_)))
            || is_solved && self.titles.is_empty()
        {
            return None;
        }
        let body = String::from_utf8_lossy(&self.body);
        let lines = body.split(['\n', '\r']).filter(|line| !words(line).is_empty()).collect_vec();
        let width = bare_grid_width(&lines, rows);
        let suspect = if is_solved {
            // The first row passed for a header, but a title gives the true width.
            let states_width = |line: &str| {
                line.split(|c: char| !c.is_ascii_digit()).any(|number| number.parse().ok() == width)
            };
            self.titles.iter().rfind(|title| width.is_some() && states_width(&title.1))?
        } else if width.is_none() && !lines.is_empty() {
            return None;
        } else if self.titles.is_empty() {
            let message = "the header seems to be missing: this looks like the grid's first row";
            return lines.get(1).map(|_| Fault::new(self.first_line, lines[0], message));
        } else {
            let has_digit =
                |title: &&(usize, String)| title.1.contains(|c: char| c.is_ascii_digit());
            self.titles
                .iter()
                .rfind(has_digit)
                .filter(|_| width.is_some())
                .unwrap_or(&self.titles[0])
        };
        let message = "expected the header, whole numbers with blanks between them; \
                       it seems to be missing or mistyped";
        Some(Fault::new(suspect.0, &suspect.1, message))
    }
}

fn is_title(line: &str, opening: &Opening) -> bool {
    match opening {
        Opening::Row(rows) => {
            let likeness = Likeness::of(line, rows);
            !likeness.is_all_cells() && !likeness.is_nearly_row()
        }
        Opening::Side => !is_header_like(line),
        // A word may follow such a number in the statement itself.
        Opening::Number(most) => {
            !is_header_like(line) && !words(line)[0].parse().is_ok_and(|first: f64| first <= *most)
        }
    }
}

/// Numbers, or a near miss such as `4 x`: no word, and a number first or two or three items.
fn is_header_like(line: &str) -> bool {
    let words = words(line);
    let is_near_miss = matches!(words.len(), 2 | 3)
        && words[0].contains(|c: char| c.is_ascii_alphanumeric())
        && line.contains(|c: char| c.is_ascii_digit());
    let starts_with_number = words[0].parse::<f64>().is_ok() && !words[0].ends_with('.');
    (is_near_miss || starts_with_number) && !has_word(line)
}

/// The cells in a row, if `lines` are rows of one length with no header. A first line that is
/// packed must be unlike a side, with more digits than one is likely to have or a leading 0.
fn bare_grid_width(lines: &[&str], rows: Option<&RowShape>) -> Option<usize> {
    let is_cell =
        |item: &str| rows.map_or(is_number(item) && item.len() <= 2, |rows| rows.is_cell(item));
    let width = |line: &&str| match words(line)[..] {
        [packed] => {
            let is_row = packed.split_inclusive(|_| true).all(is_cell);
            (is_row && packed.len() > 1).then_some((packed.len(), true))
        }
        ref cells => cells.iter().all(|cell| is_cell(cell)).then_some((cells.len(), false)),
    };
    let (width, is_packed) = lines.iter().take(3).map(width).all_equal_value().ok()??;
    let is_side = is_packed && width < 4 && lines.len() < 2 && !lines[0].starts_with('0');
    (!is_side && (rows.is_some() || is_packed || width > 3)).then_some(width)
}
