//! How much a line of text looks like a row of the grid.

use grid_core::internal::RowShape;

pub fn words(line: &str) -> Vec<&str> {
    line.split([' ', '\t', ',', ';', '"', '\x1a']).filter(|word| !word.is_empty()).collect()
}

pub fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `line` has two letters in a row, or a letter of another script.
pub fn has_word(line: &str) -> bool {
    line.chars().any(|c| !c.is_ascii() && (c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER))
        || line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
}

/// A line's items, counted as the cells of a row would be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowMatch {
    pub items: usize,
    cells: usize,
    /// Letters that are typed for a digit.
    slips: usize,
    cols: usize,
}

impl RowMatch {
    pub fn of(line: &str, shape: &RowShape) -> Self {
        let items: Vec<&str> = match words(line)[..] {
            [word] if shape.may_be_packed() && (shape.cols() > 1 || !shape.is_cell(word)) => {
                word.split_inclusive(|_| true).collect()
            }
            ref words => words.iter().map(|word| word.strip_suffix(".0").unwrap_or(word)).collect(),
        };
        let meant = |item: &str| match item {
            "O" | "o" => "0",
            "l" | "I" => "1",
            _ => "",
        };
        Self {
            items: items.len(),
            cells: items.iter().filter(|item| shape.is_cell(item)).count(),
            slips: items
                .iter()
                .filter(|item| !shape.is_cell(item) && shape.is_cell(meant(item)))
                .count(),
            cols: shape.cols(),
        }
    }

    /// Cells and nothing else, however many.
    pub fn is_all_cells(self) -> bool {
        self.items > 0 && self.cells == self.items
    }

    pub fn is_row(self) -> bool {
        self.is_all_cells() && self.items == self.cols
    }

    /// A row, or one with a typo or two: about as long, and mostly cells.
    pub fn is_nearly_row(self) -> bool {
        self.items.abs_diff(self.cols) <= 1 + self.cols / 10
            && self.cells > 0
            && 2 * (self.cells + self.slips) > self.items
    }
}
