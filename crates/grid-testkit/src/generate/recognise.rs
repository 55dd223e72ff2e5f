//! Finding the structure of an input that is only text.

use super::case::{Body, GridCase, JsonRow, Style};
use super::{Canvas, Case, Field};
use grid_core::{Cell, Size};
use grid_util::as_judged;
use itertools::{Itertools, iproduct, repeat_n};
use serde_json::Value;
use std::iter::Peekable;
use std::str::SplitWhitespace;

const LONGEST_HEADER: usize = 5;
const MAX_CELLS: usize = 1 << 26;

type Words<'a> = Peekable<SplitWhitespace<'a>>;

impl Case {
    /// Reads `text` as a case with this one's structure, however its white space falls.
    pub(crate) fn read_alike(&self, text: &str) -> Option<Self> {
        if self.is_text() {
            return Some(Self::from_text(text));
        }
        if let Body::Grid(grid @ GridCase { style: Style::Json(_), .. }) = &self.0 {
            return read_json(grid, text);
        }
        let mut words = text.split_whitespace().peekable();
        let case = self.read(&mut words)?;
        if words.next().is_none() { Some(case) } else { None }
    }

    fn read(&self, words: &mut Words) -> Option<Self> {
        match &self.0 {
            Body::Grid(grid) => read_grid(grid, words),
            Body::Tests(tests, None) => {
                let count: usize = words.next()?.parse().ok()?;
                (0..count)
                    .map(|_| tests.first()?.read(words))
                    .collect::<Option<_>>()
                    .map(Self::counted)
            }
            Body::Tests(tests, Some(mark)) => {
                let (length, mut read) = (mark.split(' ').count(), Vec::new());
                while words.clone().take(length + 1).join(" ") != *mark {
                    read.push(tests.first()?.read(words)?);
                }
                words.nth(length - 1).map(|_| Self::ended_by(read, mark))
            }
            Body::Text(_) | Body::Unwritten => None,
        }
        .filter(|case| !case.tests().is_empty())
    }
}

fn read_json(model: &GridCase, text: &str) -> Option<Case> {
    let mut values =
        serde_json::Deserializer::from_str(text).into_iter::<Value>().map_while(Result::ok);
    let symbols_of = |row: &Value| match row {
        Value::String(row) => Some(row.chars().map(String::from).collect_vec()),
        row => Some(
            row.as_array()?
                .iter()
                .map(|cell| cell.as_str().map_or(cell.to_string(), str::to_owned))
                .collect(),
        ),
    };
    let floors = match model.canvas.size().floors() {
        2.. if model.style == Style::Json(JsonRow::String) => values.next()?.as_array()?.clone(),
        count => values.by_ref().take(count).collect(),
    };
    let floors: Vec<_> = floors.iter().map(Value::as_array).collect::<Option<_>>()?;
    let height = floors.iter().map(|rows| rows.len()).all_equal_value().ok()?;
    let rows: Vec<_> = floors.iter().copied().flatten().map(symbols_of).collect::<Option<_>>()?;
    let cols = rows.iter().map(Vec::len).all_equal_value().ok().filter(|&cols| cols > 0)?;
    let (size, mut header) =
        (Size::new(height, cols).with_floors(floors.len()), model.header.clone());
    let mut canvas = Canvas::new(size, model.canvas.blank());
    size.cells().zip(rows.concat()).for_each(|(cell, symbol)| canvas.set(cell, &symbol));
    for field in &mut header {
        match field {
            Field::Number(number) => *number = values.next()?.as_u64()? as usize,
            Field::Cell(row, col) => (*row, *col) = serde_json::from_value(values.next()?).ok()?,
            _ => {}
        }
    }
    Some(Case(Body::Grid(GridCase { header, canvas, ..*model })))
}

fn read_grid(model: &GridCase, words: &mut Words) -> Option<Case> {
    let (mut header, [mut floors, mut rows, mut cols], mut count) =
        (model.header.clone(), model.canvas.sides, 0);
    for field in header.iter_mut().filter(|field| **field != Field::LineBreak) {
        let value = words.next()?.parse().ok()?;
        match field {
            Field::Rows => rows = value,
            Field::Floors => floors = value,
            Field::Side => (rows, cols) = (value, value),
            Field::Number(number) => *number = value,
            Field::Count => count = value,
            Field::Cols | Field::LineBreak | Field::Cell(..) => cols = value,
        }
    }
    let cells = rows
        .checked_mul(cols)?
        .checked_mul(floors)
        .filter(|cells| (1..=MAX_CELLS).contains(cells))?;
    let (size, mut symbols) = (Size::new(rows, cols).with_floors(floors), Vec::new());
    while symbols.len() < cells && matches!(model.style, Style::Packed | Style::Spaced) {
        symbols.extend(words.next()?.split_inclusive(|_| model.style == Style::Packed));
    }
    let mut canvas = (symbols.len() <= cells).then(|| Canvas::new(size, model.canvas.blank()))?;
    size.cells().zip(symbols).for_each(|(cell, symbol)| canvas.set(cell, symbol));
    if let Style::Listed { is_row_first } = model.style {
        for _ in 0..count {
            let (first, second) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            let (row, col) = if is_row_first { (first, second) } else { (second, first) };
            canvas
                .set((row < rows && col < cols).then(|| Cell::new(row, col))?, model.canvas.ink());
        }
    }
    Some(Case(Body::Grid(GridCase { header, canvas, ..*model })))
}

