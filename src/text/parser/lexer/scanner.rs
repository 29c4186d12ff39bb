//! Scans a slice of the text, one symbol at a time.
//!
//! These loops replace `str`'s `trim`, `find` and `split`, which take 3 KB more flash. Every slice is
//! at a character boundary, so the fallbacks after `str::get` are unreachable.
//!
//! The hot `consume_*` methods are inlined for speed, except on bare metal, where inlining
//! `consume_symbol` and `consume_in` alone costs 3 KB of flash.

use core::iter;

use super::classes::*;
use super::symbol::{Symbol, to_symbol};

/// A slice of the text, which is consumed from the front. It skips *fences*: three consecutive
/// quotes, as Markdown and Python put around a block.
#[derive(Clone, Copy)]
pub struct Scanner<'a>(&'a str);

/// The result of [`Scanner::consume_token`].
#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// Two or more letters or digits that are not all cell symbols: `Go` and `c1`, but not `Box`.
    Word,
    /// `null` or `None`.
    Null,
    /// Any other sequence of letters and digits, or one other symbol.
    Other,
}

/// # Consuming
impl<'a> Scanner<'a> {
    /// Scans the whole of `text`, after any byte-order mark.
    pub fn new(text: &'a str) -> Self {
        match text.as_bytes() {
            [0xef, 0xbb, 0xbf, ..] => Self(text.get(3..).unwrap_or_default()),
            _ => Self(text),
        }
    }

    /// Consumes one character, even in a fence. CR LF counts as one.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn consume_char(&mut self) -> Option<char> {
        let mut characters = self.0.chars();
        let first = characters.next()?;
        if first == '\r'
            && let [b'\n', ..] = characters.as_str().as_bytes()
        {
            characters.next();
        }
        self.0 = characters.as_str();
        Some(first)
    }

    /// Consumes one symbol.
    // This is the parser's hot path, so a single byte that needs no lookahead is handled directly.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn consume_symbol(&mut self) -> Option<Symbol> {
        let &byte = self.0.as_bytes().first()?;
        if !byte.is_ascii() || byte == b'\r' || is_quote(byte) && self.is_at_fence() {
            return self.consume_symbol_slow_path();
        }
        self.0 = self.0.get(1..)?;
        Some(to_symbol(byte.into()))
    }

    #[cold]
    fn consume_symbol_slow_path(&mut self) -> Option<Symbol> {
        while self.is_at_fence() {
            self.0 = self.0.get(3..)?;
        }
        self.consume_char().map(to_symbol)
    }

    /// Consumes and returns the next symbol if it is in `classes`.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn consume_in(&mut self, classes: ClassSet) -> Option<Symbol> {
        let mut rest = *self;
        let symbol = rest
            .consume_symbol()
            .filter(|&symbol| classes.contains(symbol))?;
        *self = rest;
        Some(symbol)
    }

    /// Consumes the next symbol if it is in `classes`, and returns whether it did.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn consume_if(&mut self, classes: ClassSet) -> bool {
        self.consume_in(classes).is_some()
    }

    /// Consumes symbols while they are in `classes`, and returns their count.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn consume_while(&mut self, classes: ClassSet) -> usize {
        let mut count = 0;
        while self.consume_if(classes) {
            count += 1;
        }
        count
    }

    /// Consumes and returns the text before the first symbol in `classes`, or else all of it.
    pub fn consume_until(&mut self, classes: ClassSet) -> Self {
        let start = *self;
        self.consume_while(!classes);
        start.slice_before(*self)
    }

    /// Consumes `prefix` if the text starts with it, and returns whether it did.
    pub fn consume_prefix(&mut self, prefix: &[Symbol]) -> bool {
        let mut rest = *self;
        let is_match = prefix
            .iter()
            .all(|&symbol| rest.consume_symbol() == Some(symbol));
        if is_match {
            *self = rest;
        }
        is_match
    }

    /// Consumes `null` or `None`, which denote a free cell, and returns whether it did.
    pub fn consume_null(&mut self) -> bool {
        self.consume_prefix(b"NULL") || self.consume_prefix(b"NONE")
    }

    /// Consumes a sequence of letters and digits, or else one symbol.
    pub fn consume_token(&mut self) -> Token {
        let mut start = *self;
        match self.consume_while(LETTER | DIGIT) {
            0 => {
                self.consume_symbol();
                Token::Other
            }
            4 if start.consume_null() => Token::Null,
            2.. if start.slice_before(*self).contains_any(WORD_LETTER) => Token::Word,
            _ => Token::Other,
        }
    }
}

