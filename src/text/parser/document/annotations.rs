//! A fixed-size summary of any number of annotations.

use crate::text::parser::classifier::annotation::{Annotation, SEPARATORS, Side};
use crate::text::parser::lexer::LineLocation;
use crate::text::parser::lexer::classes::ClassSet;

#[derive(Default)]
pub struct Annotations {
    pub first: Option<LineLocation>,
    pub first_below_rows: Option<LineLocation>,
    pub first_with_cell_sequence: Option<LineLocation>,
    /// For each of [`SEPARATORS`], the first annotation that could be a row with that separator.
    first_with_separator: [Option<LineLocation>; SEPARATORS.len()],
}

impl Annotations {
    pub fn add(&mut self, annotation: Annotation, location: LineLocation, side: Side) {
        self.first.get_or_insert(location);
        if side == Side::Below {
            self.first_below_rows.get_or_insert(location);
        }
        if annotation.has_cell_sequence {
            self.first_with_cell_sequence.get_or_insert(location);
        }
        for (&separator, first) in SEPARATORS.iter().zip(&mut self.first_with_separator) {
            if annotation.row_separators.intersects(separator) {
                first.get_or_insert(location);
            }
        }
    }

    /// Returns the first annotation that could contain a row with `separator`, which may be empty or
    /// a space.
    pub fn find_possible_row(&self, separator: ClassSet) -> Option<LineLocation> {
        match SEPARATORS
            .iter()
            .zip(&self.first_with_separator)
            .find(|(class, _)| **class == separator)
        {
            Some((_, &first)) => first,
            None => self.first_with_cell_sequence,
        }
    }
}
