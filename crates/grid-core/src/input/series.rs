//! Inputs that repeat something: several tests, or coordinates.

use super::Input;
use crate::answer::Answer;
use crate::error::InputError;
use crate::geometry::{Cell, Size};
use crate::message::{Message, expected};
#[cfg(not(bundled))]
use crate::observer::events::Event;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// Which coordinate of a cell is written first. Statements differ, so every call says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The row, and then the column.
    RowFirst,
    /// The column, and then the row.
    ColumnFirst,
}

impl Input<'_> {
    /// Reads a number of tests, and lets `solve` read and answer each, numbered from 1. The answer
    /// has a line for each.
    ///
    /// ```
    /// let mut input = grid_core::Input::new("2\n4\n5".as_bytes());
    /// let answer = input.tests("T", 1..=9, |input, _| Ok(2 * input.number("N", 1..=9)?))?;
    /// assert_eq!(answer.to_string(), "8\n10");
    /// # Ok::<(), grid_core::InputError>(())
    /// ```
    pub fn tests<T: Display>(
        &mut self,
        name: &str,
        range: RangeInclusive<usize>,
        solve: impl FnMut(&mut Self, usize) -> Result<T, InputError>,
    ) -> Result<Answer, InputError> {
        let count =
            self.number_within(|| name.into(), range, Some(0..=super::MAX_CELLS as i128))?;
        self.tests_while(|_, number| Ok(number <= count), solve)
    }

    /// As [`tests`](Self::tests), where they are not counted but end in a row of `zeros` zeros. A test
    /// must begin with a number that is not 0.
    pub fn tests_until_zeros<T: Display>(
        &mut self,
        zeros: usize,
        solve: impl FnMut(&mut Self, usize) -> Result<T, InputError>,
    ) -> Result<Answer, InputError> {
        let goes_on = |input: &mut Self, number: usize| {
            let is_over = input.seek_number()?.is_none();
            if is_over && number > 1 {
                let mark = vec!["0"; zeros].join(" ");
                let message =
                    expected(Message::from("a test or `{}`").with(mark), "the end of the input");
                return Err(input.scanner.invalid(message));
            }
            let start = input.scanner.offset();
            let is_mark = number > 1 && input.scanner.integer(super::number::LONGEST)? == Some(0);
            input.scanner.rewind(start);
            for _ in 0..if is_mark { zeros } else { 0 } {
                input.bounded("the end mark", 0..=0)?;
            }
            Ok(!is_mark)
        };
        self.tests_while(goes_on, solve)
    }

    fn tests_while<T: Display>(
        &mut self,
        goes_on: impl Fn(&mut Self, usize) -> Result<bool, InputError>,
        mut solve: impl FnMut(&mut Self, usize) -> Result<T, InputError>,
    ) -> Result<Answer, InputError> {
        let mut answers = Vec::new();
        while goes_on(self, answers.len() + 1)? {
            #[cfg(not(bundled))]
            self.observed.notify(Event::Test(answers.len() + 1));
            answers.push(solve(self, answers.len() + 1)?);
        }
        self.is_series = true;
        Ok(Answer::lines(answers))
    }

    /// Reads the coordinates of a cell of a flat grid, from 0. It is always inside the grid.
    ///
    /// ```
    /// use grid_core::{Cell, Input, Order, Size};
    ///
    /// let mut input = Input::new("4 1\n5 0".as_bytes());
    /// assert_eq!(input.cell("the start", Size::new(2, 5), Order::ColumnFirst)?, Cell::new(1, 4));
    /// let error = input.cell("the goal", Size::new(2, 5), Order::ColumnFirst).unwrap_err();
    /// assert!(error.to_string().starts_with("line 2, column 1: expected the column of the goal"));
    /// # Ok::<(), grid_core::InputError>(())
    /// ```
    pub fn cell(&mut self, name: &str, size: Size, order: Order) -> Result<Cell, InputError> {
        self.cell_from(0, name, size, order)
    }

    /// As [`cell`](Self::cell), where the input counts rows and columns from 1.
    pub fn cell_from_one(
        &mut self,
        name: &str,
        size: Size,
        order: Order,
    ) -> Result<Cell, InputError> {
        self.cell_from(1, name, size, order)
    }

    fn cell_from(
        &mut self,
        first: usize,
        name: &str,
        size: Size,
        order: Order,
    ) -> Result<Cell, InputError> {
        self.check_size(size)?;
        let mut read = |axis: &str, side: usize| {
            let range = first..=first + side - 1;
            self.number_within(|| Message::from(axis).with_message(name), range, None)
                .map(|at| at - first)
        };
        if order == Order::ColumnFirst {
            let col = read("the column of {}", size.cols())?;
            return Ok(Cell::new(read("the row of {}", size.rows())?, col));
        }
        Ok(Cell::new(read("the row of {}", size.rows())?, read("the column of {}", size.cols())?))
    }
}
