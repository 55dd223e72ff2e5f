//! Short names for what is private in `grid-core`, which saves a quarter of its bytes.
//!
//! Each name gets one replacement everywhere, so scopes and shadowing keep their meaning. That is
//! safe only for code that we know: the core has no macros, public fields or one-item tuples, and
//! reads no field of std. Methods keep their names, since std's cannot be told from ours.

use super::paths::{ends_in_dot, is_punct, is_separator};
use itertools::{Itertools, iproduct};
use proc_macro2::{Delimiter, Group, Ident, Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{HashMap, HashSet};
use syn::visit::{self, Visit};

pub fn shorten(module: &syn::ItemMod) -> TokenStream {
    let mut names = Names::default();
    names.visit_item_mod(module);
    // Its own name stands in most of its imports. Others reach it through an alias.
    names.private_items.insert(module.ident.to_string());
    let is_variable =
        |name: &str| names.variables.contains(name) && !names.private_items.contains(name);
    let is_item = |name: &str| {
        names.private_items.contains(name)
            && !names.variables.contains(name)
            && !names.members.contains(name)
    };
    let is_renamed =
        |name: &str, may_be_variable: bool| is_item(name) || may_be_variable && is_variable(name);

    let (mut uses, mut kept) = (HashMap::<String, usize>::new(), HashSet::new());
    rename(module.to_token_stream(), false, &mut |name, may_be_variable| {
        match is_renamed(name, may_be_variable) {
            true => *uses.entry(name.to_owned()).or_default() += 1,
            false => drop(kept.insert(name.to_owned())),
        }
        None
    });
    let letters = ('a'..='z').chain('A'..='Z');
    let pairs = iproduct!(letters.clone(), letters.clone())
        .map(|(first, second)| format!("{first}{second}"));
    let free = letters
        .map(String::from)
        .chain(pairs)
        .filter(|short| !kept.contains(short) && syn::parse_str::<syn::Ident>(short).is_ok());
    let by_use = uses.into_iter().sorted_by_key(|(name, count)| (usize::MAX - count, name.clone()));
    let short_names: HashMap<String, String> = by_use.map(|(name, _)| name).zip(free).collect();
    let renamed = rename(module.to_token_stream(), false, &mut |name, may_be_variable| {
        short_names.get(name).filter(|_| is_renamed(name, may_be_variable)).cloned()
    });
    let (name, short) =
        (&module.ident, quote::format_ident!("{}", short_names[&module.ident.to_string()]));
    quote::quote!(pub use crate::#short as #name; #[allow(nonstandard_style)] #renamed)
}

#[derive(Default)]
struct Names {
    /// Fields too.
    variables: HashSet<String>,
    private_items: HashSet<String>,
    /// Methods that are called, and variants.
    members: HashSet<String>,
}

impl Visit<'_> for Names {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.variables.extend(
            Some(pattern.ident.to_string()).filter(|name| !name.starts_with(char::is_uppercase)),
        );
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.variables.extend(field.ident.as_ref().map(Ident::to_string));
    }

    fn visit_variant(&mut self, variant: &syn::Variant) {
        self.members.insert(variant.ident.to_string());
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.members.insert(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }

    fn visit_item(&mut self, item: &syn::Item) {
        let private = super::shake::declaration(item)
            .filter(|(_, visibility)| !matches!(visibility, syn::Visibility::Public(_)));
        self.private_items.extend(private.map(|(name, _)| name.to_string()));
        visit::visit_item(self, item);
    }
}

/// Takes a name, and whether it stands where a variable or field can.
type NewName<'a> = &'a mut dyn FnMut(&str, bool) -> Option<String>;

fn rename(stream: TokenStream, mut is_import: bool, new_name: NewName) -> TokenStream {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut renamed = TokenStream::new();
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        let follows =
            |word: &str| matches!(before.last(), Some(TokenTree::Ident(found)) if found == word);
        is_import = follows("use") || is_import && !is_punct(Some(token), ';');
        renamed.extend(match token {
            // What is private is renamed already, so `pub(crate)` may as well be `pub`.
            TokenTree::Group(group)
                if follows("pub") && group.delimiter() == Delimiter::Parenthesis =>
            {
                None
            }
            TokenTree::Punct(comma) if comma.as_char() == ',' && after.is_empty() => None,
            TokenTree::Group(group) if !is_punct(before.last(), '#') => Some(
                Group::new(group.delimiter(), rename(group.stream(), is_import, new_name)).into(),
            ),
            TokenTree::Ident(name) => {
                let is_variable = !(is_import || follows("fn") || follows("mod"))
                    && may_be_variable(before, after);
                Some(
                    new_name(&name.to_string(), is_variable)
                        .map_or(token.clone(), |short| Ident::new(&short, name.span()).into()),
                )
            }
            TokenTree::Literal(literal) if literal.to_string().starts_with('"') => Some(
                in_format_string(&literal.to_string(), new_name)
                    .parse()
                    .map_or(token.clone(), TokenTree::Literal),
            ),
            _ => Some(token.clone()),
        });
    }
    renamed
}

fn may_be_variable(before: &[TokenTree], after: &[TokenTree]) -> bool {
    let is_in_path = is_separator(&before[before.len().saturating_sub(2)..]) || is_separator(after);
    let is_called = matches!(after.first(), Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis);
    let is_macro = matches!(after.first(), Some(TokenTree::Punct(mark)) if mark.as_char() == '!' && mark.spacing() == Spacing::Alone);
    !(is_in_path || is_macro || is_called && ends_in_dot(before) || is_punct(before.last(), '\''))
}

fn in_format_string(literal: &str, new_name: NewName) -> String {
    let mut piece = |piece: &str| {
        let (name, rest) = piece.split_once('}')?;
        Some(format!("{}}}{rest}", new_name(name, true)?))
    };
    literal.split('{').map(|text| piece(text).unwrap_or_else(|| text.to_owned())).join("{")
}
