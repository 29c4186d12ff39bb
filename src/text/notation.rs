//! The cell symbols and the size limit. The command includes this file too.

use crate::Player;

/// The maximum length of a board's text, in bytes of UTF-8.
pub const MAX_TEXT_LEN: usize = 4096;

/// Returns the mark that `symbol` denotes, `Some(None)` for a free cell, or `None` if it is not a
/// cell symbol.
///
/// Every cell symbol must be ASCII, because the strict parser counts bytes as cells.
pub const fn parse_cell_symbol(symbol: char) -> Option<Option<Player>> {
    match symbol {
        'X' | 'x' => Some(Some(Player::X)),
        'O' | 'o' => Some(Some(Player::O)),
        '.' | '_' | '-' | 'B' | 'b' | ' ' => Some(None),
        _ => None,
    }
}
