//! The calls that a copy of a program in Java, C or C++ gets. No line moves.

use super::syntax::{Function, Syntax};
use crate::language::Language;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ops::Range;

const JAVA: &str = "gridrecord.Recorder";
const JAVA_PUTS: &str = "add offer push addLast addFirst offerLast offerFirst";
const JAVA_TAKES: &str = "poll pop remove pollFirst pollLast removeFirst removeLast";
const JAVA_PEEKS: &str = "peek peekFirst peekLast element getFirst getLast get";
const JAVA_PRINTS: &str = "print println printf write";
const CPP_METHODS: &str = "push push_back push_front emplace emplace_back emplace_front front back top pop pop_front pop_back";
const ASSIGNMENTS: &str = "= += -= |= ++ --";

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub fn with_recording(source: &str, language: &Language) -> String {
    let syntax = Syntax::of(source);
    let mut copy =
        Copy { syntax: &syntax, is_java: !language.is_c_family(), additions: BTreeMap::new() };
    let functions = syntax.functions();
    let is_recursive =
        |function: &&Function| function.body.clone().any(|at| copy.calls(at, function.name));
    let recursive = functions.iter().filter(is_recursive).collect_vec();
    for at in 0..syntax.tokens.len() {
        let around = functions.iter().rfind(|function| function.body.contains(&at));
        let Some(function) = around else { continue };
        if (function.at.saturating_sub(4)..function.at).any(|at| syntax.text(at) == "constexpr") {
            continue;
        }
        if at == function.body.start && recursive.iter().any(|other| other.at == function.at) {
            copy.record_calls_of(function);
        }
        if let Some(end) = syntax.end_of_statement(at) {
            copy.record_store(at..end + 1);
            copy.record_print(at..end + 1);
            copy.record_return(at..end + 1, function);
        }
        if recursive.iter().any(|other| at != other.at && copy.calls(at, other.name)) {
            copy.record_calling_line(at);
        }
        copy.record_load(at);
        if language.name != "c" {
            copy.record_container(at);
            copy.record_loop(at);
        }
    }
    let mut text = source.to_owned();
    for (&offset, [closing, opening]) in copy.additions.iter().rev() {
        text.insert_str(offset, &format!("{closing}{opening}"));
    }
    text
}

struct Copy<'a> {
    syntax: &'a Syntax<'a>,
    is_java: bool,
    /// For each offset of the source, what ends there and what begins there.
    additions: BTreeMap<usize, [String; 2]>,
}

