//! Which loops and calls a line lies inside.
//!
//! This only chooses the lines whose counts are worth showing. It goes by indentation, so a program
//! with none gets a shorter explanation, and no wrong one.

use crate::explain::probe::Measurements;
use crate::hint::Line;
use itertools::Itertools;

const NOT_FUNCTIONS: [&str; 10] =
    ["for", "while", "if", "elif", "else", "switch", "with", "catch", "try", "return"];

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Loop,
    /// An `if`, or any other block that is no loop.
    Branch,
    /// A call of the function with this name.
    Call(String),
    /// A call of that function from within itself.
    Recursion(String),
}

/// A line that leads to another.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub line: Line,
    pub kind: Kind,
    /// The line that runs once each time that this one is entered.
    first_inside: Line,
}

impl Level {
    pub fn turns(&self, measured: &Measurements) -> u64 {
        measured.count(self.first_inside)
    }
}

pub struct Nesting<'a> {
    lines: Vec<&'a str>,
    measured: &'a Measurements,
}

impl<'a> Nesting<'a> {
    pub fn of(text: &'a str, measured: &'a Measurements) -> Self {
        Self { lines: [""].into_iter().chain(text.lines()).collect(), measured }
    }

    /// `None` for a line that holds no more than a brace, a label or a comment.
    fn depth(&self, line: Line) -> Option<usize> {
        let (text, code) = (self.lines.get(line)?, self.lines.get(line)?.trim_start());
        let is_code = code.contains(char::is_alphanumeric)
            && !["//", "/*", "*", "#", "public:", "private:"]
                .iter()
                .any(|mark| code.starts_with(mark));
        is_code.then(|| text[..text.len() - code.len()].replace('\t', "    ").len())
    }

    /// The lines under `header` that have run.
    fn body(&self, header: Line) -> impl Iterator<Item = Line> {
        let is_inside =
            move |&line: &Line| self.depth(line).is_none() || self.depth(line) > self.depth(header);
        let lines = (header + 1..self.lines.len()).take_while(is_inside);
        lines.filter(|&line| self.depth(line).is_some() && self.measured.count(line) > 0)
    }

    /// The levels that lead to `line`, from the outermost.
    pub fn around(&self, line: Line) -> Vec<Level> {
        let (mut levels, mut line) = (Vec::<Level>::new(), line);
        if self.is_loop(line) {
            levels.push(self.level(line, Kind::Loop));
        }
        while let Some(header) = self.header_of(line) {
            let Some(name) = self.function_at(header) else {
                levels.push(
                    self.level(
                        header,
                        if self.is_loop(header) { Kind::Loop } else { Kind::Branch },
                    ),
                );
                line = header;
                continue;
            };
            let (own, first_inside) =
                (self.body(header).collect_vec(), self.level(header, Kind::Branch).first_inside);
            let calls = self.measured.counts.keys().copied();
            let calls =
                calls.filter(|&other| other != header && calls_function(self.lines[other], name));
            let (inner, outer): (Vec<Line>, Vec<Line>) = calls.partition(|call| own.contains(call));
            let busiest =
                |calls: Vec<Line>| calls.into_iter().max_by_key(|&call| self.measured.count(call));
            if let Some(line) = busiest(inner) {
                levels.push(Level { line, kind: Kind::Recursion(name.to_owned()), first_inside });
            }
            match busiest(outer).filter(|&call| levels.iter().all(|level| level.line != call)) {
                Some(call) => line = call,
                None => break,
            }
            let is_recursive =
                levels.last().is_some_and(|level| matches!(level.kind, Kind::Recursion(_)));
            let first_inside = if is_recursive { line } else { first_inside };
            levels.push(Level { line, kind: Kind::Call(name.to_owned()), first_inside });
        }
        levels.reverse();
        levels
    }

    /// The deepest line of a loop that runs about as often as the loop turns, or more. In a search,
    /// that is where a state enters the queue.
    pub fn innermost_busy_line(&self, level: &Level) -> Line {
        let is_busy = |&line: &Line| 2 * self.measured.count(line) >= level.turns(self.measured);
        let is_statement =
            |&line: &Line| !self.lines[line].trim().trim_end_matches(';').eq("continue");
        let busy = self.body(level.line).filter(is_busy).filter(is_statement);
        busy.max_by_key(|&line| self.depth(line)).unwrap_or(level.line)
    }

    fn level(&self, line: Line, kind: Kind) -> Level {
        let first = self.body(line).next().unwrap_or(line);
        // A tracer counts each turn of an inner loop or a comprehension on its line. Then a plain
        // statement beside it, or else the header's own line, tells the turns better.
        let is_inflated = |other: Line| {
            let turns = self.body(other).next().map_or(0, |inner| self.measured.count(inner));
            self.lines[other].trim().contains(" for ")
                || self.is_loop(other) && self.measured.count(other) >= turns
        };
        let mut beside = self.body(line).filter(|&other| self.depth(other) == self.depth(first));
        let first_inside = beside.find(|&other| !is_inflated(other)).unwrap_or(line);
        Level { line, kind, first_inside }
    }

    fn header_of(&self, line: Line) -> Option<Line> {
        let depth = self.depth(line)?;
        (1..line).rev().find(|&other| self.depth(other).is_some_and(|other| other < depth))
    }

    /// Whether it turns for as long as there is work, where a `for` loop turns a set number of times.
    pub fn is_open_ended(&self, level: &Level) -> bool {
        let is_counted = self.lines[level.line].trim_start().starts_with("for");
        matches!(level.kind, Kind::Recursion(_)) || level.kind == Kind::Loop && !is_counted
    }

    fn is_loop(&self, line: Line) -> bool {
        let mut words =
            self.lines[line].split(|c: char| !is_in_name(c)).filter(|word| !word.is_empty());
        words.next().is_some_and(|word| ["for", "while", "do"].contains(&word))
    }

    fn function_at(&self, header: Line) -> Option<&'a str> {
        let before = self.lines[header].split_once('(')?.0;
        let words =
            before.split(|c: char| !is_in_name(c)).filter(|word| !word.is_empty()).collect_vec();
        let is_declaration = words.len() > 1 && !before.contains(['=', '.']);
        words
            .last()
            .copied()
            .filter(|_| is_declaration && !words.iter().any(|word| NOT_FUNCTIONS.contains(word)))
    }
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn calls_function(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        !text[..at].ends_with(is_in_name) && text[at + name.len()..].trim_start().starts_with('(')
    })
}
