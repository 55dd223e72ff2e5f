//! The syntax tree of a program in Python, Java, C or C++.

use crate::finding::Line;
use crate::language::Language;
use itertools::Itertools;
use std::iter;
use std::ops::Range;
use tree_sitter::{Node, Parser, Tree};

pub struct Syntax<'a> {
    pub source: &'a str,
    tree: Tree,
}

/// A function, a method, or a lambda that is given a name.
pub struct Function<'a> {
    pub name: &'a str,
    pub line: Line,
    pub parameters: Vec<&'a str>,
    pub body: Node<'a>,
}

/// `words` has a space between each two.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

pub fn line_of(node: Node) -> Line {
    node.start_position().row + 1
}

/// From the parent outward.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    iter::successors(node.parent(), Node::parent)
}

/// The node and all that is in it, each parent before its children.
pub fn descendants(node: Node) -> impl Iterator<Item = Node> {
    let mut waiting = vec![node];
    iter::from_fn(move || {
        let next = waiting.pop()?;
        waiting.extend(next.children(&mut next.walk()).collect_vec().into_iter().rev());
        Some(next)
    })
}

/// The named children, without comments.
pub fn parts(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// The first of these fields that the node has. The grammars name the same part differently.
pub fn field<'a>(node: Node<'a>, names: &[&str]) -> Option<Node<'a>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

impl<'a> Syntax<'a> {
    /// C is read as C++. What the grammar cannot read, such as a macro's use, becomes an error node.
    pub fn parse(source: &'a str, language: &Language) -> Self {
        let grammar = match language.nearest_in_chapters().name {
            "python" => tree_sitter_python::LANGUAGE,
            "java" => tree_sitter_java::LANGUAGE,
            _ => tree_sitter_cpp::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammar fits this tree-sitter");
        Self { source, tree: parser.parse(source, None).expect("nothing cancels the parser") }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        descendants(self.tree.root_node())
    }

    pub fn node_at(&self, span: &Range<usize>) -> Option<Node<'_>> {
        self.tree.root_node().named_descendant_for_byte_range(span.start, span.end)
    }

    /// What a word stands for, after a line such as `#define pb push_back`.
    pub fn expanded(&self, word: &'a str) -> &'a str {
        let mut definitions = parts(self.tree.root_node());
        definitions.retain(|node| node.kind() == "preproc_def");
        let definition = definitions
            .into_iter()
            .find(|&node| field(node, &["name"]).is_some_and(|name| self.text(name) == word));
        let value = definition.and_then(|node| field(node, &["value"]));
        value.map_or(word, |value| self.text(value).trim())
    }

    /// The whole numbers in its code, and not those in comments or strings.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        let kinds = "integer decimal_integer_literal number_literal preproc_arg";
        let literals = self.nodes().filter(|node| is_among(node.kind(), kinds));
        literals.filter_map(|node| self.text(node).trim().replace(['_', '\''], "").parse().ok())
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.source[node.byte_range()]
    }

    /// The code of a node on one line, to be copied without moving any line.
    pub fn code(&self, node: Node) -> String {
        let mut code = self.text(node).to_owned();
        for comment in descendants(node).filter(Node::is_extra) {
            code = code.replacen(self.text(comment), " ", 1);
        }
        code.replace('\n', " ")
    }

    /// The name that a call calls, and what stands before its dot or arrow.
    pub fn callee<'n>(&self, call: Node<'n>) -> Option<(&'a str, Option<Node<'n>>)> {
        let callee = match call.kind() {
            "method_invocation" => call,
            "call" | "call_expression" => call.child_by_field_name("function")?,
            _ => return None,
        };
        let name = field(callee, &["name", "field", "attribute"]).unwrap_or(callee);
        Some((self.text(name), field(callee, &["object", "argument"])))
    }

    pub fn functions(&self) -> Vec<Function<'_>> {
        self.nodes().filter_map(|node| self.function(node)).collect()
    }

    fn function<'n>(&'n self, node: Node<'n>) -> Option<Function<'n>> {
        let name = match node.kind() {
            "method_declaration" => node.child_by_field_name("name")?,
            // With no type, `REP(i, n) { … }` is the use of a macro.
            "function_definition" => field(node, &["name", "type"]).and(declared_name(node))?,
            "lambda_expression" => field(node.parent()?, &["declarator", "left", "name"])?,
            _ => return None,
        };
        let mut declarators = iter::successors(Some(node), |&outer| inner_declarator(outer));
        let parameters = declarators.find_map(|part| part.child_by_field_name("parameters"));
        let parameters = parameters.map(parts).unwrap_or_default().into_iter();
        Some(Function {
            name: self.text(name),
            line: line_of(name),
            parameters: parameters.filter_map(declared_name).map(|name| self.text(name)).collect(),
            body: node.child_by_field_name("body")?,
        })
    }
}

/// C wraps a declared name in its pointers, references, brackets and parameters.
fn inner_declarator(node: Node) -> Option<Node> {
    match node.kind() {
        "reference_declarator" | "parenthesized_declarator" => node.named_child(0),
        _ => field(node, &["declarator", "name"]),
    }
}

fn declared_name(declaration: Node) -> Option<Node> {
    let innermost = iter::successors(Some(declaration), |&outer| inner_declarator(outer)).last();
    innermost.filter(|name| name.kind().ends_with("identifier"))
}
