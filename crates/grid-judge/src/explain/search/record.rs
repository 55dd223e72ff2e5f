//! What a recorded program tells of one run.
//!
//! Each event is a line on stderr that starts with the character U+001E:
//!
//! | Event | Meaning |
//! |---|---|
//! | `put LINE CONTAINER NUMBERS` | An entry went into a queue, a stack, a heap or a list |
//! | `take LINE CONTAINER NUMBERS` | An entry came out, or was looked at just before it did |
//! | `look LINE CONTAINER NUMBERS` | A loop went over an item of a list that no `put` had filled |
//! | `call LINE FUNCTION NUMBERS`, `return 0 FUNCTION` | A recursive function began or ended |
//! | `end LINE - LAST_LINE` | The loop on these lines ended |
//! | `store LINE TABLE VALUE INDICES` | A cell was written. `'48` is the character `0` |
//! | `value START END TEXT` | The operand at these bytes of the source had this value |
//! | `test START END OUTCOME` | The test at these bytes came to 0 or 1 |
//! | `begin` | The file has been loaded, and the site's call follows |
//! | `answer LINE -` | The line printed something, or returned a value |
//! | `cut …` | The run went on, and the record does not |
//!
//! On stdout, the text that a line prints stands between `␞LINE␟` and `␞␟`.

use crate::finding::Line;
use std::ops::Range;

const MARK: char = '\u{1e}';
const END_OF_MARK: char = '\u{1f}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Put,
    Take,
    Look,
    Call,
    Return,
    End,
    Store,
    Answer,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub kind: Kind,
    pub line: Line,
    /// The container, the function or the table.
    pub name: String,
    /// For a cell, its value and then its indices.
    pub numbers: Vec<i64>,
    /// Whether a cell's value is a character.
    pub is_character: bool,
}

/// A position among a run's events.
pub type Moment = usize;

/// One comparison or other part of a condition, as it was evaluated once.
#[derive(Clone, Debug)]
pub struct Test {
    /// The event that follows it.
    pub moment: Moment,
    pub span: Range<usize>,
    pub is_true: bool,
    pub operands: Vec<Operand>,
}

#[derive(Clone, Debug)]
pub struct Operand {
    pub span: Range<usize>,
    /// As the program would write it, or `?`.
    pub value: String,
}

pub fn contains(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

#[derive(Clone, Default)]
pub struct Record {
    pub events: Vec<Event>,
    pub tests: Vec<Test>,
    pub is_cut: bool,
    /// The output in pieces, each with the line that printed it if that is known.
    pub printed: Vec<(Option<Line>, String)>,
}

impl Record {
    pub fn read(stdout: &str, stderr: &str) -> Self {
        let (mut record, mut operands) = (Self::default(), Vec::<Operand>::new());
        for (_, line) in stderr.lines().filter_map(|line| line.split_once(MARK)) {
            let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
            match (kind, span_and_text(rest)) {
                ("begin", _) => record = Self::default(),
                ("cut", _) => record.is_cut = true,
                ("value", Some((span, value))) => operands.push(Operand { span, value }),
                ("test", Some((span, outcome))) => {
                    // A test may call a function that has tests of its own.
                    let own = operands.extract_if(.., |operand| contains(&span, &operand.span));
                    let (moment, operands) = (record.events.len(), own.collect());
                    record.tests.push(Test { moment, span, is_true: outcome == "1", operands });
                }
                _ => record.events.extend(Event::read(line)),
            }
        }
        Self { printed: pieces_of(stdout), ..record }
    }

    /// The stores, each with its moment, its value and its indices.
    pub fn stores(&self) -> impl DoubleEndedIterator<Item = (Moment, &Event, i64, &[i64])> {
        self.events.iter().enumerate().filter_map(|(moment, event)| {
            event.cell().map(|(value, indices)| (moment, event, value, indices))
        })
    }

    /// What the program would have printed without these lines.
    pub fn output_without(&self, lines: &[Line]) -> String {
        let kept =
            self.printed.iter().filter(|(line, _)| line.is_none_or(|line| !lines.contains(&line)));
        kept.map(|(_, text)| text.as_str()).collect()
    }
}

fn span_and_text(text: &str) -> Option<(Range<usize>, String)> {
    let mut words = text.splitn(3, ' ');
    Some((words.next()?.parse().ok()?..words.next()?.parse().ok()?, words.next()?.to_owned()))
}

fn pieces_of(stdout: &str) -> Vec<(Option<Line>, String)> {
    // A line may call a function that prints too.
    let (mut pieces, mut printing) = (Vec::new(), Vec::new());
    for piece in stdout.split(MARK) {
        let text = match piece.split_once(END_OF_MARK) {
            Some((line, text)) => {
                match line.parse() {
                    Ok(line) => printing.push(line),
                    Err(_) => drop(printing.pop()),
                }
                text
            }
            None => piece,
        };
        if !text.is_empty() {
            pieces.push((printing.last().copied(), text.to_owned()));
        }
    }
    pieces
}

impl Event {
    fn read(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace();
        let kind = match words.next()? {
            "put" => Kind::Put,
            "take" => Kind::Take,
            "look" => Kind::Look,
            "call" => Kind::Call,
            "return" => Kind::Return,
            "store" => Kind::Store,
            "end" => Kind::End,
            "answer" => Kind::Answer,
            _ => return None,
        };
        let (line, name) = (words.next()?.parse().ok()?, words.next()?.to_owned());
        let numbers =
            words.map(|word| word.trim_start_matches('\'').parse().ok()).collect::<Option<_>>()?;
        Some(Self { kind, line, name, numbers, is_character: text.contains('\'') })
    }

    pub fn is_entry(&self) -> bool {
        matches!(self.kind, Kind::Put | Kind::Take | Kind::Look) && !self.numbers.is_empty()
    }

    /// A cell's value and its indices.
    pub fn cell(&self) -> Option<(i64, &[i64])> {
        let (&value, indices) = self.numbers.split_first()?;
        (self.kind == Kind::Store).then_some((value, indices))
    }

    /// A stored value, as the program would write it.
    pub fn value(&self) -> String {
        match u8::try_from(self.numbers[0]) {
            Ok(code) if self.is_character => format!("{:?}", char::from(code)),
            _ => self.numbers[0].to_string(),
        }
    }

    /// Whether it is the end of a loop around this line.
    pub fn ends_loop_around(&self, line: Line) -> bool {
        let is_inside = |&last: &i64| (self.line..=last as Line).contains(&line);
        self.kind == Kind::End && self.numbers.first().is_some_and(is_inside)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_keeps_its_own_operands_across_a_call() {
        let lines =
            ["put 1 q 5", "begin", "value 2 3 7", "value 20 21 ' '", "test 20 25 0", "test 0 9 1"];
        let record = Record::read("", &lines.map(|line| format!("{MARK}{line}\n")).concat());
        let values: Vec<_> = record.tests.iter().map(|test| &test.operands[0].value).collect();
        assert_eq!(values, ["' '", "7"]);
        assert!(record.events.is_empty());
    }

    #[test]
    fn printed_text_belongs_to_the_innermost_line() {
        let record =
            Record::read("\u{1e}9\u{1f}\u{1e}4\u{1f}here\n\u{1e}\u{1f}7\n\u{1e}\u{1f}", "");
        assert_eq!([record.output_without(&[4]), record.output_without(&[9])], ["7\n", "here\n"]);
    }
}
