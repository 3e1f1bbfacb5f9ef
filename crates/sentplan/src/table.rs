//! Scores as a Markdown table.

use std::fmt;

/// Writes a Markdown table with a row for each system. A column is as wide as its heading.
pub(crate) fn write(
    f: &mut fmt::Formatter<'_>,
    columns: &[&str],
    rows: &[(&str, Vec<String>)],
) -> fmt::Result {
    let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or_default();
    write!(f, "| {:width$} | {} |\n|-{:-<width$}-|", "System", columns.join(" | "), "")?;
    columns.iter().try_for_each(|column| write!(f, "-{}:|", "-".repeat(column.len())))?;
    for (name, cells) in rows {
        write!(f, "\n| {name:width$} |")?;
        cells
            .iter()
            .zip(columns)
            .try_for_each(|(cell, column)| write!(f, " {cell:>0$} |", column.len()))?;
    }
    Ok(())
}
