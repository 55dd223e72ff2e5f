//! A crate's files as the text of one module.
//!
//! The syntax tree only says where to edit. The text itself is kept, so comments and the insides of
//! strings come through untouched.

use super::includes;
use super::paths::{self, Edit};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

/// Deeper than this, `#[path]` has made a cycle.
const DEEPEST: usize = 64;

pub struct Crate {
    pub name: String,
    /// For each dependency, its name in this crate and its module's name in the bundle.
    pub externs: BTreeMap<String, String>,
    /// The dependencies that the text names.
    pub used: BTreeSet<String>,
    /// The macros that it exports.
    pub macros: Vec<String>,
}

impl Crate {
    /// `children` is the folder that the file's submodules are in.
    pub fn file(&mut self, path: &Path, children: PathBuf, depth: usize) -> Result<String> {
        ensure!(depth < DEEPEST, "{} includes itself", path.display());
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let tree: syn::File = syn::parse_str(&text).map_err(|error| {
            anyhow::anyhow!("{}:{}: {error}", path.display(), error.span().start().line)
        })?;
        if tree.attrs.iter().any(is_for_tests) {
            return Ok(String::new());
        }
        let mut finder =
            Finder { owner: self, path, children, is_inline: false, depth, edits: Vec::new() };
        finder.visit_file(&tree);
        let mut edits: Vec<Edit> = finder.edits.into_iter().try_collect()?;
        includes::inline(tree.to_token_stream(), path, &mut edits)?;
        paths::rewrite(tree.into_token_stream(), &self.name, &self.externs, &mut edits);

        Ok(Edit::apply(edits, &text, |edit| self.used.extend(edit.uses)))
    }
}

struct Finder<'a> {
    owner: &'a mut Crate,
    path: &'a Path,
    children: PathBuf,
    is_inline: bool,
    depth: usize,
    edits: Vec<Result<Edit>>,
}

impl Finder<'_> {
    /// Cuts `node` if it is for tests only, and tells whether it stays.
    fn keeps(&mut self, node: &impl ToTokens) -> bool {
        let leading = |input: ParseStream| {
            let attributes = Attribute::parse_outer(input)?;
            input.parse::<proc_macro2::TokenStream>().map(|_| attributes)
        };
        let is_cut = leading
            .parse2(node.to_token_stream())
            .is_ok_and(|attributes| attributes.iter().any(is_for_tests));
        if is_cut {
            self.edits.push(Ok(Edit::new(node.span().byte_range(), "")));
        }
        !is_cut
    }

    fn submodule(&mut self, module: &syn::ItemMod, name: &str) -> Result<String> {
        let (file, children) = match stated_path(&module.attrs) {
            Some(stated) => {
                let file = if self.is_inline {
                    self.children.join(stated)
                } else {
                    self.path.with_file_name("").join(stated)
                };
                (file.clone(), file.with_file_name(""))
            }
            None => {
                let (beside, folder) =
                    (self.children.join(format!("{name}.rs")), self.children.join(name));
                (if beside.is_file() { beside } else { folder.join("mod.rs") }, folder)
            }
        };
        Ok(format!(" {{\n{}\n}}", self.owner.file(&file, children, self.depth + 1)?.trim_end()))
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        if self.keeps(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if self.keeps(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if self.keeps(statement) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        let is_feature = |list: &syn::MetaList| {
            list.tokens.to_string().split(['(', ' ', ',']).any(|word| word == "feature")
        };
        if attribute.path().is_ident("cfg") && attribute.meta.require_list().is_ok_and(is_feature) {
            self.edits.push(Err(anyhow::anyhow!(
                "{} depends on a cargo feature, which a judge cannot set",
                self.path.display()
            )));
        } else if attribute.path().is_ident("no_std") {
            self.edits.push(Ok(Edit::new(attribute.span().byte_range(), "")));
        }
        visit::visit_attribute(self, attribute);
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let name = syn::ext::IdentExt::unraw(&module.ident).to_string();
        if let Some(semicolon) = module.semi {
            let body = self.submodule(module, &name);
            self.edits.push(body.map(|body| Edit::new(semicolon.span.byte_range(), body)));
        }
        let inner = self.children.join(stated_path(&module.attrs).unwrap_or(name));
        let outer = (
            std::mem::replace(&mut self.children, inner),
            std::mem::replace(&mut self.is_inline, true),
        );
        visit::visit_item_mod(self, module);
        (self.children, self.is_inline) = outer;
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        if item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export")) {
            self.owner.macros.extend(item.ident.as_ref().map(ToString::to_string));
        }
        visit::visit_item_macro(self, item);
    }

    /// A judge draws nothing, so the trace goes, and with it all that only it needs.
    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if call.method == "with_trace" && call.args.len() == 1 {
            self.edits.push(Ok(Edit::new(
                call.receiver.span().byte_range().end..call.span().byte_range().end,
                "",
            )));
            self.visit_expr(&call.receiver);
        } else {
            visit::visit_expr_method_call(self, call);
        }
    }
}

fn is_for_tests(attribute: &Attribute) -> bool {
    fn needs_test(condition: &Meta) -> bool {
        let parts = |list: &syn::MetaList| {
            list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
        };
        match condition {
            Meta::List(list) if list.path.is_ident("cfg") || list.path.is_ident("all") => {
                parts(list).is_ok_and(|parts| parts.iter().any(needs_test))
            }
            other => other.path().is_ident("test"),
        }
    }
    needs_test(&attribute.meta)
}

fn stated_path(attributes: &[Attribute]) -> Option<String> {
    let attribute = attributes.iter().find(|attribute| attribute.path().is_ident("path"))?;
    let value = attribute.meta.require_name_value().ok()?.value.to_token_stream();
    syn::parse2::<syn::LitStr>(value).ok().map(|path| path.value())
}
