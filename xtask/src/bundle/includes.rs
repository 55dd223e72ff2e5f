//! `include_str!` and `include_bytes!` as literals, since a judge has no second file.

use super::paths::{Edit, is_punct};
use anyhow::{Context, Result};
use proc_macro2::{Literal, TokenStream, TokenTree};
use std::path::Path;

/// Works on tokens, so that it reaches into other macros' arguments.
pub fn inline(stream: TokenStream, source: &Path, edits: &mut Vec<Edit>) -> Result<()> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let callee = index
            .checked_sub(2)
            .map(|at| &tokens[at])
            .filter(|_| is_punct(tokens.get(index - 1), '!'));
        let callee = callee
            .filter(|name| ["include_str", "include_bytes"].contains(&name.to_string().as_str()));
        let (Some(callee), Ok(name)) = (callee, syn::parse2::<syn::LitStr>(group.stream())) else {
            inline(group.stream(), source, edits)?;
            continue;
        };
        let file = source.with_file_name("").join(name.value());
        let bytes =
            std::fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        let literal = match callee.to_string().as_str() {
            "include_str" => Literal::string(str::from_utf8(&bytes)?),
            _ => Literal::byte_string(&bytes),
        };
        edits.push(Edit::new(
            callee.span().byte_range().start..group.span().byte_range().end,
            literal.to_string(),
        ));
    }
    Ok(())
}
