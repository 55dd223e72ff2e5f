//! Reading grids of symbols and grids of numbers.

use super::Input;
use super::alphabet::Alphabet;
use super::rows::Sink;
use crate::{Grid, InputError, Size};
use std::ops::RangeInclusive;

/// The ASCII symbols that a map is drawn with, for [`Input::grid`].
#[derive(Clone, Debug)]
pub struct Legend {
    symbols: Vec<u8>,
    required: Vec<u8>,
    unique: Vec<u8>,
}

impl Legend {
    /// Symbols that may stand any number of times.
    pub fn new(symbols: &str) -> Self {
        Self { symbols: symbols.into(), required: Vec::new(), unique: Vec::new() }
    }

    /// Adds a symbol that must stand at least once.
    #[must_use]
    pub fn with_some(mut self, symbol: u8) -> Self {
        self.symbols.push(symbol);
        self.required.push(symbol);
        self
    }

    /// Adds a symbol that must stand exactly once.
    #[must_use]
    pub fn with_one(mut self, symbol: u8) -> Self {
        self.unique.push(symbol);
        self.with_some(symbol)
    }
}

struct Symbols {
    cells: Vec<u8>,
    unique: Vec<u8>,
    has_stood: [bool; 256],
}

impl Sink for Symbols {
    #[inline]
    fn put(&mut self, value: i32) -> Result<(), String> {
        let symbol = value as u8;
        let has_stood = std::mem::replace(&mut self.has_stood[usize::from(symbol)], true);
        if has_stood && self.unique.contains(&symbol) {
            return Err(format!("expected only one `{}`, found a second", char::from(symbol)));
        }
        self.cells.push(symbol);
        Ok(())
    }
}

struct Numbers {
    cells: Vec<i32>,
    range: RangeInclusive<i32>,
}

impl Sink for Numbers {
    #[inline]
    fn put(&mut self, value: i32) -> Result<(), String> {
        self.cells.push(value);
        Ok(())
    }

    /// Takes the commonest form, one digit and a space.
    #[inline]
    fn put_many(&mut self, text: &[u8], room: usize) -> (usize, usize) {
        let (mut cells, mut bytes) = (0, 0);
        while cells < room {
            let sign = usize::from(text.get(bytes) == Some(&b'-'));
            let Some(&[digit @ b'0'..=b'9', b' ', ..]) = text.get(bytes + sign..) else { break };
            let value = i32::from(digit - b'0') * (1 - 2 * sign as i32);
            if !self.range.contains(&value) {
                break;
            }
            self.cells.push(value);
            (cells, bytes) = (cells + 1, bytes + sign + 2);
        }
        (cells, bytes)
    }
}

impl Input<'_> {
    /// Reads a map of up to 2^30 symbols, packed or parted by gaps.
    ///
    /// ```
    /// use grid_core::{Cell, Input, Legend, Size};
    ///
    /// let legend = Legend::new(".#").with_one(b'S');
    /// let map = Input::new(".#\nS.".as_bytes()).grid(Size::new(2, 2), legend)?;
    /// assert_eq!(map.cells_with(b'S').next(), Some(Cell::new(1, 0)));
    /// # Ok::<(), grid_core::InputError>(())
    /// ```
    pub fn grid(&mut self, size: Size, legend: Legend) -> Result<Grid<u8>, InputError> {
        self.check_size(size)?;
        let Legend { mut symbols, required, unique } = legend;
        symbols.retain(|&symbol| !super::is_line_end(symbol));
        let description = format!("one of `{}`", String::from_utf8_lossy(&symbols));
        let mut sink = Symbols { cells: Vec::new(), unique, has_stood: [false; 256] };
        self.read_rows(size, Alphabet { symbols, numbers: 0..=0, description }, &mut sink)?;
        if let Some(&absent) = required.iter().find(|&&symbol| !sink.has_stood[usize::from(symbol)])
        {
            let message = format!("expected a `{}` in the grid, found none", char::from(absent));
            return Err(self.scanner.invalid(message));
        }
        Ok(Grid::from_values(size, sink.cells))
    }

    /// Reads a grid of up to 2^30 numbers. `range` says what a cell is, so it always binds; if it
    /// has only one-digit numbers, they may be packed.
    ///
    /// ```
    /// use grid_core::{Cell, Input, Size};
    ///
    /// let heights = Input::new("5 -12\n300 0".as_bytes()).numbers(Size::new(2, 2), -500..=500)?;
    /// assert_eq!(heights[Cell::new(0, 1)], -12);
    /// # Ok::<(), grid_core::InputError>(())
    /// ```
    pub fn numbers(
        &mut self,
        size: Size,
        range: RangeInclusive<i32>,
    ) -> Result<Grid<i32>, InputError> {
        self.check_size(size)?;
        let description = format!("a number from {} to {}", range.start(), range.end());
        let mut sink = Numbers { cells: Vec::new(), range: range.clone() };
        self.read_rows(
            size,
            Alphabet { symbols: Vec::new(), numbers: range, description },
            &mut sink,
        )?;
        Ok(Grid::from_values(size, sink.cells))
    }
}
