//! Dropping the library items that the solution does not lead to.
//!
//! There is no table of what needs what. An item stays if something that stays mentions its name,
//! and this repeats until nothing more is mentioned.

use super::mentions::Mentions;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::HashSet;
use syn::{ImplItem, Item, ItemImpl, TraitItem, UseTree};

pub fn shake(library: &mut syn::File, solution: TokenStream) {
    let mut items = Vec::new();
    flatten(&library.items, &mut items);
    let is_type = |item: &&&Item| matches!(item, Item::Struct(_) | Item::Enum(_));
    let mut shaker = Shaker {
        mentions: Mentions::among(
            items.iter().filter(is_type).filter_map(|item| name_of(item)).collect(),
        ),
        defined: items.iter().filter_map(|item| name_of(item)).collect(),
        emptied: HashSet::new(),
    };
    shaker.mentions.add(solution, None);
    loop {
        let before = shaker.mentions.count();
        items.iter().for_each(|item| shaker.follow(item));
        if shaker.mentions.count() == before {
            break;
        }
    }
    let before = modules_in(&library.items);
    shaker.prune(&mut library.items);
    // An import of a module that was emptied has to go too.
    let after = modules_in(&library.items);
    shaker.emptied = before
        .into_iter()
        .filter(|name| !after.contains(name) && !shaker.defined.contains(name))
        .collect();
    shaker.prune(&mut library.items);
}

fn modules_in(items: &[Item]) -> Vec<String> {
    let modules = items.iter().filter_map(|item| match item {
        Item::Mod(module) => Some((module.ident.to_string(), &module.content.as_ref()?.1)),
        _ => None,
    });
    modules.flat_map(|(name, inner)| modules_in(inner).into_iter().chain([name])).collect()
}

fn flatten<'a>(items: &'a [Item], all: &mut Vec<&'a Item>) {
    for item in items {
        match item {
            Item::Mod(module) => module.content.iter().for_each(|(_, inner)| flatten(inner, all)),
            _ => all.push(item),
        }
    }
}

/// The name of an item that can be dropped.
fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn own_type(block: &ItemImpl) -> Option<String> {
    let syn::Type::Path(path) = &*block.self_ty else { return None };
    path.path.segments.last().map(|segment| segment.ident.to_string())
}

struct Shaker {
    mentions: Mentions,
    defined: HashSet<String>,
    emptied: HashSet<String>,
}

impl Shaker {
    fn is_dead(&self, name: &str) -> bool {
        self.defined.contains(name) && !self.mentions.has_item(name)
    }

    fn stays(&self, item: &Item) -> bool {
        match item {
            Item::Impl(block) => {
                let mut head = block.self_ty.to_token_stream();
                block.trait_.iter().for_each(|(_, path, _)| path.to_tokens(&mut head));
                !head.into_iter().any(|token| match token {
                    TokenTree::Ident(name) => self.is_dead(&name.to_string()),
                    _ => false,
                })
            }
            _ => name_of(item).is_none_or(|name| !self.is_dead(&name)),
        }
    }

    fn member_stays(&self, block: &ItemImpl, member: &ImplItem) -> bool {
        let name = match member {
            ImplItem::Fn(function) => &function.sig.ident,
            ImplItem::Const(constant) => &constant.ident,
            _ => return true,
        };
        block.trait_.is_some()
            || self.mentions.has_member(own_type(block).as_deref(), &name.to_string())
    }

    /// Adds what `item` mentions, if it stays.
    fn follow(&mut self, item: &Item) {
        match item {
            Item::Use(import) => self.follow_renames(&import.tree),
            // A public trait may come in by a glob, and be named only through its methods.
            Item::Trait(definition)
                if !self.stays(item) && matches!(definition.vis, syn::Visibility::Public(_)) =>
            {
                let is_called = |member: &TraitItem| match member {
                    TraitItem::Fn(method) => {
                        self.mentions.has_member(None, &method.sig.ident.to_string())
                    }
                    _ => false,
                };
                if definition.items.iter().any(is_called) {
                    self.mentions.add(definition.ident.to_token_stream(), None);
                }
            }
            _ if !self.stays(item) => {}
            Item::Impl(block) => {
                self.mentions.add(block.generics.to_token_stream(), None);
                self.mentions.add(block.generics.where_clause.to_token_stream(), None);
                for member in &block.items {
                    if self.member_stays(block, member) {
                        self.mentions.add(member.to_token_stream(), own_type(block).as_deref());
                    }
                }
            }
            _ => self.mentions.add(item.to_token_stream(), None),
        }
    }

    fn follow_renames(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.follow_renames(&path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.follow_renames(tree)),
            UseTree::Rename(rename) => self.mentions.add(rename.ident.to_token_stream(), None),
            UseTree::Name(_) | UseTree::Glob(_) => {}
        }
    }

    fn prune(&self, items: &mut Vec<Item>) {
        items.retain_mut(|item| {
            let stays = self.stays(item);
            match item {
                Item::Use(import) => self.prune_import(&mut import.tree),
                Item::Mod(module) => module.content.as_mut().is_none_or(|(_, inner)| {
                    self.prune(inner);
                    !inner.iter().all(|item| match item {
                        Item::Use(import) => matches!(import.vis, syn::Visibility::Inherited),
                        _ => false,
                    })
                }),
                Item::Impl(block) => {
                    let members = std::mem::take(&mut block.items);
                    block.items = members
                        .into_iter()
                        .filter(|member| self.member_stays(block, member))
                        .collect();
                    stays && (block.trait_.is_some() || !block.items.is_empty())
                }
                _ => stays,
            }
        });
    }

    /// Returns whether anything is left of `tree`.
    fn prune_import(&self, tree: &mut UseTree) -> bool {
        match tree {
            UseTree::Path(path) => {
                !self.is_dead(&path.ident.to_string()) && self.prune_import(&mut path.tree)
            }
            UseTree::Name(name) => {
                let name = name.ident.to_string();
                !self.is_dead(&name) && !self.emptied.contains(&name)
            }
            UseTree::Group(group) => {
                let trees = std::mem::take(&mut group.items).into_iter();
                group.items = trees
                    .filter_map(|mut tree| self.prune_import(&mut tree).then_some(tree))
                    .collect();
                !group.items.is_empty()
            }
            UseTree::Rename(_) | UseTree::Glob(_) => true,
        }
    }
}
