//! As much of the grammar that Java, C and C++ share as it takes to find where a call can be added.

use crate::tokens::{Token, tokens};
use std::ops::Range;

const NO_FUNCTIONS: [&str; 9] =
    ["if", "for", "while", "switch", "catch", "return", "try", "synchronized", "sizeof"];

pub struct Syntax<'a> {
    source: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// For each bracket, the position of the one that it pairs with.
    partners: Vec<Option<usize>>,
    /// For each token, the innermost bracket around it.
    enclosing: Vec<Option<usize>>,
}

pub struct Function<'a> {
    pub name: &'a str,
    /// The position of its name.
    pub at: usize,
    pub parameters: Vec<&'a str>,
    /// From its `{` to its `}`.
    pub body: Range<usize>,
}

impl<'a> Syntax<'a> {
    pub fn of(source: &'a str) -> Self {
        let tokens = tokens(source, false);
        let (mut partners, mut enclosing, mut open) =
            (vec![None; tokens.len()], Vec::new(), Vec::new());
        for (at, token) in tokens.iter().enumerate() {
            if [")", "]", "}"].contains(&token.text)
                && let Some(opening) = open.pop()
            {
                (partners[at], partners[opening]) = (Some(opening), Some(at));
            }
            enclosing.push(open.last().copied());
            open.extend(["(", "[", "{"].contains(&token.text).then_some(at));
        }
        Self { source, tokens, partners, enclosing }
    }

    /// Empty past either end.
    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(Token::is_name)
    }

    pub fn partner(&self, at: usize) -> Option<usize> {
        *self.partners.get(at)?
    }

    /// The code of some tokens, on one line.
    pub fn code(&self, range: Range<usize>) -> String {
        let parts = self.tokens[range].iter().map(|token| &self.source[token.span.clone()]);
        parts.collect::<Vec<_>>().join(" ")
    }

    /// Whether working it out once more has no effect.
    pub fn is_harmless(&self, range: Range<usize>) -> bool {
        let is_call = |at| self.text(at) == "(" && self.is_name(usize::wrapping_sub(at, 1));
        !range
            .into_iter()
            .any(|at| ["++", "--", "=", "+=", "-="].contains(&self.text(at)) || is_call(at))
    }

    /// The `;` of the statement that begins here, if one does.
    pub fn end_of_statement(&self, at: usize) -> Option<usize> {
        let follows_a_condition = self.before(at) == ")"
            && ["if", "for", "while"].contains(&self.before(self.partner(at - 1)?));
        let is_first = [";", "{", "}", "else"].contains(&self.before(at)) || follows_a_condition;
        let block = self.enclosing[at].filter(|&block| is_first && self.text(block) == "{")?;
        (at..self.partner(block)?)
            .find(|&end| self.text(end) == ";" && self.enclosing[end] == Some(block))
    }

    /// Where the `a.b[c]` begins that ends before `dot`. `None` for anything more involved.
    pub fn start_of_receiver(&self, dot: usize) -> Option<usize> {
        let mut at = dot.checked_sub(1)?;
        loop {
            while self.text(at) == "]" {
                at = self.partner(at)?.checked_sub(1)?;
            }
            match (self.is_name(at), self.before(at)) {
                (true, "." | "->" | "::") => at = at.checked_sub(2)?,
                (is_name, _) => return (is_name && self.is_harmless(at..dot)).then_some(at),
            }
        }
    }

    /// What stands between the commas of the bracket that opens here.
    pub fn items(&self, opening: usize) -> Vec<Range<usize>> {
        self.items_of(opening, false)
    }

    fn items_of(&self, opening: usize, are_parameters: bool) -> Vec<Range<usize>> {
        let (mut items, mut start, mut angles) = (Vec::new(), opening + 1, 0);
        let closing = self.partner(opening).unwrap_or(start);
        for at in (start..closing).filter(|&at| self.enclosing[at] == Some(opening)) {
            // `Pair<A, B>` is a type, where `a < b, c` would have a space before its `<`.
            let is_glued = self.tokens[at - 1].span.end == self.tokens[at].span.start;
            match self.text(at) {
                "<" if (is_glued || are_parameters) && self.is_name(at - 1) => angles += 1,
                ">" | ">>" => angles = usize::saturating_sub(angles, self.text(at).len()),
                "," if angles == 0 => items.push(std::mem::replace(&mut start, at + 1)..at),
                _ => {}
            }
        }
        items.extend((start < closing).then_some(start..closing));
        items
    }

    /// The functions, and the lambdas that are given a name.
    pub fn functions(&self) -> Vec<Function<'a>> {
        (0..self.tokens.len())
            .filter_map(|opening| self.function_with_parameters_at(opening))
            .collect()
    }

    fn function_with_parameters_at(&self, opening: usize) -> Option<Function<'a>> {
        let closing = self.partner(opening).filter(|_| self.text(opening) == "(")?;
        let at = match self.before(opening) {
            "]" => {
                self.partner(opening - 1)?.checked_sub(2).filter(|at| self.text(at + 1) == "=")?
            }
            _ => opening.checked_sub(1)?,
        };
        let is_in_tail =
            |&at: &usize| self.is_name(at) || ["->", ",", ".", "::"].contains(&self.text(at));
        let brace = (closing + 1..).find(|at| !is_in_tail(at))?;
        let is_function =
            self.is_name(at) && !NO_FUNCTIONS.contains(&self.text(at)) && self.before(at) != "new";
        let name_in = |item: Range<usize>| {
            let end = item.clone().find(|&at| self.text(at) == "=").unwrap_or(item.end);
            let name = (item.start + 1..end)
                .rfind(|&at| self.is_name(at) && self.enclosing[at] == Some(opening));
            name.map(|at| self.text(at))
        };
        Some(Function {
            name: self.text(at),
            at,
            parameters: self.items_of(opening, true).into_iter().filter_map(name_in).collect(),
            body: brace..self.partner(brace).filter(|_| is_function && self.text(brace) == "{")?,
        })
    }
}
