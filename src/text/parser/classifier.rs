//! Stage 4: determines the [`LineKind`] of each logical line.

pub mod annotation;
pub mod label;
pub mod property;

use self::annotation::Side;
use super::grammar::{CellList, RowFormat, parse_coordinate_row, parse_row_or_board};
use super::lexer::classes::*;
use super::lexer::{LogicalLine, LogicalLines, Scanner};

pub enum LineKind {
    Blank,
    /// A line of a drawn grid, such as `-+-+-`, or a prompt with no text.
    Ruler,
    /// A ruler that is also the empty board, such as `---------`.
    DashedBoard,
    /// A row or a whole board.
    Cells(CellList),
    /// Column numbers that are also a valid row, such as `1,2,3`. It counts as an annotation.
    Heading,
    Annotation,
    /// None of these, so the text is rejected.
    Invalid,
}

/// Two properties of the whole text affect the kind of a line. Each costs a pass and most texts need
/// neither, so they are computed lazily.
pub struct LineClassifier<'a> {
    text: Scanner<'a>,
    has_coordinates: Option<bool>,
    is_tab_separated: Option<bool>,
}

impl<'a> LineClassifier<'a> {
    pub fn new(text: Scanner<'a>) -> Self {
        Self {
            text,
            has_coordinates: None,
            is_tab_separated: None,
        }
    }

    /// `side` is where `line` is relative to the rows, if it is not a row itself.
    pub fn classify_line(&mut self, line: LogicalLine, side: Side) -> LineKind {
        let LogicalLine {
            text,
            symbol_classes,
            ..
        } = line;
        if line.has_unclosed_bracket() {
            return LineKind::Invalid;
        }
        if symbol_classes.is_subset(WHITESPACE)
            && !(symbol_classes.intersects(TAB) && self.is_row_of_tabs(text))
        {
            return LineKind::Blank;
        }
        let cells = match self.parse_unlabelled_line(text) {
            Some(cells) => cells,
            None => match find_embedded_board(line) {
                EmbeddedBoard::Valid(cells) => cells,
                EmbeddedBoard::Invalid => return LineKind::Invalid,
                EmbeddedBoard::Absent => return classify_line_without_cells(line),
            },
        };
        if cells.is_board() && is_ruler(symbol_classes) {
            LineKind::DashedBoard
        } else if side == Side::Above && self.is_heading(text, cells.format) {
            LineKind::Heading
        } else {
            LineKind::Cells(cells)
        }
    }

    /// Parses a line that contains only cells, and possibly a coordinate.
    fn parse_unlabelled_line(&mut self, line: Scanner) -> Option<CellList> {
        match parse_coordinate_row(line) {
            Some((_, cells)) if self.has_coordinates() => Some(cells),
            _ => parse_row_or_board(line),
        }
    }

    /// `1,2,3` is a heading in delimited text, and `1 2 3` is one above rows with coordinates.
    fn is_heading(&mut self, line: Scanner, format: RowFormat) -> bool {
        is_column_names(line) && (format.is_delimited() || self.has_coordinates())
    }

    /// `→→` is a row instead of a blank line if another row is tab-separated, or the text is blank.
    fn is_row_of_tabs(&mut self, line: Scanner) -> bool {
        let text = self.text;
        let is_tab_separated_row = |line: LogicalLine| {
            !line.symbol_classes.is_subset(WHITESPACE)
                && parse_row_or_board(line.text)
                    .is_some_and(|cells| cells.format == RowFormat::TABS)
        };
        let scan_text = || text.is_blank() || LogicalLines::new(text).any(is_tab_separated_row);
        parse_row_or_board(line).is_some() && *self.is_tab_separated.get_or_insert_with(scan_text)
    }

    fn has_coordinates(&mut self) -> bool {
        let text = self.text;
        *self
            .has_coordinates
            .get_or_insert_with(|| has_consecutive_coordinates(text))
    }
}

/// The result of searching a line of words for a whole board. A single row may not share its line.
enum EmbeddedBoard {
    Valid(CellList),
    /// The property `board` has nine cells in other symbols. The text is rejected, so that another
    /// property is not parsed instead: `board: [1,0,0,0,-1,0,0,0,0], turns: XOXOXOXOX`.
    Invalid,
    Absent,
}

/// Finds the board in `INFO board=XOX/OOX/X.. turn=O` or `b = [XOX, OOX, X..]  # O to move`.
#[inline(never)] // Saves flash and stack.
fn find_embedded_board(line: LogicalLine) -> EmbeddedBoard {
    // Every label, property and comment has one of these, and a ruler rarely does.
    if !line
        .symbol_classes
        .intersects(EQUALS | COLON | OPEN_BRACKET | HASH)
    {
        return EmbeddedBoard::Absent;
    }
    if let Some(value) = property::find_board_value(line.text) {
        match value.parse_cells() {
            Ok(cells) if is_embeddable_board(&cells) => return EmbeddedBoard::Valid(cells),
            _ if value.has_nine_elements() => return EmbeddedBoard::Invalid,
            _ => {}
        }
    }
    match label::parse_labelled_cells(line.text) {
        Some(cells) if is_embeddable_board(&cells) => EmbeddedBoard::Valid(cells),
        _ => EmbeddedBoard::Absent,
    }
}

/// Among words, nine digits are not a board: `Moves: [0, 1, 2, 3, 4, 5, 6, 7, 8]`. Nor are
/// tab-separated cells, because a tab after a label could be whitespace or an empty field.
pub fn is_embeddable_board(cells: &CellList) -> bool {
    cells.is_board() && cells.symbol_classes != DIGIT && cells.format != RowFormat::TABS
}

fn classify_line_without_cells(line: LogicalLine) -> LineKind {
    if is_ruler(line.symbol_classes) {
        LineKind::Ruler
    } else if is_column_names(line.text) || annotation::is_annotation(line) {
        LineKind::Annotation
    } else {
        LineKind::Invalid
    }
}

/// Whether exactly three rows of `text` have a coordinate, and those ascend or descend in steps of 1.
fn has_consecutive_coordinates(text: Scanner) -> bool {
    let (mut coordinates, mut count) = ([0; 3], 0);
    for line in LogicalLines::new(text) {
        if let Some((coordinate, _)) = parse_coordinate_row(line.text) {
            coordinates = [coordinates[1], coordinates[2], coordinate];
            count += 1;
        }
    }
    let [top, middle, bottom] = coordinates;
    count == 3 && top.abs_diff(middle) == 1 && top + bottom == 2 * middle
}

/// Matches `---+---+---`, `|:-:|:-:|:-:|` or `>>>`.
fn is_ruler(symbol_classes: ClassSet) -> bool {
    symbol_classes.is_subset(RULER_SYMBOL | DASH | UNDERSCORE | PIPE | EQUALS | COLON | WHITESPACE)
        || symbol_classes.is_subset(PROMPT | SPACE)
}

/// Matches `0 1 2`, `,1,2,3` or `| a | b | c |`.
fn is_column_names(mut line: Scanner) -> bool {
    let separators = SPACE | DELIMITER | PIPE | QUOTE;
    line.consume_while(separators);
    let Some(first_name @ (b'0' | b'1' | b'A')) = line.consume_symbol() else {
        return false;
    };
    let mut consume_name =
        |name| line.consume_while(separators) > 0 && line.consume_symbol() == Some(name);
    consume_name(first_name + 1) && consume_name(first_name + 2) && line.contains_only(separators)
}
