//! Tokens as text, without documentation and with only the spaces that Rust needs.

use super::mentions::is_doc;
use super::paths::is_punct;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// Lines break at the first `;`, `,` or `{` past this width.
const WIDTH: usize = 400;

pub fn print(stream: TokenStream) -> String {
    let mut printer = Printer::default();
    printer.tokens(stream);
    printer.text
}

#[derive(Default)]
struct Printer {
    text: String,
    line_start: usize,
    latest: Option<TokenTree>,
}

impl Printer {
    fn tokens(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut rest = &tokens[..];
        while let Some(token) = rest.first() {
            let skipped = needless_attribute(rest);
            if skipped == 0 {
                self.token(token);
            }
            rest = &rest[skipped.max(1)..];
        }
    }

    fn token(&mut self, token: &TokenTree) {
        if self.text.ends_with([';', ',', '{']) && self.text.len() - self.line_start > WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if self.latest.as_ref().is_some_and(|latest| would_join(latest, token)) {
            self.text.push(' ');
        }
        if let TokenTree::Group(group) = token {
            let (open, close) = match group.delimiter() {
                Delimiter::Brace => ('{', '}'),
                Delimiter::Bracket => ('[', ']'),
                Delimiter::Parenthesis | Delimiter::None => ('(', ')'),
            };
            self.text.push(open);
            self.latest = None;
            self.tokens(group.stream());
            self.text.push(close);
        } else {
            self.text.push_str(&token.to_string());
        }
        self.latest = Some(token.clone());
    }
}

/// Whether two tokens would be read differently with no space between them.
fn would_join(first: &TokenTree, second: &TokenTree) -> bool {
    use TokenTree::{Ident, Literal, Punct};
    // Every operator of two or more marks starts with one of these pairs, as does a comment.
    const PAIRS: &str =
        "&& || << >> <= >= == != += -= *= /= %= ^= &= |= .. .= :: -> => <- // /* ##";
    match (first, second) {
        (Ident(_) | Literal(_), Ident(_) | Literal(_)) => true,
        (Ident(_) | Literal(_), Punct(mark)) => {
            "'#".contains(mark.as_char()) || first.to_string().ends_with('.')
        }
        (Punct(mark), Literal(_)) => mark.as_char() == '#',
        (Punct(a), Punct(b)) => {
            let marks = format!("{a}{b}");
            a.spacing() == Spacing::Alone && PAIRS.split(' ').any(|pair| pair == marks)
        }
        _ => false,
    }
}

/// How many tokens at the front of `tokens` make an attribute that does not change the program.
fn needless_attribute(tokens: &[TokenTree]) -> usize {
    let brackets = 1 + usize::from(is_punct(tokens.get(1), '!'));
    match tokens.get(brackets) {
        Some(TokenTree::Group(group)) if is_punct(tokens.first(), '#') => {
            let is_needless = is_doc(group)
                || ["must_use", "non_exhaustive", "track_caller"]
                    .contains(&group.stream().to_string().as_str());
            if is_needless { brackets + 1 } else { 0 }
        }
        _ => 0,
    }
}
