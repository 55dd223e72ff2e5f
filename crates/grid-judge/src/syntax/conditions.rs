//! The conditions of a program: making a copy report them, and what their outcomes mean.

use super::insertions::Insertions;
use super::tree::{Syntax, ancestors, descendants, field, is_among, line_of, parts};
use std::ops::Range;
use tree_sitter::Node;

/// Kinds of node, in any of the grammars.
const WRAPPERS: &str = "parenthesized_expression condition_clause";
const ARITHMETIC: &str = "binary_expression binary_operator comparison_operator unary_expression \
                          unary_operator parenthesized_expression";
const NAMES: &str = "identifier attribute field_access field_expression";
const SUBSCRIPTS: &str = "subscript array_access subscript_expression";
const LISTS: &str = "tuple initializer_list argument_list subscript_argument_list";
/// These bind a name or must stay constant, and so cannot stand inside a call.
const UNWRAPPABLE: &str = "true false number_literal integer instanceof_expression declaration";
const JUMPS: &str = "continue_statement break_statement return_statement";
const PUTS: &str = "append appendleft extend put heappush add offer addLast addFirst offerLast \
                    offerFirst push push_back push_front emplace emplace_back emplace_front";

#[derive(Clone, Copy, PartialEq)]
enum Logic {
    And,
    Or,
    Not,
}

fn logic_of(node: Node) -> Option<Logic> {
    if node.kind() == "not_operator" {
        return Some(Logic::Not);
    }
    match field(node, &["operator"])?.kind() {
        "&&" | "and" => Some(Logic::And),
        "||" | "or" => Some(Logic::Or),
        "!" | "not" => Some(Logic::Not),
        _ => None,
    }
}

/// The tests that a condition joins with `and`, `or` and `not`.
fn tests_in(condition: Node) -> Vec<Node> {
    if logic_of(condition).is_some() || is_among(condition.kind(), WRAPPERS) {
        parts(condition).into_iter().flat_map(tests_in).collect()
    } else {
        vec![condition]
    }
}

fn condition_of<'a>(syntax: &Syntax, statement: Node<'a>) -> Option<Node<'a>> {
    let condition = field(statement, &["condition"]);
    match statement.kind() {
        "if_statement" | "elif_clause" | "while_statement" => condition,
        "if_clause" => statement.named_child(0),
        // A counting loop decides nothing, unless it asks a container for its size.
        "for_statement" => condition
            .filter(|&condition| descendants(condition).any(|part| syntax.callee(part).is_some())),
        _ => None,
    }
}

/// Makes each test of a statement's condition call `test`, and each of its operands call `value`.
/// `recorder` is what stands before those names.
pub fn record_condition(syntax: &Syntax, statement: Node, recorder: &str, copy: &mut Insertions) {
    let mut wrap = |function: &str, node: Node| {
        let Range { start, end } = node.byte_range();
        let is_cpp = recorder.ends_with("::");
        let [open, close] = if is_cpp && function == "test" { ["!!(", "))"] } else { ["(", "))"] };
        copy.surround(node, &format!(" {recorder}{function}({start}, {end}, {open}"), close);
    };
    for test in condition_of(syntax, statement).map(tests_in).unwrap_or_default() {
        if !is_among(test.kind(), UNWRAPPABLE) && test.kind() != "init_statement" {
            wrap("test", test);
            operands_of(syntax, test).into_iter().for_each(|operand| wrap("value", operand));
        }
    }
}

/// The variables, cells and calls of an expression, each followed by its indices or arguments.
fn operands_of<'a>(syntax: &Syntax, node: Node<'a>) -> Vec<Node<'a>> {
    // `row + 1` is kept whole, since it may be an index elsewhere.
    if let [name, number] = parts(node)[..]
        && is_among(name.kind(), NAMES)
        && syntax.text(number) == "1"
        && field(node, &["operator"]).is_some_and(|operator| is_among(operator.kind(), "+ -"))
    {
        return vec![node];
    }
    if is_among(node.kind(), ARITHMETIC) {
        return parts(node).into_iter().flat_map(|part| operands_of(syntax, part)).collect();
    }
    let is_operand = is_among(node.kind(), NAMES)
        || is_among(node.kind(), SUBSCRIPTS)
        || node.kind() == "tuple"
        || syntax.callee(node).is_some();
    if is_operand { [vec![node], arguments_of(syntax, node)].concat() } else { Vec::new() }
}

