//! The distance map as text: numbers if they fit, else a character a cell, else a pointer.

use super::palette::{self, Rgb};
use super::sheet::{Role, Sheet, Tile};
use anstyle::{Color, RgbColor, Style};
use grid_core::Cell;
use itertools::Itertools;
use std::io::{self, Write};

const UNREACHED: char = '·';
/// Lighter is nearer.
const SHADES: [char; 3] = ['-', '=', '≡'];
/// For a file or pipe, which has no width of its own.
const DEFAULT_WIDTH: usize = 160;

pub fn draw(sheet: &Sheet, is_coloured: bool, out: &mut impl Write) -> io::Result<()> {
    let cols = sheet.panels.iter().map(|panel| panel.size().cols()).max().unwrap_or(0);
    let room = available_width();
    if cols > room {
        return writeln!(
            out,
            "{cols} columns are too wide to show in {room}; use --picture FILE.png"
        );
    }
    let tiles = sheet.panels.iter().flat_map(|panel| panel.tiles());
    let width = tiles.map(|(_, tile)| label(tile).chars().count()).max().unwrap_or(1);
    let is_compact = cols * (width + 1) - 1 > room;

    for panel in &sheet.panels {
        if !panel.title.is_empty() {
            writeln!(out, "\n{}", panel.title)?;
        }
        for row in 0..panel.size().rows() {
            for col in 0..panel.size().cols() {
                let tile = panel.tile(Cell::new(row, col));
                let style = if is_coloured { style(sheet, tile) } else { Style::new() };
                if is_compact {
                    write!(out, "{style}{}{style:#}", symbol(sheet, tile))?;
                } else {
                    let width = width + usize::from(col > 0);
                    write!(out, "{style}{:>width$}{style:#}", label(tile))?;
                }
            }
            writeln!(out)?;
        }
    }
    writeln!(out, "\n{}", legend(sheet, is_compact))
}

fn available_width() -> usize {
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured =
        || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    stated.or_else(measured).filter(|&width| width > 0).unwrap_or(DEFAULT_WIDTH)
}

fn label(tile: Tile) -> String {
    let marks: String = tile.role.mark().into_iter().chain(tile.letter).collect();
    match tile.number {
        Some(number) => format!("{marks}{number}"),
        None if tile.role == Role::Wall => marks,
        None => format!("{marks}{UNREACHED}"),
    }
}

fn symbol(sheet: &Sheet, tile: Tile) -> char {
    let shade = |number: usize| palette::shade_at(&SHADES, sheet.fraction(number));
    compact_mark(tile.role).or(tile.letter).or(tile.number.map(shade)).unwrap_or(UNREACHED)
}

/// With no numbers between them, `*` and `×` look alike.
fn compact_mark(role: Role) -> Option<char> {
    if role == Role::Route { Some('█') } else { role.mark() }
}

fn style(sheet: &Sheet, tile: Tile) -> Style {
    let is_marked = tile.role < Role::Wall;
    let fill = match tile.role {
        Role::Route => palette::ROUTE,
        Role::Start | Role::Goal | Role::Broken => palette::PAPER,
        Role::Wall | Role::Open => palette::fill(sheet, tile),
    };
    // Every terminal has 256 colours; not every one has more.
    let colour = |[red, green, blue]: Rgb| {
        Some(Color::from(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue))))
    };
    let style = Style::new().bg_color(colour(fill)).fg_color(colour(palette::ink_on(fill)));
    if is_marked { style.bold() } else { style }
}

fn legend(sheet: &Sheet, is_compact: bool) -> String {
    let roles = sheet.roles.iter().filter_map(|&role| {
        let mark = if is_compact { compact_mark(role) } else { role.mark() };
        Some((mark?, role.meaning()?.1))
    });
    let unreached = sheet.has_unreached.then_some((UNREACHED, "not reached"));
    let numbers = match sheet.range {
        (least, greatest) if is_compact => {
            format!("{} {least} to {greatest}", String::from_iter(SHADES))
        }
        _ => "numbers".to_owned(),
    };
    let marks = roles.chain(unreached).map(|(mark, meaning)| format!("{mark} {meaning}"));
    marks.chain([format!("{numbers}: {}", sheet.caption)]).join("  ")
}
