//! The SVG surface.

use super::layout::Layout;
use super::{Point, Surface, paint};
use crate::view::palette::{PAPER, Rgb};
use crate::view::sheet::Sheet;
use itertools::Itertools;
use std::collections::BTreeMap;
use svg::node::element::{Circle, Path, Polyline, Text};
use svg::{Document, Node};

/// XML parsers refuse attributes of many megabytes.
const LONGEST_PATH: usize = 1 << 16;

pub fn svg(sheet: &Sheet) -> anyhow::Result<String> {
    let layout = &Layout::of(sheet)?;
    let document = Document::new()
        .set("viewBox", (0, 0, layout.width, layout.height))
        .set("width", layout.width)
        .set("height", layout.height)
        .set("font-family", "DejaVu Sans Mono, Menlo, Consolas, monospace")
        .set("font-size", 11.6)
        .set("font-weight", "bold")
        .set("text-anchor", "middle");
    let mut vector = Vector { document, rects: BTreeMap::new() };
    vector.rect((0, 0), layout.width, layout.height, PAPER);
    vector.flush_rects();
    paint::paint(sheet, layout, &mut vector);
    vector.flush_rects();
    Ok(format!("{}\n", vector.document))
}

struct Vector {
    document: Document,
    /// Rectangles in a row never overlap, so those of one colour can share a path.
    rects: BTreeMap<Rgb, Vec<String>>,
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Vector {
    fn flush_rects(&mut self) {
        for (colour, outlines) in std::mem::take(&mut self.rects) {
            for outline in outlines {
                let path = Path::new().set("d", outline).set("fill", hex(colour));
                self.document.append(path.set("shape-rendering", "crispEdges"));
            }
        }
    }

    fn add(&mut self, node: impl Node) {
        self.flush_rects();
        self.document.append(node);
    }
}

impl Surface for Vector {
    fn rect(&mut self, (x, y): Point, width: i32, height: i32, colour: Rgb) {
        let (outlines, outline) =
            (self.rects.entry(colour).or_default(), format!("M{x} {y}h{width}v{height}h-{width}z"));
        match outlines.last_mut() {
            Some(last) if last.len() < LONGEST_PATH => last.push_str(&outline),
            _ => outlines.push(outline),
        }
    }

    fn layer(&mut self) {
        self.flush_rects();
    }

    fn line(&mut self, points: &[Point], width: i32, colour: Rgb) {
        let piece = LONGEST_PATH / 16;
        for start in (0..points.len()).step_by(piece) {
            let points =
                points[start..].iter().take(piece + 1).map(|(x, y)| format!("{x},{y}")).join(" ");
            let line = Polyline::new().set("points", points).set("fill", "none");
            self.add(line.set("stroke", hex(colour)).set("stroke-width", width));
        }
    }

    fn disc(&mut self, (x, y): Point, radius: i32, colour: Rgb) {
        self.add(Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", hex(colour)));
    }

    fn text(&mut self, (x, y): Point, text: &str, colour: Rgb) {
        if !text.is_empty() {
            self.add(Text::new(text).set("x", x).set("y", y + 4).set("fill", hex(colour)));
        }
    }
}
