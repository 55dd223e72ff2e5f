//! A copy of a program that reports what its search does. Python gets only its conditions here, and
//! the rest from `record.py`.

use super::conditions::record_condition;
use super::insertions::Insertions;
use super::tree::{Function, Syntax, ancestors, descendants, field, is_among, line_of, parts};
use crate::language::Language;
use itertools::Itertools;
use tree_sitter::Node;

const JAVA: &str = "gridrecord.Recorder";
const JAVA_PUTS: &str = "add offer push addLast addFirst offerLast offerFirst";
const JAVA_TAKES: &str = "poll pop remove pollFirst pollLast removeFirst removeLast";
const JAVA_PEEKS: &str = "peek peekFirst peekLast element getFirst getLast";
const JAVA_PRINTS: &str = "print println printf write";
const CPP_METHODS: &str = "push push_back push_front emplace emplace_back emplace_front front back top pop pop_front pop_back";

/// Kinds of node, in either grammar.
const LOOPS: &str =
    "while_statement do_statement for_statement enhanced_for_statement for_range_loop";
const VARIABLES: &str = "identifier qualified_identifier field_access field_expression array_access subscript_expression";
const EFFECTS: &str = "method_invocation call_expression assignment_expression update_expression \
                       object_creation_expression initializer_list";

/// Whether it names a variable, and can be evaluated once more with no effect.
fn is_variable(node: Node) -> bool {
    is_among(node.kind(), VARIABLES)
        && !descendants(node).any(|part| is_among(part.kind(), EFFECTS))
}

pub fn with_recording(source: &str, language: &Language, has_conditions: bool) -> String {
    let (syntax, mut insertions) = (&Syntax::parse(source, language), Insertions::default());
    if language.is_python() {
        for node in syntax.nodes().filter(|node| has_conditions && !node.has_error()) {
            record_condition(syntax, node, "_grid_recorder.", &mut insertions);
        }
        return insertions.apply(source);
    }
    let mut copy = Instrumenter { syntax, is_java: !language.is_c_family(), insertions };
    let recorder = if copy.is_java { format!("{JAVA}.") } else { "grid_record::".to_owned() };
    let has_containers = language.name != "c";
    let mut recursive = syntax.functions();
    recursive.retain(|function| descendants(function.body).any(|node| copy.calls(node, function)));
    for node in syntax.nodes() {
        if has_containers && node.kind() == "field_declaration_list" {
            copy.list_members(node);
        }
        if has_containers && node.kind() == "preproc_function_def" {
            copy.record_macro(node);
        }
        if !copy.runs_at_run_time(node) {
            continue;
        }
        if let Some(function) = recursive.iter().find(|function| function.body == node) {
            copy.record_calls_of(function);
        }
        if node.has_error() {
            continue;
        }
        if recursive.iter().any(|function| copy.calls(node, function)) {
            copy.record_calling_line(node);
        }
        if has_containers && is_among(node.kind(), LOOPS) {
            copy.record_end(node);
        }
        if has_containers && has_conditions {
            record_condition(syntax, node, &recorder, &mut copy.insertions);
        }
        match node.kind() {
            // After the arrow of a `switch`, a statement may be the value.
            "expression_statement"
                if node.parent().is_some_and(|rule| rule.kind() == "switch_rule") =>
            {
                None
            }
            "expression_statement" => copy.record_store(node).or_else(|| copy.record_print(node)),
            "return_statement" => copy.record_return(node),

            "method_invocation" | "call_expression" if has_containers => {
                copy.record_container(node)
            }
            "enhanced_for_statement" | "for_range_loop" => copy.record_loop(node),
            _ => None,
        };
    }
    copy.insertions.apply(source)
}

/// Each `record_` method returns `None` if the node is not of the form that it records.
struct Instrumenter<'a> {
    syntax: &'a Syntax<'a>,
    is_java: bool,
    insertions: Insertions,
}

