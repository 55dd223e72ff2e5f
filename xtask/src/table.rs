//! Tables for the terminal, in a form that Markdown reads too.

use comfy_table::{CellAlignment, Table, presets::ASCII_MARKDOWN};

/// The first column holds names, and the others numbers.
pub fn render(header: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_preset(ASCII_MARKDOWN).set_header(header).add_rows(rows);
    table
        .column_iter_mut()
        .skip(1)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table.to_string()
}
