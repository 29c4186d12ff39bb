//! Maps equivalent characters to one symbol, so that later stages test only that symbol.

/// The ASCII character that represents a group of equivalent characters.
pub type Symbol = u8;

/// The symbol of every non-ASCII letter. `a` is unused, because ASCII letters map to upper case.
pub const NON_ASCII_LETTER: Symbol = b'a';

static ASCII_SYMBOLS: [Symbol; 128] = {
    let mut symbols = [0; 128];
    let mut byte: u8 = 0;
    while byte < 128 {
        symbols[byte as usize] = match byte {
            b'(' | b'{' => b'[',
            b')' | b'}' => b']',
            b'\'' | b'`' => b'"',
            b'\r' => b'\n',
            _ => byte.to_ascii_uppercase(),
        };
        byte += 1;
    }
    symbols
};

pub fn to_symbol(character: char) -> Symbol {
    match character {
        '\0'..='\x7f' => ASCII_SYMBOLS[character as usize],
        '│' | '┃' | '║' => b'|',
        '—' | '─'..='╰' => b'+',
        '·' => b'.',
        '\u{a0}' => b' ',
        // An approximation, because Unicode's table of letters would take kilobytes of flash.
        'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}' => NON_ASCII_LETTER,
        _ => b'?',
    }
}
