//! Stage 2: the fast path for nine characters, alone or as three rows. As in `from_rows`, a space is
//! a free cell, and the free-cell symbols may differ.

use core::iter;

use super::CellSymbols;
use super::lexer::classes::*;
use super::lexer::{Scanner, Symbol, to_symbol};
use crate::board::BoardError;

/// Returns the nine symbols of `XOXOOXX..`, `XOX/OOX/X..` or `XOX⏎OOX⏎X..`, whether or not they are
/// cell symbols. Only line terminators may follow.
// Inlined, the symbols stay in registers. Bare-metal builds keep one copy, which saves flash.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub fn parse_cells(mut text: Scanner) -> Option<CellSymbols> {
    let mut symbols = [b'\n'; 11];
    for (symbol, character) in symbols
        .iter_mut()
        .zip(iter::from_fn(|| text.consume_char()))
    {
        *symbol = to_symbol(character);
    }
    while let Some(character) = text.consume_char() {
        if to_symbol(character) != b'\n' {
            return None;
        }
    }
    match symbols {
        _ if could_be_truncated(&symbols) => None,
        [a, b, c, d, e, f, g, h, i, b'\n', b'\n']
        | [a, b, c, b'/', d, e, f, b'/', g, h, i]
        | [a, b, c, b'\n', d, e, f, b'\n', g, h, i] => Some([[a, b, c], [d, e, f], [g, h, i]]),
        _ => None,
    }
}

/// Whether `symbols` could be a space-separated notation whose trailing spaces were trimmed, as
/// `XOX␣OOX␣X` and `O␣X⏎␣␣X⏎␣␣O` could.
fn could_be_truncated(symbols: &[Symbol; 11]) -> bool {
    match *symbols {
        [_, _, _, b' ', _, _, _, b' ', last, b'\n', b'\n'] => last != b' ',
        [_, b' ', a, b'\n', _, b' ', b, b'\n', _, b' ', c] => a != b' ' && b != b' ' && c != b' ',
        _ => false,
    }
}

/// Rejects `cells` that contain both a space and another free-cell symbol, unless `text` has slashes.
/// The space could be padding, as in `␣X␣␣.␣␣.␣`, or `---` could be a ruler, as in `---⏎OXO⏎X␣X`.
#[cfg_attr(not(target_os = "none"), inline)]
pub fn check_spaces(cells: &CellSymbols, text: Scanner) -> Result<(), BoardError> {
    let classes = ClassSet::from_symbols(cells.as_flattened());
    if classes.intersects(SPACE) && !classes.is_subset(MARK | SPACE) && !text.contains_any(SLASH) {
        return Err(BoardError::AmbiguousSpaces);
    }
    Ok(())
}
