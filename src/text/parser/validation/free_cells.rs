//! The rules for free-cell symbols.

use crate::board::BoardError;
use crate::text::parser::CellSymbols;
use crate::text::parser::lexer::classes::*;

/// Replaces each digit in `cells` with a dot. If one free cell shows its number, all must, counted
/// from 0 or from 1: `XOX/OOX/X89`. `symbol_classes` are the classes of `cells`.
pub fn replace_cell_numbers(
    cells: &mut CellSymbols,
    symbol_classes: ClassSet,
) -> Result<(), BoardError> {
    let (mut cell_index, mut first_number) = (0, None);
    for (row, symbols) in cells.iter_mut().enumerate() {
        for (column, symbol) in symbols.iter_mut().enumerate() {
            if DIGIT.contains(*symbol) {
                let first_number = *first_number.get_or_insert(*symbol - cell_index);
                let is_cell_number =
                    matches!(first_number, b'0' | b'1') && *symbol == first_number + cell_index;
                if !is_cell_number || !symbol_classes.is_subset(MARK | DIGIT) {
                    let found = char::from(*symbol);
                    return Err(BoardError::Character { row, column, found });
                }
                *symbol = b'.';
            }
            cell_index += 1;
        }
    }
    Ok(())
}

/// Rejects three lines with different free-cell symbols: in `X..⏎.O.⏎---`, the last could be a ruler.
pub fn check_single_free_symbol(cells: &CellSymbols) -> Result<(), BoardError> {
    let mut symbol_classes = ClassSet::EMPTY;
    for (row, symbols) in cells.iter().enumerate() {
        symbol_classes = symbol_classes | ClassSet::from_symbols(symbols);
        if symbol_classes.difference(MARK).has_several_classes() {
            return Err(BoardError::UnlikeSigns { row });
        }
    }
    Ok(())
}
