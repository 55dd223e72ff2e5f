//! The arguments of a function, in JSON, as Programmers and LeetCode show them.
//!
//! A value may have its name before it, as in `grid = [[0,1]], k = 1`, and may take several lines.

use super::scanner::{Scanner, is_line_end};
use super::{Input, MAX_CELLS, Request, number};
use crate::error::InputError;
use crate::geometry::{Grid, Size};
use std::convert::TryFrom;
use std::fmt::Display;
use std::ops::RangeInclusive;

const LONGEST_NAME: usize = 60;

impl Scanner<'_> {
    /// Passes white space, and returns the byte after it.
    #[inline(always)]
    fn next_token(&mut self) -> Result<Option<u8>, InputError> {
        match self.ready().first() {
            Some(&byte) if byte > b' ' => Ok(Some(byte)),
            _ => self.skip(|byte| byte.is_ascii_whitespace()),
        }
    }

    /// Passes what a site writes between two arguments: a comma, `Input:` or `grid =`.
    fn pass_names(&mut self) -> Result<(), InputError> {
        self.next_token()?;
        self.take_if(|byte| byte == b',')?;
        for _ in 0..LONGEST_NAME {
            if !self.next_token()?.is_some_and(|byte| byte.is_ascii_alphabetic()) {
                break;
            }
            let start = self.offset();
            let is_in_name = |byte: u8| byte.is_ascii_alphanumeric() || b"_ \t".contains(&byte);
            while self.offset() < start + LONGEST_NAME as u64 && self.take_if(is_in_name)?.is_some()
            {
            }
            if self.take_if(|byte| byte == b'=' || byte == b':')?.is_none() {
                self.rewind(start);
                break;
            }
        }
        Ok(())
    }

    #[cold]
    fn unexpected(&self, wanted: impl Display) -> InputError {
        let found = match self.location().after.chars().next() {
            Some(other) => format!("`{}`", other.escape_debug()),
            None if self.ready().is_empty() => "the end of the input".to_owned(),
            None => "the end of the line".to_owned(),
        };
        self.invalid(format!("expected {wanted}, found {found}"))
    }

    /// Reads a list that is not empty, and lets `item` read each of its items.
    #[inline]
    fn list(
        &mut self,
        what: &str,
        mut item: impl FnMut(&mut Self) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        self.next_token()?;
        self.take_if(|byte| byte == b'[')?
            .ok_or_else(|| self.unexpected(format_args!("`[` to begin {what}")))?;
        loop {
            self.next_token()?;
            item(self)?;
            self.next_token()?;
            match self.take_if(|byte| byte == b',' || byte == b']')? {
                Some(b',') => {}
                Some(_) => return Ok(()),
                None => {
                    return Err(self.unexpected(format_args!("`,` or the `]` that ends {what}")));
                }
            }
        }
    }
}

impl Input<'_> {
    /// Reads a list of rows of numbers. `range` says what a cell is, so it always binds. `sides` are
    /// the statement's bounds on the rows and on the columns.
    ///
    /// ```
    /// use grid_core::{Cell, Input};
    ///
    /// let mut input = Input::new("grid = [[0,1],\n [7,0]], k = 3".as_bytes());
    /// assert_eq!(input.json_numbers("grid", 1..=40, 0..=9)?[Cell::new(1, 0)], 7);
    /// assert_eq!(input.json_number("k", 1..=9)?, 3);
    /// # Ok::<(), grid_core::InputError>(())
    /// ```
    #[inline]
    pub fn json_numbers(
        &mut self,
        name: &str,
        sides: RangeInclusive<usize>,
        range: RangeInclusive<i32>,
    ) -> Result<Grid<i32>, InputError> {
        let numbers = self.json_rows(name, sides, |text, cells| {
            text.list("a row", |text| {
                let start = text.offset();
                let value =
                    text.integer(number::LONGEST)?.and_then(|value| i32::try_from(value).ok());
                if let Some(value) =
                    value.filter(|value| range.contains(value) && cells.len() < MAX_CELLS)
                {
                    cells.push(value);
                    return Ok(());
                }
                text.rewind(start);
                let wanted = format!("a number from {} to {}", range.start(), range.end());
                Err(match value {
                    Some(value) => text.invalid(format!("expected {wanted}, found `{value}`")),
                    None if text.ready().starts_with(b"[") => text.invalid(format!(
                        "expected {wanted}, found `[`: lists nest at most two deep here"
                    )),
                    None => text.unexpected(wanted),
                })
            })
        })?;
        when_drawing! {
            use crate::recording::recorder::{Background, set_background};
            set_background(Background::Numbers(numbers.clone()));
        }
        Ok(numbers)
    }

    /// Reads a whole number that is an argument, as [`number`](Self::number) does.
    pub fn json_number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> Result<T, InputError>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        self.scanner.pass_names()?;
        self.first_request.get_or_insert(Request::Json);
        self.number(name, range)
    }

    /// Reads a list of strings, and lets `put` take each symbol, or say why it may not stand there.
    pub(super) fn json_strings(
        &mut self,
        name: &str,
        sides: RangeInclusive<usize>,
        mut put: impl FnMut(u8) -> Result<(), String>,
    ) -> Result<Size, InputError> {
        let grid = self.json_rows(name, sides, |text, cells| {
            let quote = text.take_if(|byte| byte == b'"' || byte == b'\'')?;
            let quote = quote.ok_or_else(|| text.unexpected("a row in double quotes"))?;
            while let Some(symbol) = text
                .peek()?
                .filter(|&byte| byte != quote && !is_line_end(byte) && cells.len() < MAX_CELLS)
            {
                put(symbol).map_err(|message| text.invalid(message))?;
                cells.push(());
                text.pass(1);
            }
            text.take_if(|byte| byte == quote)?
                .map(drop)
                .ok_or_else(|| text.unexpected("the quote that ends a row"))
        })?;
        Ok(grid.size())
    }

    #[inline]
    fn json_rows<T>(
        &mut self,
        name: &str,
        sides: RangeInclusive<usize>,
        mut read_row: impl FnMut(&mut Scanner, &mut Vec<T>) -> Result<(), InputError>,
    ) -> Result<Grid<T>, InputError> {
        self.first_request.get_or_insert(Request::Json);
        self.scanner.pass_names()?;
        let (mut cells, mut rows, mut cols) = (Vec::new(), 0, 0);
        self.scanner.list(name, |text| {
            read_row(text, &mut cells)?;
            let width = cells.len() - rows * cols;
            (rows, cols) = (rows + 1, if rows == 0 { width.max(1) } else { cols });
            let ragged =
                || text.invalid(format!("expected {cols} cells in row {rows}, found {width}"));
            (width == cols).then_some(()).ok_or_else(ragged)
        })?;
        if self.is_strict && !(sides.contains(&rows) && sides.contains(&cols)) {
            let (low, high) = sides.into_inner();
            let message = format!(
                "expected {name} to have sides from {low} to {high}, found {rows} by {cols}"
            );
            return Err(self.scanner.invalid(message).into_broken_promise());
        }
        self.header_line = self.scanner.line;
        Ok(Grid::from_values(Size::new(rows, cols), cells))
    }
}
