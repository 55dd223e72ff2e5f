//! The names that a piece of code may refer to, erring toward too many.

use super::paths::{ends_in_dot, is_punct, is_separator};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::HashSet;

#[derive(Default)]
pub struct Mentions {
    /// The libraries' structs and enums. Only after one of these does `::` name a member for sure.
    types: HashSet<String>,
    items: HashSet<String>,
    /// Each member, with its type if that is known.
    members: HashSet<(Option<String>, String)>,
}

impl Mentions {
    pub fn among(types: HashSet<String>) -> Self {
        Self { types, ..Self::default() }
    }

    pub fn count(&self) -> usize {
        self.items.len() + self.members.len()
    }

    pub fn has_item(&self, name: &str) -> bool {
        self.items.contains(name)
    }

    pub fn has_member(&self, owner: Option<&str>, name: &str) -> bool {
        let has = |owner: Option<&str>| {
            self.members.contains(&(owner.map(str::to_owned), name.to_owned()))
        };
        has(None)
            || has(owner)
            || owner.is_none_or(|owner| !self.types.contains(owner)) && self.has_item(name)
    }

    /// `own_type` is what `Self` means in `stream`.
    pub fn add(&mut self, stream: TokenStream, own_type: Option<&str>) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) if is_doc(group) => {}
                TokenTree::Group(group) => self.add(group.stream(), own_type),
                // A format string can name a constant.
                TokenTree::Literal(literal) => {
                    let text = literal.to_string();
                    let names =
                        text.split('{').skip(1).filter_map(|rest| rest.split([':', '}']).next());
                    self.items.extend(names.map(str::to_owned));
                }
                TokenTree::Ident(name) => self.add_name(
                    name.to_string(),
                    &tokens[..index],
                    &tokens[index + 1..],
                    own_type,
                ),
                TokenTree::Punct(_) => {}
            }
        }
    }

    fn add_name(
        &mut self,
        name: String,
        before: &[TokenTree],
        after: &[TokenTree],
        own_type: Option<&str>,
    ) {
        if ends_in_dot(before) {
            if matches!(after.first(), Some(TokenTree::Group(_))) || is_separator(after) {
                self.members.insert((None, name));
            }
            return;
        }
        if is_separator(&before[before.len().saturating_sub(2)..]) {
            let owner = before.iter().nth_back(2).map(ToString::to_string);
            let owner =
                if owner.as_deref() == Some("Self") { own_type.map(str::to_owned) } else { owner };
            self.members.insert((owner.filter(|owner| self.types.contains(owner)), name.clone()));
        }
        self.items.insert(name);
    }
}

/// Whether these are the brackets of a documentation attribute.
pub fn is_doc(group: &proc_macro2::Group) -> bool {
    let mut tokens = group.stream().into_iter();
    tokens.next().is_some_and(|first| first.to_string() == "doc")
        && is_punct(tokens.next().as_ref(), '=')
}
