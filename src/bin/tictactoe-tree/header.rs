//! Consumes the header of a batch.

use std::io::{Read, Write};

use crate::error::CliError;
use crate::field_splitter::FieldSplitter;
use crate::line_reader::LineReader;

/// Consumes `lines` up to the first that is not blank. A record of empty fields is blank too.
pub fn skip_header(
    lines: &mut LineReader<impl Read>,
    output: &mut impl Write,
) -> Result<(), CliError> {
    let is_blank = |character: char| character.is_whitespace() || ",;\"".contains(character);
    while let Some(line) = lines.read_line(output)? {
        if !line.text.chars().all(is_blank) {
            break;
        }
    }
    Ok(())
}

/// Consumes `lines` up to the first that contains all the lower-case `names`, and returns the field
/// index of each.
pub fn read_named_header(
    lines: &mut LineReader<impl Read>,
    names: &[String],
    output: &mut impl Write,
) -> Result<Vec<usize>, CliError> {
    let mut splitter = FieldSplitter::new();
    while let Some(line) = lines.read_line(output)? {
        // A line that is too long is not the header.
        let fields = splitter.split_line(&line.text).unwrap_or_default();
        if let Some(indices) = find_columns(&fields, names)? {
            return Ok(indices);
        }
    }
    Err(CliError::MissingHeader(names.to_vec()))
}

/// Returns the index in `fields` of each of `names`, or `None` if one is missing.
fn find_columns(fields: &[&str], names: &[String]) -> Result<Option<Vec<usize>>, CliError> {
    let fields: Vec<String> = fields
        .iter()
        .map(|field| field.trim().to_lowercase())
        .collect();
    let find_index = |name| fields.iter().position(|field| field == name);
    let Some(indices) = names.iter().map(find_index).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    for (name, &index) in names.iter().zip(&indices) {
        if fields[index + 1..].contains(name) {
            return Err(CliError::DuplicateColumn(name.clone()));
        }
    }
    Ok(Some(indices))
}