impl Instrumenter<'_> {
    fn surround(&mut self, node: Node, before: &str, after: &str) -> Option<()> {
        self.insertions.surround(node, before, after);
        Some(())
    }

    /// The function that a node is in, up to its body. Empty outside any function.
    fn signature_around(&self, node: Node) -> &str {
        let kinds = "function_definition method_declaration lambda_expression";
        let function = ancestors(node).find(|outer| is_among(outer.kind(), kinds));
        let ends = function.and_then(|function| Some((function, field(function, &["body"])?)));
        ends.map_or("", |(function, body)| {
            &self.syntax.source[function.start_byte()..body.start_byte()]
        })
    }

    fn runs_at_run_time(&self, node: Node) -> bool {
        let signature = self.signature_around(node);
        self.is_java || !signature.is_empty() && !signature.contains("constexpr")
    }

    fn calls(&self, node: Node, function: &Function) -> bool {
        self.syntax.callee(node).is_some_and(|(name, receiver)| {
            name == function.name && receiver.is_none_or(|receiver| receiver.kind() == "this")
        })
    }

    fn record_calls_of(&mut self, function: &Function) {
        let Function { name, parameters, body, .. } = function;
        if body.kind() == "block" {
            let enter =
                format!("{JAVA}.enter(\"{name}\", new Object[] {{{}}});", parameters.join(", "));
            self.surround(
                *body,
                &format!("{{ {enter} try "),
                &format!(" finally {{ {JAVA}.leave(\"{name}\"); }} }}"),
            );
        } else if body.kind() == "compound_statement" {
            let arguments =
                parameters.iter().map(|name| format!("GRID_ARGUMENT({name});")).join(" ");
            let guard =
                format!("__attribute__((cleanup(grid_leave))) const char *grid_name = \"{name}\";");
            let enter = format!(
                "grid_begin(\"call\", grid_calling_line, grid_name); {arguments} grid_end();"
            );
            self.surround(*body, &format!("{{ {guard} {enter} "), "}");
        }
    }

    fn record_calling_line(&mut self, call: Node) -> Option<()> {
        let has_own_type = |argument: &Node| {
            !is_among(argument.kind(), "initializer_list null null_literal lambda_expression")
        };
        let argument = parts(field(call, &["arguments"])?).into_iter().find(has_own_type)?;
        let line = line_of(call);
        let before = if self.is_java {
            format!("{JAVA}.from({line}, ")
        } else {
            format!("(grid_from({line}), ")
        };
        self.surround(argument, &before, ")")
    }

    /// The name and the indices of `table[row][col]`.
    fn subscripts(&self, cell: Node) -> Option<(&str, Vec<String>)> {
        let (mut table, mut indices) = (cell, Vec::new());
        while is_among(table.kind(), "array_access subscript_expression") {
            let index =
                field(table, &["index"]).or_else(|| field(table, &["indices"])?.named_child(0))?;
            indices.insert(0, self.syntax.code(index));
            table = field(table, &["array", "argument"])?;
        }
        if !is_among(table.kind(), "identifier field_access")
            || indices.is_empty()
            || !is_variable(cell)
        {
            return None;
        }
        Some((self.syntax.text(field(table, &["field"]).unwrap_or(table)), indices))
    }

    /// The entry that had its turn in a loop has it no longer, so what goes in next is a start.
    fn record_end(&mut self, statement: Node) -> Option<()> {
        let is_take = |call: Node| {
            let method = self.syntax.callee(call).map_or("", |(method, _)| method);
            let innermost = ancestors(call).find(|outer| is_among(outer.kind(), LOOPS));
            let takes = is_among(method, JAVA_TAKES) || is_among(method, "get pop_front pop_back");
            takes && innermost == Some(statement)
        };
        if statement.kind() == "for_statement" && !descendants(statement).any(is_take) {
            return None;
        }
        let lines = format!("{}, {}", line_of(statement), statement.end_position().row + 1);
        if !self.is_java {
            return self.surround(
                statement,
                &format!("{{ grid_record::Loop grid_loop{{{lines}}}; "),
                "}",
            );
        }
        // A label has to stay on its loop.
        let labelled = statement.parent().filter(|outer| outer.kind() == "labeled_statement");
        let after = format!("}} finally {{ {JAVA}.end({lines}); }}");
        self.surround(labelled.unwrap_or(statement), "try {", &after)
    }

    /// Gives a struct of C++ a method that reports its members.
    fn list_members(&mut self, body: Node) -> Option<()> {
        let has_name = field(body.parent()?, &["name"]).is_some();
        let is_typedef = body.parent()?.parent()?.kind() == "type_definition";
        if body.has_error() || !has_name && !is_typedef {
            return None;
        }
        let mut members = Vec::new();
        for declaration in parts(body) {
            if declaration.kind() != "field_declaration"
                || self.syntax.text(declaration).starts_with("static")
            {
                continue;
            }
            for declarator in declaration.children_by_field_name("declarator", &mut body.walk()) {
                let is_array = declarator.kind() == "array_declarator";
                let name = if is_array { field(declarator, &["declarator"])? } else { declarator };
                if name.kind() == "field_identifier" {
                    members.push(format!("GRID_ARGUMENT({});", self.syntax.text(name)));
                }
            }
        }
        let method = format!(" public: void grid_members() const {{ {} }} ", members.join(" "));
        self.surround(body.child(body.child_count() - 1)?, &method, "")
    }

    /// For `#define GO(x, y) queue.push({x, y})`, whose body the grammar leaves as text.
    fn record_macro(&mut self, definition: Node) -> Option<()> {
        let body = field(definition, &["value"])?;
        let text = self.syntax.text(body);
        for (dot, _) in text.match_indices('.') {
            let is_letter = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
            let before = text[..dot].trim_end_matches(is_letter);
            let method = text[dot + 1..].split('(').next()?;
            if is_among(method, CPP_METHODS) && before.len() < dot && !before.ends_with(['.', '>'])
            {
                let receiver = body.start_byte() + before.len()..body.start_byte() + dot;
                self.insertions.surround_span(receiver, "grid_record::watch(__LINE__, ", ")");
            }
        }
        Some(())
    }

    /// For a statement such as `table[row][col] = value;`.
    fn record_store(&mut self, statement: Node) -> Option<()> {
        let mut change = statement.named_child(0)?;
        while change.kind() == "comma_expression" {
            change = change.named_child(0)?;
        }
        if !is_among(change.kind(), "assignment_expression update_expression") {
            return None;
        }
        let cell = change.named_child(0)?;
        let (line, code, (table, indices)) =
            (line_of(cell), self.syntax.code(cell), self.subscripts(cell)?);
        let call = if self.is_java {
            format!("{JAVA}.store({line}, \"{table}\", {code}, {});", indices.join(", "))
        } else {
            let indices =
                indices.iter().map(|index| format!("GRID_ARGUMENT(({index}));")).join(" ");
            let begin = format!("grid_begin(\"store\", {line}, \"{table}\");");
            format!(
                "if (grid_may_store({line})) {{ {begin} GRID_STORED(({code})); {indices} grid_end(); }}"
            )
        };
        self.surround(statement, "{", &format!(" {call}}}"))
    }

    /// The marks go through the same stream as the text, so no buffer can part them from it.
    fn record_print(&mut self, statement: Node) -> Option<()> {
        let (line, mut first) = (line_of(statement), statement.named_child(0)?);
        while is_among(first.kind(), "binary_expression comma_expression") {
            first = field(first, &["left"])?;
        }
        let marks = [line.to_string(), String::new()];
        let [begin, end] = match self.syntax.callee(first) {
            Some((method, Some(writer))) if self.is_java && is_among(method, JAVA_PRINTS) => {
                let code = self.syntax.code(writer);
                // The name of a class is no value.
                if !is_variable(writer)
                    || code != "System.out" && !code.starts_with(char::is_lowercase)
                {
                    return None;
                }
                marks.map(|mark| format!("{JAVA}.mark({code}, \"{mark}\");"))
            }
            _ if self.is_java => return None,
            Some(("printf" | "puts" | "putchar", None)) => {
                marks.map(|mark| format!("fputs(\"\\036{mark}\\037\", stdout);"))
            }
            _ if is_among(self.syntax.text(first), "cout std::cout") => {
                marks.map(|mark| format!("std::cout << \"\\036{mark}\\037\";"))
            }
            _ => return None,
        };
        self.surround(statement, &format!("{{{begin}"), &format!("{end}{}}}", self.answer(line)))
    }

    fn record_return(&mut self, statement: Node) -> Option<()> {
        let is_in_main = self.signature_around(statement).replace(" (", "(").contains(" main(");
        if is_in_main || parts(statement).is_empty() {
            return None;
        }
        self.surround(statement, &format!("{{{}", self.answer(line_of(statement))), "}")
    }

    fn answer(&self, line: usize) -> String {
        if self.is_java {
            format!("{JAVA}.answer({line});")
        } else {
            format!("grid_answer({line});")
        }
    }

    /// For a call such as `queue.push(entry)`.
    fn record_container(&mut self, call: Node) -> Option<()> {
        let (method, receiver) = self.syntax.callee(call)?;
        let (line, receiver) = (line_of(call), receiver.filter(|&receiver| is_variable(receiver))?);
        if !self.is_java {
            if receiver.next_sibling()?.kind() != "."
                || !is_among(self.syntax.expanded(method), CPP_METHODS)
            {
                return None;
            }
            return self.surround(receiver, &format!("grid_record::watch({line}, "), ")");
        }
        let (container, arguments) =
            (self.syntax.code(receiver), parts(field(call, &["arguments"])?));
        let is_class = container.starts_with(char::is_uppercase)
            && container.len() > 2
            && container.contains(char::is_lowercase);
        // An iterator's `remove` has no result to hand on.
        let may_be_void = method == "remove"
            && arguments.is_empty()
            && call.parent()?.kind() == "expression_statement";
        let (verb, wrapped) = match arguments[..] {
            _ if is_class || may_be_void => return None,
            [entry] if is_among(method, JAVA_PUTS) => ("put", entry),
            [] | [_] if is_among(method, JAVA_TAKES) => ("take", call),
            [] | [_] if method == "get" => ("peek", call),
            [] if is_among(method, JAVA_PEEKS) => ("peek", call),
            _ => return None,
        };
        self.surround(wrapped, &format!("{JAVA}.{verb}({line}, {container}, "), ")")
    }

    /// For `for (entry : level)`.
    fn record_loop(&mut self, statement: Node) -> Option<()> {
        let level =
            field(statement, &["value", "right"]).filter(|level| level.kind() == "identifier")?;
        let watch =
            if self.is_java { format!("{JAVA}.each") } else { "grid_record::watch".to_owned() };
        self.surround(level, &format!("{watch}({}, ", line_of(statement)), ")")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::statements(
        "java",
        "class A { void f() {\n  if (a) d[x][y] = 1; else q.add(new P<A, B>(x, y));\n  p = q.poll();\n} }",
        "class A { void f() {\n  if (a) {d[x][y] = 1; R.store(2, \"d\", d[x][y], x, y);} \
         else q.add(R.put(2, q, new P<A, B>(x, y)));\n  p = R.take(3, q, q.poll());\n} }"
    )]
    #[case::a_comment_in_an_index(
        "java",
        "class A { void f() { d[x // y\n] = 1; } }",
        "class A { void f() { {d[x // y\n] = 1; R.store(1, \"d\", d[x   ], x);} } }"
    )]
    #[case::inside_the_use_of_a_macro(
        "c++",
        "void f() { REP(i, 4) { REP(j, 4) { q.pop(); } } }",
        "void f() { REP(i, 4) { REP(j, 4) { grid_record::watch(1, q).pop(); } } }"
    )]
    fn calls_are_added_and_no_line_moves(
        #[case] language: &str,
        #[case] source: &str,
        #[case] wanted: &str,
    ) {
        assert_eq!(
            with_recording(source, Language::named(language), false).replace(JAVA, "R"),
            wanted
        );
    }

    #[rstest]
    #[case::second_constructor("java", "record P(int x, int y) { P(int x) { this(x, 0); } }")]
    #[case::constant("c++", "constexpr int f(int n) { return n ? f(n - 1) : 1; }")]
    #[case::index_with_an_effect("c++", "void f() { queue[tail++] = 1; }")]
    fn what_cannot_take_a_call_is_left_alone(#[case] language: &str, #[case] source: &str) {
        assert_eq!(with_recording(source, Language::named(language), false), source);
    }
}
