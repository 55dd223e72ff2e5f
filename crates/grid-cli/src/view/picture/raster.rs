//! The PNG surface.

use super::layout::Layout;
use super::{Point, Surface, paint};
use crate::view::palette::{PAPER, Rgb};
use crate::view::sheet::Sheet;
use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1::FONT_7X13_BOLD};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, RgbColor, Size};
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle, StyledDrawable};
use embedded_graphics::text::{Alignment, Baseline, Text, TextStyleBuilder};
use grid_files::Seal;
use itertools::Itertools;
use std::convert::Infallible;

pub fn png(sheet: &Sheet) -> anyhow::Result<Vec<u8>> {
    let layout = &Layout::of(sheet)?;
    let (width, height) = (layout.width, layout.height);
    let mut raster = Raster { width, height, pixels: vec![PAPER; (width * height) as usize] };
    paint::paint(sheet, layout, &mut raster);

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    // Editors often keep a picture's text chunks, so the seal covers the pixels.
    encoder.add_text_chunk("Software".to_owned(), Seal::PIXELS.of(raster.pixels.as_flattened()))?;
    let mut writer = encoder.write_header()?;
    writer.write_image_data(raster.pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}

/// Whether [`png()`] wrote this, and nobody has drawn on it since.
pub fn is_unedited_png(bytes: &[u8]) -> bool {
    let check = || {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().ok()?;
        let texts = &reader.info().uncompressed_latin1_text;
        let stated = texts.iter().find(|chunk| chunk.keyword == "Software")?.text.clone();
        let mut pixels = vec![0; reader.output_buffer_size()?];
        reader.next_frame(&mut pixels).ok()?;
        Some(stated == Seal::PIXELS.of(&pixels))
    };
    check() == Some(true)
}

struct Raster {
    width: i32,
    height: i32,
    pixels: Vec<Rgb>,
}

fn rgb888([red, green, blue]: Rgb) -> Rgb888 {
    Rgb888::new(red, green, blue)
}

impl Surface for Raster {
    fn rect(&mut self, (x, y): Point, width: i32, height: i32, colour: Rgb) {
        let [left, right] = [x, x + width].map(|x| x.clamp(0, self.width) as usize);
        for y in y.max(0)..(y + height).min(self.height) {
            self.pixels[(y * self.width) as usize..][left..right].fill(colour);
        }
    }

    fn line(&mut self, points: &[Point], width: i32, colour: Rgb) {
        for (&from, &to) in points.iter().tuple_windows() {
            for point in embedded_graphics::primitives::PointsIter::points(&Line::new(
                from.into(),
                to.into(),
            )) {
                self.rect((point.x - width / 2, point.y - width / 2), width, width, colour);
            }
        }
    }

    fn disc(&mut self, centre: Point, radius: i32, colour: Rgb) {
        let circle = Circle::with_center(centre.into(), 2 * radius as u32);
        let Ok(()) = circle.draw_styled(&PrimitiveStyle::with_fill(rgb888(colour)), self);
    }

    fn text(&mut self, centre: Point, text: &str, colour: Rgb) {
        let centred =
            TextStyleBuilder::new().alignment(Alignment::Center).baseline(Baseline::Middle).build();
        let face = MonoTextStyle::new(&FONT_7X13_BOLD, rgb888(colour));
        let Ok(_) = Text::with_text_style(text, centre.into(), face, centred).draw(self);
    }
}

impl OriginDimensions for Raster {
    fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }
}

impl DrawTarget for Raster {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            self.rect(at.into(), 1, 1, [colour.r(), colour.g(), colour.b()]);
        }
        Ok(())
    }
}
