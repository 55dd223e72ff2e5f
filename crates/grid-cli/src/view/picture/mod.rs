//! Pictures: one painter, two surfaces, and a save that replaces nothing but its own work.

mod layout;
mod paint;
mod raster;
mod vector;

use super::palette::Rgb;
use super::sheet::Sheet;
use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use layout::Layout;
use same_file::Handle;
use std::fs;
use std::path::{Path, PathBuf};

/// Pixels from the left and from the top.
type Point = (i32, i32);

/// Both surfaces write in a fixed-width face of this many pixels a character.
const CHAR_WIDTH: i32 = 7;

trait Surface {
    fn rect(&mut self, corner: Point, width: i32, height: i32, colour: Rgb);
    fn line(&mut self, points: &[Point], width: i32, colour: Rgb);
    fn disc(&mut self, centre: Point, radius: i32, colour: Rgb);
    fn text(&mut self, centre: Point, text: &str, colour: Rgb);
}

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
}

/// Where a picture goes, and in which format.
#[derive(Clone)]
pub struct Target {
    path: PathBuf,
    format: Format,
}

pub fn parser() -> impl TypedValueParser<Value = Target> {
    PathBufValueParser::new().try_map(|path| {
        let format = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "svg" => Format::Svg,
            Some(extension) if extension == "png" => Format::Png,
            _ => return Err("expected a name that ends in .svg or .png"),
        };
        Ok(Target { path, format })
    })
}

impl Target {
    pub fn save(&self, sheet: &Sheet, input: Option<&Path>) -> Result<()> {
        let write = || {
            self.check_replaceable(input)?;
            let layout = Layout::of(sheet)?;
            let bytes = match self.format {
                Format::Svg => vector::render(sheet, &layout),
                Format::Png => raster::render(sheet, &layout)?,
            };
            anyhow::Ok(fs::write(&self.path, bytes)?)
        };
        write().with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn check_replaceable(&self, input: Option<&Path>) -> Result<()> {
        if !self.path.is_file() {
            return Ok(());
        }
        let input = input.map_or_else(Handle::stdin, Handle::from_path).ok();
        ensure!(input != Some(Handle::from_path(&self.path)?), "it is the input file");
        let old = fs::read(&self.path)?;
        let is_ours = match self.format {
            Format::Svg => vector::is_ours(&old),
            Format::Png => raster::is_ours(&old),
        };
        ensure!(
            is_ours || old.is_empty(),
            "it exists, and is not an unedited picture from --picture; choose another name"
        );
        Ok(())
    }
}
