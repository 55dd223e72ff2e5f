//! Leaving out the parts of a solution that serve only a flag or a test.
//!
//! Only whole functions and imports of `grid-core` go, from the top of `lib.rs`; all other text stays.

use super::mentions::Mentions;
use super::paths::Edit;
use itertools::Itertools;
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Item, UseTree};

const CORE: &str = "use crate::grid_core::";

/// `source` starts with the solution's module.
pub fn trim(source: &str) -> syn::Result<String> {
    let mut file: syn::File = syn::parse_str(source)?;
    let Some(Item::Mod(syn::ItemMod { content: Some((_, items)), .. })) = file.items.first_mut()
    else {
        return Ok(source.to_owned());
    };
    let imports = items.extract_if(.., |item| {
        source[item.span().byte_range()].starts_with(CORE) && imported(item).is_some()
    });
    let imports = imports.collect_vec();
    let mut unused = items.extract_if(.., |item| matches!(item, Item::Fn(_))).collect_vec();

    let mut mentions = Mentions::default();
    mentions.add(file.to_token_stream(), None);
    let is_used = |item: &Item, mentions: &Mentions| match item {
        Item::Fn(function) => mentions.has_item(&function.sig.ident.to_string()),
        _ => false,
    };
    while let Some(used) = unused.iter().position(|item| is_used(item, &mentions)) {
        mentions.add(unused.remove(used).into_token_stream(), None);
    }

    let remove = |item: &Item| {
        let span = item.span().byte_range();
        // The blank lines above go too, unless that would pull the next text into a comment.
        let start = if source[span.end..].starts_with('\n') {
            source[..span.start].trim_end().len()
        } else {
            span.start
        };
        Edit::new(start..span.end, "")
    };
    let narrow = |item: &Item| match imported(item)
        .into_iter()
        .flatten()
        .filter(|name| mentions.has_item(name))
        .join(", ")
    {
        names if names.is_empty() => remove(item),
        names => Edit::new(item.span().byte_range(), format!("{CORE}{{{names}}};")),
    };
    Ok(Edit::apply(unused.iter().map(remove).chain(imports.iter().map(narrow)), source, |_| {}))
}

/// The names of an import that is a plain list after its path.
fn imported(item: &Item) -> Option<Vec<String>> {
    let Item::Use(import) = item else { return None };
    let UseTree::Path(root) = &import.tree else { return None };
    let UseTree::Path(core) = &*root.tree else { return None };
    let UseTree::Group(group) = &*core.tree else { return None };
    let name = |tree: &UseTree| {
        matches!(tree, UseTree::Name(name) if name.ident != "self")
            .then(|| tree.to_token_stream().to_string())
    };
    group.items.iter().map(name).collect()
}