impl Copy<'_> {
    /// What is added later at one place is nested deeper.
    fn surround(&mut self, range: Range<usize>, before: &str, after: &str) {
        let tokens = &self.syntax.tokens;
        self.additions.entry(tokens[range.start].span.start).or_default()[1].push_str(before);
        self.additions.entry(tokens[range.end - 1].span.end).or_default()[0].insert_str(0, after);
    }

    fn line(&self, at: usize) -> usize {
        self.syntax.tokens[at].line
    }

    fn calls(&self, at: usize, name: &str) -> bool {
        let syntax = self.syntax;
        let is_member =
            [".", "->", "::"].contains(&syntax.before(at)) && syntax.before(at - 1) != "this";
        syntax.text(at) == name
            && syntax.text(at + 1) == "("
            && !is_member
            && syntax.before(at) != "new"
    }

    fn record_calls_of(&mut self, function: &Function) {
        let (name, parameters) = (function.name, function.parameters.iter());
        let (before, after) = if self.is_java {
            let entry = format!(
                "{JAVA}.enter(\"{name}\", new Object[] {{{}}});",
                function.parameters.join(", ")
            );
            (format!("{{ {entry} try "), format!(" finally {{ {JAVA}.leave(\"{name}\"); }} }}"))
        } else {
            let arguments =
                parameters.map(|parameter| format!("GRID_ARGUMENT({parameter});")).join(" ");
            let guard =
                format!("__attribute__((cleanup(grid_leave))) const char *grid_name = \"{name}\";");
            (
                format!(
                    "{{ {guard} grid_begin(\"call\", grid_calling_line, grid_name); {arguments} grid_end(); "
                ),
                "}".to_owned(),
            )
        };
        self.surround(function.body.start..function.body.end + 1, &before, &after);
    }

    fn record_calling_line(&mut self, name: usize) -> Option<()> {
        let is_plain =
            |item: &Range<usize>| !["{", "null", "NULL"].contains(&self.syntax.text(item.start));
        let (argument, line) =
            (self.syntax.items(name + 1).into_iter().find(is_plain)?, self.line(name));
        let before = if self.is_java {
            format!("{JAVA}.from({line}, ")
        } else {
            format!("(grid_from({line}), ")
        };
        self.surround(argument, &before, ")");
        Some(())
    }

    /// The code in each pair of square brackets after a name, and where those end.
    fn indices_after(&self, name: usize) -> Option<(Vec<String>, usize)> {
        let (mut indices, mut end) = (Vec::new(), name + 1);
        while self.syntax.text(end) == "[" {
            let closing = self.syntax.partner(end)?;
            indices.push(self.syntax.code(end + 1..closing));
            end = closing + 1;
        }
        Some((indices, end))
    }

    /// For a test such as `grid[row][col] == 1`, where the grid may hold characters.
    fn record_load(&mut self, name: usize) -> Option<()> {
        let (syntax, (indices, end)) = (self.syntax, self.indices_after(name)?);
        let is_test = is_among(syntax.text(end), "== !=") && is_among(syntax.text(end + 1), "0 1");
        let is_cell = syntax.is_name(name) && !is_among(syntax.before(name), ". -> :: ++ --");
        (is_test && is_cell && indices.len() == 2 && syntax.is_harmless(name..end)).then_some(())?;
        let (line, table, cell) = (self.line(name), syntax.text(name), syntax.code(name..end));
        let (row, col) = (&indices[0], &indices[1]);
        let (before, after) = match self.is_java {
            true => (format!("{JAVA}.load({line}, \"{table}\", "), format!(", {row}, {col})")),
            false => (
                format!("(GRID_LOAD({line}, \"{table}\", ({cell}), ({row}), ({col})), "),
                ")".to_owned(),
            ),
        };
        self.surround(name..end, &before, &after);
        Some(())
    }

    /// For a statement such as `table[row][col] = value;`.
    fn record_store(&mut self, statement: Range<usize>) -> Option<()> {
        let (syntax, start) = (self.syntax, statement.start);
        let (indices, end) = self.indices_after(start)?;
        let is_store =
            syntax.is_name(start) && !indices.is_empty() && is_among(syntax.text(end), ASSIGNMENTS);
        if !is_store || syntax.text(start) == "auto" || !syntax.is_harmless(start..end) {
            return None;
        }
        let (line, name, cell) = (self.line(start), syntax.text(start), syntax.code(start..end));
        let call = if self.is_java {
            format!("{JAVA}.store({line}, \"{name}\", {cell}, {});", indices.join(", "))
        } else if indices.iter().any(|index| index.contains('{')) {
            return None;
        } else {
            let indices =
                indices.iter().map(|index| format!("GRID_ARGUMENT(({index}));")).join(" ");
            format!(
                "if (grid_may_store({line})) {{ grid_begin(\"store\", {line}, \"{name}\"); GRID_STORED(({cell})); {indices} grid_end(); }}"
            )
        };
        self.surround(statement, "{", &format!(" {call}}}"));
        Some(())
    }

    /// The marks go through the same stream as the text, so no buffer can part them from it.
    fn record_print(&mut self, statement: Range<usize>) -> Option<()> {
        let (syntax, line) = (self.syntax, self.line(statement.start));
        let [begin, end] = if self.is_java {
            let method = statement.clone().find(|&at| syntax.text(at) == "(")? - 1;
            let is_print =
                syntax.before(method) == "." && is_among(syntax.text(method), JAVA_PRINTS);
            let start = syntax
                .start_of_receiver(method.checked_sub(1)?)
                .filter(|&start| is_print && start == statement.start)?;
            // The name of a class is no value.
            let writer = syntax.code(start..method - 1);
            (writer == "System . out" || writer.starts_with(char::is_lowercase)).then_some(())?;
            [line.to_string(), String::new()]
                .map(|mark| format!("{JAVA}.mark({writer}, \"{mark}\");"))
        } else {
            let first = statement.start + if syntax.text(statement.start) == "std" { 2 } else { 0 };
            let marks =
                [line.to_string(), String::new()].map(|mark| format!("\"\\036{mark}\\037\""));
            match (syntax.text(first), syntax.text(first + 1)) {
                ("cout", "<<") => marks.map(|mark| format!("std::cout << {mark};")),
                ("printf" | "puts" | "putchar", "(") => {
                    marks.map(|mark| format!("fputs({mark}, stdout);"))
                }
                _ => return None,
            }
        };
        let answer = self.answer(line);
        self.surround(statement, &format!("{{{begin}"), &format!("{end}{answer}}}"));
        Some(())
    }

    fn record_return(&mut self, statement: Range<usize>, function: &Function) {
        if self.syntax.text(statement.start) == "return"
            && statement.len() > 2
            && function.name != "main"
        {
            let answer = self.answer(self.line(statement.start));
            self.surround(statement, &format!("{{{answer}"), "}");
        }
    }

    fn answer(&self, line: usize) -> String {
        if self.is_java {
            format!("{JAVA}.answer({line});")
        } else {
            format!("grid_answer({line});")
        }
    }

    /// For a call such as `queue.push(entry)`, whose method is here.
    fn record_container(&mut self, method: usize) -> Option<()> {
        let (syntax, line) = (self.syntax, self.line(method));
        let closing = syntax
            .partner(method + 1)
            .filter(|_| syntax.before(method) == "." && syntax.text(method + 1) == "(")?;
        let (name, receiver) =
            (syntax.text(method), syntax.start_of_receiver(method - 1)?..method - 1);
        if !self.is_java {
            return is_among(name, CPP_METHODS)
                .then(|| self.surround(receiver, &format!("grid_record::watch({line}, "), ")"));
        }
        let (container, arguments) = (syntax.code(receiver.clone()), syntax.items(method + 1));
        let is_class = container.starts_with(char::is_uppercase)
            && container.len() > 2
            && container.contains(char::is_lowercase);
        // An iterator's `remove` has no result to hand on.
        let may_be_void = name == "remove"
            && syntax.end_of_statement(receiver.start) == Some(closing + 1)
            && arguments.is_empty();
        let (verb, range) = match &arguments[..] {
            _ if is_class || may_be_void || container == "super" => return None,
            [entry] if is_among(name, JAVA_PUTS) => ("put", entry.clone()),
            [] | [_] if is_among(name, JAVA_TAKES) => ("take", receiver.start..closing + 1),
            [] if is_among(name, JAVA_PEEKS) => ("peek", receiver.start..closing + 1),
            [_] if name == "get" => ("peek", receiver.start..closing + 1),
            _ => return None,
        };
        self.surround(range, &format!("{JAVA}.{verb}({line}, {container}, "), ")");
        Some(())
    }

    /// For `for (entry : level)`.
    fn record_loop(&mut self, keyword: usize) -> Option<()> {
        let (syntax, line) = (self.syntax, self.line(keyword));
        let level = syntax.partner(keyword + 1).filter(|_| syntax.text(keyword) == "for")? - 1;
        let has_semicolon = (keyword..level).any(|at| syntax.text(at) == ";");
        let before = if self.is_java {
            format!("{JAVA}.each({line}, ")
        } else {
            format!("grid_record::watch({line}, ")
        };
        (syntax.is_name(level) && syntax.before(level) == ":" && !has_semicolon)
            .then(|| self.surround(level..level + 1, &before, ")"))
    }
}

#[test]
fn calls_are_added_around_statements_and_no_line_moves() {
    let source =
        "void f() {\n  if (a) d[x][y] = 1; else q.add(new P<A, B>(x, y));\n  p = q.poll();\n}";
    let copy = with_recording(source, Language::named("java")).replace(JAVA, "R");
    let wanted = "void f() {\n  if (a) {d[x][y] = 1; R.store(2, \"d\", d [ x ] [ y ], x, y);} \
                  else q.add(R.put(2, q, new P<A, B>(x, y)));\n  p = R.take(3, q, q.poll());\n}";
    assert_eq!(copy, wanted);
}