/// A function that reads texts like `samples` as headers and grids, in one test or several, and
/// leaves any other as text. A structure counts only if it writes every sample back as it was, so
/// varied samples settle which number is which.
pub fn recognise(samples: &[String]) -> impl Fn(&str) -> Case + Send + Sync + use<> {
    let samples = samples.iter().sorted_by_key(|sample| sample.len()).collect_vec();
    let exactly = |model: &Case, text: &str| {
        model.read_alike(text).filter(|case| as_judged(&case.text()) == as_judged(text))
    };
    let fitting = samples.first().and_then(|first| {
        models_for(first, &blank_symbols(&samples))
            .into_iter()
            .find(|model| samples.iter().all(|sample| exactly(model, sample).is_some()))
    });
    move |text| {
        fitting
            .as_ref()
            .and_then(|model| exactly(model, text))
            .unwrap_or_else(|| Case::from_text(text))
    }
}

/// The character and the word that shrinking will clear cells to: the commonest, unless one is the
/// usual sign of an empty cell.
fn blank_symbols(samples: &[&String]) -> [String; 2] {
    let words = || {
        samples
            .iter()
            .flat_map(|sample| sample.lines().skip(1).take(50))
            .flat_map(str::split_whitespace)
    };
    let commonest = |symbols: Vec<&str>| {
        symbols
            .into_iter()
            .counts()
            .into_iter()
            .map(|(symbol, count)| ((symbol == ".", symbol == "0", count), symbol))
            .max()
            .unwrap_or_default()
            .1
            .to_owned()
    };
    [
        commonest(words().flat_map(|word| word.split_inclusive(|_| true)).collect()),
        commonest(words().collect()),
    ]
}

/// Every structure that `text` might have, those that explain most of the header first.
fn models_for(text: &str, [character, word]: &[String; 2]) -> Vec<Case> {
    let lines = text
        .lines()
        .map(|line| line.split_whitespace().collect_vec())
        .filter(|line| !line.is_empty())
        .collect_vec();
    let mark = lines.last().map(|last| last.join(" ")).unwrap_or_default();
    if text.starts_with('[') {
        let numbers = repeat_n(Field::Number(0), lines.len() - 1);
        let fields = [Field::Rows, Field::Cols].into_iter().chain(numbers).collect_vec();
        let blank = text.chars().find(char::is_ascii_alphanumeric).unwrap_or('.').to_string();
        let canvas = || Canvas::new(Size::new(1, 1), &blank);
        let forms = [Case::json_numbers, Case::json_strings, Case::json_characters];
        return forms.map(|form| form(fields.clone(), canvas())).into();
    }
    let mut models = Vec::new();
    for (series, header_lines) in iproduct!(0..3, 1..=2) {
        let widths = lines
            .iter()
            .skip(usize::from(series == 1))
            .take(header_lines)
            .map(Vec::len)
            .collect_vec();
        let styles = [(Style::Packed, character), (Style::Spaced, word)];
        for (header, (style, blank), has_blank_lines) in
            iproduct!(headers(&widths), styles, [false, true])
        {
            let canvas = Canvas::new(Size::new(1, 1), blank);
            let test = Case(Body::Grid(GridCase { header, canvas, style, has_blank_lines }));
            models.push(match series {
                0 => test,
                1 => Case::counted(vec![test]),
                _ => Case::ended_by(vec![test], &mark),
            });
        }
    }
    models
}

/// Every header with these counts of numbers on its lines that gives a grid's sides.
fn headers(widths: &[usize]) -> Vec<Vec<Field>> {
    let count = Some(widths.iter().sum()).filter(|&count| count <= LONGEST_HEADER).unwrap_or(0);
    let kinds = [Field::Side, Field::Rows, Field::Cols, Field::Floors, Field::Number(0)];
    let mut headers = repeat_n(kinds, count).multi_cartesian_product().collect_vec();
    let counts =
        |header: &[Field]| kinds.map(|kind| header.iter().filter(|&&field| field == kind).count());
    headers
        .retain(|header| matches!(counts(header), [1 | 2, 0, 0, 0 | 1, _] | [0, 1, 1, 0 | 1, _]));
    headers.sort_by_key(|header| counts(header)[4]);
    if let [first, _] = *widths {
        headers.iter_mut().for_each(|header| header.insert(first, Field::LineBreak));
    }
    headers
}