/// `row` and `col` of `grid[row][col]`, `grid[row].charAt(col)`, `inside(row, col)` or `(row, col)`.
fn arguments_of<'a>(syntax: &Syntax, node: Node<'a>) -> Vec<Node<'a>> {
    let (owner, own) = match syntax.callee(node) {
        Some((_, receiver)) => (receiver, Vec::from_iter(field(node, &["arguments"]))),
        None if is_among(node.kind(), SUBSCRIPTS) => {
            let parts = parts(node);
            (parts.first().copied(), parts.into_iter().skip(1).collect())
        }
        None if is_among(node.kind(), LISTS) => (None, parts(node)),
        None => return Vec::new(),
    };
    let mut arguments = owner.map(|owner| arguments_of(syntax, owner)).unwrap_or_default();
    for part in own {
        if is_among(part.kind(), LISTS) {
            arguments.extend(arguments_of(syntax, part));
        } else if [ARITHMETIC, NAMES, SUBSCRIPTS].iter().any(|kinds| is_among(part.kind(), kinds)) {
            arguments.push(part);
        }
    }
    arguments
}

/// What a test's outcome decides for the condition that it is a part of.
#[derive(Debug, PartialEq)]
pub struct Decision {
    /// It keeps an entry from going in, or ends a loop.
    pub refuses: bool,
    /// The outcome of the whole condition.
    pub holds: bool,
    pub is_of_loop: bool,
    /// If its condition holds, a `break` or a `return` follows.
    pub leaves: bool,
    /// The number of tests before it in its condition.
    pub position: usize,
}

impl Syntax<'_> {
    /// `None` if the outcome of the test at `span` leaves its condition open.
    pub fn decision(&self, span: &Range<usize>, mut is_true: bool) -> Option<Decision> {
        let test = self.node_at(span)?;
        let mut node = test;
        for outer in ancestors(test) {
            let is_last = parts(outer).last() == Some(&node);
            match logic_of(outer) {
                Some(Logic::Not) => is_true = !is_true,
                Some(logic) if is_last || is_true == (logic == Logic::Or) => {}
                Some(_) => return None,
                None if is_among(outer.kind(), WRAPPERS) => {}
                None => break,
            }
            node = outer;
        }
        let position = tests_in(node).iter().position(|&other| other == test)?;
        let statement = node.parent()?;
        let Some(consequence) = field(statement, &["consequence"]) else {
            let is_of_loop = statement.kind() != "if_clause";
            return Some(Decision {
                refuses: !is_true,
                holds: is_true,
                is_of_loop,
                leaves: false,
                position,
            });
        };
        let refuses = if self.may_put(consequence) {
            !is_true
        } else {
            let jumps = descendants(consequence).any(|part| is_among(part.kind(), JUMPS));
            let alternative = field(statement, &["alternative"]);
            is_true && (jumps || alternative.is_some_and(|other| self.may_put(other)))
        };
        let last =
            parts(consequence).last().copied().filter(|last| last.kind().ends_with("statement"));
        let leaves =
            is_among(last.unwrap_or(consequence).kind(), "break_statement return_statement");
        Some(Decision { refuses, holds: is_true, is_of_loop: false, leaves, position })
    }

    /// Whether the innermost `while` around a line has a `return` or a `break`.
    pub fn may_leave_the_loop_at(&self, line: usize) -> bool {
        let is_around = |node: &Node| {
            node.kind() == "while_statement"
                && (line_of(*node)..=node.end_position().row + 1).contains(&line)
        };
        let mut inside = self.nodes().filter(is_around).last().into_iter().flat_map(descendants);
        inside.any(|node| is_among(node.kind(), "break_statement return_statement"))
    }

    /// Whether it adds to a container, or calls a function of the program, which may.
    fn may_put(&self, block: Node) -> bool {
        let functions = self.functions();
        let mut callees = descendants(block).filter_map(|part| self.callee(part));
        callees.any(|(name, _)| {
            is_among(self.expanded(name), PUTS) || functions.iter().any(|own| own.name == name)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use rstest::rstest;

    #[rstest]
    #[case::guard("python", "if a and TEST:\n q.append(x)", false, Some(true))]
    #[case::guard_passed("python", "if a and TEST:\n q.append(x)", true, Some(false))]
    #[case::still_open("python", "if TEST and b:\n q.append(x)", true, None)]
    #[case::negated("python", "if not (TEST and b):\n continue", false, Some(true))]
    #[case::no_guard("python", "if TEST:\n keys |= 1", false, Some(false))]
    #[case::skip("java", "class A { void f() { if (TEST || b) continue; } }", true, Some(true))]
    #[case::other_branch("c++", "void f() { if (TEST) n++; else q.push(x); }", true, Some(true))]
    #[case::end_of_a_loop("c++", "void f() { while (!TEST) q.pop(); }", true, Some(true))]
    fn a_test_refuses_only_if_it_keeps_an_entry_out(
        #[case] language: &str,
        #[case] source: &str,
        #[case] is_true: bool,
        #[case] refuses: Option<bool>,
    ) {
        let start = source.find("TEST").unwrap();
        let decision =
            Syntax::parse(source, Language::named(language)).decision(&(start..start + 4), is_true);
        assert_eq!(decision.map(|decision| decision.refuses), refuses);
    }
}
