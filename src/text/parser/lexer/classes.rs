//! Character classes. Each symbol belongs to exactly one.

use core::ops::{BitOr, Not};

use super::symbol::{NON_ASCII_LETTER, Symbol};
use crate::text::notation::parse_cell_symbol;

/// A set of character classes, with one bit for each.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ClassSet(u32);

pub const MARK: ClassSet = ClassSet(1 << 0);
pub const DOT: ClassSet = ClassSet(1 << 1);
pub const DASH: ClassSet = ClassSet(1 << 2);
pub const UNDERSCORE: ClassSet = ClassSet(1 << 3);
pub const SPACE: ClassSet = ClassSet(1 << 4);
/// A letter that denotes a free cell.
pub const FREE_LETTER: ClassSet = ClassSet(1 << 5);
pub const DIGIT: ClassSet = ClassSet(1 << 6);
/// A letter that is not a cell symbol.
pub const WORD_LETTER: ClassSet = ClassSet(1 << 7);
pub const TAB: ClassSet = ClassSet(1 << 8);
pub const NEWLINE: ClassSet = ClassSet(1 << 9);
pub const COMMA: ClassSet = ClassSet(1 << 10);
pub const SEMICOLON: ClassSet = ClassSet(1 << 11);
pub const PIPE: ClassSet = ClassSet(1 << 12);
pub const SLASH: ClassSet = ClassSet(1 << 13);
pub const OPEN_BRACKET: ClassSet = ClassSet(1 << 14);
pub const CLOSE_BRACKET: ClassSet = ClassSet(1 << 15);
pub const QUOTE: ClassSet = ClassSet(1 << 16);
pub const COLON: ClassSet = ClassSet(1 << 17);
pub const EQUALS: ClassSet = ClassSet(1 << 18);
pub const HASH: ClassSet = ClassSet(1 << 19);
/// A symbol that occurs only in rulers.
pub const RULER_SYMBOL: ClassSet = ClassSet(1 << 20);
pub const PROMPT: ClassSet = ClassSet(1 << 21);
const OTHER: ClassSet = ClassSet(1 << 22);

/// The symbols that `from_rows` accepts, and the digits that number free cells. A space denotes a
/// cell only in quotes and in the fixed-width notations.
pub const CELL_SYMBOL: ClassSet = {
    let mut classes = DIGIT;
    let mut symbol = 0;
    while symbol < 128 {
        if parse_cell_symbol(symbol as char).is_some() {
            classes.0 |= classify_symbol(symbol).0;
        }
        symbol += 1;
    }
    classes
};

/// Whitespace within a line.
pub const WHITESPACE: ClassSet = ClassSet(SPACE.0 | TAB.0);
pub const LETTER: ClassSet = ClassSet(MARK.0 | FREE_LETTER.0 | WORD_LETTER.0);
pub const BRACKET: ClassSet = ClassSet(OPEN_BRACKET.0 | CLOSE_BRACKET.0);
pub const SEPARATOR: ClassSet = ClassSet(COMMA.0 | SEMICOLON.0 | TAB.0 | PIPE.0 | SLASH.0);
/// The separators that a spreadsheet writes.
pub const DELIMITER: ClassSet = ClassSet(COMMA.0 | SEMICOLON.0 | TAB.0);
/// Every symbol that can occur between or around cells.
pub const LAYOUT: ClassSet = ClassSet(SEPARATOR.0 | BRACKET.0 | QUOTE.0 | SPACE.0 | NEWLINE.0);

const fn classify_symbol(symbol: Symbol) -> ClassSet {
    match (symbol, parse_cell_symbol(symbol as char)) {
        (_, Some(Some(_))) => MARK,
        (b'.', _) => DOT,
        (b'-', _) => DASH,
        (b'_', _) => UNDERSCORE,
        (b' ', _) => SPACE,
        (_, Some(None)) => FREE_LETTER,
        (b'0'..=b'9', _) => DIGIT,
        (b'A'..=b'Z' | NON_ASCII_LETTER, _) => WORD_LETTER,
        (b'\t', _) => TAB,
        (b'\n', _) => NEWLINE,
        (b',', _) => COMMA,
        (b';', _) => SEMICOLON,
        (b'|', _) => PIPE,
        (b'/', _) => SLASH,
        (b'[', _) => OPEN_BRACKET,
        (b']', _) => CLOSE_BRACKET,
        (b'"', _) => QUOTE,
        (b':', _) => COLON,
        (b'=', _) => EQUALS,
        (b'#', _) => HASH,
        (b'+' | b'~', _) => RULER_SYMBOL,
        (b'>' | b'$', _) => PROMPT,
        _ => OTHER,
    }
}

impl ClassSet {
    pub const EMPTY: Self = Self(0);

    /// Returns the class of `symbol`. It uses a lookup table, because every pass calls it.
    pub fn from_symbol(symbol: Symbol) -> Self {
        static BIT_INDICES: [u8; 128] = {
            let mut bit_indices = [0; 128];
            let mut symbol = 0;
            while symbol < 128 {
                bit_indices[symbol as usize] = classify_symbol(symbol).0.trailing_zeros() as u8;
                symbol += 1;
            }
            bit_indices
        };
        // Symbols are ASCII, so the remainder only removes the bounds check.
        Self(1 << BIT_INDICES[usize::from(symbol) % 128])
    }

    pub fn from_symbols(symbols: &[Symbol]) -> Self {
        symbols.iter().fold(Self::EMPTY, |classes, &symbol| {
            classes | Self::from_symbol(symbol)
        })
    }

    pub fn contains(self, symbol: Symbol) -> bool {
        self.intersects(Self::from_symbol(symbol))
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_subset(self, other: Self) -> bool {
        !self.intersects(!other)
    }

    pub fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn has_several_classes(self) -> bool {
        self.0 != 0 && !self.0.is_power_of_two()
    }
}

impl BitOr for ClassSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for ClassSet {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
