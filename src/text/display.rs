//! Formats a board.

use core::fmt::{self, Debug, Display, Formatter};

use crate::board::Board;
use crate::rules::format_compact_notation;

/// Writes `XOX/OOX/X..`, or with `{:#}` draws a grid. [`str::parse`] accepts both.
impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        format_compact_notation(self.cells(), |text| {
            if !f.alternate() {
                return f.pad(text);
            }
            for (index, symbol) in text.char_indices() {
                match index % 4 {
                    0 => write!(f, " {symbol}")?,
                    3 => f.write_str("\n---+---+---\n")?,
                    _ => write!(f, " | {symbol}")?,
                }
            }
            Ok(())
        })
    }
}

impl Debug for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
