//! Reading a problem's input, value by value, in the order of its statement.

mod alphabet;
mod drawing;
mod grid;
mod json;
mod number;
mod rows;
mod runs;
mod scanner;
mod series;
#[cfg(not(bundled))]
pub(crate) mod shape;
mod walls;

pub use grid::Legend;
pub use json::Sides;
pub use series::Order;
pub use walls::Wall;

use crate::error::{ErrorKind, InputError, Location};
use crate::geometry::Size;
use crate::grid::Grid;
use crate::message::{Message, expected};
use crate::observer::Observed;
use alphabet::Alphabet;
use scanner::{LONGEST_RUN, Scanner, is_gap, is_line_end};
use std::convert::TryFrom;
use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;

const MAX_CELLS: usize = 1 << 30;
const ANY_NUMBER: RangeInclusive<i128> = i64::MIN as i128..=u64::MAX as i128;

/// The kind of value that a solution asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// A whole number, and whether the input has one there that the statement allows.
    Number(bool),
    /// The rows of a grid.
    Rows,
    /// A word or a line.
    Text,
    /// An argument of a function.
    Json,
}

/// A problem's input. Each method reads the next value, or says where the text goes wrong.
///
/// Ranges and promises are the statement's. They bind only after [`strict`](Self::strict), so the
/// same solution takes far larger grids and also serves as a validator.
///
/// ```
/// use grid_core::Input;
///
/// let mut input = Input::new("300 -7 left\nthe last line".as_bytes());
/// assert_eq!(input.side("N", 1..=100)?, 300);
/// assert_eq!(input.number("X", -9..=9)?, -7);
/// assert_eq!(input.word("a direction")?, "left");
/// assert_eq!(input.line("a sentence")?, "the last line");
///
/// assert!(Input::new("300".as_bytes()).strict().side("N", 1..=100).is_err());
/// # Ok::<(), grid_core::InputError>(())
/// ```
pub struct Input<'a> {
    scanner: Scanner<'a>,
    is_strict: bool,
    /// Where the latest side stood, for blame when the sides multiply to too much.
    last_side: Option<Location>,
    /// The line that the latest number stood on. Only there may rows share a line.
    header_line: usize,
    /// The width and the alphabet of the latest grid.
    last_grid: Option<(usize, Alphabet)>,
    /// Whether nothing has been read since that grid.
    is_after_grid: bool,
    /// Whether a count or a mark said where the input ends.
    pub(crate) is_series: bool,
    #[cfg(not(bundled))]
    first_request: Option<Request>,
    pub(crate) observed: Observed,
}

impl<'a> Input<'a> {
    /// Reads from `source`, perhaps further than the last value asked for.
    pub fn new(source: impl BufRead + 'a) -> Self {
        Self {
            scanner: Scanner::new(Box::new(source)),
            is_strict: false,
            last_side: None,
            header_line: 0,
            last_grid: None,
            is_series: false,
            is_after_grid: false,
            #[cfg(not(bundled))]
            first_request: None,
            observed: Observed::default(),
        }
    }

    /// Makes ranges and promises bind.
    #[must_use]
    pub fn strict(self) -> Self {
        Self { is_strict: true, ..self }
    }

    /// Reads a number of rows, columns or floors. It is always from 1 to 2^30.
    pub fn side(&mut self, name: &str, range: RangeInclusive<usize>) -> Result<usize, InputError> {
        self.seek_number()?;
        self.last_side = Some(self.scanner.location());
        self.number_within(|| name.into(), range, Some(1..=MAX_CELLS as i128))
    }