/// # Searching and slicing
impl Scanner<'_> {
    /// Returns the text before and after the last symbol in `classes`.
    pub fn split_at_last(self, classes: ClassSet) -> Option<(Self, Self)> {
        let (mut rest, mut last_match) = (self, None);
        loop {
            let start = rest;
            match rest.consume_symbol() {
                Some(symbol) if classes.contains(symbol) => last_match = Some((start, rest)),
                Some(_) => {}
                None => return last_match.map(|(start, after)| (self.slice_before(start), after)),
            }
        }
    }

    /// Returns the longest suffix that satisfies `predicate`.
    pub fn find_suffix(mut self, predicate: impl Fn(Self) -> bool) -> Option<Self> {
        while !predicate(self) {
            self.consume_symbol()?;
        }
        Some(self)
    }

    /// Returns the suffix that starts at the first escape character.
    pub fn find_escape(self) -> Option<Self> {
        let offset = self.0.bytes().position(|byte| byte == 0x1b)?;
        self.0.get(offset..).map(Self)
    }

    /// Returns the text before `suffix`, which must be a suffix of it.
    #[cfg_attr(target_os = "none", inline(never))] // Saves flash.
    pub fn slice_before(self, suffix: Self) -> Self {
        let len = self.len().saturating_sub(suffix.len());
        Self(self.0.get(..len).unwrap_or_default())
    }

    /// Returns the text after `prefix`, which must be a prefix of it.
    pub fn slice_after(self, prefix: Self) -> Self {
        Self(self.0.get(prefix.len()..).unwrap_or_default())
    }

    /// Returns the line and the column, from 0, at which `slice` starts. It must be part of this text.
    pub fn locate_slice(self, slice: Self) -> (usize, usize) {
        let offset = self.0.substr_range(slice.0).map_or(0, |range| range.start);
        let mut prefix = Self(self.0.get(..offset).unwrap_or_default());
        let (mut line, mut column) = (0, 0);
        while let Some(character) = prefix.consume_char() {
            match to_symbol(character) {
                b'\n' => (line, column) = (line + 1, 0),
                _ => column += 1,
            }
        }
        (line, column)
    }
}

/// # Inspecting
impl Scanner<'_> {
    /// The length in bytes.
    pub fn len(self) -> usize {
        self.0.len()
    }

    pub fn is_empty(self) -> bool {
        self.peek().is_none()
    }

    pub fn peek(mut self) -> Option<Symbol> {
        self.consume_symbol()
    }

    pub fn symbols(mut self) -> impl Iterator<Item = Symbol> {
        iter::from_fn(move || self.consume_symbol())
    }

    pub fn starts_with(mut self, prefix: &[Symbol]) -> bool {
        self.consume_prefix(prefix)
    }

    pub fn contains_only(mut self, classes: ClassSet) -> bool {
        self.consume_while(classes);
        self.is_empty()
    }

    pub fn contains_any(self, classes: ClassSet) -> bool {
        !self.contains_only(!classes)
    }

    pub fn contains_word(mut self) -> bool {
        while !self.is_empty() {
            if self.consume_token() == Token::Word {
                return true;
            }
        }
        false
    }

    #[cfg_attr(target_os = "none", inline(never))] // Saves flash.
    pub fn count_symbols(self, classes: ClassSet) -> usize {
        self.symbols()
            .filter(|&symbol| classes.contains(symbol))
            .count()
    }

    /// Counts the lines that contain more than whitespace. A fence counts as content.
    pub fn count_non_blank_lines(mut self) -> usize {
        let (mut line_count, mut is_counted) = (0, false);
        while let Some(character) = self.consume_char() {
            match to_symbol(character) {
                b'\n' => is_counted = false,
                b' ' | b'\t' => {}
                _ => {
                    line_count += usize::from(!is_counted);
                    is_counted = true;
                }
            }
        }
        line_count
    }

    pub fn is_blank(self) -> bool {
        self.count_non_blank_lines() == 0
    }

    fn is_at_fence(self) -> bool {
        matches!(*self.0.as_bytes(), [a, b, c, ..] if is_quote(c) && is_quote(b) && is_quote(a))
    }
}

fn is_quote(byte: u8) -> bool {
    byte.is_ascii() && to_symbol(byte.into()) == b'"'
}
