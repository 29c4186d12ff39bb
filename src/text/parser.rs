//! The lenient parser, `str::parse`. `docs/boards.md` lists the notations that it accepts.
//!
//! A text is accepted only if every line is a row, a ruler or an annotation, and the rows have a
//! consistent format. The parser is a pipeline, and each stage uses only the stages above it. In the
//! examples of these modules, `⏎` is a line terminator, `→` a tab and `␣` a space.
//!
//! | stage | job | for `Game 1⏎x,,⏎,o,⏎,,⏎,,` |
//! | --- | --- | --- |
//! | [`lexer`] | characters to symbols and logical lines | five lines; `x` becomes `X` |
//! | [`fixed_width`] | the fast path for nine characters | no match |
//! | [`grammar`] | the cells of one line | `X,,` is three cells, separated by commas |
//! | [`classifier`] | the kind of each line | an annotation, then four rows |
//! | [`document`] | collects the rows and annotations | `X␣␣`, `␣O␣`, `␣␣␣`, `␣␣␣` and the title |
//! | [`diagnostics`] | selects the error for rejected input | not called |
//! | [`validation`] | the rules for the text as a whole | drops one blank row: `X../.O./...` |
//!
//! The parser stores no tokens, because a buffer would exceed the stack budget of a microcontroller.
//! It rescans instead: the classifier tries several notations on a line, and some rules iterate over
//! the lines again. The number of passes is bounded, so the time is linear in the length of the text.
//!
//! It also links no panic. Where an index or a lookup cannot fail, the code therefore has an
//! unreachable fallback instead of `[]` or `unwrap`.

mod classifier;
mod diagnostics;
mod document;
mod fixed_width;
mod grammar;
mod lexer;
mod validation;

use core::str::FromStr;

use self::document::Document;
use self::lexer::{Scanner, Symbol};
use super::notation::MAX_TEXT_LEN;
use super::strict;
use crate::board::{Board, BoardError};
use crate::rules::Grid;

/// The symbols of the nine cells, by row.
type CellSymbols = [[Symbol; 3]; 3];

/// Parses nine cells, three rows, a list, CSV or a drawn grid, of at most 4 KiB. Titles and comments
/// may surround the board. The manual's page on boards lists the notations.
///
/// ```
/// use tictactoe_tree::Board;
///
/// let board: Board = "XOX/OOX/X..".parse()?;
/// assert_eq!("x,o,x,o,o,x,x,b,b".parse(), Ok(board));
/// assert_eq!("board = ['XOX', 'OOX', 'X  ']  # O to move".parse(), Ok(board));
/// assert_eq!("X|O|X\n-+-+-\nO|O|X\n-+-+-\nX|8|9".parse(), Ok(board));
/// # Ok::<(), tictactoe_tree::BoardError>(())
/// ```
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.len() > MAX_TEXT_LEN {
            return Err(BoardError::TooLong);
        }
        let text = Scanner::new(text);
        let grid = if let Some(cells) = fixed_width::parse_cells(text)
            && let Some(grid) = to_grid(&cells)
        {
            fixed_width::check_spaces(&cells, text)?;
            grid
        } else {
            parse_document(text)?
        };
        Board::from_grid(grid)
    }
}

fn parse_document(text: Scanner) -> Result<Grid, BoardError> {
    validation::check_no_escape(text)?;
    let mut document = Document::new(text);
    document.collect_lines();
    match validation::validate_document(&document) {
        // Validation returns only cell symbols, so the error is unreachable.
        Ok(cells) => to_grid(&cells).ok_or(BoardError::NoBoard),
        Err(error) => Err(diagnostics::diagnose_whole_text(text).unwrap_or(error)),
    }
}

/// Returns `None` if a symbol is neither a mark nor a free cell.
fn to_grid([top, middle, bottom]: &CellSymbols) -> Option<Grid> {
    let (grid, _) = strict::parse_byte_rows([top, middle, bottom])?;
    Some(grid)
}