    /// Reads a whole number that fits `T`, an integer type of up to 64 bits.
    pub fn number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        self.number_within(|| name.into(), range, Some(ANY_NUMBER))
    }

    /// Reads a whole number for which the statement gives no range.
    pub fn any_number(&mut self, name: &str) -> Result<i64, InputError> {
        self.number(name, i64::MIN..=i64::MAX)
    }

    /// Reads a whole number whose range always binds, such as an index into a table.
    pub fn bounded(
        &mut self,
        name: &str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, InputError> {
        self.number_within(|| name.into(), range, None)
    }

    fn grid_of<T>(&self, size: Size, values: Vec<T>) -> Grid<T> {
        Grid { size, values, observed: self.observed.clone() }
    }

    /// Passes what may stand before a number, and returns the byte after it.
    #[inline]
    fn seek_number(&mut self) -> Result<Option<u8>, InputError> {
        self.scanner.skip(|byte| is_gap(byte) || is_line_end(byte))
    }

    /// `leeway` is what passes unless the input is strict. Only an error asks for the `name`, since
    /// building one costs more than reading a number.
    #[inline]
    fn number_within<T: TryFrom<i128> + PartialOrd + Display>(
        &mut self,
        name: impl FnOnce() -> Message,
        range: RangeInclusive<T>,
        leeway: Option<RangeInclusive<i128>>,
    ) -> Result<T, InputError> {
        let has_ended = self.seek_number()?.is_none();
        let (text, is_strict) = (&mut self.scanner, self.is_strict || leeway.is_none());
        let limits = leeway.unwrap_or(ANY_NUMBER);
        let start = text.offset();
        let value = text.integer(number::LONGEST)?;
        let value =
            if text.is_at_boundary()? { value } else { value.filter(|v| !limits.contains(v)) };
        let fitting =
            value.filter(|value| limits.contains(value)).and_then(|v| T::try_from(v).ok());
        let is_allowed = fitting.as_ref().is_some_and(|number| range.contains(number));
        #[cfg(not(bundled))]
        self.first_request.get_or_insert(Request::Number(is_allowed));
        if let (Some(number), true) = (fitting, is_allowed || !is_strict) {
            (self.header_line, self.is_after_grid) = (text.line, false);
            return Ok(number);
        }
        text.rewind(start);
        let (kind, remark) = match value {
            Some(value) if value > *limits.end() => (ErrorKind::TooLarge, "{}, which is too large"),
            None if !has_ended => (ErrorKind::NotANumber, "{}"),
            None if self.header_line == 0 => (ErrorKind::Invalid, "{}: the input is empty"),
            _ => (ErrorKind::Invalid, "{}"),
        };
        let wanted = Message::from("{}, a whole number from {} to {}").with_message(name());
        let found = Message::from(remark).with_message(text.found(number::LONGEST));
        let message = expected(wanted.with(range.start()).with(range.end()), found);
        Err(InputError::new(kind, message, Some(text.location())))
    }

    /// Reads up to the next white space: at most 16 MiB of UTF-8.
    pub fn word(&mut self, name: &str) -> Result<String, InputError> {
        self.text_until(name, |byte| byte.is_ascii_whitespace())
    }

    /// Reads the next line that is not blank, or the rest of this one, without its outer blanks.
    pub fn line(&mut self, name: &str) -> Result<String, InputError> {
        Ok(self.text_until(name, is_line_end)?.trim_end().to_owned())
    }

    fn text_until(&mut self, name: &str, ends: fn(u8) -> bool) -> Result<String, InputError> {
        let (text, mut bytes) = (&mut self.scanner, Vec::new());
        self.is_after_grid = false;
        #[cfg(not(bundled))]
        self.first_request.get_or_insert(Request::Text);
        text.skip(|byte| byte.is_ascii_whitespace())?;
        while let Some(byte) = text.take_if(|byte| !ends(byte))? {
            bytes.push(byte);
            if bytes.len() as u64 > LONGEST_RUN {
                return Err(text.invalid(expected(name, "over 16 MiB of text")));
            }
        }
        let found =
            if bytes.is_empty() { "the end of the input" } else { "text that is not UTF-8" };
        let value = String::from_utf8(bytes).ok().filter(|value| !value.is_empty());
        value.ok_or_else(|| text.invalid(expected(name, found)))
    }

    /// Whether only blanks are left, for inputs that run to the end of the file.
    pub fn is_exhausted(&mut self) -> Result<bool, InputError> {
        Ok(self.scanner.skip(|byte| byte.is_ascii_whitespace() || byte == 0x1a)?.is_none())
    }

    /// Under [`strict`](Self::strict), fails unless the statement's promise of `what` is kept.
    pub fn promise(&self, what: &str, is_kept: bool) -> Result<(), InputError> {
        if is_kept { Ok(()) } else { self.break_promise(what.into()) }
    }

    fn break_promise(&self, what: Message) -> Result<(), InputError> {
        if !self.is_strict {
            return Ok(());
        }
        let message = Message::from("expected {}, as the statement promises").with_message(what);
        Err(self.scanner.invalid(message).into_broken_promise())
    }

    /// As [`promise`](Self::promise), but always binds: for what the answer has no meaning without.
    pub fn require(&self, what: &str, is_kept: bool) -> Result<(), InputError> {
        if is_kept {
            return Ok(());
        }
        let message = Message::from("expected {}").with_message(what);
        Err(self.scanner.invalid(message).into_broken_promise())
    }

    /// Looks at what follows the last value, for a front end that checks it; bundles do not.
    ///
    /// Returns the line where other text begins, if any does. A further row of the grid is an error.
    pub fn finish(mut self) -> Result<Option<usize>, InputError> {
        if self.scanner.skip(|byte| is_gap(byte) || is_line_end(byte))?.is_none() {
            return Ok(None);
        }
        if let (Some((cols, alphabet)), true) = (&self.last_grid, self.is_after_grid) {
            rows::refuse_further_row(&mut self.scanner, *cols, alphabet)?;
        }
        Ok(Some(self.scanner.line))
    }
}
